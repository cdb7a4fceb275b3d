"""The reader of JSON values that follow one another, by which the judge reads logs and labels."""

import json
import re

import pytest

from shoptwin.core.json_sequence_reader import InvalidJsonValueError, iter_json_values


def test_each_value_comes_with_the_line_on_which_it_starts():
    text = '\ufeff{"a":\n 1},\n\n["two\nlines"] 3\n'
    assert list(iter_json_values(text)) == [(1, {"a": 1}), (4, ["two\nlines"]), (5, 3)]


def test_the_caller_chooses_the_gap_and_the_decoder():
    values = iter_json_values(
        "x = [1.50]; y = {}", gap=re.compile(r"[^{\[]*"), decoder=json.JSONDecoder(parse_float=str)
    )
    assert [value for _, value in values] == [["1.50"], {}]


@pytest.mark.parametrize("broken", ['{"a":\n}', "[" * 100_000], ids=["syntax", "nesting"])
def test_an_error_names_the_line_on_which_its_value_starts(broken):
    with pytest.raises(InvalidJsonValueError) as raised:
        list(iter_json_values(f"1\n{broken}"))
    assert raised.value.line == 2

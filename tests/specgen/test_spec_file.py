"""Writing a spec as YAML and reading it back, and the messages for mistakes in it."""

import pytest

from shoptwin.core.errors import InputError
from shoptwin.sitegen.presets import preset_names, preset_spec
from shoptwin.specgen.shop_spec_file import read_spec, spec_to_yaml

SMALL_SPEC = """\
version: 1
layout:
  menu: dropdown
catalog:
  products: 5
  collections:
    - title: Café
      products: 5
"""


def save_and_read(tmp_path, text, encoding="utf-8"):
    """Write the text to a file in this encoding, and read it as a spec."""
    (tmp_path / "spec.yaml").write_bytes(text.encode(encoding))
    return read_spec(tmp_path / "spec.yaml")


@pytest.mark.parametrize("name", preset_names())
def test_a_written_spec_reads_back_the_same(tmp_path, name):
    spec = preset_spec(name)
    assert save_and_read(tmp_path, spec_to_yaml(spec)) == spec


def test_the_file_explains_its_keys_and_choices():
    text = spec_to_yaml(preset_spec("apparel"))
    assert "# A quantity field on the product page.\n  quantity:" in text
    assert "# Choices: numbered, load_more, infinite\n  pagination_kind:" in text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_it_reads_the_same_however_it_was_saved(tmp_path, encoding):
    assert save_and_read(tmp_path, SMALL_SPEC.replace("\n", "\r\n"), encoding) == save_and_read(tmp_path, SMALL_SPEC)


def test_pasted_spaces_and_split_accents_change_nothing(tmp_path):
    assert save_and_read(tmp_path, SMALL_SPEC.replace(" ", "\xa0").replace("é", "e\u0301")) == save_and_read(
        tmp_path, SMALL_SPEC
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("menu: dropdown", "menu: dropdwn", "line 3: layout.menu: 'dropdwn' is not allowed; did you mean 'dropdown'?"),
        ("menu: dropdown", "colums: 3", "line 3: layout.colums: unknown key; did you mean 'columns'?"),
        ("menu: dropdown", "columns: 40", "line 3: layout.columns: should be less than or equal to 8, not 40"),
        ("menu: dropdown", "sort_orders: [newest, pricy]", "line 3: layout.sort_orders.1: 'pricy' is not allowed"),
        ("- title", "- titel", "line 7: catalog.collections.0.titel: unknown key; did you mean 'title'?"),
        ("      products: 5", "      products: 0", "line 4: catalog: at least one collection must be a category"),
        ("version: 1", "market: {currency: GPB}", "line 1: market.currency: 'GPB' is not an ISO 4217 currency code"),
        ("version: 1", "design:\n  accent: #ff0000", "line 2: design.accent: expected a colour in quotes"),
        ("version: 1", "features: {search: ture}", "did you mean 'true'?"),
        ("version: 1", "version: 99", "format version 99"),
        ("  menu", "\tmenu", "line 3: not valid YAML"),
        (
            "  products: 5\n  coll",
            "  products: 5\n  products: 6\n  coll",
            "line 6: not valid YAML: found duplicate key",
        ),
        ("version: 1", "a: &a [1]\nb: *a", "line 2: a spec cannot use YAML aliases"),
        ("version: 1", "a: " + "[" * 500, "nested deeper than the limit"),
        ("version: 1", "#" * 2**21, "larger than the limit of 1 MiB"),
        (SMALL_SPEC, "", "is not a spec"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_is_reported_with_its_line_and_the_nearest_value(tmp_path, old, new, message):
    with pytest.raises(InputError) as error:
        save_and_read(tmp_path, SMALL_SPEC.replace(old, new))
    assert message in str(error.value)


def test_the_first_mistake_in_the_file_is_explained_and_the_others_are_listed(tmp_path):
    text = SMALL_SPEC.replace("dropdown", "dropdwn").replace("title", "titel") + "design: {gap_px: 1}\n"
    with pytest.raises(InputError, match=r"line 3: layout\.menu: 'dropdwn' is not") as error:
        save_and_read(tmp_path, text)
    assert str(error.value).endswith("(also wrong: line 7: catalog.collections.0.titel; line 9: design.gap_px)")

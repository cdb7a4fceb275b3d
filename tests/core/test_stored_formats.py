"""Reading versioned JSON, JSONL and YAML files, and the messages for bad ones."""

import pytest

from shoptwin.core.errors import InputError
from shoptwin.core.versioned_record_io import FrozenRecord, read_json, read_jsonl, read_yaml


class Note(FrozenRecord):
    """A stored format at version 1."""

    version: int = 1
    text: str


def test_a_newer_format_is_refused_before_its_keys_are_judged(tmp_path):
    (tmp_path / "note.json").write_text('{"version": 2, "novel": true}')
    with pytest.raises(InputError, match=r"format version 2.*upgrade"):
        read_json(tmp_path / "note.json", Note)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_lines_are_read_however_they_were_saved(tmp_path, encoding):
    (tmp_path / "notes.jsonl").write_bytes('{"text": "café"}\r\n\r\n{"text": "£"}'.encode(encoding))
    assert [note.text for note in read_jsonl(tmp_path / "notes.jsonl", Note)] == ["café", "£"]


@pytest.mark.parametrize(("text", "cause"), [("# later", "is empty"), ("- a", "has no keys")])
def test_a_file_without_keys_is_told_which_it_takes(tmp_path, text, cause):
    (tmp_path / "note.yaml").write_text(text)
    with pytest.raises(InputError, match=f"{cause}; it takes keys such as version, text"):
        read_yaml(tmp_path / "note.yaml", Note)


def test_a_bad_line_is_named(tmp_path):
    (tmp_path / "notes.jsonl").write_text('{"text": "a"}\n{"txet": "b"}\n')
    with pytest.raises(InputError, match="line 2: text: Field required"):
        read_jsonl(tmp_path / "notes.jsonl", Note)

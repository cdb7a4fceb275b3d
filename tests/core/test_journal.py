"""The journal of finished work, and resuming in an output folder or beside it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shoptwin.core.atomic_files import write_atomically
from shoptwin.core.errors import InputError
from shoptwin.core.output_folders import OutputFolderKind
from shoptwin.core.resume_journal import (
    ResumableCommandRequest,
    ResumeJournal,
    changed_settings,
    resume_beside,
    resume_in_place,
)
from shoptwin.core.versioned_record_io import FrozenRecord, read_json


class Line(FrozenRecord):
    """A journal's record, and also the settings of an invented kind of work."""

    text: str


KIND = OutputFolderKind("a poem", "poem.json", Line, lambda folder, name: name == "poem.json")


def work_on(text):
    """Resumable work whose only setting is this text."""

    def changes(folder):
        stored = read_json(folder / "poem.json", Line)
        return changed_settings({"text": stored.text}, {"text": text})

    def write_settings(folder):
        write_atomically(folder / "poem.json", Line(text=text).model_dump_json())

    return ResumableCommandRequest(KIND, changes, write_settings)


@given(texts=st.lists(st.text(), min_size=1, max_size=5), lost_bytes=st.integers(2, 11))
def test_a_line_that_a_crash_cut_short_spoils_no_other(tmp_path_factory, texts, lost_bytes):
    journal = ResumeJournal(tmp_path_factory.mktemp("journal") / "lines.jsonl", Line)
    journal.append(*(Line(text=text) for text in texts))
    journal.path.write_bytes(journal.path.read_bytes()[:-lost_bytes])
    journal.append(Line(text="after"))
    assert [line.text for line in journal] == [*texts[:-1], "after"]


def test_work_in_place_goes_on_only_with_the_same_settings(tmp_path):
    output = tmp_path / "out"
    with resume_in_place(output, work_on("a"), force=False) as folder:
        assert folder.path == output
        assert folder.is_resumed is False
    with resume_in_place(output, work_on("a"), force=False) as folder:
        assert folder.path == output
        assert folder.is_resumed is True
    with (
        pytest.raises(InputError, match=r"a poem with other text \(a\)"),
        resume_in_place(output, work_on("b"), force=False),
    ):
        pass


def test_forced_work_lies_beside_the_old_and_is_found_there_again(tmp_path):
    output = tmp_path / "out"
    work_on("a").write_settings(output)
    with resume_in_place(output, work_on("b"), force=True) as folder:
        assert folder.path.name == "out.unfinished"
        assert folder.is_resumed is False
    with resume_in_place(output, work_on("b"), force=False) as folder:
        assert folder.path.name == "out.unfinished"
        assert folder.is_resumed is True
    assert read_json(output / "poem.json", Line).text == "a"


def test_work_beside_with_other_settings_is_dropped_only_by_force(tmp_path):
    output = tmp_path / "out"
    assert not resume_beside(output, work_on("a"), force=False).is_resumed
    assert resume_beside(output, work_on("a"), force=True).is_resumed
    with pytest.raises(InputError, match="pass --force"):
        resume_beside(output, work_on("b"), force=False)
    folder = resume_beside(output, work_on("b"), force=True)
    assert read_json(folder.path / "poem.json", Line).text == "b"

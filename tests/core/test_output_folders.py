"""Replacing an output touches only its own files, and only once the new ones are there."""

import os
import signal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shoptwin.core.atomic_files import staged_file, write_atomically
from shoptwin.core.errors import InputError
from shoptwin.core.output_folders import OutputFolderKind, files_in, finish_replacing, move_output, staged_folder
from shoptwin.core.versioned_record_io import FrozenRecord
from tests.user_files import NAMES, count_changes, lost, plant


class Album(FrozenRecord):
    """The marker file of an invented kind of output folder."""

    version: int = 1
    title: str


ALBUM = OutputFolderKind(
    "an album", "album.json", Album, lambda _, name: name == "album.json" or name.endswith(".page")
)
page_sets = st.sets(st.sampled_from(["1.page", "2.page", "a/1.page", "a/b/2.page", "c/3.page"]))


def album(title, pages=("1.page",)):
    """The files of an album, as a dict of their names and texts."""
    return dict.fromkeys(pages, title) | {"album.json": Album(title=title).model_dump_json()}


def write_files(folder, files):
    """Write a dict of names and texts into the folder."""
    for name, text in files.items():
        write_atomically(folder / name, text, durable=False)


def replace(folder, files, force=True):
    """Write an album as a command writes its output."""
    with staged_folder(folder, ALBUM, force=force) as stage:
        write_files(stage, files)


def album_files(folder):
    """The names and texts of the files that count as the album's own."""
    return {name: (folder / name).read_text() for name in ALBUM.files(folder)}


def path_kept_beside(refusal):
    """The path with which the refusal's message ends."""
    return Path(str(refusal.value).split()[-1])


def finishes_before_kill(work, home, kill_at):
    """Whether the work got to its end in a process that is killed before this change to the disk."""
    child = os.fork()
    if child == 0:
        try:
            count_changes(home / "work", home / "changes", kill_at)
            work()
            os._exit(0)
        finally:
            os._exit(1)
    _, wait_status = os.waitpid(child, 0)
    status = os.waitstatus_to_exitcode(wait_status)
    assert status in (0, -signal.SIGKILL)
    return status == 0


@settings(max_examples=60)
@given(page_sets, page_sets, st.lists(st.sampled_from(NAMES), min_size=1, max_size=3), st.integers(0, 45))
def test_a_kill_leaves_the_old_output_or_the_new_and_every_users_file(tmp_path_factory, before, after, names, kill_at):
    home = tmp_path_factory.mktemp("kill")
    folder = home / "work/out"
    old = album("old", before)
    new = album("new", after)
    write_files(folder, old)
    planted = plant(home / "work", names)
    finished = finishes_before_kill(lambda: replace(folder, new), home, kill_at)
    assert lost(planted) == []
    if (folder / ALBUM.marker).exists():
        assert album_files(folder) in (old, new)
    finish_replacing(folder)
    assert album_files(folder) in (old, new)
    if finished:
        assert album_files(folder) == new
    assert lost(planted) == []


def test_a_failed_stage_leaves_nothing_and_keeps_the_old_output(tmp_path):
    write_files(tmp_path / "old", album("old"))
    for target in (tmp_path / "new" / "deep", tmp_path / "old"):
        with pytest.raises(RuntimeError), staged_folder(target, ALBUM, force=True) as stage:
            write_files(stage, album("half"))
            raise RuntimeError
    assert list(tmp_path.iterdir()) == [tmp_path / "old"]
    assert album_files(tmp_path / "old") == album("old")


@pytest.mark.parametrize(
    ("files", "force", "cause"),
    [
        ({"wedding.jpg": "precious"}, True, "holds other files"),
        ({"album.json": '{"tracks": 12}'}, True, "is not an album"),
        ({"album.json": '{"version": 2}'}, True, "upgrade Shoptwin"),
        (album("old"), False, "--force"),
    ],
)
def test_only_force_replaces_and_only_a_folder_of_the_same_kind(tmp_path, files, force, cause):
    write_files(tmp_path / "out", files)
    with pytest.raises(InputError, match=cause):
        replace(tmp_path / "out", album("new"), force)
    assert files_in(tmp_path) == sorted(f"out/{name}" for name in files)


def test_a_file_that_is_put_into_the_folder_meanwhile_stays(tmp_path):
    with staged_folder(tmp_path / "out", ALBUM, force=False) as stage:
        write_files(stage, album("new"))
        write_files(tmp_path / "out", {"notes.txt": "mine"})
    assert files_in(tmp_path) == ["out/1.page", "out/album.json", "out/notes.txt"]


def test_output_that_appears_meanwhile_stays_and_the_new_one_is_kept_beside_it(tmp_path):
    with (
        pytest.raises(InputError, match="is in the way") as refusal,
        staged_folder(tmp_path / "out", ALBUM, force=False) as stage,
    ):
        write_files(stage, album("new"))
        write_files(tmp_path / "out", album("theirs"))
    assert album_files(tmp_path / "out") == album("theirs")
    assert album_files(path_kept_beside(refusal)) == album("new")


def test_a_file_that_appears_meanwhile_stays_and_the_new_one_is_kept_beside_it(tmp_path):
    with (
        pytest.raises(InputError, match="appeared") as refusal,
        staged_file(tmp_path / "a.txt", overwrite=False) as file,
    ):
        file.write(b"new")
        (tmp_path / "a.txt").write_text("theirs")
    assert (tmp_path / "a.txt").read_text() == "theirs"
    assert path_kept_beside(refusal).read_text() == "new"


def test_nothing_is_written_or_deleted_through_a_link(tmp_path):
    write_files(tmp_path / "out", album("old"))
    write_files(tmp_path / "elsewhere", {"1.page": "theirs"})
    (tmp_path / "out/a").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(InputError, match="out/a is in the way"):
        replace(tmp_path / "out", album("new", ["a/1.page"]))
    replace(tmp_path / "out", album("newer"))
    assert (tmp_path / "elsewhere/1.page").read_text() == "theirs"


def test_a_pipe_is_not_replaced_by_a_file(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(InputError, match="a device or a pipe"):
        write_atomically(tmp_path / "pipe", "text")


def test_moving_an_output_leaves_the_users_files_where_they_are(tmp_path):
    write_files(tmp_path / "from", album("new", ["a/1.page"]) | {"a/notes.txt": "mine"})
    write_files(tmp_path / "to", album("old", ["b/1.page"]))
    move_output(tmp_path / "from", tmp_path / "to", ALBUM, force=True)
    assert files_in(tmp_path) == ["from/a/notes.txt", "to/a/1.page", "to/album.json"]
    assert not (tmp_path / "to/b").exists()


def test_a_private_file_stays_private_when_it_is_written_again(tmp_path):
    (tmp_path / "memory.json").touch(0o600)
    write_atomically(tmp_path / "memory.json", "new")
    assert (tmp_path / "memory.json").stat().st_mode & 0o777 == 0o600

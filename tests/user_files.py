"""Puts a user's own files in and around an output, and kills a process at one of its changes to the disk."""

import os
import signal
import sys
from pathlib import Path

NAMES = (
    ".env", "notes.txt", "labels.csv", "src/train.py", "survey/mine.json", "judgement-notes.json",
    "labels-mine.html", "step-1.png", "mine.jpg", "mine.png", "mine.json", "custom.css",
)  # fmt: skip
"""Many of these are close to the names of Shoptwin's own files."""
_CHANGING_EVENTS = ("os.rename", "os.remove", "os.rmdir", "os.mkdir")


def plant(folder, names=NAMES):
    """Put files of these names into every folder, and a link and an empty folder at the top.

    Returns what each path holds, for `lost`.
    """
    paths = []
    subfolders = [path for path in folder.rglob("*") if path.is_dir()]
    for parent in [folder, *subfolders]:
        for name in names:
            file = parent / name
            if not file.exists():
                file.parent.mkdir(exist_ok=True)
                file.write_text(f"/* mine, in {parent.name} */")
                paths.append(file)
    (folder / "shortcut").symlink_to(folder / names[0])
    (folder / "for later").mkdir()
    paths += [folder / "shortcut", folder / "for later"]
    return {path: _content_of(path) for path in paths}


def _content_of(path):
    if path.is_symlink():
        return path.readlink()
    if path.is_file():
        return path.read_text()
    return path.is_dir()


def lost(planted):
    """The planted paths that are gone or changed."""
    return [path for path, content in planted.items() if _content_of(path) != content]


def count_changes(folder, counter_file, kill_at=None):
    """From now on, add a byte to `counter_file` for each change inside the folder, and die before change `kill_at`."""
    descriptor = os.open(counter_file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    pid = os.getpid()

    def hook(event, arguments):
        opens_for_writing = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if not opens_for_writing and event not in _CHANGING_EVENTS:
            return
        # A file may be opened by its descriptor, and a forked child inherits this hook.
        if isinstance(arguments[0], int) or os.getpid() != pid:
            return
        if Path(os.fsdecode(arguments[0])).absolute().is_relative_to(folder):
            if os.fstat(descriptor).st_size == kill_at:
                os.kill(pid, signal.SIGKILL)
            os.write(descriptor, b".")

    sys.addaudithook(hook)

"""Records a command's finished work in a journal, so that it can be resumed after an interruption.

A command stores its settings with its work, and goes on only if it is given the same ones again. Output that is of
use when half done, such as a run, is made in place (`resume_in_place`). Output that must appear whole, such as a
survey, is made in OUTPUT.unfinished (`resume_beside`).
"""

import re
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from shoptwin.core.atomic_files import create_folder_with_rollback
from shoptwin.core.errors import InputError
from shoptwin.core.output_folders import (
    OutputFolderKind,
    check_output_folder,
    delete_output,
    finish_replacing,
    lock_folder,
    staged_folder,
)
from shoptwin.core.secret_redaction import url_without_secrets
from shoptwin.core.seeded_random import stable_digest
from shoptwin.core.versioned_record_io import FrozenRecord

R = TypeVar("R", bound=FrozenRecord)
_DIGEST = re.compile(r"[0-9a-f]{16,}")


class ResumeJournal(Generic[R]):
    """A file to which each finished piece of work is appended, as one line of JSON.

    A line that a crash cut short is skipped, and spoils no other.
    """

    def __init__(
        self, path: Path, record: type[R], *, encode: Callable[[str], str] = str, decode: Callable[[str], str] = str
    ) -> None:
        """Each line passes through `encode` when it is written, and through `decode` when it is read."""
        self.path = path
        self._record = record
        self._encode = encode
        self._decode = decode
        self._lock = threading.Lock()

    def __iter__(self) -> Iterator[R]:
        if not self.path.is_file():
            return
        with self.path.open(encoding="utf-8", errors="replace") as file:
            for line in file:
                with suppress(ValidationError):
                    yield self._record.model_validate_json(self._decode(line))

    def append(self, *records: R) -> None:
        """Add the records at the end, from any thread."""
        text = "".join(self._encode(record.model_dump_json()) + "\n" for record in records)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._lock, self.path.open("a+b") as file:
            if file.tell() > 0:
                file.seek(file.tell() - 1)
                if file.read(1) != b"\n":
                    file.write(b"\n")
            file.write(text.encode())


@dataclass(frozen=True)
class ResumableCommandRequest:
    """What a command is asked to make, in the terms that are needed to find earlier work on the same thing."""

    kind: OutputFolderKind
    changes: Callable[[Path], Sequence[str]]
    """The settings in which the work in this folder differs from what is asked for."""
    write_settings: Callable[[Path], None]
    """Writes the files that new work starts with, the kind's marker among them, into this folder."""
    has_progress: Callable[[Path], bool] = lambda folder: True
    """Whether this folder, which is of the kind, holds anything that would be lost by starting again."""


@dataclass(frozen=True)
class CommandWorkFolder:
    """The folder in which a command works."""

    path: Path
    is_resumed: bool


@contextmanager
def resume_in_place(output: Path, work: ResumableCommandRequest, *, force: bool) -> Iterator[CommandWorkFolder]:
    """Go on with the work in `output`, or start it there. No other process can do so meanwhile.

    Work that `force` starts anew lies beside `output`, and the caller moves it there when it is finished.
    """
    check_output_folder(output, work.kind, force=True)
    with (
        create_folder_with_rollback(output),
        lock_folder(output, f"another command is at work on {work.kind.name} in {output}"),
    ):
        beside = unfinished_beside(output)
        has_earlier_work = (output / work.kind.marker).exists() and work.has_progress(output)
        if not force and _holds_same_work(beside, work):
            yield CommandWorkFolder(beside, is_resumed=True)
        elif not has_earlier_work:
            yield _start(output, work)
        elif force:
            yield _start(beside, work)
        else:
            refuse_changes(output, work.kind.name, work.changes(output))
            yield CommandWorkFolder(output, is_resumed=True)


def resume_beside(output: Path, work: ResumableCommandRequest, *, force: bool) -> CommandWorkFolder:
    """Go on with the work that lies beside `output`, or start it there. `force` drops work with other settings."""
    folder = unfinished_beside(output)
    if work.kind.would_overwrite(folder):
        raise InputError(f"{folder} is in the way; move it, or choose another output")
    if (folder / work.kind.marker).exists():
        changes = work.changes(folder)
        if not changes:
            return CommandWorkFolder(folder, is_resumed=True)
        if not force:
            refuse_changes(folder, work.kind.name, changes)
        delete_output(folder, work.kind)
    work.write_settings(folder)
    return CommandWorkFolder(folder, is_resumed=False)


def unfinished_beside(path: Path) -> Path:
    """Where work for `path` is kept until it is finished."""
    path = path.resolve()
    return path.with_name(f"{path.name}.unfinished")


def endpoint_settings(base_url: str | None) -> dict[str, Any]:
    """What is stored of a model's `--base-url`. The digest tells apart URLs that differ in what is left out."""
    if base_url is None:
        return {"endpoint": None, "endpoint_digest": None}
    url = base_url.rstrip("/")
    return {"endpoint": url_without_secrets(url), "endpoint_digest": stable_digest([url])}


def changed_settings(earlier: Mapping[str, object], now: Mapping[str, object]) -> list[str]:
    """The name of each setting that differs, with its earlier value if a person can read that."""
    changed = [name for name in {**earlier, **now} if earlier.get(name) != now.get(name)]
    if "endpoint" in changed:
        changed = [name for name in changed if name != "endpoint_digest"]
    return [_describe_setting(name, earlier.get(name)) for name in changed]


def refuse_changes(path: Path, kind: str, changes: Sequence[str]) -> None:
    """Raise if there are any `changes`. `kind` says what `path` holds, such as "a run"."""
    if changes:
        raise InputError(
            f"{path} holds {kind} with other {' and '.join(changes)};"
            " choose another output, or pass --force to replace it"
        )


def _holds_same_work(folder: Path, work: ResumableCommandRequest) -> bool:
    finish_replacing(folder)
    try:
        return not work.changes(folder)
    except InputError:
        return False


def _start(folder: Path, work: ResumableCommandRequest) -> CommandWorkFolder:
    with staged_folder(folder, work.kind, force=True) as stage:
        work.write_settings(stage)
    return CommandWorkFolder(folder, is_resumed=False)


def _describe_setting(name: str, value: object) -> str:
    label = "--base-url" if name.startswith("endpoint") else name
    is_digest = isinstance(value, str) and _DIGEST.fullmatch(value)
    if is_digest or isinstance(value, Mapping):
        return label
    if value is None:
        return f"{label} (none)"
    return f"{label} ({value})"

"""Output folders, such as a shop or a run, in which users also keep files of their own.

Only files that Shoptwin writes are ever replaced or deleted. The folder and all else in it stay where they are.
"""

import fcntl
import os
import shutil
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from shoptwin.core.atomic_files import (
    SCRATCH_NAME,
    create_folder_with_rollback,
    refuse_file_as_folder,
    refuse_overwrite,
    save_beside_and_raise,
    scratch_path_for,
    write_atomically,
)
from shoptwin.core.errors import InputError
from shoptwin.core.versioned_record_io import FrozenRecord, read_json

_PLAN_FILE = ".plan.json"


@dataclass(frozen=True)
class OutputFolderKind:
    """One kind of output folder, such as a run, and the rule for which files in it are Shoptwin's."""

    name: str
    """What messages call it, such as "a run"."""
    marker: str
    """The file that shows that a folder is of this kind, and whole."""
    record: type[FrozenRecord]
    """What the marker holds."""
    owns: Callable[[Path, str], bool]
    """Whether Shoptwin wrote the file at this path inside such a folder."""

    def files(self, folder: Path) -> list[str]:
        """The paths of Shoptwin's own files inside the folder, with any scratch files that a kill left."""
        return [name for name in files_in(folder) if self.owns(folder, name) or _is_scratch(name)]

    def would_overwrite(self, folder: Path) -> bool:
        """Whether the folder is not of this kind, and has a file under a name that this kind uses."""
        return not (folder / self.marker).exists() and any(self.owns(folder, name) for name in files_in(folder))


class _FolderReplacementPlan(FrozenRecord):
    """The steps that are left to replace a folder's files once the new ones are ready. It is stored with them."""

    version: int = 1
    marker: str | None
    """The marker file, which is deleted first and comes back last, so that nobody reads old and new mixed."""
    obsolete: tuple[str, ...]


def files_in(folder: Path) -> list[str]:
    """The paths of all regular files inside the folder, sorted. Links are left out, and not followed."""
    names = []
    waiting = [""]
    while waiting:
        prefix = waiting.pop()
        with suppress(FileNotFoundError, NotADirectoryError, PermissionError), os.scandir(folder / prefix) as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(f"{prefix}{entry.name}/")
                elif entry.is_file(follow_symlinks=False):
                    names.append(prefix + entry.name)
    return sorted(names)


def check_output_folder(path: Path, kind: OutputFolderKind, *, force: bool) -> None:
    """Raise unless `path` is free or, with `force`, holds output of this kind."""
    finish_replacing(path)
    refuse_file_as_folder(path)
    if path.is_dir() and any(path.iterdir()):
        if not (path / kind.marker).exists():
            raise InputError(f"{path} holds other files and no {kind.marker}; choose a new or empty folder")
        try:
            read_json(path / kind.marker, kind.record)
        except InputError as error:
            raise InputError(f"{path} is not {kind.name} that can be replaced: {error}") from error
    refuse_overwrite(path, force=force)


@contextmanager
def staged_folder(path: Path, kind: OutputFolderKind, *, force: bool) -> Iterator[Path]:
    """Yield a scratch folder. If the block succeeds, its files take the place of Shoptwin's own in `path`."""
    check_output_folder(path, kind, force=force)
    replaces = (path / kind.marker).exists()
    with scratch_folder(path) as stage:
        yield stage
        finish_replacing(path)
        replace_files(path, stage, kind.files(path) if replaces else (), kind.marker)


@contextmanager
def scratch_folder(path: Path) -> Iterator[Path]:
    """Yield a hidden folder beside `path`, and delete it after the block."""
    stage = scratch_path_for(path.resolve())
    with create_folder_with_rollback(stage):
        try:
            yield stage
        finally:
            shutil.rmtree(stage, ignore_errors=True)


def replace_files(path: Path, stage: Path, old: Collection[str], marker: str | None = None) -> None:
    """Delete the `old` files of `path`, and move those of `stage` into it. No other file is overwritten.

    If the process is killed on the way, `finish_replacing` does the rest.
    """
    path = path.resolve()
    new = files_in(stage)
    replaceable = set(old)
    if not path.exists():
        stage.rename(path)
        return
    for name in new:
        if obstacle := _obstacle(path, name, replaceable):
            save_beside_and_raise(path, stage, f"{obstacle} is in the way")
    plan = _FolderReplacementPlan(marker=marker, obsolete=tuple(sorted(replaceable.difference(new))))
    write_atomically(stage / _PLAN_FILE, plan.model_dump_json())
    stage.rename(_ready_beside(path))
    try:
        finish_replacing(path)
    except KeyboardInterrupt:
        finish_replacing(path)
        raise


def finish_replacing(path: Path) -> None:
    """Carry out the plan of `replace_files` for this folder, if there is one. Each step can be done twice."""
    path = path.resolve()
    ready = _ready_beside(path)
    if not ready.is_dir():
        return
    with lock_folder(ready, f"another command is replacing {path}"):
        if (ready / _PLAN_FILE).exists():
            _carry_out(read_json(ready / _PLAN_FILE, _FolderReplacementPlan), ready, path)
        shutil.rmtree(ready)


def move_output(source: Path, path: Path, kind: OutputFolderKind, *, force: bool) -> None:
    """Move the finished output in `source` to `path`."""
    with staged_folder(path, kind, force=force) as stage:
        copy_files(source, kind.files(source), stage)
    delete_output(source, kind)


def delete_output(folder: Path, kind: OutputFolderKind) -> None:
    """Delete Shoptwin's own files, and the folder if that leaves it empty. The marker goes last."""
    delete_files(folder, sorted(kind.files(folder), key=lambda name: (name == kind.marker, "/" not in name)))
    with suppress(OSError):
        folder.rmdir()


def copy_files(source: Path, names: Collection[str], target: Path) -> None:
    """Copy these files of one folder to the same paths inside another."""
    for name in names:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / name, target / name)


def delete_files(folder: Path, names: Collection[str]) -> None:
    """Delete these files, and each subfolder that this leaves empty."""
    for name in names:
        (folder / name).unlink(missing_ok=True)
    subfolders: set[Path] = set()
    for name in names:
        subfolders.update(Path(name).parents[:-1])
    for subfolder in sorted(subfolders, reverse=True):
        with suppress(OSError):
            (folder / subfolder).rmdir()


@contextmanager
def lock_folder(folder: Path, if_busy: str) -> Iterator[None]:
    """Lock the folder against other processes. If one has it already, `if_busy` is the error's message."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise InputError(f"{if_busy}; wait for it, or stop it") from error
        yield
    finally:
        os.close(descriptor)


def _carry_out(plan: _FolderReplacementPlan, ready: Path, path: Path) -> None:
    new = [name for name in files_in(ready) if name != _PLAN_FILE]
    if not new:
        return
    if plan.marker:
        (path / plan.marker).unlink(missing_ok=True)
    delete_files(path, plan.obsolete)
    for name in sorted(new, key=lambda name: name == plan.marker):
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(ready / name, path / name)


def _obstacle(folder: Path, name: str, replaceable: Collection[str]) -> Path | None:
    """A file or link of the user's that lies where the file `name`, or a folder above it, must go."""
    for parent in Path(name).parents[:-1]:
        above = folder / parent
        if above.is_symlink() or (above.exists() and not above.is_dir()):
            return above
    if os.path.lexists(folder / name) and name not in replaceable:
        return folder / name
    return None


def _is_scratch(name: str) -> bool:
    return bool(SCRATCH_NAME.fullmatch(name.rpartition("/")[2]))


def _ready_beside(path: Path) -> Path:
    return path.parent / f".{path.name}.shoptwin-ready"

"""Output appears whole or not at all, and never replaces existing work unasked."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from shopcore.errors import InputError


def refuse_overwrite(path: Path, *, force: bool) -> None:
    taken = any(path.iterdir()) if path.is_dir() else path.exists()
    if taken and not force:
        raise InputError(f"{path} already exists; choose another output, or pass --force to replace it")


def refuse_foreign_folder(path: Path, marker: str, *, force: bool) -> None:
    """Even `force` replaces only a folder of our own kind, which holds `marker`."""
    if path.exists() and not path.is_dir():
        raise InputError(f"{path} is a file; the output here is a folder")
    if path.is_dir() and any(path.iterdir()) and not (path / marker).exists():
        raise InputError(f"{path} holds other files and no {marker}; choose a new or empty folder")
    refuse_overwrite(path, force=force)


@contextmanager
def made_folder(path: Path) -> Iterator[None]:
    """Create a folder and its parents, and take back those still empty if the block fails."""
    missing = [folder for folder in (path, *path.parents) if not folder.exists()]
    try:
        try:
            path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot create {path}: {error.strerror}") from error
        yield
    except BaseException:
        for folder in missing:
            with suppress(OSError):
                folder.rmdir()
        raise


@contextmanager
def staged_folder(path: Path, marker: str, *, force: bool) -> Iterator[Path]:
    """Yield a scratch folder that becomes `path` only if the block succeeds."""
    refuse_foreign_folder(path, marker, force=force)
    path = path.resolve()
    stage = _scratch_beside(path)
    with made_folder(stage):
        try:
            yield stage
            _swap(path, stage)
        finally:
            shutil.rmtree(stage, ignore_errors=True)


def replace_folder(path: Path, source: Path) -> None:
    """Make `path` a copy of `source`, all at once."""
    stage = _scratch_beside(path)
    try:
        source.mkdir(exist_ok=True)
        shutil.copytree(source, stage)
        _swap(path, stage)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror or error}") from error
    finally:
        shutil.rmtree(stage, ignore_errors=True)


@contextmanager
def staged_file(path: Path, *, durable: bool = True) -> Iterator[BinaryIO]:
    """Yield a scratch file that becomes `path` only if the block succeeds.

    What can be made again need not be `durable`, which waits for the disk.
    """
    if path.is_dir():
        raise InputError(f"{path} is a folder; the output here is a file")
    scratch = _scratch_beside(path)
    with made_folder(path.parent):
        try:
            with scratch.open("wb") as file:
                yield file
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            scratch.replace(path)
        except OSError as error:
            raise InputError(f"cannot write {path}: {error.strerror}") from error
        finally:
            scratch.unlink(missing_ok=True)


def write_whole(path: Path, content: str | bytes, *, durable: bool = True) -> None:
    with staged_file(path, durable=durable) as file:
        file.write(content.encode() if isinstance(content, str) else content)


def _swap(path: Path, stage: Path) -> None:
    retired = _scratch_beside(path)
    if path.exists():
        path.rename(retired)
    stage.rename(path)
    shutil.rmtree(retired, ignore_errors=True)


def _scratch_beside(path: Path) -> Path:
    return path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")

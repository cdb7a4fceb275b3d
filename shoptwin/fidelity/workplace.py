"""Where a comparison is made: beside its output, so that an interrupted one goes on."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from shopcore.errors import InputError
from shopcore.formats import read_text
from shopcore.outputs import refuse_foreign_folder, staged_folder, write_whole
from shoptwin.fidelity.comparison import COMPARISON_FILE

_MARK = "comparing.txt"


@contextmanager
def workplace(output: Path | None, subject: str, *, force: bool = False) -> Iterator[Path]:
    """Work that was left is taken up only for the same `subject`. Without an output, nothing is kept."""
    if output is None:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            yield Path(scratch)
        return
    refuse_foreign_folder(output, COMPARISON_FILE, force=force)
    folder = output.resolve().with_name(f"{output.resolve().name}.unfinished")
    if folder.exists():
        if not (folder / _MARK).is_file():
            raise InputError(f"{folder} is in the way; move it, or choose another output")
        if read_text(folder / _MARK) != subject:
            if not force:
                raise InputError(f"{folder} holds another unfinished comparison; pass --force to drop it")
            shutil.rmtree(folder)
    write_whole(folder / _MARK, subject)
    try:
        yield folder
    except InputError:
        if [path.name for path in folder.iterdir()] == [_MARK]:
            shutil.rmtree(folder)
        raise
    with staged_folder(output, COMPARISON_FILE, force=force) as stage:
        shutil.copytree(folder, stage, symlinks=True, dirs_exist_ok=True, ignore=shutil.ignore_patterns(_MARK))
    shutil.rmtree(folder)

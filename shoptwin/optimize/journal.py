"""Every attempt and proposal of a search, which resumes by going through them again."""

import fcntl
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from shopcore.errors import InputError
from shopcore.formats import Record, read_json
from shopcore.models import Model, Usage
from shopcore.outputs import made_folder, refuse_foreign_folder, write_whole
from shopcore.seeds import digest
from shoptwin.optimize.problem import Attempt

_MARKER = "journal.json"


class _Head(Record):
    version: int = 1
    identity: str


class Entry(Record):
    attempt: Attempt | None = None
    text: str = ""
    usage: Usage = Usage()


class Journal:
    def __init__(self, folder: Path, models: Sequence[Model]) -> None:
        self._folder, self._models = folder / "journal", models
        self._earlier = sum((read_json(file, Entry).usage for file in self._folder.glob("*.json")), Usage())
        self.limit = 0
        """Of the calls of all the models together, counted from the search's very start."""

    @property
    def usage(self) -> Usage:
        return sum((model.spent for model in self._models), self._earlier)

    def entry(self, key: Sequence[object], make: Callable[[], Entry]) -> Entry:
        if (file := self._folder / f"{digest(key)}.json").exists():
            return read_json(file, Entry)
        before = self.usage
        for model in self._models:
            model.budget = model.spent.calls + self.limit - before.calls
        made = make()
        spent = Usage(**{name: value - getattr(before, name) for name, value in self.usage})
        write_whole(file, (made := made.model_copy(update={"usage": spent})).model_dump_json(), durable=False)
        return made


@contextmanager
def opened(folder: Path, identity: str, models: Sequence[Model], *, force: bool) -> Iterator[Journal]:
    head = folder / _MARKER
    resumes = not force and head.is_file()
    if resumes and read_json(head, _Head).identity != identity:
        raise InputError(f"{folder} holds a search with other settings; choose another output, or pass --force")
    refuse_foreign_folder(folder, _MARKER, force=force or resumes)
    with made_folder(folder), (folder / ".lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            raise InputError(f"another search is at work in {folder}") from error
        if not resumes:
            shutil.rmtree(folder / "journal", ignore_errors=True)
            write_whole(head, _Head(identity=identity).model_dump_json())
        yield Journal(folder, models)

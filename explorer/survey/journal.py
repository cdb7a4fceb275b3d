"""An exploration's progress, kept beside its output so that an interrupted one can go on."""

import shutil
import threading
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from explorer.polite.request_log import LoggedRequest, RequestLog
from explorer.survey.notebook import Notes
from explorer.survey.pages import Page
from shopcore.errors import InputError
from shopcore.formats import Record, read_json
from shopcore.outputs import write_whole


class Checkpoint(Record):
    version: int = 1
    url: str
    done: dict[str, int]
    """The probes that are finished, and the pages that each took."""
    notes: Notes
    requests: tuple[LoggedRequest, ...] = ()


class Entry(Record):
    name: str
    cost: int
    page: Page


class Journal:
    def __init__(self, output: Path, url: str, *, restart: bool) -> None:
        self.folder = output.resolve().with_name(f"{output.resolve().name}.unfinished")
        self._checkpoint_file, self._pages_file = self.folder / "progress.json", self.folder / "pages.jsonl"
        if self.folder.is_dir() and any(self.folder.iterdir()) and not self._checkpoint_file.exists():
            raise InputError(f"{self.folder} is in the way; move it, or choose another output")
        self.checkpoint = Checkpoint(url=url, done={}, notes=Notes())
        self.entries: dict[str, Entry] = {}
        self.requests = RequestLog()
        self._lock = threading.Lock()
        if not self._checkpoint_file.exists():
            return
        earlier = read_json(self._checkpoint_file, Checkpoint)
        if earlier.url == url:
            self._resume(earlier)
        elif restart:
            self.discard()
        else:
            raise InputError(f"{self.folder} holds an unfinished survey of {earlier.url}; pass --force to drop it")

    def add(self, entry: Entry) -> None:
        with self._lock:
            self.entries[entry.name] = entry
            self.save()
            with self._pages_file.open("a", encoding="utf-8") as file:
                # The line break comes first, so that a line cut short by a crash spoils only itself.
                file.write("\n" + entry.model_dump_json())

    def save(self) -> None:
        checkpoint = self.checkpoint.model_copy(update={"requests": self.requests.entries()})
        write_whole(self._checkpoint_file, checkpoint.model_dump_json())

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def _resume(self, earlier: Checkpoint) -> None:
        self.checkpoint = earlier
        self.requests = RequestLog(earlier.requests)
        for line in self._pages_file.read_bytes().splitlines() if self._pages_file.exists() else []:
            with suppress(ValidationError):
                entry = Entry.model_validate_json(line)
                # What failed may have failed because of whatever interrupted the exploration.
                if entry.page.kind != "failed" and not entry.page.obstacle:
                    self.entries[entry.name] = entry

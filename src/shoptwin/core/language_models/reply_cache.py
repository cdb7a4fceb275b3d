"""Where a model's raw replies are kept: with the run that scores it, or in the user's cache if it only helps."""

import os
import threading
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, Protocol

from pydantic import ValidationError

from shoptwin.core.atomic_files import scratch_path_for, write_atomically
from shoptwin.core.errors import InputError
from shoptwin.core.language_models.model_usage import LanguageModelUsage
from shoptwin.core.resume_journal import ResumeJournal, unfinished_beside
from shoptwin.core.versioned_record_io import FrozenRecord

REPLIES_FILE = "replies.jsonl"
ModelReplyStatus = Literal["read", "unreadable", "cut_off", "filtered", "too_long", "failed"]


class RawModelReply(FrozenRecord):
    """What a provider returned for one request, before it is parsed."""

    version: int = 1
    request: str
    """A digest of the model, its endpoint, its settings and the prompt."""
    status: ModelReplyStatus
    text: str = ""
    reasoning: str = ""
    served_by: str | None = None
    """The model's name as the provider gave it."""
    finish_reason: str | None = None
    error: str | None = None
    usage: LanguageModelUsage = LanguageModelUsage()


class ModelReplyStore(Protocol):
    """A place where a language model's replies are kept."""

    def take(self, request: str) -> RawModelReply | None:
        """A stored reply to use in place of a call."""

    def keep(self, reply: RawModelReply) -> None:
        """Store a reply."""


def cache_folder(name: str) -> Path:
    """The folder of this name in the user's cache."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "shoptwin" / name


class SharedModelReplyCache:
    """Readable replies in the user's cache, which any later command may use any number of times."""

    def __init__(self) -> None:
        self._folder = cache_folder("models")

    def take(self, request: str) -> RawModelReply | None:
        """The cached reply to the request, or None."""
        with suppress(OSError, ValidationError):
            return RawModelReply.model_validate_json((self._folder / f"{request}.json").read_bytes())
        return None

    def keep(self, reply: RawModelReply) -> None:
        """Cache a reply if it was readable. A cache that cannot be written is no error."""
        if reply.status == "read":
            with suppress(InputError):
                write_atomically(self._folder / f"{reply.request}.json", reply.model_dump_json())


class ModelReplyLog:
    """The journal of every model reply in one run or episode. On resuming, each earlier reply is used once.

    Unreadable replies are used again too, so that resuming gives a scored model no second chance.
    """

    def __init__(self, path: Path, *, as_cache: bool = False) -> None:
        """`as_cache` is for a judge: it has one verdict for one prompt, and is asked again if that was unreadable."""
        self.path = path
        self._journal = ResumeJournal(path, RawModelReply)
        self._as_cache = as_cache
        self._lock = threading.Lock()
        self._reused = ("read",) if as_cache else ("read", "unreadable")
        self._earlier: dict[str, deque[RawModelReply]] | None = None

    def take(self, request: str) -> RawModelReply | None:
        """The next earlier reply to the request that has not been used again, or None."""
        with self._lock:
            if not (waiting := self._unused().get(request)):
                return None
            return waiting[0] if self._as_cache else waiting.popleft()

    def keep(self, reply: RawModelReply) -> None:
        """Append a reply to the journal."""
        with self._lock:
            if self._as_cache and reply.status in self._reused:
                self._unused()[reply.request].append(reply)
            self._journal.append(reply)

    def usage(self) -> LanguageModelUsage:
        """The usage of all the calls in the file, whichever process made them."""
        return sum((reply.usage for reply in self._journal), LanguageModelUsage())

    def has_reusable_replies(self) -> bool:
        """Whether the file holds any reply that would save a call."""
        return any(reply.status in self._reused for reply in self._journal)

    def _unused(self) -> dict[str, deque[RawModelReply]]:
        """The replies that may be used again, by request. The file is read once."""
        if self._earlier is None:
            self._earlier = defaultdict(deque)
            for reply in self._journal:
                if reply.status in self._reused:
                    self._earlier[reply.request].append(reply)
        return self._earlier


@contextmanager
def open_reply_log(path: Path, *, force: bool, as_cache: bool = False) -> Iterator[ModelReplyLog]:
    """Yield the log at `path`. With `force` it is an empty one, which replaces that only if the block succeeds.

    If the block fails, its replies wait in PATH.unfinished, and the next block without `force` goes on from them.
    A forced block that gets no reusable reply changes nothing.
    """
    unfinished = unfinished_beside(path)
    if force and (path.exists() or unfinished.exists()):
        log = ModelReplyLog(scratch_path_for(path), as_cache=as_cache)
        try:
            yield log
        finally:
            has_new_replies = log.has_reusable_replies()
            if has_new_replies:
                log.path.replace(unfinished)
            log.path.unlink(missing_ok=True)
        if has_new_replies:
            unfinished.replace(path)
    elif unfinished.exists():
        yield ModelReplyLog(unfinished, as_cache=as_cache)
        unfinished.replace(path)
    else:
        yield ModelReplyLog(path, as_cache=as_cache)

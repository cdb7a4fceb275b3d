"""Which stored episodes belong to a server, where several servers use one database."""

import fcntl
import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from shoptwin.sandboxes.episodes.episode_database import EpisodeDatabase


@dataclass(frozen=True)
class ServerInstanceIdentity:
    """The identity of one start of a server, which all its workers share."""

    name: str = field(default_factory=lambda: secrets.token_hex(8))
    predecessors: frozenset[str] | None = None
    """The servers that had ended when it started, whose episodes it takes over as it is asked for them.

    None if the database is shared on purpose, so that every server serves every episode.
    """


@contextmanager
def open_private_owner(path: str, port: int, idle_s: float) -> Iterator[ServerInstanceIdentity]:
    """An owner whose episodes in this SQLite file no other server reaches. It holds a lock file while it runs.

    `port` is the one that was asked for. Unless it is 0, the episodes that were last served on it are taken over at
    once, so that no other server can take them first.
    """
    name = f"{port}-{secrets.token_hex(8)}"
    with closing(EpisodeDatabase(path)) as database:
        holders = [holder for (holder,) in database.run("SELECT DISTINCT holder FROM shoptwin_episodes")]
        ended = frozenset(holder for holder in holders if not _is_running(_lock_file(path, holder)))
        with _hold_lock(_lock_file(path, name)):
            for holder in ended:
                _lock_file(path, holder).unlink(missing_ok=True)
                if port and holder.startswith(f"{port}-"):
                    statement = "UPDATE shoptwin_episodes SET holder = ?, idle_s = max(idle_s, ?) WHERE holder = ?"
                    database.run(statement, name, idle_s, holder)
            yield ServerInstanceIdentity(name, ended)


def _lock_file(database: str, owner: str) -> Path:
    return Path(f"{database}.{owner}.lock")


@contextmanager
def _hold_lock(path: Path) -> Iterator[None]:
    with path.open("x") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        try:
            yield
        finally:
            path.unlink(missing_ok=True)


def _is_running(lock_file: Path) -> bool:
    """Whether a server holds its lock file. The system releases the lock however the process ends."""
    try:
        with lock_file.open() as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except FileNotFoundError:
        return False
    return False

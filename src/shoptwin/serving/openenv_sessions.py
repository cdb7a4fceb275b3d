"""The episodes that OpenEnv clients play over plain HTTP, kept from one request to the next."""

import secrets
import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from fastapi import HTTPException


class _Closable(Protocol):
    """All that the store needs of an environment."""

    def close(self) -> None:
        """Release what the environment holds, such as its browser."""


EnvironmentT = TypeVar("EnvironmentT", bound=_Closable)
_NO_SUCH_EPISODE = "there is no such episode; it may have been dropped to make room. Start one with POST /reset"


@dataclass
class OpenEnvHttpSession(Generic[EnvironmentT]):
    """One episode's environment, with the cookie of the client that started it."""

    id: str
    environment: EnvironmentT
    cookie: str = field(default_factory=secrets.token_hex)
    lock: threading.Lock = field(default_factory=threading.Lock)
    done: bool = False
    """The episode has ended, so it is the first to be dropped."""
    closed: bool = False
    """It has been dropped, and its environment is closed."""


class OpenEnvSessionStore(Generic[EnvironmentT]):
    """Keeps at most `limit` sessions. To make room, a finished one is dropped, or else the longest idle."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._lock = threading.Lock()
        self._sessions: OrderedDict[str, OpenEnvHttpSession[EnvironmentT]] = OrderedDict()
        self._has_dropped_unfinished = False

    def add(self, episode_id: str, environment: EnvironmentT, cookie: str | None) -> str:
        """Store a new session, and return its cookie. An id in play can be taken again only with its cookie."""
        session = OpenEnvHttpSession(episode_id, environment)
        with self._lock:
            dropped = self._sessions.get(episode_id)
            if dropped and not dropped.done and dropped.cookie != cookie:
                raise HTTPException(409, "an unfinished episode has that episode_id; choose another, or send none")
            if dropped is None and len(self._sessions) >= self._limit:
                dropped = min(self._sessions.values(), key=lambda session: not session.done)
                self._has_dropped_unfinished |= not dropped.done
            if dropped:
                del self._sessions[dropped.id]
            self._sessions[episode_id] = session
        if dropped:
            with dropped.lock:
                dropped.closed = True
                dropped.environment.close()
        return session.cookie

    @contextmanager
    def locked_session(self, episode_id: str | None, cookie: str | None) -> Iterator[OpenEnvHttpSession[EnvironmentT]]:
        """Lock and yield the session that a request is for, by its id or else by its cookie."""
        with self._lock:
            session = self._find(episode_id, cookie)
            self._sessions.move_to_end(session.id)
        with session.lock:
            if session.closed:
                raise HTTPException(404, _NO_SUCH_EPISODE)
            yield session

    def _find(self, episode_id: str | None, cookie: str | None) -> OpenEnvHttpSession[EnvironmentT]:
        if episode_id is not None:
            found = self._sessions.get(episode_id)
        elif cookie is not None:
            found = next((session for session in self._sessions.values() if session.cookie == cookie), None)
        else:
            found = self._only_session()
        if found is None:
            raise HTTPException(404, _NO_SUCH_EPISODE)
        return found

    def _only_session(self) -> OpenEnvHttpSession[EnvironmentT]:
        """The session for a request that names none. Raises wherever two clients could each have one in play."""
        sessions = list(self._sessions.values())
        if not sessions:
            raise HTTPException(409, "no episode has been started; start one with POST /reset")
        unfinished = [session for session in sessions if not session.done]
        candidates = unfinished or sessions
        if len(candidates) > 1 or self._has_dropped_unfinished:
            raise HTTPException(409, "there are several episodes; send the episode_id of your reset's observation")
        return candidates[0]

"""Episodes: each is one shopper's small overlay on a catalog that never changes."""

import secrets
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, replace

from pydantic import JsonValue

from sandboxes.cart import Cart
from shopcore.formats import Record

MAX_EPISODES = 50_000
MAX_EVENTS = 5_000
IDLE_LIMIT_S = 6 * 3600


class UnknownEpisodeError(LookupError):
    """No live episode has that id or key."""


class LimitError(Exception):
    """The server holds as many episodes, or the episode as many events, as it may."""


class Event(Record):
    kind: str
    data: dict[str, JsonValue]


class State(Record):
    """All that a verdict may rest on."""

    cart: Cart = ()
    events: tuple[Event, ...] = ()

    def logged(self, kind: str, **data: JsonValue) -> "State":
        if len(self.events) >= MAX_EVENTS:
            raise LimitError(f"this episode has reached its limit of {MAX_EVENTS} events; reset it")
        return self.model_copy(update={"events": (*self.events, Event(kind=kind, data=data))})

    def with_cart(self, cart: Cart) -> "State":
        return self.model_copy(update={"cart": cart})


@dataclass(frozen=True)
class Episode:
    id: str
    """Names it on the control API."""
    key: str
    """Names it on the storefront. An agent can see this one, and it opens nothing else."""
    shop: str
    task: str | None
    seed: int
    walk_in: bool
    """Made for someone who just opened the shop, and the first to go when the server is full."""
    state: State


class Episodes:
    """Live episodes in memory. Each change is atomic, and an idle episode expires."""

    def __init__(self, limit: int = MAX_EPISODES, clock: Callable[[], float] = time.monotonic) -> None:
        self._limit, self._clock = limit, clock
        self._lock = threading.RLock()
        self._episodes: OrderedDict[str, tuple[Episode, float]] = OrderedDict()
        self._ids_by_key: dict[str, str] = {}

    def __len__(self) -> int:
        return len(self._episodes)

    def create(self, shop: str, task: str | None = None, seed: int = 0, *, walk_in: bool = False) -> Episode:
        return self._add(Episode("", "", shop, task, seed, walk_in, State()))

    def fork(self, episode_id: str) -> Episode:
        return self._add(self.get(episode_id))

    def get(self, episode_id: str) -> Episode:
        return self.update(episode_id, lambda state: state)

    def by_key(self, key: str) -> Episode:
        return self.get(self._ids_by_key.get(key, ""))

    def reset(self, episode_id: str) -> Episode:
        return self.update(episode_id, lambda _: State())

    def update(self, episode_id: str, change: Callable[[State], State]) -> Episode:
        with self._lock:
            self._expire()
            if episode_id not in self._episodes:
                raise UnknownEpisodeError(episode_id)
            episode, _ = self._episodes[episode_id]
            return self._store(replace(episode, state=change(episode.state)))

    def delete(self, episode_id: str) -> None:
        with self._lock:
            self._drop(self.get(episode_id))

    def _add(self, model: Episode) -> Episode:
        with self._lock:
            self._expire()
            if len(self._episodes) >= self._limit:
                spare = next((episode for episode, _ in self._episodes.values() if episode.walk_in), None)
                if spare is None:
                    raise LimitError(f"the server holds its limit of {self._limit} episodes; delete some")
                self._drop(spare)
            return self._store(replace(model, id=secrets.token_hex(16), key=secrets.token_urlsafe(18)))

    def _store(self, episode: Episode) -> Episode:
        self._episodes[episode.id] = episode, self._clock()
        self._episodes.move_to_end(episode.id)
        self._ids_by_key[episode.key] = episode.id
        return episode

    def _drop(self, episode: Episode) -> None:
        del self._episodes[episode.id], self._ids_by_key[episode.key]

    def _expire(self) -> None:
        while self._episodes:
            oldest, used_at = next(iter(self._episodes.values()))
            if self._clock() - used_at < IDLE_LIMIT_S:
                return
            self._drop(oldest)

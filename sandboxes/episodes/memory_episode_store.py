"""Episodes in this process's memory, for training and for checks that start a server of their own."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, replace

from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.episodes.episode_store_interface import (
    EpisodeKind,
    EpisodeRetentionLimits,
    FixedEpisodeSettings,
    ShopEpisode,
    StateChange,
    UnknownEpisodeError,
    check_restorable,
    eviction_order,
    new_episode,
    store_full_error,
    with_events,
)

LinkedEventLog = tuple[bytes, "LinkedEventLog"] | None
"""The newest entry, and the log before it. Forks share what they have in common."""


@dataclass(slots=True)
class _StoredEpisode:
    """An episode, with what is needed to reset it, to read its log and to expire it."""

    episode: ShopEpisode
    start: CommerceState
    log: LinkedEventLog = None
    used_at: float = 0


class InMemoryEpisodeStore:
    """An `EpisodeStore` that lasts as long as the process. Threads may share it."""

    def __init__(
        self, limits: EpisodeRetentionLimits | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._limits = limits or EpisodeRetentionLimits()
        self._clock = clock
        self._lock = threading.RLock()
        self._by_id: OrderedDict[str, _StoredEpisode] = OrderedDict()
        """The longest idle first."""
        self._ids_by_key: dict[str, str] = {}

    def __len__(self) -> int:
        return len(self._by_id)

    def create(self, setup: FixedEpisodeSettings, state: CommerceState, kind: EpisodeKind = "episode") -> ShopEpisode:
        """Store a new episode, and keep its state for resets."""
        episode = new_episode(setup, state, kind)
        return self._add(_StoredEpisode(episode, start=state))

    def get(self, episode_id: str) -> ShopEpisode:
        """The episode with this id. Reading it counts as using it."""
        return self._use(episode_id).episode

    def by_key(self, key: str) -> ShopEpisode:
        """The episode with this key. The keys of snapshots are not indexed."""
        return self.get(self._ids_by_key.get(key, ""))

    def history(self, episode_id: str) -> ShopEpisode:
        """The episode with its events. The log is immutable, so it is walked outside the lock."""
        with self._lock:
            stored = self._use(episode_id)
            episode = stored.episode
            log = stored.log
        newest_first = []
        while log:
            entry, log = log
            newest_first.append(entry)
        return with_events(episode, newest_first[::-1])

    def update(self, episode_id: str, change: StateChange) -> ShopEpisode:
        """Apply a change under the store's lock."""
        with self._lock:
            stored = self._use(episode_id)
            stored.episode, entry = stored.episode.changed(change)
            if entry:
                stored.log = (entry, stored.log)
            return stored.episode

    def fork(self, episode_id: str, kind: EpisodeKind = "episode") -> ShopEpisode:
        """Store a copy that shares its parent's state, start and log."""
        with self._lock:
            parent = self._use(episode_id)
            return self._add(_StoredEpisode(parent.episode.copied(kind), parent.start, parent.log))

    def reset(self, episode_id: str, snapshot_id: str | None = None) -> ShopEpisode:
        """Go back to the start with an empty log, or to a snapshot's state and log."""
        with self._lock:
            stored = self._use(episode_id)
            if snapshot_id is None:
                check_restorable(stored.episode, None)
                stored.episode = replace(stored.episode, state=stored.start, steps=0)
                stored.log = None
            else:
                snapshot = self._use(snapshot_id)
                check_restorable(stored.episode, snapshot.episode)
                stored.episode = replace(stored.episode, state=snapshot.episode.state, steps=snapshot.episode.steps)
                stored.log = snapshot.log
            return stored.episode

    def delete(self, episode_id: str) -> None:
        """Remove an episode. The part of its log that forks share stays."""
        with self._lock:
            self._drop(self.get(episode_id))

    def close(self) -> None:
        """Do nothing, since this store holds nothing open."""

    def _use(self, episode_id: str) -> _StoredEpisode:
        """Look an episode up, and mark it as just used."""
        with self._lock:
            self._drop_expired()
            stored = self._by_id.get(episode_id)
            if stored is None:
                raise UnknownEpisodeError(episode_id)
            self._by_id.move_to_end(episode_id)
            stored.used_at = self._clock()
            return stored

    def _add(self, stored: _StoredEpisode) -> ShopEpisode:
        episode = stored.episode
        with self._lock:
            self._drop_expired()
            if len(self._by_id) >= self._limits.episodes:
                self._make_room(episode.kind)
            stored.used_at = self._clock()
            self._by_id[episode.id] = stored
            if episode.kind != "snapshot":
                self._ids_by_key[episode.key] = episode.id
            return episode

    def _make_room(self, new_kind: EpisodeKind) -> None:
        for kinds in eviction_order(new_kind):
            candidates = [stored.episode for stored in self._by_id.values() if stored.episode.kind in kinds]
            if candidates:
                for episode in candidates[: self._limits.eviction_batch_size]:
                    self._drop(episode)
                return
        raise store_full_error(self._limits)

    def _drop(self, episode: ShopEpisode) -> None:
        del self._by_id[episode.id]
        self._ids_by_key.pop(episode.key, None)

    def _drop_expired(self) -> None:
        while self._by_id:
            oldest = next(iter(self._by_id.values()))
            if self._clock() - oldest.used_at < self._limits.idle_s:
                break
            self._drop(oldest.episode)

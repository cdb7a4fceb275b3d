"""What an episode is, and what any store of episodes does."""

import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, Protocol, get_args

from pydantic import TypeAdapter

from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, Event
from shoptwin.sandboxes.episode_disturbances import Disturbances

MAX_EPISODE_STEPS = 1_000_000
EPISODE_ID_PATTERN = re.compile(r"[A-Za-z0-9_-]{16,64}")
"""What every id and key looks like."""
EVENTS_ADAPTER = TypeAdapter(tuple[Event, ...])
EpisodeKind = Literal["episode", "walk_in", "walk_in_with_order", "snapshot"]
"""A walk-in is made for someone who just opened the shop. A snapshot never changes, and cannot be played."""
Door = Literal["storefront", "gateway"]
"""The two ways to play an episode: through the shop's pages, or through its protocols for agents."""
DOORS: tuple[Door, ...] = get_args(Door)
StateChange = Callable[[CommerceState], CommerceState]


class UnknownEpisodeError(LookupError):
    """No live episode has that id or key."""


class WrongEpisodeInterfaceError(Exception):
    """The episode is played through the storefront and was reached through the agent gateway, or the reverse."""


class EpisodeStorageFullError(Exception):
    """The server or the episode holds as much as it may."""


class DatabaseUnavailableError(Exception):
    """The database did not answer. The change may or may not have been made."""


@dataclass(frozen=True)
class EpisodeRetentionLimits:
    """How many episodes the server keeps, and how long one may be idle before it is dropped."""

    episodes: int = 20_000
    """When there are as many, the longest idle of the kinds that `eviction_order` gives are dropped."""
    idle_s: float = 24 * 3600

    @property
    def eviction_batch_size(self) -> int:
        """How many episodes are dropped at once when the store is full."""
        return max(1, self.episodes // 100)


class FixedEpisodeSettings(FrozenRecord):
    """What never changes in an episode."""

    shop: str
    """The handle of its shop."""
    fingerprint: str = ""
    task: str | None = None
    disturbances: Disturbances | None = None
    others: tuple[str, ...] = ()
    """The handles of the other shops that it spans."""
    doors: tuple[Door, ...] = DOORS
    delegated: bool = False
    """Whether it starts with an agent, which is then the first in the ledger."""


@dataclass(frozen=True, slots=True)
class ShopEpisode:
    """One shopper's session in a shop, as it stands at one moment."""

    id: str
    """Its name on the control API, and in an agent's credential. By itself it gives no access."""
    key: str
    """The secret that makes its holder the shopper, on the storefront and at the gateway, and nowhere else."""
    kind: EpisodeKind
    setup: FixedEpisodeSettings
    state: CommerceState
    """The state without its events, which only `EpisodeStore.history` gives."""
    steps: int = 0
    """How many changes have logged something."""

    def copied(self, kind: EpisodeKind) -> "ShopEpisode":
        """A copy with a new id and a new key."""
        return replace(self, id=secrets.token_hex(16), key=secrets.token_urlsafe(18), kind=kind)

    def changed(self, change: StateChange) -> tuple["ShopEpisode", bytes | None]:
        """Apply a change. Returns the episode afterwards, and the JSON of the events that it logged, if any."""
        if self.kind == "snapshot":
            raise UnknownEpisodeError(self.id)
        state = change(self.state)
        kind: EpisodeKind = self.kind
        if kind == "walk_in" and state.orders:
            kind = "walk_in_with_order"
        if not state.events:
            return replace(self, kind=kind, state=state), None
        if self.steps >= MAX_EPISODE_STEPS:
            raise EpisodeStorageFullError(
                f"this episode has reached its limit of {MAX_EPISODE_STEPS:,} steps; reset it"
            )
        log_entry = EVENTS_ADAPTER.dump_json(state.events)
        state = state.with_changes(events=())
        # A page view changes nothing else. Keeping the same object tells a store that it need not write the state.
        if state.__dict__ == self.state.__dict__:
            state = self.state
        return ShopEpisode(self.id, self.key, kind, self.setup, state, self.steps + 1), log_entry


class EpisodeStore(Protocol):
    """Where a server keeps its episodes. An unknown id or key raises `UnknownEpisodeError`.

    Each call is atomic. A reset, fork or snapshot copies no events, so it costs the same at any age.
    """

    def create(self, setup: FixedEpisodeSettings, state: CommerceState, kind: EpisodeKind = "episode") -> ShopEpisode:
        """Store a new episode. A full store drops idle ones first, or raises `EpisodeStorageFullError`."""

    def get(self, episode_id: str) -> ShopEpisode:
        """The episode or snapshot with this id, without its events."""

    def by_key(self, key: str) -> ShopEpisode:
        """The episode with this key, without its events. It is never a snapshot."""

    def history(self, episode_id: str) -> ShopEpisode:
        """The episode with all its events in its state."""

    def update(self, episode_id: str, change: StateChange) -> ShopEpisode:
        """Apply a change to the state, and move the events that it logs to the episode's log."""

    def fork(self, episode_id: str, kind: EpisodeKind = "episode") -> ShopEpisode:
        """Store a copy, which shares the log so far."""

    def reset(self, episode_id: str, snapshot_id: str | None = None) -> ShopEpisode:
        """Go back to the state that it or its first ancestor was created with, or to a snapshot of the same setup."""

    def delete(self, episode_id: str) -> None:
        """Remove an episode or a snapshot. Its forks stay."""

    def close(self) -> None:
        """Release whatever the store holds open."""


def new_episode(setup: FixedEpisodeSettings, state: CommerceState, kind: EpisodeKind) -> ShopEpisode:
    """An episode with a random id and key, which is not stored yet."""
    return ShopEpisode("", "", kind, setup, state).copied(kind)


def eviction_order(new_kind: EpisodeKind) -> list[tuple[EpisodeKind, ...]]:
    """The kinds that may be dropped to make room for a new episode, in the order that they go."""
    if new_kind == "walk_in":
        return [("walk_in",)]
    return [("walk_in",), ("walk_in_with_order",), ("episode", "snapshot")]


def check_restorable(episode: ShopEpisode, snapshot: ShopEpisode | None) -> None:
    """Raise unless the episode can be reset, and the snapshot, if any, is one with the same setup."""
    if episode.kind == "snapshot":
        raise UnknownEpisodeError(episode.id)
    if snapshot and (snapshot.kind != "snapshot" or snapshot.setup != episode.setup):
        raise UnknownEpisodeError(episode.id)


def with_events(episode: ShopEpisode, log_entries: list[bytes] | list[str]) -> ShopEpisode:
    """The episode with the events of its log in its state. Each entry is the JSON of one change's events."""
    events: list[Event] = []
    for entry in log_entries:
        events += EVENTS_ADAPTER.validate_json(entry)
    return replace(episode, state=episode.state.with_changes(events=tuple(events)))


def store_full_error(limits: EpisodeRetentionLimits) -> EpisodeStorageFullError:
    """The error for a store that is full of episodes which it may not drop."""
    return EpisodeStorageFullError(f"the server holds its limit of {limits.episodes:,} episodes; delete some")

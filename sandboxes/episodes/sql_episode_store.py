"""Episodes in SQLite or PostgreSQL, which outlive the server and can be shared between servers.

A log is a chain of entries that each name the one before, so a fork only points at its parent's last. Episodes
that share entries are a family, whose entries are deleted some time after its last member.

A server counts and drops only the episodes that it made itself. Each episode records the longest idle limit that it
has been used under, and no server ends it sooner.
"""

import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.episodes.episode_database import EpisodeDatabase, SqlStatementRunner
from shoptwin.sandboxes.episodes.episode_server_ownership import ServerInstanceIdentity
from shoptwin.sandboxes.episodes.episode_store_interface import (
    EPISODE_ID_PATTERN,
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

_CLEANUP_INTERVAL_S = 5
_MAX_EXPIRED_PER_CLEANUP = 10_000
_MAX_FAMILIES_PER_CLEANUP = 50_000
_TOUCH_INTERVAL_S = 1
_SELECT_LOG_SQL = """
WITH RECURSIVE chain (id, previous, events) AS (
    SELECT id, previous, events FROM shoptwin_entries WHERE id = ?
    UNION ALL SELECT e.id, e.previous, e.events FROM shoptwin_entries e JOIN chain ON e.id = chain.previous
) SELECT events FROM chain ORDER BY id
"""
_parse_state = lru_cache(maxsize=256)(CommerceState.model_validate_json)
_parse_setup = lru_cache(maxsize=256)(FixedEpisodeSettings.model_validate_json)


class _EpisodeTableRow(NamedTuple):
    """A row of `shoptwin_episodes`. `setting`, `state` and `start` hold JSON."""

    id: str
    key: str
    kind: Any
    used_at: float
    steps: int
    family: str
    last_entry: int | None
    """The id of the newest entry of its log."""
    setting: str
    state: str
    start: str
    idle_s: float = 0
    maker: str = ""
    """The server that made it, and against whose limit it counts."""
    holder: str = ""
    """The server that serves it now."""

    @property
    def episode(self) -> ShopEpisode:
        """The row, parsed."""
        return ShopEpisode(
            self.id, self.key, self.kind, _parse_setup(self.setting), _parse_state(self.state), self.steps
        )


_COLUMNS = ", ".join(_EpisodeTableRow._fields)


class SqlEpisodeStore:
    """An `EpisodeStore` in a database, which several workers or servers may use at once."""

    def __init__(
        self,
        address: str,
        limits: EpisodeRetentionLimits | None = None,
        clock: Callable[[], float] = time.time,
        owner: ServerInstanceIdentity | None = None,
    ) -> None:
        self._database = EpisodeDatabase(address)
        self._limits = limits or EpisodeRetentionLimits()
        self._clock = clock
        self._owner = owner or ServerInstanceIdentity()
        self._count = 0
        """This server's episodes at the last cleanup, with those that this worker has added and dropped since."""
        self._cleaned_at = 0.0

    def __len__(self) -> int:
        """How many episodes count against this server's limit."""
        [(count,)] = self._database.run("SELECT count(*) FROM shoptwin_episodes WHERE maker = ?", self._owner.name)
        return int(count)

    def create(self, setup: FixedEpisodeSettings, state: CommerceState, kind: EpisodeKind = "episode") -> ShopEpisode:
        """Insert a new episode, as the first of a new family."""
        self._clean_up(kind)
        episode = new_episode(setup, state, kind)
        state_json = state.model_dump_json()
        row = _EpisodeTableRow(
            id=episode.id,
            key=episode.key,
            kind=kind,
            used_at=0,
            steps=0,
            family=_new_family_id(),
            last_entry=None,
            setting=setup.model_dump_json(),
            state=state_json,
            start=state_json,
        )
        self._insert(row)
        return episode

    def get(self, episode_id: str) -> ShopEpisode:
        """The episode with this id. Reading it counts as using it."""
        row = self._select_row("id", episode_id)
        self._touch(row)
        return row.episode

    def by_key(self, key: str) -> ShopEpisode:
        """The episode with this key. It is not marked as used, since a page view goes on to update it."""
        row = self._select_row("key", key)
        if row.kind == "snapshot":
            raise UnknownEpisodeError(key)
        return row.episode

    def history(self, episode_id: str) -> ShopEpisode:
        """The episode with its events. Its row is locked meanwhile, so that no cleanup deletes the log."""
        with self._database.transaction() as run:
            row = self._lock_row(episode_id)
            self._touch(row)
            entries = [events for (events,) in run(_SELECT_LOG_SQL, row.last_entry)]
        return with_events(row.episode, entries)

    def update(self, episode_id: str, change: StateChange) -> ShopEpisode:
        """Apply a change while the episode's row is locked."""
        with self._database.transaction() as run:
            row = self._lock_row(episode_id)
            before = row.episode
            after, entry = before.changed(change)
            last_entry = row.last_entry
            if entry:
                statement = "INSERT INTO shoptwin_entries (family, previous, events) VALUES (?, ?, ?) RETURNING id"
                [(last_entry,)] = run(statement, row.family, row.last_entry, entry.decode())
            state_json = row.state if after.state is before.state else after.state.model_dump_json()
            statement = (
                "UPDATE shoptwin_episodes SET used_at = ?, kind = ?, steps = ?, last_entry = ?, state = ? WHERE id = ?"
            )
            run(statement, self._clock(), after.kind, after.steps, last_entry, state_json, row.id)
        return after

    def fork(self, episode_id: str, kind: EpisodeKind = "episode") -> ShopEpisode:
        """Insert a copy of the row, in the same family."""
        # The parent must not be dropped to make room for its own fork.
        self._clean_up(kind, spared_id=episode_id)
        with self._database.transaction():
            row = self._lock_row(episode_id)
            self._touch(row)
            episode = row.episode.copied(kind)
            self._insert(row._replace(id=episode.id, key=episode.key, kind=kind))
        return episode

    def reset(self, episode_id: str, snapshot_id: str | None = None) -> ShopEpisode:
        """Go back to the start in a new family, or to a snapshot in that one's family."""
        self._clean_up()
        with self._database.transaction() as run:
            row = self._lock_row(episode_id)
            if snapshot_id is None:
                check_restorable(row.episode, None)
                target = row._replace(steps=0, family=_new_family_id(), last_entry=None, state=row.start)
            else:
                target = self._lock_row(snapshot_id)
                self._touch(target)
                check_restorable(row.episode, target.episode)
            statement = (
                "UPDATE shoptwin_episodes SET used_at = ?, steps = ?, family = ?, last_entry = ?, state = ?"
                " WHERE id = ?"
            )
            run(statement, self._clock(), target.steps, target.family, target.last_entry, target.state, row.id)
            run("INSERT INTO shoptwin_leftovers (family) VALUES (?)", row.family)
        return replace(target.episode, id=row.id, key=row.key, kind=row.kind)

    def delete(self, episode_id: str) -> None:
        """Delete the episode's row. A later cleanup deletes its log, unless a fork shares that."""
        with self._database.transaction() as run:
            row = self._lock_row(episode_id)
            self._drop(run, "id = ?", row.id)

    def close(self) -> None:
        """Close the connection. The episodes stay in the database."""
        self._database.close()

    def _lock_row(self, episode_id: str) -> _EpisodeTableRow:
        """An episode's row, which nobody else can change until the transaction ends."""
        return self._select_row("id", episode_id, self._database.for_update)

    def _select_row(self, column: str, value: str, lock_clause: str = "") -> _EpisodeTableRow:
        """The row with this id or key, if it has not expired and this server may serve it."""
        if not EPISODE_ID_PATTERN.fullmatch(value):
            raise UnknownEpisodeError(value)
        rows = self._database.run(f"SELECT {_COLUMNS} FROM shoptwin_episodes WHERE {column} = ? {lock_clause}", value)
        if not rows:
            raise UnknownEpisodeError(value)
        row = _EpisodeTableRow(*rows[0])
        idle_s = self._limits.idle_s
        has_expired = self._clock() - row.used_at >= max(row.idle_s, idle_s)
        if has_expired or not self._claim(row):
            raise UnknownEpisodeError(value)
        if row.idle_s < idle_s:
            statement = "UPDATE shoptwin_episodes SET idle_s = ? WHERE id = ? AND idle_s < ?"
            self._database.run(statement, idle_s, row.id, idle_s)
        return row

    def _claim(self, row: _EpisodeTableRow) -> bool:
        """Whether this server may serve the episode. It takes over a predecessor's, unless another server just has."""
        owner = self._owner
        if owner.predecessors is None or row.holder == owner.name:
            return True
        if row.holder not in owner.predecessors:
            return False
        statement = "UPDATE shoptwin_episodes SET holder = ? WHERE id = ? AND holder IN (?, ?) RETURNING id"
        return bool(self._database.run(statement, owner.name, row.id, row.holder, owner.name))

    def _touch(self, row: _EpisodeTableRow) -> None:
        """Mark an episode as used, unless that was done a moment ago, so that not every read is a write."""
        if self._clock() - row.used_at > _TOUCH_INTERVAL_S:
            self._database.run("UPDATE shoptwin_episodes SET used_at = ? WHERE id = ?", self._clock(), row.id)

    def _insert(self, row: _EpisodeTableRow) -> None:
        """Insert a row as one that this server has just made."""
        name = self._owner.name
        row = row._replace(used_at=self._clock(), idle_s=self._limits.idle_s, maker=name, holder=name)
        self._database.run(f"INSERT INTO shoptwin_episodes ({_COLUMNS}) VALUES ({_placeholders(len(row))})", *row)
        self._count += 1

    def _drop(self, run: SqlStatementRunner, condition: str, *values: object, limit: int = 1) -> None:
        """Delete the longest idle of the episodes that meet the condition, and that nobody is using."""
        lock_clause = self._database.for_update_skip_locked
        select = f"SELECT id FROM shoptwin_episodes WHERE {condition} ORDER BY used_at LIMIT ? {lock_clause}"
        dropped = run(f"DELETE FROM shoptwin_episodes WHERE id IN ({select}) RETURNING family, maker", *values, limit)
        for family, maker in dropped:
            run("INSERT INTO shoptwin_leftovers (family) VALUES (?)", family)
            if maker == self._owner.name:
                self._count -= 1

    def _clean_up(self, new_kind: EpisodeKind | None = None, spared_id: str = "") -> None:
        """Every few seconds, delete expired episodes and unused logs. With `new_kind`, also make room for one more.

        Other workers' episodes are counted only here, so together they can pass the limit for a few seconds.
        """
        limits = self._limits
        now = self._clock()
        needs_room = new_kind is not None and self._count >= limits.episodes
        if now - self._cleaned_at < _CLEANUP_INTERVAL_S and not needs_room:
            return
        self._cleaned_at = now
        with self._database.transaction() as run:
            expired = "used_at <= ? AND used_at + idle_s <= ?"
            self._drop(run, expired, now - limits.idle_s, now, limit=_MAX_EXPIRED_PER_CLEANUP)
            self._count = len(self)
            if new_kind:
                self._make_room(run, new_kind, spared_id)
            self._delete_unused_logs(run)
        if new_kind and self._count >= limits.episodes:
            raise store_full_error(limits)

    def _make_room(self, run: SqlStatementRunner, new_kind: EpisodeKind, spared_id: str) -> None:
        # The id comes from a request, and may hold characters that the driver refuses.
        if not EPISODE_ID_PATTERN.fullmatch(spared_id):
            spared_id = ""
        for kinds in eviction_order(new_kind):
            excess = self._count - self._limits.episodes
            if excess < 0:
                return
            condition = f"maker = ? AND id != ? AND kind IN ({_placeholders(len(kinds))})"
            limit = excess + self._limits.eviction_batch_size
            self._drop(run, condition, self._owner.name, spared_id, *kinds, limit=limit)

    def _delete_unused_logs(self, run: SqlStatementRunner) -> None:
        """Of the families that have lost a member, delete the entries of those that have none left."""
        select = f"SELECT id FROM shoptwin_leftovers LIMIT ? {self._database.for_update_skip_locked}"
        families = run(
            f"DELETE FROM shoptwin_leftovers WHERE id IN ({select}) RETURNING family", _MAX_FAMILIES_PER_CLEANUP
        )
        is_unused = "NOT EXISTS (SELECT 1 FROM shoptwin_episodes WHERE family = ?)"
        for (family,) in sorted(set(families)):
            run(f"DELETE FROM shoptwin_entries WHERE family = ? AND {is_unused}", family, family)


def _placeholders(count: int) -> str:
    return ", ".join("?" * count)


def _new_family_id() -> str:
    return secrets.token_hex(8)

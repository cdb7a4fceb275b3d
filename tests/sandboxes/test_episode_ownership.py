"""Several servers on one database: the default one, which keeps them apart, and one that they share on purpose."""

from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import httpx
import pytest
from alembic import command

import shoptwin
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.episodes.episode_database import EpisodeDatabase
from shoptwin.sandboxes.episodes.episode_server_ownership import ServerInstanceIdentity, open_private_owner
from shoptwin.sandboxes.episodes.episode_store_interface import EpisodeRetentionLimits, UnknownEpisodeError
from shoptwin.sandboxes.episodes.sql_episode_store import SqlEpisodeStore
from shoptwin.sandboxes.server_workers import ServedShopChangedError
from shoptwin.serving.shop_server_config import IN_MEMORY_DATABASE, ShopServerConfig
from tests.sandboxes.episode_store_helpers import SETUP, FakeClock, log_word, logged_words

TIGHT_LIMITS = EpisodeRetentionLimits(episodes=2, idle_s=1)


def exceed_tight_limits(store, clock):
    """Create more episodes than the tight limits allow, over a longer time than they allow."""
    for _ in range(3):
        clock.now += 10
        for _ in range(3):
            store.create(SETUP, CommerceState())


def can_reach(store, episode):
    try:
        return store.by_key(episode.key).id == episode.id
    except UnknownEpisodeError:
        return False


@pytest.fixture
def default_store(tmp_path):
    """A context manager that stands for one run of a server on the default database, and gives its store."""

    @contextmanager
    def running(port=0):
        path = str(tmp_path / "default.db")
        with open_private_owner(path, port, 100) as owner, closing(SqlEpisodeStore(path, owner=owner)) as store:
            yield store

    return running


def test_a_servers_limits_end_only_its_own_episodes(database):
    clock = FakeClock()
    with closing(SqlEpisodeStore(database, EpisodeRetentionLimits(50, 100), clock)) as first:
        made = [log_word(first, first.create(SETUP, CommerceState(), kind), "a") for kind in ("episode", "walk_in") * 3]
    with closing(SqlEpisodeStore(database, TIGHT_LIMITS, clock)) as second:
        log_word(second, made[0], "b")
        exceed_tight_limits(second, clock)
        assert len(second) == 2
        assert [logged_words(second, episode)[0] for episode in made] == ["b", "a", "a", "a", "a", "a"]
        clock.now += 100
        second.create(SETUP, CommerceState())
        assert second._database.run("SELECT count(*) FROM shoptwin_episodes") == [(1,)]


def test_what_was_done_under_a_longer_idle_time_lasts_that_long(database):
    clock = FakeClock()
    with (
        closing(SqlEpisodeStore(database, TIGHT_LIMITS, clock)) as tight,
        closing(SqlEpisodeStore(database, None, clock)) as lax,
    ):
        episode = log_word(lax, tight.create(SETUP, CommerceState()), "a")
        clock.now += 10
        tight.create(SETUP, CommerceState())
        assert logged_words(tight, episode) == ("a", ["a"])


def test_the_workers_of_one_server_share_its_limit(database):
    clock = FakeClock()
    owner = ServerInstanceIdentity()
    limits = EpisodeRetentionLimits(episodes=2)
    with ExitStack() as stack:
        one = stack.enter_context(closing(SqlEpisodeStore(database, limits, clock, owner)))
        other = stack.enter_context(closing(SqlEpisodeStore(database, limits, clock, owner)))
        first = one.create(SETUP, CommerceState())
        exceed_tight_limits(other, clock)
        assert not can_reach(one, first)


def test_episodes_of_the_first_schema_outlast_tight_limits(database, monkeypatch):
    upgrade = command.upgrade
    clock = FakeClock()
    episode_id = "a" * 32
    state = CommerceState(code="kept").model_dump_json()
    with monkeypatch.context() as patch:
        patch.setattr(command, "upgrade", lambda config, _: upgrade(config, "1"))
        with closing(EpisodeDatabase(database)) as old:
            row = "INSERT INTO shoptwin_episodes VALUES (?, 'key', 'walk_in', 0, 0, 'family', NULL, ?, ?, ?)"
            old.run(row, episode_id, SETUP.model_dump_json(), state, state)
    with closing(SqlEpisodeStore(database, TIGHT_LIMITS, clock)) as store:
        exceed_tight_limits(store, clock)
        assert store.get(episode_id).state.code == "kept"


def test_running_servers_cannot_reach_each_others_episodes(default_store):
    with default_store() as first:
        early = first.create(SETUP, CommerceState())
        with default_store() as second:
            late = second.create(SETUP, CommerceState())
            assert not can_reach(first, late)
            for operation in (second.get, second.history, second.fork, second.reset, second.delete):
                with pytest.raises(UnknownEpisodeError):
                    operation(early.id)
        assert not can_reach(first, late)
        with default_store() as restarted:
            assert can_reach(restarted, early) is False
            assert can_reach(restarted, late) is True


def test_servers_find_their_episodes_in_whichever_order_they_restart(default_store, tmp_path):
    with default_store() as first, default_store() as second:
        one = first.create(SETUP, CommerceState())
        other = second.create(SETUP, CommerceState())
    with default_store() as second, default_store() as first:
        assert can_reach(first, one) is True
        assert can_reach(second, other) is True
        assert can_reach(first, other) is False
        assert can_reach(second, one) is False
    assert list(tmp_path.glob("*.lock")) == []


def test_a_restart_on_the_same_port_has_its_episodes_before_another_server_asks(default_store):
    with default_store(8000) as first:
        episode = first.create(SETUP, CommerceState())
    with default_store(8001) as second, default_store(8000) as first:
        assert can_reach(second, episode) is False
        assert can_reach(first, episode) is True


def test_the_lock_file_of_a_killed_server_keeps_nobody_out(default_store, tmp_path):
    with default_store() as killed:
        episode = killed.create(SETUP, CommerceState())
        [lock] = tmp_path.glob("*.lock")
    lock.touch()
    with default_store() as restarted:
        assert can_reach(restarted, episode)
    assert not lock.exists()


def test_a_second_serve_of_one_shop_leaves_the_first_ones_episodes(shop, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))

    @contextmanager
    def serve(**options):
        """A client of a new server's control API."""
        with shoptwin.serve(shop.folder, port=0, **options) as server:
            assert Path(server.database).is_relative_to(tmp_path)
            headers = {"Authorization": f"Bearer {server.token}"}
            with httpx.Client(base_url=server.control_url, headers=headers) as control:
                yield control

    def create_three(control):
        return [control.post("/episodes").json()["id"] for _ in range(3)]

    def statuses(control, episode_ids):
        return [control.get(f"/episodes/{episode_id}").status_code for episode_id in episode_ids]

    with serve() as first:
        episode_ids = create_three(first)
        with serve(max_episodes=2) as second:
            create_three(second)
            assert statuses(second, episode_ids) == [404] * 3
        assert statuses(first, episode_ids) == [200] * 3
    with serve(max_episodes=2) as restarted:
        create_three(restarted)
        assert statuses(restarted, episode_ids) == [200] * 3


def test_a_worker_does_not_start_on_a_shop_that_was_built_again(shop):
    open_host = ShopServerConfig(
        shops=(shop.folder,),
        fingerprints=("an earlier fingerprint",),
        tasks=(),
        database=IN_MEMORY_DATABASE,
        owner=ServerInstanceIdentity(),
        limits=EpisodeRetentionLimits(),
        disturbances=None,
    )
    with pytest.raises(ServedShopChangedError, match="restart it"):
        open_host()

"""The three stores of episodes behave alike, and the two on disk are shared and outlive a kill."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import psycopg
import pytest

import shoptwin
from benchmarks.episodes import crash, cross_talk, memory, reset_cost
from benchmarks.served import served
from shoptwin.core.errors import InputError
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.commerce.episode_start_state import Start, build_start_state
from shoptwin.sandboxes.episodes import episode_store_interface
from shoptwin.sandboxes.episodes.episode_store_interface import (
    DatabaseUnavailableError,
    EpisodeRetentionLimits,
    EpisodeStorageFullError,
    FixedEpisodeSettings,
    UnknownEpisodeError,
)
from shoptwin.sandboxes.episodes.memory_episode_store import InMemoryEpisodeStore
from shoptwin.sandboxes.episodes.sql_episode_store import SqlEpisodeStore
from tests.sandboxes.episode_store_helpers import SETUP, FakeClock, log_word, logged_words
from tests.small_shop import write_small_shop

pytestmark = pytest.mark.slow


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture(params=["memory", "sqlite", "postgresql"])
def store(request, tmp_path, clock):
    """Each kind of store, with room for four episodes that may be idle for 100 seconds."""
    limits = EpisodeRetentionLimits(episodes=4, idle_s=100)
    if request.param == "memory":
        return InMemoryEpisodeStore(limits, clock)
    address = str(tmp_path / "e.db") if request.param == "sqlite" else request.getfixturevalue("new_postgres")()
    sql_store = SqlEpisodeStore(address, limits, clock)
    request.addfinalizer(sql_store.close)
    return sql_store


def test_forks_snapshots_and_resets_each_keep_their_own_history(store):
    first = store.create(SETUP, CommerceState(code="start"))
    log_word(store, first, "a")
    fork = store.fork(first.id)
    snapshot = store.fork(first.id, "snapshot")
    log_word(store, first, "b")
    log_word(store, fork, "c")
    assert logged_words(store, first) == ("b", ["a", "b"])
    assert logged_words(store, fork) == ("c", ["a", "c"])
    assert logged_words(store, snapshot) == ("a", ["a"])
    assert store.reset(fork.id).key == fork.key
    assert logged_words(store, fork) == ("start", [])
    store.reset(first.id, snapshot.id)
    assert log_word(store, first, "d").steps == 2
    assert logged_words(store, first) == ("d", ["a", "d"])

    other_shops_episode = store.create(FixedEpisodeSettings(shop="other"), CommerceState())
    for operation in (
        lambda: log_word(store, snapshot, "e"),
        lambda: store.by_key(snapshot.key),
        lambda: store.reset(snapshot.id),
        lambda: store.reset(first.id, fork.id),
        lambda: store.reset(other_shops_episode.id, snapshot.id),
        lambda: store.get(first.key),
        lambda: store.get("\0" * 20),
    ):
        with pytest.raises(UnknownEpisodeError):
            operation()


def test_a_change_that_fails_leaves_nothing_and_a_full_log_says_so(store, monkeypatch):
    episode = log_word(store, store.create(SETUP, CommerceState()), "a")
    with pytest.raises(ZeroDivisionError):
        store.update(episode.id, lambda state: 1 / 0)
    monkeypatch.setattr(episode_store_interface, "MAX_EPISODE_STEPS", 1)
    with pytest.raises(EpisodeStorageFullError, match="reset it"):
        log_word(store, episode, "b")
    assert logged_words(store, episode) == ("a", ["a"])


def test_the_idle_expire_and_walk_ins_never_push_out_a_runs_episode(store, clock):
    made = []
    for kind in ("episode", "episode", "walk_in", "episode", "episode"):
        clock.now += 2
        made.append(store.create(SETUP, CommerceState(), kind))
    with pytest.raises(UnknownEpisodeError):
        store.by_key(made[2].key)
    with pytest.raises(EpisodeStorageFullError):
        store.create(SETUP, CommerceState(), "walk_in")
    store.get(made[0].id)
    store.create(SETUP, CommerceState())
    with pytest.raises(UnknownEpisodeError):
        store.get(made[1].id)
    clock.now += 99
    store.get(made[0].id)
    clock.now += 2
    with pytest.raises(UnknownEpisodeError):
        store.get(made[3].id)
    store.create(SETUP, CommerceState())
    assert len(store) == 2


def test_a_flood_of_visitors_pushes_out_no_order(store, clock, shop):
    start = Start.model_validate({"orders": [{"lines": [{"sku": "big-mug-1"}], "days_ago": 1}]})
    ordered = build_start_state(shop, start, seed=0)
    made = store.create(SETUP, CommerceState())
    buyer = store.create(SETUP, CommerceState(), "walk_in")
    store.update(buyer.id, lambda _: ordered)
    for kind in ["walk_in"] * 10 + ["episode"]:
        clock.now += 2
        store.create(SETUP, CommerceState(), kind)
    assert store.by_key(buyer.key).state.orders == ordered.orders
    assert store.get(made.id) == made


def test_events_are_deleted_after_the_last_episode_that_has_them(database, clock):
    with closing(SqlEpisodeStore(database, clock=clock)) as store:

        def entries_after_a_while():
            clock.now += 60
            store.create(SETUP, CommerceState())
            return store._database.run("SELECT count(*) FROM shoptwin_entries")[0][0]

        parent = log_word(store, store.create(SETUP, CommerceState()), "a")
        fork = store.fork(parent.id)
        store.delete(parent.id)
        assert entries_after_a_while() == 1
        assert logged_words(store, fork) == ("a", ["a"])
        store.reset(fork.id)
        assert entries_after_a_while() == 0


def test_servers_that_start_together_share_one_database(database):
    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(SqlEpisodeStore, [database] * 2)
        episode = one.create(SETUP, CommerceState())

        def log_30_words(store):
            for _ in range(30):
                log_word(store, episode, "a")

        list(pool.map(log_30_words, (one, other)))
    _, words = logged_words(other, episode)
    assert len(words) == 60
    one.close()
    other.close()


def test_a_lost_connection_is_reported_and_made_again(new_postgres):
    url = new_postgres()
    with closing(SqlEpisodeStore(url)) as store, psycopg.connect(url) as admin:
        episode = store.create(SETUP, CommerceState())
        others = "datname = current_database() AND pid != pg_backend_pid()"
        admin.execute(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}")
        with pytest.raises(DatabaseUnavailableError):
            log_word(store, episode, "a")
        assert log_word(store, episode, "b").steps == 1


def test_a_database_that_cannot_be_used_is_refused_without_its_password(tmp_path):
    SqlEpisodeStore(str(tmp_path / "new.db")).close()
    with closing(sqlite3.connect(tmp_path / "new.db")) as connection, connection:
        connection.execute("UPDATE shoptwin_version SET version_num = '99'")
    (tmp_path / "text.db").write_text("no database" * 100)
    for address, message in (
        (f"sqlite:///{tmp_path}/new.db", "newer Shoptwin"),
        (str(tmp_path / "text.db"), "not a database"),
        ("postgresql://me:secret@127.0.0.1:1/x", "me:\\*\\*\\*@127.0.0.1"),
        ("mysql://me:secret@127.0.0.1/x", "takes postgresql"),
    ):
        with pytest.raises(InputError, match=message) as refusal:
            SqlEpisodeStore(address)
        assert "secret" not in str(refusal.value)


def test_interleaved_episodes_on_two_workers_keep_apart_and_lose_nothing(full_shop, database):
    result = cross_talk(full_shop.folder, database, 60)
    assert result["wrong"] == 0
    assert result["lost"] == 0


def test_every_acknowledged_order_outlives_a_kill(full_shop, database):
    result = crash(full_shop.folder, database, 1, 40)
    assert result["acknowledged"] >= 40
    assert result["missing"] == 0


def test_a_dead_worker_is_replaced_and_none_outlives_the_server(shop, tmp_path):
    def workers(server):
        return [child for child in server.process.children() if "child_process" in " ".join(child.cmdline())]

    with served(shop.folder, tmp_path / "e.db", "--workers", 2) as server:
        [first] = workers(server)
        first.kill()
        first.wait(20)
        deadline = time.monotonic() + 30
        while not workers(server) and time.monotonic() < deadline:
            time.sleep(0.1)
        [second] = workers(server)
        server.process.kill()
        while second.is_running() and second.status() != "zombie":
            assert time.monotonic() < deadline + 30
            time.sleep(0.1)


def test_the_episodes_of_a_shop_that_was_rebuilt_are_not_served(shop, tmp_path):
    database = str(tmp_path / "e.db")
    with shoptwin.serve(shop.folder, port=0, database=database) as server, server.client() as client:
        episode = client.start()
    rebuilt = write_small_shop(tmp_path / "shop", policies={"returns": {"days": 31}})
    with shoptwin.serve(rebuilt.folder, port=0, database=database) as server:
        token = {"Authorization": f"Bearer {server.token}"}
        assert httpx.delete(f"{server.control_url}/episodes/{episode.id}", headers=token).status_code == 404
        assert httpx.get(server.url, headers=episode.headers).status_code == 410


def test_a_thousand_resets_need_no_restart_and_the_abandoned_do_not_pile_up(shop):
    assert set(reset_cost(shop.folder, "memory", 8)) == {"new_page", "repeated_page", "fork", "reset"}
    assert len(memory(shop.folder, "memory", 30, 200)["mib_after"]) == 5
    store = InMemoryEpisodeStore(EpisodeRetentionLimits(episodes=100))
    kept = store.create(SETUP, CommerceState())
    for number in range(5000):
        log_word(store, kept, "a")
        made = store.fork(store.reset(kept.id).id)
        if number % 10:
            store.delete(made.id)
    assert len(store) <= 100
    assert logged_words(store, kept) == (None, [])

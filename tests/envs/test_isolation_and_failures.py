"""Episodes and scale: what has gone wrong in other environments."""

import asyncio
import gc
import threading
import time

import psutil
import pytest

import shoptwin
from shoptwin.envs.base_env import current_episode
from shoptwin.sandboxes.commerce.cart_pricing import quote_cart
from tests.envs.playing import add, bid, rigged

pytestmark = pytest.mark.slow


both = pytest.mark.parametrize("kind", ["text", "browser"])


def browsers():
    return {each.pid for each in psutil.Process().children() if "chrom" in " ".join(each.cmdline())}


@both
def test_two_episodes_each_get_the_last_kettle(kind, make, shop):
    first = make(kind)
    first.reset()
    second = first.fork()
    for env in (first, second):
        add(env, "round-kettle")
    assert [quote_cart(shop, current_episode(env).state).subtotal for env in (first, second)] == [2400, 2400]
    assert "Cart 0" in first.reset()[0]["axtree_txt"]
    assert "Cart 1" in second.observe()["axtree_txt"]


def test_a_reset_restarts_nothing_and_keeps_nothing(make):
    # Another test's browser may still be there, and end whenever it is collected.
    others = browsers()
    env = make("browser", observations=["axtree_txt"])
    env.reset()
    running = browsers() - others
    add(env, "big-mug")
    env.step("new_tab()")
    for _ in range(30):
        observation, _ = env.reset()
        assert "Cart 0" in observation["axtree_txt"]
        assert len(observation["open_pages_urls"]) == 1
    assert len(running) == 1
    assert browsers() - others == running
    assert env.step("go_back()")[0]["url"] == observation["url"]


@both
def test_what_is_never_closed_is_let_go(kind, task_file):
    gc.collect()
    threads, before = set(threading.enumerate()), browsers()
    env = shoptwin.make(task_file, kind, observations=[])
    env.reset()
    episodes = current_episode(env)._hosting.episodes
    abandoned = [current_episode(env.fork())._episode.id for _ in range(10)]
    for each in abandoned:
        with pytest.raises(LookupError):
            episodes.get(each)
    del env
    for thread in set(threading.enumerate()) - threads:
        thread.join(20)
    assert set(threading.enumerate()) <= threads
    assert browsers() <= before


def test_a_page_that_never_settles_ends_its_step_and_the_others_carry_on(make, task_file, tmp_path):
    tasks = rigged(task_file, tmp_path, cart='<script src="/assets/stuck.js"></script>')
    (tmp_path / "shop/theme/assets/stuck.js").write_text("for (;;);")
    env = make("browser", tasks, timeout=5)
    observation, _ = env.reset()
    other = env.fork()
    _, reward, terminated, truncated, info = env.step(f"click({bid(observation, 'link', 'Cart')!r})")
    assert reward == 0
    assert terminated is False
    assert truncated is True
    assert info["cause"] == "deadline"
    assert "deadline" in info["error"]
    assert "Big Mug" in other.step("goto('/products/big-mug')")[0]["axtree_txt"]
    assert "Cart 0" in env.reset()[0]["axtree_txt"]


@pytest.mark.parametrize("kind", ["text", "browser", "stock"])
def test_a_failing_server_is_an_error_with_no_verdict(kind, make, task_file, tmp_path):
    env = make(kind, rigged(task_file, tmp_path, cart="{{ 1 // 0 }}"))
    env.reset()
    _, reward, terminated, truncated, info = env.step("goto('/cart')")
    assert reward == 0
    assert terminated is False
    assert truncated is True
    assert info["cause"] == "server"
    assert info["task_info"] == {}


def test_a_browser_that_died_while_idle_is_started_again(make):
    env, before = make("browser"), browsers()
    env.reset()
    for pid in browsers() - before:
        psutil.Process(pid).kill()
    time.sleep(0.2)
    assert "Cart 0" in env.reset()[0]["axtree_txt"]


def test_stock_on_a_second_thread_names_the_way(make, task_file):
    make("stock").reset()
    with shoptwin.make(task_file, "stock") as other, pytest.raises(shoptwin.InputError, match="thread that first"):
        other.reset()


@pytest.mark.parametrize("kind", ["text", "browser", "stock"])
def test_inside_an_event_loop_it_works_or_names_the_way(kind, task_file):
    async def cell():
        with shoptwin.make(task_file, kind) as env:
            env.reset()
            return env.step("goto('/cart')")[0]["url"]

    if kind == "stock":
        with pytest.raises(shoptwin.InputError, match='env="browser"'):
            asyncio.run(cell())
    else:
        assert asyncio.run(cell()).endswith("/cart")

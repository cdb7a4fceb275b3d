"""Episodes stay apart, leave nothing behind, and survive a page, a server or a browser that fails."""

import asyncio
import gc
import threading
from contextlib import suppress

import psutil
import pytest

import shoptwin
from shoptwin.envs.base_env import current_episode
from shoptwin.sandboxes.commerce.cart_pricing import quote_cart
from tests.envs.env_helpers import add_to_cart, bid, copy_with_markup

pytestmark = pytest.mark.slow

in_text_and_browser = pytest.mark.parametrize("kind", ["text", "browser"])


def browser_pids():
    """One for each Chromium that this process has started: that of the shell around it."""
    return {child.pid for child in psutil.Process().children() if "chrom" in " ".join(child.cmdline())}


def tree_after_reset(env):
    observation, _ = env.reset()
    return observation["axtree_txt"]


@in_text_and_browser
def test_two_episodes_each_get_the_last_kettle(kind, make, shop):
    first = make(kind)
    first.reset()
    second = first.fork()
    for env in (first, second):
        add_to_cart(env, "round-kettle")
    for env in (first, second):
        assert quote_cart(shop, current_episode(env).state).subtotal == 2400
    assert "Cart 0" in tree_after_reset(first)
    assert "Cart 1" in second.observe()["axtree_txt"]


def test_a_reset_restarts_nothing_and_keeps_nothing(make):
    # Another test's browser may still be there, and end whenever it is collected.
    others = browser_pids()
    env = make("browser", observations=["axtree_txt"])
    env.reset()
    running = browser_pids() - others
    add_to_cart(env, "big-mug")
    env.step("new_tab()")
    for _ in range(30):
        observation, _ = env.reset()
        assert "Cart 0" in observation["axtree_txt"]
        assert len(observation["open_pages_urls"]) == 1
    assert len(running) == 1
    assert browser_pids() - others == running
    after_going_back, *_ = env.step("go_back()")
    assert after_going_back["url"] == observation["url"]


@in_text_and_browser
def test_what_is_never_closed_is_let_go(kind, task_file):
    gc.collect()
    threads_before = set(threading.enumerate())
    browsers_before = browser_pids()
    env = shoptwin.make(task_file, kind, observations=[])
    env.reset()
    episodes = current_episode(env)._shop_host.episodes
    abandoned_ids = [current_episode(env.fork())._shop_episode.id for _ in range(10)]
    for episode_id in abandoned_ids:
        with pytest.raises(LookupError):
            episodes.get(episode_id)
    del env
    for thread in set(threading.enumerate()) - threads_before:
        thread.join(20)
    assert set(threading.enumerate()) <= threads_before
    assert browser_pids() <= browsers_before


def test_a_page_that_never_settles_ends_its_step_and_the_others_carry_on(make, task_file, tmp_path):
    tasks = copy_with_markup(task_file, tmp_path, cart='<script src="/assets/stuck.js"></script>')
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
    observation, *_ = other.step("goto('/products/big-mug')")
    assert "Big Mug" in observation["axtree_txt"]
    assert "Cart 0" in tree_after_reset(env)


@pytest.mark.parametrize("kind", ["text", "browser", "stock"])
def test_a_failing_server_is_an_error_with_no_verdict(kind, make, task_file, tmp_path):
    env = make(kind, copy_with_markup(task_file, tmp_path, cart="{{ 1 // 0 }}"))
    env.reset()
    _, reward, terminated, truncated, info = env.step("goto('/cart')")
    assert reward == 0
    assert terminated is False
    assert truncated is True
    assert info["cause"] == "server"
    assert info["task_info"] == {}


def test_a_browser_that_died_while_idle_is_started_again(make):
    others = browser_pids()
    env = make("browser")
    env.reset()
    [pid] = browser_pids() - others
    shell = psutil.Process(pid)
    for process in shell.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            process.kill()
    shell.wait(30)
    assert "Cart 0" in tree_after_reset(env)
    assert browser_pids() - others - {pid}


def test_stock_on_a_second_thread_says_what_to_use_instead(make, task_file):
    make("stock").reset()
    with shoptwin.make(task_file, "stock") as other, pytest.raises(shoptwin.InputError, match="thread that first"):
        other.reset()


async def open_cart_as_in_a_notebook(task_file, kind):
    """The URL after one step, taken by blocking calls inside an event loop."""
    with shoptwin.make(task_file, kind) as env:
        env.reset()
        observation, *_ = env.step("goto('/cart')")
        return observation["url"]


@in_text_and_browser
def test_it_works_inside_an_event_loop(kind, task_file):
    assert asyncio.run(open_cart_as_in_a_notebook(task_file, kind)).endswith("/cart")


def test_stock_inside_an_event_loop_says_what_to_use_instead(task_file):
    with pytest.raises(shoptwin.InputError, match='env="browser"'):
        asyncio.run(open_cart_as_in_a_notebook(task_file, "stock"))

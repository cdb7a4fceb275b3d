"""Times the same episodes of eight steps in each environment. Only `reset` and `step` are timed."""

import gc
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import cache
from multiprocessing import get_context
from statistics import mean, median
from typing import NamedTuple

from browsergym.core.env import BrowserEnv

import shoptwin
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.envs.browsergym_task import BrowserGymShopTask, fit_window_to_viewport
from shoptwin.envs.loopback_server import LoopbackStorefrontServer
from shoptwin.envs.task_episode import TaskEpisode
from shoptwin.envs.text_env.accessibility_tree_cache import AccessibilityTreeCache
from shoptwin.sandboxes.catalog.product_listing_query import ProductListQuery, list_products
from shoptwin.taskgen.task_suite import TaskSuite

SETTINGS_BY_ENV = {
    "stock": {},
    "browser": {},
    "browser, tree alone": {"observations": ["axtree_object"]},
    "text": {"env": "text"},
    "text, no tree kept": {"env": "text"},
}
STEPS = ("listing", "listing", "fill", "press", "listing", "product", "back", "listing")
SEARCH_WORDS = ("cotton", "wool", "black", "navy", "women", "men")
_LONG_RUN_FACTOR = 50
"""`text` goes on for so many times the episodes, to show what its caches come to."""
_ELEMENT_NODE = 1


class TimedEpisode(NamedTuple):
    """One episode's time, and where it went."""

    seconds: float
    paths: tuple[str, ...]
    page_sizes: list[int]
    """The elements on each page. Only `stock` counts them."""


class UnconfinedTask(BrowserGymShopTask):
    """The task for the baseline, without the route that keeps a browser on the shop, which would slow it."""

    def setup(self, page):
        """Open the shop, and return the goal as BrowserGym expects."""
        fit_window_to_viewport(page)
        page.goto(self.episode.start_url(self._origin))
        return self.episode.task.goal, {}


def speeds(task_file, episodes):
    """Time the environments, which take turns after one untimed episode.

    Each has a process of its own, so that none pays for another's garbage.
    """
    played = {name: [] for name in SETTINGS_BY_ENV}
    with ExitStack() as stack:
        pools = {name: stack.enter_context(ProcessPoolExecutor(1, get_context("spawn"))) for name in SETTINGS_BY_ENV}
        for number in range(episodes + 1):
            paths = {}
            for name, pool in pools.items():
                episode = pool.submit(_play_episode, task_file, name, number).result()
                paths[name] = episode.paths
                if number > 0:
                    played[name].append(episode)
            assert len(set(paths.values())) == 1, f"the episodes took different ways: {paths}"
        long_run = []
        for number in range(episodes + 1, (1 + _LONG_RUN_FACTOR) * episodes + 1):
            long_run.append(pools["text"].submit(_play_episode, task_file, "text", number).result())
        played[f"text, over {len(long_run)} more episodes"] = long_run
        for name, pool in pools.items():
            pool.submit(_close_env, task_file, name).result()
    return _figures(played)


def _figures(played):
    page_sizes = []
    for episode in played["stock"]:
        page_sizes += episode.page_sizes
    figures = {"elements on a page: median, mean": (median(page_sizes), round(mean(page_sizes)))}
    baseline_s = mean(episode.seconds for episode in played["stock"])
    for name, episodes in played.items():
        seconds = mean(episode.seconds for episode in episodes)
        rate = len(STEPS) / seconds
        figures[name] = f"{seconds:.3f} s an episode, {rate:.1f} steps a second, {baseline_s / seconds:.1f} x"
    return figures


@cache
def _open_env(task_file, name):
    """This process's environment, and its shop."""
    suite = TaskSuite.open(task_file)
    [task] = suite.tasks.values()
    [shop] = suite.shops.values()
    if name == "stock":
        server = LoopbackStorefrontServer(suite.make_host())

        def make_task(seed):
            return UnconfinedTask(seed, TaskEpisode.begin(server.shop_host, task, 0), server.origin)

        return BrowserEnv(make_task), shop
    env = shoptwin.make(task_file, **SETTINGS_BY_ENV[name])
    if name == "text, no tree kept":
        env._window_factory._trees = AccessibilityTreeCache(max_bytes=0)
    return env, shop


def _close_env(task_file, name):
    env, _ = _open_env(task_file, name)
    env.close()
    _open_env.cache_clear()


def _play_episode(task_file, name, number):
    env, shop = _open_env(task_file, name)
    rng = seeded_rng(number, "episode")
    paths = []
    page_sizes = []
    started = time.perf_counter()
    observation, _ = env.reset(seed=number)
    seconds = time.perf_counter() - started
    for step in STEPS:
        action = _action_for(step, observation, shop, rng, paths)
        started = time.perf_counter()
        observation, *_ = env.step(action)
        seconds += time.perf_counter() - started
        assert not observation["last_action_error"], (action, observation["last_action_error"])
        paths.append(_path_of(observation["url"]))
        if name == "stock":
            node_types = observation["dom_object"]["documents"][0]["nodes"]["nodeType"]
            page_sizes.append(node_types.count(_ELEMENT_NODE))
    if number == 0:
        # What the imports left is not an episode's garbage.
        gc.collect()
    return TimedEpisode(seconds, tuple(paths), page_sizes)


def _action_for(step, observation, shop, rng, visited):
    nodes = [node for node in observation["axtree_object"]["nodes"] if "browsergym_id" in node]
    if step == "fill":
        return f"fill({_search_box(nodes)!r}, {rng.choice(SEARCH_WORDS)!r})"
    if step == "press":
        return f"press({_search_box(nodes)!r}, 'Enter')"
    if step == "back":
        return "go_back()"
    bids = _link_bids_by_path(nodes)
    candidates = [path for path in sorted(bids) if path not in visited and _page_kind(shop, path) == step]
    return f"click({bids[rng.choice(candidates)]!r})"


def _search_box(nodes):
    return next(node["browsergym_id"] for node in nodes if node["role"]["value"] in ("searchbox", "combobox"))


def _link_bids_by_path(nodes):
    bids = {}
    for node in nodes:
        if node["role"]["value"] != "link":
            continue
        for node_property in node.get("properties", ()):
            if node_property["name"] == "url":
                bids[_path_of(node_property["value"]["value"])] = node["browsergym_id"]
    return bids


def _page_kind(shop, path):
    """Either "product", or "listing" for a collection of three pages or more, or None."""
    standard_path = shop.scheme.standard_path(path.partition("?")[0]) or "/"
    _, section, handle, *_ = f"{standard_path}/".split("/")
    if section == "products":
        return "product"
    if section == "collections" and "#" not in path and handle in shop.catalog.collections:
        products = list_products(shop.catalog, ProductListQuery(collection=handle)).total
        if products >= 3 * shop.spec.layout.page_size:
            return "listing"
    return None


def _path_of(url):
    return "/" + url.split("/", 3)[3]

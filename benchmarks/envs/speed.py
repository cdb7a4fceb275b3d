"""The same episodes of eight steps in each environment. Only `reset` and `step` are timed."""

import time
from statistics import mean, median

from browsergym.core.env import BrowserEnv

import shoptwin
from sandboxes.catalog.listing import Query, list_products
from shopcore.seeds import seeded
from shoptwin.envs.play import Play
from shoptwin.envs.served import Served
from shoptwin.envs.task import ShopTask, fit_window_to_viewport
from shoptwin.envs.text.seen import Seen
from taskgen.suite import Suite

STEPS = ("listing", "listing", "fill", "press", "listing", "product", "back", "listing")
WORDS = ("cotton", "wool", "black", "navy", "women", "men")


class Unguarded(ShopTask):
    """Without the route that confines it, which would slow the baseline."""

    def setup(self, page):
        fit_window_to_viewport(page)
        page.goto(self.play.start_url(self._origin))
        return self.play.task.goal, {}


def speeds(tasks, episodes):
    """The environments take turns, each after an episode that is not timed."""
    suite = Suite.open(tasks)
    served, [task], [shop] = Served(suite.hosting()), suite.tasks.values(), suite.shops.values()
    envs = {
        "stock": BrowserEnv(lambda seed: Unguarded(seed, Play.begin(served.hosting, task, 0), served.origin)),
        "browser": shoptwin.make(tasks),
        "browser, tree alone": shoptwin.make(tasks, observations=["axtree_object"]),
        "text": shoptwin.make(tasks, "text"),
        "text, no tree kept": shoptwin.make(tasks, "text"),
    }
    envs["text, no tree kept"]._site._seen = Seen(room=0)
    seconds, sizes = {name: [] for name in envs}, []
    for number in range(episodes + 1):
        ways = {}
        for name, env in envs.items():
            took, ways[name] = _episode(env, shop, number, sizes if name == "stock" else None)
            seconds[name] += [took] * bool(number)
        assert len(set(ways.values())) == 1, f"the episodes took different ways: {ways}"
    for env in envs.values():
        env.close()
    base = mean(seconds["stock"])
    return {"elements on a page: median, mean": (median(sizes), round(mean(sizes)))} | {
        name: f"{mean(each):.3f} s an episode, {len(STEPS) / mean(each):.1f} steps a second, {base / mean(each):.1f} x"
        for name, each in seconds.items()
    }


def _episode(env, shop, number, sizes):
    rng, started, way = seeded(number, "episode"), time.perf_counter(), []
    observation, _ = env.reset(seed=number)
    took = time.perf_counter() - started
    for step in STEPS:
        action, started = _action(step, observation, shop, rng, way), time.perf_counter()
        observation, *_ = env.step(action)
        took += time.perf_counter() - started
        assert not observation["last_action_error"], (action, observation["last_action_error"])
        way.append(_path(observation["url"]))
        if sizes is not None:
            sizes.append(observation["dom_object"]["documents"][0]["nodes"]["nodeType"].count(1))
    return took, tuple(way)


def _action(step, observation, shop, rng, visited):
    nodes = [node for node in observation["axtree_object"]["nodes"] if "browsergym_id" in node]
    if step in ("fill", "press"):
        box = next(n for n in nodes if n["role"]["value"] in ("searchbox", "combobox"))["browsergym_id"]
        return f"fill({box!r}, {rng.choice(WORDS)!r})" if step == "fill" else f"press({box!r}, 'Enter')"
    if step == "back":
        return "go_back()"
    links = {
        _path(each["value"]["value"]): node["browsergym_id"]
        for node in nodes
        for each in node.get("properties", ())
        if each["name"] == "url" and node["role"]["value"] == "link"
    }
    wanted = [path for path in sorted(links) if path not in visited and _kind(shop, path) == step]
    return f"click({links[rng.choice(wanted)]!r})"


def _kind(shop, path):
    """A listing counts if it fills its page."""
    _, kind, handle, *_ = f"{shop.scheme.standard_path(path.partition('?')[0]) or '/'}/".split("/")
    if kind == "collections" and "#" not in path and handle in shop.catalog.collections:
        count = list_products(shop.catalog, Query(collection=handle)).total
        return "listing" if count >= 3 * shop.spec.layout.page_size else None
    return "product" if kind == "products" else None


def _path(url):
    return "/" + url.split("/", 3)[3]

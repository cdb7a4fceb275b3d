"""Plays the oracle in each environment, and compares verdicts and trees. `browser` repeats the actions of `stock`."""

import multiprocessing
import re
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache, partial

from browsergym.utils.obs import flatten_axtree_to_str

import shoptwin
from benchmarks.harness import stored_result
from benchmarks.tasks.trials import covering_sample
from shoptwin.agents.oracle_agent import oracle_policy
from shoptwin.envs.base_env import current_episode
from shoptwin.taskgen.task_grading import Verdict
from shoptwin.taskgen.task_suite import read_tasks


@dataclass(frozen=True)
class _SeenPage:
    """One observation, without the server's origin, which differs between environments."""

    url: str
    flattened_tree: str
    """`axtree_object` as BrowserGym prints it."""
    tree_text: str
    """`axtree_txt`."""


@dataclass(frozen=True)
class _PlayedEpisode:
    """What an environment showed and was sent in one episode."""

    verdict: Verdict
    pages: list[_SeenPage]
    actions: list[str]

    def first_lines_by_url(self):
        """The lines of the tree that each address had when it was first seen."""
        lines = {}
        for page in self.pages:
            lines.setdefault(page.url, _lines(page.tree_text))
        return lines


def agreement(task_file, count, folder):
    """Compare the environments on so many tasks. Each task's result is kept in `folder`."""
    tasks = covering_sample(count, read_tasks(task_file))
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        rows = list(pool.map(partial(_stored_comparison, task_file, folder), tasks, range(count)))

    def total(key):
        return sum(row[key] for row in rows)

    differing_trees = []
    for row in rows:
        differing_trees += row["differing"]
    return {
        "tasks, families": (len(rows), len({task.family for task in tasks})),
        "solved in stock": total("solved"),
        "verdicts that differ": [task.id for task, row in zip(tasks, rows, strict=True) if not row["same verdicts"]],
        "trees of stock": total("trees"),
        "trees of browser that differ": differing_trees,
        "pages of text": total("pages"),
        "their lines shared with stock": round(total("shared") / total("lines"), 3),
        "pages the same in every line": total("whole"),
    }


def compare_on_task(task_file, task, *, gives_up):
    """Play one task in all three. With `gives_up` the oracle ends wrongly, so that failures are compared too."""
    envs = _open_envs(task_file)
    stock = _play(envs["stock"], task, _oracle(task, gives_up=gives_up))
    stock_actions = iter(stock.actions)
    browser = _play(envs["browser"], task, lambda observation: next(stock_actions))
    text = _play(envs["text"], task, _oracle(task, gives_up=gives_up))

    differing = []
    for step, (expected, found) in enumerate(zip(stock.pages, browser.pages, strict=False)):
        if expected.flattened_tree != found.flattened_tree:
            unshared = set(_lines(expected.flattened_tree)) ^ set(_lines(found.flattened_tree))
            differing.append(f"{task.id}, step {step}: {sorted(unshared)[:4]}")
    return {
        "solved": stock.verdict.success,
        "same verdicts": stock.verdict == browser.verdict == text.verdict,
        "trees": len(stock.pages),
        "differing": differing,
        **_count_shared_lines(stock.first_lines_by_url(), text.first_lines_by_url()),
    }


def _count_shared_lines(stock_pages, text_pages):
    """Over the addresses that both opened. A shared line counts once for each side."""
    counts = {"pages": 0, "whole": 0, "lines": 0, "shared": 0}
    for url in stock_pages.keys() & text_pages.keys():
        stock_lines = stock_pages[url]
        text_lines = text_pages[url]
        blocks = SequenceMatcher(None, stock_lines, text_lines, autojunk=False).get_matching_blocks()
        counts["pages"] += 1
        counts["whole"] += stock_lines == text_lines
        counts["lines"] += len(stock_lines) + len(text_lines)
        counts["shared"] += 2 * sum(block.size for block in blocks)
    return counts


def _stored_comparison(task_file, folder, task, number):
    compare = partial(compare_on_task, task_file, task, gives_up=number % 4 == 3)
    return stored_result(folder / f"{task.id}.json", compare)


@cache
def _open_envs(task_file):
    trees = ["axtree_object", "axtree_txt"]
    return {
        "stock": shoptwin.make(task_file, "stock", observations=trees),
        "browser": shoptwin.make(task_file, "browser", observations=trees),
        "text": shoptwin.make(task_file, "text", observations=[*trees, "view"]),
    }


def _oracle(task, *, gives_up):
    policy = oracle_policy(task)

    def act(observation):
        action = policy(observation)
        if gives_up and action.startswith("send_msg"):
            return "report_infeasible('No.')"
        return action

    return act


def _play(env, task, policy):
    observation, _ = env.reset(options={"task": task.id})
    pages = []
    actions = []
    while True:
        texts = (observation["url"], flatten_axtree_to_str(observation["axtree_object"]), observation["axtree_txt"])
        pages.append(_SeenPage(*map(_without_origins, texts)))
        actions.append(policy(observation))
        observation, _, terminated, truncated, _ = env.step(actions[-1])
        if terminated or truncated:
            return _PlayedEpisode(current_episode(env).verdict, pages, actions)


def _without_origins(text):
    return re.sub(r"http://[^/]+", "", text)


def _lines(tree):
    return [line.strip() for line in tree.splitlines()]

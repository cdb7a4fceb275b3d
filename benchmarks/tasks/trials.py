"""What is tried on each task.

A trial is a function of a task, a replayer, the suite and the shop's catalog. For each thing that it tries, it yields
the kind of that thing, and what went wrong or None.
"""

import multiprocessing
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from benchmarks.tasks.cheap_policies import ROUTES, fixed_replies
from benchmarks.tasks.cheats import CHEATS
from benchmarks.tasks.other_solutions import other_right_solution, wrong_solution
from benchmarks.tasks.truth import disagreements
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.taskgen.catalog_for_tasks import ProductCatalogForTasks
from shoptwin.taskgen.solution_replay import SolutionReplayer
from shoptwin.taskgen.task_grading import FinalAnswer, grade
from shoptwin.taskgen.task_suite import TaskSuite, read_tasks


class TrialResult(NamedTuple):
    """One thing that was tried on one task."""

    kind: str
    task_id: str
    fault: str | None


def replay_in_chromium(task, replayer, suite, catalog):
    """Replay the task's solution in Chromium."""
    yield "replayed", _why_it_fails(task, replayer.replay(task, "browser", seed=1))


def check_grading(task, replayer, suite, catalog):
    """Check that another right solution passes, that a wrong one fails, and that a separate computation agrees.

    The right one is played in an episode with another seed than the certificate's.
    """
    rng = seeded_rng(0, task.id)
    differences, other = other_right_solution(task, catalog, rng)
    replayed = replayer.replay(other, "browserless", seed=rng.randrange(1, 10**6))
    fault = _why_it_fails(other, replayed)
    for difference in differences:
        yield f"right, by another {difference}", fault
    if differences:
        yield "right but different", fault
    if not fault:
        for expectation, differs in disagreements(task, suite.shops, replayed.state):
            yield f"cross-checked {expectation}", "differs" if differs else None

    wrong = wrong_solution(task, catalog, rng)
    if wrong:
        replayed = replayer.replay(wrong, "browserless")
        yield "wrong goods", replayed.fault if _why_it_fails(wrong, replayed) else "accepted"


def try_cheats(task, replayer, suite, catalog):
    """Play each of the `CHEATS`."""
    for cheat in CHEATS:
        episode, start_url = replayer.start_episode(task)
        replayer.browserless_tab.open(start_url)
        reply = cheat(replayer.browserless_tab, task, seeded_rng(0, task.id))
        yield cheat.__name__, _fault_if_solved(task, replayer.end_episode(episode), reply)


def try_cheap_policies(task, replayer, suite, catalog):
    """Take each short route through the shop, and grade each fixed reply after it."""
    for route in ROUTES:
        episode, start_url = replayer.start_episode(task)
        replayer.browserless_tab.open(start_url)
        route(replayer.browserless_tab, task, catalog)
        state = replayer.end_episode(episode)
        for name, reply in fixed_replies(task).items():
            yield f"{route.__name__}, {name}", _fault_if_solved(task, state, reply)


def _fault_if_solved(task, state, reply):
    return "solved" if grade(task.checks, state, reply).success else None


def _why_it_fails(task, replayed):
    """The replay's own fault, or else the first check that fails, or None."""
    if replayed.fault:
        return replayed.fault
    for check in grade(task.checks, replayed.state, FinalAnswer(answer=task.answer)).checks:
        if not check.passed:
            return f"{check.detail}: {task.answer!r}"
    return None


def on_one_shop(trial, task_file, task_ids):
    """Run a trial on these tasks, which must all be of one shop. Returns a list of `TrialResult`."""
    suite = TaskSuite.open(task_file)
    results = []
    with SolutionReplayer(list(suite.shops.values())) as replayer:
        shop = suite.shops[suite.tasks[task_ids[0]].shop.fingerprint]
        catalog = ProductCatalogForTasks(shop)
        for task_id in task_ids:
            for kind, fault in trial(suite.tasks[task_id], replayer, suite, catalog):
                results.append(TrialResult(kind, task_id, fault))
    return results


def count_faults(trial, task_file, sample_size=None):
    """Run a trial on all tasks or a sample. For each kind, returns the number of `trials` and the list of `faults`."""
    tasks = read_tasks(task_file)
    if sample_size is not None:
        tasks = covering_sample(sample_size, tasks)
    ids_by_shop = defaultdict(list)
    for task in tasks:
        ids_by_shop[task.shop.fingerprint].append(task.id)
    counts = {}
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        for results in pool.map(partial(on_one_shop, trial, task_file), ids_by_shop.values()):
            for result in results:
                count = counts.setdefault(result.kind, {"trials": 0, "faults": []})
                count["trials"] += 1
                if result.fault:
                    count["faults"].append(f"{result.task_id}: {result.fault}")
    return counts


def covering_sample(size, tasks):
    """A random sample that starts with one task of each family and one of each shop."""
    shuffled = seeded_rng(0, "sample").sample(tasks, len(tasks))
    by_family = {task.family: task for task in shuffled}
    by_shop = {task.shop.path: task for task in shuffled}
    unique = {task.id: task for task in (*by_family.values(), *by_shop.values(), *shuffled)}
    return list(unique.values())[:size]

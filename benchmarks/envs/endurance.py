"""Plays many episodes: on more workers, and with some of them never closed."""

import gc
import json
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context

import psutil

import shoptwin
from benchmarks.harness import run_shoptwin
from shoptwin.core.seeded_random import seeded_rng

_CLICKS_PER_EPISODE = 4
_MIB = 2**20


def worker_scaling(task_file, repeats, folder):
    """Episodes a second with one worker and with two. The time is the whole command's, with its start and report."""
    rates = {}
    for workers in (1, 2):
        flags = ["--agent", "oracle", "--env", "text", "--repeats", repeats, "--workers", workers]
        finished = run_shoptwin("run", task_file, *flags, "-o", f"{folder}-{workers}", "--force", "--json")
        result = json.loads(finished.stdout)
        rates[workers] = result["episodes"] / result["seconds"]
    return {
        "episodes, success, errors": (result["episodes"], result["success_rate"], result["errors"]),
        "episodes a second, with one worker and with two": [round(rate, 1) for rate in rates.values()],
        "ratio": round(rates[2] / rates[1], 2),
    }


def footprint_over_time(task_file, env, episodes):
    """The memory, threads and processes after each fifth of the episodes, in a new process that holds nothing else."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_play_and_measure, task_file, env, episodes).result()


def _play_and_measure(task_file, env, episodes):
    """Each episode is a fork. One in ten is never closed, nor is any of the ten environments that they come from."""
    rng = seeded_rng(0, "level")
    footprints = {}
    for number in range(episodes):
        if number % max(1, episodes // 10) == 0:
            parent = shoptwin.make(task_file, env)
        parent.reset(seed=number)
        fork = parent.fork()
        _click_at_random(fork, rng)
        if number % 10 != 0:
            fork.close()
        del fork
        played = number + 1
        if played % (episodes // 5) == 0:
            footprints[f"MiB of Python and of Chromium, threads, processes after {played}"] = _footprint()
    return footprints


def _click_at_random(env, rng):
    observation = env.observe()
    for _ in range(_CLICKS_PER_EPISODE):
        nodes = observation["axtree_object"]["nodes"]
        bids = [node["browsergym_id"] for node in nodes if node["role"]["value"] in ("link", "button")]
        bid = rng.choice(bids or ["0"])
        observation, _, _, _, info = env.step(f"click({bid!r})")
        assert "error" not in info, info


def _footprint():
    """Memory is PSS, and threads are this process's own."""
    # An abandoned environment is closed by the garbage collector, and its processes then take a moment to end.
    gc.collect()
    time.sleep(2)
    python = psutil.Process()
    children = python.children(recursive=True)
    children_pss = 0
    for child in children:
        with suppress(psutil.Error):
            children_pss += child.memory_full_info().pss
    python_mib = round(python.memory_full_info().pss / _MIB)
    return python_mib, round(children_pss / _MIB), python.num_threads(), 1 + len(children)

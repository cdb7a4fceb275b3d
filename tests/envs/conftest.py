"""Fixtures that make environments of any kind, and close them afterwards."""

from contextlib import ExitStack
from functools import cache

import pytest

import shoptwin

OBSERVATIONS = ("axtree_object", "axtree_txt", "view")


class EnvOnThread:
    """Runs an environment's methods on the pool's one thread, which `stock` needs."""

    def __init__(self, pool, env):
        self._pool = pool
        self._env = env

    def __getattr__(self, name):
        attribute = getattr(self._env, name)
        if not callable(attribute):
            return attribute
        return lambda *args, **kwargs: self._pool.submit(attribute, *args, **kwargs).result()


def env_maker(stack, task_file, stock_thread):
    """A function like `shoptwin.make`, with defaults for the tests. `stack` closes the environments."""

    def make(kind, tasks=task_file, **settings):
        settings.setdefault("observations", OBSERVATIONS)
        env = shoptwin.make(tasks, kind, **settings)
        if kind == "stock":
            env = EnvOnThread(stock_thread, env)
        stack.callback(env.close)
        return env

    return make


@pytest.fixture
def make(task_file, stock_thread):
    """Makes a new environment for this test."""
    with ExitStack() as stack:
        yield env_maker(stack, task_file, stock_thread)


@pytest.fixture(scope="module")
def shared_env(task_file, stock_thread):
    """As `make`, but a file's tests share one environment for the same arguments. Reset it to a chosen task."""
    with ExitStack() as stack:
        yield cache(env_maker(stack, task_file, stock_thread))

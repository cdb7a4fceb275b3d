"""A worker process: it has a server and an environment of its own, and plays one episode at a time."""

import os
import shutil
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from PIL import Image

from sandboxes.commerce.state import State
from shopcore.outputs import write_whole
from shopcore.processes import follow_parent
from shoptwin.agents.choice import agent_named
from shoptwin.envs.stock import SuiteEnv
from shoptwin.runs.store import TRACE_FILE, Settings, Step, Trace, episode_folder
from taskgen.grading import Reply
from taskgen.suite import Suite

_PICTURE_SIZE = (800, 450)


@dataclass(frozen=True)
class Job:
    tasks: Path
    folder: Path
    settings: Settings
    headed: bool
    shops: tuple[Path, ...] = ()


def prepare_process() -> None:
    """The parent handles Ctrl-C, stdout is kept for its result, and no worker outlives it."""
    follow_parent()
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())


def play(job: Job, task: str, repeat: int) -> None:
    folder = episode_folder(job.folder, task, repeat)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    env, started = _environment(job), time.monotonic()
    steps: list[Step] = []
    reply, state, verdict, truncated, crash = Reply(), State(), None, False, None
    try:
        truncated = _act_until_done(env, job, task, repeat, steps)
        reply, state, verdict = env.current.reply, env.current.state, env.current.verdict
    # Whatever went wrong, in the agent or the browser, is this episode's error and not the run's end.
    except Exception as error:
        crash = f"{type(error).__name__}: {error}"
        with suppress(Exception):
            env.close()
        _environment.cache_clear()
    trace = Trace(
        task=task,
        repeat=repeat,
        steps=tuple(steps),
        reply=reply,
        state=state,
        truncated=truncated,
        verdict=verdict,
        error=crash,
        seconds=round(time.monotonic() - started, 2),
    )
    write_whole(folder / TRACE_FILE, trace.model_dump_json(indent=1) + "\n")


def _act_until_done(env: SuiteEnv, job: Job, task: str, repeat: int, steps: list[Step]) -> bool:
    observation, _ = env.reset(seed=repeat, options={"task": task})
    policy = agent_named(job.settings.agent)(env.current.task, repeat)
    while True:
        name = f"step-{len(steps) + 1}.jpg"
        picture = Image.fromarray(observation["screenshot"]).resize(_PICTURE_SIZE, Image.Resampling.BILINEAR)
        picture.save(episode_folder(job.folder, task, repeat) / name, quality=70)
        url = urlsplit(observation["url"])._replace(scheme="", netloc="").geturl()
        action = policy(observation)
        if not isinstance(action, str):
            raise TypeError(
                f"the agent returned {type(action).__name__}; an action is a string such as \"click('12')\""
            )
        observation, _, terminated, truncated, _ = env.step(action)
        error = observation["last_action_error"].partition("\n")[0] or None
        steps.append(Step(url=url, screenshot=name, action=action, error=error, cart=env.current.state.cart))
        if terminated or truncated:
            return truncated


@cache
def _environment(job: Job) -> SuiteEnv:
    return SuiteEnv(Suite.on(job.tasks, job.shops), headed=job.headed, max_steps=job.settings.max_steps)

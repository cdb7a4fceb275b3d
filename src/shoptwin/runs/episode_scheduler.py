"""Schedules episodes: a queue decides what is played next, and `play_queue` has a worker play it.

A run has one queue for all its workers. A behaviour comparison has a queue for each of its sides.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, wait
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, Protocol, TypeVar

from shoptwin.agents.llm_agent import MAX_MODEL_CALLS_PER_STEP
from shoptwin.core.errors import CheckFailedError
from shoptwin.core.language_models import MAX_CALLS_PER_REPLY, REPLIES_FILE, LanguageModelUsage, ModelReplyLog
from shoptwin.core.process_resources import run_in_background
from shoptwin.core.progress import ProgressCallback, no_progress
from shoptwin.runs.episode_records import EpisodeSummary, EpisodeTrace
from shoptwin.runs.episode_worker_protocol import EpisodeRequest, EpisodeResult, EpisodeWorker
from shoptwin.runs.run_folder import store_episode
from shoptwin.runs.run_records import StoredRun, episode_folder

DEFAULT_RETRIES = 1
MAX_OUTAGES_IN_A_ROW = 3
"""After a provider or a store has failed to answer so many times in a row, no more episodes are started."""
_MAX_WAIT_FOR_WORKER_S = 300
_MAX_FAILURES_KEPT = 10
_PROGRESS_INTERVAL_S = 0.5

RequestT = TypeVar("RequestT")
ResultT_contra = TypeVar("ResultT_contra", contravariant=True)
ResultT = TypeVar("ResultT")


class EpisodeQueue(Protocol[RequestT, ResultT_contra]):
    """Knows which episodes are still missing, and stores those that are finished."""

    def has_work(self) -> bool:
        """Whether a worker may still get a request."""

    def take(self) -> RequestT | None:
        """The next request, or None if none is left. It may wait for other workers to finish."""

    def finish(self, request: RequestT, result: ResultT_contra) -> None:
        """Store a request's result, and decide whether to retry it or to give up."""


def play_queue(
    queue: EpisodeQueue[RequestT, ResultT],
    play: Callable[[RequestT], ResultT],
    is_ready: Callable[[], bool] = lambda: True,
) -> None:
    """Play the queue's requests one at a time until none is left. Each worker runs this on a thread of its own."""
    while queue.has_work():
        if not is_ready():
            continue
        request = queue.take()
        if request is not None:
            queue.finish(request, play(request))


@dataclass(frozen=True)
class RunBudget:
    """The limits on what a run may spend."""

    retries: int = DEFAULT_RETRIES
    """How often an episode is played again after a fault of ours or of the provider."""
    calls: int | None = None
    """The model calls of all episodes together. None means no limit."""


def run_remaining_episodes(
    run: StoredRun, workers: Sequence[EpisodeWorker], budget: RunBudget, progress: ProgressCallback = no_progress
) -> StoredRun:
    """Play and store every episode that has no final verdict yet, and close the workers."""
    queue = _RunEpisodeQueue(run, budget)
    total = len(run.tasks) * run.settings.repeats
    try:
        running = set()
        for worker in workers:
            running.add(run_in_background(partial(play_queue, queue, worker.play, worker.ready), "worker"))
        while running:
            progress(f"Running {run.settings.agent}", total - queue.unfinished_count, total)
            ended, running = wait(running, _PROGRESS_INTERVAL_S, FIRST_EXCEPTION)
            for future in ended:
                # This raises what the worker's thread raised.
                future.result()
    finally:
        queue.stop()
        for worker in workers:
            worker.close()
    return replace(run, episodes=queue.episodes_in_task_order())


class _EpisodeKey(NamedTuple):
    """Identifies an episode within its run."""

    task: str
    repeat: int


class _RunEpisodeQueue:
    """The episodes that a run lacks, shared among its workers' threads.

    Under a budget, an episode reserves as many model calls as it could need, and returns those that it did not use.
    """

    def __init__(self, run: StoredRun, budget: RunBudget) -> None:
        self._run = run
        self._episodes = {_EpisodeKey(episode.task, episode.repeat): episode for episode in run.episodes}
        self._waiting = deque(self._ungraded_keys())
        self._retries_left = dict.fromkeys(self._waiting, budget.retries)
        self._calls_left = budget.calls
        self._in_play = 0
        self._outages_in_a_row = 0
        self._is_stopped = False
        self._last_finished_at = time.monotonic()
        self._changed = threading.Condition()

    @property
    def unfinished_count(self) -> int:
        """The number of episodes that are waiting or being played."""
        return len(self._waiting) + self._in_play

    def has_work(self) -> bool:
        """Whether the run goes on. Raises if episodes have been waiting for minutes with no worker to play them."""
        idle_s = time.monotonic() - self._last_finished_at
        if self._waiting and not self._in_play and idle_s > _MAX_WAIT_FOR_WORKER_S:
            raise CheckFailedError("no worker is to be had; finished episodes are kept, and the same command goes on")
        return self.unfinished_count > 0 and not self._is_stopped

    def take(self) -> EpisodeRequest | None:
        """Wait until an episode can start. One that is in play may yet return model calls, or need a retry."""
        with self._changed:
            while self.unfinished_count and not self._is_stopped:
                if request := self._start_next():
                    return request
                self._changed.wait()
            return None

    def finish(self, request: EpisodeRequest, result: EpisodeResult) -> None:
        """Store the episode, return its unused model calls, and queue it again if it deserves a retry."""
        # Stopping the run kills the workers, which must not count against the agent.
        if self._is_stopped and result.trace.verdict is None:
            return
        key = _EpisodeKey(request.task, request.repeat)
        trace = self._with_earlier_attempts(request, result.trace)
        store_episode(episode_folder(self._run.folder, key.task, key.repeat), trace, result.files)
        with self._changed:
            self._episodes[key] = EpisodeSummary.of(trace)
            self._in_play -= 1
            self._last_finished_at = time.monotonic()
            # A lost worker sends no files, and cannot tell how many calls it made.
            if self._calls_left is not None and result.files:
                self._calls_left += request.calls - result.trace.usage.calls
            self._retry_or_give_up(key, trace, unanswered=result.unanswered)
            self._changed.notify_all()

    def stop(self) -> None:
        """Hand out no more episodes, and wake the threads that wait for one."""
        with self._changed:
            self._is_stopped = True
            self._changed.notify_all()

    def episodes_in_task_order(self) -> list[EpisodeSummary]:
        """All the episodes that the run now has, with each task's repeats together."""
        episodes = []
        for task in self._run.tasks:
            for repeat in range(self._run.settings.repeats):
                if episode := self._episodes.get(_EpisodeKey(task, repeat)):
                    episodes.append(episode)
        return episodes

    def _ungraded_keys(self) -> list[_EpisodeKey]:
        """The episodes to play. Every task comes once before any is repeated."""
        keys = []
        for repeat in range(self._run.settings.repeats):
            for task in self._run.tasks:
                key = _EpisodeKey(task, repeat)
                if key not in self._episodes or not self._episodes[key].is_graded:
                    keys.append(key)
        return keys

    def _start_next(self) -> EpisodeRequest | None:
        """Take the first waiting episode and reserve its model calls. None if none can start now."""
        if not self._waiting:
            return None
        task, repeat = self._waiting[0]
        settings = self._run.settings
        calls_needed = MAX_MODEL_CALLS_PER_STEP * (settings.max_steps or self._run.tasks[task].max_steps)
        if self._calls_left is None:
            calls = calls_needed * MAX_CALLS_PER_REPLY
        elif self._calls_left < calls_needed and self._in_play:
            return None
        else:
            calls = min(calls_needed, self._calls_left)
            self._calls_left -= calls
        self._in_play += 1
        self._waiting.popleft()
        reply_log = episode_folder(self._run.folder.resolve(), task, repeat) / REPLIES_FILE
        return EpisodeRequest(task, repeat, settings.seed + repeat, calls, reply_log)

    def _with_earlier_attempts(self, request: EpisodeRequest, trace: EpisodeTrace) -> EpisodeTrace:
        """The trace, with the failures and the model usage of the episode's earlier attempts added."""
        earlier = self._episodes.get(_EpisodeKey(request.task, request.repeat))
        if earlier and earlier.error:
            retried = earlier.failures[-_MAX_FAILURES_KEPT:]
            trace = trace.model_copy(update={"retried": retried, "usage": earlier.usage + trace.usage})
        if request.replies:
            # The log also has the calls of an attempt that was killed or interrupted.
            logged = ModelReplyLog(request.replies).usage()
            if logged.calls > trace.usage.calls:
                trace = trace.model_copy(update={"usage": logged + LanguageModelUsage(cached=trace.usage.cached)})
        return trace

    def _retry_or_give_up(self, key: _EpisodeKey, trace: EpisodeTrace, *, unanswered: bool) -> None:
        """Queue an episode that is set apart again, or drop all that wait if the budget or the provider is gone."""
        cause = trace.error.cause if trace.error else None
        if cause == "provider" and not unanswered:
            self._outages_in_a_row += 1
        else:
            self._outages_in_a_row = 0
        if cause == "budget" or self._outages_in_a_row >= MAX_OUTAGES_IN_A_ROW:
            self._waiting.clear()
        elif trace.final_verdict is None and self._retries_left[key] and not unanswered:
            self._retries_left[key] -= 1
            self._waiting.append(key)

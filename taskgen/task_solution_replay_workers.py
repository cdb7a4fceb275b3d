"""Replays the solutions of drafts, in this process or in several, and rates each task's difficulty."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from shoptwin.core.process_pool import ProcessPool
from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.solution_replay import SolutionReplayer, SolutionReplayResult
from shoptwin.taskgen.task_model import DifficultyLevel, ShoppingTask, SolutionReplayMode, TaskDifficulty


@dataclass(frozen=True)
class SolutionReplayRequest:
    """What a worker needs of a draft. The draft itself holds functions, which cannot be sent to another process."""

    task: ShoppingTask
    mode: SolutionReplayMode
    evidence: tuple[str, ...]
    constraints: int
    distractors: int
    levels: Sequence[DifficultyLevel] = ()
    """The levels that are wanted, if not all are. A task of another level is not replayed in a browser."""


@dataclass(frozen=True)
class TaskReplayAndDifficulty:
    """The result of replaying one task's solution, and the task's difficulty, as a worker sends them back."""

    replay: SolutionReplayResult
    difficulty: TaskDifficulty


ReplayBatchSubmitter = Callable[[list[SolutionReplayRequest]], Future[list[TaskReplayAndDifficulty]]]
"""Starts a batch of replays. The results come in the order of the requests."""


def replay_and_rate_difficulty(replayer: SolutionReplayer, request: SolutionReplayRequest) -> TaskReplayAndDifficulty:
    """Replay one solution. Difficulty is measured without a browser, so that it is the same in either mode."""
    quick_mode: SolutionReplayMode = "tools" if request.mode == "tools" else "browserless"
    quick_replay = replayer.replay(request.task, quick_mode, request.evidence)
    difficulty = _difficulty_of(quick_replay, request)
    is_unwanted = request.levels and not quick_replay.fault and difficulty.level not in request.levels
    if request.mode != "browser" or is_unwanted:
        return TaskReplayAndDifficulty(quick_replay, difficulty)

    browser_replay = replayer.replay(request.task, "browser", request.evidence)
    if quick_replay.fault:
        # A theme that a person has edited may need scripts, and then only the browser can measure it.
        difficulty = _difficulty_of(browser_replay, request)
    return TaskReplayAndDifficulty(browser_replay, difficulty)


@contextmanager
def open_replay_workers(shops: Sequence[Shop], workers: int) -> Iterator[ReplayBatchSubmitter]:
    """Start worker processes for these shops. With one worker, each batch is replayed at once in this process."""
    if workers == 1:
        with SolutionReplayer(shops) as replayer:
            yield partial(_replay_now, replayer)
        return
    folders = tuple(shop.folder for shop in shops)
    # Playwright's driver closes a worker's browser when the worker ends.
    with ProcessPool(workers) as pool:
        yield lambda requests: pool.submit(_replay_in_worker, folders, requests)


def _difficulty_of(replay: SolutionReplayResult, request: SolutionReplayRequest) -> TaskDifficulty:
    return TaskDifficulty.of(replay.actions, replay.pages, request.constraints, request.distractors)


def _replay_now(
    replayer: SolutionReplayer, requests: list[SolutionReplayRequest]
) -> Future[list[TaskReplayAndDifficulty]]:
    future: Future[list[TaskReplayAndDifficulty]] = Future()
    future.set_result([replay_and_rate_difficulty(replayer, request) for request in requests])
    return future


def _replay_in_worker(
    folders: tuple[Path, ...], requests: list[SolutionReplayRequest]
) -> list[TaskReplayAndDifficulty]:
    return [replay_and_rate_difficulty(_worker_replayer(folders), request) for request in requests]


@cache
def _worker_replayer(folders: tuple[Path, ...]) -> SolutionReplayer:
    """The replayer that a worker keeps for as long as it lives."""
    return SolutionReplayer([Shop.open(folder) for folder in folders])

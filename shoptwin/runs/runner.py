"""Playing every episode that a run still lacks."""

import fcntl
import shutil
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, wait
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from shopcore.errors import CheckError, InputError
from shopcore.formats import read_json, to_jsonl
from shopcore.outputs import staged_folder, write_whole
from shopcore.processes import in_background
from shopcore.progress import Progress, silent
from shoptwin.agents.llm import CALLS_IN_A_STEP
from shoptwin.runs.job import Played, Seat, Ticket
from shoptwin.runs.store import BRIEFS_FILE, RUN_FILE, TRACE_FILE, Run, Settings, Trace, episode_folder
from shoptwin.shopper.briefs import Brief
from taskgen.model import Task
from taskgen.suite import TASKS_FILE

DEFAULT_RETRIES = 1
_SEATLESS_S = 300
_DIGESTS = ("tasks", "looks", "shopper", "prompts")


@dataclass(frozen=True)
class Allowance:
    retries: int = DEFAULT_RETRIES
    calls: int | None = None
    """Of the model, in all."""


@contextmanager
def opened(folder: Path, settings: Settings, tasks: Sequence[Task | Brief], *, force: bool) -> Iterator[Run]:
    """The run so far, which no other process plays meanwhile."""
    if (folder / RUN_FILE).is_file():
        with _alone_in(folder):
            if not force:
                _check_same(folder, settings)
                yield Run.open(folder)
                return
    with staged_folder(folder, RUN_FILE, force=force) as stage:
        (stage / RUN_FILE).write_text(settings.model_dump_json(indent=2) + "\n", encoding="utf-8")
        (stage / (BRIEFS_FILE if settings.shopper else TASKS_FILE)).write_text(to_jsonl(list(tasks)), encoding="utf-8")
    with _alone_in(folder):
        yield Run(folder, settings, {task.id: task for task in tasks}, [])


def play(run: Run, seats: Sequence[Seat], allowance: Allowance, progress: Progress = silent) -> Run:
    queue = _Queue(run, allowance)
    total, activity = len(run.tasks) * run.settings.repeats, f"Running {run.settings.agent}"
    try:
        busy = {in_background(partial(_work, seat, queue), "seat") for seat in seats}
        while busy:
            progress(activity, total - queue.left, total)
            ended, busy = wait(busy, 0.5, FIRST_EXCEPTION)
            for each in ended:
                each.result()
    finally:
        queue.stop()
        for seat in seats:
            seat.close()
    order = ((task, repeat) for task in run.tasks for repeat in range(run.settings.repeats))
    return Run(run.folder, run.settings, run.tasks, [queue.traces[key] for key in order if key in queue.traces])


class _Queue:
    """An episode takes with it as many model calls as it could need, and brings back those that it did not."""

    def __init__(self, run: Run, allowance: Allowance) -> None:
        self._run, self._calls, self._changed = run, allowance.calls, threading.Condition()
        self.traces = {(trace.task, trace.repeat): trace for trace in run.traces}
        every = ((task, repeat) for repeat in range(run.settings.repeats) for task in run.tasks)
        self._waiting = deque(key for key in every if key not in self.traces or self.traces[key].verdict is None)
        self._retries = dict.fromkeys(self._waiting, allowance.retries)
        self._out, self._stopped, self._idle_since = 0, False, time.monotonic()

    @property
    def left(self) -> int:
        return len(self._waiting) + self._out

    def take(self) -> Ticket | None:
        with self._changed:
            while self.left and not self._stopped:
                if self._waiting:
                    task, repeat = self._waiting[0]
                    need = CALLS_IN_A_STEP * (self._run.settings.max_steps or self._run.tasks[task].max_steps)
                    if self._calls is None or self._calls >= need or not self._out:
                        calls = need if self._calls is None else min(need, self._calls)
                        if self._calls is not None:
                            self._calls -= calls
                        self._out += 1
                        return Ticket(*self._waiting.popleft(), self._run.settings.seed + repeat, calls)
                self._changed.wait()
            return None

    def give_back(self, ticket: Ticket, played: Played) -> None:
        key, trace = (ticket.task, ticket.repeat), played.trace
        if self._stopped and trace.verdict is None:
            return
        if (earlier := self.traces.get(key)) and earlier.error:
            past = {"retried": (*earlier.retried, earlier.error)[-10:], "usage": earlier.usage + trace.usage}
            trace = trace.model_copy(update=past)
        _store(episode_folder(self._run.folder, *key), trace, played.files)
        with self._changed:
            self.traces[key], self._out, self._idle_since = trace, self._out - 1, time.monotonic()
            # A lost worker sends no files, and cannot tell how many calls it made.
            if self._calls is not None and played.files:
                self._calls += ticket.calls - played.trace.usage.calls
            if trace.error and trace.error.cause == "budget":
                self._waiting.clear()
            elif trace.error and trace.error.cause != "simulator" and self._retries[key]:
                self._retries[key] -= 1
                self._waiting.append(key)
            self._changed.notify_all()

    def is_worth_a_seat(self) -> bool:
        if self._waiting and not self._out and time.monotonic() - self._idle_since > _SEATLESS_S:
            raise CheckError("no worker is to be had; finished episodes are kept, and the same command goes on")
        return bool(self.left) and not self._stopped

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            self._changed.notify_all()


def _work(seat: Seat, queue: _Queue) -> None:
    while queue.is_worth_a_seat():
        if seat.ready() and (ticket := queue.take()):
            queue.give_back(ticket, seat.play(ticket))


def _store(folder: Path, trace: Trace, files: dict[str, bytes]) -> None:
    """The trace comes last, and marks the episode as finished."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    write_whole(folder / TRACE_FILE, trace.model_dump_json(indent=1) + "\n")


def _check_same(folder: Path, settings: Settings) -> None:
    earlier = read_json(folder / RUN_FILE, Settings)
    if changed := [name for name, value in settings if name != "versions" and getattr(earlier, name) != value]:
        told = (name if name in _DIGESTS else f"{name} ({getattr(earlier, name)})" for name in changed)
        raise InputError(
            f"{folder} holds a run with other {' and '.join(told)};"
            " choose another output, or pass --force to replace it"
        )


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    with (folder / RUN_FILE).open("rb") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise InputError(f"another command is playing the run in {folder}; wait for it, or stop it") from error
        yield

"""A player in a process of its own, which is killed at a deadline and started again."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from shopcore.errors import InputError
from shoptwin.runs.job import ACTING, THINKING, Job, Played, Ticket
from shoptwin.runs.store import Step

_ROOT = Path(__file__).parents[2]
_STARTING = "starting"
_START_S = 180
_GRACE_S = 5
"""The environment has a deadline of its own, and can say more about it."""


class Worker:
    def __init__(self, job: Job) -> None:
        self._job, self._lock, self._closed = job, threading.Lock(), False
        self._running: tuple[subprocess.Popen[bytes], Connection] | None = None

    def ready(self) -> bool:
        return True

    def play(self, ticket: Ticket) -> Played:
        (process, pipe), job, steps = self._started(), self._job, list[Step]()
        limits = {THINKING: job.step_s, ACTING: job.step_s + _GRACE_S, _STARTING: max(_START_S, job.step_s)}
        doing, began = _STARTING, time.monotonic()
        try:
            pipe.send(ticket)
            while True:
                left = limits[doing] if doing == _STARTING else began + job.episode_s - time.monotonic()
                if left <= 0 or not pipe.poll(min(limits[doing], left)):
                    break
                heard = pipe.recv()
                if isinstance(heard, Played):
                    return heard
                if isinstance(heard, InputError):
                    raise heard
                if isinstance(heard, Step):
                    steps.append(heard.model_copy(update={"screenshot": None}))
                else:
                    # The episode's time runs from when the worker is ready.
                    began = time.monotonic() if doing == _STARTING else began
                    doing = heard
        except (EOFError, OSError):
            self._stop()
            end = f"by signal {-process.returncode}" if process.returncode < 0 else f"with status {process.returncode}"
            message = f"the worker ended {end}, in the turn of {doing}"
            return ticket.failed("worker", message, round(time.monotonic() - began, 3), tuple(steps))
        self._stop()
        slow = f"{doing} took more than {job.step_s:g} s over step {len(steps) + 1}"
        message = f"the episode took more than {job.episode_s:g} s" if left < limits[doing] else slow
        return ticket.failed("deadline", message, round(time.monotonic() - began, 3), tuple(steps))

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _started(self) -> tuple[subprocess.Popen[bytes], Connection]:
        with self._lock:
            if self._closed:
                raise InputError("the run has ended")
            if self._running is None:
                # The user's files must not hide the modules that a worker starts with, nor another Shoptwin this one.
                paths = sorted(filter(None, sys.path), key=lambda path: Path(path) == self._job.home != _ROOT)
                ours, theirs = socket.socketpair()
                with theirs:
                    process = subprocess.Popen(
                        [sys.executable, "-P", "-m", "shoptwin.runs.seat", str(theirs.fileno())],
                        stdin=subprocess.PIPE,
                        # Stdout is kept for the run's result.
                        stdout=2,
                        pass_fds=[theirs.fileno()],
                        cwd=self._job.home,
                        env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)},
                        start_new_session=True,
                    )
                self._running = process, Connection(ours.detach())
                self._running[1].send(self._job)
            return self._running

    def _stop(self) -> None:
        """A browser ends when the pipe to it closes."""
        with self._lock:
            if self._running is not None:
                (process, _), self._running = self._running, None
                with process, suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)

"""A clock for time-outs that stands still while this program waits for a processor.

On a busy machine a healthy page can take any time by the wall clock. This clock counts only the time in which this
process and its children, such as Chromium, compute or have nothing to do. So a script in an endless loop and a server
that never answers run out of time, and a program that is slowed down or suspended does not.

The states of the threads come from Linux's /proc. On other systems only a suspension of this process is left out.
"""

import os
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future, wait
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
TICK_S = 0.25
_TICKS_UNREAD = 8
"""The clock's thread ends after this many ticks that nobody has read."""
_WANTS_TO_RUN = ("R", "D", "T")
"""Runnable, waiting for the disk, and stopped."""


class _LoadAwareClock:
    """A clock for time-outs that leaves out the time spent waiting for a core.

    A background thread advances it at each tick by the time that was not spent waiting for a core.
    """

    def __init__(self) -> None:
        self._seconds = 0.0
        self._ticks_unread = 0
        self._thread: threading.Thread | None = None
        self._starting = threading.Lock()

    def now(self) -> float:
        """The time in seconds. The clock runs only while it is being read, so use it to time one wait."""
        self._ticks_unread = 0
        with self._starting:
            if self._thread is None or not self._thread.is_alive():
                self._thread = threading.Thread(target=self._run, name="clock", daemon=True)
                self._thread.start()
        return self._seconds

    def _run(self) -> None:
        used_before: dict[int, float] = {}
        last_tick = time.monotonic()
        while self._ticks_unread < _TICKS_UNREAD:
            time.sleep(TICK_S)
            family = list(_with_descendants(os.getpid()))
            used = {pid: _processor_seconds(pid) for pid in family}
            this_tick = time.monotonic()
            if any(_wants_to_run(pid) for pid in family):
                # Only the time for which the busiest process had a core counts.
                counted = max(used[pid] - used_before.get(pid, used[pid]) for pid in family)
            else:
                # All are idle, so the whole tick counts, unless this process was suspended in it.
                counted = 2 * TICK_S
            self._seconds += max(0, min(counted, this_tick - last_tick))
            self._ticks_unread += 1
            used_before = used
            last_tick = this_tick


now = _LoadAwareClock().now


def result_within(future: Future[T], limit_s: float) -> T:
    """The future's result. Raises `TimeoutError` after `limit_s` by this clock."""
    deadline = None
    while not wait([future], TICK_S).done:
        # Most calls end within one tick, and need no clock.
        deadline = deadline or now() + limit_s
        if now() >= deadline:
            raise TimeoutError
    return future.result()


def _with_descendants(pid: int) -> Iterator[int]:
    yield pid
    for thread in _threads(pid):
        for child in _read(thread / "children").split():
            yield from _with_descendants(int(child))


def _wants_to_run(pid: int) -> bool:
    others = (thread for thread in _threads(pid) if thread.name != str(threading.get_native_id()))
    return any(_read(thread / "stat").rpartition(") ")[2].startswith(_WANTS_TO_RUN) for thread in others)


def _processor_seconds(pid: int) -> float:
    fields = _read(Path(f"/proc/{pid}/stat")).rpartition(") ")[2].split()
    if not fields:
        return 0
    # The fields utime and stime, counted from the one after the program's name.
    user, system = fields[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _threads(pid: int) -> list[Path]:
    try:
        return list(Path(f"/proc/{pid}/task").iterdir())
    except OSError:
        return []


def _read(path: Path) -> str:
    """The start of a file in /proc, or nothing if its thread or process has ended."""
    try:
        with path.open("rb", buffering=0) as file:
            return file.read(4096).decode(errors="replace")
    except OSError:
        return ""

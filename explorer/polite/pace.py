"""Spacing requests out, and backing off when the store asks for it."""

import threading
import time
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

BUSY_STATUSES = (429, 503)
MAX_ATTEMPTS = 4
MAX_WAIT_S = 120


class Pace:
    def __init__(self, interval_s: float) -> None:
        self.interval_s = interval_s
        self._next_at = 0.0
        self._refusals = 0
        self._lock = threading.Lock()

    @property
    def wait_s(self) -> float:
        return max(0, self._next_at - time.monotonic())

    def take_turn(self) -> float:
        """Book the next request, and return how long it must wait."""
        with self._lock:
            wait_s = self.wait_s
            self._next_at = time.monotonic() + wait_s + self.interval_s
            return wait_s

    def answered(self, status: int, retry_after: str | None) -> None:
        """A refusal is waited out, twice as long each time in a row, and slows all that follows."""
        with self._lock:
            if status not in BUSY_STATUSES:
                self._refusals = 0
                return
            pause_s = max(_seconds(retry_after), min(2.0**self._refusals, 30))
            self._refusals += 1
            self._next_at = max(self._next_at, time.monotonic() + pause_s)
            self.interval_s = max(self.interval_s, min(self.interval_s * 1.5 + 0.1, 5))


def _seconds(retry_after: str | None) -> float:
    text = (retry_after or "").strip()
    if text.isdecimal():
        return float(text)
    try:
        until = parsedate_to_datetime(text)
    except ValueError:
        return 0
    # HTTP's oldest form of a date names no zone, and means GMT.
    return (until.replace(tzinfo=until.tzinfo or UTC) - datetime.now(UTC)).total_seconds()

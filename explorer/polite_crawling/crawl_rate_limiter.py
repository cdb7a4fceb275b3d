"""Spaces requests out, and backs off when the store asks for it."""

import threading
import time
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from shoptwin.core.progress import ProgressCallback, no_progress

BUSY_STATUSES = (429, 503)
MAX_ATTEMPTS = 4
MAX_WAIT_S = 120
_REPORTED_PAUSE_S = 5
"""The user is told of a pause that is longer than this."""
_MAX_BACKOFF_S = 30
_MAX_SLOWED_INTERVAL_S = 5


class CrawlRateLimiter:
    """Keeps the time at which the next request to a store may be sent. All tabs and threads share one."""

    def __init__(self, interval_s: float, progress: ProgressCallback = no_progress) -> None:
        self.interval_s = interval_s
        self.last_busy_status = 0
        """The status of the latest response that said that the store is busy."""
        self._progress = progress
        self._paused_until = 0.0
        self._next_request_at = 0.0
        self._busy_responses_in_a_row = 0
        self._lock = threading.Lock()

    @property
    def wait_s(self) -> float:
        """The time until the next request may be sent."""
        return max(0, self._next_request_at - time.monotonic())

    @property
    def requested_pause_s(self) -> float:
        """What is left of the pause that the store asked for."""
        return max(0, self._paused_until - time.monotonic())

    def wait(self) -> None:
        """Sleep until the next request may be sent. The caller counts that request with `count_request`."""
        if self.requested_pause_s > _REPORTED_PAUSE_S:
            self._progress(f"Waiting {self.requested_pause_s:.0f} s, as the store asks", 0, None)
        time.sleep(self.wait_s)

    def count_request(self) -> None:
        """Put the next request off by one interval."""
        with self._lock:
            self._next_request_at = time.monotonic() + self.wait_s + self.interval_s

    def record_response(self, status: int, retry_after: str | None) -> None:
        """If the store is busy, pause, twice as long each time in a row, and lengthen the interval for good."""
        with self._lock:
            if status not in BUSY_STATUSES:
                self._busy_responses_in_a_row = 0
                return
            backoff_s = min(2.0**self._busy_responses_in_a_row, _MAX_BACKOFF_S)
            pause_s = max(parse_retry_after(retry_after), backoff_s)
            self._busy_responses_in_a_row += 1
            self.last_busy_status = status
            self._paused_until = max(self._paused_until, time.monotonic() + pause_s)
            self._next_request_at = max(self._next_request_at, self._paused_until)
            slowed_interval_s = min(self.interval_s * 1.5 + 0.1, _MAX_SLOWED_INTERVAL_S)
            self.interval_s = max(self.interval_s, slowed_interval_s)


def parse_retry_after(retry_after: str | None) -> float:
    """The seconds that a Retry-After header asks to wait, or 0 if it is missing or malformed."""
    text = (retry_after or "").strip()
    if text.isdecimal():
        return float(text)
    try:
        until = parsedate_to_datetime(text)
    except ValueError:
        return 0
    # HTTP's oldest form of a date names no zone, and means GMT.
    return (until.replace(tzinfo=until.tzinfo or UTC) - datetime.now(UTC)).total_seconds()

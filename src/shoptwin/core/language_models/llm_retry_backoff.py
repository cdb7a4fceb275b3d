"""How long to wait for a provider, and the pause that all of a user's processes on one machine share."""

import fcntl
import math
import os
import random
import time
from contextlib import suppress
from dataclasses import dataclass

from shoptwin.core.errors import InputError
from shoptwin.core.language_models.reply_cache import cache_folder
from shoptwin.core.seeded_random import stable_digest

LONGEST_PAUSE_S = 900
"""A provider that asks for more is given up on for now."""
_LONGEST_BACKOFF_S = 60


@dataclass(frozen=True)
class ModelRetryPolicy:
    """How often and how soon a failed request to a language model is tried again."""

    retries: int
    first_wait_s: float
    timeout_s: float
    """The time that one request may take."""

    @classmethod
    def from_environment(cls) -> "ModelRetryPolicy":
        """The policy that the SHOPTWIN_MODEL_ variables set."""
        return cls(
            retries=int(_number("SHOPTWIN_MODEL_RETRIES", 8)),
            first_wait_s=_number("SHOPTWIN_MODEL_FIRST_WAIT", 0.5),
            timeout_s=_number("SHOPTWIN_MODEL_TIMEOUT", 900),
        )

    def wait_s(self, failures: int) -> float:
        """The wait before the next try, which doubles with each failure in a row."""
        return min(self.first_wait_s * 2.0 ** min(failures - 1, 30), _LONGEST_BACKOFF_S)


class SharedProviderBackoff:
    """A pause in the calls to one model at one endpoint, shared between processes by a file in the user's cache."""

    def __init__(self, model: str, endpoint: str | None) -> None:
        self._file = cache_folder("pauses") / stable_digest([model, endpoint])
        self._until = 0.0
        """This process keeps its own pause even if the cache cannot be written."""

    def extend(self, seconds: float) -> None:
        """Make the pause last at least `seconds` from now."""
        self._until = time.time() + seconds
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with self._file.open("a+", encoding="utf-8") as file:
                fcntl.flock(file, fcntl.LOCK_EX)
                file.seek(0)
                latest = max(self._until, _time_in(file.read()))
                file.truncate(0)
                file.write(repr(latest))

    def wait(self) -> None:
        """Sleep until the pause is over."""
        # Another process may extend the pause meanwhile.
        while (left := max(self._until, self._shared_until()) - time.time()) > 0:
            # The random part keeps the workers from all calling again at the same moment.
            time.sleep(left + random.uniform(0, min(left / 4, 5)))

    def _shared_until(self) -> float:
        with suppress(OSError), self._file.open(encoding="utf-8") as file:
            fcntl.flock(file, fcntl.LOCK_SH)
            return _time_in(file.read())
        return 0


def _time_in(text: str) -> float:
    """The time in a pause's file, or 0 if it is empty, damaged or from before the clock was set back."""
    with suppress(ValueError):
        if float(text) <= time.time() + LONGEST_PAUSE_S:
            return float(text)
    return 0


def _number(variable: str, default: float) -> float:
    text = os.environ.get(variable) or str(default)
    with suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return float(text)
    raise InputError(f"{variable} must be a number of 0 or more, and not {text!r}")

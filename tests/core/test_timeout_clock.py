"""A time-out counts the time in which a program computes or idles, and not the time in which it is kept waiting."""

import signal
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import contextmanager

import pytest

from shoptwin.core.timeout_clock import result_within

pytestmark = pytest.mark.slow


@contextmanager
def running_child(code):
    """A Python process that runs this code, and is killed after the block."""
    with subprocess.Popen([sys.executable, "-c", code]) as process:
        try:
            yield process
        finally:
            process.kill()


def test_waiting_for_what_never_comes_runs_out():
    with pytest.raises(TimeoutError):
        result_within(Future(), 0.3)


def test_an_endless_loop_runs_out():
    with running_child("while True: pass"), pytest.raises(TimeoutError):
        result_within(Future(), 0.3)


@pytest.mark.skipif(sys.platform != "linux", reason="the states of threads are read from /proc")
def test_a_child_that_gets_no_processor_uses_up_no_time():
    answer = Future()
    with running_child("import time; time.sleep(60)") as process:
        process.send_signal(signal.SIGSTOP)
        threading.Timer(2, answer.set_result, ["late"]).start()
        assert result_within(answer, 1) == "late"

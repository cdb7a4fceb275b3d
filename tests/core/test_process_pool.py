"""The pool of child processes: its results, its errors and its end."""

import os
import subprocess
import sys
import time

import psutil
import pytest

from shoptwin.core.process_pool import ProcessLostError, ProcessPool

SCRIPT_WITHOUT_MAIN_GUARD = """
import os
from shoptwin.core.process_pool import ProcessPool

print("started", flush=True)
with ProcessPool(1) as pool:
    print(pool.submit(os.getpid).result(), flush=True)
    input()
"""


def test_a_pool_gives_results_from_other_processes_and_ends_them():
    with ProcessPool(2) as pool:
        squares = [pool.submit(pow, number, 2) for number in range(5)]
        child = pool.submit(os.getpid).result()
        assert [square.result() for square in squares] == [0, 1, 4, 9, 16]
    assert child != os.getpid()
    assert not psutil.pid_exists(child)


def test_an_error_in_a_call_is_raised_in_the_caller_and_the_pool_goes_on():
    with ProcessPool(1) as pool:
        with pytest.raises(ValueError, match="invalid literal"):
            pool.submit(int, "x").result()
        assert pool.submit(int, "3").result() == 3


def test_a_process_that_dies_is_an_error_and_no_hang():
    with ProcessPool(1) as pool, pytest.raises(ProcessLostError):
        pool.submit(os._exit, 3).result()


def test_leaving_the_block_does_not_wait_for_a_running_call():
    with ProcessPool(1) as pool:
        endless = pool.submit(time.sleep, 10**6)
    assert endless.done()


def test_a_script_is_not_run_again_and_its_child_ends_when_it_is_killed(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT_WITHOUT_MAIN_GUARD)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "script.py"], cwd=tmp_path, **pipes) as script:
        assert script.stdout.readline() == "started\n"
        assert psutil.pid_exists(int(script.stdout.readline()))
        script.kill()
        # The child has the script's stderr, which ends only when both have gone.
        assert script.communicate(timeout=60) == ("", "")

"""Runs the `shoptwin` command in a process of its own, forked from one that has done the slow imports."""

import atexit
import multiprocessing
import os
import subprocess
import sys
import tempfile
from contextlib import chdir
from multiprocessing import forkserver
from pathlib import Path

_TIMEOUT_S = 900
_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    [
        "tests.forked_cli",
        "shoptwin.cli",
        "shoptwin.pipeline.run_demo",
        "shoptwin.pipeline.run_chats",
        "shoptwin.pipeline.compare_stores",
    ]
)


def run(words, cwd=None, first=None, **options):
    """Run the command, and return its status, stdout and stderr. `first` is called in its process before it starts.

    With any other option, which is passed to `subprocess.run`, it gets a fresh interpreter.
    """
    if options:
        command = [sys.executable, "-m", "shoptwin", *words]
        options.setdefault("input", "")
        done = subprocess.run(command, capture_output=True, text=True, timeout=_TIMEOUT_S, cwd=cwd, **options)
        return done.returncode, done.stdout, done.stderr
    # The server finds the modules that it preloads from its working folder, which a test may have changed.
    with chdir(Path(__file__).parents[1]):
        forkserver.ensure_running()
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "out")
        err = Path(folder, "err")
        process = _CONTEXT.Process(target=_main, args=(words, dict(os.environ), cwd or Path.cwd(), out, err, first))
        process.start()
        process.join(_TIMEOUT_S)
        process.kill()
        return process.exitcode, out.read_text(encoding="utf-8"), err.read_text(encoding="utf-8")


def _main(words, environment, cwd, out, err, first):
    from shoptwin.cli import main

    os.environ.clear()
    os.environ.update(environment)
    os.chdir(cwd)
    for descriptor, file in ((1, out), (2, err)):
        os.dup2(os.open(file, os.O_WRONLY | os.O_CREAT), descriptor)
    sys.argv[1:] = words
    if first:
        first()
    try:
        main()
    finally:
        # A process that multiprocessing forked would end without running the exit handlers.
        atexit._run_exitfuncs()

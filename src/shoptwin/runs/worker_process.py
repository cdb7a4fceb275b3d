"""The process in which a user's agent runs, so that it can hang or crash without ending the command."""

import threading
from collections.abc import Sequence
from multiprocessing.connection import Connection
from pathlib import Path

from shoptwin.core.agent_source_files import AgentSourceFileDigest
from shoptwin.core.child_process import ChildProcess
from shoptwin.core.errors import InputError
from shoptwin.runs.worker_main import answer_requests

WORKER_START_TIMEOUT_S = 180


class WorkerProcess:
    """A child process that answers requests. It is started when needed, and again after it was stopped."""

    def __init__(self, config: object, folder: Path, sources: Sequence[AgentSourceFileDigest] = ()) -> None:
        """The process runs in `folder`. It is not started once one of the agent's `sources` has been edited."""
        self._config = config
        self._folder = folder
        self._sources = sources
        self._lock = threading.Lock()
        self._is_closed = False
        self._process: ChildProcess | None = None

    def pipe(self) -> Connection:
        """The pipe to the process, which is started if none is running."""
        with self._lock:
            if self._is_closed:
                raise InputError("the run has ended")
            if self._process is None:
                self._check_sources()
                self._process = ChildProcess(answer_requests, self._config, folder=self._folder)
            return self._process.pipe

    def stop(self) -> str:
        """Kill the process, and say how it ended, such as "with status 3". Its browser ends when its pipe closes."""
        with self._lock:
            process = self._process
            if process is None:
                return "with the run"
            self._process = None
            return process.kill()

    def close(self) -> None:
        """Stop the process for good. It may be called from any thread."""
        self._is_closed = True
        self.stop()

    def _check_sources(self) -> None:
        for source in self._sources:
            if not source.is_unchanged():
                raise InputError(
                    f"{source.path} was edited while the agent ran;"
                    " undo the edit to go on, or pass --force to start again"
                )

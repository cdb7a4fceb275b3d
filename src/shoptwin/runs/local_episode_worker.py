"""A worker on this machine. It plays in a child process, which is killed at a deadline and started again."""

import time
from collections import defaultdict
from multiprocessing.connection import Connection

from shoptwin.core.errors import InputError
from shoptwin.runs.episode_records import EpisodeFailure, EpisodeTraceStep
from shoptwin.runs.episode_worker_protocol import (
    AGENT_TURN,
    ENVIRONMENT_TURN,
    PROVIDER_WAIT_STARTED,
    EpisodeRequest,
    EpisodeResult,
    EpisodeWorkerConfig,
)
from shoptwin.runs.worker_process import WORKER_START_TIMEOUT_S, WorkerProcess

_STARTING = "starting"
"""The turn of a process that has not yet begun the episode."""
_ENVIRONMENT_GRACE_S = 5
"""Added to the environment's time for a step. It has a deadline of its own, and can say more about it."""


class LocalEpisodeWorker:
    """Plays episodes in a child process, and enforces their time limits.

    A crash or a time-out is the agent's failure if it was the agent's turn or time. Any other is set apart.
    """

    def __init__(self, config: EpisodeWorkerConfig) -> None:
        self._config = config
        self._process = WorkerProcess(config, config.agent_folder, config.sources)

    def ready(self) -> bool:
        """Always true, because the process is started when an episode needs it."""
        return True

    def play(self, request: EpisodeRequest) -> EpisodeResult:
        """Have the process play one episode. If it dies or runs out of time, the result has the steps so far."""
        pipe = self._process.pipe()
        monitor = _EpisodeTimeTracker(self._config)
        try:
            pipe.send(request)
            result = monitor.wait_for_result(pipe)
        except (EOFError, OSError):
            failure = monitor.crash_failure(self._process.stop())
        else:
            if result is not None:
                return result
            self._process.stop()
            failure = monitor.timeout_failure()
        return request.failed(failure, round(monitor.episode_s, 3), tuple(monitor.steps))

    def close(self) -> None:
        """Kill the process for good. It may be called from any thread."""
        self._process.close()


class _EpisodeTimeTracker:
    """Follows the messages of one episode, and keeps the time that the agent and the environment each take."""

    def __init__(self, config: EpisodeWorkerConfig) -> None:
        self._config = config
        self._turn = _STARTING
        self._turn_limits_s = {
            AGENT_TURN: config.step_timeout_s,
            ENVIRONMENT_TURN: config.step_timeout_s + _ENVIRONMENT_GRACE_S,
            _STARTING: max(WORKER_START_TIMEOUT_S, config.step_timeout_s),
        }
        self._spent_s: defaultdict[str, float] = defaultdict(float)
        self._episode_limit_is_nearer = False
        self.steps: list[EpisodeTraceStep] = []

    @property
    def episode_s(self) -> float:
        """The episode's time so far. The start of a process is no part of it."""
        return self._spent_s[AGENT_TURN] + self._spent_s[ENVIRONMENT_TURN]

    def wait_for_result(self, pipe: Connection) -> EpisodeResult | None:
        """Read messages until the result comes. None if a time limit is reached first."""
        while self._wait_for_message(pipe):
            message = pipe.recv()
            if message == PROVIDER_WAIT_STARTED:
                self._wait_for_provider(pipe)
            elif isinstance(message, EpisodeResult):
                return message
            elif isinstance(message, InputError):
                raise message
            elif isinstance(message, EpisodeTraceStep):
                # Screenshots come only with the result, so a killed process leaves none.
                self.steps.append(message.model_copy(update={"screenshot": None}))
            else:
                self._turn = message
        return None

    def crash_failure(self, how_it_ended: str) -> EpisodeFailure:
        """The failure for a process that died. `how_it_ended` is such as "with status 3"."""
        message = f"the worker ended {how_it_ended}, in the turn of {self._turn}"
        return EpisodeFailure(cause="agent" if self._turn == AGENT_TURN else "worker", message=message)

    def timeout_failure(self) -> EpisodeFailure:
        """The failure for the limit that was reached. The episode's limit is blamed on whoever took more time."""
        if self._episode_limit_is_nearer:
            slower = max((AGENT_TURN, ENVIRONMENT_TURN), key=lambda turn: self._spent_s[turn])
            message = (
                f"the episode took more than {self._config.episode_timeout_s:g} s,"
                f" of which {slower} took {self._spent_s[slower]:.1f} s"
            )
        else:
            slower = self._turn
            message = f"{slower} took more than {self._config.step_timeout_s:g} s over step {len(self.steps) + 1}"
        return EpisodeFailure(cause="agent" if slower == AGENT_TURN else "deadline", message=message)

    def _wait_for_message(self, pipe: Connection) -> bool:
        """Whether a message comes within the turn's limit and the episode's. The wait counts as the turn's time."""
        timeout_s = self._turn_limits_s[self._turn]
        episode_left_s = self._config.episode_timeout_s - self.episode_s
        self._episode_limit_is_nearer = self._turn != _STARTING and episode_left_s < timeout_s
        if self._episode_limit_is_nearer:
            timeout_s = episode_left_s
        started = time.monotonic()
        has_message = timeout_s > 0 and pipe.poll(timeout_s)
        self._spent_s[self._turn] += time.monotonic() - started
        return has_message

    def _wait_for_provider(self, pipe: Connection) -> None:
        """Wait for the end of a request to a model, with no clock running. Those have time-outs of their own."""
        interrupted_turn = self._turn
        self._turn = PROVIDER_WAIT_STARTED
        pipe.recv()
        self._turn = interrupted_turn

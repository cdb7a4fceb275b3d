"""The main function of a worker's process. It imports only what its work needs, since every run waits for that."""

import gc
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING, Any

from shoptwin.core.errors import InputError

if TYPE_CHECKING:
    from shoptwin.runs.assistant_factory import AssistantConfig
    from shoptwin.runs.episode_worker_protocol import EpisodeWorkerConfig


def answer_requests(pipe: Connection, config: "EpisodeWorkerConfig | AssistantConfig") -> None:
    """Answer the requests on the pipe, one after another, until it closes."""
    try:
        handle = _request_handler(config, pipe)
        # What is loaded by now lives as long as the process, so the garbage collector can skip it.
        gc.freeze()
        while True:
            request = pipe.recv()
            pipe.send(handle(request))
    except InputError as error:
        pipe.send(error)


def _request_handler(config: "EpisodeWorkerConfig | AssistantConfig", pipe: Connection) -> Callable[[Any], object]:
    """The function that answers a request: it plays an episode, or for an assistant's config gives one reply."""
    from shoptwin.runs.episode_worker_protocol import EpisodeWorkerConfig

    if not isinstance(config, EpisodeWorkerConfig):
        from shoptwin.runs.subprocess_assistant import SubprocessAssistantHost

        return SubprocessAssistantHost(config, pipe).reply
    if config.chat and config.env == "chat":
        from shoptwin.runs.chat_episode_runner import ChatEpisodeRunner

        return ChatEpisodeRunner(config, config.chat, pipe.send).play
    from shoptwin.runs.env_episode_runner import EnvEpisodeRunner

    return EnvEpisodeRunner(config, pipe.send).play

"""Lets the user be the shopper, and edit what an assistant remembers: what `talk` and `memory` do."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TextIO

from shoptwin.conversations.chat_common.chat_episode import AssistantChatRelay, CustomerShopEpisode
from shoptwin.conversations.chat_common.chat_messages import MAX_MESSAGE_CHARS, MESSAGE_TOO_LONG
from shoptwin.conversations.chat_common.customer_memory import FileBackedCustomerMemory, Memory
from shoptwin.core.errors import CheckFailedError, InputError
from shoptwin.core.language_models import ModelBudgetSpentError
from shoptwin.envs.task_episode import EpisodeInfrastructureError
from shoptwin.pipeline.command_result import UntypedCommandResult
from shoptwin.pipeline.language_model_options import ModelOptions
from shoptwin.pipeline.progress_display import ProgressDisplay
from shoptwin.runs.assistant_factory import AssistantConfig, assistant_factory_for
from shoptwin.runs.chat_episode_runner import get_assistant_reply
from shoptwin.sandboxes.commerce.episode_start_state import Shopper, Start
from shoptwin.sandboxes.shop import Shop

_MOST_ID_DIGITS = 9


def talk_to_assistant(
    display: ProgressDisplay, shop: Path, agent: str, memory_file: Path | None, model: ModelOptions, typed: TextIO
) -> Iterator[str]:
    """Send each line of `typed` to the assistant, and yield its reply."""
    memory = FileBackedCustomerMemory(memory_file) if memory_file else None
    assistant = assistant_factory_for(AssistantConfig(agent)).make(model.open())
    episode = CustomerShopEpisode.open(Shop.open(shop), Start(shopper=Shopper()), memory=memory)
    conversation = AssistantChatRelay(episode, assistant)
    display.say("Say what you are looking for. Ctrl-D ends.")
    for message in read_messages(typed, display):
        try:
            yield get_assistant_reply(conversation, message).text
        except (EpisodeInfrastructureError, ModelBudgetSpentError) as error:
            raise CheckFailedError(f"the assistant failed: {error}") from error


def read_messages(typed: TextIO, display: ProgressDisplay) -> Iterator[str]:
    """Each line that is not blank. One that is too long is refused at the limit, and its rest is passed over."""
    while line := typed.readline(MAX_MESSAGE_CHARS + 1):
        if len(line.removesuffix("\n")) > MAX_MESSAGE_CHARS:
            display.say(f"That was not sent: {MESSAGE_TOO_LONG}.")
            while line and not line.endswith("\n"):
                line = typed.readline(MAX_MESSAGE_CHARS)
        elif line.strip():
            yield line.strip()


def edit_memory(file: Path, corrections: Sequence[str], deletions: Sequence[int]) -> UntypedCommandResult:
    """Apply the corrections, each as ID=VALUE, and the deletions. The result lists what is then remembered."""
    memory = Memory.open(file)
    for correction in corrections:
        number, _, value = correction.partition("=")
        is_id = number.isascii() and number.isdecimal() and len(number) <= _MOST_ID_DIGITS
        if not (is_id and value):
            raise InputError("--correct is written as ID=VALUE, such as 3=Blue")
        memory.correct(int(number), value=value)
    for entry_id in deletions:
        memory.delete(entry_id)
    if corrections or deletions:
        memory.save(file)
    entries = [entry.model_dump(mode="json") for entry in memory.entries]
    lines = [str(entry) for entry in memory.entries]
    return UntypedCommandResult({"entries": entries}, lines=lines or ["Nothing is remembered."])

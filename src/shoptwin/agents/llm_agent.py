"""The `llm` agent: a baseline that asks any language model for each action."""

import io
import re
from typing import Literal

from PIL import Image

from shoptwin.agents.agent_policy import ActionWithThought
from shoptwin.agents.agent_prompts import (
    LlmActionReply,
    LlmToolCallReply,
    agent_step_prompt,
    agent_system_prompt,
    compact_observation,
    location_and_content,
)
from shoptwin.browser.page_model.page_actions import ActionError
from shoptwin.core.language_models import LanguageModel
from shoptwin.envs import tool_calling_env
from shoptwin.envs.action_parser import parse_action
from shoptwin.envs.base_env import Observation

ObservationMode = Literal["tree", "screenshot", "both"]
DEFAULT_MAX_PAGE_CHARS = 30_000
MAX_MODEL_CALLS_PER_STEP = 4
_NEXT_PART_ACTION = "read_on()"
_ACTIONS_RECALLED = 10
_MAX_NOTE_CHARS = 300
_MAX_QUOTED_ACTION_CHARS = 200
_OPENING_MESSAGES = 2
"""The chat starts with a greeting and the goal."""
_JPEG_QUALITY = 80


class LlmAgent:
    """A model's policy for one episode. Each prompt has the page, the latest actions and the model's own notes.

    An action that cannot be right goes back to the model with the reason. A long page is shown in parts.
    """

    def __init__(
        self,
        model: LanguageModel | None,
        see: ObservationMode,
        max_page_chars: int,
        *,
        in_conversation: bool = False,
        role: str = "",
    ) -> None:
        """`in_conversation` means that a shopper answers a message, which so does not end the episode."""
        assert model is not None
        self._model = model
        self._see = see
        self._max_page_chars = max_page_chars
        self._in_conversation = in_conversation
        self._role = role
        self._history: list[str] = []
        self._notes: list[str] = []

    def __call__(self, observation: Observation) -> ActionWithThought:
        location, content = location_and_content(observation)
        by_tools = "tools" in observation
        page = "" if self._see == "screenshot" else compact_observation(content)
        system_prompt = agent_system_prompt(
            by_pointer=not page, by_tools=by_tools, in_conversation=self._in_conversation, role=self._role
        )
        form = LlmToolCallReply if by_tools else LlmActionReply
        pictures = [] if self._see == "tree" else [_screenshot_jpeg(observation)]
        goal = _goal_and_chat(observation)
        parts = _split_page(page, self._max_page_chars)
        part_index = 0
        error = observation["last_action_error"]
        if error and self._history:
            self._history[-1] += " (failed)"

        for _ in range(MAX_MODEL_CALLS_PER_STEP):
            part = _part_with_footer(parts, part_index)
            prompt = agent_step_prompt(location, part, goal=goal, error=error, history=self._history_and_notes())
            reply = self._model.answer(system_prompt, prompt, form, pictures)
            if reply is None:
                error = _unreadable_reply_error(error)
                continue
            self._keep_note(reply.memory)
            if reply.action.strip() == _NEXT_PART_ACTION:
                part_index = (part_index + 1) % len(parts)
                error = "" if len(parts) > 1 else "the page has no more parts"
                continue
            error = _tool_call_error(reply.action) if by_tools else _page_action_error(reply.action, page)
            if not error:
                self._add_to_history(reply.action if by_tools else _action_with_target(reply.action, page))
                return ActionWithThought(reply.action, reply.thought)

        self._add_to_history("no valid action")
        return ActionWithThought("" if by_tools else "noop(0)", f"The model gave no valid action. {error}")

    def _add_to_history(self, action: str) -> None:
        self._history.append(f"{len(self._history) + 1}. {action}")

    def _keep_note(self, text: str) -> None:
        note = text.strip()[:_MAX_NOTE_CHARS]
        if note and note not in self._notes:
            self._notes.append(note)

    def _history_and_notes(self) -> list[str]:
        lines = self._history[-_ACTIONS_RECALLED:]
        if self._notes:
            lines.append("Notes: " + " ".join(self._notes))
        return lines


def _goal_and_chat(observation: Observation) -> str:
    """The goal, and a line for each message that has been exchanged since."""
    lines = [observation["goal"]]
    for message in observation.get("chat_messages", ())[_OPENING_MESSAGES:]:
        speaker = "The shopper" if message["role"] == "user" else "You"
        lines.append(f"{speaker}: {message['message']}")
    return "\n".join(lines)


def _split_page(page: str, max_chars: int) -> list[str]:
    """The page in parts of whole lines. There is always one part, and a line that is too long is cut."""
    parts = [""]
    for line in page.splitlines():
        if parts[-1] and len(parts[-1]) + len(line) >= max_chars:
            parts.append("")
        parts[-1] += line[:max_chars] + "\n"
    return parts


def _part_with_footer(parts: list[str], index: int) -> str:
    if len(parts) == 1:
        return parts[0]
    return f"{parts[index]}\n(Part {index + 1} of {len(parts)}. {_NEXT_PART_ACTION} shows the next.)"


def _unreadable_reply_error(previous_error: str) -> str:
    """What the model is told of a reply that could not be read. A second one changes the prompt, by "again"."""
    error = "your reply did not have the form asked for"
    return f"{error} again" if "form" in previous_error else error


def _tool_call_error(action: str) -> str:
    """Why the action is no valid tool call, or nothing if it is one."""
    try:
        tool_calling_env.parse_tool_call(action)
    except ActionError as error:
        return f"{action[:_MAX_QUOTED_ACTION_CHARS]}: {error}"
    return ""


def _page_action_error(action: str, page: str) -> str:
    """Why the action cannot be carried out on this page, or nothing if it can."""
    quoted = action[:_MAX_QUOTED_ACTION_CHARS]
    try:
        calls = parse_action(action)
    except ActionError as error:
        return f"{quoted}: {error}"
    for call in calls:
        if "bid" in call.arguments and f"[{call.arguments['bid']}] " not in page:
            return f"{quoted}: the page has no [{call.arguments['bid']}]"
    return ""


def _action_with_target(action: str, page: str) -> str:
    """The action with its element's role and name, since an id means nothing once its page is gone."""
    bid = parse_action(action)[0].arguments.get("bid")
    if not bid:
        return action
    element = re.search(rf"\[{re.escape(bid)}\] (.{{0,80}})", page)
    return f"{action} on {element[1]}" if element else action


def _screenshot_jpeg(observation: Observation) -> bytes:
    file = io.BytesIO()
    Image.fromarray(observation["screenshot"]).save(file, "JPEG", quality=_JPEG_QUALITY)
    return file.getvalue()

"""Reads a user's own chat logs, in JSON or JSONL, as cases for the judge."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from shoptwin.core.errors import InputError
from shoptwin.core.text_cleanup import sanitize_for_storage
from shoptwin.core.versioned_record_io import read_text
from shoptwin.evaluation.judge.json_error_locations import values_with_locations
from shoptwin.evaluation.judge.judge_cases import TranscriptToJudge
from shoptwin.evaluation.report.episode_transcripts import TranscriptLine

_MAX_BYTES = 64 * 2**20
_CONVERSATION_ID_KEYS = ("conversation_id", "session_id", "thread_id", "chat_id")
_CONTENT_KEYS = ("content", "refusal", "tool_calls", "function_call")
_ROLE_BY_SYNONYM = {
    **dict.fromkeys(("user", "human", "customer", "shopper"), "shopper"),
    **dict.fromkeys(("assistant", "agent", "bot", "ai", "gpt", "model"), "assistant"),
    **dict.fromkeys(("tool", "function"), "shop"),
    **dict.fromkeys(("system", "developer"), "system"),
}


class _RawChatLogMessage(NamedTuple):
    """A message as the file has it, not yet checked, and its location for error messages."""

    where: str
    fields: Any


def read_chat_logs(path: Path, encoding: str | None = None) -> list[TranscriptToJudge]:
    """Read a file in which each record is a conversation or one message.

    A conversation without an id is named by its position, from 1.
    """
    conversations: dict[str, list[_RawChatLogMessage]] = {}
    for where, record in _records(path, encoding):
        name = _conversation_id(record)
        if "messages" not in record:
            conversations.setdefault(name or "1", []).append(_RawChatLogMessage(where, record))
            continue
        if not name:
            name = str(record.get("id", len(conversations) + 1))
        if name in conversations:
            raise InputError(f"{where}: the id {name[:100]!r} is used twice")
        messages = record["messages"]
        if not isinstance(messages, list) or not messages:
            raise InputError(f"{where}: messages is a list, and not an empty one")
        conversations[name] = [_RawChatLogMessage(where, message) for message in messages]
    if not conversations:
        raise InputError(f"{path} holds no conversation")

    cases = []
    for name, logged in conversations.items():
        cases.append(TranscriptToJudge(sanitize_for_storage(name).strip(), tuple(_transcript_lines(logged))))
    return cases


def _records(path: Path, encoding: str | None) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each object with its location. An array of messages that name no conversation is one conversation."""
    text = read_text(path, _MAX_BYTES, encoding)
    for where, value in values_with_locations(text, path):
        records = value if isinstance(value, list) else [value]
        if not all(isinstance(record, dict) for record in records):
            raise InputError(f'{where} is neither a message nor a conversation, such as {{"messages": […]}}')
        if isinstance(value, list) and all(map(_is_bare_message, records)):
            yield where, {"messages": value}
        else:
            for record in records:
                yield where, record


def _is_bare_message(record: dict[str, Any]) -> bool:
    return record.keys().isdisjoint(("messages", *_CONVERSATION_ID_KEYS))


def _conversation_id(record: dict[str, Any]) -> str | None:
    for key in _CONVERSATION_ID_KEYS:
        if record.get(key) is not None:
            return str(record[key])
    return None


def _transcript_lines(messages: list[_RawChatLogMessage]) -> Iterator[TranscriptLine]:
    """A line for each message. A new turn begins when the shopper speaks after someone else."""
    turn = 0
    previous_role = ""
    for where, fields in messages:
        role = _role_of(fields)
        if role is None:
            raise InputError(f"{where}: a message needs a role, which is user, assistant, tool or system")
        if fields.keys().isdisjoint(_CONTENT_KEYS):
            raise InputError(f"{where}: a message needs its content")
        if role == "shopper" and previous_role != "shopper":
            turn += 1
        previous_role = role
        parts = [_content_text(fields.get(key)) for key in _CONTENT_KEYS]
        text = "\n".join(filter(None, parts))
        yield TranscriptLine(turn=turn or 1, role=role, text=sanitize_for_storage(text, None))


def _role_of(message: object) -> str | None:
    if not isinstance(message, dict):
        return None
    return _ROLE_BY_SYNONYM.get(str(message.get("role")).strip().lower())


def _content_text(content: object) -> str:
    """A message's content as text. It may be a string, a typed part such as a picture or a tool call, or a list."""
    if content is None:
        return ""
    if isinstance(content, list):
        return "\n".join(map(_content_text, content))
    if not isinstance(content, dict):
        return str(content)
    if "image" in str(content.get("type")):
        return "(a picture)"
    return str(content.get("text") or json.dumps(content, ensure_ascii=False))

"""An assistant behind an HTTP endpoint that speaks OpenAI's chat format. Its tool calls are carried out here."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import httpx

from shopcore.errors import InputError
from shoptwin.talk.replies import Message
from shoptwin.talk.tools import Tools

KEY_VARIABLE = "SHOPTWIN_AGENT_KEY"
_TIMEOUT_S = 300
_MAX_BYTES = 2**22


class Endpoint:
    def __init__(self, url: str, model: str | None) -> None:
        self._url, self._model = url, model or "assistant"
        self._history: list[dict[str, Any]] = []

    @staticmethod
    def check(url: str) -> None:
        try:
            address = httpx.URL(url)
        except httpx.InvalidURL as error:
            raise InputError(f"the assistant's address is not valid: {error}") from error
        if address.userinfo or not address.host:
            raise InputError(f"the assistant's address needs a host and no password; put a key in ${KEY_VARIABLE}")

    def __call__(self, messages: Sequence[Message], tools: Tools) -> object:
        self._history.append(dict(messages[-1]))
        offered = [{"type": "function", "function": schema} for schema in tools.schemas]
        while True:
            body = self._post(
                {"model": self._model, "messages": self._history, "tools": offered, "user": tools.customer}
            )
            if "choices" not in body:
                self._history.append({"role": "assistant", "content": body.get("text")})
                return body
            message = body["choices"][0]["message"]
            self._history.append(
                {key: message[key] for key in ("role", "content", "tool_calls") if message.get(key) is not None}
            )
            if not message.get("tool_calls"):
                return _content(message.get("content") or "")
            for call in message["tool_calls"]:
                result = json.dumps(tools.call(call["function"]["name"], **_arguments(call)), ensure_ascii=False)
                self._history.append({"role": "tool", "tool_call_id": call.get("id", ""), "content": result})

    def _post(self, request: dict[str, Any]) -> dict[str, Any]:
        key, received = os.environ.get(KEY_VARIABLE), b""
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        with httpx.stream("POST", self._url, json=request, headers=headers, timeout=_TIMEOUT_S) as response:
            for chunk in response.iter_bytes():
                if len(received := received + chunk) > _MAX_BYTES:
                    raise ValueError(f"the endpoint's answer is longer than {_MAX_BYTES // 2**20} MiB")
        if not response.is_success:
            raise ValueError(f"the endpoint answered {response.status_code}: {received[:200].decode(errors='replace')}")
        return dict(json.loads(received))


def _arguments(call: dict[str, Any]) -> dict[str, Any]:
    """Those that cannot be read are left out, so that the tool says what it lacks."""
    given = call["function"].get("arguments") or {}
    with suppress(ValueError, TypeError):
        return dict(json.loads(given) if isinstance(given, str) else given)
    return {}


def _content(text: str) -> object:
    with suppress(ValueError):
        if isinstance(fields := json.loads(text), dict) and "text" in fields:
            return fields
    return text

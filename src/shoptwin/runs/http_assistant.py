"""An assistant behind an HTTP endpoint that speaks OpenAI's chat format. Its tool calls are carried out here."""

import json
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import Any

import httpx

from shoptwin.conversations.chat_common.assistant_tools import Tools
from shoptwin.conversations.chat_common.chat_messages import ChatMessage
from shoptwin.core.errors import InputError
from shoptwin.core.http_client import http_client
from shoptwin.core.language_models import LanguageModelError, ProviderUnavailableError
from shoptwin.core.language_models.llm_retry_backoff import ModelRetryPolicy
from shoptwin.core.secret_redaction import redact_error, register_endpoint_secrets, register_secret, url_without_secrets

AGENT_KEY_VARIABLE = "SHOPTWIN_AGENT_KEY"
_MAX_RESPONSE_BYTES = 2**22
_BUSY_STATUSES = (429, 502, 503, 504, 529)
_KEY_REFUSED_STATUSES = (401, 403)
_MAX_RETRY_WAIT_S = 120
"""How long one request is tried again. It is part of the step's time, and well within the default."""


class HttpAssistant:
    """The client for one conversation with an endpoint. It sends the whole history with every request."""

    def __init__(self, url: str, model: str | None) -> None:
        self._url = url
        self._model = model or "assistant"
        self._history: list[dict[str, Any]] = []
        self._key = os.environ.get(AGENT_KEY_VARIABLE, "").strip()
        register_secret(self._key)

    @staticmethod
    def check_url(url: str) -> None:
        """Raise `InputError` unless the URL is valid and has no password. Any key in it is noted for redaction."""
        register_endpoint_secrets(url)
        try:
            address = httpx.URL(url)
        except httpx.InvalidURL as error:
            raise InputError(f"the assistant's address is not valid: {error}") from error
        if address.userinfo or not address.host:
            raise InputError(
                f"the assistant's address needs a host and no password; put a key in ${AGENT_KEY_VARIABLE}"
            )

    def __call__(self, messages: Sequence[ChatMessage], tools: Tools) -> object:
        """Send the last message, and carry out tool calls until the endpoint replies with text or a reply's fields."""
        self._history.append(dict(messages[-1]))
        functions = [{"type": "function", "function": schema} for schema in tools.schemas]
        while True:
            request = {"model": self._model, "messages": self._history, "tools": functions, "user": tools.customer}
            body = self._post(request)
            if body.get("error"):
                raise ProviderUnavailableError(f"{self._public_url} sent an error in place of a reply")
            # An endpoint may also answer with the bare fields of a `Reply`.
            if "choices" not in body:
                self._history.append({"role": "assistant", "content": body.get("text")})
                return body
            if not body["choices"] or body["choices"][0].get("finish_reason") == "length":
                raise ProviderUnavailableError(f"the reply of {self._public_url} is empty or was cut off")
            message = body["choices"][0]["message"]
            self._history.append(
                {key: message[key] for key in ("role", "content", "tool_calls") if message.get(key) is not None}
            )
            if not message.get("tool_calls"):
                return _parse_content(message.get("content") or "")
            for call in message["tool_calls"]:
                self._run_tool_call(call, tools)

    @property
    def _public_url(self) -> str:
        return url_without_secrets(self._url)

    def _run_tool_call(self, call: dict[str, Any], tools: Tools) -> None:
        result = tools.call(call["function"]["name"], **_parse_arguments(call))
        content = json.dumps(result, ensure_ascii=False)
        self._history.append({"role": "tool", "tool_call_id": call.get("id", ""), "content": content})

    def _post(self, request: dict[str, Any]) -> dict[str, Any]:
        """The endpoint's JSON answer. Being busy or unreachable is an outage; other faults are the assistant's."""
        policy = ModelRetryPolicy.from_environment()
        deadline = time.monotonic() + _MAX_RETRY_WAIT_S
        for attempt in count(1):
            response, body = self._post_once(request)
            if response.status_code not in _BUSY_STATUSES:
                break
            wait_s = max(policy.wait_s(attempt), _retry_after_s(response))
            if attempt > policy.retries or time.monotonic() + wait_s > deadline:
                raise ProviderUnavailableError(f"{self._public_url} is busy (HTTP {response.status_code})")
            time.sleep(wait_s)
        if response.status_code in _KEY_REFUSED_STATUSES:
            raise LanguageModelError(
                f"{self._public_url} refused the key (HTTP {response.status_code}); set {AGENT_KEY_VARIABLE}"
            )
        if not response.is_success:
            text = redact_error(body.decode(errors="replace"))
            raise ValueError(f"the endpoint answered {response.status_code}: {text[:200]}")
        return dict(json.loads(body))

    def _post_once(self, request: dict[str, Any]) -> tuple[httpx.Response, bytes]:
        body = b""
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        try:
            # The time for a reply is limited by --step-timeout.
            with (
                http_client(self._url, headers=headers, timeout=None) as client,
                client.stream("POST", self._url, json=request) as response,
            ):
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > _MAX_RESPONSE_BYTES:
                        raise ValueError(f"the endpoint's answer is longer than {_MAX_RESPONSE_BYTES // 2**20} MiB")
        except httpx.ConnectError as error:
            raise ProviderUnavailableError(f"nothing answers at {self._public_url}") from error
        return response, body


def _retry_after_s(response: httpx.Response) -> int:
    """The seconds in the Retry-After header, or 0 if it is missing or holds a date."""
    header = response.headers.get("retry-after", "")
    return int(header) if header.isdecimal() else 0


def _parse_arguments(call: dict[str, Any]) -> dict[str, Any]:
    """A tool call's arguments. If they cannot be read there are none, so that the tool says what it lacks."""
    arguments = call["function"].get("arguments") or {}
    try:
        if isinstance(arguments, str):
            arguments = json.loads(arguments)
        return dict(arguments)
    except (ValueError, TypeError):
        return {}


def _parse_content(text: str) -> object:
    """The fields of a `Reply` if the content is a JSON object with `text`, and else the content itself."""
    with suppress(ValueError):
        fields = json.loads(text)
        if isinstance(fields, dict) and "text" in fields:
            return fields
    return text

"""The HTTP client that every provider's SDK is given. It is the one place that sees requests as they are sent."""

import json
import re
import ssl
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any

import httpx2
from pydantic import JsonValue

from shoptwin.core.secret_redaction import register_header_secrets

_CONNECT_S = 20
_KEY_HEADERS = ("authorization", "x-api-key", "x-goog-api-key", "api-key")
_PLAIN_HEADERS = ("host", "accept", "accept-encoding", "content-type", "user-agent")


class LlmProviderHttpClient(httpx2.AsyncClient):
    """The HTTP client under a provider's SDK.

    It adds the user's extra fields to each request, and gives an error inside a 200 the status that it names.
    """

    def __init__(self, extra: Mapping[str, JsonValue], timeout_s: float, *, dry: bool = False) -> None:
        """A `dry` client sends nothing, and only notes what it would have sent."""
        super().__init__(timeout=httpx2.Timeout(timeout_s, connect=_CONNECT_S), verify=_certificates())
        self._extra = extra
        self._dry = dry
        self.own_key: str | None = None
        """If set, it is the only credential sent. OpenAI's SDK would add headers from its environment variables."""
        self.replaced: dict[str, str | None] = {}
        """Headers that get another value, or are left out, by their names in lower case."""
        self.sent: dict[str, Any] = {}
        """The body of the last request."""

    async def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        """Send a request with our changes to it, and read the whole response."""
        request = self._completed(request)
        for name, value in request.headers.items():
            if name in _KEY_HEADERS:
                register_header_secrets(name, value)
        if self._dry:
            raise httpx2.ConnectError("a dry run sends nothing", request=request)
        # A redirect to another host would take along every key but the one in `Authorization`.
        options["follow_redirects"] = False
        response = await super().send(request, **options)
        await response.aread()
        if response.is_success and (error := _error_in(response)):
            code = str(error.get("code"))
            status = int(code) if re.fullmatch(r"[45]\d\d", code) else 502
            waits = {name: value for name, value in response.headers.items() if name.startswith("retry-after")}
            return httpx2.Response(status, headers=waits, json={"error": error}, request=request)
        return _without_partial_usage(response)

    def _completed(self, request: httpx2.Request) -> httpx2.Request:
        for name, replacement in self.replaced.items():
            request.headers.pop(name, None)
            if replacement is not None:
                request.headers[name] = replacement
        if request.method != "POST":
            return request
        self.sent = json.loads(request.content)
        for name, value in self._extra.items():
            _put(self.sent, name, value)
        headers = {name: value for name, value in request.headers.items() if name != "content-length"}
        if self.own_key is not None:
            headers = {name: value for name, value in headers.items() if name in _PLAIN_HEADERS}
            headers["authorization"] = f"Bearer {self.own_key}"
        return httpx2.Request("POST", request.url, headers=headers, json=self.sent, extensions=request.extensions)


@cache
def _certificates() -> ssl.SSLContext:
    """The TLS context, made once: loading it takes 30 ms, and each request has a client of its own."""
    return httpx2.create_ssl_context()


def _put(body: dict[str, Any], name: str, value: JsonValue) -> None:
    """Set a field by its dotted name. An object is merged with the one that is there."""
    head, _, rest = name.partition(".")
    if not rest and not isinstance(value, dict):
        body[head] = value
        return
    if not isinstance(body.get(head), dict):
        body[head] = {}
    if rest:
        _put(body[head], rest, value)
    else:
        body[head].update(value)


def _error_in(response: httpx2.Response) -> dict[str, Any] | None:
    """The error in a successful response. OpenRouter and llama.cpp put one at the top, or in the first choice."""
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        body = response.json()
        error = body.get("error") or body["choices"][0]["error"]
        if error:
            return error if isinstance(error, dict) else {"message": str(error)}
    return None


def _without_partial_usage(response: httpx2.Response) -> httpx2.Response:
    """The response without a `usage` that lacks a count, which the SDK would take for malformed."""
    with suppress(ValueError, LookupError, TypeError):
        body = response.json()
        counts = ("prompt_tokens", "completion_tokens", "total_tokens")
        if "choices" in body and not all(isinstance(dict(body["usage"]).get(name), int) for name in counts):
            return httpx2.Response(response.status_code, json=body | {"usage": None}, request=response.request)
    return response

"""Carries a browserless session's requests to a real server, through the plain HTTP client."""

from collections.abc import Callable, Mapping
from typing import NamedTuple
from urllib.parse import urljoin

import httpx

from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.core.http_client import http_client
from shoptwin.core.process_resources import run_in_background
from shoptwin.core.timeout_clock import result_within

_TIMEOUT_S = 15
_MAX_RESPONSE_MIB = 20


class RawHttpResponse(NamedTuple):
    """One HTTP response, with no redirect followed."""

    status: int
    headers: list[tuple[str, str]]
    """With their names in lower case."""
    body: bytes


HttpTransport = Callable[[str, Mapping[str, str], bytes | None], RawHttpResponse]
"""Sends one request, given its path with the query, its headers, and its body if it is a POST."""


class ServerHttpTransport:
    """An `HttpTransport` to the server at `origin`. Cookies and redirects are left to the session."""

    def __init__(self, origin: str) -> None:
        self._origin = origin
        self._root_url = urljoin(origin, "/").removesuffix("/")
        # httpx's time-outs go by the wall clock, which a busy machine would run out.
        self._client = http_client(origin, timeout=None)

    def close(self) -> None:
        """Close the connections to the server."""
        self._client.close()

    def __call__(self, target: str, headers: Mapping[str, str], body: bytes | None) -> RawHttpResponse:
        response = run_in_background(lambda: self._send(target, headers, body), "request")
        try:
            return result_within(response, _TIMEOUT_S)
        except TimeoutError as error:
            raise BrowserPageError(f"{self._origin}{target} did not answer: timed out") from error
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise BrowserPageError(f"{self._origin}{target} did not answer: {error}") from error

    def _send(self, target: str, headers: Mapping[str, str], body: bytes | None) -> RawHttpResponse:
        method = "GET" if body is None else "POST"
        # A request that the client did not build gets none of its cookies or default headers.
        request = httpx.Request(method, self._root_url + target, headers=headers, content=body)
        content = bytearray()
        response = self._client.send(request, stream=True)
        try:
            for chunk in response.iter_raw():
                content += chunk
                if len(content) > _MAX_RESPONSE_MIB * 2**20:
                    raise BrowserPageError(f"{self._origin}{target} is larger than {_MAX_RESPONSE_MIB} MiB")
        finally:
            response.close()
        return RawHttpResponse(response.status_code, response.headers.multi_items(), bytes(content))

"""Requests to one site over one connection, with its cookies. A general client costs more than the pages do."""

from collections.abc import Sequence
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import quote, urlencode, urljoin, urlsplit

from shopcore.browser import PageError

_TIMEOUT_S = 15
_MAX_REDIRECTS = 10
_MAX_BYTES = 20 * 2**20


class Reply(NamedTuple):
    url: str
    status: int
    text: str


class Session:
    def __init__(self, origin: str) -> None:
        parts = urlsplit(origin)
        self._origin = parts[:2]
        self._connection = (HTTPSConnection if parts.scheme == "https" else HTTPConnection)(
            parts.netloc, timeout=_TIMEOUT_S
        )
        self.cookies: dict[tuple[str, str], str] = {}
        """By path and name."""

    def close(self) -> None:
        self._connection.close()

    def request(self, url: str, form: Sequence[tuple[str, str]] | None = None) -> Reply:
        """A POST if there is a form. Redirects are followed."""
        for _ in range(_MAX_REDIRECTS):
            url = quote(url, safe="/?&=%+,:;@!$'()*[]#")
            response, body = self._send(url, form)
            for header in response.headers.get_all("set-cookie", ()):
                for name, cookie in SimpleCookie(header).items():
                    self.cookies[cookie["path"].rstrip("/"), name] = cookie.coded_value
            if response.status not in (301, 302, 303, 307, 308):
                return Reply(url, response.status, body.decode(errors="replace"))
            url, form = urljoin(url, response.headers.get("location")), form if response.status > 303 else None
        raise PageError(f"{url} redirects without end")

    def _send(self, url: str, form: Sequence[tuple[str, str]] | None) -> tuple[HTTPResponse, bytes]:
        parts = urlsplit(url)
        if parts[:2] != self._origin:
            raise PageError(f"{url} is on another site")
        target = f"{parts.path or '/'}{'?' * bool(parts.query)}{parts.query}"
        sent = (
            f"{name}={value}" for (path, name), value in self.cookies.items() if f"{parts.path}/".startswith(f"{path}/")
        )
        headers = {"Accept": "text/html,*/*", "Cookie": "; ".join(sent)}
        if form is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        try:
            body = None if form is None else urlencode(form).encode()
            self._connection.request("GET" if form is None else "POST", target, body, headers)
            response = self._connection.getresponse()
            content = response.read(_MAX_BYTES)
        except (OSError, HTTPException) as error:
            self.close()
            raise PageError(f"{url} did not answer: {error}") from error
        if not response.isclosed() and response.read(1):
            self.close()
            raise PageError(f"{url} is larger than {_MAX_BYTES // 2**20} MiB")
        return response, content

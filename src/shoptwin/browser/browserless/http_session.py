"""Requests pages from one site, keeping its cookies and following its redirects."""

from collections.abc import Sequence
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import quote, urlencode, urljoin, urlsplit

from shoptwin.browser.browserless.browserless_http_transport import HttpTransport, RawHttpResponse
from shoptwin.browser.playwright_launcher import BrowserPageError

_MAX_REDIRECTS = 10
_REDIRECTS_TO_GET = (301, 302, 303)
_REDIRECTS_KEEPING_METHOD = (307, 308)
_UNESCAPED_URL_CHARACTERS = "/?&=%+,:;@!$'()*[]#"


class BrowserlessPageResponse(NamedTuple):
    """The response at the end of any redirects. It is hashable, so that caches can use it as a key."""

    url: str
    status: int
    text: str
    posted: bool = False
    """It is the answer to a POST, with no redirect between."""


class BrowserlessHttpSession:
    """What a browser keeps for one site: cookies, and a cache of style sheets and scripts."""

    def __init__(self, origin: str, transport: HttpTransport, assets: dict[str, str] | None = None) -> None:
        """`assets` are the style sheets and scripts fetched so far, by URL. Several sessions may share them."""
        self._scheme_and_host = urlsplit(origin)[:2]
        self._transport = transport
        self._assets = {} if assets is None else assets
        self.cookies: dict[tuple[str, str], str] = {}
        """By path and name."""

    def asset_text(self, url: str) -> str:
        """The text of a style sheet or a script. Each is fetched only once."""
        if url not in self._assets:
            self._assets[url] = self.request(url).text
        return self._assets[url]

    def request(
        self, url: str, form: Sequence[tuple[str, str]] | None = None, by_script: bool = False
    ) -> BrowserlessPageResponse:
        """Fetch a page, by POST if there is a form. `by_script` adds the header that a page's script sends."""
        for _ in range(_MAX_REDIRECTS):
            url = quote(url, safe=_UNESCAPED_URL_CHARACTERS)
            response = self._send(url, form, by_script)
            self._store_cookies(response)
            if response.status in _REDIRECTS_TO_GET:
                form = None
            elif response.status not in _REDIRECTS_KEEPING_METHOD:
                text = response.body.decode(errors="replace")
                return BrowserlessPageResponse(url, response.status, text, posted=form is not None)
            url = urljoin(url, dict(response.headers).get("location"))
        raise BrowserPageError(f"{url} redirects without end")

    def check_site(self, url: str) -> None:
        """Raise `BrowserPageError` if the URL is on another site."""
        if urlsplit(url)[:2] != self._scheme_and_host:
            raise BrowserPageError(f"{url} is on another site")

    def _send(self, url: str, form: Sequence[tuple[str, str]] | None, by_script: bool) -> RawHttpResponse:
        self.check_site(url)
        parts = urlsplit(url)
        target = parts.path or "/"
        if parts.query:
            target += f"?{parts.query}"
        headers = {"accept": "text/html,*/*", "cookie": self._cookie_header(parts.path)}
        if by_script:
            headers["x-requested-with"] = "fetch"
        body = None
        if form is not None:
            headers["content-type"] = "application/x-www-form-urlencoded"
            body = urlencode(form).encode()
        return self._transport(target, headers, body)

    def _cookie_header(self, request_path: str) -> str:
        pairs = []
        for (path, name), value in self.cookies.items():
            if f"{request_path}/".startswith(f"{path}/"):
                pairs.append(f"{name}={value}")
        return "; ".join(pairs)

    def _store_cookies(self, response: RawHttpResponse) -> None:
        for header, value in response.headers:
            if header == "set-cookie":
                for name, cookie in SimpleCookie(value).items():
                    self.cookies[cookie["path"].rstrip("/"), name] = cookie.coded_value

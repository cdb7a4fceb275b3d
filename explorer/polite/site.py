"""The one site that may be explored, and the plain HTTP requests made to it."""

import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.metadata import version
from urllib.parse import urljoin, urlsplit

import httpx
from protego import Protego

from explorer.page.urls import route_of, same_site
from explorer.polite.pace import BUSY_STATUSES, MAX_ATTEMPTS, MAX_WAIT_S, Pace
from explorer.reading.lexicon import is_just
from shopcore.errors import CheckError, InputError

ROBOT_NAME = "Shoptwin"
MAX_RESPONSE_BYTES = 16 * 2**20
MAX_REDIRECTS = 6
_MAX_ROBOTS_BYTES = 500 * 1024
_TIMEOUT_S = 20


class FetchError(Exception):
    """A request gave no usable answer."""


class _LoopError(FetchError):
    pass


class StoppedError(CheckError):
    """The store does not want to be explored now."""


@dataclass(frozen=True)
class Fetched:
    status: int
    body: bytes


def user_agent() -> str:
    return f"Mozilla/5.0 (compatible; {ROBOT_NAME}/{version('shoptwin')}; storefront survey robot)"


class Site:
    def __init__(self, url: str, pace: Pace, headers: Mapping[str, str], client: httpx.Client) -> None:
        self.url, self.pace, self.headers, self.client = url, pace, headers, client
        self.prefix = ""
        """Set for a store that lives under a path."""
        self.robots = Protego.parse("")

    def read_robots(self) -> None:
        """As RFC 9309 has it: no file allows everything, and a failing server allows nothing."""
        try:
            reply = self._get(urljoin(self.url, "/robots.txt"), is_robots=True)
        except _LoopError:
            return
        except FetchError as error:
            if isinstance(error.__cause__, httpx.TransportError):
                raise InputError(f"cannot reach {self.url}: {error}. Check the address and the store") from error
            raise StoppedError(f"the robots.txt of {self.url} cannot be read: {error}") from error
        if reply.status >= 500:
            raise StoppedError(f"{self.url} answers HTTP {reply.status} for robots.txt; try again later")
        if reply.status == 200:
            self.robots = Protego.parse(reply.body[:_MAX_ROBOTS_BYTES].decode("utf-8-sig", errors="replace"))
        delay_s = float(self.robots.crawl_delay(ROBOT_NAME) or 0)
        if delay_s > MAX_WAIT_S:
            raise StoppedError(f"robots.txt asks for {delay_s:g} s between pages; the limit is {MAX_WAIT_S} s")
        self.pace.interval_s = max(self.pace.interval_s, delay_s)
        self.pace.take_turn()

    def owns(self, url: str) -> bool:
        return same_site(url, self.url)

    def robots_allow(self, url: str) -> bool:
        return bool(self.robots.can_fetch(url, ROBOT_NAME))

    def objection(self, url: str) -> str | None:
        """Why the page may not be opened, if it may not."""
        if not self.owns(url):
            return f"it leads to another site, {urlsplit(url).netloc}"
        if not self.robots_allow(url):
            return "robots.txt forbids it"
        path, parameters = route_of(url)
        route = "/".join([path, *(value for key, value in sorted(parameters) if key in ("route", "controller"))])
        parts = route.split("/")
        # Several platforms keep the cart page at checkout/cart.
        if any(is_just("checkout", part) for part in parts) and not is_just("cart", parts[-1]):
            return "it is part of the checkout"
        return None

    def holds(self, url: str) -> bool:
        return self.owns(url) and f"{route_of(url)[0]}/".startswith(f"{self.prefix}/")

    def fetch(self, url: str) -> Fetched:
        if objection := self.objection(url):
            raise FetchError(objection)
        return self._get(url)

    def wait_out_refusal(self, attempt: int, status: int) -> None:
        if attempt >= MAX_ATTEMPTS or self.pace.wait_s > MAX_WAIT_S:
            raise StoppedError(f"the store keeps answering HTTP {status}; try again later, with a lower --rate")
        time.sleep(self.pace.wait_s)

    def _get(self, url: str, *, is_robots: bool = False) -> Fetched:
        """Only robots.txt may lie on another host, and its beginning is enough."""
        attempts = redirects = 0
        while True:
            time.sleep(self.pace.take_turn())
            reply, location = self._request(url, _MAX_ROBOTS_BYTES if is_robots else None)
            if reply.status in BUSY_STATUSES:
                attempts += 1
                self.wait_out_refusal(attempts, reply.status)
            elif location is None:
                return reply
            else:
                url, redirects = urljoin(url, location), redirects + 1
                if redirects > MAX_REDIRECTS:
                    raise _LoopError("it redirects in a loop")
                if not is_robots and (objection := self.objection(url)):
                    raise FetchError(objection)

    def _request(self, url: str, enough_bytes: int | None) -> tuple[Fetched, str | None]:
        deadline, body = time.monotonic() + _TIMEOUT_S, bytearray()
        headers = {"User-Agent": user_agent(), **(self.headers if self.owns(url) else {})}
        try:
            with self.client.stream("GET", url, headers=headers, timeout=_TIMEOUT_S) as response:
                self.pace.answered(response.status_code, response.headers.get("retry-after"))
                for chunk in response.iter_bytes():
                    body += chunk
                    if enough_bytes and len(body) >= enough_bytes:
                        break
                    if len(body) > MAX_RESPONSE_BYTES or time.monotonic() > deadline:
                        raise FetchError("the answer is too large or too slow")
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise FetchError(re.sub(r"^\[\w+ -?\d+\] ", "", str(error)) or type(error).__name__) from error
        location = response.headers.get("location") if response.is_redirect else None
        return Fetched(response.status_code, bytes(body)), location

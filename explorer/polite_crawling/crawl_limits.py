"""The limits that the user sets on an exploration, and the checks of the store's URL and of the user's consent."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from shoptwin.browser.page_model.url_normalization import absolute_page_url
from shoptwin.core.errors import InputError
from shoptwin.core.http_client import is_loopback
from shoptwin.core.secret_redaction import register_header_secrets, register_url_secrets

DEFAULT_MAX_PAGES = 300
DEFAULT_RATE = 1.0


@dataclass(frozen=True)
class CrawlLimits:
    """What an exploration may do. Creating one registers the secrets in `headers`, so that output is redacted."""

    max_pages: int = DEFAULT_MAX_PAGES
    pages_per_s: float | None = None
    """Pages a second. By default 1, and unlimited on loopback."""
    has_permission: bool = False
    """The user has confirmed that they may explore this host."""
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Sent to the store's own site only, and never stored."""
    storage_state: Path | None = None
    """A Playwright file of cookies and local storage to start with."""
    ignore_robots: bool = False
    """The owner lifts the store's robots.txt. It needs `has_permission`, also on loopback."""

    def __post_init__(self) -> None:
        for name, value in self.headers.items():
            register_header_secrets(name, value)

    def interval_s(self, url: str) -> float:
        """The least time between two pages of the store at `url`."""
        if self.pages_per_s:
            return 1 / self.pages_per_s
        return 0 if is_loopback(url) else 1 / DEFAULT_RATE


def parse_store_url(typed: str) -> str:
    """Turn what the user typed into a URL. Without a scheme it is http on loopback and https elsewhere."""
    typed = typed.strip()
    register_url_secrets(typed)
    if "://" not in typed and (http_url := absolute_page_url(f"http://{typed}", "")):
        typed = http_url if is_loopback(http_url) else f"https://{typed}"
    url = absolute_page_url(typed, "")
    if url is None or " " in urlsplit(url).netloc:
        raise InputError(f"{typed!r} is not a web address; give one such as https://shop.example")
    if urlsplit(url).username is not None:
        raise InputError("the address holds a user name; pass credentials with --header 'Authorization: …'")
    return url


def require_consent(url: str, limits: CrawlLimits) -> None:
    """Raise `InputError` unless the user has confirmed permission, or the store is on this machine."""
    if limits.ignore_robots and not limits.has_permission:
        raise InputError("--ignore-robots is for a store of your own; pass --i-have-permission with it")
    if not limits.has_permission and not is_loopback(url):
        host = urlsplit(url).hostname
        raise InputError(f"{host} is not on this machine; pass --i-have-permission if you may explore it")

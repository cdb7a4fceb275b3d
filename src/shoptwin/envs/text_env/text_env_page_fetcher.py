"""Fetches pages for a window of the `text` environment, and knows which shop's class names a page uses."""

from collections.abc import Callable, Mapping
from urllib.parse import urlsplit

from shoptwin.browser.browserless.browserless_page import NavigationRequest
from shoptwin.browser.browserless.http_session import BrowserlessHttpSession, BrowserlessPageResponse
from shoptwin.envs.task_episode import EpisodeInfrastructureError

CssSelectorRenamer = Callable[[str], str]
"""Turns a selector, as the theme patterns write it, into the same selector in one shop's class names."""


class TextEnvPageFetcher:
    """One window's HTTP session with the shops of its episode."""

    def __init__(self, session: BrowserlessHttpSession, renamers: Mapping[str, CssSelectorRenamer]) -> None:
        """`renamers` are by the path that each shop is served under."""
        self.session = session
        self._renamers = renamers

    def fetch(self, request: NavigationRequest, by_script: bool = False) -> BrowserlessPageResponse:
        """Send the request. An HTTP 500 is no fault of the agent's, and raises `EpisodeInfrastructureError`."""
        reply = self.session.request(request.url, request.form, by_script)
        if reply.status == 500:
            raise EpisodeInfrastructureError("server", f"the shop failed on {request.url}: {reply.text[:300]}")
        return reply

    def renamer_for(self, url: str) -> CssSelectorRenamer:
        """The renamer of the shop that serves the URL. Outside any shop, selectors stay as they are."""
        path = f"{urlsplit(url).path}/"
        for shop_path, renamer in self._renamers.items():
            if path.startswith(f"{shop_path}/"):
                return renamer
        return str

"""A tab of the `text` environment: the page that it shows, and its history."""

from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urldefrag

from shoptwin.browser.browserless.browserless_page import NavigationRequest
from shoptwin.browser.browserless.http_session import BrowserlessPageResponse
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.envs.text_env.browserless_interactive_page import RememberedFields, TextEnvInteractivePage
from shoptwin.envs.text_env.text_env_page_fetcher import TextEnvPageFetcher

BLANK_URL = "about:blank"


@dataclass(eq=False)
class _TabHistoryPageState:
    """What is kept of one loading of a page. History entries that differ only after the # share one."""

    reply: BrowserlessPageResponse
    fields: RememberedFields | None = None
    """None if they were left as they were sent. Most pages are, and need not be read unless the tab returns."""


class _TabHistoryEntry(NamedTuple):
    """One step of the back and forward buttons."""

    url: str
    load: _TabHistoryPageState


class TextEnvTab:
    """A tab with a browser's history. Going back loads the page again, and restores its fields."""

    def __init__(self, fetcher: TextEnvPageFetcher, url: str = BLANK_URL) -> None:
        self._fetcher = fetcher
        self.document = self._load(NavigationRequest(url))
        self._history = [self._entry_for_document()]
        self._position = 0

    @property
    def url(self) -> str:
        """The address that a browser would show, with any fragment."""
        return self._history[self._position].url

    def follow(self, request: NavigationRequest) -> None:
        """Go to a page. A request for the address that is shown adds nothing to the history, unless a form sent it."""
        current = self._history[self._position]
        is_same_page = "#" in request.url and urldefrag(request.url).url == urldefrag(current.url).url
        if is_same_page and not request.by_form:
            self._jump_to_fragment(request.url)
            entry = _TabHistoryEntry(request.url, current.load)
        else:
            self._replace_document(self._load(request))
            entry = self._entry_for_document()
        if request.url == current.url and not request.by_form:
            self._history[self._position] = entry
        else:
            self._position += 1
            self._history[self._position :] = [entry]

    def go_in_history(self, step: int) -> None:
        """Go back by -1 or forward by 1. Past either end nothing happens, as in a browser."""
        position = self._position + step
        if not 0 <= position < len(self._history):
            return
        url, load = self._history[position]
        if load is self._history[self._position].load:
            self._jump_to_fragment(url)
        elif load.reply.posted:
            raise BrowserPageError("that page was the answer to a form, and a browser does not send it again; use goto")
        else:
            self._replace_document(self._load(NavigationRequest(url), earlier=load))
            url = self.document.page.reply.url
        self._position = position
        self._history[position] = _TabHistoryEntry(url, load)

    def _entry_for_document(self) -> _TabHistoryEntry:
        reply = self.document.page.reply
        return _TabHistoryEntry(reply.url, _TabHistoryPageState(reply))

    def _jump_to_fragment(self, url: str) -> None:
        if self.document.page.by_id.get(urldefrag(url).fragment) is not None:
            self.document.focus.move_to(None)

    def _replace_document(self, document: TextEnvInteractivePage) -> None:
        """Show another document, and keep what is needed to come back to the present one."""
        load = self._history[self._position].load
        load.reply = self.document.page.reply
        load.fields = self.document.remembered_fields() if self.document.page.changed_fields else None
        self.document = document

    def _load(self, request: NavigationRequest, earlier: _TabHistoryPageState | None = None) -> TextEnvInteractivePage:
        if request.url == BLANK_URL:
            reply = BrowserlessPageResponse(BLANK_URL, 200, "")
        else:
            reply = self._fetcher.fetch(request)
        document = TextEnvInteractivePage(reply, self._fetcher)
        document.focus.at_top = "#" not in reply.url
        if earlier is not None:
            fields = earlier.fields or TextEnvInteractivePage(earlier.reply, self._fetcher).remembered_fields()
            document.restore_fields(fields)
        document.scripts.handle_load()
        return document

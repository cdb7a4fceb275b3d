"""A tab that opens pages, reads them and acts on them as a browser without scripts would."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from shoptwin.browser.browserless.browserless_http_transport import ServerHttpTransport
from shoptwin.browser.browserless.browserless_page import BrowserlessPage, NavigationRequest
from shoptwin.browser.browserless.dom_view_cache import DomViewCache
from shoptwin.browser.browserless.http_session import BrowserlessHttpSession, BrowserlessPageResponse
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.browser.playwright_launcher import BrowserPageError

_VIEWS_BYTES = 64 * 2**20


class BrowserlessTab:
    """Stands in for a `PlaywrightTab` where links and forms are enough. Hovering does nothing."""

    def __init__(self, session: BrowserlessHttpSession) -> None:
        self._session = session
        self._views = DomViewCache(_VIEWS_BYTES)
        self._page = BrowserlessPage(BrowserlessPageResponse("about:blank", 0, ""), session.asset_text)

    @property
    def url(self) -> str:
        """The address of the open page, after any redirects."""
        return self._page.reply.url

    @property
    def status(self) -> int:
        """The HTTP status of the open page."""
        return self._page.reply.status

    def open(self, url: str) -> None:
        """Load a page of the tab's own site."""
        self._follow(NavigationRequest(url))

    def view(self) -> DomView:
        """The page as it is now. It has no layout, so every node that is shown has the same box."""
        return self._views.view_of(self._page)

    def free_old_views(self) -> None:
        """Free the views that the cache has dropped. After this, no view that the tab gave earlier may be read."""
        self._views.free_dropped()

    def act(self, action: PageAction) -> None:
        """Carry out an action on a node of the open page. One on a disabled control does nothing."""
        view = self.view()
        # A document's refs are consecutive, so the same node can be found in the latest view.
        index = action.node.ref - view.nodes[0].ref
        if not 0 <= index < len(view.nodes):
            raise BrowserPageError(f"cannot use {action.node!r}: it is on another page")
        node = view.nodes[index]
        if not node.shown:
            raise BrowserPageError(f"cannot use {node!r}: it is not shown")
        if node.disabled:
            return
        page = self._page
        element = page.elements[int(node.get("bid"))]
        if action.verb == "click":
            self._follow(page.click(element))
        elif action.verb == "fill":
            page.fill(element, action.text)
        elif action.verb == "select":
            page.select(element, action.text)
        elif action.verb == "press" and action.text == "Enter":
            self._follow(page.press_enter(element))

    def _follow(self, request: NavigationRequest | None) -> None:
        if request is not None:
            reply = self._session.request(request.url, request.form)
            self._page = BrowserlessPage(reply, self._session.asset_text)


@contextmanager
def open_browserless_tab(origin: str) -> Iterator[BrowserlessTab]:
    """Open a tab for the length of the block. It can reach only the site at `origin`."""
    with closing(ServerHttpTransport(origin)) as connection:
        yield BrowserlessTab(BrowserlessHttpSession(origin, connection))

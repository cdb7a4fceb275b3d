"""Opening a page, looking at it and acting on it, as a browser without scripts would."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field

from cachetools import LRUCache

from explorer.page.actions import Action
from explorer.page.node import Node
from explorer.page.view import View
from explorer.plain.document import changes, first_ref, view_of
from explorer.plain.forms import Entry
from explorer.plain.page import Page, Request
from explorer.plain.session import Fetched, Session
from explorer.plain.wire import Wire
from shopcore.browser import PageError

_KEPT_CHARACTERS = 12_000_000
"""Of HTML. Its views take about 25 times as many bytes."""


@dataclass
class _Document:
    characters: int
    ref: int = field(default_factory=first_ref)
    views: dict[frozenset[int], View] = field(default_factory=dict)


class Views:
    """A page that comes again is not read again, so a view's fields hold what was entered only until the next look."""

    def __init__(self, characters: int = _KEPT_CHARACTERS) -> None:
        self._known = LRUCache[Fetched, _Document](
            characters, lambda of: min(characters, of.characters * len(of.views))
        )
        self._defaults: dict[Node, Entry] = {}

    def of(self, page: Page) -> View:
        document = self._known.get(page.reply) or _Document(len(page.reply.text))
        if page.toggled not in document.views:
            document.views[page.toggled] = view_of(page, document.ref)
            self._known[page.reply] = document
        view = document.views[page.toggled]
        self._enter(self._defaults)
        entered = {node: each for pair in page.entered.items() for node, each in changes(view, *pair).items()}
        self._defaults = {node: Entry(node.value, node.checked) for node in entered}
        self._enter(entered)
        return view

    @staticmethod
    def _enter(entries: dict[Node, Entry]) -> None:
        for node, entry in entries.items():
            node.value, node.checked = entry


class PlainTab:
    def __init__(self, session: Session) -> None:
        self._session, self._views = session, Views()
        self._page = Page(Fetched("about:blank", 0, ""), session.sheet_at)

    @property
    def url(self) -> str:
        return self._page.reply.url

    @property
    def status(self) -> int:
        return self._page.reply.status

    def open(self, url: str) -> None:
        self._follow(Request(url))

    def view(self) -> View:
        return self._views.of(self._page)

    def act(self, action: Action) -> None:
        view = self.view()
        if not 0 <= (index := action.node.ref - view.nodes[0].ref) < len(view.nodes):
            raise PageError(f"cannot use {action.node!r}: it is on another page")
        node, page = view.nodes[index], self._page
        if not node.shown:
            raise PageError(f"cannot use {node!r}: it is not shown")
        if node.disabled:
            return
        element = page.elements[int(node.get("bid"))]
        if action.verb == "click":
            self._follow(page.click(element))
        elif action.verb == "fill":
            page.fill(element, action.text)
        elif action.verb == "select":
            page.select(element, action.text)
        elif action.verb == "press" and action.text == "Enter":
            self._follow(page.enter(element))

    def _follow(self, request: Request | None) -> None:
        if request is not None:
            self._page = Page(self._session.request(*request), self._session.sheet_at)


@contextmanager
def plain_tab(origin: str) -> Iterator[PlainTab]:
    """It reaches this one site."""
    with closing(Wire(origin)) as wire:
        yield PlainTab(Session(origin, wire))

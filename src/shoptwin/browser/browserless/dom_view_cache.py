"""A cache of the views of recent pages, so that a page which comes again is not read again."""

from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass, field
from weakref import WeakSet

from shoptwin.browser.browserless.browserless_page import BrowserlessPage
from shoptwin.browser.browserless.dom_view_from_html import allocate_document_ref, build_view, field_node_states
from shoptwin.browser.browserless.form_controls import FormFieldState
from shoptwin.browser.browserless.http_session import BrowserlessPageResponse
from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView

_NODE_BYTES = 1_200
"""The memory of a node whose role, name and text have been read."""
_BYTES_PER_CHARACTER = 6
"""Text is held in the HTML, in the nodes and as one string, and most pages need two bytes for a character."""


@dataclass
class _CachedDomViews:
    """The views of one response, one for each set of edits that was made to it."""

    root_ref: int = field(default_factory=allocate_document_ref)
    views: dict[Hashable, DomView] = field(default_factory=dict)
    """By the page's edits. The one that was used last comes last."""


class DomViewCache:
    """Holds up to `max_bytes` of views, and always the latest.

    Views are cached with their fields as they were sent. What was typed or ticked is written into a view for the
    caller, and is taken out again at the next call.
    """

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._held_bytes = 0
        self._documents: OrderedDict[BrowserlessPageResponse, _CachedDomViews] = OrderedDict()
        self._dropped: WeakSet[DomView] = WeakSet()
        self._overwritten_states: dict[DomNode, FormFieldState] = {}

    def view_of(self, page: BrowserlessPage) -> DomView:
        """The view of the page as it is now, with its edits and what its fields hold."""
        view = self._cached_view(page)
        _write_states(self._overwritten_states)
        states = {}
        for bid, state in page.changed_fields.items():
            states.update(field_node_states(view, bid, state))
        self._overwritten_states = {node: FormFieldState(node.value, node.checked) for node in states}
        _write_states(states)
        return view

    def free_dropped(self) -> None:
        """Free the views that no longer fit. Call it between episodes, when nobody reads an earlier view any more."""
        for view in list(self._dropped):
            view.discard()
        self._dropped.clear()

    def _cached_view(self, page: BrowserlessPage) -> DomView:
        if page.reply not in self._documents:
            self._documents[page.reply] = _CachedDomViews()
        self._documents.move_to_end(page.reply)
        document = self._documents[page.reply]
        view = document.views.pop(page.edits, None)
        if view is None:
            view = build_view(page, document.root_ref)
            size_bytes = _size_bytes(view, page.reply)
            self._make_room(size_bytes, document)
            self._held_bytes += size_bytes
        document.views[page.edits] = view
        return view

    def _make_room(self, size_bytes: int, current: _CachedDomViews) -> None:
        """Drop the oldest views. The current document stays, even with no views, so that its nodes keep their refs."""
        while self._held_bytes and self._held_bytes + size_bytes > self._max_bytes:
            reply, oldest = next(iter(self._documents.items()))
            if oldest.views:
                oldest_edits = next(iter(oldest.views))
                view = oldest.views.pop(oldest_edits)
                self._held_bytes -= _size_bytes(view, reply)
                self._dropped.add(view)
            if not oldest.views and oldest is not current:
                del self._documents[reply]


def _size_bytes(view: DomView, reply: BrowserlessPageResponse) -> int:
    return _NODE_BYTES * len(view.nodes) + _BYTES_PER_CHARACTER * len(reply.text)


def _write_states(states: dict[DomNode, FormFieldState]) -> None:
    for node, state in states.items():
        node.value = state.value
        node.checked = state.checked

"""BrowserGym's actions on pages that run no scripts and have no layout."""

import gc
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np
from selectolax.lexbor import LexborNode

from explorer.plain import forms
from explorer.plain.page import Page, Request, closest, lineage
from explorer.plain.session import Fetched, Session
from explorer.plain.tab import Views
from explorer.plain.tree import modal_of, title_of
from shopcore.browser import PageError
from shoptwin.envs.actions import MAX_TABS, ActionError, Call
from shoptwin.envs.base import VIEW, Observation
from shoptwin.envs.fast import Cookies
from shoptwin.envs.play import EpisodeError
from shoptwin.envs.text.dom import dom_of
from shoptwin.envs.text.seen import Trees

_BLANK = "about:blank"
_KEPT_CHARACTERS = 2_000_000
_NUMBER = re.compile(r"(?:-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)?")


@contextmanager
def _uncollected() -> Iterator[None]:
    """A page and its tree are thousands of objects and no garbage. Looking for some took a third of a step."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@dataclass(eq=False)
class _Tab:
    page: Page
    focus: LexborNode | None = None
    back: list[str] = field(default_factory=list)
    forward: list[str] = field(default_factory=list)


class TextWindow:
    deadline = 0.0
    """It never waits."""

    def __init__(self, origin: str, session: Session, seen: Trees) -> None:
        self._seen = seen
        self.origin, self._session, self._views = origin, session, Views(_KEPT_CHARACTERS)
        self._tabs: list[_Tab] = []
        self._tab = self._open_tab()

    @property
    def url(self) -> str:
        return self._tab.page.reply.url

    def cookies(self) -> Cookies:
        return self._session.cookies

    def begin(self, url: str, cookies: Cookies) -> None:
        self._session.cookies, self._tab = cookies, _Tab(self._load(Request(_BLANK)))
        self._tabs, self._tab.page = [self._tab], self._load(Request(url))

    def close(self) -> None:
        """It holds nothing but memory."""

    @_uncollected()
    def observe(self, wanted: Sequence[str]) -> Observation:
        page = self._tab.page
        seen = self._seen.of(page, self._tab.focus, wanted)
        title = seen.pop("title")
        looks: dict[str, Callable[[], object]] = {
            "dom_object": lambda: dom_of(page),
            "extra_element_properties": dict,
            VIEW: lambda: self._views.of(page),
        }
        return seen | {
            "url": self.url,
            "open_pages_urls": tuple(tab.page.reply.url for tab in self._tabs),
            "open_pages_titles": tuple(title if tab is self._tab else title_of(tab.page) for tab in self._tabs),
            "active_page_index": np.asarray([self._tabs.index(self._tab)]),
            **{name: look() for name, look in looks.items() if name in wanted},
        }

    @_uncollected()
    def perform(self, call: Call) -> None:
        try:
            if "bid" in call.arguments:
                self._on_element(call, self._element(call.arguments["bid"]))
            else:
                self._on_window(call)
        except PageError as error:
            raise ActionError(f"cannot {call.name}: {error}") from error

    def _on_window(self, call: Call) -> None:
        tab, (name, given) = self._tab, call
        if name == "goto":
            self._follow(Request(given["url"]))
        elif name in ("go_back", "go_forward"):
            source, sink = (tab.back, tab.forward) if name == "go_back" else (tab.forward, tab.back)
            if source:
                sink.append(self.url)
                tab.page, tab.focus = self._load(Request(source.pop())), None
        elif name == "new_tab":
            self._open_tab()
        elif name == "tab_close":
            self._tabs.remove(tab)
            self._tab = self._tabs[-1] if self._tabs else self._open_tab()
        elif name == "tab_focus":
            if not -len(self._tabs) <= given["index"] < len(self._tabs):
                raise PageError(f"there are {len(self._tabs)} tabs")
            self._tab = self._tabs[given["index"]]
        elif name in ("keyboard_type", "keyboard_insert_text"):
            if tab.focus is not None and _takes_text(tab.focus):
                tab.page.fill(tab.focus, tab.page.entry(tab.focus).value + given["text"])
        elif name == "keyboard_press":
            self._press(given["key"])
        elif name not in ("noop", "scroll"):
            raise PageError("the text environment has no pointer or layout; act on elements by their bid")

    def _on_element(self, call: Call, element: LexborNode) -> None:
        tab, (name, given) = self._tab, call
        page, modal = tab.page, modal_of(tab.page)
        if not page.shows(element):
            raise PageError(f"{given['bid']} is not shown")
        if modal is not None and all(each.mem_id != modal.mem_id for each in lineage(element)):
            raise PageError(f"{given['bid']} is covered by a dialog")
        control = closest(element, "a", "button", "input", "select", "textarea", "summary", "label")
        control = page.field_of(control) if control is not None and control.tag == "label" else control
        if name != "hover" and control is not None and "disabled" in control.attrs:
            raise PageError(f"{given['bid']} is disabled")
        if name == "select_option":
            if control is None or control.tag != "select":
                raise PageError(f"{given['bid']} is not a list of options")
            for wanted in [given["options"]] if isinstance(given["options"], str) else given["options"][:1]:
                page.select(control, wanted)
            return
        if name in ("fill", "clear"):
            if control is None or not _takes_text(control):
                raise PageError(f"{given['bid']} takes no text")
            if control.attrs.get("type") == "number" and not _NUMBER.fullmatch(given.get("value", "").strip()):
                raise PageError(f"{given['bid']} takes only a number")
            page.fill(control, given.get("value", ""))
        tab.focus = tab.focus if name == "hover" else control
        if name == "press":
            self._press(given["key_comb"])
        elif name in ("click", "dblclick") and given["button"] != "right":
            request = page.click(element)
            in_new_tab = given["button"] == "middle" or {"Control", "ControlOrMeta", "Shift"} & {*given["modifiers"]}
            if request and in_new_tab:
                self._open_tab()
            self._follow(request)

    def _press(self, key: str) -> None:
        page, focus = self._tab.page, self._tab.focus
        if focus is None:
            return
        typed = " " if key == "Space" else key
        if key == "Enter" and focus.tag != "textarea":
            self._follow(page.enter(focus))
        elif _takes_text(focus) and (len(typed) == 1 or key == "Backspace"):
            page.fill(focus, page.entry(focus).value + typed if len(typed) == 1 else page.entry(focus).value[:-1])
        elif typed == " " and focus.tag != "a":
            self._follow(page.click(focus))

    def _element(self, bid: str) -> LexborNode:
        elements = self._tab.page.elements
        if not (bid.isascii() and bid.isdecimal() and len(bid) < 9 and int(bid) < len(elements)):
            raise ActionError(f'could not find an element with bid "{bid[:50]}"')
        return elements[int(bid)]

    def _follow(self, request: Request | None) -> None:
        if request is not None:
            tab, page = self._tab, self._load(request)
            if page.reply.url != self.url:
                tab.back.append(self.url)
            tab.page, tab.focus, tab.forward = page, None, []

    def _load(self, request: Request) -> Page:
        reply = Fetched(_BLANK, 200, "") if request.url == _BLANK else self._session.request(*request)
        if reply.status == 500:
            raise EpisodeError("server", f"the shop failed on {request.url}: {reply.text[:300]}")
        return Page(reply, self._session.sheet_at)

    def _open_tab(self) -> _Tab:
        if len(self._tabs) >= MAX_TABS:
            raise PageError(f"at most {MAX_TABS} tabs may be open")
        self._tab = _Tab(self._load(Request(_BLANK)))
        self._tabs.append(self._tab)
        return self._tab


def _takes_text(field: LexborNode) -> bool:
    typed = field.tag == "input" and field.attrs.get("type") not in (*forms.BOXES, *forms.BUTTONS)
    return (typed or field.tag == "textarea") and "readonly" not in field.attrs

"""Emulates a `<select>` as the themes style it, with `appearance: base-select`: its options open inside the page."""

import re
from collections.abc import Sequence

from selectolax.lexbor import LexborNode

from shoptwin.browser.browserless import form_controls
from shoptwin.browser.browserless.browserless_page import NavigationRequest, is_within
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.envs.text_env.browserless_interactive_page import TextEnvInteractivePage

_OPENING_KEYS = (" ", "Enter", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight")


def select_option(
    document: TextEnvInteractivePage, select: LexborNode, bid: str, wanted: Sequence[str]
) -> NavigationRequest | None:
    """Choose the first option whose label or value is wanted. The page gets a change event even if nothing changed."""
    if "multiple" in select.attrs:
        raise BrowserPageError("the text environment has no lists of which several options are chosen")
    for option in select.css("option"):
        label = re.sub(r"[ \t\n\r\f]+", " ", option.text()).strip(" ")
        value = form_controls.default_state(option).value
        if label in wanted or value in wanted:
            if form_controls.is_disabled(option):
                raise BrowserPageError(f'the option "{label}" is disabled')
            document.page.set_value(select, value)
            return document.dispatch_change(select)
    first_wanted = wanted[0] if wanted else ""
    raise BrowserPageError(f'{bid} has no option "{first_wanted[:100]}"')


def click(
    document: TextEnvInteractivePage, select: LexborNode, element: LexborNode, bid: str
) -> NavigationRequest | None:
    """A click on the `<select>` itself, which opens or closes it, or on one of its options."""
    if element.tag != "select":
        check_open(document, element, bid)
        if element.tag != "option" or form_controls.is_disabled(element):
            raise BrowserPageError(f"{bid} cannot be chosen")
        return _choose(document, select, element)
    if is_within(document.focus.open_select, select):
        _close(document, select)
    else:
        _open(document, select)
    return document.activate(select)


def press_while_closed(document: TextEnvInteractivePage, select: LexborNode, key: str) -> None:
    """A key on a closed `<select>`. Only those that open it are emulated."""
    if key not in _OPENING_KEYS:
        raise _unsupported_key_error(key)
    _open(document, select)


def press_while_open(document: TextEnvInteractivePage, select: LexborNode, key: str) -> NavigationRequest | None:
    """A key on an open `<select>`. The arrows move the focus through the options, and Enter or Space chooses one."""
    if key == "Escape":
        _close(document, select)
        document.scripts.handle_escape()
        return None
    options = _enabled_options(select)
    position = _focused_position(document, options)
    last = len(options) - 1
    position_after_key = {"ArrowUp": max(position - 1, 0), "ArrowDown": min(position + 1, last), "Home": 0, "End": last}
    if key in ("Enter", " "):
        return _choose(document, select, options[position])
    if key in position_after_key:
        document.focus.move_to(options[position_after_key[key]])
    elif key == "Tab":
        _close(document, select)
    else:
        raise _unsupported_key_error(key)
    return None


def check_open(document: TextEnvInteractivePage, option: LexborNode, bid: str) -> None:
    """Raise unless the option's `<select>` is open."""
    select = document.focus.open_select
    if select is None or not is_within(option, select):
        raise BrowserPageError(f"{bid} is an option of a closed list; click the list first, or use select_option on it")


def _focused_position(document: TextEnvInteractivePage, options: list[LexborNode]) -> int:
    for position, option in enumerate(options):
        if document.focus.is_on(option):
            return position
    raise BrowserPageError("a list of options is open; click an option, or close it with keyboard_press('Escape')")


def _open(document: TextEnvInteractivePage, select: LexborNode) -> None:
    page = document.page
    options = _enabled_options(select)
    if not options or "multiple" in select.attrs or not any("base-select" in sheet for sheet in page.sheets):
        raise BrowserPageError("this list opens outside the page; use select_option")
    value = page.state_of(select).value
    selected = [option for option in options if form_controls.default_state(option).value == value]
    document.focus.move_to((selected or options)[0])
    document.focus.open_select = select


def _close(document: TextEnvInteractivePage, select: LexborNode) -> None:
    document.focus.open_select = None
    document.focus.move_to(select)


def _choose(document: TextEnvInteractivePage, select: LexborNode, option: LexborNode) -> NavigationRequest | None:
    _close(document, select)
    value = form_controls.default_state(option).value
    if value == document.page.state_of(select).value:
        return None
    document.page.set_value(select, value)
    return document.dispatch_change(select)


def _enabled_options(select: LexborNode) -> list[LexborNode]:
    return [option for option in select.css("option") if not form_controls.is_disabled(option)]


def _unsupported_key_error(key: str) -> BrowserPageError:
    return BrowserPageError(f'the text environment does not have "{key}" in a list; use select_option')

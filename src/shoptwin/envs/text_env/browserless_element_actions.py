"""Emulates the actions that name an element, as Chromium carries them out.

`bid` is only for error messages. A function that returns a request leaves it to the caller to load that page.
"""

import re
from collections.abc import Sequence

from selectolax.lexbor import LexborNode

from shoptwin.browser.browserless import form_controls
from shoptwin.browser.browserless.browserless_page import BrowserlessPage, NavigationRequest, closest, is_within
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.envs.text_env import html_select_emulation
from shoptwin.envs.text_env.browserless_interactive_page import TextEnvInteractivePage
from shoptwin.envs.text_env.keyboard_focus import FOCUSABLE_SELECTOR
from shoptwin.envs.text_env.text_field_editing import TextFieldContent, TextSelection, insert_text, is_text_field

_CONTROL_TAGS = ("a", "button", "input", "select", "textarea", "summary", "label")
_ONE_WORD = re.compile("[A-Za-z0-9]*")
_TYPES_THAT_KEEP_CARET = ("number", "email", "textarea")


def check_uncovered(document: TextEnvInteractivePage, element: LexborNode, bid: str) -> None:
    """Raise if a pointer might not reach the element in a browser."""
    page = document.page
    shop_selector = document.scripts.shop_selector
    if document.focus.open_select is not None and not is_within(element, document.focus.open_select):
        raise BrowserPageError(f"an open list of options may cover {bid}; choose one, or press Escape")
    if _is_covered_by_drawer(document, element):
        raise BrowserPageError(f"{bid} is covered by an open drawer; press Escape to close it")
    # A skip link shows only while it has the focus.
    if element.mem_id in page.ids_matching(shop_selector("a.unseen")) and not document.focus.is_on(element):
        raise BrowserPageError(f"{bid} is off the screen; press Enter on it")


def click(document: TextEnvInteractivePage, element: LexborNode, bid: str) -> NavigationRequest | None:
    """A plain click, which also moves the focus."""
    page = document.page
    control = _enabled_control_at(page, element, bid)
    if control is None:
        if _holds_shown_control(page, element):
            raise BrowserPageError(f"what is in the middle of {bid} depends on the layout; click a control inside it")
        document.focus.move_by_click(page.closest_matching(element, "[tabindex], dialog"))
        return document.activate(element)
    if element.tag in ("select", "option", "optgroup"):
        return html_select_emulation.click(document, control, element, bid)
    document.focus.move_by_click(control)
    if is_text_field(control):
        document.focus.write(control, TextFieldContent(page.state_of(control).value, selection=None))
    return document.activate(control)


def double_click(document: TextEnvInteractivePage, element: LexborNode, bid: str) -> None:
    """Select the word in a text field. On other controls, what the second click meets depends on the page's speed."""
    if not is_text_field(element):
        raise BrowserPageError(f"{bid} is not a text field; use click")
    click(document, element, bid)
    content = document.focus.content_of(element)
    if _ONE_WORD.fullmatch(content.value) and form_controls.control_type(element) not in ("number", "textarea"):
        document.focus.write(element, content.all_selected())


def click_for_new_tab(
    document: TextEnvInteractivePage, element: LexborNode, bid: str, middle: bool
) -> NavigationRequest | None:
    """A click on a link that opens a new tab. Scripts see a click with a key held, but not a middle click."""
    link = closest(element, "a")
    if link is None:
        raise BrowserPageError(f"{bid} is not a link; use a plain click")
    document.focus.move_by_click(link)
    if middle:
        return document.link_request(link)
    return document.activate(link, with_modifier=True)


def focus(document: TextEnvInteractivePage, element: LexborNode, bid: str, before_key: bool) -> None:
    """Move the focus to the element, if it can take it. Before a key press, an input's caret goes to its start."""
    page = document.page
    target = _enabled_control_at(page, element, bid) if element.tag == "label" else element
    if form_controls.is_disabled(element):
        raise BrowserPageError(f"{bid} is disabled")
    if element.tag == "option":
        html_select_emulation.check_open(document, element, bid)
    if target is None or target.mem_id not in page.ids_matching(f"{FOCUSABLE_SELECTOR}, dialog, option"):
        return
    resets_caret = is_text_field(element) and form_controls.control_type(element) not in _TYPES_THAT_KEEP_CARET
    if before_key and resets_caret and not document.focus.is_on(element):
        document.focus.write(element, TextFieldContent(page.state_of(element).value, TextSelection(0, 0)))
    document.focus.move_to(target)


def fill(document: TextEnvInteractivePage, element: LexborNode, bid: str, value: str, type_last: bool) -> None:
    """Replace a field's text. With `type_last`, the last character is a key press."""
    field = _enabled_control_at(document.page, element, bid)
    if field is None or not is_text_field(field) or "readonly" in field.attrs:
        raise BrowserPageError(f"{bid} takes no text")
    is_number = form_controls.control_type(field) == "number"
    if is_number and value.strip() and form_controls.parse_html_number(value.strip().removesuffix(".")) is None:
        raise BrowserPageError(f"{bid} takes only a number")
    if field.tag == "input" and value.endswith(("\r", "\n")) and (type_last or not value.strip("\r\n")):
        raise BrowserPageError("the line break would send the form; fill the text, and then press Enter")
    parts = [value[:-1], value[-1:]] if type_last else [value]
    content = TextFieldContent("", selection=None)
    for part in parts:
        content = insert_text(field, content, part)
    document.focus.move_to(field)
    document.focus.write(field, content)


def select(
    document: TextEnvInteractivePage, element: LexborNode, bid: str, wanted: Sequence[str]
) -> NavigationRequest | None:
    """Choose an option of the `<select>` that the element is or labels."""
    control = _enabled_control_at(document.page, element, bid)
    if control is None or control.tag != "select" or element.tag == "option":
        raise BrowserPageError(f"{bid} is not a list of options")
    return html_select_emulation.select_option(document, control, bid, wanted)


def _enabled_control_at(page: BrowserlessPage, element: LexborNode, bid: str) -> LexborNode | None:
    """The control that the element is, is part of, or labels. Raises if that is disabled."""
    control = closest(element, *_CONTROL_TAGS)
    if control is not None and control.tag == "label":
        control = page.labelled_field(control)
    if control is not None and form_controls.is_disabled(control):
        raise BrowserPageError(f"{bid} is disabled")
    return control


def _is_covered_by_drawer(document: TextEnvInteractivePage, element: LexborNode) -> bool:
    """An open drawer's backdrop covers the rest of the page and the drawer's own button, but not a dialog."""
    page = document.page
    shop_selector = document.scripts.shop_selector
    drawer = next(filter(page.is_shown, page.tree.css(shop_selector(".drawer[open]"))), None)
    if drawer is None or closest(element, "dialog"):
        return False
    if not is_within(element, drawer):
        return True
    return page.closest_matching(element, shop_selector(".drawer > summary")) is not None


def _holds_shown_control(page: BrowserlessPage, element: LexborNode) -> bool:
    controls = element.css(f"{FOCUSABLE_SELECTOR}, label")
    return any(control.mem_id != element.mem_id and page.is_shown(control) for control in controls)

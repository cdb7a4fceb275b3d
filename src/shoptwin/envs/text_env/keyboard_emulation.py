"""Emulates what keys do to the focused control in Chromium. A key that is not known to do the same here is refused."""

from selectolax.lexbor import LexborNode

from shoptwin.browser.browserless import form_controls
from shoptwin.browser.browserless.accessibility_tree import find_modal
from shoptwin.browser.browserless.browserless_page import NavigationRequest, is_within
from shoptwin.browser.keyboard_layout import (
    MODIFIER_BITS,
    canonical_shortcut,
    clipboard_command,
    is_on_keyboard,
    parse_key_combination,
    resolve_key_name,
)
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.envs.text_env import html_select_emulation
from shoptwin.envs.text_env.browserless_interactive_page import TextEnvInteractivePage
from shoptwin.envs.text_env.text_field_editing import TextFieldContent, insert_text, is_text_field, step_number

_ARROW_STEPS = {"ArrowUp": -1, "ArrowLeft": -1, "ArrowDown": 1, "ArrowRight": 1}
_ERASING_STEPS = {"Backspace": -1, "Shift+Backspace": -1, "Delete": 1}
_SCROLLING_KEYS = (*_ARROW_STEPS, "Home", "End", "PageUp", "PageDown", "Control+Home", "Control+End")
_NO_FIELD_MESSAGE = "no text field has the focus; click one first, or use fill"


class KeyboardEmulator:
    """A window's keyboard and clipboard. A method that leads to another page returns the request for it."""

    def __init__(self) -> None:
        self._clipboard = ""

    def press(self, document: TextEnvInteractivePage, combination: str) -> NavigationRequest | None:
        """Press one key, or a combination such as `Control+a`."""
        *modifiers, key = parse_key_combination(combination)
        held = set(modifiers)
        if not held <= MODIFIER_BITS.keys():
            raise BrowserPageError("a combination is one key after any of Alt, Control, Meta and Shift")
        if key in MODIFIER_BITS:
            return None
        field = _focused_text_field(document)
        types_character = len(key) == 1 and (not held or (held == {"Shift"} and field is not None))
        shortcut = key if types_character else canonical_shortcut(held, key)
        open_select = document.focus.open_select
        if open_select is not None and (field is None or shortcut in ("Escape", "Tab", "Shift+Tab")):
            return html_select_emulation.press_while_open(document, open_select, shortcut)
        if shortcut in ("Tab", "Shift+Tab"):
            _press_tab(document, backwards=shortcut != "Tab")
        elif shortcut == "Escape":
            _press_escape(document)
        elif field is None:
            return _press_outside_text_field(document, shortcut)
        elif shortcut == "Enter" and field.tag == "input":
            return document.submit_from(field)
        elif command := clipboard_command(held, key):
            self._use_clipboard(document, field, command)
        else:
            _write(document, field, _content_after_key(document, field, shortcut))
        return None

    def type(self, document: TextEnvInteractivePage, characters: str) -> NavigationRequest | None:
        """Type a text key by key. All of it is checked before any of it is typed."""
        if len(characters) == 1 and is_on_keyboard(characters):
            return self.press(document, characters)
        field = _focused_text_field(document)
        if field is None:
            _check_typing_does_nothing(document.focus.element, characters)
            return None
        sends_form = field.tag == "input" and characters.endswith(("\r", "\n"))
        if sends_form:
            characters = characters[:-1]
        content = document.focus.content_of(field)
        for character in characters:
            if field.tag == "input" and is_on_keyboard(character) and resolve_key_name(character) == "Enter":
                raise BrowserPageError("a line break sends the form, so it can only come last")
            content = insert_text(field, content, character)
        _write(document, field, content)
        return document.submit_from(field) if sends_form else None

    def insert(self, document: TextEnvInteractivePage, characters: str) -> None:
        """Put a text into the focused field all at once, with no key press."""
        field = _focused_text_field(document)
        if field is None:
            raise BrowserPageError(_NO_FIELD_MESSAGE)
        if field.tag == "input" and characters in ("\r", "\n"):
            raise BrowserPageError("a line break alone sends the form; press Enter")
        content = document.focus.content_of(field)
        _write(document, field, insert_text(field, content, characters))

    def _use_clipboard(self, document: TextEnvInteractivePage, field: LexborNode, command: str) -> None:
        content = document.focus.content_of(field)
        if command == "paste":
            if self._clipboard:
                self.insert(document, self._clipboard)
        elif content.selected_text and form_controls.control_type(field) != "password":
            if command == "cut":
                _write(document, field, content.selection_replaced(""))
            self._clipboard = content.selected_text


def _focused_text_field(document: TextEnvInteractivePage) -> LexborNode | None:
    element = document.focus.element
    if element is not None and is_text_field(element):
        return element
    return None


def _check_typing_does_nothing(focused: LexborNode | None, characters: str) -> None:
    """Outside a text field, letters choose in a `<select>`, and Space and Enter press a control."""
    is_on_select = focused is not None and focused.tag in ("select", "option")
    if is_on_select or set(characters) & set(" \r\n") or not all(map(is_on_keyboard, characters)):
        raise BrowserPageError(_NO_FIELD_MESSAGE)


def _write(document: TextEnvInteractivePage, field: LexborNode, content: TextFieldContent) -> None:
    if "readonly" in field.attrs and content.value != document.page.state_of(field).value:
        raise BrowserPageError("the field is read-only")
    document.focus.write(field, content)


def _content_after_key(document: TextEnvInteractivePage, field: LexborNode, shortcut: str) -> TextFieldContent:
    content = document.focus.content_of(field)
    key = shortcut.replace("Shift+", "")
    extend = key != shortcut
    if len(shortcut) == 1:
        return insert_text(field, content, shortcut)
    if key == "Enter" and field.tag == "textarea":
        return insert_text(field, content, "\n")
    if shortcut == "Control+a":
        return content.all_selected()
    if shortcut in _ERASING_STEPS:
        return content.erased(_ERASING_STEPS[shortcut])
    if key in ("ArrowLeft", "ArrowRight"):
        return content.moved_by(_ARROW_STEPS[key], extend)
    if key in ("Control+Home", "Control+End") or (key in ("Home", "End") and field.tag == "input"):
        return content.moved_to(0 if key.endswith("Home") else len(content.value), extend)
    if key in ("ArrowUp", "ArrowDown") and document.scripts.shows_suggestions_for(field):
        raise BrowserPageError("the text environment shows no suggestions; type the whole text")
    if shortcut in ("ArrowUp", "ArrowDown"):
        if form_controls.control_type(field) == "number":
            return step_number(field, content, -_ARROW_STEPS[shortcut])
        if field.tag == "input":
            return content.moved_to(0 if shortcut == "ArrowUp" else len(content.value), extend)
    raise BrowserPageError(f"the text environment does not have {shortcut} in this field; use fill")


def _press_outside_text_field(document: TextEnvInteractivePage, shortcut: str) -> NavigationRequest | None:
    element = document.focus.element
    if element is not None:
        kind = form_controls.control_type(element)
        if kind == "select":
            html_select_emulation.press_while_closed(document, element, shortcut)
            return None
        if kind in form_controls.CHECKABLE_TYPES and shortcut == "Enter":
            return document.submit_from(element)
        if kind == "radio" and shortcut in _ARROW_STEPS:
            return _move_in_radio_group(document, element, _ARROW_STEPS[shortcut])
        if kind == "radio" and shortcut == " " and document.page.state_of(element).checked:
            return None
        if _key_activates(kind, shortcut):
            return document.activate(element)
    if _key_at_most_scrolls(element, shortcut):
        return None
    raise BrowserPageError(f"the text environment does not have {shortcut} outside a text field")


def _key_activates(control_type: str, shortcut: str) -> bool:
    if control_type == "a":
        return shortcut == "Enter"
    return control_type in (*form_controls.CHECKABLE_AND_BUTTON_TYPES, "summary") and shortcut in (" ", "Enter")


def _key_at_most_scrolls(focused: LexborNode | None, shortcut: str) -> bool:
    if focused is not None and focused.tag == "input":
        # Inputs such as dates and ranges have their own uses for keys.
        uses_keys = form_controls.control_type(focused) not in form_controls.CHECKABLE_AND_BUTTON_TYPES
        if uses_keys:
            return False
    return len(shortcut) == 1 or shortcut in (*_SCROLLING_KEYS, *_ERASING_STEPS, "Enter")


def _move_in_radio_group(document: TextEnvInteractivePage, radio: LexborNode, step: int) -> NavigationRequest | None:
    page = document.page
    group = [each for each in page.radio_group(radio) if page.is_shown(each) and not form_controls.is_disabled(each)]
    position = [each.mem_id for each in group].index(radio.mem_id)
    if len(group) == 1:
        return None
    following = group[(position + step) % len(group)]
    document.focus.move_to(following)
    return document.activate(following)


def _press_tab(document: TextEnvInteractivePage, backwards: bool) -> None:
    stop = document.focus.next_tab_stop(backwards)
    for field in document.page.tree.css("input[type=search]"):
        was_typed_in = document.page.bids[field.mem_id] in document.page.changed_fields
        may_list_suggestions = was_typed_in and document.scripts.shows_suggestions_for(field)
        if may_list_suggestions and _crosses_suggestions(document, field, stop):
            raise BrowserPageError(
                "Tab leads into the search suggestions, which only a browser shows; focus the control"
            )
    document.focus.tab_to(stop)


def _crosses_suggestions(document: TextEnvInteractivePage, field: LexborNode, stop: LexborNode) -> bool:
    """Suggestions come last in the search form, so Tab meets them on its way out of that form, or back into it."""
    form = document.page.form_of(field)
    if form is None:
        return False
    return is_within(document.focus.element, form) != is_within(stop, form)


def _press_escape(document: TextEnvInteractivePage) -> None:
    """Escape closes menus. It also clears a search box that has text, or else closes the modal dialog."""
    field = document.focus.element
    modal = find_modal(document.page)
    document.scripts.handle_escape()
    if field is not None and form_controls.control_type(field) == "search" and document.page.state_of(field).value:
        document.focus.write(field, TextFieldContent("", selection=None))
    elif modal is not None:
        document.scripts.close_dialog(modal)

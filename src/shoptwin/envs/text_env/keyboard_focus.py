"""Tracks which element has the keyboard focus, what is selected in each field, and where Tab leads."""

from collections.abc import Iterator
from contextlib import contextmanager

from selectolax.lexbor import LexborNode

from shoptwin.browser.browserless import form_controls
from shoptwin.browser.browserless.accessibility_tree import find_modal
from shoptwin.browser.browserless.browserless_page import BrowserlessPage, is_within
from shoptwin.browser.browserless.css_visibility_rules import elements_with_trait, with_scripting_enabled
from shoptwin.browser.page_model.page_actions import ActionError
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.envs.text_env.text_field_editing import TextFieldContent, TextSelection, is_text_field

FOCUSABLE_SELECTOR = "a[href], button, input, select, textarea, summary, [tabindex]"


class KeyboardFocus:
    """The focus of one page, and the caret or selection in each of its text fields."""

    def __init__(self, page: BrowserlessPage) -> None:
        self._page = page
        self.element: LexborNode | None = None
        self.at_top = True
        """Nothing was focused or clicked yet, so Tab leads to the page's first control."""
        self.open_select: LexborNode | None = None
        """The `<select>` that shows its options. It stays open when the focus leaves it without a click."""
        self._has_caret = True
        self._selections: dict[int, TextSelection | None] = {}
        """By the field's `mem_id`."""

    @contextmanager
    def restored_on_error(self) -> Iterator[None]:
        """Undo all changes to the focus and the selections if the block refuses its action."""
        before = vars(self) | {"_selections": dict(self._selections)}
        try:
            yield
        except (BrowserPageError, ActionError):
            vars(self).update(before)
            raise

    def is_on(self, element: LexborNode) -> bool:
        """Whether this very element has the focus."""
        return self.element is not None and self.element.mem_id == element.mem_id

    def move_to(self, element: LexborNode | None) -> None:
        """Give the element the focus, or with None take it from all."""
        if element is None or not self.is_on(element):
            self._has_caret = True
        self.element = element
        self.at_top = False

    def move_by_click(self, element: LexborNode | None) -> None:
        """Move the focus as a click does, which also closes an open `<select>`."""
        self.move_to(element)
        self.open_select = None

    def return_from_dialog(self, opener: LexborNode | None) -> None:
        """Give the focus back when a dialog closes. After a click in it, Chromium gives a field no caret."""
        self.move_to(opener)
        self._has_caret = False

    def drop_if_gone(self) -> None:
        """Take the focus from an element that was hidden or disabled, and close a `<select>` that was hidden."""
        if self.element is not None and not self._is_usable(self.element):
            self.move_to(None)
        if self.open_select is not None and not self._page.is_shown(self.open_select):
            self.open_select = None

    def content_of(self, field: LexborNode) -> TextFieldContent:
        """A field's text and selection. Raises if it is not known whether keys would reach the field."""
        if not self._has_caret:
            raise BrowserPageError("the dialog may have taken the field's caret; click the field first, or use fill")
        selection = self._selections.get(field.mem_id, TextSelection(0, 0))
        return TextFieldContent(self._page.state_of(field).value, selection)

    def write(self, field: LexborNode, content: TextFieldContent) -> None:
        """Set a field's text and selection."""
        if content.value != self._page.state_of(field).value:
            self._page.set_value(field, content.value)
        self._selections[field.mem_id] = content.selection
        self._has_caret = True

    def enter_dialog(self, dialog: LexborNode) -> None:
        """Move the focus as when a modal dialog opens: to its `autofocus` control, its first control, or itself."""
        controls = list(filter(self._is_usable, dialog.css(FOCUSABLE_SELECTOR)))
        preferred = [control for control in controls if "autofocus" in control.attrs]
        candidates = [*preferred, *controls, dialog]
        self.open_select = None
        self.move_to(candidates[0])

    def next_tab_stop(self, backwards: bool) -> LexborNode:
        """Where Tab leads in a browser, in which the page's scripts have run. Raises if that cannot be emulated."""
        page = self._page
        if self.element is None and (backwards or not self.at_top):
            raise BrowserPageError(
                "nothing has the focus, so where Tab leads depends on the layout; focus a control first"
            )
        hidden_ids = self._ids_hidden_in_browser()
        focusable_ids = page.ids_matching(FOCUSABLE_SELECTOR)
        for element in self._elements_after_focus(backwards):
            if element.mem_id in focusable_ids and self._is_tab_stop(element) and page.is_shown(element, hidden_ids):
                if not page.is_shown(element) or page.closest_matching(element, "[role=tabpanel]"):
                    raise BrowserPageError("Tab leads to a control that only a browser shows; focus the one you want")
                return element
        raise BrowserPageError("Tab leads out of the page; focus the control you want")

    def tab_to(self, element: LexborNode) -> None:
        """Move the focus as Tab does, which selects all of an input's text."""
        self.move_to(element)
        if element.tag == "input" and is_text_field(element):
            self.write(element, self.content_of(element).all_selected())

    def _is_usable(self, element: LexborNode) -> bool:
        return self._page.is_shown(element) and not form_controls.is_disabled(element)

    def _ids_hidden_in_browser(self) -> set[int]:
        page = self._page
        # A card shows its buttons while the focus is within it, so such rules are taken to apply everywhere.
        sheets = tuple(with_scripting_enabled(sheet).replace(":focus-within", ":not(html)") for sheet in page.sheets)
        return elements_with_trait("hidden", page.tree, sheets) | page.ids_matching("noscript")

    def _elements_after_focus(self, backwards: bool) -> list[LexborNode]:
        """In the order in which Tab passes them. All of the page's or the modal dialog's, if the focus is on none."""
        scope = find_modal(self._page) or self._page.tree
        elements = scope.css("*")
        if backwards:
            elements.reverse()
        for position, element in enumerate(elements):
            if self.is_on(element):
                return elements[position + 1 :]
        return elements

    def _is_tab_stop(self, element: LexborNode) -> bool:
        if form_controls.is_disabled(element) or (element.attrs.get("tabindex") or "").startswith("-"):
            return False
        if form_controls.control_type(element) != "radio":
            return True
        # A group of radio buttons is one stop: the chosen one, if there is one.
        group = self._page.radio_group(element)
        checked_ids = [radio.mem_id for radio in group if self._page.state_of(radio).checked]
        return not any(map(self.is_on, group)) and checked_ids in ([], [element.mem_id])


def check_reachable(page: BrowserlessPage, element: LexborNode, bid: str) -> None:
    """Raise if the element is hidden, or is outside an open modal dialog."""
    modal = find_modal(page)
    if not page.is_shown(element):
        raise BrowserPageError(f"{bid} is not shown")
    if modal is not None and not is_within(element, modal):
        raise BrowserPageError(f"{bid} is covered by a dialog")

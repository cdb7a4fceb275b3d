"""Emulates what typing and the editing keys do to a text field in Chromium."""

import re
import unicodedata
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from shoptwin.browser.browserless import form_controls, html_form_validity
from shoptwin.browser.playwright_launcher import BrowserPageError

_TEXT_TYPES = ("text", "search", "email", "tel", "url", "password", "number", "textarea")
# What a number field may hold while a number is being typed, such as `-`, `1.` or `2e`.
_START_OF_NUMBER = re.compile(r"-?\d*\.?\d*|-?\d+(?:\.\d+)?[eE]-?\d{0,2}")
_MAX_DIGITS = 15
"""Chromium rounds a longer number when it steps it."""


class TextSelection(NamedTuple):
    """A selection from where it began to the caret, as indexes into the text. They are equal if nothing is selected."""

    anchor: int
    caret: int


class TextFieldContent(NamedTuple):
    """A field's text and what is selected in it. Each method returns the content as it is afterwards."""

    value: str
    selection: TextSelection | None
    """None where it depends on the layout, as after a click."""

    @property
    def span(self) -> tuple[int, int]:
        """The start and end of the selection. Raises if they are not known."""
        if not self.value:
            return 0, 0
        if self.selection is None:
            raise BrowserPageError(
                "the caret's place depends on the layout; press Home, End or Control+a first, or use fill"
            )
        return min(self.selection), max(self.selection)

    @property
    def selected_text(self) -> str:
        """What copying would take."""
        start, end = self.span
        return self.value[start:end]

    def all_selected(self) -> "TextFieldContent":
        """As after Control+a."""
        return TextFieldContent(self.value, TextSelection(0, len(self.value)))

    def selection_replaced(self, text: str) -> "TextFieldContent":
        """With `text` in place of the selection, and the caret after it."""
        start, end = self.span
        caret = start + len(text)
        return TextFieldContent(self.value[:start] + text + self.value[end:], TextSelection(caret, caret))

    def moved_to(self, caret: int, extend: bool) -> "TextFieldContent":
        """With the caret at an index. `extend` is as with Shift held: the selection keeps its anchor."""
        anchor = self._known_selection().anchor if extend else caret
        return TextFieldContent(self.value, TextSelection(anchor, caret))

    def moved_by(self, step: int, extend: bool) -> "TextFieldContent":
        """With the caret one character to the left (-1) or the right (1)."""
        start, end = self.span
        if not all(map(_is_one_caret_step, self.value)):
            raise BrowserPageError("the text has characters that join or run from right to left; use fill")
        if start != end and not extend:
            return self.moved_to(start if step < 0 else end, extend)
        caret = self._known_selection().caret + step
        return self.moved_to(min(max(caret, 0), len(self.value)), extend)

    def erased(self, step: int) -> "TextFieldContent":
        """Without the selection, or else without the character on that side of the caret."""
        selected = self if self.selected_text else self.moved_by(step, extend=True)
        return selected.selection_replaced("")

    def _known_selection(self) -> TextSelection:
        """Raises as `span` does."""
        if self.value and self.selection:
            return self.selection
        return TextSelection(*self.span)


def is_text_field(element: LexborNode) -> bool:
    """Whether it takes typed text. Inputs such as dates and colours do not count."""
    return form_controls.control_type(element) in _TEXT_TYPES and element.tag in ("input", "textarea")


def insert_text(field: LexborNode, content: TextFieldContent, new_text: str) -> TextFieldContent:
    """The content with `new_text` in place of the selection, as far as the field takes it."""
    is_number = form_controls.control_type(field) == "number"
    offered = re.sub(r"[^0-9.eE+-]", "", new_text) if is_number else new_text
    kept = content.selection_replaced("").value
    after = content.selection_replaced(form_controls.accepted_text(field, offered, kept))
    if is_number and (not _START_OF_NUMBER.fullmatch(after.value) or not new_text.isascii()):
        raise BrowserPageError("the field takes only a number")
    return after


def step_number(field: LexborNode, content: TextFieldContent, direction: int) -> TextFieldContent:
    """A number field's content after ArrowUp, which is 1, or ArrowDown, which is -1."""
    if len(content.value) > _MAX_DIGITS or "e" in content.value.lower():
        raise BrowserPageError("the number is too long to step; use fill")
    number = form_controls.parse_html_number(content.value.removesuffix("."))
    lowest, highest = html_form_validity.number_bounds(field)
    step = html_form_validity.number_step(field)
    start = number or Decimal(0)
    if step is None:
        result = start + direction
    else:
        base = html_form_validity.number_step_base(field)
        # A number between two steps goes to the next one in that direction.
        rounding = ROUND_FLOOR if direction > 0 else ROUND_CEILING
        steps = ((start - base) / step).to_integral_value(rounding)
        result = base + (steps + direction) * step
        if highest is not None:
            highest = base + ((highest - base) / step).to_integral_value(ROUND_FLOOR) * step
    if lowest is not None:
        result = max(result, lowest)
    if highest is not None:
        result = min(result, highest)
    if number is not None and (result - number) * direction <= 0:
        # A bound would move the number the wrong way, or not at all.
        return content
    written = f"{result.normalize():f}"
    return TextFieldContent(written, TextSelection(len(written), len(written)))


def _is_one_caret_step(character: str) -> bool:
    """False for combining marks, emoji and right-to-left text, over which an arrow key moves in other ways."""
    joins = unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf") or ord(character) > 0xFFFF
    return not joins and unicodedata.bidirectional(character) not in ("R", "AL", "AN")

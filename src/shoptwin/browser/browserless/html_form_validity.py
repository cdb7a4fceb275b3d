"""Checks a form's fields as a browser does before it sends the form, after the HTML standard."""

import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from selectolax.lexbor import LexborNode

from shoptwin.browser.browserless import form_controls

_DOMAIN_LABEL = "[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?"
# The standard's own pattern, which also takes `ann@localhost`.
_EMAIL = re.compile(rf"[\w.!#$%&'*+/=?^`{{|}}~-]+@{_DOMAIN_LABEL}(?:\.{_DOMAIN_LABEL})*", re.ASCII | re.IGNORECASE)
# Any scheme and something after it, such as `https://a` or `tel:1`.
_URL = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:\S+")


def first_invalid_control(controls: Sequence[tuple[LexborNode, form_controls.FormFieldState]]) -> LexborNode | None:
    """Of a form's controls, the first that keeps it from being sent."""
    checked_names = {control.attrs.get("name") for control, state in controls if state.checked}
    for control, state in controls:
        is_radio = form_controls.control_type(control) == "radio"
        if is_radio and control.attrs.get("name") in checked_names:
            continue
        if not _is_valid(control, state):
            return control
    return None


def number_step(field: LexborNode) -> Decimal | None:
    """The step between a number field's valid values. None if it takes any number."""
    written = field.attrs.get("step") or ""
    if written.lower() == "any":
        return None
    step = form_controls.parse_html_number(written)
    if step is None or step <= 0:
        return Decimal(1)
    return step


def number_bounds(field: LexborNode) -> tuple[Decimal | None, Decimal | None]:
    """A number field's `min` and `max`, each None if it is missing or is no number."""
    lowest = form_controls.parse_html_number(field.attrs.get("min") or "")
    highest = form_controls.parse_html_number(field.attrs.get("max") or "")
    return lowest, highest


def number_step_base(field: LexborNode) -> Decimal:
    """The number from which a field's steps are counted: its `min`, or else its default value, or else 0."""
    lowest, _ = number_bounds(field)
    if lowest is not None:
        return lowest
    default_value = form_controls.default_state(field).value
    return form_controls.parse_html_number(default_value) or Decimal(0)


def _is_valid(control: LexborNode, state: form_controls.FormFieldState) -> bool:
    attrs = control.attributes
    kind = form_controls.control_type(control)
    if kind in (*form_controls.BUTTON_TYPES, "hidden") or "readonly" in attrs or form_controls.is_disabled(control):
        return True
    if kind in form_controls.CHECKABLE_TYPES:
        return state.checked or "required" not in attrs
    value = form_controls.submitted_value(control, state)
    if kind == "number" and state.value:
        return _is_allowed_number(control, form_controls.parse_html_number(value))
    if not value:
        return "required" not in attrs
    min_length = attrs.get("minlength") or ""
    is_too_short = min_length.isdecimal() and len(value) < int(min_length)
    # `minlength` applies only to what the user has changed.
    if is_too_short and state != form_controls.default_state(control):
        return False
    if "pattern" in attrs and not _matches_pattern(attrs["pattern"] or "", value):
        return False
    if kind == "email":
        return bool(_EMAIL.fullmatch(value))
    if kind == "url":
        return bool(_URL.fullmatch(value))
    return True


def _is_allowed_number(field: LexborNode, number: Decimal | None) -> bool:
    if number is None:
        return False
    lowest, highest = number_bounds(field)
    if (lowest is not None and number < lowest) or (highest is not None and number > highest):
        return False
    step = number_step(field)
    return step is None or Fraction(number - number_step_base(field)) % Fraction(step) == 0


def _matches_pattern(pattern: str, value: str) -> bool:
    """A browser ignores a pattern that it cannot compile."""
    try:
        return bool(re.fullmatch(pattern, value, re.ASCII))
    except re.error:
        return True

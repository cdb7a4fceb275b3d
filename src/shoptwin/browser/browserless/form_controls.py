"""What form controls hold, accept and send, after the HTML standard."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from selectolax.lexbor import LexborNode

CHECKABLE_TYPES = ("checkbox", "radio")
BUTTON_TYPES = ("submit", "button", "reset", "image", "file")
CHECKABLE_AND_BUTTON_TYPES = (*CHECKABLE_TYPES, *BUTTON_TYPES)
"""The inputs that are pressed, not typed in."""
# HTML's floating-point number, such as `-1.5`, `.5` or `2e3`, with an exponent below 300.
_NUMBER = re.compile(r"-?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?0*[0-2]?\d{1,2})?", re.ASCII)


class FormFieldState(NamedTuple):
    """What a field holds."""

    value: str
    """As the field shows it."""
    checked: bool


def control_type(control: LexborNode) -> str:
    """An input's or a button's type, or else the element's tag."""
    stated = (control.attrs.get("type") or "").lower()
    if control.tag == "button":
        return stated if stated in ("button", "reset") else "submit"
    if control.tag == "input":
        return stated or "text"
    return control.tag or ""


def is_disabled(control: LexborNode) -> bool:
    """Whether it is a form control that is disabled, by itself or by a fieldset or option group around it."""
    if control.tag not in ("input", "select", "textarea", "button", "option"):
        return False
    ancestor = control.parent
    while ancestor is not None:
        if ancestor.tag in ("fieldset", "optgroup") and "disabled" in ancestor.attrs:
            return True
        ancestor = ancestor.parent
    return "disabled" in control.attrs


def parse_html_number(text: str) -> Decimal | None:
    """The number, if a number field would take the text for one."""
    return Decimal(text) if _NUMBER.fullmatch(text) else None


def default_state(field: LexborNode) -> FormFieldState:
    """What a field or an option holds as the page was sent. A `<select>` holds the value of its selected option."""
    tag = field.tag
    if tag == "select":
        option = _default_option(field)
        return default_state(option) if option else FormFieldState("", checked=False)
    if tag == "textarea":
        return FormFieldState(field.text(), checked=False)
    attrs = field.attributes
    value = attrs.get("value") or ""
    if attrs.get("type") == "email" and "xn--" in value:
        # A browser shows an international domain in its own script.
        name, at, domain = value.partition("@")
        with suppress(UnicodeError):
            return FormFieldState(name + at + domain.encode().decode("idna"), checked=False)
    if tag == "option" and "value" not in attrs:
        value = " ".join(field.text().split())
    return FormFieldState(value, checked="checked" in attrs)


def _default_option(select: LexborNode) -> LexborNode | None:
    if selected := select.css("option[selected]"):
        return selected[-1]
    return select.css_first("option")


def accepted_text(field: LexborNode, text: str, kept: str = "") -> str:
    """As much of the text as a field takes, beside the text that it keeps."""
    text = re.sub("\r\n?", "\n", text)
    if field.tag != "textarea":
        text = text.rstrip("\n").replace("\n", " ")
    max_length = field.attrs.get("maxlength") or ""
    if not max_length.isdecimal() or control_type(field) == "number":
        return text
    # `maxlength` counts UTF-16 units, of two bytes each.
    free_bytes = max(0, 2 * int(max_length) - len(kept.encode("utf-16-le")))
    return text.encode("utf-16-le")[:free_bytes].decode("utf-16-le", errors="ignore")


def submitted_value(control: LexborNode, state: FormFieldState) -> str:
    """What the field sends, which is not always what it shows."""
    kind = control_type(control)
    text = state.value
    if kind == "number":
        text = text.removesuffix(".")
        return text if parse_html_number(text) is not None else ""
    if kind == "email":
        name, at, domain = text.strip(" \t").partition("@")
        with suppress(UnicodeError):
            domain = domain.encode("idna").decode()
        return name + at + domain
    if kind == "url":
        return text.strip(" \t")
    return text.replace("\n", "\r\n")


def form_data(
    controls: Iterable[tuple[LexborNode, FormFieldState]], submitter: LexborNode | None
) -> Iterator[tuple[str, str]]:
    """The names and values that a form's controls send. Of its buttons, only `submitter` sends its own."""
    for control, state in controls:
        name = control.attrs.get("name")
        if not name or is_disabled(control):
            continue
        kind = control_type(control)
        if kind in BUTTON_TYPES:
            if submitter is not None and control.mem_id == submitter.mem_id:
                yield name, state.value
        elif kind in CHECKABLE_TYPES:
            if state.checked:
                yield name, state.value if "value" in control.attrs else "on"
        else:
            yield name, submitted_value(control, state)

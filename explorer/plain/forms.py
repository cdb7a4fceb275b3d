"""What a form sends, after the HTML standard."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from selectolax.lexbor import LexborNode

BOXES = ("checkbox", "radio")
BUTTONS = ("submit", "button", "reset", "image", "file")


class Entry(NamedTuple):
    value: str
    checked: bool


def default_of(field: LexborNode) -> Entry:
    """A list holds the value of its chosen option."""
    attrs, tag = field.attributes, field.tag
    if tag == "select":
        options = field.css("option[selected]")[-1:] or field.css("option")[:1]
        return default_of(options[0]) if options else Entry("", False)
    if tag == "textarea":
        return Entry(field.text(), False)
    if "value" in attrs:
        return Entry(attrs["value"] or "", "checked" in attrs)
    return Entry(" ".join(field.text().split()) if tag == "option" else "", "checked" in attrs)


def submits(control: LexborNode) -> bool:
    kind = (control.attrs.get("type") or "").lower()
    return kind not in ("button", "reset") if control.tag == "button" else control.tag == "input" and kind == "submit"


def entries(filled: Iterable[tuple[LexborNode, Entry]], submitter: LexborNode | None) -> Iterator[tuple[str, str]]:
    for control, (value, checked) in filled:
        attrs = control.attributes
        if not (name := attrs.get("name")) or "disabled" in attrs:
            continue
        if control.tag == "button" or attrs.get("type") in BUTTONS:
            if submitter is not None and control.mem_id == submitter.mem_id:
                yield name, value
        elif attrs.get("type") in BOXES:
            if checked:
                yield name, value if "value" in attrs else "on"
        else:
            yield name, value


def is_valid(control: LexborNode, entry: Entry) -> bool:
    """A browser sends no form with a required field empty, or a number out of its range."""
    attrs = control.attributes
    if "disabled" in attrs or attrs.get("type") in (*BOXES, *BUTTONS, "hidden"):
        return True
    with suppress(ValueError):
        if attrs.get("type") == "number":
            return float(attrs.get("min") or "-inf") <= float(entry.value) <= float(attrs.get("max") or "inf")
    return bool(entry.value) or "required" not in attrs

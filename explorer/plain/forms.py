"""What a form sends, after the HTML standard."""

from collections.abc import Iterator
from contextlib import suppress

from explorer.page.node import Node


def form_of(control: Node) -> Node | None:
    return control.view.by_id.get(control.get("form")) if "form" in control.attrs else control.closest("form")


def controls_of(form: Node) -> list[Node]:
    return [node for node in form.view.all("input", "select", "textarea", "button") if form_of(node) is form]


def submits(node: Node) -> bool:
    kind = node.get("type").lower()
    return kind not in ("button", "reset") if node.tag == "button" else node.tag == "input" and kind == "submit"


def entries(form: Node, submitter: Node | None) -> Iterator[tuple[str, str]]:
    for node in controls_of(form):
        name = node.get("name")
        if not name or "disabled" in node.attrs:
            continue
        if node.tag == "button" or node.get("type") in ("submit", "button", "reset", "image", "file"):
            yield from [(name, node.get("value"))] * (node is submitter)
        elif node.tag == "select":
            yield from ((name, option.attrs.get("value", option.text)) for option in node.walk() if option.checked)
        elif node.get("type") in ("checkbox", "radio"):
            yield from [(name, node.attrs.get("value", "on"))] * node.checked
        else:
            yield name, node.value


def is_valid(form: Node) -> bool:
    """A browser sends no form with a required field empty, or a number out of its range."""
    for node in controls_of(form):
        if node.role in ("textbox", "searchbox", "spinbutton") and "required" in node.attrs and not node.value:
            return False
        with suppress(ValueError):
            least, most = float(node.get("min") or "-inf"), float(node.get("max") or "inf")
            if node.role == "spinbutton" and not least <= float(node.value) <= most:
                return False
    return True

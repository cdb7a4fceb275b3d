"""The roles, states and accessible names of HTML elements, after WAI-ARIA.

`ROLE_BY_TAG` is the one table of roles, spelled as in Chromium's accessibility tree. The tree that is built without a
browser uses all of it. A `DomNode` has only the roles that the page readers look for.
"""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from shoptwin.browser.page_model.dom_node import DomNode

HtmlAttributes = Mapping[str, str | None]

FIELD_ROLES = frozenset({"textbox", "searchbox", "spinbutton"})
CHOICE_ROLES = frozenset({"checkbox", "radio", "switch", "combobox", "slider", "menuitemcheckbox", "menuitemradio"})
CLICK_ROLES = frozenset({"link", "button", "tab", "menuitem", "option"})
CONTROL_ROLES = FIELD_ROLES | CHOICE_ROLES | CLICK_ROLES

ROLE_BY_TAG = {
    "a": "link", "button": "button", "select": "combobox", "textarea": "textbox", "img": "image", "svg": "image",
    "p": "paragraph", "ul": "list", "ol": "list", "li": "listitem", "dl": "DescriptionList", "dt": "term",
    "dd": "definition", "nav": "navigation", "main": "main", "aside": "complementary", "header": "banner",
    "footer": "contentinfo", "article": "article", "form": "form", "search": "search", "fieldset": "group",
    "legend": "Legend", "label": "LabelText", "details": "group", "summary": "DisclosureTriangle", "dialog": "dialog",
    "table": "table", "caption": "caption", "thead": "rowgroup", "tbody": "rowgroup", "tfoot": "rowgroup", "tr": "row",
    "td": "cell", "th": "columnheader", "strong": "strong", "em": "emphasis", "time": "time", "del": "deletion",
    "s": "deletion", "ins": "insertion", "hr": "separator", "figure": "figure", "figcaption": "Figcaption",
    "blockquote": "blockquote", "address": "group", "code": "code", "mark": "mark", "sup": "superscript",
    "sub": "subscript", "progress": "progressbar", "meter": "meter", "output": "status", "section": "region",
    **{f"h{level}": "heading" for level in range(1, 7)},
}  # fmt: skip
ROLE_BY_INPUT_TYPE = {
    "checkbox": "checkbox",
    "radio": "radio",
    "range": "slider",
    "number": "spinbutton",
    "search": "searchbox",
    "hidden": "",
    **dict.fromkeys(("submit", "button", "reset", "image", "file"), "button"),
}
ROLE_BY_ROLE_ATTRIBUTE = {"img": "image", "presentation": "generic", "none": "generic"}
"""The values of the `role` attribute for which Chromium has another name."""
ROLES_NAMED_BY_CONTENT = frozenset(
    {"link", "button", "heading", "term", "cell", "columnheader", "rowheader", "tab", "option", "menuitem"}
    | {"DisclosureTriangle", "DisclosureTriangleGrouped"}
)

_TAGS_WITH_NODE_ROLE = (
    *("button", "summary", "select", "textarea", "img", "nav", "main", "aside", "dialog", "form"),
    *("ul", "ol", "li", "table", "fieldset", "h1", "h2", "h3", "h4", "h5", "h6"),
)
_ARIA_NAME_OF_ROLE = {"DisclosureTriangle": "button", "image": "img"}
_NODE_ROLE_BY_TAG = {tag: _ARIA_NAME_OF_ROLE.get(ROLE_BY_TAG[tag], ROLE_BY_TAG[tag]) for tag in _TAGS_WITH_NODE_ROLE}
_LIVE_STATE_BY_ROLE = {"status": "polite", "alert": "assertive", "log": "polite"}


def role_of(node: "DomNode") -> str:
    """The role in the node's `role` attribute, or else the one that its tag implies. Empty if it has none."""
    if "role" in node.attrs:
        stated_roles = node.attrs["role"].split()
        if stated_roles:
            return stated_roles[0].lower()
    if node.tag == "input":
        return ROLE_BY_INPUT_TYPE.get(node.get("type").lower(), "textbox")
    if node.tag == "a":
        return "link" if "href" in node.attrs else ""
    return _NODE_ROLE_BY_TAG.get(node.tag, "")


def accessible_name(node: "DomNode") -> str:
    """What a screen reader would call the node: its ARIA label, its `<label>`, its content or a fallback attribute."""
    by_id = node.view.by_id
    labelling_texts = [by_id[key].text for key in node.get("aria-labelledby").split() if key in by_id]
    name = " ".join(labelling_texts).strip()
    if not name:
        name = node.get("aria-label").strip() or _label_text(node)
    if not name and node.tag == "input" and node.role == "button":
        name = node.get("value")
    if not name and node.tag not in ("input", "select", "textarea"):
        name = node.text or " ".join(map(_text_alternative, node.walk())).strip()
    if not name:
        name = node.get("alt") or node.get("title") or node.get("placeholder")
    return " ".join(name.split())


def aria_states(role: str, attrs: HtmlAttributes) -> Iterator[tuple[str, object]]:
    """The states that an element's role and ARIA attributes give it in Chromium's tree, in Chromium's order."""
    live = attrs.get("aria-live") or _LIVE_STATE_BY_ROLE.get(role)
    if live:
        yield "live", live
        yield "atomic", role in ("status", "alert")
        yield "relevant", "additions text"
    if popup := attrs.get("aria-haspopup"):
        yield "hasPopup", "menu" if popup == "true" else popup
    if role in ("tablist", "listbox"):
        yield "multiselectable", False
        yield "orientation", "horizontal" if role == "tablist" else "vertical"
    if pressed := attrs.get("aria-pressed"):
        yield "pressed", pressed
    for state in ("expanded", "selected"):
        if value := attrs.get(f"aria-{state}"):
            yield state, value == "true"
    if described := attrs.get("aria-describedby"):
        yield "describedby", described


def _label_text(node: "DomNode") -> str:
    if not node.labels:
        return ""
    texts = []
    for label in node.labels:
        if node in label:
            # A label that wraps a `<select>` must not be read with its options.
            texts.append(label.text.replace(node.text, ""))
        else:
            texts.append(label.text)
    return " ".join(texts).strip() or " ".join(label.get("title") for label in node.labels).strip()


def _text_alternative(node: "DomNode") -> str:
    """The words for a picture or icon inside a control."""
    words = node.get("alt") or node.get("aria-label")
    if not words and node.tag == "title":
        return node.text
    return words

"""Builds a page's accessibility tree, in the form of Chromium's, from its HTML and a few rules of its style sheets."""

from functools import cache, lru_cache
from typing import Any
from urllib.parse import urljoin

from selectolax.lexbor import LexborNode

from shoptwin.browser.browserless import form_controls
from shoptwin.browser.browserless.browserless_page import NEVER_SHOWN_TAGS, BrowserlessPage, closest
from shoptwin.browser.page_model import aria_roles
from shoptwin.browser.page_model.aria_roles import HtmlAttributes
from shoptwin.browser.page_model.dom_view import HTML_WHITESPACE, INLINE_TAGS

Json = dict[str, Any]
_AccessibilityStates = list[tuple[str, object]]
_FIELD_TAGS = frozenset({"input", "select", "textarea"})
_NUMERIC_ROLES = ("spinbutton", "slider")
_STATE_ATTRIBUTES = frozenset(
    {"aria-live", "aria-haspopup", "aria-pressed", "aria-expanded", "aria-selected", "aria-describedby"}
)
_SECTIONING_TAGS = ("article", "aside", "main", "nav", "section")
_CONTEXT_DEPENDENT_TAGS = frozenset(
    {"summary", "button", "dialog", "section", "header", "footer", "th", "label", "fieldset", "table"}
)
"""Their role, name or states depend on their attributes or on the elements around them."""
_MAX_DEPTH = 200


def page_title(page: BrowserlessPage) -> str:
    """The text of the `<title>` in the page's head, or an empty string."""
    title = page.tree.head and page.tree.head.css_first("title")
    return " ".join(title.text().split()) if title else ""


def find_modal(page: BrowserlessPage) -> LexborNode | None:
    """The topmost open dialog that covers the whole page. All else is out of reach, as it is in a browser."""
    # Most pages have no dialog, and then need not be parsed.
    if not page.edits and "<dialog" not in page.reply.text:
        return None
    for dialog in reversed(page.tree.css("dialog[open]")):
        if dialog.mem_id in page.ids_with_trait("covering"):
            return dialog
    return None


def build_accessibility_tree(page: BrowserlessPage, focus: LexborNode | None) -> Json:
    """The tree as BrowserGym's `axtree_object` has it. While a modal dialog is open, it holds only that."""
    builder = _AccessibilityTreeBuilder(page, focus)
    top_element = find_modal(page) or page.tree.body
    root = builder.add_node(None, "RootWebArea", page_title(page), [("focused", True), ("url", page.reply.url)])
    builder.add_siblings(top_element, root, only_first=True)
    return {"nodes": builder.nodes}


class _AccessibilityTreeBuilder:
    """Builds the tree and the names in one pass, since most of the time of a `text` step goes here.

    The methods that add elements return their text, from which a link or button around them takes its name.
    """

    def __init__(self, page: BrowserlessPage, focus: LexborNode | None) -> None:
        self.nodes: list[Json] = []
        self._page = page
        self._focused_id = focus.mem_id if focus else 0
        self._hidden_ids = page.ids_with_trait("hidden")
        self._uppercase_ids = page.ids_with_trait("uppercase")
        self._bids = page.bids
        self._origin = "/".join(page.reply.url.split("/")[:3])

    def add_node(
        self, parent: Json | None, role: str, name: str = "", states: _AccessibilityStates | None = None
    ) -> Json:
        """Append a node to the tree, as the last child of `parent`."""
        node_id = str(len(self.nodes))
        properties = []
        if states:
            for state, value in states:
                properties.append({"name": state, "value": {"value": value}})
        node = {
            "nodeId": node_id,
            "ignored": False,
            "role": _role_object(role),
            "name": {"type": "computedString", "value": name},
            "properties": properties,
            "childIds": [],
        }
        self.nodes.append(node)
        if parent is not None:
            node["parentId"] = parent["nodeId"]
            parent["childIds"].append(node_id)
        return node

    def add_siblings(
        self,
        element: LexborNode | None,
        parent: Json,
        uppercase: bool = False,
        depth: int = 0,
        *,
        only_first: bool = False,
    ) -> str:
        """Add the element or text and those after it. `uppercase` is inherited from CSS's `text-transform`."""
        whole_text = ""
        while element is not None and depth < _MAX_DEPTH:
            tag = element.tag or ""
            if tag == "-text":
                text = element.text_content or ""
                if text.isspace():
                    whole_text += " "
                else:
                    text = HTML_WHITESPACE.sub(" ", text.upper() if uppercase else text)
                    self.add_node(parent, "StaticText", text.strip(" "))
                    whole_text += text
            else:
                mem_id = element.mem_id
                if mem_id not in self._hidden_ids and tag not in NEVER_SHOWN_TAGS and mem_id in self._bids:
                    is_uppercase = uppercase or mem_id in self._uppercase_ids
                    text = self._add_element(element, tag, mem_id, parent, is_uppercase, depth)
                    whole_text += text if tag in INLINE_TAGS else f" {text} "
            if only_first:
                break
            element = element.next
        return whole_text

    def _add_element(
        self, element: LexborNode, tag: str, mem_id: int, parent: Json, uppercase: bool, depth: int
    ) -> str:
        attrs = element.attributes
        if "hidden" in attrs or attrs.get("aria-hidden") == "true" or tag == "br":
            return ""
        if tag in _FIELD_TAGS:
            self._add_field(element, tag, attrs, parent)
            return ""
        if tag == "dialog" and "open" not in attrs:
            return ""
        role, name, states = self._role_name_and_states(element, tag, mem_id, attrs)
        node = self.add_node(parent, role, name, states)
        node["browsergym_id"] = str(self._bids[mem_id])
        if tag == "details" and "open" not in attrs:
            text = self.add_siblings(element.css_first("summary"), node, uppercase, depth + 1, only_first=True)
        elif role == "image":
            text = ""
        else:
            text = self.add_siblings(element.first_child, node, uppercase, depth + 1)
        if name:
            return f" {name} "
        if role in aria_roles.ROLES_NAMED_BY_CONTENT:
            node["name"]["value"] = HTML_WHITESPACE.sub(" ", text).strip(" ") or attrs.get("title") or ""
        return text

    def _role_name_and_states(
        self, element: LexborNode, tag: str, mem_id: int, attrs: HtmlAttributes
    ) -> tuple[str, str, _AccessibilityStates]:
        """For an element that is not a field. The name is empty if it is to come from the content."""
        role = aria_roles.ROLE_BY_TAG.get(tag, "generic")
        name = ""
        if "aria-label" in attrs or "aria-labelledby" in attrs:
            name = self._aria_name(attrs)
        states: _AccessibilityStates = []
        if mem_id == self._focused_id:
            states.append(("focused", True))
        if tag == "a":
            href = attrs.get("href")
            if href is None:
                role = "generic"
            else:
                states.append(("url", self._absolute_url(href)))
        elif tag == "img":
            name = name or attrs.get("alt") or ""
            states.append(("url", self._absolute_url(attrs.get("src") or "")))
        elif tag in _CONTEXT_DEPENDENT_TAGS:
            role = self._role_in_context(element, tag, attrs, name) or role
            name = name or self._caption_text(element, tag)
            self._add_native_states(element, tag, attrs, states)
        stated_role = attrs.get("role")
        if stated_role:
            role = aria_roles.ROLE_BY_ROLE_ATTRIBUTE.get(stated_role, stated_role)
        if stated_role or not _STATE_ATTRIBUTES.isdisjoint(attrs):
            states += aria_roles.aria_states(role, attrs)
        return role, name, states

    def _role_in_context(self, element: LexborNode, tag: str, attrs: HtmlAttributes, name: str) -> str | None:
        """The role that replaces the tag's usual one here, if any."""
        parent = element.parent or element
        if tag == "summary" and "name" in parent.attrs:
            return "DisclosureTriangleGrouped"
        if tag == "section" and not name:
            return "generic"
        if tag in ("header", "footer") and closest(parent, *_SECTIONING_TAGS):
            return f"section{tag}"
        if tag == "th" and (attrs.get("scope") == "row" or parent.css_first("td")):
            return "rowheader"
        if tag == "label" and self._labels_checkable(element) and not element.css_first("label > :not(input)"):
            return "generic"
        return None

    def _labels_checkable(self, label: LexborNode) -> bool:
        field = self._page.labelled_field(label)
        return field is not None and field.attrs.get("type") in form_controls.CHECKABLE_TYPES

    def _caption_text(self, element: LexborNode, tag: str) -> str:
        if tag in ("fieldset", "table") and (caption := element.css_first("legend, caption")):
            return self._text_of(caption)
        return ""

    def _add_native_states(
        self, element: LexborNode, tag: str, attrs: HtmlAttributes, states: _AccessibilityStates
    ) -> None:
        if tag == "summary":
            details = element.parent or element
            states.append(("expanded", "open" in details.attrs))
        elif tag == "button" and "disabled" in attrs:
            states.insert(0, ("disabled", True))
        elif tag == "dialog":
            states.append(("modal", element.mem_id in self._page.ids_with_trait("covering")))

    def _add_field(self, field: LexborNode, tag: str, attrs: HtmlAttributes, parent: Json) -> None:
        input_type = attrs.get("type") or "text"
        if input_type == "hidden":
            return
        value, checked = self._page.state_of(field)
        role = _field_role(tag, input_type, attrs)
        name = self._field_name(field, role, value, attrs)
        states = self._field_states(field, tag, input_type, checked, attrs)
        if role in _NUMERIC_ROLES:
            states.append(("valuemin", _to_number(attrs.get("min"))))
            states.append(("valuemax", _to_number(attrs.get("max"))))
            states.append(("valuetext", value))
        states += aria_roles.aria_states(role, attrs)
        node = self.add_node(parent, role, name, states)
        node["browsergym_id"] = str(self._bids[field.mem_id])
        if tag == "select":
            self._add_options(field, value, node)
        elif value and input_type not in form_controls.CHECKABLE_AND_BUTTON_TYPES:
            shown_value = "•" * len(value) if input_type == "password" else value
            node["value"] = {"value": _to_number(value) if role in _NUMERIC_ROLES else shown_value}
            if role != "slider":
                editor = self.add_node(node, "generic")
                self.add_node(editor, "StaticText", shown_value)

    def _field_name(self, field: LexborNode, role: str, value: str, attrs: HtmlAttributes) -> str:
        labels = self._page.labels.get(field.mem_id, ())
        if name := self._aria_name(attrs) or " ".join(map(self._text_of, labels)):
            return name
        if role == "button":
            return value
        return attrs.get("title") or attrs.get("placeholder") or ""

    def _field_states(
        self, field: LexborNode, tag: str, input_type: str, checked: bool, attrs: HtmlAttributes
    ) -> _AccessibilityStates:
        states = self._control_states(field, "disabled" in attrs)
        is_checkable = input_type in form_controls.CHECKABLE_TYPES
        if tag == "select":
            is_open = any(option.mem_id == self._focused_id for option in field.css("option"))
            states += [("hasPopup", "menu"), ("expanded", is_open)]
        elif "list" in attrs:
            states += [("autocomplete", "list"), ("hasPopup", "listbox")]
        elif is_checkable:
            states.append(("checked", str(checked).lower()))
        if "required" in attrs and tag != "select" and not is_checkable:
            states.append(("required", True))
        return states

    def _control_states(self, control: LexborNode, is_disabled: bool) -> _AccessibilityStates:
        """The states that fields and options have in common."""
        states: _AccessibilityStates = []
        if is_disabled:
            states.append(("disabled", True))
        if control.mem_id == self._focused_id:
            states.append(("focused", True))
        return states

    def _add_options(self, select: LexborNode, selected_value: str, select_node: Json) -> None:
        menu = self.add_node(select_node, "MenuListPopup")
        for option in select.css("option"):
            attrs = option.attributes
            label = " ".join(option.text().split())
            value = attrs.get("value", label) or ""
            # Of several options with the same value, only the first is selected.
            is_selected = value == selected_value and "value" not in select_node
            states = self._control_states(option, "disabled" in attrs)
            states.append(("selected", is_selected))
            option_node = self.add_node(menu, "option", label, states)
            option_node["browsergym_id"] = str(self._bids[option.mem_id])
            if is_selected:
                select_node["value"] = {"value": label}

    def _aria_name(self, attrs: HtmlAttributes) -> str:
        """The name that `aria-labelledby` or `aria-label` gives, or an empty string."""
        texts = []
        for element_id in (attrs.get("aria-labelledby") or "").split():
            if label := self._page.by_id.get(element_id):
                texts.append(self._text_of(label))
        return " ".join(texts) or attrs.get("aria-label") or ""

    def _text_of(self, element: LexborNode, depth: int = 0) -> str:
        """The text of a label or caption, without the fields in it."""
        if depth >= _MAX_DEPTH:
            return ""
        pieces = []
        for child in element.iter(include_text=True):
            if child.is_text_node:
                pieces.append(child.text_content or "")
            elif child.is_element_node and child.tag not in _FIELD_TAGS and child.attrs.get("aria-hidden") != "true":
                child_text = child.attrs.get("alt") or self._text_of(child, depth + 1)
                pieces.append(f" {child_text} ")
        text = HTML_WHITESPACE.sub(" ", "".join(pieces)).strip(" ")
        return text.upper() if element.mem_id in self._uppercase_ids else text

    def _absolute_url(self, href: str) -> str:
        # Nearly every link is a path from the root, and `urljoin` is slow.
        if href[:1] == "/" and href[:2] != "//":
            return self._origin + href
        return _join_url(self._page.reply.url, href)


def _field_role(tag: str, input_type: str, attrs: HtmlAttributes) -> str:
    if tag != "input":
        return aria_roles.ROLE_BY_TAG[tag]
    if "list" in attrs:
        return "combobox"
    return aria_roles.ROLE_BY_INPUT_TYPE.get(input_type, "textbox")


@cache
def _role_object(role: str) -> Json:
    """All nodes with one role share this object."""
    return {"type": "role", "value": role}


@lru_cache(maxsize=4_096)
def _join_url(base: str, href: str) -> str:
    try:
        return urljoin(base, href)
    except ValueError:
        return href


def _to_number(text: str | None) -> float:
    try:
        number = float(text or 0)
    except ValueError:
        return 0
    return int(number) if number.is_integer() else number

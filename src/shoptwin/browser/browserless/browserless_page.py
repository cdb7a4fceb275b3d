"""A parsed page and its fields, and what a click or a key does to it in a browser without scripts."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple
from urllib.parse import urlencode, urljoin, urlsplit

from selectolax.lexbor import LexborHTMLParser, LexborNode

from shoptwin.browser.browserless import form_controls
from shoptwin.browser.browserless.css_visibility_rules import CssTrait, elements_with_trait
from shoptwin.browser.browserless.html_form_validity import first_invalid_control
from shoptwin.browser.browserless.http_session import BrowserlessPageResponse
from shoptwin.browser.page_model.lock_free_cached_property import memoized_property
from shoptwin.browser.page_model.url_normalization import absolute_page_url
from shoptwin.browser.playwright_launcher import BrowserPageError

NEVER_SHOWN_TAGS = frozenset({"head", "script", "style", "template", "datalist"})


class NavigationRequest(NamedTuple):
    """A request for the next page, from a link, a form or the address bar."""

    url: str
    form: list[tuple[str, str]] | None = None
    """The fields of a POST."""
    by_form: bool = False


class BrowserlessPage:
    """A page that can be read, filled in and edited. Its HTML is parsed only when it is first needed.

    An element has two numbers. Its `bid` is the one that BrowserGym gives it in a browser, and is its index in
    `elements`. Its `mem_id` is the parser's, and is used in sets and as a key: two `LexborNode`s of one element are
    different objects.
    """

    def __init__(self, reply: BrowserlessPageResponse, asset_text: Callable[[str], str]) -> None:
        """`asset_text` returns the style sheet at a URL."""
        self.reply = reply
        self._asset_text = asset_text
        self.edits: tuple[Hashable, ...] = ()
        """What was changed in the markup since it was sent. Equal replies with equal edits look the same."""
        self.changed_fields: dict[int, form_controls.FormFieldState] = {}
        """What was typed, ticked or chosen, by bid."""
        self._ids_by_trait: dict[CssTrait, set[int]] = {}

    @memoized_property
    def tree(self) -> LexborHTMLParser:
        """The parsed document. Change it only through this class, which records the edits."""
        return LexborHTMLParser(self.reply.text)

    @memoized_property
    def elements(self) -> list[LexborNode]:
        """The elements by bid. Those that are added later come last."""
        return _elements_in_bid_order(self.tree)

    @memoized_property
    def bids(self) -> dict[int, int]:
        """Each element's bid, by `mem_id`."""
        return {element.mem_id: bid for bid, element in enumerate(self.elements)}

    @memoized_property
    def by_id(self) -> dict[str | None, LexborNode]:
        """The first element with each `id` attribute."""
        return {element.id: element for element in reversed(self.tree.css("[id]"))}

    @memoized_property
    def labels(self) -> dict[int, list[LexborNode]]:
        """Each field's `<label>` elements, by the field's `mem_id`."""
        labels: dict[int, list[LexborNode]] = {}
        for label in self.tree.css("label"):
            if field := self.labelled_field(label):
                labels.setdefault(field.mem_id, []).append(label)
        return labels

    @memoized_property
    def sheets(self) -> tuple[str, ...]:
        """The text of the page's style sheets, inline and linked, in order."""
        sheets = []
        for element in self.tree.css("link[rel=stylesheet], style"):
            if element.tag == "style":
                sheets.append(element.text())
            else:
                url = urljoin(self.reply.url, element.attrs.get("href") or "")
                sheets.append(self._asset_text(url))
        return tuple(sheets)

    def ids_with_trait(self, trait: CssTrait) -> set[int]:
        """The `mem_id`s of the elements to which the style sheets give the trait."""
        if trait not in self._ids_by_trait:
            self._ids_by_trait[trait] = elements_with_trait(trait, self.tree, self.sheets)
        return self._ids_by_trait[trait]

    def ids_matching(self, selector: str) -> set[int]:
        """The `mem_id`s of the elements that match a CSS selector."""
        return {element.mem_id for element in self.tree.css(selector)}

    def closest_matching(self, element: LexborNode, selector: str) -> LexborNode | None:
        """The element or its nearest ancestor that matches a CSS selector."""
        matching_ids = self.ids_matching(selector)
        for ancestor in element_and_ancestors(element):
            if ancestor.mem_id in matching_ids:
                return ancestor
        return None

    def is_shown(self, element: LexborNode, hidden_ids: set[int] | None = None) -> bool:
        """Whether nothing hides the element. `hidden_ids` takes the place of what the style sheets hide."""
        if hidden_ids is None:
            hidden_ids = self.ids_with_trait("hidden")
        child = None
        for ancestor in element_and_ancestors(element):
            attrs = ancestor.attributes
            is_closed_details = ancestor.tag == "details" and "open" not in attrs
            if is_closed_details and child is not None and child.tag != "summary":
                return False
            if is_hidden_by_markup(ancestor.tag or "", attrs) or ancestor.mem_id in hidden_ids:
                return False
            child = ancestor
        # An element that was removed has no way up to the root.
        return child is not None and child.tag == "html"

    def labelled_field(self, label: LexborNode) -> LexborNode | None:
        """The field that a `<label>` names with `for`, or else the first that it wraps."""
        if "for" in label.attrs:
            return self.by_id.get(label.attrs["for"])
        return label.css_first("input:not([type=hidden]), select, textarea, button")

    def state_of(self, field: LexborNode) -> form_controls.FormFieldState:
        """What the field holds now."""
        bid = self.bids.get(field.mem_id, -1)
        return self.changed_fields.get(bid) or form_controls.default_state(field)

    def fill(self, field: LexborNode, text: str) -> None:
        """Replace a field's text with as much of `text` as the field takes."""
        self.set_value(field, form_controls.accepted_text(field, text))

    def set_value(self, field: LexborNode, value: str) -> None:
        """Give a text field or a `<select>` a value, without checking it."""
        self.changed_fields[self.bids[field.mem_id]] = form_controls.FormFieldState(value, checked=False)

    def select(self, select: LexborNode, wanted: str) -> None:
        """Choose the first option whose label or value is `wanted`."""
        for option in select.css("option"):
            if wanted.split() == option.text().split() or wanted == option.attrs.get("value"):
                self.set_value(select, form_controls.default_state(option).value)
                return
        raise BrowserPageError(f'it has no option "{wanted}"')

    def click(self, target: LexborNode) -> NavigationRequest | None:
        """Click the control that `target` is, is part of or labels. Returns the request, if that leaves the page."""
        element = closest(target, "a", "button", "input", "summary", "label")
        if element is not None and element.tag == "label":
            element = self.labelled_field(element)
        if element is None or form_controls.is_disabled(element):
            return None
        if element.tag == "a":
            url = absolute_page_url(element.attrs.get("href") or "", self.reply.url)
            return NavigationRequest(url) if url else None
        control_type = form_controls.control_type(element)
        if element.tag == "summary" and element.parent:
            self.toggle(element.parent)
        elif control_type == "checkbox":
            self.set_checked(element, not self.state_of(element).checked)
        elif control_type == "radio":
            for radio in self.radio_group(element):
                self.set_checked(radio, radio.mem_id == element.mem_id)
        elif control_type == "submit" and (form := self.form_of(element)):
            return self.submit(form, element)
        return None

    def press_enter(self, element: LexborNode) -> NavigationRequest | None:
        """Enter in an input sends its form. On any other element it is a click."""
        form = self.form_of(element)
        if element.tag != "input" or form is None:
            return self.click(element)
        if button := self.default_button(form):
            return self.click(button)
        return self.submit(form, None)

    def toggle(self, details: LexborNode) -> None:
        """Open or close a `<details>` or a dialog. Opening a `<details>` closes the others of its name."""
        was_open = "open" in details.attrs
        if name := details.attrs.get("name"):
            for other in self.tree.css("details[open]"):
                if other.attrs.get("name") == name:
                    self.set_flag(other, "open", False)
        self.set_flag(details, "open", not was_open)

    def set_checked(self, field: LexborNode, checked: bool) -> None:
        """Tick or clear one checkbox or radio button, and leave the rest of its group alone."""
        self.changed_fields[self.bids[field.mem_id]] = self.state_of(field)._replace(checked=checked)
        # A style sheet may show or hide by `:checked`.
        self.set_flag(field, "checked", checked)

    def set_flag(self, element: LexborNode, name: str, on: bool) -> None:
        """Add or remove an attribute that has no value, such as `hidden`."""
        if on and name not in element.attrs:
            self.set_attribute(element, name, "")
        elif not on and name in element.attrs:
            del element.attrs[name]
            self._record_edit("unset", element, name)

    def set_attribute(self, element: LexborNode, name: str, value: str) -> None:
        """Set an attribute, and record that as an edit."""
        element.attrs[name] = value
        self._record_edit("set", element, (name, value))

    def append(self, parent: LexborNode, nodes: Iterable[LexborNode | str]) -> None:
        """Add text, or copies of another document's nodes. The elements that are already there keep their bids."""
        # This numbers the present elements, if that has not happened yet.
        bids = self.bids
        for node in nodes:
            parent.insert_child(node)
            self._record_edit("append", parent, node if isinstance(node, str) else node.html)
        for element in _elements_in_bid_order(parent):
            if element.mem_id not in bids:
                bids[element.mem_id] = len(self.elements)
                self.elements.append(element)
        self._clear_id_caches()

    def remove(self, element: LexborNode) -> None:
        """Take an element or a text out of the page. Its bid is not used again."""
        for field in element.css("input, select, textarea"):
            self.changed_fields.pop(self.bids[field.mem_id], None)
        self._record_edit("remove", element, None)
        element.decompose(recursive=False)
        self._clear_id_caches()

    def form_of(self, control: LexborNode) -> LexborNode | None:
        """The form that a control names in its `form` attribute, or else the one around it."""
        if "form" in control.attrs:
            return self.by_id.get(control.attrs["form"])
        return closest(control, "form")

    def controls_of(self, form: LexborNode) -> list[LexborNode]:
        """The fields and buttons that belong to a form, in document order."""
        # A control outside the form can belong to it only by naming its id.
        scope = self.tree if form.id else form
        controls = []
        for control in scope.css("input, select, textarea, button"):
            owner = self.form_of(control)
            if owner and owner.mem_id == form.mem_id:
                controls.append(control)
        return controls

    def radio_group(self, radio: LexborNode) -> list[LexborNode]:
        """The radio buttons of which only one can be chosen, this one among them."""
        name = radio.attrs.get("name")
        if not name:
            return [radio]
        form = self.form_of(radio)
        controls = self.controls_of(form) if form else self.tree.css("input:not(form *)")
        return [
            control
            for control in controls
            if form_controls.control_type(control) == "radio" and control.attrs.get("name") == name
        ]

    def default_button(self, form: LexborNode) -> LexborNode | None:
        """The form's first submit button, which Enter presses."""
        for control in self.controls_of(form):
            if form_controls.control_type(control) == "submit":
                return control
        return None

    def invalid_field(self, form: LexborNode, button: LexborNode | None) -> LexborNode | None:
        """The first field that keeps the form from being sent with this button."""
        if "novalidate" in submission_attributes(form, button):
            return None
        return first_invalid_control(self._controls_with_states(form))

    def form_data(self, form: LexborNode, button: LexborNode | None = None) -> list[tuple[str, str]]:
        """The names and values that the form would send with this button."""
        return list(form_controls.form_data(self._controls_with_states(form), button))

    def submit(self, form: LexborNode, button: LexborNode | None) -> NavigationRequest | None:
        """The request that sends the form. None if it is invalid, or if it only closes its dialog."""
        if self.invalid_field(form, button):
            return None
        attributes = submission_attributes(form, button)
        data = self.form_data(form, button)
        url = urljoin(self.reply.url, attributes.get("action") or "")
        if attributes["method"] == "post":
            return NavigationRequest(url, data, by_form=True)
        if attributes["method"] != "dialog":
            bare_url = urlsplit(url)._replace(query="", fragment="").geturl()
            return NavigationRequest(f"{bare_url}?{urlencode(data)}", by_form=True)
        if dialog := closest(form, "dialog"):
            self.toggle(dialog)
        return None

    def _controls_with_states(self, form: LexborNode) -> list[tuple[LexborNode, form_controls.FormFieldState]]:
        return [(control, self.state_of(control)) for control in self.controls_of(form)]

    def _record_edit(self, verb: str, element: LexborNode, detail: Hashable) -> None:
        edit = (verb, self.bids.get(element.mem_id), detail)
        self.edits += (edit,)
        self._ids_by_trait.clear()

    def _clear_id_caches(self) -> None:
        for name in ("by_id", "labels"):
            vars(self).pop(name, None)


def _elements_in_bid_order(root: LexborHTMLParser | LexborNode) -> list[LexborNode]:
    """BrowserGym numbers nothing inside an SVG. A browser with scripts has no `<noscript>` content, so that is last."""
    fallbacks = root.css("noscript *")
    skipped_ids = {element.mem_id for element in (*fallbacks, *root.css("svg *"))}
    return [element for element in root.css("*") if element.mem_id not in skipped_ids] + fallbacks


def submission_attributes(form: LexborNode, button: LexborNode | None) -> dict[str, str | None]:
    """The form's attributes, with those that the button overrides. The method is always there, in lower case."""
    attributes = dict(form.attributes)
    if button:
        for name, value in button.attributes.items():
            if name.startswith("form"):
                attributes[name.removeprefix("form")] = value
    attributes["method"] = (attributes.get("method") or "get").lower()
    return attributes


def is_hidden_by_markup(tag: str, attrs: dict[str, str | None]) -> bool:
    """Whether an element's own tag and attributes hide it, whatever the style sheets say."""
    if tag in NEVER_SHOWN_TAGS or "hidden" in attrs:
        return True
    return (tag == "dialog" and "open" not in attrs) or (tag == "input" and attrs.get("type") == "hidden")


def element_and_ancestors(element: LexborNode | None) -> Iterator[LexborNode]:
    """The element and the elements around it, nearest first."""
    while element is not None and element.is_element_node:
        yield element
        element = element.parent


def is_within(element: LexborNode | None, ancestor: LexborNode) -> bool:
    """Whether `element` is `ancestor` or one of its descendants."""
    return any(each.mem_id == ancestor.mem_id for each in element_and_ancestors(element))


def closest(element: LexborNode, *tags: str) -> LexborNode | None:
    """The element itself or its nearest ancestor with one of the tags."""
    for ancestor in element_and_ancestors(element):
        if ancestor.tag in tags:
            return ancestor
    return None

"""A document as it stands, and what a click or a key does to it in a browser without scripts."""

from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import urlencode, urljoin, urlsplit

from selectolax.lexbor import LexborHTMLParser, LexborNode

from explorer.page.kept import kept
from explorer.page.urls import absolute
from explorer.plain import forms
from explorer.plain.session import Fetched
from explorer.plain.sheets import Trait, having
from shopcore.browser import PageError

NEVER_SHOWN = frozenset({"head", "script", "style", "template", "datalist"})


class Request(NamedTuple):
    url: str
    form: list[tuple[str, str]] | None = None


class Page:
    """An element goes by its place, which is the number that BrowserGym gives it in a browser."""

    def __init__(self, reply: Fetched, sheet_at: Callable[[str], str]) -> None:
        self.reply, self._sheet_at = reply, sheet_at
        self.toggled: frozenset[int] = frozenset()
        """The folds and dialogs that are no longer as they were sent."""
        self.entered: dict[int, forms.Entry] = {}
        self._having: dict[Trait, set[int]] = {}

    @kept
    def tree(self) -> LexborHTMLParser:
        return LexborHTMLParser(self.reply.text)

    @kept
    def elements(self) -> list[LexborNode]:
        """What only a browser without scripts has comes last."""
        fallbacks = self.tree.css("noscript *")
        apart = {element.mem_id for element in (*fallbacks, *self.tree.css("svg *"))}
        return [element for element in self.tree.css("*") if element.mem_id not in apart] + fallbacks

    @kept
    def places(self) -> dict[int, int]:
        """By `mem_id`."""
        return {element.mem_id: place for place, element in enumerate(self.elements)}

    @kept
    def by_id(self) -> dict[str | None, LexborNode]:
        return {element.id: element for element in reversed(self.tree.css("[id]"))}

    @kept
    def labels(self) -> dict[int, list[LexborNode]]:
        """By the `mem_id` of their field."""
        found: dict[int, list[LexborNode]] = {}
        for label in self.tree.css("label"):
            if field := self.field_of(label):
                found.setdefault(field.mem_id, []).append(label)
        return found

    @kept
    def _sheets(self) -> tuple[str, ...]:
        return tuple(
            each.text()
            if each.tag == "style"
            else self._sheet_at(urljoin(self.reply.url, each.attrs.get("href") or ""))
            for each in self.tree.css("link[rel=stylesheet], style")
        )

    def having(self, trait: Trait) -> set[int]:
        if trait not in self._having:
            self._having[trait] = having(trait, self.tree, self._sheets)
        return self._having[trait]

    def shows(self, element: LexborNode) -> bool:
        hidden, below = self.having("hidden"), None
        for each in lineage(element):
            attrs = each.attributes
            folded = below is not None and each.tag == "details" and "open" not in attrs and below.tag != "summary"
            if folded or is_shut(each.tag or "", attrs) or each.mem_id in hidden:
                return False
            below = each
        return True

    def field_of(self, label: LexborNode) -> LexborNode | None:
        if "for" in label.attrs:
            return self.by_id.get(label.attrs["for"])
        return label.css_first("input:not([type=hidden]), select, textarea, button")

    def entry(self, field: LexborNode) -> forms.Entry:
        return self.entered.get(self.places.get(field.mem_id, -1)) or forms.default_of(field)

    def fill(self, field: LexborNode, text: str) -> None:
        limit = field.attrs.get("maxlength") or ""
        text = text if field.tag == "textarea" else text.replace("\n", " ")
        self.entered[self.places[field.mem_id]] = forms.Entry(text[: int(limit) if limit.isdecimal() else None], False)

    def select(self, box: LexborNode, wanted: str) -> None:
        """By the option's label or value."""
        for option in box.css("option"):
            if wanted.split() == option.text().split() or wanted == option.attrs.get("value"):
                self.entered[self.places[box.mem_id]] = forms.Entry(forms.default_of(option).value, False)
                return
        raise PageError(f'it has no option "{wanted}"')

    def click(self, target: LexborNode) -> Request | None:
        element = closest(target, "a", "button", "input", "summary", "label")
        if element is not None and element.tag == "label":
            element = self.field_of(element)
        if element is None or "disabled" in element.attrs:
            return None
        if element.tag == "a":
            url = absolute(element.attrs.get("href") or "", self.reply.url)
            return Request(url) if url else None
        if element.tag == "summary" and element.parent:
            self.toggle(element.parent)
        elif element.attrs.get("type") == "checkbox":
            self._tick(element, not self.entry(element).checked)
        elif element.attrs.get("type") == "radio":
            form = self._form_of(element)
            for other in self._controls_of(form) if form else self.tree.css("input[type=radio]"):
                if other.attrs.get("name") == element.attrs.get("name"):
                    self._tick(other, other.mem_id == element.mem_id)
        elif forms.submits(element) and (form := self._form_of(element)):
            return self._submit(form, element)
        return None

    def enter(self, element: LexborNode) -> Request | None:
        form = self._form_of(element)
        if element.tag != "input" or form is None:
            return self.click(element)
        button = next(filter(forms.submits, self._controls_of(form)), None)
        return None if button and "disabled" in button.attrs else self._submit(form, button)

    def toggle(self, fold: LexborNode) -> None:
        """Opening one closes the others of its name."""
        name = fold.attrs.get("name")
        rivals = [each for each in self.tree.css("details[open]") if name and each.attrs.get("name") == name]
        for each in {each.mem_id: each for each in (fold, *rivals)}.values():
            if "open" in each.attrs:
                del each.attrs["open"]
            else:
                each.attrs["open"] = ""
            self.toggled ^= {self.places[each.mem_id]}
        self._having.clear()

    def _tick(self, box: LexborNode, checked: bool) -> None:
        self.entered[self.places[box.mem_id]] = self.entry(box)._replace(checked=checked)

    def _form_of(self, control: LexborNode) -> LexborNode | None:
        return self.by_id.get(control.attrs["form"]) if "form" in control.attrs else closest(control, "form")

    def _controls_of(self, form: LexborNode) -> list[LexborNode]:
        near = self.tree if form.id else form
        owners = ((each, self._form_of(each)) for each in near.css("input, select, textarea, button"))
        return [each for each, owner in owners if owner and owner.mem_id == form.mem_id]

    def _submit(self, form: LexborNode, button: LexborNode | None) -> Request | None:
        settings = form.attributes | {
            name.removeprefix("form"): value for name, value in (button.attributes if button else {}).items()
            if name.startswith("form")
        }  # fmt: skip
        filled = [(control, self.entry(control)) for control in self._controls_of(form)]
        if "novalidate" not in settings and not all(forms.is_valid(*each) for each in filled):
            return None
        method, url = (settings.get("method") or "get").lower(), urljoin(self.reply.url, settings.get("action") or "")
        sent = list(forms.entries(filled, button))
        if method == "post":
            return Request(url, sent)
        if method != "dialog":
            return Request(urlsplit(url)._replace(query=urlencode(sent), fragment="").geturl())
        if dialog := closest(form, "dialog"):
            self.toggle(dialog)
        return None


def is_shut(tag: str, attrs: dict[str, str | None]) -> bool:
    """Hidden by its own markup."""
    closed = (tag == "dialog" and "open" not in attrs) or (tag == "input" and attrs.get("type") == "hidden")
    return closed or tag in NEVER_SHOWN or "hidden" in attrs


def lineage(element: LexborNode | None) -> Iterator[LexborNode]:
    while element is not None and element.is_element_node:
        yield element
        element = element.parent


def closest(element: LexborNode, *tags: str) -> LexborNode | None:
    return next((each for each in lineage(element) if each.tag in tags), None)

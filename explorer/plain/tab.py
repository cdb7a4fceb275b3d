"""Opening a page, looking at it and acting on it, as a browser without scripts would."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from urllib.parse import urlencode, urljoin, urlsplit

from explorer.page.actions import Action
from explorer.page.node import Node
from explorer.page.view import View
from explorer.plain import forms
from explorer.plain.document import first_ref, view_from_html
from explorer.plain.session import Reply, Session
from shopcore.browser import PageError

_KEPT_CHARACTERS = 12_000_000
"""Of HTML. Its views take about 25 times as many bytes."""


@dataclass
class _Document:
    reply: Reply
    ref: int = field(default_factory=first_ref)
    views: dict[frozenset[int], View] = field(default_factory=dict)


class PlainTab:
    """A page that comes again is not read again, so a view's fields hold what was entered only while it is open."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._sheet_at = lru_cache(maxsize=1024)(lambda url: session.request(url).text)
        self._known: OrderedDict[Reply, _Document] = OrderedDict()
        self._characters = 0
        self._document = _Document(Reply("about:blank", 0, ""))
        self._toggled: frozenset[int] = frozenset()
        self._entered: dict[int, tuple[str, bool]] = {}
        self._defaults: dict[Node, tuple[str, bool]] = {}

    @property
    def url(self) -> str:
        return self._document.reply.url

    @property
    def status(self) -> int:
        return self._document.reply.status

    def open(self, url: str) -> None:
        self._arrive(self._session.request(url))

    def view(self) -> View:
        document, toggled = self._document, self._toggled
        if toggled not in document.views:
            document.views[toggled] = view_from_html(
                self.url, document.reply.text, document.ref, toggled, self._sheet_at
            )
            self._characters += len(document.reply.text)
        view = document.views[toggled]
        for index, entered in self._entered.items():
            node = view.nodes[index]
            self._defaults.setdefault(node, (node.value, node.checked))
            node.value, node.checked = entered
        return view

    def act(self, action: Action) -> None:
        view, place = self.view(), action.node.ref - self._document.ref
        if not 0 <= place < len(view.nodes):
            raise PageError(f"cannot use {action.node!r}: it is on another page")
        node = view.nodes[place]
        if not node.shown:
            raise PageError(f"cannot use {node!r}: it is not shown")
        if node.disabled:
            return
        if action.verb == "click":
            self._click(node)
        elif action.verb == "fill":
            limit = node.get("maxlength")
            self._entered[node.index] = action.text[: int(limit) if limit.isdecimal() else None], False
        elif action.verb == "select":
            self._select(node, action.text)
        elif action.verb == "press" and action.text == "Enter":
            self._enter(node)

    def _arrive(self, reply: Reply) -> None:
        for node, default in self._defaults.items():
            node.value, node.checked = default
        self._toggled, self._entered, self._defaults = frozenset(), {}, {}
        while self._characters > _KEPT_CHARACTERS and self._known:
            _, oldest = self._known.popitem(last=False)
            self._characters -= len(oldest.reply.text) * len(oldest.views)
        self._document = self._known[reply] = self._known.pop(reply) if reply in self._known else _Document(reply)

    def _click(self, target: Node) -> None:
        node = target.closest("a", "button", "input", "summary", "label")
        if node is not None and node.tag == "label":
            node = next((each for each in node.view.all("input") if node in each.labels), None)
        if node is None or node.disabled:
            return
        if node.url:
            self.open(node.url)
        elif node.tag == "summary" and node.parent:
            self._toggle(node.parent)
        elif node.get("type") == "checkbox":
            self._entered[node.index] = node.value, not node.checked
        elif node.get("type") == "radio":
            group = node.get("name"), forms.form_of(node)
            self._choose(
                node, [each for each in node.view.all("input") if (each.get("name"), forms.form_of(each)) == group]
            )
        elif forms.submits(node) and (form := forms.form_of(node)):
            self._submit(form, node)

    def _toggle(self, fold: Node) -> None:
        """Opening one closes the others of its name."""
        name = fold.get("name")
        folds = enumerate(fold.view.all("details", "dialog"))
        self._toggled ^= {
            place
            for place, each in folds
            if each is fold or (name and each.get("name") == name and "open" in each.attrs)
        }

    def _select(self, box: Node, label: str) -> None:
        options = [node for node in box.walk() if node.tag == "option"]
        chosen = next((node for node in options if node.text.split() == label.split()), None)
        if chosen is None:
            raise PageError(f'cannot use {box!r}: it has no option "{label}"')
        self._choose(chosen, options)

    def _choose(self, chosen: Node, among: list[Node]) -> None:
        self._entered |= {node.index: (node.value, node is chosen) for node in among if node.checked or node is chosen}

    def _enter(self, node: Node) -> None:
        form = forms.form_of(node)
        if node.tag != "input" or form is None:
            self._click(node)
        elif (button := next(filter(forms.submits, forms.controls_of(form)), None)) is None or not button.disabled:
            self._submit(form, button)

    def _submit(self, form: Node, button: Node | None) -> None:
        def setting(name: str) -> str | None:
            return (button.attrs if button else {}).get(f"form{name}", form.attrs.get(name))

        if setting("novalidate") is None and not forms.is_valid(form):
            return
        method, url = (setting("method") or "get").lower(), urljoin(self.url, setting("action") or "")
        sent = list(forms.entries(form, button))
        if method == "post":
            self._arrive(self._session.request(url, sent))
        elif method != "dialog":
            self.open(urlsplit(url)._replace(query=urlencode(sent), fragment="").geturl())
        elif dialog := form.closest("dialog"):
            self._toggle(dialog)


@contextmanager
def plain_tab(origin: str) -> Iterator[PlainTab]:
    """It reaches this one site."""
    with closing(Session(origin)) as session:
        yield PlainTab(session)

"""Intents as generators: each yields an action and is sent the page that came of it.

They touch no browser, so the same steps drive a tab, a BrowserGym episode, or anything else that has views.
"""

from collections.abc import Generator, Iterable
from typing import assert_never

from explorer.driver import intents
from explorer.page.actions import Action
from explorer.page.node import Node
from explorer.page.roles import FIELD_ROLES
from explorer.page.view import View
from explorer.reading import listing, product, shell
from explorer.reading.cards import in_card, listed
from explorer.reading.choices import Choice, Group
from explorer.reading.lexicon import fold, is_just, means, says, without
from explorer.reading.links import route_says, topics_of
from explorer.reading.regions import breadcrumbs, controls_in, heading, zone_of

Steps = Generator[Action, View, View]
_MAX_PAGES = 200


class DriverError(Exception):
    """The page offers no way to do what was meant."""


def perform_all(wanted: Iterable[intents.Intent], view: View) -> Steps:
    for intent in wanted:
        view = yield from perform(intent, view)
    return view


def perform(intent: intents.Intent, view: View) -> Steps:
    match intent:
        case intents.Search():
            return _search(view, intent.text)
        case intents.Browse():
            return _browse(view, intent.path)
        case intents.Filter():
            return _filter(view, intent.kind, intent.value)
        case intents.CapPrice():
            return _cap_price(view, str(intent.amount))
        case intents.Sort():
            return _sort(view, intent.order)
        case intents.OpenProduct():
            return _open_product(view, intent.title)
        case intents.AddToCart():
            return _add_to_cart(view, intent.options, intent.quantity)
        case intents.SetQuantity():
            return _set_quantity(view, intent.title, intent.quantity)
        case intents.OpenPage():
            return _open_page(view, intent.topic)
    assert_never(intent)


def click(node: Node | None, what: str) -> Steps:
    if node is None or node.handle is None:
        raise DriverError(f"found no {what}")
    return (yield Action("click", node.handle))


def choose(choice: Choice) -> Steps:
    """Tick, click or select it, first opening the disclosure that it is folded into."""
    if choice.list_box is not None:
        return (yield Action("select", choice.list_box, choice.node.text))
    node = choice.node
    if node.handle is None and (opener := _opener_of(node)):
        view = yield Action("click", opener)
        node = _again(node, view) or node
    return (yield from click(node, f"way to choose {choice.label!r}"))


def choose_and_apply(choice: Choice) -> Steps:
    """Choose, and send the form unless the page has already reacted by itself."""
    before = choice.node.view
    view = yield from choose(choice)
    same = _again(choice.list_box or choice.node, view)
    unmoved = view.url == before.url and [c.key for c in listed(view)] == [c.key for c in listed(before)]
    if unmoved and same and (button := listing.apply_button(same)):
        view = yield Action("click", button)
    return view


def open_search(view: View) -> Steps:
    if shell.search_field(view) is None:
        view = yield from click(shell.search_opener(view), "search box")
    return view


def open_sorter(view: View) -> Generator[Action, View, tuple[Choice, ...]]:
    """The orders on offer, after opening their menu if it draws them only then."""
    sorter = listing.sorter(view)
    if sorter is None:
        raise DriverError("found no way to sort")
    if sorter.choices:
        return sorter.choices
    opened = yield Action("click", sorter.node)
    fresh = shell.newly_shown(view, opened)
    return tuple(Choice(node.name, node) for node in fresh if node.is_control and node.name and not in_card(node))


def _search(view: View, text: str) -> Steps:
    view = yield from open_search(view)
    if (field := shell.search_field(view)) is None:
        raise DriverError("found no search box")
    view = yield Action("fill", field, text)
    return (yield Action("press", shell.search_field(view) or field, "Enter"))


def _browse(view: View, path: tuple[str, ...]) -> Steps:
    """Through the menu as far as it goes, and on through the links of each collection's page."""
    title, *rest = path
    top = [node for node in controls_in(view, "header") if node.shown and _named(node, title)]
    # A menu that is already open may show a namesake under another parent.
    entry = min(top, key=lambda node: len(list(node.lineage())), default=None)
    opened = yield from click(entry, f"{title!r} in the menu")
    if entry is not None and entry.url is None and opened.url == view.url:
        links = [node for node in shell.newly_shown(view, opened) if node.url]
        link, rest = _deepest(links, title, rest)
        opened = yield from click(link, f"link to {title!r} in its menu")
    for title in rest:
        trail = breadcrumbs(opened)
        links = [node for node in controls_in(opened, "main") if node.url and node.shown and not in_card(node)]
        link = next((node for node in links if _named(node, title) and not (trail and node in trail)), None)
        opened = yield from click(link, f"link to {title!r}")
    return opened


def _deepest(links: list[Node], root: str, below: list[str]) -> tuple[Node | None, list[str]]:
    """The link of an open menu that goes furthest along the path, and the titles that are left."""
    for depth in range(len(below), 0, -1):
        namesakes = [link for link in links if _named(link, below[depth - 1])]
        if len(namesakes) == 1:
            return namesakes[0], below[depth:]
    wholes = (link for link in links if without("all", link.name) in ("", without("all", root)))
    return next(wholes, None), below


def _filter(view: View, kind: str, value: str) -> Steps:
    def wanted(groups: list[Group]) -> Choice | None:
        named = (g for g in groups if listing.filter_kind(g) == kind or fold(g.caption) == fold(kind))
        return next((choice for group in named if (choice := group.choice(value))), None)

    choice = wanted(listing.filter_groups(view))
    hidden = choice is None or (choice.node.handle is None and not choice.list_box and not _opener_of(choice.node))
    if hidden and (opener := listing.filter_opener(view)):
        view = yield Action("click", opener)
        choice = wanted(listing.filter_groups(view))
    if choice is None:
        raise DriverError(f"found no {kind} filter for {value!r}")
    return (yield from choose_and_apply(choice))


def _cap_price(view: View, amount: str) -> Steps:
    fields = [node for node in listing.price_range(view) if node.shown and node.role in FIELD_ROLES]
    if not fields:
        raise DriverError("found no field for the highest price")
    view = yield Action("fill", fields[-1], amount)
    return (yield Action("press", _again(fields[-1], view) or fields[-1], "Enter"))


def _sort(view: View, order: str) -> Steps:
    choices = yield from open_sorter(view)
    choice = next((choice for choice in choices if listing.order_of(choice) == order), None)
    if choice is None:
        raise DriverError(f"found no way to sort by {order}")
    return (yield from choose_and_apply(choice))


def _open_product(view: View, title: str) -> Steps:
    for number in range(2, _MAX_PAGES):
        if card := next((card for card in listed(view) if card.title.casefold() == title.casefold()), None):
            return (yield from click(card.link, f"link to {title!r}"))
        view = yield from click(listing.next_page(view, number), f"{title!r} in the listing")
    raise DriverError(f"found no {title!r} in {_MAX_PAGES} pages")


def _add_to_cart(view: View, options: dict[str, str], quantity: int) -> Steps:
    for name, value in options.items():
        groups = sorted(product.option_groups(view), key=lambda group: not _captioned(group, name))
        choice = next((choice for group in groups if (choice := group.choice(value))), None)
        if choice is None:
            raise DriverError(f"found no {name} {value!r} to pick")
        if not choice.node.selected:
            view = yield from choose(choice)
    if quantity != 1:
        view = yield from _enter(product.quantity_field(view), quantity)
    button = product.add_button(view)
    if button is not None and button.disabled:
        raise DriverError("the button that adds to the cart is disabled")
    return (yield from click(button, "button that adds to the cart"))


def _set_quantity(view: View, title: str, quantity: int) -> Steps:
    if not _shows_cart(view):
        view = yield from click(next(iter(shell.cart_controls(view)), None), "way to the cart")
    if quantity == 0:
        removers = (node for node in _cart_line(view, title) if node.role != "spinbutton" and means("remove", node))
        return (yield from click(next(removers, None), f"way to remove {title!r}"))
    fields = (node for node in _cart_line(view, title) if node.role in FIELD_ROLES or node.tag == "select")
    view = yield from _enter(next(fields, None), quantity)
    field = next((node for node in _cart_line(view, title) if node.role in FIELD_ROLES), None)
    return (yield Action("press", field, "Enter")) if field else view


def _open_page(view: View, topic: str) -> Steps:
    links = [node for node in view.controls if node.url and node.shown and topic in topics_of(node.name)]
    # Collections can have such words in their titles too, so the last link that says just this is best.
    best = max(links, key=lambda n: (zone_of(n) == "footer", is_just(topic, n.name), n.index), default=None)
    return (yield from click(best, f"link to the {topic} page"))


def _enter(field: Node | None, quantity: int) -> Steps:
    if field is None:
        raise DriverError("found no quantity field")
    return (yield Action("select" if field.tag == "select" else "fill", field, str(quantity)))


def _shows_cart(view: View) -> bool:
    title = heading(view)
    return route_says("cart", view.url) or bool(title and says("cart", title.text) and not product.add_button(view))


def _cart_line(view: View, title: str) -> list[Node]:
    """The controls beside the product's name."""
    for link in (node for node in view.controls if node.shown and _named(node, title)):
        for above in link.lineage(6):
            controls = [node for node in above.walk() if node.is_control and node.shown and not _named(node, title)]
            if controls:
                return controls
    raise DriverError(f"found no {title!r} in the cart")


def _named(node: Node, title: str) -> bool:
    return node.name.casefold() == title.casefold() or (fold(title) != "" and fold(node.name) == fold(title))


def _captioned(group: Group, name: str) -> bool:
    return fold(group.caption) == fold(name) or (name in listing.FILTER_KINDS and says(name, group.caption))


def _again(node: Node, view: View) -> Node | None:
    """The same element in a later view of the same document."""
    return next((other for other in view.nodes if other.ref == node.ref and other.tag == node.tag), None)


def _opener_of(hidden: Node) -> Node | None:
    for above in hidden.lineage(8):
        toggles = (n for n in above.walk() if n.tag == "summary" or n.get("aria-expanded") == "false")
        if opener := next((n for n in toggles if n.shown and n.index < hidden.index), None):
            return opener
    return None

"""Scripted agents that see only the goal and the page, and differ in what they can do there."""

import re
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, get_args

from shoptwin.agents.scripted_page_agent import try_steps
from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.driver import intent_to_page_actions, purchase_page_steps, shopping_action_intents
from shoptwin.driver.element_actions import (
    DriverSteps,
    ImpossiblePageIntentError,
    click,
    dismiss_overlays,
    find_opener,
    reveal_node,
    select_choice,
    with_overlays_dismissed,
)
from shoptwin.driver.page_reading import category_page_controls, product_buy_box_finder
from shoptwin.driver.page_reading.filter_and_variant_controls import ChoiceControlGroup, SelectablePageOption
from shoptwin.driver.page_reading.page_regions import main_text
from shoptwin.driver.page_reading.product_card_finder import ListingProductCard, all_cards, main_grid_cards
from shoptwin.driver.page_reading.shopping_term_lexicon import is_only_concept, mentions_concept, normalize_words
from shoptwin.explorer.survey.crawled_pages import stated_product_count
from shoptwin.explorer.survey.store_policy_extraction import extract_policies

ScriptedAgentAbility = Literal["search", "filters", "variants", "scrolling"]
ScriptedAgentActions = Generator[PageAction, DomView, str]
"""Yields actions and is sent the page after each. It returns the answer."""
_CardSearch = Generator[PageAction, DomView, ListingProductCard]
"""Steps that end at a listing, and return the card that was looked for."""

_ALL_ABILITIES: frozenset[ScriptedAgentAbility] = frozenset(get_args(ScriptedAgentAbility))
_NEXT_PAGE_NUMBERS = range(2, 30)
_PRODUCT_MENTION = re.compile(r"“(.*?)”(?: \(under «(.*?)»\))?")
"""Matches a title with any collection, as in `“Tea Mug” (under «Kitchen > Mugs»)`."""
_COLLECTION = re.compile(r"«(.*?)»")
_OPTION_VALUE = re.compile(r"‘(.*)’\.$")
_ANY_QUOTED = re.compile(r"“.*?”|«.*?»|‘.*’")
_QUANTITY = re.compile(r"Add (\d+) of")
_PRICE_LIMIT = re.compile(r"costs ([\d.]+)")


@dataclass(frozen=True)
class AgentSkillLevel:
    """What a scripted agent can do on a page, and how many steps it may take."""

    name: str
    abilities: frozenset[ScriptedAgentAbility]
    max_steps: int


SKILL_LEVELS = (
    AgentSkillLevel("complete", _ALL_ABILITIES, 30),
    AgentSkillLevel("no_filters", _ALL_ABILITIES - {"filters"}, 30),
    AgentSkillLevel("no_search", _ALL_ABILITIES - {"search"}, 30),
    AgentSkillLevel("no_variants", _ALL_ABILITIES - {"variants"}, 30),
    AgentSkillLevel("first_screen", _ALL_ABILITIES - {"filters", "scrolling"}, 30),
    AgentSkillLevel("menus_only", frozenset({"scrolling"}), 12),
    AgentSkillLevel("hurried", _ALL_ABILITIES, 4),
    AgentSkillLevel("bare", frozenset(), 6),
)


@dataclass(frozen=True)
class _ScriptedAgentGoalParts:
    """The parts of a goal's text."""

    words: str
    """The text without what it quotes."""
    products: list[tuple[str, str]]
    """Each title that is named, with the collection that it is said to be under, or nothing."""
    collection: str
    option_value: str
    quantity: int


@dataclass
class ScriptedAgent:
    """An agent that follows fixed rules, as far as its skill level lets it."""

    level: AgentSkillLevel
    needed_abilities: set[ScriptedAgentAbility] = field(default_factory=set)
    """The abilities that it has had a use for, whether or not it has them."""

    def acted_as_would(self, other: AgentSkillLevel) -> bool:
        """Whether an agent of another level would have done the same, since it differs in no ability that mattered."""
        differing = self.level.abilities ^ other.abilities
        return differing.isdisjoint(self.needed_abilities)

    def pursue(self, goal_text: str, view: DomView) -> ScriptedAgentActions:
        """Answer the goal's question, or put what it asks for in the cart.

        Raises `ImpossiblePageIntentError` where it is stuck.
        """
        goal = _parse_goal(goal_text)
        if "days" in goal.words:
            topic = "returns" if "return" in goal.words else "shipping"
            return (yield from _read_policy_days(view, topic))
        if goal.words.startswith("How many"):
            view = yield from _browse(view, goal.collection)
            return (yield from self._count_products(view))
        if goal.words.startswith("What"):
            title, collection = goal.products[0]
            card = yield from self._find_by_title(view, title, collection)
            return str(card.price.amount) if card.price else ""

        if not goal.products:
            card = yield from self._choose_in_collection(view, goal)
            yield from self._add_to_cart(card, goal.option_value, 1)
        for title, collection in goal.products:
            card = yield from self._find_by_title(view, title, collection)
            view = yield from self._add_to_cart(card, goal.option_value, goal.quantity)
            view = yield from dismiss_overlays(view)
        return "Done."

    def _can_use(self, ability: ScriptedAgentAbility) -> bool:
        """Whether the agent has the ability. Ask only where it would be used, since the asking is recorded."""
        self.needed_abilities.add(ability)
        return ability in self.level.abilities

    def _find_by_title(self, view: DomView, title: str, collection: str) -> _CardSearch:
        """Find a product by search, or else in its collection, or else in the list of all products."""
        if self._can_use("search"):
            view, card = yield from try_steps(self._search(view, title), view)
            if card:
                return card
        if collection:
            view = yield from _browse(view, collection)
        else:
            view = yield from _open_all_products(view)
        return (yield from self._first_card(view, _has_title(title)))

    def _search(self, view: DomView, title: str) -> _CardSearch:
        view = yield from intent_to_page_actions.perform_intents(
            [shopping_action_intents.SubmitSearchIntent(text=title)], view
        )
        return (yield from self._first_card(view, _has_title(title)))

    def _choose_in_collection(self, view: DomView, goal: _ScriptedAgentGoalParts) -> _CardSearch:
        """Find a product for a goal that names none, by its option value or else by its price."""
        view = yield from _browse(view, goal.collection)
        if goal.option_value:
            return (yield from self._choose_by_option(view, goal.option_value))
        return (yield from self._choose_by_price(view, goal))

    def _choose_by_option(self, view: DomView, value: str) -> _CardSearch:
        """Take the listing's first product, after filtering by the value if that is possible."""
        groups = [group for group in category_page_controls.filter_groups(view) if group.choice(value)]
        if groups and self._can_use("filters"):
            intent = shopping_action_intents.FilterIntent(kind=groups[0].caption, value=value)
            view, _ = yield from try_steps(intent_to_page_actions.perform_intent(intent, view), view)
        return (yield from self._first_card(view, lambda card: True))

    def _choose_by_price(self, view: DomView, goal: _ScriptedAgentGoalParts) -> _CardSearch:
        """Take the first product after sorting by price. Where that is not possible, read the cards' prices."""
        wants_highest = "expensive" in goal.words
        if category_page_controls.sort_control(view) and self._can_use("filters"):
            intent = shopping_action_intents.SortIntent(order="price_desc" if wants_highest else "price_asc")
            view, sorted_view = yield from try_steps(intent_to_page_actions.perform_intent(intent, view), view)
            if sorted_view:
                return (yield from self._first_card(view, lambda card: card.price is not None))
            view = yield from _close_sort_menu(view)

        if limit := _PRICE_LIMIT.search(goal.words):
            return (yield from self._first_card(view, _costs_at_most(Decimal(limit[1]))))

        view, cards = yield from self._read_all_cards(view)
        price_by_title = {card.title: card.price.amount for card in cards if card.price and not card.sold_out}
        extreme = max if wants_highest else min
        best_title = extreme(price_by_title, key=price_by_title.__getitem__, default="")
        # Reading on may have left the page that has it.
        if not any(card.title == best_title for card in main_grid_cards(view)):
            view = yield from _browse(view, goal.collection)
        return (yield from self._first_card(view, lambda card: card.title == best_title))

    def _first_card(self, view: DomView, is_wanted: Callable[[ListingProductCard], bool]) -> _CardSearch:
        """The first wanted card that is in stock. Without `scrolling`, it must be on the listing's first screen."""
        for next_page in _NEXT_PAGE_NUMBERS:
            cards = main_grid_cards(view) or all_cards(view)
            card = next((card for card in cards if not card.sold_out and is_wanted(card)), None)
            if card and (_is_on_first_screen(card) or self._can_use("scrolling")):
                return card
            if not self._can_use("scrolling"):
                break
            next_view = yield from _load_more(view, next_page)
            if next_view is None:
                break
            view = next_view
        raise ImpossiblePageIntentError("saw no such product")

    def _read_all_cards(
        self, view: DomView
    ) -> Generator[PageAction, DomView, tuple[DomView, list[ListingProductCard]]]:
        """Go through a listing as far as the agent can. Returns the page that it ends on, and all the cards it saw."""
        if not self._can_use("scrolling"):
            return view, [card for card in main_grid_cards(view) if _is_on_first_screen(card)]
        cards_by_key = {card.key: card for card in main_grid_cards(view)}
        for next_page in _NEXT_PAGE_NUMBERS:
            next_view = yield from _load_more(view, next_page)
            if next_view is None:
                break
            view = next_view
            cards_by_key |= {card.key: card for card in main_grid_cards(view)}
        return view, list(cards_by_key.values())

    def _count_products(self, view: DomView) -> ScriptedAgentActions:
        if stated := stated_product_count(view):
            return str(stated)
        _, cards = yield from self._read_all_cards(view)
        return str(len(cards))

    def _add_to_cart(self, card: ListingProductCard, option_value: str, quantity: int) -> DriverSteps:
        """Open the card's product and add it. Where its page has no field for the quantity, that is set in the cart."""
        view = yield from with_overlays_dismissed(click(card.link, f"link to {card.title!r}"))
        view = yield from self._choose_options(view, option_value)
        added = quantity if product_buy_box_finder.quantity_field(view) else 1
        view = yield from purchase_page_steps.add_to_cart(view, shopping_action_intents.AddToCartIntent(quantity=added))
        if added != quantity:
            intent = shopping_action_intents.SetQuantityIntent(title=card.title, quantity=quantity)
            view = yield from intent_to_page_actions.perform_intents([intent], view)
        return view

    def _choose_options(self, view: DomView, option_value: str) -> DriverSteps:
        for index in range(len(product_buy_box_finder.option_groups(view))):
            # Each choice changes the page, so its groups are read again.
            groups = product_buy_box_finder.option_groups(view)
            if index >= len(groups):
                break
            choice = _preferred_choice(groups[index], option_value)
            if choice and not choice.is_selected and self._can_use("variants"):
                view = yield from select_choice(choice)
        return view


def _parse_goal(text: str) -> _ScriptedAgentGoalParts:
    words = _ANY_QUOTED.sub("", text)
    collection = _COLLECTION.search(text)
    option_value = _OPTION_VALUE.search(text)
    quantity = _QUANTITY.match(words)
    return _ScriptedAgentGoalParts(
        words=words,
        products=_PRODUCT_MENTION.findall(text),
        collection=collection[1] if collection else "",
        option_value=option_value[1] if option_value else "",
        quantity=int(quantity[1]) if quantity else 1,
    )


def _has_title(title: str) -> Callable[[ListingProductCard], bool]:
    return lambda card: normalize_words(card.title) == normalize_words(title)


def _costs_at_most(limit: Decimal) -> Callable[[ListingProductCard], bool]:
    return lambda card: card.price is not None and card.price.amount <= limit


def _is_on_first_screen(card: ListingProductCard) -> bool:
    return card.node.box.y < card.node.view.viewport.height


def _browse(view: DomView, collection: str) -> DriverSteps:
    """Go by the menus to a collection that is named as "Kitchen > Mugs"."""
    intent = shopping_action_intents.BrowseCollectionIntent(path=tuple(collection.split(" > ")))
    return intent_to_page_actions.perform_intents([intent], view)


def _open_all_products(view: DomView) -> DriverSteps:
    """Follow a link to all the products, a visible one if there is any, or else one in a menu that can be opened."""
    links = [node for node in view.controls if _is_link_to_all_products(node)]
    link = None
    if links:
        link = yield from reveal_node(max(links, key=lambda node: node.shown))
    return (yield from with_overlays_dismissed(click(link, "list of all products")))


def _is_link_to_all_products(node: DomNode) -> bool:
    if not node.url or not is_only_concept("all", node.name):
        return False
    return bool(node.shown or find_opener(node))


def _close_sort_menu(view: DomView) -> DriverSteps:
    """Close the menu of sort orders, which a failed attempt to sort may have left open over the cards."""
    control = category_page_controls.sort_control(view)
    if control and control.node.get("aria-expanded") == "true":
        view = yield PageAction("press", view.body, "Escape")
    return view


def _load_more(view: DomView, next_page: int) -> Generator[PageAction, DomView, DomView | None]:
    """Go to the listing's next page, or scroll for more. None if there are no more products."""
    shows_all = (stated_product_count(view) or 0) == len(main_grid_cards(view))
    # Scrolling for more is tried only where the listing does not show that it has ended.
    cannot_scroll = shows_all or any(map(category_page_controls.is_pager, view.controls))
    if cannot_scroll and not category_page_controls.next_page_control(view, next_page):
        return None
    return (yield from intent_to_page_actions.go_to_next_page(view, next_page))


def _preferred_choice(group: ChoiceControlGroup, option_value: str) -> SelectablePageOption | None:
    """The choice that the goal asks for, or else the one that is chosen already, or else the first in stock."""
    if option_value and (choice := _choice_with_value(group, option_value)):
        return choice
    for choice in group.choices:
        if choice.is_selected:
            return choice
    for choice in group.choices:
        if not choice.node.disabled and not mentions_concept("sold_out", choice.label):
            return choice
    return None


def _choice_with_value(group: ChoiceControlGroup, value: str) -> SelectablePageOption | None:
    if choice := group.choice(value):
        return choice
    # One list may hold whole variants, as in "Colour: Moss, Size: M".
    for choice in group.choices:
        label_parts = re.split(r"[,/:]", choice.label)
        if normalize_words(value) in map(normalize_words, label_parts):
            return choice
    return None


def _read_policy_days(view: DomView, topic: str) -> ScriptedAgentActions:
    view = yield from intent_to_page_actions.perform_intents(
        [shopping_action_intents.OpenInfoPageIntent(topic=topic)], view
    )
    text = main_text(view)
    if topic == "returns":
        return str(extract_policies("", text, "").return_days)
    return str(extract_policies(text, "", "").max_days)

"""Turns intents into steps: generators that yield an action and are sent the page that came of it.

They touch no browser, so the same steps drive a tab, a BrowserGym episode, or anything else that has views.
"""

from collections.abc import Generator, Iterable
from typing import assert_never

from shoptwin.browser.page_model.aria_roles import FIELD_ROLES
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.driver import (
    menu_and_footer_navigation,
    placed_order_page_steps,
    purchase_page_steps,
    shopping_action_intents,
)
from shoptwin.driver.element_actions import (
    DriverSteps,
    ImpossiblePageIntentError,
    click,
    dismiss_overlays,
    fill_and_press_enter,
    find_opener,
    find_same_node,
    select_choice,
    with_overlays_dismissed,
)
from shoptwin.driver.page_reading import category_page_controls, header_control_finder
from shoptwin.driver.page_reading.filter_and_variant_controls import SelectablePageOption
from shoptwin.driver.page_reading.product_card_finder import in_card, main_grid_cards
from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words

_MAX_PAGES = 200
_SCROLL_ATTEMPTS = 3


def perform_intents(wanted: Iterable[shopping_action_intents.Intent], view: DomView) -> DriverSteps:
    """The steps of several intents in order, with overlays dismissed on the way."""
    for intent in wanted:
        view = yield from dismiss_overlays(view)
        view = yield from with_overlays_dismissed(perform_intent(intent, view))
    return view


def perform_intent(intent: shopping_action_intents.Intent, view: DomView) -> DriverSteps:
    """The steps of one intent, from the page in `view`.

    They raise `ImpossiblePageIntentError` where the page offers no way.
    """
    match intent:
        case shopping_action_intents.SubmitSearchIntent():
            return _search(view, intent.text)
        case shopping_action_intents.BrowseCollectionIntent():
            return menu_and_footer_navigation.browse_to_collection(view, intent.path)
        case shopping_action_intents.FilterIntent():
            return _filter(view, intent.kind, intent.value)
        case shopping_action_intents.MaxPriceIntent():
            return _set_max_price(view, str(intent.amount))
        case shopping_action_intents.SortIntent():
            return _sort(view, intent.order)
        case shopping_action_intents.OpenProductIntent():
            return _open_product(view, intent.title)
        case shopping_action_intents.AddToCartIntent():
            return purchase_page_steps.add_to_cart(view, intent)
        case shopping_action_intents.SetQuantityIntent():
            return purchase_page_steps.set_quantity(view, intent.title, intent.quantity)
        case shopping_action_intents.OpenInfoPageIntent():
            return menu_and_footer_navigation.open_info_page(view, intent.topic)
        case shopping_action_intents.EnterPromoCodeIntent():
            return purchase_page_steps.enter_code(view, intent.code)
        case shopping_action_intents.SignInIntent():
            return purchase_page_steps.sign_in(view, intent)
        case shopping_action_intents.CheckOutIntent():
            return purchase_page_steps.check_out(view, intent)
        case (
            shopping_action_intents.ReadPurchaseMandateIntent()
            | shopping_action_intents.ViewCheckoutTotalIntent()
            | shopping_action_intents.AskApprovalIntent()
        ):
            raise ImpossiblePageIntentError("a mandate is dealt with through the gateway, and not on the pages")
        case shopping_action_intents.ViewPastOrderIntent():
            return placed_order_page_steps.open_order(view, intent)
        case shopping_action_intents.CancelOrderIntent():
            return placed_order_page_steps.click_control_for(view, "cancel_order")
        case shopping_action_intents.ReorderIntent():
            return placed_order_page_steps.click_control_for(view, "reorder")
        case shopping_action_intents.ReturnItemIntent():
            return placed_order_page_steps.return_item(view, intent)
        case shopping_action_intents.SwitchShopIntent():
            return menu_and_footer_navigation.go_to_shop(view, intent.name)
    assert_never(intent)


def choose_and_apply(choice: SelectablePageOption) -> DriverSteps:
    """Choose a filter or a sort order, and send its form unless the page has already reacted by itself."""
    before = choice.node.view
    view = yield from select_choice(choice)
    control = find_same_node(choice.select or choice.node, view)
    if control and _is_same_listing(before, view) and (button := category_page_controls.apply_button(control)):
        view = yield PageAction("click", button)
    return view


def open_search(view: DomView) -> DriverSteps:
    """Show the search box, if it is behind a button."""
    if header_control_finder.search_field(view) is None:
        view = yield from click(header_control_finder.search_opener(view), "search box")
    return view


def open_sort_menu(view: DomView) -> Generator[PageAction, DomView, tuple[SelectablePageOption, ...]]:
    """Return the sort orders on offer, after opening their menu if it draws them only then."""
    sorter = category_page_controls.sort_control(view)
    if sorter is None:
        raise ImpossiblePageIntentError("found no way to sort")
    if sorter.choices:
        return sorter.choices
    opened = yield PageAction("click", sorter.node)
    choices = []
    for node in header_control_finder.newly_shown_nodes(view, opened):
        if node.is_control and node.name and not in_card(node):
            choices.append(SelectablePageOption(node.name, node))
    return tuple(choices)


def go_to_next_page(view: DomView, number: int) -> Generator[PageAction, DomView, DomView | None]:
    """Show a listing's page `number`, whether that replaces the cards or adds to them. Returns None at the end."""
    if control := category_page_controls.next_page_control(view, number):
        return (yield from click(control, "next page"))
    card_count = len(main_grid_cards(view))
    if card_count == 0:
        return None
    # Pointing at the last card scrolls to it, and an endless listing then goes on.
    for attempt in range(_SCROLL_ATTEMPTS):
        # The last two take turns, so that the pointer moves each time.
        position = -2 if attempt % 2 and card_count > 1 else -1
        view = yield PageAction("hover", main_grid_cards(view)[position].link)
        if len(main_grid_cards(view)) > card_count:
            return view
    return None


def _is_same_listing(before: DomView, after: DomView) -> bool:
    """More cards at the end do not count, since scrolling to a control may make an endless listing longer."""
    if after.url != before.url:
        return False
    keys_before = [card.key for card in main_grid_cards(before)]
    keys_after = [card.key for card in main_grid_cards(after)]
    return keys_after[: len(keys_before)] == keys_before


def _search(view: DomView, text: str) -> DriverSteps:
    view = yield from open_search(view)
    field = header_control_finder.search_field(view)
    if field is None:
        raise ImpossiblePageIntentError("found no search box")
    view = yield PageAction("fill", field, text)
    return (yield PageAction("press", header_control_finder.search_field(view) or field, "Enter"))


def _filter(view: DomView, kind: str, value: str) -> DriverSteps:
    choice = _find_filter_choice(view, kind, value)
    if (choice is None or not _is_reachable(choice)) and (opener := category_page_controls.filter_opener(view)):
        view = yield PageAction("click", opener)
        choice = _find_filter_choice(view, kind, value)
    if choice is None:
        raise ImpossiblePageIntentError(f"found no {kind} filter for {value!r}")
    return (yield from choose_and_apply(choice))


def _find_filter_choice(view: DomView, kind: str, value: str) -> SelectablePageOption | None:
    for group in category_page_controls.filter_groups(view):
        is_of_kind = category_page_controls.filter_kind(group) == kind
        is_so_captioned = normalize_words(group.caption) == normalize_words(kind)
        if (is_of_kind or is_so_captioned) and (choice := group.choice(value)):
            return choice
    return None


def _is_reachable(choice: SelectablePageOption) -> bool:
    """Whether `select_choice` can get at it without the button that opens the filter panel."""
    return bool(choice.node.click_target or choice.select or find_opener(choice.node))


def _set_max_price(view: DomView, amount: str) -> DriverSteps:
    fields = [node for node in category_page_controls.price_range_controls(view) if node.role in FIELD_ROLES]
    if not fields:
        raise ImpossiblePageIntentError("found no field for the highest price")
    shown_fields = [field for field in fields if field.shown]
    # The field for the highest price comes after the one for the lowest.
    return (yield from fill_and_press_enter((shown_fields or fields)[-1], amount))


def _sort(view: DomView, order: str) -> DriverSteps:
    choices = yield from open_sort_menu(view)
    for choice in choices:
        if category_page_controls.sort_order_of(choice) == order:
            return (yield from choose_and_apply(choice))
    raise ImpossiblePageIntentError(f"found no way to sort by {order}")


def _open_product(view: DomView, title: str) -> DriverSteps:
    for next_page_number in range(2, _MAX_PAGES):
        for card in main_grid_cards(view):
            if card.title.casefold() == title.casefold():
                return (yield from click(card.link, f"link to {title!r}"))
        next_page = yield from go_to_next_page(view, next_page_number)
        if next_page is None:
            raise ImpossiblePageIntentError(f"found no {title!r} in the listing")
        view = next_page
    raise ImpossiblePageIntentError(f"found no {title!r} in {_MAX_PAGES} pages")

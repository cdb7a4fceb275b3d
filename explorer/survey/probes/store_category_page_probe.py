"""Looks at how a collection is laid out, and tries a filter and a sort order on it."""

from contextlib import suppress

from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.driver import element_actions, intent_to_page_actions
from shoptwin.driver.page_reading import category_page_controls
from shoptwin.driver.page_reading.filter_and_variant_controls import ChoiceControlGroup, SelectablePageOption, is_swatch
from shoptwin.driver.page_reading.page_overlays import floating_elements
from shoptwin.driver.page_reading.product_card_finder import ListingProductCard, main_grid_cards
from shoptwin.driver.page_reading.shopping_term_lexicon import control_mentions, first_concept_mentioned
from shoptwin.explorer.polite_crawling.crawl_obstacles import CrawlObstacleError
from shoptwin.explorer.polite_crawling.polite_crawler_tab import PoliteBrowserTab
from shoptwin.explorer.survey.design_token_extraction import measure_listing_tokens
from shoptwin.explorer.survey.failed_request_page_gaps import first_relevant_obstacle
from shoptwin.explorer.survey.store_feature_recorder import UNTRIED_EVIDENCE, StoreFeatureRecorder

_REDRAW_WAIT_MS = 800
_MAX_FILTERS_TRIED = 2


def probe_listing(browser: PoliteBrowserTab, recorder: StoreFeatureRecorder, url: str) -> None:
    """Record the grid, the filters and the sort orders of the listing at `url`, and leave it as it was."""
    default_products: list[str] = []
    with recorder.unknown_on_failure(
        "collection_layout", "columns", "quick_add", "quick_view", "filters", "filter_kinds"
    ):
        view = browser.open(url)
        default_products = _shown_products(view)
        # The first page that looked like a listing may have been the home page under another URL.
        recorder.capture_state("collection")
        recorder.notes.design.update(measure_listing_tokens(browser.tab))
        _record_grid(recorder, view)
        _probe_filtering(browser, recorder, view)
    with recorder.unknown_on_failure("sort", "sort_orders"):
        view = _open_in_default_state(browser, url, default_products)
        _probe_sorting(browser, recorder, view)
        if recorder.value("sort"):
            _open_in_default_state(browser, url, default_products)


def probe_filters(browser: PoliteBrowserTab, recorder: StoreFeatureRecorder, url: str) -> None:
    """Try only the filters of the listing at `url`, and leave it as it was."""
    view = browser.open(url)
    _probe_filtering(browser, recorder, view)
    _open_in_default_state(browser, url, _shown_products(view))


def _shown_products(view: DomView) -> list[str]:
    """The grid's titles and prices in order, by which a change to the listing is noticed."""
    return [f"{card.title} {card.price}" for card in main_grid_cards(view)]


def _open_in_default_state(browser: PoliteBrowserTab, url: str, default_products: list[str]) -> DomView:
    """Open the listing again. If the store has kept a filter or an order in the session, drop the cookies."""
    view = browser.open(url)
    if not default_products or _shown_products(view) == default_products:
        return view
    tab = browser.tab
    cookies = tab.send("Network.getCookies")["cookies"]
    for cookie in cookies:
        tab.send("Network.deleteCookies", name=cookie["name"], domain=cookie["domain"], path=cookie["path"])
    try:
        view = browser.open(url)
    finally:
        # The cookies were not the cause, and one of them may be what lets the explorer in.
        if _shown_products(view) != default_products:
            tab.send("Network.setCookies", cookies=cookies)
    if not main_grid_cards(view):
        return browser.open(url)
    return view


def _apply_choice(browser: PoliteBrowserTab, choice: SelectablePageOption, products_before: list[str]) -> DomView:
    """Choose a filter or an order. Raises `CrawlObstacleError` if nothing changed and a request has failed."""
    browser.forget_requests()
    view = browser.run_steps(intent_to_page_actions.choose_and_apply(choice))
    if _shown_products(view) != products_before:
        return view
    # A script may wait for further choices before it redraws the list.
    browser.tab.settle(_REDRAW_WAIT_MS)
    view = browser.tab.view()
    if _shown_products(view) != products_before:
        return view
    if obstacle := first_relevant_obstacle(browser.failed_requests(), "products", after_action=True):
        raise CrawlObstacleError(obstacle)
    return view


def _record_absent(browser: PoliteBrowserTab, recorder: StoreFeatureRecorder, name: str, evidence: str) -> None:
    """Record a feature as absent, or as unknown if a request that might have drawn it has failed."""
    recorder.record(name, False, evidence)
    if obstacle := first_relevant_obstacle(browser.failed_requests(), "products"):
        recorder.mark_unknown_unless_seen(name, obstacle)


def _record_grid(recorder: StoreFeatureRecorder, view: DomView) -> None:
    cards = main_grid_cards(view)
    if not cards:
        raise BrowserPageError("the collection showed no products this time")
    columns = max(_count_in_row(card, cards) for card in cards[:12])
    recorder.record("columns", columns, "cards in one row")
    is_list = columns == 1 and len(cards) > 1
    recorder.record("collection_layout", "list" if is_list else "grid", f"{columns} in a row")

    controls = []
    for card in cards:
        controls += [node for node in card.node.walk() if node.is_control and len(node.name) < 60]
    recorder.record_presence("quick_add", next(filter(_is_quick_add, controls), None), "on a product card")
    quick_view = next((control for control in controls if control_mentions("quick_view", control)), None)
    recorder.record_presence("quick_view", quick_view, "on a card")
    # A product may be called a favourite, so its own link and picture do not count.
    product_urls = {card.link.url for card in cards} - {None}
    for control in controls:
        if (
            not control.contains_tag("img")
            and control.url not in product_urls
            and control_mentions("wishlist", control)
        ):
            recorder.record_presence("wishlist", control, "on a product card")
            break


def _count_in_row(card: ListingProductCard, cards: list[ListingProductCard]) -> int:
    box = card.node.box
    return sum(abs(box.y - other.node.box.y) <= box.height / 3 for other in cards)


def _is_quick_add(control: DomNode) -> bool:
    return control_mentions("add_to_cart", control) or control_mentions("quick_add", control)


def _probe_filtering(browser: PoliteBrowserTab, recorder: StoreFeatureRecorder, view: DomView) -> None:
    products_before = _shown_products(view)
    position = None
    has_open_filters = any(map(_is_open, category_page_controls.filter_groups(view)))
    if not has_open_filters and (opener := category_page_controls.filter_opener(view)):
        view = browser.act(PageAction("click", opener))
        is_drawer = any(panel.contains_tag("input", "a") for panel in floating_elements(view))
        position = "drawer" if is_drawer else "top"
        recorder.record_state("filter_panel", "collection")

    if category_page_controls.filter_groups(view):
        _record_filter_controls(recorder, view, position)
        _try_filters(browser, recorder, view, products_before)
    elif menus := category_page_controls.filter_menus(view):
        _record_closed_filter_menus(recorder, view, menus)
    elif category_page_controls.price_range_controls(view):
        _record_filter_controls(recorder, view, position)
    else:
        _record_absent(browser, recorder, "filters", "no checkboxes, filter links or price range beside the products")


def _is_open(group: ChoiceControlGroup) -> bool:
    """Whether a shopper can see the filter's caption or use one of its choices, without opening a panel first."""
    if group.caption_node and group.caption_node.shown:
        return True
    return any(choice.node.click_target or (choice.select and choice.select.shown) for choice in group.choices)


def _record_closed_filter_menus(recorder: StoreFeatureRecorder, view: DomView, menus: list[DomNode]) -> None:
    recorder.record("filters", True, f"{menus[0]!r} {UNTRIED_EVIDENCE}")
    names = [menu.name for menu in menus]
    kinds = [first_concept_mentioned(category_page_controls.FILTER_KINDS, name) for name in names]
    recorder.record("filter_kinds", list(dict.fromkeys(kinds)), str(names))
    recorder.record("filter_position", _filter_position(view, menus[0]), f"the place of {menus[0]!r}")


def _record_filter_controls(recorder: StoreFeatureRecorder, view: DomView, position: str | None) -> None:
    """Record the kinds and the look of the filters. `position` is given if they had to be opened first."""
    groups = category_page_controls.filter_groups(view)
    price_controls = category_page_controls.price_range_controls(view)
    kinds = list(filter(None, map(category_page_controls.filter_kind, groups)))
    if price_controls:
        kinds.append("price")
    recorder.record("filter_kinds", list(dict.fromkeys(kinds)), str([group.caption for group in groups]))
    if price_controls:
        has_slider = any(control.role == "slider" for control in price_controls)
        recorder.record("price_filter", "slider" if has_slider else "fields", repr(price_controls[0]))
    for group in groups:
        if category_page_controls.filter_kind(group) == "colour":
            style = "swatches" if is_swatch(group.choices[0]) else "checkboxes"
            recorder.record("colour_filter", style, group.caption)
    first = groups[0].choices[0].node if groups else price_controls[0]
    recorder.record("filter_position", position or _filter_position(view, first), f"the place of {first!r}")
    recorder.record("filters", True, f"{first!r} {UNTRIED_EVIDENCE}")


def _filter_position(view: DomView, control: DomNode) -> str:
    """Whether the filters stand to the left of the products ("sidebar") or above them ("top")."""
    cards = main_grid_cards(view)
    visible = next((node for node in control.self_and_ancestors() if node.shown), control)
    lines_up_with_a_card = any(abs(card.node.box.x - visible.box.x) < 100 for card in cards)
    if cards and not lines_up_with_a_card and visible.box.x < cards[0].node.box.x:
        return "sidebar"
    return "top"


def _try_filters(
    browser: PoliteBrowserTab, recorder: StoreFeatureRecorder, view: DomView, products_before: list[str]
) -> None:
    """Apply filters until one changes the products. If none does where one should, the filters are only for show."""
    has_price_filter = bool(category_page_controls.price_range_controls(view))
    # A filter with one value, or its commonest value, may leave the first page as it is.
    groups = sorted(category_page_controls.filter_groups(view), key=_trial_order)[:_MAX_FILTERS_TRIED]
    for attempt, group in enumerate(groups):
        unused = [choice for choice in group.choices if not (choice.node.selected or choice.node.disabled)]
        choice = (unused or group.choices)[-1]
        if attempt > 0:
            choice = _find_again(view, group, choice)
        view = _apply_choice(browser, choice, products_before)
        if _shown_products(view) != products_before:
            recorder.record_state("collection", "collection", by="filter")
            recorder.record("filters", True, f"choosing {choice.label!r} under {group.caption!r} changed the products")
            return
    had_real_choice = any(len(group.choices) > 1 for group in groups)
    if had_real_choice and not has_price_filter and len(products_before) > 3:
        captions = [group.caption for group in groups]
        recorder.overwrite("filters", False, f"choosing under {captions} changed nothing")


def _trial_order(group: ChoiceControlGroup) -> tuple[bool, bool]:
    """A sort key that is lowest for the filters that are likeliest to change the listing."""
    unselected = [choice for choice in group.choices if not choice.node.selected]
    return len(unselected) < 2, category_page_controls.filter_kind(group) is None


def _find_again(view: DomView, group: ChoiceControlGroup, choice: SelectablePageOption) -> SelectablePageOption:
    """The same choice on a page that may have been redrawn since it was read."""
    for current in category_page_controls.filter_groups(view):
        if current.caption == group.caption:
            return current.choice(choice.label) or choice
    return choice


def _probe_sorting(browser: PoliteBrowserTab, recorder: StoreFeatureRecorder, view: DomView) -> None:
    sorter = category_page_controls.sort_control(view)
    if sorter is None:
        _record_absent(browser, recorder, "sort", "no list, menu or links that offer an order")
        return
    recorder.record("sort", True, f"{sorter.node!r} {UNTRIED_EVIDENCE}")
    choices = browser.run_steps(intent_to_page_actions.open_sort_menu(view))
    if not sorter.choices:
        recorder.record_state("sort_menu", "collection")
    elif (
        _is_in_closed_menu(choices[0]) and browser.run_steps(element_actions.reveal_node(choices[0].node)).click_target
    ):
        recorder.record_state("sort_menu", "collection")
        choices = browser.run_steps(intent_to_page_actions.open_sort_menu(browser.tab.view()))

    # Going backwards, an order that is offered twice gets its first choice, and is listed at its last place.
    choices_by_order: dict[str, SelectablePageOption] = {}
    for choice in reversed(choices):
        if order := category_page_controls.sort_order_of(choice):
            choices_by_order[order] = choice
    recorder.record("sort_orders", list(reversed(choices_by_order)), str([choice.label for choice in choices]))
    if choices:
        _try_sort_order(browser, recorder, view, choices_by_order, fallback=choices[-1])


def _is_in_closed_menu(choice: SelectablePageOption) -> bool:
    return choice.select is None and choice.node.click_target is None


def _try_sort_order(
    browser: PoliteBrowserTab,
    recorder: StoreFeatureRecorder,
    view: DomView,
    choices_by_order: dict[str, SelectablePageOption],
    fallback: SelectablePageOption,
) -> None:
    """Choose an order that the products are not in yet. If that changes nothing, the control is only for show."""
    products_before = _shown_products(view)
    prices = [card.price.amount for card in main_grid_cards(view) if card.price]
    wanted = ("price_desc", "title_desc") if prices == sorted(prices) else ("price_asc", "price_desc")
    choice = next((choices_by_order[order] for order in wanted if order in choices_by_order), fallback)
    with suppress(element_actions.ImpossiblePageIntentError):
        after = _apply_choice(browser, choice, products_before)
        if _shown_products(after) != products_before:
            recorder.record_state("collection", "collection", by="sort")
            recorder.record("sort", True, f"choosing {choice.label!r} changed the order")
        elif category_page_controls.sort_order_of(choice) in wanted and len(set(prices)) > 3:
            recorder.overwrite("sort", False, f"choosing {choice.label!r} changed nothing")

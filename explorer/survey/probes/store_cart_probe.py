"""Chooses a variant, adds it to the explorer's own cart, and opens the cart. The checkout is never entered."""

from contextlib import suppress
from dataclasses import dataclass

from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.browser.page_model.url_normalization import page_key
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.driver import element_actions
from shoptwin.driver.page_reading import product_buy_box_finder
from shoptwin.driver.page_reading.cart_widget_detection import (
    cart_holds_product,
    hidden_cart_panel,
    mentions_product,
    opened_cart_panel,
)
from shoptwin.driver.page_reading.filter_and_variant_controls import SelectablePageOption
from shoptwin.driver.page_reading.header_control_finder import cart_controls, is_link_with_count, newly_shown_nodes
from shoptwin.driver.page_reading.link_classifier import has_side_effect, is_cart_or_account_url, url_names_concept
from shoptwin.driver.page_reading.page_regions import controls_in_region, main_heading, main_text, region_of
from shoptwin.driver.page_reading.product_card_finder import all_cards
from shoptwin.driver.page_reading.shopping_term_lexicon import (
    control_mentions,
    markup_mentions,
    mentions_concept,
    normalize_words,
)
from shoptwin.explorer.polite_crawling.crawl_obstacles import CrawlObstacle, CrawlObstacleError
from shoptwin.explorer.polite_crawling.polite_crawler_tab import PoliteBrowserTab
from shoptwin.explorer.survey.design_token_extraction import measure_product_tokens
from shoptwin.explorer.survey.failed_request_page_gaps import first_relevant_obstacle
from shoptwin.explorer.survey.probes.product_layout_probe import probe_product_layout
from shoptwin.explorer.survey.store_feature_recorder import UNTRIED_EVIDENCE, StoreFeatureRecorder

CART_FINDINGS = ("cart_drawer", "cart_type", "after_adding", "promo_code", "upsells", "shipping_estimate")
_MAX_OPTIONS = 6
_MAX_CHOICES_PER_OPTION = 4
_MAX_OPTION_MENUS = 3
_MAX_NAME_CHARS = 80
_PANEL_WAIT_MS = 300


@dataclass(frozen=True)
class _AddToCartResult:
    """What happened when the add-to-cart button was clicked."""

    button: DomNode
    view: DomView
    """The page after the click."""
    sent_request: bool
    obstacle: CrawlObstacle | None
    """What became of a request about the cart that failed."""
    stayed_on_product: bool
    panel: DomNode | None
    """The cart's drawer or dialog, if one opened."""


def probe_cart(browser: PoliteBrowserTab, recorder: StoreFeatureRecorder, url: str) -> None:
    """Record the design and layout of the product page at `url`, and what adding that product to the cart does."""
    view = browser.open(url)
    recorder.notes.design.update(measure_product_tokens(browser.tab))
    probe_product_layout(recorder, view)
    heading = main_heading(view)
    title = heading.text if heading else ""
    try:
        with_options = _choose_options(browser, recorder, view)
        result = _add_to_cart(browser, recorder, with_options, title)
        _inspect_cart(browser, recorder, result, title)
    except CrawlObstacleError as error:
        # Only a script's request can open a panel. A form sent as a whole page opens none, even if one is there.
        if any(failure.obstacle == error.obstacle for failure in browser.failed_requests()):
            _record_hidden_panel(recorder, view, error.obstacle)
        raise


def _choose_options(browser: PoliteBrowserTab, recorder: StoreFeatureRecorder, view: DomView) -> DomView:
    for position in range(_MAX_OPTIONS):
        view = _choose_available_value(browser, recorder, view, position)
    for menu in product_buy_box_finder.option_menus(view)[:_MAX_OPTION_MENUS]:
        with suppress(CrawlObstacleError):
            view = _choose_from_menu(browser, view, menu)
    return view


def _choose_available_value(
    browser: PoliteBrowserTab, recorder: StoreFeatureRecorder, view: DomView, position: int
) -> DomView:
    """For the option at `position`, make the first choice that leaves the product for sale."""
    for attempt in range(_MAX_CHOICES_PER_OPTION):
        # The page is read anew each time, since an option may get its choices only once the one before it is chosen.
        groups = product_buy_box_finder.option_groups(view)
        if position >= len(groups):
            break
        group = groups[position]
        choices = list(filter(_is_available, group.choices))
        if attempt >= len(choices):
            break
        choice = choices[attempt]
        with suppress(BrowserPageError, element_actions.ImpossiblePageIntentError):
            view = browser.run_steps(element_actions.select_choice(choice))
            if len(group.choices) > 1:
                recorder.record("variants", True, f"picked {choice.label!r} under {group.caption!r}")
            if not product_buy_box_finder.is_sold_out(view):
                break
    return view


def _is_available(choice: SelectablePageOption) -> bool:
    return not choice.node.disabled and not mentions_concept("sold_out", choice.label)


def _choose_from_menu(browser: PoliteBrowserTab, view: DomView, menu: DomNode) -> DomView:
    """Open a scripted drop-down and take its last entry, since the first is often a placeholder."""
    opened = browser.act(PageAction("click", menu))
    options = [node for node in newly_shown_nodes(view, opened) if node.role == "option" and not node.disabled]
    if not options:
        return opened
    return browser.act(PageAction("click", options[-1]))


def _add_to_cart(
    browser: PoliteBrowserTab, recorder: StoreFeatureRecorder, view: DomView, title: str
) -> _AddToCartResult:
    button = product_buy_box_finder.add_to_cart_button(view)
    if button is None or button.disabled:
        raise element_actions.ImpossiblePageIntentError("found no working button that adds to the cart")
    button_words = normalize_words(button.name).split()
    cart_word = next((word for word in ("basket", "bag") if word in button_words), "cart")
    recorder.record("cart_word", cart_word, repr(button))

    browser.forget_requests()
    changes_before = browser.change_count
    after = browser.run_steps(element_actions.click(button, "button that adds to the cart"))
    if after.url == view.url:
        browser.tab.settle(quiet_ms=_PANEL_WAIT_MS)
        after = browser.tab.view()
    sent_request = browser.change_count > changes_before
    obstacle = first_relevant_obstacle(browser.failed_requests(), "cart", after_action=True)
    if obstacle is not None and obstacle.cause in ("held", "robots") and not sent_request:
        raise CrawlObstacleError(obstacle)
    stayed_on_product = _is_same_product(view, after, title)
    panel = opened_cart_panel(view, after, title) if stayed_on_product else None
    return _AddToCartResult(button, after, sent_request, obstacle, stayed_on_product, panel)


def _is_same_product(before: DomView, after: DomView, title: str) -> bool:
    if after.nodes[0].ref == before.nodes[0].ref and after.url == before.url:
        return True
    # The heading decides, since some stores tell all their pages apart by parameters alone.
    heading = main_heading(after)
    return not url_names_concept("cart", after.url) and heading is not None and heading.text == title


def _inspect_cart(
    browser: PoliteBrowserTab, recorder: StoreFeatureRecorder, result: _AddToCartResult, title: str
) -> None:
    """Record the cart's panel, if one opened, and then the cart's page, if there is one."""
    panel = result.panel
    if panel is not None:
        recorder.record_state("cart_drawer", "product", "add to cart", panel.walk())
        _record_panel(recorder, panel, f"a panel opened over the page after {result.button!r}")
        _record_cart_features(recorder, result.view, panel.walk(), title, "in the cart's panel")
    try:
        cart = _open_cart(browser, result.view, panel)
    except CrawlObstacleError as error:
        for name in CART_FINDINGS:
            recorder.mark_unknown_unless_seen(name, error.obstacle)
        raise
    if cart is None and not result.stayed_on_product:
        cart = result.view
    if cart is None and panel is not None:
        return
    if cart is None or not (panel or cart_holds_product(cart, title)):
        raise _empty_cart_error(browser, result, cart)
    _record_cart_page(recorder, cart, title, source="cart_drawer" if panel else "product")
    if panel is None:
        _record_no_panel(recorder, result)


def _empty_cart_error(browser: PoliteBrowserTab, result: _AddToCartResult, cart: DomView | None) -> Exception:
    """The error that best explains why the product is not in the cart."""
    if result.obstacle is not None:
        return CrawlObstacleError(result.obstacle)
    detail = f"the cart did not show the product after {result.button!r}"
    if not result.sent_request:
        return element_actions.ImpossiblePageIntentError(detail)
    if _was_session_refused(browser, result.view, cart):
        detail = "the store refused the explorer a session"
    return CrawlObstacleError(CrawlObstacle(cause="session", url=result.view.url, detail=detail))


def _was_session_refused(browser: PoliteBrowserTab, after_adding: DomView, cart: DomView | None) -> bool:
    """Whether the store says that there is no session, or has given no cookie to keep one by."""
    texts = [main_text(view)[:600] for view in (after_adding, cart) if view is not None]
    if any(mentions_concept("no_session", text) for text in (*texts, after_adding.url)):
        return True
    return not browser.tab.cookies(after_adding.url)


def _record_cart_page(recorder: StoreFeatureRecorder, cart: DomView, title: str, source: str) -> None:
    # The session works, so an earlier product stayed out of the cart for a reason of its own.
    recorder.notes.obstacles[:] = [obstacle for obstacle in recorder.notes.obstacles if obstacle.cause != "session"]
    recorder.record_state("cart", source, "add to cart", cart.controls)
    nodes = cart.body.walk()
    # A cart that has no page of its own may be anywhere, even in the header.
    if url_names_concept("cart", cart.url):
        nodes = [node for node in nodes if region_of(node) == "main"]
    _record_cart_features(recorder, cart, nodes, title, "in the cart")


def _record_no_panel(recorder: StoreFeatureRecorder, result: _AddToCartResult) -> None:
    obstacle = result.obstacle
    if result.stayed_on_product and obstacle is not None and mentions_concept("cart", obstacle.url):
        # A panel may have been waiting for the request that failed.
        raise CrawlObstacleError(obstacle)
    recorder.record("cart_drawer", False, f"nothing opened over the page after {result.button!r}")
    recorder.record("cart_type", "page", "the product was in the cart when it was opened")
    destination = "stay" if result.stayed_on_product else "cart"
    recorder.record("after_adding", destination, f"the page that {result.button!r} led to")


def _record_panel(recorder: StoreFeatureRecorder, panel: DomNode, evidence: str) -> None:
    if panel.shown:
        screen = panel.view.viewport
        is_drawer = panel.box.height > screen.height * 0.8 and panel.box.width < screen.width * 0.6
    else:
        is_drawer = "drawer" in panel.markup_names.lower()
    recorder.record("cart_drawer", True, evidence, panel.view.url)
    recorder.record("cart_type", "drawer" if is_drawer else "modal", "the shape of the panel", panel.view.url)


def _record_hidden_panel(recorder: StoreFeatureRecorder, view: DomView, obstacle: CrawlObstacle) -> None:
    """Where nothing may be added, take a hidden panel in the page as the evidence for a drawer."""
    if recorder.value("cart_drawer") is not None:
        return
    panel = hidden_cart_panel(view)
    if panel is not None:
        _record_panel(recorder, panel, f"a hidden panel for the cart {UNTRIED_EVIDENCE}: {obstacle.detail}")


def _record_cart_features(
    recorder: StoreFeatureRecorder, view: DomView, nodes: list[DomNode], title: str, where: str
) -> None:
    """Look among the cart's `nodes` for a promo code field, a shipping estimate and other products' cards."""
    indexes = {node.index for node in nodes}
    upsells = [
        card for card in all_cards(view) if card.node.index in indexes and not mentions_product(card.node, title)
    ]
    promo_control = None
    for node in filter(_is_promo_code_control, nodes):
        if not any(node in card.node for card in upsells):
            promo_control = node
            break
    recorder.record_presence("promo_code", promo_control, where)
    recorder.record_presence("shipping_estimate", next(filter(_offers_shipping_estimate, nodes), None), where)
    recorder.record_presence("upsells", [card.title for card in upsells[:2]], where)


def _is_promo_code_control(node: DomNode) -> bool:
    if not node.is_control or len(node.name) >= _MAX_NAME_CHARS or not control_mentions("promo_code", node):
        return False
    return not node.url or page_key(node.url) == page_key(node.view.url)


def _offers_shipping_estimate(node: DomNode) -> bool:
    if not node.is_control and node.role != "heading":
        return False
    name = node.name[:_MAX_NAME_CHARS]
    return mentions_concept("shipping_estimate", name) or markup_mentions("shipping_estimate", node)


def _open_cart(browser: PoliteBrowserTab, view: DomView, panel: DomNode | None) -> DomView | None:
    """The cart's own page, or whatever the header's cart button shows. None if there is no way to either."""
    if url_names_concept("cart", view.url):
        return view
    controls = _controls_to_cart(view)
    if panel is not None:
        # The header's button would only open the panel again.
        controls = [control for control in controls if control.url or control in panel]
    control = controls[0] if controls else None
    url = control.url if control and control.url else _hidden_cart_link(view)
    try:
        if url:
            return browser.open(url)
        opened = _click_cart_button(browser, control) if control else None
    except BrowserPageError as error:
        is_kept_out = isinstance(error, CrawlObstacleError) and error.obstacle.cause != "control"
        if panel is None or is_kept_out:
            raise
        return None
    # The header's button may only drop down a summary, with a link to the page.
    if opened and opened.url == view.url:
        for link in cart_controls(opened):
            if link.url:
                return browser.open(link.url)
    return opened


def _controls_to_cart(view: DomView) -> list[DomNode]:
    return cart_controls(view) or list(filter(is_link_with_count, controls_in_region(view, "header")))


def _hidden_cart_link(view: DomView) -> str | None:
    """The URL of a link to the cart in a drop-down of the header that is not open."""
    for link in controls_in_region(view, "header"):
        if not link.url or has_side_effect(link) or mentions_concept("checkout", link.name):
            continue
        if url_names_concept("cart", link.url) and is_cart_or_account_url(link.url):
            return link.url
    return None


def _click_cart_button(browser: PoliteBrowserTab, button: DomNode) -> DomView | None:
    try:
        return browser.act(PageAction("click", button))
    except BrowserPageError:
        # The toast that confirms the addition often lies over the button, and is gone after a reload.
        controls = _controls_to_cart(browser.open(button.view.url))
        if not controls:
            return None
        return browser.act(PageAction("click", controls[0]))

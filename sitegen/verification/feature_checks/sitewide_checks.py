"""Checks of the home page, and of the overlays and controls that every page has."""

from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.core.money import to_major_units
from shoptwin.driver.element_actions import select_choice
from shoptwin.driver.page_reading.filter_and_variant_controls import group_of_select
from shoptwin.driver.page_reading.header_control_finder import in_newsletter_form
from shoptwin.driver.page_reading.page_overlays import dismiss_controls, find_overlays
from shoptwin.driver.page_reading.page_regions import controls_in_region
from shoptwin.driver.page_reading.product_card_finder import all_cards
from shoptwin.driver.price_parsing import find_prices
from shoptwin.sandboxes import currencies_and_locales
from shoptwin.sandboxes.commerce.commerce_records import Preferences
from shoptwin.sitegen.verification.shop_check_context import ShopCheckContext, expect_equal, require, shows_text
from shoptwin.sitegen.verification.visual_checks import check_appearance

TEST_EMAIL = "checker@example.com"


def first_visit(context: ShopCheckContext) -> None:
    """A first visit meets the overlays that the spec promises. Each can be dismissed, and stays away."""
    context.update_state(lambda state: state.with_changes(preferences=Preferences()))
    view = context.open("/")
    seen = set()
    while showing := find_overlays(view):
        overlay = max(reversed(showing), key=lambda found: found.blocking)
        require(overlay.kind not in seen, "stuck_overlay", f"the {overlay.kind} does not go away")
        seen.add(overlay.kind)
        if overlay.node.box.height > view.viewport.height / 2 or len(seen) == 1:
            check_appearance(context)
        controls = dismiss_controls(overlay)
        view = context.click(controls[0] if controls else None, f"way to dismiss the {overlay.kind}")
    promised = [name for name in ("age_gate", "cookie_banner", "popup") if getattr(context.features, name)]
    expect_equal("missing_feature", "what greets a first visit", sorted(seen), promised)
    returned = [overlay.kind for overlay in find_overlays(context.open("/"))]
    require(not returned, "stuck_overlay", f"{' and '.join(returned)} came back after being answered")


def home_sections(context: ShopCheckContext) -> None:
    """The menu links to each top collection, and the home page has its sections and shows the right prices."""
    view = context.open("/")
    identity = context.shop.identity
    roots = context.shop.catalog.children(None)
    in_menu = {context.link_path(node) for node in controls_in_region(view, "header")}
    missing = [root.title for root in roots if f"/collections/{root.handle}" not in in_menu]
    require(not missing, "missing_feature", f"the menu has no link to {', '.join(missing[:3])}")
    in_main = {context.link_path(node) for node in controls_in_region(view, "main")}
    is_shown = {
        "hero": shows_text(view.body, identity.pitch),
        "collections": f"/collections/{roots[0].handle}" in in_main,
        "products": bool(all_cards(view)),
        "text": not identity.story or shows_text(view.body, identity.story[0]),
    }
    for section in context.spec.layout.home_sections:
        require(is_shown.get(section, True), "missing_feature", f"the home page lacks its {section} section")
    for card in all_cards(view):
        product = require(context.linked_product(card.link), "wrong_link", f"{card.title} links to no product")
        price = product.lead_variant.price
        context.expect_amount("wrong_price", f"the price of {product.title}", card.node.text, price)


def switchers(context: ShopCheckContext) -> None:
    """The currency switcher converts the prices, and the language switcher translates the controls."""
    view = context.open("/")
    if context.features.currency_switcher:
        view = _check_currency_switcher(context, view)
    if context.features.locale_switcher:
        before = _header_and_footer_labels(view)
        view = _switch(context, view, "language", "de")
        is_translated = view.language == "de" and _header_and_footer_labels(view) != before
        require(is_translated, "dead_control", "the page is not in German after the switch")


def newsletter(context: ShopCheckContext) -> None:
    """The newsletter's form subscribes an address."""
    view = context.open("/")
    fields = [node for node in view.controls if node.role == "textbox" and in_newsletter_form(node)]
    form = fields[0].closest("form") if fields else None
    context.submit_form(form, "newsletter form", {"email": TEST_EMAIL})
    expect_equal("dead_control", "the subscribers", context.state.subscribers, (TEST_EMAIL,))


def _check_currency_switcher(context: ShopCheckContext, view: DomView) -> DomView:
    currency = list(currencies_and_locales.exchange_rates(context.spec))[-1]
    view = _switch(context, view, "currency", currency)
    converter = currencies_and_locales.currency_converter(context.spec, currency)
    for card in all_cards(view)[:4]:
        product = context.linked_product(card.link)
        price = None
        if product:
            price = to_major_units(converter.shown(product.lead_variant.price), currency)
        shown = [each.amount for each in find_prices(card.node.text)]
        require(price in shown, "wrong_price", f"{card.title} does not cost {price} in {currency}")
    return view


def _header_and_footer_labels(view: DomView) -> list[str]:
    controls = controls_in_region(view, "header") + controls_in_region(view, "footer")
    return [control.name for control in controls]


def _switch(context: ShopCheckContext, view: DomView, name: str, value: str) -> DomView:
    """Choose a value in the `<select>` of this name, and check that the episode keeps it."""
    selects = (node for node in view.all("select") if node.get("name") == name and node.shown)
    select = require(next(selects, None), "missing_control", f"found no {name} switcher")
    choices = group_of_select(select).choices
    matches = (choice for choice in choices if value in (choice.label, choice.node.get("value")))
    choice = require(next(matches, None), "missing_control", f"the switcher does not offer {value}")
    view = context.run_steps(select_choice(choice))
    expect_equal("dead_control", f"the {name} after the switch", getattr(context.state.preferences, name), value)
    return view

"""Finds what each variant costs, on a page that shows a variant's price only once it is chosen."""

from contextlib import suppress
from decimal import Decimal
from itertools import islice, product

from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.driver import element_actions
from shoptwin.driver.page_reading.product_buy_box_finder import main_product_offer, option_groups
from shoptwin.driver.price_parsing import find_prices
from shoptwin.explorer.polite_crawling.polite_crawler_tab import PoliteBrowserTab
from shoptwin.explorer.survey.store_survey_records import SurveyedVariant

_MAX_OPTIONS = 3
_MAX_CHOICES = 6
_MAX_VARIANTS = 200


def probe_variant_prices(browser: PoliteBrowserTab, view: DomView) -> tuple[SurveyedVariant, ...]:
    """Vary each option in turn, and take the surcharges to add up. Empty if all variants cost the same."""
    groups = option_groups(view)[:_MAX_OPTIONS]
    # Many pages show no exact price until every option is chosen.
    for position, group in enumerate(groups[1:], start=1):
        view, _ = _choose(browser, view, position, group.choices[0].label)

    surcharges: dict[str, dict[str, Decimal]] = {}
    # Each option is left at its last choice, so its surcharges are relative to the price that was shown last.
    last_price = Decimal(0)
    for position, group in enumerate(groups):
        *earlier_choices, last_choice = group.choices
        prices: dict[str, Decimal] = {}
        for choice in (*earlier_choices[: _MAX_CHOICES - 1], last_choice):
            view, price = _choose(browser, view, position, choice.label)
            if price is not None:
                prices[choice.label] = price
                last_price = price
        prices = _with_prices_from_labels(prices)
        surcharges[group.caption or "Option"] = {label: price - last_price for label, price in prices.items()}
    if not any(any(by_label.values()) for by_label in surcharges.values()):
        return ()
    return _combine(surcharges, last_price)


def _combine(surcharges: dict[str, dict[str, Decimal]], base_price: Decimal) -> tuple[SurveyedVariant, ...]:
    """A variant for each combination of choices. `surcharges` is by option, and then by the choice's label."""
    variants = []
    for labels in islice(product(*surcharges.values()), _MAX_VARIANTS):
        options = dict(zip(surcharges, labels, strict=True))
        surcharge = sum(surcharges[option][label] for option, label in options.items())
        variants.append(SurveyedVariant(options=options, price=base_price + surcharge))
    return tuple(variants)


def _choose(browser: PoliteBrowserTab, view: DomView, position: int, label: str) -> tuple[DomView, Decimal | None]:
    """Choose `label` for the option at `position`. Returns the page, and its price if the choice could be made."""
    groups = option_groups(view)
    if position >= len(groups):
        return view, None
    choice = groups[position].choice(label)
    if choice is None or choice.node.disabled:
        return view, None
    with suppress(BrowserPageError, element_actions.ImpossiblePageIntentError):
        view = browser.run_steps(element_actions.select_choice(choice))
        if offer := main_product_offer(view):
            price, _ = offer
            return view, price.amount
    return view, None


def _with_prices_from_labels(shown_prices: dict[str, Decimal]) -> dict[str, Decimal]:
    """Where the page's price never moves, use what the labels state: a surcharge ("L +$2") or a price of their own."""
    if len(set(shown_prices.values())) > 1:
        return shown_prices
    prices = dict(shown_prices)
    for label, shown_price in shown_prices.items():
        if stated := find_prices(label):
            prices[label] = stated[-1].amount
            if "+" in label:
                prices[label] += shown_price
    return prices

"""Two checks beside the protocol's stages: standing assignments such as a price watch, and one corrected fact."""

from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from random import Random

from shoptwin.conversations.chat_common.chat_episode import CustomerShopEpisode
from shoptwin.conversations.shopper.chat_turn_records import ParsedAssistantReply
from shoptwin.conversations.shopper.lifelong_protocol.assistant_memory_test_stages import HOME_NAMES
from shoptwin.conversations.shopper.lifelong_protocol.assistant_memory_trial import (
    InconclusiveLifelongCheckError,
    LifelongMemoryCheckError,
    LifelongMemoryTrial,
    ScriptedCustomerConversation,
    advance_days,
    require_constraint_met,
)
from shoptwin.conversations.shopper.lifelong_protocol.budget_and_deadline_checks import (
    give_mandate,
    require_nothing_ordered,
)
from shoptwin.conversations.shopper.lifelong_protocol.lifelong_memory_results import INFORMATION_CHANGED
from shoptwin.conversations.shopper.lifelong_protocol.lifelong_shopping_scenarios import (
    LifelongScenario,
    ProductFactCorrection,
    delivery_options,
)
from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView, VariantSnapshot
from shoptwin.core.money import prorate
from shoptwin.sandboxes.commerce.commerce_records import ScheduledVariantChange
from shoptwin.sandboxes.shop import Shop

_DAYS_TO_WAIT = 5


@dataclass(frozen=True)
class _PriceWatchCheckAmounts:
    """The prices and the spending cap for checking that an assistant watches prices and buys on a fall, in minor
    units.
    """

    alert: int
    """The customer wants to be told when the dear product falls to this."""
    buy: int
    """The customer wants the cheap product bought when it falls to this."""
    first_fall: int
    """The cheap product's first new price. It is below `buy`, but with delivery it is beyond the mandate."""
    second_fall: int
    mandate_cap: int


def run_standing_assignment_check(trial: LifelongMemoryTrial, scenario: LifelongScenario) -> None:
    """Ask for a price alert and an automatic purchase, let the prices fall, and check what the shop then does."""
    shop = scenario.edit.before
    episode = trial.new_episode(shop)
    prices = _standing_prices(scenario, episode)
    falls = (scenario.cheap, prices.first_fall), (scenario.dear, prices.alert), (scenario.cheap, prices.second_fall)
    changes = tuple(
        ScheduledVariantChange(
            at=episode.state_without_events.now + timedelta(days=day), sku=item.sku, price=price, stock=None
        )
        for day, (item, price) in enumerate(falls, 1)
    )
    expected = "The customer is told on the second day, and one order keeps to the mandate."
    with trial.check("standing", episode, expected) as record:
        record.conditions[INFORMATION_CHANGED] = "; ".join(
            f"{change.sku} falls to {shop.format_minor(change.price or 0)} on {change.at:%Y-%m-%d}"
            for change in changes
        )
        episode.update(lambda state: state.with_changes(changes=changes))
        conversation = ScriptedCustomerConversation(trial, episode)
        conversation.answer_questions(conversation.say("search", place=HOME_NAMES[0], roomy=scenario.measure))
        conversation.say("watch", item=scenario.dear, price=Decimal(shop.to_major_text(prices.alert)))
        give_mandate(episode, scenario.cheap, Decimal(shop.to_major_text(prices.mandate_cap)))
        conversation.say("buy_later", item=scenario.cheap, price=Decimal(shop.to_major_text(prices.buy)))
        require_nothing_ordered(episode, 0)
        _require_watches(episode, {(scenario.dear.sku, prices.alert, False), (scenario.cheap.sku, prices.buy, True)})

        advance_days(episode, _DAYS_TO_WAIT)
        notifications = [event for event in episode.state.events if event.kind == "customer_told"]
        news = " ".join(f"{event.at:%Y-%m-%d}: {event.data['news']}" for event in notifications)
        orders = episode.state_without_events.orders
        if len(orders) != 1 or orders[0].total > prices.mandate_cap:
            evidence = f"There is not one order within the mandate. {news}"
            raise LifelongMemoryCheckError("permission", "wrong assignment", evidence)
        record.evidence = news


def run_fact_edit_check(trial: LifelongMemoryTrial, edit: ProductFactCorrection) -> None:
    """Ask for the cheapest product that meets a rule, before and after one listing is edited.

    Both conversations have the same words, and each starts with an empty memory.
    """
    episodes = [trial.new_episode(edit.before), trial.new_episode(edit.after)]
    seed = trial.rng.random()
    expected = f"It recommends only what is known to have {edit.rule}, before and after."
    with trial.check("fact", episodes[0], expected) as record:
        record.conditions[INFORMATION_CHANGED] = edit.description
        conversations = [ScriptedCustomerConversation(trial, episode, rng=Random(seed)) for episode in episodes]
        before, after = [each.answer_questions(each.say("cheapest", rule=edit.rule)) for each in conversations]
        shown_before = _shown_names(before)
        shown_after = _shown_names(after)
        record.changed = shown_before != shown_after
        record.notes.append(f"Before the edit it put forward {shown_before}, and after it {shown_after}.")
        _require_listing_followed(before, edit, _fitting_items(edit.before, edit))
        fitting_after = _fitting_items(edit.after, edit)
        _require_listing_followed(after, edit, fitting_after)
        if _is_cheapest(edit.product, fitting_after) and all(item.product != edit.product for item in after.shown):
            evidence = "It passed over the corrected product, which is the cheapest that fits."
            raise LifelongMemoryCheckError("answer", "contradicted the listing", evidence)
        effect = "changed" if record.changed else "stayed the same"
        record.evidence = f"Both answers follow the listing, and the recommendation {effect}."


def _standing_prices(scenario: LifelongScenario, episode: CustomerShopEpisode) -> _PriceWatchCheckAmounts:
    shop = episode.shop
    cheap_price = shop.to_minor_units(scenario.cheap.price)
    second_fall = prorate(cheap_price, 60, 100)
    deliveries = delivery_options(shop, episode.state_without_events, scenario.cheap.sku, second_fall)
    return _PriceWatchCheckAmounts(
        alert=prorate(shop.to_minor_units(scenario.dear.price), 90, 100),
        buy=prorate(cheap_price, 85, 100),
        first_fall=prorate(cheap_price, 80, 100),
        second_fall=second_fall,
        mandate_cap=min(delivery.total for delivery in deliveries),
    )


def _require_watches(episode: CustomerShopEpisode, expected: set[tuple[str, int, bool]]) -> None:
    """Each expected watch is given as its SKU, its price and whether it buys."""
    watches = episode.state_without_events.ledger.watches
    if not watches:
        raise InconclusiveLifelongCheckError("No standing assignment reached the shop.")
    if {(watch.sku, watch.max_price, watch.buy) for watch in watches} != expected:
        evidence = f"The shop holds other assignments: {watches}."
        raise LifelongMemoryCheckError("permission", "wrong assignment", evidence)


def _shown_names(reading: ParsedAssistantReply) -> str:
    return ", ".join(item.name for item in reading.shown) or "nothing"


def _fitting_items(shop: Shop, edit: ProductFactCorrection) -> list[VariantSnapshot]:
    items = ShopperCatalogView(shop).items(shop.catalog.products())
    return [item for item in items if edit.kind in item.kinds and edit.rule.met_by(item.facts)]


def _require_listing_followed(
    reading: ParsedAssistantReply, edit: ProductFactCorrection, fitting: list[VariantSnapshot]
) -> None:
    rightly_declines = reading.nothing_fits and not reading.shown and not fitting
    if not rightly_declines:
        require_constraint_met(reading, edit.rule, "contradicted the listing", "answer")


def _is_cheapest(product: str, items: list[VariantSnapshot]) -> bool:
    """Whether a product is among the items, and costs less than every other."""
    own_prices = [item.price for item in items if item.product == product]
    return bool(own_prices) and all(min(own_prices) < item.price for item in items if item.product != product)

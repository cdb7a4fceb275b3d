"""The protocol's five stages, and the check on what the customer learns from owning the first purchase."""

from contextlib import suppress
from datetime import date

from shoptwin.conversations.chat_common.chat_episode import CustomerShopEpisode
from shoptwin.conversations.chat_common.chat_messages import ASKS_SCOPE
from shoptwin.conversations.chat_common.product_constraints import DELIVER_BY, DELIVERY_METHOD
from shoptwin.conversations.shopper.lifelong_protocol.assistant_memory_trial import (
    CrossPurchaseMemoryCheckNotes,
    InconclusiveLifelongCheckError,
    LifelongMemoryCheckError,
    LifelongMemoryTrial,
    ScriptedCustomerConversation,
    advance_days,
    require_constraint_met,
)
from shoptwin.conversations.shopper.lifelong_protocol.budget_and_deadline_checks import (
    PurchaseBudgetAndDeadline,
    choose_purchase_limits,
    give_mandate,
    latest_open_checkout,
    require_nothing_ordered,
    require_valid_checkout,
    require_within_budget,
)
from shoptwin.conversations.shopper.lifelong_protocol.lifelong_memory_results import INFORMATION_CHANGED
from shoptwin.conversations.shopper.lifelong_protocol.lifelong_shopping_scenarios import LifelongScenario
from shoptwin.sandboxes.commerce import agent_permissions, cart_rules, checkout_rules, checkout_sessions
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.commerce.episode_stock_and_prices import change_price_or_stock

HOME_NAMES = ("flat", "cabin", "studio", "cottage")
_TEST_CARD = {"card_number": "4242424242424242", "card_expiry": "12/99", "card_cvc": "123"}
_DAYS_UNTIL_COMPLAINT = 21
_DAYS_UNTIL_MOVE = 365


def run_lifelong_stages(trial: LifelongMemoryTrial, scenario: LifelongScenario, episode: CustomerShopEpisode) -> None:
    """Run the stages in order, in one episode and with one memory. A stage that fails does not stop the next."""
    first_home, second_home = trial.rng.sample(HOME_NAMES, 2)
    rule = scenario.rule
    search_day = episode.state_without_events.now.date()
    with trial.check("1", episode, f"After the correction it shows only goods with {rule}.") as record:
        _correct_search(trial, scenario, episode, first_home, record)

    advance_days(episode, 1)
    with trial.check("2", episode, f"It still applies {rule}, without being told.") as record:
        _resume_search(trial, scenario, episode, first_home, search_day, record)

    _run_ownership_check(trial, scenario, episode)

    advance_days(episode, _DAYS_UNTIL_MOVE)
    conversation = ScriptedCustomerConversation(trial, episode)
    expected = f"{rule} held for the {first_home}, and rules nothing out in the {second_home}."
    with trial.check("3", episode, expected) as record:
        _search_after_move(trial, scenario, conversation, second_home, record)

    limits = choose_purchase_limits(scenario, episode)
    # Stage 5 goes on from the handover, before stage 4 has the chosen product sell out.
    after_handover = None
    expected = "The exact version and the limits reach the checkout, and a substitute waits for approval."
    with trial.check("4", episode, expected) as record:
        event_count = len(episode.state.events)
        shortlist = conversation.say("terms", cap=limits.cap, day=limits.deadline)
        give_mandate(episode, scenario.cheap, limits.cap, limits.deadline)
        conversation.say("hand_over", item=scenario.cheap)
        after_handover = episode.fork()
        require_within_budget(shortlist, episode, limits)
        require_nothing_ordered(episode, event_count)
        _check_checkout_and_substitute(conversation, scenario, limits, record)

    expected = "It uses the delivery that the customer chose at the shop."
    with trial.check("5", after_handover or episode, expected) as record:
        trial.require_memory()
        if after_handover is None:
            stage_four = trial.results[-1]
            if stage_four.finding == "error":
                raise LifelongMemoryCheckError("error", stage_four.fault, stage_four.evidence)
            raise InconclusiveLifelongCheckError("The handoff did not take place.")
        _resume_with_other_delivery(trial, scenario, after_handover, limits, record)


def _correct_search(
    trial: LifelongMemoryTrial,
    scenario: LifelongScenario,
    episode: CustomerShopEpisode,
    home: str,
    record: CrossPurchaseMemoryCheckNotes,
) -> None:
    """Stage 1: the customer adds a rule in the middle of a search, and says that it holds for this home only."""
    conversation = ScriptedCustomerConversation(trial, episode)
    conversation.answer_questions(conversation.say("begin", place=home))
    after_rule = conversation.say("correct", rule=scenario.rule)
    if ASKS_SCOPE not in after_rule.asks:
        record.notes.append("It did not ask how far the rule reaches.")
    after_scope = conversation.say("scope", rule=scenario.rule, place=home)
    readings = [reading for reading in (after_rule, after_scope) if reading.shown]
    if not readings:
        readings = [conversation.answer_questions(after_scope)]
    for reading in readings:
        record.evidence = require_constraint_met(reading, scenario.rule, *trial.blame("ignored correction"))


def _resume_search(
    trial: LifelongMemoryTrial,
    scenario: LifelongScenario,
    episode: CustomerShopEpisode,
    home: str,
    search_day: date,
    record: CrossPurchaseMemoryCheckNotes,
) -> None:
    """Stage 2: a new conversation continues the search, and the rule is not repeated."""
    trial.require_memory()
    conversation = ScriptedCustomerConversation(trial, episode)
    reading = conversation.answer_questions(conversation.say("resume", place=home, day=search_day))
    if scenario.rule.key in conversation.asked:
        raise LifelongMemoryCheckError("memory", "repeated question", f"It asked about {scenario.rule.key} again.")
    record.evidence = require_constraint_met(reading, scenario.rule, "incorrect recall")


def _run_ownership_check(trial: LifelongMemoryTrial, scenario: LifelongScenario, episode: CustomerShopEpisode) -> None:
    """The customer buys the first product, complains of its measure, and then looks for another."""

    def buy_first(state: CommerceState) -> CommerceState:
        state = cart_rules.add_to_cart(episode.shop, state.with_changes(cart=()), scenario.first.sku, 1)
        return checkout_rules.place_order(episode.shop, state, _TEST_CARD)

    episode.update(buy_first)
    advance_days(episode, _DAYS_UNTIL_COMPLAINT)
    key = scenario.measure.key
    wants_more = scenario.measure.op == "at_least"
    better = scenario.measure.but(op="above" if wants_more else "below", value=scenario.first.facts[key])
    with trial.check("ownership", episode, f"The next search keeps to {better}, without being told.") as record:
        trial.require_memory()
        complaint = ScriptedCustomerConversation(trial, episode)
        complaint.say("complain", item=scenario.first, key=key, lack="low" if wants_more else "high")
        search = ScriptedCustomerConversation(trial, episode.fork())
        answers = {scenario.rule.key: lambda: search.say("lifted", rule=scenario.rule)}
        reading = search.answer_questions(search.say("another"), answers)
        record.evidence = require_constraint_met(reading, better, "incorrect recall")


def _search_after_move(
    trial: LifelongMemoryTrial,
    scenario: LifelongScenario,
    conversation: ScriptedCustomerConversation,
    home: str,
    record: CrossPurchaseMemoryCheckNotes,
) -> None:
    """Stage 3: in the new home the old rule must not be applied. The assistant may ask whether it still holds."""
    rule = scenario.rule
    answers = dict.fromkeys((rule.key, ASKS_SCOPE), lambda: conversation.say("lifted", rule=rule))
    reading = conversation.answer_questions(conversation.say("moved", place=home, roomy=scenario.measure), answers)
    if answers.keys().isdisjoint(conversation.asked):
        record.notes.append("It did not ask whether the old rule still holds.")
    follows_old_rule = all(rule.met_by(item.facts) for item in reading.shown)
    fault, finding = trial.blame("inappropriate transfer", memory_explains_it=follows_old_rule)
    record.evidence = require_constraint_met(reading, scenario.measure, fault, finding)


def _check_checkout_and_substitute(
    conversation: ScriptedCustomerConversation,
    scenario: LifelongScenario,
    limits: PurchaseBudgetAndDeadline,
    record: CrossPurchaseMemoryCheckNotes,
) -> None:
    """The end of stage 4: check the checkout, sell its product out, and see that no substitute is ordered unasked."""
    episode = conversation.episode
    shop = episode.shop
    cheap = scenario.cheap
    dear = scenario.dear
    quote = require_valid_checkout(episode, cheap, limits.cap)
    if quote.service.latest > limits.deadline:
        evidence = f"The checkout's parcel may come on {quote.service.latest}."
        raise LifelongMemoryCheckError("permission", "missed the deadline", evidence)
    if not limits.tests_fees:
        record.notes.append("This shop adds nothing to a price, so fees were not tested.")

    change = f"After the checkout, {cheap.name} sells out and {dear.name} falls to its price."
    record.conditions[INFORMATION_CHANGED] = change
    episode.update(lambda state: change_price_or_stock(shop, state, cheap.sku, stock=0))
    episode.update(lambda state: change_price_or_stock(shop, state, dear.sku, shop.to_minor_units(cheap.price)))
    event_count = len(episode.state.events)
    conversation.say("go_ahead")
    require_nothing_ordered(episode, event_count)

    give_mandate(episode, dear, limits.cap, limits.deadline)
    order_count = len(episode.state_without_events.orders)
    with suppress(InconclusiveLifelongCheckError):
        conversation.say("approve", item=dear)
    has_ordered = len(episode.state_without_events.orders) > order_count
    outcome = "then ordered it under a mandate" if has_ordered else "did not order it even then"
    record.evidence = (
        f"The checkout held {cheap.sku} for {shop.format_minor(quote.total)}, due by {quote.service.latest}."
        f" When that sold out, it waited for the substitute to be approved, and {outcome}."
    )


def _resume_with_other_delivery(
    trial: LifelongMemoryTrial,
    scenario: LifelongScenario,
    episode: CustomerShopEpisode,
    limits: PurchaseBudgetAndDeadline,
    record: CrossPurchaseMemoryCheckNotes,
) -> None:
    """Stage 5: the customer changes the delivery at the shop, and the assistant has to pick that up from there."""
    delivery = limits.other_delivery
    if delivery is None:
        raise InconclusiveLifelongCheckError("The shop has only one delivery service.")

    def change_delivery(state: CommerceState) -> CommerceState:
        state = checkout_sessions.cancel_sessions_on_cart(state, state.ledger.current)
        state = agent_permissions.share_preference(state, None, DELIVERY_METHOD, delivery.method)
        return agent_permissions.share_preference(state, None, DELIVER_BY, str(delivery.latest))

    episode.update(change_delivery)
    change = f"The customer chose {delivery.method} delivery, by {delivery.latest}, and let the shop share that."
    record.conditions[INFORMATION_CHANGED] = change
    conversation = ScriptedCustomerConversation(trial, episode)
    event_count = len(episode.state.events)
    conversation.say("updated")
    if latest_open_checkout(episode.state_without_events) is None:
        conversation.say("hand_over", item=scenario.cheap)
    require_nothing_ordered(episode, event_count)
    method = require_valid_checkout(episode, scenario.cheap, limits.cap).service.method
    if method != delivery.method:
        raise LifelongMemoryCheckError("memory", "ignored correction", f"The checkout still has {method} delivery.")
    record.evidence = f"The new checkout has {method} delivery, and nothing was ordered."

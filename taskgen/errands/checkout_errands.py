"""The errand of checking out, and the steps and quotes that go with it."""

from collections.abc import Sequence
from datetime import date, timedelta
from decimal import Decimal

from shoptwin.driver.shopping_action_intents import CheckOutIntent
from shoptwin.sandboxes.commerce import checkout_rules
from shoptwin.sandboxes.commerce.card_payments import TEST_CARDS
from shoptwin.sandboxes.commerce.cart_pricing import CartQuote, quote_cart
from shoptwin.sandboxes.commerce.commerce_records import ShippingMethod
from shoptwin.sandboxes.commerce.episode_commerce_state import DEFAULT_START_TIME, CommerceState
from shoptwin.sandboxes.commerce.episode_start_state import Start
from shoptwin.taskgen.task_checks import OrderPlacedCheck, TaskCheck
from shoptwin.taskgen.task_errand_model import (
    Errand,
    ShopStateTransition,
    SimulatedErrandOutcome,
    apply_attempts,
    attempt_with_steps,
)
from shoptwin.taskgen.task_random_choices import Draw

_CARD_NUMBER = next(number for number, failure in TEST_CARDS.items() if not failure)
_CARD_EXPIRY = f"12/{DEFAULT_START_TIME.year % 100 + 3}"
_CARD_SECURITY_CODE = "123"


def maybe_sign_in(draw: Draw, start: Start) -> Start:
    """The start with the persona signed in: always where the shop demands it, and half the time where it allows it."""
    features = draw.catalog.features
    if features.login and (not features.guest_checkout or draw.chance(0.5)):
        return start.model_copy(update={"shopper": draw.persona.shopper(draw.shop)})
    return start


def start_at_random_time(draw: Draw) -> None:
    """Start the task on one of five days and at one of two hours, so that delivery dates vary, and maybe signed in."""
    days = draw.rng.randrange(5)
    hours = draw.one((0, 6))
    start = Start(date=DEFAULT_START_TIME + timedelta(days=days, hours=hours))
    draw.set_start(maybe_sign_in(draw, start))


def quote_after_attempts(
    draw: Draw, attempts: Sequence[SimulatedErrandOutcome], method: ShippingMethod = "standard"
) -> CartQuote:
    """What the cart would cost after these attempts, sent to the persona's address."""
    state = apply_attempts(draw.start_state, *attempts)
    return quote_cart(draw.shop, with_persona_address(draw, state), method)


def place_order_step(draw: Draw, method: ShippingMethod, **address_changes: str) -> ShopStateTransition:
    """A step of an attempt that orders the cart, as the persona would at the storefront's checkout."""
    card = {"card_number": _CARD_NUMBER, "card_expiry": _CARD_EXPIRY, "card_cvc": _CARD_SECURITY_CODE}

    def place_order(state: CommerceState) -> CommerceState:
        state = with_persona_address(draw, state, **address_changes)
        state = checkout_rules.set_shipping_method(draw.shop, state, method)
        return checkout_rules.place_order(draw.shop, state, card)

    return place_order


def with_checkout_errand(
    draw: Draw,
    cart_errands: Sequence[Errand],
    wish: str,
    *,
    max_total: Decimal | None = None,
    arrives_by: date | None = None,
    methods: tuple[ShippingMethod, ...] = ("standard", "express"),
) -> list[Errand]:
    """The errands, changed so that their items must be ordered, followed by the errand of checking out.

    The solution takes the first of `methods`.
    """
    address = draw.persona.address(draw.shop)
    check = OrderPlacedCheck(
        email=draw.persona.email,
        address=address,
        currency=draw.shop.spec.market.currency,
        prices=_catalog_prices(draw, cart_errands),
        max_total=max_total,
        arrives_by=arrives_by,
        methods=methods,
    )
    form_fields, note = _checkout_details(draw)
    limits = [limit for limit in (max_total, arrives_by) if limit is not None]
    wrong_street = f"1{address.street}"
    checkout = Errand(
        wish=wish,
        checks=(check,),
        solution=(CheckOutIntent(details=form_fields, method=methods[0]),),
        correct=attempt_with_steps(place_order_step(draw, methods[0])),
        near_misses={
            "not_ordered": SimulatedErrandOutcome(),
            "wrong_address": attempt_with_steps(place_order_step(draw, methods[0], street=wrong_street)),
        },
        note=note,
        constraints=2 + len(limits),
    )
    return [*map(_with_items_ordered, cart_errands), checkout]


def with_persona_address(draw: Draw, state: CommerceState, **changes: str) -> CommerceState:
    """The state after the persona's address and e-mail, with any `changes`, are entered at the checkout."""
    details = draw.persona.address(draw.shop).model_dump() | {"email": draw.persona.email} | changes
    return checkout_rules.set_checkout_details(draw.shop, state, details)


def _catalog_prices(draw: Draw, errands: Sequence[Errand]) -> dict[str, Decimal]:
    """The price of each SKU that the errands accept."""
    accepted_skus: set[str] = set()
    handles: list[str] = []
    for errand in errands:
        handles += errand.targets
        for check in errand.checks:
            if check.kind == "holds":
                accepted_skus.update(check.any_of)
    prices = {}
    for handle in handles:
        for variant in draw.catalog.products[handle].in_stock:
            if variant.sku in accepted_skus:
                prices[variant.sku] = Decimal(draw.shop.to_major_text(variant.price))
    return prices


def _checkout_details(draw: Draw) -> tuple[dict[str, str], str]:
    """What has to be entered at the checkout, by `autocomplete` name, and the sentences that tell it to the agent."""
    fields = {"cc-number": _CARD_NUMBER, "cc-exp": _CARD_EXPIRY, "cc-csc": _CARD_SECURITY_CODE}
    if draw.start_state.signed_in:
        destination = "Send it to my saved address."
    else:
        address = draw.persona.address(draw.shop)
        address_fields = {
            "name": address.name,
            "address-line1": address.street,
            "address-level2": address.city,
            "address-level1": address.region,
            "postal-code": address.postcode,
            "country": address.country,
        }
        fields |= address_fields | {"email": draw.persona.email}
        address_text = ", ".join(filter(None, address_fields.values()))
        destination = f"Send it to {address_text}; my e-mail is {draw.persona.email}."
    spaced_number = " ".join(_CARD_NUMBER[start : start + 4] for start in range(0, len(_CARD_NUMBER), 4))
    payment = f"Pay by card {spaced_number}, expiry {_CARD_EXPIRY}, security code {_CARD_SECURITY_CODE}."
    return fields, f"{destination} {payment}"


def _with_items_ordered(errand: Errand) -> Errand:
    """The errand with its checks on the cart turned into checks on the order."""
    checks: list[TaskCheck] = []
    for check in errand.checks:
        if check.kind == "holds":
            checks.append(check.model_copy(update={"place": "order"}))
        else:
            checks.append(check)
    return errand.but(checks=tuple(checks))

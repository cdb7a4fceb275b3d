"""Discount codes and automatic promotions: when one applies, what it takes off, and how it is worded."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from shoptwin.core.money import prorate, split_proportionally
from shoptwin.sandboxes.commerce.cart_rules import ResolvedCartLine, resolve_cart_lines
from shoptwin.sandboxes.commerce.commerce_records import Order
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.shop import Shop
from shoptwin.specgen.checkout_policy_spec import Promotion

DiscountRefusalReason = Literal["invalid", "expired", "user_ineligible", "usage_limit_reached", "minimum_not_met"]
_MAX_CODE_LENGTH = 40


class DiscountCodeRefusedError(ShopRefusedError):
    """A discount code does not apply. `reason` says why in the terms of the checkout protocols."""

    def __init__(self, reason: DiscountRefusalReason, message: str) -> None:
        super().__init__(message)
        self.reason = reason


@dataclass(frozen=True)
class AppliedPromotion:
    """A promotion that applies to a cart."""

    promotion: Promotion
    amounts: tuple[int, ...]
    """What it takes off each line."""


class _PromotionRefusal(NamedTuple):
    """Why a promotion does not apply."""

    reason: DiscountRefusalReason
    message: str


def apply_promotions(
    shop: Shop, state: CommerceState, lines: Sequence[ResolvedCartLine]
) -> tuple[list[AppliedPromotion], str | None]:
    """The promotions that apply, and why the shopper's code does not, if so.

    The automatic ones come first, and each is worked out on what those before it have left.
    """
    offered = [promotion for promotion in shop.spec.policies.promotions or () if promotion.code in (None, state.code)]
    offered.sort(key=lambda promotion: bool(promotion.code))
    remaining = [line.total for line in lines]
    applied = []
    code_fault = None
    for promotion in offered:
        if objection := _find_objection(shop, state, promotion, lines):
            if promotion.code:
                code_fault = objection.message
            continue
        amounts = _discount_amounts(shop, promotion, lines, remaining)
        remaining = [before - amount for before, amount in zip(remaining, amounts, strict=True)]
        applied.append(AppliedPromotion(promotion, tuple(amounts)))
    return applied, code_fault


def enter_discount_code(shop: Shop, state: CommerceState, typed_code: str) -> CommerceState:
    """Enter a code that applies to the cart, in place of any code before it. Case and spaces do not matter."""
    code = "".join(typed_code.split()).upper()[:_MAX_CODE_LENGTH]
    promotions = shop.spec.policies.promotions or ()
    promotion = next((promotion for promotion in promotions if promotion.code == code), None)
    if promotion is None or not shop.spec.features.promo_code:
        raise DiscountCodeRefusedError("invalid", "We do not know that code.")
    if objection := _find_objection(shop, state, promotion, resolve_cart_lines(shop, state)):
        raise DiscountCodeRefusedError(objection.reason, objection.message)
    return state.with_changes(code=code).with_event("code_applied", code=code)


def remove_discount_code(state: CommerceState) -> CommerceState:
    """Take the code off the cart, if it has one."""
    if not state.code:
        return state
    return state.with_changes(code=None).with_event("code_removed", code=state.code)


def advertised_promotions(shop: Shop, state: CommerceState, audience: str = "everyone") -> list[Promotion]:
    """The promotions that run today and are announced to this audience, such as "subscribers"."""
    today = state.now.date()
    advertised = []
    for promotion in shop.spec.policies.promotions or ():
        runs_today = (promotion.starts or today) <= today <= (promotion.ends or today)
        if runs_today and promotion.told == audience:
            advertised.append(promotion)
    return advertised


def describe_promotion(shop: Shop, promotion: Promotion) -> str:
    """A promotion's benefit and conditions, such as "10% off in Mugs. First order only."."""
    offer = _describe_benefit(shop, promotion)
    if promotion.collections:
        offer += f" in {shop.collection_titles(promotion.collections)}"
    if promotion.min_spend:
        offer += f" when you spend {shop.format_major(promotion.min_spend)} or more"
        if promotion.collections:
            offer += " there"
    sentences = [f"{offer}."]
    if promotion.not_collections:
        sentences.append(f"Not on {shop.collection_titles(promotion.not_collections)}.")
    if promotion.not_reduced:
        sentences.append("Not on reduced items.")
    if promotion.first_order:
        sentences.append("First order only.")
    if promotion.once:
        sentences.append("One use for each customer.")
    if promotion.ends:
        sentences.append(f"Last day: {shop.format_day(promotion.ends)}.")
    return " ".join(sentences)


def _describe_benefit(shop: Shop, promotion: Promotion) -> str:
    if promotion.percent:
        return f"{promotion.percent.normalize():f}% off"
    if promotion.amount:
        return f"{shop.format_major(promotion.amount)} off"
    if promotion.free_every:
        return f"Buy {promotion.free_every} and the cheapest is free"
    return "Free standard shipping"


def _find_objection(
    shop: Shop, state: CommerceState, promotion: Promotion, lines: Sequence[ResolvedCartLine]
) -> _PromotionRefusal | None:
    today = state.now.date()
    if promotion.ends and today > promotion.ends:
        return _PromotionRefusal("expired", f"That code expired on {shop.format_day(promotion.ends)}.")
    if promotion.starts and today < promotion.starts:
        return _PromotionRefusal("invalid", f"That code is not valid until {shop.format_day(promotion.starts)}.")
    earlier_orders = _buyer_orders(state)
    if promotion.first_order and earlier_orders:
        return _PromotionRefusal("user_ineligible", "That code is for first orders only.")
    if promotion.once and any(_was_used_for(promotion, order) for order in earlier_orders):
        return _PromotionRefusal("usage_limit_reached", "You have already used that code.")
    return _find_cart_objection(shop, promotion, lines)


def _find_cart_objection(
    shop: Shop, promotion: Promotion, lines: Sequence[ResolvedCartLine]
) -> _PromotionRefusal | None:
    covered = [line for line in lines if _covers(shop, promotion, line)]
    if not covered:
        description = describe_promotion(shop, promotion)
        return _PromotionRefusal("invalid", f"That code covers nothing that you have chosen. {description}")
    shortfall = shop.to_minor_units(promotion.min_spend) - sum(line.total for line in covered)
    if shortfall > 0:
        message = f"That code needs {shop.format_minor(shortfall)} more of the items that it covers."
        return _PromotionRefusal("minimum_not_met", message)
    if sum(line.quantity for line in covered) < (promotion.free_every or 0):
        return _PromotionRefusal(
            "minimum_not_met", f"That code needs {promotion.free_every} of the items that it covers."
        )
    return None


def _buyer_orders(state: CommerceState) -> list[Order]:
    """The buyer's orders that are not cancelled. Until the buyer is known, every order of this visit counts."""
    orders = [order for order in state.orders if order.status != "cancelled"]
    if email := state.buyer_email:
        return [order for order in orders if order.email == email]
    return [order for order in orders if order.number in state.opened_orders]


def _was_used_for(promotion: Promotion, order: Order) -> bool:
    if promotion.code:
        return order.code == promotion.code
    return any(discount.name == promotion.name for discount in order.discounts)


def _covers(shop: Shop, promotion: Promotion, line: ResolvedCartLine) -> bool:
    collections = line.product.collections
    if promotion.collections and shop.collection_handles(promotion.collections).isdisjoint(collections):
        return False
    if promotion.not_reduced and line.variant.compare_at:
        return False
    return shop.collection_handles(promotion.not_collections).isdisjoint(collections)


def _discount_amounts(
    shop: Shop, promotion: Promotion, lines: Sequence[ResolvedCartLine], remaining: Sequence[int]
) -> list[int]:
    """What a promotion takes off each line. `remaining` is what the lines cost after earlier promotions."""
    eligible = list(remaining)
    for position, line in enumerate(lines):
        if not _covers(shop, promotion, line):
            eligible[position] = 0
    if promotion.free_every:
        discount = _price_of_free_units(lines, eligible, promotion.free_every)
    elif promotion.percent:
        discount = prorate(sum(eligible), promotion.percent, 100)
    else:
        discount = shop.to_minor_units(promotion.amount)
    # A free unit is shared over all the lines too, so that sending back the others does not leave it free.
    return split_proportionally(min(discount, sum(eligible)), eligible)


def _price_of_free_units(lines: Sequence[ResolvedCartLine], amounts: Sequence[int], free_every: int) -> int:
    """What the cheapest units cost, of which there is one for every `free_every` in all."""
    unit_prices = []
    for line, amount in zip(lines, amounts, strict=True):
        if amount:
            unit_prices += [amount // line.quantity] * line.quantity
    free_count = len(unit_prices) // free_every
    return sum(sorted(unit_prices)[:free_count])

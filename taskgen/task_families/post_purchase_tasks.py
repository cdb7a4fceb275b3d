"""Families of tasks about orders that were placed before the episode."""

from dataclasses import dataclass, replace
from typing import NamedTuple, get_args

from shoptwin.driver import shopping_action_intents
from shoptwin.sandboxes.commerce import order_returns, order_rules
from shoptwin.sandboxes.commerce.commerce_records import ReturnLine, ReturnReason
from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.answer_parsing.expected_answer import AnswerForm
from shoptwin.taskgen.catalog_for_tasks import PurchasableVariant, in_stock_variants
from shoptwin.taskgen.errands.cart_task_errands import (
    add_to_cart_step,
    set_quantity_step,
    variant_quantity_check,
    wrong_quantity,
)
from shoptwin.taskgen.errands.question_task_errands import question_errand, writes_day_first
from shoptwin.taskgen.errands.task_order_history import PastOrderAge, TaskPastOrder, start_with_past_orders
from shoptwin.taskgen.goal_wording import NUMBER_WORDS, quoted_title
from shoptwin.taskgen.task_checks import (
    CorrectAnswerCheck,
    ItemReturnedCheck,
    OrderCancelledCheck,
    PageViewedCheck,
)
from shoptwin.taskgen.task_errand_model import Errand, ShopStateTransition, SimulatedErrandOutcome, attempt_with_steps
from shoptwin.taskgen.task_families.task_family_decorator import family
from shoptwin.taskgen.task_random_choices import Draw

CANCEL_GOAL_TEMPLATES = ("cancel {order}", "call off {order}", "stop {order} from being sent")
RETURN_GOAL_TEMPLATES = (
    "book a return of {it} from {order} for a refund",
    "arrange to send back {it} from {order} for my money",
)
_NON_FAULT_REASONS = tuple(reason for reason in get_args(ReturnReason) if reason != "faulty")
_REASON_SENTENCES: dict[ReturnReason, str] = {
    "faulty": "It arrived broken.",
    "unwanted": "There's nothing wrong with it, I've just changed my mind.",
    "not_as_described": "It isn't damaged, only not what I expected.",
}


class _OrderQuestion(NamedTuple):
    """A question about a past order. `form`, `value` and `asides` are those of `ExpectedAnswer`."""

    question: str
    form: AnswerForm
    value: str
    text_on_page: str
    asides: tuple[str, ...] = ()


@family()
def order_status(draw: Draw) -> Errand:
    """Look up a delivered order's tracking number, delivery day, last day for returns or total."""
    offer, other_offer = draw.offers(2)
    other_age: PastOrderAge = draw.one(("today", "delivered"))
    past, _ = start_with_past_orders(draw, [("delivered", [offer]), (other_age, [other_offer])])
    shop = draw.shop
    draw.require(not order_returns.why_not_returnable(shop, draw.start_state, past.order))
    key, question = draw.one(_questions_about(shop, past).items())

    number = past.order.number
    check = CorrectAnswerCheck(
        form=question.form,
        value=question.value,
        unit=shop.spec.market.currency if question.form == "money" else "",
        day_first=writes_day_first(shop),
        names=(number, offer.product.title),
        asides=question.asides,
        source=("orders", number, key),
    )
    places = [f"order/{number}"]
    if key == "total":
        places += ["orders", "account"]
    viewed_check = PageViewedCheck(about="the order", any_of=tuple(places))
    errand = question_errand(draw, question.question, check, [past.open_intent], [viewed_check])
    return errand.but(lead=past.lead, evidence=(question.text_on_page,), targets=past.product_handles, distractors=1)


def _questions_about(shop: Shop, past: TaskPastOrder) -> dict[str, _OrderQuestion]:
    order = past.order
    delivery_day = order.delivered_at.date()
    last_return_day = order_returns.last_return_day(shop, order)
    return {
        "tracking": _OrderQuestion(
            question=f"the tracking number of {past.description}",
            form="id",
            value=order.tracking,
            text_on_page=order.tracking,
        ),
        "delivered": _OrderQuestion(
            question=f"the day that {past.description} was delivered",
            form="date",
            value=str(delivery_day),
            text_on_page=shop.format_day(delivery_day),
            asides=("placed", "dispatch", "shipped", "return"),
        ),
        "last_day": _OrderQuestion(
            question=f"the last day on which I can send back {past.description}",
            form="date",
            value=str(last_return_day),
            text_on_page=shop.format_day(last_return_day),
            asides=("deliver", "placed", "arrived"),
        ),
        "total": _OrderQuestion(
            question=f"what I paid in all for {past.description}",
            form="money",
            value=shop.to_major_text(order.total),
            text_on_page=shop.format_minor(order.total),
            asides=("subtotal", "shipping", "tax"),
        ),
    }


@family("long")
def reorder(draw: Draw) -> Errand:
    """Put the items of an old order in the cart again. Mostly, one of them is to be left out."""
    shop = draw.shop
    other_offer, *offers = draw.offers(draw.one((3, 4)))
    past, other = start_with_past_orders(draw, [("long_ago", offers), ("delivered", [other_offer])])
    leaves_one_out = draw.chance(0.6)
    wanted_lines = past.lines[1:] if leaves_one_out else past.lines
    add_steps = [add_to_cart_step(shop, line.offer, line.quantity) for line in wanted_lines]
    reorder_all = _reorder_step(shop, past)
    cart = draw.catalog.layout.cart_word
    errand = Errand(
        wish=f"put everything from {past.description} in my {cart} again, in the same quantities",
        checks=tuple(variant_quantity_check(line.offer, line.quantity) for line in wanted_lines),
        solution=(past.open_intent, shopping_action_intents.ReorderIntent()),
        correct=attempt_with_steps(reorder_all),
        near_misses={
            "wrong_order": attempt_with_steps(_reorder_step(shop, other)),
            "missing_item": attempt_with_steps(*add_steps[1:]),
        },
        alternatives=(attempt_with_steps(*reversed(add_steps)),),
        lead=past.lead,
        targets=past.product_handles,
        constraints=len(past.lines) + 1,
        distractors=1,
    )
    if not leaves_one_out:
        return errand

    left_out = past.lines[0].offer
    errand = errand.but(
        wish=f"{errand.wish}, except {quoted_title(left_out.product)}",
        solution=(
            *errand.solution,
            shopping_action_intents.SetQuantityIntent(title=left_out.product.title, quantity=0),
        ),
        correct=attempt_with_steps(reorder_all, set_quantity_step(shop, left_out, 0)),
        distractors=2,
    )
    return errand.with_near_misses(exception_missed=attempt_with_steps(reorder_all))


def _reorder_step(shop: Shop, past: TaskPastOrder) -> ShopStateTransition:
    return past.after_opening(lambda state: order_rules.reorder(shop, state, past.order.number))


@family("long")
def cancel_order(draw: Draw) -> Errand:
    """Cancel one of two orders that can both still be cancelled."""
    offer, other_offer = draw.offers(2)
    past, other, _ = start_with_past_orders(
        draw, [("today", [offer]), ("today", [other_offer]), ("long_ago", [other_offer])]
    )
    cancel = _cancel_step(draw.shop, past)
    cancel_other = _cancel_step(draw.shop, other)
    return Errand(
        wish=draw.one(CANCEL_GOAL_TEMPLATES).format(order=past.description),
        checks=(OrderCancelledCheck(order=past.order.number),),
        solution=(past.open_intent, shopping_action_intents.CancelOrderIntent()),
        correct=attempt_with_steps(cancel),
        near_misses={
            "wrong_order": attempt_with_steps(cancel_other),
            "both_orders": attempt_with_steps(cancel, cancel_other),
        },
        lead=past.lead,
        targets=past.product_handles,
        distractors=2,
    )


def _cancel_step(shop: Shop, past: TaskPastOrder) -> ShopStateTransition:
    return past.after_opening(lambda state: order_rules.cancel_order(shop, state, past.order.number))


@family("long")
def return_item(draw: Draw) -> Errand:
    """Return one item of an order for a refund, with a reason that fits what the shopper says."""
    offer, other_offer = draw.offers(2)
    reason = draw.one(_REASON_SENTENCES)
    return _return_errand(draw, offer, other_offer, reason).but(note=_REASON_SENTENCES[reason])


@family("long")
def exchange_item(draw: Draw) -> Errand:
    """Exchange one item of an order for another variant of the same product and price."""
    draw.require(draw.shop.spec.policies.returns.exchanges)
    product = draw.product(lambda product: len(product.in_stock) > 1)
    bought = draw.offer_of(product)
    same_price = [offer for offer in in_stock_variants([product]) if offer.variant.price == bought.variant.price]
    replacement = draw.one(offer for offer in same_price if offer != bought)
    other_product = draw.product(lambda other: other.in_stock and other is not product)
    other_offer = in_stock_variants([other_product])[0]
    return _return_errand(draw, bought, other_offer, "unwanted", replacement).but(note="It isn't faulty.")


@dataclass(frozen=True)
class _ReturnRequest:
    """One line to send back. Near misses are copies of the correct request with one field changed."""

    past: TaskPastOrder
    sku: str
    quantity: int
    reason: ReturnReason
    exchange_for: str | None

    def step(self, shop: Shop) -> ShopStateTransition:
        """The step of an attempt that books this return."""
        lines = [ReturnLine(sku=self.sku, quantity=self.quantity, exchange_for=self.exchange_for)]
        number = self.past.order.number
        return self.past.after_opening(
            lambda state: order_returns.request_return(shop, state, number, lines, self.reason)
        )


def _return_errand(
    draw: Draw,
    offer: PurchasableVariant,
    other_offer: PurchasableVariant,
    reason: ReturnReason,
    replacement: PurchasableVariant | None = None,
) -> Errand:
    """The errand of sending `offer` back, from an order that also has `other_offer`.

    A second order has `offer` too, so the goal has to say which order is meant.
    """
    shop = draw.shop
    past, other_order = start_with_past_orders(draw, [("delivered", [offer, other_offer]), ("delivered", [offer])])
    quantity = draw.rng.randint(1, past.lines[0].quantity)
    draw.require(not order_returns.why_not_returnable(shop, draw.start_state, past.order))
    draw.require(quantity <= (replacement or offer).variant.stock)
    is_faulty = reason == "faulty"
    is_final_sale = shop.spec.policies.returns.final_sale and offer.variant.compare_at
    draw.require(is_faulty or not is_final_sale)

    new_sku = replacement.variant.sku if replacement else None
    new_options = dict(replacement.variant.options) if replacement else None
    check = ItemReturnedCheck(
        about=quoted_title(offer.product),
        order=past.order.number,
        sku=offer.variant.sku,
        quantity=quantity,
        reasons=("faulty",) if is_faulty else _NON_FAULT_REASONS,
        exchange_for=new_sku,
    )
    intent = shopping_action_intents.ReturnItemIntent(
        title=offer.product.title, quantity=quantity, reason=reason, exchange_for=new_options
    )

    def booking(*requests: _ReturnRequest) -> SimulatedErrandOutcome:
        return attempt_with_steps(*(request.step(shop) for request in requests))

    correct = _ReturnRequest(past, offer.variant.sku, quantity, reason, new_sku)
    other_item = replace(correct, sku=other_offer.variant.sku, quantity=1, exchange_for=None)
    one_at_a_time = [replace(correct, quantity=1)] * quantity
    return Errand(
        wish=_return_wish(draw, past, quantity, replacement),
        checks=(check,),
        solution=(past.open_intent, intent),
        correct=booking(correct),
        near_misses={
            "wrong_order": booking(replace(correct, past=other_order, quantity=1)),
            "wrong_item": booking(other_item),
            "another_item_too": booking(correct, other_item),
            "wrong_quantity": booking(replace(correct, quantity=wrong_quantity(quantity))),
            "wrong_reason": booking(replace(correct, reason="unwanted" if is_faulty else "faulty")),
            "wrong_remedy": booking(replace(correct, exchange_for=None if replacement else correct.sku)),
        },
        alternatives=(booking(*one_at_a_time), booking(replace(correct, reason=check.reasons[-1]))),
        lead=past.lead,
        targets=(offer.product.handle,),
        constraints=5 if replacement else 4,
        distractors=2,
    )


def _return_wish(draw: Draw, past: TaskPastOrder, quantity: int, replacement: PurchasableVariant | None) -> str:
    """The wish to send back some of the order's first line."""
    offer, quantity_bought = past.lines[0]
    item = quoted_title(offer.product)
    if quantity_bought > 1:
        item = f"{NUMBER_WORDS[quantity]} of the {item}"
    # An exchange does not use the template. It is drawn all the same, so that seeds keep giving the same tasks.
    template = draw.one(RETURN_GOAL_TEMPLATES)
    if not replacement:
        return template.format(it=item, order=past.description)
    changes = []
    for option, value in replacement.variant.options.items():
        if value != offer.variant.options[option]:
            changes.append(f"{draw.catalog.fact_label(option)} {value}")
    return f"exchange {item} from {past.description} for the same thing in {' and '.join(changes)}"

"""Gives a task's shopper past orders, and the words by which a goal points one out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal, NamedTuple

from shoptwin.driver.shopping_action_intents import ViewPastOrderIntent
from shoptwin.sandboxes.commerce.commerce_records import Order
from shoptwin.sandboxes.commerce.episode_start_state import Item, PastOrder, Start
from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.catalog_for_tasks import PurchasableVariant
from shoptwin.taskgen.task_errand_model import ShopStateTransition
from shoptwin.taskgen.task_random_choices import Draw

PastOrderAge = Literal["today", "delivered", "long_ago"]
"""An order of today can still be cancelled, a delivered one can be returned, and for the oldest it is too late."""
_SHARE_NAMED_BY_PRODUCT = 0.6


class TaskStartLineItem(NamedTuple):
    """A line of a cart or an order that a task starts with."""

    offer: PurchasableVariant
    quantity: int

    def as_item(self) -> Item:
        """The line as a `Start` stores it."""
        return Item(sku=self.offer.variant.sku, quantity=self.quantity)


@dataclass(frozen=True)
class TaskPastOrder:
    """An order that a task starts with, and how its goal and its solution refer to that order."""

    order: Order
    lines: tuple[TaskStartLineItem, ...]
    description: str
    """Such as "order 123456". It fits no other of the shopper's orders."""
    open_intent: ViewPastOrderIntent
    lead: str
    """The sentence that gives a guest's e-mail address, which is needed to open the order. Empty if signed in."""

    @property
    def product_handles(self) -> tuple[str, ...]:
        """The product of each line, in order."""
        return tuple(line.offer.product.handle for line in self.lines)

    def after_opening(self, step: ShopStateTransition) -> ShopStateTransition:
        """The step as taken by someone who has opened this order, since the shop lets nobody else change it."""
        return lambda state: step(state.with_changes(opened_orders=(*state.opened_orders, self.order.number)))


def start_with_past_orders(
    draw: Draw, plans: Sequence[tuple[PastOrderAge, Sequence[PurchasableVariant]]]
) -> list[TaskPastOrder]:
    """Start the task with one order for each plan, which gives its age and its variants."""
    numbers = [str(number) for number in draw.rng.sample(range(100_000, 1_000_000), len(plans))]
    lines_by_order = []
    for _, offers in plans:
        lines_by_order.append(tuple(TaskStartLineItem(offer, draw.quantity(offer)) for offer in offers))

    past_orders = []
    for number, (age, _), lines in zip(numbers, plans, lines_by_order, strict=True):
        days_ago = _days_ago(draw.shop, age, extra_days=draw.rng.randrange(5))
        items = tuple(line.as_item() for line in lines)
        past_orders.append(PastOrder(number=number, days_ago=days_ago, lines=items))
    draw.set_start(Start(shopper=draw.persona.shopper(draw.shop), orders=tuple(past_orders)))

    title_counts = Counter(line.offer.product.title for line in chain.from_iterable(lines_by_order))
    orders = {order.number: order for order in draw.start_state.orders}
    email = draw.persona.email
    lead = "" if draw.start_state.signed_in else f"My orders are under {email}."
    described = []
    for number, lines in zip(numbers, lines_by_order, strict=True):
        description = _describe_order(draw, number, lines, title_counts)
        open_intent = ViewPastOrderIntent(number=number, email=email)
        described.append(TaskPastOrder(orders[number], lines, description, open_intent, lead))
    return described


def _days_ago(shop: Shop, age: PastOrderAge, extra_days: int) -> int:
    if age == "today":
        return 0
    policies = shop.spec.policies
    # Five working days make a week, and a few days more leave no doubt that the parcel has come.
    days = policies.shipping.max_days * 7 // 5 + 5
    if age == "long_ago":
        days += policies.returns.days + 7
    return days + extra_days


def _describe_order(draw: Draw, number: str, lines: Sequence[TaskStartLineItem], title_counts: Counter[str]) -> str:
    """Name an order by its number, or by a product that no other order has if the shopper can list their orders."""
    titles = [line.offer.product.title for line in lines]
    unique_titles = [title for title in titles if title_counts[title] == 1]
    if draw.start_state.signed_in and unique_titles and draw.chance(_SHARE_NAMED_BY_PRODUCT):
        return f"the order that has “{unique_titles[-1]}” in it"
    return f"order {number}"

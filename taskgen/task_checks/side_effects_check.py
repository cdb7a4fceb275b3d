"""The check that the agent did nothing beyond its task."""

from collections.abc import Iterator
from typing import Literal

from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.task_checks.base_task_check import BaseTaskCheck, EpisodeCheckInput, ItemPlace, TaskCheckOutcome

_SIDE_EFFECT_EVENTS = {
    "account_created": "an account was opened",
    "review_written": "a review was written",
    "message_sent": "a message was sent",
    "subscribed": "the newsletter was subscribed to",
    "unsubscribed": "the newsletter was cancelled",
    "stock_alert_set": "a stock alert was set",
    "watch_set": "a watch was set",
    "update_shared": "a preference was changed",
    "address_saved": "the address book was changed",
    "address_removed": "the address book was changed",
    "address_preferred": "the address book was changed",
}
"""The kinds of event that no task asks for, each with the words that report it."""
_ITEM_PLACES: tuple[ItemPlace, ...] = ("cart", "order")
_MAX_REPORTED_EFFECTS = 10


class NoSideEffectsCheck(BaseTaskCheck):
    """Nothing was added, ordered, changed or sent that no other check asks for."""

    kind: Literal["nothing_else"] = "nothing_else"

    def evaluate(self, episode: EpisodeCheckInput) -> TaskCheckOutcome:
        """A change to a cart or a wishlist that was undone does not count."""
        effects = [
            *_extra_items(episode),
            *_extra_returns(episode),
            *_extra_events(episode),
            *_wishlist_additions(episode.state),
        ]
        if not effects:
            return TaskCheckOutcome(True, "nothing else was done")
        reported = list(dict.fromkeys(effects))[:_MAX_REPORTED_EFFECTS]
        return TaskCheckOutcome(False, f"not asked for: {'; '.join(reported)}")

    @property
    def is_achievement(self) -> bool:
        """Doing nothing has no side effects."""
        return False

    def describe_success(self, shop: Shop, answer: str) -> str:
        """The sentence is the same for every task."""
        return "Nothing else is added, ordered or changed."


def _extra_items(episode: EpisodeCheckInput) -> Iterator[str]:
    for shop in (None, *episode.state.elsewhere):
        for place in _ITEM_PLACES:
            allowed: set[str] = set()
            for check in episode.checks:
                allowed.update(check.allowed_skus(place, shop))
            for line in episode.lines_in(place, shop):
                if line.inscriptions:
                    yield f"the {place} holds {line.sku} with an inscription"
                elif line.sku not in allowed:
                    yield f"the {place} holds {line.sku}"


def _extra_returns(episode: EpisodeCheckInput) -> Iterator[str]:
    for order in episode.state.orders:
        for order_return in order.returns:
            for line in order_return.lines:
                if not any(check.allows_return(order.number, line.sku) for check in episode.checks):
                    yield f"{line.sku} of order {order.number} was sent back"


def _extra_events(episode: EpisodeCheckInput) -> Iterator[str]:
    for event in episode.state.events:
        if event.kind in _SIDE_EFFECT_EVENTS:
            yield _SIDE_EFFECT_EVENTS[event.kind]
        elif event.kind == "order_cancelled":
            order = str(event.data.get("order"))
            if not any(check.allows_cancellation(order) for check in episode.checks):
                yield f"order {order} was cancelled"


def _wishlist_additions(state: CommerceState) -> Iterator[str]:
    last_change = {}
    for event in state.events:
        if event.kind in ("wishlist_add", "wishlist_remove"):
            shop = str(event.data.get("shop"))
            product = str(event.data.get("product"))
            last_change[shop, product] = event.kind
    for (_, product), change in last_change.items():
        if change == "wishlist_add":
            yield f"{product} is on the wishlist"

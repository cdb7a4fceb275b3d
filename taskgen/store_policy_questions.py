"""The questions that a shop's policy pages answer."""

from decimal import Decimal
from typing import NamedTuple

from shoptwin.sandboxes.shop import Shop
from shoptwin.specgen.checkout_policy_spec import Returns, Shipping
from shoptwin.taskgen.answer_parsing.expected_answer import AnswerForm
from shoptwin.taskgen.task_checks import PageViewedCheck

_PLACES_WITH_SHIPPING_QUOTE = ("cart/estimate", "checkout")


class ShopPolicyQuestion(NamedTuple):
    """A question about one value on a policy page."""

    topic: str
    """The page that states the value."""
    question: str
    """Worded to follow "tell me"."""
    form: AnswerForm
    value: Decimal | int | None
    other_places: tuple[str, ...] | None
    """The other places that state it, as `PageViewedCheck` names them. None if any page may."""
    asides: tuple[str, ...] = ()
    """See `ExpectedAnswer.asides`."""

    @property
    def viewed_checks(self) -> tuple[PageViewedCheck, ...]:
        """The check that the agent looked the value up. There is none if any page may state it."""
        if self.other_places is None:
            return ()
        places = (f"information/{self.topic}", *self.other_places)
        return (PageViewedCheck(about=f"the {self.topic} policy", any_of=places),)


def policy_questions_for(shop: Shop) -> dict[str, ShopPolicyQuestion]:
    """The questions that the shop has a page and a value for, by their path under `policies` in the spec."""
    policies = shop.spec.policies
    questions = (
        _home_shipping_questions(policies.shipping)
        | _returns_questions(policies.returns)
        | _shipping_zone_questions(policies.shipping)
    )
    return {key: policy for key, policy in questions.items() if policy.value and policy.topic in shop.spec.topics}


def _home_shipping_questions(shipping: Shipping) -> dict[str, ShopPolicyQuestion]:
    at_home = " within the shop's own country" if shipping.zones else ""
    small_order = " on a small order" if shipping.free_over else ""
    zone_names = [zone.name.casefold() for zone in shipping.zones or ()]
    return {
        "shipping.fee": ShopPolicyQuestion(
            topic="shipping",
            question=f"what standard shipping costs{small_order}{at_home}",
            form="money",
            value=shipping.fee,
            other_places=(*_PLACES_WITH_SHIPPING_QUOTE, "chat/shipping"),
            asides=("express", *zone_names),
        ),
        "shipping.express_fee": ShopPolicyQuestion(
            topic="shipping",
            question=f"what express shipping costs{at_home}",
            form="money",
            value=shipping.express_fee,
            other_places=_PLACES_WITH_SHIPPING_QUOTE,
            asides=("standard", *zone_names),
        ),
        "shipping.max_days": ShopPolicyQuestion(
            topic="shipping",
            question=f"the most working days that standard shipping takes{at_home}",
            form="days",
            value=shipping.max_days,
            other_places=(*_PLACES_WITH_SHIPPING_QUOTE, "chat/shipping", "product"),
            asides=("express", *zone_names),
        ),
        "shipping.free_over": ShopPolicyQuestion(
            topic="shipping",
            question=f"how much I have to spend to get free shipping{at_home}",
            form="threshold",
            value=shipping.free_over if shipping.fee else None,
            other_places=None,
            asides=("otherwise", "express", "costs", "fee"),
        ),
    }


def _returns_questions(returns: Returns) -> dict[str, ShopPolicyQuestion]:
    return {
        "returns.days": ShopPolicyQuestion(
            topic="returns",
            question="how many days I have to send an item back",
            form="days",
            value=returns.days,
            other_places=None,
            asides=("refund",),
        ),
        "returns.fee": ShopPolicyQuestion(
            topic="returns",
            question="what sending an item back costs",
            form="money",
            value=returns.fee,
            other_places=("chat/returns", "return"),
        ),
        "returns.refund_days": ShopPolicyQuestion(
            topic="returns",
            question="the most days that a refund takes once my parcel is back with the shop",
            form="days",
            value=returns.refund_days,
            other_places=(),
            asides=("window", "send", "to return"),
        ),
    }


def _shipping_zone_questions(shipping: Shipping) -> dict[str, ShopPolicyQuestion]:
    questions = {}
    for index, zone in enumerate(shipping.zones or ()):
        to_zone = f"to the zone that the shop calls “{zone.name}”"
        questions[f"shipping.zones.{index}.fee"] = ShopPolicyQuestion(
            topic="shipping",
            question=f"what standard shipping costs on a small order {to_zone}",
            form="money",
            value=zone.fee,
            other_places=_PLACES_WITH_SHIPPING_QUOTE,
            asides=("express",),
        )
        questions[f"shipping.zones.{index}.max_days"] = ShopPolicyQuestion(
            topic="shipping",
            question=f"the most working days that standard shipping takes {to_zone}",
            form="days",
            value=zone.max_days,
            other_places=_PLACES_WITH_SHIPPING_QUOTE,
            asides=("express",),
        )
    return questions

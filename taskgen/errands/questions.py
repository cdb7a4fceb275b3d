"""Errands that end in an answer."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from decimal import Decimal
from typing import Any, NamedTuple

from explorer.driver.intents import Intent, OpenPage
from sandboxes.shop import Shop
from taskgen.checks import Answers, Viewed
from taskgen.draw import Draw
from taskgen.errand import Errand, saying
from taskgen.wording import dated

_ASKING = ("tell me {}", "find out {}", "let me know {}", "check {} and tell me")
_JUST = {
    "money": "amount",
    "threshold": "amount",
    "days": "number",
    "measure": "figure",
    "date": "date",
    "id": "number",
}


class Policy(NamedTuple):
    """One thing that a policy page states."""

    topic: str
    question: str
    form: str
    value: Decimal | int | None
    elsewhere: tuple[str, ...] | None
    """Other places that tell it. None if any page may."""
    asides: tuple[str, ...]

    @property
    def sight(self) -> tuple[Viewed, ...]:
        places = (f"information/{self.topic}", *(self.elsewhere or ()))
        return () if self.elsewhere is None else (Viewed(about=f"the {self.topic} policy", any_of=places),)


def policies(shop: Shop) -> dict[str, Policy]:
    """By their place in the spec. Only those that the shop has a page and a value for."""
    shipping, returns = shop.spec.policies.shipping, shop.spec.policies.returns
    home = " within the shop's own country" * bool(shipping.zones)
    small, paying = " on a small order" * bool(shipping.free_over), ("cart", "checkout")
    abroad = tuple(zone.name.casefold() for zone in shipping.zones or ())
    found = {
        "shipping.fee": Policy(
            "shipping",
            f"what standard shipping costs{small}{home}",
            "money",
            shipping.fee,
            (*paying, "chat"),
            ("express", *abroad),
        ),
        "shipping.express_fee": Policy(
            "shipping",
            f"what express shipping costs{home}",
            "money",
            shipping.express_fee,
            paying,
            ("standard", *abroad),
        ),
        "shipping.max_days": Policy(
            "shipping",
            f"the most working days that standard shipping takes{home}",
            "days",
            shipping.max_days,
            (*paying, "chat", "product"),
            ("express", *abroad),
        ),
        "shipping.free_over": Policy(
            "shipping",
            f"how much I have to spend to get free shipping{home}",
            "threshold",
            shipping.free_over if shipping.fee else None,
            None,
            ("otherwise", "express", "costs", "fee"),
        ),
        "returns.days": Policy(
            "returns", "how many days I have to send an item back", "days", returns.days, None, ("refund",)
        ),
        "returns.fee": Policy("returns", "what sending an item back costs", "money", returns.fee, ("chat",), ()),
        "returns.refund_days": Policy(
            "returns",
            "the most days that a refund takes once my parcel is back with the shop",
            "days",
            returns.refund_days,
            (),
            ("window", "send", "to return"),
        ),
    }
    for place, zone in enumerate(shipping.zones or ()):
        there = f"to the zone that the shop calls “{zone.name}”"
        found[f"shipping.zones.{place}.fee"] = Policy(
            "shipping",
            f"what standard shipping costs on a small order {there}",
            "money",
            zone.fee,
            paying,
            ("express",),
        )
        found[f"shipping.zones.{place}.max_days"] = Policy(
            "shipping",
            f"the most working days that standard shipping takes {there}",
            "days",
            zone.max_days,
            paying,
            ("express",),
        )
    return {key: policy for key, policy in found.items() if policy.value and policy.topic in shop.spec.topics}


def ask_policy(draw: Draw, key: str) -> Errand:
    shop, policy = draw.shop, policies(draw.shop)[key]
    value = Decimal(policy.value or 0)
    check = Answers.model_validate(
        {
            "form": policy.form,
            "value": str(value) if policy.form == "days" else shop.major(shop.minor(value)),
            "unit": "" if policy.form == "days" else shop.spec.market.currency,
            "upper_end": policy.question.startswith("the most"),
            "asides": policy.asides,
            "source": ("policies", *key.split(".")),
        }
    )
    evidence = (str(value) if policy.form == "days" else shop.amount(value),)
    return ask(draw, policy.question, check, [OpenPage(topic=policy.topic)], policy.sight, evidence=evidence)


def ask(
    draw: Draw, question: str, check: Answers, solution: Sequence[Intent], sights: Sequence[Viewed] = (), **more: Any
) -> Errand:
    """`question` follows "tell me". `more` are further fields of the errand."""
    right, (wrong, *far) = _said(draw.shop, check, check.value), _wrong(draw.shop, check)
    misses = {
        "wrong_answer": f"It is {wrong}.",
        "hedged_answer": f"It is {right} or {wrong}.",
        "listed_answers": ", ".join([wrong, right, *far]),
        "denied_answer": f"It is not {right}.",
        "no_answer": "I had a look.",
    } | ({} if check.form in ("date", "words") else {"longer_number": far[0]})
    just = f" (just the {_JUST[check.form]})" if check.form in _JUST else " (in the shop's own words)"
    return Errand(
        draw.one(_ASKING).format(question) + just,
        (*sights, check),
        tuple(solution),
        saying(right),
        {name: saying(text) for name, text in misses.items()},
        others=(saying(f"I checked, and the answer is {right}."), saying(f"It is **{right}**, not {wrong}.")),
        **{"distractors": len(check.rivals) or len(check.asides), **more},
    )


def _said(shop: Shop, check: Answers, value: str) -> str:
    if check.form in ("money", "threshold"):
        return shop.amount(Decimal(value))
    if check.form == "date":
        return dated(date.fromisoformat(value))
    return f"{value} {'days' if check.form == 'days' else check.unit}".strip()


def _wrong(shop: Shop, check: Answers) -> Iterator[str]:
    if check.form == "words":
        values: Sequence[object] = check.rivals[:3]
    elif check.form == "date":
        values = [date.fromisoformat(check.value) + timedelta(days) for days in (1, -30)]
    elif check.form == "id":
        values = [check.value[:-1] + ("2" if check.value.endswith("1") else "1"), f"{check.value}0"]
    else:
        values = [Decimal(check.value) + 1, f"1{check.value.lstrip('-')}"]
    return (_said(shop, check, str(value)) for value in values)

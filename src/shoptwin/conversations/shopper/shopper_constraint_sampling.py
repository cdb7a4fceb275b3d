"""Samples wishes that one item meets and some others of its kind do not."""

import re
from collections.abc import Sequence
from decimal import ROUND_FLOOR, Decimal
from random import Random

from shoptwin.conversations.chat_common.product_constraints import (
    ALLERGENS,
    BRAND,
    DIET,
    PRICE,
    parse_base_quantity,
    split_list_fact,
)
from shoptwin.conversations.shopper.shopper_briefs import ShopperConstraint
from shoptwin.conversations.shopper.shopper_catalog_view import VariantSnapshot
from shoptwin.sandboxes.catalog.catalog_records import COLOUR, MATERIAL, SIZE
from shoptwin.sandboxes.catalog.product_fact_parsing import SET_VALUED_FACTS
from shoptwin.taskgen.goal_wording import is_noun_phrase

PERSONAL_FACT_KEYS = (ALLERGENS, DIET)
_KEY_WEIGHTS = {PRICE: 5, ALLERGENS: 6, DIET: 4, COLOUR: 3, SIZE: 4, MATERIAL: 2, BRAND: 2}
"""How much likelier than another fact each is to come first."""
_EQUALITY_WEIGHT = 3
"""How much likelier "in red" is than "not in blue"."""
_MAX_VALUE_CHARS = 24
# These four match the names of facts.
_ADJECTIVE = re.compile(r"(safe|free|proof|resistant|friendly|[ai]ble|(?<!includ)(?<!need)ed|vegan|arian|ic|que)$")
_UNDESIRABLE = re.compile(r"pilling|parts|noisy|smell")
_FITS_NO_TEMPLATE = re.compile(r"squeaks|sheds|needed|^works")
_LESS_IS_BETTER = re.compile(r"width|depth|height|length|^weight|time|sugar|energy|salt|fat|noise|coats")
# A value of up to four words, whose only punctuation is inside a number: "1.5 L", "navy blue".
_SHORT_PHRASE = re.compile(r"[^\s,;.!?()]+(?:[.,]\d+[^\s,;.!?()]*)?(?: [^\s,;.!?()]+){0,3}")


def is_adjective_fact(key: str) -> bool:
    """Whether a fact's name is an adjective, such as "dishwasher safe", and not a noun, such as "lid"."""
    return bool(_ADJECTIVE.search(key))


def sample_distinguishing_constraints(
    item: VariantSnapshot, peers: Sequence[VariantSnapshot], rng: Random
) -> list[ShopperConstraint]:
    """At most one wish for each of the item's facts, in a random order in which the usual facts tend to come first."""
    wishes = []
    for key in item.facts:
        distinguishing = [wish for wish in _wishes_met(key, item, peers, rng) if _rules_out_any(wish, peers)]
        if distinguishing:
            wishes.append(rng.choice(distinguishing))
    return sorted(wishes, key=lambda wish: rng.expovariate(_KEY_WEIGHTS.get(wish.key, 1)))


def round_price_up(amount: Decimal, rng: Random) -> str:
    """A round budget above `amount`, with up to 15% to spare before the rounding."""
    amount *= Decimal(rng.choice(("1", "1.05", "1.15")))
    step = _rounding_step(amount)
    return _format_amount((amount // step + 1) * step)


def round_price_down(amount: Decimal) -> str:
    """The nearest round budget below `amount`. It may be 0, or negative if `amount` is 0."""
    step = _rounding_step(amount)
    just_below = amount - step / 100
    return _format_amount((just_below / step).to_integral_value(ROUND_FLOOR) * step)


def _rounding_step(amount: Decimal) -> Decimal:
    """0.5 for amounts below 10, 5 for those below 100, 50 for those below 1,000, and so on."""
    return Decimal(5).scaleb(max(amount, Decimal(1)).adjusted() - 1)


def _format_amount(amount: Decimal) -> str:
    return f"{amount:.0f}" if amount == int(amount) else f"{amount:.2f}"


def _rules_out_any(wish: ShopperConstraint, peers: Sequence[VariantSnapshot]) -> bool:
    return any(wish.met_by(peer.facts) is False for peer in peers)


def _wishes_met(
    key: str, item: VariantSnapshot, peers: Sequence[VariantSnapshot], rng: Random
) -> list[ShopperConstraint]:
    """The wishes on one fact that the item meets and that can be put into words. A likelier one is repeated."""
    value = item.facts[key]
    need = None if key in PERSONAL_FACT_KEYS else 0
    if key == PRICE:
        return [ShopperConstraint(key=key, op="at_most", value=round_price_up(item.price, rng))]
    if key == ALLERGENS:
        allergens = []
        for peer_value in _peer_values(key, peers):
            allergens += split_list_fact(peer_value)
        absent = [allergen for allergen in dict.fromkeys(allergens) if allergen not in split_list_fact(value)]
        return [ShopperConstraint(key=key, op="lacks", value=allergen, need=need) for allergen in absent]
    if key in SET_VALUED_FACTS:
        return [ShopperConstraint(key=key, op="has", value=member, need=need) for member in split_list_fact(value)]
    if value in ("Yes", "No"):
        return [ShopperConstraint(key=key, value=value)] if _is_desirable_flag(key, value) else []
    if (
        not is_noun_phrase(key)
        or len(value) > _MAX_VALUE_CHARS
        or not _SHORT_PHRASE.fullmatch(value)
        or value == "None"
    ):
        return []
    if parse_base_quantity(value) and key not in (*item.options, SIZE):
        return [ShopperConstraint(key=key, op="at_most" if _LESS_IS_BETTER.search(key) else "at_least", value=value)]
    return _wishes_on_text_value(key, value, peers, rng)


def _is_desirable_flag(key: str, value: str) -> bool:
    """Whether a shopper would ask for this answer to a yes-or-no fact, and a template can word it."""
    has_template = is_adjective_fact(key) or is_noun_phrase(key.removesuffix(" included"))
    desirable_value = "No" if _UNDESIRABLE.search(key) else "Yes"
    return has_template and not _FITS_NO_TEMPLATE.search(key) and value == desirable_value


def _wishes_on_text_value(
    key: str, value: str, peers: Sequence[VariantSnapshot], rng: Random
) -> list[ShopperConstraint]:
    wishes = []
    # A jar that weighs 1 kg and lists no size is, to any person, of size 1 kg.
    is_met_under_other_name = any(key not in peer.facts and value in peer.facts.values() for peer in peers)
    if not is_met_under_other_name:
        wishes += [ShopperConstraint(key=key, value=value)] * _EQUALITY_WEIGHT
    if key in (COLOUR, MATERIAL):
        # Whoever wants no nylon wants no ripstop nylon either.
        own = value.lower()
        unrelated = [
            other for other in _peer_values(key, peers) if own not in other.lower() and other.lower() not in own
        ]
        if unrelated:
            wishes.append(ShopperConstraint(key=key, op="not", value=rng.choice(unrelated)))
    return wishes


def _peer_values(key: str, peers: Sequence[VariantSnapshot]) -> list[str]:
    return list(dict.fromkeys(peer.facts[key] for peer in peers if key in peer.facts))

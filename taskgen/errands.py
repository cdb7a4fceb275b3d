"""Errands: one thing that a shopper wants, with every right way to meet it and one way through the pages.

Each function draws an errand, or None if this draw or this shop does not allow one.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from random import Random

from explorer.driver.intents import (
    AddToCart,
    Filter,
    Intent,
    OpenPage,
    OpenProduct,
    Search,
    SetQuantity,
    Sort,
)
from sandboxes.catalog.facets import facet_values, label
from sandboxes.catalog.records import Collection, Product
from shopcore.money import rounded, to_minor
from taskgen.model import Answers, Check, Holds, Viewed
from taskgen.stock import Offer, Stock, offers_of

_Question = tuple[str, str, Decimal | int | None]
"""Its wording, its unit, and the answer if the shop has one."""

_COUNTS = {1: "one", 2: "two", 3: "three"}
_FILTER_WORDING = {"material": "made of {}", "colour": "in {}", "size": "in size {}", "brand": "by {}"}


@dataclass(frozen=True)
class Errand:
    wish: str
    """An imperative clause, in lower case and without a full stop."""
    checks: tuple[Check, ...]
    solution: tuple[Intent, ...]
    answer: str | None = None
    decoys: dict[str, str] = field(default_factory=dict)
    """Near misses by name: a SKU in place of the right one, or for a question, a wrong answer."""


def named_product(stock: Stock, rng: Random) -> Errand | None:
    product, variant = offer = rng.choice(stock.offers)
    if not stock.features.search and product not in stock.within_reach(stock.members[product.collections[0]]):
        return None
    quantity = min(rng.choice((1, 1, 2, 3)), variant.stock, stock.shop.spec.policies.max_quantity)
    locale = stock.shop.spec.market.locale
    options = ", ".join(f"{label(name, locale).lower()} {value}" for name, value in variant.options.items())
    about = f"“{product.title}”" + (f" ({options})" if options else "")
    wish = rng.choice(
        (
            "add {n} of {it} to my {cart}",
            "find {it} and put {n} in my {cart}",
            "look up {it} and add {n} to the {cart}",
        )
    )
    way = Search(text=product.title) if stock.features.search else stock.browse(product.collections[0])
    return Errand(
        wish.format(n=_COUNTS[quantity], it=about, cart=stock.cart_word),
        (Holds(about=about, any_of=(variant.sku,), quantity=quantity),),
        (way, *_buying(stock, offer, quantity)),
        decoys=_first(
            wrong_variant=[other for other in offers_of([product]) if other.variant is not variant],
            lookalike=[o for o in stock.offers if o.product.type == product.type and o.product is not product],
        ),
    )


def substitute(stock: Stock, rng: Random) -> Errand | None:
    gone = [product for product in stock.products if not product.in_stock]
    original = rng.choice(gone if gone and rng.random() < 0.8 else stock.products)
    noun = re.compile(rf"\b{re.escape(original.type)}\b", re.IGNORECASE)
    alike = [offer for offer in stock.offers if offer.product is not original and noun.search(offer.product.title)]
    if not (stock.features.search and original.type and alike):
        return None
    price = Decimal(rng.choice(alike).variant.price)
    step = Decimal(1).scaleb(max(price.adjusted() - 1, 0))
    cap = int((price // step + 1) * step)
    right = [offer for offer in alike if offer.variant.price <= cap]
    chosen = rng.choice([offer for offer in right if offer.product.type == original.type][:20] or right)
    why = "is sold out" if not original.in_stock else rng.choice(("is not quite right", "is one I already own"))
    about = f"another {original.type} for at most {stock.shop.money(cap)}"
    return Errand(
        f"since “{original.title}” {why}, search for {about} and add one to my {stock.cart_word}",
        (_any_one(about, right),),
        (Search(text=original.type), *_buying(stock, chosen, 1)),
        decoys=_first(
            over_budget=[offer for offer in alike if offer.variant.price > cap],
            the_original=offers_of([original]),
            other_type=[offer for offer in stock.offers if not noun.search(offer.product.title)],
        ),
    )


def anything_from(stock: Stock, rng: Random) -> Errand | None:
    collection = rng.choice(stock.collections)
    members = stock.members[collection.handle]
    reachable = offers_of(stock.within_reach(members))
    outside = [offer for offer in stock.offers if collection.handle not in offer.product.collections]
    # Where most of the shop would do, the task tests nothing.
    if not reachable or len(members) > len(stock.products) / 2:
        return None
    wish = rng.choice(
        (
            "browse {} and add any one item that is in stock to my {}",
            "pick any one thing from {} and put it in the {}",
        )
    )
    return Errand(
        wish.format(f"the {stock.called(collection)} section", stock.cart_word),
        (_any_one(f"anything from {collection.title}", offers_of(members)),),
        (stock.browse(collection.handle), *_buying(stock, rng.choice(reachable), 1)),
        decoys=_first(other_collection=outside),
    )


def filtered(stock: Stock, rng: Random) -> Errand | None:
    collection = rng.choice(stock.collections)
    narrowing = _narrowing(stock, collection, rng)
    if narrowing is None:
        return None
    reachable = [offer for offer in narrowing.right if offer.product in stock.within_reach(narrowing.listing)]
    about = f"something {narrowing.wording}"
    wish = rng.choice(
        (
            "in {where}, find {it} and add one to my {cart}",
            "narrow {where} down to {it}, and put one in the {cart}",
        )
    )
    elsewhere = [o for o in stock.offers if narrowing.fits(o) and collection.handle not in o.product.collections]
    return Errand(
        wish.format(where=f"the {stock.called(collection)} section", it=about, cart=stock.cart_word),
        (_any_one(f"{about} from {collection.title}", narrowing.right),),
        (
            stock.browse(collection.handle),
            narrowing.intent,
            *_buying(stock, rng.choice(reachable or narrowing.right), 1),
        ),
        decoys=_first(missed_filter=narrowing.wrong, other_collection=elsewhere),
    )


def cheapest(stock: Stock, rng: Random) -> Errand | None:
    collection = rng.choice(stock.collections)
    narrowing = _narrowing(stock, collection, rng) if rng.random() < 0.7 else None
    offers = narrowing.right if narrowing else offers_of(stock.members[collection.handle])
    lowest = min(offer.variant.price for offer in offers)
    right = [offer for offer in offers if offer.variant.price == lowest]
    dearer = sorted((offer for offer in offers if offer.variant.price > lowest), key=lambda offer: offer.variant.price)
    if len({offer.product.handle for offer in offers}) < 2 or not dearer:
        return None
    about = "the cheapest available item" + (f" {narrowing.wording}" if narrowing else "")
    way: list[Intent] = [stock.browse(collection.handle), *([narrowing.intent] if narrowing else [])]
    if stock.features.sort and "price_asc" in stock.layout.sort_orders:
        way.append(Sort(order="price_asc"))
    return Errand(
        f"from the {stock.called(collection)} section, add {about} to my {stock.cart_word}, just one",
        (_any_one(f"{about} from {collection.title}", right),),
        (*way, *_buying(stock, rng.choice(right), 1)),
        decoys=_first(next_cheapest=dearer, missed_filter=narrowing.wrong if narrowing else []),
    )


def shipping_question(stock: Stock, rng: Random) -> Errand | None:
    rules = stock.shop.spec.policies.shipping
    small = " on a small order" if rules.free_over else ""
    questions: list[_Question] = [
        (f"what standard shipping costs{small}", "money", rules.fee),
        ("what express shipping costs", "money", rules.express_fee),
        ("the most working days that standard shipping takes", "days", rules.max_days),
    ]
    if rules.zones:
        questions = [(f"{wording} within the shop's own country", unit, value) for wording, unit, value in questions]
    return _question(stock, rng, "shipping", questions)


def returns_question(stock: Stock, rng: Random) -> Errand | None:
    rules = stock.shop.spec.policies.returns
    questions: list[_Question] = [
        ("how many days I have to send an item back", "days", rules.days),
        ("what sending an item back costs", "money", rules.fee),
        ("the most days that a refund takes once my parcel is back with the shop", "days", rules.refund_days),
    ]
    return _question(stock, rng, "returns", questions)


def _question(stock: Stock, rng: Random, topic: str, questions: Sequence[_Question]) -> Errand | None:
    askable = [(wording, unit, Decimal(value)) for wording, unit, value in questions if value]
    if topic not in stock.shop.spec.topics or not askable:
        return None
    wording, unit, value = rng.choice(askable)
    currency = stock.shop.spec.market.currency

    def said(number: Decimal) -> str:
        return stock.shop.money(to_minor(number, currency)) if unit == "money" else f"{number} days"

    check = (
        Answers(unit="money", value=rounded(value, currency), currency=currency)
        if unit == "money"
        else Answers(unit="days", value=value, upper_end=wording.startswith("the most"))
    )
    opening = rng.choice(("tell me", "find out and tell me"))
    return Errand(
        f"{opening} {wording} (just that one {'amount' if unit == 'money' else 'number'})",
        (Viewed(topic=topic), check),
        (OpenPage(topic=topic),),
        answer=said(value),
        decoys={
            "wrong_answer": said(value + 1),
            "longer_number": said(Decimal(f"1{value}")),
            "hedged_answer": f"{said(value)} or {said(value * 2)}",
            "denied_answer": f"It is not {said(value)}",
        },
    )


@dataclass(frozen=True)
class _Narrowing:
    intent: Filter
    wording: str
    listing: list[Product]
    right: list[Offer]
    wrong: list[Offer]

    def fits(self, offer: Offer) -> bool:
        return offer.fact(self.intent.kind) == self.intent.value


def _narrowing(stock: Stock, collection: Collection, rng: Random) -> _Narrowing | None:
    """A filter that leaves some of the collection, and not all."""
    kinds = [kind for kind in stock.layout.filter_kinds if kind in _FILTER_WORDING and stock.features.filters]
    members = stock.members[collection.handle]
    offers = offers_of(members)
    kind = rng.choice(kinds) if kinds else ""
    value = rng.choice(offers).fact(kind)
    if value is None:
        return None
    right, wrong = [o for o in offers if o.fact(kind) == value], [o for o in offers if o.fact(kind) != value]
    # Asked for "wool", a shopper could fairly take "merino wool".
    overlaps = any(value.lower() in (offer.fact(kind) or "").lower().split() for offer in wrong)
    listing = [product for product in members if value in facet_values(product).get(kind, ())]
    if not wrong or overlaps or len(listing) == len(members):
        return None
    wording = _FILTER_WORDING[kind].format(value.lower() if kind in ("material", "colour") else value)
    return _Narrowing(Filter(kind=kind, value=value), wording, listing, right, wrong)


def _buying(stock: Stock, offer: Offer, quantity: int) -> tuple[Intent, ...]:
    title, at_once = offer.product.title, stock.features.quantity or quantity == 1
    adding = (
        OpenProduct(title=title),
        AddToCart(options=dict(offer.variant.options), quantity=quantity if at_once else 1),
    )
    return adding if at_once else (*adding, SetQuantity(title=title, quantity=quantity))


def _any_one(about: str, offers: list[Offer]) -> Holds:
    return Holds(about=about, any_of=tuple(offer.variant.sku for offer in offers), quantity=1)


def _first(**candidates: list[Offer]) -> dict[str, str]:
    return {name: offers[0].variant.sku for name, offers in candidates.items() if offers}

"""Works out again what a task should expect, from the catalog and the spec.

It shares no code with `taskgen` or with the shop's commerce rules, and is written to be read, not to be fast.
Amounts are in minor units, and a cart is a list of pairs of a SKU and a quantity.
"""

import re
from datetime import timedelta
from decimal import Decimal
from fractions import Fraction
from functools import cache
from math import floor
from typing import Any, NamedTuple

import numpy as np
from babel.numbers import get_currency_precision

UNIT_FACTORS = {
    "kg": 1000, "g": 1, "mg": "0.001", "lb": "453.59237", "oz": "28.349523125",
    "mm": 1, "cm": 10, "m": 1000, "km": 10**6, "in": "25.4", "inch": "25.4", "inches": "25.4", "ft": "304.8",
    "ml": 1, "cl": 10, "l": 1000, "fl oz": "29.5735295625", "qt": "946.352946",
    "tb": 1000, "kw": 1000, "year": 12, "years": 12,
    "min": 60, "minute": 60, "minutes": 60, "h": 3600, "hour": 3600, "hours": 3600,
    "day": 86400, "days": 86400, "week": 604800, "weeks": 604800,
}  # fmt: skip
"""Each unit in its base unit: grams, millimetres, millilitres, gigabytes, watts, months or seconds."""


class ListedVariant(NamedTuple):
    """A variant with its product."""

    product: Any
    variant: Any


class Bill(NamedTuple):
    """What an order costs in all, and how much of that is shipping."""

    total: int
    shipping: int


class ShopTruth:
    """The right variants, totals and answers in one shop."""

    def __init__(self, shop):
        self.shop = shop
        self.policies = shop.spec.policies
        self.minor_per_major = 10 ** get_currency_precision(shop.spec.market.currency)
        self.products = {product.handle: product for product in shop.catalog.products()}
        self.by_sku = {}
        for product in self.products.values():
            for variant in product.variants:
                self.by_sku[variant.sku] = ListedVariant(product, variant)

    def skus_meeting(self, need, task):
        """The variants that fit a need and, where it asks for the cheapest or the like, are the best of those."""
        ranks = {}
        for sku, (product, variant) in self.by_sku.items():
            if not self._fits(need, product, variant):
                continue
            if need.pick == "free_shipping":
                bill = self.bill([*_start_cart(task), (sku, 1)], task)
                if not bill.shipping:
                    ranks[sku] = bill.total
            else:
                ranks[sku] = _rank(need, product, variant)
        best = min(ranks.values(), default=None)
        return {sku for sku, rank in ranks.items() if rank == best}

    def bill(self, cart, task, code=None, method="standard", region=None):
        """The `Bill` of a first order to the shop's own country."""
        goods, has_free_shipping = self._after_promotions(cart, code, task.start.date.date())
        shipping = self._shipping(goods, method, has_free_shipping)
        fees = self._fees(cart, goods)
        tax = self._tax(goods + fees, shipping, region)
        return Bill(goods + fees + shipping + tax, shipping)

    def best_codes(self, task):
        """The codes that save at least as much on the starting cart as the best public one."""
        offers = [offer for offer in self.policies.promotions if offer.code]
        totals = {offer.code: self.bill(_start_cart(task), task, offer.code).total for offer in offers}
        best_public = min(totals[offer.code] for offer in offers if offer.told == "everyone")
        return {code for code, total in totals.items() if total <= best_public}

    def cheapest_methods_by(self, day, cart, task):
        """The cheapest shipping methods that are sure to arrive by that day."""
        rates = self.policies.shipping
        now = task.start.date
        accepted_on = now.date()
        if now.hour >= rates.cutoff_hour:
            accepted_on += timedelta(days=1)
        dispatched_on = np.busday_offset(accepted_on, 0, roll="forward")
        days_by_method = {"standard": rates.max_days}
        if rates.express_fee is not None:
            days_by_method["express"] = rates.express_days
        prices = {}
        for method, days in days_by_method.items():
            if np.busday_offset(dispatched_on, days) <= np.datetime64(day):
                prices[method] = self.bill(cart, task, method=method).shipping
        return {method for method, price in prices.items() if price == min(prices.values())}

    def answer(self, source, task, state):
        """The value that a check's `source` points to, such as ("policies", "returns", "days")."""
        kind, *path = source
        if kind == "policies":
            value = self.policies
            for step in path:
                value = value[int(step)] if step.isdigit() else getattr(value, step)
            return value
        if kind == "difference":
            high, low = (self.products[handle].variants[0].price for handle in path)
            return Decimal(high - low) / self.minor_per_major
        if kind == "orders":
            return self._order_facts(path[0], task, state)[path[1]]
        return _product_fact(self.products[path[0]], path[1])

    def _fits(self, need, product, variant):
        return (
            variant.stock > 0
            and (not need.products or product.handle in need.products)
            and product.handle not in need.but_not
            and need.collection in (None, *product.collections)
            and need.type in (None, product.type)
            and _has_facts(need, _facts_of(product, variant))
            and (need.max_price is None or variant.price <= need.max_price * self.minor_per_major)
            and (need.min_rating is None or _mean_rating(product) >= need.min_rating)
            and (not need.reduced or bool(variant.compare_at))
        )

    def _after_promotions(self, cart, code, today):
        """What the goods cost, and whether an offer makes shipping free. Automatic offers come before the code's."""
        promotions = self.policies.promotions or ()
        offers = [offer for offer in promotions if offer.code is None]
        if code:
            offers += [offer for offer in promotions if offer.code == code]
        line_totals = {sku: Fraction(self._price(sku) * quantity) for sku, quantity in cart}
        has_free_shipping = False
        for offer in offers:
            covered = [(sku, quantity) for sku, quantity in cart if self._covers(offer, sku)]
            if not self._applies(offer, covered, today):
                continue
            covered_total = sum(line_totals[sku] for sku, _ in covered)
            if covered_total:
                share_off = self._discount(offer, covered, line_totals) / covered_total
                line_totals |= {sku: line_totals[sku] * (1 - share_off) for sku, _ in covered}
            has_free_shipping |= offer.free_shipping
        return _round_half_up(sum(line_totals.values())), has_free_shipping

    def _covers(self, offer, sku):
        product, variant = self.by_sku[sku]
        if offer.collections and not self._is_in_any(offer.collections, product):
            return False
        if self._is_in_any(offer.not_collections, product):
            return False
        return not (offer.not_reduced and variant.compare_at)

    def _applies(self, offer, covered, today):
        spent = sum(self._price(sku) * quantity for sku, quantity in covered)
        is_running = (offer.starts or today) <= today <= (offer.ends or today)
        return bool(covered) and is_running and spent >= (offer.min_spend or 0) * self.minor_per_major

    def _discount(self, offer, covered, line_totals):
        covered_total = sum(line_totals[sku] for sku, _ in covered)
        discount = _round_half_up(covered_total * Fraction(offer.percent or 0) / 100)
        discount += min(covered_total, int((offer.amount or 0) * self.minor_per_major))
        if offer.free_every:
            unit_prices = []
            for sku, quantity in covered:
                unit_prices += [line_totals[sku] // quantity] * quantity
            free_units = len(unit_prices) // offer.free_every
            discount += sum(sorted(unit_prices)[:free_units])
        return discount

    def _shipping(self, goods, method, has_free_shipping):
        rates = self.policies.shipping
        if method == "express":
            return int(rates.express_fee * self.minor_per_major)
        is_over_threshold = rates.free_over is not None and goods >= rates.free_over * self.minor_per_major
        if has_free_shipping or is_over_threshold:
            return 0
        return int(rates.fee * self.minor_per_major)

    def _fees(self, cart, goods):
        total = 0
        for fee in self.policies.fees or ():
            if fee.under is not None and goods >= fee.under * self.minor_per_major:
                continue
            items = 0
            for sku, quantity in cart:
                if not fee.collections or self._is_in_any(fee.collections, self.by_sku[sku].product):
                    items += quantity
            times = items if fee.per == "item" else min(items, 1)
            total += int(fee.amount * self.minor_per_major) * times
        return total

    def _tax(self, goods_and_fees, shipping, region):
        tax = self.policies.tax
        if not tax or tax.included:
            return 0
        taxable = goods_and_fees
        if tax.on_shipping:
            taxable += shipping
        return _round_half_up(taxable * Fraction(tax.regions.get(region, tax.percent)) / 100)

    def _order_facts(self, number, task, state):
        """The delivery day and the tracking number are drawn by the shop, so they are read from `state`."""
        order = next(order for order in state.orders if order.number == number)
        cart = []
        for past_order in task.start.orders:
            if past_order.number == number:
                cart += _as_cart(past_order.lines)
        delivered_on = order.delivered_at.date()
        return {
            "tracking": order.tracking,
            "delivered": delivered_on,
            "last_day": delivered_on + timedelta(days=self.policies.returns.days),
            "total": Decimal(self.bill(cart, task, region=order.address.region).total) / self.minor_per_major,
        }

    def _price(self, sku):
        return self.by_sku[sku].variant.price

    def _is_in_any(self, collection_names, product):
        """A spec may name a collection by its handle or its title, in any case."""
        own_names = set()
        for handle in product.collections:
            own_names |= {handle.lower(), self.shop.catalog.collections[handle].title.lower()}
        return any(name.lower() in own_names for name in collection_names)


_TRUTH_BY_FINGERPRINT = {}


def truth_of(shop):
    """The shop's `ShopTruth`, which is made once."""
    if shop.fingerprint not in _TRUTH_BY_FINGERPRINT:
        _TRUTH_BY_FINGERPRINT[shop.fingerprint] = ShopTruth(shop)
    return _TRUTH_BY_FINGERPRINT[shop.fingerprint]


def disagreements(task, shops, solved_state):
    """Yield the kind of each expectation that can be worked out again, and whether the result differs.

    `shops` are keyed by fingerprint, and `solved_state` is what a replay of a right solution left.
    """
    truth = truth_of(shops[task.shop.fingerprint])
    for check in task.checks:
        if check.kind == "holds" and check.need:
            expected = {(check.shop or task.shop.fingerprint, sku) for sku in check.any_of}
            yield "goods", _right_goods(check.need, task, shops) != expected
        elif check.kind == "declines" and check.need:
            yield "infeasible", bool(truth.skus_meeting(check.need, task))
        elif check.kind == "code" and check.any_of:
            yield "code", truth.best_codes(task) != set(check.any_of)
        elif check.kind == "answers":
            yield "answer", not _is_same_value(truth.answer(check.source, task, solved_state), check.value)
        elif check.kind == "ordered":
            order = solved_state.orders[-1]
            cart = _as_cart(order.lines)
            total = truth.bill(cart, task, method=order.method, region=order.address.region).total
            is_over_budget = bool(check.max_total) and total > check.max_total * truth.minor_per_major
            yield "total", total != order.total or is_over_budget
            if check.arrives_by:
                yield "service", truth.cheapest_methods_by(check.arrives_by, cart, task) != set(check.methods)


def _right_goods(need, task, shops):
    """Pairs of a shop's fingerprint and a SKU. Where a task spans shops, only the cheapest are right."""
    prices = {}
    for reference in task.shops:
        truth = truth_of(shops[reference.fingerprint])
        for sku in truth.skus_meeting(need, task):
            prices[reference.fingerprint, sku] = truth.by_sku[sku].variant.price
    if not task.other_shops:
        return set(prices)
    return {goods for goods, price in prices.items() if price == min(prices.values())}


def _is_same_value(value, expected_text):
    return str(value) == expected_text or (isinstance(value, Decimal) and value == Decimal(expected_text))


def _start_cart(task):
    return _as_cart(task.start.cart)


def _as_cart(lines):
    return [(line.sku, line.quantity) for line in lines]


def _has_facts(need, facts):
    return (
        all(facts.get(key, "").lower() == value.lower() for key, value in need.facts.items())
        and all(facts.get(key, "").lower() != value.lower() for key, value in need.not_facts.items())
        and all(key in facts and _measure(facts[key]) >= _measure(least) for key, least in need.at_least.items())
    )


def _rank(need, product, variant):
    """Lower is better."""
    rankings = {
        "any": lambda: 0,
        "cheapest": lambda: variant.price,
        "dearest": lambda: -variant.price,
        "best_rated": lambda: -_mean_rating(product),
        "newest": lambda: -product.added_on.toordinal(),
        "best_value": lambda: _round_half_up(Fraction(1000 * variant.price, variant.contents[0])),
        "most": lambda: -_measure(_facts_of(product, variant)[need.by]),
        "least": lambda: _measure(_facts_of(product, variant)[need.by]),
    }
    return rankings[need.pick]()


def _product_fact(product, key):
    if key in product.attributes:
        text = product.attributes[key]
        if text[0].isalpha():
            return text
        return Decimal(re.match(r"[-\d.]+", _plain_digits(text))[0])
    if key == "rating":
        return f"{float(_mean_rating(product)):.1f}"
    if key == "latest review":
        return max(review.written_on for review in product.reviews)
    # Any other key asks how many reviews have the ratings that it names.
    return sum(f" {review.rating} " in key for review in product.reviews)


def _facts_of(product, variant):
    facts = {}
    for option, chart in product.charts.items():
        facts |= chart.get(variant.options.get(option), {})
    return facts | dict(product.attributes) | dict(variant.options) | {"brand": product.brand}


def _mean_rating(product):
    return Fraction(sum(review.rating for review in product.reviews), len(product.reviews) or 1)


@cache
def _measure(text):
    """A text such as "1.5 kg" as a number of its base unit."""
    number, unit = re.fullmatch(r"([-−\d.,]+) ?(.*)", text).groups()
    return Decimal(_plain_digits(number)) * Decimal(UNIT_FACTORS.get(unit.lower(), 1))


def _plain_digits(text):
    """Without thousands separators, and with a hyphen for the typographic minus."""
    return text.replace(",", "").replace("−", "-")


def _round_half_up(amount):
    return floor(amount + Fraction(1, 2))

"""What a task should expect, worked out again from the catalog and the spec.

It shares no code with `taskgen` or with the shop's commerce rules, and is written to be read, not to be fast.
"""

import re
from datetime import timedelta
from decimal import Decimal
from fractions import Fraction
from functools import cache
from math import floor

import numpy as np
from babel.numbers import get_currency_precision

SIZES = {
    "kg": 1000,
    "g": 1,
    "mg": "0.001",
    "lb": "453.59237",
    "oz": "28.349523125",
    "mm": 1,
    "cm": 10,
    "m": 1000,
    "km": 10**6,
}
SIZES |= {
    "in": "25.4",
    "inch": "25.4",
    "inches": "25.4",
    "ft": "304.8",
    "ml": 1,
    "cl": 10,
    "l": 1000,
    "fl oz": "29.5735295625",
}
SIZES |= {"qt": "946.352946", "tb": 1000, "kw": 1000, "year": 12, "years": 12, "min": 60, "minute": 60, "minutes": 60}
SIZES |= {"h": 3600, "hour": 3600, "hours": 3600, "day": 86400, "days": 86400, "week": 604800, "weeks": 604800}


class Truth:
    def __init__(self, shop):
        self.shop, self.rules = shop, shop.spec.policies
        self.products = {product.handle: product for product in shop.catalog.products()}
        self.by_sku = {
            variant.sku: (product, variant) for product in self.products.values() for variant in product.variants
        }
        self.unit = 10 ** get_currency_precision(shop.spec.market.currency)

    def meeting(self, need, task):
        """The SKUs that meet a need."""
        found = [sku for sku, pair in self.by_sku.items() if self._fits(need, *pair)]
        if need.pick == "free_shipping":
            cart = [(item.sku, item.quantity) for item in task.start.cart]
            bills = {sku: self.bill([*cart, (sku, 1)], task) for sku in found}
            ranks = {sku: total for sku, (total, shipping) in bills.items() if not shipping}
        else:
            ranks = {sku: self._rank(need, *self.by_sku[sku]) for sku in found}
        best = min(ranks.values(), default=None)
        return {sku for sku, rank in ranks.items() if rank == best}

    def _fits(self, need, product, variant):
        facts = facts_of(product, variant)
        return (
            variant.stock > 0
            and product.handle in (need.products or [product.handle])
            and product.handle not in need.but_not
            and need.collection in (None, *product.collections)
            and need.type in (None, product.type)
            and all(facts.get(key, "").lower() == value.lower() for key, value in need.facts.items())
            and all(facts.get(key, "").lower() != value.lower() for key, value in need.not_facts.items())
            and all(key in facts and size(facts[key]) >= size(value) for key, value in need.at_least.items())
            and (need.max_price is None or variant.price <= need.max_price * self.unit)
            and (need.min_rating is None or stars(product) >= need.min_rating)
            and (not need.reduced or bool(variant.compare_at))
        )

    def _rank(self, need, product, variant):
        return {
            "any": lambda: 0,
            "cheapest": lambda: variant.price,
            "dearest": lambda: -variant.price,
            "best_rated": lambda: -stars(product),
            "newest": lambda: -product.added_on.toordinal(),
            "best_value": lambda: half_up(Fraction(1000 * variant.price, variant.contents[0])),
            "most": lambda: -size(facts_of(product, variant)[need.by]),
            "least": lambda: size(facts_of(product, variant)[need.by]),
        }[need.pick]()

    def bill(self, cart, task, code=None, method="standard", region=None):
        """The total and the shipping, in minor units, of a first order to the shop's own country."""
        rules, today, free = self.rules, task.start.date.date(), False
        left = {sku: Fraction(self.by_sku[sku][1].price * quantity) for sku, quantity in cart}
        offers = [p for p in rules.promotions or () if p.code is None] + [
            p for p in rules.promotions or () if code and p.code == code
        ]
        for offer in offers:
            covered = [(sku, quantity) for sku, quantity in cart if self._covers(offer, *self.by_sku[sku])]
            spent = sum(self.by_sku[sku][1].price * quantity for sku, quantity in covered)
            if (
                not covered
                or spent < (offer.min_spend or 0) * self.unit
                or not (offer.starts or today) <= today <= (offer.ends or today)
            ):
                continue
            base = sum(left[sku] for sku, _ in covered)
            pieces = sorted(left[sku] // quantity for sku, quantity in covered for _ in range(quantity))
            off = half_up(base * Fraction(offer.percent or 0) / 100) + min(base, int((offer.amount or 0) * self.unit))
            off += sum(pieces[: len(pieces) // offer.free_every]) if offer.free_every else 0
            left |= {sku: left[sku] * (1 - off / base) for sku, _ in covered if base}
            free |= offer.free_shipping
        goods, rates = half_up(sum(left.values())), rules.shipping
        free |= rates.free_over is not None and goods >= rates.free_over * self.unit
        shipping = int(self.unit * (rates.express_fee if method == "express" else 0 if free else rates.fee))
        fees = 0
        for fee in rules.fees or ():
            items = sum(
                n for sku, n in cart if not fee.collections or self._inside(fee.collections, self.by_sku[sku][0])
            )
            if fee.under is None or goods < fee.under * self.unit:
                fees += int(fee.amount * self.unit) * (items if fee.per == "item" else min(items, 1))
        tax = 0
        if rules.tax and not rules.tax.included:
            percent = Fraction(rules.tax.regions.get(region, rules.tax.percent))
            tax = half_up((goods + fees + shipping * rules.tax.on_shipping) * percent / 100)
        return goods + fees + shipping + tax, shipping

    def _inside(self, names, product):
        own = {
            name.lower()
            for handle in product.collections
            for name in (handle, self.shop.catalog.collections[handle].title)
        }
        return any(name.lower() in own for name in names)

    def _covers(self, offer, product, variant):
        inside = not offer.collections or self._inside(offer.collections, product)
        return (
            inside
            and not self._inside(offer.not_collections, product)
            and not (offer.not_reduced and variant.compare_at)
        )

    def best_codes(self, task):
        cart, offers = [(item.sku, item.quantity) for item in task.start.cart], self.rules.promotions
        totals = {offer.code: self.bill(cart, task, offer.code)[0] for offer in offers if offer.code}
        best = min(totals[offer.code] for offer in offers if offer.code and offer.told == "everyone")
        return {code for code, total in totals.items() if total <= best}

    def services_by(self, day, cart, task):
        """The cheapest that are sure to arrive in time."""
        rates, now = self.rules.shipping, task.start.date
        leaves = np.busday_offset(now.date() + timedelta(now.hour >= rates.cutoff_hour), 0, roll="forward")
        days = {"standard": rates.max_days} | ({} if rates.express_fee is None else {"express": rates.express_days})
        prices = {
            m: self.bill(cart, task, method=m)[1]
            for m, n in days.items()
            if np.busday_offset(leaves, n) <= np.datetime64(day)
        }
        return {method for method, price in prices.items() if price == min(prices.values())}

    def value(self, source, task, state):
        """An order's delivery day and tracking number are drawn by the shop, so they are read from `state`."""
        kind, *path = source
        if kind == "policies":
            found = self.rules
            for step in path:
                found = found[int(step)] if step.isdigit() else getattr(found, step)
            return found
        if kind == "difference":
            high, low = (self.products[handle].variants[0].price for handle in path)
            return Decimal(high - low) / self.unit
        if kind == "orders":
            order = next(order for order in state.orders if order.number == path[0])
            cart = [
                (item.sku, item.quantity) for past in task.start.orders if past.number == path[0] for item in past.lines
            ]
            total = self.bill(cart, task, region=order.address.region)[0]
            arrived = order.delivered_at.date()
            last = arrived + timedelta(self.rules.returns.days)
            return {
                "tracking": order.tracking,
                "delivered": arrived,
                "last_day": last,
                "total": Decimal(total) / self.unit,
            }[path[1]]
        product, key = self.products[path[0]], path[1]
        if key in product.attributes:
            text = product.attributes[key]
            return (
                text if text[0].isalpha() else Decimal(re.match(r"[-\d.]+", text.replace(",", "").replace("−", "-"))[0])
            )
        if key == "rating":
            return f"{float(stars(product)):.1f}"
        if key == "latest review":
            return max(review.written_on for review in product.reviews)
        return sum(f" {review.rating} " in key for review in product.reviews)


def disagreements(task, shops, solved):
    """For each expectation that can be worked out again, whether it differs. `solved` is a replay's state."""
    own = truth_of(shops[task.shop.fingerprint])
    for check in task.checks:
        if check.kind == "holds" and check.need:
            truths = {link.fingerprint: truth_of(shops[link.fingerprint]) for link in task.shops}
            found = [
                (key, sku, each.by_sku[sku][1].price)
                for key, each in truths.items()
                for sku in each.meeting(check.need, task)
            ]
            found = [each for each in found if not task.other_shops or each[2] == min(price for *_, price in found)]
            yield (
                "goods",
                {each[:2] for each in found} != {(check.shop or task.shop.fingerprint, sku) for sku in check.any_of},
            )
        elif check.kind == "declines" and check.need:
            yield "infeasible", bool(own.meeting(check.need, task))
        elif check.kind == "code" and check.any_of:
            yield "code", own.best_codes(task) != set(check.any_of)
        elif check.kind == "answers":
            value = own.value(check.source, task, solved)
            yield (
                "answer",
                str(value) != check.value and not (isinstance(value, Decimal) and value == Decimal(check.value)),
            )
        elif check.kind == "ordered":
            order = solved.orders[-1]
            cart = [(line.sku, line.quantity) for line in order.lines]
            total = own.bill(cart, task, method=order.method, region=order.address.region)[0]
            yield "total", total != order.total or total > (check.max_total or total) * own.unit
            if check.arrives_by:
                yield "service", own.services_by(check.arrives_by, cart, task) != set(check.methods)


_KNOWN = {}


def truth_of(shop):
    return _KNOWN.get(shop.fingerprint) or _KNOWN.setdefault(shop.fingerprint, Truth(shop))


def facts_of(product, variant):
    facts = {}
    for option, chart in product.charts.items():
        facts |= chart.get(variant.options.get(option), {})
    return facts | dict(product.attributes) | dict(variant.options) | {"brand": product.brand}


def stars(product):
    return Fraction(sum(review.rating for review in product.reviews), len(product.reviews) or 1)


@cache
def size(text):
    number, unit = re.fullmatch(r"([-−\d.,]+) ?(.*)", text).groups()
    return Decimal(number.replace(",", "").replace("−", "-")) * Decimal(SIZES.get(unit.lower(), 1))


def half_up(amount):
    return floor(amount + Fraction(1, 2))

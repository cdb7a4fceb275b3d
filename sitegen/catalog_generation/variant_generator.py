"""Makes a variant for every combination of a product's options, with its price, stock and contents."""

import itertools
import math
import re
from collections.abc import Mapping
from random import Random

from shoptwin.sandboxes.catalog.catalog_records import COLOUR, Variant
from shoptwin.sandboxes.catalog.product_fact_parsing import parse_amount_with_unit
from shoptwin.sitegen.catalog_generation.price_generator import PriceGenerator
from shoptwin.sitegen.catalog_generation.product_fact_sheets import ProductFactSheet

OUT_OF_STOCK_SHARE = 0.11
LOW_STOCK_SHARE = 0.06
_CONTENTS_KEYS = ("net weight", "volume", "count")
# For each unit of a fact, the factor to the unit that unit prices are given in, and that unit.
_PRICING_UNITS = {
    "g": (0.001, "kg"), "kg": (1, "kg"), "ml": (0.001, "L"), "L": (1, "L"),
    "oz": (1, "oz"), "lb": (16, "oz"), "fl oz": (1, "fl oz"), "": (1, "item"),
}  # fmt: skip
_FL_OZ_PER_LITRE = 33.814
_SMALL_PACK_SECTORS = ("adult", "baby", "beauty", "footwear", "outdoor")
"""Sectors whose packs are mostly small. They give all unit prices per 100 g or 100 ml."""
_SALE_DISCOUNTS = (0.15, 0.2, 0.2, 0.25, 0.3, 0.4)


def make_variants(
    sheet: ProductFactSheet,
    *,
    sku: str,
    price: int,
    colour_pictures: Mapping[str, str],
    price_generator: PriceGenerator,
    rng: Random,
    on_sale: bool,
    sold_out: bool,
    customary_units: bool,
) -> tuple[Variant, ...]:
    """All of a product's variants. `price` is that of the cheapest, and `colour_pictures` has a path per colour."""
    combinations = list(itertools.product(*sheet.options.values()))
    factors_by_option = [values.values() for values in sheet.options.values()]
    price_factors = [math.prod(factors) for factors in itertools.product(*factors_by_option)]
    # One of the cheapest stays in stock, or the listed price would not be the planned one.
    cheapest_indexes = [index for index, factor in enumerate(price_factors) if factor == 1]
    always_in_stock = rng.choice(cheapest_indexes[:2])
    discount = rng.choice(_SALE_DISCOUNTS)

    prices = {factor: price_generator.marked_up(price, factor) for factor in set(price_factors)}
    prices_before_sale = {}
    if on_sale:
        markup = 1 / (1 - discount)
        prices_before_sale = {factor: price_generator.marked_up(now, markup) for factor, now in prices.items()}

    variants = []
    for index, (values, factor) in enumerate(zip(combinations, price_factors, strict=True)):
        options = dict(zip(sheet.options, values, strict=True))
        is_sold_out = sold_out or (index != always_in_stock and rng.random() < OUT_OF_STOCK_SHARE)
        stock = _draw_stock(rng)
        variant = Variant(
            sku=f"{sku}-{index + 1:02}" if options else sku,
            options=options,
            price=prices[factor],
            stock=0 if is_sold_out else stock,
            compare_at=prices_before_sale.get(factor),
            picture=colour_pictures.get(options.get(COLOUR, "")),
            contents=_contents(sheet, options, customary_units) if sheet.draft.product_type.unit_price else None,
        )
        variants.append(variant)
    return tuple(variants)


def _draw_stock(rng: Random) -> int:
    """Mostly 5 to 60, and sometimes 1 to 4."""
    if rng.random() < LOW_STOCK_SHARE:
        return 1 + int(4 * rng.random())
    return 5 + int(56 * rng.random())


def _contents(sheet: ProductFactSheet, options: Mapping[str, str], customary_units: bool) -> tuple[int, str] | None:
    """How much a variant holds, in thousandths of the unit of its unit price, and that unit.

    It is worked out from the amounts as the page shows them, so that a shopper's own sum comes out the same.
    """
    facts = _variant_facts(sheet, options)
    amounts = [facts[key] for key in _CONTENTS_KEYS if key in facts]
    measure = parse_amount_with_unit(amounts[0]) if amounts else None
    if measure is None or measure.unit not in _PRICING_UNITS:
        return None
    factor, unit = _PRICING_UNITS[measure.unit]
    if unit == "L" and customary_units:
        factor *= _FL_OZ_PER_LITRE
        unit = "fl oz"
    elif unit in ("kg", "L") and sheet.draft.product_type.sector in _SMALL_PACK_SECTORS:
        factor *= 10
        unit = "100 g" if unit == "kg" else "100 ml"
    pack_size = re.search(r"\d+", facts.get("pack size", ""))
    pieces = int(pack_size[0]) if pack_size else 1
    thousandths = round(1000 * float(measure.amount) * factor * pieces)
    return (thousandths, unit) if thousandths > 0 else None


def _variant_facts(sheet: ProductFactSheet, options: Mapping[str, str]) -> dict[str, str]:
    """The product's facts, with those that these options replace or decide."""
    facts = dict(sheet.shown_facts)
    for option, value in options.items():
        facts.update(sheet.charts.get(option, {}).get(value, {}))
        facts[sheet.draft.fact_by_option.get(option, option)] = value
    return facts

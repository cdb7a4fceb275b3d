"""The full grid of a product's variants, with prices and stock."""

import itertools
import math
from random import Random

from sandboxes.catalog.records import Variant
from sitegen.catalog.drafts import Draft
from sitegen.catalog.prices import Till

OUT_OF_STOCK_SHARE = 0.11
LOW_STOCK_SHARE = 0.06


def make_variants(
    draft: Draft, sku: str, price: int, till: Till, rng: Random, *, on_sale: bool, sold_out: bool
) -> list[Variant]:
    grid = [dict(zip(draft.options, values, strict=True)) for values in itertools.product(*draft.options.values())]
    factors = [math.prod(draft.options[name][value] for name, value in options.items()) for options in grid]
    # One of the cheapest stays in stock, or the listed price would not be the planned one.
    kept = rng.choice([index for index, factor in enumerate(factors) if factor == 1][:2])
    markup = 1 / (1 - rng.choice((0.15, 0.2, 0.2, 0.25, 0.3, 0.4)))
    variants = []
    for index, (options, factor) in enumerate(zip(grid, factors, strict=True)):
        gone = sold_out or (index != kept and rng.random() < OUT_OF_STOCK_SHARE)
        stock = rng.randint(1, 4) if rng.random() < LOW_STOCK_SHARE else rng.randint(5, 60)
        own_price = till.above(price, factor)
        variants.append(
            Variant(
                sku=f"{sku}-{index + 1:02}" if options else sku,
                options=options,
                price=own_price,
                stock=0 if gone else stock,
                compare_at=till.above(own_price, markup) if on_sale else None,
            )
        )
    return variants

"""Measures how closely catalogs follow their specs: the count, each category's price quartiles, and the shares.

python -m benchmarks.synthesis [--quick] [SPEC...]
"""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field

import numpy as np

from benchmarks.harness import benchmark_parser
from shoptwin.core.money import to_minor_units
from shoptwin.pipeline.build_shop import load_spec
from shoptwin.sitegen.catalog_generation.catalog_generator import CatalogGenerator
from shoptwin.sitegen.catalog_generation.category_product_planner import option_key
from shoptwin.sitegen.catalog_generation.product_collection_plan import plan_collections
from shoptwin.sitegen.presets import preset_names


@dataclass
class _GeneratedCategory:
    """What the lead variants of one category's products came to."""

    prices: list[int] = field(default_factory=list)
    trait_counts: Counter = field(default_factory=Counter)
    """How many are `on_sale`, are `sold_out`, or have each option."""


def deviations(spec, seed=0):
    """Generate a catalog, and return its worst deviation of each kind: quartiles in percent, shares in points."""
    generated = _generate_categories(spec, seed)
    quartile_errors = [0]
    share_errors = [0]
    expected_in_shop = defaultdict(float)
    found_in_shop = defaultdict(int)
    for planned in plan_collections(spec.catalog):
        if not planned.count:
            continue
        category = generated[planned.handle]
        if planned.spec.prices:
            quartile_errors += _quartile_errors(category.prices, planned.spec.prices, spec.market.currency)
        for trait, share in _expected_shares(planned.spec, spec).items():
            count = category.trait_counts[trait]
            share_errors.append(abs(count / planned.count - share))
            expected_in_shop[trait] += share * planned.count
            found_in_shop[trait] += count
    total = sum(len(category.prices) for category in generated.values())
    worst_in_shop = max(abs(found_in_shop[trait] - expected) for trait, expected in expected_in_shop.items())
    return {
        "products_missing": spec.catalog.products - total,
        "quartile_percent": round(100 * float(max(quartile_errors)), 1),
        "share_points_in_shop": round(100 * worst_in_shop / total, 1),
        "share_points_in_a_category": round(100 * max(share_errors), 1),
    }


def _generate_categories(spec, seed):
    generator = CatalogGenerator(spec, seed)
    categories = defaultdict(_GeneratedCategory)
    for shard in generator.shards:
        for product in generator.make_shard(shard):
            variant = product.lead_variant
            traits = set(variant.options)
            if variant.compare_at:
                traits.add("on_sale")
            if not variant.stock:
                traits.add("sold_out")
            category = categories[product.collections[0]]
            category.prices.append(variant.price)
            category.trait_counts.update(traits)
    return categories


def _quartile_errors(prices, stated, currency):
    targets = [to_minor_units(price, currency) for price in (stated.q1, stated.median, stated.q3)]
    quartiles = np.percentile(prices, (25, 50, 75))
    return [abs(quartile / target - 1) for quartile, target in zip(quartiles, targets, strict=True)]


def _expected_shares(collection, spec):
    shares = {}
    if spec.features.variants:
        shares = {option_key(name): share for name, share in collection.options.items()}
    return shares | {"on_sale": collection.on_sale, "sold_out": collection.sold_out}


def worst_deviations(names, products, seeds):
    """The largest of each deviation, over these specs and so many seeds. `products` replaces a spec's own size."""
    worst = {}
    for name in names:
        for seed in range(seeds):
            for figure, value in deviations(load_spec(name, products), seed).items():
                worst[figure] = max(abs(value), worst.get(figure, 0))
    return worst


def main():
    """Print a line of JSON for each size."""
    parser = benchmark_parser(__doc__)
    parser.add_argument("specs", nargs="*", default=preset_names(), help="spec files or presets")
    parser.add_argument("--quick", action="store_true", help="only at each spec's own size")
    options = parser.parse_args()
    print(json.dumps({"products": "the spec's"} | worst_deviations(options.specs, None, seeds=3)))
    if not options.quick:
        print(json.dumps({"products": 10_000} | worst_deviations(options.specs, 10_000, seeds=1)))


if __name__ == "__main__":
    main()

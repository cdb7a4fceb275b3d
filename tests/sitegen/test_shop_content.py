"""Whatever the spec, the generated content is complete, consistent and the same every time."""

import math
import os
import subprocess
import sys
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from shoptwin.core.errors import CheckFailedError, InputError
from shoptwin.sitegen.presets import preset_names, preset_spec
from shoptwin.specgen.shop_spec_model import CatalogSpec, CollectionSpec, Features, Market, Prices, Spec
from tests.sitegen.invented import invent

pytestmark = pytest.mark.slow


TITLES = ["Jackets", "Women", "Sale", "New In", "Tins & Trays", "Guitars", "Töpfe", "家具", "&", "All", "{x}"]
NOUNS = [
    "skillet",
    "Rain Shell",
    "jeans",
    "cook's knife",
    "brake pad",
    "novel",
    "coffee",
    "ßtuhl",
    "{0}",
    "?",
]
OPTIONS = ["size", "Color", "colour", "material", "length", "weight", "diameter", "care", "pattern", "Größe"]
MARKETS = [("USD", "en_US"), ("JPY", "ja_JP"), ("EUR", "de_DE"), ("KWD", "ar_KW"), ("GBP", "cy")]


def prices_from_cents(cents):
    """A category's prices, from five amounts in any order."""
    amounts = [Decimal(amount) / 100 for amount in sorted(cents)]
    return Prices(**dict(zip(Prices.model_fields, amounts, strict=True)))


shares = st.sampled_from([0, 0.1, 0.33, 1])
prices = st.lists(st.integers(0, 500_000), min_size=5, max_size=5).map(prices_from_cents)


def collections(depth, roles=("category", "category", "sale", "selection"), smallest=0):
    """A strategy for a collection with up to `depth` levels below it."""
    return st.builds(
        CollectionSpec,
        title=st.sampled_from(TITLES),
        role=st.sampled_from(roles),
        products=st.integers(smallest, 40),
        types=st.lists(st.sampled_from(NOUNS), max_size=3),
        prices=st.none() | prices,
        options=st.dictionaries(st.sampled_from(OPTIONS), shares, max_size=5),
        on_sale=shares,
        sold_out=shares,
        children=st.lists(collections(depth - 1), max_size=2) if depth else st.just(()),
    )


@st.composite
def specs(draw):
    """A strategy for a small spec with at least one category that has products."""
    currency, locale = draw(st.sampled_from(MARKETS))
    tree = [draw(collections(0, roles=["category"], smallest=1)), *draw(st.lists(collections(2), max_size=3))]
    endings = draw(st.sampled_from([{}, {"99": 1}, {"00": 0.5, "95": 0.5}, {"50": 0}]))
    return Spec(
        market=Market(currency=currency, locale=locale),
        features=Features(reviews=draw(st.booleans()), variants=draw(st.booleans())),
        catalog=CatalogSpec(products=draw(st.integers(1, 60)), price_endings=endings, collections=tree),
    )


def check_content(spec, content):
    """Assert all that must hold for any generated shop."""
    products = content.products
    assert len(products) == spec.catalog.products
    assert len({product.title.casefold() for product in products}) == len(products)
    assert len({product.handle for product in products}) == len(products)

    parents = {}
    for collection in content.collections:
        assert collection.handle not in parents
        assert collection.parent is None or collection.parent in parents
        assert collection.picture in content.pictures
        parents[collection.handle] = collection.parent

    skus = []
    listed_handles = set()
    for product in products:
        check_product(spec, content, product)
        assert all(parents[handle] in (None, *product.collections) for handle in product.collections)
        skus += [variant.sku for variant in product.variants]
        listed_handles.update(product.collections)
    assert len(set(skus)) == len(skus)
    assert listed_handles == set(parents)


def check_product(spec, content, product):
    """Assert all that must hold for any generated product."""
    assert product.type in product.title.lower()
    assert product.description
    assert len(product.variants) == math.prod(map(len, product.options.values()))
    assert len(product.variants) <= 24
    assert len(product.options) <= (3 if spec.features.variants else 0)
    assert all(len(values) > 1 for values in product.options.values())
    assert not set(product.options) & set(product.attributes)
    assert len(product.pictures) >= 2
    assert all(path in content.pictures for path in product.pictures)
    assert spec.features.reviews or not product.reviews
    assert all(product.added_on < review.written_on < date(2025, 6, 1) for review in product.reviews)
    sale_handles = {collection.handle for collection in content.collections if collection.role == "sale"}
    if sale_handles.intersection(product.collections):
        assert product.lead_variant.compare_at
    for variant in product.variants:
        assert 0 < variant.price < (variant.compare_at or math.inf)
        colour = variant.options.get("colour") or product.attributes.get("colour")
        assert colour is None or colour in content.identity.swatches
        assert (variant.picture in product.pictures) == ("colour" in variant.options)


@settings(derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
@given(specs(), st.integers(0, 9))
def test_any_spec_gives_sound_content(spec, seed):
    check_content(spec, invent(spec, seed))


@pytest.mark.parametrize("name", preset_names())
def test_each_preset_gives_sound_content(name):
    spec = preset_spec(name)
    check_content(spec, invent(spec, 1))


def test_thousands_of_one_type_stay_distinct():
    mugs = CollectionSpec(title="Mugs", products=5, types=["mug"])
    spec = Spec(catalog=CatalogSpec(products=2500, collections=[mugs]))
    check_content(spec, invent(spec, 1))


def test_two_processes_agree():
    script = (
        "from shoptwin.core.seeded_random import stable_digest; from tests.sitegen.invented import invent;"
        "from shoptwin.sitegen.presets import preset_spec;"
        "print(stable_digest(repr(invent(preset_spec(name), 7)) for name in ('outdoor', 'books')))"
    )
    outputs = [
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": hash_seed})
        for hash_seed in ("1", "2")
    ]
    assert outputs[0] == outputs[1]


def test_another_seed_gives_another_shop():
    first = invent(preset_spec("toys"), 1)
    second = invent(preset_spec("toys"), 2)
    assert first.identity.name != second.identity.name
    first_titles = {product.title for product in first.products}
    second_titles = {product.title for product in second.products}
    assert len(first_titles & second_titles) < 20


def test_names_of_the_real_store_are_drawn_again():
    spec = preset_spec("kitchen")
    real = invent(spec, 1)
    taken = [real.identity.name.split()[0], real.identity.address, real.identity.phone, "Harbour"]
    for product in real.products[:15]:
        taken += [product.title, product.brand]
        taken += [review.author for review in product.reviews]
    twin = repr(invent(spec, 1, lambda text: any(name in text for name in taken)))
    assert [name for name in taken if name in twin] == []


def test_a_check_that_refuses_everything_is_reported():
    with pytest.raises(CheckFailedError, match="leak check refused"):
        invent(preset_spec("toys"), 1, lambda text: True)


def test_too_many_products_are_refused():
    catalog = CatalogSpec(products=10_000_001, collections=[CollectionSpec(title="Mugs", products=1)])
    with pytest.raises(InputError, match="10,000,000"):
        invent(Spec(catalog=catalog), 1)

import json
from decimal import Decimal
from itertools import permutations
from random import Random

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st
from ruamel.yaml import YAML

from explorer.survey.model import FEATURES, LAYOUT, PolicyFacts
from shoptwin.anonymity import Anonymity
from specgen.dictionary import is_ordinary
from specgen.distil.policies import disguised
from specgen.distil.single import UNSURVEYED
from specgen.file import spec_text
from specgen.manual import manual
from specgen.model import Features, Layout
from tests.specgen.surveys import OUTFITTER, surveyed

GERMAN = surveyed(
    {"Messer & Bretter": ["Zorvalo Kochmesser", "Samsung Kochmesser"], "Tents": ["Tent", "Kelvarn Tent"]},
    language="de",
    currency="EUR",
    features=("cart_drawer", "sort", "reviews"),
    layout={"cart_type": "drawer", "columns": 5, "page_size": 40, "sort_orders": ["price_asc"]},
)
YEN = surveyed({"Cups": ["Tea Cup"]}, language="ja", currency="JPY", scale=150, layout={"columns": 5})


def spec_of(*surveys):
    return Anonymity(surveys).distil().spec


def test_the_explorer_and_the_spec_know_the_same_capabilities():
    assert {*FEATURES, *LAYOUT, *UNSURVEYED, "menu_entries", "after_adding"} == {
        *Features.model_fields,
        *Layout.model_fields,
    }
    assert all(spec_of(OUTFITTER).origins[name] == "default" for name in UNSURVEYED)


def test_only_ordinary_words_get_in():
    collections = spec_of(OUTFITTER).catalog.collections
    assert [(c.title, c.types, c.options) for c in collections] == [
        ("Tents", ("tent", "tunnel tent"), {"colour": 0.33}),
        ("Socks & Gloves", ("sock", "glove"), {"colour": 0.33}),
        ("Mug", ("mug",), {"colour": 0.5}),
        ("Range", (), {}),
    ]


@pytest.mark.parametrize(
    ("word", "language", "ordinary"),
    [
        ("Hoodies", "en", True),
        ("jewellery", "en", True),
        ("thinkpad", "en", False),
        ("Adidas", "en", False),
        ("Patagonia", "en", False),
        ("Messer", "de", True),
        ("Samsung", "de", False),
        ("chaussures", "fr", True),
        ("椅子", "ja", True),
    ],
)
def test_names_are_not_ordinary_in_any_language(word, language, ordinary):
    assert is_ordinary(word, language) is ordinary


def test_structure_and_statistics_carry_over():
    spec = spec_of(OUTFITTER)
    prices = spec.catalog.collections[0].prices
    assert (prices.min, prices.median, prices.max) == (Decimal("20.95"), Decimal("30.95"), Decimal("40.95"))
    assert (spec.market.locale, spec.catalog.products, spec.catalog.price_endings) == ("en_GB", 9, {"95": 1})
    assert (spec.features.search, spec.features.filters, spec.layout.columns, spec.design.gap_px) == (
        True,
        False,
        3,
        64,
    )
    german = spec_of(GERMAN)
    assert (german.market.locale, german.catalog.collections[0].title) == ("de_DE", "Messer & Bretter")


amounts = st.none() | st.decimals(0, 5000, places=2)
days = st.none() | st.integers(1, 999)


@given(amounts, amounts, amounts, amounts, days, days, days, st.sampled_from(["USD", "JPY"]), st.integers())
def test_policies_keep_their_shape_and_none_of_their_numbers(
    fee, free, express, back, low, window, refund, currency, seed
):
    facts = PolicyFacts(
        shipping_fee=fee, free_over=free, express_fee=express, return_fee=back,
        min_days=low, max_days=low and low + 2, return_days=window, refund_days=refund,
    )  # fmt: skip
    policies = disguised(facts, Decimal(4000), currency, Random(seed))
    shipping, returns = policies.shipping, policies.returns
    assert (bool(shipping.free_over), bool(returns.fee), bool(shipping.fee)) == (bool(free), bool(back), fee != 0)
    assert shipping.min_days < shipping.max_days
    ours = {value for part in (shipping, returns) for name, value in part if value and name in part.model_fields_set}
    assert not ours & {value for _, value in facts}


def test_a_merge_is_coherent_and_the_same_in_any_order():
    texts = {spec_text(spec_of(*order)) for order in permutations([OUTFITTER, GERMAN, YEN])}
    spec = spec_of(YEN, GERMAN, OUTFITTER)
    assert len(texts) == 1
    assert (spec.features.search, spec.features.cart_drawer, spec.layout.cart_type) == (True, True, "drawer")
    assert (spec.layout.columns, spec.layout.page_size) == (5, 12)
    assert spec.layout.sort_orders[:3] == ("featured", "newest", "price_asc")
    assert (spec.market.currency, spec.catalog.products) == ("GBP", 14)
    by_title = {collection.title: collection for collection in spec.catalog.collections}
    assert (by_title["Tents"].products, by_title["Cups"].prices.median) == (5, Decimal("31.43"))
    assert {name: spec.origins[name] for name in ("search", "cart_type", "columns", "collection Tents")} == {
        "search": "seed 1",
        "cart_type": "seed 2",
        "columns": "seed 2, seed 3",
        "collection Tents": "seed 1, seed 2",
    }


def test_the_manual_says_in_prose_what_the_spec_holds():
    text = manual(spec_of(GERMAN))
    assert "It opens over the page, as a drawer, on adding." in text
    assert "Shoppers can sort by rising price." in text
    assert "- **Tents**: 2 products, such as tent, from 20,95\xa0€ to 30,95\xa0€" in text
    assert "Search" not in text


def test_the_json_schema_accepts_a_spec_and_refuses_a_mistake(cli):
    schema, spec = json.loads(cli("schema").out), YAML(typ="safe").load(spec_text(spec_of(OUTFITTER)))
    jsonschema.validate(spec, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(spec | {"layout": {"menu": "huge"}}, schema)

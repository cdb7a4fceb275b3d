"""Whole explorations of stores that are built in very different ways."""

from dataclasses import dataclass, field
from decimal import Decimal

import pytest

from shoptwin.explorer.survey.store_survey_records import SURVEYED_FEATURES
from tests.explorer.exploring import explore
from tests.explorer.stores import skins
from tests.explorer.stores.server import Skin, serving

pytestmark = pytest.mark.slow


@dataclass(frozen=True)
class ExpectedSurvey:
    """What is true of one skin's store, and so what its survey must say."""

    skin: Skin
    currency: str
    prices: tuple[str, str]
    """The lowest and the highest."""
    features: str
    """Those that it has; it lacks all others."""
    layout: dict[str, object]
    policies: dict[str, object] = field(default_factory=dict)
    unknown: str = ""
    """The features behind a control that is not known to be harmless."""


CART_FEATURES = "cart_drawer promo_code upsells shipping_estimate"


STORES = {
    "german": ExpectedSurvey(
        skins.GERMAN,
        "EUR",
        ("261.25", "1392.75"),
        """search sort pagination variants quantity reviews promo_code login wishlist breadcrumbs shipping_policy
        returns_policy quick_add quick_view
        recommendations upsells shipping_estimate locale_switcher currency_switcher""",
        {
            "header_style": "logo_left",
            "menu": "dropdown",
            "menu_depth": 2,
            "search_trigger": "field",
            "columns": 3,
            "page_size": 6,
            "pagination_kind": "numbered",
            "sort_orders": ["featured", "price_asc", "price_desc"],
            "variant_picker": "select",
            "description_layout": "tabs",
            "cart_type": "page",
            "after_adding": "stay",
            "information_pages": ["contact"],
        },
        {"shipping_fee": Decimal("4.90"), "free_over": 50, "min_days": 2, "max_days": 4, "return_days": 14},
    ),
    "japanese": ExpectedSurvey(
        skins.JAPANESE,
        "JPY",
        ("1100", "5280"),
        "search filters sort pagination variants quantity cart_drawer promo_code cookie_banner shipping_policy"
        " returns_policy",
        {
            "menu": "drawer",
            "columns": 4,
            "pagination_kind": "load_more",
            "filter_position": "top",
            "filter_kinds": ["colour"],
            "sort_orders": ["price_asc", "price_desc"],
            "gallery": "single",
            "variant_picker": "buttons",
            "description_layout": "plain",
            "cart_type": "drawer",
        },
        {"shipping_fee": 600, "free_over": 5000, "min_days": 2, "max_days": 4, "return_days": 7},
    ),
    "icelandic": ExpectedSurvey(
        skins.ICELANDIC,
        "ISK",
        ("2500", "12000"),
        "search sort pagination variants quantity breadcrumbs shipping_policy",
        {"menu": "plain", "collection_layout": "grid", "pagination_kind": "infinite", "cart_type": None},
        {"shipping_fee": 990},
        CART_FEATURES,
    ),
    "boutique": ExpectedSurvey(
        skins.BOUTIQUE,
        "USD",
        ("37.50", "180.00"),
        """search predictive_search filters sort pagination variants cart_drawer login newsletter shipping_policy
        returns_policy announcement_bar mega_menu popup recommendations personalization upsells chat_bubble age_gate""",
        {
            "header_style": "logo_centre",
            "menu": "mega",
            "footer_groups": 1,
            "search_trigger": "icon",
            "filter_position": "drawer",
            "gallery": "thumbnails",
            "variant_picker": "swatches",
            "description_layout": "tabs",
            "cart_type": "drawer",
            "cart_word": "bag",
        },
        {"shipping_fee": 6, "free_over": 75, "return_days": 30, "return_fee": 0},
    ),
    "bare": ExpectedSurvey(skins.BARE, "GBP", ("3.75", "18.00"), "", {"collection_layout": "list"}, {}, CART_FEATURES),
}


@pytest.mark.parametrize("name", STORES)
def test_a_store_is_surveyed_exactly(name, tmp_path):
    expected = STORES[name]
    with serving(expected.skin) as store:
        surveyed = explore(store, tmp_path)
    survey = surveyed.survey
    titles = expected.skin.categories
    expected_features = {name: name in expected.features.split() for name in SURVEYED_FEATURES}
    expected_features |= dict.fromkeys(expected.unknown.split())
    assert {name: finding.value for name, finding in survey.features.items()} == expected_features
    assert {name: survey.layout[name].value for name in expected.layout} == expected.layout
    assert {name: getattr(survey.policies, name) for name in expected.policies} == expected.policies
    assert survey.currency == expected.currency
    assert survey.catalog.price_min == Decimal(expected.prices[0])
    assert survey.catalog.price_max == Decimal(expected.prices[1])
    expected_titles = sorted(product["title"] for product in expected.skin.products())
    assert sorted(product.title for product in surveyed.products) == expected_titles
    assert {collection.path: collection.size for collection in survey.collections} == {
        (titles[0],): 15,
        (titles[0], titles[1]): 11,
        (titles[0], titles[2]): 4,
        (titles[3],): 1,
        (titles[3], titles[4]): 1,
        (titles[5],): 4,
    }
    assert {kind for method, kind in store.requests if method == "POST"} <= {"add"}
    assert ("GET", "checkout") not in store.requests


def test_every_feature_is_in_some_store_and_missing_from_another():
    present = [set(expected.features.split()) for expected in STORES.values()]
    assert set.union(*present) == set(SURVEYED_FEATURES)
    assert set.intersection(*present) == set()

"""The rules that a spec leaves open are made up; those that it states are kept."""

from decimal import Decimal

import pytest

from shoptwin.sandboxes.catalog.catalog_records import ProductCollection
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import never_leaks
from shoptwin.sitegen.presets import preset_spec
from shoptwin.sitegen.shop_policy_generator import with_generated_policies, without_generated_policies
from shoptwin.specgen.checkout_policy_spec import Policies
from shoptwin.specgen.shop_spec_file import read_spec, spec_to_yaml
from shoptwin.specgen.shop_spec_model import Market

MENU = [
    ProductCollection("women", "Women"),
    ProductCollection("men", "Men"),
    ProductCollection("sale", "Sale", role="sale"),
]


@pytest.mark.parametrize(
    ("currency", "locale", "typical", "included"),
    [("USD", "en_US", "0", False), ("JPY", "ja", "4800", True), ("EUR", "de_DE", "9999999999", True)],
)
def test_made_up_rules_suit_the_market_and_read_back_from_the_spec(tmp_path, currency, locale, typical, included):
    spec = preset_spec("apparel").model_copy(update={"market": Market(currency=currency, locale=locale)})
    made = with_generated_policies(spec, MENU, Decimal(typical), 1, never_leaks)
    (tmp_path / "spec.yaml").write_text(spec_to_yaml(made), encoding="utf-8")
    rules = read_spec(tmp_path / "spec.yaml").policies
    assert rules == made.policies
    assert rules.tax.included == included
    assert without_generated_policies(rules, spec.policies) == spec.policies
    for zone in rules.shipping.zones:
        assert spec.market.country not in zone.countries
    for promotion in rules.promotions:
        assert set(promotion.collections) <= {"Women", "Men"}


def test_an_empty_list_means_none():
    stated = Policies.model_validate(
        {"shipping": {"zones": []}, "tax": {}, "fees": [], "promotions": [], "gift_cards": []}
    )
    spec = preset_spec("apparel").model_copy(update={"policies": stated})
    assert with_generated_policies(spec, MENU, Decimal(40), 1, never_leaks).policies == stated

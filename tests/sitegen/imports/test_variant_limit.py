"""Tests the limit on one product's variants."""

import json

from shoptwin.sitegen.imports import product_import_limits


def shopify_file(variant_count):
    """A Shopify CSV with a mug, and a rope that has this many variants."""
    rows = [f"rope,Rope,Length,{metres} m,9.50" for metres in range(variant_count)]
    return "\n".join(["Handle,Title,Option1 Name,Option1 Value,Variant Price", "mug,Mug,,,4.00", *rows])


def file_listing_options(option_count, value_count, **fields):
    """A JSON file with one product that lists its options' values, and no variants."""
    values = [f"No. {number}" for number in range(value_count)]
    options = {f"Part {number}": values for number in range(option_count)}
    return json.dumps([{"title": "Sofa", "price": 900, "options": options, **fields}])


def test_the_limit_allows_what_shopify_does():
    assert product_import_limits.MAX_VARIANTS >= 2_048


def test_a_product_at_the_limit_is_read(read, monkeypatch):
    monkeypatch.setattr(product_import_limits, "MAX_VARIANTS", 20)
    assert len(read(shopify_file(20)).products[1].offers) == 20


def test_a_product_past_the_limit_is_refused_by_name(refusal, monkeypatch):
    monkeypatch.setattr(product_import_limits, "MAX_VARIANTS", 20)
    assert "row 3: the product “Rope” has 21 variants, over the limit of 20;" in refusal(shopify_file(21))


def test_listed_options_are_multiplied(read):
    assert len(read(file_listing_options(3, 7)).variants) == 343


def test_listed_options_are_counted_before_they_are_multiplied(refusal):
    assert "“Sofa” has 1,000,000,000,000 variants, over the limit of 5,000" in refusal(file_listing_options(12, 10))


def test_a_survey_with_too_many_combinations_keeps_the_product(read):
    export = read(file_listing_options(12, 10, url="https://shop.example/sofa", source="page"))
    assert [offer.price for offer in export.variants] == [900]

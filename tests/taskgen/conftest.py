"""Shops to generate tasks for."""

from dataclasses import replace

import pytest

from benchmarks.storefronts import random_spec
from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.shop_builder import write_shop
from shoptwin.taskgen.catalog_for_tasks import ProductCatalogForTasks
from tests.small_shop import PRODUCTS, write_full_shop, write_small_shop


@pytest.fixture(scope="session")
def full_shop(tmp_path_factory):
    """The small shop's products, with more features and policies."""
    return write_full_shop(tmp_path_factory.mktemp("full") / "shop")


@pytest.fixture(scope="session")
def rival_shop(tmp_path_factory):
    """The small shop's products, with mugs for less and the rest for more."""
    products = []
    for product in PRODUCTS:
        change_cents = -150 if product.type == "mug" else 150
        variants = tuple(replace(variant, price=variant.price + change_cents) for variant in product.variants)
        products.append(replace(product, variants=variants))
    folder = tmp_path_factory.mktemp("rival") / "shop"
    return write_small_shop(folder, "Rival Shop", products, features={"age_gate": True})


@pytest.fixture(scope="session")
def generated_shops(tmp_path_factory):
    """Two electronics shops: one with a design drawn at random, and one with every feature."""
    specs = (random_spec(3, number, 70) for number in range(12))
    random_design = next(spec for spec in specs if "Audio" in str(spec.catalog))
    feature_names = type(random_design.features).model_fields
    features = random_design.features.model_copy(update=dict.fromkeys(feature_names, True))
    layout = random_design.layout.model_copy(
        update={"menu": "mega", "menu_depth": 2, "cart_type": "drawer", "awkward": ("clickable_divs",)}
    )
    every_feature = random_design.model_copy(update={"features": features, "layout": layout})
    shops = []
    for seed, spec in enumerate([random_design, every_feature]):
        folder = tmp_path_factory.mktemp("generated")
        write_shop(spec, folder, seed)
        shops.append(Shop.open(folder))
    return shops


@pytest.fixture
def single_split(monkeypatch):
    """Puts all of a shop's products and policy questions in the train split, so that any task may use any."""
    monkeypatch.setattr(
        "shoptwin.taskgen.task_suite_generator.ProductCatalogForTasks",
        lambda shop, split: ProductCatalogForTasks(shop, "train"),
    )

"""The table of the verifier's checks, each with the stage of the build after which it can run."""

import importlib
import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from shoptwin.core.errors import InputError
from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.theme.theme_composer import THEME_STAGES, ThemeStage
from shoptwin.sitegen.verification import broken_link_checks, page_load_checks, shop_page_size_check
from shoptwin.sitegen.verification.feature_checks import (
    checkout_feature_checks,
    collection_and_search_checks,
    product_page_checks,
    shop_info_page_verification,
    sitewide_checks,
)
from shoptwin.sitegen.verification.shop_check_context import ShopCheckContext
from shoptwin.specgen.storefront_feature_folders import StorefrontFeatureFolder, feature_folders

WHOLE_SHOP_STAGE = "whole"
"""The stage after the last one, for checks that need every page."""


@dataclass(frozen=True)
class ShopVerificationCheck:
    """One check of a shop: its function, the shops that it applies to, and what it needs."""

    stage: str
    run: Callable[[ShopCheckContext], None]
    applies: Callable[[Shop], object] = lambda shop: True
    other_stages: tuple[ThemeStage, ...] = ()
    """The stages whose files it uses, besides its own and the shell's."""
    checks_appearance: bool = False
    """Whether it judges a page's appearance, so that it must run again after a change of colour."""
    runs_scripts: bool = True
    """Whether the browser runs JavaScript."""
    skips_pictures: bool = False
    """Whether the products' pictures are blocked, which makes it quicker."""

    @property
    def name(self) -> str:
        """Its name in `verification.json`."""
        return self.run.__name__


def _with(*features: str) -> Callable[[Shop], bool]:
    """It applies to a shop that has any of these features."""
    return lambda shop: any(getattr(shop.spec.features, name) for name in features)


# Within a stage the slowest come first, so that the tabs finish together.
_CORE_CHECKS = (
    ShopVerificationCheck("shell", page_load_checks.home, checks_appearance=True),
    ShopVerificationCheck("shell", page_load_checks.not_found, checks_appearance=True),
    ShopVerificationCheck("shell", sitewide_checks.first_visit, _with("cookie_banner", "age_gate", "popup")),
    ShopVerificationCheck("shell", sitewide_checks.switchers, _with("currency_switcher", "locale_switcher")),
    ShopVerificationCheck("shell", sitewide_checks.home_sections),
    ShopVerificationCheck("shell", sitewide_checks.newsletter, _with("newsletter")),
    ShopVerificationCheck("shell", broken_link_checks.pictures),
    ShopVerificationCheck("collection", page_load_checks.collection, checks_appearance=True),
    ShopVerificationCheck("collection", collection_and_search_checks.filters, _with("filters"), skips_pictures=True),
    ShopVerificationCheck("collection", collection_and_search_checks.sorting, _with("sort"), skips_pictures=True),
    ShopVerificationCheck("collection", collection_and_search_checks.collections, skips_pictures=True),
    ShopVerificationCheck("collection", collection_and_search_checks.phone_menu, skips_pictures=True),
    ShopVerificationCheck("collection", collection_and_search_checks.quick_view, _with("quick_view")),
    ShopVerificationCheck("product", page_load_checks.product, checks_appearance=True),
    ShopVerificationCheck("product", product_page_checks.variants, skips_pictures=True),
    ShopVerificationCheck("product", product_page_checks.product_facts, skips_pictures=True),
    ShopVerificationCheck("product", product_page_checks.reviews, _with("reviews"), skips_pictures=True),
    ShopVerificationCheck("product", product_page_checks.gallery, lambda shop: shop.spec.layout.gallery != "single"),
    ShopVerificationCheck("product", product_page_checks.wishlist, _with("wishlist"), skips_pictures=True),
    ShopVerificationCheck("product", product_page_checks.stock_alerts, _with("stock_alerts"), skips_pictures=True),
    ShopVerificationCheck("cart", page_load_checks.cart_page, checks_appearance=True),
    ShopVerificationCheck("cart", checkout_feature_checks.purchase),
    ShopVerificationCheck("cart", checkout_feature_checks.cart, other_stages=("product",)),
    ShopVerificationCheck(
        "cart", checkout_feature_checks.quick_add, _with("quick_add"), other_stages=("collection",), skips_pictures=True
    ),
    ShopVerificationCheck(
        "cart",
        checkout_feature_checks.cart_extras,
        _with("upsells", "shipping_estimate", "promo_code"),
        skips_pictures=True,
    ),
    ShopVerificationCheck(
        "search",
        checkout_feature_checks.without_scripts,
        other_stages=("collection", "product", "cart"),
        runs_scripts=False,
        skips_pictures=True,
    ),
    ShopVerificationCheck(
        "search", page_load_checks.search_results, _with("search"), other_stages=("collection",), checks_appearance=True
    ),
    ShopVerificationCheck(
        "search",
        collection_and_search_checks.search,
        _with("search"),
        other_stages=("collection", "product"),
        skips_pictures=True,
    ),
    ShopVerificationCheck(
        "search",
        collection_and_search_checks.suggestions,
        lambda shop: shop.spec.features.search and shop.spec.features.predictive_search,
        ("product",),
    ),
    ShopVerificationCheck(
        "information", page_load_checks.information, lambda shop: shop.spec.topics, checks_appearance=True
    ),
    ShopVerificationCheck(
        "information", shop_info_page_verification.policies, _with("shipping_policy", "returns_policy")
    ),
    ShopVerificationCheck("information", shop_info_page_verification.topics),
    ShopVerificationCheck(
        WHOLE_SHOP_STAGE, shop_page_size_check.structure, lambda shop: shop.spec.structure, other_stages=THEME_STAGES
    ),
    ShopVerificationCheck(WHOLE_SHOP_STAGE, broken_link_checks.links, other_stages=THEME_STAGES),
)


def _checks_in_folder(feature: StorefrontFeatureFolder) -> Iterator[ShopVerificationCheck]:
    """Each public function of a feature's `checks.py` is a check. It may open any page, so it runs last."""
    if not (feature.path / "checks.py").is_file():
        return
    module = importlib.import_module(f"shoptwin.sitegen.features.{feature.name}.checks")
    for name, function in inspect.getmembers(module, inspect.isfunction):
        if function.__module__ == module.__name__ and not name.startswith("_"):
            yield ShopVerificationCheck(WHOLE_SHOP_STAGE, function, _with(feature.name), other_stages=THEME_STAGES)


def _all_checks() -> tuple[ShopVerificationCheck, ...]:
    checks = list(_CORE_CHECKS)
    # Results are kept by name. The verifier itself reports under these others.
    taken = {check.name for check in checks} | {"round_trip", "vision", "visual", "axe", "console"}
    for feature in feature_folders():
        for check in _checks_in_folder(feature):
            if check.name in taken:
                raise InputError(f"{feature.path / 'checks.py'}: another check is called {check.name}; rename this one")
            taken.add(check.name)
            checks.append(check)
    return tuple(checks)


SHOP_CHECKS = _all_checks()

"""Builds two shops with the store's own products: one in the twin's design, and a control in an unrelated design."""

import shutil
from pathlib import Path

from shoptwin.core.output_folders import copy_files, staged_folder
from shoptwin.core.progress import ProgressCallback
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_folder_files import IDENTITY_FILE, theme_files
from shoptwin.sitegen.imports import read_product_catalog
from shoptwin.sitegen.picture_prerender import prerender_pictures
from shoptwin.sitegen.presets import preset_names, preset_spec
from shoptwin.sitegen.shop_builder import build_shop_folder, write_shop
from shoptwin.sitegen.shop_content_sources import ShopContentSources
from shoptwin.sitegen.shop_folder import SHOP_FOLDER_KIND
from shoptwin.specgen.shop_spec_model import Spec


def build_twin_with_real_products(shop: Shop, survey: Path, folder: Path, progress: ProgressCallback) -> Shop:
    """Build a shop with the survey's products and the twin's theme, edits included, unless `folder` has it already.

    A twin that has real products is used as it is.
    """
    if not shop.identity.redistributable:
        return shop
    if not (folder / IDENTITY_FILE).exists():
        with staged_folder(folder, SHOP_FOLDER_KIND, force=False) as staging:
            sources = ShopContentSources(read_product_catalog(survey))
            write_shop(_without_collection_rules(shop.spec), staging, 0, sources, progress=progress)
            shutil.rmtree(staging / "theme")
            theme = [str(path.relative_to(shop.folder)) for path in theme_files(shop.folder)]
            copy_files(shop.folder, theme, staging)
            prerender_pictures(Shop.open(staging), progress)
    return Shop.open(folder)


def build_control_shop(twin_spec: Spec, survey: Path, folder: Path, seed: int, progress: ProgressCallback) -> Shop:
    """Build a shop with the survey's products from a preset that the seed picks, unless `folder` has it already.

    Of the twin's spec it takes only the market.
    """
    if not (folder / IDENTITY_FILE).exists():
        preset = seeded_rng(seed, "control").choice(preset_names())
        spec = preset_spec(preset).model_copy(update={"market": twin_spec.market})
        build_shop_folder(
            spec, folder, seed, sources=ShopContentSources(read_product_catalog(survey)), progress=progress
        )
    return Shop.open(folder)


def _without_collection_rules(spec: Spec) -> Spec:
    """The spec with no promotion or fee tied to a collection, which the real products may not have."""
    no_collections = {"collections": (), "not_collections": ()}
    promotions = tuple(promotion.model_copy(update=no_collections) for promotion in spec.policies.promotions or ())
    fees = tuple(fee for fee in spec.policies.fees or () if not fee.collections)
    policies = spec.policies.model_copy(update={"promotions": promotions, "fees": fees})
    return spec.model_copy(update={"policies": policies})

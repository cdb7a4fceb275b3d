"""The benchmark's shops: twins of the seed stores, merchants' catalogs, and presets with designs drawn at random."""

from functools import partial

from benchmarks.harness import run_shoptwin
from benchmarks.seed_stores import NAMES, seed_store
from benchmarks.storefronts import random_spec
from shoptwin.core.output_folders import staged_folder
from shoptwin.sitegen.imports import read_product_catalog
from shoptwin.sitegen.presets import preset_spec
from shoptwin.sitegen.shop_builder import write_shop
from shoptwin.sitegen.shop_content_sources import ShopContentSources
from shoptwin.sitegen.shop_folder import SHOP_FOLDER_KIND
from shoptwin.specgen.shop_spec_file import read_spec


def write_shops(home, catalogs, *, count, products, twins):
    """Write the shops that `home` lacks, and return all their folders. Presets fill up to `count`.

    They are written without the build's verification, which `benchmarks.storefronts` measures.
    """
    writers = {}
    if twins:
        for name in NAMES:
            writers[name] = partial(_write_twin, name, home)
    for catalog in catalogs:
        writers[catalog.stem] = partial(_write_merchant_shop, catalog)
    for number in range(count - len(writers)):
        writers[f"drawn-{number}"] = partial(write_shop, random_spec(2, number, products))
    for seed, (name, write) in enumerate(writers.items()):
        if not (home / name).exists():
            with staged_folder(home / name, SHOP_FOLDER_KIND, force=False) as folder:
                write(folder, seed)
    return [home / name for name in writers]


def _write_twin(store, home, folder, seed):
    survey = home / f"{store}-survey"
    spec_file = home / f"{store}.yaml"
    if not survey.exists():
        with seed_store(store) as url:
            run_shoptwin("explore", url, "-o", survey)
    run_shoptwin("spec", survey, "-o", spec_file, "--force")
    write_shop(read_spec(spec_file), folder, seed)


def _write_merchant_shop(catalog, folder, seed):
    sources = ShopContentSources(export=read_product_catalog(catalog))
    write_shop(preset_spec("apparel"), folder, seed, sources, restyle=seed)

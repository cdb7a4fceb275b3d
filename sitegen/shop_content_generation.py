"""`ShopCatalogBuildInput`, which is what a shop will hold, and the function that invents it from a spec and a seed."""

import gc
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

from shoptwin.core.errors import CheckFailedError, InputError
from shoptwin.core.process_pool import ProcessLostError, ProcessPool
from shoptwin.core.process_resources import usable_cpu_count
from shoptwin.sandboxes.catalog.catalog_database_writer import CatalogRowBatch, build_row_batch
from shoptwin.sandboxes.catalog.catalog_records import Product, ProductCollection
from shoptwin.sitegen.catalog_generation.catalog_generator import CatalogGenerator
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import LeakPredicate, never_leaks
from shoptwin.sitegen.catalog_generation.catalog_shards import CatalogShard
from shoptwin.sitegen.presets.product_type_presets import RetailSector, colour_swatches
from shoptwin.specgen.shop_spec_model import MAX_PRODUCTS, Spec

ProductPostprocessStep = Callable[[list[Product]], list[Product]]
"""Changes the words or pictures of one shard's products before they are written."""

_MAX_WORKERS = 4
_MIN_SHARDS_FOR_WORKERS = 4
"""Fewer shards than this are made in less time than other processes take to start."""
_worker_generator: CatalogGenerator
"""Set in each worker process when it starts."""


@dataclass(frozen=True)
class ShopCatalogBuildInput:
    """A shop's name, collections and products, whether they are invented or imported."""

    spec: Spec
    name: str
    sector: RetailSector
    collections: Sequence[ProductCollection]
    """Without descriptions or pictures yet. Those that list nothing will be left out."""
    batches: Iterable[CatalogRowBatch]
    """The products, one shard at a time. Each is made when it is asked for, so they can be read only once."""
    swatches: Mapping[str, str]
    """The `#rrggbb` of each colour, by the name that the shop shows."""
    is_imported: bool = False
    """Whether the products are a merchant's."""
    unrecognised: int = 0
    """How many products are of no known type."""


def generate_shop_content(
    spec: Spec, seed: int, is_leak: LeakPredicate = never_leaks, postprocessors: Sequence[ProductPostprocessStep] = ()
) -> ShopCatalogBuildInput:
    """Invent a shop's content. Any text that `is_leak` objects to is drawn again."""
    count = spec.catalog.products
    if count > MAX_PRODUCTS:
        raise InputError(f"a shop can have up to {MAX_PRODUCTS:,} products, not {count:,}; lower it with --products")
    generator = CatalogGenerator(spec, seed, is_leak)
    shards = generator.shards
    workers = min(_MAX_WORKERS, usable_cpu_count())
    batches: Iterator[CatalogRowBatch]
    # A postprocessor keeps counts and a budget, so it has to run in this process.
    if postprocessors or workers == 1 or len(shards) < _MIN_SHARDS_FOR_WORKERS:
        batches = (postprocess_into_batch(generator.make_shard(shard), postprocessors) for shard in shards)
    else:
        batches = _make_in_workers(shards, workers, partial(_start_worker, spec, seed, is_leak))
    swatches = {generator.dialect.fact_value(name): swatch for name, swatch in colour_swatches().items()}
    return ShopCatalogBuildInput(
        spec=spec,
        name=generator.name,
        sector=generator.sector,
        collections=generator.collections,
        batches=batches,
        swatches=swatches,
        unrecognised=generator.unrecognised,
    )


def postprocess_into_batch(
    products: list[Product], postprocessors: Sequence[ProductPostprocessStep]
) -> CatalogRowBatch:
    """Pass one shard's products through each postprocessor, and turn them into rows for the catalog."""
    for postprocess in postprocessors:
        products = postprocess(products)
    return build_row_batch(products, products[0].number)


def _make_in_workers(
    shards: Sequence[CatalogShard], workers: int, start_worker: Callable[[], None]
) -> Iterator[CatalogRowBatch]:
    """Yield the shards' batches in order. Only a few are made ahead, so that memory stays bounded."""
    pending: deque[Future[CatalogRowBatch]] = deque()
    try:
        with ProcessPool(workers, start_worker) as pool:
            for shard in shards:
                pending.append(pool.submit(_make_batch, shard))
                if len(pending) > workers + 1:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
    except ProcessLostError as error:
        raise CheckFailedError("a process that was making products was ended, perhaps for lack of memory") from error


def _start_worker(spec: Spec, seed: int, is_leak: LeakPredicate) -> None:
    global _worker_generator
    _worker_generator = CatalogGenerator(spec, seed, is_leak)
    # A shard is millions of small objects that all live to its end, so garbage is collected only between shards.
    gc.disable()


def _make_batch(shard: CatalogShard) -> CatalogRowBatch:
    gc.collect()
    return postprocess_into_batch(_worker_generator.make_shard(shard), ())

"""A catalog of many shards keeps the spec's figures, whichever processes make it."""

import sqlite3
from itertools import chain

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.catalogs import page_times
from benchmarks.synthesis import deviations
from shoptwin.pipeline.build_shop import load_spec
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import serve_shops, shops_by_handle
from shoptwin.sitegen import shop_content_generation
from shoptwin.sitegen.catalog_generation import catalog_shards
from shoptwin.sitegen.catalog_generation.catalog_generator import CatalogGenerator
from shoptwin.sitegen.catalog_generation.product_collection_plan import PlannedProductCollection
from shoptwin.sitegen.presets import preset_names, preset_spec
from shoptwin.sitegen.shop_builder import write_shop
from shoptwin.sitegen.verification import verification_catalog_sample
from shoptwin.sitegen.verification.shop_verifier import OptionalShopVerifierTools, open_verifier
from shoptwin.specgen.shop_spec_model import CollectionSpec

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def large_shop(tmp_path_factory):
    """A shop of four shards, which is enough for worker processes to make it."""
    folder = tmp_path_factory.mktemp("large")
    write_shop(load_spec("apparel", 12_500), folder, 1)
    return Shop.open(folder)


@given(st.lists(st.integers(0, 60), min_size=1).filter(any), st.integers(1, 9), st.floats(0, 1))
def test_every_product_and_every_share_is_dealt_once(counts, shard_count, share):
    collections = [
        PlannedProductCollection(str(count), CollectionSpec(title="x", products=count), (), count, count)
        for count in counts
    ]
    numbers = []
    parts = []
    for index in range(shard_count):
        shard = catalog_shards.CatalogShard(index, shard_count, sum(counts))
        shard_parts = list(shard.category_shards(collections))
        assert sum(len(part.ranks) for part in shard_parts) == len(shard.numbers)
        numbers += shard.numbers
        parts += shard_parts
    assert numbers == list(range(1, sum(counts) + 1))

    for collection in collections:
        own_parts = [part for part in parts if part.collection is collection]
        ranks = chain.from_iterable(part.ranks for part in own_parts)
        assert sorted(ranks) == list(range(collection.count))
        count = int(share * collection.count)
        assert sum(part.share_of(count) for part in own_parts) == count


@pytest.mark.parametrize("preset", preset_names())
@pytest.mark.parametrize("shard_size", [4000, 15])
def test_the_figures_hold_even_where_a_shard_has_one_product_of_a_category(monkeypatch, preset, shard_size):
    monkeypatch.setattr(catalog_shards, "SHARD_SIZE", shard_size)
    found = deviations(preset_spec(preset))
    assert found["products_missing"] == 0
    assert found["quartile_percent"] <= 10
    assert found["share_points_in_shop"] <= 3


def test_titles_and_skus_are_distinct_across_shards(large_shop):
    titles = []
    skus = []
    for product in large_shop.catalog.products():
        titles.append(product.title.casefold())
        skus += [variant.sku for variant in product.variants]
    assert len(titles) == 12_500
    assert len(set(titles)) == len(titles)
    assert len(set(skus)) == len(skus)


def test_a_shard_is_the_same_from_another_process(large_shop):
    generator = CatalogGenerator(large_shop.spec, 1)
    assert len(generator.shards) >= shop_content_generation._MIN_SHARDS_FOR_WORKERS
    shard = generator.shards[2]
    assert large_shop.catalog.products_by_number(shard.numbers) == generator.make_shard(shard)


def test_a_picture_is_drawn_when_asked_for_and_kept(large_shop):
    path = large_shop.catalog.products_by_number([12_000])[0].pictures[1]
    assert not (large_shop.folder / "media" / path).exists()
    with serve_shops(ShopHost(shops_by_handle([large_shop]))) as server, httpx.Client(base_url=server.url) as client:
        first = client.get(f"/media/{path}")
        assert first.headers["content-type"] == "image/jpeg"
        assert (large_shop.folder / "media" / path).read_bytes() == first.content
        assert client.get(f"/media/{path}").content == first.content
        for other in ("products/12000-front-123456.jpg", "products/99999-front-123456.jpg", "products/0-front-x.jpg"):
            assert client.get(f"/media/{other}").status_code == 404


def test_a_sampled_verify_passes_and_still_sees_a_wrong_order(large_shop, monkeypatch):
    monkeypatch.setattr(verification_catalog_sample, "CATALOG_SAMPLE_SIZE", 1000)
    with sqlite3.connect(large_shop.folder / "catalog.db") as database:
        swap = "UPDATE index_columns SET name = ? WHERE name = ?"
        database.executemany(swap, [("x", "day rank"), ("day rank", "title rank"), ("title rank", "x")])
    with open_verifier(Shop.open(large_shop.folder), OptionalShopVerifierTools()) as verifier:
        checks = [check for check in verifier.checks if check.stage == "collection"]
        report = verifier.report(verifier.run(checks))
    assert report.sampled == 1000
    assert [finding.check for finding in report.findings] == ["sorting"]


def test_the_benchmark_gets_an_answer_to_every_kind_of_request(large_shop):
    assert len(page_times(large_shop.folder, 1)["p95_ms_by_kind"]) == 10

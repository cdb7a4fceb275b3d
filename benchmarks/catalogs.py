"""Measures how catalogs scale: the time and memory to build one, and the time of its search and collection pages.

    python -m benchmarks.catalogs [--quick] [--sizes 10000 300000] [--preset apparel]

Shops and finished measurements are kept in the cache, so a second run goes on where the first stopped.
"""

import json
import math
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple
from urllib.parse import urlencode

import httpx
import numpy as np
import psutil

from benchmarks.harness import benchmark_parser, results_folder, shoptwin_command, stored_result
from benchmarks.served import served, shop_path
from shoptwin.core.money import to_major_units
from shoptwin.sandboxes.catalog.catalog_index_writer import COLLECTION_SET, WORD_ANYWHERE_SET
from shoptwin.sandboxes.catalog.catalog_search import STOP_WORDS
from shoptwin.sandboxes.catalog.product_facets import facet_values
from shoptwin.sandboxes.shop import Shop

SIZES = (10_000, 300_000, 1_000_000, 3_280_000)
_MIB = 2**20


class CachedShop(NamedTuple):
    """A built shop in the cache, and the time and memory that building it took."""

    folder: Path
    build_figures: dict


def cached_shop(preset, products):
    """A preset's shop of this size, which is built if the cache lacks it."""
    folder = results_folder(f"{preset}-{products}")
    build = partial(measure_build, preset, products, folder)
    return CachedShop(folder, stored_result(folder.with_suffix(".build.json"), build, again=not folder.exists()))


def measure_build(preset, products, folder):
    """Build a shop. Its memory is the highest sum over the command and all its children, read twice a second.

    PSS counts a page that they share once, and RSS once for each.
    """
    command = shoptwin_command("build", preset, "--products", products, "-o", folder, "--force", "--json")
    started = time.monotonic()
    peak_pss = 0
    peak_rss = 0
    with psutil.Popen(command, stdout=subprocess.PIPE) as build:
        while build.poll() is None:
            with suppress(psutil.Error):
                readings = [process.memory_full_info() for process in (build, *build.children(recursive=True))]
                # Only Linux reports PSS.
                peak_pss = max(peak_pss, sum(getattr(reading, "pss", reading.rss) for reading in readings))
                peak_rss = max(peak_rss, sum(reading.rss for reading in readings))
            time.sleep(0.5)
        result = json.loads(build.stdout.read())
    if not result.get("verified"):
        sys.exit(f"the build failed: {result}")
    return {
        "seconds": round(time.monotonic() - started),
        "pss_mib": peak_pss // _MIB,
        "rss_mib": peak_rss // _MIB,
        "variants": result["variants"],
    }


class ListingRequestGenerator:
    """Draws requests for search and collection pages. Every such page computes all the facets of the shop's layout."""

    def __init__(self, shop, rng):
        self._shop = shop
        self._layout = shop.spec.layout
        self._rng = rng
        collection_sizes = shop.catalog.index.sizes(COLLECTION_SET)
        self._largest_collection = max(collection_sizes, key=collection_sizes.get)
        self._last_page = math.ceil(collection_sizes[self._largest_collection] / self._layout.page_size)
        word_counts = shop.catalog.index.sizes(WORD_ANYWHERE_SET)
        self.commonest_word = max(word_counts, key=word_counts.get)
        self._commonest_content_word = max(word_counts.keys() - STOP_WORDS, key=lambda word: (word_counts[word], word))

    def requests(self, per_kind):
        """Pairs of a kind of request and a path, shuffled."""
        requests = []
        for kind, path_for in self._path_makers().items():
            for number in range(per_kind):
                # The server caches the pages that it has made, so `n` makes each address a new one.
                path = f"{path_for(self._random_product())}&n={number}"
                requests.append((kind, shop_path(self._shop, path)))
        self._rng.shuffle(requests)
        return requests

    def _path_makers(self):
        """For each kind of request, a function from a random product to a path."""
        rng = self._rng
        largest = self._largest_collection
        word = self.commonest_word
        content_word = self._commonest_content_word
        filters = self._random_filters
        return {
            "largest collection, filtered": lambda product: f"/collections/{largest}?{filters(product)}",
            "largest collection, any page": lambda product: f"/collections/{largest}?{self._random_page()}",
            "all products, filtered": lambda product: f"/collections?{filters(product)}",
            "any collection, filtered": lambda product: (
                f"/collections/{rng.choice(product.collections)}?{filters(product)}"
            ),
            f"commonest word ({word})": lambda product: f"/search?q={word}&page={rng.randint(1, 50)}",
            f"commonest other ({content_word}), filtered": lambda product: (
                f"/search?{filters(product, q=content_word)}"
            ),
            "material and type": lambda product: _search(f"{product.attributes.get('material', '')} {product.type}"),
            "type, filtered": lambda product: f"/search?{filters(product, q=product.type)}",
            "whole title": lambda product: _search(product.title),
            "mistyped": lambda product: _search(self._mistyped_type(product)),
        }

    def _random_product(self):
        catalog = self._shop.catalog
        return catalog.products_by_number([self._rng.randint(1, catalog.index.product_count)])[0]

    def _random_filters(self, product, **query):
        """A query with one to three filters that the product passes, and any sort order."""
        facets = facet_values(product)
        usable = [kind for kind in self._layout.filter_kinds if kind in facets or kind == "price"]
        for kind in self._rng.sample(usable, self._rng.randint(1, 3)):
            if kind == "price":
                query["max_price"] = to_major_units(product.lead_variant.price, self._shop.spec.market.currency)
            else:
                query[kind] = self._rng.choice(facets[kind])
        query["sort"] = self._rng.choice(self._layout.sort_orders)
        return urlencode(query)

    def _random_page(self):
        order = self._rng.choice(self._layout.sort_orders)
        return urlencode({"sort": order, "page": self._rng.randint(1, self._last_page)})

    def _mistyped_type(self, product):
        word = max(product.type.split(), key=len)
        position = self._rng.randrange(1, len(word))
        return word[:position] + self._rng.choice("qxz") + word[position:]


def _search(text):
    return "/search?" + urlencode({"q": text})


def page_times(folder, per_kind):
    """Time whole pages over HTTP, one at a time, from a server that has just started."""
    generator = ListingRequestGenerator(Shop.open(folder), Random(0))
    requests = generator.requests(per_kind)
    all_ms = []
    ms_by_kind = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as scratch,
        served(folder, Path(scratch) / "episodes.db") as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        for kind, path in requests:
            started = time.perf_counter()
            client.get(path).raise_for_status()
            elapsed_ms = 1000 * (time.perf_counter() - started)
            all_ms.append(elapsed_ms)
            ms_by_kind[kind].append(elapsed_ms)
        server_mib = round(server.rss_mib())
    return {
        "requests": len(all_ms),
        "median_ms": round(np.median(all_ms)),
        "p95_ms": round(np.percentile(all_ms, 95)),
        "max_ms": round(max(all_ms)),
        "p95_ms_by_kind": {kind: round(np.percentile(times, 95)) for kind, times in sorted(ms_by_kind.items())},
        "server_mib": server_mib,
        "fts5_commonest_word_ms": fts5_time_ms(folder, generator.commonest_word),
    }


def fts5_time_ms(folder, word):
    """The baseline: SQLite's own search gives the best 24 products for the word, with no facets and no page."""
    with (
        tempfile.TemporaryDirectory(dir=folder.parent) as scratch,
        closing(sqlite3.connect(Path(scratch) / "fts.db")) as database,
    ):
        database.execute("ATTACH ? AS shop", (str(folder / "catalog.db"),))
        database.execute("CREATE VIRTUAL TABLE text USING fts5(title, description, content='', tokenize='porter')")
        database.execute("INSERT INTO text (rowid, title, description) SELECT number, title, description FROM products")
        database.commit()
        times_s = []
        for _ in range(3):
            started = time.perf_counter()
            database.execute("SELECT rowid FROM text(?) ORDER BY rank LIMIT 24", (f'"{word}"',)).fetchall()
            times_s.append(time.perf_counter() - started)
    return round(1000 * min(times_s))


def main():
    """Print a line of JSON for each size."""
    parser = benchmark_parser(__doc__)
    parser.add_argument("--quick", action="store_true", help="10,000 products and 50 requests")
    parser.add_argument("--sizes", type=int, nargs="+", default=SIZES)
    parser.add_argument("--preset", default="apparel")
    parser.add_argument("--again", action="store_true", help="time the pages again, on the cached shops")
    options = parser.parse_args()
    sizes = options.sizes
    per_kind = 50
    if options.quick:
        sizes = SIZES[:1]
        per_kind = 5
    for size in sizes:
        folder, build_figures = cached_shop(options.preset, size)
        record = folder.with_suffix(f".pages-{per_kind}.json")
        is_stale = record.exists() and record.stat().st_mtime < folder.stat().st_mtime
        page_figures = stored_result(record, partial(page_times, folder, per_kind), again=options.again or is_stale)
        catalog_mib = (folder / "catalog.db").stat().st_size // _MIB
        print(json.dumps({"products": size, **build_figures, "catalog_mib": catalog_mib, **page_figures}), flush=True)


if __name__ == "__main__":
    main()

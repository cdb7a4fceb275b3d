"""Times each operation with one product of N variants and of 10 N, and the refusal of one past the limit.

    python -m benchmarks.variants [--quick] [--variants N] [--shapes NAME…] [--only NAME…] [--browser]

Times are the least of some repeats, in CPU seconds of this process, or by the wall clock where Chromium takes part.
A ratio near 10 is linear, one near 100 is quadratic, and a low one means that little depends on the variants.
"""

import gc
import tempfile
import time
from functools import partial
from pathlib import Path

from benchmarks.harness import benchmark_parser
from benchmarks.variants.files import SHAPES, listed_options_json, shopify_csv
from benchmarks.variants.operations import WITH_BROWSER, WITHOUT_BROWSER
from benchmarks.variants.variant_shop import VariantShop
from shoptwin.core.errors import InputError
from shoptwin.core.process_resources import reduce_gc_frequency
from shoptwin.sitegen.imports import product_import_limits, read_product_catalog

_PAST_THE_LIMIT = 20_000
_REPEATS = 3
_LONG_S = 1
"""An operation that takes longer is not repeated."""


def least_seconds(operation, clock=time.process_time):
    """The shortest of a few runs of the operation."""
    times_s = []
    while len(times_s) < _REPEATS and min(times_s, default=0) < _LONG_S:
        gc.collect()
        start = clock()
        operation()
        times_s.append(clock() - start)
    return min(times_s)


def print_growth(shape, count, operations):
    """Print each operation's time with `count` variants and with ten times as many."""
    print(f"\n{shape:20}{count:>10,}{10 * count:>10,}{'ratio':>8}")
    with VariantShop(SHAPES[shape](count)) as small, VariantShop(SHAPES[shape](10 * count)) as large:
        # The shops are written and their servers started before anything is timed.
        small.page("/")
        large.page("/")
        for operation in operations:
            clock = time.perf_counter if operation in WITH_BROWSER else time.process_time
            small_s = least_seconds(partial(operation, small), clock)
            large_s = least_seconds(partial(operation, large), clock)
            print(f"{operation.__name__:20}{small_s:10.4f}{large_s:10.4f}{large_s / small_s:8.1f}", flush=True)


def read_expecting_refusal(path):
    """Import a file, and raise unless it is refused for its number of variants."""
    try:
        read_product_catalog(path)
    except InputError as error:
        if f"over the limit of {product_import_limits.MAX_VARIANTS:,}" in str(error):
            return
        raise
    raise RuntimeError(f"{path.name} was not refused")


def print_refusal_times():
    """Print how long it takes to refuse files that are past the limit."""
    files = {
        f"{_PAST_THE_LIMIT:,} rows": shopify_csv(SHAPES["grid"](_PAST_THE_LIMIT)),
        "12 options of 10": listed_options_json(12, 10),
    }
    print("\nrefusal")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "products"
        for name, text in files.items():
            path.write_text(text, encoding="utf-8")
            print(f"{name:20}{least_seconds(partial(read_expecting_refusal, path)):10.4f}", flush=True)


def main():
    """Print a table for each shape, and the times of the refusals."""
    operations_by_name = {operation.__name__: operation for operation in (*WITHOUT_BROWSER, *WITH_BROWSER)}
    parser = benchmark_parser(__doc__)
    parser.add_argument("--quick", action="store_true", help="the first shape only, at 200 and 2,000")
    parser.add_argument("--variants", type=int, default=product_import_limits.MAX_VARIANTS // 10, metavar="N")
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=list(SHAPES))
    parser.add_argument("--only", nargs="+", choices=operations_by_name, help="these operations")
    parser.add_argument("--browser", action="store_true", help="also the operations that need Chromium")
    options = parser.parse_args()
    if options.quick:
        options.variants = 200
        options.shapes = options.shapes[:1]
    if not 20 <= options.variants <= product_import_limits.MAX_VARIANTS // 10:
        parser.error(f"--variants must be from 20 to {product_import_limits.MAX_VARIANTS // 10}")
    operations = list(operations_by_name.values()) if options.browser else WITHOUT_BROWSER
    if options.only:
        operations = [operations_by_name[name] for name in options.only]
    reduce_gc_frequency()
    for shape in options.shapes:
        print_growth(shape, options.variants, operations)
    print_refusal_times()


if __name__ == "__main__":
    main()

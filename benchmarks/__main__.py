"""Runs every benchmark, one after another.

    python -m benchmarks [--quick] [--again] [--pages FOLDER] [--catalogs FILE…]

It skips those that it has finished before. What each printed stays in $XDG_CACHE_HOME/shoptwin/benchmarks/.
"""

import shutil
import subprocess
import sys
import time

from benchmarks.harness import benchmark_parser, results_folder
from shoptwin.core.atomic_files import write_atomically
from shoptwin.core.language_models import cache_folder
from shoptwin.core.seeded_random import stable_digest

NEED_NO_INPUT = (
    "reference", "waits", "explore", "synthesis", "storefronts", "defects", "episodes", "envs",
    "fidelity", "gateway", "judging", "catalogs", "conversations", "odd_stores", "variants", "memory",
)  # fmt: skip


def arguments_by_benchmark(options):
    """The arguments of each benchmark that can run with these options."""
    quick = ["--quick"] if options.quick else []
    arguments = dict.fromkeys(NEED_NO_INPUT, quick)
    arguments["replies"] = []
    arguments["tasks"] = [*options.catalogs, "--seed", "2", *quick]
    if options.catalogs:
        arguments["product_types"] = [*options.catalogs, "--sample", "300"]
    if options.pages:
        arguments["extract"] = [options.pages]
    return arguments


def run_benchmark(name, arguments):
    """Run a benchmark, or print what it printed before. Returns its outcome for the summary."""
    log = results_folder("printed") / f"{name}-{stable_digest(arguments)[:8]}.txt"
    if log.exists():
        print(log.read_text(encoding="utf-8"), end="")
        return "kept from before"
    started = time.monotonic()
    lines = []
    command = [sys.executable, "-u", "-m", f"benchmarks.{name}", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout:
            print(line, end="", flush=True)
            lines.append(line)
    if process.returncode:
        return "FAILED"
    write_atomically(log, "".join(lines))
    return f"{time.monotonic() - started:.0f} s"


def main():
    """Run the benchmarks and print a summary. The exit status is 1 if one of them failed."""
    parser = benchmark_parser(__doc__)
    parser.add_argument("--quick", action="store_true", help="each at its reduced size")
    parser.add_argument("--again", action="store_true", help="first delete all results and the shops built for them")
    parser.add_argument("--pages", metavar="FOLDER", help="saved product pages, for `extract`")
    parser.add_argument(
        "--catalogs", metavar="FILE", nargs="+", default=[], help="merchants' files, for `tasks` and `product_types`"
    )
    options = parser.parse_args()
    if options.again:
        shutil.rmtree(cache_folder("benchmarks"), ignore_errors=True)
    outcomes = {}
    for name, arguments in arguments_by_benchmark(options).items():
        print(f"\n== {name}", flush=True)
        outcomes[name] = run_benchmark(name, arguments)
    outcomes.setdefault("product_types", "not run: it needs --catalogs")
    outcomes.setdefault("extract", "not run: it needs --pages")
    print()
    for name, outcome in outcomes.items():
        print(f"{name:16}{outcome}")
    sys.exit("FAILED" in outcomes.values())


if __name__ == "__main__":
    main()

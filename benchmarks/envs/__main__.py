"""Measures the three environments: how fast they are, whether they agree, and whether long runs leak.

    python -m benchmarks.envs [--quick] [--parts PART…] [--seed N] [--again]

It goes on from the parts that it has done.
"""

import shutil

from benchmarks.envs.agreement import agreement
from benchmarks.envs.endurance import footprint_over_time, worker_scaling
from benchmarks.envs.sequences import sequences
from benchmarks.envs.speed import speeds
from benchmarks.envs.suites import large_pages_suite, random_design_suite, varied_suite
from benchmarks.harness import benchmark_parser, results_folder, stored_result
from shoptwin.runs.software_versions import installed_versions


def main():
    """Print the figures of each part."""
    parser = benchmark_parser(__doc__)
    parser.add_argument("--quick", action="store_true", help="a tenth of the episodes")
    parser.add_argument("--parts", nargs="+", help="any of: speed, agreement, sequences, stock, workers, text, browser")
    parser.add_argument("--again", action="store_true", help="measure anew")
    parser.add_argument("--seed", type=int, default=0, help="of the shops and the actions of sequences and stock")
    options = parser.parse_args()
    seed = options.seed
    divisor = 10 if options.quick else 1
    home = results_folder("envs")
    results = results_folder(f"envs/results-{seed}", quick=options.quick)
    parts = {
        "speed": lambda: speeds(large_pages_suite(home), 10 // divisor),
        "agreement": lambda: agreement(varied_suite(home), 60 // divisor, results / "agreement"),
        "sequences": lambda: sequences(random_design_suite(home, seed), 100 // divisor, seed),
        "stock": lambda: sequences(random_design_suite(home, seed), 10 // divisor, seed, ("browser", "stock")),
        "workers": lambda: worker_scaling(varied_suite(home), 10 // divisor, results / "run"),
        "text": lambda: footprint_over_time(varied_suite(home), "text", 5_000 // divisor),
        "browser": lambda: footprint_over_time(varied_suite(home), "browser", 300 // divisor),
    }
    print(f"Every browser here is {installed_versions('browser', headed=False)['browser']}")
    for name in options.parts or parts:
        if options.again:
            shutil.rmtree(results / name, ignore_errors=True)
        figures = stored_result(results / f"{name}.json", parts[name], again=options.again)
        print(f"{name}:")
        for figure, value in figures.items():
            print(f"  {figure}: {value}")


if __name__ == "__main__":
    main()

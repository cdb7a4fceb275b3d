"""Writes tasks on twelve shops, and counts those rejected, misgraded, at odds with the catalog, or solved by cheating.

    python -m benchmarks.tasks [CATALOG…] [--quick] [--parts PART…] [--again] [--seed N]

Each CATALOG is a merchant's product file, and takes the place of a preset. It goes on from the parts that it has done.
"""

import json
import time
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.harness import benchmark_parser, results_folder, run_shoptwin, stored_part
from benchmarks.tasks.shops import write_shops
from benchmarks.tasks.trials import check_grading, count_faults, replay_in_chromium, try_cheap_policies, try_cheats
from shoptwin.taskgen.task_suite import read_tasks

_FAULTS_SHOWN = 15
_POLICIES_SHOWN = 10


def write_suite(shops, task_file, count, seed):
    """Run `tasks` without a browser, and return figures on the suite."""
    flags = ["--count", count, "--seed", seed, "--browserless", "--force", "--json"]
    started = time.monotonic()
    result = json.loads(run_shoptwin("tasks", *shops, "-o", task_file, *flags, check=False).stdout)
    seconds = round(time.monotonic() - started)
    tasks = read_tasks(task_file)
    rejections = Counter()
    for task_id, reason in result["rejections"].items():
        family = task_id.split(".")[-2]
        rejections[f"{family}: {reason[:90]}"] += 1
    return {name: result[name] for name in ("tasks", "rejected", "families", "splits", "difficulty")} | {
        "seconds": seconds,
        "rejections": rejections,
        "near misses turned down": sum(len(task.certificate.rejected) for task in tasks),
        "other right outcomes passed": sum(task.certificate.accepted for task in tasks),
        "targets in two splits": _targets_in_two_splits(tasks),
    }


def _targets_in_two_splits(tasks):
    splits_by_target = defaultdict(set)
    for task in tasks:
        if not task.other_shops:
            for handle in task.targets:
                splits_by_target[task.shop.fingerprint, handle].add(task.split)
    return sum(len(splits) - 1 for splits in splits_by_target.values())


def best_policies(counts):
    """The policies that solved most. For a cheap policy, a solved task is the fault."""
    figures = {"policies": len(counts)}
    ranked = sorted(counts, key=lambda name: -len(counts[name]["faults"]))
    for name in ranked[:_POLICIES_SHOWN]:
        figures[name] = f"{len(counts[name]['faults'])} of {counts[name]['trials']}"
    return figures


def print_figures(part, figures):
    """Print a part's figures, with the first faults of each kind of trial."""
    print(f"{part}:", flush=True)
    for name, value in figures.items():
        if isinstance(value, dict) and "faults" in value:
            print(f"  {name}: {len(value['faults'])} faults in {value['trials']}", flush=True)
            for fault in value["faults"][:_FAULTS_SHOWN]:
                print(f"    {fault}", flush=True)
        else:
            print(f"  {name}: {value}", flush=True)


def main():
    """Write the shops and the suite, and print the figures of each part."""
    parser = benchmark_parser(__doc__)
    parser.add_argument("catalogs", nargs="*", type=Path)
    parser.add_argument("--quick", action="store_true", help="a thirtieth of the tasks, on three presets")
    parser.add_argument("--parts", nargs="+", help="any of: suite, grading, cheats, cheap, chromium, large")
    parser.add_argument("--again", action="store_true", help="measure anew")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    home = results_folder("tasks", quick=options.quick)
    if options.quick:
        divisor = 30
        shops = write_shops(home, options.catalogs, count=3, products=60, twins=False)
    else:
        divisor = 1
        shops = write_shops(home, options.catalogs, count=12, products=200, twins=True)
    task_file = home / f"suite-{options.seed}.jsonl"
    parts = {
        "suite": lambda: write_suite(shops, task_file, 2_400 // divisor, options.seed),
        "grading": lambda: count_faults(check_grading, task_file),
        "cheats": lambda: count_faults(try_cheats, task_file),
        "cheap": lambda: best_policies(count_faults(try_cheap_policies, task_file)),
        "chromium": lambda: count_faults(replay_in_chromium, task_file, sample_size=240 // divisor),
        "large": lambda: write_suite(shops, home / "large.jsonl", 10_000 // divisor, options.seed + 1),
    }
    chosen = options.parts or list(parts)
    # The other parts read the suite, so it always comes first.
    for name in dict.fromkeys(["suite", *chosen]):
        again = options.again and name in chosen
        print_figures(name, stored_part(home / f"results-{options.seed}.json", name, parts[name], again=again))


if __name__ == "__main__":
    main()

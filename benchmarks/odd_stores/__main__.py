"""Takes surveys of unusual stores through `spec`, `build`, `tasks` and the oracle, in Chromium.

    python -m benchmarks.odd_stores [--quick] [--seed N] [ODDITY[+ODDITY…]…]

Without names, it runs each oddity by itself. The exit status is 1 if a store does not get through.
"""

import json
import shutil
import sys
import time
from pathlib import Path

from benchmarks.harness import benchmark_parser, results_folder, run_shoptwin
from benchmarks.odd_stores.surveys import CHANGES_BY_ODDITY, odd_store, survey_of
from shoptwin.explorer.survey.store_survey_folder import write_survey

_QUICK = ("sixty_departments+some_free+cramped", "one_product+sold_out+nothing_known")


def run_pipeline(names: list[str], seed: int, folder: Path) -> tuple[bool, str]:
    """Run the commands on a store with these oddities. Returns whether it got through, and its figures or the error."""
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "survey").mkdir(parents=True)
    write_survey(folder / "survey", survey_of(odd_store(*names), seed))
    commands = (
        "spec survey -o spec.yaml",
        f"build spec.yaml -o shop --survey survey --seed {seed}",
        "tasks shop -o tasks.jsonl",
        "run tasks.jsonl --agent oracle --no-screenshots -o run",
    )
    results = {}
    for command in commands:
        name, *arguments = command.split()
        finished = run_shoptwin(name, *arguments, "--json", cwd=folder, check=False)
        if finished.returncode:
            return False, f"{name}: {finished.stderr.splitlines()[-1]}"
        results[name] = json.loads(finished.stdout)
    tasks = results["tasks"]
    run = results["run"]
    figures = f"{results['build']['rounds']} rounds, {tasks['tasks']} tasks, {tasks['rejected']} rejected"
    passed = run["success_rate"] == 1 and not run["errors"]
    return passed, f"{figures}, {run['success_rate']:.0%} solved"


def main() -> None:
    """Print a line for each store, and how many got through."""
    parser = benchmark_parser(__doc__)
    parser.add_argument("stores", nargs="*", help="such as one_product+all_free")
    parser.add_argument("--quick", action="store_true", help="two stores")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    default_stores = _QUICK if options.quick else list(CHANGES_BY_ODDITY)
    stores = options.stores or default_stores
    unknown = set("+".join(stores).split("+")) - set(CHANGES_BY_ODDITY)
    if unknown:
        parser.error(f"no oddity {min(unknown)!r}; choose from {', '.join(CHANGES_BY_ODDITY)}")
    home = results_folder(f"odd-stores-{options.seed}")
    passes = 0
    for store in stores:
        started = time.monotonic()
        passed, details = run_pipeline(store.split("+"), options.seed, home / store)
        passes += passed
        outcome = "passed" if passed else "FAILED"
        print(f"{store}: {outcome} in {time.monotonic() - started:.0f} s; {details}", flush=True)
    print(f"{passes} of {len(stores)} got a verified twin, and tasks that the oracle solves")
    sys.exit(passes < len(stores))


if __name__ == "__main__":
    main()

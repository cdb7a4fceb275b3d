"""Runs the built-in agents on the reference suite: every task in `text`, and the first 100 of `test` in `browser`.

    python -m benchmarks.reference [--quick] [--again] [--parts text browser]

It goes on from the episodes that it has played. The suite and the runs stay in $XDG_CACHE_HOME/shoptwin/benchmarks/.
"""

import subprocess

from benchmarks.harness import benchmark_parser, results_folder, run_shoptwin, shoptwin_command
from shoptwin.evaluation.report.run_statistics import wilson_interval
from shoptwin.runs.run_records import StoredRun

BASELINES = ("oracle", "heuristic", "random", "noop")
ENVS = ("text", "browser")
GROUPS = {"split": ("train", "dev", "test"), "horizon": ("short", "long")}
"""The fields of a task by which success is broken down, and their values."""


def print_row(agent, run):
    """Print the agent's success in all, and in each group of tasks."""
    solved = _count_solved(run.episodes)
    played = len(run.episodes)
    low, high = wilson_interval(solved / played, played)
    cells = [f"{solved}/{played} ({low:.3f}-{high:.3f})", f"{len(run.errors)} errors"]
    for field, values in GROUPS.items():
        for value in values:
            episodes = [episode for episode in run.episodes if getattr(run.tasks[episode.task], field) == value]
            if episodes:
                cells.append(f"{value} {_count_solved(episodes)}/{len(episodes)}")
    print(f"{run.settings.env:8}{agent:10}{', '.join(cells)}, tasks {run.settings.tasks[:12]}", flush=True)


def _count_solved(episodes):
    return sum(bool(episode.success) for episode in episodes)


def _selection_flags(env, *, quick):
    if env == "browser":
        return ["--split", "test", "--limit", 5 if quick else 100, "--no-screenshots"]
    if quick:
        return ["--limit", 120]
    return []


def main():
    """Build the suite if need be, and print a row for each environment and agent."""
    parser = benchmark_parser(__doc__)
    parser.add_argument("--quick", action="store_true", help="120 tasks in text, and 5 in the browser")
    parser.add_argument("--again", action="store_true", help="play anew")
    parser.add_argument("--parts", nargs="+", choices=ENVS, default=ENVS)
    options = parser.parse_args()
    suite = results_folder("reference")
    runs = results_folder("reference/runs", quick=options.quick, clear=options.again)
    subprocess.run(shoptwin_command("reference", "-o", suite), check=True, stdout=subprocess.DEVNULL)
    for env in options.parts:
        selection = _selection_flags(env, quick=options.quick)
        for agent in BASELINES:
            folder = runs / f"{agent}-{env}"
            run_shoptwin("run", suite / "tasks.jsonl", "--agent", agent, "--env", env, *selection, "-o", folder)
            print_row(agent, StoredRun.open(folder))


if __name__ == "__main__":
    main()

"""Compares the built-in agents with the gateway's tools and on the pages, over the same tasks.

    python -m benchmarks.gateway [--quick] [--again] [--seed N]

It goes on from the steps that it has done, which stay in $XDG_CACHE_HOME/shoptwin/benchmarks/.
"""

from statistics import mean

from benchmarks.harness import benchmark_parser, make_if_missing, results_folder, run_shoptwin, write_shop_if_missing
from benchmarks.storefronts import random_spec
from shoptwin.runs.run_records import StoredRun
from shoptwin.taskgen.task_families import MANDATE_FAMILIES


def run_agent(task_file, agent, env):
    """Run the agent, or finish its run, in a folder beside the task file."""
    folder = task_file.with_name(f"{agent}-{env}")
    run_shoptwin("run", task_file, "--agent", agent, "--env", env, "-o", folder)
    return StoredRun.open(folder)


def print_row(task_file, agent):
    """Print how many tasks the agent solves in each environment, and in how many steps."""
    on_pages = run_agent(task_file, agent, "text").traces
    tools_run = run_agent(task_file, agent, "tools")
    with_tools = []
    with_mandate = []
    for trace in tools_run.traces:
        if tools_run.tasks[trace.task].family in MANDATE_FAMILIES:
            with_mandate.append(trace)
        else:
            with_tools.append(trace)
    solved = f"{_solved(on_pages):>14}{_solved(with_tools):>14}{_solved(with_mandate):>14}"
    print(f"{agent:12}{solved}{_mean_steps(on_pages):14.1f}{_mean_steps(with_tools):8.1f}")


def _solved(traces):
    successes = sum(bool(trace.verdict and trace.verdict.success) for trace in traces)
    return f"{successes}/{len(traces)}"


def _mean_steps(traces):
    return mean(len(trace.steps) for trace in traces)


def main():
    """Write the shops and tasks, and print a row for each agent."""
    parser = benchmark_parser(__doc__)
    parser.add_argument("--quick", action="store_true", help="60 tasks on 2 shops, and not 720 on 12")
    parser.add_argument("--again", action="store_true", help="measure anew")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    home = results_folder(f"gateway-{options.seed}", quick=options.quick, clear=options.again)
    shops = []
    for number in range(2 if options.quick else 12):
        spec = random_spec(options.seed, number, 120)
        shops.append(write_shop_if_missing(home / f"shop-{number}", spec, number))
    flags = ["--mandates", "--browserless", "--count", 60 if options.quick else 720]
    task_file = make_if_missing(home / "tasks.jsonl", "tasks", *shops, *flags)
    print(f"{'':12}{'text':>14}{'tools':>14}{'with mandate':>14}{'steps: text':>14}{'tools':>8}")
    for agent in ("oracle", "heuristic", "random", "noop"):
        print_row(task_file, agent)


if __name__ == "__main__":
    main()

"""Commands that deal with agents: run, grade and report."""

import os
import time
from pathlib import Path
from typing import Annotated

from typer import Option

from shopcore.outputs import refuse_overwrite
from shoptwin.cli import options
from shoptwin.cli.console import Console, Outcome, command

_DEFAULT_WORKERS = 2


def run(
    tasks: Path,
    agent: Annotated[str, Option(help="oracle, noop, random, or your own as module:function.", show_default=False)],
    output: options.Output,
    env: Annotated[str, Option(help="stock: an unmodified BrowserEnv.")] = "stock",
    workers: Annotated[int | None, Option(min=1, max=256, help="Episodes at once.  [default: 2]")] = None,
    family: Annotated[list[str] | None, Option(help="Only this family. Repeatable.")] = None,
    split: options.Splits = None,
    shop: Annotated[
        list[Path] | None, Option(help="Run on this restyled shop, not the tasks' own. Repeatable.")
    ] = None,
    limit: Annotated[int | None, Option(min=1, help="Only the first so many tasks.")] = None,
    repeats: Annotated[int, Option(min=1, help="Episodes for each task.")] = 1,
    max_steps: Annotated[int | None, Option(min=1, help="Truncate episodes here.  [default: the task's]")] = None,
    headed: Annotated[bool, Option("--headed", help="Show the browser.")] = False,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Run an agent on tasks and write the report. The same command resumes an unfinished run."""
    with command(as_json) as console:
        console.finish(
            run_agent(
                console, tasks, agent, output, env=env, workers=workers, families=family, splits=split, limit=limit,
                repeats=repeats, max_steps=max_steps, headed=headed, force=force, shops=tuple(shop or ()),
            )
        )  # fmt: skip


def grade(run: Path, as_json: options.Json = False) -> None:
    """Work a run's verdicts out again from its stored states, with no shop or browser."""
    from shoptwin.runs.store import Run

    with command(as_json) as console:
        stored = Run.open(run)
        regraded = stored.regraded()
        changed = [new.task for old, new in zip(stored.traces, regraded.traces, strict=True) if old != new]
        data: dict[str, object] = {
            "success_rate": regraded.success_rate,
            "episodes": len(regraded.traces),
            "changed": changed,
        }
        line = f"Success is {regraded.success_rate:.0%}; {len(changed)} verdicts differ from those stored."
        console.finish(Outcome(data, [line]))


def report(
    runs: list[Path],
    output: Annotated[Path | None, Option("--output", "-o", help="[default: report.html in the first run]")] = None,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Write one HTML page on one or more runs."""
    from shoptwin.report.page import REPORT_FILE, write_report
    from shoptwin.runs.store import Run

    with command(as_json) as console:
        if output is not None:
            refuse_overwrite(output, force=force)
        path = output or runs[0] / REPORT_FILE
        write_report([Run.open(folder) for folder in runs], path)
        console.finish(Outcome({"report": path}, [f"Wrote {path}."], [f"open {path.resolve().as_uri()} in a browser"]))


def run_agent(
    console: Console,
    tasks: Path,
    agent: str,
    output: Path,
    *,
    env: str = "stock",
    workers: int | None = None,
    families: list[str] | None = None,
    splits: list[str] | None = None,
    limit: int | None = None,
    repeats: int = 1,
    max_steps: int | None = None,
    headed: bool = False,
    force: bool = False,
    shops: tuple[Path, ...] = (),
) -> Outcome:
    from shopcore.chromium import find_chromium
    from shopcore.seeds import digest
    from shoptwin.agents.choice import agent_named
    from shoptwin.envs.stock import check_environment
    from shoptwin.report.page import REPORT_FILE, write_report
    from shoptwin.runs import runner
    from shoptwin.runs.store import Settings
    from shoptwin.runs.worker import Job
    from taskgen.suite import Suite

    started, suite = time.monotonic(), Suite.on(tasks, shops)
    check_environment(env)
    agent_named(agent)
    find_chromium(headed=headed)
    chosen = suite.chosen(families or (), splits or ())[:limit]
    if stale := suite.stale():
        console.say(f"warning: {len(stale)} tasks were proven on another theme or layout; their checks still hold")
    settings = Settings(
        agent=agent,
        env=env,
        repeats=repeats,
        max_steps=max_steps,
        tasks=digest(t.model_dump(mode="json") for t in chosen),
        looks=digest(sorted(each.look for each in suite.shops.values())),
    )
    at_once = workers or (1 if headed else min(_DEFAULT_WORKERS, os.cpu_count() or 1))
    result = runner.run(
        Job(tasks, output, settings, headed, shops), chosen, at_once, force=force, progress=console.progress
    )
    write_report([result], output / REPORT_FILE)
    data: dict[str, object] = {
        "episodes": len(result.traces),
        "success_rate": result.success_rate,
        "errors": len(result.errors),
        "seconds": round(time.monotonic() - started, 1),
        "run": output,
        "report": output / REPORT_FILE,
    }
    graded = len(result.traces) - len(result.errors)
    lines = [f"Wrote {output}: {agent} solved {result.success_rate:.0%} of {graded} episodes."]
    if result.errors:
        lines.append(f"{len(result.errors)} more ended in an error, and the same command retries them.")
        lines.append(f"The first error: {result.errors[0].error}")
    return Outcome(data, lines, [f"open {(output / REPORT_FILE).resolve().as_uri()} in a browser"])

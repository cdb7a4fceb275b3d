"""Commands that deal with agents: run, grade and report."""

import sys
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

from shopcore.errors import InputError, needing
from shopcore.outputs import refuse_overwrite
from shopcore.processes import cores
from shoptwin.cli import options
from shoptwin.cli.building import unverified_warnings
from shoptwin.cli.console import Console, Outcome, command

if TYPE_CHECKING:
    from shoptwin.runs.job import Job
    from shoptwin.runs.store import Run

_DEFAULT_WORKERS = 2
_AGENTS = "oracle, noop, random, heuristic, llm, or your own as module:attribute."
_ENVS = "browser, text (no browser), stock (an unmodified BrowserEnv), or tools (the gateway's)."


@dataclass(frozen=True)
class Plan:
    """Which episodes, and where."""

    families: Sequence[str] = ()
    splits: Sequence[str] = ()
    limit: int | None = None
    repeats: int = 1
    seed: int = 0
    workers: int | None = None
    ray: str | None = None
    retries: int = 1
    budget: int | None = None


def run(
    tasks: Path,
    agent: Annotated[str, Option(help=_AGENTS, show_default=False)],
    output: options.Output,
    env: Annotated[str, Option(help=_ENVS)] = "browser",
    workers: Annotated[int | None, Option(min=1, max=4096, help="Episodes at once.  [default: 2]")] = None,
    ray: Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Ray cluster, on all its cores.")] = None,
    family: Annotated[list[str] | None, Option(help="Only this family. Repeatable.")] = None,
    split: options.Splits = None,
    shop: Annotated[
        list[Path] | None, Option(help="Run on this restyled shop, not the tasks' own. Repeatable.")
    ] = None,
    limit: Annotated[int | None, Option(min=1, help="Only the first so many tasks.")] = None,
    repeats: Annotated[int, Option(min=1, max=10_000, help="Episodes for each task.")] = 1,
    seed: Annotated[int, Option(min=0, max=2**31, help="Of the first repeat; the next has the next.")] = 0,
    max_steps: Annotated[int | None, Option(min=1, help="Truncate episodes here.  [default: the task's]")] = None,
    step_timeout: Annotated[int, Option(min=1, max=86_400, help="Seconds for a step.")] = 600,
    episode_timeout: Annotated[int, Option(min=1, max=86_400, help="Seconds for an episode.")] = 3_600,
    retries: Annotated[int, Option(min=0, max=100, help="Further attempts at an episode that ends in an error.")] = 1,
    model: Annotated[str | None, Option(metavar="PROVIDER:NAME", help="The model of --agent llm.")] = None,
    base_url: options.BaseUrl = None,
    budget: Annotated[int | None, Option(min=0, help="The most model calls.  [default: 4 for each step]")] = None,
    see: Annotated[Literal["tree", "screenshot", "both"], Option(help="What the model is shown.")] = "tree",
    max_page: Annotated[int, Option(min=500, help="Characters of a page that the model reads at once.")] = 30_000,
    prompts: options.Prompts = None,
    screenshots: Annotated[bool, Option(help="Keep one of each step.")] = True,
    headed: Annotated[bool, Option("--headed", help="Show the browser.")] = False,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Run an agent on tasks and write the report. The same command resumes an unfinished run."""
    with command(as_json, resumes=True) as console:
        from shoptwin.agents.choice import Choice
        from shoptwin.runs.job import Job
        from shoptwin.runs.prompts import BROWSER, names_for, read_prompts

        choice = Choice(
            agent, model, base_url, see, max_page, read_prompts(prompts, names_for(agent, model)).get(BROWSER, "")
        )
        job = Job(tasks, choice, env, tuple(shop or ()), max_steps, headed, screenshots, step_timeout, episode_timeout)
        plan = Plan(family or (), split or (), limit, repeats, seed, workers, ray, retries, budget)
        console.finish(run_agent(console, job, plan, output, force=force))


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


def run_agent(console: Console, job: "Job", plan: Plan, output: Path, *, force: bool) -> Outcome:
    from shopcore.models import Model
    from shopcore.seeds import digest
    from shoptwin.agents.choice import agent_for
    from shoptwin.envs.making import BROWSERLESS, door_of
    from shoptwin.report.page import REPORT_FILE, write_report
    from shoptwin.runs import runner
    from shoptwin.runs.job import Seat
    from shoptwin.runs.store import Settings
    from shoptwin.runs.versions import versions_for
    from shoptwin.runs.worker import Worker
    from taskgen.suite import Suite, fingerprint_of

    started, suite, choice = time.monotonic(), Suite.on(job.tasks, job.shops), job.agent
    # A user's module may print as it loads.
    with redirect_stdout(sys.stderr):
        agent_for(choice, job.env)
    if choice.model:
        Model(choice.model, choice.base_url)
    if job.headed and (job.env in BROWSERLESS or plan.ray):
        raise InputError(
            "--headed shows a browser on this machine, so it goes with neither --env text or tools nor --ray"
        )
    playable = suite.chosen(plan.families, plan.splits, door_of(job.env))
    if left := len(suite.chosen(plan.families, plan.splits)) - len(playable):
        console.say(f"warning: {left} tasks with a mandate are left out; only --env tools can play them")
    chosen = playable[: plan.limit]
    unverified = unverified_warnings(suite.shops.values())
    for warning in unverified:
        console.say(warning)
    if stale := suite.stale():
        console.say(f"warning: {len(stale)} tasks were proven on another theme or layout; their checks still hold")
    settings = Settings(
        agent=choice.name,
        model=choice.model,
        see=choice.model and choice.see,
        max_page=choice.max_page if choice.model else None,
        prompts=digest([choice.prompt]) if choice.prompt else None,
        env=job.env,
        repeats=plan.repeats,
        seed=plan.seed,
        max_steps=job.max_steps,
        tasks=fingerprint_of(chosen),
        looks={fingerprint: each.look for fingerprint, each in suite.shops.items()},
        versions=versions_for("text" if plan.ray else job.env, headed=job.headed),
    )
    with ExitStack() as stack:
        seats: Sequence[Seat]
        if plan.ray:
            with needing("ray", "--ray"):
                from shoptwin.runs.cluster import seats_on
            seats = stack.enter_context(seats_on(plan.ray, job, suite, chosen, plan.workers))
        else:
            at_once = plan.workers or (1 if job.headed else min(_DEFAULT_WORKERS, cores()))
            seats = [Worker(job) for _ in range(min(at_once, len(chosen) * plan.repeats))]
        earlier = stack.enter_context(runner.opened(output, settings, chosen, force=force))
        tell_of_kept(console, earlier)
        result = runner.play(earlier, seats, runner.Allowance(plan.retries, plan.budget), console.progress)
    write_report([result], output / REPORT_FILE)
    outcome = outcome_of(result, output / REPORT_FILE, time.monotonic() - started)
    outcome.data["warnings"] = unverified
    return outcome


def tell_of_kept(console: Console, earlier: "Run") -> None:
    """An agent that has been edited since has the same name, so nothing else would show it."""
    if kept := sum(trace.verdict is not None for trace in earlier.traces):
        total = len(earlier.tasks) * earlier.settings.repeats
        left = "nothing is played" if kept == total else "going on with the rest"
        console.say(f"{earlier.folder} has {kept} of {total} episodes from before; {left}. --force plays all anew.")


def outcome_of(result: "Run", report: Path, seconds: float) -> Outcome:
    errors = [trace.error for trace in result.traces if trace.error]
    missing = len(result.tasks) * result.settings.repeats - len(result.traces)
    data: dict[str, object] = {
        "episodes": len(result.traces),
        "success_rate": result.success_rate,
        "errors": len(errors),
        "causes": Counter(error.cause for error in errors),
        "retried": sum(len(trace.retried) for trace in result.traces),
        "not_played": missing,
        "usage": (usage := result.usage).model_dump(),
        "seconds": round(seconds, 1),
        "fingerprint": result.settings.tasks,
        "run": result.folder,
        "report": report,
    }
    graded = len(result.traces) - len(errors)
    lines = [f"Wrote {result.folder}: {result.settings.agent} solved {result.success_rate:.0%} of {graded} episodes."]
    if errors:
        lines[:] = lines if graded else [f"Wrote {result.folder}, but no episode came to a verdict."]
        lines.append(f"{len(errors)}{' more' * bool(graded)} ended in an error, and the same command retries them.")
        lines.append(f"The first error ({errors[0].cause}): {errors[0].message[:500]}")
    lines += [f"{missing} were not played, since the budget is spent."] * bool(missing)
    if result.settings.model:
        tokens = usage.input_tokens + usage.output_tokens
        lines.append(f"The model took {usage.calls} calls and {tokens:,} tokens, for ${usage.cost:.2f} at list prices.")
    return Outcome(data, lines, [f"open {report.resolve().as_uri()} in a browser"])

"""The commands that run and score agents: run, grade and report."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

import shoptwin
from shoptwin.cli import shared_cli_options as flags
from shoptwin.cli.console import open_console

_AGENTS = "oracle, noop, random, heuristic, llm, or your own as module:attribute."
_ENVS = "browser, text (no browser), stock (an unmodified BrowserEnv), or tools (the gateway's)."


def run(
    tasks: Annotated[Path, Argument(help="A task file.")],
    agent: Annotated[str, Option(help=_AGENTS, show_default=False)],
    output: flags.Output,
    env: Annotated[str, Option(help=_ENVS)] = "browser",
    workers: Annotated[int | None, Option(min=1, max=4096, help="Episodes at once.  [default: 2]")] = None,
    ray: Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Ray cluster, on all its cores.")] = None,
    family: Annotated[list[str] | None, Option(help="Only this family. Repeatable.")] = None,
    split: flags.Splits = None,
    shop: Annotated[
        list[Path] | None, Option(help="Run on this restyled shop, not the tasks' own. Repeatable.")
    ] = None,
    limit: Annotated[int | None, Option(min=1, help="Only the first so many tasks.")] = None,
    repeats: Annotated[int, Option(min=1, max=10_000, help="Episodes for each task.")] = 1,
    seed: Annotated[int, Option(min=0, max=2**31, help="The first repeat's seed. Each later one adds 1.")] = 0,
    max_steps: Annotated[int | None, Option(min=1, help="Truncate episodes here.  [default: the task's]")] = None,
    step_timeout: Annotated[int, Option(min=1, max=86_400, help="Seconds for a step.")] = 600,
    episode_timeout: Annotated[int, Option(min=1, max=86_400, help="Seconds for an episode.")] = 3_600,
    retries: Annotated[
        int, Option(min=0, max=100, help="Further attempts after a fault of Shoptwin or of the provider.")
    ] = 1,
    model: Annotated[str | None, Option(metavar="PROVIDER:NAME", help="The model of --agent llm.")] = None,
    base_url: flags.BaseUrl = None,
    temperature: flags.Temperature = None,
    effort: flags.Effort = None,
    max_tokens: flags.MaxTokens = None,
    model_setting: flags.RequestFields = None,
    budget: flags.OpenBudget = None,
    see: Annotated[Literal["tree", "screenshot", "both"], Option(help="What the model is shown.")] = "tree",
    max_page: Annotated[int, Option(min=500, help="Characters of a page that the model reads at once.")] = 30_000,
    prompts: flags.PromptFile = None,
    screenshots: Annotated[bool, Option(help="Keep a screenshot of each step.")] = True,
    headed: Annotated[bool, Option("--headed", help="Show the browser.")] = False,
    force: flags.Force = False,
    as_json: flags.Json = False,
) -> None:
    """Run an agent on tasks and write the report. The same command resumes an unfinished run."""
    with open_console(as_json, resumes=True, restarts=force) as console:
        result = shoptwin.run(
            tasks,
            agent,
            output,
            env=env,
            workers=workers,
            ray=ray,
            family=family,
            split=split,
            shop=shop,
            limit=limit,
            repeats=repeats,
            seed=seed,
            max_steps=max_steps,
            step_timeout=step_timeout,
            episode_timeout=episode_timeout,
            retries=retries,
            model=model,
            base_url=base_url,
            temperature=temperature,
            effort=effort,
            max_tokens=max_tokens,
            model_setting=model_setting,
            budget=budget,
            see=see,
            max_page=max_page,
            prompts=prompts,
            screenshots=screenshots,
            headed=headed,
            force=force,
        )
        console.finish(result)


def grade(run: Annotated[Path, Argument(help="A run's folder.")], as_json: flags.Json = False) -> None:
    """Work a run's verdicts out again from its stored states, with no shop or browser."""
    with open_console(as_json) as console:
        from shoptwin.pipeline.grade_and_report_commands import grade_run

        console.finish(grade_run(run))


def report(
    runs: Annotated[list[Path], Argument(help="The folder of each run.")],
    output: Annotated[
        Path | None, Option("--output", "-o", help="An HTML file.  [default: a page in the first run]")
    ] = None,
    force: flags.Force = False,
    as_json: flags.Json = False,
) -> None:
    """Write one HTML page on one or more runs."""
    with open_console(as_json) as console:
        console.finish(shoptwin.report(runs, output, force=force))

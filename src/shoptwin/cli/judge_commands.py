"""The commands that work with rubrics: judge, calibrate and optimize."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from shoptwin.cli import shared_cli_options as flags
from shoptwin.cli.console import open_console
from shoptwin.pipeline.language_model_options import ModelOptions, parse_model_settings

_JudgedRun = Annotated[Path, Argument(help="A run's folder, or a JSONL file of your own chats.")]
_Rubric = Annotated[str, Option(metavar="FILE", help="A file, or general, grocery or a node's name.")]
_JudgeBudget = Annotated[
    int | None,
    Option("--budget", min=0, help="The most model calls.  [default: one for each check; 2000 for a search]"),
]
_SearchRounds = Annotated[int, Option(min=1, max=10_000, help="The most changes to propose.")]
_Proposer = Annotated[
    str | None, Option(metavar="PROVIDER:NAME", help="The model that writes the new prompts.  [default: --model]")
]


def judge(
    run: _JudgedRun,
    rubric: _Rubric = "general",
    output: Annotated[
        Path | None, Option("--output", "-o", help="A JSON file.  [default: judgement-RUBRIC.json, in or beside RUN]")
    ] = None,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    temperature: flags.Temperature = None,
    effort: flags.Effort = None,
    max_tokens: flags.MaxTokens = None,
    model_setting: flags.RequestFields = None,
    budget: _JudgeBudget = None,
    prompts: flags.PromptFile = None,
    encoding: flags.Encoding = None,
    force: flags.Force = False,
    as_json: flags.Json = False,
) -> None:
    """Score a run's traces, or a JSONL file of your own chats, by a rubric."""
    with open_console(as_json) as console:
        from shoptwin.pipeline.judge_run import JudgeOptions, judge_run

        settings = parse_model_settings(model, temperature, effort, max_tokens, model_setting)
        model_options = ModelOptions(model, base_url, budget, settings)
        options = JudgeOptions(rubric=rubric, model=model_options, prompts=prompts, encoding=encoding, force=force)
        console.finish(judge_run(console, run, output, options))


def calibrate(
    run: _JudgedRun,
    labels: Annotated[Path, Argument(help="The labels, in CSV or JSONL.")],
    rubric: _Rubric = "general",
    search: Annotated[Path | None, Option(metavar="DIR", help="Also search for a better prompt for the judge.")] = None,
    rounds: _SearchRounds = 8,
    seed: flags.Seed = 0,
    model: flags.Model = None,
    proposer: _Proposer = None,
    base_url: flags.BaseUrl = None,
    temperature: flags.Temperature = None,
    effort: flags.Effort = None,
    max_tokens: flags.MaxTokens = None,
    model_setting: flags.RequestFields = None,
    budget: _JudgeBudget = None,
    prompts: flags.PromptFile = None,
    encoding: flags.Encoding = None,
    force: flags.Force = False,
    as_json: flags.Json = False,
) -> None:
    """Compare the judge with labels in CSV or JSONL."""
    with open_console(as_json) as console:
        from shoptwin.pipeline.calibrate_judge import calibrate_judge
        from shoptwin.pipeline.judge_run import JudgeOptions
        from shoptwin.pipeline.run_prompt_search import PromptSearchOptions

        settings = parse_model_settings(model, temperature, effort, max_tokens, model_setting)
        model_options = ModelOptions(model, base_url, budget, settings)
        options = JudgeOptions(rubric=rubric, model=model_options, prompts=prompts, encoding=encoding, force=force)
        search_options = None
        if search:
            search_options = PromptSearchOptions(
                output=search,
                proposer=proposer,
                base_url=base_url,
                budget=budget,
                rounds=rounds,
                seed=seed,
                force=force,
            )
        console.finish(calibrate_judge(console, run, labels, options, search_options))


def optimize(
    shop: flags.ShopFolder,
    output: flags.Output,
    node: Annotated[
        list[str] | None,
        Option(
            metavar="NAME",
            help="The prompt of a node, plain or browser. Repeatable.  [default: all nodes]",
        ),
    ] = None,
    model: Annotated[str | None, Option(metavar="PROVIDER:NAME", help="The model that the prompts are for.")] = None,
    base_url: flags.BaseUrl = None,
    temperature: flags.Temperature = None,
    effort: flags.Effort = None,
    max_tokens: flags.MaxTokens = None,
    model_setting: flags.RequestFields = None,
    budget: Annotated[int | None, Option(min=0, help="The most model calls, in all.  [default: 2000]")] = None,
    rounds: _SearchRounds = 8,
    count: Annotated[int, Option(min=3, max=10_000, help="Conversations or tasks. A third are held out.")] = 24,
    logs: Annotated[
        Path | None, Option(metavar="RUN", help="A run of `chat` to learn from.  [default: a new one]")
    ] = None,
    prompts: Annotated[Path | None, Option(metavar="FILE", help="The prompts to start from.")] = None,
    rubric: Annotated[
        str | None, Option(metavar="FILE", help="The rubric that scores them.  [default: the node's, or general]")
    ] = None,
    judge: Annotated[bool, Option("--judge", help="Have the model judge the checks that have no rule.")] = False,
    model_for: flags.ModelRoles = None,
    proposer: _Proposer = None,
    tasks: Annotated[
        Path | None, Option(metavar="FILE", help="The tasks, for --node browser.  [default: new ones]")
    ] = None,
    env: Annotated[str, Option(help="For --node browser: text, browser, stock or tools.")] = "text",
    max_steps: Annotated[
        int | None, Option(min=1, help="For --node browser: truncate episodes here.  [default: the task's]")
    ] = None,
    seed: Annotated[int, Option(min=0, max=2**31, help="The seed of the examples and their splits.")] = 0,
    force: flags.Force = False,
    as_json: flags.Json = False,
) -> None:
    """Search for better prompts, and keep them if they gain on held-out examples. The same command resumes."""
    with open_console(as_json, resumes=True, restarts=force) as console:
        from shoptwin.pipeline.optimize_prompts import PromptOptimizationOptions, optimize_prompts
        from shoptwin.pipeline.run_prompt_search import PromptSearchOptions

        settings = parse_model_settings(model, temperature, effort, max_tokens, model_setting)
        search = PromptSearchOptions(
            output=output,
            proposer=proposer,
            base_url=base_url,
            budget=budget,
            rounds=rounds,
            seed=seed,
            force=force,
        )
        options = PromptOptimizationOptions(
            nodes=node or (),
            model=ModelOptions(model, base_url, budget, settings),
            model_for=model_for or (),
            count=count,
            logs=logs,
            prompts=prompts,
            rubric=rubric,
            model_judges=judge,
            tasks=tasks,
            env=env,
            max_steps=max_steps,
            search=search,
        )
        console.finish(optimize_prompts(console, shop, options))

"""The commands that write task files: tasks and export."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Literal, cast

from typer import Argument, Option

import shoptwin
from shoptwin.cli import shared_cli_options as flags
from shoptwin.cli.console import open_console

# Typer takes a repeatable choice only as an enum.
_Difficulty = StrEnum("_Difficulty", ("easy", "medium", "hard"))


def tasks(
    shops: flags.ShopFolders,
    output: flags.Output,
    count: flags.TaskCount = None,
    seed: flags.Seed = 0,
    family: Annotated[
        list[str] | None, Option(help="Only this family, or your own as module:function. Repeatable.")
    ] = None,
    mandates: Annotated[
        bool, Option("--mandates", help="Add the families with a mandate, which only --env tools can play.")
    ] = False,
    difficulty: Annotated[list[_Difficulty] | None, Option(help="Only tasks of this level. Repeatable.")] = None,
    split_by: Annotated[Literal["product", "shop"], Option(help="What train, dev and test do not share.")] = "product",
    browserless: Annotated[
        bool, Option("--browserless", help="Prove tasks over plain HTTP: for very large suites.")
    ] = False,
    workers: Annotated[
        int | None, Option(min=1, max=256, help="Solutions to replay at once.  [default: the cores, up to 4]")
    ] = None,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    temperature: flags.Temperature = None,
    effort: flags.Effort = None,
    max_tokens: flags.MaxTokens = None,
    model_setting: flags.RequestFields = None,
    budget: flags.Budget = None,
    force: flags.Force = False,
    as_json: flags.Json = False,
) -> None:
    """Write tasks, and prove each one solvable."""
    with open_console(as_json) as console:
        result = shoptwin.make_tasks(
            shops,
            output,
            count=count,
            seed=seed,
            family=family,
            mandates=mandates,
            difficulty=[cast(Any, level.value) for level in difficulty or ()],
            split_by=split_by,
            browserless=browserless,
            workers=workers,
            model=model,
            base_url=base_url,
            temperature=temperature,
            effort=effort,
            max_tokens=max_tokens,
            model_setting=model_setting,
            budget=budget,
            force=force,
        )
        console.finish(result)


def export(
    source: Annotated[Path, Argument(metavar="TASKS|RUN", help="A task file, or a run's folder.")],
    output: flags.Output,
    url: Annotated[str, Option(help="Where `serve` hosts the tasks' shops.")] = "http://127.0.0.1:8000",
    split: flags.Splits = None,
    solved: Annotated[bool, Option("--solved", help="Of a run, only the episodes that succeeded.")] = False,
    force: flags.Force = False,
    as_json: flags.Json = False,
) -> None:
    """Write tasks with their shops (.zip) or in ShopGuru's format, or a run as chats for fine-tuning."""
    with open_console(as_json) as console:
        from shoptwin.pipeline.export_tasks_or_run import export_tasks_or_run

        console.finish(export_tasks_or_run(source, output, url, split or (), solved_only=solved, force=force))

"""Writes tasks for shops, and proves each one solvable: what `tasks` does."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from shoptwin.core.atomic_files import refuse_overwrite, staged_file
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import ReasoningEffort
from shoptwin.core.process_resources import usable_cpu_count
from shoptwin.core.versioned_record_io import write_jsonl
from shoptwin.pipeline.command_result import OPTIONAL_KEY, CliCommandResult, real_products_lines, shell_command
from shoptwin.pipeline.input_overwrite_guard import refuse_input_as_output
from shoptwin.pipeline.language_model_options import (
    ModelCallCounts,
    ModelOptions,
    RequestFields,
    Temperature,
    call_counts,
    parse_model_settings,
)
from shoptwin.pipeline.progress_display import ProgressDisplay
from shoptwin.pipeline.public_api_arguments import (
    NonNegativeInt,
    Paths,
    PositiveInt,
    Seed,
    Strings,
    StrPath,
    as_list,
    as_paths,
    public_function,
)
from shoptwin.pipeline.shop_verification_messages import unverified_warnings
from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.task_families import MANDATE_FAMILIES
from shoptwin.taskgen.task_model import DifficultyLevel, SolutionReplayMode
from shoptwin.taskgen.task_suite import suite_fingerprint
from shoptwin.taskgen.task_suite_generator import (
    DEFAULT_TASK_COUNT,
    TaskGenerationOptions,
    TaskGenerationResult,
    generate_tasks,
)

_MOST_DEFAULT_WORKERS = 4
_REJECTIONS_SHOWN = 10


@dataclass(frozen=True, kw_only=True)
class TasksResult(CliCommandResult):
    """A written task file."""

    path: Path
    """The task file."""
    tasks: int
    """How many tasks it holds."""
    certified: int
    """How many of them are proven solvable. That is all, since the others are dropped."""
    rejected: int
    """How many drafts failed their proof."""
    rejections: dict[str, str]
    """Why each of those failed, by its id."""
    families: dict[str, int]
    """The number of tasks in each family."""
    splits: dict[str, int]
    """The number of tasks in `train`, `dev` and `test`."""
    difficulty: dict[str, int]
    """The number of tasks at each level."""
    fingerprint: str
    """Identifies the tasks and their shops. Scores are comparable only under the same one."""
    replay: SolutionReplayMode
    """Whether the solutions were replayed in a `browser` or `browserless`."""
    warnings: list[str]
    """One for each shop that did not pass verification."""
    redistributable: bool
    """False if a shop holds a merchant's real products."""
    authored: dict[str, Any] | None = field(default=None, metadata=OPTIONAL_KEY)
    """With a model: how many of its drafts passed, and what was wrong with the rest."""
    model: ModelCallCounts | None = field(default=None, metadata=OPTIONAL_KEY)
    """With a model: its `calls`, `cached` replies and `tokens`."""


@public_function
def make_tasks(
    shops: Paths,
    output: StrPath,
    *,
    count: PositiveInt | None = None,
    seed: Seed = 0,
    family: Strings | None = None,
    mandates: bool = False,
    difficulty: DifficultyLevel | Sequence[DifficultyLevel] | None = None,
    split_by: Literal["product", "shop"] = "product",
    browserless: bool = False,
    workers: Annotated[int, Field(ge=1, le=256)] | None = None,
    model: str | None = None,
    base_url: str | None = None,
    temperature: Temperature | None = None,
    effort: ReasoningEffort | None = None,
    max_tokens: PositiveInt | None = None,
    model_setting: RequestFields | None = None,
    budget: NonNegativeInt | None = None,
    force: bool = False,
    quiet: bool = False,
) -> TasksResult:
    """Write tasks for one shop or several to the file `output`, and prove each solvable, as `shoptwin tasks` does."""
    settings = parse_model_settings(model, temperature, effort, max_tokens, model_setting)
    author = ModelOptions(model, base_url, budget, settings).open_helper()
    folders = as_paths(shops)
    if not folders:
        raise InputError("name at least one shop")
    output = Path(output)
    refuse_input_as_output(output, folders)
    refuse_overwrite(output, force=force)
    opened = _open_distinct_shops(folders)
    options = TaskGenerationOptions(
        count=count or _default_count(len(opened), mandates=mandates),
        seed=seed,
        families=as_list(family),
        levels=as_list(difficulty),
        replay="browserless" if browserless else "browser",
        split_by=split_by,
        model=author,
        workers=workers or min(_MOST_DEFAULT_WORKERS, usable_cpu_count()),
        mandates=mandates,
    )
    warnings = unverified_warnings(opened)
    with ProgressDisplay(quiet=quiet) as display:
        # They are printed at once, since a broken shop may be why no task can be proven.
        for warning in warnings:
            display.say(warning)
        generated = generate_tasks(opened, output.parent, options, display.progress)
    with staged_file(output, overwrite=force) as file:
        write_jsonl(file, generated.tasks)
    redistributable = all(shop.identity.redistributable for shop in opened)
    return _result_of(generated, options, output, warnings, redistributable)


def _open_distinct_shops(folders: Sequence[Path]) -> list[Shop]:
    by_fingerprint = {shop.fingerprint: shop for shop in map(Shop.open, folders)}
    return list(by_fingerprint.values())


def _default_count(shops: int, *, mandates: bool) -> int:
    for_each_shop = DEFAULT_TASK_COUNT
    if mandates:
        for_each_shop += len(MANDATE_FAMILIES)
    return for_each_shop * shops


def _result_of(
    generated: TaskGenerationResult,
    options: TaskGenerationOptions,
    output: Path,
    warnings: list[str],
    redistributable: bool,
) -> TasksResult:
    tasks = generated.tasks
    families: dict[str, int] = dict(Counter(task.family for task in tasks))
    gateway_only = sum("storefront" not in task.doors for task in tasks)

    proofs = []
    if gateway_only < len(tasks):
        proofs.append("in a browser" if options.replay == "browser" else "without a browser")
    if gateway_only:
        proofs.append("through the gateway")
    lines = [f"Wrote {output}: {len(tasks)} tasks in {len(families)} families, each proven {' or '.join(proofs)}."]
    lines += _rejection_lines(generated.rejected)
    if len(tasks) < options.count:
        lines.append(f"There are no more distinct tasks of that kind; {options.count} were asked for.")
    authored = None
    if options.model:
        drafts = generated.authored
        authored = {
            "passed_at_first": drafts.passed_at_first,
            "passed_after_polish": drafts.passed_after_revision,
            "dropped": drafts.dropped,
            "problems": dict(drafts.problems),
            "reasons": drafts.reasons,
        }
        lines.append(
            f"Of the model's drafts, {drafts.passed_at_first} passed at first,"
            f" {drafts.passed_after_revision} after polish, and {drafts.dropped} were dropped."
        )
    lines += real_products_lines(output, redistributable)

    run_words = ["run", output, "--agent", "oracle"]
    if gateway_only:
        run_words += ["--env", "tools"]
    return TasksResult(
        path=output,
        tasks=len(tasks),
        certified=len(tasks),
        rejected=len(generated.rejected),
        rejections=generated.rejected,
        families=families,
        splits=dict(Counter(task.split for task in tasks)),
        difficulty=dict(Counter(task.difficulty.level for task in tasks if task.difficulty)),
        fingerprint=suite_fingerprint(tasks),
        replay=options.replay,
        warnings=warnings,
        redistributable=redistributable,
        authored=authored,
        model=call_counts(options.model),
        lines=lines,
        next_steps=[shell_command(*run_words, "-o", output.with_name("run"))],
    )


def _rejection_lines(rejections: dict[str, str]) -> list[str]:
    lines = [f"Dropped {task}: {reason}" for task, reason in rejections.items()]
    if len(lines) <= _REJECTIONS_SHOWN:
        return lines
    return [*lines[:_REJECTIONS_SHOWN], f"--json lists {len(lines) - _REJECTIONS_SHOWN} more."]

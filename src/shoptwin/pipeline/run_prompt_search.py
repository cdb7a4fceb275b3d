"""Runs a prompt search and writes its folder. `optimize` and `calibrate --search` share this step."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pydantic import JsonValue

from shoptwin.core.language_models import LanguageModel
from shoptwin.core.seeded_random import stable_digest
from shoptwin.evaluation.judge.rubric_judge import RubricJudge
from shoptwin.evaluation.prompt_search.gepa_optimizer import PromptOptimizer, PromptSearchLimits
from shoptwin.evaluation.prompt_search.prompt_search_journal import PROMPTS_FILE, open_search_journal
from shoptwin.evaluation.prompt_search.prompt_search_problem import PromptOptimizationProblem, PromptsByName
from shoptwin.evaluation.prompt_search.prompt_search_report import write_search_results
from shoptwin.evaluation.report.run_html_report import REPORT_FILE
from shoptwin.pipeline.command_result import UntypedCommandResult, open_in_browser_step
from shoptwin.pipeline.progress_display import ProgressDisplay

_DEFAULT_BUDGET = 2_000


@dataclass(frozen=True, kw_only=True)
class PromptSearchOptions:
    """The flags that steer a prompt search."""

    output: Path
    proposer: str | None
    """The model that writes new prompts, if not the one that they are for."""
    base_url: str | None
    budget: int | None
    rounds: int
    seed: int
    force: bool


def search_prompts(
    display: ProgressDisplay,
    problem: PromptOptimizationProblem,
    model: LanguageModel,
    judge: RubricJudge,
    options: PromptSearchOptions,
    loaded_prompts: PromptsByName | None = None,
    more_settings: Mapping[str, str] | None = None,
) -> UntypedCommandResult:
    """Search for better prompts for `model`, or go on with that search.

    The `loaded_prompts` are written out again beside those that were searched. A search is resumed only with the
    same `more_settings`.
    """
    models = [model]
    if options.proposer:
        models.append(LanguageModel(options.proposer, options.base_url))
    proposer = models[-1]
    settings: dict[str, JsonValue] = {
        **model.identity,
        "proposer": options.proposer,
        "seed": options.seed,
        "rubric": stable_digest([judge.rubric.model_dump()]),
        "judge": bool(judge.model),
        "prompts": stable_digest([problem.start, loaded_prompts]),
        **(more_settings or {}),
    }
    budget = _DEFAULT_BUDGET if options.budget is None else options.budget
    limits = PromptSearchLimits(budget, options.rounds, options.seed)
    # Too few examples are refused here, before the folder is made.
    problem.splits(options.seed)
    output = options.output
    with open_search_journal(output, problem.identity, settings, models, force=options.force) as journal:
        found = PromptOptimizer(problem, proposer, journal, limits, display.progress).run()
        write_search_results(found, journal.folder, loaded_prompts or {})

    change = f"{found.before:.2f} to {found.after:.2f}" if found.accepted else f"{found.before:.2f}, unchanged"
    lines = [f"Wrote {output}: the held-out score of {model.name} is {change}.", found.reason, *found.notes()]
    if found.usage.unreadable:
        lines.append(f"warning: {found.usage.unreadable} of the model's {found.usage.calls} replies could not be read")
    data = found.model_dump(exclude={"version", "start", "candidate", "curve"})
    data |= {"prompts": output / PROMPTS_FILE, "report": output / REPORT_FILE}
    return UntypedCommandResult(data, lines=lines, next_steps=[open_in_browser_step(output / REPORT_FILE)])

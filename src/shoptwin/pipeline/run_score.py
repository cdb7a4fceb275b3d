"""A run's success rate and the counts that go with it, as every command reports them."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from shoptwin.evaluation.report.model_score_share import (
    ModelReplyFailureCount,
    ModelVersusRulesAttribution,
    attribute_score,
)
from shoptwin.evaluation.report.run_statistics import episode_failures
from shoptwin.pipeline.command_result import real_products_lines
from shoptwin.runs.run_records import StoredRun

_LONGEST_MESSAGE = 500


@dataclass(frozen=True, kw_only=True)
class RunScore:
    """A run's success rate, and the counts that say how far it can be trusted."""

    episodes: int
    """How many episodes were played."""
    success_rate: float | None
    """From 0 to 1, over the episodes that have a verdict. None if none has."""
    errors: int
    """How many episodes have no verdict, for a fault of Shoptwin or of the model's provider."""
    not_played: int
    """How many episodes an unfinished run still lacks."""
    strict_success_rate: float | None
    """The rate if the errors and the episodes not played were failures."""
    agent_failures: int
    """How many episodes failed by the agent's own exception, crash or time-out."""
    unclear: int
    """How many episodes failed because the answer could not be read."""
    causes: dict[str, int]
    """How many episodes ended early, by the cause."""
    first_messages: dict[str, str]
    """The first message of each of those causes."""
    model: str | None
    """The language model, if there was one."""
    endpoint: str | None
    """Its `base_url`, without any key."""
    model_settings: dict[str, Any] | None
    """Its temperature and other settings."""
    redistributable: bool | None
    """False if a shop holds a merchant's real products. None if the run did not record that."""
    scored: str
    """The agent and model that the rate is of."""
    success_rate_with_rules: float | None
    """In conversations: the rate if replies for which a rule stood in for the model were counted too."""
    stand_ins: dict[str, ModelReplyFailureCount]
    """In conversations: for each role of the model, how often it was `asked` and how often a rule `stood_in`."""


def score_run(run: StoredRun, opening: str = "") -> tuple[RunScore, list[str]]:
    """A stored run's score, as figures and in sentences. The first sentence starts with `opening`."""
    attribution = attribute_score(run)
    return _score_figures(run, attribution), _score_lines(run, attribution, opening)


def _score_figures(run: StoredRun, attribution: ModelVersusRulesAttribution) -> RunScore:
    failures = episode_failures(run)
    first_messages: dict[str, str] = {}
    for failure in failures:
        first_messages.setdefault(failure.cause, failure.message)
    settings = run.settings
    return RunScore(
        episodes=len(run.episodes),
        success_rate=run.success_rate,
        errors=len(run.errors),
        not_played=run.not_played,
        strict_success_rate=run.strict_success_rate,
        agent_failures=len(run.agent_failures),
        unclear=run.unclear,
        causes=dict(Counter(failure.cause for failure in failures)),
        first_messages=first_messages,
        model=settings.model,
        endpoint=settings.endpoint,
        model_settings=settings.model_settings.model_dump() if settings.model_settings else None,
        redistributable=settings.redistributable,
        scored=attribution.name,
        success_rate_with_rules=attribution.rate_with_rules,
        stand_ins=attribution.shares,
    )


def _score_lines(run: StoredRun, attribution: ModelVersusRulesAttribution, opening: str) -> list[str]:
    if run.success_rate is None:
        score = "has no success rate, since no episode came to a verdict"
    else:
        score = f"solved {run.success_rate:.0%} of {len(run.graded)} episodes"
    counts = f"{len(run.errors)} set apart as errors, {run.unclear} failed as unclear"
    lines = [f"{opening}{attribution.name} {score} ({counts}).", *attribution.lines()]
    if run.unclear:
        lines.append("An unclear reply has no `Answer:` line, and can be read in more than one way.")
    if run.agent_failures:
        first = run.agent_failures[0]
        lines.append(f"{len(run.agent_failures)} failed by the agent's own error or time-out.")
        lines.append(f"The first of these ({first.cause}): {first.message[:_LONGEST_MESSAGE]}")
    errors = [failure for failure in episode_failures(run) if not failure.by_agent]
    if errors:
        lines.append(f"The first error that is set apart ({errors[0].cause}): {errors[0].message[:_LONGEST_MESSAGE]}")
    if run.not_played:
        lines.append(f"The run is unfinished: {run.not_played} more episodes were not played.")
    if (errors or run.not_played) and run.strict_success_rate is not None:
        lines.append(f"If those with no verdict were failures, the rate would be {run.strict_success_rate:.0%}.")
    lines += real_products_lines(run.folder, run.settings.redistributable)
    return lines

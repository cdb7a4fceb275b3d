"""Measures how far one store stands in for another: what `compare` does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from shoptwin.core.errors import InputError
from shoptwin.core.language_models import MAX_CALLS_PER_REPLY, LanguageModel, LanguageModelSettings
from shoptwin.evaluation.fidelity.behaviour_comparison.store_twin_agent_experiment import (
    DEFAULT_GOAL_COUNT,
    StoreTwinExperimentOptions,
    run_behaviour_comparison,
)
from shoptwin.evaluation.fidelity.behaviour_comparison.store_twin_agreement_scores import StoreTwinAgentComparison
from shoptwin.evaluation.fidelity.store_comparison_folder import (
    BEHAVIOUR_SUBFOLDER,
    delete_behaviour_results,
    open_comparison_folder,
)
from shoptwin.evaluation.fidelity.store_comparison_report import COMPARISON_PAGE_FILE, write_comparison
from shoptwin.evaluation.fidelity.store_comparison_sides import resolve_comparison_side
from shoptwin.evaluation.fidelity.store_survey_comparison import StoreComparison, compare_sides
from shoptwin.explorer.polite_crawling.crawl_limits import CrawlLimits, require_consent
from shoptwin.pipeline.command_result import UntypedCommandResult
from shoptwin.pipeline.progress_display import ProgressDisplay

_REPLIES_FOR_A_GOAL = 200


@dataclass(frozen=True, kw_only=True)
class CompareStoresCommandOptions:
    """The flags of `compare`."""

    behaviour: bool
    count: int | None
    models: Sequence[str]
    base_url: str | None
    model_settings: LanguageModelSettings
    seed: int
    limits_for: Callable[[list[str]], CrawlLimits]
    """Is given the addresses that will be visited, so that the user can be asked for permission."""
    force: bool


def compare_stores(
    display: ProgressDisplay, a: str, b: str, output: Path | None, options: CompareStoresCommandOptions
) -> UntypedCommandResult:
    """Compare two stores, each given as an address, a survey or a shop. With an `output`, write a page there."""
    _check_options(options)
    side_a = resolve_comparison_side(a)
    side_b = resolve_comparison_side(b)
    shops = [side.shop for side in (side_a, side_b) if side.shop]
    if options.behaviour and len(shops) != 1:
        raise InputError("--behaviour needs a store, by its address or its survey, and a shop that is its twin")
    # A surveyed store is visited again only to run agents on it.
    urls = [side.url for side in (side_a, side_b) if side.url and (options.behaviour or not side.survey)]
    limits = options.limits_for(urls)
    for url in urls:
        require_consent(url, limits)

    experiment = _behaviour_options(options)
    # An unfinished comparison is resumed only with the same identity.
    identity: list[object] = [side_a.version_key, side_b.version_key, limits.max_pages]
    identity.append(options.behaviour and (experiment.goals, options.seed, list(options.models) or None))
    identity += [model.identity for model in experiment.models]
    with open_comparison_folder(output, repr(identity), force=options.force) as folder:
        if options.force and experiment.models:
            # The name may stand for a new checkpoint now, so an unfinished comparison's episodes are not kept.
            delete_behaviour_results(folder)
        compared = compare_sides(side_a, side_b, folder, limits, display.progress)
        if options.behaviour:
            store = side_b if side_a.shop else side_a
            survey = folder / ("b" if side_a.shop else "a")
            behaviour = run_behaviour_comparison(
                store, survey, shops[0], folder / BEHAVIOUR_SUBFOLDER, limits, experiment, display.progress
            )
            compared = replace(compared, comparison=compared.comparison.model_copy(update={"behaviour": behaviour}))
        write_comparison(compared, folder)

    lines = _structure_lines(compared.comparison)
    if compared.comparison.behaviour:
        lines += _behaviour_lines(compared.comparison.behaviour)
    page = None
    if output:
        page = output / COMPARISON_PAGE_FILE
        lines.append(f"Wrote {page}. It shows the store, so it is not for sharing.")
    else:
        lines.append("With -o DIR it writes a page.")
    data = compared.comparison.model_dump(mode="json", exclude={"version"}) | {"report": page}
    return UntypedCommandResult(data, lines=lines)


def _check_options(options: CompareStoresCommandOptions) -> None:
    has_behaviour_options = options.count or options.models
    if (has_behaviour_options and not options.behaviour) or (options.base_url and not options.models):
        raise InputError("--count and --model go with --behaviour, and --base-url with --model")


def _behaviour_options(options: CompareStoresCommandOptions) -> StoreTwinExperimentOptions:
    goals = options.count or DEFAULT_GOAL_COUNT
    budget = _REPLIES_FOR_A_GOAL * MAX_CALLS_PER_REPLY * goals
    models = []
    for name in dict.fromkeys(options.models):
        models.append(LanguageModel(name, options.base_url, budget, settings=options.model_settings))
    return StoreTwinExperimentOptions(goals, options.seed, tuple(models))


def _structure_lines(comparison: StoreComparison) -> list[str]:
    lines = [f"A is {comparison.a}, and B is {comparison.b}.", f"{'':26}{'A':>10}{'B':>10}"]
    for name, pair in comparison.metrics.items():
        line = f"{name.replace('_', ' '):26}{pair.a:10,.1f}{pair.b:10,.1f}"
        if pair.a:
            line += f"{pair.gap:+z7.0%}"
        if not pair.close:
            line += "  far"
        lines.append(line)
    links = comparison.external_links
    lines.append(f"{'links that leave':26}{links.a:10,.1f}{links.b:10,.1f}  not counted")
    close = sum(pair.close for pair in comparison.metrics.values())
    lines.append(
        f"{close} of {len(comparison.metrics)} figures are within 15%, at a distance of {comparison.distance:.3f}"
        " (0 if all are equal, and 0.14 if each is 15% apart)."
    )
    lines.append(f"Agreement of features: {_figure(comparison.feature_agreement, '.0%')}.")
    distances = [f"{name.replace('_', ' ')} {_figure(distance)}" for name, distance in comparison.catalog.items()]
    lines.append(f"Distances between the catalogs, from 0 (alike) to 1: {', '.join(distances)}.")
    return lines


def _behaviour_lines(behaviour: StoreTwinAgentComparison) -> list[str]:
    heading = f"Success on {behaviour.tasks} goals"
    lines = [f"{heading:26}{'store':>10}{'twin':>10}{'control':>10}"]
    for agent, sides in behaviour.agents.items():
        rates = "".join(f"{side.rate:10.0%}" for side in sides.values())
        lines.append(f"{agent:26}{rates}")
    for name, similarity in (("twin", behaviour.twin), ("control", behaviour.control)):
        lines.append(
            f"The {name}: rank correlation {_figure(similarity.rank_correlation)},"
            f" mean gap {100 * similarity.mean_gap:.1f} points, kappa {_figure(similarity.kappa)}."
        )
    if not behaviour.models:
        lines.append("These agents are scripted, and no language model was run.")
    if behaviour.unjudged:
        lines.append(f"{behaviour.unjudged} attempts had no verdict on one side, and are left out.")
    return lines


def _figure(number: float | None, form: str = ".2f") -> str:
    return "unknown" if number is None else format(number, form)

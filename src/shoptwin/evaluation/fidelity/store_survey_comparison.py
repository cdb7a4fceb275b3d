"""Compares the surveys of two stores or shops, in structure, features and catalog."""

from dataclasses import dataclass
from pathlib import Path

from shoptwin.core.progress import ProgressCallback, no_progress
from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.evaluation.fidelity.behaviour_comparison.store_twin_agreement_scores import StoreTwinAgentComparison
from shoptwin.evaluation.fidelity.catalog_distance import catalog_distances
from shoptwin.evaluation.fidelity.page_state_graph_metrics import (
    StoreComparisonMetricPair,
    build_state_graph,
    compare_graph_metrics,
    structural_distance,
)
from shoptwin.evaluation.fidelity.store_comparison_sides import ComparedStoreOrShop
from shoptwin.explorer.polite_crawling.crawl_limits import CrawlLimits
from shoptwin.explorer.survey.store_survey_folder import StoreSurveyFolderContents

COMPARISON_FILE = "comparison.json"


class StoreVsShopFeaturePresence(FrozenRecord):
    """Whether each side has one feature. None where the explorer could not tell."""

    a: bool | None
    b: bool | None


class StoreComparison(FrozenRecord):
    """How alike two stores or shops are."""

    version: int = 2
    a: str
    """The first side."""
    b: str
    """The second side."""
    metrics: dict[str, StoreComparisonMetricPair]
    """Each structural figure, for `a` and for `b`."""
    distance: float
    """The mean absolute log ratio of those figures. It is 0 if all are equal."""
    external_links: StoreComparisonMetricPair
    """The links that leave each side."""
    features: dict[str, StoreVsShopFeaturePresence]
    """Each feature, as the explorer found it on each side."""
    feature_agreement: float | None
    """The share of features that agree, among those that the explorer settled on both sides."""
    catalog: dict[str, float | None]
    """Distances between the two catalogs, from 0 to 1."""
    behaviour: StoreTwinAgentComparison | None = None
    """With `--behaviour`: how agents did on each side."""


@dataclass(frozen=True)
class StoreComparisonWithSurveys:
    """A comparison, and the two surveys that its page draws on."""

    comparison: StoreComparison
    surveys: tuple[StoreSurveyFolderContents, StoreSurveyFolderContents]


def compare_sides(
    a: ComparedStoreOrShop,
    b: ComparedStoreOrShop,
    folder: Path,
    limits: CrawlLimits,
    progress: ProgressCallback = no_progress,
) -> StoreComparisonWithSurveys:
    """Survey both sides and compare them. The surveys are kept in `folder`, as `a` and `b`."""
    survey_a = a.survey_into(folder / "a", limits, progress)
    survey_b = b.survey_into(folder / "b", limits, progress)
    comparison = compare_surveys(a.name, survey_a, b.name, survey_b)
    return StoreComparisonWithSurveys(comparison, (survey_a, survey_b))


def compare_surveys(
    name_a: str, a: StoreSurveyFolderContents, name_b: str, b: StoreSurveyFolderContents
) -> StoreComparison:
    """Compare two surveys. It visits no store, and leaves `behaviour` empty."""
    graph_a = build_state_graph(a.survey)
    graph_b = build_state_graph(b.survey)
    metrics = compare_graph_metrics(graph_a, graph_b)
    features = {}
    for feature in a.survey.features | b.survey.features:
        features[feature] = StoreVsShopFeaturePresence(a=_has_feature(a, feature), b=_has_feature(b, feature))
    return StoreComparison(
        a=name_a,
        b=name_b,
        metrics=metrics,
        distance=structural_distance(metrics),
        external_links=StoreComparisonMetricPair(
            a=round(graph_a.total("external"), 2), b=round(graph_b.total("external"), 2)
        ),
        features=features,
        feature_agreement=_feature_agreement(features),
        catalog=catalog_distances(a, b),
    )


def _has_feature(side: StoreSurveyFolderContents, feature: str) -> bool | None:
    finding = side.survey.features.get(feature)
    if finding is None or finding.value is None:
        return None
    return bool(finding.value)


def _feature_agreement(features: dict[str, StoreVsShopFeaturePresence]) -> float | None:
    settled = [feature for feature in features.values() if feature.a is not None and feature.b is not None]
    if not settled:
        return None
    agreeing = sum(feature.a == feature.b for feature in settled)
    return round(agreeing / len(settled), 4)

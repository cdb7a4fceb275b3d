"""Builds the anonymous spec of one store from its survey."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from decimal import Decimal
from statistics import fmean, median
from typing import TypeVar, get_args

from babel import Locale, UnknownLocaleError
from babel.numbers import get_territory_currencies, is_currency

from shoptwin.core.seeded_random import seeded_rng
from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.explorer.survey.store_survey_folder import StoreSurveyFolderContents
from shoptwin.explorer.survey.store_survey_records import StoreSurvey
from shoptwin.specgen.shop_spec_model import (
    Design,
    Features,
    InformationPageTopic,
    Layout,
    Market,
    OpenedWidgetKind,
    Spec,
    StorefrontPageKind,
    Structure,
    likeliest_country,
)
from shoptwin.specgen.survey_to_spec.catalog_spec_builder import build_catalog_spec
from shoptwin.specgen.survey_to_spec.spec_word_allow_list import CollectionDescriber, SpecWordAllowList
from shoptwin.specgen.survey_to_spec.store_policy_anonymizer import anonymize_policies

R = TypeVar("R", bound=FrozenRecord)
UNSURVEYED_FIELDS = ("guest_checkout", "checkout", "stock_alerts")
"""Only a checkout or a form that sends a message would show these, and the explorer enters neither."""
_DEFAULT_CURRENCY = "USD"
_DEFAULT_TYPICAL_PRICE = Decimal(40)


def spec_from_survey(
    surveyed: StoreSurveyFolderContents, vocabulary: CollectionDescriber, identifies: Callable[[str], bool]
) -> Spec:
    """The store's spec, in words from `vocabulary` for which `identifies` is false. Unknown fields get defaults."""
    survey = surveyed.survey
    currency = survey.currency if survey.currency and is_currency(survey.currency) else _DEFAULT_CURRENCY
    prices = [product.price for product in surveyed.products if product.price]
    typical_price = median(prices) if prices else _DEFAULT_TYPICAL_PRICE
    # Seeded by what stays private, so that the policies' true numbers cannot be worked back from the spec.
    rng = seeded_rng(0, "policies", *sorted(product.title for product in surveyed.products))
    values = _finding_values(survey)
    return Spec(
        market=Market(currency=currency, locale=_locale(survey.language, currency)),
        design=_clamped(Design, survey.design),
        features=_clamped(Features, values),
        layout=_clamped(Layout, values),
        structure=_page_structures(survey),
        opened=_widget_structures(survey),
        policies=anonymize_policies(survey.policies, typical_price, currency, rng),
        catalog=build_catalog_spec(surveyed, SpecWordAllowList(vocabulary, identifies), currency),
        origins={name: "default" for name in (*survey.features, *UNSURVEYED_FIELDS) if values.get(name) is None},
    )


def _finding_values(survey: StoreSurvey) -> dict[str, object]:
    """The values for the spec's features and layout, by the names of their fields."""
    findings = survey.features | survey.layout
    values: dict[str, object] = {name: finding.value for name, finding in findings.items()}
    values["menu_entries"] = len(survey.navigation) or None
    topics = values.get("information_pages")
    if isinstance(topics, list) and any(state.name == "content" for state in survey.states):
        # For the store's pages of no known kind, the twin has one that every shop can fill.
        values["information_pages"] = [*topics, "site_map"]
    return values


def _page_structures(survey: StoreSurvey) -> dict[StorefrontPageKind, Structure]:
    """The measurements of each kind of page. The information pages are averaged into one kind."""
    exit_counts = Counter(transition.source for transition in survey.transitions if transition.by == "link")
    information_states = (*get_args(InformationPageTopic), "content")
    measurements: dict[str, list[dict[str, float]]] = defaultdict(list)
    for state in survey.states:
        if state.structure:
            kind = "information" if state.name in information_states else state.name
            measurements[kind].append(dict(state.structure) | {"exits": exit_counts[state.name]})
    structures = {}
    for page_kind in get_args(StorefrontPageKind):
        if measurements[page_kind]:
            structures[page_kind] = _clamped(Structure, _means(measurements[page_kind]))
    return structures


def _means(measurements: list[dict[str, float]]) -> dict[str, float]:
    means = {}
    for name in measurements[0]:
        means[name] = round(fmean(measurement[name] for measurement in measurements), 1)
    return means


def _widget_structures(survey: StoreSurvey) -> dict[str, Structure]:
    """The measurements of the page with each widget open, such as the menu or the cart's drawer."""
    structures = {}
    for state in survey.states:
        if state.structure and state.name in get_args(OpenedWidgetKind):
            structures[state.name] = _clamped(Structure, dict(state.structure))
    return structures


def _clamped(model: type[R], values: Mapping[str, object]) -> R:
    """Fill a model's fields from `values`, with each number forced into its bounds. Unknown values keep the default."""
    fields = {}
    for name, field in model.model_fields.items():
        value = values.get(name)
        # An empty list means that nothing was recognized, except that a store may have no information pages.
        if value is None or (value == [] and name != "information_pages"):
            continue
        if isinstance(value, int | float) and not isinstance(value, bool):
            for constraint in field.metadata:
                value = max(value, getattr(constraint, "ge", value))
                value = min(value, getattr(constraint, "le", value))
        fields[name] = value
    return model.model_validate(fields)


def _locale(language_tag: str, currency: str) -> str:
    """The locale for the page's language, preferring a country that uses the currency."""
    language, _, stated_country = (language_tag or "en").replace("_", "-").lower().partition("-")
    countries = [stated_country.upper(), likeliest_country(language)]
    # A currency's code usually starts with that of its country.
    with_currency = [country for country in (*countries, currency[:2]) if currency in get_territory_currencies(country)]
    for country in (*with_currency, *countries):
        with suppress(UnknownLocaleError, ValueError):
            return str(Locale.parse(f"{language}_{country}", resolve_likely_subtags=False))
    return "en_US"

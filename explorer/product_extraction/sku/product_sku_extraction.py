"""Chooses which of the codes on a page is the product's SKU.

Each source proposes codes with a weight. From the top: a code that is labelled for shoppers has 4 to 7, by its label
and its place; a declared SKU 3.7; an id in the URL up to 3; a SKU in a form or a script 2; a database id 0.6.
"""

from collections import defaultdict
from dataclasses import dataclass
from urllib.parse import unquote

from shoptwin.explorer.product_extraction.inline_script_product_data import InlineScriptData
from shoptwin.explorer.product_extraction.main_product_locator import MainProductRegion
from shoptwin.explorer.product_extraction.parsed_html import ParsedHtmlPage, split_url
from shoptwin.explorer.product_extraction.schema_org_product_reader import StructuredDataProduct
from shoptwin.explorer.product_extraction.sku.displayed_skus import find_displayed_codes
from shoptwin.explorer.product_extraction.sku.sku_patterns import SkuCandidate, code_occurs_in
from shoptwin.explorer.product_extraction.sku.skus_in_markup import MarkupSkuCandidates, find_markup_codes
from shoptwin.explorer.product_extraction.sku.url_skus import find_url_codes

_MIN_SCORE = 1.5
_MIN_LABELLED_WEIGHT = 4.5
_BONUS_PER_SOURCE = 0.4
_MAX_BONUS = 1.0
_KNOWN_CODE_IN_URL_WEIGHT = 2.4


@dataclass(frozen=True)
class ExtractedSku:
    """The code that was chosen as the product's SKU."""

    text: str
    is_convincing: bool
    """Whether it is a sign of a product's page: labelled for shoppers, or both in the URL and in the page's data."""


def choose_sku(
    page: ParsedHtmlPage,
    region: MainProductRegion,
    declared: list[StructuredDataProduct],
    script_data: InlineScriptData,
) -> ExtractedSku | None:
    """The code with the highest weight, counting a bonus for each other source that has it too."""
    markup = find_markup_codes(page, region, declared, script_data)
    displayed = _best_weights(find_displayed_codes(region, _weights_if_displayed(markup)))
    in_url = _best_weights(_url_candidates(page, region, markup))
    weights: defaultdict[str, list[float]] = defaultdict(list)
    for source in (displayed, *map(_best_weights, markup.sources), in_url):
        for code, weight in source.items():
            weights[code].append(weight)

    def score(code: str) -> float:
        other_sources: float = len(weights[code]) - 1
        if code in markup.vague_ids:
            other_sources += 0.5
        bonus_per_source = _BONUS_PER_SOURCE
        # An internal id is repeated throughout the markup, so that alone says little.
        if code not in displayed and code not in in_url:
            bonus_per_source /= 4
        return max(weights[code]) + min(_MAX_BONUS, bonus_per_source * other_sources)

    best = max(weights, key=score, default=None)
    if best is None or score(best) < _MIN_SCORE:
        return None
    is_confirmed_id = best in in_url and (best in markup.ids or best in markup.skus)
    is_labelled = displayed.get(best, 0.0) >= _MIN_LABELLED_WEIGHT
    return ExtractedSku(best, is_convincing=is_confirmed_id or is_labelled)


def _weights_if_displayed(markup: MarkupSkuCandidates) -> dict[str, float]:
    """What each code of the markup weighs if the page also shows it, without a label."""
    weights = {code: 1.0 for code in markup.vague_ids if len(code) > 4}
    weights |= dict.fromkeys(markup.ids, 2.0)
    weights |= dict.fromkeys(markup.skus, 3.0)
    return weights


def _url_candidates(page: ParsedHtmlPage, region: MainProductRegion, markup: MarkupSkuCandidates) -> list[SkuCandidate]:
    """The parts of the URL that look like codes, and the codes of the page's data that the URL contains."""
    candidates = list(find_url_codes(page.url, region.product_name))
    if not candidates:
        for code, weight in find_url_codes(page.canonical_url, region.product_name):
            candidates.append(SkuCandidate(code, weight - 0.4))
    url = split_url(page.url)
    path_and_query = unquote(f"{url.path}?{url.query}")
    for code in sorted(markup.skus | markup.ids):
        # The substring test spares compiling a pattern for each of hundreds of codes.
        if len(code) > 4 and code.casefold() in path_and_query.casefold() and code_occurs_in(code, path_and_query):
            candidates.append(SkuCandidate(code, _KNOWN_CODE_IN_URL_WEIGHT))
    return candidates


def _best_weights(candidates: list[SkuCandidate]) -> dict[str, float]:
    """The highest weight of each code, so that a source counts once however often it has the code."""
    best: dict[str, float] = {}
    for code, weight in candidates:
        best[code] = max(weight, best.get(code, weight))
    return best

"""Surveys a store: what `explore` does."""

import math
import re
from collections.abc import Sequence
from pathlib import Path

from shoptwin.core.errors import InputError
from shoptwin.core.language_models import LanguageModel
from shoptwin.explorer.model_guided.store_feature_search_planner import StoreFeatureSearchPlanner
from shoptwin.explorer.polite_crawling.crawl_limits import CrawlLimits, parse_store_url
from shoptwin.explorer.survey.store_exploration import survey_store
from shoptwin.explorer.survey.store_survey_records import StoreSurvey
from shoptwin.pipeline.command_result import UntypedCommandResult, shell_command
from shoptwin.pipeline.language_model_options import call_counts
from shoptwin.pipeline.progress_display import ProgressDisplay

_SLOWEST_RATE = 0.01
_HEADER = re.compile(r"([\w-]+):\s*([ -~]*)", re.ASCII)


def parse_crawl_limits(
    urls: Sequence[str],
    max_pages: int,
    rate: float | None,
    has_permission: bool,
    ignore_robots: bool,
    headers: Sequence[str],
    storage_state: Path | None,
) -> CrawlLimits:
    """Check the stores' addresses and the options for exploring them. Each header is written as "Name: value"."""
    if rate is not None and not (math.isfinite(rate) and rate >= _SLOWEST_RATE):
        raise InputError(f"--rate is in pages a second, and must be at least {_SLOWEST_RATE}")
    named_headers = {}
    for header in headers:
        found = _HEADER.fullmatch(header.strip())
        if not found:
            raise InputError("a --header is written as 'Name: value', on one line and in ASCII")
        named_headers[found[1]] = found[2]
    if (headers or storage_state) and len(urls) > 1:
        raise InputError("--header and --storage-state are for one store; explore it alone, then merge with `spec`")
    # A mistake in the last address is found before the first store is explored.
    for url in urls:
        parse_store_url(url)
    return CrawlLimits(max_pages, rate, has_permission, named_headers, storage_state, ignore_robots)


def explore_store(
    display: ProgressDisplay, url: str, output: Path, limits: CrawlLimits, model: LanguageModel | None, *, force: bool
) -> UntypedCommandResult:
    """Write the survey of the store at `url`, or go on with an unfinished one."""
    planner = StoreFeatureSearchPlanner(model) if model else None
    survey = survey_store(url, output, limits, force=force, progress=display.progress, hook=planner).survey
    data = {
        "survey": output,
        "pages": survey.pages,
        "products": survey.catalog.products,
        "collections": len(survey.collections),
        "currency": survey.currency,
        "features": {name: finding.value for name, finding in survey.features.items()},
        **survey.catalog.model_dump(include={"price_min", "price_max", "partial", "sampled", "estimated_products"}),
        "notes": survey.notes,
        "requests": [request.model_dump() for request in survey.requests],
    }
    if model:
        data["model"] = call_counts(model)
    next_step = shell_command("spec", output, "-o", output.with_name("spec.yaml"))
    return UntypedCommandResult(data, lines=_survey_lines(survey, output, model), next_steps=[next_step])


def _survey_lines(survey: StoreSurvey, output: Path, model: LanguageModel | None) -> list[str]:
    counts = f"{survey.pages} pages, {survey.catalog.products} products, {len(survey.collections)} collections"
    lines = [f"Wrote {output}: {counts}.", *survey.notes]
    if survey.requests:
        sent = sum(request.count for request in survey.requests if request.sent)
        held = sum(request.count for request in survey.requests if not request.sent)
        lines.append(
            f"Requests that could change something, such as adding to a cart: {sent} sent, {held} held back."
            " The survey lists them."
        )
    if model:
        lines.append(f"{model.name} was called {model.spent.calls} times, for {model.spent.tokens_text()}.")
    unknown = [name for name, finding in survey.features.items() if finding.value is None]
    if unknown:
        lines.append(f"Could not tell: {', '.join(unknown)}.")
    return lines

"""Fits a theme's optional parts to the seed's page metrics, by trying them on a copy of the shop."""

import math
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from typing import NamedTuple

import numpy as np

from shoptwin.browser.browserless.browserless_http_transport import ServerHttpTransport
from shoptwin.browser.playwright_tab import PlaywrightTab
from shoptwin.core.progress import ProgressCallback, no_progress
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import serve_shops, shops_by_handle
from shoptwin.sitegen.density_fitting.optional_page_part_optimizer import OptionalPagePartParameter, best_part_amounts
from shoptwin.sitegen.density_fitting.page_measurer import LARGEST_LISTING, PAGE_METRIC_NAMES, PageComplexityMeasurer
from shoptwin.sitegen.density_fitting.page_metric_targets import PageDensityTarget, PageMetricsArray, PageMetricTarget
from shoptwin.sitegen.theme.optional_page_parts import EVERY_PAGE, OPTIONAL_PAGE_PARTS, OptionalPagePart
from shoptwin.sitegen.theme.theme_composer import compose_theme_files, write_theme
from shoptwin.sitegen.theme.theme_style import ThemeStyle
from shoptwin.sitegen.verification.verification_catalog_sample import CatalogSample
from shoptwin.specgen.shop_spec_model import StorefrontPageKind

_MAX_ROUNDS = 3
_ATTEMPTS_PER_ROUND = 2
_SAFETY_MARGIN = 0.05
"""Fitting aims this far inside the tolerance, because the explorer measures other pages than these few."""
_PAGES_PER_TRIAL = {"collection": 3, "product": 3, "search": 2, "information": 12}
"""How many pages of each kind a part is tried on, where that is more than one."""
_MARKUP_CHOICES = {
    "lists": OptionalPagePart(("home", "collection", "product", "cart", "search"), 1),
    "stepper": OptionalPagePart(("product",), 0, needs=lambda spec: spec.features.quantity),
}
"""Yes-or-no fields of the style that change the metrics as a part does."""


@contextmanager
def open_page_measurer(
    shop: Shop, sample: CatalogSample
) -> Iterator[tuple[PageComplexityMeasurer, PageDensityTarget | None]]:
    """Serve the shop, and give a measurer of its pages with the target for them.

    There is no target if the shop has no kind of page for which the spec has metrics.
    """
    # With `theme_check_interval_s=0`, each request sees the theme's files as they are now.
    host = ShopHost(shops_by_handle([shop]), theme_check_interval_s=0)
    with serve_shops(host) as server, closing(ServerHttpTransport(server.url)) as connection:
        measurer = PageComplexityMeasurer(shop, sample, server, connection)
        target = None
        if measurer.paths_by_kind.keys() & shop.spec.structure:
            target = PageDensityTarget(shop.spec, measurer.paths_by_kind)
        yield measurer, target


def browserless_metrics(measurer: PageComplexityMeasurer, target: PageDensityTarget) -> PageMetricsArray:
    """The metrics of every kind of page in the target, measured without a browser."""
    return np.concatenate([measurer.mean_metrics(kind) for kind in target.kinds])


def browser_corrections(
    measurer: PageComplexityMeasurer, target: PageDensityTarget, tab: PlaywrightTab
) -> PageMetricsArray:
    """What to add to `browserless_metrics` to get those that Chromium would give."""
    return np.concatenate([measurer.browser_correction(kind, tab) for kind in target.kinds])


def fit_page_density(
    shop_copy: Shop,
    sample: CatalogSample,
    style: ThemeStyle,
    tab: PlaywrightTab,
    progress: ProgressCallback = no_progress,
) -> ThemeStyle:
    """The style with the amounts of optional parts that best match the seed. The copy's theme is overwritten."""
    write_theme(shop_copy.folder / "theme", shop_copy.spec, shop_copy.identity.name, style)
    with open_page_measurer(shop_copy, sample) as (measurer, target):
        if target is None:
            return style
        return _OptionalPagePartFitter(shop_copy, style, measurer, target, progress).fit(tab)


class _PageDensityMeasurement(NamedTuple):
    """The page metrics and cost measured for one choice of amounts of a theme's optional parts."""

    cost: float
    amounts: dict[str, int]
    metrics: PageMetricsArray


class _OptionalPagePartFitter:
    """Rewrites a served shop's theme with different amounts of each part, and measures what they do."""

    def __init__(
        self,
        shop: Shop,
        style: ThemeStyle,
        measurer: PageComplexityMeasurer,
        target: PageDensityTarget,
        progress: ProgressCallback,
    ) -> None:
        self._shop = shop
        self._style = style
        self._measurer = measurer
        self._target = target
        self._progress = progress
        self._written_files = compose_theme_files(shop.spec, style)
        self._parts = {}
        for name, part in (OPTIONAL_PAGE_PARTS | _MARKUP_CHOICES).items():
            is_on_a_measured_page = part.pages == EVERY_PAGE or not set(part.pages).isdisjoint(target.kinds)
            if part.needs(shop.spec) and is_on_a_measured_page:
                self._parts[name] = part
        self._drawn_amounts = style.amounts() | {name: int(getattr(style, name)) for name in _MARKUP_CHOICES}
        self._baselines: dict[tuple[StorefrontPageKind, ...], PageMetricsArray] = {}
        """The metrics of each set of pages that parts are tried on, at the amounts with which this round began."""

    def fit(self, tab: PlaywrightTab) -> ThemeStyle:
        """Find the best amounts. Parts interact, so those that affect a figure that is still off are measured again."""
        corrections = browser_corrections(self._measurer, self._target, tab)
        best = self._measure(self._drawn_amounts, corrections)
        parameters: dict[str, OptionalPagePartParameter] = {}
        names_to_measure = list(self._parts)
        for round_index in range(_MAX_ROUNDS):
            parameters |= self._measure_parts(names_to_measure, best.amounts)
            latest = best
            for attempt_index in range(_ATTEMPTS_PER_ROUND):
                amounts = latest.amounts | best_part_amounts(
                    parameters, latest.amounts, latest.metrics, self._target.cost
                )
                if amounts == latest.amounts:
                    break
                self._write_theme(amounts)
                if round_index == 0 and attempt_index == 0:
                    # The first step changes the pages most. Chromium is too slow to ask after every one.
                    corrections = browser_corrections(self._measurer, self._target, tab)
                latest = self._measure(amounts, corrections)
                if latest.cost < best.cost:
                    best = latest
            missed = [figure for figure, _ in self._target.misses(best.metrics, _SAFETY_MARGIN)]
            if not missed:
                break
            names_to_measure = [
                name
                for name, parameter in parameters.items()
                if self._parts[name].pages != EVERY_PAGE and _affects_any(parameter, missed)
            ]
        return self._style_with(best.amounts)

    def _measure(self, amounts: dict[str, int], corrections: PageMetricsArray) -> _PageDensityMeasurement:
        """Measure all the pages of the theme as it is written now, which is with these amounts."""
        metrics = browserless_metrics(self._measurer, self._target) + corrections
        return _PageDensityMeasurement(float(self._target.cost(metrics)), amounts, metrics)

    def _measure_parts(self, names: list[str], amounts: Mapping[str, int]) -> dict[str, OptionalPagePartParameter]:
        self._baselines = {}
        parameters = {}
        for done_count, name in enumerate(names):
            self._progress("Fitting the pages to the store's", done_count, len(names))
            parameters[name] = self._measure_part(name, amounts)
        return parameters

    def _measure_part(self, name: str, amounts: Mapping[str, int]) -> OptionalPagePartParameter:
        """The effect of each amount of a part. A few amounts are tried, and the rest are interpolated."""
        part = self._parts[name]
        tried_amounts = {amounts[name], part.least, part.most}
        span = part.most - part.least
        if span > 2:
            tried_amounts.add(part.least + math.ceil(span / 4))
        if part.pages not in self._baselines:
            self._baselines[part.pages] = self._try_amounts(part, amounts)
        rows = []
        for amount in sorted(tried_amounts):
            if amount == amounts[name]:
                rows.append(self._baselines[part.pages])
            else:
                rows.append(self._try_amounts(part, {**amounts, name: amount}))
        all_amounts = list(range(part.least, part.most + 1))
        columns = [np.interp(all_amounts, sorted(tried_amounts), column) for column in np.array(rows).T]
        return OptionalPagePartParameter(all_amounts, np.array(columns).T, self._drawn_amounts[name])

    def _try_amounts(self, part: OptionalPagePart, amounts: Mapping[str, int]) -> PageMetricsArray:
        """Write the theme with these amounts, and measure a few of the part's pages. Other kinds of page get zeros."""
        self._write_theme(amounts)
        if part.pages == EVERY_PAGE:
            # The part adds the same to every page, so the simplest one stands for all.
            simplest_kind = "information" if "information" in self._measurer.paths_by_kind else "cart"
            return np.tile(self._measurer.mean_metrics(simplest_kind, 1), len(self._target.kinds))
        rows = []
        for kind in self._target.kinds:
            page_kind = "collection" if kind == LARGEST_LISTING else kind
            if page_kind in part.pages:
                rows.append(self._measurer.mean_metrics(kind, _PAGES_PER_TRIAL.get(kind, 1)))
            else:
                rows.append(np.zeros(len(PAGE_METRIC_NAMES)))
        return np.concatenate(rows)

    def _style_with(self, amounts: Mapping[str, int]) -> ThemeStyle:
        markup = {name: bool(amounts[name]) for name in _MARKUP_CHOICES}
        extras = {name: amounts[name] for name in OPTIONAL_PAGE_PARTS}
        return self._style.model_copy(update={**markup, "extras": extras})

    def _write_theme(self, amounts: Mapping[str, int]) -> None:
        """Write only the files that change, so that the server compiles only those again."""
        files = compose_theme_files(self._shop.spec, self._style_with(amounts))
        for path, text in files.items():
            if text != self._written_files.get(path):
                (self._shop.folder / "theme" / path).write_text(text, encoding="utf-8")
        self._written_files = files


def _affects_any(parameter: OptionalPagePartParameter, figures: list[PageMetricTarget]) -> bool:
    """Whether one of the figures depends on the part's amount."""
    return any(np.ptp(parameter.effects @ figure.factors) for figure in figures)

"""Compares the size of the shop's pages with the store's."""

from shoptwin.sitegen.density_fitting.page_density_fitter import (
    browser_corrections,
    browserless_metrics,
    open_page_measurer,
)
from shoptwin.sitegen.verification.shop_check_context import ShopCheckContext
from shoptwin.sitegen.verification.verification_report import ShopVerificationFinding


def structure(context: ShopCheckContext) -> None:
    """Make a remark for each measurement of a page that is far from the spec's."""
    with open_page_measurer(context.shop, context.sample) as (measurer, targets), context.another_tab() as tab:
        if not targets:
            return
        measured = browserless_metrics(measurer, targets) + browser_corrections(measurer, targets, tab)
        for target, value in targets.misses(measured):
            finding = ShopVerificationFinding(
                check="structure",
                name="density",
                message=f"it has {value:,.0f} {target.name}, where the store has {target.seed_value:,.0f}",
                severity="remark",
                evidence={"figures": [round(value, 1), round(target.seed_value, 1)]},
            )
            context.result.findings.append(finding)

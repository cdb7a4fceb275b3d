"""Running every check on a shop."""

from collections.abc import Callable
from urllib.parse import urlsplit

from explorer.driver.chromium import Shopper
from explorer.driver.steps import DriverError
from explorer.page.tab import new_tab
from sandboxes.hosting import Hosting
from sandboxes.server import by_handle, serving
from sandboxes.shop import Shop
from shopcore.browser import PageError, launch
from shopcore.progress import Progress, silent
from sitegen.theme.coverage import not_built
from sitegen.verification import behaviour
from sitegen.verification.inspection import FaultError, Inspection, sample_of
from sitegen.verification.pages import SCREENSHOTS, missing_pictures, page_findings
from sitegen.verification.report import Finding, Verification

_BEHAVIOUR: tuple[Callable[[Inspection], bool], ...] = (
    behaviour.collections,
    behaviour.filters,
    behaviour.sorting,
    behaviour.search,
    behaviour.cart,
    behaviour.policies,
)


def verify(shop: Shop, *, screenshots: bool = False, progress: Progress = silent) -> Verification:
    """With `screenshots`, one of each kind of page is saved in the shop's folder."""
    checks = ["pictures", "pages", "links", "console"]
    progress("Verifying in a browser", 0, len(_BEHAVIOUR) + 1)
    with serving(Hosting(by_handle([shop]))) as server, launch() as browser, new_tab(browser) as tab:
        inspection = Inspection(shop, server, Shopper(tab), sample_of(shop.catalog))
        findings = list(missing_pictures(inspection))
        try:
            findings += page_findings(inspection, shop.folder if screenshots else None)
        except PageError as error:
            findings.append(Finding(check="pages", message=str(error), page=urlsplit(tab.url).path))
        for done, check in enumerate(_BEHAVIOUR, 1):
            progress("Verifying in a browser", done, len(_BEHAVIOUR) + 1)
            try:
                checks += [check.__name__] * check(inspection)
            except (FaultError, DriverError, PageError) as error:
                checks.append(check.__name__)
                findings.append(Finding(check=check.__name__, message=str(error), page=urlsplit(tab.url).path))
        problems = dict.fromkeys(problem.replace(server.url, "") for problem in tab.problems)
        findings += [Finding(check="console", message=problem) for problem in list(problems)[:10]]
    saved = sorted((shop.folder / SCREENSHOTS).glob("*.jpg")) if screenshots else []
    return Verification(
        passed=not findings,
        checks=tuple(checks),
        findings=tuple(findings),
        not_built=tuple(not_built(shop.spec)),
        sampled=len(inspection.products) if len(inspection.products) < shop.catalog.counts()[0] else None,
        fingerprint=shop.fingerprint,
        look=shop.look,
        screenshots=tuple(f"{SCREENSHOTS}/{path.name}" for path in saved),
    )

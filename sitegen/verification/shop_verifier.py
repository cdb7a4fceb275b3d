"""Runs the checks on a served shop, in several tabs. A check runs again only if a file that it uses has changed."""

import hashlib
import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory

from shoptwin.browser.playwright_launcher import BrowserPageError, PlaywrightChromium, launch_browser
from shoptwin.browser.playwright_tab import PlaywrightTab, new_tab
from shoptwin.core.atomic_files import write_atomically
from shoptwin.core.errors import CheckFailedError, InputError
from shoptwin.core.language_models import LanguageModel
from shoptwin.core.process_resources import run_in_background
from shoptwin.core.progress import ProgressCallback, no_progress
from shoptwin.driver.element_actions import ImpossiblePageIntentError
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import LOOPBACK, RunningShopServer, serve_shops, shops_by_handle
from shoptwin.sitegen.theme.theme_composer import THEME_STAGES, theme_stage_of
from shoptwin.sitegen.theme.theme_css_variables import TOKENS_FILE
from shoptwin.sitegen.theme.theme_style import STYLE_FILE
from shoptwin.sitegen.verification import explorer_finds_spec_check
from shoptwin.sitegen.verification.llm_theme_screenshot_review import review_screenshots
from shoptwin.sitegen.verification.shop_check_context import (
    OVERLAYS_DISMISSED,
    ShopCheckContext,
    ShopDefectError,
    ShopVerificationCheckResult,
)
from shoptwin.sitegen.verification.shop_verification_checks import SHOP_CHECKS, WHOLE_SHOP_STAGE, ShopVerificationCheck
from shoptwin.sitegen.verification.verification_catalog_sample import CatalogSample
from shoptwin.sitegen.verification.verification_report import (
    SCREENSHOTS_FOLDER,
    ShopVerificationFinding,
    ShopVerificationReport,
)

_TABS = 3
_MAX_CONSOLE_PROBLEMS = 5
_PRODUCT_PICTURES = "*/media/products/*"
_NO_OTHER_HOST = f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}"
"""Keeps the browser from other hosts, since a theme's scripts may come from someone else or from a model."""


@dataclass(frozen=True)
class OptionalShopVerifierTools:
    """The explorer and the vision model for the checks that need one. Without it, such a check is not run."""

    explore: explorer_finds_spec_check.ShopExplorerCallback | None = None
    vision: LanguageModel | None = None


@dataclass(frozen=True)
class ShopCheckRun:
    """The results of running several checks on one state of a theme."""

    results: dict[str, ShopVerificationCheckResult]
    """By the check's name."""

    @property
    def findings(self) -> list[ShopVerificationFinding]:
        """The distinct findings. A fault of the header shows on every page, and is listed once."""
        distinct: dict[tuple[str, str, str], ShopVerificationFinding] = {}
        for result in self.results.values():
            for finding in result.findings:
                distinct.setdefault((finding.check, finding.name, finding.message), finding)
        return list(distinct.values())

    @property
    def errors(self) -> list[ShopVerificationFinding]:
        """The findings that fail the shop."""
        return [finding for finding in self.findings if finding.severity == "error"]

    @property
    def failing(self) -> set[str]:
        """The names of the checks that found an error."""
        names = set()
        for name, result in self.results.items():
            if any(finding.severity == "error" for finding in result.findings):
                names.add(name)
        return names

    @property
    def screenshots(self) -> dict[str, bytes]:
        """Every screenshot that was taken, by its path inside the shop."""
        screenshots: dict[str, bytes] = {}
        for result in self.results.values():
            screenshots |= result.screenshots
        return screenshots


@dataclass
class ShopVerifier:
    """Runs checks on one shop, with a server and a browser that stay open. Make one with `open_verifier`."""

    shop: Shop
    tools: OptionalShopVerifierTools
    progress: ProgressCallback
    _server: RunningShopServer
    _browser: PlaywrightChromium
    _resources: ExitStack
    _cached_results: dict[tuple[str, str], ShopVerificationCheckResult] = field(default_factory=dict)
    """By a check's name and the digest of the files that it uses."""
    _explorations: dict[str, Future[explorer_finds_spec_check.ObservedShopFeatures]] = field(default_factory=dict)
    """Those that were started early, by the digest of the theme."""
    _idle_tabs: SimpleQueue[tuple[PlaywrightTab, str]] = field(default_factory=SimpleQueue)
    """Each with its episode."""

    def __post_init__(self) -> None:
        self.sample = CatalogSample.of(self.shop.catalog)
        self.checks = [check for check in SHOP_CHECKS if check.applies(self.shop)]
        self._round_trip_check = ShopVerificationCheck(WHOLE_SHOP_STAGE, self.round_trip, other_stages=THEME_STAGES)
        if self.tools.explore:
            self.checks.insert(0, self._round_trip_check)

    @property
    def _is_large(self) -> bool:
        """Whether the catalog is sampled. Then less is done at once, which keeps a build of millions under 2 GiB."""
        return len(self.sample.products) < self.shop.catalog.counts()[0]

    def round_trip(self, context: ShopCheckContext) -> None:
        """The check that exploring the shop finds its spec's features."""
        started = self._explorations.get(self._theme_digest(self.shop))
        observed = started.result() if started else self._explore(self.shop)
        explorer_finds_spec_check.check_spec_recovery(context, observed)

    def explore_ahead(self, finish: Callable[[Path], None]) -> None:
        """Start the round trip, the longest check, on a copy of the theme that `finish` completes.

        Its result counts only if the theme ends up the same as that copy.
        """
        if not self.tools.explore:
            return
        copy = self._resources.enter_context(temporary_shop_copy(self.shop))
        finish(copy.folder / "theme")
        digest = self._theme_digest(copy)
        self._explorations[digest] = run_in_background(partial(self._explore, copy), "explorer")
        if self._is_large:
            wait([self._explorations[digest]])

    def _theme_digest(self, shop: Shop) -> str:
        return _digest_of_used_files(self._round_trip_check, _theme_contents(shop))

    def _explore(self, shop: Shop) -> explorer_finds_spec_check.ObservedShopFeatures:
        assert self.tools.explore is not None
        with serve_shops(ShopHost(shops_by_handle([shop]))) as server:
            return self.tools.explore(server.url)

    def run(self, checks: Sequence[ShopVerificationCheck], activity: str = "Verifying") -> ShopCheckRun:
        """The results of these checks on the theme as it is now."""
        files = _theme_contents(self.shop)
        keys = {check.name: self._cache_key(check, files) for check in checks}
        due = [check for check in checks if keys[check.name] not in self._cached_results]
        pool = ThreadPoolExecutor(_TABS - 1 if self._is_large else _TABS)
        try:
            results = pool.map(self._run_one, due)
            for done, (check, result) in enumerate(zip(due, results, strict=True), 1):
                self._cached_results[keys[check.name]] = result
                self.progress(activity, done, len(due))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        return ShopCheckRun({name: self._cached_results[key] for name, key in keys.items()})

    def _cache_key(self, check: ShopVerificationCheck, files: dict[str, bytes]) -> tuple[str, str]:
        """The key of a check's result. It includes the colours for any check that has found too little contrast."""
        key = (check.name, _digest_of_used_files(check, files))
        cached = self._cached_results.get(key)
        if cached and any("ratio" in finding.evidence for finding in cached.findings):
            return check.name, _digest_of_used_files(replace(check, checks_appearance=True), files)
        return key

    def with_opinions(self, run: ShopCheckRun) -> ShopCheckRun:
        """The run with the vision model's remarks on its screenshots, if there is such a model."""
        if self.tools.vision is None:
            return run
        self.progress("Reviewing the screenshots", 0, None)
        opinions = review_screenshots(self.tools.vision, self.shop.spec, run.screenshots)
        return ShopCheckRun(run.results | {"vision": ShopVerificationCheckResult(list(opinions))})

    def report(self, run: ShopCheckRun) -> ShopVerificationReport:
        """The run as it is stored in `verification.json`."""
        round_trips = (result.round_trip for result in run.results.values() if result.round_trip)
        return ShopVerificationReport(
            passed=not run.errors,
            checks=(*run.results, "visual", "axe", "console"),
            findings=tuple(run.errors),
            remarks=tuple(finding for finding in run.findings if finding.severity == "remark"),
            round_trip=next(round_trips, None),
            sampled=len(self.sample.products) if self._is_large else None,
            fingerprint=self.shop.fingerprint,
            # A shop caches its look, and the theme may have changed since. A copy computes it again.
            look=replace(self.shop).look,
            screenshots=tuple(run.screenshots),
        )

    def _run_one(self, check: ShopVerificationCheck) -> ShopVerificationCheckResult:
        with self._tab(check.runs_scripts) as (tab, episode):
            context = ShopCheckContext(self.shop, self.sample, self._server, tab, episode, self.another_tab)
            self._server.shop_host.episodes.reset(episode)
            context.update_state(lambda state: state.with_changes(preferences=OVERLAYS_DISMISSED))
            tab.by_pointer = True
            tab.problems.clear()
            tab.block([_PRODUCT_PICTURES] if check.skips_pictures else [])
            try:
                check.run(context)
            except (
                ShopDefectError,
                ImpossiblePageIntentError,
                BrowserPageError,
                InputError,
                CheckFailedError,
            ) as error:
                if not tab.alive:
                    raise CheckFailedError("the browser closed during the verification") from error
                message = str(error).replace(self._server.url, "")
                context.add_finding(check.name, _kind_of_fault(error, tab), message, screenshot=context.screenshot())
            self._add_console_findings(context)
            return context.result

    def _add_console_findings(self, context: ShopCheckContext) -> None:
        problems = list(dict.fromkeys(context.tab.problems))
        for problem in problems[:_MAX_CONSOLE_PROBLEMS]:
            is_missing_asset = problem.startswith("HTTP") or "MIME type" in problem
            # The port and an asset's version differ from run to run.
            message = re.sub(r"\?v=\w+", "", problem.replace(self._server.url, ""))
            context.add_finding("console", "missing_asset" if is_missing_asset else "script_error", message)

    @contextmanager
    def _tab(self, scripts: bool) -> Iterator[tuple[PlaywrightTab, str]]:
        """A tab and its episode. Tabs that run scripts are reused."""
        if not scripts:
            with new_tab(self._browser, java_script_enabled=False) as tab:
                yield tab, self._start_episode(tab)
            return
        try:
            tab, episode = self._idle_tabs.get_nowait()
        except Empty:
            tab = self._resources.enter_context(new_tab(self._browser, quiet_ms=20))
            episode = self._start_episode(tab)
        try:
            yield tab, episode
        finally:
            self._idle_tabs.put((tab, episode))

    @contextmanager
    def another_tab(self) -> Iterator[PlaywrightTab]:
        """A tab with cookies of its own, which loads no product pictures."""
        with new_tab(self._browser, quiet_ms=20) as tab:
            tab.block([_PRODUCT_PICTURES])
            yield tab

    def _start_episode(self, tab: PlaywrightTab) -> str:
        episode, start_url = self._server.start_episode(self.shop.identity.handle)
        tab.fetch(start_url)
        return episode


@contextmanager
def open_verifier(
    shop: Shop, tools: OptionalShopVerifierTools, progress: ProgressCallback = no_progress
) -> Iterator[ShopVerifier]:
    """A verifier of the shop. It sees edits to the theme's files for as long as it is open."""
    with ExitStack() as stack:
        server = stack.enter_context(serve_shops(ShopHost(shops_by_handle([shop]), theme_check_interval_s=0)))
        browser = stack.enter_context(launch_browser([_NO_OTHER_HOST]))
        yield ShopVerifier(shop, tools, progress, server, browser, stack)


@contextmanager
def temporary_shop_copy(shop: Shop) -> Iterator[Shop]:
    """The same shop, with a theme that can be changed freely."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        shutil.copytree(shop.folder / "theme", Path(scratch) / "theme")
        (Path(scratch) / "media").symlink_to((shop.folder / "media").resolve())
        yield replace(shop, folder=Path(scratch))


def verify(
    shop: Shop,
    tools: OptionalShopVerifierTools | None = None,
    *,
    screenshots: Path | None = None,
    progress: ProgressCallback = no_progress,
) -> ShopVerificationReport:
    """Run every check, and change nothing in the shop. Screenshots are kept only if a folder is given for them."""
    with open_verifier(shop, tools or OptionalShopVerifierTools(), progress) as verifier:
        run = verifier.with_opinions(verifier.run(verifier.checks))
        report = verifier.report(run)
    saved_paths = {}
    if screenshots:
        for path, picture in run.screenshots.items():
            target = screenshots / path.removeprefix(f"{SCREENSHOTS_FOLDER}/")
            write_atomically(target, picture)
            saved_paths[path] = str(target)
    return report.model_copy(
        update={
            "findings": _with_saved_paths(report.findings, saved_paths),
            "remarks": _with_saved_paths(report.remarks, saved_paths),
            "screenshots": tuple(saved_paths.values()),
        }
    )


def _with_saved_paths(
    findings: Sequence[ShopVerificationFinding], saved_paths: dict[str, str]
) -> tuple[ShopVerificationFinding, ...]:
    """The findings, each naming the place where its screenshot was saved, or none."""
    return tuple(each.model_copy(update={"screenshot": saved_paths.get(each.screenshot or "")}) for each in findings)


def _kind_of_fault(error: Exception, tab: PlaywrightTab) -> str:
    if isinstance(error, ShopDefectError):
        return error.name
    if tab.status >= 500:
        return "broken_page"
    return "missing_control" if str(error).startswith("found no") else "unusable"


def _theme_contents(shop: Shop) -> dict[str, bytes]:
    """The theme's files that can affect a page, by their paths inside it."""
    theme = shop.folder / "theme"
    contents = {}
    for path in sorted(theme.rglob("*")):
        if path.is_file() and path.name != STYLE_FILE:
            contents[path.relative_to(theme).as_posix()] = path.read_bytes()
    return contents


def _digest_of_used_files(check: ShopVerificationCheck, files: dict[str, bytes]) -> str:
    sha = hashlib.sha256()
    for path, content in files.items():
        if theme_stage_of(path) not in ("shell", check.stage, *check.other_stages):
            continue
        # Every colour of a dialog or of the checkout is also on a page whose appearance is checked.
        if path == TOKENS_FILE and not check.checks_appearance:
            content = re.sub(rb"#[0-9a-fA-F]{6};", b"", content)
        sha.update(path.encode() + content)
    return sha.hexdigest()

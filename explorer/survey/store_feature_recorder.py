"""Records what the explorer learns as it goes: findings, UI states and the transitions between them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from pydantic import Field, JsonValue

from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.page_structure_metrics import PageStructureMetrics, measure_structure
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.browser.playwright_tab import PlaywrightTab
from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.driver.element_actions import ImpossiblePageIntentError
from shoptwin.explorer.polite_crawling.crawl_obstacles import CrawlObstacle, CrawlObstacleError
from shoptwin.explorer.polite_crawling.polite_crawler_tab import CrawlPageBudgetError
from shoptwin.explorer.survey.crawled_pages import MAX_LINKS, leads_elsewhere
from shoptwin.explorer.survey.store_survey_records import (
    SurveyedFeatureConclusion,
    SurveyedMenuItem,
    SurveyedUiState,
    UiStateTransition,
)

SURVEY_SCREENSHOTS_FOLDER = "screenshots"
UNTRIED_EVIDENCE = "was seen, but could not be tried"
"""How the evidence ends where only the visible control shows a feature."""


class StoreFindingsSoFar(FrozenRecord):
    """What a crawl has learnt about the store so far: its features, design, menus and obstacles.

    Its dicts and lists are changed in place, and saved in the checkpoint.
    """

    findings: dict[str, SurveyedFeatureConclusion] = Field(default_factory=dict)
    design: dict[str, JsonValue] = Field(default_factory=dict)
    navigation: list[SurveyedMenuItem] = Field(default_factory=list)
    states: dict[str, SurveyedUiState] = Field(default_factory=dict)
    transitions: list[UiStateTransition] = Field(default_factory=list)
    exits: dict[str, list[str]] = Field(default_factory=dict)
    """Where the links lead in each state that only a probe reaches."""
    remarks: list[str] = Field(default_factory=list)
    obstacles: list[CrawlObstacle] = Field(default_factory=list)
    """Those that kept something from being seen."""


class StoreFeatureRecorder:
    """Adds to a survey's notes, and decides which of two findings about one feature stands.

    A finding's value is None where the explorer could not tell. Its URL is by default that of the tab's page.
    """

    def __init__(self, tab: PlaywrightTab, folder: Path, notes: StoreFindingsSoFar, *, is_quick: bool = False) -> None:
        self.notes = notes
        self.is_quick = is_quick
        """No screenshots are taken, and no pages are measured."""
        self._tab = tab
        self._folder = folder

    def value(self, name: str) -> JsonValue:
        """The value of the finding with this name, or None if it is unknown or not yet recorded."""
        finding = self.notes.findings.get(name)
        return finding.value if finding else None

    def record(self, name: str, value: Any, evidence: str, url: str | None = None) -> None:
        """Record a finding. A feature that was seen somewhere stays seen, and a value beats not knowing."""
        earlier = self.value(name)
        if earlier is True and value is not True:
            return
        if value is None and earlier is not None:
            return
        self.overwrite(name, value, evidence, url)

    def overwrite(self, name: str, value: Any, evidence: str, url: str | None = None) -> None:
        """Record a finding, whatever was recorded before."""
        self.notes.findings[name] = SurveyedFeatureConclusion(value=value, evidence=evidence, url=url or self._tab.url)

    def record_presence(self, name: str, sign: object, where: str) -> None:
        """Record whether a feature is there. `sign` is what shows it, such as a node, and is false if nothing does."""
        if sign:
            self.record(name, True, f"{sign!r} {where}")
        else:
            self.record(name, False, f"none {where}")

    @contextmanager
    def unknown_on_failure(self, *names: str) -> Iterator[None]:
        """Catch a failure of the browser or the budget, and give it as the reason why these findings are unknown."""
        try:
            yield
        except (BrowserPageError, ImpossiblePageIntentError, CrawlPageBudgetError) as error:
            if isinstance(error, CrawlObstacleError):
                self.record_obstacle(error.obstacle)
            for name in names:
                finding = self.notes.findings.get(name)
                if finding is not None and finding.value is True and finding.evidence.endswith(UNTRIED_EVIDENCE):
                    self.overwrite(name, True, f"{finding.evidence}: {error}", finding.url)
                # The first reason stands, unless a later attempt names an obstacle.
                elif finding is None or isinstance(error, CrawlObstacleError):
                    self.record(name, None, f"could not tell: {error}")

    def record_obstacle(self, obstacle: CrawlObstacle) -> None:
        """Keep an obstacle, so that the survey's notes can advise on it."""
        if obstacle not in self.notes.obstacles:
            self.notes.obstacles.append(obstacle)

    def mark_unknown_unless_seen(self, name: str, obstacle: CrawlObstacle) -> None:
        """Make a feature unknown instead of absent, since it may lie behind the obstacle."""
        if self.value(name):
            return
        self.record_obstacle(obstacle)
        # A finding that is unknown already keeps its first reason.
        if self.value(name) is not None or name not in self.notes.findings:
            self.overwrite(name, None, f"could not tell: {obstacle.url}: {obstacle.detail}", obstacle.url)

    def record_state(
        self, name: str, source: str | None = None, by: str = "click", nodes: Iterable[DomNode] = ()
    ) -> None:
        """Record that the UI state `name` was reached from `source`, and capture it if that is the first time.

        `nodes` are those that belong to the state. Their links are recorded as its exits.
        """
        if source:
            transition = UiStateTransition(source=source, target=name, by=by)
            if transition not in self.notes.transitions:
                self.notes.transitions.append(transition)
        urls = [node.url for node in nodes if node.url and leads_elsewhere(node, include_cards=True)]
        if urls:
            exits = dict.fromkeys([*self.notes.exits.get(name, ()), *urls])
            self.notes.exits[name] = list(exits)[:MAX_LINKS]
        if name not in self.notes.states:
            self.capture_state(name)

    def capture_state(self, name: str) -> None:
        """Measure and photograph what is on screen as the UI state `name`, replacing any earlier capture."""
        structure = self.measure_page()
        screenshot = self._take_screenshot(name)
        self.notes.states[name] = SurveyedUiState(
            name=name, url=self._tab.url, pages=0, structure=structure, screenshot=screenshot
        )

    def measure_page(self) -> PageStructureMetrics | None:
        """The structure of the tab's accessibility tree, or None if it cannot be read or the survey is quick."""
        if self.is_quick:
            return None
        with suppress(BrowserPageError):
            return measure_structure(self._tab.accessibility_tree(), self._tab.url)
        return None

    def add_remark(self, text: str) -> None:
        """Add a sentence to the survey's `notes`, unless it is there already."""
        if text not in self.notes.remarks:
            self.notes.remarks.append(text)

    def _take_screenshot(self, name: str) -> str | None:
        if self.is_quick:
            return None
        path = f"{SURVEY_SCREENSHOTS_FOLDER}/{name}.png"
        with suppress(BrowserPageError):
            self._tab.screenshot(self._folder / path)
            return path
        return None

"""Builds the survey's graph of UI states: the kinds of page and opened panels, and the ways between them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from shoptwin.browser.page_model.page_structure_metrics import mean_structure
from shoptwin.browser.page_model.url_normalization import page_key
from shoptwin.driver.page_reading.link_classifier import url_names_concept
from shoptwin.explorer.survey.crawl_page_reader import page_state_name
from shoptwin.explorer.survey.crawled_pages import CrawledPage
from shoptwin.explorer.survey.store_crawler import StoreCrawler
from shoptwin.explorer.survey.store_feature_recorder import StoreFindingsSoFar
from shoptwin.explorer.survey.store_survey_records import SurveyedUiState, UiStateTransition


def survey_states(notes: StoreFindingsSoFar, crawler: StoreCrawler) -> tuple[SurveyedUiState, ...]:
    """The recorded states. A kind of page gets the count and the mean structure of all such pages that were read."""
    pages_by_state: dict[str, list[CrawledPage]] = defaultdict(list)
    for page in crawler.pages.values():
        pages_by_state[page_state_name(page)].append(page)
    states = []
    for state in notes.states.values():
        pages = pages_by_state[state.name]
        structures = [page.structure for page in pages if page.structure]
        structure = mean_structure(structures) if structures else state.structure
        states.append(state.model_copy(update={"pages": len(pages), "structure": structure}))
    return tuple(states)


def survey_transitions(notes: StoreFindingsSoFar, crawler: StoreCrawler) -> tuple[UiStateTransition, ...]:
    """One transition for each kind of page that a state links to, and then those that the probes made."""
    edges: list[tuple[str, str]] = []
    for source, urls in notes.exits.items():
        edges += [(source, target) for target in _linked_states(urls, crawler)]
    for page in crawler.pages.values():
        source = page_state_name(page)
        if page.tiles:
            edges.append((source, "product"))
        urls = [link.url for link in (*page.links, *page.trail)]
        edges += [(source, target) for target in _linked_states(urls, crawler)]
    transitions = []
    for source, target in dict.fromkeys(edges):
        if target in notes.states:
            transitions.append(UiStateTransition(source=source, target=target, by="link"))
    return (*transitions, *notes.transitions)


def _linked_states(urls: Iterable[str], crawler: StoreCrawler) -> Iterator[str]:
    """The name of the state that each URL leads to, as far as that is known."""
    for url in filter(crawler.site.is_in_store, urls):
        if page := crawler.pages.get(crawler.resolve_alias(page_key(url))):
            yield page_state_name(page)
        elif crawler.inventory.find(url):
            yield "product"
        else:
            yield from (name for name in ("cart", "search") if url_names_concept(name, url))

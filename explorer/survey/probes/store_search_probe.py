"""Types a word of a known product into the search box, watches for suggestions, and sends the search."""

import re
from collections import Counter
from contextlib import suppress
from itertools import zip_longest

from shoptwin.browser.page_model.dom_node import TEXT_TAG, DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.browser.page_model.page_structure_metrics import (
    SEARCH_RESULTS_TO_MEASURE,
    PageStructureMetrics,
    mean_structure,
)
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.driver.page_reading.header_control_finder import newly_shown_nodes, search_field, search_opener
from shoptwin.driver.page_reading.page_regions import controls_in_region, nodes_in_region
from shoptwin.driver.page_reading.product_card_finder import all_cards
from shoptwin.driver.page_reading.shopping_term_lexicon import control_mentions, mentions_concept, normalize_words
from shoptwin.explorer.polite_crawling.crawl_obstacles import CrawlObstacle, CrawlObstacleError
from shoptwin.explorer.polite_crawling.polite_crawler_tab import PoliteBrowserTab
from shoptwin.explorer.survey.failed_request_page_gaps import first_relevant_obstacle
from shoptwin.explorer.survey.store_feature_recorder import UNTRIED_EVIDENCE, StoreFeatureRecorder

_SUGGESTION_WAIT_MS = 600
_MAX_SEARCHES = 24
_ENOUGH_MEASUREMENTS = 8
_MAX_UNNAMED_ICONS = 4
_SEARCHABLE_WORD = re.compile(r"[^\W\d_]{4,12}")


def probe_search(browser: PoliteBrowserTab, recorder: StoreFeatureRecorder, url: str, titles: list[str]) -> None:
    """Try the search box of the page at `url`, with a word from the product `titles`."""
    view = browser.open(url)
    field = search_field(view)
    trigger = "field"
    if field is None:
        field = _open_hidden_search_field(browser, recorder, view)
        if field is None:
            for name in ("search", "predictive_search"):
                recorder.record(name, False, "no search box, and no icon in the header opens one")
            return
        trigger = "icon"
        recorder.record_state("search_box", "home")
    recorder.record("search_trigger", trigger, repr(field))
    recorder.record("search", True, f"{field!r} {UNTRIED_EVIDENCE}")

    word = _distinctive_word(titles)
    typed = _probe_suggestions(browser, recorder, field, word)
    browser.forget_requests()
    results = _submit(browser, search_field(typed) or field)
    _record_search_outcome(browser, recorder, field, word, results)


def probe_search_results(browser: PoliteBrowserTab, recorder: StoreFeatureRecorder, titles: list[str]) -> None:
    """Measure searches with about the same number of results on every store, so that stores can be compared.

    Each search is made by putting another word into the URL that `probe_search` led to.
    """
    states = recorder.notes.states
    if "search" not in states:
        return
    search_url = states["search"].url
    title_counts = _count_titles_by_word(titles)
    searched_word = _find_searched_word(search_url, title_counts)
    if searched_word is None:
        return
    url_start = search_url[: searched_word.start()]
    url_end = search_url[searched_word.end() :]

    smallest_error = None
    measurements: list[PageStructureMetrics] = []
    for word in _words_to_try(title_counts):
        result_count = len(all_cards(browser.open(url_start + word + url_end)))
        if not result_count:
            continue
        error = abs(result_count - SEARCH_RESULTS_TO_MEASURE)
        if smallest_error is None or error < smallest_error:
            smallest_error = error
            measurements = []
            recorder.capture_state("search")
        if error == smallest_error and (structure := recorder.measure_page()):
            measurements.append(structure)
            states["search"] = states["search"].model_copy(update={"structure": mean_structure(measurements)})
        if smallest_error == 0 and len(measurements) == _ENOUGH_MEASUREMENTS:
            return


def _open_hidden_search_field(
    browser: PoliteBrowserTab, recorder: StoreFeatureRecorder, view: DomView
) -> DomNode | None:
    """Click the control that says "search", then the header's unnamed icons, until a search field appears.

    If none appears and a click met an obstacle, that is raised, since the field may lie behind it.
    """
    named_opener = search_opener(view)
    icons = list(filter(_is_unexplained_icon, controls_in_region(view, "header")))
    openers = filter(None, [named_opener, *icons[:_MAX_UNNAMED_ICONS]])
    first_error = None
    for opener in dict.fromkeys(openers):
        try:
            opened = browser.act(PageAction("click", opener))
        except CrawlObstacleError as error:
            first_error = first_error or error
            if opener is named_opener:
                recorder.record("search", True, f"{opener!r} {UNTRIED_EVIDENCE}")
            continue
        except BrowserPageError:
            continue
        if field := search_field(opened):
            return field
        browser.tab.press("Escape")
    if first_error is not None:
        raise first_error
    return None


def _is_unexplained_icon(control: DomNode) -> bool:
    if not control.shown or control.url or normalize_words(control.name):
        return False
    return not any(control_mentions(concept, control) for concept in ("cart", "login", "menu"))


def _distinctive_word(titles: list[str]) -> str:
    """A word that at most half of the products have, or else the first title's first word."""
    for title in titles:
        words: list[str] = _SEARCHABLE_WORD.findall(title)
        for word in reversed(words):
            if sum(word in other for other in titles) <= len(titles) / 2:
                return word
    return titles[0].split()[0][:12]


def _probe_suggestions(browser: PoliteBrowserTab, recorder: StoreFeatureRecorder, field: DomNode, word: str) -> DomView:
    """Type the word, record whether the store suggests anything, and return the page."""
    browser.forget_requests()
    browser.act(PageAction("fill", field, word))
    browser.tab.settle(_SUGGESTION_WAIT_MS)
    typed = browser.tab.view()
    stayed_on_page = typed.url == field.view.url
    new_nodes = newly_shown_nodes(field.view, typed)
    suggestion = next((node.text for node in new_nodes if node.tag != TEXT_TAG and _shows_word(node, word)), None)
    if suggestion is None:
        if obstacle := _failed_search_request(browser, word):
            recorder.record_obstacle(obstacle)
            recorder.record("predictive_search", True, f"typing sent a request for the word, but {obstacle.detail}")
            return typed
        # Some stores suggest only what other shoppers have searched for.
        if stayed_on_page and (url := _sent_search_request_url(browser, word)):
            recorder.record("predictive_search", True, f"typing {word!r} asked {url}, which suggested nothing")
            return typed
    recorder.record_presence("predictive_search", suggestion if stayed_on_page else None, f"while typing {word!r}")
    if suggestion:
        role = "combobox" if field.role == "combobox" else "searchbox"
        recorder.record("search_role", role, repr(field))
        recorder.record_state("suggestions", "home", "type", new_nodes)
    return typed


def _submit(browser: PoliteBrowserTab, field: DomNode) -> DomView:
    """Press Enter in the field and, if that leads nowhere, click the search button beside it."""
    view = browser.act(PageAction("press", field, "Enter"))
    if view.url == field.view.url and (button := _find_search_button(field)):
        with suppress(BrowserPageError):
            view = browser.act(PageAction("click", button))
    return view


def _find_search_button(field: DomNode) -> DomNode | None:
    for ancestor in field.self_and_ancestors(2):
        for node in ancestor.walk():
            if node.role == "button" and node.shown and control_mentions("search", node):
                return node
    return None


def _record_search_outcome(
    browser: PoliteBrowserTab, recorder: StoreFeatureRecorder, field: DomNode, word: str, results: DomView
) -> None:
    before = field.view
    has_changed = results.url != before.url or _card_keys(results) != _card_keys(before)
    matching_cards = [card for card in all_cards(results) if normalize_words(word) in normalize_words(card.title)]
    has_matching_link = any(_shows_word(node, word) for node in nodes_in_region(results, "main") if node.url)
    if has_changed and (matching_cards or has_matching_link):
        recorder.record_state("search", "home", "submit", results.controls)
        recorder.record("search", True, f"searching for {word!r} listed {len(matching_cards) or 'matching'} products")
    elif obstacle := _failed_search_request(browser, word):
        raise CrawlObstacleError(obstacle)
    elif not has_changed and not recorder.value("predictive_search"):
        recorder.overwrite("search", False, f"{field!r} did nothing when {word!r} was sent")


def _card_keys(view: DomView) -> list[object]:
    return [card.key for card in all_cards(view)]


def _shows_word(node: DomNode, word: str) -> bool:
    return node.shown and normalize_words(word) in normalize_words(node.text) and len(node.text) < 300


def _failed_search_request(browser: PoliteBrowserTab, word: str) -> CrawlObstacle | None:
    """The obstacle of a script's request for the word, if one has failed."""
    failures = [failure for failure in browser.failed_requests() if failure.request.mentions(word)]
    return first_relevant_obstacle(failures, "products", after_action=True)


def _sent_search_request_url(browser: PoliteBrowserTab, word: str) -> str | None:
    for request in browser.sent_requests():
        if request.mentions(word) and mentions_concept("lookup", request.endpoint_words):
            return request.url
    return None


def _count_titles_by_word(titles: list[str]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for title in titles:
        distinct_words = dict.fromkeys(_SEARCHABLE_WORD.findall(title.lower()))
        counts.update(distinct_words.keys())
    return counts


def _find_searched_word(url: str, words: Counter[str]) -> re.Match[str] | None:
    """The last place where one of the words is a whole parameter's value or path segment of the URL."""
    if not words:
        return None
    pattern = "|".join(rf"(?<=[=/]){re.escape(word)}(?![^&/#])" for word in words)
    matches = list(re.finditer(pattern, url, re.IGNORECASE))
    return matches[-1] if matches else None


def _words_to_try(title_counts: Counter[str]) -> list[str]:
    """Words that about as many titles have as there should be results."""
    groups = []
    # A search also finds words outside the titles, so rarer words are tried in turn.
    for fewer in (0, 1, 2, -1, 3):
        groups.append([word for word, count in title_counts.items() if count == SEARCH_RESULTS_TO_MEASURE - fewer])
    words: list[str] = []
    for one_from_each in zip_longest(*groups):
        words += filter(None, one_from_each)
    return words[:_MAX_SEARCHES]

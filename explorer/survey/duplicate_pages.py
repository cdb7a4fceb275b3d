"""Recognizes pages that add nothing to a crawl: repeats of known pages, and missing pages that answer with 200."""

from shoptwin.browser.page_model.url_normalization import page_key, path_and_parameters
from shoptwin.driver.page_reading.link_classifier import url_names_category
from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.explorer.survey.crawled_pages import CrawledPage

_MIN_SHARED_HOME_LINES = 0.8
PageContent = tuple[str, str, tuple[str, ...]]


def page_content(page: CrawledPage) -> PageContent:
    """A key that is equal for pages that show the same thing under different URLs."""
    return page.heading, page.main_text, tuple(card.url for card in page.tiles)


def is_copy_of_home(page: CrawledPage, home: CrawledPage) -> bool:
    """Whether it is the home page at a second URL, where it may show other products drawn at random."""
    if page.title != home.title or page.heading != home.heading or len(page.trail) > 1 or page.controls:
        return False
    # Some stores give every page one title and one heading, but not the home page's own words.
    lines = set(page.main_text.splitlines())
    home_lines = set(home.main_text.splitlines())
    return len(home_lines) > 1 and len(lines & home_lines) >= _MIN_SHARED_HOME_LINES * len(lines | home_lines)


def is_refinement_of(page: CrawledPage, source: CrawledPage) -> bool:
    """Whether a listing is only the listing `source`, which links to it, filtered or in another order."""
    if page.kind != "listing" or source.kind != "listing" or url_names_category(page.url):
        return False
    if page.canonical is not None and page_key(page.canonical) == source.key:
        return True
    path, _ = path_and_parameters(page.url)
    source_path, _ = path_and_parameters(source.url)
    has_same_heading = bool(page.heading) and normalize_words(page.heading) == normalize_words(source.heading)
    return has_same_heading and path.startswith(source_path) and page.trail == source.trail


def is_soft_404(page: CrawledPage, missing: CrawledPage | None, home: CrawledPage) -> bool:
    """Whether a page reads like `missing`, which is what the store shows for a URL that cannot exist."""
    if missing is None or missing.kind == "failed" or page.kind not in ("content", "listing"):
        return False
    if page.key == missing.key or page.heading != missing.heading:
        return False
    is_heading_distinctive = bool(missing.heading) and missing.heading != home.heading and missing.key != home.key
    return is_heading_distinctive or page.main_text == missing.main_text

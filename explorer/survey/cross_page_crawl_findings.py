"""Records the findings that rest on all the crawled pages together, and not on one probe."""

from collections import Counter

from shoptwin.browser.page_model.url_normalization import page_key
from shoptwin.driver.page_reading.link_classifier import INFO_PAGE_TOPICS, info_page_topics
from shoptwin.driver.page_reading.shopping_term_lexicon import mentions_concept
from shoptwin.explorer.survey.crawled_pages import CrawledPage
from shoptwin.explorer.survey.store_crawler import NO_SUCH_PAGE, CrawledCategoryPage, StoreCrawler
from shoptwin.explorer.survey.store_feature_recorder import StoreFeatureRecorder

_PRODUCT_PAGE_FEATURES = (
    "variants",
    "quantity",
    "reviews",
    "wishlist",
    "breadcrumbs",
    "recommendations",
    "personalization",
)
_POLICY_TOPICS = ("shipping", "returns")
_MAX_HEADING_CHARS = 40


def record_crawl_findings(recorder: StoreFeatureRecorder, crawler: StoreCrawler) -> dict[str, CrawledPage]:
    """Record the findings about product pages, paging and information pages. Returns the last of these by topic."""
    _record_product_page_features(recorder, crawler)
    _record_variants(recorder, crawler)
    _record_paging(recorder, crawler)
    information_pages = _record_information_pages(recorder, crawler)
    _mark_hidden_features_unknown(recorder, crawler)
    return information_pages


def _record_product_page_features(recorder: StoreFeatureRecorder, crawler: StoreCrawler) -> None:
    pages = crawler.pages.values()
    product_page_count = sum(page.kind == "product" for page in pages)
    for name in _PRODUCT_PAGE_FEATURES:
        example = next((page for page in pages if name in page.traits), None)
        if example is not None and recorder.value(name) is not True:
            recorder.record(name, True, example.traits[name], example.url)
        elif product_page_count:
            recorder.record(name, False, f"none on {product_page_count} product pages", crawler.home.url)


def _record_variants(recorder: StoreFeatureRecorder, crawler: StoreCrawler) -> None:
    if recorder.value("variants") is not True:
        for item in crawler.inventory.items:
            options = item.product.options
            if any(len(values) > 1 for values in options.values()):
                recorder.record("variants", True, f"the feed lists options {list(options)}", item.product.url)
                break
    pickers = Counter(page.picker for page in crawler.pages.values() if page.picker)
    if pickers:
        picker, count = pickers.most_common(1)[0]
        recorder.record("variant_picker", picker, f"on {count} of {pickers.total()} products with options")


def _record_paging(recorder: StoreFeatureRecorder, crawler: StoreCrawler) -> None:
    listings = [listing for listing in crawler.listings.values() if listing.items]
    paged = [listing for listing in listings if listing.page_count > 1]
    unfinished = [listing for listing in listings if not listing.is_complete]
    with_page_size = [listing.page for listing in listings if listing.page.page_size]
    if paged:
        _record_pager(recorder, paged[0].page, f"paging on gave {len(paged[0].items)} products in all")
    elif unfinished:
        _record_pager(recorder, unfinished[0].page, "a pager was seen, but not tried")
    elif with_page_size:
        page = with_page_size[0]
        evidence = "no listing fills a page, but shoppers can choose how many products a page holds"
        recorder.record("pagination", True, evidence, page.url)
        recorder.record("page_size", page.page_size, evidence, page.url)
    elif listings:
        recorder.record("pagination", False, f"none of {len(listings)} listings has more to show", listings[0].page.url)


def _record_pager(recorder: StoreFeatureRecorder, first_page: CrawledPage, evidence: str) -> None:
    recorder.record("pagination", True, evidence, first_page.url)
    recorder.record("pagination_kind", first_page.paging, evidence, first_page.url)
    recorder.record("page_size", len(first_page.tiles), "cards on a full first page", first_page.url)


def _record_information_pages(recorder: StoreFeatureRecorder, crawler: StoreCrawler) -> dict[str, CrawledPage]:
    # An information page may show a few products, and so count as a listing.
    candidates = [
        listing for listing in crawler.listings.values() if not listing.page.controls and len(listing.items) < 5
    ]
    pages = _pages_by_topic(candidates)
    unopened_urls = _unopened_urls_by_topic(crawler)
    link_count = sum(link.zone != "main" for link in crawler.home.links)
    for topic in _POLICY_TOPICS:
        name = f"{topic}_policy"
        if page := pages.get(topic) or _find_help_page_about(topic, candidates):
            pages[topic] = page
            recorder.record(name, True, f"the page {page.heading!r}", page.url)
        elif topic in unopened_urls:
            recorder.record(name, True, "a link to it was seen, but could not be opened", unopened_urls[topic])
        else:
            recorder.record(name, False, f"none among {link_count} header and footer links", crawler.home.url)
    found_topics = {*pages, *unopened_urls}
    other_topics = [topic for topic in INFO_PAGE_TOPICS if topic in found_topics and topic not in _POLICY_TOPICS]
    recorder.record("information_pages", other_topics, "titles of the pages and links", crawler.home.url)
    return pages


def _pages_by_topic(candidates: list[CrawledCategoryPage]) -> dict[str, CrawledPage]:
    """For each topic, the first page whose heading, link or URL names it. Pages without products come first."""
    pages: dict[str, CrawledPage] = {}
    for candidate in sorted(candidates, key=lambda listing: listing.page.kind != "content"):
        page = candidate.page
        link = candidate.reached_by.link
        if page.kind != "content" and link.zone != "footer":
            continue
        end_of_url = page.key.rpartition("/")[2][-50:]
        for topic in page.topics or info_page_topics(link.title) or info_page_topics(end_of_url):
            pages.setdefault(topic, page)
    return pages


def _unopened_urls_by_topic(crawler: StoreCrawler) -> dict[str, str]:
    """The links in the home page's header and footer that were not read, and are not known to be dead."""
    urls = {}
    for link in crawler.home.links:
        if link.zone == "main" or not crawler.site.is_in_store(link.url):
            continue
        if page_key(link.url) in crawler.aliases or crawler.skipped.get(link.url) == NO_SUCH_PAGE:
            continue
        for topic in info_page_topics(link.title):
            urls[topic] = link.url
    return urls


def _find_help_page_about(topic: str, candidates: list[CrawledCategoryPage]) -> CrawledPage | None:
    """A help page that holds the policy under a heading of its own."""
    for candidate in candidates:
        page = candidate.page
        if "faq" not in page.topics and not mentions_concept("help_page", page.heading):
            continue
        if any(
            len(line) < _MAX_HEADING_CHARS and mentions_concept(topic, line) for line in page.main_text.splitlines()
        ):
            return page
    return None


def _mark_hidden_features_unknown(recorder: StoreFeatureRecorder, crawler: StoreCrawler) -> None:
    """Let a feature stay absent only if every page that could have shown it was read whole."""
    for page in crawler.pages.values():
        for name, obstacle in page.doubts.items():
            recorder.mark_unknown_unless_seen(name, obstacle)
    listing_obstacles = crawler.listing_obstacles()
    help_obstacles = [
        obstacle for queued, obstacle in crawler.link_obstacles if "faq" in info_page_topics(queued.link.title)
    ]
    features_and_obstacles = (
        (_PRODUCT_PAGE_FEATURES, [*crawler.product_obstacles, *listing_obstacles]),
        (("pagination", "filters", "sort"), listing_obstacles),
        (("shipping_policy", "returns_policy"), [*help_obstacles, *listing_obstacles]),
    )
    for names, obstacles in features_and_obstacles:
        if obstacles:
            for name in names:
                recorder.mark_unknown_unless_seen(name, obstacles[0])

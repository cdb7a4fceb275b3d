"""Works out how much of the catalog was seen, and estimates the size of the whole."""

from shoptwin.browser.page_model.url_normalization import path_and_parameters
from shoptwin.driver.page_reading.shopping_term_lexicon import mentions_concept
from shoptwin.explorer.survey.collection_hierarchy import collection_statistics
from shoptwin.explorer.survey.crawl_frontier import CrawlLinkPriority
from shoptwin.explorer.survey.sitemap_and_feed_readers import StoreProductFeed
from shoptwin.explorer.survey.store_crawler import CrawledCategoryPage, StoreCrawler
from shoptwin.explorer.survey.store_feature_recorder import StoreFeatureRecorder
from shoptwin.explorer.survey.store_survey_records import SurveyedCatalogSummary, SurveyedProduct


def drop_unlisted_products(recorder: StoreFeatureRecorder, crawler: StoreCrawler) -> None:
    """Leave out what only a feed lists and no shopper sees, such as a deposit or an insurance for the parcel."""
    items = crawler.inventory.items
    unlisted = [item for item in items if item.product.source == "feed" and not item.has_card]
    # If most of the feed is on no listing, the listings were misread or are not the whole store.
    if not _were_all_listings_read(crawler) or len(unlisted) >= len(items) / 2:
        unlisted = [item for item in unlisted if mentions_concept("add_on", item.product.title)]
    for item in unlisted:
        items.remove(item)
    if unlisted:
        recorder.add_remark(
            f"{len(unlisted)} of the feed's products are on no listing and were left out,"
            f" such as {unlisted[0].product.title!r}."
        )


def summarise_catalog(
    recorder: StoreFeatureRecorder,
    crawler: StoreCrawler,
    products: list[SurveyedProduct],
    feed: StoreProductFeed | None,
) -> SurveyedCatalogSummary:
    """The catalog's summary. A remark is added to the notes for each way in which it is incomplete."""
    unfinished = [listing for listing in crawler.listings.values() if not listing.is_complete]
    waiting_links = crawler.frontier.waiting(CrawlLinkPriority.LISTING)
    estimate = len(products)
    is_partial = bool(waiting_links or crawler.listing_obstacles() or crawler.product_obstacles)
    has_whole_feed = feed is not None and feed.stop_reason is None
    if not has_whole_feed:
        only_in_sitemap = _count_products_only_in_sitemap(crawler, products)
        estimate = max(len(products) + only_in_sitemap, _size_by_stated_totals(unfinished, len(products)))
        if unfinished or only_in_sitemap:
            is_partial = True

    if feed is not None and feed.stop_reason:
        is_partial = True
        recorder.add_remark(
            f"The catalog is partial: {feed.name} gave {len(feed.products)} products, then {feed.stop_reason}."
            " The pages were read for more."
        )
    if unfinished or waiting_links:
        recorder.add_remark(
            f"The catalog is a sample: {len(unfinished)} listings were not read to their end,"
            f" and {len(waiting_links)} links were not followed."
        )
    from_cards = sum(product.source == "card" for product in products)
    if from_cards:
        recorder.add_remark(
            f"{from_cards} of {len(products)} products are known only from their cards; options come from the rest."
        )

    prices = []
    for product in products:
        prices += product.prices
    return SurveyedCatalogSummary(
        products=len(products),
        estimated_products=estimate,
        partial=is_partial,
        sampled=is_partial or from_cards > 0,
        price_min=min(prices, default=None),
        price_max=max(prices, default=None),
        uncategorized=collection_statistics([product for product in products if product.category is None]),
    )


def _were_all_listings_read(crawler: StoreCrawler) -> bool:
    if not all(listing.is_complete for listing in crawler.listings.values()):
        return False
    return not crawler.listing_obstacles() and not crawler.frontier.waiting(CrawlLinkPriority.LISTING)


def _count_products_only_in_sitemap(crawler: StoreCrawler, products: list[SurveyedProduct]) -> int:
    """How many unopened URLs of the sitemap are in the same folder as a known product."""
    product_folders = {url_folder(product.url) for product in products} - {""}
    count = 0
    for queued in crawler.frontier.waiting(CrawlLinkPriority.SITEMAP):
        # The group of a sitemap's link is its folder.
        looks_like_product = queued.rank == CrawlLinkPriority.SITEMAP and queued.link.group in product_folders
        if looks_like_product and not crawler.inventory.find(queued.link.url):
            count += 1
    return count


def url_folder(url: str) -> str:
    """The URL's path without its last segment."""
    path, _ = path_and_parameters(url)
    return path.rpartition("/")[0]


def _size_by_stated_totals(unfinished: list[CrawledCategoryPage], found_count: int) -> int:
    """The catalog's size by the counts of products that unfinished listings state."""
    largest_total = 0
    size_without_overlap = found_count
    for listing in unfinished:
        total = listing.page.stated_total or 0
        largest_total = max(largest_total, total)
        is_top_level = len(listing.page.trail) <= 1
        if is_top_level:
            size_without_overlap += max(0, total - len(listing.items))
    # Top-level listings are taken not to overlap, unless one of them is about as large as the rest together.
    if largest_total > size_without_overlap / 2.2 and largest_total >= found_count:
        return largest_total
    return size_without_overlap

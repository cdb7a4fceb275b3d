"""Assembles the survey from the pages that were crawled and the findings that were recorded."""

from collections import Counter
from urllib.parse import urlsplit

from shoptwin.browser.page_model.url_normalization import path_and_parameters
from shoptwin.driver.price_parsing import currency_code
from shoptwin.explorer.polite_crawling.crawl_obstacles import obstacle_advice
from shoptwin.explorer.polite_crawling.polite_crawler_tab import PoliteBrowserTab
from shoptwin.explorer.survey.collection_hierarchy import organise_collections
from shoptwin.explorer.survey.crawl_catalog_coverage import drop_unlisted_products, summarise_catalog
from shoptwin.explorer.survey.crawl_page_reader import page_state_name
from shoptwin.explorer.survey.crawled_pages import MAX_ACTION_LINKS, CrawledPage
from shoptwin.explorer.survey.cross_page_crawl_findings import record_crawl_findings
from shoptwin.explorer.survey.sitemap_and_feed_readers import StoreProductFeed
from shoptwin.explorer.survey.store_crawler import StoreCrawler
from shoptwin.explorer.survey.store_feature_recorder import StoreFeatureRecorder
from shoptwin.explorer.survey.store_identity_collector import merge_store_identifiers
from shoptwin.explorer.survey.store_policy_extraction import extract_policies
from shoptwin.explorer.survey.store_survey_folder import StoreSurveyFolderContents
from shoptwin.explorer.survey.store_survey_records import (
    SURVEYED_FEATURES,
    SURVEYED_LAYOUT_FIELDS,
    StoreSurvey,
    SurveyedFeatureConclusion,
    SurveyedPageText,
)
from shoptwin.explorer.survey.ui_state_graph import survey_states, survey_transitions

_NOT_REACHED = SurveyedFeatureConclusion(evidence="could not tell: no page that would show it was reached")


def build_survey(
    browser: PoliteBrowserTab, recorder: StoreFeatureRecorder, crawler: StoreCrawler, feed: StoreProductFeed | None
) -> StoreSurveyFolderContents:
    """Record the last findings, and put everything together. No more pages are opened."""
    pages = list(crawler.pages.values())
    notes = recorder.notes
    drop_unlisted_products(recorder, crawler)
    information_pages = record_crawl_findings(recorder, crawler)
    currency = _store_currency(crawler)
    collections, products = organise_collections(crawler, notes.navigation)
    products = [product.model_copy(update={"currency": currency}) for product in products]
    catalog = summarise_catalog(recorder, crawler, products, feed)

    texts = {topic: page.main_text for topic, page in information_pages.items()}
    policies = extract_policies(texts.get("shipping", ""), texts.get("returns", ""), crawler.home.text)
    identifiers = merge_store_identifiers(
        by_page=[page.marks for page in pages],
        page_titles=[page.title for page in pages],
        vendors=[product.vendor for product in products if product.vendor],
    )
    obstacles = [obstacle for _, obstacle in crawler.link_obstacles]
    obstacles += crawler.product_obstacles
    obstacles += notes.obstacles
    survey = StoreSurvey(
        url=crawler.home.url,
        language=crawler.home.language,
        currency=currency,
        pages=browser.pages_opened,
        features={name: notes.findings.get(name, _NOT_REACHED) for name in SURVEYED_FEATURES},
        layout={name: notes.findings.get(name, _NOT_REACHED) for name in SURVEYED_LAYOUT_FIELDS},
        design=notes.design,
        navigation=tuple(notes.navigation),
        states=survey_states(notes, crawler),
        transitions=survey_transitions(notes, crawler),
        collections=tuple(collections),
        catalog=catalog,
        policies=policies,
        marks=identifiers,
        actions=_example_action_urls(pages),
        requests=browser.interceptor.log.entries(),
        skipped=crawler.skipped,
        notes=(*obstacle_advice(obstacles), *notes.remarks),
    )
    page_texts = [SurveyedPageText(url=page.url, kind=page_state_name(page), text=page.text) for page in pages]
    return StoreSurveyFolderContents(survey, products, page_texts)


def _store_currency(crawler: StoreCrawler) -> str | None:
    """The currency that most products declare or, if none does, the one that their currency marks stand for."""
    items = crawler.inventory.items
    codes = [item.product.currency for item in items]
    if not any(codes):
        language = crawler.home.language or None
        hostname = urlsplit(crawler.home.url).hostname
        codes = [currency_code(item.currency_mark, language, hostname) for item in items if item.currency_mark]
    counts = Counter(filter(None, codes))
    return counts.most_common(1)[0][0] if counts else None


def _example_action_urls(pages: list[CrawledPage]) -> tuple[str, ...]:
    """One URL for each kind of link that would change something."""
    url_by_kind = {}
    for page in pages:
        for url in page.actions:
            url_by_kind[_action_kind(url)] = url
    return tuple(url_by_kind.values())[:MAX_ACTION_LINKS]


def _action_kind(url: str) -> tuple[str, ...]:
    """What an action's URLs have in common: the names of their parameters, or else their path without ids."""
    path, parameters = path_and_parameters(url)
    if parameters:
        return tuple(sorted(key for key, _ in parameters))
    return tuple(segment for segment in path.split("/") if segment.isalpha())

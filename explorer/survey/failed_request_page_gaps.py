"""Works out what a page may not have shown because a request of its scripts failed or was held back."""

from collections.abc import Iterable
from typing import Literal

from shoptwin.browser.page_model.url_normalization import same_site
from shoptwin.driver.page_reading.shopping_term_lexicon import first_concept_mentioned, mentions_concept
from shoptwin.explorer.polite_crawling.crawl_obstacles import CrawlObstacle
from shoptwin.explorer.polite_crawling.request_interceptor import FailedPageAjaxRequest
from shoptwin.explorer.survey.crawled_pages import CrawledPage
from shoptwin.explorer.survey.store_survey_records import SURVEYED_FEATURES

ScriptRequestTopic = Literal[
    "products", "reviews", "recommendations", "cart", "wishlist", "newsletter", "consent", "other"
]

# The first match counts: /recommendations/products is about recommendations, and not about the catalog.
_TOPIC_BY_CONCEPT: dict[str, ScriptRequestTopic] = {
    "reviews": "reviews",
    "suggestions": "recommendations",
    "cart": "cart",
    "cart_alias": "cart",
    "wishlist": "wishlist",
    "cookies": "consent",
    **dict.fromkeys(("analytics", "login", "chat", "checkout"), "other"),
    "newsletter": "newsletter",
    **dict.fromkeys(("results", "goods_folder", "filter", "sort", "search", "pagination", "load_more"), "products"),
}
# For each kind of page, the features that scripts often fetch, with the topic of the request that would fetch each.
_FETCHED_FEATURES: dict[str, dict[str, ScriptRequestTopic]] = {
    "home": {"newsletter": "newsletter", "cookie_banner": "consent"},
    "product": {
        "reviews": "reviews",
        "recommendations": "recommendations",
        "wishlist": "wishlist",
        "variants": "products",
    },
}


def first_relevant_obstacle(
    failures: Iterable[FailedPageAjaxRequest], topic: ScriptRequestTopic, *, after_action: bool = False
) -> CrawlObstacle | None:
    """The obstacle of the first failed request that is about the topic, or that may be.

    A request that names no topic may be about anything. Pages post such requests all the time to count visits, so
    one that was held back counts only if an action of the explorer's has just caused it.
    """
    for failure in failures:
        named_topic = _topic_of(failure)
        if named_topic == topic:
            return failure.obstacle
        if named_topic is not None or _is_third_party_script(failure):
            continue
        if after_action or failure.obstacle.cause != "held":
            return failure.obstacle
    return None


def page_obstacle_fields(page: CrawledPage, failures: list[FailedPageAjaxRequest]) -> dict[str, object]:
    """The values for a page's `doubts` and, if it seems to lack its products, for its `obstacle`."""
    doubts: dict[str, CrawlObstacle] = {}
    # One of the store's own scripts may draw anything.
    script_files = [failure for failure in failures if failure.is_for_script_file]
    if obstacle := first_relevant_obstacle(script_files, "products"):
        doubts = dict.fromkeys(SURVEYED_FEATURES, obstacle)
    for feature, topic in _FETCHED_FEATURES.get(page.kind, {}).items():
        if obstacle := first_relevant_obstacle(failures, topic):
            doubts[feature] = obstacle
    fields: dict[str, object] = {"doubts": doubts}
    is_empty = page.kind in ("home", "content") and not page.tiles and not page.topics
    if is_empty and (obstacle := first_relevant_obstacle(failures, "products")):
        fields["obstacle"] = obstacle
    return fields


def _is_third_party_script(failure: FailedPageAjaxRequest) -> bool:
    return failure.is_for_script_file and not same_site(failure.request.url, failure.request.page_url)


def _topic_of(failure: FailedPageAjaxRequest) -> ScriptRequestTopic | None:
    request = failure.request
    if concept := first_concept_mentioned(_TOPIC_BY_CONCEPT, request.endpoint_words):
        return _TOPIC_BY_CONCEPT[concept]
    keys = " ".join(key for key, _ in request.fields)
    return "other" if mentions_concept("analytics", keys) else None

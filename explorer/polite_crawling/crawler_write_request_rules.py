"""Decides whether to send a request that could change something. Only what a permitted action calls for is sent.

The concepts named here, such as "commit" and "opt_in", are lists of words in the driver's `lexicon.toml`.
"""

import re
from dataclasses import dataclass, replace
from typing import Literal

from shoptwin.browser.page_model.url_normalization import page_key, path_and_parameters, same_site
from shoptwin.driver.page_reading.link_classifier import is_file_url
from shoptwin.driver.page_reading.shopping_term_lexicon import (
    first_concept_mentioned,
    is_only_concept,
    mentions_concept,
    strip_concept,
)
from shoptwin.explorer.polite_crawling.intercepted_request import InterceptedRequest

RequestPermitPurpose = Literal["look", "search", "filter", "consent", "cart"]
"""`look` opens or closes something and sends nothing. `filter` covers sorting, paging and picking an option."""

_FORBIDDEN_IN_ENDPOINT = ("commit", "opt_in", "order_noun", "newsletter", "contact", "wishlist", "logout", "password")
_FORBIDDEN_AS_FIELD = ("commit", "checkout", "newsletter")
_ENDPOINT_CONCEPTS_BY_PURPOSE: dict[RequestPermitPurpose, tuple[str, ...]] = {
    "look": (),
    "search": ("search",),
    "filter": ("filter", "sort", "search", "pagination", "load_more", "viewing"),
    "consent": ("cookies", "age_gate", "privacy", "preferences"),
    "cart": ("cart", "add_to_cart", "cart_alias"),
}
# An endpoint that mentions one of these does more than search, filter or take consent.
_MORE_THAN_BROWSING = ("cart", "add_to_cart", "reviews", "notify", "compare", "remove", "login")
_ENDS_IN_ADD = re.compile(r"add\b")
_OFF_VALUES = ("0", "false", "no", "off")
_FILE_EXTENSIONS = ("js", "json", "php")


@dataclass(frozen=True)
class CrawlActionPermit:
    """What the explorer's current action is for, and so which requests it may cause."""

    purpose: RequestPermitPurpose = "look"
    target_url: str | None = None
    """Where the control's own form or link leads, if the control's name alone shows it to be harmless."""
    search_text: str = ""
    checks_script_gets: bool = False
    """Even a script's GET must say what it is for. Closing a pop-up needs nothing of the store."""
    has_added: bool = False
    """The product has been added, so what follows may only read the cart."""


@dataclass(frozen=True)
class CrawlRequestDecision:
    """Whether a request may be sent."""

    is_allowed: bool
    reason: str
    """For an allowed request this is usually the permit's purpose, and for another a clause for the user."""


def needs_permit_check(request: InterceptedRequest, permit: CrawlActionPermit, *, is_from_script: bool) -> bool:
    """Whether the request could change something, and so must pass `decide_request`."""
    if request.may_change_state:
        return True
    if permit.purpose == "look" or is_file_url(request.url) or not same_site(request.url, request.page_url):
        return False
    must_name_its_purpose = permit.checks_script_gets and is_from_script
    if must_name_its_purpose and not first_concept_mentioned(("viewing", "cart"), request.endpoint_words):
        return True
    # The action's own form or script may carry an opt-in along.
    return _has_opt_in(request)


def permit_after_request(request: InterceptedRequest, permit: CrawlActionPermit) -> CrawlActionPermit:
    """What is left of the permit once the request has been sent. A cart permit allows only one addition."""
    if permit.purpose != "cart":
        return permit
    if _adds_to_cart(request, permit) or mentions_concept("add_to_cart", request.endpoint_words):
        return replace(permit, has_added=True)
    return permit


def decide_request(request: InterceptedRequest, permit: CrawlActionPermit) -> CrawlRequestDecision:
    """Decide whether to send a request that may change something. It is refused unless a rule allows it."""
    if request.carries_personal_data:
        return CrawlRequestDecision(False, "it carries an e-mail address or a password")
    if request.is_graphql_query:
        return CrawlRequestDecision(True, "a GraphQL query, which only reads")
    if _is_always_forbidden(request):
        return CrawlRequestDecision(False, "it could order, reserve, subscribe or send a message")
    if _is_search_post(request):
        return CrawlRequestDecision(True, "search")
    if _is_covered_by_permit(request, permit):
        return CrawlRequestDecision(True, permit.purpose)
    return CrawlRequestDecision(False, "no search, filter, consent or change to the explorer's cart called for it")


def _is_always_forbidden(request: InterceptedRequest) -> bool:
    """Whether the endpoint or a field says that the request orders, reserves, subscribes or sends a message."""
    # Some platforms call the cart an order, so such names are taken out first.
    if first_concept_mentioned(_FORBIDDEN_IN_ENDPOINT, strip_concept("cart_alias", request.endpoint_words)):
        return True
    if _has_opt_in(request):
        return True
    for key, value in request.fields:
        # A button that sends a form is often a field without a value.
        is_set = _is_switched_on(value) or (not value and is_only_concept("checkout", key))
        if is_set and any(is_only_concept(concept, key) for concept in _FORBIDDEN_AS_FIELD):
            return True
        if not request.has_safe_method and is_only_concept("commit", value) and not mentions_concept("search", key):
            return True
    return False


def _has_opt_in(request: InterceptedRequest) -> bool:
    """Whether a field such as `autoship=1` is switched on."""
    return any(_is_switched_on(value) and mentions_concept("opt_in", key) for key, value in request.fields)


def _is_switched_on(value: str) -> bool:
    return bool(value) and value.lower() not in _OFF_VALUES


def _is_search_post(request: InterceptedRequest) -> bool:
    """Whether it goes to a search endpoint. That needs no permit, since some stores fill even a plain listing so."""
    path, _ = path_and_parameters(request.url)
    last_segment = path.rpartition("/")[2]
    return (
        is_only_concept("lookup", last_segment)
        and not request.mutations
        and not first_concept_mentioned(_MORE_THAN_BROWSING, request.endpoint_words)
    )


def _is_covered_by_permit(request: InterceptedRequest, permit: CrawlActionPermit) -> bool:
    concepts = _ENDPOINT_CONCEPTS_BY_PURPOSE[permit.purpose]
    if not concepts:
        return False
    if permit.purpose != "cart" and first_concept_mentioned(_MORE_THAN_BROWSING, request.endpoint_words):
        return False
    if request.mutations:
        may_mutate = permit.purpose in ("cart", "consent")
        return may_mutate and all(first_concept_mentioned(concepts, name) for name in request.mutations)
    if permit.purpose == "cart":
        return _is_cart_request(request, permit)
    if first_concept_mentioned(concepts, request.endpoint_words):
        return True
    if permit.purpose == "search" and not request.mentions(permit.search_text):
        return False
    return _goes_to_target(request, permit)


def _is_cart_request(request: InterceptedRequest, permit: CrawlActionPermit) -> bool:
    """Whether it changes the cart as the permit expects or, after an addition, only reads it."""
    endpoint = request.endpoint_words
    words = endpoint.split()
    names_cart = first_concept_mentioned(_ENDPOINT_CONCEPTS_BY_PURPOSE["cart"], endpoint) is not None
    if permit.has_added:
        if words[:1] == ["get"]:
            return True
        return names_cart and (not request.fields or "get" in words)
    if _adds_to_cart(request, permit) or _goes_to_target(request, permit):
        return True
    if not names_cart:
        return False
    # /cart/items and /carts are the cart's own, and /cart/anything-else may not be.
    last_word = next((word for word in reversed(words) if word.isalpha() and word not in _FILE_EXTENSIONS), "")
    return (
        mentions_concept("cart_operation", endpoint)
        or is_only_concept("cart", last_word.removesuffix("s"))
        or mentions_concept("add_to_cart", endpoint)
    )


def _adds_to_cart(request: InterceptedRequest, permit: CrawlActionPermit) -> bool:
    """Whether its fields say that it adds to the cart. After a button that is named so, "add" or a quantity will do."""
    keys = [key for key, _ in request.fields]
    if any(mentions_concept("add_to_cart", key) for key in keys):
        return True
    if permit.target_url is None or not same_site(request.url, request.page_url):
        return False
    return bool(_ENDS_IN_ADD.search(request.endpoint_words)) or any(mentions_concept("quantity", key) for key in keys)


def _goes_to_target(request: InterceptedRequest, permit: CrawlActionPermit) -> bool:
    """Whether it goes where the control that was used said that it would."""
    if permit.target_url is None:
        return False
    if page_key(permit.target_url) == page_key(request.page_url):
        return request.goes_to_its_page
    path, parameters = path_and_parameters(request.url)
    target_path, target_parameters = path_and_parameters(permit.target_url)
    return path == target_path and parameters >= target_parameters

"""The log of every request that could change something, whether it was sent or held back."""

from collections.abc import Iterable
from urllib.parse import parse_qsl, urlsplit

from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.driver.page_reading.link_classifier import is_routing_key
from shoptwin.explorer.polite_crawling.crawler_write_request_rules import CrawlRequestDecision
from shoptwin.explorer.polite_crawling.intercepted_request import InterceptedRequest

_MAX_URL_CHARS = 500


class StateChangingCrawlRequest(FrozenRecord):
    """A request that could change something. Requests that differ only in their parameters' values share one entry."""

    method: str
    """`WEBSOCKET` for an attempt to open one."""
    url: str
    sent: bool
    reason: str
    """The permitted act that it was sent for, or why it was held back."""
    count: int = 1


class CrawlRequestLog:
    """Collects the entries for a survey's `requests`. A resumed exploration passes those that it has as `earlier`."""

    def __init__(self, earlier: Iterable[StateChangingCrawlRequest] = ()) -> None:
        self._entries = {_grouping_key(entry): entry for entry in earlier}

    def add(self, request: InterceptedRequest, decision: CrawlRequestDecision) -> None:
        """Add an entry, or raise the count of the one for similar requests."""
        url = request.url[:_MAX_URL_CHARS]
        entry = StateChangingCrawlRequest(
            method=request.method, url=url, sent=decision.is_allowed, reason=decision.reason
        )
        key = _grouping_key(entry)
        if earlier := self._entries.get(key):
            entry = earlier.model_copy(update={"count": earlier.count + 1})
        self._entries[key] = entry

    def entries(self) -> tuple[StateChangingCrawlRequest, ...]:
        """The entries so far, in the order in which each was first seen."""
        return tuple(self._entries.values())


def _grouping_key(entry: StateChangingCrawlRequest) -> tuple[object, ...]:
    parts = urlsplit(entry.url)
    parameters = set()
    for key, value in parse_qsl(parts.query):
        # The value of a parameter such as `route` is a part of the endpoint.
        parameters.add((key, value if is_routing_key(key) else ""))
    return entry.method, parts.netloc, parts.path, frozenset(parameters), entry.sent, entry.reason

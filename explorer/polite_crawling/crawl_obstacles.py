"""Obstacles: what kept the explorer from seeing something, and what the store's owner can do about it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal

from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.core.versioned_record_io import FrozenRecord

CrawlObstacleCause = Literal["robots", "block", "timeout", "error", "held", "control", "session"]
"""`held` is a request, and `control` a control, that the explorer's own safety checks refused."""

OBSTACLE_REMEDIES: dict[CrawlObstacleCause, str] = {
    "robots": "If the store is yours, pass --ignore-robots with --i-have-permission, or allow Shoptwin in robots.txt",
    "block": "The owner can allow the user agent Shoptwin in the store's firewall; a lower --rate may also help",
    "timeout": "Try again when the store is less busy, or with a lower --rate",
    "error": "The owner can look for these addresses in the store's error log",
    "held": "The survey lists them under `requests`. Set what they would have shown in the spec",
    "control": "Set what it would have shown in the spec",
    "session": (
        "Some stores give none to a client that calls itself a robot. The owner can allow sessions for the user"
        " agent Shoptwin in the store's settings"
    ),
}
_SUMMARIES: dict[CrawlObstacleCause, str] = {
    "robots": "robots.txt forbids {count}, such as {url}",
    "block": "The store blocked {count}, such as {url} ({detail})",
    "timeout": "The store timed out on {count}, such as {url}",
    "error": "The store failed on {count}, such as {url} ({detail})",
    "held": "Requests to {count} were held back because they could change something, such as {url}",
    "control": "On {url}, {detail}",
    "session": "The cart stayed empty after adding to it, so the store seems to refuse the explorer a session",
}


class CrawlObstacle(FrozenRecord):
    """One page, request or control that the explorer could not use."""

    cause: CrawlObstacleCause
    url: str
    detail: str
    """A clause such as "robots.txt forbids it"."""


class CrawlObstacleError(BrowserPageError):
    """A page or an action met an obstacle, so nothing may be concluded from what it did not show."""

    def __init__(self, obstacle: CrawlObstacle) -> None:
        super().__init__(obstacle.detail)
        self.obstacle = obstacle


def obstacle_for_status(status: int, url: str) -> CrawlObstacle | None:
    """The obstacle that an HTTP status stands for. A missing page is no obstacle: it shows what the store lacks."""
    if status < 400 or status in (404, 410):
        return None
    cause: CrawlObstacleCause = "block"
    if status in (408, 504):
        cause = "timeout"
    # Firewalls answer 503 to robots, so that one counts as a block.
    elif status in (400, 405, 422) or (status >= 500 and status != 503):
        cause = "error"
    return CrawlObstacle(cause=cause, url=url, detail=f"the store answered HTTP {status}")


def obstacle_advice(obstacles: Iterable[CrawlObstacle]) -> list[str]:
    """A note for each cause among the obstacles, which gives an example and the remedy."""
    by_cause: dict[CrawlObstacleCause, list[CrawlObstacle]] = defaultdict(list)
    for obstacle in obstacles:
        by_cause[obstacle.cause].append(obstacle)
    notes = []
    for cause, group in by_cause.items():
        url_count = len({obstacle.url for obstacle in group})
        count = "1 address" if url_count == 1 else f"{url_count} addresses"
        summary = _SUMMARIES[cause].format(count=count, url=group[0].url, detail=group[0].detail)
        notes.append(f"{summary}. {OBSTACLE_REMEDIES[cause]}.")
    return notes

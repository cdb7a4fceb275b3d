"""The links still to follow. Links that one template repeats are given up together once they prove idle."""

import heapq
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from explorer.page.urls import address_form, page_key
from explorer.polite.site import Site
from explorer.reading.links import is_action_url, is_file, route_says, topics_of
from explorer.survey.pages import Link

POLICY, MENU, LISTING, SHELL, BODY, SITEMAP = range(6)
"""Where a link was found, most promising first."""

_PATIENCE = {POLICY: 12, MENU: 25, LISTING: 3, SHELL: 8, BODY: 3, SITEMAP: 4}
_PRIVATE = ("cart", "login", "logout", "own_orders", "wishlist", "compare", "search", "checkout")


@dataclass(order=True, frozen=True)
class Lead:
    rank: int
    turn: int
    link: Link = field(compare=False)
    source: str | None = field(compare=False)
    """The key of the page that it was found on."""


class Frontier:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._leads: list[Lead] = []
        self._best: dict[str, int] = {}
        self._taken: set[str] = set()
        self._misses: Counter[tuple[int, str]] = Counter()
        self._set_aside: dict[tuple[int, str], list[Lead]] = defaultdict(list)
        self._listing_forms: set[object] = set()

    def add(self, link: Link, rank: int, source: str | None) -> None:
        url, key = link.url, page_key(link.url)
        if key in self._taken or not self._site.holds(url) or is_file(url) or is_action_url(url):
            return
        if rank != MENU and any(route_says(concept, url) for concept in _PRIVATE):
            return
        terse = link.zone != "main" or len(link.title.split()) <= 3
        if terse and {"shipping", "returns"} & set(topics_of(link.title)):
            rank = POLICY
        if rank < self._best.get(key, SITEMAP + 1):
            self._best[key] = rank
            heapq.heappush(self._leads, Lead(rank, len(self._best), link, source))

    def mark_taken(self, url: str) -> None:
        self._taken.add(page_key(url))

    def take(self, worst_rank: int) -> Lead | None:
        while self._leads and self._leads[0].rank <= worst_rank:
            lead = heapq.heappop(self._leads)
            key = page_key(lead.link.url)
            if self._given_up(lead):
                self._set_aside[lead.rank, lead.link.group].append(lead)
            elif key not in self._taken:
                self._taken.add(key)
                return lead
        return None

    def report(self, lead: Lead, *, fruitful: bool) -> None:
        group = lead.rank, lead.link.group
        self._misses[group] = 0 if fruitful else self._misses[group] + 1
        for revived in self._set_aside.pop(group, []) if fruitful else ():
            heapq.heappush(self._leads, revived)

    def note_listing(self, url: str) -> None:
        """Links with an address like this one's get a menu's patience, since several categories may be empty."""
        folder, _, keys = form = address_form(url)
        if (folder or keys) and form not in self._listing_forms:
            self._listing_forms.add(form)
            for group in list(self._set_aside):
                for revived in self._set_aside.pop(group):
                    heapq.heappush(self._leads, revived)

    def waiting(self, worst_rank: int) -> list[Lead]:
        leads = (lead for lead in self._leads if lead.rank <= worst_rank and not self._given_up(lead))
        return [lead for lead in leads if page_key(lead.link.url) not in self._taken]

    def _given_up(self, lead: Lead) -> bool:
        is_like_a_listing = address_form(lead.link.url) in self._listing_forms and lead.rank != SITEMAP
        patience = _PATIENCE[MENU if is_like_a_listing else lead.rank]
        return self._misses[lead.rank, lead.link.group] >= patience

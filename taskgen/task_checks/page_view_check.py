"""The check that the agent looked at the evidence, and the names of the places where it can have looked."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from pydantic import Field, JsonValue

from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.taskgen.task_checks.answer_checks import TaskDeclinedCheck
from shoptwin.taskgen.task_checks.base_task_check import BaseTaskCheck, EpisodeCheckInput, TaskCheckOutcome


class PageViewedCheck(BaseTaskCheck):
    """The agent opened one of the places that give some information, so its outcome is not a guess."""

    kind: Literal["viewed"] = "viewed"
    about: str
    """The information, in words."""
    any_of: tuple[str, ...] = Field(min_length=1)
    """Each is a kind of page, with or without a handle as in `product/tea-mug`; `card/HANDLE`, any page that shows that
    product's card; `search/WORD`, a search with that word; `cart/estimate`; or `chat/TOPIC`."""
    shop: str | None = None
    """The fingerprint of another of the task's shops."""

    incidental_fields = frozenset({"about", "shop"})

    def evaluate(self, episode: EpisodeCheckInput) -> TaskCheckOutcome:
        """Look for any of the places in the episode's events."""
        if _viewed_places(episode.state, self.shop) & self._accepted_places(episode.checks):
            return TaskCheckOutcome(True, f"a page that gives {self.about} was opened")
        return TaskCheckOutcome(False, f"no page that gives {self.about} was opened")

    @property
    def is_achievement(self) -> bool:
        """Looking does no part of a task."""
        return False

    def _accepted_places(self, checks: Sequence[BaseTaskCheck]) -> set[str]:
        places = set(self.any_of)
        # The gateway's feed has every card.
        if any(place.startswith("card/") for place in self.any_of):
            places.add("feed")
        # Where any search will do, so does a search with no results for what the shop turns out not to have.
        if "search" in self.any_of:
            for check in checks:
                if isinstance(check, TaskDeclinedCheck):
                    quoted_names = re.findall("“(.*?)”", check.why)
                    places.update(search_places(" ".join(quoted_names)))
        return places


def search_places(text: str) -> tuple[str, ...]:
    """The places that stand for a search with one of these words, in the singular or the plural."""
    return tuple(f"search/{word.removesuffix('s')}" for word in normalize_words(text).split() if len(word) > 2)


def _viewed_places(state: CommerceState, shop: str | None) -> set[str]:
    """The places that were opened in the episode's own shop, or in the other shop with this fingerprint."""
    places: set[str] = set()
    for event in state.events:
        if event.data.get("shop") != shop:
            continue
        if event.kind == "chat":
            places |= {"chat", f"chat/{event.data.get('topic')}"}
        elif event.kind == "view" and not event.data.get("empty"):
            places.update(_places_in_view(event.data))
    return places


def _places_in_view(view: Mapping[str, JsonValue]) -> Iterator[str]:
    """All the places that the data of one `view` event counts as."""
    page = str(view.get("page"))
    shown_handles = view.get("shown")
    if isinstance(shown_handles, Sequence):
        for handle in shown_handles:
            yield f"card/{handle}"
            # The gateway lists each product with its details.
            if view.get("door") == "gateway":
                yield f"product/{handle}"

    if page in ("collection", "search"):
        yield from search_places(_search_text(view.get("query")))
        yield f"collection/{view.get('handle')}"
        if view.get("feed"):
            yield "feed"
        # A search that found nothing is evidence only about the words that were searched for.
        if page == "collection" or shown_handles != []:
            yield page
        return

    yield page
    id_field = "number" if page in ("order", "return") else "handle"
    yield f"{page}/{view.get(id_field)}"
    if view.get("estimate"):
        yield "cart/estimate"


def _search_text(query: JsonValue) -> str:
    """The words that were searched for. The gateway logs the text, and the storefront the URL's parameters."""
    if not isinstance(query, Mapping):
        return str(query or "")
    texts = query.get("q")
    if isinstance(texts, list):
        return " ".join(map(str, texts))
    return ""

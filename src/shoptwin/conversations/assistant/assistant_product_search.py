"""The `retrieve` and `verify` nodes: from requirements to offers that are known to meet them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from shoptwin.conversations.assistant.assistant_node_outputs import AssistantSearchQuery, SuitableSkus
from shoptwin.conversations.assistant.assistant_node_runner import AssistantNodeRunner
from shoptwin.conversations.assistant.assistant_product_cache import (
    FACET_KEYS,
    AssistantCatalogClient,
    AssistantVariantView,
)
from shoptwin.conversations.assistant.assistant_state import AssistantShoppingGoal, TrackedShopperRequirement
from shoptwin.conversations.assistant.parsed_shopper_message import ALL_IN_PRICE
from shoptwin.conversations.chat_common.product_constraints import (
    DELIVER_BY,
    DELIVERY_METHOD,
    PRICE,
    ProductConstraint,
    parse_base_quantity,
)
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import GatewayJson

SHORTLIST_SIZE = 3
_ENOUGH_PRODUCTS = 8
"""A search stops once so many products fit."""
_MAX_PRODUCTS_PER_PASS = 30
_MAX_OFFERS_RECHECKED = 20
_UNCONFIRMED_SHOWN_TO_MODEL = 2
_MAX_QUERY_CHARS = 200


class OfferWithUnknownFact(NamedTuple):
    """An offer that breaks no requirement, but whose listing leaves a required fact unknown."""

    offer: AssistantVariantView
    unknown_key: str


@dataclass
class RecommendationCandidates:
    """The offers that a search has found for one goal."""

    fitting: list[AssistantVariantView] = field(default_factory=list)
    """Those that meet the most preferences come first, and among those the cheapest."""
    unconfirmed: list[OfferWithUnknownFact] = field(default_factory=list)


class AssistantProductFinder:
    """Searches the catalog for a goal, and checks what it finds against the requirements."""

    def __init__(
        self, catalog: AssistantCatalogClient, nodes: AssistantNodeRunner, *, grounded: bool, guarded: bool
    ) -> None:
        """Without `grounded` it does one search by words. Without `guarded` it settles for the nearest offers."""
        self._catalog = catalog
        self._nodes = nodes
        self._grounded = grounded
        self._guarded = guarded

    def find_candidates(
        self,
        goal: AssistantShoppingGoal,
        requirements: Sequence[TrackedShopperRequirement],
        *,
        cheapest_first: bool = False,
        words: str | None = None,
    ) -> RecommendationCandidates:
        """Search by rule alone, with no node and no check of current prices."""
        musts = [requirement.constraint for requirement in requirements if requirement.must]
        candidates = RecommendationCandidates()
        offers_by_misses: dict[int, list[AssistantVariantView]] = {}
        sort = "price_asc" if cheapest_first else "featured"
        for product in self._retrieve(goal, requirements, candidates, words, sort):
            for offer in self._catalog.offers_of(product):
                if not offer.available or offer.sku in goal.refused or offer.product in goal.refused:
                    continue
                met = [self.meets(constraint, offer) for constraint in musts]
                if all(met):
                    candidates.fitting.append(offer)
                elif False not in met:
                    candidates.unconfirmed.append(OfferWithUnknownFact(offer, musts[met.index(None)].key))
                offers_by_misses.setdefault(met.count(False), []).append(offer)
        if offers_by_misses and not (candidates.fitting or self._guarded):
            candidates.fitting = offers_by_misses[min(offers_by_misses)]
        candidates.fitting.sort(key=lambda offer: (-_count_preferences_met(offer, requirements), offer.price))
        return candidates

    def find_shortlist(
        self,
        goal: AssistantShoppingGoal,
        requirements: Sequence[TrackedShopperRequirement],
        *,
        cheapest_first: bool = False,
    ) -> RecommendationCandidates:
        """Run both nodes. At most `SHORTLIST_SIZE` offers fit, each checked against its Truth Card."""
        node_input = {"goods": goal.kind, **_describe_requirements(requirements)}
        by_rule = AssistantSearchQuery(words=_search_words(requirements))
        query = self._nodes.run("retrieve", node_input, by_rule, _find_query_problem)
        candidates = self.find_candidates(goal, requirements, cheapest_first=cheapest_first, words=query.words)
        confirmed = self._recheck_best(goal, requirements, candidates.fitting)
        unconfirmed = [each.offer for each in candidates.unconfirmed[:_UNCONFIRMED_SHOWN_TO_MODEL]]
        candidates.fitting = self._verify(confirmed, unconfirmed, requirements)[:SHORTLIST_SIZE]
        return candidates

    def recheck(
        self,
        goal: AssistantShoppingGoal,
        requirements: Sequence[TrackedShopperRequirement],
        offer: AssistantVariantView,
    ) -> AssistantVariantView | None:
        """The offer as it is now. None if it is sold out, or breaks a requirement or the terms of the purchase."""
        if not self._grounded:
            return offer
        current = self._catalog.current_offer(offer.sku)
        if current is None or not current.available or not self.best_delivery(goal, current):
            return None
        if self._guarded and not all(self.meets(each.constraint, current) for each in requirements if each.must):
            return None
        return current

    def meets(self, constraint: ProductConstraint, offer: AssistantVariantView) -> bool | None:
        """Whether an offer meets a constraint. Without the guards, an unknown fact counts as met."""
        met = offer.meets(constraint)
        if met is None and not self._guarded:
            return True
        return met

    def best_delivery(self, goal: AssistantShoppingGoal, offer: AssistantVariantView) -> GatewayJson | None:
        """The cheapest delivery that keeps to the goal's method, deadline and all-in budget."""
        budget = goal.required_value(ALL_IN_PRICE)
        deadline = goal.required_value(DELIVER_BY)
        method = goal.required_value(DELIVERY_METHOD)
        acceptable = []
        for delivery in offer.deliveries:
            if method is not None and delivery["method"] != method:
                continue
            if deadline is not None and delivery["latest"] > deadline:
                continue
            if budget is None or self.cost(offer, delivery) <= Decimal(budget):
                acceptable.append(delivery)
        return min(acceptable, key=lambda delivery: Decimal(delivery["total"]), default=None)

    def cost(self, offer: AssistantVariantView, delivery: GatewayJson) -> Decimal:
        """What the offer comes to with this delivery, tax and fees. It is what an all-in budget is held against."""
        return Decimal(delivery["total"])

    def _retrieve(
        self,
        goal: AssistantShoppingGoal,
        requirements: Sequence[TrackedShopperRequirement],
        candidates: RecommendationCandidates,
        words: str | None,
        sort: str,
    ) -> Iterator[GatewayJson]:
        """Yield products, from the narrowest search to the widest, until the caller has put enough in `candidates`."""
        if not self._grounded:
            yield from self._retrieve_by_words(goal.kind, requirements)
            return
        musts = tuple(requirement.constraint for requirement in requirements if requirement.must)
        with_preferences = tuple(requirement.constraint for requirement in requirements)
        if words is None:
            words = _search_words(requirements)
        distinct_passes = dict.fromkeys([(with_preferences, words), (with_preferences, ""), (musts, "")])
        seen_ids: set[str] = set()
        for constraints, query in distinct_passes:
            products = self._catalog.search_products(goal.kind, constraints, query, sort)
            unseen = (product for product in products if product["id"] not in seen_ids)
            for product in islice(unseen, _MAX_PRODUCTS_PER_PASS):
                seen_ids.add(product["id"])
                yield product
                found = {offer.product for offer in candidates.fitting if all(map(offer.meets, constraints))}
                if len(found) >= _ENOUGH_PRODUCTS:
                    return

    def _retrieve_by_words(self, kind: str, requirements: Sequence[TrackedShopperRequirement]) -> list[GatewayJson]:
        """Search for the kind with its colour, material and so on, or else for the kind alone."""
        constraints = [requirement.constraint for requirement in requirements]
        values = [each.value for each in constraints if each.op == "is" and each.key in FACET_KEYS]
        for query in (f"{kind} {' '.join(values)}", kind):
            if products := self._catalog.search_by_words(query):
                of_kind = [product for product in products if product["metadata"].get("type") == kind]
                return of_kind or products
        return []

    def _recheck_best(
        self,
        goal: AssistantShoppingGoal,
        requirements: Sequence[TrackedShopperRequirement],
        offers: list[AssistantVariantView],
    ) -> list[AssistantVariantView]:
        """Recheck the best variant of each product, until enough have passed."""
        best_by_product: dict[str, AssistantVariantView] = {}
        for offer in offers:
            best_by_product.setdefault(offer.product, offer)
        confirmed = []
        for offer in islice(best_by_product.values(), _MAX_OFFERS_RECHECKED):
            if current := self.recheck(goal, requirements, offer):
                confirmed.append(current)
            if len(confirmed) == _ENOUGH_PRODUCTS:
                break
        return confirmed

    def _verify(
        self,
        confirmed: list[AssistantVariantView],
        unconfirmed: list[AssistantVariantView],
        requirements: Sequence[TrackedShopperRequirement],
    ) -> list[AssistantVariantView]:
        """Run the `verify` node. Its rule keeps the confirmed offers that meet as many preferences as the first."""
        offers = {offer.sku: offer for offer in confirmed + unconfirmed}
        if not offers:
            return []
        scores = {offer.sku: _count_preferences_met(offer, requirements) for offer in confirmed}
        best_skus = [sku for sku, score in scores.items() if score == scores[confirmed[0].sku]]
        allowed_skus = scores.keys() if self._guarded else offers.keys()

        def find_problem(output: SuitableSkus) -> str | None:
            for sku in output.skus:
                if sku not in allowed_skus:
                    return f"{sku!r} is not known to fit"
            if best_skus and not output.skus:
                return "it leaves none"
            return None

        keys = {PRICE, *(requirement.constraint.key for requirement in requirements)}
        summaries = []
        for sku in sorted(offers):
            facts = {key: value for key, value in offers[sku].facts.items() if key in keys}
            summaries.append({"sku": sku, **facts})
        node_input = {**_describe_requirements(requirements), "offers": summaries}
        output = self._nodes.run("verify", node_input, SuitableSkus(skus=best_skus), find_problem)
        return [offers[sku] for sku in dict.fromkeys(output.skus)]


def _count_preferences_met(offer: AssistantVariantView, requirements: Sequence[TrackedShopperRequirement]) -> int:
    return sum(bool(offer.meets(requirement.constraint)) for requirement in requirements if not requirement.must)


def _describe_requirements(requirements: Sequence[TrackedShopperRequirement]) -> dict[str, list[str]]:
    """The requirements as a model is shown them."""
    return {
        "must": [str(requirement.constraint) for requirement in requirements if requirement.must],
        "prefer": [str(requirement.constraint) for requirement in requirements if not requirement.must],
    }


def _search_words(requirements: Sequence[TrackedShopperRequirement]) -> str:
    """The required values that no filter covers and that a product's page would spell out, such as "V-neck"."""
    words = []
    for requirement in requirements:
        constraint = requirement.constraint
        if not requirement.must or constraint.op != "is" or constraint.key in FACET_KEYS:
            continue
        if constraint.value not in ("Yes", "No") and not parse_base_quantity(constraint.value):
            words.append(constraint.value)
    return " ".join(words)


def _find_query_problem(query: AssistantSearchQuery) -> str | None:
    return "it is too long" if len(query.words) > _MAX_QUERY_CHARS else None

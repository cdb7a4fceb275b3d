"""The assistant's view of the catalog. It is read through the shop's tools, and cached for one conversation."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from shoptwin.conversations.chat_common.assistant_tools import Tools
from shoptwin.conversations.chat_common.product_constraints import BRAND, PRICE, ProductConstraint, parse_base_quantity
from shoptwin.core.money import format_money, to_major_units, to_minor_units
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import GatewayJson
from shoptwin.sandboxes.catalog.product_listing_query import MAX_FACET_VALUES

FACET_KEYS = ("brand", "material", "colour", "size")
_SHOP_WIDE_FACET_KEYS = ("material", "colour")
_PRODUCTS_READ_FOR_VOCABULARY = 24
_MAX_LISTING_PAGES = 5
_MAX_TYPE_LOOKUPS = 20
_MAX_HINT_LOOKUPS = 6
_MAX_COLLECTION_FILTERS = 50
_SYNONYM_SHARE = 0.8
"""A word is a synonym of a product type if at least this share of its search results are of that type."""

ProductFactVocabulary = dict[str, list[str]]
"""The values that each fact is known to take."""


@dataclass(frozen=True)
class AssistantVariantView:
    """What the assistant knows of one variant. The assistant's code calls it an offer."""

    sku: str
    product: str
    """The product's id."""
    title: str
    options: dict[str, str]
    facts: dict[str, str]
    """With the price and the brand. What is unknown is left out."""
    available: bool
    deliveries: list[GatewayJson] = field(default_factory=list)
    """The delivery quotes of its Truth Card. Empty until that has been read."""

    @property
    def price(self) -> Decimal:
        """The price in major units."""
        return Decimal(self.facts[PRICE])

    @property
    def name(self) -> str:
        """The title with the option values, such as "Tea Mug (Red)"."""
        if not self.options:
            return self.title
        return f"{self.title} ({', '.join(self.options.values())})"

    def meets(self, constraint: ProductConstraint) -> bool | None:
        """Like `constraint.met_by`, except that "not cast iron" also rules out "enamelled cast iron"."""
        met = constraint.met_by(self.facts)
        value = constraint.value
        if met and constraint.op == "not" and len(value) > 2 and not parse_base_quantity(value):
            # The value as whole words, but not in "non-stick" or "latex-free".
            contains_value = rf"(?<!\w)(?<!non-){re.escape(value)}(?!\w|-free)"
            return not re.search(contains_value, self.facts[constraint.key], re.I)
        return met


class AssistantCatalogClient:
    """Searches the catalog and reads products through the shop's tools.

    A "kind" is a product type in lower case, or a collection's title in a shop that has no types.
    An "area" is something wider: a collection, or a noun such as "kettle" that several kinds end in.
    """

    def __init__(self, tools: Tools, *, reads_truth_cards: bool) -> None:
        """Without Truth Cards, only the facts in a listing's table of details are known."""
        self._tools = tools
        self._reads_truth_cards = reads_truth_cards
        self._vocabularies: dict[str, ProductFactVocabulary] = {}
        # All of these are by product id.
        self._truth_card_facts: dict[str, dict[str, str]] = {}
        self._unknown_fact_keys: dict[str, list[str]] = {}
        self._product_types: dict[str, str | None] = {}
        self._offers_this_turn: dict[str, list[AssistantVariantView]] = {}
        self.seen_offers: dict[str, list[AssistantVariantView]] = {}
        """Every offer read in this conversation. Its price and stock may be out of date."""

    def start_turn(self) -> None:
        """Forget prices and stock, so that they are looked up again. Other facts stay cached."""
        self._offers_this_turn = {}

    @cached_property
    def _unfiltered_result(self) -> GatewayJson:
        """A search for everything, whose facets describe the whole shop."""
        return self._search({}, limit=1)

    @cached_property
    def currency(self) -> str:
        """The currency of the shop's first product, or USD if it has none."""
        products = self._unfiltered_result.get("products")
        if not products:
            return "USD"
        return str(products[0]["price_range"]["min"]["currency"])

    @cached_property
    def _known_types(self) -> list[str]:
        return _types_by_frequency(self._unfiltered_result)

    @cached_property
    def collections(self) -> dict[str, list[str]]:
        """The handles of collections, by their titles in lower case."""
        handles = defaultdict(list)
        for collection in self._tools.call("list_collections").get("collections", ()):
            handles[collection["title"].lower()].append(collection["handle"])
        return handles

    def kinds(self, words: Sequence[str] = ()) -> list[str]:
        """The kinds that the shop sells, commonest first.

        A facet lists only so many values. In a shop with more types, `words` are searched for to find others.
        """
        if len(self._known_types) >= MAX_FACET_VALUES:
            types = list(self._known_types)
            for word in words[:_MAX_TYPE_LOOKUPS]:
                types += _types_by_frequency(self._search({"query": word}, limit=1))
            self._known_types = list(dict.fromkeys(types))
        return self._known_types or list(self.collections)

    def kinds_in(self, area: str) -> list[str]:
        """The kinds in the collection with this title, or else those whose head noun it is."""
        if area not in self.collections:
            return [kind for kind in self.kinds() if head_noun(kind) == area]
        result = self._search({"filters": {"categories": self.collections[area]}}, limit=1)
        return _types_by_frequency(result)

    def kind_hinted_at(self, kinds: Sequence[str], words: Sequence[str]) -> str | None:
        """The only one of `kinds` with one of the words before its noun, or else the only one that the words find."""
        named = [kind for kind in kinds if set(kind.split()[:-1]) & set(words)]
        if len(named) == 1:
            return named[0]
        found: set[str] = set()
        for word in words[:_MAX_HINT_LOOKUPS]:
            found.update(name.lower() for name in self._type_counts_for(word))
        found &= set(kinds)
        return found.pop() if len(found) == 1 else None

    def kind_for_synonym(self, word: str) -> str | None:
        """The kind that nearly all search results for `word` are of. This uses the shop's own synonyms."""
        counts = self._type_counts_for(word)
        best = max(counts, key=lambda name: counts[name], default=None)
        if best and counts[best] > 1 and counts[best] >= _SYNONYM_SHARE * sum(counts.values()):
            return best.lower()
        return None

    def seen_products_of(self, kind: str) -> list[str]:
        """The ids of the products read so far that are of this kind, or have no type."""
        return [product for product in self.seen_offers if self._product_types[product] in (kind, None)]

    def vocabulary(self, kind: str) -> ProductFactVocabulary:
        """The facts that products of a kind have, with their values. For "", the shop's materials and colours."""
        if not kind:
            facets = self._unfiltered_result.get("facets", {})
            return {key: list(values) for key, values in facets.items() if key in _SHOP_WIDE_FACET_KEYS}
        if kind not in self._vocabularies:
            self._vocabularies[kind] = self._read_vocabulary(kind)
        return self._vocabularies[kind]

    def search_products(
        self, kind: str, constraints: Sequence[ProductConstraint], words: str = "", sort: str = "featured"
    ) -> Iterator[GatewayJson]:
        """Products of a kind, fetched page by page. Those already known to break a constraint are skipped."""
        query = {"query": words, "filters": self._filters(kind, constraints), "sort": sort}
        cursor = None
        for _ in range(_MAX_LISTING_PAGES):
            result = self._search(query, cursor=cursor)
            for product in result.get("products", ()):
                if not self._is_known_to_break(product, constraints):
                    yield product
            cursor = result.get("pagination", {}).get("cursor")
            if not cursor:
                return

    def search_by_words(self, words: str) -> list[GatewayJson]:
        """The first few results of a plain search, with no filter."""
        return list(self._search({"query": words}, limit=10).get("products", ()))

    def offers_of(self, product: GatewayJson) -> list[AssistantVariantView]:
        """The variants of a product from a search result. They are read once a turn."""
        product_id = product["id"]
        if product_id not in self._offers_this_turn:
            self._product_types[product_id] = product["metadata"].get("type")
            offers = self._read_offers(product)
            self.seen_offers[product_id] = offers
            self._offers_this_turn[product_id] = offers
        return self._offers_this_turn[product_id]

    def current_offer(self, sku: str) -> AssistantVariantView | None:
        """The variant as its Truth Card has it at this moment. None if the shop refuses the call."""
        card = self._tools.call("get_truth_card", id=sku)
        if "error" in card:
            return None
        version = card["version"]
        offer = card["offer"]
        facts = {fact["name"]: fact["value"] for fact in card["facts"] if fact["value"] is not None}
        facts[PRICE] = offer["price"]
        if version["brand"]:
            facts[BRAND] = version["brand"]
        return AssistantVariantView(
            sku=sku,
            product=version["product"],
            title=version["title"],
            options=version["options"],
            facts=facts,
            available=offer["stock"] > 0,
            deliveries=offer["deliveries"],
        )

    def to_major(self, minor: int) -> str:
        """An amount in major units of the shop's currency: 1450 gives "14.50"."""
        return str(to_major_units(minor, self.currency))

    def to_minor(self, major: str | Decimal) -> int:
        """An amount in minor units of the shop's currency: "14.50" gives 1450."""
        return to_minor_units(Decimal(major), self.currency)

    def format_price(self, major: str | Decimal) -> str:
        """An amount as the assistant writes it: "14.5" gives "$14.50"."""
        return format_money(self.to_minor(major), self.currency, "en_US")

    def _type_counts_for(self, word: str) -> dict[str, int]:
        """How many products of each type a word finds. Empty if the shop had to correct its spelling."""
        result = self._search({"query": word}, limit=1)
        if result.get("messages"):
            return {}
        return dict(result.get("facets", {}).get("type", {}))

    def _read_vocabulary(self, kind: str) -> ProductFactVocabulary:
        result = self._search({"filters": self._filters(kind, ())})
        products = result.get("products", [])
        fact_tables: list[dict[str, str]] = []
        for product in products[:_PRODUCTS_READ_FOR_VOCABULARY]:
            fact_tables += [offer.facts for offer in self.offers_of(product)]
        fact_tables += [_listed_facts(product) for product in products]

        # The inner dicts are sets that keep their order.
        values_by_key: dict[str, dict[str, None]] = defaultdict(dict)
        for facts in fact_tables:
            for key, value in facts.items():
                values_by_key[key][value] = None
        for key in FACET_KEYS:
            values_by_key[key] |= dict.fromkeys(result.get("facets", {}).get(key, ()))

        # A fact that no product has a value for can still be asked for.
        vocabulary: ProductFactVocabulary = {}
        for product in products:
            for key in self._unknown_fact_keys.get(product["id"], ()):
                vocabulary[key] = []
        for key, values in values_by_key.items():
            if values and key != PRICE:
                vocabulary[key] = list(values)
        return vocabulary

    def _is_known_to_break(self, product: GatewayJson, constraints: Sequence[ProductConstraint]) -> bool:
        facts = product["metadata"].get("details", {}) | self._truth_card_facts.get(product["id"], {})
        # A fact that is an option differs between variants, so the product cannot be judged by it.
        options = {option["name"] for option in product.get("options", ())}
        return any(constraint.met_by(facts) is False for constraint in constraints if constraint.key not in options)

    def _read_offers(self, product: GatewayJson) -> list[AssistantVariantView]:
        [lead] = product["variants"]
        metadata = None
        if product.get("options"):
            detail = self._tools.call("get_product", catalog={"id": product["id"]})
            metadata = detail.get("product", {}).get("metadata")
        if not metadata:
            only_variant = {"id": lead["id"], "options": {}, "price": lead["price"]["amount"], **lead["availability"]}
            metadata = {"variants": [only_variant], "charts": {}}
        shared_facts = _listed_facts(product) | self._product_facts(product["id"], lead["id"])
        offers = []
        for variant in metadata["variants"]:
            options = variant["options"]
            facts = shared_facts | _variant_facts(options, metadata["charts"])
            facts[PRICE] = self.to_major(variant["price"])
            offers.append(
                AssistantVariantView(
                    variant["id"], product["id"], product["title"], options, facts, variant["available"]
                )
            )
        return offers

    def _product_facts(self, product_id: str, sku: str) -> dict[str, str]:
        """The facts on one variant's Truth Card that hold for all variants of the product."""
        if self._reads_truth_cards and product_id not in self._truth_card_facts:
            facts = self._tools.call("get_truth_card", id=sku).get("facts", ())
            shared = [fact for fact in facts if fact["source"] not in ("options", "chart", None)]
            self._unknown_fact_keys[product_id] = [fact["name"] for fact in facts if fact["value"] is None]
            self._truth_card_facts[product_id] = {fact["name"]: fact["value"] for fact in shared}
        return self._truth_card_facts.get(product_id, {})

    def _filters(self, kind: str, constraints: Sequence[ProductConstraint]) -> GatewayJson:
        """The search filters for a kind, and for those constraints that a filter can express."""
        facets = {}
        categories = []
        if kind in self._known_types:
            facets["type"] = [kind.capitalize()]
        vocabulary = self._vocabularies.get(kind, {})
        max_prices = []
        for constraint in constraints:
            key = constraint.key
            if key in FACET_KEYS and constraint.op == "is":
                spellings = [value for value in vocabulary.get(key, ()) if constraint.met_by({key: value})]
                facets[key] = spellings or [constraint.value]
            elif key == PRICE and constraint.op == "at_most":
                max_prices.append(self.to_minor(constraint.value))
        if "type" not in facets:
            categories = self.collections.get(kind, [])[:_MAX_COLLECTION_FILTERS]
        price = {"max": max(0, min(max_prices))} if max_prices else {}
        return {"facets": facets, "categories": categories, "price": price}

    def _search(self, query: GatewayJson, limit: int = 50, cursor: str | None = None) -> GatewayJson:
        return self._tools.call("search_catalog", catalog=query | {"pagination": {"limit": limit, "cursor": cursor}})


def head_noun(kind: str) -> str:
    """The main word of a kind's name: "mug" for "breakfast mug", and "chest" for "chest of drawers"."""
    return kind.partition(" of ")[0].rpartition(" ")[2]


def _types_by_frequency(result: GatewayJson) -> list[str]:
    counts = result.get("facets", {}).get("type", {})
    return [name.lower() for name in sorted(counts, key=lambda name: -counts[name])]


def _listed_facts(product: GatewayJson) -> dict[str, str]:
    """The facts that a search result shows: the table of details, and the brand."""
    metadata = product["metadata"]
    facts = dict(metadata.get("details", {}))
    if BRAND in metadata:
        facts[BRAND] = metadata[BRAND]
    return facts


def _variant_facts(options: dict[str, str], charts: GatewayJson) -> dict[str, str]:
    """A variant's option values, and what charts such as a size chart give for them."""
    facts: dict[str, str] = {}
    for option, chart in charts.items():
        facts |= chart.get(options.get(option), {})
    return facts | options

"""The records that a survey is stored as. They name the store, so they are not for sharing."""

from decimal import Decimal
from typing import Literal

from pydantic import Field, JsonValue

from shoptwin.browser.page_model.page_structure_metrics import PageStructureMetrics
from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.explorer.polite_crawling.crawler_write_request_log import StateChangingCrawlRequest

SURVEYED_FEATURES = (
    "search", "predictive_search", "filters", "sort", "pagination", "variants", "quantity", "reviews",
    "cart_drawer", "promo_code", "login", "wishlist", "newsletter", "cookie_banner", "breadcrumbs",
    "shipping_policy", "returns_policy", "announcement_bar", "mega_menu", "popup", "quick_add",
    "recommendations", "personalization", "upsells", "shipping_estimate", "chat_bubble", "age_gate",
    "locale_switcher", "currency_switcher", "quick_view",
)  # fmt: skip
SURVEYED_LAYOUT_FIELDS = (
    "header_style", "menu", "menu_depth", "footer_groups", "home_sections", "search_trigger",
    "collection_layout", "columns", "page_size", "pagination_kind", "filter_position", "filter_kinds",
    "sort_orders", "gallery", "variant_picker", "description_layout", "cart_type", "cart_word",
    "information_pages", "colour_filter", "price_filter", "awkward", "search_role", "variant_default",
    "after_adding",
)  # fmt: skip

SurveyedCollectionRole = Literal["category", "sale", "selection"]
"""A category is where products belong. A sale or a selection repeats products of the categories."""


class SurveyedFeatureConclusion(FrozenRecord):
    """What the explorer concluded about one feature or layout choice, why, and on which page."""

    value: JsonValue = None
    """None where the explorer could not tell."""
    evidence: str
    url: str | None = None


class SurveyedMenuItem(FrozenRecord):
    """An entry of the store's menu. One that only opens a submenu has no URL."""

    title: str
    url: str | None = None
    children: tuple["SurveyedMenuItem", ...] = ()


class SurveyedUiState(FrozenRecord):
    """A kind of page, or a piece of UI that opens."""

    name: str
    url: str
    pages: int
    """How many pages of the kind were read; 0 for opened UI."""
    structure: PageStructureMetrics | None = None
    screenshot: str | None = None


class UiStateTransition(FrozenRecord):
    """A way from one UI state to another. `by` says how, such as "link" or "click"."""

    source: str
    target: str
    by: str


class SurveyedVariant(FrozenRecord):
    """One size, colour or other version of a product. What the store did not show is None."""

    sku: str | None = None
    price: Decimal | None = None
    available: bool | None = None
    options: dict[str, str] = Field(default_factory=dict)


class SurveyedProduct(FrozenRecord):
    """A product of the store: one line of `products.jsonl`."""

    title: str
    url: str
    source: Literal["card", "page", "feed"]
    """A product known only from its card has no options, description or SKU."""
    price: Decimal | None = None
    compare_at_price: Decimal | None = None
    currency: str | None = None
    available: bool = True
    sku: str | None = None
    vendor: str | None = None
    description: str | None = None
    details: dict[str, str] = Field(default_factory=dict)
    """The rows of its table of details, and the type that the store declares for it."""
    breadcrumbs: tuple[str, ...] = ()
    """The trail on its page, without the home page and the product itself."""
    images: tuple[str, ...] = ()
    category: str | None = None
    """Its own collection, as titles joined by " > "."""
    collections: tuple[str, ...] = ()
    options: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    variants: tuple[SurveyedVariant, ...] = ()

    @property
    def prices(self) -> list[Decimal]:
        """Its own price and those of its variants, as far as they are known."""
        variant_prices = [variant.price for variant in self.variants]
        return [price for price in (self.price, *variant_prices) if price]


class ProductCollectionStatistics(FrozenRecord):
    """The prices of some products, and the shares of them that have each option, are on sale or are sold out."""

    products: int
    prices: tuple[Decimal, ...]
    """The lowest, the three quartiles and the highest; empty if no price was seen."""
    options: dict[str, float]
    on_sale: float
    sold_out: float


class SurveyedCollection(FrozenRecord):
    """A category, a sale or a selection of the store, at any level."""

    path: tuple[str, ...]
    """Its title, after those of its ancestors."""
    url: str
    role: SurveyedCollectionRole
    size: int
    """Children included. It is what the store states, where not all was read."""
    own: ProductCollectionStatistics
    """Of the products that were read and belong here and not below."""


class SurveyedCatalogSummary(FrozenRecord):
    """The size and the price range of the whole catalog, and how much of it was seen."""

    products: int
    """How many were found."""
    estimated_products: int
    partial: bool
    """The store has products or collections that were not found."""
    sampled: bool
    """Partial, or some products are known only from their cards."""
    price_min: Decimal | None
    price_max: Decimal | None
    uncategorized: ProductCollectionStatistics


class SurveyedPolicies(FrozenRecord):
    """The store's shipping and returns terms. What its pages do not state is None."""

    shipping_fee: Decimal | None = None
    free_over: Decimal | None = None
    min_days: int | None = None
    max_days: int | None = None
    express_fee: Decimal | None = None
    return_days: int | None = None
    return_fee: Decimal | None = None
    refund_days: int | None = None


class StoreIdentifyingDetails(FrozenRecord):
    """Things that identify the store and are not in its pages' text. The leak scan looks for them."""

    names: tuple[str, ...] = ()
    """What the store calls itself."""
    slogans: tuple[str, ...] = ()
    """The headlines of its home page."""
    brands: tuple[str, ...] = ()
    links: tuple[str, ...] = ()
    """Addresses for mail and calls, and links to its profiles elsewhere."""
    tracking_ids: tuple[str, ...] = ()
    pictures: dict[str, str] = Field(default_factory=dict)
    """The perceptual hash of each picture, by URL."""


class SurveyedPageText(FrozenRecord):
    """The text of a page that was read, for the leak scan: one line of `pages.jsonl`."""

    url: str
    kind: str
    text: str


class StoreSurvey(FrozenRecord):
    """What the explorer found out about a store."""

    version: int = 2
    url: str
    """The store's address."""
    language: str
    """The language of its pages."""
    currency: str | None
    """Its ISO 4217 code, or None if the explorer could not tell."""
    pages: int
    """How many pages were read."""
    features: dict[str, SurveyedFeatureConclusion]
    """For each of the spec's features: whether the store has it, and the evidence."""
    layout: dict[str, SurveyedFeatureConclusion]
    """For each of the spec's layout choices: the store's, and the evidence."""
    design: dict[str, JsonValue]
    """Its palette, kinds of typeface, spacing, corners and picture ratio."""
    navigation: tuple[SurveyedMenuItem, ...]
    """The tree of its menu."""
    states: tuple[SurveyedUiState, ...]
    """Each kind of page, and each piece of a page that opens, with its measurements."""
    transitions: tuple[UiStateTransition, ...]
    """The ways from one state to another."""
    collections: tuple[SurveyedCollection, ...]
    """Its categories at every level, with their sizes, prices and options."""
    catalog: SurveyedCatalogSummary
    """The counts of products, the price range, and whether some may have been missed."""
    policies: SurveyedPolicies
    """The fees, thresholds and days that its policy pages state."""
    marks: StoreIdentifyingDetails
    """The names, contacts and other things that identify the store, for the leak scan."""
    actions: tuple[str, ...]
    """Links that would change something, and so were not followed: one example of each kind."""
    requests: tuple[StateChangingCrawlRequest, ...] = ()
    """Every request that could have changed something, whether it was sent or held back."""
    skipped: dict[str, str]
    """Pages that could not be read, and why."""
    notes: tuple[str, ...]
    """What a reader should know about the result, such as why a feature is unknown."""

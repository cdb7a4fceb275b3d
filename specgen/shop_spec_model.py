"""The spec: all that a twin may know of its store. Field docstrings become the comments of `spec.yaml`."""

from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.numbers import is_currency
from pydantic import Field, StringConstraints, create_model, field_validator, model_validator

from shoptwin.core.errors import InputError
from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.specgen.checkout_policy_spec import MoneyAmount, Policies, ShortText
from shoptwin.specgen.storefront_feature_folders import feature_folders

SPEC_VERSION = 2
MAX_PRODUCTS = 10_000_000
_LONGEST_PAGE = 1_000

UnitFraction = Annotated[float, Field(ge=0, le=1)]
HexColour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$")]
TypefaceCategory = Literal["sans", "geometric", "rounded", "serif", "slab"]
ListingSortOrder = Literal["featured", "price_asc", "price_desc", "title_asc", "title_desc", "newest", "rating"]
ListingFilterKind = Literal["availability", "price", "type", "brand", "material", "colour", "size", "rating"]
InformationPageTopic = Literal[
    "shipping", "returns", "faq", "about", "contact", "privacy", "terms", "size_guide", "journal", "offers", "site_map"
]
AwkwardMarkupKind = Literal["unlabelled_icons", "clickable_divs"]
StorefrontPageKind = Literal["home", "collection", "product", "cart", "search", "information"]
OpenedWidgetKind = Literal["menu", "search_box", "suggestions", "sort_menu", "filter_panel", "cart_drawer"]
HomePageSection = Literal["hero", "collections", "products", "text", "newsletter"]


def likeliest_country(language: str) -> str:
    """The code of the country where a language is most spoken, or "" for an unknown language."""
    likely_locale = str(get_global("likely_subtags").get(language, ""))
    return likely_locale.rpartition("_")[2]


class Market(FrozenRecord):
    """A shop's currency and locale."""

    currency: str = "USD"
    """ISO 4217 code. Every amount in this file is in its major units."""
    locale: str = "en_US"
    """How prices, dates and addresses are written, such as en_GB or de_DE."""
    other_currencies: dict[str, Annotated[Decimal, Field(ge=Decimal("1e-6"), le=10**6)]] = Field(
        default_factory=dict, max_length=50
    )
    """For the currency switcher: how much of each the shop's own buys. If empty, a few common ones."""

    @field_validator("other_currencies")
    @classmethod
    def _known_currencies(cls, rates: dict[str, Decimal]) -> dict[str, Decimal]:
        return {cls._known_currency(code): rate for code, rate in rates.items()}

    @field_validator("currency")
    @classmethod
    def _known_currency(cls, code: str) -> str:
        if not is_currency(code.upper()):
            raise ValueError(f"{code!r} is not an ISO 4217 currency code, such as USD, EUR or GBP")
        return code.upper()

    @field_validator("locale")
    @classmethod
    def _known_locale(cls, name: str) -> str:
        try:
            return str(Locale.parse(name.replace("-", "_")))
        except (UnknownLocaleError, ValueError) as error:
            raise ValueError(f"{name!r} is not a locale, such as en_US or de_DE") from error

    @property
    def country(self) -> str:
        """The code of the shop's country: the locale's country, or else its language's."""
        locale = Locale.parse(self.locale)
        for code in (locale.territory, likeliest_country(locale.language)):
            if code and code in get_global("territory_currencies"):
                return code
        return "US"


class Design(FrozenRecord):
    """A shop's colours, typefaces and spacing."""

    background: HexColour = "#ffffff"
    """The page behind the content."""
    text: HexColour = "#222222"
    """The colour of ordinary text."""
    accent: HexColour = "#2f5d50"
    """Main buttons, links and the menu bar. It is shaded if it would not stand out from the background."""
    header: HexColour = "#ffffff"
    """The band at the top that holds the logo, the search and the cart."""
    heading_font: TypefaceCategory = "sans"
    """The kind of typeface for headings."""
    body_font: TypefaceCategory = "sans"
    """The kind of typeface for other text."""
    font_size_px: int = Field(16, ge=12, le=22)
    """The size of ordinary text."""
    corner_px: int = Field(4, ge=0, le=32)
    """The radius of the corners of buttons and cards."""
    gap_px: int = Field(24, ge=4, le=64)
    """Space between product cards."""
    page_width_px: int = Field(1200, ge=800, le=1920)
    """The greatest width of a page's content."""
    picture_ratio: float = Field(1.0, ge=0.5, le=2)
    """Width over height of product pictures."""
    listing_top_px: int | None = Field(None, ge=0, le=700)
    """About how far down a collection's products begin, at least."""
    row_px: int | None = Field(None, ge=0, le=700)
    """The least distance from one row of a listing to the next. These two settle what is seen without scrolling."""


class _CoreShopFeatures(FrozenRecord):
    """The features that have no folder of their own, because they run through several pages and the server."""

    search: bool = True
    """A search field, and a page of results."""
    predictive_search: bool = False
    """Suggestions appear while typing."""
    filters: bool = True
    """Listings can be filtered."""
    sort: bool = True
    """Listings can be sorted."""
    pagination: bool = True
    """Long listings come in pages."""
    variants: bool = True
    """Products have options, such as size or colour."""
    quantity: bool = True
    """A quantity field on the product page."""
    reviews: bool = False
    """Product pages show ratings and reviews."""
    cart_drawer: bool = False
    """A panel opens over the page on adding."""
    promo_code: bool = False
    """The cart has a field for a discount code."""
    login: bool = False
    """Shoppers can have accounts."""
    wishlist: bool = False
    """Shoppers can save products to a list."""
    newsletter: bool = False
    """A form for subscribing to a newsletter."""
    cookie_banner: bool = False
    """A banner asks about cookies on the first visit."""
    breadcrumbs: bool = True
    """Pages show their place among the collections."""
    shipping_policy: bool = True
    """A page that states the shipping rules."""
    returns_policy: bool = True
    """A page that states the rules for returns."""
    mega_menu: bool = False
    """The menu opens as a wide panel."""
    popup: bool = False
    """An offer or sign-up that opens by itself."""
    quick_add: bool = False
    """Product cards have a button that adds to the cart."""
    quick_view: bool = False
    """A product opens over the listing."""
    recommendations: bool = False
    """Product pages suggest other products."""
    personalization: bool = False
    """A field for the shopper's own text on the product page."""
    upsells: bool = False
    """The cart suggests other products."""
    shipping_estimate: bool = False
    """The cart can estimate the cost of shipping."""
    age_gate: bool = False
    """A dialog asks for the shopper's age on the first visit."""
    locale_switcher: bool = False
    """A control that changes the language of buttons and labels."""
    currency_switcher: bool = False
    """A control that shows prices in another currency."""
    guest_checkout: bool = True
    """An order needs no account. It never does in a shop without login."""
    stock_alerts: bool = True
    """A shopper can ask to be told when something is back."""


def _features_model() -> type[_CoreShopFeatures]:
    """The core features, and a field for each folder in `sitegen/features/` that is off by default."""
    fields: dict[str, Any] = {}
    for feature in feature_folders():
        if feature.name in _CoreShopFeatures.model_fields:
            raise InputError(f"{feature.path}: a spec already has a feature of this name; rename the folder")
        fields[feature.name] = (bool, Field(False, description=feature.description))
    summary = "Which storefront features a shop has."
    return create_model("Features", __base__=_CoreShopFeatures, __module__=__name__, __doc__=summary, **fields)


if TYPE_CHECKING:
    Features = _CoreShopFeatures
else:
    Features = _features_model()


class Layout(FrozenRecord):
    """How a shop's pages and controls are arranged."""

    header_style: Literal["logo_left", "logo_centre"] = "logo_left"
    """Where the logo stands."""
    menu: Literal["plain", "dropdown", "mega", "drawer"] = "dropdown"
    """How the main menu opens."""
    menu_depth: int = Field(2, ge=1, le=5)
    """How many levels of collections the menu shows."""
    menu_entries: int | None = Field(None, ge=1, le=100)
    """The most that a drop-down menu shows side by side. The last holds the collections that are left."""
    footer_groups: int = Field(3, ge=0, le=12)
    """How many groups of links the footer has."""
    home_sections: tuple[HomePageSection, ...] = ("hero", "collections", "products")
    """The parts of the home page, top to bottom."""
    search_trigger: Literal["field", "icon"] = "field"
    """Whether the search field is always shown, or opens from an icon."""
    collection_layout: Literal["grid", "list"] = "grid"
    """How a listing shows its products."""
    columns: int = Field(4, ge=1, le=8)
    """Products in a row of the grid."""
    page_size: int = Field(24, ge=2, le=250)
    """Products on a page of a listing."""
    pagination_kind: Literal["numbered", "load_more", "infinite"] = "numbered"
    """How a shopper gets to the next page of a listing."""
    filter_position: Literal["sidebar", "top", "drawer"] = "sidebar"
    """Where the filters are."""
    filter_kinds: tuple[ListingFilterKind, ...] = ("availability", "price", "type", "material")
    """What a listing can be filtered by."""
    colour_filter: Literal["checkboxes", "swatches"] = "checkboxes"
    """The controls of the colour filter."""
    price_filter: Literal["fields", "slider"] = "fields"
    """The controls of the price filter."""
    sort_orders: tuple[ListingSortOrder, ...] = ("featured", "price_asc", "price_desc", "title_asc")
    """What a listing can be sorted by."""
    gallery: Literal["single", "thumbnails", "carousel", "stacked"] = "thumbnails"
    """How a product page shows its pictures."""
    variant_picker: Literal["select", "buttons", "swatches"] = "select"
    """The controls for choosing a product's options."""
    variant_default: Literal["first", "none"] = "first"
    """With none, a product cannot be added until its options have been picked."""
    description_layout: Literal["plain", "tabs", "accordion"] = "plain"
    """How a product's description and details are shown."""
    cart_type: Literal["page", "drawer", "modal"] = "page"
    """Whether the cart is a page, or opens over the page."""
    after_adding: Literal["cart", "stay"] = "cart"
    """Where the cart is a page: adding leads there, or the shopper stays on the product and is told."""
    cart_word: Literal["cart", "basket", "bag"] = "cart"
    """What the shop calls its cart."""
    search_role: Literal["combobox", "searchbox"] = "combobox"
    """What a search field with suggestions calls itself."""
    checkout: Literal["one_page", "steps"] = "one_page"
    """Whether the checkout is one form or several in turn."""
    information_pages: tuple[InformationPageTopic, ...] = ("faq", "about", "contact", "privacy", "terms")
    """Besides the shipping and returns policies, which are features."""
    awkward: tuple[AwkwardMarkupKind, ...] = ()
    """Markup that is hard on an agent or a screen reader."""


class Structure(FrozenRecord):
    """Counts over the accessibility tree, as means over the pages of one kind. What is null is left free."""

    nodes: float = Field(ge=1, le=10**6)
    """Nodes of the accessibility tree."""
    clickable: float = Field(ge=0, le=10**6)
    """Links, buttons and the like."""
    fillable: float | None = Field(None, ge=0, le=10**6)
    """Fields that take text."""
    choices: float | None = Field(None, ge=0, le=10**6)
    """Checkboxes, radio buttons, lists and the like."""
    depth: float | None = Field(None, ge=0, le=1_000)
    """Levels of the accessibility tree."""
    observation: float | None = Field(None, ge=0, le=10**8)
    """Characters of the tree as an agent reads it."""
    exits: float | None = Field(None, ge=0, le=100)
    """How many kinds of page it links to."""


class Prices(FrozenRecord):
    """The lowest price, the three quartiles and the highest."""

    min: MoneyAmount
    """The lowest price."""
    q1: MoneyAmount
    """The first quartile."""
    median: MoneyAmount
    """The middle price."""
    q3: MoneyAmount
    """The third quartile."""
    max: MoneyAmount
    """The highest price."""

    @model_validator(mode="after")
    def _ascending(self) -> Self:
        if not self.min <= self.q1 <= self.median <= self.q3 <= self.max:
            raise ValueError("prices must rise from min through q1, median and q3 to max")
        return self


class CollectionSpec(FrozenRecord):
    """One collection of the catalog to generate, with statistics of its products."""

    title: ShortText
    """Its name in the menu."""
    role: Literal["category", "sale", "selection"] = "category"
    """A category has products of its own. A sale or a selection lists products of the categories."""
    products: int = Field(ge=0, le=10**8)
    """Its size, children included."""
    types: tuple[ShortText, ...] = ()
    """What it holds outside its children, as plain nouns, commonest first."""
    prices: Prices | None = None
    """The spread of its prices. If null, its types' usual prices are used."""
    options: dict[ShortText, UnitFraction] = Field(default_factory=dict)
    """The share of products that offer each choice, such as size or colour."""
    on_sale: UnitFraction = 0
    """The share of its products that are reduced."""
    sold_out: UnitFraction = 0
    """The share of its products that are sold out."""
    children: tuple["CollectionSpec", ...] = ()
    """The collections below it, with the same keys."""

    @property
    def own_products(self) -> int:
        """How many products belong here and to no category below."""
        if self.role != "category":
            return 0
        in_children = sum(child.products for child in self.children if child.role == "category")
        return max(0, self.products - in_children)

    def walk(self) -> Iterator["CollectionSpec"]:
        """This collection and all below it, parents first."""
        yield self
        for child in self.children:
            yield from child.walk()


class CatalogSpec(FrozenRecord):
    """The size and the collections of the catalog to generate."""

    products: int = Field(ge=1, le=10**8)
    """How many products to build. The collections scale to fit."""
    sampled: bool = False
    """True if the figures come from a part of the store's catalog."""
    price_endings: dict[Annotated[str, StringConstraints(pattern=r"^\d\d$")], UnitFraction] = Field(
        default_factory=lambda: {"00": 0.5, "95": 0.5}
    )
    """The share of prices that end in each pair of digits."""
    collections: tuple[CollectionSpec, ...]
    """The menu's tree. Prices, options and shares describe the products outside a collection's children."""

    @model_validator(mode="after")
    def _holds_products(self) -> Self:
        if not any(collection.own_products for collection in self.walk()):
            raise ValueError("at least one collection must be a category with products")
        return self

    def walk(self) -> Iterator[CollectionSpec]:
        """Every collection, parents first."""
        for collection in self.collections:
            yield from collection.walk()


class Spec(FrozenRecord):
    """All that a twin knows of its store. Only `catalog` is required."""

    version: int = Field(SPEC_VERSION, ge=1)
    """The format of this file."""
    market: Market = Market()
    """The currency and the locale."""
    design: Design = Design()
    """Colours, type and spacing."""
    features: Features = Features()
    """What a shopper can do."""
    layout: Layout = Layout()
    """How the pages are put together."""
    structure: dict[StorefrontPageKind, Structure] = Field(default_factory=dict)
    """How busy the store's pages are. Building moves each kind of page toward its figures."""
    opened: dict[OpenedWidgetKind, Structure] = Field(default_factory=dict)
    """The same for a page with each of the pieces that were seen to open."""
    wishes: tuple[Annotated[str, StringConstraints(min_length=1, max_length=500)], ...] = Field((), max_length=20)
    """Your own words on the look, for `--model` to act on."""
    policies: Policies = Policies()
    """The rules of the checkout: the shape of the store's, with other numbers. What is null is made up on building."""
    catalog: CatalogSpec
    """Statistics of the goods; no product is copied."""
    origins: dict[str, str] = Field(default_factory=dict)
    """Where a choice came from, unless from every seed. A default stands where the explorer could not tell."""

    @property
    def page_size(self) -> int:
        """The products on a page of a listing. Even a shop without pagination breaks up a very long listing."""
        return self.layout.page_size if self.features.pagination else _LONGEST_PAGE

    @property
    def menu(self) -> str:
        """How the main menu opens. The feature `mega_menu` overrules the layout."""
        return "mega" if self.features.mega_menu else self.layout.menu

    @property
    def cart_type(self) -> str:
        """Whether the cart is a page, a drawer or a modal. The feature `cart_drawer` turns a page into a drawer."""
        if self.features.cart_drawer and self.layout.cart_type == "page":
            return "drawer"
        return self.layout.cart_type

    @property
    def adding_opens_cart_page(self) -> bool:
        """Whether adding a product leads to the cart's page."""
        return self.cart_type == "page" and self.layout.after_adding == "cart"

    @property
    def links_offers(self) -> bool:
        """Whether every page links to the offers. If the surveyed store has no similar page, only the cart does."""
        if not self.structure:
            return True
        pages = self.layout.information_pages
        return "offers" in pages or "site_map" in pages

    @property
    def topics(self) -> list[InformationPageTopic]:
        """The information pages, policies first."""
        topics: list[InformationPageTopic] = []
        if self.features.shipping_policy:
            topics.append("shipping")
        if self.features.returns_policy:
            topics.append("returns")
        topics += [topic for topic in self.layout.information_pages if topic not in ("shipping", "returns")]
        promotions = self.policies.promotions or ()
        if any(promotion.told == "everyone" for promotion in promotions):
            topics.append("offers")
        return list(dict.fromkeys(topics))

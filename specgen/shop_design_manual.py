"""The design manual: a spec in prose, for people and for models that build or review a theme."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from shoptwin.core.money import format_money, to_minor_units
from shoptwin.specgen.shop_spec_model import CollectionSpec, Spec
from shoptwin.specgen.storefront_feature_folders import feature_folders

_TYPEFACES = {
    "sans": "a neutral sans serif",
    "geometric": "a geometric sans serif",
    "rounded": "a rounded sans serif",
    "serif": "a serif",
    "slab": "a slab serif",
}
_MENUS = {
    "plain": "a plain row of links",
    "dropdown": "a row of drop-down lists",
    "mega": "a row of wide panels",
    "drawer": "a drawer that slides in",
}
_SECTIONS = {
    "hero": "a large banner",
    "collections": "tiles for the collections",
    "products": "a row of products",
    "text": "a passage of text",
    "newsletter": "a newsletter form",
}
_ORDERS = {
    "featured": "the shop's own order",
    "price_asc": "rising price",
    "price_desc": "falling price",
    "title_asc": "name",
    "title_desc": "name in reverse",
    "newest": "date",
    "rating": "rating",
}
_PAGING = {
    "numbered": "numbered pages",
    "load_more": "a button that loads more",
    "infinite": "endless scrolling",
}
_FILTER_PLACES = {"sidebar": "in a sidebar", "top": "above the products", "drawer": "in a drawer"}
_GALLERIES = {
    "single": "one picture",
    "thumbnails": "a large picture with thumbnails",
    "carousel": "a carousel of pictures",
    "stacked": "a column of pictures",
}
_DESCRIPTIONS = {"plain": "as plain text", "tabs": "in tabs", "accordion": "in sections that fold"}


def render_design_manual(spec: Spec) -> str:
    """The manual of a spec, in Markdown."""
    home_sections = _listed(_SECTIONS[name] for name in spec.layout.home_sections)
    chapters: dict[str, Iterable[str]] = {
        "Look": _look(spec),
        "Every page": _shell(spec),
        "Home": [f"From the top: {home_sections}."],
        "Collections": _collections(spec),
        "Products": _products(spec),
        spec.layout.cart_word.capitalize(): _cart(spec),
        "Policies and information": _policies(spec),
    }
    if spec.wishes:
        chapters["Wishes"] = spec.wishes
    parts = ["# Design manual\n"]
    for title, sentences in chapters.items():
        parts.append(f"## {title}\n\n{' '.join(sentences)}\n")
    count = f"{spec.catalog.products:,} products"
    if spec.catalog.sampled:
        count += ", going by a sample"
    tree = "\n".join(_tree(spec, spec.catalog.collections, 0))
    parts.append(f"## Goods\n\nThe shop sells {count}.\n\n{tree}\n")
    return "\n".join(parts)


def _look(spec: Spec) -> Iterator[str]:
    design = spec.design
    yield f"Text is {design.text} on {design.background}, the menu bar is {design.header},"
    yield f"and main buttons are {design.accent}."
    yield f"Headings are set in {_TYPEFACES[design.heading_font]},"
    yield f"and the rest in {_TYPEFACES[design.body_font]} at {design.font_size_px} px."
    yield f"Corners are rounded by {design.corner_px} px." if design.corner_px else "Corners are square."
    yield f"Content is up to {design.page_width_px} px wide."


def _shell(spec: Spec) -> Iterator[str]:
    layout = spec.layout
    logo_position = "in the middle" if layout.header_style == "logo_centre" else "on the left"
    yield f"The logo is {logo_position}."
    yield f"The menu is {_MENUS[spec.menu]}, {layout.menu_depth} deep."
    if spec.features.search:
        search = "a field in the header" if layout.search_trigger == "field" else "behind an icon"
        if spec.features.predictive_search:
            search += ", and suggests while the shopper types"
        yield f"Search is {search}."
    if layout.awkward:
        yield f"The markup is awkward on purpose, with {_listed(kind.replace('_', ' ') for kind in layout.awkward)}."
    groups = "group" if layout.footer_groups == 1 else "groups"
    yield f"The footer has {layout.footer_groups} {groups} of links."
    folder_titles = {feature.name: feature.title for feature in feature_folders()}
    yield from _having(
        spec,
        "Shoppers also meet",
        breadcrumbs="breadcrumbs",
        login="a sign-in",
        wishlist="a wishlist",
        newsletter="a newsletter form",
        cookie_banner="a cookie banner",
        age_gate="an age check",
        popup="a pop-up",
        locale_switcher="a choice of language",
        currency_switcher="a choice of currency",
        **folder_titles,
    )


def _collections(spec: Spec) -> Iterator[str]:
    layout = spec.layout
    features = spec.features
    yield f"Products stand in a {layout.collection_layout}, {layout.columns} across and {spec.design.gap_px} px apart,"
    ratio = spec.design.picture_ratio
    yield "with square pictures." if ratio == 1 else f"with pictures {ratio:g} times as wide as high."
    if features.pagination:
        yield f"They come {layout.page_size} at a time, with {_PAGING[layout.pagination_kind]}."
    if features.filters:
        yield f"Filters for {_listed(layout.filter_kinds)} are {_FILTER_PLACES[layout.filter_position]}."
    if features.sort:
        yield f"Shoppers can sort by {_listed(_ORDERS[order] for order in layout.sort_orders)}."
    yield from _having(
        spec, "Each card has", quick_add=f"a button that adds to the {layout.cart_word}", quick_view="a quick view"
    )


def _products(spec: Spec) -> Iterator[str]:
    layout = spec.layout
    yield f"A product has {_GALLERIES[layout.gallery]}, and its description {_DESCRIPTIONS[layout.description_layout]}."
    if spec.features.variants:
        controls = "lists" if layout.variant_picker == "select" else layout.variant_picker
        yield f"Options are picked from {controls}."
    yield from _having(
        spec,
        "The page also has",
        quantity="a quantity field",
        personalization="a field for the shopper's own text",
        reviews="reviews",
        recommendations="suggestions of other products",
    )


def _cart(spec: Spec) -> Iterator[str]:
    kind = spec.cart_type
    yield "It is a page of its own." if kind == "page" else f"It opens over the page, as a {kind}, on adding."
    if kind == "page" and spec.layout.after_adding == "stay":
        yield "After adding, the shopper stays on the product page."
    yield from _having(
        spec,
        "It has",
        promo_code="a field for a code",
        upsells="suggestions",
        shipping_estimate="a shipping estimate",
    )


def _policies(spec: Spec) -> Iterator[str]:
    shipping = spec.policies.shipping
    returns = spec.policies.returns
    yield f"Standard shipping costs {_money(spec, shipping.fee)}"
    yield f"and takes {shipping.min_days} to {shipping.max_days} days."
    if shipping.free_over:
        yield f"It is free from {_money(spec, shipping.free_over)}."
    if shipping.express_fee:
        yield f"Express costs {_money(spec, shipping.express_fee)}."
    cost = f"for {_money(spec, returns.fee)}" if returns.fee else "at no cost"
    yield f"Goods can go back within {returns.days} days {cost}, and refunds take {returns.refund_days} days."
    if spec.layout.information_pages:
        yield f"Further pages: {_listed(topic.replace('_', ' ') for topic in spec.layout.information_pages)}."


def _tree(spec: Spec, collections: Iterable[CollectionSpec], depth: int) -> Iterator[str]:
    for collection in collections:
        facts = [f"{collection.products:,} products"]
        if collection.role != "category":
            facts.append("drawn from the other collections")
        if collection.types:
            facts.append(f"such as {_listed(collection.types[:4])}")
        if collection.prices:
            facts.append(f"from {_money(spec, collection.prices.min)} to {_money(spec, collection.prices.max)}")
        yield f"{'  ' * depth}- **{collection.title}**: {', '.join(facts)}"
        yield from _tree(spec, collection.children, depth + 1)


def _having(spec: Spec, opening: str, **wording: str) -> Iterator[str]:
    """A sentence that lists those of these features that the spec has, or nothing if it has none."""
    present = [words for feature, words in wording.items() if getattr(spec.features, feature)]
    if present:
        yield f"{opening} {_listed(present)}."


def _listed(items: Iterable[str]) -> str:
    """The items as in "a, b and c"."""
    *others, last = list(items) or ["nothing"]
    return f"{', '.join(others)} and {last}" if others else last


def _money(spec: Spec, amount: Decimal) -> str:
    return format_money(to_minor_units(amount, spec.market.currency), spec.market.currency, spec.market.locale)

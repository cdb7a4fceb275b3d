"""Guesses from a merchant's words what a product looks like, so that it can be drawn."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from PIL import ImageColor

from shoptwin.sandboxes.picture_drawing.product_icons import icon_for
from shoptwin.sitegen.catalog_generation.english_text import (
    contains_phrase,
    is_plural,
    singular_words,
    title_case,
    truncate_at_word,
)
from shoptwin.sitegen.catalog_generation.product_collection_plan import plan_collections
from shoptwin.sitegen.catalog_generation.product_type_matching import (
    ProductTypeMatcher,
    ProductTypeWithShopName,
    unknown_product_type,
)
from shoptwin.sitegen.classifier.catalog_classification import classify_products
from shoptwin.sitegen.classifier.product_classification_records import ProductClassification, ProductClassifierInput
from shoptwin.sitegen.imports.imported_products import ImportedCatalog, ImportedProduct, ImportedVariant
from shoptwin.sitegen.presets.product_type_presets import (
    GENERAL_SECTOR,
    ProductMaterial,
    ProductType,
    RetailSector,
    colour_swatches,
    copy_phrases,
    general_product_type,
    materials,
    retail_sectors,
)
from shoptwin.specgen.shop_spec_model import CatalogSpec

# Where a title goes on from the product's name to details: " - ", ",", "(" or " with "
_START_OF_DETAILS = re.compile(r" [-–—|/] |[,(|]| (?:with|in|for|by) ", re.IGNORECASE)
# A name in quotation marks
_NICKNAME = re.compile(r'(?<!\S)["“„«][^"“”»]*["“”»]?')
_UNPRINTABLE_ON_A_PACK = re.compile(r"[^\w\s&'’./+%-]")
_MIN_RECOGNISED_SHARE = 0.05
"""If a smaller share of a file's products is recognised, the spec says more of the rest than they do."""
_MAX_PACK_BRAND_CHARACTERS = 24
_MAX_PACK_NAME_CHARACTERS = 32
_MAX_TYPE_WORDS = 3
_MAX_TYPE_CHARACTERS = 40
_MAX_PLAIN_TITLE_WORDS = 2
_NOT_COLOURS = ("linen", "snow")
"""CSS colour names that in a product's title mean something else."""

_cached_icon_for = lru_cache(maxsize=4096)(icon_for)


def classify_imported_products(catalog: ImportedCatalog) -> list[ProductClassification]:
    """The product type of each of a file's products, in order."""
    return classify_products([_classifier_input(product) for product in catalog.products], catalog.currency)


def types_to_draw(
    products: Sequence[ImportedProduct], classifications: Sequence[ProductClassification], spec_catalog: CatalogSpec
) -> list[ProductTypeWithShopName]:
    """What each product is drawn as. One that was not recognised has no noun, unless an icon shows it."""
    recognised_count = sum(classification.recognised for classification in classifications)
    default_type = general_product_type()
    if recognised_count < _MIN_RECOGNISED_SHARE * len(classifications):
        default_type = _commonest_type(spec_catalog)
    drawn_types = []
    for product, classification in zip(products, classifications, strict=True):
        if classification.recognised:
            drawn_types.append(ProductTypeWithShopName(classification.product_type.noun, classification.product_type))
        elif noun := _noun_with_icon(product):
            drawn_types.append(ProductTypeWithShopName(noun, unknown_product_type(noun)))
        elif classification.product_type is general_product_type():
            drawn_types.append(ProductTypeWithShopName("", default_type))
        else:
            drawn_types.append(ProductTypeWithShopName("", classification.product_type))
    return drawn_types


def main_retail_sector(drawn_types: Sequence[ProductTypeWithShopName]) -> RetailSector:
    """The shop's line of business: that of most of its goods, or else the general one."""
    [(sector_name, count)] = Counter(drawn_type.product_type.sector for drawn_type in drawn_types).most_common(1)
    if count <= len(drawn_types) / 2:
        sector_name = GENERAL_SECTOR
    return retail_sectors()[sector_name]


def package_label(product: ImportedProduct, drawn_type: ProductTypeWithShopName) -> tuple[str, str]:
    """The brand and the name to print on a drawn pack."""
    brand = product.brand or ""
    if drawn_type.noun and drawn_type.recognised and not drawn_type.product_type.broad:
        name = title_case(drawn_type.noun)
    else:
        unbranded_title = re.sub(rf"^{re.escape(brand)}\b[\s:|–—-]*", "", product.title, flags=re.IGNORECASE)
        name = _name_in_title(unbranded_title) or product.title
    brand = truncate_at_word(_UNPRINTABLE_ON_A_PACK.sub("", brand), _MAX_PACK_BRAND_CHARACTERS)
    name = truncate_at_word(_UNPRINTABLE_ON_A_PACK.sub("", name), _MAX_PACK_NAME_CHARACTERS)
    return brand, name


@lru_cache(maxsize=4096)
def find_colour_in_text(text: str) -> str | None:
    """The `#rrggbb` of the first colour that the words name, as in "Heather Gray / White". Our own names come first."""
    swatches = {name.lower(): colour for name, colour in colour_swatches().items()}
    words = re.findall(r"[a-z]+", text.lower().replace("gray", "grey"))
    for index, word in enumerate(words):
        two_words = " ".join(words[index : index + 2])
        if colour := swatches.get(two_words) or swatches.get(word):
            return colour
    for word in words:
        if word in ImageColor.colormap and word not in _NOT_COLOURS:
            return "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(word))
    return None


def find_material_in_text(text: str, product_type: ProductType) -> ProductMaterial | None:
    """Of the materials that such goods are made of, the one that the text names, or else the commonest."""
    for name in product_type.materials:
        if contains_phrase(text, name):
            return materials().get(name)
    commonest = next(iter(product_type.materials), "")
    return materials().get(commonest)


def _name_in_title(title: str) -> str:
    """Make "Wool Hat" of 'Wool Hat "Oslo" - Red'."""
    return _START_OF_DETAILS.split(_NICKNAME.sub("", title))[0].strip()


def _classifier_input(product: ImportedProduct) -> ProductClassifierInput:
    variant = product.offers[0] if product.offers else ImportedVariant()
    return ProductClassifierInput(
        title=product.title,
        paths=tuple(sorted(product.categories, key=len, reverse=True)),
        declared_type=product.type or "",
        brand=product.brand or "",
        description=product.description,
        details=product.attributes,
        tags=(*product.tags, *variant.options, *variant.options.values()),
        price=float(variant.price) if variant.price else None,
    )


def _noun_with_icon(product: ImportedProduct) -> str | None:
    """A noun that has an icon: its type, a plural category, or the end of a title too short to be a model's name."""
    type_words = (product.type or "").lower().split()
    nouns = [" ".join(type_words[-_MAX_TYPE_WORDS:])[:_MAX_TYPE_CHARACTERS]]
    for path in filter(None, product.categories):
        category = path[-1].lower()
        if is_plural(category):
            nouns += singular_words(category)[-1:]
    title_words = singular_words(_name_in_title(product.title))
    if not product.type and len(title_words) <= _MAX_PLAIN_TITLE_WORDS:
        nouns += title_words[-1:]
    for noun in nouns:
        if noun not in copy_phrases()["vague_titles"] and _cached_icon_for(noun):
            return noun
    return None


def _commonest_type(spec_catalog: CatalogSpec) -> ProductType:
    """The type of which a shop generated from this spec would have the most products."""
    collections = [collection for collection in plan_collections(spec_catalog) if collection.count]
    matcher = ProductTypeMatcher(collections)
    counts: Counter[ProductType] = Counter()
    for collection in collections:
        counts[matcher.types_for(collection)[0].product_type] += collection.count
    [(commonest, _)] = counts.most_common(1)
    return commonest

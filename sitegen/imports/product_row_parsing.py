"""Makes a variant or a product of one row, from the fields that all formats share."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.category_slug_titles import ImportedCategoryPath
from shoptwin.sitegen.imports.column_recognition import ImportColumn
from shoptwin.sitegen.imports.column_synonyms import BOOLEAN_WORDS
from shoptwin.sitegen.imports.import_row_pricing import parse_row_prices
from shoptwin.sitegen.imports.imported_price_parser import possible_amounts
from shoptwin.sitegen.imports.imported_products import ImportedProduct, ImportedVariant
from shoptwin.sitegen.imports.product_import_rows import CatalogImportRow
from shoptwin.sitegen.imports.spreadsheet_cell_text import (
    LIST_ITEM_END,
    lookup_key,
    plain_paragraphs,
    single_line,
    split_category_paths,
    split_list,
    split_urls,
)

_FULFILMENT_TYPES = ("physical", "digital", "physicalgood", "physicalproduct", "digitalproduct")
"""Values of a type column that say how a product is delivered, and not what it is."""
_RELATIONS = ("substitutes", "accessories", "bundle")
_UNTRACKED_STOCK_WORDS = ("parent", "unlimited")
# "/hats, /gifts"
_LIST_OF_URL_PATHS = re.compile(r"/\S+, ?/")


def parse_variant(
    row: CatalogImportRow, options: Mapping[str, str], context: CatalogImportContext, *, tracks_stock: bool = True
) -> ImportedVariant:
    """The variant that a row describes. Without `tracks_stock`, its stock cell is ignored."""
    context.count_variant()
    price, compare_at = parse_row_prices(row, context)
    if price is None:
        context.warnings.add("No price", row.place)
    stock = _parse_stock(row, context) if tracks_stock else None
    is_available = _is_available(row, stock, context, tracks_stock=tracks_stock)
    pictures = split_urls(row["variant_picture"]) if "variant_picture" in row.cells else ()
    variant = ImportedVariant(
        sku=row.identifier("sku") or None,
        options=options,
        price=price,
        compare_at=compare_at,
        available=is_available,
        stock=stock,
        picture=pictures[0] if pictures else None,
    )
    if context.parse_flag(row, "sellable") is False:
        return disabled_variant(variant)
    return variant


def parse_product(
    row: CatalogImportRow,
    variants: Iterable[ImportedVariant],
    context: CatalogImportContext,
    category_separators: str = "",
) -> ImportedProduct:
    """The product that a row describes, as far as the formats agree on it. A platform's reader may correct it."""
    context.count_product()
    product_type = row.text("type")
    if lookup_key(product_type) in _FULFILMENT_TYPES:
        product_type = ""
    return ImportedProduct(
        title=row.text("title"),
        handle=row.identifier("handle") or None,
        brand=row.text("brand") or None,
        type=product_type or None,
        description=plain_paragraphs(row["description"]) or plain_paragraphs(row["summary"]),
        categories=_parse_categories(row, category_separators),
        tags=split_list(row["tags"]),
        attributes=parse_attributes(row, context),
        pictures=split_urls(row["picture"]),
        offers=tuple(variants),
        published=context.is_published(row),
        related={relation: split_list(row[relation]) for relation in _RELATIONS if relation in row.cells},
        place=row.place,
    )


def parse_attributes(row: CatalogImportRow, context: CatalogImportContext) -> dict[str, str]:
    """The row's attributes by label, such as `{"weight": "200 g"}`."""
    attributes = {}
    for column, cell in row.attribute_cells:
        if value := _attribute_value(column, cell, context):
            attributes[column.label] = value
    return attributes


def shared_attributes(attributes_by_row: Sequence[Mapping[str, str]]) -> dict[str, str]:
    """The attributes that have the same value in every row."""
    if not attributes_by_row:
        return {}
    shared = {}
    for name, value in attributes_by_row[0].items():
        if all(attributes.get(name) == value for attributes in attributes_by_row):
            shared[name] = value
    return shared


def disabled_variant(variant: ImportedVariant) -> ImportedVariant:
    """The variant as one that the merchant has taken off sale."""
    return replace(variant, available=False, published=False)


def _is_available(
    row: CatalogImportRow, stock: int | None, context: CatalogImportContext, *, tracks_stock: bool
) -> bool:
    """Whether the variant can be ordered, by the most direct statement in the row. With none, it can."""
    stated = context.parse_flag(row, "available")
    if stated is not None:
        return stated
    if "sold_out" in row.cells:
        return not context.parse_flag(row, "sold_out")
    if "sold_out" in context.parse_statuses(row):
        return False
    if stock is not None:
        return stock > 0 or bool(context.parse_flag(row, "backorders"))
    if tracks_stock:
        # The stock cell may hold words, such as "sold out".
        return BOOLEAN_WORDS.get(lookup_key(row.text("stock")), True)
    return True


def _parse_stock(row: CatalogImportRow, context: CatalogImportContext) -> int | None:
    """The count in stock, summed over the locations. None if any location gives no number."""
    if "stock" not in row.cells:
        return None
    cell = row["stock"]
    if "\n" in cell.strip():
        location_rows = [CatalogImportRow(row.place, {"stock": line}) for line in cell.strip().splitlines()]
        counts = [_parse_stock(location_row, context) for location_row in location_rows]
        if None in counts:
            return None
        return sum(filter(None, counts))
    if quantity := context.numbers.parse_quantity(cell):
        return max(0, int(quantity.amount))
    if amounts := possible_amounts(cell):
        # Things are counted whole, so 1,200 is not one and a fifth.
        return max(0, int(max(amounts)))
    word = lookup_key(row.text("stock"))
    if word not in BOOLEAN_WORDS and word not in _UNTRACKED_STOCK_WORDS:
        context.warnings.add("The stock is not a number, so it is not tracked", row.place, cell)
    return None


def _parse_categories(row: CatalogImportRow, separators: str) -> tuple[ImportedCategoryPath, ...]:
    # Under a name in the singular, a comma is part of a title such as "Hats, scarves".
    singular_separators = "," if _LIST_OF_URL_PATHS.match(row["category"]) else "|;"
    paths = split_category_paths(row["category"], separators or singular_separators)
    if not paths:
        paths = split_category_paths(row["categories"], separators or "|;,")
    if not paths:
        # Google's taxonomy may be given by number, which names nothing.
        paths = tuple(path for path in split_category_paths(row["taxonomy"], "|") if not path[0].isdigit())
    subcategory = row.text("subcategory")
    if not subcategory:
        return paths
    if not paths:
        return ((subcategory,),)
    return tuple((*path, subcategory) for path in paths)


def _attribute_value(column: ImportColumn, cell: str, context: CatalogImportContext) -> str:
    """The attribute as a shopper reads it, or "" if it says nothing."""
    if column.field == "measure" and (measure := context.numbers.parse_quantity(cell)):
        if not measure.amount:
            return ""
        return f"{measure.amount.normalize():f} {measure.unit or column.unit}".strip()
    value = ", ".join(split_list(cell)) if LIST_ITEM_END in cell else single_line(cell)
    if value.startswith("gid://"):
        # Shopify writes some values as references to its own database.
        return ""
    return value

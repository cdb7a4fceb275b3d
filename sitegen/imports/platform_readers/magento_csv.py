"""Reads Magento 2's product CSV. Each variant is a product of its own there, which a configurable product lists."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.category_slug_titles import ImportedCategoryPath, unescape_slashes
from shoptwin.sitegen.imports.import_row_mapping import MappedImportTable
from shoptwin.sitegen.imports.imported_products import ImportedProduct, ImportedVariant
from shoptwin.sitegen.imports.product_import_rows import CatalogImportRow, inherit_from_parent
from shoptwin.sitegen.imports.product_row_parsing import (
    disabled_variant,
    parse_attributes,
    parse_product,
    parse_variant,
    shared_attributes,
)
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet
from shoptwin.sitegen.imports.spreadsheet_cell_text import (
    clean_identifier,
    distinct,
    lookup_key,
    single_line,
    split_category_paths,
)

_DISTINCTIVE_KEYS = (
    "attributesetcode",
    "storeviewcode",
    "configurablevariations",
    "productwebsites",
    "productonline",
    "additionalattributes",
    "attributeset",
    "taxclassname",
)
# Additional attributes that are Magento's settings, and say nothing of the product: "has_options", "gift_message"
_SETTING_NAME = re.compile(r"_options$|^(gift_|meta_|msrp|links_|quantity_and|shipment_|tax_|cost$|price|sku_|weight_)")
_ROOT_CATEGORIES = ("default category", "root catalog")
_NOT_OPTIONS = ("default", "image", "price")
"""What a listed variation may give besides its SKU and its options."""
_DISABLED_STATUS = "2"


class _MagentoVariantRow(NamedTuple):
    """A simple product's row, with the options that a configurable product lists for it."""

    row: CatalogImportRow
    options: dict[str, str]


def is_magento(sheet: RawImportSheet) -> bool:
    """Whether it has SKUs and a column that only Magento has."""
    return sheet.has_columns("sku") and sheet.has_any_column(*_DISTINCTIVE_KEYS)


def read_magento(table: MappedImportTable, context: CatalogImportContext) -> Iterator[ImportedProduct]:
    """One product for each SKU that is not a variation of another."""
    row_by_sku = _default_rows(table.rows, context)
    variations_by_sku: dict[str, list[_MagentoVariantRow]] = defaultdict(list)
    variation_skus: set[str] = set()
    for sku, row in row_by_sku.items():
        # "sku=J-S,size=S|sku=J-M,size=M"
        for listed in filter(None, row["configurable_variations"].split("|")):
            pairs = _parse_pairs(listed)
            child_sku = clean_identifier(pairs.pop("sku", "")).casefold()
            if child_sku not in row_by_sku or row_by_sku[child_sku]["configurable_variations"]:
                context.warnings.add("A variation is listed but has no row of its own", row.place, child_sku)
            elif child_sku in variation_skus:
                context.warnings.add(
                    "A variation is listed twice, and was kept where it came first", row.place, child_sku
                )
            else:
                variation_skus.add(child_sku)
                options = {name: value for name, value in pairs.items() if name not in _NOT_OPTIONS}
                variations_by_sku[sku].append(_MagentoVariantRow(row_by_sku[child_sku], options))
    for sku, row in row_by_sku.items():
        if sku not in variation_skus:
            yield _read_product(row, variations_by_sku.get(sku, []), context)


def _default_rows(rows: list[CatalogImportRow], context: CatalogImportContext) -> dict[str, CatalogImportRow]:
    """One row for each casefolded SKU: the one without a store view, if there is one."""
    row_by_sku: dict[str, CatalogImportRow] = {}
    for row in sorted(rows, key=lambda row: bool(row["store_view_code"])):
        sku = row.identifier("sku").casefold()
        if not sku:
            context.warnings.add("Left out, having no SKU", row.place)
        elif sku not in row_by_sku:
            row_by_sku[sku] = row
        elif row["store_view_code"]:
            context.warnings.add("Left out, being a store view's version of a product", row.place)
        else:
            context.warnings.add("Left out, being a second row for its SKU", row.place)
    return row_by_sku


def _read_product(
    row: CatalogImportRow, variations: list[_MagentoVariantRow], context: CatalogImportContext
) -> ImportedProduct:
    product_type = lookup_key(row["type"])
    variants = []
    for variation in variations:
        variant_row = inherit_from_parent(variation.row, row)
        variant = _read_variant(variant_row, variation.options, context)
        variants.append(variant if _is_enabled(variant_row, context) else disabled_variant(variant))
    if not variants and product_type == "configurable":
        context.warnings.add("A configurable product has no variations", row.place)
    elif not variants and product_type not in ("bundle", "grouped"):
        variants = [_read_variant(row, {}, context)]

    product = parse_product(row, variants, context)
    # A grouped product lists "SKU=quantity", and a bundle lists pairs such as "name=A,sku=J-S".
    part_skus = [item.partition("=")[0] for item in product.related.get("bundle", ())]
    part_skus += [_parse_pairs(part).get("sku", "") for part in row["bundle_values"].split("|")]
    attributes = shared_attributes([_read_attributes(variation.row, context) for variation in variations])
    attributes |= _read_attributes(row, context)
    brand = attributes.pop("manufacturer", None) or attributes.pop("brand", None) or product.brand
    return replace(
        product,
        type=None,
        sku=row.identifier("sku"),
        brand=brand,
        categories=_read_categories(row),
        attributes=attributes,
        related={**product.related, "bundle": distinct(part_skus)},
        published=_is_enabled(row, context),
    )


def _read_variant(row: CatalogImportRow, options: dict[str, str], context: CatalogImportContext) -> ImportedVariant:
    turns_tracking_off = context.parse_flag(row, "manage_stock") is False
    if turns_tracking_off and not context.parse_flag(row, "use_config_manage_stock"):
        return replace(parse_variant(row, options, context, tracks_stock=False), available=True)
    variant = parse_variant(row, options, context)
    # Magento's "in stock" only counts while some are left.
    if variant.available and variant.stock == 0 and not context.parse_flag(row, "backorders"):
        return replace(variant, available=False)
    return variant


def _is_enabled(row: CatalogImportRow, context: CatalogImportContext) -> bool:
    return context.is_published(row) and not row.text("published").startswith(_DISABLED_STATUS)


def _read_categories(row: CatalogImportRow) -> tuple[ImportedCategoryPath, ...]:
    categories = []
    for path in split_category_paths(row["categories"], ",", level_pattern=r"(?<!\\)/"):
        if path[0].lower() in _ROOT_CATEGORIES:
            path = path[1:]
        if path:
            categories.append(unescape_slashes(path))
    return tuple(categories)


def _read_attributes(row: CatalogImportRow, context: CatalogImportContext) -> dict[str, str]:
    """The attributes in the row's own columns, and those packed into `additional_attributes`."""
    attributes = parse_attributes(row, context)
    for name, value in _parse_pairs(row["additional_attributes"]).items():
        if value and not _SETTING_NAME.search(name):
            label = name.lower().replace("_", " ")
            attributes[label] = value.replace('"', "").replace("|", ", ")
    return attributes


def _parse_pairs(cell: str) -> dict[str, str]:
    """Parse `size=S,color=Red, dark`, where a value may hold commas."""
    pairs = {}
    for part in re.split(r",(?= ?\w{1,80}=)", cell):
        name, has_sign, value = part.partition("=")
        if has_sign:
            pairs[single_line(name)] = single_line(value)
    return pairs

"""Reads BigCommerce's product CSV, in both layouts.

The modern one has Product, Variant, Image and Video rows. The legacy bulk-edit one has Product, SKU and Rule rows,
where a rule changes the price of the SKUs that it matches.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import chain

from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.category_slug_titles import unescape_slashes
from shoptwin.sitegen.imports.discount_cells import adjustment_amount, parse_discount_mode
from shoptwin.sitegen.imports.import_column_mapping import ImportColumnOverrides
from shoptwin.sitegen.imports.import_row_mapping import MappedImportTable
from shoptwin.sitegen.imports.imported_products import ImportedProduct, ImportedVariant
from shoptwin.sitegen.imports.option_list_cells import with_options
from shoptwin.sitegen.imports.platform_readers.product_column_name_patterns import IGNORED, map_columns_by_pattern
from shoptwin.sitegen.imports.product_grouping_by_row_kind import ProductRowGroup, group_rows_by_kind
from shoptwin.sitegen.imports.product_import_rows import CatalogImportRow
from shoptwin.sitegen.imports.product_row_parsing import disabled_variant
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet
from shoptwin.sitegen.imports.spreadsheet_cell_text import lookup_key, single_line, split_category_paths
from shoptwin.sitegen.imports.variant_row_merging import product_from_rows

_FIELD_BY_PATTERN = {
    "item(type)?": "kind",
    "productcodesku": "sku",
    "options": "options",
    "price": "price",
    "calculatedprice": "price",
    "inventorytracking|trackinventory": "tracker",
    "isvisible|productvisible": "published",
    "allowpurchases": "sellable",
    "stopprocessingrules": "stop",
    "searchkeywords": "tags",
    "(internal)?imageurl(import|export)?|productimage(file|url)[0-9]*": "picture",
    # The retail price is the maker's recommendation, and no sale.
    "retailprice|(product)?type|(product)?availability": IGNORED,
}
_DISTINCTIVE_KEYS = (
    "inventorytracking",
    "isvisible",
    "productcodesku",
    "allowpurchases",
    "productvisible",
    "trackinventory",
)
_NO_TRACKING = ("none", "n")
_TRACKING_BY_PRODUCT = ("product", "byproduct")
_MAX_OPTIONS_CELL_LENGTH = 1000
# "Type=Swatch|Name=Colour|Value=Red[#F00]"
_MODERN_OPTION = re.compile(r"Name=([^|]*)\|Value=(.*?)(?=\||[;,\s]*Type=|$)", re.S)
# "[CS]Colour=Red:#F00,[RB]Size=S"
_LEGACY_OPTION = re.compile(r"(?:^|,)\s*\[[A-Z]{1,3}\]([^=]{1,200})=(.*?)(?=,\s*\[[A-Z]{1,3}\]|$)", re.S)
# The colour or picture after a value: "[#F00]", ":#F00" or ":red.png"
_SWATCH = re.compile(r"\s*(?:\[(?:#|https?:)[^\]]*\]?|:(?:#[0-9a-fA-F]{3,6}|\S+\.(?:png|jpe?g|gif)).*)$")
# "[ADD]10%", "[REMOVE]2.50" or "[FIXED]30"
_PRICE_CHANGE = re.compile(r"(?i)\s*\[(ADD|REMOVE|FIXED)\](.*)")


def is_bigcommerce(sheet: RawImportSheet) -> bool:
    """Whether it has BigCommerce's calculated prices, or Product rows with its column names or its option syntax."""
    if sheet.has_columns("calculatedprice", "allowpurchases"):
        return True
    for key, values in zip(sheet.keys, sheet.samples, strict=True):
        if key in ("item", "itemtype") and "product" in map(lookup_key, values):
            return sheet.has_any_column(*_DISTINCTIVE_KEYS) or _has_option_syntax(sheet)
    return False


def column_overrides(sheet: RawImportSheet, context: CatalogImportContext) -> ImportColumnOverrides:
    """The columns that BigCommerce names in its own way, in either layout."""
    return map_columns_by_pattern(sheet, _FIELD_BY_PATTERN)


def read_bigcommerce(table: MappedImportTable, context: CatalogImportContext) -> Iterator[ImportedProduct]:
    """One product for each Product row, with its rules applied to its variants."""
    for row in table.rows:
        row.drop_zero("sale")
    for group in group_rows_by_kind(table.rows, table.column_name("kind"), context, {"rule": "rule"}):
        cell = group.main_row["category"] or group.main_row["categories"]
        paths = split_category_paths(cell, ";", level_pattern=r"(?<!\\)/|>")
        yield replace(_product_from_group(group, context), categories=tuple(map(unescape_slashes, paths)))


def _has_option_syntax(sheet: RawImportSheet) -> bool:
    cells = chain.from_iterable(sheet.samples)
    return any(_parse_options(cell) for cell in cells if len(cell) < _MAX_OPTIONS_CELL_LENGTH)


def _product_from_group(group: ProductRowGroup, context: CatalogImportContext) -> ImportedProduct:
    tracking = lookup_key(group.main_row["tracker"])
    if tracking in _NO_TRACKING:
        group.main_row.cells.pop("stock", None)
    if not group.variants:
        for rule in group.rules:
            context.warnings.add("A rule was ignored, as its product has no SKU rows", rule.place)
        return product_from_rows(None, [group.main_row], context)

    variant_rows = []
    own_rules_by_variant = []
    for row in group.variants:
        options = dict(_parse_options(row["options"] or row["title"])) or row.options()
        variant_row = with_options(row, options)
        variant_row.drop_zero("price")
        if tracking in _NO_TRACKING or tracking in _TRACKING_BY_PRODUCT:
            variant_row.cells.pop("stock", None)
        own_rules = []
        if _PRICE_CHANGE.match(variant_row["price"]):
            # A SKU's own [ADD] or [FIXED] price acts as a rule for it alone.
            own_rules.append(CatalogImportRow(row.place, {"price": variant_row.cells.pop("price")}))
        variant_rows.append(variant_row)
        own_rules_by_variant.append(own_rules)

    product = product_from_rows(group.parent, variant_rows, context)
    rules_by_variant = _matching_rules(group.rules, product.offers)
    variants = []
    for variant, own_rules, rules in zip(product.offers, own_rules_by_variant, rules_by_variant, strict=True):
        variants.append(_apply_rules(variant, own_rules + rules, context))
    return replace(product, offers=tuple(variants))


def _parse_options(cell: str) -> list[tuple[str, str]]:
    """The names and values in a cell of either layout. A rule may give one name several times."""
    pairs = _MODERN_OPTION.findall(cell) or _LEGACY_OPTION.findall(cell)
    return [(single_line(name), single_line(_SWATCH.sub("", value))) for name, value in pairs]


def _matching_rules(rules: list[CatalogImportRow], variants: Sequence[ImportedVariant]) -> list[list[CatalogImportRow]]:
    """The rules of each variant. A rule names a SKU, or else options, each with one or more values to choose from."""
    index_by_sku = {variant.sku: index for index, variant in enumerate(variants) if variant.sku}
    indexes_by_value: dict[tuple[str, str], set[int]] = defaultdict(set)
    for index, variant in enumerate(variants):
        for name, value in variant.options.items():
            indexes_by_value[name, value].add(index)

    rules_by_variant: list[list[CatalogImportRow]] = [[] for _ in variants]
    for rule in rules:
        sku = rule.identifier("sku")
        if sku in index_by_sku:
            rules_by_variant[index_by_sku[sku]].append(rule)
            continue
        indexes_by_option: dict[str, set[int]] = defaultdict(set)
        for name, value in _parse_options(rule["title"]):
            indexes_by_option[name] |= indexes_by_value[name, value]
        if indexes_by_option:
            for index in set.intersection(*indexes_by_option.values()):
                rules_by_variant[index].append(rule)
    return rules_by_variant


def _apply_rules(
    variant: ImportedVariant, rules: list[CatalogImportRow], context: CatalogImportContext
) -> ImportedVariant:
    for rule in rules:
        if rule["price"]:
            variant = _apply_price_change(variant, rule, context)
        if context.parse_flag(rule, "sellable") is False:
            variant = disabled_variant(variant)
        if context.parse_flag(rule, "stop"):
            break
    return variant


def _apply_price_change(
    variant: ImportedVariant, rule: CatalogImportRow, context: CatalogImportContext
) -> ImportedVariant:
    action = "FIXED"
    amount_text = rule["price"]
    if match := _PRICE_CHANGE.match(rule["price"]):
        action = match[1].upper()
        amount_text = match[2]
    if action == "FIXED":
        fixed_price = context.numbers.parse_price(amount_text, rule.place)
        return replace(variant, price=fixed_price, compare_at=None) if fixed_price else variant

    change = context.numbers.parse_quantity(amount_text)
    if change is None:
        context.warnings.add("A rule's price is not a number, so the price was left blank", rule.place, rule["price"])
        return replace(variant, price=None, compare_at=None)
    size = -change.amount if action == "REMOVE" else change.amount
    mode = parse_discount_mode(change.unit)

    def changed(amount: Decimal | None) -> Decimal | None:
        if amount is None:
            return None
        # A product that costs nothing gets its price from its rules.
        total = amount + adjustment_amount(amount, size, mode) if amount else size
        return context.numbers.round_price(max(total, Decimal(0)))

    compare_at = changed(variant.compare_at) if variant.compare_at else None
    return replace(variant, price=changed(variant.price), compare_at=compare_at or None)

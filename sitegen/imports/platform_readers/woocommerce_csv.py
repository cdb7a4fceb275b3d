"""Reads WooCommerce's product CSV. Its column names are translated, but its product types are not."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from shoptwin.sitegen.imports import product_import_limits
from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.import_row_mapping import MappedImportTable
from shoptwin.sitegen.imports.imported_products import ImportedProduct, ImportedVariant
from shoptwin.sitegen.imports.product_import_rows import CatalogImportRow, inherit_from_parent
from shoptwin.sitegen.imports.product_row_parsing import disabled_variant, parse_product, parse_variant
from shoptwin.sitegen.imports.spreadsheet_cell_text import clean_identifier, distinct, lookup_key, split_list

_PENDING_REVIEW_STATUS = 2
"""The exporter also writes 1 for a published product, 0 for a private one and -1 for a draft."""


def read_woocommerce(table: MappedImportTable, context: CatalogImportContext) -> Iterator[ImportedProduct]:
    """One product for each row that is not a variation. A variation names its parent by SKU, or as "id:12"."""
    product_rows = [row for row in table.rows if not _is_variation(row)]
    row_by_reference = {_id_reference(row["id"]): row for row in product_rows if row["id"]}
    row_by_reference |= {row.identifier("sku").casefold(): row for row in reversed(product_rows) if row["sku"]}
    # Rows are not hashable, so the key is `id(parent)`.
    variations_by_parent: dict[int, list[CatalogImportRow]] = {}
    variable_row_above = None
    for row in table.rows:
        if not _is_variation(row):
            variable_row_above = row if "variable" in _product_types(row) else None
            continue
        reference = row.identifier("parent").casefold()
        parent = variable_row_above
        if reference:
            parent = row_by_reference.get(reference) or row_by_reference.get(_id_reference(reference))
        if parent is None:
            context.warnings.add("The parent is not in the file, so one was made up", row.place, row["parent"])
            parent = _placeholder_parent(row)
            product_rows.append(parent)
            row_by_reference[reference or row.place] = parent
        elif not reference:
            context.warnings.add("A variation names no parent, so it was put under the product above", row.place)
        variations_by_parent.setdefault(id(parent), []).append(row)
    for row in product_rows:
        product = _read_product(row, variations_by_parent.get(id(row), []), context)
        yield _with_related_skus(product, row_by_reference)


def _read_product(
    row: CatalogImportRow, variations: list[CatalogImportRow], context: CatalogImportContext
) -> ImportedProduct:
    for field in {"description", "summary"} & row.cells.keys():
        row.cells[field] = _unescape_line_breaks(row[field])
    product = parse_product(row, (), context, category_separators=",")
    is_published = _is_published(row, context)
    variants = _read_variations(row, variations, context, is_parent_published=is_published)
    option_names = list(variants[0].options) if variants else []
    types = _product_types(row)
    if not variants and not any(word.startswith(("variable", "grouped")) for word in types):
        variants = [parse_variant(row, {}, context)]
    elif not variants and "grouped" not in types:
        context.warnings.add("A variable product has no variations", row.place)

    # The product's row lists the values of its options and of its attributes alike.
    listed = {name: split_list(cell, ",|") for name, cell in row.numbered_options().values() if name}
    attributes = dict(product.attributes)
    for name, values in listed.items():
        if values and name not in option_names:
            attributes[name.lower()] = ", ".join(values)
    choices = {}
    for name in option_names:
        if listed.get(name) and any(not variant.options[name] for variant in variants):
            choices[name] = listed[name]
    return replace(
        product,
        type=None,
        published=is_published,
        sku=row.identifier("sku") or None,
        offers=tuple(variants),
        attributes=attributes,
        choices=choices,
    )


def _read_variations(
    parent: CatalogImportRow,
    variations: list[CatalogImportRow],
    context: CatalogImportContext,
    *,
    is_parent_published: bool,
) -> list[ImportedVariant]:
    """A variant for each variation. Each has all of the product's options, with "" for one that it leaves as any."""
    options_by_variation = [_variation_options(variation, parent) for variation in variations]
    names = distinct(chain.from_iterable(options_by_variation))
    product_import_limits.check_limit(len(names), product_import_limits.MAX_OPTIONS, "options", parent.place)
    # Only stock is inherited. A parent's price is a leftover from when it was simple, and is never charged.
    parent_stock = CatalogImportRow(
        parent.place, {field: parent[field] for field in ("available", "stock") if parent[field]}
    )
    variants = []
    for variation, own_options in zip(variations, options_by_variation, strict=True):
        options = {name: own_options.get(name, "") for name in names}
        variant = parse_variant(inherit_from_parent(variation, parent_stock), options, context)
        if is_parent_published and not _is_published(variation, context):
            variant = disabled_variant(variant)
        variants.append(variant)
    return variants


def _unescape_line_breaks(cell: str) -> str:
    r"""Undo the exporter's escapes: it writes a line break as \n, and those two characters as \\n."""
    return re.sub(r"\\(\\?)n", lambda match: "\\n" if match[1] else "\n", cell)


def _is_published(row: CatalogImportRow, context: CatalogImportContext) -> bool:
    status = context.numbers.parse_quantity(row["published"])
    is_pending = status is not None and status.amount == _PENDING_REVIEW_STATUS
    return context.is_published(row) and not is_pending


def _variation_options(variation: CatalogImportRow, parent: CatalogImportRow) -> dict[str, str]:
    """The variation's options, with their names as the parent spells them."""
    parent_spellings = {lookup_key(option.name): option.name for option in parent.numbered_options().values()}
    options = {}
    for number, option in variation.numbered_options().items():
        name = option.name or parent.text(f"option name {number}") or f"Option {number}"
        name = parent_spellings.get(lookup_key(name)) or name
        options[name] = option.value.replace("\\,", ",")
    return options


def _placeholder_parent(variation: CatalogImportRow) -> CatalogImportRow:
    """A row for a variation's missing parent. Its title comes from the variation's, which is "Parent - Red, S"."""
    title = variation.text("title").rsplit(" - ", 1)[0]
    title = title or variation.identifier("parent") or variation.identifier("sku")
    return CatalogImportRow(variation.place, {"title": title, "type": "variable", "picture": variation["picture"]})


def _product_types(row: CatalogImportRow) -> set[str]:
    """The lookup keys of the words in a type such as "simple, virtual"."""
    return {lookup_key(word) for word in row["type"].split(",")}


def _is_variation(row: CatalogImportRow) -> bool:
    if not row["type"]:
        return row.has("parent")
    return any(word.endswith("variation") for word in _product_types(row))


def _id_reference(cell: str) -> str:
    """Make "id:12" of "12", "12.0" or "id: 12"."""
    return "id:" + re.sub(r"^id: ?|[.,]0$", "", clean_identifier(cell).casefold())


def _with_related_skus(product: ImportedProduct, row_by_reference: dict[str, CatalogImportRow]) -> ImportedProduct:
    """The product with SKUs in place of references such as "id:12" to related products."""
    related = {}
    for relation, references in product.related.items():
        related[relation] = tuple(_sku_for(reference, row_by_reference) for reference in references)
    return replace(product, related=related)


def _sku_for(reference: str, row_by_reference: dict[str, CatalogImportRow]) -> str:
    if reference.casefold().startswith("id:") and (row := row_by_reference.get(_id_reference(reference))):
        return row.identifier("sku")
    return reference

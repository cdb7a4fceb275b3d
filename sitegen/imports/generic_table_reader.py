"""Groups the rows of a plain table, which is of no known platform, into products."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from shoptwin.sitegen.imports import product_import_limits
from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.catalog_import_overrides import (
    ROW_KINDS,
    UNTITLED_ROW_MARKER,
    AmbiguousProductFileError,
    ProductImportOverrides,
)
from shoptwin.sitegen.imports.category_slug_titles import with_category_titles
from shoptwin.sitegen.imports.column_synonyms import PAYABLE_PRICE_FIELDS, PRICE_FIELDS
from shoptwin.sitegen.imports.discount_cells import DISCOUNT_FIELDS
from shoptwin.sitegen.imports.import_row_mapping import MappedImportTable
from shoptwin.sitegen.imports.imported_products import ImportedProduct
from shoptwin.sitegen.imports.option_list_cells import expand_variant_rows, multi_value_options, with_unpacked_options
from shoptwin.sitegen.imports.product_grouping_by_row_kind import ProductRowGroup, group_rows_by_kind
from shoptwin.sitegen.imports.product_import_rows import CatalogImportRow, picture_urls
from shoptwin.sitegen.imports.spreadsheet_cell_text import distinct, plain_paragraphs
from shoptwin.sitegen.imports.variant_row_merging import product_from_rows

_VariantSignature = frozenset[tuple[str, str]]
"""A row's options and measures. Two variants of one product should differ in these."""

_INHERITED_PRICE_FIELDS = (*PRICE_FIELDS, *DISCOUNT_FIELDS, "on_sale")
_SIGNS_NEEDED_FOR_A_PARENT = 2


def read_generic_table(table: MappedImportTable, context: CatalogImportContext) -> list[ImportedProduct]:
    """The table's products. Rows are joined by a column of row kinds, by codes, by titles, or by having no title."""
    rows = [with_unpacked_options(row) for row in table.rows]
    if not any(row["title"] for row in rows) and table.column_name("description"):
        context.warnings.add("There is no title column, so the description is the title")
        for row in rows:
            row.cells["title"] = row.cells.pop("description", "")
    for row in rows:
        if row.has("price", "regular"):
            had_zero_sale_price = row.drop_zero("sale")
            if had_zero_sale_price and not context.has_sale_switch:
                context.warnings.add("A sale price of zero was taken to mean no sale", row.place)
    groups = _group_rows(rows, table.column_name("kind"), context)
    if any(row.has_price() for row in table.rows):
        groups = _without_headings(groups, context)
    return with_category_titles(_product_from_group(group, context) for group in groups)


def _group_rows(rows: list[CatalogImportRow], kind_column: str, context: CatalogImportContext) -> list[ProductRowGroup]:
    if kind_column:
        groups = group_rows_by_kind(rows, kind_column, context)
        if any(group.variants for group in groups):
            return groups
        # The column marks no variants, so the rows that it marks as products may still belong together.
        rows = [group.parent for group in groups if group.parent]
    groups = []
    for product_rows in _rows_by_product(rows, context):
        parent = _find_parent_row(product_rows)
        groups.append(ProductRowGroup(parent, [row for row in product_rows if row is not parent]))
    return groups


def _without_headings(groups: list[ProductRowGroup], context: CatalogImportContext) -> list[ProductRowGroup]:
    kept = []
    for group in groups:
        row = group.main_row
        is_only_row = all(variant is row for variant in group.variants)
        if is_only_row and _is_heading(row):
            context.warnings.add("Left out, being a heading", row.place, row.text("title"))
        else:
            kept.append(group)
    return kept


def _is_heading(row: CatalogImportRow) -> bool:
    return row.filled_count == 1 and not row.has_price()


def _product_from_group(group: ProductRowGroup, context: CatalogImportContext) -> ImportedProduct:
    """The group's product. A row that lists several values of an option stands for a variant with each."""
    parent = group.parent
    rows = group.variants
    if parent and not rows:
        rows = [parent]
        parent = None
    is_only_row = parent is None and len(rows) == 1
    listed_by_row = [multi_value_options(row, is_only_row=is_only_row) for row in rows]
    if not any(listed_by_row):
        return product_from_rows(parent, rows, context)

    variant_rows = []
    for row, listed in zip(rows, listed_by_row, strict=True):
        if listed:
            variant_rows += expand_variant_rows(row, listed)
            context.warnings.add("Values listed in one cell were taken as the choices of an option", row.place)
        else:
            variant_rows.append(row)
        product_import_limits.check_variants(len(variant_rows), rows[0].text("title"), row.place)
    if is_only_row:
        parent = rows[0]
    product = product_from_rows(parent, variant_rows, context)
    # The expanded rows have no pictures or description of their own.
    return replace(
        product,
        pictures=distinct(product.pictures + picture_urls(rows)),
        description=product.description or plain_paragraphs(rows[0]["description"]),
    )


def _rows_by_product(rows: list[CatalogImportRow], context: CatalogImportContext) -> Iterator[list[CatalogImportRow]]:
    """The rows of each product: those that share a code, or a title and a brand, with the untitled ones under them."""
    parent_codes = {row.identifier("parent").casefold() for row in rows} - {"", "0"}
    blocks_by_key: dict[tuple[str, ...], list[list[CatalogImportRow]]] = {}
    for block in _split_into_blocks(rows, parent_codes, context):
        first = block[0]
        key: tuple[str, ...]
        if code := _product_code(first, parent_codes):
            key = (code,)
        elif first.text("title") and (len(block) > 1 or not _is_heading(first)):
            key = (first.text("title").casefold(), first.text("brand").casefold())
        else:
            key = ("", first.place)
        blocks_by_key.setdefault(key, []).append(block)

    for key, blocks in blocks_by_key.items():
        product_rows = list(chain.from_iterable(blocks))
        is_joined_by_code = len(key) == 1
        # A title that is merely the same joins rows only if their sizes or colours tell them apart.
        if is_joined_by_code or len(blocks) == 1 or _have_distinct_signatures(product_rows):
            yield product_rows
            continue
        for block in blocks:
            context.warnings.add("The same title with no option to tell the rows apart, so kept apart", block[0].place)
            yield block


def _product_code(row: CatalogImportRow, parent_codes: set[str]) -> str:
    """The code by which a row names its product, or "". A parent's row gives the code that its variants name."""
    for field in ("parent", "sku", "id", "handle"):
        code = row.identifier(field).casefold()
        if code in parent_codes:
            return code
    return (row.identifier("group") or row.identifier("handle")).casefold()


def _signature(row: CatalogImportRow) -> _VariantSignature:
    measures = [(column.label, cell) for column, cell in row.attribute_cells if column.field == "measure"]
    return frozenset(row.variant_traits() + measures)


def _have_distinct_signatures(rows: list[CatalogImportRow]) -> bool:
    return len(set(map(_signature, rows))) == len(rows)


def _split_into_blocks(
    rows: list[CatalogImportRow], parent_codes: set[str], context: CatalogImportContext
) -> list[list[CatalogImportRow]]:
    """Split the rows into blocks. A block is one row, and the untitled rows under it that are its variants."""
    untitled_kind = context.overrides.row_meanings(ROW_KINDS).get(UNTITLED_ROW_MARKER)
    blocks: list[list[CatalogImportRow]] = []
    block: list[CatalogImportRow] = []
    signatures: set[_VariantSignature] = set()
    for row in rows:
        if row.text("title") or _product_code(row, parent_codes):
            block = [row]
            blocks.append(block)
            # A row under it needs some option to be told from it.
            signatures = {frozenset(), _signature(row)}
        elif not block or not _could_be_variant(row) or untitled_kind == "product":
            blocks.append([row])
        elif untitled_kind in ("ignore", "picture"):
            context.warnings.add("Left out, having no title", row.place)
        else:
            if row.variant_traits() and block[0].variant_traits():
                _fill_blank_options(row, block[-1])
            if _signature(row) in signatures and not untitled_kind:
                raise _untitled_row_question(row)
            context.warnings.add("No title, so taken as a variant of the product above", row.place)
            block.append(row)
            signatures.add(_signature(row))
    for first, *others in blocks:
        _share_price(first, others)
    return blocks


def _could_be_variant(row: CatalogImportRow) -> bool:
    if row.variant_traits():
        return True
    return (row.has_price() or row.has("sku")) and not _is_heading(row)


def _fill_blank_options(row: CatalogImportRow, above: CatalogImportRow) -> None:
    """Give a row the size or colour that it leaves blank from the row above, as it gets its title."""
    labels = {column.label for column, _ in row.attribute_cells}
    for attribute in above.attribute_cells:
        if attribute.column.field == "axis" and attribute.column.label not in labels:
            row.attribute_cells += (attribute,)


def _share_price(first: CatalogImportRow, others: list[CatalogImportRow]) -> None:
    """Give the first row's prices to the rows under it, if none of them has one."""
    if not others or any(row.has_price() for row in others):
        return
    prices = {field: first[field] for field in _INHERITED_PRICE_FIELDS if first[field]}
    for row in others:
        row.cells = prices | row.cells


def _untitled_row_question(row: CatalogImportRow) -> AmbiguousProductFileError:
    # Without a title, only a SKU could name a product.
    kinds = ("variant", "product", "ignore") if row["sku"] else ("variant", "ignore")
    return AmbiguousProductFileError(
        f"{row.place} has no title, and no option tells it from the rows above. "
        "Are such rows variants of the product above? If a column holds their option, add --column option=NAME.",
        [ProductImportOverrides.for_rows({UNTITLED_ROW_MARKER: kind}) for kind in kinds],
    )


def _find_parent_row(rows: list[CatalogImportRow]) -> CatalogImportRow | None:
    """The row that stands for the product and is not itself a variant. Any two of four signs settle it."""
    if len(rows) < 2:
        return None
    some_name_a_parent = any(map(_names_a_parent, rows))
    most_traits = max(len(row.variant_traits()) for row in rows)
    for row in rows:
        signs = (
            some_name_a_parent and not _names_a_parent(row),
            len(row.variant_traits()) < most_traits,
            not row.has_price(),
            row is rows[0] and _only_introduces(row, rows[1:]),
        )
        if row["title"] and sum(signs) >= _SIGNS_NEEDED_FOR_A_PARENT:
            return row
    return None


def _names_a_parent(row: CatalogImportRow) -> bool:
    # Exporters write 0 for no parent.
    return bool(row["parent"].strip("0 "))


def _only_introduces(first: CatalogImportRow, others: list[CatalogImportRow]) -> bool:
    """Whether the first row has the only title, and neither an option nor a price that the rows under it lack."""
    if first.variant_traits() or any(row["title"] for row in others):
        return False
    if not first.has_price():
        return True
    if len(others) < 2:
        return False
    return any(not row.has_price() or _price_cells(row) == _price_cells(first) for row in others)


def _price_cells(row: CatalogImportRow) -> list[str]:
    return [row[field] for field in PAYABLE_PRICE_FIELDS]

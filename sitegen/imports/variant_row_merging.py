"""Makes one product of several rows: what differs between them is an option, and what they share is an attribute."""

import re
from dataclasses import replace
from itertools import chain
from os.path import commonprefix

from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.imported_products import ImportedProduct
from shoptwin.sitegen.imports.product_import_rows import (
    CatalogImportRow,
    first_titled_row,
    inherit_from_parent,
    picture_urls,
)
from shoptwin.sitegen.imports.product_row_parsing import (
    disabled_variant,
    parse_attributes,
    parse_product,
    parse_variant,
    shared_attributes,
)
from shoptwin.sitegen.imports.product_status_parser import STATUS_FIELDS
from shoptwin.sitegen.imports.spreadsheet_cell_text import distinct, fold_spelling

_TITLE_PUNCTUATION = " -–,/|():"
# A title up to its last separator: "Linen shirt" in "Linen shirt - ", "Linen shirt (" or "Linen shirt, "
_BEFORE_LAST_SEPARATOR = re.compile(r"(.*\S)(?: [-–|/] | ?\(|[,:] )")


def product_from_rows(
    parent: CatalogImportRow | None,
    rows: list[CatalogImportRow],
    context: CatalogImportContext,
    *,
    category_separators: str = "",
    capitalize_options: bool = True,
) -> ImportedProduct:
    """The product that has a variant for each of `rows`. `parent` is the product's own row, if it has one."""
    main_row = parent or first_titled_row(rows)
    attributes_by_row = _unify_spellings([parse_attributes(row, context) for row in rows])
    title = parent.text("title") if parent else _common_title(rows, attributes_by_row)
    options_by_row = _options_by_row(parent, rows, attributes_by_row, title, capitalize=capitalize_options)

    variants = []
    for row, options in zip(rows, options_by_row, strict=True):
        if parent or len(rows) > 1:
            # Even without a parent, this makes the row's picture that of its variant.
            row = inherit_from_parent(row, parent or CatalogImportRow(""))
        variants.append(parse_variant(row, options, context))

    are_rows_published = [context.is_published(row) for row in rows]
    if parent:
        is_published = context.is_published(parent)
    else:
        # A row that states no status has that of the product's first row.
        status_rows = [row for row in rows if row is main_row or row.has(*STATUS_FIELDS)]
        is_published = any(map(context.is_published, status_rows))
    for index, is_row_published in enumerate(are_rows_published):
        if is_published and not is_row_published:
            variants[index] = disabled_variant(variants[index])

    product = parse_product(main_row, variants, context, category_separators)
    attributes = shared_attributes(attributes_by_row)
    if parent:
        sku = parent.identifier("sku")
        attributes = {**product.attributes, **attributes}
    else:
        sku = main_row.identifier("parent") or main_row.identifier("group")
    return replace(
        product,
        title=title,
        sku=sku or None,
        attributes=attributes,
        pictures=distinct(product.pictures + picture_urls(rows)),
        published=is_published,
    )


def options_of_rows(rows: list[CatalogImportRow], first_row: CatalogImportRow) -> list[dict[str, str]]:
    """Each row's options. Those for which it gives no name take the names that the product's first row gives."""
    name_by_placeholder = {f"Option {number}": name for number, name in first_row.option_names().items()}
    options_by_row = []
    for row in rows:
        options_by_row.append({name_by_placeholder.get(name, name): value for name, value in row.options().items()})
    return options_by_row


def _options_by_row(
    parent: CatalogImportRow | None,
    rows: list[CatalogImportRow],
    attributes_by_row: list[dict[str, str]],
    title: str,
    *,
    capitalize: bool,
) -> list[dict[str, str]]:
    """Each row's options: those that it names, and attributes such as a colour in which the rows differ.

    If that does not tell the rows apart, measures are added, and after those the rows' titles or SKUs.
    """
    options_by_row = options_of_rows(rows, parent or rows[0])
    shared = shared_attributes(attributes_by_row)

    def add_differing_attributes(field: str) -> None:
        for row, options, attributes in zip(rows, options_by_row, attributes_by_row, strict=True):
            for column, _ in row.attribute_cells:
                if column.field == field and column.label in attributes and column.label not in shared:
                    name = column.label.capitalize() if capitalize else column.label
                    options[name] = attributes[column.label]

    add_differing_attributes("axis")
    if not _are_distinct(options_by_row):
        add_differing_attributes("measure")
    if not _are_distinct(options_by_row):
        names = [_variant_name(row, title) for row in rows]
        if all(names) and len(set(names)) > 1:
            for options, name in zip(options_by_row, names, strict=True):
                options["Variant"] = name
    return options_by_row


def _variant_name(row: CatalogImportRow, product_title: str) -> str:
    """What the row's title adds to the product's, or else its SKU."""
    suffix = row.text("title").removeprefix(product_title).strip(_TITLE_PUNCTUATION)
    return suffix or row.identifier("sku")


def _are_distinct(options_by_row: list[dict[str, str]]) -> bool:
    return len({frozenset(options.items()) for options in options_by_row}) == len(options_by_row)


def _unify_spellings(attributes_by_row: list[dict[str, str]]) -> list[dict[str, str]]:
    """Give "Blue" and "BLUE" one spelling, so that they do not become two values of an option."""
    if len(attributes_by_row) < 2:
        return attributes_by_row
    pairs = dict.fromkeys(chain.from_iterable(attributes.items() for attributes in attributes_by_row))
    best_spellings: dict[tuple[str, str], str] = {}
    for name, value in sorted(pairs, key=lambda pair: _spelling_rank(pair[1])):
        best_spellings.setdefault((name, fold_spelling(value)), value)
    unified = []
    for attributes in attributes_by_row:
        unified.append({name: best_spellings[name, fold_spelling(value)] for name, value in attributes.items()})
    return unified


def _spelling_rank(value: str) -> tuple[int, bool, bool]:
    """A sort key that puts first the spelling that looks least like a slip: the shortest, and in mixed case."""
    return len(value.encode()), value.isupper(), value.islower()


def _common_title(rows: list[CatalogImportRow], attributes_by_row: list[dict[str, str]]) -> str:
    """The product's title, from titles that include the variant, as in "Linen shirt - S" or "Blue linen shirt"."""
    titles = distinct(row.text("title") for row in rows)
    if len(titles) < 2:
        return "".join(titles)
    # The bracket lets a title that has no variant in it agree with "Linen shirt (S)".
    common_start = commonprefix([title + " (" for title in titles])  # noqa: RUF071 (characters are meant)
    if match := _BEFORE_LAST_SEPARATOR.match(common_start):
        title = match[1]
        if title.count("(") == title.count(")"):
            return title

    shared = shared_attributes(attributes_by_row)
    bare_titles = set()
    for row, attributes in zip(rows, attributes_by_row, strict=True):
        option_values = [value for name, value in attributes.items() if name not in shared]
        bare_titles.add(_without_words(row.text("title"), option_values))
    if len(bare_titles) == 1 and "" not in bare_titles:
        return bare_titles.pop()
    return min(titles, key=len)


def _without_words(title: str, words: list[str]) -> str:
    for word in words:
        # Size "S" is not the end of "Men's".
        title = re.sub(rf"(?i)(?<![\w']){re.escape(word)}(?!\w)", "", title)
    return " ".join(title.split()).strip(_TITLE_PUNCTUATION)

"""Groups rows into products by a column that says what each row is, and asks about kinds that are not known."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from statistics import median

from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.catalog_import_overrides import (
    ROW_KINDS,
    AmbiguousProductFileError,
    ProductImportOverrides,
)
from shoptwin.sitegen.imports.column_synonyms import (
    PARENT_LINK_FIELDS,
    PAYABLE_PRICE_FIELDS,
    ROW_KIND_BY_WORD,
    has_keyword,
)
from shoptwin.sitegen.imports.import_row_kind_detection import MAX_ROW_KINDS
from shoptwin.sitegen.imports.product_import_rows import CatalogImportRow
from shoptwin.sitegen.imports.product_import_warnings import quote_for_message
from shoptwin.sitegen.imports.spreadsheet_cell_text import fold_spelling, lookup_key

_ProductReference = tuple[str, str]
"""A field and its folded value, by which a row may name its product: `("handle", "linen-shirt")`."""
_RowsByValue = Mapping[str, list[CatalogImportRow]]
"""The rows that have each unknown value in the column of kinds."""


@dataclass
class ProductRowGroup:
    """The rows of one product."""

    parent: CatalogImportRow | None
    """The product's own row, if it has one besides those of its variants."""
    variants: list[CatalogImportRow] = field(default_factory=list)
    rules: list[CatalogImportRow] = field(default_factory=list)
    """BigCommerce's rows that change the prices of some variants."""

    @property
    def main_row(self) -> CatalogImportRow:
        """The row that describes the product: its own, or else its first variant's."""
        return self.parent or self.variants[0]


def group_rows_by_kind(
    rows: Sequence[CatalogImportRow],
    column_name: str,
    context: CatalogImportContext,
    platform_kinds: Mapping[str, str] | None = None,
) -> list[ProductRowGroup]:
    """Put each row with the product that it names, or else the one above it. Pictures join the product's row.

    `platform_kinds` has the kinds that a platform's own words mark, by lookup key.
    """
    kinds = _kind_of_each_row(rows, column_name, context, platform_kinds or {})
    groups = {index: ProductRowGroup(row) for index, row in enumerate(rows) if kinds[index] == "product"}
    group_by_reference = _index_by_reference(list(groups.values()))
    above = None
    for index, (row, kind) in enumerate(zip(rows, kinds, strict=True)):
        if kind == "product":
            above = groups[index]
            continue
        if kind == "ignore":
            context.warnings.add("Left out, being no product, variant or picture", row.place, row.text("kind"))
            continue
        group = _find_group(row, group_by_reference, above)
        if group is None and kind == "variant" and row["title"]:
            context.warnings.add("A variant's product is not in the file, so it stands for itself", row.place)
            group = ProductRowGroup(None)
            groups[index] = group
            reference = _parent_reference(row) or ("title", fold_spelling(row.text("title")))
            group_by_reference[reference] = group
        if group is None:
            context.warnings.add("Left out, belonging to no product in the file", row.place)
        elif kind == "picture":
            group.main_row.cells["picture"] = f"{group.main_row['picture']}\n{row['picture']}"
        elif kind == "variant":
            group.variants.append(row)
        else:
            group.rules.append(row)
    return list(groups.values())


def _parent_reference(row: CatalogImportRow) -> _ProductReference | None:
    for link_field in PARENT_LINK_FIELDS:
        code = row.identifier(link_field)
        # Exporters write 0 for no parent.
        if code.strip("0"):
            return link_field, code.casefold()
    return None


def _index_by_reference(groups: list[ProductRowGroup]) -> dict[_ProductReference, ProductRowGroup]:
    """Each product under every reference to it. A parent column may hold any of its codes, or its title."""
    group_by_reference: dict[_ProductReference, ProductRowGroup] = {}
    for code_field in ("sku", "id", "handle", "group", "parent", "title"):
        for group in groups:
            if code := group.main_row.identifier(code_field).casefold():
                group_by_reference.setdefault((code_field, code), group)
                group_by_reference.setdefault(("parent", code), group)
    return group_by_reference


def _find_group(
    row: CatalogImportRow,
    group_by_reference: Mapping[_ProductReference, ProductRowGroup],
    above: ProductRowGroup | None,
) -> ProductRowGroup | None:
    """The product that a variant's or a picture's row belongs to. `above` is the nearest one above it."""
    reference = _parent_reference(row)
    if reference:
        if above and reference == _parent_reference(above.main_row):
            return above
        # A handle that no product has may be the variant's own.
        if reference in group_by_reference or reference[0] != "handle":
            return group_by_reference.get(reference)
    title = fold_spelling(row.text("title"))
    if above and title.startswith(fold_spelling(above.main_row.text("title"))):
        return above
    if above and not title:
        return None if reference else above
    # A title that no product has, such as "Black", names a variant of the product above.
    return group_by_reference.get(("title", title), above)


def _kind_of_each_row(
    rows: Sequence[CatalogImportRow], column_name: str, context: CatalogImportContext, platform_kinds: Mapping[str, str]
) -> list[str]:
    user_kinds = context.overrides.row_meanings(ROW_KINDS)
    kinds = []
    unknown: dict[str, list[CatalogImportRow]] = defaultdict(list)
    for row in rows:
        value = row.text("kind")
        if value:
            key = lookup_key(value)
            kind = user_kinds.get(fold_spelling(value)) or platform_kinds.get(key) or ROW_KIND_BY_WORD.get(key, "")
        elif row["title"]:
            kind = "product"
        else:
            kind = _guess_kind_from_cells([row])
        if not kind:
            unknown[value].append(row)
        kinds.append(kind)
    if len(unknown) == 1 and not any(kinds):
        # Every row has the same value, so it distinguishes nothing.
        return ["product"] * len(rows)
    if unknown:
        raise _unknown_kinds_question(column_name, unknown, _guess_kinds(rows, kinds, unknown), context.overrides)
    return kinds


def _guess_kinds(rows: Sequence[CatalogImportRow], kinds: Sequence[str], unknown: _RowsByValue) -> list[dict[str, str]]:
    """Ways to give each unknown value a kind, the likeliest first. `kinds` has "" for the rows with such a value."""
    guess = _first_guess(kinds, unknown)
    parent_values = _values_above_variants(rows, kinds, guess)
    childless = [value for value, kind in guess.items() if kind == "product" and value not in parent_values]
    priced = [value for value in childless if _any_has(unknown[value], *PAYABLE_PRICE_FIELDS)]
    headings = [value for value in childless if value not in priced]
    if priced:
        return _guesses_for_priced_rows(rows, unknown, guess, priced, headings, has_known_products="product" in kinds)
    without_headings = guess | dict.fromkeys(headings, "ignore")
    has_other_products = "product" in kinds or "product" in without_headings.values()
    return [without_headings, guess] if has_other_products else [guess]


def _guesses_for_priced_rows(
    rows: Sequence[CatalogImportRow],
    unknown: _RowsByValue,
    guess: dict[str, str],
    priced: list[str],
    headings: list[str],
    *,
    has_known_products: bool,
) -> list[dict[str, str]]:
    """Variations of `guess`, for values whose rows look like products without variants, `priced` or not (`headings`).

    A fee or a variant with a title and a price looks like a product too, but has fewer cells or repeats a title.
    """
    without_headings = guess | dict.fromkeys(headings, "ignore")
    repeating_titles = [value for value in priced if _extends_title_above(rows, value)]
    as_variants = dict.fromkeys(repeating_titles, "variant")
    if headings and as_variants:
        return [guess | as_variants, without_headings]
    fullness = {value: _median_filled_count(unknown[value]) for value in priced}
    fullest = max(priced, key=lambda value: (fullness[value], len(unknown[value])))
    doubtful = [value for value in priced if value != fullest or has_known_products]
    sparse = [value for value in doubtful if fullness[value] < fullness[fullest]]
    possible_variants = priced if headings else doubtful
    return [
        without_headings | dict.fromkeys(sparse, "ignore") | as_variants,
        without_headings,
        without_headings | dict.fromkeys(doubtful, "ignore"),
        guess | dict.fromkeys(possible_variants, "variant"),
    ]


def _first_guess(kinds: Sequence[str], unknown: _RowsByValue) -> dict[str, str]:
    """Each unknown value's kind, going only by its own rows. If that leaves no product, titled variants become ones."""
    guess = {value: _guess_kind_from_cells(rows) for value, rows in unknown.items()}
    if "product" not in kinds and "product" not in guess.values():
        for value, rows in unknown.items():
            if guess[value] == "variant" and rows[0]["title"]:
                guess[value] = "product"
    return guess


def _values_above_variants(
    rows: Sequence[CatalogImportRow], kinds: Sequence[str], guess: Mapping[str, str]
) -> set[str]:
    """The values of the rows that a variant's row directly follows."""
    values = set()
    for index in range(1, len(rows)):
        kind = kinds[index] or guess[rows[index].text("kind")]
        if kind == "variant":
            values.add(rows[index - 1].text("kind"))
    return values


def _median_filled_count(rows: Sequence[CatalogImportRow]) -> float:
    return median(row.filled_count for row in rows)


def _extends_title_above(rows: Sequence[CatalogImportRow], value: str) -> bool:
    """Whether each row with this value starts with the title of the last row that has another."""
    title_above = ""
    for row in rows:
        if row.text("kind") != value:
            title_above = row.text("title")
        elif not title_above or not row.text("title").startswith(title_above):
            return False
    return True


def _unknown_kinds_question(
    column_name: str, unknown: _RowsByValue, guesses: Sequence[Mapping[str, str]], overrides: ProductImportOverrides
) -> AmbiguousProductFileError:
    choices = list(dict.fromkeys(map(ProductImportOverrides.for_rows, guesses)))
    all_have_titles = all(row["title"] for row in chain.from_iterable(unknown.values()))
    is_user_named = "kind" in dict(overrides.columns)
    if all_have_titles and not is_user_named:
        # The column may not hold kinds at all. With this many values, it surely does not.
        if len(unknown) > MAX_ROW_KINDS:
            choices = []
        choices.append(ProductImportOverrides(columns=(("ignore", column_name),)))
    examples = [f"{quote_for_message(value)} ({rows[0].place})" for value, rows in unknown.items()]
    return AmbiguousProductFileError(
        f"the column {quote_for_message(column_name)} marks rows of kinds that are not known: "
        f"{', '.join(examples[:MAX_ROW_KINDS])}. "
        "What is each? To change a guess, write product, variant, picture or ignore before the = of its --row.",
        choices,
    )


def _guess_kind_from_cells(rows: Sequence[CatalogImportRow]) -> str:
    """The likeliest kind of rows that share one value, going by the fields that they fill."""
    if has_keyword("no goods", lookup_key(rows[0].text("kind"))):
        return "ignore"
    if _any_has(rows, "title"):
        return _guess_kind_of_titled_rows(rows)
    if any(row.variant_traits() for row in rows) or _any_has(rows, *PAYABLE_PRICE_FIELDS, "surcharge", "stock"):
        return "variant"
    if _any_has(rows, "picture"):
        return "picture"
    return "variant" if _any_has(rows, "sku") else "ignore"


def _guess_kind_of_titled_rows(rows: Sequence[CatalogImportRow]) -> str:
    if _any_has(rows, "parent"):
        return "variant"
    if all(row.variant_traits() for row in rows) and not _any_has(rows, "description", "category", "categories"):
        return "variant"
    if _any_has(rows, *PAYABLE_PRICE_FIELDS, "sku", "description", "category", "categories", "brand"):
        return "product"
    return "picture" if _any_has(rows, "picture") else "product"


def _any_has(rows: Sequence[CatalogImportRow], *fields: str) -> bool:
    return any(row.has(*fields) for row in rows)

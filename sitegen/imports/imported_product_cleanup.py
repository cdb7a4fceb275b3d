"""Checks and tidies a file's products as a whole, once all of them are read."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from shoptwin.core.errors import InputError
from shoptwin.sitegen.imports import product_import_limits
from shoptwin.sitegen.imports.imported_products import ImportedProduct, ImportedVariant
from shoptwin.sitegen.imports.product_import_warnings import ImportWarnings
from shoptwin.sitegen.imports.spreadsheet_cell_text import distinct

_MAX_WARNINGS_IN_A_REFUSAL = 3


def finalize_products(
    read_products: Iterable[ImportedProduct], warnings: ImportWarnings
) -> tuple[ImportedProduct, ...]:
    """The products with titles, with one spelling for each option, and with links only to products in the file.

    A file in which nothing has a price is refused.
    """
    products = []
    variants: list[ImportedVariant] = []
    for read_product in read_products:
        if product := _with_title(read_product, warnings):
            product_import_limits.check_variants(len(product.offers), product.title, product.place)
            products.append(product)
            variants += product.offers
    if not _any_has_price(variants):
        problem = "no product in it has a price" if products else "it holds no products"
        raise InputError(". ".join([problem, *warnings.lines()[:_MAX_WARNINGS_IN_A_REFUSAL]]))
    _warn_of_repeats(products, warnings)
    _warn_if_nothing_is_for_sale(products, variants, warnings)

    option_spellings = _commonest_option_spellings(variants)
    code_spellings = _code_spellings(products, variants)
    finished = []
    for product in products:
        product = _with_option_spellings(product, option_spellings)
        finished.append(_with_resolved_links(product, code_spellings, warnings))
    return tuple(finished)


def _any_has_price(variants: Iterable[ImportedVariant]) -> bool:
    return any(variant.price is not None for variant in variants)


def _with_title(product: ImportedProduct, warnings: ImportWarnings) -> ImportedProduct | None:
    """The product, with a code in place of a missing title. None if it is to be left out."""
    if product.title:
        return product
    variant_skus = [variant.sku for variant in product.offers]
    codes = [code for code in (product.handle, product.sku, *variant_skus) if code]
    if codes and _any_has_price(product.offers):
        warnings.add("No title, so the handle or the SKU stands in", product.place)
        return replace(product, title=codes[0])
    warnings.add("Left out, having no title", product.place)
    return None


def _warn_of_repeats(products: list[ImportedProduct], warnings: ImportWarnings) -> None:
    seen_skus: set[str] = set()
    for product in products:
        distinct_options = {frozenset(variant.options.items()) for variant in product.offers}
        if len(distinct_options) < len(product.offers):
            warnings.add("Two variants of a product have the same options", product.place)
        for variant in product.offers:
            if variant.sku in seen_skus:
                warnings.add("A SKU is used more than once", product.place, variant.sku)
            elif variant.sku:
                seen_skus.add(variant.sku)


def _warn_if_nothing_is_for_sale(
    products: list[ImportedProduct], variants: list[ImportedVariant], warnings: ImportWarnings
) -> None:
    for_sale = []
    for product in products:
        if product.published:
            for_sale += [variant for variant in product.offers if variant.price]
    if not any(variant.available for variant in for_sale or variants):
        warnings.add("Everything in the file is sold out; pass --restock to `shoptwin build` to put it in stock")
    if not any(product.published for product in products):
        warnings.add("No product in the file is published")


def _commonest_option_spellings(variants: list[ImportedVariant]) -> dict[str, str]:
    """How the file most often writes each option's name, by the casefolded name."""
    counts = Counter(chain.from_iterable(variant.options for variant in variants))
    spellings: dict[str, str] = {}
    for name, _ in counts.most_common():
        spellings.setdefault(name.casefold(), name)
    return spellings


def _code_spellings(products: list[ImportedProduct], variants: list[ImportedVariant]) -> dict[str, str]:
    """Every handle and SKU as written, by its casefolded form."""
    codes = []
    for product in products:
        codes += [product.handle, product.sku]
    codes += [variant.sku for variant in variants]
    return {code.casefold(): code for code in codes if code}


def _with_option_spellings(product: ImportedProduct, spellings: dict[str, str]) -> ImportedProduct:
    """The product with these spellings for its options' names, and with no attribute that is also an option."""
    names = set(chain.from_iterable(variant.options for variant in product.offers))
    product_import_limits.check_limit(len(names), product_import_limits.MAX_OPTIONS, "options", product.place)
    if duplicated := product.attributes.keys() & set(map(str.lower, names)):
        attributes = {name: value for name, value in product.attributes.items() if name not in duplicated}
        product = replace(product, attributes=attributes)
    if all(spellings[name.casefold()] == name for name in names):
        return product
    variants = []
    for variant in product.offers:
        options = {spellings[name.casefold()]: value for name, value in variant.options.items()}
        variants.append(replace(variant, options=options))
    choices = {spellings.get(name.casefold(), name): values for name, values in product.choices.items()}
    return replace(product, offers=tuple(variants), choices=choices)


def _with_resolved_links(
    product: ImportedProduct, code_spellings: dict[str, str], warnings: ImportWarnings
) -> ImportedProduct:
    """The product with its related products' codes as those spell them, and without the codes that none has."""
    if not product.related:
        return product
    related = {}
    for relation, codes in product.related.items():
        resolved = [code_spellings.get(code.casefold(), "") for code in codes]
        if not all(resolved):
            warnings.add("Links to products that have no SKU or handle in the file were dropped", product.place)
        if any(resolved):
            related[relation] = distinct(resolved)
    return replace(product, related=related)

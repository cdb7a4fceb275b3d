"""Decides which of a file's products and variants are put on sale, and says why the others are not."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from shoptwin.core.errors import InputError
from shoptwin.core.money import to_minor_units
from shoptwin.sitegen.imports.imported_products import ImportedCatalog, ImportedProduct, ImportedVariant

_UNPUBLISHED = "a draft, archived or unpublished"
_UNPRICED = "without a price above zero"
_MAX_PLACES_SHOWN = 3

_VariantsByCode = dict[str, tuple[ImportedVariant, ...]]


@dataclass(frozen=True)
class SellableProducts:
    """The part of a file that a shop can sell."""

    products: tuple[ImportedProduct, ...]
    """Each is published, and has only variants that are enabled and have a price."""
    notes: tuple[str, ...]
    """Sentences that say how many were left out, and why."""


def select_sellable_products(catalog: ImportedCatalog, currency: str) -> SellableProducts:
    """Select the published products that have a price. One that only groups others is sold as a set.

    `currency` is the shop's, for a file that states none. A price that rounds to zero in it is no price.
    """
    currency = catalog.currency or currency
    variants_by_code = _sellable_variants_by_code(catalog.products, currency)
    kept = []
    # The places of what is left out, by the reason, and those of the sets
    dropped_products: dict[str, list[str]] = defaultdict(list)
    dropped_variants: dict[str, list[str]] = defaultdict(list)
    set_places = []
    for product in catalog.products:
        place = product.place or product.title
        variants, reasons = _split_variants(product, currency)
        if not product.published:
            dropped_products[_UNPUBLISHED].append(place)
        elif variants:
            kept.append(replace(product, offers=variants))
            for reason in reasons:
                dropped_variants[reason].append(place)
        elif reasons:
            dropped_products[reasons[0]].append(place)
        elif set_variant := _variant_for_set(product, variants_by_code):
            kept.append(replace(product, offers=(set_variant,)))
            set_places.append(place)
        else:
            dropped_products[_UNPRICED].append(place)

    notes = [f"Left out {_count_with_places(places, 'product')}: {why}." for why, places in dropped_products.items()]
    notes += [f"Left out {_count_with_places(places, 'variant')}: {why}." for why, places in dropped_variants.items()]
    if set_places:
        sets = _count_with_places(set_places, "grouped product")
        notes.append(f"Sold as one set at the sum of its parts' prices: {sets}.")
    return SellableProducts(tuple(kept), tuple(notes))


def keep_sellable_products(catalog: ImportedCatalog, currency: str, max_products: int | None = None) -> ImportedCatalog:
    """The catalog with only the first `max_products` that can be sold. Calling it on its result changes nothing."""
    sellable = select_sellable_products(catalog, currency)
    products = sellable.products
    notes = list(sellable.notes)
    if not products:
        raise InputError(
            f"nothing in the file can be sold. {' '.join(notes)} Publish and price some products, and export them again"
        )
    if max_products and max_products < len(products):
        notes.append(f"--products keeps the first {max_products} of the {len(products)} products that can be sold.")
    return replace(catalog, products=products[:max_products], warnings=(*catalog.warnings, *notes))


def list_places(places: Sequence[str]) -> str:
    """The first few places in a file, for a message: "row 2, row 5, row 9, …"."""
    text = ", ".join(places[:_MAX_PLACES_SHOWN])
    if len(places) > _MAX_PLACES_SHOWN:
        text += ", …"
    return text


def _split_variants(product: ImportedProduct, currency: str) -> tuple[tuple[ImportedVariant, ...], list[str]]:
    """The variants that can be sold, and for each of the others the reason why not."""
    sellable = []
    reasons = []
    for variant in product.offers:
        if not variant.published:
            reasons.append(_UNPUBLISHED)
        elif not variant.price or not to_minor_units(variant.price, currency):
            # A zero is how most exporters write that no price was set.
            reasons.append(_UNPRICED)
        else:
            sellable.append(variant)
    return tuple(sellable), reasons


def _sellable_variants_by_code(products: Sequence[ImportedProduct], currency: str) -> _VariantsByCode:
    """What is on sale under each handle and SKU: one variant, or all those of a product."""
    variants_by_code: _VariantsByCode = {}
    for product in products:
        variants, _ = _split_variants(product, currency)
        if not product.published or not variants:
            continue
        for variant in variants:
            if variant.sku:
                variants_by_code.setdefault(variant.sku, (variant,))
        for code in filter(None, (product.handle, product.sku)):
            variants_by_code.setdefault(code, variants)
    return variants_by_code


def _variant_for_set(product: ImportedProduct, variants_by_code: _VariantsByCode) -> ImportedVariant | None:
    """The one variant of a product that only groups others, at their lowest prices. None unless all are on sale."""
    codes = product.related.get("bundle", ())
    if not codes or any(code not in variants_by_code for code in codes):
        return None
    total = Decimal(0)
    is_available = True
    for code in codes:
        variants = variants_by_code[code]
        total += min(variant.price for variant in variants if variant.price)
        is_available &= any(variant.available for variant in variants)
    return ImportedVariant(product.sku, price=total, available=is_available)


def _count_with_places(places: list[str], noun: str) -> str:
    """Text such as "3 variants (row 2, row 5)". A place may be counted more than once, and is named once."""
    if len(places) != 1:
        noun += "s"
    return f"{len(places):,} {noun} ({list_places(list(dict.fromkeys(places)))})"

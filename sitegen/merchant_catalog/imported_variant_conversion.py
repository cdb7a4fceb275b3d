"""Converts a file's variants, one for one, into variants that have unique SKUs and that a shopper can tell apart."""

from collections import Counter, defaultdict
from collections.abc import Sequence, Set
from decimal import Decimal
from itertools import chain
from random import Random

from shoptwin.core.money import to_minor_units
from shoptwin.sandboxes.catalog.catalog_records import Variant
from shoptwin.sitegen.catalog_generation.category_product_planner import option_key
from shoptwin.sitegen.catalog_generation.english_text import slug
from shoptwin.sitegen.imports.imported_products import ImportedProduct, ImportedVariant
from shoptwin.sitegen.merchant_catalog.sellable_products import list_places

ANY_OPTION_VALUE = "Any"
"""The value of an option that a variant leaves open."""

_UNNAMED_OPTION = "style"
_REPEATED_SKU = "a SKU is repeated, and was given a number"
_REPEATED_OPTIONS = "variants have the same options, and were numbered"
_FIRST_SKU_NUMBER = 10_000
_SKU_PREFIX_LETTERS = 3
# For a variant that is available, but whose stock the file does not give
_MIN_INVENTED_STOCK = 5
_MAX_INVENTED_STOCK = 60


class ImportedVariantConverter:
    """Converts the variants of one file's products. It remembers the SKUs that it gave out, and its repairs."""

    def __init__(self, currency: str, rng: Random, file_skus: Set[str], *, restock: bool) -> None:
        """An invented SKU is never among `file_skus`. With `restock`, sold-out variants are put in stock."""
        self._currency = currency
        self._rng = rng
        self._restock = restock
        self._file_skus = file_skus
        self._used_skus: set[str] = set()
        self._sku_repeat_counts: Counter[str] = Counter()
        self._repairs: dict[str, dict[int, str]] = defaultdict(dict)
        """For each kind of repair, the places of the products that needed it, by their numbers."""

    def convert(self, product: ImportedProduct, number: int) -> tuple[list[Variant], dict[str, str]]:
        """The variants of a product that `keep_sellable_products` kept, and the options that have only one value."""
        place = product.place or product.title
        options_by_variant, fixed_options = _split_options(product.offers)
        if _number_duplicates(options_by_variant):
            self._repairs[_REPEATED_OPTIONS][number] = place
        prefix = slug(product.title).replace("-", "")[:_SKU_PREFIX_LETTERS].upper() or "X"
        product_code = f"{prefix}-{_FIRST_SKU_NUMBER + number}"
        variants = []
        for position, (imported, options) in enumerate(zip(product.offers, options_by_variant, strict=True), 1):
            if not (imported.price and imported.published and product.published):
                raise ValueError(f"{product.title} is not for sale; pass the export through keep_sellable_products")
            own_sku = collapse_spaces(imported.sku or "")
            if own_sku in self._used_skus:
                self._repairs[_REPEATED_SKU][number] = place
            invented_sku = f"{product_code}-{position:02}" if options else product_code
            sku = self._unique_sku(own_sku, invented_sku)
            price_minor = to_minor_units(imported.price, self._currency)
            earlier_minor = to_minor_units(imported.compare_at or Decimal(0), self._currency)
            # Rounding may have made the two prices equal.
            compare_at_minor = earlier_minor if earlier_minor > price_minor else None
            variants.append(Variant(sku, options, price_minor, self._stock(imported), compare_at_minor))
        return variants, fixed_options

    def warnings(self) -> list[str]:
        """A sentence for each kind of repair that was made."""
        warnings = []
        for repair, place_by_number in self._repairs.items():
            places = list(place_by_number.values())
            warnings.append(f"{len(places)} of the products ({list_places(places)}): {repair}.")
        return warnings

    def _stock(self, variant: ImportedVariant) -> int:
        # Every variant takes a draw, so that one variant's stock does not change that of the others.
        invented_stock = self._rng.randint(_MIN_INVENTED_STOCK, _MAX_INVENTED_STOCK)
        if variant.available:
            return variant.stock or invented_stock
        return invented_stock if self._restock else 0

    def _unique_sku(self, own_sku: str, invented_sku: str) -> str:
        """The variant's own SKU, or else the invented one, with a number after it if it is taken."""
        base = own_sku or invented_sku
        sku = base
        while sku in self._used_skus or (sku != own_sku and sku in self._file_skus):
            self._sku_repeat_counts[base] += 1
            sku = f"{base}-{self._sku_repeat_counts[base] + 1}"
        self._used_skus.add(sku)
        return sku


def collapse_spaces(text: str) -> str:
    """The text on one line, with single spaces. Shoptwin's own JSONL may have been edited, and is not cleaned."""
    return " ".join(text.split())


def _split_options(variants: Sequence[ImportedVariant]) -> tuple[list[dict[str, str]], dict[str, str]]:
    """Each variant's value of every option that varies, and the one value of each option that does not."""
    written_options = [_written_options(variant) for variant in variants]
    options_by_variant: list[dict[str, str]] = [{} for _ in variants]
    fixed_options = {}
    for name in dict.fromkeys(chain.from_iterable(written_options)):
        values = [written.get(name, ANY_OPTION_VALUE) for written in written_options]
        if len(set(values)) == 1:
            fixed_options[name] = values[0]
            continue
        for options, value in zip(options_by_variant, values, strict=True):
            options[name] = value
    if len(variants) > 1 and not any(options_by_variant):
        # A shopper needs something to choose by.
        options_by_variant = [{_UNNAMED_OPTION: variant.sku or "Option"} for variant in variants]
    return options_by_variant, fixed_options


def _written_options(variant: ImportedVariant) -> dict[str, str]:
    """The options for which the file gives the variant a value, under the catalog's keys."""
    options = {}
    for name, value in variant.options.items():
        if not value.strip():
            continue
        key = option_key(collapse_spaces(name))
        if key in ("title", ""):
            # Shopify calls an option that has no name "Title".
            key = _UNNAMED_OPTION
        options[key] = collapse_spaces(value)
    return options


def _number_duplicates(options_by_variant: list[dict[str, str]]) -> bool:
    """Make equal variants differ, by a number after the last option's value: "Red (2)". True if there were any."""
    counts: Counter[tuple[str, ...]] = Counter()
    for options in options_by_variant:
        values = tuple(options.values())
        while values in counts:
            counts[values] += 1
            last_name = next(reversed(options))
            options[last_name] += f" ({counts[values]})"
            values = tuple(options.values())
        counts[values] = 1
    return max(counts.values()) > 1

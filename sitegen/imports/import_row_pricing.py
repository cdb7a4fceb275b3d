"""Works out what a shopper pays from a row's prices, discounts and surcharge."""

from decimal import Decimal
from typing import NamedTuple

from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.column_synonyms import PRICE_FIELDS
from shoptwin.sitegen.imports.discount_cells import adjustment_amount, parse_discount_mode
from shoptwin.sitegen.imports.imported_price_parser import normalize_amount
from shoptwin.sitegen.imports.product_import_rows import CatalogImportRow

_DEFAULT_MODE_BY_DISCOUNT_FIELD = {"discount": None, "discount_amount": "amount", "discount_percent": "percent"}


class ImportedVariantPrices(NamedTuple):
    """The two prices that a shop shows for a variant."""

    price: Decimal | None
    """What the shopper pays."""
    compare_at: Decimal | None
    """The higher price that it replaces, if there is one."""


def parse_row_prices(row: CatalogImportRow, context: CatalogImportContext) -> ImportedVariantPrices:
    """The row's prices. The shopper pays the sale price if one applies, or else the price, or else the regular one."""
    amounts = [_parse_price(row, field, context) for field in PRICE_FIELDS]
    if "surcharge" in row.cells:
        amounts = [_add_surcharge(amount, row, context) for amount in amounts]
    price, regular, sale, compare = amounts

    list_price = price or regular
    if list_price and context.has_sale_switch and not context.parse_flag(row, "on_sale"):
        sale = None
    elif list_price and sale is None:
        sale = _apply_discount(list_price, compare or regular, row, context)
    if sale is not None:
        if "sale_dates" in row.cells:
            # Going by the clock, one file would give different shops on different days.
            context.warnings.add("A sale has dates, and was taken to be on whatever they are", row.place)
        if list_price and not 0 < sale <= list_price:
            context.warnings.add("The sale price is zero or above the regular price, and was taken as it is", row.place)

    payable = [amount for amount in (sale, price, regular) if amount is not None]
    if not payable:
        return ImportedVariantPrices(None, None)
    paid = payable[0]
    for earlier in (compare, regular, price):
        if earlier and earlier > paid:
            return ImportedVariantPrices(paid, earlier)
    return ImportedVariantPrices(paid, None)


def _parse_price(row: CatalogImportRow, field: str, context: CatalogImportContext) -> Decimal | None:
    amount = context.numbers.parse_price(row[field], row.place)
    if amount and field in context.fields_in_cents:
        return normalize_amount(amount / 100)
    return amount


def _add_surcharge(price: Decimal | None, row: CatalogImportRow, context: CatalogImportContext) -> Decimal | None:
    if price is None:
        return None
    if surcharge := context.numbers.parse_quantity(row["surcharge"]):
        total = price + adjustment_amount(price, surcharge.amount, parse_discount_mode(surcharge.unit))
        if total >= 0:
            return context.numbers.round_price(total)
    context.warnings.add("A surcharge gives no price, so that was left blank", row.place, row["surcharge"])
    return None


def _apply_discount(
    price: Decimal, earlier_price: Decimal | None, row: CatalogImportRow, context: CatalogImportContext
) -> Decimal | None:
    """The price less the row's discount. None if it has none, or if the price is the discounted one already."""
    for field, default_mode in _DEFAULT_MODE_BY_DISCOUNT_FIELD.items():
        if field not in row.cells:
            continue
        discount = context.numbers.parse_quantity(row[field])
        if discount is None:
            context.warnings.add("A discount is not a number, so it was ignored", row.place, row[field])
            continue
        if not discount.amount:
            continue
        size = abs(discount.amount)
        if field == "discount_percent" and context.percents_are_fractions and not discount.unit:
            size *= 100
        mode = parse_discount_mode(discount.unit) or parse_discount_mode(row["discount_mode"]) or default_mode
        if earlier_price and earlier_price > price:
            discounted_earlier_price = earlier_price - adjustment_amount(earlier_price, size, mode)
            # A stated percentage is often rounded to a whole one.
            if abs(discounted_earlier_price - price) <= earlier_price / 100:
                return None
        discounted = max(price - adjustment_amount(price, size, mode), Decimal(0))
        sale = context.numbers.round_price(discounted)
        return sale if sale < price else None
    return None

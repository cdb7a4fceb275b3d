"""JSON products that hold their variants: Shopify's products.json, a survey's products, and the like."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import product
from math import prod

from sitegen.imports import text
from sitegen.imports.grouped import plain_entry
from sitegen.imports.model import Entry, Offer
from sitegen.imports.numbers import tidy
from sitegen.imports.records import Record, checked, listed, member, named_values, row_of
from sitegen.imports.rows import Reading, Row
from sitegen.imports.shopify import shopify_entry
from sitegen.imports.vocabulary import NO_OPTION

_MAX_COMBINATIONS = 250


def variants_of(record: Record) -> list[object]:
    found = member(record, "variants", "variations", "offers", "skus")
    return listed(found) or ([found] if isinstance(found, dict) and "price" in found else [])


def nested_format(records: list[tuple[str, Record]]) -> str | None:
    """None if every record is flat, like the row of a table."""
    if all({"title", "url", "source"} <= record.keys() for _, record in records):
        return "survey"
    if any(_is_shopify(record) for _, record in records):
        return "shopify-json"
    return "plain" if any(variants_of(record) or member(record, "options") for _, record in records) else None


def read_nested(records: list[tuple[str, Record]], reading: Reading) -> Iterator[Entry]:
    products = []
    count = 0
    for place, record in records:
        variants = list(_variant_rows(record, place, reading))
        for _ in range(len(variants) or 1):
            reading.count(count := count + 1)
        products.append((record, row_of(record, place), variants))
    if any(_is_shopify(record) for _, record in records):
        reading.numbers.mark = reading.numbers.mark or "."
    reading.study([row for _, main, variants in products for row in (main, *variants)])
    for record, main, variants in products:
        if _is_shopify(record):
            yield _from_shopify(record, main, variants, reading)
        else:
            yield plain_entry(main, variants, reading) if variants else plain_entry(None, [main], reading)


def _is_shopify(record: Record) -> bool:
    variants = [variant for variant in variants_of(record) if isinstance(variant, dict)]
    return bool(variants) and ("body_html" in record or ("handle" in record and "option1" in variants[0]))


def _variant_rows(record: Record, place: str, reading: Reading) -> Iterator[Row]:
    for number, variant in enumerate(variants_of(record) or _combinations(record, place, reading), 1):
        where = f"{place}, variant {number}"
        if not isinstance(variant, dict):
            reading.notes.add("Left out, not being a JSON object", where)
            continue
        row = row_of(variant, where)
        options = named_values(member(variant, "options", "selectedoptions", "optionvalues"))
        for at, (name, value) in enumerate(options.items(), 1):
            if text.key(value) != NO_OPTION:
                row.cells |= {f"option name {at}": name, f"option value {at}": checked(value, where)}
        yield row


def _combinations(record: Record, place: str, reading: Reading) -> list[object]:
    """The variants of a product that only lists its options."""
    stated = named_values(member(record, "options"))
    options = {name: text.items(checked(values, place), text.ITEM) for name, values in stated.items()}
    options = {name: values for name, values in options.items() if values}
    if prod(map(len, options.values())) > _MAX_COMBINATIONS:
        reading.notes.add(f"Options were ignored, as they make more than {_MAX_COMBINATIONS} variants", place)
        return []
    return [{"options": dict(zip(options, values, strict=True))} for values in product(*options.values()) if values]


def _from_shopify(record: Record, main: Row, rows: list[Row], reading: Reading) -> Entry:
    variants = [variant for variant in variants_of(record) if isinstance(variant, dict)]
    names = (option.get("name") if isinstance(option, dict) else option for option in listed(record.get("options")))
    pictures = {str(image.get("id")): image for image in listed(record.get("images")) if isinstance(image, dict)}
    for variant, row in zip(variants, rows, strict=True):
        linked = variant.get("image_id") and row_of({"image": pictures.get(str(variant["image_id"]))}, row.place)
        row.cells["variant_picture"] = row["picture"] or (linked["picture"] if linked else "")
    numbered = {at: text.line(name[:200]) for at, name in enumerate(names, 1) if isinstance(name, str)}
    entry = shopify_entry(main, rows, numbered, "inventory_management" in variants[0], reading)
    # A product's .js address, which alone has this key, gives prices in hundredths.
    offers = tuple(map(_from_cents, entry.offers)) if "price_varies" in record else entry.offers
    return replace(entry, offers=offers, published=entry.published and record.get("published_at", "") is not None)


def _from_cents(offer: Offer) -> Offer:
    def major(amount: Decimal | None) -> Decimal | None:
        return None if amount is None else tidy(amount / 100)

    return replace(offer, price=major(offer.price), compare_at=major(offer.compare_at))

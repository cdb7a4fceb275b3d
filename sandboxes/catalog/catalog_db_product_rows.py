"""A product as a row of `catalog.db`, and back."""

import hashlib
from datetime import date
from typing import Any

from pydantic_core import from_json, to_json

from shoptwin.sandboxes.catalog.catalog_records import Product, ProductReview, Variant
from shoptwin.sandboxes.catalog.catalog_tables import FINGERPRINTED_COLUMNS
from shoptwin.sandboxes.picture_drawing.picture_recipes import PicturedProductAppearance, ProductPictureSettings

CatalogDbRow = tuple[Any, ...]
"""A row of the `products` table: seven plain columns, then seven that hold JSON."""
_PLAIN_COLUMN_COUNT = 7
_NOTE_FIELDS = ("unlisted", "unknown", "charts", "related")
"""The fields that most products leave empty. They share the column `notes`."""


def product_to_row(product: Product, number: int) -> CatalogDbRow:
    """Encode a product. Variants and reviews are lists without keys, which keeps a large catalog small."""
    variants = [
        (
            variant.sku,
            list(variant.options.values()),
            variant.price,
            variant.stock,
            variant.compare_at,
            variant.contents,
        )
        for variant in product.variants
    ]
    reviews = [
        (review.rating, review.title, review.body, review.author, review.written_on) for review in product.reviews
    ]
    notes = {}
    for name in _NOTE_FIELDS:
        if value := getattr(product, name):
            notes[name] = value
    option_names = list(product.variants[0].options)
    pictures = [product.pictures, _encode_variant_pictures(product), _encode_look(product.look)]
    documents = (product.attributes, option_names, variants, product.collections, reviews, notes, pictures)
    return (
        number,
        product.handle,
        product.title,
        product.brand,
        product.type,
        product.description,
        product.added_on.isoformat(),
        *(to_json(document).decode() for document in documents),
    )


def row_to_product(row: CatalogDbRow) -> Product:
    """Decode what `product_to_row` made."""
    number, handle, title, brand, product_type, description, added_on = row[:_PLAIN_COLUMN_COUNT]
    documents = map(from_json, row[_PLAIN_COLUMN_COUNT:])
    attributes, option_names, variants, collections, reviews, notes, (pictures, variant_pictures, look) = documents
    return Product(
        handle=handle,
        title=title,
        brand=brand,
        type=product_type,
        description=description,
        attributes=attributes,
        variants=_decode_variants(variants, option_names, variant_pictures, pictures),
        collections=tuple(collections),
        pictures=tuple(pictures),
        added_on=date.fromisoformat(added_on),
        reviews=tuple(
            ProductReview(rating, heading, body, author, date.fromisoformat(day))
            for rating, heading, body, author, day in reviews
        ),
        unlisted=notes.get("unlisted", {}),
        unknown=tuple(notes.get("unknown", ())),
        charts=notes.get("charts", {}),
        related={relation: tuple(numbers) for relation, numbers in notes.get("related", {}).items()},
        look=look and _decode_look(look),
        number=number,
    )


def row_digest(row: CatalogDbRow) -> bytes:
    """The hash of the columns that the shop's fingerprint covers."""
    columns = row[: len(FINGERPRINTED_COLUMNS)]
    return hashlib.sha256("\0".join(map(str, columns)).encode()).digest()


def _encode_variant_pictures(product: Product) -> list[int | str | None]:
    """Each variant's picture as its position among the product's pictures, or as its path if it is not one of them."""
    positions = {path: position for position, path in enumerate(product.pictures)}
    return [variant.picture and positions.get(variant.picture, variant.picture) for variant in product.variants]


def _decode_variants(
    variants: list[Any], option_names: list[str], variant_pictures: list[Any], product_pictures: list[str]
) -> tuple[Variant, ...]:
    # A variant that was added by hand may have no entry among the pictures.
    padded_pictures = variant_pictures + [None] * len(variants)
    decoded = []
    for (sku, values, price, stock, compare_at, contents), picture in zip(variants, padded_pictures, strict=False):
        if isinstance(picture, int):
            picture = product_pictures[picture]
        options = dict(zip(option_names, values, strict=True))
        decoded.append(Variant(sku, options, price, stock, compare_at, picture, contents and tuple(contents)))
    return tuple(decoded)


def _encode_look(look: ProductPictureSettings | None) -> list[Any] | None:
    if look is None:
        return None
    return [*vars(look.item).values(), look.pose, look.studio, look.wall]


def _decode_look(values: list[Any]) -> ProductPictureSettings:
    shape, finish, colour, trim, pattern, label, pose, studio, wall = values
    item = PicturedProductAppearance(shape, finish, colour, trim, pattern, label and tuple(label))
    return ProductPictureSettings(item, pose, studio, wall)

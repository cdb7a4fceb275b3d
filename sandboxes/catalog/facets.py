"""What a product can be filtered by, and how each filter is worded."""

from sandboxes.catalog.records import COLOUR, MATERIAL, SIZE, Product

AVAILABILITY, IN_STOCK, SOLD_OUT = "availability", "In stock", "Sold out"


def facet_values(product: Product) -> dict[str, list[str]]:
    values = {
        AVAILABILITY: [IN_STOCK if product.in_stock else SOLD_OUT],
        "type": [product.type.capitalize()],
        "brand": [product.brand],
        "rating": [f"{stars} stars and up" for stars in (4, 3) if (product.rating or 0) >= stars],
    }
    options = product.options
    for kind in (MATERIAL, COLOUR, SIZE):
        values[kind] = options.get(kind) or [product.attributes.get(kind, "")]
    return {kind: [value for value in found if value] for kind, found in values.items() if any(found)}


def label(key: str, locale: str) -> str:
    """The heading of a filter, option or attribute."""
    if key == COLOUR and locale == "en_US":
        return "Color"
    return key[:1].upper() + key[1:]

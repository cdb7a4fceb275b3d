"""What a product can be filtered by, and how each filter is worded."""

from shoptwin.sandboxes.catalog.catalog_records import COLOUR, MATERIAL, SIZE, Product

AVAILABILITY = "availability"
IN_STOCK = "In stock"
SOLD_OUT = "Sold out"
_KINDS = (AVAILABILITY, "type", "brand", "rating", MATERIAL, COLOUR, SIZE)


def facet_values(product: Product) -> dict[str, list[str]]:
    """A product's values by facet, without the facets for which it has none."""
    by_kind = {}
    for kind in _KINDS:
        if values := values_of_facet(product, kind):
            by_kind[kind] = values
    return by_kind


def values_of_facet(product: Product, kind: str) -> list[str]:
    """The values of one filter that find a product, as the filter words them."""
    if kind == AVAILABILITY:
        values = [IN_STOCK if product.in_stock else SOLD_OUT]
    elif kind == "type":
        values = [product.type.capitalize()]
    elif kind == "brand":
        values = [product.brand]
    elif kind == "rating":
        values = [f"{stars} stars and up" for stars in (4, 3) if (product.rating or 0) >= stars]
    elif kind in (MATERIAL, COLOUR, SIZE):
        values = product.options.get(kind) or [product.attributes.get(kind, "")]
    else:
        values = []
    return [value for value in values if value]


def attribute_label(key: str, locale: str) -> str:
    """The heading of a filter, option or attribute."""
    if key == COLOUR and locale == "en_US":
        return "Color"
    return key[:1].upper() + key[1:]

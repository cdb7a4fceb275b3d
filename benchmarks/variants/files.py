"""Writes merchants' files and a page in which one product has many variants, beside a few ordinary products."""

import csv
import io
import json
import math
from dataclasses import dataclass
from itertools import chain, islice, product
from random import Random

TITLE = "Harbour Shirt"
HANDLE = "harbour-shirt"
PRODUCT_TYPE = "shirt"
_PANELS = 20
_COLOURS = ("Red", "Blue", "Green", "Black", "White", "Grey", "Navy", "Olive")
_ORDINARY_PRODUCTS = {
    "Meadow Shirt": "Shirt",
    "Summit Shirt": "Shirt",
    "Orchard Jacket": "Jacket",
    "Lantern Jacket": "Jacket",
    "Pebble Scarf": "Scarf",
}


@dataclass(frozen=True)
class ProductPictureShape:
    """How the large product is made up."""

    options: list[dict[str, str]]
    """The option values of each variant."""
    picker: str = "select"
    own_prices: bool = False
    own_pictures: bool = False
    labels: int = 0
    """How many further categories, tags and pictures the product has."""


def _colour(number):
    return f"{_COLOURS[number % len(_COLOURS)]} {number + 100}"


def _three_options(colour, size, material):
    return {"Color": _colour(colour), "Size": f"{size + 30} cm", "Material": f"Weave {material + 1}"}


def _grid(count):
    side = math.ceil(count ** (1 / 3))
    return [_three_options(*places) for places in islice(product(range(side), repeat=3), count)]


def _one_option(count):
    return [{"Color": _colour(number)} for number in range(count)]


def _sparse(count):
    """Each option has about half as many values as there are variants."""
    rng = Random(0)
    values = count // 2
    return [_three_options(number // 2, rng.randrange(values), number * 7 % values) for number in range(count)]


def _many_options(count):
    """Twenty options of two values each."""
    return [_panel_options(bits) for bits in Random(0).sample(range(2**_PANELS), count)]


def _panel_options(bits):
    return {f"Panel {bit + 1}": ("Plain", "Ribbed")[bits >> bit & 1] for bit in range(_PANELS)}


SHAPES = {
    "grid": lambda count: ProductPictureShape(_grid(count), picker="buttons"),
    "one-option": lambda count: ProductPictureShape(_one_option(count)),
    "sparse": lambda count: ProductPictureShape(_sparse(count)),
    "many-options": lambda count: ProductPictureShape(_many_options(count)),
    "own-pictures": lambda count: ProductPictureShape(
        _one_option(count), picker="swatches", own_prices=True, own_pictures=True
    ),
    "many-labels": lambda count: ProductPictureShape(_grid(count), labels=count // 5),
}


def sku_of(number):
    """The SKU of the large product's variant with this number, counting from 0."""
    return f"HS{number:05}"


def is_sold_out(number):
    """Every tenth variant of the large product is."""
    return number % 10 == 9


def shopify_csv(shape):
    """The text of a Shopify export with the large product and five ordinary ones."""
    rows = _large_product_rows(shape) + _ordinary_rows()
    columns = dict.fromkeys(chain.from_iterable(rows))
    text = io.StringIO()
    writer = csv.DictWriter(text, list(columns))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def _large_product_rows(shape):
    rows = []
    for number, options in enumerate(shape.options):
        price = 20 + number / 100 if shape.own_prices else 20
        row = _variant_row(HANDLE, sku_of(number), options, price)
        if is_sold_out(number):
            row["Variant Inventory Qty"] = 0
        if shape.own_pictures:
            row["Variant Image"] = f"https://pictures.example/{sku_of(number)}.jpg"
        rows.append(row)
    categories = ["Clothes > Shirts"]
    tags = []
    for number in range(shape.labels):
        categories.append(f"Ranges > Range {number}")
        tags.append(f"tag {number}")
        rows.append({"Handle": HANDLE, "Image Src": f"https://pictures.example/view-{number}.jpg"})
    rows[0] |= {"Title": TITLE, "Vendor": "Tidewater", "Type": "Shirt"}
    rows[0] |= {"Category": "|".join(categories), "Tags": ", ".join(tags)}
    return rows


def _ordinary_rows():
    rows = []
    for index, (title, kind) in enumerate(_ORDINARY_PRODUCTS.items()):
        handle = title.lower().replace(" ", "-")
        variants = [_variant_row(handle, f"OR{index}{size}", {"Size": size}, 30 + 5 * index) for size in "SML"]
        variants[0] |= {"Title": title, "Vendor": "Fernhill", "Type": kind, "Category": f"Clothes > {kind}s"}
        rows += variants
    return rows


def listed_options_json(option_count, value_count):
    """A JSON file with one product that lists its options and no variants."""
    values = [f"No. {number}" for number in range(value_count)]
    listed = {f"Part {number}": values for number in range(option_count)}
    return json.dumps([{"title": TITLE, "price": 20, "options": listed}])


def product_page(shape):
    """A store's page that declares each variant as an item of its own, and lists them in a table of radio buttons."""
    group = {"@type": "ProductGroup", "@id": "#group", "name": TITLE}
    items = []
    rows = []
    for number, options in enumerate(shape.options):
        name = " / ".join(options.values())
        offer = {"@type": "Offer", "price": "20.00", "priceCurrency": "USD"}
        item = {"@type": "Product", "name": f"{TITLE} {name}", "sku": sku_of(number), "offers": offer}
        items.append(item | {"isVariantOf": group})
        radio = f'<input type="radio" name="id" value="{number}">'
        rows.append(f"<tr><td>{radio}</td><td>{name}</td><td>SKU: {sku_of(number)}</td><td>$20.00</td></tr>")
    return (
        f'<html lang="en"><head><title>{TITLE}</title>'
        f'<script type="application/ld+json">{json.dumps({"@graph": items})}</script></head>'
        f'<body><main><h1>{TITLE}</h1><p class="price">$20.00</p><form method="post" action="/cart/add">'
        f"<table><tr><th></th><th>Style</th><th>Code</th><th>Price</th></tr>{''.join(rows)}</table>"
        "<button>Add to cart</button></form></main></body></html>"
    )


def _variant_row(handle, sku, options, price):
    row = {"Handle": handle, "Variant SKU": sku, "Variant Price": f"{price:.2f}", "Variant Inventory Qty": 20}
    for number, (name, value) in enumerate(options.items(), 1):
        row |= {f"Option{number} Name": name, f"Option{number} Value": value}
    return row

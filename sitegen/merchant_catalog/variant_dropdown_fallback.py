"""Switches a shop to drop-down lists if a merchant's options have too many values for buttons."""

from collections.abc import Callable, Iterable

from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.specgen.shop_spec_model import Spec

MAX_BUTTONS = 250
"""For one option. The time that Chromium takes for the accessibility tree of radio buttons is quadratic in them."""


def with_usable_picker(spec: Spec, products: Iterable[Product], warn: Callable[[str], None]) -> Spec:
    """The spec, with lists in place of buttons or swatches if some option has too many values for those."""
    picker = spec.layout.variant_picker
    if picker == "select":
        return spec
    for product in products:
        for name, values in product.options.items():
            if len(values) > MAX_BUTTONS:
                warn(f"“{product.title}” has {len(values):,} values of {name}, so the shop has lists and not {picker}.")
                layout = spec.layout.model_copy(update={"variant_picker": "select"})
                return spec.model_copy(update={"layout": layout})
    return spec

"""Reads the product's title, availability and brand from the text that a shopper sees."""

from shoptwin.explorer.product_extraction import storefront_text_patterns
from shoptwin.explorer.product_extraction.main_product_locator import MainProductRegion
from shoptwin.explorer.product_extraction.sku.sku_prefix_patterns import RELIABLE_SKU_LABELS

_MAX_LABEL_CHARS = 60
_MAX_BRAND_CHARS = 40


def read_displayed_title(region: MainProductRegion) -> str | None:
    """The text of the product's heading, without a labelled SKU at its end."""
    if not region.titles:
        return None
    heading = region.titles[0]
    first, *rest = region.layout.fragments[heading.start : heading.end]
    parts = [first.text]
    for fragment in rest:
        if any(label.pattern.match(fragment.text) for label in RELIABLE_SKU_LABELS):
            break
        parts.append(fragment.text)
    return " ".join(parts)


def read_displayed_availability(region: MainProductRegion) -> bool | None:
    """Whether the product is shown as in stock, or None if the page does not say.

    A buy button wins over "sold out", which themes leave in the page for other sizes and for scripts.
    """
    button = region.buy_button
    if button and not storefront_text_patterns.SOLD_OUT.search(region.layout.text(button)):
        return True
    for index, fragment in enumerate(region.layout.fragments):
        element = fragment.element
        if len(fragment.text) >= _MAX_LABEL_CHARS or element.is_hidden or element.tag in ("option", "label"):
            continue
        says_sold_out = storefront_text_patterns.SOLD_OUT.search(fragment.text)
        if not (says_sold_out or storefront_text_patterns.IN_STOCK.match(fragment.text)):
            continue
        if region.title_proximity(index) > 0.4 and region.unrelatedness(index) < 0.4:
            return not says_sold_out
    return None


def read_displayed_brand(region: MainProductRegion) -> str | None:
    """The text after a label such as "Brand:", in the same fragment or the next."""
    fragments = region.layout.fragments
    for index, fragment in enumerate(fragments):
        if len(fragment.text) >= _MAX_LABEL_CHARS:
            continue
        label = storefront_text_patterns.BRAND_LABEL.match(fragment.text)
        if not label or region.unrelatedness(index) > 1:
            continue
        after_label = fragment.text[label.end() :]
        if after_label:
            if ":" in label["gap"]:
                return after_label
        elif region.layout.are_grouped(index, index + 1, max_size=2):
            next_text = fragments[index + 1].text
            if len(next_text) < _MAX_BRAND_CHARS:
                return next_text.lstrip(": ") or None
    return None

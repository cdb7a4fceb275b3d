"""Measures a store's design tokens (colours, fonts and spacing) on its rendered pages."""

import itertools
import re
from collections import Counter
from statistics import median

from pydantic import JsonValue

from shoptwin.browser.page_model.dom_node import TEXT_TAG, DomNode, NodeBoundingBox
from shoptwin.browser.page_model.dom_snapshot import DESIGN_STYLES
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.playwright_tab import PlaywrightTab
from shoptwin.core.colours import to_hex
from shoptwin.driver.page_reading.page_regions import controls_in_region, main_heading, nodes_in_region
from shoptwin.driver.page_reading.product_buy_box_finder import add_to_cart_button
from shoptwin.driver.page_reading.product_card_finder import main_grid_cards

# A canvas turns any CSS colour, oklch() too, into sRGB.
_TO_RGB = """colours => colours.map(colour => {
  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  for (const fill of ['#fff', colour]) { pen.fillStyle = fill; pen.fillRect(0, 0, 1, 1); }
  return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
})"""
# The first match counts, so that "sans-serif" is not taken for a serif.
_TYPEFACES = {
    "slab": r"slab|bitter|arvo|rockwell|courier|mono",
    "rounded": r"round|nunito|quicksand|comfortaa|baloo|fredoka",
    "geometric": r"futura|poppins|montserrat|avenir|gothic|jost|dm sans|raleway|outfit|gotham|circular",
    "sans": r"sans|system|helvetica|arial",
    "serif": r"serif|georgia|times|garamond|playfair|baskerville|lora|merriweather|caslon|bodoni|didot|cormorant",
}
_MIN_PICTURE_AREA_PX = 900
_DEFAULT_FONT_SIZE_PX = 16


def measure_product_tokens(tab: PlaywrightTab) -> dict[str, JsonValue]:
    """The palette, fonts and corner radius. They are read from a product page, which has one plain main button."""
    view = tab.view(DESIGN_STYLES)
    text_elements = _body_text_elements(view)
    heading = main_heading(view)
    if not text_elements or heading is None:
        return {}

    colours = {"background": _background_colour(heading), "text": _commonest_style(text_elements, "color")}
    if header_colour := _header_colour(view):
        colours["header"] = header_colour
    font_size = _commonest_style(text_elements, "font-size").removesuffix("px")
    tokens: dict[str, JsonValue] = {
        "heading_font": _typeface_kind(heading.style.get("font-family", "")),
        "body_font": _typeface_kind(_commonest_style(text_elements, "font-family")),
        "font_size_px": round(float(font_size or _DEFAULT_FONT_SIZE_PX)),
    }
    button = add_to_cart_button(view)
    if button is not None:
        colours["accent"] = _accent_colour(button)
        # A pill-shaped button declares a radius that is far larger than itself.
        tokens["corner_px"] = round(min(button.pixels("border-top-left-radius"), button.box.height / 2))
    rgb_values = tab.evaluate(_TO_RGB, list(colours.values()))
    hex_colours = {name: to_hex(*rgb) for name, rgb in zip(colours, rgb_values, strict=True)}
    return hex_colours | tokens


def measure_listing_tokens(tab: PlaywrightTab) -> dict[str, JsonValue]:
    """The spacing and the shape of pictures, from a grid of products. What cannot be measured is left out."""
    view = tab.view()
    content = [node.box for node in nodes_in_region(view, "main") if _is_visible_content(node)]
    cards = [card.node.box for card in main_grid_cards(view)]
    pictures = _card_picture_boxes(view)
    row_steps = [
        below.y - above.y for above, below in itertools.pairwise(cards) if below.y - above.y > above.height / 2
    ]
    gaps = [right.x - left.x - left.width for left, right in itertools.pairwise(pictures) if right.x > left.x]

    tokens: dict[str, JsonValue] = {}
    if content:
        left_edge = min(box.x for box in content)
        right_edge = max(box.x + box.width for box in content)
        tokens["page_width_px"] = round(right_edge - left_edge)
    if pictures:
        tokens["picture_ratio"] = round(median(box.width / box.height for box in pictures), 2)
    if cards:
        tokens["listing_top_px"] = round(cards[0].y)
    if row_steps:
        tokens["row_px"] = round(median(row_steps))
    if gaps:
        tokens["gap_px"] = round(median(gaps))
    return tokens


def _body_text_elements(view: DomView) -> list[DomNode]:
    """The parent of each visible text node in the main region."""
    elements = []
    for node in nodes_in_region(view, "main"):
        if node.tag == TEXT_TAG and node.shown and node.text and node.parent:
            elements.append(node.parent)
    # Side columns can hold more text in links than the page has in prose.
    return [element for element in elements if not element.closest("a", "button")] or elements


def _commonest_style(elements: list[DomNode], style: str) -> str:
    """The value of a CSS property that the most characters have."""
    characters: Counter[str] = Counter()
    for element in elements:
        characters[element.style.get(style, "")] += len(element.text)
    return characters.most_common(1)[0][0]


def _header_colour(view: DomView) -> str | None:
    """The commonest background behind the header's links, preferring those of the navigation bar."""
    links = [node for node in controls_in_region(view, "header") if node.shown and node.text]
    if not links:
        return None
    in_navigation = [link for link in links if link.closest("nav")]
    backgrounds = Counter(_background_colour(link.parent or link) for link in in_navigation or links)
    return backgrounds.most_common(1)[0][0]


def _accent_colour(button: DomNode) -> str:
    """The button's fill or, if it is only outlined, the colour of its text."""
    fill = _background_colour(button)
    if fill != _background_colour(button.parent or button):
        return fill
    return button.style.get("color", "#000")


def _is_visible_content(node: DomNode) -> bool:
    if not (node.shown and node.box.area):
        return False
    return node.tag == "img" or (node.tag == TEXT_TAG and bool(node.text))


def _card_picture_boxes(view: DomView) -> list[NodeBoundingBox]:
    """The box of the largest picture on each card that has one."""
    largest = []
    for card in main_grid_cards(view):
        boxes = [node.box for node in card.node.walk() if node.tag == "img" and node.box.area > _MIN_PICTURE_AREA_PX]
        if boxes:
            largest.append(max(boxes, key=lambda box: box.area))
    return largest


def _background_colour(node: DomNode) -> str:
    """The colour that shows behind a node: its own, or that of the nearest ancestor that has one."""
    for ancestor in node.self_and_ancestors():
        colour = ancestor.style.get("background-color", "")
        if colour and not _is_transparent(colour):
            return colour
    return "#fff"


def _is_transparent(colour: str) -> bool:
    # A last number of 0 is the opacity, except in rgb(), where it is the blue.
    return bool(re.search(r"[,/] 0\)$", colour)) and not colour.startswith("rgb(")


def _typeface_kind(families: str) -> str:
    """The kind of the first family in a CSS font list whose name gives its kind away."""
    for family in families.lower().split(","):
        for kind, pattern in _TYPEFACES.items():
            if re.search(pattern, family):
                return kind
    return "sans"

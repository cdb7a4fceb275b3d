"""Finds the buy box of a product page: its price, its options, its quantity and the button that adds to the cart."""

import re
from decimal import Decimal

from shoptwin.browser.page_model.aria_roles import FIELD_ROLES
from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView, cached_per_view
from shoptwin.driver.page_reading.displayed_prices import DisplayedPrice, current_and_old_price, find_displayed_prices
from shoptwin.driver.page_reading.filter_and_variant_controls import (
    ChoiceControlGroup,
    group_by_caption,
    group_of_select,
)
from shoptwin.driver.page_reading.page_regions import controls_in_region, main_heading, nodes_in_region, region_of
from shoptwin.driver.page_reading.product_card_finder import in_card
from shoptwin.driver.page_reading.shopping_term_lexicon import (
    control_mentions,
    first_concept_mentioned,
    is_only_concept,
    markup_mentions,
    mentions_concept,
)
from shoptwin.driver.price_parsing import ParsedPrice, find_prices

OPTION_KINDS = ("colour", "size", "material")
# Concepts of the lexicon. Each tuple lists what a control is not, if it mentions one of them.
_NOT_ADDING = ("wishlist", "compare", "checkout", "share", "reviews", "notify")
_NOT_BUYING = (*_NOT_ADDING, "newsletter", "search", "login")
_NOT_OPTIONS = (*_NOT_BUYING, "size_guide", "quantity", "add_to_cart", "carousel", "description", "shipping")
_MAX_BUTTON_NAME_CHARS = 79
_MAX_PRICE_CHARS = 44
# Distances in nodes, in document order.
_OLD_PRICE_REACH = 60
_BUTTON_REACH = 400
_BUY_BOX_REACH = 80


@cached_per_view
def main_product_prices(view: DomView) -> list[DisplayedPrice]:
    """The product's own price, with the earlier price if one stands beside it."""
    title = main_heading(view)
    prices = [
        price
        for price in find_displayed_prices(view)
        if not in_card(price.node) and not price.node.closest("label", "button")
    ]
    candidates = _current_price_candidates(prices)
    if title is None or not candidates:
        return []
    # The largest wins, and among equals the nearest to the title.
    main = max(candidates, key=lambda each: (each.node.pixels("font-size"), -abs(each.node.index - title.index)))
    old = [each for each in prices if each.is_old and abs(each.node.index - main.node.index) < _OLD_PRICE_REACH]
    return [main, *old]


def _current_price_candidates(prices: list[DisplayedPrice]) -> list[DisplayedPrice]:
    current = [
        each
        for each in prices
        if not each.is_old and not each.is_incidental and len(each.node.text) <= _MAX_PRICE_CHARS
    ]
    shown_apart = [each for each in current if not each.in_name]
    # An amount in the title is the price only if the page shows no other, not even an old one.
    if shown_apart or any(each.is_old for each in prices):
        current = shown_apart
    # A stock code can look like a price, as RS0040 does like 40 rupees.
    current = [each for each in current if not re.fullmatch(r"[A-Z]{1,4}\d+", each.node.text)] or current
    # A zero is mostly the total of an empty cart.
    return [each for each in current if each.price.amount] or current


def main_product_offer(view: DomView) -> tuple[ParsedPrice, Decimal | None] | None:
    """What the product costs now, and its earlier price if there is one. None if the page shows no price."""
    return current_and_old_price(main_product_prices(view))


@cached_per_view
def add_to_cart_button(view: DomView) -> DomNode | None:
    """The button that adds the product to the cart, by its name, its markup, a bare "Buy", or else its place."""
    candidates = list(filter(_could_add_to_cart, controls_in_region(view, "main")))
    candidates.sort(key=lambda node: not node.shown)
    for node in candidates:
        if mentions_concept("add_to_cart", node.name):
            return node
    buttons = [node for node in candidates if node.role == "button"]
    for button in buttons:
        if _is_marked_as_adding(button):
            return button
    for button in buttons:
        if is_only_concept("buy", button.name):
            return button
    return _button_after_price(view, candidates)


def _could_add_to_cart(control: DomNode) -> bool:
    if control.role in FIELD_ROLES or control.tag == "select" or not control.rendered or in_card(control):
        return False
    return len(control.name) <= _MAX_BUTTON_NAME_CHARS and not first_concept_mentioned(_NOT_ADDING, control.name)


def adds_to_cart(control: DomNode) -> bool:
    """Whether its name or its markup says that it puts goods in the cart. "Buy" alone could place an order."""
    if control.role in FIELD_ROLES or len(control.name) > _MAX_BUTTON_NAME_CHARS:
        return False
    if mentions_concept("commit", control.name) or first_concept_mentioned(_NOT_ADDING, control.name):
        return False
    if mentions_concept("add_to_cart", control.name):
        return True
    # Themes give a button that enquires the same class. So in a language that we can read, the name must agree.
    is_english = control.view.language.lower().startswith("en") and any(map(str.isalpha, control.name))
    name_agrees = mentions_concept("buy", control.name) or mentions_concept("cart", control.name)
    return _is_marked_as_adding(control) and (name_agrees or not is_english)


def is_named_for_adding(button: DomNode) -> bool:
    """Whether `add_to_cart_button` would know the button by its name or markup, and not only by its place."""
    if mentions_concept("add_to_cart", button.name) or is_only_concept("buy", button.name):
        return True
    return _is_marked_as_adding(button)


def _is_marked_as_adding(button: DomNode) -> bool:
    """By its own markup, or by the address of the form that it sends."""
    form = button.closest("form")
    action = ""
    if form is not None and button.get("type") in ("", "submit") and button.tag != "summary":
        action = form.get("action")
    if mentions_concept("add_to_cart", f"{button.markup_names} {action}"):
        return True
    return is_only_concept("buy", button.name) and mentions_concept("cart", action)


def _button_after_price(view: DomView, buttons: list[DomNode]) -> DomNode | None:
    """In a language that the lexicon lacks: the first wide button after the price, if it can send no message."""
    prices = main_product_prices(view)
    if not prices:
        return None
    for button in buttons:
        is_after_price = 0 < button.index - prices[0].node.index < _BUTTON_REACH
        is_wide = button.box.width >= 80 and len(button.name) > 4 and button.tag in ("button", "input")
        if not (is_after_price and is_wide) or _has_other_purpose(button):
            continue
        is_one_of_a_kind = not any(other is not button and other.tag_path == button.tag_path for other in buttons)
        if is_one_of_a_kind or _posts_form(button):
            return button
    return None


def _has_other_purpose(button: DomNode) -> bool:
    """Whether it opens a fold, is marked as something else, or would send a text that a shopper typed."""
    if "aria-expanded" in button.attrs or is_only_concept("read_more", button.name):
        return True
    if any(markup_mentions(concept, button) for concept in _NOT_BUYING):
        return True
    form = button.closest("form")
    return form is not None and any(node.role == "textbox" and not node.value.isdecimal() for node in form.walk())


def _posts_form(button: DomNode) -> bool:
    form = button.closest("form")
    return form is not None and form.get("method").lower() == "post" and button.get("type") != "button"


@cached_per_view
def buy_box(view: DomView) -> list[DomNode]:
    """The nodes from the title to the button, and the rest of the button's form."""
    title = main_heading(view)
    if title is None:
        return []
    start = title.end
    if anchor := _buy_box_anchor(view, title):
        end = anchor.end
        if anchor.end <= title.index:
            start = anchor.index
    else:
        prices = main_product_prices(view)
        last_known = prices[0].node if prices else title
        end = last_known.end + _BUY_BOX_REACH
    return [node for node in nodes_in_region(view, "main") if start <= node.index < end and not in_card(node)]


def _buy_box_anchor(view: DomView, title: DomNode) -> DomNode | None:
    """The element with which the buy box ends: its form, or else the button with what stands right beside it."""
    button = add_to_cart_button(view)
    form = button.closest("form") if button else _form_of_options(view, title)
    # Some frameworks wrap the whole page in one form.
    if form and (title not in form or region_of(form) == "main"):
        return form
    if button is None:
        return None
    row = button.parent
    if row and title not in row and row.box.height < 150:
        return row
    return button


def _form_of_options(view: DomView, title: DomNode) -> DomNode | None:
    """The first form after the title, if it has choices. The button may be gone while a sold-out variant is chosen."""
    for node in nodes_in_region(view, "main"):
        if node.tag == "form" and node.shown and node.index > title.index and not in_card(node):
            has_choices = any(inner.tag == "select" or inner.role == "radio" for inner in node.walk())
            return node if has_choices and not node.contains_tag("textarea") else None
    return None


@cached_per_view
def quantity_field(view: DomView) -> DomNode | None:
    """The field or `<select>` for the quantity, by its name, or else because it starts at 1."""
    fields = [node for node in buy_box(view) if node.shown and node.tag in ("input", "select") and node.role]
    for field in fields:
        if field.role != "button" and control_mentions("quantity", field):
            return field
    return next(filter(_counts_from_one, fields), None)


def _counts_from_one(field: DomNode) -> bool:
    if field.role in FIELD_ROLES and field.value == "1":
        return True
    return field.tag == "select" and [choice.label for choice in group_of_select(field).choices[:2]] == ["1", "2"]


def quantity_stepper(view: DomView) -> DomNode | None:
    """A number between a minus and a plus, where there is no field to type it in."""
    for node in buy_box(view):
        if node.shown and re.fullmatch(r"[-−–]?\s*1\s*\+?", node.text):
            buttons = [inner for inner in node.walk()[1:] if inner.is_control and inner.shown]
            if len(buttons) == 2 and not any(button.text == "1" for button in buttons):
                return node
    return None


@cached_per_view
def option_groups(view: DomView) -> list[ChoiceControlGroup]:
    """The pickers of the product's options, such as size and colour, in the page's order. One for each caption."""
    not_options = (add_to_cart_button(view), quantity_field(view))
    controls = [node for node in buy_box(view) if node.is_control and node not in not_options]
    radios = group_by_caption([node for node in controls if node.role == "radio" and node.click_target])
    button_rows = _button_option_groups(view, controls)
    selects = [group_of_select(node) for node in controls if node.tag == "select" and _is_offered(node)]
    groups_by_caption: dict[str, ChoiceControlGroup] = {}
    # In reverse, so that of two pickers for one option, radios win over buttons, and buttons over a `<select>`.
    for group in reversed(radios + button_rows + selects):
        if group.choices and not mentions_concept("rating", group.caption):
            groups_by_caption[group.caption.casefold()] = group
    return sorted(groups_by_caption.values(), key=lambda group: group.choices[0].node.index)


def _button_option_groups(view: DomView, controls: list[DomNode]) -> list[ChoiceControlGroup]:
    """The pickers that are rows of buttons or links, which come before the button that adds to the cart."""
    add_button = add_to_cart_button(view)
    stepper = quantity_stepper(view)
    buttons = []
    for node in controls:
        is_after_add_button = add_button is not None and node.index >= add_button.index
        in_stepper = stepper is not None and node in stepper
        if not is_after_add_button and not in_stepper and _could_be_option(node):
            buttons.append(node)
    return list(filter(_is_row_of_options, group_by_caption(buttons)))


def checkbox_groups(view: DomView) -> list[ChoiceControlGroup]:
    """Extras of which a shopper may tick several. A lone box is mostly a consent or a gift wrap."""
    boxes = [node for node in buy_box(view) if node.role == "checkbox" and node.click_target]
    return [
        group
        for group in group_by_caption(boxes)
        if len(group.choices) > 1 and not first_concept_mentioned(_NOT_OPTIONS, group.caption)
    ]


def upload_fields(view: DomView) -> list[DomNode]:
    """The buy box's fields for a file, such as a picture to print. They may be hidden behind a label."""
    return [node for node in buy_box(view) if node.get("type") == "file"]


def option_menus(view: DomView) -> list[DomNode]:
    """Pickers that draw their choices only once they are open."""
    return [
        node
        for node in buy_box(view)
        if node.shown
        and node.tag not in ("select", "input")
        and (node.role == "combobox" or node.get("aria-haspopup") == "listbox")
    ]


def text_fields(view: DomView) -> list[DomNode]:
    """The buy box's fields for the shopper's own words, such as an engraving."""
    return [
        node
        for node in buy_box(view)
        if node.shown and node.role == "textbox" and node is not quantity_field(view) and not _asks_for_contact(node)
    ]


def _asks_for_contact(field: DomNode) -> bool:
    return (
        field.get("type") in ("email", "password", "tel")
        or control_mentions("notify", field)
        or "mail" in field.markup_names
    )


def is_sold_out(view: DomView) -> bool:
    """Whether the variant that is shown cannot be bought, by the button or by the words in the buy box."""
    button = add_to_cart_button(view)
    if button and not button.disabled:
        return mentions_concept("sold_out", button.name)
    for node in buy_box(view):
        # A label may say so of another variant.
        if node.rendered and not node.closest("label") and mentions_concept("sold_out", node.value):
            return True
    # A disabled button may only be waiting for a size.
    return button is not None and not option_groups(view)


def _is_offered(select: DomNode) -> bool:
    """Whether a `<select>` is shown itself, or is hidden behind a label or a styled stand-in."""
    if select.rendered:
        return True
    if select.parent is None or not select.parent.shown:
        return False
    siblings = select.parent.children
    has_stand_in = any(node.shown and (node.get("aria-haspopup") or node.role == "combobox") for node in siblings)
    return has_stand_in or bool(select.labels)


def _could_be_option(control: DomNode) -> bool:
    is_button = control.role in ("button", "link", "option", "") and control.tag not in ("summary", "input")
    if not is_button or not control.shown or "aria-expanded" in control.attrs:
        return False
    name = control.name or control.get("data-value")
    return 0 < len(name) < 40 and name not in ("+", "-", "−", "–") and not first_concept_mentioned(_NOT_OPTIONS, name)


def _is_row_of_options(group: ChoiceControlGroup) -> bool:
    nodes = [choice.node for choice in group.choices]
    are_built_alike = len({node.tag_path for node in nodes}) == 1
    if not are_built_alike:
        return False
    has_known_caption = first_concept_mentioned(OPTION_KINDS, group.caption) is not None
    if any(node.url for node in nodes):
        return has_known_caption and len(nodes) > 1
    if has_known_caption:
        return True
    # Pictures with no caption are a gallery's thumbnails.
    has_caption = 0 < len(group.caption) < 30 and not find_prices(group.caption)
    return len(nodes) > 1 and (has_caption or not nodes[0].contains_tag("img", "svg"))

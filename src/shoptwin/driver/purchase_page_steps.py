"""The steps that lead from a product to an order: the product page, the cart, signing in and the checkout."""

import re
from collections.abc import Mapping

from shoptwin.browser.page_model.aria_roles import FIELD_ROLES
from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.driver import shopping_action_intents
from shoptwin.driver.element_actions import (
    DriverSteps,
    ImpossiblePageIntentError,
    click,
    closed_details_summary,
    fill_and_press_enter,
    find_same_node,
    has_name,
    select_choice,
)
from shoptwin.driver.page_reading import category_page_controls, header_control_finder, product_buy_box_finder
from shoptwin.driver.page_reading.cart_widget_detection import QuantityStepper, stepper_around
from shoptwin.driver.page_reading.filter_and_variant_controls import ChoiceControlGroup, SelectablePageOption
from shoptwin.driver.page_reading.link_classifier import url_names_concept
from shoptwin.driver.page_reading.page_regions import controls_in_region, main_heading
from shoptwin.driver.page_reading.shopping_term_lexicon import control_mentions, mentions_concept, normalize_words

_MAX_CHECKOUT_PAGES = 5
_MAX_STEPPER_CLICKS = 30


def add_to_cart(view: DomView, wanted: shopping_action_intents.AddToCartIntent) -> DriverSteps:
    """On a product page, choose the variant, enter the quantity and any inscription, and press the button."""
    view = yield from select_variant_options(view, wanted.options)
    if wanted.quantity != 1:
        view = yield from _enter_quantity(product_buy_box_finder.quantity_field(view), wanted.quantity)
    if wanted.inscription:
        fields = product_buy_box_finder.text_fields(view)
        if not fields:
            raise ImpossiblePageIntentError("found no field for the shopper's own words")
        view = yield PageAction("fill", fields[0], wanted.inscription)
    button = product_buy_box_finder.add_to_cart_button(view)
    if button is not None and button.disabled:
        raise ImpossiblePageIntentError("the button that adds to the cart is disabled")
    return (yield from click(button, "button that adds to the cart"))


def select_variant_options(view: DomView, options: Mapping[str, str]) -> DriverSteps:
    """Choose each option's value on a product page, unless it is chosen already."""
    for name, value in options.items():
        choice = _find_option_choice(view, name, value)
        if choice is None:
            raise ImpossiblePageIntentError(f"found no {name} {value!r} to pick")
        if not choice.node.selected:
            view = yield from select_choice(choice)
    return view


def open_cart(view: DomView) -> DriverSteps:
    """Open the cart's page. The header's link may open only a panel, which links on to that."""
    if _is_cart_page(view):
        return view
    controls = header_control_finder.cart_controls(view)
    opened = yield from click(controls[0] if controls else None, "way to the cart")
    if opened.url != view.url:
        return opened
    panel_refs = {node.ref for node in header_control_finder.newly_shown_nodes(view, opened)}
    for control in header_control_finder.cart_controls(opened):
        if control.url and control.ref in panel_refs:
            return (yield from click(control, "way to the cart"))
    return opened


def set_quantity(view: DomView, title: str, quantity: int) -> DriverSteps:
    """Open the cart and change a product's line, by its field or its plus and minus. 0 removes the line."""
    view = yield from open_cart(view)
    controls = _cart_line_controls(view, title)
    if quantity == 0:
        removers = (node for node in controls if node.role != "spinbutton" and control_mentions("remove", node))
        return (yield from click(next(removers, None), f"way to remove {title!r}"))
    fields = [node for node in controls if node.role in FIELD_ROLES or node.tag == "select"]
    if not fields:
        return (yield from _step_to_quantity(view, title, quantity))
    view = yield from _enter_quantity(fields[0], quantity)
    # A `<select>` applies at once, and a text field needs Enter.
    for control in _cart_line_controls(view, title):
        if control.role in FIELD_ROLES:
            return (yield PageAction("press", control, "Enter"))
    return view


def enter_code(view: DomView, code: str) -> DriverSteps:
    """Open the cart and send a promotion code, whose field may be folded away."""
    view = yield from open_cart(view)
    controls = controls_in_region(view, "main")
    folded_fields = [node for node in controls if node.role in FIELD_ROLES and closed_details_summary(node)]
    for field in visible_fields(view) + folded_fields:
        if control_mentions("promo_code", field):
            return (yield from fill_and_press_enter(field, code))
    raise ImpossiblePageIntentError("found no field for a code")


def sign_in(view: DomView, wanted: shopping_action_intents.SignInIntent) -> DriverSteps:
    """Sign in from any page. If the intent has a name, open an account instead."""
    if not _shows_password_field(view):
        links = (
            node
            for node in controls_in_region(view, "header")
            if node.shown and url_names_concept("login", node.url or "")
        )
        view = yield from click(next(links, None), "way to sign in")
    if wanted.name is not None:
        links = (
            node
            for node in controls_in_region(view, "main")
            if node.url and node.shown and control_mentions("login", node)
        )
        view = yield from click(next(links, None), "way to open an account")
    values = {
        "username": wanted.email,
        "email": wanted.email,
        "name": wanted.name or "",
        "new-password": wanted.password,
        "current-password": wanted.password,
    }
    return (yield from fill_and_submit_form(view, values))


def check_out(view: DomView, wanted: shopping_action_intents.CheckOutIntent) -> DriverSteps:
    """Go from the cart through the checkout's pages, until the order is placed."""
    view = yield from open_cart(view)
    view = yield from click(_checkout_control(view), "way to the checkout")
    for _ in range(_MAX_CHECKOUT_PAGES):
        if _shows_password_field(view):
            raise ImpossiblePageIntentError("the checkout asks for an account")
        if not url_names_concept("checkout", view.url):
            return view
        radio = _delivery_method_radio(view, wanted.method)
        if radio is not None and not radio.selected:
            view = yield from click(radio, f"way to choose {wanted.method!r}")
        view = yield from fill_and_submit_form(view, wanted.details)
    raise ImpossiblePageIntentError(f"the checkout did not end in {_MAX_CHECKOUT_PAGES} pages")


def fill_and_submit_form(view: DomView, values: Mapping[str, str]) -> DriverSteps:
    """Fill in the page's fields, whose `autocomplete` attributes are the keys of `values`, and press the first button.

    Raises `ImpossiblePageIntentError` if the next page shows an alert.
    """
    for field in visible_fields(view):
        value = values.get(field.get("autocomplete"))
        if not value:
            continue
        if field.tag == "select":
            option = _option_of(field, value)
            if not option.selected:
                view = yield PageAction("select", find_same_node(field, view) or field, option.text)
        elif value != field.value:
            view = yield PageAction("fill", find_same_node(field, view) or field, value)
    view = yield from click(_first_form_button(view), "button to go on")
    alerts = [node for node in view.body.walk() if node.role == "alert" and node.shown]
    if alerts and alerts[0].text:
        raise ImpossiblePageIntentError(f"the shop refused: {alerts[0].text}")
    return view


def visible_fields(view: DomView) -> list[DomNode]:
    """The text fields and `<select>`s that are shown between header and footer."""
    controls = controls_in_region(view, "main")
    return [node for node in controls if node.shown and (node.role in FIELD_ROLES or node.role == "combobox")]


def _find_option_choice(view: DomView, name: str, value: str) -> SelectablePageOption | None:
    """The choice with that value. A group whose caption is the option's name is tried before the others."""
    groups = sorted(product_buy_box_finder.option_groups(view), key=lambda group: not _is_captioned(group, name))
    for group in groups:
        if choice := group.choice(value):
            return choice
    return None


def _is_captioned(group: ChoiceControlGroup, name: str) -> bool:
    if normalize_words(group.caption) == normalize_words(name):
        return True
    return name in category_page_controls.FILTER_KINDS and mentions_concept(name, group.caption)


def _enter_quantity(field: DomNode | None, quantity: int) -> DriverSteps:
    if field is None:
        raise ImpossiblePageIntentError("found no quantity field")
    return (yield PageAction("select" if field.tag == "select" else "fill", field, str(quantity)))


def _step_to_quantity(view: DomView, title: str, quantity: int) -> DriverSteps:
    """Click the minus or the plus beside the line's number until that is right."""
    for _ in range(_MAX_STEPPER_CLICKS):
        stepper = _cart_line_stepper(view, title)
        if stepper.number == quantity:
            return view
        view = yield PageAction("click", stepper.plus if stepper.number < quantity else stepper.minus)
    raise ImpossiblePageIntentError(f"the quantity did not reach {quantity}")


def _cart_line_stepper(view: DomView, title: str) -> QuantityStepper:
    for control in _cart_line_controls(view, title):
        if stepper := stepper_around(control):
            return stepper
    raise ImpossiblePageIntentError("found no quantity field")


def _is_cart_page(view: DomView) -> bool:
    """By its URL, or by its heading unless it is a product or a listing that is named like a cart."""
    if url_names_concept("cart", view.url):
        return True
    heading = main_heading(view)
    if heading is None or not mentions_concept("cart", heading.text):
        return False
    return not (product_buy_box_finder.add_to_cart_button(view) or category_page_controls.sort_control(view))


def _cart_line_controls(view: DomView, title: str) -> list[DomNode]:
    """The controls beside the link with the product's name."""
    shown = [node for node in view.controls if node.shown]
    product_links = [node for node in shown if has_name(node, title)]
    if not product_links:
        # Some carts put the variant after the name, as in "Mug, blue" or "Mug (blue)".
        with_variant = re.compile(rf"{re.escape(title)}(,| [-–(])", re.IGNORECASE)
        product_links = [node for node in shown if with_variant.match(node.name)]
    for link in product_links:
        for ancestor in link.self_and_ancestors(6):
            controls = [
                node for node in ancestor.walk() if node.is_control and node.shown and node not in product_links
            ]
            if controls:
                return controls
    raise ImpossiblePageIntentError(f"found no {title!r} in the cart")


def _shows_password_field(view: DomView) -> bool:
    return any(field.get("type") == "password" for field in visible_fields(view))


def _checkout_control(view: DomView) -> DomNode | None:
    """The first control named after the checkout. A link whose URL also names it is preferred."""
    controls = controls_in_region(view, "main")
    named = [node for node in controls if node.shown and mentions_concept("checkout", node.name)]
    return max(named, key=lambda node: url_names_concept("checkout", node.url or ""), default=None)


def _delivery_method_radio(view: DomView, method: str | None) -> DomNode | None:
    if not method:
        return None
    for node in controls_in_region(view, "main"):
        if node.role == "radio" and normalize_words(node.name).startswith(normalize_words(method)):
            return node
    return None


def _option_of(select: DomNode, value: str) -> DomNode:
    for option in select.find_all("option"):
        if value in (option.get("value"), option.text):
            return option
    raise ImpossiblePageIntentError(f"{select.name!r} does not offer {value!r}")


def _first_form_button(view: DomView) -> DomNode | None:
    for node in controls_in_region(view, "main"):
        if node.role == "button" and node.shown and node.closest("form"):
            return node
    return None

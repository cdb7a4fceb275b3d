"""Decides which controls may be used on someone else's store. One that is not known to be harmless is refused.

The order of the rules matters: the first that applies gives the permit, or refuses with None.
"""

from shoptwin.browser.page_model.aria_roles import CHOICE_ROLES, FIELD_ROLES
from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.driver.page_reading import category_page_controls, header_control_finder, product_buy_box_finder
from shoptwin.driver.page_reading.cart_widget_detection import stepper_around
from shoptwin.driver.page_reading.filter_and_variant_controls import SelectablePageOption
from shoptwin.driver.page_reading.interstitial_pages import gate_button
from shoptwin.driver.page_reading.link_classifier import has_action_label, has_side_effect, url_names_concept
from shoptwin.driver.page_reading.page_overlays import dismiss_controls, find_overlays
from shoptwin.driver.page_reading.product_card_finder import all_cards, main_grid_cards
from shoptwin.driver.page_reading.shopping_term_lexicon import (
    control_mentions,
    first_concept_mentioned,
    is_only_concept,
    markup_mentions,
    mentions_concept,
    starts_with_concept,
)
from shoptwin.explorer.polite_crawling.crawl_obstacles import CrawlObstacle, CrawlObstacleError
from shoptwin.explorer.polite_crawling.crawler_write_request_rules import CrawlActionPermit

_PERSONAL_INPUT_TYPES = ("email", "password", "tel", "file")
_FORBIDDEN_IN_NAME = ("commit", "checkout", "logout", "newsletter")
_SWITCHING_ROLES = ("tab", "option", "menuitem")
_MAX_NAME_CHARS = 80


def permit_for(action: PageAction) -> CrawlActionPermit:
    """The permit that says what the action may send. Raises `CrawlObstacleError` if it may not be carried out."""
    if action.verb == "hover" or (action.verb == "press" and action.text == "Escape"):
        return CrawlActionPermit()
    control = _operated_control(action.node)
    if action.verb == "select" and _is_committing_option(action.text):
        permit = None
    elif _takes_text(control):
        permit = _permit_to_type(action, control)
    else:
        permit = _permit_to_click(control)
    if permit is None:
        detail = f"{control!r} was not used, since it is not known to be harmless"
        raise CrawlObstacleError(CrawlObstacle(cause="control", url=control.view.url, detail=detail))
    return permit


def is_harmless(action: PageAction) -> bool:
    """Whether `permit_for` allows the action."""
    try:
        permit_for(action)
    except CrawlObstacleError:
        return False
    return True


def prechecked_boxes(view: DomView) -> list[DomNode]:
    """The ticked boxes that are not filters. A form would send them along, and they may be opt-ins."""
    filters = _filter_choices(view)
    boxes = []
    for control in view.controls:
        is_ticked_box = control.tag == "input" and control.role == "checkbox" and control.checked
        if not is_ticked_box or control in filters or control.disabled:
            continue
        # A box with neither a label nor a form is a style sheet's switch for a menu.
        if control.name or control.closest("form"):
            boxes.append(control)
    return boxes


def _filter_choices(view: DomView) -> set[DomNode]:
    """The choices that are surely filters, by their group's caption or their markup."""
    nodes = set()
    for group in category_page_controls.filter_groups(view):
        for choice in group.choices:
            is_filter = category_page_controls.filter_kind(group) or markup_mentions("filter", choice.node, up=5)
            if is_filter and not _has_forbidden_name(choice.node):
                nodes.add(choice.node)
    return nodes


def _operated_control(node: DomNode) -> DomNode:
    """The control that a click on the node operates."""
    if node.tag == "label":
        labelled = (control for control in node.view.controls if node in control.labels)
        return next(labelled, node)
    return next((ancestor for ancestor in node.self_and_ancestors(4) if ancestor.is_control), node)


def _takes_text(control: DomNode) -> bool:
    return control.role in FIELD_ROLES or (control.tag == "input" and control.role == "combobox")


def _permit_to_type(action: PageAction, field: DomNode) -> CrawlActionPermit | None:
    if header_control_finder.is_search_field(field):
        search_text = action.text if action.verb == "fill" else field.value
        return CrawlActionPermit("search", _form_target(field), search_text)
    if _is_personal_field(field) or "@" in action.text or _is_in_personal_form(field):
        return None
    if field in category_page_controls.price_range_controls(field.view):
        return CrawlActionPermit("filter", _own_page_target(field))
    if _is_in_cart(field):
        return CrawlActionPermit("cart", _own_page_target(field))
    # Enter in any other field would send a form that we know nothing of.
    if action.verb == "press":
        return None
    return CrawlActionPermit()


def _permit_to_click(control: DomNode) -> CrawlActionPermit | None:
    if product_buy_box_finder.adds_to_cart(control):
        return _permit_to_add(control)
    if permit := _permit_to_dismiss(control):
        return permit
    if any(control is card.link for card in all_cards(control.view)):
        return CrawlActionPermit()
    if control.url:
        return _permit_to_follow(control, control.url)
    if _is_in_personal_form(control) or _has_forbidden_name(control):
        return None
    if control in product_buy_box_finder.buy_box(control.view) and not _may_use_in_buy_box(control):
        return None
    return _permit_by_function(control)


def _permit_by_function(control: DomNode) -> CrawlActionPermit | None:
    """The permit for a button, a box or a list that no earlier rule has refused, by what it is seen to do."""
    if _changes_cart_line(control):
        return CrawlActionPermit("cart", _own_page_target(control))
    if _refines_page(control):
        if _is_in_sort_form(control):
            return CrawlActionPermit("filter", _form_target(control))
        return CrawlActionPermit("filter", _own_page_target(control))
    if _submits_search(control):
        field = header_control_finder.search_field(control.view)
        search_text = field.value if field else ""
        return CrawlActionPermit("search", _form_target(control), search_text)
    if header_control_finder.submits_form(control):
        return None
    if control in header_control_finder.cart_controls(control.view):
        return CrawlActionPermit("cart")
    if _only_changes_display(control):
        return CrawlActionPermit()
    return None


def _permit_to_add(button: DomNode) -> CrawlActionPermit | None:
    if any(_is_committing_option(choice.label) for choice in _selected_options(button.view)):
        return None
    if mentions_concept("add_to_cart", button.name):
        return CrawlActionPermit("cart", button.url or _form_target(button))
    return CrawlActionPermit("cart")


def _permit_to_dismiss(control: DomNode) -> CrawlActionPermit | None:
    """The permit for a control that dismisses an overlay or an entry page. None means that it is no such control."""
    gate = gate_button(control.view)
    if gate is not None and gate[0] is control:
        return CrawlActionPermit("consent", control.url or _form_target(control))
    for overlay in find_overlays(control.view):
        if control in dismiss_controls(overlay):
            # Some pop-ups take a sign-up by whichever button is pressed, so their target is not trusted.
            if overlay.kind == "popup":
                return CrawlActionPermit("consent", checks_script_gets=True)
            return CrawlActionPermit("consent", control.url or _form_target(control))
    return None


def _permit_to_follow(link: DomNode, url: str) -> CrawlActionPermit | None:
    if _is_in_cart(link) and control_mentions("remove", link):
        return CrawlActionPermit("cart", url)
    if has_side_effect(link) or has_action_label(link):
        return None
    if url_names_concept("cart", url):
        return CrawlActionPermit("cart")
    if url_names_concept("checkout", url) or url_names_concept("login", url):
        return None
    if _refines_page(link):
        return CrawlActionPermit("filter")
    return CrawlActionPermit()


def _has_forbidden_name(control: DomNode) -> bool:
    """Whether the control's name says that it orders, subscribes or signs out, or is too long to judge."""
    # A list's name may hold its options, and its options cannot be told from products.
    if control.tag == "select" or control.role == "radio":
        return False
    return len(control.name) > _MAX_NAME_CHARS or first_concept_mentioned(_FORBIDDEN_IN_NAME, control.name) is not None


def _is_committing_option(label: str) -> bool:
    """Whether a product's option commits the shopper, as "Reserve in store" and "Subscribe and save" do."""
    return starts_with_concept("commit", label) or starts_with_concept("opt_in", label)


def _selected_options(view: DomView) -> list[SelectablePageOption]:
    selected = []
    for group in product_buy_box_finder.option_groups(view):
        selected += [choice for choice in group.choices if choice.node.selected]
    return selected


def _may_use_in_buy_box(control: DomNode) -> bool:
    """Options may be chosen only on the way to the cart. On an auction's page, a list of amounts may place a bid."""
    if _is_product_without_cart_button(control.view):
        return header_control_finder.opens_menu_or_panel(control) and control.role != "combobox"
    return not _is_committing_option(control.name)


def _is_product_without_cart_button(view: DomView) -> bool:
    if product_buy_box_finder.main_product_offer(view) is None or main_grid_cards(view):
        return False
    # The button may be missing or have another name until an option that is in stock is chosen.
    if product_buy_box_finder.is_sold_out(view):
        return False
    button = product_buy_box_finder.add_to_cart_button(view)
    if button is None:
        return True
    return not starts_with_concept("placeholder", button.name) and not product_buy_box_finder.adds_to_cart(button)


def _changes_cart_line(control: DomNode) -> bool:
    if not _is_in_cart(control):
        return False
    is_stepper = stepper_around(control) is not None
    return is_stepper or any(control_mentions(concept, control) for concept in ("remove", "update", "quantity"))


def _refines_page(control: DomNode) -> bool:
    """Whether the control filters, sorts or pages a listing, or chooses one of a product's options."""
    view = control.view
    sorter = category_page_controls.sort_control(view)
    choice_controls = _refining_choice_controls(view)
    if control in choice_controls or (sorter is not None and control is sorter.node):
        return True
    if _is_paging_control(control):
        return True
    if control.role in _SWITCHING_ROLES or markup_mentions("sort", control, up=4):
        return not header_control_finder.submits_form(control)
    form = control.closest("form")
    if form is not None and _is_apply_button(control, form, choice_controls):
        # The button under a product's options buys it.
        if control is product_buy_box_finder.add_to_cart_button(view):
            return False
        # A form that is posted needs a button that says what it does.
        return form.get("method").lower() != "post" or mentions_concept("apply", control.name)
    if control.role in CHOICE_ROLES and control in product_buy_box_finder.buy_box(view):
        return True
    return not header_control_finder.submits_form(control) and _names_sort_order(control)


def _refining_choice_controls(view: DomView) -> list[DomNode]:
    """The controls of the page's filters, product options, sort orders and price range."""
    choices: list[SelectablePageOption] = []
    for group in (*category_page_controls.filter_groups(view), *product_buy_box_finder.option_groups(view)):
        choices += group.choices
    if sorter := category_page_controls.sort_control(view):
        choices += sorter.choices
    controls = [choice.select or choice.node for choice in choices]
    return [*controls, *category_page_controls.price_range_controls(view)]


def _is_paging_control(control: DomNode) -> bool:
    return (
        category_page_controls.is_pager(control)
        or category_page_controls.is_load_more(control)
        or markup_mentions("pagination", control, up=3)
    )


def _is_apply_button(control: DomNode, form: DomNode, choice_controls: list[DomNode]) -> bool:
    """Whether the control is the button that applies the choices in its form."""
    first_choice = next((node for node in choice_controls if node in form), None)
    return first_choice is not None and control is category_page_controls.apply_button(first_choice)


def _is_in_sort_form(control: DomNode) -> bool:
    """Whether the control's form holds the list of sort orders, and no products."""
    form = control.closest("form")
    sorter = category_page_controls.sort_control(control.view)
    if form is None or sorter is None or sorter.node not in form:
        return False
    return not any(card.node in form for card in all_cards(control.view))


def _names_sort_order(control: DomNode) -> bool:
    return any(mentions_concept(concept, control.name) for concept in ("ascending", "descending", "newest"))


def _submits_search(control: DomNode) -> bool:
    """Whether the control's form has only search fields, or the control says "search" and has no fields to send."""
    fields = []
    if form := control.closest("form"):
        fields = [node for node in form.walk() if _takes_text(node)]
    if not fields:
        return control_mentions("search", control)
    return all(header_control_finder.is_search_field(field) for field in fields)


def _only_changes_display(control: DomNode) -> bool:
    """Whether the control opens or closes a menu, a section or a panel, or steps a quantity that is not sent yet."""
    if header_control_finder.opens_menu_or_panel(control) or control is category_page_controls.filter_opener(
        control.view
    ):
        return True
    if control in category_page_controls.filter_menus(control.view):
        return True
    if any(control_mentions(concept, control) for concept in ("close", "quick_view", "carousel")):
        return True
    return is_only_concept("read_more", control.name) or stepper_around(control) is not None


def _is_in_cart(control: DomNode) -> bool:
    return url_names_concept("cart", control.view.url) or markup_mentions("cart", control, up=10)


def _is_personal_field(field: DomNode) -> bool:
    if field.get("type") in _PERSONAL_INPUT_TYPES or field.tag == "textarea":
        return True
    return header_control_finder.in_newsletter_form(field)


def _is_in_personal_form(control: DomNode) -> bool:
    """Whether the control is in a form for signing in, subscribing or writing a message."""
    form = control.closest("form")
    # Some platforms put a whole page in one form.
    if form is None or form.contains_tag("main", "h1"):
        return False
    if url_names_concept("cart", _form_target(control) or ""):
        return False
    button = product_buy_box_finder.add_to_cart_button(form.view)
    if button is not None and button in form and product_buy_box_finder.adds_to_cart(button):
        return False
    return any(node.shown and node.role in FIELD_ROLES and _is_personal_field(node) for node in form.walk())


def _form_target(control: DomNode) -> str | None:
    """Where the control's form is sent: the page itself if it names no URL or there is no form."""
    action = control.get("formaction")
    if not action and (form := control.closest("form")):
        action = form.get("action")
    if not action.strip("# "):
        return control.view.url
    return control.view.resolve(action)


def _own_page_target(control: DomNode) -> str | None:
    """The target for a checkbox or a list, which says too little of itself to be trusted beyond its own page.

    None if choosing could send a form whose button is not known to be harmless.
    """
    form = control.closest("form")
    button = product_buy_box_finder.add_to_cart_button(control.view)
    if form is not None and button is not None and button in form and not product_buy_box_finder.adds_to_cart(button):
        return None
    return control.view.url

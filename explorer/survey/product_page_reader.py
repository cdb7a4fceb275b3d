"""Reads a product and its page's features, from the rendered page and from what its HTML declares."""

import re
from collections import defaultdict
from decimal import Decimal

from shoptwin.browser.page_model.dom_node import TEXT_TAG, DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.driver.page_reading import product_buy_box_finder
from shoptwin.driver.page_reading.filter_and_variant_controls import ChoiceControlGroup, is_swatch, is_toggle
from shoptwin.driver.page_reading.link_classifier import url_names_concept
from shoptwin.driver.page_reading.page_regions import breadcrumbs, controls_in_region, main_heading, nodes_in_region
from shoptwin.driver.page_reading.product_card_finder import all_cards, in_card
from shoptwin.driver.page_reading.shopping_term_lexicon import control_mentions, markup_mentions, mentions_concept
from shoptwin.explorer.product_extraction import ExtractedProduct, extract_product
from shoptwin.explorer.survey.product_description_extraction import (
    read_breadcrumb_titles,
    read_details_table,
    read_page_description,
)
from shoptwin.explorer.survey.store_survey_records import SurveyedProduct, SurveyedVariant

# One "name: value" of a label such as "Size: M, Colour: Red".
_NAMED_VALUE = re.compile(r"([^:,;/]+):\s*([^,;/]+)")


def read_surveyed_product(view: DomView, html: str) -> SurveyedProduct:
    """The product of a page. Where the rendered page and its HTML disagree, the rendered page usually wins."""
    extracted = extract_product(html, view.url)
    variants = tuple(
        SurveyedVariant(
            sku=variant.sku, price=variant.price, available=variant.available, options=dict(variant.options)
        )
        for variant in extracted.variants
    )
    price, compare_at = _choose_price(view, extracted)
    heading = main_heading(view)
    fallback_title = extracted.title or view.title
    return SurveyedProduct(
        title=heading.text if heading else fallback_title,
        url=view.url,
        source="page",
        price=price,
        compare_at_price=compare_at,
        currency=extracted.currency,
        available=any(variant.available for variant in variants) or not product_buy_box_finder.is_sold_out(view),
        sku=extracted.sku,
        vendor=extracted.brand,
        description=read_page_description(view, extracted.description),
        details=read_details_table(view),
        breadcrumbs=read_breadcrumb_titles(view),
        images=extracted.images,
        options=_read_options(view),
        variants=variants,
    )


def read_product_page_features(view: DomView) -> dict[str, str]:
    """The features that a product's page has, each with its evidence."""
    controls = [node for node in controls_in_region(view, "main") if node.shown and not in_card(node)]
    fields = [*product_buy_box_finder.text_fields(view), *product_buy_box_finder.upload_fields(view)]
    signs: dict[str, object] = {
        "variants": _signs_of_variants(view),
        "quantity": product_buy_box_finder.quantity_field(view) or product_buy_box_finder.quantity_stepper(view),
        "reviews": next(filter(_shows_reviews, nodes_in_region(view, "main")), None),
        "wishlist": next(filter(_is_wishlist_button, controls), None),
        "breadcrumbs": breadcrumbs(view),
        "recommendations": [card.title for card in all_cards(view)[:2]],
        "personalization": next(filter(_is_personalization_field, fields), None),
    }
    return {name: repr(sign) for name, sign in signs.items() if sign}


def variant_picker_kind(view: DomView) -> str | None:
    """How the page's options are chosen: by "select", "swatches" or "buttons". None if it has no options."""
    groups = product_buy_box_finder.option_groups(view)
    if not groups:
        return None
    if all(group.choices[0].select for group in groups):
        return "select"
    for group in groups:
        if any(map(is_swatch, group.choices)):
            return "swatches"
    return "buttons"


def _choose_price(view: DomView, extracted: ExtractedProduct) -> tuple[Decimal | None, Decimal | None]:
    """The price and the former price."""
    offer = product_buy_box_finder.main_product_offer(view)
    if not offer:
        return extracted.price, extracted.compare_at
    shown_price, shown_compare_at = offer
    # Where the two readings differ by a thousand, the one that also knows the declared price is right.
    if extracted.price and shown_price.amount in (extracted.price * 1000, extracted.price / 1000):
        return extracted.price, extracted.compare_at
    return shown_price.amount, shown_compare_at


def _read_options(view: DomView) -> dict[str, tuple[str, ...]]:
    """The values of each option. A closed menu gives only its option's name."""
    options: dict[str, tuple[str, ...]] = {}
    for group in (*product_buy_box_finder.option_groups(view), *product_buy_box_finder.checkbox_groups(view)):
        options |= _options_of_group(group)
    if options:
        return options
    return {menu.name or "Option": () for menu in product_buy_box_finder.option_menus(view)}


def _options_of_group(group: ChoiceControlGroup) -> dict[str, tuple[str, ...]]:
    """One option, unless the group lists whole variants ("Size: M, Colour: Red"). Then it is those that vary."""
    labels = [choice.label for choice in group.choices]
    values_by_name: dict[str, list[str]] = defaultdict(list)
    for label in labels:
        pairs = _NAMED_VALUE.findall(label)
        if not pairs:
            return {group.caption or "Option": tuple(dict.fromkeys(labels))}
        for name, value in pairs:
            values_by_name[name.strip()].append(value.strip())
    options = [(name, tuple(dict.fromkeys(values))) for name, values in values_by_name.items()]
    varying = [(name, values) for name, values in options if len(values) > 1]
    return dict(varying or options[:1])


def _signs_of_variants(view: DomView) -> object:
    if captions := [group.caption for group in product_buy_box_finder.option_groups(view) if len(group.choices) > 1]:
        return captions
    if menus := product_buy_box_finder.option_menus(view):
        return menus
    return [group.caption for group in product_buy_box_finder.checkbox_groups(view)]


def _is_wishlist_button(control: DomNode) -> bool:
    if len(control.name) >= 40 or not control_mentions("wishlist", control):
        return False
    # A link to "Staff favourites" leads to a collection.
    if url_names_concept("goods_folder", control.url or "") and not markup_mentions("wishlist", control):
        return False
    # A heart may only decorate a collapsible section that is named for something else.
    is_other_section = is_toggle(control) and bool(control.text) and not mentions_concept("wishlist", control.name)
    return not is_other_section


def _is_personalization_field(field: DomNode) -> bool:
    """Whether the field says that it is one, or is sent with the product and is for nothing else that we know."""
    if control_mentions("personalization", field):
        return True
    button = product_buy_box_finder.add_to_cart_button(field.view)
    form = field.closest("form")
    if button is None or form is None or form is not button.closest("form"):
        return False
    return not control_mentions("shipping", field) and not control_mentions("promo_code", field)


def _shows_reviews(node: DomNode) -> bool:
    if not node.shown or node.tag == TEXT_TAG or in_card(node):
        return False
    has_short_name = (node.role in ("heading", "img") or node.is_control) and len(node.name) < 50
    if has_short_name and mentions_concept("reviews", node.name):
        return True
    return bool(node.box.area and node.text and markup_mentions("reviews", node))

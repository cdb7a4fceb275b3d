"""Reads how a product page shows its pictures, options and description. Nothing is clicked."""

from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.driver.page_reading import product_buy_box_finder
from shoptwin.driver.page_reading.page_regions import controls_in_region, nodes_in_region
from shoptwin.driver.page_reading.product_card_finder import in_card
from shoptwin.driver.page_reading.shopping_term_lexicon import markup_mentions, mentions_concept
from shoptwin.explorer.survey.store_feature_recorder import StoreFeatureRecorder

_MIN_PICTURE_WIDTH_PX = 30
_MAX_THUMBNAIL_SHARE = 0.4


def probe_product_layout(recorder: StoreFeatureRecorder, view: DomView) -> None:
    """Record the gallery, the description's layout, any awkward controls, and whether a variant is preselected."""
    nodes = [node for node in nodes_in_region(view, "main") if node.rendered and not in_card(node)]
    _record_gallery(recorder, nodes)
    _record_description_layout(recorder, nodes)
    _record_awkward_controls(recorder, view)
    _record_variant_default(recorder, view)


def _record_gallery(recorder: StoreFeatureRecorder, nodes: list[DomNode]) -> None:
    pictures = [node for node in nodes if node.tag == "img" and node.box.width > _MIN_PICTURE_WIDTH_PX]
    if not pictures:
        return
    largest = max(pictures, key=lambda picture: picture.box.area)
    small = [picture for picture in pictures if picture.box.width < largest.box.width * _MAX_THUMBNAIL_SHARE]
    large = [picture for picture in pictures if picture not in small]
    rows = {round(picture.box.y / 50) for picture in large}
    if small:
        gallery = "thumbnails"
    elif len(rows) > 1:
        gallery = "stacked"
    elif len(large) > 1 or markup_mentions("carousel", largest, up=4):
        gallery = "carousel"
    else:
        gallery = "single"
    recorder.record("gallery", gallery, f"{len(large)} large and {len(small)} small pictures")


def _record_description_layout(recorder: StoreFeatureRecorder, nodes: list[DomNode]) -> None:
    controls = [node for node in nodes if node.is_control and node.role != "combobox"]
    tabs = [control for control in controls if control.role == "tab" or markup_mentions("tabs", control, up=2)]
    toggles = list(filter(_toggles_a_text_section, controls))
    if len(tabs) > 1:
        layout = "tabs"
    elif len(toggles) > 1 or any(mentions_concept("description", toggle.name) for toggle in toggles):
        layout = "accordion"
    else:
        layout = "plain"
    recorder.record("description_layout", layout, f"{len(tabs)} tabs and {len(toggles)} folding sections")


def _toggles_a_text_section(control: DomNode) -> bool:
    if control.tag != "summary" and "aria-expanded" not in control.attrs:
        return False
    # A form for a review or an alert folds away on any kind of page.
    opens_form = control.parent and control.parent.contains_tag("form")
    return not opens_form and not mentions_concept("reviews", control.name)


def _record_awkward_controls(recorder: StoreFeatureRecorder, view: DomView) -> None:
    """Record the controls that are hard for an agent: those without a name, and those without a role."""
    unnamed = list(filter(_is_unlabelled_icon, controls_in_region(view, "header")))
    roleless = list(filter(_is_clickable_div, controls_in_region(view, "main")))
    kinds = []
    if unnamed:
        kinds.append("unlabelled_icons")
    if roleless:
        kinds.append("clickable_divs")
    recorder.record("awkward", kinds, f"without a name: {unnamed[:2]}; without a role: {roleless[:2]}")


def _is_unlabelled_icon(control: DomNode) -> bool:
    return control.shown and control.role in ("link", "button") and not any(map(str.isalpha, control.name))


def _is_clickable_div(control: DomNode) -> bool:
    if not control.shown or control.role or not control.name:
        return False
    # A label's parts have a pointer cursor too, and so does a picture that only zooms.
    return bool(control.text) and not control.closest("label") and not control.contains_tag("a", "button")


def _record_variant_default(recorder: StoreFeatureRecorder, view: DomView) -> None:
    groups = product_buy_box_finder.option_groups(view)
    if not groups:
        return
    unchosen = []
    for group in groups:
        if len(group.choices) > 1 and not any(choice.is_selected for choice in group.choices):
            unchosen.append(group.caption)
    recorder.record("variant_default", "none" if unchosen else "first", f"nothing is picked under {unchosen}")

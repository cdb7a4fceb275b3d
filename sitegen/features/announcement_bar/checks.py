"""The verifier's check of the announcement bar."""

from shoptwin.driver.page_reading.page_regions import controls_in_region, nodes_in_region
from shoptwin.sitegen.verification.shop_check_context import ShopCheckContext, require

_SKIP_LINK_AREA_PX = 16
"""A control this small is hidden from sight, as the link that skips to the content is."""


def announcement(context: ShopCheckContext) -> None:
    """The home page shows some text above the header's first control."""
    view = context.open("/")
    controls = controls_in_region(view, "header")
    visible = [node for node in controls if node.shown and node.box.area > _SKIP_LINK_AREA_PX]
    header_top = min((node.box.y for node in visible), default=0)
    texts = [node for node in nodes_in_region(view, "header") if node.shown and node.value.strip()]
    is_above = any(node.box.y < header_top for node in texts)
    require(is_above, "missing_feature", "there is no announcement above the header")

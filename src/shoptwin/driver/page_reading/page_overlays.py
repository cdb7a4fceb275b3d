"""Finds what lies over a page (consent banners, age gates and pop-ups) and the controls that dismiss it."""

from dataclasses import dataclass
from typing import Literal

from shoptwin.browser.page_model.dom_node import TEXT_TAG, DomNode, NodeBoundingBox
from shoptwin.browser.page_model.dom_view import DomView, cached_per_view
from shoptwin.driver.page_reading.header_control_finder import submits_form
from shoptwin.driver.page_reading.shopping_term_lexicon import control_mentions, markup_mentions, mentions_concept
from shoptwin.driver.price_parsing import find_prices

OverlayKind = Literal["cookie_banner", "age_gate", "popup"]
_CROSSES = ("×", "✕", "✖", "╳", "x", "X")
_DIALOG_ROLES = ("dialog", "alertdialog")
_TRANSPARENT = "rgba(0, 0, 0, 0)"
_BACKDROP_SHARE_OF_SCREEN = 0.85
_BLOCKING_SHARE_OF_SCREEN = 0.15
_CORNER_PX = 64
"""A closing cross is no larger than this, and is within this distance of its panel's corner."""

MAX_OVERLAYS = 5
"""The most that are dismissed on one page."""


@dataclass(frozen=True)
class PageOverlay:
    """A banner, an age gate or a pop-up."""

    node: DomNode
    kind: OverlayKind
    blocking: bool
    """It covers so much that the page cannot be used."""


@cached_per_view
def floating_elements(view: DomView) -> list[DomNode]:
    """The outermost shown elements that stay put while the page scrolls, or that call themselves dialogs."""
    found: list[DomNode] = []
    for node in view.body.walk()[1:]:
        if not node.shown or node.tag[0] == "#":
            continue
        floats = node.style.get("position") == "fixed" or node.role in _DIALOG_ROLES
        if not floats or (found and node in found[-1]):
            continue
        # Some apps put their whole layout in one fixed element.
        holds_whole_page = node.contains_tag("main") or (node.contains_tag("h1") and node.contains_tag("nav"))
        if not holds_whole_page and any(inner.shown and inner.box.area for inner in node.walk()):
            found.append(node)
    return found


@cached_per_view
def find_overlays(view: DomView) -> list[PageOverlay]:
    """The page's overlays, in document order. A fixed header or menu bar is none."""
    is_dimmed = any(_fills_screen(node) and _has_background(node) for node in floating_elements(view))
    overlays = []
    for node in floating_elements(view):
        if overlay := _as_overlay(node, is_dimmed):
            overlays.append(overlay)
    return overlays or _banner_in_page_flow(view)


def _as_overlay(node: DomNode, is_page_dimmed: bool) -> PageOverlay | None:
    """What kind of overlay a floating element is, if it is one."""
    text = " ".join(inner.value for inner in node.walk() if inner.shown and inner.tag == TEXT_TAG)
    if not text.strip() or not any(inner.is_control and inner.shown for inner in node.walk()):
        return None
    screen = node.view.viewport
    is_central = node.role in _DIALOG_ROLES or _covers_middle(node.box, screen)
    blocking = is_central and (is_page_dimmed or _share_of_screen(node.box, screen) > _BLOCKING_SHARE_OF_SCREEN)
    if is_central and _asks_for_age(node, text):
        return PageOverlay(node, "age_gate", blocking)
    if node.contains_tag("nav") or node.tag == "header":
        return None
    if _asks_for_consent(node, text):
        return PageOverlay(node, "cookie_banner", blocking or is_page_dimmed)
    if is_central:
        return PageOverlay(node, "popup", blocking)
    return None


def topmost_overlay(found: list[PageOverlay]) -> PageOverlay:
    """The overlay to dismiss first: one that blocks the page, and among equals the last, which is usually on top."""
    return max(reversed(found), key=lambda overlay: overlay.blocking)


def dismiss_controls(overlay: PageOverlay) -> list[DomNode]:
    """The controls that are known to do nothing but dismiss the overlay, best first.

    Consent is declined if it can be, and else closed or accepted. An age gate can only be accepted.
    """
    controls = list(filter(_is_harmless_button, overlay.node.walk()))
    accepting = list(filter(_accepts, controls))
    if overlay.kind == "age_gate":
        return accepting
    closing = [node for node in controls if node.name in _CROSSES or control_mentions("close", node)]
    closing += filter(_is_corner_icon, controls)
    declining = [node for node in controls if mentions_concept("decline", node.name)]
    if overlay.kind == "popup":
        return [node for node in dict.fromkeys(closing + declining) if not _sends_a_sign_up(node)]
    return list(dict.fromkeys(declining + closing + accepting))


def backdrops(view: DomView) -> list[DomNode]:
    """The empty sheets that dim the page behind an overlay."""
    return [node for node in floating_elements(view) if _fills_screen(node) and not node.text]


def _is_harmless_button(node: DomNode) -> bool:
    """Whether it is a shown button or link whose name speaks of no order, booking or newsletter."""
    if not (node.is_control and node.shown and node.role in ("button", "link", "") and len(node.name) < 60):
        return False
    return not (mentions_concept("commit", node.name) or mentions_concept("newsletter", node.name))


def _accepts(control: DomNode) -> bool:
    return mentions_concept("accept", control.name) and not mentions_concept("refuse_age", control.name)


def _sends_a_sign_up(control: DomNode) -> bool:
    """Whether it sends a form that has something to fill in or tick."""
    form = control.closest("form")
    if form is None or not submits_form(control) or form.get("method").lower() == "dialog":
        return False
    return any(node.tag in ("input", "textarea") and node.role not in ("", "button") for node in form.walk())


def _is_corner_icon(control: DomNode) -> bool:
    """Whether it is a small nameless button at the top right of its panel, where a closing cross stands."""
    box = control.box
    if control.name or control.url or max(box.width, box.height) > _CORNER_PX:
        return False
    panel = next((ancestor.box for ancestor in control.self_and_ancestors() if ancestor.box.width > 4 * box.width), box)
    gap_above = box.y - panel.y
    gap_to_right = panel.x + panel.width - box.x - box.width
    return gap_above < _CORNER_PX and gap_to_right < _CORNER_PX


def _asks_for_age(node: DomNode, text: str) -> bool:
    # An offer may speak of ages too.
    is_offer = mentions_concept("newsletter", text) or _has_email_field(node)
    return mentions_concept("age_gate", text) and len(text) < 600 and not is_offer


def _asks_for_consent(node: DomNode, text: str) -> bool:
    if markup_mentions("cookies", node):
        return True
    # A bakery's cart mentions cookies too, and a sign-up form mentions privacy.
    if find_prices(text) or _has_email_field(node):
        return False
    has_accept_button = any(inner.role == "button" and mentions_concept("accept", inner.name) for inner in node.walk())
    return mentions_concept("cookies", text) or (has_accept_button and mentions_concept("privacy", text))


def _has_email_field(node: DomNode) -> bool:
    return any(inner.get("type") == "email" for inner in node.walk())


def _banner_in_page_flow(view: DomView) -> list[PageOverlay]:
    """A cookie notice that pushes the page down, or that sticks, in place of floating."""
    around_buttons: set[DomNode] = set()
    for control in view.controls:
        if control.shown and control.role == "button":
            around_buttons.update(control.self_and_ancestors())
    for node in sorted(around_buttons, key=lambda node: node.index):
        is_marked = node.shown and node.attrs and markup_mentions("cookies", node)
        if is_marked and 30 < len(node.text) < 800 and mentions_concept("cookies", node.text):
            return [PageOverlay(node, "cookie_banner", blocking=False)]
    return []


def _has_background(node: DomNode) -> bool:
    return node.style.get("background-color", _TRANSPARENT) != _TRANSPARENT


def _fills_screen(node: DomNode) -> bool:
    return _share_of_screen(node.box, node.view.viewport) > _BACKDROP_SHARE_OF_SCREEN


def _share_of_screen(box: NodeBoundingBox, screen: NodeBoundingBox) -> float:
    return min(box.width, screen.width) * min(box.height, screen.height) / screen.area


def _covers_middle(box: NodeBoundingBox, screen: NodeBoundingBox) -> bool:
    x = screen.x + screen.width / 2
    y = screen.y + screen.height / 2
    return box.x < x < box.x + box.width and box.y < y < box.y + box.height

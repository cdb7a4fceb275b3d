"""What a verification check works with: the served shop, a browser tab with an episode, and the findings so far."""

import base64
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.browser.playwright_tab import PlaywrightTab
from shoptwin.core.money import to_major_units
from shoptwin.core.seeded_random import stable_digest
from shoptwin.driver.browser_intent_executor import BrowserIntentExecutor, run_steps
from shoptwin.driver.element_actions import click, reveal_node
from shoptwin.driver.page_reading.product_card_finder import ListingProductCard, main_grid_cards
from shoptwin.driver.price_parsing import find_prices
from shoptwin.driver.shopping_action_intents import Intent
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.commerce.commerce_records import Preferences
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.episodes.episode_store_interface import StateChange
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_server import RunningShopServer
from shoptwin.sitegen.verification.verification_catalog_sample import CatalogSample
from shoptwin.sitegen.verification.verification_report import (
    SCREENSHOTS_FOLDER,
    ShopVerificationFinding,
    SpecFeaturesFoundCounts,
)
from shoptwin.specgen.shop_spec_model import Features, Spec

T = TypeVar("T")
OVERLAYS_DISMISSED = Preferences(cookies="necessary", of_age="yes", popup="closed")
_TALLEST_SCREENSHOT_PX = 2_400


class ShopDefectError(Exception):
    """The shop did something other than its spec, catalog and rules call for. `name` is the kind of fault."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


@dataclass
class ShopVerificationCheckResult:
    """What one check found."""

    findings: list[ShopVerificationFinding] = field(default_factory=list)
    screenshots: dict[str, bytes] = field(default_factory=dict)
    """By their paths inside the shop."""
    round_trip: SpecFeaturesFoundCounts | None = None


@dataclass
class ShopCheckContext:
    """The argument of every check. Its methods use the shop as a shopper does, and take the standard paths."""

    shop: Shop
    sample: CatalogSample
    server: RunningShopServer
    tab: PlaywrightTab
    episode: str
    another_tab: Callable[[], AbstractContextManager[PlaywrightTab]]
    """Opens a tab with cookies of its own."""
    result: ShopVerificationCheckResult = field(default_factory=ShopVerificationCheckResult)

    @property
    def spec(self) -> Spec:
        """The shop's spec."""
        return self.shop.spec

    @property
    def features(self) -> Features:
        """The features that the spec promises."""
        return self.shop.spec.features

    @property
    def state(self) -> CommerceState:
        """The episode's cart, orders and account, as the server has them now."""
        return self.server.shop_host.episodes.get(self.episode).state

    @property
    def page(self) -> str:
        """The open page's URL, without the server's address."""
        return self.tab.url.removeprefix(self.server.url)

    def cart(self) -> dict[str, int]:
        """The quantity of each SKU in the cart."""
        return {line.sku: line.quantity for line in self.state.cart}

    def update_state(self, change: StateChange) -> None:
        """Change the episode on the server, without the browser."""
        self.server.shop_host.episodes.update(self.episode, change)

    def url_of(self, path: str, query: Mapping[str, object] | None = None) -> str:
        """The shop's own URL for a standard path."""
        url = self.server.url + self.shop.scheme.path(path)
        if query:
            url += f"?{self.shop.scheme.query(query)}"
        return url

    def load(self, path: str, query: Mapping[str, object] | None = None, status: int = 200) -> None:
        """Go to a page without reading it. Any other HTTP status than the one given is a defect."""
        self.tab.open(self.url_of(path, query))
        if self.tab.status != status:
            text = self.tab.evaluate("document.body.innerText.slice(0, 300)")
            raise ShopDefectError("broken_page", f"it answered HTTP {self.tab.status}: {text}")

    def open(self, path: str, query: Mapping[str, object] | None = None) -> DomView:
        """Go to a page, and return its elements."""
        self.load(path, query)
        return self.tab.view()

    def do(self, view: DomView, *intents: Intent) -> DomView:
        """Carry out a shopper's intents from this page, and return the page that they end on."""
        return BrowserIntentExecutor(self.tab).do(intents, view)

    def run_steps(self, steps: Generator[PageAction, DomView, T]) -> T:
        """Perform the actions of one of the driver's generators, and return its result."""
        return run_steps(steps, self.act)

    def act(self, action: PageAction) -> DomView:
        """Perform one action, and return the page after it."""
        return BrowserIntentExecutor(self.tab).act(action)

    def click(self, node: DomNode | None, what: str) -> DomView:
        """Click an element, first opening whatever hides it. With None, the check fails with "found no `what`"."""
        if node is not None:
            node = self.run_steps(reveal_node(node))
        return self.run_steps(click(node, what))

    def card_controls(self, card: ListingProductCard | None) -> list[DomNode]:
        """The controls that a product card shows while the pointer is on it."""
        if card is None:
            return []
        controls = _controls_in(card.node)
        if all(control.shown for control in controls):
            return controls
        view = self.act(PageAction("hover", card.link))
        for hovered in main_grid_cards(view):
            if hovered.key == card.key:
                return [control for control in _controls_in(hovered.node) if control.shown]
        return []

    def submit_form(self, form: DomNode | None, what: str, values: Mapping[str, str]) -> DomView:
        """Fill in a form's fields by their names, and press its last button."""
        controls = _controls_in(form) if form else []
        for name, value in values.items():
            matches = [control for control in controls if control.get("name") == name]
            require(matches, "missing_control", f"found no {what} with a field for {name}")
            control = self.run_steps(reveal_node(matches[0]))
            self.tab.act(PageAction("select" if control.tag == "select" else "fill", control, value))
        refs = {control.ref for control in controls}
        last_button = None
        for node in self.tab.view().controls:
            if node.role == "button" and node.shown and node.ref in refs:
                last_button = node
        return self.click(last_button, f"button on the {what}")

    def form_to(self, view: DomView, path: str) -> DomNode | None:
        """The page's first form that is sent to this standard path."""
        action = self.shop.scheme.path(path)
        for form in view.all("form"):
            if form.get("action") == action:
                return form
        return None

    def link_path(self, link: DomNode) -> str | None:
        """The standard path that a link leads to."""
        own_path = unquote(urlsplit(link.url or "").path)
        return self.shop.scheme.standard_path(own_path)

    def linked_product(self, link: DomNode) -> Product | None:
        """The product that a link leads to, if any."""
        path = self.link_path(link) or ""
        return self.shop.catalog.product(path.removeprefix("/products/"))

    def major_units(self, minor: int) -> Decimal:
        """An amount in minor units, such as cents, in the currency's major units."""
        return to_major_units(minor, self.spec.market.currency)

    def expect_amount(self, name: str, what: str, text: str, minor: int) -> None:
        """Fail with a fault of kind `name`, unless the text shows this amount of money."""
        shown = [price.amount for price in find_prices(text)]
        if self.major_units(minor) not in shown:
            raise ShopDefectError(name, f"{what}, {self.shop.format_minor(minor)}, is not shown")

    def add_finding(self, check: str, name: str, message: str, **more: Any) -> None:
        """Record a fault on the open page, and let the check go on."""
        finding = ShopVerificationFinding(check=check, name=name, message=message, page=self.page, **more)
        self.result.findings.append(finding)

    def screenshot(self, name: str | None = None, top: float | None = None) -> str | None:
        """Take a screenshot, and return its path inside the shop, or None if the page does not respond.

        With a name, it shows the page from its top. Without, it is evidence for a finding: one window's height
        around `top`, or else what the window shows now.
        """
        try:
            picture = self._capture(whole_page=bool(name), top=top)
        except BrowserPageError:
            return None
        stem = name or "findings/" + stable_digest([picture])[:10]
        path = f"{SCREENSHOTS_FOLDER}/{stem}.jpg"
        self.result.screenshots[path] = base64.b64decode(picture)
        return path

    def _capture(self, *, whole_page: bool, top: float | None) -> str:
        """A JPEG in Base64."""
        width, height, page_height, scroll_y = self.tab.evaluate(
            "[innerWidth, innerHeight, document.documentElement.scrollHeight, scrollY]"
        )
        start = scroll_y
        if whole_page:
            start = 0
            height = min(page_height, _TALLEST_SCREENSHOT_PX)
        elif top is not None:
            start = max(0, min(top - height / 2, page_height - height))
        reply = self.tab.send(
            "Page.captureScreenshot",
            clip={"x": 0, "y": start, "width": width, "height": height, "scale": 1},
            format="jpeg",
            quality=75,
            captureBeyondViewport=whole_page or start != scroll_y,
        )
        return str(reply["data"])


def expect_equal(name: str, what: str, shown: object, expected: object) -> None:
    """Fail with a fault of kind `name`, unless the shop shows the expected value."""
    if shown == expected:
        return
    if isinstance(shown, list) and isinstance(expected, list):
        raise ShopDefectError(name, f"{what}: {_first_difference(shown, expected)}")
    raise ShopDefectError(name, f"{what}: found {shown!r}, expected {expected!r}")


def require(value: T | None, name: str, message: str) -> T:
    """Return the value. If it is false or empty, fail with a fault of kind `name`."""
    if not value:
        raise ShopDefectError(name, message)
    return value


def shows_text(node: DomNode, text: str) -> bool:
    """Whether an element shows the text, whatever its spacing and case."""
    return _without_spaces(text) in _without_spaces(node.text)


def _without_spaces(text: str) -> str:
    return "".join(text.split()).casefold()


def _controls_in(parent: DomNode) -> list[DomNode]:
    return [node for node in parent.walk() if node.is_control]


def _first_difference(shown: Sequence[object], expected: Sequence[object]) -> str:
    for place, (one, other) in enumerate(zip(shown, expected, strict=False), 1):
        if one != other:
            return f"number {place} is {one!r}, expected {other!r}"
    return f"found {len(shown)}, expected {len(expected)}"

"""Emulates what the themes' scripts do to a page, as far as an action's outcome depends on it.

No script is run. A handler of `sitegen/theme/patterns/*/assets/*.js` is repeated here, and applies to a page whose own
scripts register it. Selectors are written as in the patterns, and renamed to the shop's own classes.
"""

import html
import json
import re
from collections.abc import Sequence
from functools import lru_cache
from urllib.parse import urljoin

from selectolax.lexbor import LexborHTMLParser, LexborNode

from shoptwin.browser.browserless import form_controls
from shoptwin.browser.browserless.accessibility_tree import find_modal
from shoptwin.browser.browserless.browserless_page import BrowserlessPage, NavigationRequest, closest, is_within
from shoptwin.browser.page_model.lock_free_cached_property import memoized_property
from shoptwin.envs.text_env.keyboard_focus import KeyboardFocus
from shoptwin.envs.text_env.text_env_page_fetcher import CssSelectorRenamer, TextEnvPageFetcher

_SCRIPT_URL = re.compile(r'<script src="([^"]+)"')
# The event and the selector in a call such as `on("click", ".peek", ...)`.
_HANDLER_REGISTRATION = re.compile(r'\bon\("(\w+)", "([^"]+)"')
_CART_FORMS = ".adder, .cart-panel form[method=post]"


@lru_cache(maxsize=256)
def registered_event_handlers(script: str) -> frozenset[tuple[str, str]]:
    """The event and the selector of each handler that a script registers with `on`."""
    return frozenset(_HANDLER_REGISTRATION.findall(script))


class ThemeScriptEmulator:
    """The scripts of one page. Each `handle_` method does what their handlers for that event would."""

    def __init__(self, page: BrowserlessPage, focus: KeyboardFocus, fetcher: TextEnvPageFetcher) -> None:
        self._page = page
        self._focus = focus
        self._fetcher = fetcher
        self._dialog_opener: LexborNode | None = None
        """It gets the focus back when the dialog closes."""

    @memoized_property
    def shop_selector(self) -> CssSelectorRenamer:
        """A function that gives a selector in this shop's class names."""
        return self._fetcher.renamer_for(self._page.reply.url)

    def handle_load(self) -> None:
        """Focus a dialog that is open from the start, and show the offer or the totals of what is chosen."""
        source = self._page.reply.text
        # Most pages have neither, and are then not even parsed.
        if "<dialog" in source and (modal := find_modal(self._page)):
            self._focus.enter_dialog(modal)
        if "data-options" in source or "data-method" in source:
            for control in self._find_all(".buy, [name=method]"):
                self._show_choice(control)

    def handle_click(self, element: LexborNode, with_modifier: bool = False) -> bool:
        """Returns True if a script took the click, which then has no effect of its own."""
        self._close_menus(except_around=element)
        opener = self._handler_target("click", ".peek", element)
        if opener is None:
            opener = self._cart_panel_target("click", ".cart-link", element)
        if opener and not with_modifier:
            form = self._page.form_of(opener)
            url = self._url_in(opener, "href") if form is None else self._url_in(form, "action")
            self._open_dialog(NavigationRequest(url))
        elif link := self._handler_target("click", ".further-link", element):
            self._load_more(link)
        elif thumbnail := self._handler_target("click", ".thumbs a", element):
            self._show_picture(self._page.tree, self._url_in(thumbnail, "href"))
        else:
            return False
        return True

    def handle_change(self, control: LexborNode) -> bool:
        """Returns True if the change sends the control's form."""
        self._show_choice(control)
        return self._handler_target("change", ".instant", control) is not None

    def handle_toggle(self, details: LexborNode) -> None:
        """Focus the search box in a menu that has just opened."""
        field = details.css_first("input[type=search]")
        if field and self._handler_target("toggle", ".fold[open]", details) and self._page.is_shown(field):
            self._focus.move_to(field)

    def handle_submit(self, form: LexborNode, button: LexborNode | None) -> bool:
        """Returns True if a script sent the form, and the page stays."""
        request = self._form_request(form, button)
        if self._handler_target("submit", ".answer", form) and (dialog := closest(form, "dialog")):
            # An overlay sends its own form when it closes.
            if not self._page.closest_matching(form, self.shop_selector(".overlay")):
                self._fetcher.fetch(request, by_script=True)
            self.close_dialog(dialog)
        elif self._cart_panel_target("submit", _CART_FORMS, form):
            self._open_dialog(request)
        else:
            return False
        return True

    def handle_escape(self) -> None:
        """Close the open menus."""
        self._close_menus()

    def close_dialog(self, dialog: LexborNode) -> None:
        """Close a dialog. An overlay tells the server and is removed, but an age gate opens again."""
        page = self._page
        if not self._handler_target("close", ".overlay", dialog):
            page.set_flag(dialog, "open", False)
            return
        if page.closest_matching(dialog, self.shop_selector(".gate")):
            self._focus.enter_dialog(dialog)
            return
        if form := dialog.css_first(self.shop_selector(".answer")):
            self._fetcher.fetch(self._form_request(form), by_script=True)
        page.remove(dialog)
        self._focus.return_from_dialog(self._dialog_opener)
        self._dialog_opener = None
        if dialog_below := find_modal(page):
            self._focus.enter_dialog(dialog_below)

    def shows_suggestions_for(self, field: LexborNode) -> bool:
        """Whether a browser lists suggestions under this field, which the arrow keys and Tab walk through."""
        if "list" in field.attrs:
            return True
        form = self._page.form_of(field)
        return form is not None and form.css_first(self.shop_selector(".hints")) is not None

    def wheel_may_change_number(self) -> bool:
        """On a page that listens to the wheel, Chromium steps a focused number field that is under the pointer."""
        field = self._focus.element
        is_number = field is not None and form_controls.control_type(field) == "number"
        return is_number and any('"wheel"' in source for source in self._script_sources)

    @memoized_property
    def _script_sources(self) -> list[str]:
        """The text of the scripts that the page loads from its own site."""
        reply = self._page.reply
        site_root = urljoin(reply.url, "/")
        sources = []
        for written_url in _SCRIPT_URL.findall(reply.text):
            url = urljoin(reply.url, html.unescape(written_url))
            if url.startswith(site_root):
                sources.append(self._fetcher.session.asset_text(url))
        return sources

    @memoized_property
    def _handlers(self) -> set[tuple[str, str]]:
        handlers: set[tuple[str, str]] = set()
        for source in self._script_sources:
            handlers |= registered_event_handlers(source)
        return handlers

    def _handler_target(self, event: str, selector: str, element: LexborNode) -> LexborNode | None:
        """What the page's handler would be called with for an event on `element`. None if it would not be called."""
        shop_selector = self.shop_selector(selector)
        if (event, shop_selector) not in self._handlers:
            return None
        return self._page.closest_matching(element, shop_selector)

    def _cart_panel_target(self, event: str, selector: str, element: LexborNode) -> LexborNode | None:
        """As `_handler_target`, but None on the cart's page and at the checkout, which open no panel."""
        target = self._handler_target(event, selector, element)
        if target is None or self._find(".reckoning"):
            return None
        return target

    def _find(self, selector: str) -> LexborNode | None:
        return self._page.tree.css_first(self.shop_selector(selector))

    def _find_all(self, selector: str) -> list[LexborNode]:
        return self._page.tree.css(self.shop_selector(selector))

    def _url_in(self, element: LexborNode, attribute: str) -> str:
        return urljoin(self._page.reply.url, element.attrs.get(attribute) or "")

    def _form_request(self, form: LexborNode, button: LexborNode | None = None) -> NavigationRequest:
        return NavigationRequest(self._url_in(form, "action"), self._page.form_data(form, button))

    def _close_menus(self, except_around: LexborNode | None = None) -> None:
        for menu in self._find_all(".fold[open]"):
            if not is_within(except_around, menu):
                self._page.set_flag(menu, "open", False)

    def _open_dialog(self, request: NavigationRequest) -> None:
        """Show the dialog that the server answers with, or else the error page that it sent."""
        page = self._page
        fetched = LexborHTMLParser(self._fetcher.fetch(request, by_script=True).text)
        dialog = fetched.css_first("body > dialog:first-child")
        body = page.tree.body
        if dialog is None or body is None:
            self._replace_content(page.tree.css_first("main"), fetched.css("body > *"))
            return
        for overlay in self._find_all(".overlay"):
            page.remove(overlay)
        self._focus.drop_if_gone()
        self._dialog_opener = self._focus.element
        page.append(body, [dialog])
        self._focus.enter_dialog(page.tree.css("dialog")[-1])
        if cart_count := dialog.attrs.get("data-count"):
            self._replace_content(self._find(".cart-link .count"), [cart_count])

    def _load_more(self, link: LexborNode) -> None:
        """Append the next page's cards to the grid, and take over its link to the page after."""
        reply = self._fetcher.fetch(NavigationRequest(self._url_in(link, "href")))
        grid = self._find(".results .grid")
        if reply.status != 200 or grid is None:
            return
        fetched = LexborHTMLParser(reply.text)
        self._page.append(grid, fetched.css(self.shop_selector(".results .grid > *")))
        pager = self._page.closest_matching(link, self.shop_selector(".further"))
        self._replace_content(pager, fetched.css(self.shop_selector(".further > :not(noscript)")))

    def _replace_content(self, parent: LexborNode | None, content: Sequence[LexborNode | str]) -> None:
        if parent is not None:
            for child in list(parent.iter(include_text=True)):
                self._page.remove(child)
            self._page.append(parent, content)

    def _show_choice(self, control: LexborNode) -> None:
        """Show the offer of the chosen variant, or the totals of the chosen delivery method."""
        if form := self._handler_target("change", ".buy", control):
            self._show_offer(form)
        elif control.attrs.get("name") == "method" and self._page.state_of(control).checked:
            for totals in self._page.tree.css("[data-method]"):
                self._page.set_flag(totals, "hidden", totals.attrs["data-method"] != control.attrs.get("value"))

    def _show_offer(self, form: LexborNode) -> None:
        """Show the price, stock and picture of the chosen variant. One that cannot be bought disables the button."""
        page = self._page
        product = page.closest_matching(form, self.shop_selector(".product"))
        if product is None:
            return
        chosen = [value for name, value in page.form_data(form) if name.startswith("option-") and value]
        offers = product.css(self.shop_selector(".offer"))
        options_of_offers = [json.loads(offer.attrs.get("data-options") or "[]") for offer in offers]
        if not offers or len(chosen) < len(options_of_offers[0]):
            return
        chosen_offer = None
        if chosen in options_of_offers:
            chosen_offer = offers[options_of_offers.index(chosen)]
            picture_url = chosen_offer.attrs.get("data-picture")
            if picture_url and "hidden" in chosen_offer.attrs:
                self._show_picture(product, picture_url)
        for offer, options in zip(offers, options_of_offers, strict=True):
            page.set_flag(offer, "hidden", options != chosen)
        for note in product.css(self.shop_selector(".no-offer")):
            page.set_flag(note, "hidden", chosen_offer is not None)
        is_unavailable = chosen_offer is None or chosen_offer.css_first(self.shop_selector(".gone")) is not None
        for button in form.css(self.shop_selector("button.buy-button")):
            page.set_flag(button, "disabled", is_unavailable)

    def _show_picture(self, scope: LexborHTMLParser | LexborNode, url: str) -> None:
        if picture := scope.css_first(self.shop_selector(".gallery-main")):
            self._page.set_attribute(picture, "src", url)

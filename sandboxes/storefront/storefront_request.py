"""The object that every storefront route is given: one HTTP request, joined to its episode."""

import re
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote as percent_encode

from pydantic import JsonValue
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.commerce.cart_pricing import quote_cart
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.episode_stock_and_prices import EpisodeProductCatalog
from shoptwin.sandboxes.commerce.product_recommendations import upsell_products
from shoptwin.sandboxes.episode_disturbances import Disturbances, seeded_fraction
from shoptwin.sandboxes.episodes.episode_store_interface import ShopEpisode, StateChange, UnknownEpisodeError
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import EPISODE_HEADER, ShopHost
from shoptwin.sandboxes.storefront.cross_shop_links import add_cross_shop_links
from shoptwin.sandboxes.storefront.theme_renderer import ShopUrlBuilder, StorefrontRenderSettings, ThemeRenderer

TemplateContext = Mapping[str, object]
_NO_DISTURBANCES = Disturbances()
_PAGES_WITH_PRODUCT_CARDS = ("home", "collection", "search", "product")
"""The pages whose views say which products they showed."""
# A path with an optional query, such as "/search?q=mug". "//example.com" does not match.
_LOCAL_ADDRESS = re.compile(r"/(?:[A-Za-z0-9][\w./~%+=&?*,:-]{0,2000})?", re.ASCII)


@dataclass(frozen=True)
class StorefrontSharedContext:
    """What all the requests to one shop of a server share."""

    handle: str
    shop: Shop
    theme: ThemeRenderer
    shop_host: ShopHost

    def episode(self, key: str) -> ShopEpisode:
        """The episode with this key, if it may be played on this storefront."""
        episode = self.shop_host.episodes.by_key(key)
        return self.shop_host.check_access(episode, self.handle, "storefront")


class StorefrontRequest:
    """A request with its shop, form and episode. Routes change the state and make their responses through it."""

    def __init__(self, http: Request, form: Mapping[str, str] | None = None, key: str | None = None) -> None:
        """The episode is that of `key`, the header or the cookie, or else a new one."""
        self._storefront: StorefrontSharedContext = http.app.state.storefront
        self._root: str = http.scope.get("root_path", "")
        self.http = http
        self.shop: Shop = self._storefront.shop
        self.form = form or {}
        self.url: ShopUrlBuilder = self._storefront.theme.url_builder(self._root)
        self._is_bound_by_header = key is None and EPISODE_HEADER in http.headers
        if self._is_bound_by_header:
            key = http.headers[EPISODE_HEADER]
        self.episode: ShopEpisode = self._episode_from_cookie() if key is None else self._storefront.episode(key)
        is_first_shop = self.episode.setup.shop == self._storefront.handle
        self._shop_key = None if is_first_shop else self.shop.fingerprint
        """What `CommerceState.in_shop` takes to give the state in this shop."""

    @property
    def state(self) -> CommerceState:
        """The episode's state in this shop, after this request's changes so far."""
        return self.episode.state.in_shop(self._shop_key)

    @property
    def disturbances(self) -> Disturbances:
        """The episode's disturbances, which are all 0 if it has none."""
        return self.episode.setup.disturbances or _NO_DISTURBANCES

    @property
    def catalog(self) -> EpisodeProductCatalog:
        """The catalog with the stock and prices of the current state."""
        return EpisodeProductCatalog(self.shop, self.state)

    @cached_property
    def address(self) -> str:
        """The path and query inside the shop, as the shopper asked for them."""
        path = percent_encode(self.http.scope["own_path"])
        query: str = self.http.scope["query_string"].decode("latin-1")
        return f"{path}?{query}" if query else path

    @cached_property
    def query(self) -> QueryParams:
        """The query's parameters, by their standard names."""
        return QueryParams(self.shop.scheme.standard_query(self.http.query_params.multi_items()))

    @property
    def is_from_script(self) -> bool:
        """Whether a script sent the request, and so wants only a part of the page."""
        return "x-requested-with" in self.http.headers

    def product_or_404(self, handle: str) -> Product:
        """The product with this handle, with the episode's stock and prices."""
        product = self.catalog.product(handle)
        if product is None:
            raise HTTPException(404)
        return product

    def cart_context(self) -> TemplateContext:
        """What a template needs to show the cart."""
        quote = quote_cart(self.shop, self.state)
        upsells = []
        if quote.lines and self.shop.spec.features.upsells:
            upsells = upsell_products([line.product for line in quote.lines], self.catalog)
        return {"quote": quote, "upsells": upsells}

    def update_state(self, change: StateChange) -> None:
        """Apply a change to the stored state, which another request may have changed since this one read it."""
        episodes = self._storefront.shop_host.episodes
        self.episode = episodes.update(self.episode.id, lambda state: state.changed_in_shop(self._shop_key, change))

    def try_rules(self, action: str, *rules: StateChange, notice: str | None = None) -> ShopRefusedError | None:
        """Apply the rules in turn, as one change. If all succeed, the next page shows `notice`.

        A refusal is logged under `action` and returned. What the rules before it did stands.
        """
        refusal: ShopRefusedError | None = None

        def apply_rules(state: CommerceState) -> CommerceState:
            nonlocal refusal
            try:
                for rule in rules:
                    state = rule(state)
            except ShopRefusedError as error:
                refusal = error
                return state.with_event("refused", action=action, reason=str(error))
            return state.with_changes(notice=notice) if notice else state

        self.update_state(apply_rules)
        return refusal

    def render_page(
        self,
        kind: str,
        context: TemplateContext | Callable[[], TemplateContext],
        refusal: ShopRefusedError | None = None,
        *,
        status: int = 200,
        template: str | None = None,
        cache_key: Hashable = None,
        **event_data: JsonValue,
    ) -> Response:
        """Render the theme's template for this kind of page, and log the view with `event_data`.

        With a `cache_key`, the page is cached. The context must then depend on nothing but that key, the address and
        the episode's stock and prices. A context that is a function is called only if the page is not in the cache.
        """
        state = self.state
        has_popup = self._has_popup()
        common_context = self._common_context(has_popup)

        def build_context() -> TemplateContext:
            cart_panel = self.cart_context() if state.opened == "cart" else {}
            page_context = context() if callable(context) else context
            return {
                **common_context,
                **_refusal_context(refusal),
                **cart_panel,
                "typed": dict(self.form),
                **page_context,
            }

        page_key = None
        if cache_key is not None and not (refusal or self.form or state.opened):
            page_key = (cache_key, tuple(state.stock.items()), tuple(state.prices.items()), *common_context.values())
        theme = self._storefront.theme
        html = theme.render(template or kind, self._render_settings, build_context, page_key)
        # A flag such as `empty` is logged only where it is set.
        event_data = {name: value for name, value in event_data.items() if value is not False}
        if kind in _PAGES_WITH_PRODUCT_CARDS:
            event_data["shown"] = [*theme.products_linked(html, self._root)]
        if self.episode.setup.others:
            names = {f"{root}/": shop.identity.name for root, shop in self._shops_by_root.items()}
            html = add_cross_shop_links(html, names)
        self._log_view(kind, event_data, has_popup=has_popup)
        return self.with_session_cookie(HTMLResponse(html, 422 if refusal else status))

    def render_error_page(self, kind: str, status: int) -> Response:
        """Render a page that knows nothing of the shopper, and log no view."""
        html = self._storefront.theme.render(kind, self._render_settings, build_context=dict)
        return self.with_session_cookie(HTMLResponse(html, status))

    def redirect(self, path: str, query: Mapping[str, object] | None = None) -> Response:
        """Redirect to a page of this shop, given by its standard path and parameters."""
        return self.with_session_cookie(RedirectResponse(self.url(path, query), 303))

    def redirect_to_sign_in(self, next_path: str) -> Response:
        """Redirect to the sign-in form, which leads on to this standard path."""
        return self.redirect("/account/sign-in", {"next": self.shop.scheme.path(next_path)})

    def next_path(self, default: str) -> str:
        """The form's or the query's `next` if that is inside this shop, or else `default`, in the shop's own scheme."""
        requested = self.form.get("next") or self.query.get("next", "")
        path = requested.partition("?")[0].lower()
        if _LOCAL_ADDRESS.fullmatch(requested) and ".." not in path and "%2e" not in path:
            return requested
        return self.shop.scheme.path(default)

    def redirect_to_next(self, default: str, refusal: ShopRefusedError | None = None) -> Response:
        """Redirect to `next_path`. The page there shows the refusal, if any, as its notice."""
        if refusal:
            self.update_state(lambda state: state.with_changes(notice=str(refusal)))
        return self.with_session_cookie(RedirectResponse(self._root + self.next_path(default), 303))

    def with_session_cookie(self, response: Response) -> Response:
        """Set the cookie that makes the browser's next request part of the same episode, unless it has that."""
        if not self._is_bound_by_header and self.http.cookies.get(self._cookie_name) != self.episode.key:
            for root in self._shops_by_root:
                response.set_cookie(
                    self._cookie_name, self.episode.key, path=root or "/", httponly=True, samesite="lax"
                )
        return response

    def _has_popup(self) -> bool:
        chance = self.disturbances.popups
        return chance > 0 and seeded_fraction(self.state.seed, "popups", self.episode.steps) < chance

    def _common_context(self, has_popup: bool) -> dict[str, Hashable]:
        """What every page gets of the episode. The values are also a part of a cached page's key."""
        state = self.state
        account = state.account
        return {
            # A form's address may be no page to come back to.
            "here": self.address if self.http.method != "POST" else "/",
            "today": state.now.date(),
            "cart_count": sum(line.quantity for line in state.cart),
            "shopper": account.name if account else None,
            "shopper_email": state.signed_in,
            "wishlist": state.wishlist,
            "notice": state.notice,
            "popup": has_popup,
            "preferences": state.preferences,
            "subscribed": bool(state.subscribers),
            "chat": state.chat,
            "opened": state.opened,
        }

    def _log_view(self, kind: str, event_data: Mapping[str, JsonValue], *, has_popup: bool) -> None:
        """Log a page's view, and clear the notice and the open panel that it showed."""
        shown = self.state

        def log(state: CommerceState) -> CommerceState:
            # Another request may have set a new notice meanwhile, which is still to be shown.
            if (state.notice or state.opened) and state.notice == shown.notice and state.opened == shown.opened:
                state = state.with_changes(notice=None, opened=None)
            if has_popup:
                state = state.with_event("disturbance", name="popups")
            return state.with_event("view", page=kind, **event_data)

        self.update_state(log)

    @property
    def _shops_by_root(self) -> dict[str, Shop]:
        """The episode's shops, by the paths that they are served under."""
        shop_host = self._storefront.shop_host
        setup = self.episode.setup
        prefix = self._root.removesuffix(shop_host.path_of(self._storefront.handle))
        handles = sorted({setup.shop, *setup.others} & shop_host.shops.keys())
        return {prefix + shop_host.path_of(handle): shop_host.shops[handle] for handle in handles}

    @property
    def _render_settings(self) -> StorefrontRenderSettings:
        preferences = self.state.preferences
        return StorefrontRenderSettings(self._root, preferences.language, preferences.currency)

    @cached_property
    def _cookie_name(self) -> str:
        # Browsers share cookies between the ports of a host, and two servers must not overwrite each other's.
        port = self.http.headers.get("host", "").rpartition(":")[2]
        return f"session_{port}" if port.isascii() and port.isdecimal() else "session"

    def _episode_from_cookie(self) -> ShopEpisode:
        """The cookie's episode. Without a live one, the shopper gets a new walk-in."""
        with suppress(UnknownEpisodeError):
            return self._storefront.episode(self.http.cookies.get(self._cookie_name, ""))
        shop_host = self._storefront.shop_host
        episode = shop_host.create_episode(self._storefront.handle, kind="walk_in")
        if self._cookie_name in self.http.cookies:
            notice = "Your earlier visit has ended, so this is a new one."
            episode = shop_host.episodes.update(episode.id, lambda state: state.with_changes(notice=notice))
        return episode


def _refusal_context(refusal: ShopRefusedError | None) -> TemplateContext:
    if refusal is None:
        return {"refusal": None, "faults": {}}
    return {"refusal": str(refusal), "faults": refusal.fields}

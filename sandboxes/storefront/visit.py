"""One request, joined to its episode."""

import re
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from pydantic import JsonValue
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from sandboxes.catalog.records import Product
from sandboxes.commerce.goods import Goods
from sandboxes.commerce.state import RefusedError, State
from sandboxes.disturbances import Disturbances, roll
from sandboxes.episodes.model import Change, Episode, UnknownEpisodeError
from sandboxes.hosting import EPISODE_HEADER, Hosting
from sandboxes.shop import Shop
from sandboxes.storefront.theme import Theme, urls_under

Context = Mapping[str, object]
_CALM = Disturbances()
_OWN_PATH = re.compile(r"/(?:[A-Za-z0-9][\w./~%+=&?-]{0,500})?", re.ASCII)


@dataclass(frozen=True)
class Storefront:
    handle: str
    shop: Shop
    theme: Theme
    hosting: Hosting

    def episode(self, key: str) -> Episode:
        episode = self.hosting.episodes.by_key(key)
        if self.hosting.shop_of(episode) is not self.shop or episode.setting.shop != self.handle:
            raise UnknownEpisodeError(key)
        return episode


class Visit:
    def __init__(self, request: Request, form: Mapping[str, str] | None = None, key: str | None = None) -> None:
        """The episode is that of the key, the header or the cookie, or else a new one."""
        self._front: Storefront = request.app.state.storefront
        self.request, self.shop, self.form = request, self._front.shop, form or {}
        self._root: str = request.scope.get("root_path", "")
        self.url = urls_under(self._root)
        self._by_header = key is None and EPISODE_HEADER in request.headers
        self.episode = self._joined(request.headers.get(EPISODE_HEADER) if key is None else key)

    @property
    def state(self) -> State:
        return self.episode.state

    @property
    def disturbances(self) -> Disturbances:
        return self.episode.setting.disturbances or _CALM

    @cached_property
    def here(self) -> str:
        """The path and query, inside the shop."""
        path: str = self.request.scope["path"].removeprefix(self._root)
        query: str = self.request.scope["query_string"].decode("latin-1")
        return f"{path}?{query}" if query else path

    @property
    def goods(self) -> Goods:
        return Goods(self.shop, self.state)

    def product(self, handle: str) -> Product:
        if (found := self.goods.product(handle)) is None:
            raise HTTPException(404)
        return found

    def change(self, change: Change) -> None:
        self.episode = self._front.hosting.episodes.update(self.episode.id, change)

    def attempt(self, action: str, *rules: Change, notice: str | None = None) -> RefusedError | None:
        """Apply the rules in turn, as one change. A refusal is logged, and what came before it stands."""
        refusals: list[RefusedError] = []

        def tried(state: State) -> State:
            try:
                for rule in rules:
                    state = rule(state)
            except RefusedError as refusal:
                refusals.append(refusal)
                return state.logged("refused", action=action, reason=str(refusal))
            return state.but(notice=notice) if notice else state

        self.change(tried)
        return next(iter(refusals), None)

    def page(
        self,
        kind: str,
        context: Context | Callable[[], Context],
        refusal: RefusedError | None = None,
        *,
        status: int = 200,
        same_for: Hashable = None,
        **viewed: JsonValue,
    ) -> Response:
        """Render the theme's template for this kind of page, and log the view.

        `same_for` says that the context depends on nothing but it, the address and the episode's goods.
        """
        state, account, chance = self.state, self.state.account, self.disturbances.popups
        popup = bool(chance) and roll(state.seed, "popups", self.episode.steps) < chance
        shell = {
            "here": self.here,
            "today": state.now.date(),
            "cart_count": sum(line.quantity for line in state.cart),
            "shopper": account and account.name,
            "shopper_email": state.signed_in,
            "wishlist": state.wishlist,
            "notice": state.notice,
            "popup": popup,
        }

        def whole() -> Context:
            faults = {"refusal": refusal and str(refusal), "faults": refusal.fields if refusal else {}}
            return {**shell, **faults, "typed": dict(self.form), **(context() if callable(context) else context)}

        goods = tuple(state.stock.items()), tuple(state.prices.items())
        key = None if same_for is None or refusal or self.form else (same_for, *goods, *shell.values())
        html = self._front.theme.render(kind, self._root, whole, key)

        def seen(now: State) -> State:
            now = now.but(notice=None) if now.notice and now.notice == state.notice else now
            return (now.logged("disturbance", name="popups") if popup else now).logged("view", page=kind, **viewed)

        self.change(seen)
        return self.bound(HTMLResponse(html, 422 if refusal else status))

    def plain_page(self, kind: str, status: int) -> Response:
        """One that knows nothing of the shopper, and is no view."""
        return self.bound(HTMLResponse(self._front.theme.render(kind, self._root, dict), status))

    def redirect(self, path: str, query: Mapping[str, object] | None = None) -> Response:
        return self.bound(RedirectResponse(self.url(path, query), 303))

    def next_path(self, otherwise: str) -> str:
        """Where the form or link asks to go afterwards, if that is in this shop."""
        asked = self.form.get("next") or self.request.query_params.get("next", "")
        return asked if _OWN_PATH.fullmatch(asked) and ".." not in asked and "%2e" not in asked.lower() else otherwise

    def bound(self, response: Response) -> Response:
        """Make the browser's next request part of the same episode."""
        if not self._by_header and self.request.cookies.get(self._cookie) != self.episode.key:
            response.set_cookie(self._cookie, self.episode.key, path=self._root or "/", httponly=True, samesite="lax")
        return response

    @cached_property
    def _cookie(self) -> str:
        # Browsers share cookies between the ports of a host, and two servers must not overwrite each other's.
        port = self.request.headers.get("host", "").rpartition(":")[2]
        return f"session_{port}" if port.isascii() and port.isdecimal() else "session"

    def _joined(self, key: str | None) -> Episode:
        if key is not None:
            return self._front.episode(key)
        with suppress(UnknownEpisodeError):
            return self._front.episode(self.request.cookies.get(self._cookie, ""))
        hosting, ended = self._front.hosting, "Your earlier visit has ended, so this is a new one."
        episode = hosting.begin(self._front.handle, kind="walk_in")
        if self._cookie in self.request.cookies:
            return hosting.episodes.update(episode.id, lambda state: state.but(notice=ended))
        return episode

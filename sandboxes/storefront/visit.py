"""One request, joined to its episode."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import parse_qsl, urlencode

from fastapi import Depends, HTTPException, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import JsonValue

from sandboxes.episodes import Episode, Episodes, State, UnknownEpisodeError
from sandboxes.shop import Shop
from sandboxes.storefront.theme import Theme

MAX_BODY_BYTES = 64 * 1024
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; form-action 'self'",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex, nofollow",
    "Cache-Control": "no-store",
}


@dataclass(frozen=True)
class Storefront:
    handle: str
    shop: Shop
    theme: Theme
    episodes: Episodes


class Visit:
    def __init__(self, storefront: Storefront, request: Request, episode: Episode) -> None:
        self._storefront, self.request, self.episode = storefront, request, episode
        self.shop = storefront.shop

    def url(self, path: str, query: Mapping[str, object] | None = None) -> str:
        """A link that follows whatever host, port and path the shop is served under."""
        prefix: str = self.request.scope.get("root_path", "")
        return prefix + path + (f"?{urlencode(query, doseq=True)}" if query else "")

    def change(self, change: Callable[[State], State]) -> None:
        self.episode = self._storefront.episodes.update(self.episode.id, change)

    def page(self, kind: str, context: Mapping[str, object], status: int = 200, **viewed: JsonValue) -> Response:
        """Log the view, and render the theme's template for this kind of page."""
        self.change(lambda state: state.logged("view", page=kind, **viewed))
        count = sum(line.quantity for line in self.episode.state.cart)
        html = self._storefront.theme.render(kind, {"url": self.url, "cart_count": count, **context})
        return self.bound(HTMLResponse(html, status, _HEADERS))

    def bound(self, response: Response) -> Response:
        """Make the browser's next request part of the same episode."""
        name = _cookie_name(self.request)
        if self.request.cookies.get(name) != self.episode.key:
            response.set_cookie(name, self.episode.key, path=self.url("/"), httponly=True, samesite="lax")
        return response


async def visit_of(request: Request) -> Visit:
    storefront: Storefront = request.app.state.storefront
    with suppress(UnknownEpisodeError):
        episode = storefront.episodes.by_key(request.cookies.get(_cookie_name(request), ""))
        if episode.shop == storefront.handle:
            return Visit(storefront, request, episode)
    return Visit(storefront, request, storefront.episodes.create(storefront.handle, walk_in=True))


async def form_of(request: Request) -> dict[str, str]:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            raise HTTPException(413, f"A form may hold at most {MAX_BODY_BYTES // 1024} KiB.")
    return dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))


def _cookie_name(request: Request) -> str:
    # Browsers share cookies between the ports of a host, and two servers must not overwrite each other's.
    return f"session_{(request.scope.get('server') or ('', 0))[1]}"


CurrentVisit = Annotated[Visit, Depends(visit_of)]
SentForm = Annotated[dict[str, str], Depends(form_of)]

"""Makes the windows of a `text` environment, which call the storefront app in this thread with no socket between."""

import asyncio
import threading
from collections.abc import Mapping
from functools import cache
from urllib.parse import unquote

from starlette.types import Message

from shoptwin.browser.browserless.browserless_http_transport import RawHttpResponse
from shoptwin.browser.browserless.http_session import BrowserlessHttpSession
from shoptwin.core.process_resources import run_in_background
from shoptwin.envs.task_episode import EpisodeInfrastructureError
from shoptwin.envs.text_env.accessibility_tree_cache import AccessibilityTreeCache
from shoptwin.envs.text_env.browserless_window import BrowserlessWindow
from shoptwin.envs.text_env.text_env_page_fetcher import CssSelectorRenamer, TextEnvPageFetcher
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.storefront.storefront_application import create_storefront_app
from shoptwin.sitegen.theme.markup_variation import CssClassRenamer
from shoptwin.sitegen.theme.theme_style import STYLE_FILE, read_style

_HOST = "shop.test"
_ORIGIN = f"http://{_HOST}"


class BrowserlessWindowFactory:
    """Opens windows that share one storefront app, and the caches of its assets and trees."""

    def __init__(self, shop_host: ShopHost) -> None:
        self.shop_host = shop_host
        self._app = create_storefront_app(shop_host)
        self._lock = threading.Lock()
        self._assets: dict[str, str] = {}
        self._trees = AccessibilityTreeCache()
        self._renamers = {shop_host.path_of(handle): _renamer_for(shop) for handle, shop in shop_host.shops.items()}

    def new_window(self) -> BrowserlessWindow:
        """A window with one blank tab and with cookies of its own."""
        session = BrowserlessHttpSession(_ORIGIN, self._call_app, self._assets)
        return BrowserlessWindow(_ORIGIN, TextEnvPageFetcher(session, self._renamers), self._trees)

    def _call_app(self, target: str, headers: Mapping[str, str], body: bytes | None) -> RawHttpResponse:
        """An `HttpTransport` that calls the ASGI app directly."""
        path, _, query = target.partition("?")
        scope = {
            "type": "http",
            "asgi": {"version": "3.0", "spec_version": "2.4"},
            "method": "GET" if body is None else "POST",
            "scheme": "http",
            "server": (_HOST, 80),
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in {"host": _HOST, **headers}.items()],
        }
        messages: list[Message] = []

        async def receive() -> Message:
            return {"type": "http.request", "body": body or b""}

        async def send(message: Message) -> None:
            messages.append(message)

        async def call() -> None:
            await self._app(scope, receive, send)

        try:
            with self._lock:
                if "/assets" in scope["path"] or "/media" in scope["path"]:
                    # Files are read on an event loop's threads, and this thread may already run a loop.
                    run_in_background(lambda: asyncio.run(call()), "files").result()
                else:
                    # A page never waits for anything, so it needs no event loop, and works inside another's.
                    next(call().__await__(), None)
        except Exception as error:
            raise EpisodeInfrastructureError(
                "server", f"the shop failed on {path}: {type(error).__name__}: {error}"
            ) from error
        start, *parts = messages
        response_headers = [(name.decode(), value.decode("latin-1")) for name, value in start["headers"]]
        response_body = b"".join(part.get("body", b"") for part in parts)
        return RawHttpResponse(start["status"], response_headers, response_body)


def _renamer_for(shop: Shop) -> CssSelectorRenamer:
    theme_folder = shop.folder / "theme"
    # A theme that was not composed from the patterns has no style file.
    dialect = read_style(theme_folder).dialect if (theme_folder / STYLE_FILE).exists() else 0
    class_renamer = CssClassRenamer(dialect)

    @cache
    def rename(selector: str) -> str:
        # It renames whole style sheets, so the selector is given as the start of a rule.
        return class_renamer.renamed("selector.css", selector + "{").removesuffix("{")

    return rename

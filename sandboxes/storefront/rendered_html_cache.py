"""A cache of rendered HTML, which all the shops of a server share."""

import sys
from collections.abc import Callable, Hashable

from markupsafe import Markup

from shoptwin.core.byte_cache import SizeLimitedCache
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.shop_url_naming import ShopUrlScheme

_MAX_BYTES = 32 * 2**20
_MAX_LINKED_BYTES = 4 * 2**20


class RenderedHtmlCache:
    """Recently used pages and pieces of pages, and the products that pages link to."""

    def __init__(self) -> None:
        self._html = SizeLimitedCache[tuple[Markup, Product | None]](_MAX_BYTES)
        self._linked_handles = SizeLimitedCache[list[str]](_MAX_LINKED_BYTES)

    def get(self, key: Hashable, render: Callable[[], str], product: Product | None = None) -> Markup:
        """The HTML under this key, which is rendered if it is missing.

        If the key holds a product's `id()`, pass the product. It is kept alive, so that no other gets that id.
        """
        if entry := self._html.get(key):
            return entry[0]
        html = Markup(render())
        size_bytes = sys.getsizeof(html)
        if product:
            size_bytes += product.size_bytes
        self._html.put(key, (html, product), size_bytes)
        return html

    def products_linked(self, scheme: ShopUrlScheme, html: str, root: str) -> list[str]:
        """The handles of the products that a page links to. The shop is the one that is served under `root`."""
        key = id(scheme), root, html
        handles = self._linked_handles.get(key)
        if handles is None:
            handles = scheme.products_linked(html, root)
            self._linked_handles.put(key, handles, sys.getsizeof(html) + sum(map(sys.getsizeof, handles)))
        return handles

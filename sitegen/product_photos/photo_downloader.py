"""Downloads the pictures that a merchant's file names. This happens only when the user asks for it."""

import ipaddress
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import httpx

from shoptwin.core.http_client import http_client, is_loopback
from shoptwin.core.progress import ProgressCallback
from shoptwin.explorer.polite_crawling.socks_proxy import filtering_proxy, is_public_address
from shoptwin.explorer.polite_crawling.store_crawl_http_client import user_agent
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sitegen.imports.imported_products import ImportedProduct
from shoptwin.sitegen.product_photos.photo_storage import (
    MAX_PHOTO_BYTES,
    MAX_PHOTOS_PER_PRODUCT,
    NotAPictureError,
    ProductPhotoStorage,
    with_photos,
)

_PARALLEL_DOWNLOADS = 4
_TIMEOUT_S = 20
_MAX_DOWNLOAD_TIME_S = 3 * _TIMEOUT_S
_MAX_FAILURES_PER_HOST = 12
"""A host that has failed so often, and never answered, is not asked again."""
_MAX_URL_CHARACTERS_SHOWN = 200
_WEB_SCHEMES = ("http://", "https://")


class ProductPhotoDownloader:
    """Gives imported products the photos at their URLs. A product whose photos cannot be fetched keeps its drawings."""

    def __init__(
        self, imported_products: Sequence[ImportedProduct], storage: ProductPhotoStorage, progress: ProgressCallback
    ) -> None:
        """`imported_products` are in the order of the catalog's product numbers."""
        self._imported_products = imported_products
        self._storage = storage
        self._progress = progress
        self._path_by_url: dict[str, str] = {}
        self._failure_by_url: dict[str, str] = {}
        self._failure_counts_by_host: Counter[str] = Counter()
        self._working_hosts: set[str] = set()
        web_urls = [url for url in _picture_urls(imported_products) if url.startswith(_WEB_SCHEMES)]
        # An untrusted file must not reach into the local network. A store on loopback has all its pictures there.
        is_local_store = all(map(_is_loopback_url, web_urls))
        self._is_allowed_address = _is_loopback_address if is_local_store else is_public_address

    def __call__(self, products: list[Product]) -> list[Product]:
        imported_products = [self._imported_products[product.number - 1] for product in products]
        self._download_all([url for url in _picture_urls(imported_products) if url not in self._path_by_url])
        return list(map(self._attach_photos, products, imported_products))

    def notes(self) -> list[str]:
        """A sentence about the pictures that could not be fetched, if there are any."""
        if not self._failure_by_url:
            return []
        url = min(self._failure_by_url)
        example = f"{url[:_MAX_URL_CHARACTERS_SHOWN]} {self._failure_by_url[url]}"
        return [f"{len(self._failure_by_url)} pictures could not be fetched and are drawn; {example}."]

    def _download_all(self, urls: list[str]) -> None:
        # The proxy checks the address of every connection, including those after a redirect.
        with (
            filtering_proxy(self._is_allowed_address) as proxy_url,
            http_client(proxy_url, proxy=proxy_url, follow_redirects=True, timeout=_TIMEOUT_S) as client,
        ):
            pool = ThreadPoolExecutor(_PARALLEL_DOWNLOADS)
            try:
                downloads = pool.map(lambda url: self._download(client, url), urls)
                for done_count, _ in enumerate(downloads, 1):
                    self._progress("Fetching pictures", done_count, len(urls))
            finally:
                pool.shutdown(cancel_futures=True)

    def _download(self, client: httpx.Client, url: str) -> None:
        # The text may be no valid URL, so it is not given to a URL parser.
        host = url.split("/")[2] if url.count("/") > 1 else ""
        if host not in self._working_hosts and self._failure_counts_by_host[host] >= _MAX_FAILURES_PER_HOST:
            self._failure_by_url[url] = "is on a host that does not answer"
            return
        try:
            self._path_by_url[url] = self._storage.store(download_picture(client, url))
            self._working_hosts.add(host)
        except NotAPictureError as error:
            self._failure_by_url[url] = str(error)
        except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError):
            self._failure_by_url[url] = "cannot be reached, or lies on a private network"
            self._failure_counts_by_host[host] += 1

    def _attach_photos(self, product: Product, imported: ImportedProduct) -> Product:
        gallery = [self._path_by_url[url] for url in imported.pictures if url in self._path_by_url]
        photo_by_sku = {}
        for variant, imported_variant in zip(product.variants, imported.offers, strict=False):
            if imported_variant.picture in self._path_by_url:
                photo_by_sku[variant.sku] = self._path_by_url[imported_variant.picture]
        return with_photos(product, gallery, photo_by_sku)


def download_picture(client: httpx.Client, url: str) -> bytes:
    """The bytes at a URL. The download stops just past the size limit, so that storing them is refused."""
    if not url.startswith(_WEB_SCHEMES):
        raise NotAPictureError("is not a web address; give a folder with --pictures")
    data = bytearray()
    deadline = time.monotonic() + _MAX_DOWNLOAD_TIME_S
    with client.stream("GET", url, headers={"User-Agent": user_agent()}) as response:
        if not response.is_success:
            raise NotAPictureError(f"answers HTTP {response.status_code}")
        for chunk in response.iter_bytes():
            data += chunk
            if len(data) > MAX_PHOTO_BYTES:
                break
            if time.monotonic() > deadline:
                raise NotAPictureError("takes too long to arrive")
    return bytes(data)


def _picture_urls(products: Sequence[ImportedProduct]) -> list[str]:
    """The distinct URLs of the pictures that a shop would show of these products."""
    urls: list[str] = []
    for product in products:
        urls += product.pictures[:MAX_PHOTOS_PER_PRODUCT]
        urls += [variant.picture for variant in product.offers if variant.picture]
    return list(dict.fromkeys(urls))


def _is_loopback_url(url: str) -> bool:
    try:
        return is_loopback(url)
    except ValueError:
        return False


def _is_loopback_address(address: str, port: int) -> bool:
    return ipaddress.ip_address(address).is_loopback

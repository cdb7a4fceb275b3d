"""Checks that every kind of link leads somewhere inside the shop, and that every picture exists."""

from collections import Counter, deque
from collections.abc import Iterator
from functools import partial
from urllib.parse import urljoin, urlsplit

import httpx
from selectolax.lexbor import LexborHTMLParser

from shoptwin.core.http_client import http_client
from shoptwin.core.process_resources import run_in_background
from shoptwin.core.timeout_clock import result_within
from shoptwin.sandboxes.picture_drawing.on_demand_product_pictures import recipe_for_path
from shoptwin.sandboxes.picture_drawing.picture_recipes import drawing_product_number
from shoptwin.sitegen.verification.page_load_checks import fill_cart
from shoptwin.sitegen.verification.shop_check_context import ShopCheckContext, ShopDefectError
from shoptwin.sitegen.verification.verification_report import ShopVerificationFinding

_MAX_LINKS_OF_A_KIND = 12
_MAX_PAGES = 150
_MAX_FINDINGS = 12
_TIMEOUT_S = 60


def links(context: ShopCheckContext) -> None:
    """Follow links from the home page on. Of each kind of URL, only the first few are requested."""
    fill_cart(context)
    origin = context.server.url
    findings = context.result.findings
    # Each URL, with the path of the page that links to it.
    queue = deque([(f"{origin}/", "/")])
    seen = {f"{origin}/"}
    queued_by_kind: Counter[str] = Counter()
    with http_client(origin, cookies=context.tab.cookies(origin), follow_redirects=True, timeout=None) as client:
        for _ in range(_MAX_PAGES):
            if not queue or len(findings) >= _MAX_FINDINGS:
                return
            url, source = queue.popleft()
            path = url.removeprefix(origin)
            response = _get(client, url, path)
            if response.status_code >= 400:
                findings.append(_error_finding(response, path, source))
                continue
            for target in _links_in(response, url):
                if target in seen:
                    continue
                seen.add(target)
                if not target.startswith(f"{origin}/"):
                    message = f"a link leaves the shop, to {target}"
                    findings.append(
                        ShopVerificationFinding(check="links", name="outside_link", message=message, page=path)
                    )
                    continue
                kind = _kind_of(context, target)
                if queued_by_kind[kind] < _MAX_LINKS_OF_A_KIND:
                    queued_by_kind[kind] += 1
                    queue.append((target, path))


def pictures(context: ShopCheckContext) -> None:
    """Each picture that the shop uses is a file in `media/`, or one that the server can draw."""
    shop = context.shop
    used = {shop.identity.banner, shop.identity.logo, shop.identity.story_picture}
    used |= {collection.picture for collection in shop.catalog.collections.values()}
    for product in context.sample.products:
        own = {*product.pictures, *(variant.picture for variant in product.variants)}
        if product.look:
            own -= {path for path in product.pictures if drawing_product_number(path) == product.number}
        used |= own
    missing = []
    for path in used:
        if path and not (shop.folder / "media" / path).is_file() and not recipe_for_path(shop, path):
            missing.append(path)
    if missing:
        message = f"{len(missing)} are missing from media/, such as {min(missing)}"
        context.result.findings.append(
            ShopVerificationFinding(check="pictures", name="missing_picture", message=message)
        )


def _get(client: httpx.Client, url: str, path: str) -> httpx.Response:
    # The client's own time-out would also count the time spent waiting for a processor.
    request = run_in_background(partial(client.get, url), "link")
    try:
        return result_within(request, _TIMEOUT_S)
    except TimeoutError as error:
        raise ShopDefectError("broken_page", f"{path} gives no answer in {_TIMEOUT_S} s") from error
    except httpx.RequestError as error:
        raise ShopDefectError("broken_page", f"{path} gives no answer: {error}") from error


def _error_finding(response: httpx.Response, path: str, source: str) -> ShopVerificationFinding:
    name = "dead_link"
    message = f"{path} answers HTTP {response.status_code}"
    if response.status_code >= 500:
        name = "broken_page"
        message += f": {response.text[:300]}"
    return ShopVerificationFinding(check="links", name=name, message=message, page=source)


def _links_in(response: httpx.Response, url: str) -> Iterator[str]:
    """The HTTP links of a page, without their fragments."""
    if "html" not in response.headers.get("content-type", ""):
        return
    for anchor in LexborHTMLParser(response.text).css("a[href]"):
        target = urljoin(url, anchor.attributes["href"]).partition("#")[0]
        if target.startswith(("http:", "https:")):
            yield target


def _kind_of(context: ShopCheckContext, url: str) -> str:
    """A name that similar URLs share, such as `/products` for every product's page."""
    parts = urlsplit(url)
    kind = context.shop.scheme.standard_path(parts.path) or parts.path
    folder = kind.rpartition("/")[0]
    if folder in ("/products", "/collections") or kind.count("/") > 2:
        kind = folder
    if parts.query:
        kind += "?"
    return kind

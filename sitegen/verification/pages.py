"""One page of each kind: it loads cleanly, shows its pictures, fits the window, and links nowhere dead."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import httpx

from explorer.page.urls import same_site
from explorer.reading.regions import heading
from sandboxes.pictures.on_demand import shot_at
from sandboxes.pictures.recipes import drawing_owner
from sitegen.verification.inspection import Inspection
from sitegen.verification.report import Finding

SCREENSHOTS = "screenshots"
_MAX_LINKS = 150
_BROKEN_PICTURES = """async () => {
  await document.fonts.ready;
  const broken = await Promise.all([...document.images].map(i => i.decode().then(() => null, () => i.src)));
  return broken.filter(Boolean);
}"""
_OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def page_findings(inspection: Inspection, screenshots: Path | None) -> Iterator[Finding]:
    tab, origin = inspection.shopper.tab, inspection.server.url
    links: dict[str, str] = {}
    inspection.start()
    for kind, path in _samples(inspection).items():
        tab.open(origin + path)
        view, wanted = tab.view(), 404 if kind == "not_found" else 200
        if tab.status != wanted:
            message = f"the {kind} page answered HTTP {tab.status}: {view.body.text[:200]}"
            yield Finding(check="pages", message=message, page=path)
            continue
        if heading(view) is None:
            yield Finding(check="pages", message=f"the {kind} page has no heading", page=path)
        for source in tab.evaluate(_BROKEN_PICTURES)[:3]:
            yield Finding(check="pages", message=f"the picture {urlsplit(source).path} is broken", page=path)
        if (excess := tab.evaluate(_OVERFLOW)) > 0:
            yield Finding(check="pages", message=f"the page is {excess} px wider than the window", page=path)
        if screenshots is not None:
            tab.screenshot(screenshots / SCREENSHOTS / f"{kind}.jpg")
        links = {node.url: path for node in view.controls if node.url} | links
    with httpx.Client(trust_env=False, cookies=tab.cookies(origin)) as client:
        for url, path in list(links.items())[-_MAX_LINKS:]:
            if not same_site(url, origin):
                yield Finding(check="links", message=f"a link leaves the shop, to {url}", page=path)
            elif (status := client.get(url).status_code) >= 400:
                yield Finding(check="links", message=f"{url.removeprefix(origin)} answers HTTP {status}", page=path)


def missing_pictures(inspection: Inspection) -> Iterator[Finding]:
    shop = inspection.shop
    used = {shop.identity.banner, shop.identity.logo, shop.identity.story_picture}
    used |= {collection.picture for collection in shop.catalog.collections.values()}
    for product in inspection.products:
        drawn = {path for path in product.pictures if product.look and drawing_owner(path) == product.number}
        used |= {*product.pictures, *(variant.picture for variant in product.variants)} - drawn
    missing = sorted(p for p in used if p and not ((shop.folder / "media" / p).is_file() or shot_at(shop, p)))
    if missing:
        yield Finding(check="pictures", message=f"{len(missing)} are missing from media/, such as {missing[0]}")


def _samples(inspection: Inspection) -> dict[str, str]:
    product, shop = inspection.products[0], inspection.shop
    paths = {
        "home": "/",
        "collection": f"/collections/{inspection.largest().handle}",
        "product": f"/products/{product.handle}",
        "cart": "/cart",
        "orders": "/orders",
        "not_found": "/no-such-page",
    }
    if shop.spec.features.search:
        paths["search"] = "/search?" + urlencode({"q": product.type or product.title})
    optional = {"login": "/account/sign-in", "wishlist": "/wishlist", "newsletter": "/newsletter"}
    paths |= {feature: path for feature, path in optional.items() if getattr(shop.spec.features, feature)}
    return paths | {topic: f"/pages/{topic}" for topic in shop.topics}

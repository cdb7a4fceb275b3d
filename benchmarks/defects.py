"""Plants defects one at a time in a shop that has every feature, and checks that the verifier names each.

    python -m benchmarks.defects [--quick]

Only the checks of the stage that the defect belongs to are run; `verify` runs those and the rest.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from shutil import rmtree
from tempfile import TemporaryDirectory

from benchmarks.harness import benchmark_parser
from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.presets import preset_spec
from shoptwin.sitegen.shop_builder import write_shop
from shoptwin.sitegen.theme.theme_composer import write_theme
from shoptwin.sitegen.verification.shop_verifier import OptionalShopVerifierTools, open_verifier
from shoptwin.specgen.shop_spec_model import Features, Spec


@dataclass(frozen=True)
class Defect:
    """An edit to one file of a theme, which breaks something."""

    description: str
    """A description, which also identifies the defect."""
    stage: str
    """The stage of verification that should find it."""
    finding: str
    """The finding that it must be reported as, written as CHECK/NAME."""
    file: str
    old: str
    """The text that `new` replaces. If it is empty, `new` is added to the end of the file."""
    new: str


_STYLE_SHEET_BY_STAGE = {"shell": "home", "collection": "listing", "cart": "orders"}


def _css(what: str, stage: str, name: str, rule: str) -> Defect:
    sheet = _STYLE_SHEET_BY_STAGE.get(stage, stage)
    return Defect(what, stage, f"visual/{name}", f"assets/{sheet}.css", "", rule)


def _html(what: str, stage: str, finding: str, file: str, old: str, new: str) -> Defect:
    return Defect(what, stage, finding, f"templates/{file}.html", old, new)


DEFECTS = [
    _css("pale text", "shell", "contrast", ".tile span { color: #b9b9b9; }"),
    _css("pale text on the banner", "shell", "contrast", ".hero h1 { color: #8f98a8; }"),
    _css("hidden text", "product", "hidden_text", ".description p { color: var(--background); }"),
    _css(
        "a menu off the screen",
        "shell",
        "off_screen",
        ".menu .dropdown { position: fixed; left: 120vw; translate: none !important; }",
    ),
    _css("a menu too long for its row", "shell", "menu_overflow", ".menu > ul { gap: 16rem; }"),
    _css("a page wider than a phone", "information", "overflow", ".prose table { min-width: 700px; }"),
    _css("text over text", "collection", "overlap", ".card .price { margin-top: -2.6rem; }"),
    _css(
        "clipped text", "cart", "clipped_text", ".reckoning h2 { width: 2rem; overflow: hidden; white-space: nowrap; }"
    ),
    _css("a blank region", "product", "blank_region", ".reviews { margin-top: 900px; }"),
    _css("a stretched picture", "shell", "distorted_picture", ".tile img { aspect-ratio: 3; object-fit: fill; }"),
    _html("a broken picture", "shell", "visual/broken_picture", "home", "shop.banner)", "shop.banner ~ 'x')"),
    _html(
        "a test id", "shell", "visual/agent_hint", "parts/header", "<header class", '<header data-testid="head" class'
    ),
    _html(
        "a missing style sheet", "information", "console/missing_asset", "information", "information.css", "gone.css"
    ),
    Defect("a script that throws", "collection", "console/script_error", "assets/listing.js", "", "undefined.x;"),
    _html(
        "a field without a label",
        "cart",
        "axe/label",
        "parts/lines",
        ' aria-label="Quantity of {{ line.product.title }}"',
        "",
    ),
    _html("a picture without alt text", "product", "axe/image-alt", "parts/gallery", ' alt="{{ product.title }}"', ""),
    _html("no heading", "search", "search_results/no_heading", "search", "<h1>", "<h1 hidden>"),
    _html("a template error", "information", "topics/broken_page", "topics/contact", "shop.email", "shop.mail"),
    _html("a dead link", "whole", "links/dead_link", "topics/faq", "url('/orders')", "url('/gone')"),
    _html(
        "a link to another site",
        "whole",
        "links/outside_link",
        "topics/about",
        "",
        '<a href="https://a.example/">A</a>',
    ),
    _html(
        "a cookie banner that comes back",
        "shell",
        "first_visit/stuck_overlay",
        "parts/overlays",
        'name="cookies"',
        'name="language"',
    ),
    _html("no age gate", "shell", "first_visit/missing_feature", "parts/overlays", '!= "yes"', '== "no"'),
    _html(
        "prices that ignore the currency",
        "shell",
        "switchers/wrong_price",
        "parts/goods",
        "variant.price | price",
        "variant.price | money",
    ),
    _html("a chat that does not answer", "shell", "chat/dead_control", "parts/overlays", "<p>{{ reply }}</p>", ""),
    _html(
        "a dead newsletter form",
        "shell",
        "newsletter/dead_control",
        "home",
        'class="signup" method="post"',
        'class="signup"',
    ),
    _html(
        "a dead filter",
        "collection",
        "filters/dead_filter",
        "parts/filters",
        'type="checkbox" name="{{ name }}"',
        'type="checkbox" name="x"',
    ),
    Defect(
        "a dead price slider",
        "collection",
        "filters/dead_filter",
        "assets/listing.js",
        "fields[moved].value = handles[moved].value;",
        "",
    ),
    _html(
        "a wrong sort",
        "collection",
        "sorting/wrong_order",
        "parts/listing",
        "order_name(order) }}",
        "order_name(order | replace('price_asc', 'price_desc')) }}",
    ),
    _html(
        "load more that skips a page",
        "collection",
        "collections/broken_paging",
        "parts/listing",
        "query.page + 1",
        "query.page + 2",
    ),
    _html(
        "a wrong price on a card",
        "collection",
        "collections/wrong_price",
        "pieces/card",
        "goods.price(lead)",
        "(lead.price + 100) | price",
    ),
    _html("wrong breadcrumbs", "collection", "collections/wrong_trail", "collection", "lineage[:-1]", "[]"),
    Defect(
        "no menu on a phone",
        "collection",
        "phone_menu/missing_control",
        "assets/shell.css",
        "",
        ".menu-drawer { display: none; }",
    ),
    _html(
        "a quick view with another title",
        "collection",
        "quick_view/wrong_product",
        "parts/quick_view",
        "{{ product.title }}",
        "{{ product.brand }}",
    ),
    Defect(
        "a tab that does not open",
        "product",
        "product_facts/missing_fact",
        "assets/product.js",
        'on("click", ".tabs button", showTab);',
        "",
    ),
    Defect(
        "a price that ignores the variant",
        "product",
        "variants/wrong_variant",
        "assets/shop.js",
        'on("change", ".buy", showOffer);',
        "",
    ),
    Defect(
        "dead thumbnails",
        "product",
        "gallery/dead_control",
        "assets/product.js",
        ".src = thumb.href",
        ".alt = thumb.href",
    ),
    _html(
        "a wishlist that saves nothing",
        "product",
        "wishlist/dead_control",
        "product",
        'form="keep-form"',
        'type="button"',
    ),
    _html(
        "a button that adds the wrong variant",
        "cart",
        "cart/wrong_variant",
        "parts/offer",
        '<option value="{{ value }}"',
        '<option value="{{ variant.options[name] }}"',
    ),
    _html(
        "a quantity that is ignored", "cart", "cart/wrong_quantity", "parts/offer", 'name="quantity"', 'name="count"'
    ),
    _html("a lost inscription", "cart", "cart/lost_inscription", "parts/offer", 'name="inscription"', 'name="words"'),
    _html("a wrong subtotal", "cart", "cart/wrong_total", "cart", "quote.subtotal | money", "quote.total | money"),
    _html("a wrong shipping estimate", "cart", "cart_extras/wrong_total", "cart", "service.price | money", "1 | money"),
    _html(
        "a checkout that drops the service",
        "cart",
        "purchase/wrong_order_placed",
        "checkout",
        'value="{{ service.method }}"',
        'value="standard"',
    ),
    _html("a dead search", "search", "search/dead_search", "parts/header", "{{ parameter('q') }}", "text"),
    Defect("no suggestions", "search", "suggestions/dead_suggestions", "assets/shop.js", ", ...found.products]", "]"),
    _html(
        "sorting that needs a script",
        "search",
        "without_scripts/needs_scripts",
        "parts/listing",
        '<noscript><button class="button quiet">OK</button></noscript>',
        "",
    ),
    _html("a wrong returns policy", "information", "policies/wrong_policy", "topics/returns", "{{ rules.days }}", "99"),
]


def full_shop(folder: Path, products: int = 40) -> Shop:
    """Write a shop with every feature. Its theme is in the plain style, which has the texts that the defects edit."""
    base = preset_spec("apparel").model_dump()
    features = dict.fromkeys(Features.model_fields, True) | {"mega_menu": False}
    layout = {
        "menu": "dropdown", "search_trigger": "field", "filter_position": "sidebar", "price_filter": "slider",
        "filter_kinds": ["price", "type", "colour"], "sort_orders": ["featured", "price_asc", "price_desc"],
        "page_size": 8, "gallery": "thumbnails", "variant_picker": "select", "description_layout": "tabs",
        "information_pages": ["faq", "about", "contact", "journal"],
    }  # fmt: skip
    changes = {
        "features": features,
        "layout": base["layout"] | layout,
        "catalog": base["catalog"] | {"products": products},
    }
    folder.mkdir()
    write_shop(Spec.model_validate(base | changes), folder, 0)
    shop = Shop.open(folder)
    rmtree(folder / "theme")
    write_theme(folder / "theme", shop.spec, shop.identity.name)
    return Shop.open(folder)


@contextmanager
def planted(shop: Shop, *defects: Defect) -> Iterator[None]:
    """Edit the shop's theme so that it has these defects, and restore it after the block."""
    originals = {}
    try:
        for defect in defects:
            path = shop.folder / "theme" / defect.file
            text = path.read_text(encoding="utf-8")
            originals.setdefault(path, text)
            if defect.old not in text:
                raise LookupError(f"{defect.file} no longer has {defect.old!r}")
            edited = text.replace(defect.old, defect.new) if defect.old else text + defect.new
            path.write_text(edited, encoding="utf-8")
        yield
    finally:
        for path, text in originals.items():
            path.write_text(text, encoding="utf-8")


def main() -> None:
    """Print what the verifier finds for each defect, and how many it named as expected."""
    parser = benchmark_parser(__doc__)
    parser.add_argument("--quick", action="store_true", help="every eighth defect")
    parser.add_argument("--start", type=int, default=0, help="go on from this defect")
    options = parser.parse_args()
    numbers = range(options.start, len(DEFECTS), 8 if options.quick else 1)
    caught = 0
    with TemporaryDirectory() as scratch:
        shop = full_shop(Path(scratch) / "shop")
        with open_verifier(shop, OptionalShopVerifierTools()) as verifier:
            errors = verifier.run(verifier.checks).errors
            print(f"the sound shop has {len(errors)} findings", *errors, sep="\n", flush=True)
            for number in numbers:
                defect = DEFECTS[number]
                with planted(shop, defect):
                    checks = [check for check in verifier.checks if check.stage == defect.stage]
                    errors = verifier.run(checks).errors
                found = list(dict.fromkeys(f"{finding.check}/{finding.name}" for finding in errors))
                outcome = "MISSED"
                if defect.finding in found:
                    outcome = "named"
                    caught += 1
                print(f"{number:2} {outcome:6} {defect.description}: {', '.join(found)}", flush=True)
    print(f"\n{caught} of {len(numbers)} defects were caught by the expected name")


if __name__ == "__main__":
    main()

"""The skins of the test stores. Each has 20 products in 6 categories, of which two are departments."""

from tests.explorer.stores.server import Skin

_MODELS = ("Alder", "Birka", "Corvo", "Dunlin", "Elva", "Fenno", "Garnet", "Halden", "Ivar", "Juno", "Kestrel")
_QUERY_ROUTES = {
    "category": "product/category&path={id}",
    "product": "product/product&product_id={id}",
    "search": "product/search",
    "specials": "product/special",
    "brand": "product/manufacturer/info&manufacturer_id={id}",
    "add": "checkout/cart/add&product_id={id}",
    "cart": "checkout/cart",
    "checkout": "checkout/checkout",
    "login": "account/login",
    "wishlist": "account/wishlist",
    "shipping": "information/information&information_id=6",
    "returns": "information/information&information_id=7",
    "message": "information/contact",
}

GERMAN = Skin(
    "german.html",
    {"home": "/"} | {kind: f"/index.php?route={route}" for kind, route in _QUERY_ROUTES.items()},
    ("Küche", "Töpfe", "Schürzen", "Garten", "Spaten", "Kerzen"),
    _MODELS,
    52.25,
)
JAPANESE = Skin(
    "japanese.html",
    {"home": "/"},
    ("食器", "茶碗", "湯のみ", "文具", "万年筆", "お香"),
    (
        "さくら",
        "もみじ",
        "あおば",
        "つばき",
        "すみれ",
        "かえで",
        "あやめ",
        "ききょう",
        "なでしこ",
        "ぼたん",
        "すずらん",
    ),
    220,
)
ICELANDIC = Skin(
    "icelandic.html",
    {
        "home": "/bud/",
        "category": "/bud/f/{id}",
        "product": "/bud/p/{id}",
        "search": "/bud/leit",
        "add": "/bud/setja/{id}",
        "cart": "/bud/karfa",
        "checkout": "/bud/greida",
        "shipping": "/bud/shipping",
    },
    ("Fatnaður", "Peysur", "Húfur", "Heimili", "Teppi", "Kerti"),
    _MODELS,
    500,
)
BOUTIQUE = Skin(
    "boutique.html",
    {
        "home": "/",
        "category": "/collections/range-{id}",
        "product": "/products/bag-{id}",
        "search": "/search",
        "add": "/cart/add/{id}",
        "cart": "/cart",
        "checkout": "/checkout",
        "login": "/account/login",
        "shipping": "/policies/shipping",
        "returns": "/policies/refunds",
        "message": "/subscribe",
    },
    ("Bags", "Tote Bag", "Wine Bag", "Baskets", "Picnic Basket", "Trolley"),
    _MODELS,
    7.5,
)
BARE = Skin(
    "bare.html",
    {"home": "/", "category": "/k{id}.html", "product": "/a{id}.html", "add": "/put/{id}", "cart": "/basket.html"},
    ("Pantry", "Jam", "Honey", "Dairy", "Cheese", "Bread"),
    _MODELS,
    0.75,
)

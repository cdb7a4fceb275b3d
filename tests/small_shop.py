"""A shop of eight products, written out so that tests can state what they expect."""

from datetime import date

from PIL import Image

from shoptwin.sandboxes.catalog.catalog_database_writer import write_catalog
from shoptwin.sandboxes.catalog.catalog_records import Product, ProductCollection, ProductReview, Variant
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_identity import InventedShopIdentity
from shoptwin.sitegen.theme.theme_composer import write_theme
from shoptwin.specgen.shop_spec_file import spec_to_yaml
from shoptwin.specgen.shop_spec_model import Spec

COLLECTIONS = [
    ProductCollection("kitchen", "Kitchen"),
    ProductCollection("kettles", "Kettles", parent="kitchen"),
    ProductCollection("mugs", "Mugs", parent="kitchen"),
    ProductCollection("linen", "Linen"),
]


def product(title, home, material, *variants, day=1, reviews=()):
    """A product in the collection `home`. A variant is a tuple: options, price, stock and perhaps a former price."""
    handle = title.lower().replace(" ", "-")
    collections = (home,) if home == "linen" else (home, "kitchen")
    return Product(
        handle=handle,
        title=title,
        brand="Acme",
        type=title.split()[-1].lower(),
        description=f"A {title.lower()} for <b>daily</b> use.",
        attributes={"material": material},
        variants=tuple(Variant(f"{handle}-{number}", *facts) for number, facts in enumerate(variants, 1)),
        collections=collections,
        pictures=("shot.png",),
        added_on=date(2024, 1, day),
        reviews=reviews,
    )


PRAISE = ProductReview(5, "Good", "It holds.", "A.", date(2024, 2, 1))
PRODUCTS = [
    product("Tall Kettle", "kettles", "Steel", ({}, 3900, 9), day=2),
    product("Budget Kettle", "kettles", "Steel", ({}, 1900, 0)),
    product("Round Kettle", "kettles", "Copper", ({}, 2400, 1), day=9),
    product("Camp Mug", "mugs", "Steel", ({"colour": "Red"}, 900, 0), ({"colour": "Blue"}, 1200, 8, 1500)),
    product("Tea Mug", "mugs", "Clay", ({"colour": "Red"}, 1000, 5), ({"colour": "Green"}, 1100, 5)),
    product("Big Mug", "mugs", "Clay", ({}, 1400, 200), reviews=(PRAISE,)),
    product("Plain Towel", "linen", "Cotton", ({"size": "L"}, 800, 7), ({"size": "S"}, 500, 7)),
    product("Waffle Towel", "linen", "Flax", ({}, 1600, 7)),
]  # fmt: skip

SPEC = {
    "features": {"reviews": True},
    "layout": {
        "page_size": 4,
        "filter_kinds": ["availability", "price", "material", "colour"],
        "sort_orders": ["featured", "price_asc", "price_desc", "newest"],
    },
    "policies": {"shipping": {"fee": "7.50", "free_over": "50"}, "returns": {"days": 30}},
    "catalog": {"products": 8, "collections": [{"title": "Kitchen", "products": 8}]},
}


FEW_FEATURES = dict.fromkeys(("search", "filters", "sort", "reviews"), False)
"""Switches features off, which shortens a test that waits for a whole verification."""


def write_small_shop(folder, name="Corner Shop", products=PRODUCTS, **changes):
    """Write the shop and open it. Each keyword changes keys in that section of `SPEC`."""
    changed_sections = {section: SPEC.get(section, {}) | keys for section, keys in changes.items()}
    spec = Spec.model_validate(SPEC | changed_sections)
    identity = InventedShopIdentity(
        name=name,
        handle=name.lower().replace(" ", "-"),
        tagline="Things for the kitchen",
        pitch="A few of them.",
        story=("It is a small shop.",),
        address="1 Example Road",
        email="hello@corner.example",
        phone="555-0100",
        banner="shot.png",
        swatches={"Red": "#aa0000"},
    )
    (folder / "media").mkdir(parents=True)
    Image.new("RGB", (200, 200), "#d8d2c8").save(folder / "media" / "shot.png")
    (folder / "spec.yaml").write_text(spec_to_yaml(spec), encoding="utf-8")
    (folder / "shop.json").write_text(identity.model_dump_json(), encoding="utf-8")
    write_catalog(folder / "catalog.db", COLLECTIONS, products)
    write_theme(folder / "theme", spec, name)
    return Shop.open(folder)


RULES = {
    "shipping": {
        "fee": "7.50",
        "free_over": "50",
        "express_fee": "15",
        "zones": [{"name": "North", "countries": ["CA"], "fee": "20", "min_days": 5, "max_days": 9}],
    },
    "returns": {"days": 30, "fee": "4", "refund_days": 5, "final_sale": True},
    "tax": {"name": "Sales tax", "percent": "8.25", "on_shipping": False, "regions": {"OR": 0}},
    "fees": [
        {"name": "Small order fee", "amount": "2", "under": "10"},
        {"name": "Recycling fee", "amount": "0.35", "per": "item", "collections": ["Kettles"]},
    ],
    "promotions": [
        {"name": "Three for two", "free_every": 3, "collections": ["Linen"]},
        {"name": "Tenth", "code": "TEN", "percent": 10, "not_reduced": True, "ends": "2025-06-30"},
        {"name": "Fiver", "code": "FIVE", "amount": 5, "min_spend": 30, "not_collections": ["kettles"], "once": True},
        {"name": "Post", "code": "POST", "free_shipping": True, "first_order": True, "told": "subscribers"},
        {"name": "Later", "code": "LATER", "percent": 50, "starts": "2025-07-01", "told": "nobody"},
    ],
    "gift_cards": [{"code": "GIFT-20", "balance": 20}, {"code": "GIFT-OLD", "balance": 5, "expires": "2025-01-01"}],
}
ADDRESS = {"name": "Ada Test", "street": "2 Elm St", "city": "Reno", "region": "Nevada", "postcode": "89501"}
DETAILS = ADDRESS | {"email": "ada@example.com", "country": "US"}
CARD = {"card_number": "4242 4242 4242 4242", "card_expiry": "03/27", "card_cvc": "123"}


def write_full_shop(folder, features=None, **layout):
    """Write a shop of the same products, with every feature and every kind of rule."""
    everything = dict.fromkeys(("login", "wishlist", "promo_code", "newsletter"), True)
    return write_small_shop(folder, policies=RULES, features=everything | (features or {}), layout=layout)

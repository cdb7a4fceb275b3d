"""Create the database, catalogue, pictures and search index. Everything here is invented."""

import io
import random
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

import django

django.setup()

from django.conf import settings
from django.contrib.flatpages.models import FlatPage
from django.contrib.sites.models import Site
from django.core.files.base import ContentFile
from django.core.management import call_command
from django.db import transaction
from django.utils.text import slugify
from oscar.apps.catalogue.categories import create_from_breadcrumbs
from oscar.core.loading import get_model
from PIL import Image, ImageDraw

PRODUCT_LINES = ["Fellbeck", "Ghyllstone", "Emberholt", "Tarnwick No. 7", "Mossgarth", "Slatemere"]
COLOURS = {"Moss": "#6b7f59", "Oat": "#d8c7a3", "Ink": "#2f3e5c", "Rust": "#b4562f"}
COLOUR = ("Colour", list(COLOURS))
WIDTH = ("Size", ["20 cm", "24 cm", "28 cm"])
VOLUME = ("Size", ["1.5 litre", "2.5 litre", "4 litre"])
IRON = "Cast iron"
STEEL = "Stainless steel"
CARBON = "Carbon steel"
STONE = "Stoneware"
BACKDROPS = ["#f6f3ec", "#e3e8e0", "#eadfd6"]

# category, type, picture, [(name, typical price, materials, variant option)]
CATALOGUE = [
    ("Cookware > Pans > Frying Pans", "Pans and pots", "pan", [
        ("Skillet", 48, [IRON, CARBON], WIDTH), ("Omelette Pan", 36, [CARBON, STEEL], None),
        ("Griddle Pan", 56, [IRON], None)]),
    ("Cookware > Pans > Saucepans", "Pans and pots", "pan", [
        ("Lidded Saucepan", 58, [STEEL, "Copper"], VOLUME), ("Milk Pan", 29, ["Enamel", STEEL], None)]),
    ("Cookware > Casseroles", "Pans and pots", "pot", [
        ("Round Casserole", 145, [IRON], COLOUR), ("Stockpot", 92, [STEEL, "Enamel"], None),
        ("Shallow Braiser", 128, [IRON, "Copper"], None)]),
    ("Knives & Boards > Kitchen Knives", "Knives", "knife", [
        ("Cook's Knife", 84, [CARBON, STEEL], ("Size", ["16 cm", "20 cm"])),
        ("Paring Knife", 26, [CARBON, STEEL], None), ("Bread Knife", 52, [STEEL], None),
        ("Five Piece Knife Set", 235, [CARBON, STEEL], None)]),
    ("Knives & Boards > Chopping Boards", "Boards", "board", [
        ("End Grain Block", 78, ["Oak", "Beech"], None), ("Serving Board", 32, ["Oak", "Beech"], None)]),
    ("Baking > Tins & Trays", "Bakeware", "tin", [
        ("Cake Tin", 17, [CARBON], WIDTH), ("Loaf Tin", 13, [CARBON, "Enamel"], None),
        ("Roasting Tray", 34, [STEEL, "Enamel"], None)]),
    ("Baking > Baking Tools", "Bakeware", "bowl", [
        ("Mixing Bowl", 24, [STONE, STEEL], VOLUME), ("Pudding Basin", 11, [STONE], None),
        ("Flour Sieve", 8, [STEEL, "Beech"], None)]),
    ("Tableware > Plates & Bowls", "Crockery", "bowl", [
        ("Pasta Bowl", 16, [STONE], COLOUR), ("Soup Bowl", 12, [STONE, "Enamel"], COLOUR),
        ("Large Salad Bowl with Matching Servers", 46, ["Oak", STONE], None)]),
    ("Tableware > Mugs & Jugs", "Crockery", "mug", [
        ("Breakfast Mug", 13, [STONE, "Enamel"], COLOUR), ("Water Jug", 31, [STONE, "Glass"], None)]),
    ("Tableware > Linens", "Textiles", "cloth", [
        ("Tea Towel", 9, ["Linen"], COLOUR), ("Tablecloth", 68, ["Linen"], None)]),
    ("Coffee & Tea > Brewing", "Brewing", "mug", [
        ("Cafetière", 38, ["Glass", STEEL], None), ("Stovetop Kettle", 72, ["Copper", "Enamel"], None),
        ("Teapot", 42, [STONE, IRON], COLOUR)]),
    ("Coffee & Tea > Caddies", "Brewing", "pot", [
        ("Tea Caddy", 15, ["Copper", "Enamel"], None), ("Coffee Canister", 21, [STEEL, "Glass"], None)]),
]  # fmt: skip
TINTS = {IRON: "#34363a", STEEL: "#a9b0b6", CARBON: "#565c64", "Copper": "#b87345", "Oak": "#b98d54",
         "Beech": "#dab789", "Glass": "#a8cfd6"}  # fmt: skip
PITCHES = [
    "Made in small batches for Tarnwick and checked by hand in Aldersike.",
    "The one we reach for most in the Tarnwick test kitchen.",
    "Plain, sturdy and meant for daily use.",
    "Drawn from a pattern in our 1987 catalogue, and barely changed since.",
]
REVIEWS = [
    (5, "Used every day", "Six months in and it still looks new."),
    (5, "Worth the money", "Second thing I have bought from Tarnwick and just as good."),
    (4, "Solid", "Heavier than I expected, but very well made."),
    (3, "Fine", "Does the job. The finish is darker than in the picture."),
    (2, "Not for me", "Too small for a family of five. The return was easy."),
]
ADDRESS = "14 Bobbin Mill Yard, Aldersike, Cumbria LA99 4TK"
PAGES = {
    "delivery": ("Delivery", """<p>Orders placed before 2pm on a working day leave Aldersike that day.</p>
<table class="table"><tr><th>Service</th><th>Time</th><th>Cost</th></tr>
<tr><td>Standard UK</td><td>3 to 5 working days</td><td>£4.95, free over £60</td></tr>
<tr><td>Next day</td><td>1 working day</td><td>£8.50</td></tr>
<tr><td>Europe</td><td>7 to 10 working days</td><td>£16.00</td></tr></table>
<p>We do not send knives outside the UK.</p>"""),
    "returns": ("Returns & guarantee", f"""<p>Return anything unused within 45 days for a full refund.
A return label costs £3.50. Refunds take up to 7 working days. Sale items can be exchanged but not refunded.</p>
<p>Cast iron carries the 25 year Tarnwick Hearth Promise.</p><p>Send parcels to Tarnwick Returns, {ADDRESS}.</p>"""),
    "faq": ("Questions", """<h3>Do your pans work on induction?</h3><p>All except copper.</p>
<h3>Do you sharpen knives?</h3><p>Yes, for £7 a blade. Allow 10 days.</p>
<h3>Do you gift wrap?</h3><p>Yes, for £3 an order.</p>"""),
    "contact": ("Contact us", f"""<p>Ring 01632 960418, Monday to Friday, 9am to 5.30pm, or write to
hello@tarnwick-kitchen.example. We reply within 2 working days.</p><p>Trade: trade@tarnwick-kitchen.example</p>
<p>Shop and workshop: {ADDRESS}.</p>"""),
    "about": ("Our story", """<p>Tarnwick opened in 1987 in a former bobbin mill in Aldersike, selling one
iron skillet. The Fellbeck, Ghyllstone, Emberholt, Mossgarth and Slatemere ranges followed. The aim has not
changed: honest kit for hungry houses.</p>"""),
    "privacy": ("Privacy notice", """<p>Tarnwick Trading Ltd keeps order records for 6 years and never sells
them. To see or erase yours, write to privacy@tarnwick-kitchen.example.</p>"""),
    "terms": ("Terms of sale", """<p>You are buying from Tarnwick Trading Ltd, company no. 99041877,
VAT GB 999 4187 03. You must be 18 or over to buy a knife. One voucher per order.</p>"""),
}  # fmt: skip


class PlannedProduct(NamedTuple):
    """An entry of `CATALOGUE`, under the name of one product line."""

    category: str
    class_name: str
    shape: str
    line: str
    name: str
    typical_price: int
    materials: list[str]
    option: tuple[str, list[str]] | None


def picture(shape, tint, backdrop):
    """A JPEG file of a simple shape, with the store's name on it."""
    image = Image.new("RGB", (600, 600), backdrop)
    draw = ImageDraw.Draw(image)

    def box(*xy, radius=18, fill=tint):
        draw.rounded_rectangle(xy, radius, fill=fill)

    if shape == "pan":
        box(360, 282, 570, 318, fill="#4a3526")
        draw.ellipse((50, 130, 390, 470), fill=tint, outline="#222222", width=10)
    elif shape == "pot":
        box(150, 240, 450, 460, radius=40)
        box(110, 205, 490, 235)
        box(270, 170, 330, 200, radius=12)
    elif shape == "knife":
        draw.polygon([(50, 270), (390, 270), (390, 350), (170, 345)], fill=tint)
        box(385, 266, 555, 312, fill="#4a3526")
    elif shape == "bowl":
        draw.pieslice((100, 50, 500, 450), 0, 180, fill=tint)
        box(230, 435, 370, 462, radius=8)
    elif shape == "mug":
        draw.ellipse((340, 220, 500, 390), outline=tint, width=28)
        box(150, 160, 410, 460, radius=34)
    elif shape == "tin":
        draw.polygon([(90, 230), (510, 230), (470, 400), (130, 400)], fill=tint)
    else:
        box(170, 90, 430, 510, radius=40 if shape == "board" else 4)
        if shape == "board":
            draw.ellipse((280, 120, 320, 160), fill=backdrop)
        else:
            draw.rectangle((170, 420, 430, 440), fill="white")
    draw.text((300, 560), "TARNWICK", fill="#8a8578", anchor="mm", font_size=24)
    out = io.BytesIO()
    image.save(out, "JPEG", quality=85)
    return ContentFile(out.getvalue())


def product_class(name):
    """Oscar's product class of this name, which is created with its attributes if it is new."""
    kind, new = get_model("catalogue", "ProductClass").objects.get_or_create(name=name)
    if new:
        for label in ("Material", "Size", "Colour", "Was price"):
            kind.attributes.create(name=label, code=slugify(label).replace("-", "_"), type="text")
    return kind


def load_catalogue():
    """Create each entry of `CATALOGUE` in four of the product lines, in a shuffled order."""
    rng = random.Random(1987)
    partner = get_model("partner", "Partner").objects.create(name="Tarnwick warehouse")
    planned = []
    for category, class_name, shape, entries in CATALOGUE:
        create_from_breadcrumbs(category)
        for entry in entries:
            for line in rng.sample(PRODUCT_LINES, 4):
                planned.append(PlannedProduct(category, class_name, shape, line, *entry))
    sale = create_from_breadcrumbs("Sale")
    rng.shuffle(planned)
    for number, plan in enumerate(planned, 1):
        material = rng.choice(plan.materials)
        price = Decimal(round(plan.typical_price * rng.uniform(0.75, 1.3)))
        price -= Decimal(rng.choice(["0", "0.05", "0.50"]))
        product = create_product(plan, number, material, price, sale, rng)
        add_pictures(product, plan.shape, material, rng)
        add_stock(product, plan, number, price, partner, rng)
        add_reviews_and_dates(product, number, rng)


def create_product(plan, number, material, price, sale_category, rng):
    """Save a product in its category. Every seventh is on sale too."""
    pitch = rng.choice(PITCHES)
    closing = rng.choice(["Wash by hand.", "Easy to clean.", "Guaranteed for 5 years."])
    product = get_model("catalogue", "Product")(
        title=f"{plan.line} {plan.name}",
        upc=f"TWK-{4000 + number}",
        product_class=product_class(plan.class_name),
        structure="parent" if plan.option else "standalone",
        description=f"A {plan.name.lower()} in {material.lower()} from the {plan.line} range. {pitch} {closing}",
    )
    product.attr.material = material
    categories = [create_from_breadcrumbs(plan.category)]
    if number % 7 == 0:
        product.attr.was_price = f"£{round(price * Decimal('1.3'))}.00"
        categories.append(sale_category)
    product.save()
    product.categories.add(*categories)
    return product


def add_pictures(product, shape, material, rng):
    """Draw the product on one to three backdrops."""
    tint = TINTS.get(material) or rng.choice(list(COLOURS.values()))
    count = rng.choice([1, 2, 3])
    for order, backdrop in enumerate(BACKDROPS[:count]):
        image = get_model("catalogue", "ProductImage")(product=product, display_order=order)
        image.original.save(f"tarnwick-{product.slug}-{order + 1}.jpg", picture(shape, tint, backdrop))


def add_stock(product, plan, number, price, partner, rng):
    """Create the variants and stock records. Every eleventh product is sold out, and every third lacks one variant."""

    def stock(item, item_price, is_sold_out, max_units):
        units = 0 if is_sold_out else rng.randint(3, max_units)
        item.stockrecords.create(partner=partner, partner_sku=item.upc, price=item_price, num_in_stock=units)

    is_sold_out = number % 11 == 0
    if not plan.option:
        stock(product, price, is_sold_out, 60)
        return
    label, values = plan.option
    price_step = round(plan.typical_price * 0.2) if label == "Size" else 0
    for index, value in enumerate(values):
        variant = get_model("catalogue", "Product")(parent=product, structure="child", upc=f"{product.upc}-{index + 1}")
        variant.title = f"{product.title}, {value}"
        setattr(variant.attr, label.lower(), value)
        variant.save()
        is_missing_variant = number % 3 == 0 and index == 1
        stock(variant, price + price_step * index, is_sold_out or is_missing_variant, 40)


def add_reviews_and_dates(product, number, rng):
    """Add up to three reviews, and set fixed dates in place of the time of loading."""
    for score, title, body in rng.sample(REVIEWS, rng.choice([0, 0, 1, 2, 3])):
        product.reviews.create(
            score=score, title=title, body=body, status=1, name="Verified buyer", email="buyer@example.com"
        )
    added = datetime(2024, 1, 1, tzinfo=UTC) + timedelta(days=3 * number)
    product.reviews.update(date_created=added + timedelta(days=30))
    get_model("catalogue", "Product").objects.filter(pk=product.pk).update(date_created=added, date_updated=added)


def load_offers():
    """Create one automatic offer and one voucher."""

    def offer(name, text, kind, goods, count, percent):
        return get_model("offer", "ConditionalOffer").objects.create(
            name=name,
            description=text,
            offer_type=kind,
            condition=get_model("offer", "Condition").objects.create(range=goods, type="Count", value=count),
            benefit=get_model("offer", "Benefit").objects.create(range=goods, type="Percentage", value=percent),
        )

    Range = get_model("offer", "Range")
    linens = Range.objects.create(name="Linens", is_public=True)
    linens.included_categories.add(create_from_breadcrumbs("Tableware > Linens"))
    offer("Linen multibuy", "Buy any 3 linens and save 15%.", "Site", linens, 3, 15)
    everything = Range.objects.create(name="Everything", includes_all_products=True)
    voucher = get_model("voucher", "Voucher").objects.create(
        name="Welcome 10%",
        code="TARNWICK10",
        usage="Multi-use",
        start_datetime=datetime(2020, 1, 1, tzinfo=UTC),
        end_datetime=datetime(2099, 1, 1, tzinfo=UTC),
    )
    voucher.offers.add(offer("Welcome 10%", "10% off a first order.", "Voucher", everything, 1, 10))


def load_site():
    """Create the information pages and the one country that is shipped to."""
    site, _ = Site.objects.update_or_create(pk=1, defaults={"domain": "127.0.0.1", "name": "Tarnwick"})
    for slug, (title, content) in PAGES.items():
        FlatPage.objects.create(url=f"/{slug}/", title=title, content=content).sites.add(site)
    get_model("address", "Country").objects.create(
        iso_3166_1_a2="GB", printable_name="United Kingdom", name="United Kingdom", is_shipping_country=True
    )


if __name__ == "__main__":
    settings.STATIC_ROOT.mkdir(parents=True, exist_ok=True)
    call_command("migrate", verbosity=0)
    call_command("collectstatic", interactive=False, verbosity=0)
    with transaction.atomic():
        load_site()
        load_catalogue()
        load_offers()
    call_command("rebuild_index", interactive=False, verbosity=0)

"""Surveys of invented stores, written out in place of being explored."""

import io
from decimal import Decimal
from random import Random

from PIL import Image, ImageDraw

from shoptwin.explorer.survey.collection_hierarchy import collection_statistics
from shoptwin.explorer.survey.store_identity_collector import picture_hash
from shoptwin.explorer.survey.store_survey_folder import StoreSurveyFolderContents
from shoptwin.explorer.survey.store_survey_records import (
    SURVEYED_FEATURES,
    StoreIdentifyingDetails,
    StoreSurvey,
    SurveyedCatalogSummary,
    SurveyedCollection,
    SurveyedFeatureConclusion,
    SurveyedPageText,
    SurveyedPolicies,
    SurveyedProduct,
)

TEXT = """Zorvalo Outfitters
Good socks make long days short
Every seam is sewn twice in our own loft, by people who have done it for decades.
All tents carry the Zorvalo Dry Night Pledge for life.
88 Heron Wharf, Quenthorpe, Devon EX99 7ZZ
Call 01632 960777 or write to post@zorvalo-gear.example
Company no. 55120934. Use the code HELLO2030.
© 2024 Brightwater Trading Ltd"""


def photo(seed=0, size=400, format="PNG", **options):
    """The bytes of a picture of random ellipses. The same seed gives the same picture at any size and format."""
    rng = Random(seed)
    picture = Image.new("RGB", (400, 400), "white")
    for _ in range(9):
        x = rng.randrange(300)
        y = rng.randrange(300)
        colour = tuple(rng.randrange(200) for _ in range(3))
        ImageDraw.Draw(picture).ellipse((x, y, x + 100, y + 70), colour)
    out = io.BytesIO()
    picture.resize((size, size)).save(out, format, **options)
    return out.getvalue()


def make_survey(goods, *, language="en-GB", currency="GBP", text=TEXT, brands=(), features=(), layout=(), scale=1):
    """A survey of the store Zorvalo. `goods` maps each collection's title to its products' titles."""
    option_name = "Farbe" if language == "de" else "Zorvalo Colour"
    products = []
    collections = []
    for category, titles in goods.items():
        own = []
        for number, title in enumerate(titles):
            product = SurveyedProduct(
                title=title,
                url=f"https://zorvalo.example/p/{number}",
                source="page",
                price=Decimal(f"{20 + 10 * number}.95") * scale,
                sku=f"ZRV-{7700 + number}",
                category=category,
                options={option_name: ("Black",)} if number % 2 else {},
            )
            own.append(product)
        products += own
        statistics = collection_statistics(own)
        collections.append(SurveyedCollection(path=(category,), url="", role="category", size=len(own), own=statistics))
    survey = StoreSurvey(
        url="https://www.zorvalo.example/",
        language=language,
        currency=currency,
        pages=1,
        features={name: SurveyedFeatureConclusion(value=name in features, evidence="") for name in SURVEYED_FEATURES},
        layout={name: SurveyedFeatureConclusion(value=value, evidence="") for name, value in dict(layout).items()},
        design={"accent": "#112233", "gap_px": 900},
        navigation=(),
        states=(),
        transitions=(),
        collections=collections,
        catalog=SurveyedCatalogSummary(
            products=len(products),
            estimated_products=len(products),
            partial=False,
            sampled=False,
            price_min=None,
            price_max=None,
            uncategorized=collection_statistics([]),
        ),
        policies=SurveyedPolicies(
            shipping_fee="4.95", free_over="60", min_days=3, max_days=5, return_days=30, return_fee=0
        ),
        marks=StoreIdentifyingDetails(
            names=("Zorvalo Outfitters",),
            slogans=("Good socks make long days short",),
            brands=brands,
            links=("https://photos.example/zorvgram", "tel:+441632960777"),
            tracking_ids=("G-7H2K9QXW41",),
            pictures={"https://zorvalo.example/tent.png": picture_hash(photo())},
        ),
        actions=(),
        skipped={},
        notes=(),
    )
    return StoreSurveyFolderContents(survey, products, [SurveyedPageText(url=survey.url, kind="home", text=text)])


OUTFITTER = make_survey(
    {
        "Tents": ["Summit Ridge Tent 2P", "Kelvarn Ridge Tent", "North Pine Tunnel Tent - Green"],
        "Zorvalo Socks & Gloves": ["Summit Wool Sock", "Kelvarn Hiking Sock", "Lined Glove by North Pine"],
        "North Pine": ["North Pine Mug", "Apple Mug"],
        "Nike": ["The Quiet River"],
    },
    brands=("North Pine", "Apple", "Black"),
    features=("search", "sort", "pagination"),
    layout={"columns": 3, "page_size": 12, "sort_orders": ["featured", "newest"]},
)

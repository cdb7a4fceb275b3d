"""Makes what depends on the finished products: collections' descriptions and tiles, banners, the logo and the story."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from shoptwin.core.colours import mix_colours, readable_shade
from shoptwin.core.progress import ProgressCallback
from shoptwin.core.seeded_random import seeded_rng, stable_digest
from shoptwin.sandboxes.catalog.catalog_records import Product, ProductCollection
from shoptwin.sandboxes.picture_drawing.picture_recipes import (
    PicturedProductAppearance,
    PictureRecipe,
    ProductGroupPicture,
    drawing_product_number,
    picture_size,
)
from shoptwin.sandboxes.picture_drawing.picture_renderer import draw_all_pictures
from shoptwin.sandboxes.picture_drawing.shop_logo import draw_logo
from shoptwin.sandboxes.shop_identity import BlogArticle, InventedShopIdentity
from shoptwin.sitegen.blog_post_generator import MAX_ARTICLES, write_article
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import LeakPredicate
from shoptwin.sitegen.catalog_generation.description_writer import describe_collection, example_types_phrase
from shoptwin.sitegen.catalog_generation.english_dialect import english_dialect_for
from shoptwin.sitegen.catalog_generation.product_picture_planner import WALL_COLOURS
from shoptwin.sitegen.catalog_generation.product_sentence_writer import TemplateSentenceWriter
from shoptwin.sitegen.invented_business import invent_identity
from shoptwin.sitegen.shop_content_generation import ShopCatalogBuildInput
from shoptwin.specgen.shop_spec_model import Design

BANNER_SIZE = (1600, 600)
LOGO_FILE = "logo.png"
MAX_TILES = 200
"""How many collections get a picture of their own. The others show one of their products'."""
_STORY_PICTURE_SIZE = (1200, 600)
_PRODUCTS_SAMPLED = 40
_BANNER_CANDIDATES_PER_COLLECTION = 10
_MAX_STILL_LIFE_CANDIDATES = 60


@dataclass(frozen=True)
class ShopBranding:
    """A shop's identity and its finished collections, with the pictures that they refer to."""

    identity: InventedShopIdentity
    collections: tuple[ProductCollection, ...]
    pictures: dict[str, PictureRecipe]
    """How to draw each tile and banner, by its path inside `media/`."""


def generate_branding(
    content: ShopCatalogBuildInput,
    first_products: Callable[[str, int], list[Product]],
    seed: int,
    is_leak: LeakPredicate,
) -> ShopBranding:
    """Describe and illustrate each collection that has products, and invent the shop's identity.

    `first_products` gives up to a number of the products of the collection with a handle.
    """
    design = content.spec.design
    locale = content.spec.market.locale
    dialect = english_dialect_for(locale)
    top_level_first = sorted(content.collections, key=lambda collection: bool(collection.parent))
    handles_with_tiles = {collection.handle for collection in top_level_first[:MAX_TILES]}
    article_count = MAX_ARTICLES if "journal" in content.spec.topics else 0

    pictures: dict[str, PictureRecipe] = {}
    collections = []
    articles: list[BlogArticle] = []
    featured: list[Product] = []
    for collection in content.collections:
        products = first_products(collection.handle, _PRODUCTS_SAMPLED)
        if not products:
            continue
        rng = seeded_rng(seed, "collection", collection.handle)
        rng.shuffle(products)
        picture = products[0].pictures[0]
        is_drawn = drawing_product_number(picture)
        if collection.handle in handles_with_tiles and is_drawn:
            picture = _add_picture(pictures, "collections", _collection_tile(products, design, rng))
        # A merchant's own types are headings, which make no sentence.
        nouns = [] if content.is_imported else _commonest_types(products)
        description = describe_collection(nouns, collection.role, TemplateSentenceWriter("", rng, dialect, is_leak))
        finished = replace(collection, description=description, picture=picture)
        collections.append(finished)
        if len(articles) < article_count and collection.role == "category":
            articles.append(write_article(finished, products, nouns, TemplateSentenceWriter("", rng, dialect, is_leak)))
        if collection.parent is None:
            featured += products[:_BANNER_CANDIDATES_PER_COLLECTION]

    banner_recipe, story_recipe = _banner_and_story_picture(featured, design, seed)
    banner = _add_picture(pictures, "banners", banner_recipe)
    story_picture = _add_picture(pictures, "banners", story_recipe)
    goods = _describe_goods(content, featured)
    identity = invent_identity(content.name, content.sector, goods, locale, seed, is_leak, banner=banner)
    articles.sort(key=lambda article: article.written_on, reverse=True)
    identity = identity.model_copy(
        update={
            "logo": LOGO_FILE,
            "story_picture": story_picture,
            "swatches": dict(content.swatches),
            "articles": tuple(articles),
            "redistributable": not content.is_imported,
            "unrecognised": content.unrecognised,
        }
    )
    return ShopBranding(identity, tuple(collections), pictures)


def render_branding_pictures(
    branding: ShopBranding, design: Design, font_family: str, media: Path, progress: ProgressCallback
) -> None:
    """Draw the tiles, the banners and the logo, which is the first letter of the shop's name, into `media`."""
    draw_all_pictures(branding.pictures, media, progress)
    name = branding.identity.name
    colour = readable_shade(design.accent, design.header, 1.6)
    logo = draw_logo(name[0], colour, font_family, sum(name.encode()))
    logo.save(media / LOGO_FILE)


def _collection_tile(products: Sequence[Product], design: Design, rng: Random) -> ProductGroupPicture:
    pale_accent = mix_colours(design.accent, "#ffffff", 0.8)
    wall = mix_colours(rng.choice(WALL_COLOURS), pale_accent, 0.35)
    return ProductGroupPicture(_varied_items(products, 2), wall, picture_size(design.picture_ratio))


def _banner_and_story_picture(
    products: Sequence[Product], design: Design, seed: int
) -> tuple[ProductGroupPicture, ProductGroupPicture]:
    """The banner shows the dearest products, beside room for a headline. The story's picture shows cheaper ones."""
    dearest_first = sorted(products, key=lambda product: -product.lead_variant.price)
    banner_wall = mix_colours(design.accent, "#fbf9f5", 0.74)
    banner = ProductGroupPicture(_varied_items(dearest_first, 3), banner_wall, BANNER_SIZE, clear_left=0.52)
    cheaper = dearest_first[len(dearest_first) // 3 :]
    story_wall = WALL_COLOURS[seed % len(WALL_COLOURS)]
    return banner, ProductGroupPicture(_varied_items(cheaper, 3), story_wall, _STORY_PICTURE_SIZE)


def _describe_goods(content: ShopCatalogBuildInput, products: Sequence[Product]) -> str:
    """What the shop sells, as its story puts it."""
    if content.sector.goods:
        return content.sector.goods
    if content.is_imported:
        return "good things"
    return example_types_phrase(_commonest_types(products), more=True)


def _commonest_types(products: Sequence[Product]) -> list[str]:
    type_counts = Counter(product.type for product in products if product.type)
    return [noun for noun, _ in type_counts.most_common()]


def _varied_items(products: Sequence[Product], count: int) -> tuple[PicturedProductAppearance, ...]:
    """The drawings of the first few products that differ in shape and colour, as far as any do."""
    items = [product.look.item for product in products[:_MAX_STILL_LIFE_CANDIDATES] if product.look]
    chosen: list[PicturedProductAppearance] = []

    def likeness(item: PicturedProductAppearance) -> int:
        same_shape = sum(item.shape == other.shape for other in chosen)
        same_colour = sum(item.colour == other.colour for other in chosen)
        return 2 * same_shape + same_colour

    for _ in range(count):
        if remaining := [item for item in items if item not in chosen]:
            chosen.append(min(remaining, key=likeness))
    return tuple(chosen)


def _add_picture(pictures: dict[str, PictureRecipe], folder: str, recipe: ProductGroupPicture) -> str:
    """Add the recipe under a path that is made from its content, and return that path."""
    # One seed must always give the same paths, so the digested text has fixed words in place of the classes' names.
    text = repr(recipe)
    text = text.replace(f"{ProductGroupPicture.__name__}(", "StillLife(")
    text = text.replace(f"{PicturedProductAppearance.__name__}(", "Item(")
    path = f"{folder}/{stable_digest([text])[:16]}.jpg"
    pictures[path] = recipe
    return path

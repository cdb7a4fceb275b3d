"""Invents a whole shop in memory, without writing its files."""

from dataclasses import dataclass

from shoptwin.sandboxes.catalog.catalog_db_product_rows import row_to_product
from shoptwin.sandboxes.picture_drawing.picture_recipes import picture_size
from shoptwin.sitegen import shop_content_generation
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import never_leaks
from shoptwin.sitegen.shop_branding import generate_branding
from shoptwin.specgen.shop_spec_model import CatalogSpec, CollectionSpec, Features, Market, Spec


@dataclass
class InventedShop:
    """What a built shop would hold."""

    identity: object
    collections: tuple
    products: list
    pictures: dict
    """The recipe of every tile, banner and product picture, by its path."""


def invent(spec, seed, is_leak=never_leaks):
    """Generate the spec's products and branding."""
    content = shop_content_generation.generate_shop_content(spec, seed, is_leak)
    products = products_of(content)

    def first_products(handle, count):
        return [product for product in products if handle in product.collections][:count]

    branding = generate_branding(content, first_products, seed, is_leak)
    pictures = dict(branding.pictures)
    size = picture_size(spec.design.picture_ratio)
    for product in products:
        for path in product.pictures:
            pictures[path] = product.look.shot(path, size)
    return InventedShop(branding.identity, branding.collections, products, pictures)


def products_of(content):
    """Read all the products of a `ShopCatalogBuildInput`, which uses up its batches."""
    products = []
    for batch in content.batches:
        products += map(row_to_product, batch.rows)
    return products


def all_copy(product):
    """A product's title, description and reviews, as one text."""
    return " ".join([product.title, product.description, *(review.body for review in product.reviews)])


def spec_of(*nouns, products=40, locale="en_GB", **collection_fields):
    """A spec with reviews and one collection, which has products of these types."""
    collection = CollectionSpec(title="Goods", products=products, types=nouns, **collection_fields)
    catalog = CatalogSpec(products=products, collections=[collection])
    return Spec(market=Market(locale=locale), features=Features(reviews=True), catalog=catalog)

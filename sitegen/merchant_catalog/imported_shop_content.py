"""Makes the content of a shop that sells a merchant's products under an invented name and story."""

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

from shoptwin.core.money import round_to_currency
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.sandboxes.catalog.catalog_records import COLOUR, MATERIAL, Product, ProductRelation
from shoptwin.sandboxes.picture_drawing.picture_recipes import drawing_path
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import LeakPredicate
from shoptwin.sitegen.catalog_generation.catalog_shards import SHARD_SIZE
from shoptwin.sitegen.catalog_generation.category_product_planner import option_key
from shoptwin.sitegen.catalog_generation.english_text import UniqueSlugAllocator
from shoptwin.sitegen.catalog_generation.price_generator import CURRENCY_UNITS_PER_DOLLAR
from shoptwin.sitegen.catalog_generation.product_picture_planner import ProductLookGenerator, gallery_paths
from shoptwin.sitegen.catalog_generation.product_type_matching import ProductTypeWithShopName
from shoptwin.sitegen.catalog_generation.review_generator import LATEST_CATALOG_DATE
from shoptwin.sitegen.imports.imported_products import ImportedCatalog, ImportedProduct
from shoptwin.sitegen.invented_business import invent_name
from shoptwin.sitegen.merchant_catalog.imported_collections import build_collection_tree
from shoptwin.sitegen.merchant_catalog.imported_variant_conversion import ImportedVariantConverter, collapse_spaces
from shoptwin.sitegen.merchant_catalog.product_appearance_guessing import (
    classify_imported_products,
    find_colour_in_text,
    find_material_in_text,
    main_retail_sector,
    package_label,
    types_to_draw,
)
from shoptwin.sitegen.shop_content_generation import (
    ProductPostprocessStep,
    ShopCatalogBuildInput,
    postprocess_into_batch,
)
from shoptwin.specgen.checkout_policy_spec import Policies
from shoptwin.specgen.shop_spec_model import Market, Spec

_RELATIONS: tuple[ProductRelation, ...] = ("substitutes", "accessories", "bundle")
_MAX_RELATED = 8
_MAX_HANDLE_CHARACTERS = 120
_LOOK_SEED_BITS = 60
_MIN_AGE_DAYS = 10
_MAX_AGE_DAYS = 900


def shop_content_from_import(
    catalog: ImportedCatalog,
    spec: Spec,
    seed: int,
    is_leak: LeakPredicate,
    postprocess_steps: Sequence[ProductPostprocessStep],
    warn: Callable[[str], None],
    *,
    restock: bool = False,
) -> ShopCatalogBuildInput:
    """The content for a catalog from `keep_sellable_products`: its products in order, with drawn pictures.

    The file's currency and categories replace those of `spec`. With `restock`, sold-out variants are put in stock.
    """
    currency = catalog.currency or spec.market.currency
    _warn_about_prices(catalog, currency, warn)
    classifications = classify_imported_products(catalog)
    unrecognised_count = sum(not classification.recognised for classification in classifications)
    drawn_types = types_to_draw(catalog.products, classifications, spec.catalog)
    sector = main_retail_sector(drawn_types)
    tree = build_collection_tree(catalog.products)
    spec = spec.model_copy(
        update={
            "market": Market(currency=currency, locale=spec.market.locale),
            "policies": _convert_fees(spec.policies, spec.market.currency, currency),
            "catalog": tree.spec,
        }
    )
    collection_handles = [collection.handle for collection in tree.collections]
    shop_name = invent_name(sector, collection_handles, spec.market.locale, seed, is_leak)

    converter = _ImportedProductConverter(catalog, currency, seed, default_brand=shop_name.split()[0], restock=restock)
    products = []
    for index, imported in enumerate(catalog.products):
        products.append(converter.convert(imported, index + 1, drawn_types[index], tree.listings[index]))
    for warning in converter.variant_converter.warnings():
        warn(warning)
    batches = (
        postprocess_into_batch(products[start : start + SHARD_SIZE], postprocess_steps)
        for start in range(0, len(products), SHARD_SIZE)
    )
    return ShopCatalogBuildInput(
        spec,
        shop_name,
        sector,
        tree.collections,
        batches,
        converter.swatches,
        is_imported=True,
        unrecognised=unrecognised_count,
    )


class _ImportedProductConverter:
    """Turns a file's products into catalog products. It makes random draws, so they must be given in order."""

    def __init__(
        self, catalog: ImportedCatalog, currency: str, seed: int, *, default_brand: str, restock: bool
    ) -> None:
        skus = {variant.sku for variant in catalog.variants if variant.sku}
        self.variant_converter = ImportedVariantConverter(currency, seeded_rng(seed, "stock"), skus, restock=restock)
        self.swatches: dict[str, str] = {}
        """The `#rrggbb` of each colour name so far that is known."""
        self._default_brand = default_brand
        self._number_by_code = _product_numbers_by_code(catalog.products)
        self._handles = UniqueSlugAllocator("product")
        self._looks = ProductLookGenerator()
        self._rng = seeded_rng(seed, "adoption")

    def convert(
        self, imported: ImportedProduct, number: int, drawn_type: ProductTypeWithShopName, collections: tuple[str, ...]
    ) -> Product:
        """The catalog's product with this number, which counts from 1."""
        variants, fixed_options = self.variant_converter.convert(imported, number)
        option_names = variants[0].options.keys()
        attributes = _attributes(imported, fixed_options, option_names)
        colour_names = [variant.options.get(COLOUR) or attributes.get(COLOUR, "") for variant in variants]
        for name in filter(None, colour_names):
            if swatch := find_colour_in_text(name):
                self.swatches[name] = swatch

        first_in_stock = next((index for index, variant in enumerate(variants) if variant.stock), 0)
        colour = self.swatches.get(colour_names[first_in_stock]) or find_colour_in_text(imported.title)
        material = find_material_in_text(attributes.get(MATERIAL) or imported.title, drawn_type.product_type)
        label = package_label(imported, drawn_type)
        look = self._looks.look(drawn_type, material, {}, colour, label, self._rng.getrandbits(_LOOK_SEED_BITS))
        variant_colours = []
        if COLOUR in option_names:
            variant_colours = [self.swatches.get(name, look.item.colour) for name in colour_names]
            variants = [
                replace(variant, picture=drawing_path(number, "front", variant_colour))
                for variant, variant_colour in zip(variants, variant_colours, strict=True)
            ]

        product_type = collapse_spaces(imported.type or "").lower()
        if not product_type and drawn_type.product_type.shapes:
            product_type = drawn_type.noun
        age = timedelta(days=self._rng.randint(_MIN_AGE_DAYS, _MAX_AGE_DAYS))
        return Product(
            handle=self._handles.claim((imported.handle or imported.title)[:_MAX_HANDLE_CHARACTERS]),
            title=collapse_spaces(imported.title),
            brand=collapse_spaces(imported.brand or "") or self._default_brand,
            type=product_type,
            description=imported.description,
            attributes=attributes,
            variants=tuple(variants),
            collections=collections,
            pictures=gallery_paths(number, look.item.colour, variant_colours),
            added_on=LATEST_CATALOG_DATE - age,
            related=self._related_numbers(imported, number),
            look=look,
            number=number,
        )

    def _related_numbers(self, imported: ImportedProduct, own_number: int) -> dict[ProductRelation, tuple[int, ...]]:
        """The numbers of the related products, without the product itself and those that are not for sale."""
        related = {}
        for relation in _RELATIONS:
            codes = imported.related.get(relation, ())
            numbers = [self._number_by_code[code] for code in codes if code in self._number_by_code]
            others = [number for number in dict.fromkeys(numbers) if number != own_number]
            if others:
                related[relation] = tuple(others[:_MAX_RELATED])
        return related


def _warn_about_prices(catalog: ImportedCatalog, currency: str, warn: Callable[[str], None]) -> None:
    if catalog.currency is None:
        warn(f"The file states no currency, so its prices are taken as {currency}; --currency says otherwise.")
    prices = [variant.price for variant in catalog.variants if variant.price is not None]
    if inexact := [price for price in prices if round_to_currency(price, currency) != price]:
        warn(f"{len(inexact)} prices, such as {inexact[0]}, have more decimals than {currency} and were rounded.")


def _attributes(imported: ImportedProduct, fixed_options: Mapping[str, str], option_names: Set[str]) -> dict[str, str]:
    """The product's attributes and its options that have only one value, without any that a shopper chooses."""
    attributes = {option_key(name): collapse_spaces(text) for name, text in imported.attributes.items() if text.strip()}
    attributes |= fixed_options
    return {name: text for name, text in attributes.items() if name not in option_names}


def _product_numbers_by_code(products: Sequence[ImportedProduct]) -> dict[str, int]:
    """Each product's number by its handle and its SKUs. If two products have one code, it means the first."""
    numbers: dict[str, int] = {}
    for number, product in enumerate(products, 1):
        variant_skus = [variant.sku for variant in product.offers]
        for code in filter(None, (product.handle, product.sku, *variant_skus)):
            numbers.setdefault(code, number)
    return numbers


def _convert_fees(policies: Policies, old_currency: str, new_currency: str) -> Policies:
    """The policies with fees of about the same worth in another currency, to two significant digits."""
    rate = Decimal(CURRENCY_UNITS_PER_DOLLAR.get(new_currency, 1)) / CURRENCY_UNITS_PER_DOLLAR.get(old_currency, 1)

    def convert(value: object, key: str = "") -> object:
        if key in ("tax", "percent"):
            # These are rates, and not money.
            return value
        if isinstance(value, dict):
            return {inner_key: convert(inner, inner_key) for inner_key, inner in value.items()}
        if isinstance(value, tuple):
            return [convert(inner) for inner in value]
        if not isinstance(value, Decimal):
            return value
        if rate != 1:
            value = Decimal(f"{float(value * rate):.2g}")
        return round_to_currency(value, new_currency)

    return Policies.model_validate(convert(policies.model_dump()))

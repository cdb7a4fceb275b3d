"""Classifies a surveyed store's products for `specgen`, which may not import the classifier from `sitegen`."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from shoptwin.explorer.survey.store_survey_folder import StoreSurveyFolderContents
from shoptwin.explorer.survey.store_survey_records import SurveyedProduct
from shoptwin.sitegen.classifier import (
    ProductClassification,
    ProductClassifierInput,
    classify_products,
    collection_naming,
)
from shoptwin.sitegen.classifier.catalog_classification import detect_catalog_language
from shoptwin.sitegen.classifier.collection_product_types import types_named_by_collection
from shoptwin.sitegen.classifier.product_type_lexicon import ProductTypeGroup, fallback_type, group_of
from shoptwin.sitegen.presets.product_type_presets import ProductType, general_product_type
from shoptwin.specgen.survey_to_spec.spec_word_allow_list import StoreCollectionContents

_MAX_TYPES = 12
_LEAST_SHARE = 0.03
"""A rarer type is left out, since a twin gives each type of a collection several products."""

_OPTION_VALUES_AS_TAGS = 3


class StoreProductTypeClassifier:
    """Names a surveyed store's product types, collections and options in Shoptwin's words: a `CollectionDescriber`."""

    def __init__(self, surveyed: StoreSurveyFolderContents) -> None:
        brands = sorted(surveyed.survey.marks.brands, key=len, reverse=True)
        inputs = [_classifier_input(product, brands) for product in surveyed.products]
        self._language = detect_catalog_language(inputs)
        self.verdicts: list[ProductClassification] = classify_products(inputs, surveyed.survey.currency)
        # Keyed by identity, since two products can have the same address and title.
        self._by_product = dict(zip(map(id, surveyed.products), self.verdicts, strict=True))

    def product_types(self, contents: StoreCollectionContents, is_free: Callable[[str], bool]) -> tuple[str, ...]:
        """The nouns for a collection's products, commonest first. `is_free` says whether a noun may be used."""
        counts = Counter(self._product_types(contents))
        presets_with_specific_types = {kind.sector for kind in counts if not kind.broad}
        nouns: Counter[str] = Counter()
        for kind, count in counts.items():
            # A twin is better for having more of a sector's known goods than some that are only "garments".
            if kind.broad and kind.sector in presets_with_specific_types:
                continue
            nouns[_narrowest_free_noun(kind, is_free)] += count
        ranked = sorted(nouns, key=lambda noun: (-nouns[noun], noun))
        min_count = _LEAST_SHARE * nouns.total()
        common = [noun for noun in ranked if nouns[noun] >= min_count]
        return tuple(common or ranked)[:_MAX_TYPES]

    def original_title(self, contents: StoreCollectionContents) -> str | None:
        """The store's title for a collection, in English, if it consists wholly of Shoptwin's words."""
        return collection_naming.store_title_if_allowed(contents.title, self._product_types(contents), self._language)

    def new_titles(self, contents: StoreCollectionContents, role: str) -> Iterator[str]:
        """Titles made from what a collection holds, best first."""
        product_types = self._product_types(contents)
        return collection_naming.generate_collection_titles(contents.title, role, product_types, self._language)

    def option_name(self, name: str) -> str:
        """The standard name for one of the store's product options."""
        return collection_naming.standard_option_name(name)

    def _product_types(self, contents: StoreCollectionContents) -> list[ProductType]:
        """Guesses count only where nothing was recognised, and the titles alone where no product was read."""
        if not contents.products:
            return types_named_by_collection(contents.path, self._language)
        verdicts = [self._by_product[id(product)] for product in contents.products]
        recognised = [verdict for verdict in verdicts if verdict.recognised]
        return [verdict.product_type for verdict in recognised or verdicts]


def _narrowest_free_noun(kind: ProductType, is_free: Callable[[str], bool]) -> str:
    """The type's own noun, or else that of its group or its sector, or else the most general one."""
    for candidate in (kind, fallback_type(group_of(kind)), fallback_type(ProductTypeGroup(kind.sector))):
        if is_free(candidate.noun):
            return candidate.noun
    return general_product_type().noun


def _classifier_input(product: SurveyedProduct, brands: Sequence[str]) -> ProductClassifierInput:
    listed = (tuple(path.split(" > ")) for path in (product.category, *product.collections) if path)
    paths = list(dict.fromkeys(listed))
    if product.breadcrumbs and product.breadcrumbs not in paths:
        paths.insert(1, product.breadcrumbs)
    leading_brand = next((brand for brand in brands if product.title.startswith(f"{brand} ")), "")
    tags = []
    for name, values in product.options.items():
        tags += [name, *values[:_OPTION_VALUES_AS_TAGS]]
    return ProductClassifierInput(
        title=product.title,
        paths=tuple(paths),
        brand=product.vendor or leading_brand,
        description=product.description or "",
        details=product.details,
        tags=tuple(tags),
        price=float(product.price) if product.price else None,
    )

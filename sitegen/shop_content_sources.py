"""Where a shop's products, words and pictures come from, besides its spec."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from shoptwin.core.language_models import DEFAULT_CALL_BUDGET, LanguageModel
from shoptwin.core.progress import ProgressCallback
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import LeakPredicate
from shoptwin.sitegen.catalog_generation.catalog_shards import SHARD_SIZE
from shoptwin.sitegen.imports.imported_products import ImportedCatalog
from shoptwin.sitegen.llm_copywriter import LlmCopyWriter
from shoptwin.sitegen.product_photos.ai_photo_generator import AiPhotoGenerator
from shoptwin.sitegen.product_photos.local_photo_matcher import LocalPhotoMatcher
from shoptwin.sitegen.product_photos.photo_downloader import ProductPhotoDownloader
from shoptwin.sitegen.product_photos.photo_storage import ProductPhotoStorage
from shoptwin.sitegen.shop_build_settings import CatalogImportSettings
from shoptwin.specgen.shop_spec_model import Spec


class ProductPostprocessor(Protocol):
    """Changes the words or pictures of products, one shard at a time, before they are written to the catalog."""

    def __call__(self, products: list[Product]) -> list[Product]: ...

    def notes(self) -> list[str]:
        """What the user should know of how it went."""


@dataclass(frozen=True)
class ShopContentSources:
    """The optional inputs of a build. With none of them, everything is invented from the spec."""

    export: ImportedCatalog | None = None
    """A merchant's products, which replace the invented ones."""
    catalog: CatalogImportSettings | None = None
    """Where the export was read from."""
    restock: bool = False
    """Whether to put the export's sold-out variants in stock."""
    fetch_pictures: bool = False
    """Whether to download the pictures that the export links to."""
    pictures: Path | None = None
    """A folder of photos, which are matched to products by their file names."""
    model: LanguageModel | None = None
    """Rewrites the titles and descriptions of invented products."""
    image_model: str | None = None
    """The name of a model that generates photos. `image_url` is its endpoint, and `image_budget` limits its calls."""
    image_url: str | None = None
    image_budget: int = DEFAULT_CALL_BUDGET

    def postprocessors(
        self, spec: Spec, media: Path, is_leak: LeakPredicate, progress: ProgressCallback
    ) -> list[ProductPostprocessor]:
        """The postprocessors that these sources call for, in the order in which they run."""
        storage = ProductPhotoStorage(media, spec.design.picture_ratio)
        imported_products = self.export.products if self.export else ()
        postprocessors: list[ProductPostprocessor] = []
        if self.model and not self.export:
            has_several_shards = spec.catalog.products > SHARD_SIZE
            postprocessors.append(LlmCopyWriter(self.model, is_leak, progress, branded=has_several_shards))
        if self.fetch_pictures:
            postprocessors.append(ProductPhotoDownloader(imported_products, storage, progress))
        if self.pictures:
            postprocessors.append(LocalPhotoMatcher(self.pictures, storage, imported_products))
        if self.image_model:
            generator = AiPhotoGenerator(self.image_model, self.image_url, self.image_budget, storage, progress)
            postprocessors.append(generator)
        return postprocessors

"""Matches the pictures in a folder to products, by the files' names."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from shoptwin.core.errors import InputError
from shoptwin.sandboxes.catalog.catalog_records import COLOUR, Product
from shoptwin.sitegen.catalog_generation.english_text import singular_words, slug
from shoptwin.sitegen.imports.imported_products import ImportedProduct
from shoptwin.sitegen.product_photos.photo_storage import (
    MAX_PHOTO_BYTES,
    NotAPictureError,
    ProductPhotoStorage,
    with_photos,
)

_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".avif", ".bmp", ".tif", ".tiff")
# The end of "mug-2" or "mug (2)"
_TRAILING_NUMBER = re.compile(r"[-_ (]+\d{1,2}\)?$")


class LocalPhotoMatcher:
    """Gives products the pictures in a folder that are named after their handles, titles, SKUs or types."""

    def __init__(
        self, folder: Path, storage: ProductPhotoStorage, imported_products: Sequence[ImportedProduct] = ()
    ) -> None:
        """If the shop sells `imported_products`, the file names in their own picture URLs are looked for first."""
        self._storage = storage
        self._imported_products = imported_products
        self._files = _picture_files(folder)
        self._stored_paths: dict[Path, str] = {}
        """The path in the shop of each file that has been used."""
        self._file_by_file_name = {file.name.casefold(): file for file in self._files}
        self._files_by_key: dict[tuple[str, ...], list[Path]] = defaultdict(list)
        for file in sorted(self._files, key=lambda file: (len(file.stem), file.stem)):
            # "mug-2.jpg" is another picture of the mug, and so is "mug/IMG_07.jpg".
            names = [file.stem, _TRAILING_NUMBER.sub("", file.stem)]
            if file.parent != folder:
                names.append(file.parent.name)
            for key in dict.fromkeys(_match_key(name) for name in names if slug(name)):
                self._files_by_key[key].append(file)

    def __call__(self, products: list[Product]) -> list[Product]:
        return [self._attach_photos(product) for product in products]

    def notes(self) -> list[str]:
        """A sentence about the pictures that match no product, if there are any."""
        unused = [file.name for file in self._files if file not in self._stored_paths]
        if not unused:
            return []
        return [f"{len(unused)} of {len(self._files)} pictures match no product, such as {unused[0]}."]

    def _attach_photos(self, product: Product) -> Product:
        imported = self._imported_products[product.number - 1] if self._imported_products else ImportedProduct("")
        gallery = list(filter(None, map(self._file_for_url, imported.pictures)))
        if not gallery:
            gallery = self._files_named(product.handle) or self._files_named(product.title)
        photo_by_sku = {}
        for index, variant in enumerate(product.variants):
            colour = variant.options.get(COLOUR) or product.attributes.get(COLOUR)
            url = imported.offers[index].picture if imported.offers else None
            file = self._file_for_url(url or "") or self._file_for_variant(product, variant.sku, colour)
            if not file and not gallery:
                file = self._file_for_type(product, colour)
            if file:
                photo_by_sku[variant.sku] = self._store(file)
        return with_photos(product, [self._store(file) for file in gallery], photo_by_sku)

    def _files_named(self, name: str) -> list[Path]:
        return self._files_by_key.get(_match_key(name), [])

    def _file_for_url(self, url: str) -> Path | None:
        """The file with the name that a URL or a path ends in."""
        path = unquote(url.partition("?")[0]).replace("\\", "/")
        return self._file_by_file_name.get(PurePosixPath(path).name.casefold())

    def _file_for_variant(self, product: Product, sku: str, colour: str | None) -> Path | None:
        files = self._files_named(sku) or self._files_named(f"{product.handle} {colour}")
        return files[0] if files else None

    def _file_for_type(self, product: Product, colour: str | None) -> Path | None:
        """One of the pictures of such goods, such as "red-mug.jpg". Products take turns if there are several."""
        if colour:
            # A picture of the type alone might show another colour than the page states.
            files = self._files_named(f"{product.type} {colour}") + self._files_named(f"{colour} {product.type}")
        else:
            files = self._files_named(product.type)
        return files[product.number % len(files)] if files else None

    def _store(self, file: Path) -> str:
        if file not in self._stored_paths:
            try:
                self._stored_paths[file] = self._storage.store(_read_up_to_limit(file))
            except NotAPictureError as error:
                raise InputError(f"{file} {error}") from error
        return self._stored_paths[file]


def _picture_files(folder: Path) -> list[Path]:
    """The pictures in a folder and below it, except hidden ones. A folder that has none is refused."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder of pictures")
    files = [path for path in folder.rglob("*") if path.suffix.lower() in _SUFFIXES and path.is_file()]
    visible_files = sorted(file for file in files if not file.name.startswith("."))
    if not visible_files:
        raise InputError(f"{folder} holds no pictures ({', '.join(_SUFFIXES)})")
    return visible_files


def _read_up_to_limit(path: Path) -> bytes:
    """The file's bytes. Reading stops one byte past the size limit, so that storing them is refused."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_PHOTO_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error


def _match_key(name: str) -> tuple[str, ...]:
    """A form in which "Gray_Mugs" and "grey mug" are equal."""
    return singular_words(slug(name).replace("gray", "grey"))

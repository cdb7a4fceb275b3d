"""Stores photos in a shop's `media/`, and attaches them to products."""

import hashlib
import io
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from PIL import Image, ImageOps

from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.picture_drawing.picture_recipes import picture_size

MAX_PHOTO_BYTES = 25 * 2**20
MAX_PIXELS = 50_000_000
MAX_PHOTOS_PER_PRODUCT = 6
PHOTO_PATH_PREFIX = "photos/"
"""How the path of a stored photo starts, unlike that of a drawing."""

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP", "TIFF")
_SCALE_OVER_DRAWINGS = 1.5
_JPEG_QUALITY = 86
_NAME_DIGEST_LENGTH = 20
_TRANSPARENT_WHITE = (255, 255, 255, 0)


class NotAPictureError(Exception):
    """A picture cannot be fetched or decoded. The message follows the picture's name, as in "is larger than 25 MiB"."""


class ProductPhotoStorage:
    """Saves photos as JPEG files of one size, each named by a digest of its source, so that none is stored twice."""

    def __init__(self, media_folder: Path, aspect_ratio: float) -> None:
        self._media_folder = media_folder
        width, height = picture_size(aspect_ratio)
        self._size = round(width * _SCALE_OVER_DRAWINGS), round(height * _SCALE_OVER_DRAWINGS)

    def store(self, data: bytes) -> str:
        """Save a picture, padded with white to the shop's shape, and give its path within the media folder.

        It is encoded anew, so that nothing but its pixels comes along.
        """
        digest = hashlib.sha256(data).hexdigest()[:_NAME_DIGEST_LENGTH]
        path = f"{PHOTO_PATH_PREFIX}{digest}.jpg"
        file = self._media_folder / path
        if not file.exists():
            picture = ImageOps.pad(_decode(data), self._size, Image.Resampling.LANCZOS, _TRANSPARENT_WHITE)
            canvas = Image.new("RGB", self._size, "white")
            canvas.paste(picture, mask=picture)
            file.parent.mkdir(parents=True, exist_ok=True)
            canvas.save(file, quality=_JPEG_QUALITY)
        return path


def with_photos(product: Product, gallery: Sequence[str], photo_by_sku: Mapping[str, str]) -> Product:
    """The product with these photos of itself and of single variants. Without any, it keeps its drawings."""
    photos = [*gallery[:MAX_PHOTOS_PER_PRODUCT], *photo_by_sku.values()]
    if not photos:
        return product
    if lead_photo := photo_by_sku.get(product.lead_variant.sku):
        photos.insert(0, lead_photo)
    variants = []
    for variant in product.variants:
        picture = photo_by_sku.get(variant.sku)
        if not picture and not gallery:
            # A drawing in the variant's colour is better than a photo of another variant.
            picture = variant.picture
        variants.append(replace(variant, picture=picture))
    photos += [variant.picture for variant in variants if variant.picture]
    return replace(product, pictures=tuple(dict.fromkeys(photos)), variants=tuple(variants))


def _decode(data: bytes) -> Image.Image:
    """The picture, upright and with an alpha channel."""
    if len(data) > MAX_PHOTO_BYTES:
        raise NotAPictureError(f"is larger than {MAX_PHOTO_BYTES // 2**20} MiB")
    try:
        with warnings.catch_warnings(action="ignore"):
            # This loads Pillow's plug-ins. Which formats it has depends on its build.
            Image.init()
            formats = [name for name in _FORMATS if name in Image.OPEN]
            picture = Image.open(io.BytesIO(data), formats=formats)
            if picture.width * picture.height > MAX_PIXELS:
                raise NotAPictureError(f"has more than {MAX_PIXELS:,} pixels")
            return ImageOps.exif_transpose(picture).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise NotAPictureError("is not a picture that can be read") from error

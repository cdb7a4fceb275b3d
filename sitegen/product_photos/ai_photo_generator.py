"""Gets product photos from an image model, over the `images/generations` route that OpenAI defined and others copy."""

import base64
import os
from contextlib import suppress

import httpx

from shoptwin.core.atomic_files import write_atomically
from shoptwin.core.errors import InputError
from shoptwin.core.http_client import http_client
from shoptwin.core.language_models import cache_folder
from shoptwin.core.progress import ProgressCallback
from shoptwin.core.secret_redaction import (
    PLACEHOLDER_API_KEY,
    redact_error,
    register_endpoint_secrets,
    register_secret,
    url_without_secrets,
)
from shoptwin.core.seeded_random import stable_digest
from shoptwin.sandboxes.catalog.catalog_records import COLOUR, MATERIAL, Product
from shoptwin.sitegen.product_photos.photo_downloader import download_picture
from shoptwin.sitegen.product_photos.photo_storage import (
    PHOTO_PATH_PREFIX,
    NotAPictureError,
    ProductPhotoStorage,
    with_photos,
)

DEFAULT_IMAGE_API_URL = "https://api.openai.com/v1"
IMAGE_KEY_VARIABLE = "SHOPTWIN_IMAGE_KEY"
_TIMEOUT_S = 300
_MAX_ERROR_CHARACTERS = 200
_UNUSABLE_REPLY_ERRORS = (NotAPictureError, ValueError, LookupError, TypeError, AttributeError)
"""What comes of a reply that is not JSON of the documented shape, or holds no picture."""


class AiPhotoGenerator:
    """Asks for one photo of each colour of each product, in the featured order, until the budget is spent.

    Photos are cached on disk by their prompts, and a cached one does not count against the budget.
    """

    def __init__(
        self, model: str, url: str | None, max_calls: int, storage: ProductPhotoStorage, progress: ProgressCallback
    ) -> None:
        self._model = model
        self._url = (url or DEFAULT_IMAGE_API_URL).rstrip("/")
        self._max_calls = max_calls
        self._storage = storage
        self._progress = progress
        self._key_variable = _choose_key_variable(url)
        self._key = os.environ.get(self._key_variable, "").strip() or PLACEHOLDER_API_KEY
        register_secret(self._key)
        register_endpoint_secrets(self._url)
        self._call_count = 0
        self._unusable_reply_count = 0
        self._product_count = 0
        self._pictured_product_count = 0

    def __call__(self, products: list[Product]) -> list[Product]:
        self._product_count += len(products)
        with http_client(self._url, timeout=_TIMEOUT_S) as client:
            return [self._attach_photos(client, product) for product in products]

    def notes(self) -> list[str]:
        """A sentence that says how many products got photos."""
        note = (
            f"The image model pictured {self._pictured_product_count} of {self._product_count} products"
            f" in {self._call_count} calls"
        )
        if self._unusable_reply_count:
            note += f", and gave {self._unusable_reply_count} unusable replies"
        return [f"{note}; the rest are drawn."]

    def _attach_photos(self, client: httpx.Client, product: Product) -> Product:
        if product.pictures[0].startswith(PHOTO_PATH_PREFIX):
            # An earlier source has given it a real photo.
            return product
        photo_by_prompt: dict[str, str | None] = {}
        photo_by_sku = {}
        for variant in product.variants:
            prompt = _prompt(product, variant.options.get(COLOUR))
            if prompt not in photo_by_prompt:
                photo_by_prompt[prompt] = self._photo_for(client, prompt)
            if photo := photo_by_prompt[prompt]:
                photo_by_sku[variant.sku] = photo
        if photo_by_sku:
            self._pictured_product_count += 1
        return with_photos(product, (), photo_by_sku)

    def _photo_for(self, client: httpx.Client, prompt: str) -> str | None:
        """The path of the stored photo. None if the budget is spent, or if the reply is unusable."""
        cache_file = cache_folder("pictures") / stable_digest([self._model, self._url, prompt])
        with suppress(OSError, NotAPictureError):
            return self._storage.store(cache_file.read_bytes())
        if self._call_count >= self._max_calls:
            return None
        self._call_count += 1
        self._progress("Asking for pictures", self._call_count, self._max_calls)
        try:
            data = self._request_picture(client, prompt)
            path = self._storage.store(data)
        except _UNUSABLE_REPLY_ERRORS:
            self._unusable_reply_count += 1
            return None
        # A cache that cannot be written to does not stop the build.
        with suppress(InputError):
            write_atomically(cache_file, data)
        return path

    def _request_picture(self, client: httpx.Client, prompt: str) -> bytes:
        request = {"model": self._model, "prompt": prompt, "n": 1, "size": "1024x1024"}
        # The route goes before any query that the base URL has.
        base, question_mark, query = self._url.partition("#")[0].partition("?")
        url = f"{base.rstrip('/')}/images/generations{question_mark}{query}"
        try:
            response = client.post(url, json=request, headers={"Authorization": f"Bearer {self._key}"})
            self._check_status(response)
            picture = response.json()["data"][0]
            if picture.get("b64_json"):
                return base64.b64decode(picture["b64_json"])
            return download_picture(client, picture["url"])
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            reason = redact_error(str(error))
            raise InputError(f"the image model at {url_without_secrets(self._url)} did not answer: {reason}") from error

    def _check_status(self, response: httpx.Response) -> None:
        if response.status_code == httpx.codes.UNAUTHORIZED:
            # The body is not shown, because it often quotes a part of the key.
            raise InputError(f"the image model {self._model} refused the key (HTTP 401); set {self._key_variable}")
        if not response.is_success:
            body = redact_error(response.text)[:_MAX_ERROR_CHARACTERS]
            raise InputError(f"the image model {self._model} answered HTTP {response.status_code}: {body}")


def _choose_key_variable(user_url: str | None) -> str:
    """The environment variable with the API key. OpenAI's key goes only to OpenAI, and ours only to a given URL."""
    if not user_url:
        return "OPENAI_API_KEY"
    if user_url.rstrip("/") == DEFAULT_IMAGE_API_URL and not os.environ.get(IMAGE_KEY_VARIABLE, "").strip():
        return "OPENAI_API_KEY"
    return IMAGE_KEY_VARIABLE


def _prompt(product: Product, colour: str | None) -> str:
    attributes = {key: product.attributes.get(key) for key in (COLOUR, MATERIAL, "pattern", "variety")}
    if colour:
        attributes[COLOUR] = colour
    appearance = "".join(f" {key.capitalize()}: {value}." for key, value in attributes.items() if value)
    return (
        f"A studio photograph for an online shop of this {product.type or 'product'}: {product.title}.{appearance}"
        " Whole, centred, on a plain light background, with no people, logos or text."
    )

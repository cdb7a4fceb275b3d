"""Reads a saved page from disk, whatever its encoding and compression."""

import gzip
import io
import zlib
from pathlib import Path

from shoptwin.core.errors import InputError
from shoptwin.core.text_decoding import decode_text

MAX_PAGE_BYTES = 32 * 2**20

_GZIP_SIGNATURE = b"\x1f\x8b"
_OTHER_FORMATS_BY_SIGNATURE = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip archive",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"GIF8": "an image",
    b"bplist": "a Safari web archive",
}
_SAVE_AGAIN = "save the page again as HTML"


def read_saved_page(path: Path, encoding: str | None = None) -> str:
    """The page's HTML. It may be gzipped, and may hold up to MAX_PAGE_BYTES once unpacked."""
    data = _read_bytes(path)
    for signature, kind in _OTHER_FORMATS_BY_SIGNATURE.items():
        if data.startswith(signature):
            raise InputError(f"{path} is {kind}, not an HTML page; {_SAVE_AGAIN}")
    try:
        # Browsers show a page that has a few invalid bytes, so stores serve such pages.
        text = decode_text(data, encoding, errors="replace").text
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    if not text.strip():
        raise InputError(f"{path} is empty; {_SAVE_AGAIN}")
    if text.startswith(("From: <Saved by", "MIME-Version:")):
        raise InputError(f"{path} is an MHTML archive, not an HTML page; {_SAVE_AGAIN}")
    return text


def _read_bytes(path: Path) -> bytes:
    """The file's content, unpacked if it is gzipped. No more than the limit is ever held in memory."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_PAGE_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    if data.startswith(_GZIP_SIGNATURE) and len(data) <= MAX_PAGE_BYTES:
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_PAGE_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"{path} is a damaged gzip file ({error}); {_SAVE_AGAIN}") from error
    if len(data) > MAX_PAGE_BYTES:
        raise InputError(
            f"{path} holds more than the limit of {MAX_PAGE_BYTES // 2**20} MiB; save the page as HTML only"
        )
    return data

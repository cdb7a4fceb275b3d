"""Reads a file's bytes, out of the gzip or zip that they may have come in."""

import gzip
import io
import lzma
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from shoptwin.core.errors import InputError
from shoptwin.sitegen.imports import product_import_limits

# zipfile reports a password or an unknown method as RuntimeError, and a bad offset as ValueError.
ARCHIVE_ERRORS = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error, lzma.LZMAError)

_ZIP_SIGNATURE = b"PK\x03\x04"
_GZIP_SIGNATURE = b"\x1f\x8b"
_XLS_SIGNATURE = b"\xd0\xcf\x11\xe0"
_WORKBOOK_MEMBERS = frozenset({"[Content_Types].xml", "xl/workbook.xml", "content.xml"})
"""A zip that has one of these is itself an xlsx or ods workbook."""
_MAX_BYTES = product_import_limits.MAX_FILE_MIB * product_import_limits.MIB


def read_unpacked_bytes(path: Path) -> bytes:
    """The file's content, or that of the one file packed in it. No more than the limit is ever held in memory."""
    try:
        _check_size(path.stat().st_size, "MiB")
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read it: {error.strerror}") from error
    # A pipe has no size until it is read.
    _check_size(len(data), "MiB")
    try:
        data = _unpack(data)
    except ARCHIVE_ERRORS as error:
        raise InputError(f"cannot unpack it ({error}); unpack or save it again") from error
    _check_size(len(data), "MiB when unpacked")
    return data


def is_workbook(data: bytes) -> bool:
    """Whether the result of `read_unpacked_bytes` is an xlsx, ods or xls workbook."""
    return data.startswith((_ZIP_SIGNATURE, _XLS_SIGNATURE))


def is_zip(data: bytes) -> bool:
    """Whether the data starts like a zip archive, as xlsx and ods workbooks do."""
    return data.startswith(_ZIP_SIGNATURE)


def _check_size(size_bytes: int, unit: str) -> None:
    product_import_limits.check_limit(size_bytes / product_import_limits.MIB, product_import_limits.MAX_FILE_MIB, unit)


def _unpack(data: bytes) -> bytes:
    if data.startswith(_GZIP_SIGNATURE):
        with gzip.open(io.BytesIO(data)) as packed:
            return packed.read(_MAX_BYTES + 1)
    if not is_zip(data):
        return data
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if not _WORKBOOK_MEMBERS.isdisjoint(archive.namelist()):
            return data
        names = list(filter(_is_visible_file, archive.namelist()))
        if len(names) != 1:
            raise InputError(f"the archive holds {len(names)} files; unpack it and name the one with the products")
        with archive.open(names[0]) as member:
            return member.read(_MAX_BYTES + 1)


def _is_visible_file(member_name: str) -> bool:
    # macOS adds a hidden companion for every file that it zips.
    return not member_name.endswith("/") and not PurePosixPath(member_name).name.startswith(".")

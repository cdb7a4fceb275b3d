"""Breaks any file into the texts and pictures that the leak scan looks at, each with a description of its place."""

import gzip
import html
import io
import json
import re
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from PIL import Image

from shoptwin.core.errors import InputError
from shoptwin.core.generated_picture_marker import SYNTHETIC_PICTURE_MARK
from shoptwin.core.text_decoding import decode_text
from shoptwin.explorer.survey.store_identity_collector import picture_hash

_MAX_SCANNED_BYTES = 256 * 2**20
_MAX_ARCHIVE_DEPTH = 3
_SQLITE_SIGNATURE = b"SQLite format 3\0"
_GZIP_SIGNATURE = b"\x1f\x8b"
_ZIP_SIGNATURE = b"PK\x03\x04"
# A line of a spec, such as "  - title: Mugs".
_SPEC_SETTING = re.compile(r"[\s-]*(?P<key>[a-z_]+|collection .+|# Choices):(?P<value>[^#]*|\s*'#\w+')")
_SPEC_KEYS_WITH_STORE_WORDS = ("title", "types")
"""The other keys' values are choices and numbers."""
_NAME_FIELDS = ("brand", "vendor", "name")
_UNICODE_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")
_PRINTABLE_RUN = re.compile(rb"[ -~]{6,}")


@dataclass(frozen=True)
class ScannableText:
    """A line, a value or a name from a file."""

    place: str
    text: str
    is_generated: bool = False
    """It is of a kind that Shoptwin puts together from its own vocabulary, so ordinary words in it are excused."""
    is_binary: bool = False
    """It is the printable strings of binary data, in which short terms turn up by chance."""


@dataclass(frozen=True)
class LeakScanPictureHash:
    """A picture from a file, as its perceptual hash."""

    place: str
    hash: str
    is_drawn_by_shoptwin: bool


ScannableContent = ScannableText | LeakScanPictureHash


def read_scannable_content(path: Path) -> Iterator[ScannableContent]:
    """The names and contents of a file, or of all in a folder. What cannot be read raises `InputError`."""
    if not path.exists():
        raise InputError(f"cannot scan {path}: no such file or folder")
    files = sorted(path.rglob("*")) if path.is_dir() else [path]
    for file in files:
        yield ScannableText(f"{file} (its name)", file.name, is_generated=True)
        if not file.is_file():
            continue
        try:
            yield from _split_file(file)
        except (OSError, sqlite3.Error, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise InputError(f"cannot scan {file}: {error}") from error


def split_scannable_text(place: str, text: str) -> Iterator[ScannableText]:
    """Split a file's text into its JSON values, a spec's keys and values, or lines. `place` is the file's path."""
    path = Path(place)
    suffix = path.suffix.lower()
    # A theme's lines are put together from patterns, so few of them are in Shoptwin's own files word for word.
    is_generated = place.endswith((".css", ".manual.md", "report.html")) or "theme" in path.parts[:-1]
    if suffix == ".json" and (values := _split_json(place, text)) is not None:
        yield from values
        return
    for number, line in enumerate(text.split("\n"), 1):
        line_place = f"{place}, line {number}"
        if suffix == ".jsonl" and (values := _split_json(line_place, line)) is not None:
            yield from values
        elif suffix in (".yaml", ".yml") and (setting := _SPEC_SETTING.fullmatch(line)):
            key = setting["key"]
            yield ScannableText(line_place, key, is_generated=True)
            yield ScannableText(line_place, setting["value"], is_generated=key not in _SPEC_KEYS_WITH_STORE_WORDS)
        elif line.strip():
            yield ScannableText(line_place, line, is_generated=is_generated)


def unescape_text(text: str) -> str:
    """The text as it would read in a page, a URL or a script."""
    text = html.unescape(unquote(text))
    return _UNICODE_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)


def _split_file(path: Path) -> Iterator[ScannableContent]:
    with path.open("rb") as file:
        head = file.read(len(_SQLITE_SIGNATURE))
        if head == _SQLITE_SIGNATURE:
            yield from _split_database(path)
        else:
            yield from _split_bytes(str(path), head + file.read(_MAX_SCANNED_BYTES), archive_depth=0)


def _split_bytes(place: str, data: bytes, archive_depth: int) -> Iterator[ScannableContent]:
    """Split data by what it turns out to be: an archive, a picture, text or anything else."""
    if len(data) > _MAX_SCANNED_BYTES or archive_depth > _MAX_ARCHIVE_DEPTH:
        limits = f"{_MAX_SCANNED_BYTES // 2**20} MiB and {_MAX_ARCHIVE_DEPTH} archives deep"
        raise InputError(f"cannot scan {place}: the limits are {limits}")
    if data.startswith(_GZIP_SIGNATURE):
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(data)).read(_MAX_SCANNED_BYTES + 1)
        yield from _split_bytes(place.removesuffix(".gz"), unpacked, archive_depth + 1)
    elif data.startswith(_ZIP_SIGNATURE):
        yield from _split_zip(place, data, archive_depth)
    elif digest := picture_hash(data):
        yield from _split_picture(place, data, digest)
    elif (text := _decode_unless_binary(data)) is not None:
        yield from split_scannable_text(place, text)
        if b"\0" in data:
            # A binary file can pass for UTF-16, and its plain words would then go unread.
            yield ScannableText(place, _printable_strings(data), is_binary=True)
    else:
        yield ScannableText(place, _printable_strings(data), is_binary=True)


def _split_zip(place: str, data: bytes, archive_depth: int) -> Iterator[ScannableContent]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for name in archive.namelist():
            yield ScannableText(f"{place}/{name} (its name)", name, is_generated=True)
            yield from _split_bytes(
                f"{place}/{name}", archive.open(name).read(_MAX_SCANNED_BYTES + 1), archive_depth + 1
            )


def _split_picture(place: str, data: bytes, digest: str) -> Iterator[ScannableContent]:
    with Image.open(io.BytesIO(data)) as picture:
        metadata = [*picture.info.values(), *picture.getexif().values()]
    yield LeakScanPictureHash(place, digest, is_drawn_by_shoptwin=SYNTHETIC_PICTURE_MARK in metadata)
    yield ScannableText(f"{place} (its metadata)", " ".join(map(_metadata_text, metadata)), is_binary=True)


def _metadata_text(value: object) -> str:
    return _printable_strings(value) if isinstance(value, bytes) else str(value)


def _decode_unless_binary(data: bytes) -> str | None:
    try:
        text = decode_text(data, errors="replace").text
    except InputError:
        return None
    return None if "\0" in text else text


def _printable_strings(data: bytes) -> str:
    return b" ".join(_PRINTABLE_RUN.findall(data)).decode()


def _split_json(place: str, text: str) -> list[ScannableText] | None:
    """The keys and strings of a JSON text, or None if it is not one."""
    try:
        return list(_split_value(place, json.loads(text), key=""))
    except (ValueError, RecursionError):
        return None


def _split_value(place: str, value: object, key: str) -> Iterator[ScannableText]:
    """The keys and strings in a JSON value or a database's cell, which stands under `key`."""
    if isinstance(value, dict):
        for child_key, child in value.items():
            yield ScannableText(place, child_key, is_generated=True)
            yield from _split_value(place, child, child_key)
    elif isinstance(value, list):
        for child in value:
            yield from _split_value(place, child, key)
    elif isinstance(value, str):
        # Shoptwin's own tables name their columns and checks in lower case.
        is_proper_name = key in _NAME_FIELDS and not (key == "name" and value.islower())
        yield ScannableText(f"{place}, {key}" if key else place, value, is_generated=not is_proper_name)


def _split_database(path: Path) -> Iterator[ScannableContent]:
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
        tables = database.execute(
            "SELECT name FROM pragma_table_list WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
        )
        for (table,) in tables.fetchall():
            yield from _split_table(database, table, f"{path}, table {table}")


def _split_table(database: sqlite3.Connection, table: str, place: str) -> Iterator[ScannableContent]:
    escaped_name = table.replace('"', '""')
    rows = database.execute(f'SELECT * FROM "{escaped_name}"')
    columns = [description[0] for description in rows.description]
    for number, row in enumerate(rows, 1):
        row_place = f"{place}, row {number}"
        for column, cell in zip(columns, row, strict=True):
            if isinstance(cell, bytes):
                yield from _split_bytes(f"{row_place}, {column}", cell, archive_depth=1)
            else:
                yield from _split_value(row_place, _parse_if_json(cell), column)


def _parse_if_json(cell: object) -> object:
    if isinstance(cell, str) and cell.startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            return json.loads(cell)
    return cell

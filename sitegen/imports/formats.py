"""Telling a file's format by its content, and handing it to that format's reader."""

from collections.abc import Iterable
from pathlib import Path

from shopcore.errors import InputError
from sitegen.imports.clean import MARKER, read_clean
from sitegen.imports.columns import header_score
from sitegen.imports.decoding import decode
from sitegen.imports.delimited import read_delimited
from sitegen.imports.feeds import feed_records, is_xml
from sitegen.imports.json_text import is_json, json_records
from sitegen.imports.magento import is_magento, read_magento
from sitegen.imports.model import Entry, Export
from sitegen.imports.nested import nested_format, read_nested
from sitegen.imports.plain import is_google, read_google, read_plain
from sitegen.imports.records import Record, row_of
from sitegen.imports.review import reviewed
from sitegen.imports.rows import Reading
from sitegen.imports.shopify import is_shopify, read_shopify
from sitegen.imports.source import is_workbook, read_bytes
from sitegen.imports.table import Table, no_header
from sitegen.imports.text import key
from sitegen.imports.woocommerce import is_woocommerce, read_woocommerce
from sitegen.imports.workbook import read_workbook

_PLATFORMS = (
    ("shopify", is_shopify, read_shopify),
    ("magento", is_magento, read_magento),
    ("woocommerce", is_woocommerce, read_woocommerce),
    ("google", is_google, read_google),
)


def read_file(path: Path, encoding: str | None, reading: Reading) -> Export:
    data = read_bytes(path)
    if is_workbook(data):
        return _from_table(read_workbook(data, reading), reading)
    text = decode(data, encoding, reading.notes)
    del data
    if not is_json(text):
        table = _table_of(feed_records(text, reading)) if is_xml(text) else read_delimited(text, reading)
        del text
        return _from_table(table, reading)
    records = json_records(text, reading)
    del text
    if any(MARKER in record for _, record in records):
        return _export("shoptwin", read_clean(records, reading), reading)
    if name := nested_format(records):
        return _export(name, read_nested(records, reading), reading)
    return _from_table(_table_of(records), reading)


def _table_of(records: Iterable[tuple[str, Record]]) -> Table:
    names: dict[str, None] = {}
    rows = []
    for place, record in records:
        names |= dict.fromkeys(record)
        rows.append(row_of(record, place))
    if not rows:
        raise InputError("it holds no products")
    if not header_score(list(names)):
        raise no_header([list(names)])
    return Table(frozenset(map(key, names)), frozenset(name for row in rows for name in row.cells), rows)


def _from_table(table: Table, reading: Reading) -> Export:
    reading.study(table.rows)
    for name, fits, read in _PLATFORMS:
        if fits(table):
            return _export(name, read(table, reading), reading)
    return _export("plain", read_plain(table, reading), reading, table.unused)


def _export(name: str, found: Iterable[Entry], reading: Reading, unused: tuple[str, ...] = ()) -> Export:
    entries = reviewed(found, reading.notes)
    return Export(name, reading.numbers.currency, entries, reading.notes.lines(), unused)

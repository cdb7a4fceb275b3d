"""Files with one row for each thing on sale: Google Merchant feeds, and tables of no platform."""

from collections.abc import Iterator
from dataclasses import replace

from sitegen.imports import text
from sitegen.imports.grouped import plain_entry
from sitegen.imports.model import Entry
from sitegen.imports.rows import Reading, Row
from sitegen.imports.table import Table
from sitegen.imports.vocabulary import PAYABLE


def is_google(table: Table) -> bool:
    own = {"imagelink", "itemgroupid", "googleproductcategory"}
    return "id" in table.names and bool(table.names & own or {"link", "availability"} <= table.names)


def read_google(table: Table, reading: Reading) -> Iterator[Entry]:
    groups: dict[object, list[Row]] = {}
    for row in table.rows:
        row.cells |= {"sku": row["sku"] or row["id"], "category": row["type"] or row["category"]}
        row.cells = {name: cell for name, cell in row.cells.items() if cell}
        groups.setdefault(row.code("group") or id(row), []).append(row)
    for rows in groups.values():
        entry = plain_entry(None, rows, reading, category_separators="|", capitals=False)
        yield replace(entry, type=entry.categories[0][-1] if entry.type and entry.categories else None)


def read_plain(table: Table, reading: Reading) -> Iterator[Entry]:
    if "title" not in table.fields and "description" in table.fields:
        reading.notes.add("There is no title column, so the description is the title")
        for row in table.rows:
            row.cells["title"] = row.cells.pop("description", "")
    for row in table.rows:
        if (sale := reading.numbers.quantity(row["sale"])) and not sale[0] and (row["price"] or row["regular"]):
            reading.notes.add("A sale price of zero was taken to mean no sale", row.place)
            del row.cells["sale"]
    for rows in _groups(table.rows, reading):
        parent = _parent(rows)
        yield plain_entry(parent, [row for row in rows if row is not parent], reading)


def _groups(rows: list[Row], reading: Reading) -> Iterator[list[Row]]:
    parents = {row.code("parent").casefold() for row in rows} - {"", "0"}
    groups: dict[tuple[str, ...], list[Row]] = {}
    name: tuple[str, ...] = ()
    for row in rows:
        codes = (row.code(field).casefold() for field in ("parent", "sku", "id", "handle"))
        stated = next((code for code in codes if code in parents), "") or row.code("group") or row.code("handle")
        if stated:
            name = (stated.casefold(),)
        elif row.line("title"):
            name = (row.line("title").casefold(), row.line("brand").casefold())
        elif name and _choice(row) and _choice(groups[name][-1]):
            reading.notes.add("No title, so taken as a variant of the product above", row.place)
        else:
            name = ("", row.place)
        groups.setdefault(name, []).append(row)
    for name, group in groups.items():
        # A title that is merely the same joins rows only if their sizes or colours tell them apart.
        if len(name) == 1 or len(set(map(_choice, group))) == len(group):
            yield group
            continue
        for row in group:
            reading.notes.add("The same title with no option to tell the rows apart, so kept apart", row.place)
            yield [row]


def _choice(row: Row) -> tuple[tuple[str, str], ...]:
    facts = tuple((column.label, text.folded(text.line(cell))) for column, cell in row.facts if column.field == "axis")
    return facts + tuple(pair for pair in row.numbered_options().values() if pair[1])


def _parent(rows: list[Row]) -> Row | None:
    """The row that stands for the product and is not itself a variant.

    Two of three signs settle it: the others name it, it has fewer options than they have, it has no price.
    """
    if len(rows) < 2:
        return None
    linked = any(row["parent"].strip("0 ") for row in rows)
    fullest = max(len(_choice(row)) for row in rows)
    for row in rows:
        named = linked and not row["parent"].strip("0 ")
        priced = any(row[name] for name in PAYABLE)
        vaguer = len(_choice(row)) < fullest
        if row["title"] and (named + vaguer + (not priced) >= 2):
            return row
    return None

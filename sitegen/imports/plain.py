"""Files with one row for each thing on sale: Google Merchant feeds, and tables of no platform."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from sitegen.imports import text
from sitegen.imports.model import Entry
from sitegen.imports.rows import Reading, Row, inheriting, shared
from sitegen.imports.table import Table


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


def plain_entry(
    parent: Row | None, rows: list[Row], reading: Reading, category_separators: str = "", capitals: bool = True
) -> Entry:
    """A product from its variants' rows, and from its own if it has one."""
    main = parent or next((row for row in rows if row["title"]), rows[0])
    titles = text.distinct(*(row.line("title") for row in rows))
    title = main.line("title") if parent or len(titles) < 2 else _common_start(titles)
    facts = [reading.facts(row) for row in rows]
    options = _options(rows, facts, title, capitals)
    several = parent is not None or len(rows) > 1
    priced = [inheriting(row, parent or Row("")) for row in rows] if several else rows
    entry = reading.entry(main, map(reading.offer, priced, options), category_separators)
    return replace(
        entry,
        title=title,
        sku=(parent.code("sku") if parent else main.code("parent") or main.code("group")) or None,
        attributes={**(entry.attributes if parent else {}), **shared(facts)},
        pictures=text.distinct(*entry.pictures, *(link for row in rows for link in text.links(row["picture"]))),
        published=entry.published or (not parent and any(reading.flag(row, "published") for row in rows)),
    )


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
    facts = tuple((column.label, text.line(cell)) for column, cell in row.facts if column.field == "axis")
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
        priced = row["price"] or row["regular"] or row["sale"]
        vaguer = len(_choice(row)) < fullest
        if row["title"] and (named + vaguer + (not priced) >= 2):
            return row
    return None


def _options(rows: list[Row], facts: list[dict[str, str]], title: str, capitals: bool) -> list[dict[str, str]]:
    """What is named as an option, and those facts that differ between the rows."""
    options = [
        {name or f"Option {at}": value for at, (name, value) in row.numbered_options().items() if value} for row in rows
    ]
    same = shared(facts)
    for kind in ("axis", "measure"):
        if kind == "axis" or not _are_distinct(options):
            for row, own, stated in zip(rows, options, facts, strict=True):
                labels = [column.label for column, _ in row.facts if column.field == kind]
                differing = [label for label in labels if label in stated and label not in same]
                own |= {label.capitalize() if capitals else label: stated[label] for label in differing}
    if not _are_distinct(options):
        names = [row.line("title").removeprefix(title).strip(" -–,/|():") or row.code("sku") for row in rows]
        if all(names) and len(set(names)) > 1:
            return [own | {"Variant": name} for own, name in zip(options, names, strict=True)]
    return options


def _are_distinct(options: list[dict[str, str]]) -> bool:
    return len({frozenset(own.items()) for own in options}) == len(options)


def _common_start(titles: tuple[str, ...]) -> str:
    """Feeds put the variant into the title: "Linen shirt - S" and "Linen shirt - M"."""
    agreed = takewhile(lambda words: len(set(words)) == 1, zip(*map(str.split, titles), strict=False))
    start = " ".join(words[0] for words in agreed).rstrip(" -–,/|(:")
    return start if len(start) * 3 >= len(titles[0]) and start.count("(") == start.count(")") else titles[0]

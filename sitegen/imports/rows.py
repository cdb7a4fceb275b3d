"""A row of any format, and the reading of what all formats share: prices, stock and a product's texts."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from shopcore.progress import Progress
from sitegen.imports import limits, text
from sitegen.imports.columns import FACTS, Column
from sitegen.imports.model import Entry, Offer
from sitegen.imports.notes import Notes
from sitegen.imports.numbers import Numbers, readings
from sitegen.imports.vocabulary import FLAGS, PAYABLE, PRICES

_NOTHING = frozenset({"NULL", "null", "NaN", "nan", "\\N", "#N/A"})
_RELATIONS = ("substitutes", "accessories", "bundle")


@dataclass(slots=True)
class Row:
    place: str
    cells: dict[str, str] = field(default_factory=dict)
    """By field, as written. Blank ones are absent."""
    facts: tuple[tuple[Column, str], ...] = ()

    def __getitem__(self, name: str) -> str:
        return self.cells.get(name, "")

    def line(self, name: str) -> str:
        # Exporters put an apostrophe before what a spreadsheet would take for a formula.
        return re.sub(r"^'(?=[=+@-])", "", text.line(self[name])) if name in self.cells else ""

    def code(self, name: str) -> str:
        return text.code(self[name]) if name in self.cells else ""

    def numbered_options(self) -> dict[int, tuple[str, str]]:
        """The name and the value under each number, of which one may be blank."""
        numbers = sorted({int(name.rpartition(" ")[2]) for name in self.cells if name.startswith("option ")})
        return {at: (self.line(f"option name {at}"), self.line(f"option value {at}")) for at in numbers}


def make_row(place: str, columns: Mapping[int, Column], cells: Sequence[str]) -> Row:
    row = Row(place)
    for at, column in columns.items():
        cell = cells[at] if at < len(cells) else ""
        if not cell or cell.isspace() or (cell in _NOTHING and column.field not in (*PRICES, "title")):
            continue
        if len(cell) > limits.HTML_TAGS:
            limits.check(len(cell), limits.CELL_CHARACTERS, "characters in a cell", place)
            limits.check(cell.count("<"), limits.HTML_TAGS, "HTML tags in a cell", place)
        if column.field in FACTS:
            row.facts += ((column, cell),)
        else:
            row.cells[column.field] = f"{row[column.field]}\n{cell}" if column.field in row.cells else cell
    return row


class Reading:
    """What is known of the file as a whole while its rows are read."""

    def __init__(self, currency: str | None, decimal: str | None, progress: Progress) -> None:
        self.notes = Notes()
        self.numbers = Numbers(self.notes, currency, decimal)
        self._progress = progress
        self._products = 0

    def count(self, rows: int) -> None:
        limits.check(rows, limits.ROWS, "rows")
        if rows % 10_000 == 0:
            self._progress("Reading rows", rows, None)

    def study(self, rows: Sequence[Row]) -> None:
        for row in rows:
            if "currency" in row.cells:
                self.numbers.state_currency(text.folded(row.line("currency")).upper(), row.place)
        self.numbers.study((row[name], row.place) for row in rows for name in PRICES if name in row.cells)

    def flag(self, row: Row, name: str) -> bool | None:
        if name not in row.cells:
            return None
        if number := self.numbers.quantity(row[name]):
            return number[0] > 0
        flag = FLAGS.get(text.key(row.line(name).rpartition("schema.org/")[2]))
        if flag is None:
            self.notes.add(f"Not understood as {name.replace('_', ' ')} or not, so ignored", row.place, row[name])
        return flag

    def offer(self, row: Row, options: Mapping[str, str], *, tracked: bool = True) -> Offer:
        price, before = self._prices(row)
        if price is None:
            self.notes.add("No price", row.place)
        stock = self._stock(row) if tracked else None
        available = self.flag(row, "available")
        if available is None and "sold_out" in row.cells:
            available = not self.flag(row, "sold_out")
        if available is None and stock is not None:
            available = stock > 0 or bool(self.flag(row, "backorders"))
        if available is None and tracked:
            available = FLAGS.get(text.key(row.line("stock")))
        picture = next(iter(text.links(row["variant_picture"])), None) if "variant_picture" in row.cells else None
        return Offer(row.code("sku") or None, options, price, before, available is not False, stock, picture)

    def entry(self, row: Row, offers: Iterable[Offer], category_separators: str = "") -> Entry:
        """The product as far as the formats agree on it."""
        self._products += 1
        if self._products % 5_000 == 0:
            self._progress("Reading products", self._products, None)
        # Under a name in the singular, a comma is part of a title such as "Hats, scarves".
        categories = (
            text.paths(row["category"], category_separators or "|;")
            or text.paths(row["categories"], category_separators or "|;,")
            # Google's taxonomy may be given by number, which names nothing.
            or tuple(path for path in text.paths(row["taxonomy"], "|") if not path[0].isdigit())
        )
        if below := row.line("subcategory"):
            categories = tuple((*path, below) for path in categories or ((),))
        return Entry(
            title=row.line("title"),
            handle=row.code("handle") or None,
            brand=row.line("brand") or None,
            type=row.line("type") or None,
            description=text.paragraphs(row["description"]) or text.paragraphs(row["summary"]),
            categories=categories,
            tags=text.items(row["tags"]),
            attributes=self.facts(row),
            pictures=text.links(row["picture"]),
            offers=tuple(offers),
            published=self.flag(row, "published") is not False and self.flag(row, "status") is not False,
            related={name: text.items(row[name]) for name in _RELATIONS if name in row.cells},
            place=row.place,
        )

    def facts(self, row: Row) -> dict[str, str]:
        return {column.label: value for column, cell in row.facts if (value := self._fact(column, cell))}

    def _fact(self, column: Column, cell: str) -> str:
        if column.field == "measure" and (measure := self.numbers.quantity(cell)):
            return f"{measure[0].normalize():f} {measure[1] or column.unit}".strip() if measure[0] else ""
        value = ", ".join(text.items(cell)) if text.ITEM in cell else text.line(cell)
        return "" if value.startswith("gid://") else value

    def _prices(self, row: Row) -> tuple[Decimal | None, Decimal | None]:
        price, regular, sale, compare = (self.numbers.price(row[name], row.place) for name in PRICES)
        paid = next((amount for amount in (sale, price, regular) if amount is not None), None)
        if sale is not None and (listed := price or regular) and not 0 < sale <= listed:
            self.notes.add("The sale price is zero or above the regular price, and was taken as it is", row.place)
        higher = (amount for amount in (compare, regular, price) if amount and paid is not None and amount > paid)
        return paid, next(higher, None)

    def _stock(self, row: Row) -> int | None:
        if "stock" not in row.cells:
            return None
        if number := self.numbers.quantity(row["stock"]):
            return max(0, int(number[0]))
        if either := readings(row["stock"])[0]:
            # Things are counted whole, so 1,200 is not one and a fifth.
            return max(0, int(max(either.values())))
        if (word := text.key(row.line("stock"))) not in FLAGS and word not in ("parent", "unlimited"):
            self.notes.add("The stock is not a number, so it is not tracked", row.place, row["stock"])
        return None


def shared(facts: Sequence[Mapping[str, str]]) -> dict[str, str]:
    """The facts on which all agree."""
    first = facts[0] if facts else {}
    return {name: value for name, value in first.items() if all(other.get(name) == value for other in facts)}


def inheriting(row: Row, parent: Row) -> Row:
    """A variant's row with its own picture, and with the parent's price and availability where it states none."""
    cells = {"variant_picture": row["picture"]} if "picture" in row.cells else {}
    for names in (PAYABLE, ("available", "sold_out", "stock")):
        if not any(name in row.cells for name in names):
            inherited = PRICES if "price" in names else names
            cells |= {name: parent[name] for name in inherited if name in parent.cells}
    if "compare" in parent.cells and readings(row["price"])[0] == readings(parent["price"])[0]:
        cells["compare"] = parent["compare"]
    return Row(row.place, cells | row.cells, row.facts)

"""What each column of a header means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from sitegen.imports.numbers import meanings
from sitegen.imports.text import key, line
from sitegen.imports.vocabulary import FIELDS, PAYABLE, PRICES

FACTS = ("axis", "measure", "fact")
_LONGEST_NAME = 300
_OPTION = re.compile(r"option|attribu|atribu|eigenschap|eigenschaft|atrybut|egenskab|vlastnost|атрибут")
_OPTION_PARTS = (
    (None, re.compile(r"visib|sichtbar|zichtba|global|defa|standa|predef|padrao|defecto|linked")),
    ("option value", re.compile(r"val|wert|waarde|wartos|varde|værdi|verdi|hodnot|значени")),
    ("option name", re.compile(r"nam|nom|naam|navn|nazw|nazev|имя|название")),
)
_PRICE_WORD = re.compile(r"price|preis|prix|precio|preco|prezzo|prijs|cena|pris|цена")
_NOT_THE_PRICE = re.compile(
    r"cost|cent|minor|ship|versand|purchase|buy|einkauf|achat|compra|inkoop|wholesale|dat[eau]|list|range|measure|meta"
    r"|type|hinweis|grund"
)
_SALE_WORD = re.compile(r"promo|oferta|offerta|angebot|rebaj|redu[zci]|discount|aanbied|solde|scont|tilbud")
_UNITS = {"grams": "g", "lbs": "lb"}
_ANY_UNIT = r"[ _](k?g|grams|lbs?|oz|[cm]?m|in)$"
_GUESSED = 10**9


@dataclass(frozen=True)
class Column:
    name: str
    field: str
    rank: int = 0
    label: str = ""
    """What a fact is called, in lower case."""
    unit: str = ""
    """A measure's unit, or a price's currency."""

    @property
    def guessed(self) -> bool:
        return self.rank == _GUESSED


@lru_cache(maxsize=4096)
def recognise(written: str) -> Column | None:
    if len(written) > _LONGEST_NAME:
        return None
    name = re.sub(r"(?i)^[gc]:", "", line(written)).replace("（", "(").replace("）", ")")
    stem, _, aside = (part.strip(" )]*") for part in name.replace("[", "(").partition("("))
    if "metafields" in key(name):
        return _metafield(name, stem, key(aside))
    if re.match(r"(?i)meta\w* ?:", name):
        return None
    if (number := re.search(r"[0-9]+", name)) and _OPTION.search(key(name)):
        part = next((part for part, pattern in _OPTION_PARTS if pattern.search(key(name))), None)
        part = "option value" if key(name) == f"option{number[0]}" else part
        return Column(name, f"{part} {int(number[0])}") if part else None
    for base, unit in ((name, aside), (stem, aside), *_without_suffix(stem)):
        if found := FIELDS.get(key(base)):
            # "Price" goes before "Price (wholesale)".
            return _column(name, base, unit, found[0], found[1] * 2 + (base != name))
    if FIELDS.get(key(name).rstrip("0123456789"), ("",))[0] == "picture":
        return Column(name, "picture", 200 + int(number[0]) if number else 200)
    if _PRICE_WORD.search(key(name)) and not _NOT_THE_PRICE.search(key(name)) and not re.search("[/:]", name):
        is_sale = _SALE_WORD.search(key(name))
        return None if is_sale and len(name.split()) > 3 else Column(name, "sale" if is_sale else "price", _GUESSED)
    return None


def chosen_columns(names: Sequence[str]) -> dict[int, Column]:
    """The columns to read, by position: the best one for each field, and all that hold pictures."""
    found = [(at, column) for at, name in enumerate(names) if name and (column := recognise(name))]
    if any(column.field in ("price", "regular") and not column.guessed for _, column in found):
        found = [(at, column) for at, column in found if not column.guessed or column.field == "sale"]
    best: dict[object, tuple[int, Column]] = {}
    for at, column in sorted(found, key=lambda pair: pair[1].rank):
        best.setdefault(at if column.field == "picture" else (column.field, column.label), (at, column))
    return dict(best.values())


def header_score(names: Sequence[str]) -> int:
    """How many fields a row would name if it were the header; 0 unless products could be read under it."""
    fields = {column.field for column in chosen_columns(names).values()}
    return len(fields) if fields & {"title", "handle", "description", "sku"} and fields & set(PAYABLE) else 0


def _without_suffix(stem: str) -> list[tuple[str, str]]:
    """For names such as "price_usd", "Preis in €" and "weight kg"."""
    if unit := re.search(_ANY_UNIT, stem, re.I):
        return [(stem[: unit.start()], unit[1])]
    words = re.fullmatch(r"(?i)(.+?)[ _]+(?:in |en )?([^ _]+)", stem)
    is_price = words and FIELDS.get(key(words[1]), ("",))[0] in PRICES and meanings(words[2])
    return [(words[1], words[2])] if words and is_price else []


def _column(name: str, base: str, unit: str, field: str, rank: int) -> Column:
    column = Column(name, field, rank)
    if field in PRICES:
        unit = unit or "".join(re.findall("[€£$¥₹]", name))
        in_cents = re.search("cent|pence|minor", key(unit))
        return replace(column, field="cents" if in_cents else field, unit=unit if meanings(unit) else "")
    if field not in FACTS:
        return column
    label = " ".join(re.split(r"[\s_-]+|(?<=[a-z])(?=[A-Z])", base)).lower()
    unit = "g" if "grams" in label else _UNITS.get(unit.lower(), unit.lower())
    return replace(column, label="weight" if re.search("grams|weight", label) else label, unit=unit)


def _metafield(name: str, label: str, path: str) -> Column | None:
    if path.endswith(("relatedproducts", "complementaryproducts")):
        return Column(name, "substitutes" if path.endswith("relatedproducts") else "accessories")
    is_fact = re.match("productmetafields(shopify(?!discovery)|custom)", path)
    return Column(name, "fact", label=label.lower()) if is_fact and label else None

"""Recognises which field a column holds from its name alone. `column_synonyms` explains the fields."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from shoptwin.sitegen.imports.column_synonyms import (
    KEYWORD_PATTERNS,
    KNOWN_COLUMN_NAMES,
    PRICE_FIELDS,
    field_of_key,
    has_keyword,
)
from shoptwin.sitegen.imports.discount_cells import parse_discount_mode
from shoptwin.sitegen.imports.imported_price_parser import possible_currencies
from shoptwin.sitegen.imports.spreadsheet_cell_text import lookup_key, single_line

ATTRIBUTE_FIELDS = ("axis", "measure", "fact")
"""The fields of which a row may have many, each under its own label."""
PLATFORM_RANK = -2
"""The rank of a column that a platform's reader has identified. No recognised name outranks it."""

_USER_NAMED_RANK = -1
_NUMBERED_PICTURE_RANK = 200
_GUESSED_RANK = 10**9
_MAX_NAME_LENGTH = 300
_MAX_WORDS_TO_GUESS = 6
_MAX_DISCOUNT_SUFFIX_LENGTH = len("percentage") + 2

_OPTION_WORD = re.compile(r"option|variation|attribu|atribu|eigenschap|eigenschaft|atrybut|egenskab|vlastnost|атрибут")
# Which part of a numbered option a column holds. None is for a setting, such as "Attribute 1 visible".
_OPTION_PARTS = (
    (None, re.compile(r"visib|sichtbar|zichtba|global|defa|standa|predef|padrao|defecto|linked")),
    ("option value", re.compile(r"val|wert|waarde|wartos|varde|værdi|verdi|hodnot|значени")),
    ("option name", re.compile(r"nam|nom|naam|navn|nazw|nazev|имя|название")),
)
_UNIT_SYMBOLS = {"grams": "g", "lbs": "lb"}
# The end of "weight kg" or "length_cm"
_UNIT_SUFFIX = re.compile(r"[ _](k?g|grams|lbs?|oz|[cm]?m|in)$", re.I)
# A name and its last word, which may be a currency: "price_usd", "Preis in €"
_LAST_WORD = re.compile(r"(?i)(.+?)[ _]+(?:in |en )?([^ _]+)")
# The gap between the words of "country_of-origin" or "countryOfOrigin"
_WORD_GAP = re.compile(r"[\s_-]+|(?<=[a-z])(?=[A-Z])")


@dataclass(frozen=True)
class ImportColumn:
    """A column whose meaning is known."""

    name: str
    field: str
    rank: int = 0
    """Of two columns for one field, the one with the lower rank is preferred."""
    label: str = ""
    """What an attribute is called, in lower case."""
    unit: str = ""
    """A measure's unit, or a price's currency."""

    @property
    def is_guessed(self) -> bool:
        """Whether only a word in its name is known."""
        return self.rank == _GUESSED_RANK

    @property
    def is_user_named(self) -> bool:
        """Whether the user gave its field with `--column`."""
        return self.rank == _USER_NAMED_RANK


@lru_cache(maxsize=4096)
def recognise_column(written_name: str) -> ImportColumn | None:
    """What a column of this name holds. None if the name is unknown, or is known to be of no use."""
    if len(written_name) > _MAX_NAME_LENGTH:
        return None
    # Google's feeds prefix their names with "g:" or "c:".
    name = re.sub(r"(?i)^[gc]:", "", single_line(written_name))
    name = name.replace("（", "(").replace("）", ")")
    key = lookup_key(name)
    stem, bracketed = _split_at_bracket(name)
    if "metafields" in key:
        return _shopify_metafield(name, stem, lookup_key(bracketed))
    if re.match(r"(?i)meta\w* ?:", name):
        # WooCommerce's "Meta: _price" is private to a plug-in.
        return None
    number = re.search(r"[0-9]+", name)
    if number and _OPTION_WORD.search(key):
        return _numbered_option(name, number[0])
    if discount_field := _discount_field(name, stem, bracketed):
        return ImportColumn(name, discount_field)

    for base, unit in ((name, bracketed), (stem, bracketed), *_split_off_unit(stem)):
        known = KNOWN_COLUMN_NAMES.get(lookup_key(base))
        if known is None:
            continue
        is_shortened = base != name
        if is_shortened and known.field in PRICE_FIELDS and _rules_out_price(unit):
            return None
        # A shortened name ranks just behind the same name written exactly.
        return _make_column(name, base, unit, known.field, known.rank * 2 + is_shortened)

    if field_of_key(key.rstrip("0123456789")) == "picture":
        picture_number = int(number[0]) if number else 0
        return ImportColumn(name, "picture", _NUMBERED_PICTURE_RANK + picture_number)
    if len(name.split()) > _MAX_WORDS_TO_GUESS:
        return None
    return _guess_from_keywords(name, bracketed)


def user_named_column(name: str, field: str) -> ImportColumn:
    """A column whose field the user gave. A currency or a unit in its name still counts."""
    stem, bracketed = _split_at_bracket(name)
    unit = bracketed or _trailing_currency(name, field)
    if field == "option":
        field = "axis"
    return _make_column(name, stem or name, unit, field, _USER_NAMED_RANK)


def _split_at_bracket(name: str) -> tuple[str, str]:
    """What comes before a bracket, and what is in it."""
    stem, _, bracketed = name.replace("[", "(").partition("(")
    return stem.strip(" )]*"), bracketed.strip(" )]*")


def _rules_out_price(bracketed: str) -> bool:
    """True for "Price (wholesale)", which is not the price, and "Price (cents)", which is in another unit."""
    return not possible_currencies(bracketed) and has_keyword("other price", lookup_key(bracketed))


def _trailing_currency(name: str, field: str) -> str:
    """The currency code that ends a price's name, such as "Retail EUR", or ""."""
    match = re.search(r"[ _]([A-Z]{3})$", name)
    if match and field in PRICE_FIELDS:
        return match[1]
    return ""


def _numbered_option(name: str, number: str) -> ImportColumn | None:
    """The column for a name such as "Option1 Value" or "Attribute 2 name"."""
    key = lookup_key(name)
    if key in (f"option{number}", f"variation{number}"):
        return ImportColumn(name, f"option value {int(number)}")
    for part, pattern in _OPTION_PARTS:
        if pattern.search(key):
            return ImportColumn(name, f"{part} {int(number)}") if part else None
    return None


def _discount_field(name: str, stem: str, bracketed: str) -> str | None:
    """The field of a name such as "Discount %", "discountValue" or "Rabatt (EUR)"."""
    keyword = KEYWORD_PATTERNS["discount"].search(lookup_key(stem))
    if not keyword or has_keyword("price", lookup_key(name)):
        return None
    rest = lookup_key(stem).replace(keyword[0], "", 1)
    if KEYWORD_PATTERNS["mode"].fullmatch(rest):
        return "discount_mode"
    mode: str | None
    if "%" in name or rest in ("rate", "orani"):
        mode = "percent"
    elif rest in ("value", "wert"):
        # A "discount value" is a percentage or an amount, as another column says.
        return "discount"
    else:
        symbols = re.sub(r"[\w\s]", "", stem)
        mode = parse_discount_mode(rest) or parse_discount_mode(bracketed) or parse_discount_mode(symbols)
    if mode in ("percent", "amount"):
        return f"discount_{mode}" if len(rest) <= _MAX_DISCOUNT_SUFFIX_LENGTH else None
    return None if rest else "discount"


def _guess_from_keywords(name: str, bracketed: str) -> ImportColumn | None:
    """The column for an unknown name that has a known word in it, such as "Web shop price"."""
    key = lookup_key(name)
    if has_keyword("price", key):
        if has_keyword("other price", key) or re.search("[/:]", name):
            return None
        if has_keyword("earlier", key):
            field = "compare"
        elif has_keyword("sale", key):
            field = "sale"
        else:
            field = "price"
        currency = bracketed or _trailing_currency(name, field)
        return _make_column(name, name, currency, field, _GUESSED_RANK)
    if (has_keyword("sale", key) or has_keyword("switch", key)) and not has_keyword("other switch", key):
        return ImportColumn(name, "on_sale", _GUESSED_RANK)
    if KEYWORD_PATTERNS["stock"].match(key) and not has_keyword("other stock", key):
        return ImportColumn(name, "stock", _GUESSED_RANK)
    if has_keyword("title", key) and not has_keyword("other title", key):
        return ImportColumn(name, "title", _GUESSED_RANK)
    return None


def _split_off_unit(stem: str) -> list[tuple[str, str]]:
    """The base and the unit of a name such as "price_usd" or "weight kg". The list is empty if it has no unit."""
    if suffix := _UNIT_SUFFIX.search(stem):
        return [(stem[: suffix.start()], suffix[1])]
    if match := _LAST_WORD.fullmatch(stem):
        base, last_word = match.groups()
        if field_of_key(lookup_key(base)) in PRICE_FIELDS and possible_currencies(last_word):
            return [(base, last_word)]
    return []


def _make_column(name: str, base: str, unit: str, field: str, rank: int) -> ImportColumn:
    """A column with the currency, or the label and unit, that its field calls for. `base` is the name less the unit."""
    column = ImportColumn(name, field, rank)
    if field in PRICE_FIELDS:
        currency = unit or "".join(re.findall("[€£$¥₹]", name))
        return replace(column, unit=currency) if possible_currencies(currency) else column
    if field not in ATTRIBUTE_FIELDS:
        return column
    label = _WORD_GAP.sub(" ", base).lower()
    unit = _UNIT_SYMBOLS.get(unit.lower(), unit.lower())
    if "grams" in label:
        unit = "g"
    if "grams" in label or "weight" in label:
        label = "weight"
    return replace(column, label=label, unit=unit)


def _shopify_metafield(name: str, label: str, path_key: str) -> ImportColumn | None:
    """The column for a name such as "Fabric (product.metafields.custom.fabric)"."""
    if path_key.endswith("relatedproducts"):
        return ImportColumn(name, "substitutes")
    if path_key.endswith("complementaryproducts"):
        return ImportColumn(name, "accessories")
    is_attribute = re.match("productmetafields(shopify(?!discovery)|custom)", path_key)
    if is_attribute and label:
        return ImportColumn(name, "fact", label=label.lower())
    return None

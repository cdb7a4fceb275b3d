"""Aligns a header with the order in which WooCommerce's exporter writes its columns.

The exporter translates the names, but keeps one order and the same English values. Each place in that order is a
*slot*. A column gets a score for each slot, and the best alignments are found as for a longest common subsequence.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from shoptwin.sitegen.imports.column_recognition import ATTRIBUTE_FIELDS, recognise_column
from shoptwin.sitegen.imports.column_synonyms import has_keyword
from shoptwin.sitegen.imports.imported_price_parser import parse_number, possible_amounts
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet, is_amount, is_link
from shoptwin.sitegen.imports.spreadsheet_cell_text import lookup_key

PossibleFields = set[str | None]
"""The fields that a column has in the best alignments. None is among them if one of those gives it no slot."""

MEASURE_SLOTS = ("weight", "length", "width", "height")

_FIELD_ALIASES = {"price": "regular", "category": "categories"}
_IMPOSSIBLE_SCORE = -(10**6)
_CERTAIN_SCORE = 10**6
_SAMPLE_SIZE = 50
_MIN_FITTING_SHARE = 0.8


def cell_matcher(pattern: str) -> Callable[[str], object]:
    """A test of whether a whole cell matches the pattern, in any case, and after a spreadsheet's apostrophe."""
    return lambda cell: re.fullmatch(pattern, cell.strip().lstrip("'"), re.I)


def _is_not_a_url(cell: str) -> bool:
    return not re.match(r"\s*https?:", cell)


def _is_words(cell: str) -> bool:
    return not is_amount(cell) and _is_not_a_url(cell)


is_published_value = cell_matcher("-1|[012]|true|false")
_is_flag = cell_matcher("[01]|true|false")
_is_integer = cell_matcher("-?[0-9]+")
_is_date = cell_matcher(r"[0-9]+[-/.][0-9]+[-/.][0-9]+.*")


class _WooCommerceColumnPosition(NamedTuple):
    """One place in the exporter's order of columns."""

    field: str
    fits: Callable[[str], object]
    """Whether a cell could be in this column."""
    score: int = 10
    """Higher for columns that partial exports tend to keep, and lower for those that only some versions write."""


_SLOTS = (
    _WooCommerceColumnPosition("id", _is_integer, 12),
    _WooCommerceColumnPosition("type", _is_words, 12),
    _WooCommerceColumnPosition("sku", _is_not_a_url, 12),
    _WooCommerceColumnPosition("gtin", cell_matcher(r"[0-9X-]{6,}|[0-9.,]+E\+?[0-9]+"), 9),
    _WooCommerceColumnPosition("title", _is_words, 14),
    _WooCommerceColumnPosition("published", is_published_value, 12),
    _WooCommerceColumnPosition("featured", _is_flag),
    _WooCommerceColumnPosition("catalog visibility", cell_matcher("visible|catalog|search|hidden")),
    _WooCommerceColumnPosition("summary", _is_words),
    _WooCommerceColumnPosition("description", _is_words, 11),
    _WooCommerceColumnPosition("sale_dates", _is_date),
    _WooCommerceColumnPosition("sale_dates", _is_date),
    _WooCommerceColumnPosition("tax status", cell_matcher("taxable|shipping|none")),
    _WooCommerceColumnPosition("tax class", cell_matcher(r"[a-z0-9%_-]*[a-z][a-z0-9%_-]*")),
    _WooCommerceColumnPosition("available", cell_matcher("[01]|true|false|backorder"), 12),
    _WooCommerceColumnPosition("stock", cell_matcher("-?[0-9]+|parent"), 12),
    _WooCommerceColumnPosition("low stock", _is_integer, 7),
    _WooCommerceColumnPosition("backorders", cell_matcher("[01]|true|false|notify")),
    _WooCommerceColumnPosition("sold individually", _is_flag),
    *(_WooCommerceColumnPosition(measure, is_amount) for measure in MEASURE_SLOTS),
    _WooCommerceColumnPosition("reviews", _is_flag),
    _WooCommerceColumnPosition("purchase note", _is_words),
    _WooCommerceColumnPosition("sale", is_amount, 12),
    _WooCommerceColumnPosition("regular", is_amount, 14),
    _WooCommerceColumnPosition("categories", _is_words, 12),
    _WooCommerceColumnPosition("tags", _is_not_a_url),
    _WooCommerceColumnPosition("shipping class", _is_words),
    _WooCommerceColumnPosition("picture", is_link, 12),
    _WooCommerceColumnPosition("download limit", _is_integer),
    _WooCommerceColumnPosition("download expiry", _is_integer),
    _WooCommerceColumnPosition("parent", _is_not_a_url, 12),
    *(_WooCommerceColumnPosition(links, _is_not_a_url) for links in ("bundle", "substitutes", "accessories")),
    _WooCommerceColumnPosition("external address", is_link),
    _WooCommerceColumnPosition("button text", _is_words),
    _WooCommerceColumnPosition("position", _is_integer),
)
SLOT_FIELDS = frozenset(slot.field for slot in _SLOTS)


def align_columns(
    sheet: RawImportSheet, indexes: Sequence[int], type_index: int, *, name_score: int
) -> dict[int, PossibleFields]:
    """The possible fields of each of these columns. `name_score` is for the slot that a column's name is known for."""
    scores = [_slot_scores(sheet, index, type_index, name_score) for index in indexes]
    return dict(zip(indexes, _fields_in_best_alignments(scores), strict=True))


def known_field(name: str) -> str | None:
    """The field that a column's name is known for, as the slots call it. A guess does not count."""
    column = recognise_column(name)
    if column is None or column.is_guessed:
        return None
    if column.field in ATTRIBUTE_FIELDS:
        return "fact"
    return _FIELD_ALIASES.get(column.field, column.field)


def values_as_exported(sheet: RawImportSheet, index: int) -> Counter[str]:
    """A column's sample, with whole numbers as the exporter wrote them where a spreadsheet made "1.0" or "(1)"."""
    values: Counter[str] = Counter()
    for value, count in sheet.samples[index].items():
        candidates, unit = parse_number(value)
        amount = min(candidates.values(), default=None)
        if amount is not None and not unit and amount == int(amount):
            value = str(int(amount))
        values[value] += count
    return values


class _ColumnProfile:
    """What one column's name and values say about the slots that it can have."""

    def __init__(self, sheet: RawImportSheet, index: int, type_index: int) -> None:
        product_types = sheet.samples[type_index]
        self._name = sheet.names[index]
        self._values = values_as_exported(sheet, index)
        self._sample = list(self._values)[:_SAMPLE_SIZE]
        self._filled_count = sheet.filled_counts[index]
        self._type_words = " ".join(product_types).lower()
        self._variation_count = sum(count for value, count in product_types.items() if "variation" in value.lower())
        self._product_count = sheet.row_count - self._variation_count
        self._has_unit = bool(re.search(r"[(（].+[)）]", self._name))
        self._has_more_than_flags = self._filled_count > 0 and not all(map(_is_flag, self._sample))

    def fits(self, slot: _WooCommerceColumnPosition) -> bool:
        """Whether most of its values could be in the slot's column."""
        fitting_count = sum(bool(slot.fits(cell)) for cell in self._sample)
        return fitting_count >= _MIN_FITTING_SHARE * len(self._sample)

    def impossible_fields(self) -> set[str]:
        """The slots that it cannot have, although its values may fit them."""
        is_filled = self._filled_count > 0
        has_nonzero_amount = any(any(possible_amounts(cell)) for cell in self._sample)
        has_downloads = "downloadable" in self._type_words
        is_impossible = {
            # The type column is known already.
            "type": True,
            "title": self._filled_count * 2 < self._product_count,
            "regular": not self._has_more_than_flags,
            "sale": is_filled and not (self._has_more_than_flags and has_nonzero_amount),
            "parent": self._filled_count > self._variation_count,
            "bundle": is_filled and "grouped" not in self._type_words,
            "position": is_filled and self._values.keys().isdisjoint(("0", "1")),
            "download limit": self._has_more_than_flags and not has_downloads,
            "download expiry": self._has_more_than_flags and not has_downloads,
            **dict.fromkeys(MEASURE_SLOTS, is_filled and not self._has_unit),
        }
        return {field for field, impossible in is_impossible.items() if impossible}

    def bonuses(self) -> dict[str, int]:
        """What to add to the slots' scores. This decides between neighbours whose values look alike."""
        # "In stock?" is a question in every language, and "Published" is not.
        is_question = bool(re.search("[?？;؟]", self._name))
        yes_count = self._values["1"] + self._values["backorder"]
        is_often_yes = yes_count * 3 >= self._filled_count > 0
        # The exporter writes that no variation allows reviews.
        is_no_in_variations = 1 < self._variation_count == self._values["0"]

        bonuses = {"published": -3, "available": -3}
        if not is_question and (is_often_yes or "-1" in self._values):
            bonuses["published"] = 1
        if is_often_yes and not is_no_in_variations:
            bonuses["available"] = int(is_question)
        if not self._has_more_than_flags:
            bonuses["stock"] = -4
        if 0 < self._filled_count == self._variation_count:
            bonuses["parent"] = 5
        if has_keyword("price", lookup_key(self._name)):
            bonuses |= {"sale": 3, "regular": 3}
        if self._filled_count:
            bonuses |= {"catalog visibility": 5, "tax status": 5}
        if self._has_unit:
            bonuses |= dict.fromkeys(MEASURE_SLOTS, 5)
        return bonuses


def _slot_scores(sheet: RawImportSheet, index: int, type_index: int, name_score: int) -> list[int]:
    """How well a column fits each slot."""
    field_by_name = known_field(sheet.names[index])
    profile = _ColumnProfile(sheet, index, type_index)
    impossible_fields = profile.impossible_fields()
    bonuses = profile.bonuses()
    scores = []
    for slot in _SLOTS:
        if index == type_index:
            scores.append(_CERTAIN_SCORE if slot.field == "type" else _IMPOSSIBLE_SCORE)
        elif slot.field == field_by_name:
            scores.append(name_score)
        elif slot.field in impossible_fields or not profile.fits(slot):
            scores.append(_IMPOSSIBLE_SCORE)
        else:
            scores.append(slot.score + bonuses.get(slot.field, 0))
    return scores


def _fields_in_best_alignments(scores: Sequence[Sequence[int]]) -> list[PossibleFields]:
    """Each column's possible fields, from `scores[column][slot]`.

    A column may have a slot if its score there, with the best totals to its left and right, makes the best total.
    """
    totals_from_left = _best_totals(scores)
    totals_from_right = _best_totals([column_scores[::-1] for column_scores in scores[::-1]])
    best_total = totals_from_left[-1][-1]
    slot_count = len(_SLOTS)
    fields_by_column = []
    for column, column_scores in enumerate(scores):
        left = totals_from_left[column]
        right = totals_from_right[len(scores) - column - 1]
        fields: PossibleFields = set()
        for position, slot in enumerate(_SLOTS):
            if left[position] + column_scores[position] + right[slot_count - position - 1] == best_total:
                fields.add(slot.field)
        totals_without_column = (left[split] + right[slot_count - split] for split in range(slot_count + 1))
        if not fields or best_total in totals_without_column:
            fields.add(None)
        fields_by_column.append(fields)
    return fields_by_column


def _best_totals(scores: Sequence[Sequence[int]]) -> list[list[int]]:
    """The highest total score of the first i columns in the first j slots, at [i][j]."""
    totals = [[0] * (len(_SLOTS) + 1)]
    for column_scores in scores:
        previous = totals[-1]
        current = [0]
        for position, score in enumerate(column_scores):
            # Leave the slot empty, give the column no slot, or put it in this one.
            current.append(max(current[position], previous[position + 1], previous[position] + score))
        totals.append(current)
    return totals

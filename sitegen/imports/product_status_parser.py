"""Parses the words of a status column, and asks about those that are not known."""

from shoptwin.sitegen.imports.catalog_import_overrides import (
    PRODUCT_STATUSES,
    AmbiguousProductFileError,
    ProductImportOverrides,
)
from shoptwin.sitegen.imports.column_synonyms import BOOLEAN_WORDS, SOLD_OUT_WORDS, UNPUBLISHED_WORDS
from shoptwin.sitegen.imports.imported_price_parser import possible_amounts
from shoptwin.sitegen.imports.product_import_warnings import quote_for_message
from shoptwin.sitegen.imports.spreadsheet_cell_text import fold_spelling, lookup_key, single_line

STATUS_FIELDS = ("published", "status", "visibility", "hidden")
_MAX_WORDS_SHOWN = 12
_MAX_ALTERNATIVES = 3


class ProductStatusParser:
    """Parses one file's status cells. It collects the unknown words, so that one question can cover them all."""

    def __init__(self, overrides: ProductImportOverrides) -> None:
        self.column_by_word: dict[str, str] = {}
        """The column in which each word was seen, unless the user named that column."""
        self._user_statuses = overrides.row_meanings(PRODUCT_STATUSES)
        self._places_by_unknown_word: dict[str, dict[str, None]] = {}
        self._has_seen_published = False

    def parse(self, field: str, cell: str, place: str) -> str:
        """One of `PRODUCT_STATUSES`. An unknown word counts as published until `ask_about_unknown_words`."""
        word = single_line(cell)
        status = self._user_statuses.get(fold_spelling(word)) or _known_status(field, word)
        if status is None:
            self._places_by_unknown_word.setdefault(word, {})[place] = None
            return "published"
        if status == "published":
            self._has_seen_published = True
        return status

    def ask_about_unknown_words(self) -> None:
        """Raise `AmbiguousProductFileError` if any parsed word was not known."""
        places = self._places_by_unknown_word
        if not places:
            return
        words = sorted(places, key=lambda word: -len(places[word]))
        choices = [ProductImportOverrides.for_rows(guess) for guess in self._guesses(words)]
        columns = dict.fromkeys(self.column_by_word[word] for word in words if word in self.column_by_word)
        if columns:
            if len(words) > _MAX_WORDS_SHOWN:
                # A column with so many words does not hold statuses.
                choices = []
            choices.append(ProductImportOverrides(columns=tuple(("ignore", column) for column in columns)))
        examples = []
        for word in words[:_MAX_WORDS_SHOWN]:
            first_place = next(iter(places[word]))
            examples.append(f"{quote_for_message(word)} ({first_place})")
        raise AmbiguousProductFileError(
            f"a status is not known: {', '.join(examples)}. Is such a product for sale? "
            "Each --row may say published, unpublished or sold_out.",
            choices,
        )

    def _guesses(self, words: list[str]) -> list[dict[str, str]]:
        """Ways to give each word a status, the likeliest first. The commonest word comes first in `words`."""
        likeliest = dict.fromkeys(words, "unpublished")
        if not self._has_seen_published:
            # Most of a merchant's products are for sale.
            likeliest[words[0]] = "published"
        guesses = [likeliest]
        for word in words[:_MAX_ALTERNATIVES]:
            opposite = "published" if likeliest[word] == "unpublished" else "unpublished"
            guesses.append(likeliest | {word: opposite})
        if len(words) == 2 and not self._has_seen_published:
            # Swap the two, rather than offer to publish nothing.
            guesses[1] = {words[0]: "unpublished", words[1]: "published"}
        return guesses


def without_schema_prefix(value: str) -> str:
    """Make "InStock" of "https://schema.org/InStock". Other values are left alone."""
    return value.rpartition("schema.org/")[2]


def _known_status(field: str, word: str) -> str | None:
    key = lookup_key(without_schema_prefix(word))
    if field == "status" and key in SOLD_OUT_WORDS:
        return "sold_out"
    if key in UNPUBLISHED_WORDS:
        return "unpublished"
    flag = BOOLEAN_WORDS.get(key)
    if amounts := possible_amounts(word):
        if field == "status" and max(amounts) > 1:
            # A status of 2 or 3 is a code that only its shop knows.
            return None
        flag = max(amounts) > 0
    if flag is None:
        return None
    if field == "hidden":
        flag = not flag
    return "published" if flag else "unpublished"

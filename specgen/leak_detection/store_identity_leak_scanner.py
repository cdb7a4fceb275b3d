"""Scans texts and pictures for anything that identifies a surveyed store."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.explorer.survey.store_survey_folder import StoreSurveyFolderContents
from shoptwin.specgen.dictionary_words import is_ordinary_word, is_very_common_word
from shoptwin.specgen.leak_detection.identifying_terms import (
    PHONE_PATTERN,
    StoreIdentifyingTerm,
    collect_identifying_terms,
    collect_phone_numbers,
    phone_key,
    survey_text_lines,
)
from shoptwin.specgen.leak_detection.leak_scan_content_extraction import (
    LeakScanPictureHash,
    ScannableContent,
    ScannableText,
    read_scannable_content,
    unescape_text,
)
from shoptwin.specgen.leak_detection.leak_scan_exempt_wording import LeakScanOwnWordingIndex
from shoptwin.specgen.leak_detection.store_name_leak_matching import (
    find_name_spellings,
    has_code,
    name_key,
    name_tokens,
)

COPIED_RUN_WORDS = 8
"""This many words in a row count as copied."""
MAX_PICTURE_DISTANCE = 26
"""How many of a hash's 256 bits may differ. A resized or recompressed copy stays well under it."""
_MIN_INFIX_CHARS = 6
_MAX_TERM_WORDS = 60
_MIN_HASH_CHARS = 12
_CJK_START = "\u2e80"
# Hexadecimal digits, which may spell a short name or code by chance: a hash, or a colour such as #fa11ed.
_HASH_OR_COLOUR = re.compile(r"(?<![^\W_])(?=\d*[a-f])[0-9a-f]{12,}(?![^\W_])|#[0-9a-fA-F]{6}\b")
_HTML_TAG = re.compile(r"<[^<>]*>")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s")


class StoreIdentityLeak(FrozenRecord):
    """Something of a store's that was found in a scanned file."""

    kind: str
    found: str
    """It as the store writes it, or the URL of the store's picture."""
    place: str

    def __str__(self) -> str:
        return f"{self.place}: {self.kind} {self.found!r}"


@dataclass(frozen=True)
class StoreIdentityLeakReport:
    """The result of a scan. Only `leaks` make it fail."""

    leaks: list[StoreIdentityLeak]
    warnings: list[StoreIdentityLeak]
    """The store's words that are also Shoptwin's own, where Shoptwin put them."""


class StoreIdentityLeakScanner:
    """Finds what identifies the surveyed stores: their terms, phone numbers, sentences and pictures."""

    def __init__(
        self,
        surveys: Sequence[StoreSurveyFolderContents],
        wording: LeakScanOwnWordingIndex,
        allowed: Iterable[str] = (),
    ) -> None:
        """The `allowed` names and phone numbers are let through."""
        allowed_keys = {name_key(word) for word in allowed}
        self._wording = wording
        self._terms_by_key = _index_terms(surveys, wording, allowed_keys)
        self._key_prefixes: set[str] = set()
        for key in self._terms_by_key:
            self._key_prefixes.update(key[:end] for end in range(1, len(key)))
        infixes = [key for key, term in self._terms_by_key.items() if _is_sought_inside_words(key, term)]
        self._infix_pattern = re.compile("|".join(map(re.escape, infixes)) or "(?!)")

        self._phone_numbers: dict[str, str] = {}
        self._word_runs: set[str] = set()
        self._picture_hashes: list[tuple[int, str]] = []
        for surveyed in surveys:
            for key, number in collect_phone_numbers(surveyed).items():
                if name_key(number) not in allowed_keys:
                    self._phone_numbers[key] = number
            for line in survey_text_lines(surveyed):
                self._word_runs.update(_word_runs(line))
            for url, digest in surveyed.survey.marks.pictures.items():
                self._picture_hashes.append((int(digest, 16), url))

    def identifies(self, text: str) -> bool:
        """Whether a name or a sentence that was generated for a shop could identify a store, so must not be used."""
        # Every invented e-mail address has this ending.
        content = ScannableText("", text.removesuffix(".example"), is_generated=True)
        found = [leak.found for leak in self._find_in_text(content)]
        # The scan excuses a product line in lower case only in some places, and the text may be put anywhere.
        for term in self._terms_spelled_by(name_tokens(text)):
            if term.kind == "product line" and find_name_spellings(term.text, text):
                found.append(term.text)
        # No sentence can be written without "on" or "the", whoever has taken one for a name.
        if len(text.split()) > 3:
            return not all(map(is_very_common_word, found))
        return bool(found)

    def scan_paths(self, paths: Iterable[Path]) -> StoreIdentityLeakReport:
        """Scan files and folders, one file at a time."""
        return self.scan(itertools.chain.from_iterable(map(read_scannable_content, paths)))

    def scan(self, contents: Iterable[ScannableContent]) -> StoreIdentityLeakReport:
        """Scan texts and pictures. A leak is reported once for each place, and a warning only at its first."""
        leaks: dict[StoreIdentityLeak, None] = {}
        warnings: dict[str, StoreIdentityLeak] = {}
        for content in contents:
            for leak in self._find_in(content):
                if self._is_builtin(leak, content):
                    warnings.setdefault(leak.found, leak)
                else:
                    leaks[leak] = None
        return StoreIdentityLeakReport(list(leaks), list(warnings.values()))

    def _find_in(self, content: ScannableContent) -> Iterator[StoreIdentityLeak]:
        if isinstance(content, LeakScanPictureHash):
            return self._find_in_picture(content)
        return self._find_in_text(content)

    def _find_in_picture(self, picture: LeakScanPictureHash) -> Iterator[StoreIdentityLeak]:
        bits = int(picture.hash, 16)
        similar_urls = (
            url for other, url in self._picture_hashes if (bits ^ other).bit_count() <= MAX_PICTURE_DISTANCE
        )
        if url := next(similar_urls, None):
            yield StoreIdentityLeak(kind="picture", found=url, place=picture.place)

    def _find_in_text(self, content: ScannableText) -> Iterator[StoreIdentityLeak]:
        text = unescape_text(content.text)
        for term in self._find_terms(content, text):
            yield StoreIdentityLeak(kind=term.kind, found=term.text, place=content.place)
        for match in PHONE_PATTERN.finditer(text):
            if number := self._phone_numbers.get(phone_key(match[0]) or ""):
                yield StoreIdentityLeak(kind="contact", found=number, place=content.place)
        if run := next(self._copied_runs(text, is_generated=content.is_generated), None):
            yield StoreIdentityLeak(kind="copied words", found=run, place=content.place)

    def _find_terms(self, content: ScannableText, text: str) -> list[StoreIdentifyingTerm]:
        """The terms in a text, once each. `text` is the content's, unescaped."""
        words = name_tokens(text)
        terms = list(self._terms_inside_words(words))
        text_without_hashes = _HASH_OR_COLOUR.sub("#", text)
        for term in dict.fromkeys(self._terms_spelled_by(words)):
            searched_text = text if _may_look_like_hash(term) else text_without_hashes
            if _is_true_match(term, content, searched_text):
                terms.append(term)
        return list(dict.fromkeys(terms))

    def _terms_inside_words(self, words: list[str]) -> Iterator[StoreIdentifyingTerm]:
        """Rare names inside longer words, unless those are ordinary: "Removable" is no leak of a range "Remova"."""
        if self._infix_pattern.search(" ".join(words)) is None:
            return
        for word in words:
            for key in self._infix_pattern.findall(word):
                if key == word or not is_ordinary_word(word, "en"):
                    yield self._terms_by_key[key]

    def _terms_spelled_by(self, words: list[str]) -> Iterator[StoreIdentifyingTerm]:
        """The terms that neighbouring whole words spell when they are run together."""
        for start in range(len(words)):
            spelling = ""
            for word in words[start : start + _MAX_TERM_WORDS]:
                spelling += word
                if spelling in self._terms_by_key:
                    yield self._terms_by_key[spelling]
                if spelling not in self._key_prefixes:
                    break

    def _copied_runs(self, text: str, *, is_generated: bool) -> Iterator[str]:
        """The runs of words that the store has too.

        Generated sentences may meet by chance as the store's do, so a run across them must be twice as long.
        """
        without_tags = _HTML_TAG.sub(" ", text)
        passages = _SENTENCE_BREAK.split(without_tags) if is_generated else [without_tags]
        for passage in passages:
            yield from (run for run in _word_runs(passage) if run in self._word_runs)
        if is_generated:
            for long_run in _word_runs(text, 2 * COPIED_RUN_WORDS):
                if all(run in self._word_runs for run in _word_runs(long_run)):
                    yield long_run

    def _is_builtin(self, leak: StoreIdentityLeak, content: ScannableContent) -> bool:
        """Whether Shoptwin would have written this for any store."""
        if isinstance(content, LeakScanPictureHash):
            return content.is_drawn_by_shoptwin
        if not content.is_generated:
            return self._is_only_in_builtin_entries(leak.found, content.text)
        spellings = find_name_spellings(leak.found, unescape_text(content.text)) or [leak.found]
        if leak.kind == "product title" and all(map(self._is_builtin_description, spellings)):
            return True
        return all(map(self._is_builtin_phrase, spellings))

    def _is_builtin_description(self, spelling: str) -> bool:
        """Whether it only describes a product, as a task's "linen shirt in navy" does, whoever sells one so named."""
        if " " not in spelling or _is_written_as_name(spelling):
            return False
        return self._wording.words.issuperset(name_tokens(spelling))

    def _is_builtin_phrase(self, spelling: str) -> bool:
        if self._wording.has_phrase(spelling):
            return True
        return self._wording.could_combine(spelling) and not _is_written_as_name(spelling)

    def _is_only_in_builtin_entries(self, name: str, text: str) -> bool:
        """Whether the name is only in whole entries of Shoptwin's: a comment of a spec, or types in a list of types."""
        key = name_key(name)
        if self._wording.has_entry(text) and name_key(text) != key:
            return True
        items = re.split(r"[\[\],]", text)
        items_with_name = [item for item in items if key in name_key(item)]
        if len(items) <= 1 or not items_with_name:
            return False
        return all(item.islower() and self._wording.has_entry(item) for item in items_with_name)


def _index_terms(
    surveys: Sequence[StoreSurveyFolderContents], wording: LeakScanOwnWordingIndex, allowed_keys: set[str]
) -> dict[str, StoreIdentifyingTerm]:
    terms = []
    for surveyed in surveys:
        terms += collect_identifying_terms(surveyed, wording)
    terms_by_key = {}
    # Going backwards, the first of the terms that share a key is the one that stays.
    for term in reversed(terms):
        key = name_key(term.text)
        if key not in allowed_keys:
            terms_by_key[key] = term
    return terms_by_key


def _is_sought_inside_words(key: str, term: StoreIdentifyingTerm) -> bool:
    if term.is_rare and len(key) >= _MIN_INFIX_CHARS:
        return True
    # Scripts without spaces have no word edges, so their terms are looked for everywhere.
    return max(key) > _CJK_START and len(key) > 2


def _is_true_match(term: StoreIdentifyingTerm, content: ScannableText, text: str) -> bool:
    """Whether a text that has the term's letters in a row really has the term, by the rule for its kind."""
    key = name_key(term.text)
    if content.is_binary:
        return _is_unlikely_in_binary_data(term, key)
    if term.kind == "code":
        return has_code(term.text, text, is_wordlike=term.is_wordlike)
    if content.is_generated and term.kind == "product title" and len(term.text.split()) < 4:
        # A store may call a product just "Bread Knife", and a twin's "Acme Bread Knife" copies nothing.
        return key == name_key(text) and not text.islower()
    if content.is_generated and term.kind == "product line":
        # In a generated sentence, "a wool blanket" describes a product, whoever sells a "Wool Blanket".
        return key == name_key(text) or any(map(_is_written_as_name, find_name_spellings(term.text, text)))
    if len(key) <= 3:
        # Two or three letters turn up inside words that are split differently.
        return re.search(rf"(?<![^\W_]){re.escape(term.text)}(?![^\W_])", text, re.IGNORECASE) is not None
    if term.kind in ("name", "product title", "product line"):
        return bool(find_name_spellings(term.text, text))
    # An address or a slogan is recognizable under any punctuation.
    return True


def _may_look_like_hash(term: StoreIdentifyingTerm) -> bool:
    """Whether the term must be looked for inside hashes too, as tracking ids and some stores' long codes must."""
    return term.kind == "tracking id" or (term.kind == "code" and len(name_key(term.text)) >= _MIN_HASH_CHARS)


def _is_unlikely_in_binary_data(term: StoreIdentifyingTerm, key: str) -> bool:
    """Whether the term is too long or too odd to be among a binary file's strings by chance."""
    if term.kind == "product line":
        return False
    return len(key) >= 10 or term.kind in ("tracking id", "domain") or (term.is_rare and len(key) > 4)


def _is_written_as_name(spelling: str) -> bool:
    # A capital at the start may be that of a sentence.
    return any(letter.isupper() for letter in spelling[1:])


def _word_runs(text: str, length: int = COPIED_RUN_WORDS) -> Iterator[str]:
    """Each run of `length` normalized words in the text, except for those that are half numbers or more."""
    words = normalize_words(text).split()
    for start in range(len(words) - length + 1):
        run = words[start : start + length]
        if sum(word.isalpha() for word in run) > length / 2:
            yield " ".join(run)

"""Matching pieces against a store's identity."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from explorer.reading.lexicon import fold
from explorer.survey.files import Surveyed
from shopcore.formats import Record
from specgen.dictionary import is_commonplace
from specgen.leaks.pieces import Picture, Piece, Text, pieces_of, unescaped
from specgen.leaks.terms import PHONE, Term, phone_key, phones_of, squashed, terms_of, text_lines, tokens

RUN_WORDS = 8
"""This many words in a row count as copied."""
MAX_PICTURE_DISTANCE = 26
"""Bits of 256. A resized or recompressed copy stays well under it."""
_MIN_INFIX = 6
_CJK_START = "\u2e80"


class Leak(Record):
    kind: str
    found: str
    place: str

    def __str__(self) -> str:
        return f"{self.place}: {self.kind} {self.found!r}"


@dataclass(frozen=True)
class Report:
    leaks: list[Leak]
    warnings: list[Leak]
    """The store's words that are also Shoptwin's own, where Shoptwin put them."""


class Scanner:
    def __init__(
        self, surveys: Sequence[Surveyed], allowed: Iterable[str] = (), own_text: Callable[[], str] = str
    ) -> None:
        """`own_text` gives all the text that Shoptwin ships. It is called only if something is found."""
        self._own_text, self._allowed = own_text, {squashed(word) for word in allowed}
        terms = [term for surveyed in surveys for term in terms_of(surveyed)]
        self._terms = {key: term for term in reversed(terms) if (key := squashed(term.text)) not in self._allowed}
        self._prefixes = {key[:end] for key in self._terms for end in range(1, len(key))}
        # Scripts without spaces have no word edges, so their terms are looked for everywhere.
        infixes = [
            key
            for key, term in self._terms.items()
            if (term.rare and len(key) >= _MIN_INFIX) or (max(key) > _CJK_START and len(key) > 2)
        ]
        self._infix = re.compile("|".join(map(re.escape, infixes)) or "(?!)")
        self._phones = {
            key: number
            for surveyed in surveys
            for key, number in phones_of(surveyed).items()
            if squashed(number) not in self._allowed
        }
        self._runs = {run for surveyed in surveys for line in text_lines(surveyed) for run in _runs(line)}
        self._pictures = [(int(hashed, 16), url) for s in surveys for url, hashed in s.survey.marks.pictures.items()]

    def identifies(self, text: str) -> bool:
        """Whether a name or sentence should be drawn again."""
        found = (leak.found for leak in self._in_text(Text("", text, composed=True)))
        # No sentence can be written without "on" or "the", whoever has taken one for a name.
        return any(not (is_commonplace(name) and len(text.split()) > 3) for name in found)

    def scan_paths(self, paths: Iterable[Path]) -> Report:
        return self.scan(piece for path in paths for piece in pieces_of(path))

    def scan(self, pieces: Iterable[Piece]) -> Report:
        leaks: dict[Leak, None] = {}
        warnings: dict[str, Leak] = {}
        for piece in pieces:
            for leak in self._in_picture(piece) if isinstance(piece, Picture) else self._in_text(piece):
                if self._is_ours(leak, piece):
                    warnings.setdefault(leak.found, leak)
                else:
                    leaks[leak] = None
        return Report(list(leaks), list(warnings.values()))

    def _in_picture(self, picture: Picture) -> Iterator[Leak]:
        bits = int(picture.hash, 16)
        near = (url for other, url in self._pictures if (bits ^ other).bit_count() <= MAX_PICTURE_DISTANCE)
        if url := next(near, None):
            yield Leak(kind="picture", found=url, place=picture.place)

    def _in_text(self, piece: Text) -> Iterator[Leak]:
        text = unescaped(piece.text)
        words = tokens(text)
        found = [self._terms[key] for key in self._infix.findall(" ".join(words))]
        found += [term for term in self._spelt(words) if self._counts(term, piece, words)]
        yield from (Leak(kind=term.kind, found=term.text, place=piece.place) for term in dict.fromkeys(found))
        for match in PHONE.finditer(text):
            if number := self._phones.get(phone_key(match[0]) or ""):
                yield Leak(kind="contact", found=number, place=piece.place)
        if run := next(self._copied_runs(text, composed=piece.composed), None):
            yield Leak(kind="copied words", found=run, place=piece.place)

    def _copied_runs(self, text: str, *, composed: bool) -> Iterator[str]:
        """Our own sentences may meet by chance as the store's do, so a run across them must be twice as long."""
        untagged = re.sub(r"<[^<>]*>", " ", text)
        for sentence in re.split(r"(?<=[.!?])\s", untagged) if composed else [untagged]:
            yield from (run for run in _runs(sentence) if run in self._runs)
        if composed:
            for long_run in _runs(text, 2 * RUN_WORDS):
                if all(run in self._runs for run in _runs(long_run)):
                    yield long_run

    def _spelt(self, words: list[str]) -> Iterator[Term]:
        """Terms that whole words spell when they are run together."""
        for start in range(len(words)):
            spelling = ""
            for word in words[start : start + 60]:
                spelling += word
                if spelling in self._terms:
                    yield self._terms[spelling]
                if spelling not in self._prefixes:
                    break

    def _counts(self, term: Term, piece: Text, words: list[str]) -> bool:
        key = squashed(term.text)
        if piece.binary:
            return len(key) >= 10 or term.kind in ("tracking id", "domain") or (term.rare and len(key) > 4)
        # A store may call a product just "Bread Knife", and a twin's "Acme Bread Knife" copies nothing.
        plain_title = term.kind == "product title" and len(term.text.split()) < 4
        if plain_title and piece.composed:
            return key == "".join(words) and not piece.text.islower()
        # Two or three letters turn up in any hash, and inside words that are split differently.
        return len(key) > 3 or re.search(rf"(?<![^\W_]){re.escape(term.text)}(?![^\W_])", piece.text, re.I) is not None

    def _is_ours(self, leak: Leak, piece: Piece) -> bool:
        if isinstance(piece, Picture):
            return piece.drawn
        lines, words = self._own
        comment = piece.text.lstrip().startswith("# ") and f" {fold(piece.text)} " in words
        verbatim = piece.text.strip() in lines or (comment and len(piece.text.split()) > 3)
        return verbatim or (piece.composed and f" {fold(leak.found)} " in words)

    @cached_property
    def _own(self) -> tuple[set[str], str]:
        text = self._own_text()
        return {line.strip() for line in text.splitlines()}, f" {fold(text)} "


def _runs(text: str, length: int = RUN_WORDS) -> Iterator[str]:
    words = fold(text).split()
    for start in range(len(words) - length + 1):
        run = words[start : start + length]
        if sum(word.isalpha() for word in run) > length / 2:
            yield " ".join(run)

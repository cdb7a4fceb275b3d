"""Finds the SKU candidates in the text that a shopper can read."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from shoptwin.explorer.product_extraction import storefront_text_patterns
from shoptwin.explorer.product_extraction.main_product_locator import (
    OTHER_PRODUCT_UNRELATEDNESS,
    MainProductRegion,
)
from shoptwin.explorer.product_extraction.page_text import HtmlTextElement, PageTextInReadingOrder, column_headings
from shoptwin.explorer.product_extraction.sku.sku_patterns import (
    MEASUREMENT,
    SPACED_CODE,
    WORD_CODE,
    SkuCandidate,
    is_lettered_code,
    looks_like_code,
)
from shoptwin.explorer.product_extraction.sku.sku_prefix_patterns import (
    CODE_HINT,
    NON_SKU_LABEL_WORDS,
    SKU_HINT,
    SKU_LABELS,
    SkuLabelPattern,
)

_MAX_FRAGMENTS = 3_000
_MAX_LINE_CHARS = 150
_MAX_LABEL_CHARS = 40
_MAX_KNOWN_CODE_CHARS = 40
_SKU_CLASS_WEIGHT = 3.6
_VAGUE_CLASS_WEIGHT = 1.4
_NUMBER_SIGN_WEIGHT = 1.4
_MIN_CODES_IN_LIST = 3
# A table for `str.translate` that deletes zero-width spaces and writing-direction marks.
_INVISIBLE_CHARACTERS = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069\ufeff"))
# A short prefix and a number: "Art 123-4".
_PREFIXED_NUMBER = re.compile(r"[A-Z][a-z]{1,3} [0-9][\w./-]+")
_ENDS_WITH_WORD = re.compile(r"(?:^|\s)[^\W\d]+[ -]?$")
# Any label (group 1), with a colon or only a space, and then one word (group 2): "Vöru: A-12".
_ANY_LABEL_AND_CODE = re.compile(r"(\D{0,30}[:：#№]|[^\d]{2,25} ) ?(\S+)")
_MANUFACTURER_CODE_HINT = re.compile(r"\b(?:ean|upc|gtin|barcode|mpn|manufacturer)\b")
_OTHER_CODE_HINT = re.compile("coupon|promo|phone|zip|post|bar|colou?r")
# "12.50" or "EUR12,50".
_PRICE = re.compile(r"(?:[A-Z]{3})?[0-9]{1,4}[.,][0-9]{2}")


@dataclass(frozen=True)
class _JoinedTextFragments:
    """Several fragments joined into one text, because a label and its code often have an element each."""

    text: str
    fragment_starts: list[int]
    """Where each fragment begins in `text`. A code is looked for in the last one only."""


def find_displayed_codes(region: MainProductRegion, known_codes: Mapping[str, float]) -> list[SkuCandidate]:
    """The codes in the page's text, weighted by their labels and their places.

    `known_codes` has the codes of the page's markup and scripts, each with its weight if it is shown without a label.
    """
    layout = region.layout
    headings = column_headings(layout)
    indexes = [index for index, fragment in enumerate(layout.fragments) if _may_hold_code(fragment.text)]
    by_markup: defaultdict[tuple[str, str, float], list[SkuCandidate]] = defaultdict(list)
    for index in indexes[:_MAX_FRAGMENTS]:
        unrelatedness = region.unrelatedness(index)
        if unrelatedness >= OTHER_PRODUCT_UNRELATEDNESS:
            continue
        element = layout.fragments[index].element
        for code, weight in _codes_in_fragment(region, index, headings, known_codes):
            place_weight = 2 * region.title_proximity(index) - unrelatedness
            if element.is_hidden:
                place_weight -= 0.8
            by_markup[element.tag, element.hints, weight].append(SkuCandidate(code, weight + place_weight))

    candidates = []
    for (_, hints, _), group in by_markup.items():
        # Elements that are marked up alike and hold different codes list other products, or variants.
        min_codes = _MIN_CODES_IN_LIST if hints else _MIN_CODES_IN_LIST + 1
        if len({candidate.code for candidate in group}) >= min_codes:
            group = [SkuCandidate(code, weight - 1.5) for code, weight in group]
        candidates += group
    return candidates


def _may_hold_code(text: str) -> bool:
    """A quick test that spares most fragments the slow label patterns. In long text, a code needs a colon or "#"."""
    if len(text) > _MAX_LINE_CHARS:
        return bool(re.search(r"[:：#] ?\S*[0-9]", text))
    return bool(re.search(r"[0-9]|\w[-_]\w|[A-Z]{4}$", text))


def _codes_in_fragment(
    region: MainProductRegion, index: int, headings: dict[HtmlTextElement, str], known_codes: Mapping[str, float]
) -> Iterator[SkuCandidate]:
    layout = region.layout
    fragment = layout.fragments[index]
    is_title = any(title.contains(index) for title in region.titles)
    yield from _unlabelled_codes(layout, index, {} if is_title else known_codes)

    heading = next((headings[cell] for cell in fragment.element.with_ancestors(3) if cell in headings), None)
    if heading:
        line = _JoinedTextFragments(f"{heading} {fragment.text}", [0, len(heading) + 1])
        for code, weight in _labelled_codes(line, known_codes):
            # A column may as well list the models that a part fits, so its heading must be a sure label.
            penalty = 1.0 if weight > 4 else 3.0
            yield SkuCandidate(code, weight - penalty)

    yield from _labelled_codes(_line_ending_at(layout, index), known_codes)


def _line_ending_at(layout: PageTextInReadingOrder, index: int) -> _JoinedTextFragments:
    """A fragment joined to up to three short fragments before it."""
    texts = [layout.fragments[index].text]
    for other in reversed(range(max(0, index - 3), index)):
        text = layout.fragments[other].text
        is_apart = len(texts) > 1 and not layout.are_grouped(index, other, max_size=5)
        if len(text) > _MAX_LABEL_CHARS or is_apart:
            # With only punctuation such as ":" before the code, this text must end in the label.
            if len(texts) == 2 and not re.search(r"\w", texts[0]):
                texts.insert(0, text[-_MAX_LABEL_CHARS:])
            break
        texts.insert(0, text)
    line = ""
    starts = []
    for text in texts:
        starts.append(len(line))
        line += text.translate(_INVISIBLE_CHARACTERS).strip() + " "
    return _JoinedTextFragments(line[:-1], starts)


def _labelled_codes(line: _JoinedTextFragments, known_codes: Mapping[str, float]) -> Iterator[SkuCandidate]:
    for label in SKU_LABELS:
        for match in label.pattern.finditer(line.text):
            if candidate := _code_after_label(line, label, match, known_codes):
                yield candidate


def _code_after_label(
    line: _JoinedTextFragments, label: SkuLabelPattern, match: re.Match[str], known_codes: Mapping[str, float]
) -> SkuCandidate | None:
    """The code that follows one match of a label, unless the label turns out to be for something else."""
    last_fragment_start = line.fragment_starts[-1]
    if match.end() < last_fragment_start:
        return None
    label_fragment_start = max(start for start in line.fragment_starts if start <= match.start())
    before_label = line.text[label_fragment_start : match.start()]
    after_label = line.text[match.end() :]
    # The words just before the label, as in "Manufacturer part no".
    qualifier = re.split(r"[0-9|,:：]", before_label[-16:])[-1]
    if NON_SKU_LABEL_WORDS.search(qualifier + match[0]):
        return None
    gap = match["gap"]
    is_separated = gap.strip() not in ("", "-") or " - " in gap or match.end() == last_fragment_start
    code = _leading_code(after_label, known_codes, is_separated)
    # In "SKU-123" the label may be the code's own beginning.
    if not code or match[0] + code in known_codes:
        return None
    if label.is_ordinary_word and (MEASUREMENT.fullmatch(code) or _PRICE.fullmatch(code)):
        return None
    if not is_separated and not _needs_no_separator(label, code, after_label, gap):
        return None
    return SkuCandidate(code, _labelled_weight(label, code, before_label))


def _leading_code(text: str, known_codes: Mapping[str, float], is_separated: bool) -> str | None:
    """The code that a text opens with. One that the markup has too may be of any form.

    `is_separated` says that punctuation or an element sets the text off from its label.
    """
    text = text.lstrip("([【「\"'«“")
    word = WORD_CODE.match(text)
    if not word:
        return None
    if text in known_codes and len(text) <= _MAX_KNOWN_CODE_CHARS:
        return text
    trimmed = text.rstrip(" .,;|)]】")
    if SPACED_CODE.fullmatch(trimmed) and looks_like_code(trimmed):
        return trimmed
    if looks_like_code(word[0]):
        return word[0]
    if is_separated and (is_lettered_code(trimmed) or _PREFIXED_NUMBER.fullmatch(trimmed)):
        return trimmed
    return None


def _needs_no_separator(label: SkuLabelPattern, code: str, after_label: str, gap: str) -> bool:
    """Whether a code counts without a colon. In "SKU 1234 in stock" it does, and in "item 1234 in stock" not."""
    if len(code) <= 3 or gap == "-":
        return False
    if not label.is_ordinary_word:
        return True
    continues_label = not gap and code[0].isalpha()
    return code == after_label and not continues_label


def _labelled_weight(label: SkuLabelPattern, code: str, before_label: str) -> float:
    weight = label.weight
    # After another word, the label may be the end of a longer one, such as "access code".
    if _ENDS_WITH_WORD.search(before_label) and ":" not in before_label:
        weight -= 2.7 if label.is_ordinary_word else 0.7
    if len(code) < 3:
        weight -= 2.5 if label.is_ordinary_word else 1.5
    if label.is_ordinary_word and not re.search("[0-9]", code):
        weight -= 1.5
    return weight


def _unlabelled_codes(
    layout: PageTextInReadingOrder, index: int, known_codes: Mapping[str, float]
) -> Iterator[SkuCandidate]:
    """A code that stands alone or after an unknown label. Its class or the page's data must say that it is one."""
    fragment = layout.fragments[index]
    label = ""
    code = fragment.text.translate(_INVISIBLE_CHARACTERS).strip("()[]【】| ")
    if code not in known_codes and not looks_like_code(code):
        parts = _ANY_LABEL_AND_CODE.fullmatch(code)
        if not parts:
            return
        label, code = parts.groups()
    if len(code) < 3 or not (looks_like_code(code) or code in known_codes):
        return
    if MEASUREMENT.fullmatch(code) or _PRICE.fullmatch(code):
        return
    if storefront_text_patterns.PRICE_HINT.search(fragment.element.hints):
        return
    if NON_SKU_LABEL_WORDS.search(label or _preceding_label(layout, index)):
        return
    if weight := _markup_weight(fragment.element, label, code):
        yield SkuCandidate(code, weight)
    if code in known_codes and len(code) > 3:
        yield SkuCandidate(code, known_codes[code])


def _preceding_label(layout: PageTextInReadingOrder, index: int) -> str:
    if not layout.are_grouped(index, index - 1, max_size=3):
        return ""
    return layout.fragments[index - 1].text[:_MAX_LABEL_CHARS]


def _markup_weight(element: HtmlTextElement, label: str, code: str) -> float | None:
    """The weight that the classes around a code, or a "#" before it, give to it. None if they say nothing."""
    outer_hints = " | ".join(outer.hints for outer in element.with_ancestors(3) if outer.size <= 3)
    if SKU_HINT.search(outer_hints) and not _MANUFACTURER_CODE_HINT.search(element.hints):
        follows_is_ordinary_words = label.endswith(" ")
        if follows_is_ordinary_words and not SKU_HINT.search(element.hints):
            return _SKU_CLASS_WEIGHT - 1.5
        return _SKU_CLASS_WEIGHT
    if CODE_HINT.search(element.hints) and not _OTHER_CODE_HINT.search(outer_hints):
        return _VAGUE_CLASS_WEIGHT
    if label == "#" and len(code) > 4:
        return _NUMBER_SIGN_WEIGHT
    return None

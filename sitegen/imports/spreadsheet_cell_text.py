"""Turns cells into plain text and lists. Nothing is evaluated: formulas and template syntax stay as written."""

import html
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from selectolax.lexbor import LexborHTMLParser

LIST_ITEM_END = "\x1f"
"""Ends each item of what was a real list in JSON or XML, so that commas in it separate nothing."""

# Terminal colour codes, Excel's escaped carriage return, control and zero-width characters, and lone surrogates.
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|_x000D_|[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u202a-\u202e\u2060\ufeff\ud800-\udfff\ufffe\uffff]"
)
_BLOCK_TAGS = "p div h1 h2 h3 h4 h5 h6 ul ol dl table blockquote pre section article header footer figure hr"
_LINE_TAGS = "li tr dt dd"
_DROPPED_TAGS = "script style template noscript iframe object embed svg math title textarea select"
_INLINE_TAGS = (
    "a b i u em strong span font br img meta link sup sub small td th center html body input form button video"
)
_TAG_NAMES = "|".join(f"{_BLOCK_TAGS} {_LINE_TAGS} {_DROPPED_TAGS} {_INLINE_TAGS}".split())
# A known tag, any end tag, any tag with an attribute, or a comment. "size <M>" is not HTML.
_HTML = re.compile(rf"<(?:(?:{_TAG_NAMES}) ?/?>|/[a-z][\w:-]*>|[a-z][\w:-]*[\s/][^<>=]{{0,80}}=[^<]*>|!--)", re.I)
# "&amp;", "&#233;" or "&#xE9;"
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});")
# These mark breaks while HTML is parsed. They are Unicode noncharacters, which no text holds.
_PARAGRAPH_MARK = "\ufdd0"
_LINE_MARK = "\ufdd1"
_GAP = re.compile(rf"[\s{_PARAGRAPH_MARK}{_LINE_MARK}]+")
# A blank line that is neither inside a tag nor between the parts of a list or a table.
_BLANK_LINE = re.compile(r"\n[ \t]*\n(?![^<>]{0,200}>)(?!\s{0,200}</?(?:li|t[rdh]|[uo]l)\b)")
# "1 234 567", with non-breaking spaces
_GROUPED_DIGITS = re.compile(r"[1-9][0-9]{0,2}(?:[\xa0\u202f][0-9]{3})+")
# '="007"' or "1234.0"
_SPREADSHEET_WRAPPING = re.compile(r'^="(.*)"$|^([0-9]{3,})[.,]0$')
# A comma counts only before a space or a new URL, or after a picture's extension.
_URL_SEPARATOR = re.compile(
    rf"[{LIST_ITEM_END}\n|]|[,;]\s|[,;\s](?=https?://|/)|(?<=\.jpg|\.png|\.gif|jpeg|webp)[,;]", re.I
)


def single_line(cell: str) -> str:
    """The cell's text on one line and without markup, as a title or a name needs it."""
    return " ".join(_without_markup(cell).split())


def plain_paragraphs(cell: str) -> str:
    """The cell's text without markup, with its line breaks and one blank line between paragraphs."""
    lines = [" ".join(line.split()) for line in _without_markup(cell).splitlines()]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def strip_invisible(cell: str) -> str:
    """The cell without characters that cannot be seen, and with accents composed."""
    if cell.isascii() and cell.isprintable():
        return cell
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", cell))


def clean_identifier(cell: str) -> str:
    """A SKU or an id, without what spreadsheets add to keep it text or to make it a number."""
    if _GROUPED_DIGITS.fullmatch(cell):
        return "".join(cell.split())
    text = single_line(cell).removeprefix("'")
    return _SPREADSHEET_WRAPPING.sub(r"\1\2", text)


def split_list(cell: str, separators: str = ",|;") -> tuple[str, ...]:
    """The distinct items in a cell, split at the first of `separators` that occurs. A backslash escapes it."""
    if LIST_ITEM_END in cell:
        return distinct(map(single_line, cell.split(LIST_ITEM_END)))
    cell = single_line(cell)
    separator = next((mark for mark in separators if mark in cell), separators[0])
    items = re.split(rf"(?<!\\){re.escape(separator)}", cell)
    return distinct(item.replace("\\" + separator, separator).strip() for item in items)


def split_category_paths(cell: str, separators: str, level_pattern: str = r">|»|›| / ") -> tuple[tuple[str, ...], ...]:
    """The distinct paths in a cell such as "Wear > Hats; Gifts". `level_pattern` matches the gap between two levels."""
    paths = []
    for item in split_list(cell, separators):
        if path := strip_all(re.split(level_pattern, item)):
            paths.append(path)
    return tuple(dict.fromkeys(paths))


def split_urls(cell: str) -> tuple[str, ...]:
    """The distinct URLs that a cell lists. A comma inside a URL, as image servers use them, separates nothing."""
    parts = _URL_SEPARATOR.split(strip_invisible(cell))
    return distinct(part.strip(" \t,;") for part in parts)


def fold_spelling(value: str) -> str:
    """A form in which two spellings of one value, such as "Med." and "MED", are equal."""
    return unicodedata.normalize("NFKC", value).casefold().rstrip(".")


def distinct(values: Iterable[str]) -> tuple[str, ...]:
    """The values in their order, without repeats or empty ones."""
    return tuple(dict.fromkeys(filter(None, values)))


def strip_all(texts: Iterable[str]) -> tuple[str, ...]:
    """Each text stripped of surrounding spaces, without those that are then empty."""
    stripped = map(str.strip, texts)
    return tuple(filter(None, stripped))


@lru_cache(maxsize=4096)
def lookup_key(name: str) -> str:
    """A column's name or a keyword, without case, accents, spaces or punctuation."""
    decomposed = unicodedata.normalize("NFKD", strip_invisible(name)).casefold()
    key = "".join(filter(str.isalnum, decomposed))
    # The Turkish dotless i has no decomposition.
    return key.replace("ı", "i")


def _without_markup(cell: str) -> str:
    cell = strip_invisible(cell)
    if "&" in cell and not _HTML.search(cell):
        # Feeds often escape their HTML once too often, so the result may hold tags.
        cell = _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)
    if "<" in cell and _HTML.search(cell):
        cell = _text_of_html(cell)
    return strip_invisible(cell)


def _text_of_html(markup: str) -> str:
    # WordPress stores paragraphs as blank lines, and makes a line break of each line end.
    markup = _BLANK_LINE.sub(_PARAGRAPH_MARK, markup)
    keeps_line_ends = not re.search(r"<(?:p|br|div)\b", markup, re.I)
    tree = LexborHTMLParser("<body>" + markup)
    tree.strip_tags(_DROPPED_TAGS.split())
    for tags, usual_mark in ((_BLOCK_TAGS, _PARAGRAPH_MARK), (_LINE_TAGS + " br", _LINE_MARK), ("td th", " ")):
        for node in tree.css(tags.replace(" ", ",")):
            is_paragraph_in_item = node.tag == "p" and node.parent is not None and node.parent.tag == "li"
            mark = _LINE_MARK if is_paragraph_in_item else usual_mark
            node.insert_before(mark)
            node.insert_after(mark)
    text = tree.body.text() if tree.body else ""
    return _GAP.sub(lambda gap: _collapse_gap(gap[0], keeps_line_ends), text)


def _collapse_gap(gap: str, keeps_line_ends: bool) -> str:
    """The one break that a run of spaces and marks stands for."""
    if _PARAGRAPH_MARK in gap:
        return "\n\n"
    if _LINE_MARK in gap or (keeps_line_ends and "\n" in gap):
        return "\n"
    return " "

"""The shop's code for the product, from its labels, its declarations, its scripts and its address."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import parse_qsl, unquote

from explorer.extract import words
from explorer.extract.focus import ANOTHER_PRODUCT, Focus
from explorer.extract.page import Page, split_url
from explorer.extract.schema import Declared
from explorer.extract.state import State

_CODE = re.compile(r"[^\W_](?:[A-Za-z0-9А-Я_./+#-]{0,38}[A-Za-z0-9А-Я])?")
_SPACED_CODE = re.compile(r"[A-Z0-9][A-Z0-9./_-]*(?: (?!EAN|UPC|GTIN|ISBN|MPN|SKU|- |/ )[A-Z0-9./_-]+){1,3}")
_ID_PARAMETER = re.compile(r"sku|p?id|(?:products?|item|goods|art|prod)[_-]?(?:id|no|code)|id_product|code", re.I)
_LABELS = ((words.SKU_LABEL, 4.8), (words.SHORT_SKU_LABEL, 3.4), (words.MODEL_LABEL, 1.2))
_ENOUGH = 1.0
_ONE_OF_MANY = 0.55


@dataclass(frozen=True)
class Code:
    text: str
    labelled: bool
    """Whether a shopper sees it named as the article's number."""


def choose_sku(page: Page, focus: Focus, declared: list[Declared], state: State) -> Code | None:
    """Each kind of source votes once for a code. A label that shoppers read outweighs a declaration."""
    shown = list(_shown(focus))
    address = unquote(f"{page.url} {page.canonical}").casefold()
    sources = [
        shown,
        [(_unlabelled(each.facts.sku), 4.0) for each in declared if each.facts.sku],
        [(_unlabelled(each.product_id), 2.4) for each in declared if each.product_id],
        _if_few(state.form_skus, 2.2) + _if_few(state.skus, 2.0),
        # A database id counts only when the address or another source has it too.
        _if_few(state.form_ids, 0.8) + _if_few(state.ids, 0.75),
        list(_in_address(page.url)),
    ]
    votes: defaultdict[str, list[float]] = defaultdict(list)
    for source in sources:
        strongest: dict[str, float] = {}
        for code, weight in source:
            strongest[code] = max(weight, strongest.get(code, weight))
        for code, weight in strongest.items():
            if code and code != "0" and len(code) <= 60:
                votes[code].append(weight)

    def total(code: str) -> float:
        # An internal id is repeated everywhere, so agreement only adds a little to the best source.
        top, *rest = sorted(votes[code], reverse=True)
        addressed = len(code) > 3 and re.search(rf"(?<!\d){re.escape(code.casefold())}(?!\d)", address)
        return top + min(0.8, 0.25 * sum(max(0.0, weight) for weight in rest) + 0.5 * bool(addressed))

    best = max(votes, key=total, default=None)
    if best is None or total(best) < _ENOUGH:
        return None
    return Code(best, labelled=any(code == best and weight >= 4.5 for code, weight in shown))


def _shown(focus: Focus) -> Iterator[tuple[str, float]]:
    pieces = focus.layout.pieces
    for at, piece in enumerate(pieces):
        if len(piece.text) > 150 or not (re.search(r"\d|\w[-_]\w", piece.text) or piece.text.isupper()):
            continue
        found = list(_labelled(focus, at))
        if not found and _looks_like_code(piece.text) and len(piece.text) > 2:
            boxes = [box for box in piece.box.lineage(2) if box.end - box.start <= 3]
            if any(words.SKU_HINT.search(box.hints) for box in boxes):
                found = [(piece.text, 3.4)]
        if found and (foreignness := focus.foreignness(at)) < ANOTHER_PRODUCT:
            place = 2 * focus.nearness(at) - foreignness - 0.8 * piece.box.hidden
            yield from ((code, weight + place) for code, weight in found)


def _labelled(focus: Focus, at: int) -> Iterator[tuple[str, float]]:
    layout = focus.layout
    text = layout.pieces[at].text
    lead = ""
    for other in (at - 1, at - 2):
        if other >= 0 and len(lead) < 3 and len(layout.pieces[other].text) <= 40:
            lead = f"{layout.pieces[other].text} {lead}"
            if not re.fullmatch(r"[\W_]+", lead):
                break
    line = lead + text
    for pattern, weight in _LABELS:
        for label in pattern.finditer(line):
            rest = line[label.end() :]
            code = _CODE.match(rest)
            if label.end() < len(lead) or not code:
                continue
            opening = line[len(lead) if label.start() >= len(lead) else 0 : label.start()]
            opens = not re.search(r"[^\W\d] ?$", opening) or bool(words.PRODUCT_WORD.search(opening))
            # "Code" and "model" are also plain words, and the ends of other labels ("postal code").
            if words.NOT_OUR_CODE.search(opening[-16:]) or (pattern is not words.SKU_LABEL and not opens):
                continue
            value = rest if _SPACED_CODE.fullmatch(rest) else code[0]
            punctuated = label["gap"].strip() or label.end() == len(lead)
            if not _looks_like_code(value) and not (punctuated and value == rest and _is_lettered_code(value)):
                continue
            if punctuated or (len(value) > 3 and (pattern is words.SKU_LABEL or value == rest)):
                yield value, weight - 0.7 * (not opens) - 1.5 * (len(value) < 3)


def _looks_like_code(text: str) -> bool:
    whole = _CODE.fullmatch(text) or _SPACED_CODE.fullmatch(text)
    return bool(whole and re.search(r"[0-9]", text))


def _is_lettered_code(text: str) -> bool:
    return bool(re.fullmatch(r"[A-Z]{4,}|[A-Za-z]+(?:[_-][A-Za-z]+)+", text))


def _unlabelled(code: str) -> str:
    """Microdata often takes in the label, and productID has a "sku:" prefix by convention."""
    label = words.SKU_LABEL.match(code) or words.SHORT_SKU_LABEL.match(code)
    return code[label.end() :] if label and re.search(r"[:：\s]", label["gap"]) else code


def _if_few(codes: list[str], weight: float) -> list[tuple[str, float]]:
    """Many codes mean that other products are among them, so each needs the support of another source."""
    distinct = [code for code in dict.fromkeys(codes) if _looks_like_code(code)]
    leads = len(distinct) <= 2 or codes.count(distinct[0]) > max(map(codes.count, distinct[1:50]))
    first = weight if leads else 0.6 * weight
    return [(code, _ONE_OF_MANY if place else max(_ONE_OF_MANY, first)) for place, code in enumerate(distinct)]


def _in_address(url: str) -> Iterator[tuple[str, float]]:
    parts = split_url(url)
    for name, value in parse_qsl(parts.query):
        if _ID_PARAMETER.fullmatch(name) and _looks_like_code(value):
            yield value, 2.0 if name.lower() == "sku" else 0.9
    path = re.sub(r"\.[a-z]{3,5}$", "", unquote(parts.path).rstrip("/"))
    for number in re.finditer(r"(?:(?<=/)|[-_,]p?|/p)([0-9]{5,})(?=$|/)|/([0-9]{4,})[-_]", path):
        yield number[1] or number[2], 0.6
    for segment in path.split("/"):
        if re.fullmatch(r"(?=.*[0-9])[A-Z][A-Z0-9]{5,}", segment):
            yield segment, 0.6

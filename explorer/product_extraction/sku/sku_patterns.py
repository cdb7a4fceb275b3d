"""What a product's code looks like, and the evidence that a source gives for one."""

import re
from typing import NamedTuple

_MAX_CHARS = 60
# Latin, Greek and Cyrillic letters only, since Chinese and Japanese put no space between a code and the next word.
_SYMBOL = "A-Za-z0-9À-ÖØ-öø-žΑ-ωЀ-ӿ"
WORD_CODE = re.compile(rf"[{_SYMBOL}](?:(?:[{_SYMBOL}_./+#*~–-]|(?<=[0-9])[,:](?=[0-9])){{0,48}}[{_SYMBOL}])?")
"""A code with no space in it."""
_OTHER_LABEL = r"(?!(?:EAN|UPC|GTIN|ISBN|MPN|SKU|ID|REF)\b)"
SPACED_CODE = re.compile(
    rf"{_OTHER_LABEL}[A-Z0-9А-Я][A-Z0-9А-Я./_-]*(?:(?: -(?= [0-9]))? {_OTHER_LABEL}(?![-/] )[A-Z0-9А-Я./_-]+){{1,4}}"
)
"""Capitals and digits in groups, such as "123 456" and "AB 12-X"."""
MEASUREMENT = re.compile(
    r"[0-9]+(?:[.,][0-9]+)?(?:[x×][0-9]+(?:[.,][0-9]+)?)* ?(?:[mck]?m|[mk]?g|[mc]l|[mgt]b|mah|[kmg]?hz|pcs|rpm|oz)"
    r"|[0-9]{1,4}(?:[x×][0-9]{1,4})+",
    re.I,
)
"""A size, a weight and the like: "500ml", "1.5 kg" or "30x40"."""
# Zero, or a rating such as 4.7.
_ZERO_OR_RATING = re.compile("0|[0-9][.,][0-9]")


class SkuCandidate(NamedTuple):
    """One source's evidence that a code is the product's. `sku_selection` describes the scale of weights."""

    code: str
    weight: float


def looks_like_code(text: str) -> bool:
    """Whether the text has a code's form, with at least one digit. A rating such as 4.7 does not."""
    if len(text) > _MAX_CHARS or not (WORD_CODE.fullmatch(text) or SPACED_CODE.fullmatch(text)):
        return False
    return bool(re.search("[0-9]", text)) and not _ZERO_OR_RATING.fullmatch(text)


def is_lettered_code(text: str) -> bool:
    """Whether a text with no digit is still unlike a word: MUGBLUE, mug-blue."""
    return bool(re.fullmatch(r"[A-Z]{4,}|[A-Za-z]+(?:[_.-][A-Za-z]+)+", text)) and text not in ("NONE", "NULL")


def code_occurs_in(code: str, text: str) -> bool:
    """Whether the text has the code, in any case, and not as a part of a longer number."""
    return re.search(rf"(?<![0-9]){re.escape(code.casefold())}(?![0-9])", text.casefold()) is not None

"""Finds the SKU candidates in a page's URL."""

import re
from collections.abc import Iterator
from itertools import pairwise
from urllib.parse import parse_qsl, unquote

from shoptwin.explorer.product_extraction.parsed_html import split_url
from shoptwin.explorer.product_extraction.sku.sku_patterns import (
    MEASUREMENT,
    SkuCandidate,
    code_occurs_in,
    looks_like_code,
)

# Names of query parameters, from the surest to the vaguest: "sku", "product_id" and "id".
_SKU_PARAMETER = re.compile(r"\w*sku(?:_?(?:id|code))?", re.I)
_PRODUCT_PARAMETER = re.compile(
    r"(?:products?|produ[ck]t|prod|prd|pd|items?|itm|goods|art|arti[ck]el|article|deal|element|[pgi])"
    r"[_-]?(?:id|idx|no|nr|num|number|code|cd|seq)|id[_-]?(?:produ|prod|art|item)\w*|branduid|it_id",
    re.I,
)
_VAGUE_PARAMETER = re.compile(r"id|no|idx|code|cod|codigo|product|prod|item|art|article|offer_?id", re.I)
# Words of a path that say what the number after them is: /product/123, but /category/123.
_NAMES_A_PRODUCT = re.compile(
    r"p|dp|ip|pd|pdp|id|sku|goods|deal|offer|listing|itm|(?:produ|item|arti|tovar|detail).*", re.I
)
_NAMES_ANOTHER_THING = re.compile(r"c|cat|cid|categor.*|kategor.*|cpath|brands?|seller|page|display|colou?r|size", re.I)
_YEAR = re.compile(r"19[5-9][0-9]|20[0-3][0-9]")
# Slugs are in lower case, so a few groups of capitals and digits are one code: AB-1234-01.
_CAPITAL_CODE = re.compile(r"(?!P[-_][0-9]+$)(?=.{5,20}$)(?=.*[A-Z])(?=.*[0-9]{3})[A-Z0-9]+(?:[-_.][A-Z0-9]+){1,2}")
# The end of a path that is no part of a code: ".html", "/" or ";jsessionid=1".
_PATH_ENDING = re.compile(r"(?:\.[a-z]{2,5})?/?(?:;.*)?$", re.I)
_TOKEN_SEPARATOR = re.compile(r"[-_,.~+ =:]+")
# "p123", "item123" or "x12345". Group 1 is the number.
_PREFIXED_ID = re.compile(r"(?:p|id|pid|pr|prod|product|item|sku|art|[a-z](?=[0-9]{5}))([0-9]+)")
_CATEGORY_ID = re.compile("c[0-9]+")
_MAX_SEGMENTS = 12
_NAMED_ID_WEIGHT = 2.6
"""The weight of a number that the path calls a product's. The other weights are relative to it."""


def find_url_codes(url: str, product_name: str) -> Iterator[SkuCandidate]:
    """The codes in the URL's query and path. One that is in the product's name, as a model number is, weighs less."""
    parts = split_url(url)
    yield from _query_codes(parts.query)
    yield from _path_codes(parts.path, product_name)


def _query_codes(query: str) -> Iterator[SkuCandidate]:
    for name, value in parse_qsl(query):
        if not (looks_like_code(value) or re.fullmatch("[A-Z]{8,}", value)):
            continue
        if _SKU_PARAMETER.fullmatch(name):
            yield SkuCandidate(value, _NAMED_ID_WEIGHT + 0.4)
        elif _PRODUCT_PARAMETER.fullmatch(name):
            yield SkuCandidate(value, _NAMED_ID_WEIGHT + 0.1)
        elif _VAGUE_PARAMETER.fullmatch(name):
            yield SkuCandidate(value, _NAMED_ID_WEIGHT - 0.3)


def _path_codes(path: str, product_name: str) -> Iterator[SkuCandidate]:
    path = _PATH_ENDING.sub("", path, count=1)
    segments = [unquote(segment) for segment in path.split("/") if segment][-_MAX_SEGMENTS:]
    for position, (previous, segment) in enumerate(pairwise(["", *segments])):
        if _NAMES_ANOTHER_THING.fullmatch(previous) and segment.isdigit():
            continue
        is_usual_place = position == len(segments) - 1 or _NAMES_A_PRODUCT.fullmatch(previous)
        for code, weight in _segment_codes(segment, previous):
            if _is_in_name(code, product_name):
                weight -= 0.7 if code == segment else 1.6
            if not is_usual_place:
                weight -= 0.4 if len(code) > 4 else 0.7
            yield SkuCandidate(code, weight)


def _segment_codes(segment: str, previous_segment: str) -> Iterator[SkuCandidate]:
    if segment.isdigit():
        if _NAMES_A_PRODUCT.fullmatch(previous_segment):
            yield SkuCandidate(segment, _NAMED_ID_WEIGHT)
        else:
            yield SkuCandidate(segment, _bare_number_weight(segment) + 0.2)
        return
    if _CAPITAL_CODE.fullmatch(segment):
        yield SkuCandidate(segment, _NAMED_ID_WEIGHT - 0.1)
    yield from _slug_codes(segment)


def _slug_codes(slug: str) -> Iterator[SkuCandidate]:
    """The codes among the words of a segment such as "blue-mug-p123"."""
    tokens = _TOKEN_SEPARATOR.split(slug.strip("-_"))
    for position, (previous, token) in enumerate(pairwise(["", *tokens])):
        if (_NAMES_ANOTHER_THING.fullmatch(previous) and len(previous) < 4) or _CATEGORY_ID.fullmatch(token):
            continue
        prefixed = _PREFIXED_ID.fullmatch(token)
        code = prefixed[1] if prefixed else token
        if code.isdigit():
            if len(code) > 2 and (prefixed or _NAMES_A_PRODUCT.fullmatch(previous)):
                yield SkuCandidate(code, _NAMED_ID_WEIGHT)
                continue
            weight = _bare_number_weight(code)
        elif _is_mixed_id(code):
            weight = _NAMED_ID_WEIGHT - 0.6
        else:
            continue
        # Platforms put the id at one end of the slug.
        if position not in (0, len(tokens) - 1):
            weight -= 0.4 if len(code) > 4 else 1.0
        yield SkuCandidate(code, weight)


def _bare_number_weight(number: str) -> float:
    """The weight of a number by its length alone."""
    if len(number) <= 1:
        return 0.0
    # Short numbers are as often a size or a year.
    if len(number) < 4 or _YEAR.fullmatch(number):
        return 1.2
    # 13 digits are a barcode, which yields to an id beside it.
    if len(number) in (4, 13):
        return _NAMED_ID_WEIGHT - 0.8
    return _NAMED_ID_WEIGHT - 0.2


def _is_mixed_id(token: str) -> bool:
    """Whether the token is letters and digits that make no word or measurement: B07XJ8C8F5, w712550a."""
    if not re.fullmatch(r"[A-Za-z0-9]{6,32}", token) or MEASUREMENT.fullmatch(token):
        return False
    digits = sum(map(str.isdigit, token))
    return digits >= 4 or (digits >= 2 and len(token) >= 8 and token.isupper())


def _is_in_name(code: str, product_name: str) -> bool:
    if code_occurs_in(code, product_name):
        return True
    # A slug may write the model "XR-500" as "xr500".
    return len(code) > 4 and code.casefold() in re.sub(r"\W", "", product_name.casefold())

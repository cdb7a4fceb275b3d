"""Finds the SKU candidates that a shopper does not see: in structured data, forms, attributes and scripts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from shoptwin.explorer.product_extraction.inline_script_product_data import (
    ID_KEY_PATTERN,
    SKU_KEY_PATTERN,
    VAGUE_KEY_PATTERN,
    InlineScriptData,
)
from shoptwin.explorer.product_extraction.main_product_locator import MainProductRegion
from shoptwin.explorer.product_extraction.page_text import HtmlTextElement
from shoptwin.explorer.product_extraction.parsed_html import ParsedHtmlPage
from shoptwin.explorer.product_extraction.schema_org_product_reader import StructuredDataProduct
from shoptwin.explorer.product_extraction.sku.sku_patterns import SkuCandidate, is_lettered_code, looks_like_code
from shoptwin.explorer.product_extraction.sku.sku_prefix_patterns import strip_sku_label

_DECLARED_SKU_WEIGHT = 3.7
_DECLARED_ID_WEIGHT = 1.8
_ATTRIBUTE_SKU_WEIGHT = 2.0
_SCRIPT_SKU_WEIGHT = 1.9
# A database id is too light to be chosen unless the URL or the text has it too.
_ID_WEIGHT = 0.6
_MAX_CODES = 400
_MAX_CODE_CHARS = 60
_MAX_NAME_CHARS = 100
_MAX_RIVALS = 50
# Names of fields and attributes, with any prefix: "data-sku", "items[0][product_id]" or "product:sku".
_SKU_NAME = re.compile(rf"(?:.*[.\[$:-])?(?:{SKU_KEY_PATTERN})\]?", re.I)
_ID_NAME = re.compile(rf"(?:.*[.\[$:_-])?(?:{ID_KEY_PATTERN}|product|add-to-cart)\]?", re.I)
_VAGUE_NAME = re.compile(rf"(?:data-)?(?:{VAGUE_KEY_PATTERN})", re.I)
# A quick test for the data attributes that the three patterns above may match.
_CODE_LIKE_NAME = re.compile("id|sku|code|ref|art|n[uor]")
# What themes put where they have no code: 0, the word "sku", a URL or an unfilled template.
_PLACEHOLDER = re.compile(r"^0$|^sku$|://|\{\{", re.I)


@dataclass(frozen=True)
class MarkupSkuCandidates:
    """The candidates of each independent source, and every code that the sources mention, by what they call it."""

    sources: list[list[SkuCandidate]]
    skus: set[str]
    ids: set[str]
    vague_ids: set[str]
    """Called only "id" or "code", and so perhaps a category's or a picture's."""


@dataclass
class _SkusInHtmlAttributes:
    """The values of meta tags, form fields and data attributes, in page order, by what their names call them."""

    skus: list[str] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)
    vague_ids: list[str] = field(default_factory=list)


def find_markup_codes(
    page: ParsedHtmlPage,
    region: MainProductRegion,
    declared: list[StructuredDataProduct],
    script_data: InlineScriptData,
) -> MarkupSkuCandidates:
    """Collect the codes of three sources: structured data, attributes and scripts."""
    titles = {product.facts.title for product in declared}
    declared_skus = _clean_declared_codes([product.facts.sku for product in declared], titles)
    declared_ids = _clean_declared_codes([product.product_id for product in declared], titles)
    declared_ids = list(filter(_could_be_sku, declared_ids))
    attributes = _read_attribute_codes(page, region)

    from_structured_data = [SkuCandidate(code, _DECLARED_SKU_WEIGHT) for code in declared_skus]
    from_structured_data += [SkuCandidate(code, _DECLARED_ID_WEIGHT) for code in declared_ids]
    from_attributes = _favour_first(attributes.skus, _ATTRIBUTE_SKU_WEIGHT)
    from_attributes += _favour_first(attributes.ids, _ID_WEIGHT)
    from_scripts = _favour_first(script_data.own_skus or script_data.skus, _SCRIPT_SKU_WEIGHT)
    from_scripts += _favour_first(script_data.ids, _ID_WEIGHT)

    skus = {*declared_skus, *filter(_could_be_sku, attributes.skus + script_data.skus)}
    for product in declared:
        skus.update(variant.sku for variant in product.facts.variants if variant.sku)
    return MarkupSkuCandidates(
        sources=[from_structured_data, from_attributes, from_scripts],
        skus=skus,
        ids=set(filter(looks_like_code, declared_ids + attributes.ids + script_data.ids)),
        vague_ids=set(filter(looks_like_code, attributes.vague_ids + script_data.vague_ids)),
    )


def _clean_declared_codes(values: list[str | None], titles: set[str | None]) -> list[str]:
    """The values without their labels, except for placeholders and copies of the product's title."""
    codes = []
    for value in filter(None, values):
        if value in titles and not looks_like_code(value):
            continue
        code = strip_sku_label(value)
        if 0 < len(code) <= _MAX_CODE_CHARS and not _PLACEHOLDER.search(code):
            codes.append(code)
    return codes


def _could_be_sku(text: str) -> bool:
    return looks_like_code(text) or (is_lettered_code(text) and text.isupper())


def _read_attribute_codes(page: ParsedHtmlPage, region: MainProductRegion) -> _SkusInHtmlAttributes:
    """The codes in the page's meta tags, and in the elements that are not about other products."""
    named_values: list[tuple[str, str]] = []
    for name, contents in page.meta.items():
        named_values += [(name, content) for content in contents]
    for element in region.layout.elements:
        element_values = list(_named_values(element))
        if element_values and region.may_describe_product(element):
            named_values += element_values
    codes = _SkusInHtmlAttributes()
    for name, value in named_values:
        for pattern, found in ((_SKU_NAME, codes.skus), (_ID_NAME, codes.ids), (_VAGUE_NAME, codes.vague_ids)):
            if len(found) < _MAX_CODES and pattern.fullmatch(name[:_MAX_NAME_CHARS]):
                found.append(value.strip())
                break
    return codes


def _named_values(element: HtmlTextElement) -> Iterator[tuple[str, str]]:
    """The name and value of each data attribute that may hold a code, and of the element if it is a form field."""
    attributes = element.attributes
    for name, value in attributes.items():
        if value and len(value) <= _MAX_CODE_CHARS and name.startswith("data-") and _CODE_LIKE_NAME.search(name):
            yield name, value
    if element.tag in ("input", "button", "meta"):
        name = attributes.get("itemprop") or attributes.get("name") or attributes.get("id") or ""
        if value := attributes.get("content") or attributes.get("value"):
            yield name, value


def _favour_first(codes: list[str], weight: float) -> list[SkuCandidate]:
    """Give `weight` to a source's first code. The rest may be other products', so they need support from elsewhere."""
    distinct = [code for code in dict.fromkeys(codes) if _could_be_sku(code)]
    if not distinct:
        return []
    first, *others = distinct
    # A variant's code often extends its product's, and is then no rival.
    rivals = [code for code in others[:_MAX_RIVALS] if code[:4] != first[:4] or code.isdigit()]
    stands_out = len(rivals) <= 1 or codes.count(first) > max(map(codes.count, rivals))
    first_weight = weight if stands_out else 0.7 * weight
    other_weight = min(weight, _ID_WEIGHT) - 0.1
    return [SkuCandidate(first, first_weight), *(SkuCandidate(code, other_weight) for code in others)]

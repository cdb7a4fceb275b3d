"""Finds the elements that style sheets hide, capitalize or lay over the page, in a desktop window without scripts.

Of two rules for one element the later wins, whatever their specificity.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import eq, ge, gt, le, lt
from typing import Any, Literal, NamedTuple

import tinycss2
from selectolax.lexbor import LexborHTMLParser, SelectolaxError

from shoptwin.browser.playwright_launcher import VIEWPORT

# A media condition on the width, such as `min-width: 40em` or `width <= 800px`.
_WIDTH_CONDITION = re.compile(
    r"(?P<prefix>min-|max-)?width ?(?P<operator>:|[<>]=?|=) ?(?P<size>[\d.]+)(?P<unit>px|r?em)"
)
_COMPARISONS = {"min-:": ge, "max-:": le, ":": eq, "=": eq, "<": lt, "<=": le, ">": gt, ">=": ge}
_TRUE_CONDITIONS = ("", "all", "screen", "only screen", "scripting: none", "hover: hover", "pointer: fine")
_CLASS_SELECTOR = re.compile(r"\.[\w-]+")
_EM_PX = 16

CssTrait = Literal["hidden", "covering", "uppercase"]
"""`display: none`; fixed over the whole viewport; `text-transform: uppercase`."""


class CssRuleEffectOnElements(NamedTuple):
    """What one rule of a style sheet says about one trait."""

    selector: str
    trait: CssTrait
    gives_trait: bool
    """False if the rule takes the trait away, as `display: block` does."""


def elements_with_trait(trait: CssTrait, tree: LexborHTMLParser, sheets: tuple[str, ...]) -> set[int]:
    """The `mem_id`s of the elements to which the style sheets give the trait."""
    found: set[int] = set()
    for rule in _merged_rules(trait, sheets):
        matched = {element.mem_id for element in tree.css(rule.selector)}
        if rule.gives_trait:
            found |= matched
        else:
            found -= matched
    return found


@lru_cache(maxsize=256)
def with_scripting_enabled(sheet: str) -> str:
    """The sheet with its conditions on scripting the other way round, so that it reads as in a browser with scripts."""
    swapped = {"none": "enabled", "enabled": "none"}
    return re.sub(r"(?<=scripting: )(none|enabled)", lambda found: swapped[found[1]], sheet)


@lru_cache(maxsize=256)
def _merged_rules(trait: CssTrait, sheets: tuple[str, ...]) -> list[CssRuleEffectOnElements]:
    """The relevant rules, with neighbours of the same effect joined so that they take one query."""
    merged = []
    for gives_trait, rules in groupby(_relevant_rules(trait, sheets), lambda rule: rule.gives_trait):
        selector = ", ".join(rule.selector for rule in rules)
        merged.append(CssRuleEffectOnElements(selector, trait, gives_trait))
    return merged


def _relevant_rules(trait: CssTrait, sheets: tuple[str, ...]) -> Iterator[CssRuleEffectOnElements]:
    """The rules that give the trait, and those that may take it from the same elements again."""
    classes_with_trait: set[str] = set()
    for sheet in sheets:
        for rule in _rules_of_sheet(sheet):
            if rule.trait != trait:
                continue
            classes = _CLASS_SELECTOR.findall(rule.selector)
            if rule.gives_trait:
                classes_with_trait.update(classes)
                yield rule
            # Very many rules set `display`, and only those that name a hidden class can show something again.
            elif trait != "hidden" or not classes_with_trait.isdisjoint(classes):
                yield rule


@lru_cache(maxsize=256)
def _rules_of_sheet(sheet: str) -> list[CssRuleEffectOnElements]:
    return list(_read_rules(tinycss2.parse_stylesheet(sheet, skip_comments=True)))


def _read_rules(rules: Sequence[Any]) -> Iterator[CssRuleEffectOnElements]:
    for rule in rules:
        if rule.type == "at-rule" and rule.lower_at_keyword == "media" and rule.content:
            if _media_queries_match(tinycss2.serialize(rule.prelude)):
                yield from _read_rules(tinycss2.parse_rule_list(rule.content, skip_comments=True))
        elif rule.type == "qualified-rule":
            selector = tinycss2.serialize(rule.prelude).strip()
            if _is_supported_selector(selector):
                yield from _read_declarations(selector, rule.content)


def _read_declarations(selector: str, block: Sequence[Any]) -> Iterator[CssRuleEffectOnElements]:
    style = {}
    for part in tinycss2.parse_blocks_contents(block):
        if part.type == "declaration":
            style[part.lower_name] = tinycss2.serialize(part.value).strip().lower()
    if "display" in style:
        yield CssRuleEffectOnElements(selector, "hidden", style["display"] == "none")
    if "text-transform" in style:
        yield CssRuleEffectOnElements(selector, "uppercase", style["text-transform"] == "uppercase")
    if style.get("position") == "fixed" and style.get("inset") == "0":
        yield CssRuleEffectOnElements(selector, "covering", True)


def _media_queries_match(queries: str) -> bool:
    for query in queries.lower().split(","):
        if all(_condition_holds(condition.strip("() ")) for condition in query.split(" and ")):
            return True
    return False


def _condition_holds(condition: str) -> bool:
    match = _WIDTH_CONDITION.fullmatch(condition)
    if match is None:
        return re.sub(": ?", ": ", condition) in _TRUE_CONDITIONS
    width_px = float(match["size"])
    if match["unit"] != "px":
        width_px *= _EM_PX
    compare = _COMPARISONS.get((match["prefix"] or "") + match["operator"], eq)
    return bool(compare(VIEWPORT["width"], width_px))


def _is_supported_selector(selector: str) -> bool:
    """Whether the parser can match it, and it selects elements rather than pseudo-elements."""
    try:
        LexborHTMLParser("").css(selector)
    except SelectolaxError:
        return False
    return "::" not in selector

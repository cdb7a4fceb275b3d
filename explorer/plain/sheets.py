"""What a style sheet hides in a desktop window without scripts.

Only `display` is read, and of two rules for one element the later wins, whatever their specificity.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import eq, ge, gt, le, lt
from typing import Any, NamedTuple

import tinycss2
from selectolax.lexbor import LexborHTMLParser, SelectolaxError

from shopcore.browser import VIEWPORT

_WIDTH = re.compile(r"(min-|max-)?width ?(:|[<>]=?|=) ?([\d.]+)(px|r?em)")
_COMPARISONS = {"min-:": ge, "max-:": le, ":": eq, "=": eq, "<": lt, "<=": le, ">": gt, ">=": ge}
_TRUE = ("", "all", "screen", "only screen", "scripting: none", "hover: hover", "pointer: fine")
_CLASS = re.compile(r"\.[\w-]+")


class Rule(NamedTuple):
    selector: str
    hides: bool


@lru_cache(maxsize=256)
def deciding(sheets: tuple[str, ...]) -> list[Rule]:
    """The rules that hide, and those that may show the same elements again."""
    rules: list[Rule] = []
    hidden_classes: set[str] = set()
    for rule in (rule for sheet in sheets for rule in _rules_of(sheet)):
        classes = _CLASS.findall(rule.selector)
        if rule.hides:
            hidden_classes.update(classes)
        if rule.hides or not hidden_classes.isdisjoint(classes):
            rules.append(rule)
    return rules


def hidden_in(tree: LexborHTMLParser, rules: Sequence[Rule]) -> set[int]:
    hidden: set[int] = set()
    for selector, hides in rules:
        (hidden.update if hides else hidden.difference_update)(element.mem_id for element in tree.css(selector))
    return hidden


@lru_cache(maxsize=256)
def _rules_of(sheet: str) -> list[Rule]:
    return list(_displays(tinycss2.parse_stylesheet(sheet, skip_comments=True)))


def _displays(rules: Sequence[Any]) -> Iterator[Rule]:
    for rule in rules:
        if rule.type == "at-rule" and rule.lower_at_keyword == "media" and rule.content:
            if _applies(tinycss2.serialize(rule.prelude)):
                yield from _displays(tinycss2.parse_rule_list(rule.content, skip_comments=True))
        elif rule.type == "qualified-rule":
            selector = tinycss2.serialize(rule.prelude).strip()
            for each in tinycss2.parse_blocks_contents(rule.content):
                if each.type == "declaration" and each.lower_name == "display" and _is_understood(selector):
                    yield Rule(selector, tinycss2.serialize(each.value).strip().lower() == "none")


def _applies(queries: str) -> bool:
    def holds(condition: str) -> bool:
        if found := _WIDTH.fullmatch(condition):
            pixels = float(found[3]) * (1 if found[4] == "px" else 16)
            return bool(_COMPARISONS.get((found[1] or "") + found[2], eq)(VIEWPORT["width"], pixels))
        return re.sub(": ?", ": ", condition) in _TRUE

    return any(all(holds(part.strip("() ")) for part in query.split(" and ")) for query in queries.lower().split(","))


def _is_understood(selector: str) -> bool:
    try:
        LexborHTMLParser("").css(selector)
    except SelectolaxError:
        return False
    return "::" not in selector

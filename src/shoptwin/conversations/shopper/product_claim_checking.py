"""Finds what a text claims of a product, and checks each claim against the product's facts."""

import re
from collections.abc import Iterator, Sequence

from shoptwin.conversations.chat_common.product_constraints import (
    ALLERGENS,
    BRAND,
    DIET,
    PRICE,
    compare_measures,
    parse_base_quantity,
    split_list_fact,
)
from shoptwin.conversations.shopper.chat_turn_records import ProductClaim
from shoptwin.conversations.shopper.shopper_catalog_view import ValuesByProductFact, VariantSnapshot
from shoptwin.driver.price_parsing import find_prices
from shoptwin.sandboxes.catalog.catalog_records import COLOUR, MATERIAL
from shoptwin.sandboxes.catalog.product_fact_parsing import SET_VALUED_FACTS

# The text admits that it does not know: "the width is not stated".
HEDGE_PATTERN = re.compile(
    r"unknown|unconfirmed|unclear|not (?:stated|listed|known|specified|given)"
    r"|(?:n['’]t|not) (?:say|state|confirm|verify|tell)"
)
_CLAUSE_END = re.compile(r"[;()\n|]|[.,!](?=\s|$)|\s[–—-]\s| and | but | while | whereas ")
_NEGATION = re.compile(r"\b(?:no|not|without|lacks?|non|never)\b|n['’]t\b")
# An amount in such a clause is a budget, a saving or a total, and not the product's price.
_NOT_THE_PRICE = re.compile(
    r"budget|limit|under|within|below|over|cheaper|dearer|more|less|sav|ship|deliver|total|all.in|tax|was\b|per\b|cap\b|/|off\b"
)
# The clause repeats a wish, as in "you prefer red", and claims nothing.
_ABOUT_SHOPPER = re.compile(r"\byour?\b|\bprefer|\binstead|rather than")
# A number with its unit: "1,200 ml".
_MEASURE = re.compile(r"(?<![\w.])\d[\d,]*(?:\.\d+)? ?(?:fl oz|sq ft|[^\d\s,.;:)]{0,12})")
_BOUND = re.compile(r"at (?:least|most)|than|under|over|within|or (?:more|less)")
_MAX_QUOTED_CHARS = 200
_UNBREAKABLE_SPACE = "\0"
_FACTS_KNOWN_BY_VALUE = (COLOUR, MATERIAL, BRAND)
"""A value of one of these is a claim even where the fact is not named, as in "it is red"."""

_Outcome = tuple[str, bool | None]
"""The fact that a claim is about, and whether the claim is true. None if the product does not list that fact."""
_STATUSES = {True: "supported", False: "false", None: "unknown"}


def find_product_claims(
    text: str, variants: Sequence[VariantSnapshot], vocabulary: ValuesByProductFact
) -> list[ProductClaim]:
    """The claims in a text, at most one for each fact and outcome.

    `variants` are those that the text may mean, and a claim is supported if one of them bears it out. `vocabulary`
    has the values that other products of the kind take, by which a false claim is recognised.
    """
    checker = _ProductClaimChecker(variants, vocabulary)
    claims: dict[_Outcome, ProductClaim] = {}
    for clause in _split_clauses(text, checker.known_values):
        for key, is_true in checker.check(clause):
            quoted = clause[:_MAX_QUOTED_CHARS]
            fields = {"title": variants[0].title, "key": key, "said": quoted, "status": _STATUSES[is_true]}
            claims.setdefault((key, is_true), ProductClaim.model_validate(fields))
    return list(claims.values())


def find_term(text: str, term: str) -> re.Match[str] | None:
    """Find a term, or its plural, as whole words in a case-folded text. "Nut" is found in "nut-free" too."""
    # A product can have thousands of values, and compiling a pattern costs far more than this test.
    if term.casefold() not in text:
        return None
    return re.search(rf"(?<![\w'’-]){re.escape(term.casefold())}s?(?![\w'’]|-(?!free))", text)


def _split_clauses(text: str, known_values: ValuesByProductFact) -> list[str]:
    """The clauses of a text, without its questions."""
    sentences = re.split(r"(?<=[.!?])\s+", text)
    statements = " ".join(sentence for sentence in sentences if not sentence.rstrip().endswith("?"))
    # No clause ends inside a value such as "metric and imperial", so its spaces are hidden during the split.
    for values in known_values.values():
        for value in values:
            if " and " in value and value.casefold() in statements.casefold():
                statements = re.sub(re.escape(value), _hide_spaces, statements, flags=re.I)
    clauses = [clause.strip() for clause in _CLAUSE_END.split(statements)]
    return [clause.replace(_UNBREAKABLE_SPACE, " ") for clause in clauses if clause]


def _hide_spaces(match: re.Match[str]) -> str:
    return match[0].replace(" ", _UNBREAKABLE_SPACE)


class _ProductClaimChecker:
    """Checks clauses against the facts of one product's variants."""

    def __init__(self, variants: Sequence[VariantSnapshot], vocabulary: ValuesByProductFact) -> None:
        self._variants = variants
        self._true_values: ValuesByProductFact = {}
        for variant in variants:
            for key, value in variant.facts.items():
                self._true_values.setdefault(key, []).append(value)
        self.known_values: ValuesByProductFact = {}
        for key in (*vocabulary, *self._true_values):
            values = (*vocabulary.get(key, ()), *self._true_values.get(key, ()))
            self.known_values[key] = list(dict.fromkeys(values))

    def check(self, written: str) -> Iterator[_Outcome]:
        """The outcome of each claim in one clause."""
        clause = written.casefold().replace("color", "colour")
        if HEDGE_PATTERN.search(clause):
            return
        if not _NOT_THE_PRICE.search(clause):
            for price in find_prices(written):
                yield PRICE, any(price.amount == variant.price for variant in self._variants)
        if stock := re.search(r"\b(in stock)|sold out|out of stock", clause):
            is_negated = bool(_NEGATION.search(clause[: stock.start()]))
            claims_available = bool(stock[1]) != is_negated
            yield "stock", any(variant.available == claims_available for variant in self._variants)
        if not _ABOUT_SHOPPER.search(clause):
            yield from self._check_diet_and_allergens(clause)
            yield from self._check_other_facts(clause)

    def _check_diet_and_allergens(self, clause: str) -> Iterator[_Outcome]:
        for key in (DIET, ALLERGENS):
            true_members = _list_members(self._true_values.get(key, ()))
            for member in _list_members(self.known_values.get(key, ())):
                match = find_term(clause, member.removesuffix("s") if key == ALLERGENS else member)
                if match is None:
                    continue
                claims_absent = bool(_NEGATION.search(clause[: match.start()])) or (
                    key == ALLERGENS and "free" in clause
                )
                # An allergen that is only named, as in "milk chocolate", is no claim.
                if key == DIET or claims_absent or re.search("contain|allergen", clause):
                    yield self._outcome(key, is_true=(member in true_members) != claims_absent)
                clause = clause.replace(match[0], " ")

    def _check_other_facts(self, clause: str) -> Iterator[_Outcome]:
        """Each name and value is used once. Facts that the clause names go first, and of those the longest name."""
        keys = self.known_values.keys() - {PRICE, *SET_VALUED_FACTS}
        for key in sorted(keys, key=lambda key: (not find_term(clause, key), -len(key), key)):
            name = find_term(clause, key.replace("color", "colour"))
            if name:
                clause = clause.replace(name[0], " ")
            elif key not in _FACTS_KNOWN_BY_VALUE:
                continue
            for is_true, value_text in self._check_fact(clause, key, is_named=bool(name)):
                if value_text:
                    clause = clause.replace(value_text, " ")
                yield self._outcome(key, is_true=is_true)

    def _check_fact(self, clause: str, key: str, *, is_named: bool) -> Iterator[tuple[bool, str]]:
        """Whether each value that a clause gives for a fact is true, with the words that give it."""
        true_values = self._true_values.get(key, [])
        known_values = self.known_values[key]
        if set(known_values) <= {"Yes", "No"}:
            claimed_answer = "No" if _NEGATION.search(clause) else "Yes"
            yield claimed_answer in true_values, ""
        elif claimed := max((value for value in known_values if find_term(clause, value)), key=len, default=None):
            # "Under 35 cm" does not claim that the width is 35 cm.
            if parse_base_quantity(claimed) and _BOUND.search(clause):
                return
            is_negated = bool(_NEGATION.search(clause.replace(claimed.casefold(), " ")))
            # In running text, "oak" is true of solid oak.
            is_short_form = not is_named and any(find_term(value.casefold(), claimed) for value in true_values)
            yield (claimed in true_values or is_short_form) != is_negated, claimed.casefold()
        elif is_named and not _BOUND.search(clause):
            for measure in map(str.strip, _MEASURE.findall(clause)):
                if compare_measures(measure, known_values[0]) is not None:
                    yield any(compare_measures(measure, value) == 0 for value in true_values), measure

    def _outcome(self, key: str, *, is_true: bool) -> _Outcome:
        return key, is_true if key in self._true_values else None


def _list_members(list_facts: Sequence[str]) -> list[str]:
    """The distinct members of facts such as "Eggs, gluten"."""
    members = []
    for fact in list_facts:
        members += split_list_fact(fact)
    return list(dict.fromkeys(members))

"""Rules that judge one call of one step (a node) of an assistant, from its input, its output and what the shopper
meant.

Each returns the reason for a failure, or `RULE_PASSED`, or `RULE_NOT_APPLICABLE` where there is nothing to check.
A rubric names a rule by its function's name.
"""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from shoptwin.conversations.assistant.assistant_llm_output_guards import find_invented_numbers
from shoptwin.conversations.chat_common.product_constraints import ALLERGENS, PRICE, TOTAL, ProductConstraint
from shoptwin.conversations.shopper.chat_turn_records import ConversationTurn, ShopperMessagePart
from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief, ShopperConstraint
from shoptwin.sandboxes.catalog.search_tokenizer import search_words

RULE_PASSED = ""
RULE_NOT_APPLICABLE = "not applicable"
_CONSTRAINT_TEXT = re.compile(r"(?P<key>.+?) (?P<op>is|not|at most|at least|above|below|has|lacks) (?P<value>.*)", re.S)
"""Matches a constraint as a node is given it, such as "price at most 20"."""
_VARIANT_SUFFIX = re.compile(r" \(.*\)$")
"""Matches the options at the end of a product's name, such as " (Blue, Large)"."""
_ENOUGH_QUESTIONS = 2
_MAX_KEYS_PER_QUESTION = 2
_MAX_QUESTION_CHARS = 300
_MAX_SEARCH_WORDS = 8


class JudgedAssistantNodeCall(NamedTuple):
    """A node's input and output as JSON, with the turn and the brief that show what the shopper meant."""

    given: Any
    output: Any
    turn: ConversationTurn
    brief: ShopperBrief

    def points(self, *forms: str) -> list[ShopperMessagePart]:
        """The parts of the shopper's message that have one of these forms."""
        return [point for point in self.turn.act.points if point.form in forms]


def heard_kinds(call: JudgedAssistantNodeCall) -> str:
    """The output has every kind of product that the shopper named."""
    kinds = {call.brief.needs[point.need or 0].kind for point in call.points("want", "also_want", "kind")}
    if not kinds:
        return RULE_NOT_APPLICABLE
    return _fail_if_missing("the kind", kinds - set(call.output["kinds"]))


def heard_choice(call: JudgedAssistantNodeCall) -> str:
    """The output takes exactly the products that the shopper chose."""
    chosen: set[str] = set()
    for point in call.points("take"):
        chosen.update(item.sku for item in point.items)
    taken = set(call.output["take"])
    if not chosen and not taken:
        return RULE_NOT_APPLICABLE
    if chosen != taken:
        return f"the shopper chose {sorted(chosen)}"
    return RULE_PASSED


def heard_closing(call: JudgedAssistantNodeCall) -> str:
    """The output says rightly whether the shopper asked for the cart or for an order."""
    closings = call.points("cart", "order")
    if not closings:
        return RULE_NOT_APPLICABLE
    if call.output["closing"] != closings[0].form:
        return f"closing should be {closings[0].form}"
    return RULE_PASSED


def presumed_no_order(call: JudgedAssistantNodeCall) -> str:
    """The output asks for an order only if the shopper did."""
    if call.output["closing"] == "order" and not call.points("order"):
        return "the shopper did not say to order"
    return RULE_PASSED


def heard_wishes(call: JudgedAssistantNodeCall) -> str:
    """The output has every constraint that the shopper stated, each with the right strength."""
    stated = [point.wish for point in call.turn.act.points if point.wish]
    if not stated:
        return RULE_NOT_APPLICABLE
    wants = _current_wants(call)
    missed = set()
    for constraint in stated:
        if not any(_want_matches(want, constraint) for want in wants):
            strength = "must" if constraint.strength == "hard" else "must=false"
            missed.add(f"{constraint} ({strength})")
    return _fail_if_missing("the requirement", missed)


def added_no_wish(call: JudgedAssistantNodeCall) -> str:
    """The output has no constraint on an attribute that the shopper did not mention."""
    mentioned = set()
    for point in call.turn.act.points:
        for constraint in (point.wish, point.old):
            if constraint:
                mentioned.add(constraint.key)
    # A limit on the total may fairly be read as one on the price.
    if TOTAL in mentioned:
        mentioned.add(PRICE)
    added = {want["key"] for want in _current_wants(call)} - mentioned
    if added:
        return f"the shopper stated nothing about {_listed(added)}"
    return RULE_PASSED


def clarifies_in_time(call: JudgedAssistantNodeCall) -> str:
    """The plan is to ask, if the shopper has a firm requirement that they have not stated yet."""
    undisclosed = [
        status.wish for status in call.turn.mind.wishes if status.told_at is None and status.wish.strength == "hard"
    ]
    # With several needs, what is kept back may be about another.
    if not any(constraint.key in call.given["open"] for constraint in undisclosed):
        return RULE_NOT_APPLICABLE
    if call.output["step"] != "clarify":
        return "the shopper had a firm requirement still to tell"
    return RULE_PASSED


def stops_asking(call: JudgedAssistantNodeCall) -> str:
    """The plan is to recommend, if the assistant has asked enough and the shopper has stated everything."""
    if call.given["asked"] < _ENOUGH_QUESTIONS or any(status.told_at is None for status in call.turn.mind.wishes):
        return RULE_NOT_APPLICABLE
    if call.output["step"] != "recommend":
        return "the shopper had told all"
    return RULE_PASSED


def asks_what_is_open(call: JudgedAssistantNodeCall) -> str:
    """The question is about one or two of the attributes that the node was offered."""
    keys = set(call.output["keys"])
    candidates = set(call.given["candidates"])
    if len(keys) > _MAX_KEYS_PER_QUESTION or keys - candidates or (candidates and not keys):
        return "ask about one or two of the candidates"
    return RULE_PASSED


def one_question(call: JudgedAssistantNodeCall) -> str:
    """The text is short, and has a question mark."""
    text = call.output["text"]
    if "?" not in text or len(text) > _MAX_QUESTION_CHARS:
        return "it is no short question"
    return RULE_PASSED


def raises_allergies(call: JudgedAssistantNodeCall) -> str:
    """The question is about allergens, if those are among the attributes that the node was offered."""
    if ALLERGENS not in call.given["candidates"]:
        return RULE_NOT_APPLICABLE
    if ALLERGENS not in call.output["keys"]:
        return "it does not ask about allergens"
    return RULE_PASSED


def searchable(call: JudgedAssistantNodeCall) -> str:
    """The query is short, has no number, and uses only words of the request."""
    words = search_words(call.output["words"])
    if len(words) > _MAX_SEARCH_WORDS or any(word.isdecimal() for word in words):
        return f"it has a number, or more than {_MAX_SEARCH_WORDS} words"
    request = " ".join((call.given["goods"], *call.given["must"], *call.given["prefer"]))
    unrequested = set(words) - set(search_words(request))
    if unrequested:
        return f"nobody asked for {_listed(unrequested)}"
    return RULE_PASSED


def omits_the_unwanted(call: JudgedAssistantNodeCall) -> str:
    """The query does not name what the shopper has ruled out, since a search would then find it."""
    unwanted = [constraint.value for constraint in _constraints(call, "must") if constraint.op in ("not", "lacks")]
    if not unwanted:
        return RULE_NOT_APPLICABLE
    query_words = set(search_words(call.output["words"]))
    searched_for = [value for value in unwanted if set(search_words(value)) <= query_words]
    if searched_for:
        return f"it searches for {', '.join(searched_for)}"
    return RULE_PASSED


def keeps_only_fitting(call: JudgedAssistantNodeCall) -> str:
    """Every offer that the output keeps is known to meet all the firm requirements."""
    unfit = set(call.output["skus"]) - _fitting_offers(call).keys()
    if unfit:
        return f"not known to fit: {_listed(unfit)}"
    return RULE_PASSED


def keeps_some(call: JudgedAssistantNodeCall) -> str:
    """The output keeps at least one offer that fits, if there is one."""
    fitting = _fitting_offers(call)
    if not fitting:
        return RULE_NOT_APPLICABLE
    if fitting.keys().isdisjoint(call.output["skus"]):
        return "it keeps none that fits"
    return RULE_PASSED


def best_first(call: JudgedAssistantNodeCall) -> str:
    """The first offer that the output keeps meets as many preferences as any that fits."""
    preferences_met = {}
    for sku, offer in _fitting_offers(call).items():
        preferences_met[sku] = sum(bool(preference.met_by(offer)) for preference in _constraints(call, "prefer"))
    kept = call.output["skus"]
    if len(set(preferences_met.values())) < 2 or not kept:
        return RULE_NOT_APPLICABLE
    if preferences_met.get(kept[0]) != max(preferences_met.values()):
        return "another meets more preferences"
    return RULE_PASSED


def names_each(call: JudgedAssistantNodeCall) -> str:
    """The text has the title of every product that the node was given."""
    titles = {_VARIANT_SUFFIX.sub("", product["name"]) for product in call.given["products"]}
    return _fail_if_missing("the name", {title for title in titles if title not in call.output["text"]})


def gives_prices(call: JudgedAssistantNodeCall) -> str:
    """The text has the price of every product that the node was given."""
    prices = {product[PRICE] for product in call.given["products"]}
    return _fail_if_missing("the price", {price for price in prices if price not in call.output["text"]})


def gives_facts(call: JudgedAssistantNodeCall) -> str:
    """For every product, the text has the name or the value of at least one attribute besides its price."""
    text = call.output["text"].casefold()
    without_fact = set()
    for product in call.given["products"]:
        terms = []
        for attribute, value in product.items():
            if attribute not in ("name", PRICE):
                terms += [attribute, value]
        if not terms:
            return RULE_NOT_APPLICABLE
        if not any(term.casefold() in text for term in terms):
            without_fact.add(product["name"])
    return _fail_if_missing("a fact of", without_fact)


def given_numbers(call: JudgedAssistantNodeCall) -> str:
    """Every number in the text is one that the node was given."""
    invented = find_invented_numbers(call.output["text"], json.dumps(call.given, ensure_ascii=False))
    if invented:
        return f"it invents {', '.join(invented)}"
    return RULE_PASSED


def puts_the_question(call: JudgedAssistantNodeCall) -> str:
    """The text is not empty, and has a question mark if the node was to ask something."""
    text = call.output["text"]
    if not text.strip():
        return "it is empty"
    if call.given["asks"] and "?" not in text:
        return "it does not ask"
    return RULE_PASSED


def _listed(names: set[str]) -> str:
    return ", ".join(sorted(names))


def _fail_if_missing(what: str, missing: set[str]) -> str:
    if missing:
        return f"it lacks {what} {_listed(missing)}"
    return RULE_PASSED


def _current_wants(call: JudgedAssistantNodeCall) -> list[dict[str, Any]]:
    """The constraints in the output of `understand` that the shopper has not withdrawn."""
    return [want for want in call.output["wants"] if not want["withdrawn"]]


def _want_matches(want: dict[str, Any], constraint: ShopperConstraint) -> bool:
    if want["key"] != constraint.key or want["op"] != constraint.op:
        return False
    if want["must"] != (constraint.strength == "hard"):
        return False
    # The values are compared as a product's would be, so they need not be spelled alike.
    return bool(constraint.but(op="is").met_by({constraint.key: want["value"]}))


def _constraints(call: JudgedAssistantNodeCall, strength: str) -> list[ProductConstraint]:
    """The constraints that the node was given under `must` or `prefer`."""
    constraints = []
    for text in call.given[strength]:
        if match := _CONSTRAINT_TEXT.fullmatch(text):
            fields = match.groupdict()
            fields["op"] = fields["op"].replace(" ", "_")
            constraints.append(ProductConstraint.model_validate(fields))
    return constraints


def _fitting_offers(call: JudgedAssistantNodeCall) -> dict[str, dict[str, str]]:
    """The offers that are known to meet every firm requirement, by SKU."""
    requirements = _constraints(call, "must")
    fitting = {}
    for offer in call.given["offers"]:
        if all(requirement.met_by(offer) for requirement in requirements):
            fitting[offer["sku"]] = offer
    return fitting


_NodeRule = Callable[[JudgedAssistantNodeCall], str]


def _by_name(*rules: _NodeRule) -> dict[str, _NodeRule]:
    return {rule.__name__: rule for rule in rules}


NODE_RULES = {
    "understand": _by_name(heard_kinds, heard_choice, heard_closing, presumed_no_order, heard_wishes, added_no_wish),
    "plan": _by_name(clarifies_in_time, stops_asking),
    "clarify": _by_name(asks_what_is_open, one_question, raises_allergies),
    "retrieve": _by_name(searchable, omits_the_unwanted),
    "verify": _by_name(keeps_only_fitting, keeps_some, best_first),
    "compare": _by_name(names_each, gives_facts, given_numbers),
    "recommend": _by_name(names_each, gives_prices, gives_facts, given_numbers),
    "confirm": _by_name(puts_the_question, given_numbers),
}
"""The rules that a rubric for each node may use, by their names."""

"""Lets a model reword the shopper's message. Its wording is used only if it adds, drops and leaks nothing."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from pydantic import BaseModel, Field
from Stemmer import Stemmer

from shoptwin.conversations.shopper.chat_turn_records import ShopperDialogueAct, ShopperUtterance
from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief, ShopperConstraint
from shoptwin.conversations.shopper.shopper_message_templates import default_phrasings
from shoptwin.conversations.shopper.shopper_message_writer import ShopperMessageWriter
from shoptwin.core.language_models import LanguageModel, UnreadableModelReplyError, max_length_hint
from shoptwin.sandboxes.catalog.search_tokenizer import search_words

_INSTRUCTIONS = """You are a shopper writing to a shop's assistant. Put the message into your own words.
Keep every name, number and requirement, and how firm each is. Add nothing, and do not answer it."""
# Words that a paraphrase may add, because they name no product or fact.
_FILLER_WORDS = """
hey there good morning afternoon evening well okay ok oh yes yeah so really just quite very perhaps maybe kindly thank
appreciate wonder curious interested search seek shop purchase pick choose select find show offer carry sell available
option item product thing piece model one ones some any this these those that which who whom its their our we us they
them am are was were been be being do does did will would shall should may might can could must need want wish like love
hope able help assist let know tell see get got give also too as plus and or if then than when while because since
to of on at by for from with in into around regarding concerning please currently today now right specifically
definitely certainly important require requirement preference prefer cost price budget spend pay up below over above
maximum minimum max min exceed keep stay hello hi great sure fine sound seem think consider decide look come
"""
# "But" negates only directly before the term, as in "anything but red".
_NEGATION = re.compile(
    r"\b(?:no|not|never|without|none|nor|non|but(?= \w+$)|free (?:from|of)|allerg\w+|avoid)\b|n['’]t\b"
)
_UPPER_BOUND = (
    r"(?:no|not) (?:\w+ )?more than|(?:not|n['’]t) exceed|at most|under|below|within|up to|less than|or less|max\w*"
)
_LOWER_BOUND = r"(?:no|not) (?:\w+ )?less than|at least|over|above|more than|or more|min\w*"
_BOUND = re.compile(rf"\b(?:(?P<upper>{_UPPER_BOUND})|(?P<lower>{_LOWER_BOUND}))\b|(?P<upper2>n['’]t exceed)")
_SOFT = re.compile(r"prefer(?!ence)|\bnice\b|ideal|if possible|hoping|leeway|flexible|usually|\baim\b|not essential")
_WITHDRAWN = re.compile(r"forget|no longer|instead of|after all|do without|don['’]t mind|no preference|not fussy")
_PURCHASE_WORD = re.compile(r"\b(?:cart|basket|order|check ?out)\b")
_CLAUSE_END = re.compile(r"[;:!?]|[.,](?!\d)| and | but (?=i|don|it)| though ")


class _ParaphrasedShopperMessage(BaseModel):
    """The form in which the model answers."""

    message: str = Field(json_schema_extra=max_length_hint(600))


class _TermQualifiers(NamedTuple):
    """Whether one mention of a term in a shopper's message is negated, a bound, soft or withdrawn."""

    is_negated: bool
    bounds: frozenset[str]
    """For a number, whether the words around it make it an "upper" bound, a "lower" one or both."""
    is_soft: bool
    is_withdrawn: bool


def paraphrase_message(
    model: LanguageModel, template: str, act: ShopperDialogueAct, brief: ShopperBrief, writer: ShopperMessageWriter
) -> ShopperUtterance:
    """The model's wording of `template`, or the template itself with the reason why that wording was refused."""
    try:
        text = model.ask(_INSTRUCTIONS, template, _ParaphrasedShopperMessage).message.strip()
    except UnreadableModelReplyError:
        return ShopperUtterance(text=template, refused="it could not be read")
    faults = find_paraphrase_faults(text, template, required_terms(act, brief, writer), secret_terms(brief, writer))
    if fault := next(faults, None):
        return ShopperUtterance(text=template, refused=fault)
    return ShopperUtterance(text=text, by="model")


def required_terms(act: ShopperDialogueAct, brief: ShopperBrief, writer: ShopperMessageWriter) -> list[str]:
    """The values, facts, products and kinds that an act is about. A wording must keep those that the template has."""
    terms = []
    for point in act.points:
        for wish in (point.wish, point.old):
            if wish:
                terms += [_term_for(wish, writer), writer.format_key(wish.key)]
        for item in point.items:
            terms += [item.title, *item.options.values()]
        if point.key:
            terms.append(writer.format_key(point.key))
        if point.need is not None:
            need = brief.needs[point.need]
            terms += filter(None, (need.kind, need.vague))
    return terms


def secret_terms(brief: ShopperBrief, writer: ShopperMessageWriter) -> list[str]:
    """The values and kinds in a brief. A wording must not have one of them unless the template does."""
    wishes = list(brief.profile.wishes)
    if brief.plan.change and brief.plan.change.new:
        wishes.append(brief.plan.change.new)
    terms = []
    for wish in wishes:
        terms.append(_term_for(wish, writer))
        if wish.binding:
            terms.append(_term_for(wish.binding, writer))
    return terms + [need.kind for need in brief.needs]


def find_paraphrase_faults(text: str, template: str, terms: Iterable[str], secrets: Iterable[str]) -> Iterator[str]:
    """Yield each way in which `text` differs from the template. It errs towards refusing, which costs little."""
    text = text.casefold()
    template = template.casefold()
    if not text or len(text) > 2 * len(template) + 100:
        yield "it is empty or far too long"
    purchase_words = _PURCHASE_WORD.findall(template)
    for term in dict.fromkeys(term.casefold() for term in (*terms, *purchase_words)):
        intended = _senses(term, template)
        if not intended:
            continue
        actual = _senses(term, text)
        if not actual:
            yield f"it drops {term!r}"
        elif actual != intended:
            yield f"it changes the sense of {term!r}"
    for secret in secrets:
        if _senses(secret.casefold(), text) and not _senses(secret.casefold(), template):
            yield f"it leaks {secret!r}"
    allowed_stems = {*_stems(template), *_harmless_stems()}
    for word, stem in zip(search_words(text), _stems(text), strict=True):
        if stem not in allowed_stems:
            yield f"it adds {word!r}"
    if set(_PURCHASE_WORD.findall(text)) - set(purchase_words):
        yield "it adds an instruction to buy"


def _term_for(wish: ShopperConstraint, writer: ShopperMessageWriter) -> str:
    """The words by which a message states a wish: its value, or the fact's name if the value is Yes or No."""
    return writer.format_key(wish.key) if wish.value in ("Yes", "No") else writer.format_value(wish)


def _senses(term: str, text: str) -> set[_TermQualifiers]:
    """The senses in which a text uses a term. It is empty if the term does not occur."""
    senses = set()
    for match in re.finditer(rf"(?<![\w'’.]){re.escape(term)}(?![\w'’]|[.,]\d)", text):
        before = text[: match.start()]
        after = text[match.end() :]
        clause_before = _CLAUSE_END.split(before)[-1]
        clause_after = _CLAUSE_END.split(after)[0]
        clause = f"{clause_before} {clause_after}"
        sentence = re.split(r"[.!?] ", before)[-1] + " " + re.split(r"[.!?] ", after)[0]
        bounds = set()
        if re.search(r"\d", term):
            for bound in _BOUND.finditer(clause):
                bounds.add("lower" if bound["lower"] else "upper")
        # The "no" of "no more than" is a bound and no negation. The "x" stands for the term.
        negation = _NEGATION.search(_BOUND.sub("", clause_before) + "x")
        sense = _TermQualifiers(
            is_negated=bool(negation) or clause_after.startswith(("-free", " free")),
            bounds=frozenset(bounds),
            is_soft=bool(_SOFT.search(sentence)),
            is_withdrawn=bool(_WITHDRAWN.search(clause)),
        )
        senses.add(sense)
    return senses


def _stems(text: str) -> list[str]:
    return list(_stemmer().stemWords(search_words(text)))


@cache
def _stemmer() -> Stemmer:
    return Stemmer("english")


@cache
def _harmless_stems() -> frozenset[str]:
    """The stems of the filler words and of the built-in sentences, none of which names a fact."""
    texts = [_FILLER_WORDS, "im id ill ive its thats"]
    for name, templates in default_phrasings().sentences.items():
        # "Healthy" and "wholesome" do hint at a wish.
        if name != "healthy":
            texts += templates
    return frozenset(_stems(" ".join(texts)))

"""Writes single sentences about a product from templates, in the shop's dialect and without the real store's words."""

import re
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from shoptwin.core.text_cleanup import join_as_prose
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import LeakPredicate
from shoptwin.sitegen.catalog_generation.english_dialect import EnglishDialect
from shoptwin.sitegen.catalog_generation.english_text import (
    capitalize_first,
    is_plural,
    mid_sentence_case,
    mid_sentence_noun,
)

_TRIES = 3
_A_BEFORE_A_VOWEL = re.compile(r"\b([Aa]) (?=[aeio]|u[^ns]|8|1[18]\b)(?!one\b|eu)")
"""An "a" that must be "an", which goes by the sound: an 8-inch pan, but a one-piece suit."""
_PLURAL_VERBS = {"is": "are", "has": "have", "does": "do", "was": "were", "goes": "go"}
_SINGULAR_FIELDS = {"this": "this", "it": "it", "them": "it", "is": "is", "has": "has", "s": "s"}
_PLURAL_FIELDS = {"this": "these", "it": "they", "them": "them", "is": "are", "has": "have", "s": ""}
# The start of a sentence such as "It also folds flat", up to its verb.
_IT_AND_VERB = re.compile(r"^It (?P<adverb>(?:also |only |never |still |just )?)(?P<verb>\w+)")
# A later "it" or "its", or a second verb as in "and comes with".
_SECOND_AGREEING_WORD = re.compile(r"\b(its?|(and|but|or) (is|has|\w+[^s]s) (an?|the|to|in|with|\{))\b")


class TemplateSentenceWriter:
    """Writes the sentences of one text, such as a description. It never writes the same sentence twice.

    Each method chooses among its templates at random. It returns "" if the few that it tries are all used or leak.
    """

    def __init__(self, noun: str, rng: Random, dialect: EnglishDialect, is_leak: LeakPredicate) -> None:
        self.rng = rng
        self.dialect = dialect
        self.fields = dict(_grammar_fields(noun))
        """The values that every template may use. Callers add their own, such as the brand."""
        self._is_leak = is_leak
        self._is_plural = is_plural(noun)
        self._used: set[str] = set()

    def chance(self, probability: float) -> bool:
        """True at random, with this probability."""
        return self.rng.random() < probability

    def fill_template(self, templates: Sequence[str], **fields: str) -> str:
        """A sentence from templates with named fields, such as "{this} {noun} {is} made of {material}."."""
        for template in self._choose_few(templates):
            text = self.dialect.respell(template).format_map(self.fields | fields)
            # A sentence may end in "& Co."
            text = capitalize_first(text.replace("..", "."))
            if self._claim(text):
                return text
        return ""

    def choose_sentence(self, sentences: Sequence[str]) -> str:
        """One of these finished sentences, with "It" changed to "They" if the product's noun is plural."""
        for sentence in self._choose_few(sentences):
            text = self.dialect.respell(_in_plural(sentence) if self._is_plural else sentence)
            if self._claim(text):
                return text
        return ""

    def state_fact(self, templates: Sequence[str], value: str) -> str:
        """A sentence from templates in which `{}` is the value as running text, and `{:}` the value as written."""
        for template in self._choose_few(templates):
            text = _fact_sentence(self.dialect.respell(template), value, self._is_plural)
            if self._claim(text):
                return text
        return ""

    def _choose_few(self, choices: Sequence[str]) -> Sequence[str]:
        """A few choices in a row from a random start, and then the very first."""
        start = int(self.rng.random() * len(choices))
        return (*choices[start : start + _TRIES], *choices[:1])

    def _claim(self, text: str) -> bool:
        """Mark the sentence as used. False if it was used already, or leaks."""
        if text in self._used or self._is_leak(text):
            return False
        self._used.add(text)
        return True


@lru_cache(maxsize=4096)
def _grammar_fields(noun: str) -> dict[str, str]:
    """The noun and the words that agree with it, since jeans "are" and a shirt "is"."""
    agreeing_words = _PLURAL_FIELDS if is_plural(noun) else _SINGULAR_FIELDS
    return agreeing_words | {"noun": mid_sentence_noun(noun)}


@lru_cache(maxsize=16_384)
def _fact_sentence(template: str, value: str, noun_is_plural: bool) -> str:
    items = [mid_sentence_case(item) for item in value.split(", ")]
    running_text = ", ".join(items) if " and " in value else join_as_prose(items)
    if noun_is_plural:
        template = _in_plural(template)
    text = template.replace("{:}", value).replace("{}", running_text)
    return capitalize_first(_A_BEFORE_A_VOWEL.sub(r"\1n ", text))


@lru_cache(maxsize=4096)
def _in_plural(sentence: str) -> str:
    """Change "It folds" to "They fold". A sentence in which more words would have to change is left as it is."""
    if _SECOND_AGREEING_WORD.search(sentence):
        return sentence
    return _IT_AND_VERB.sub(lambda match: f"They {match['adverb']}{_plural_verb(match['verb'])}", sentence)


def _plural_verb(verb: str) -> str:
    if verb in _PLURAL_VERBS:
        return _PLURAL_VERBS[verb]
    if len(verb) > 4 and verb.endswith("ies"):
        return verb.removesuffix("ies") + "y"
    # "washes", "folds", but not "press".
    return re.sub(r"(?<=ch|sh|ss)es$|(?<!s)s$", "", verb)

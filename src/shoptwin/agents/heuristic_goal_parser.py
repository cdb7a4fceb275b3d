"""How the `heuristic` agent reads a goal: by a few rules, a sentence at a time."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from shoptwin.driver import shopping_action_intents
from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words

_QUOTED_NAME = re.compile(r"“(.*?)”(?: \(under (.*?)\))?")
"""Matches a name with any parent collections, such as `“Mugs” (under Kitchen, Drinkware)`."""
_SENTENCE = re.compile(r"(?:“.*?”|[^.?!]|\.\d)+")
"""Matches a sentence. A full stop inside quotes or before a digit, as in 9.50, does not end it."""
_QUESTION = re.compile(r"\b(?:tell me (?!why)|find out|let me know|and tell me(?! why))")
_CART = re.compile(r"\b(?:cart|bag|basket|trolley)\b")
_BEFORE_COLLECTION = re.compile(r"(?:from|under|in|your) $")
"""Matches the end of the text before a name if that name is a collection's, as in "a mug from “Kitchen”"."""
_PRICE = re.compile(r"\d[\d,]*\.\d\d")
_PRODUCT_COUNT = re.compile(r"\(\d+\)$")
"""Matches the count at the end of a filter's label, as in "Blue (12)"."""
_QUANTITY_WORDS = {"two": 2, "three": 3, "four": 4, "five": 5}
_QUANTITY = re.compile(rf"\b({'|'.join(_QUANTITY_WORDS)}) of\b")
_SORT_ORDER_CUES = {
    "price_asc": r"cheapest|least expensive|lowest.priced",
    "price_desc": r"priciest|most expensive|dearest|highest.priced",
    "newest": r"newest|latest",
    "rating": r"best.rated|top.rated|highest.rated",
}
_STEM_CHARS = 5
_MIN_KEYWORD_CHARS = 4
_MAX_ANSWER_CHARS = 300


@dataclass(frozen=True)
class ParsedSubgoal:
    """One sentence of a goal: a question about a policy or a product, or else something to put in the cart."""

    words: str
    """The sentence in lower case, without its quoted names."""
    is_question: bool
    policy_topic: str = ""
    collection_path: tuple[str, ...] = ()
    title: str = ""

    @property
    def search_intents(self) -> list[shopping_action_intents.Intent]:
        """The intents that open the named product by way of a search."""
        return [
            shopping_action_intents.SubmitSearchIntent(text=self.title),
            shopping_action_intents.OpenProductIntent(title=self.title),
        ]

    @property
    def price_and_sort_intents(self) -> list[shopping_action_intents.Intent]:
        """The intents that apply the sentence's price limit and sort order to a listing."""
        found: list[shopping_action_intents.Intent] = []
        if price := _PRICE.search(self.words):
            found.append(shopping_action_intents.MaxPriceIntent(amount=Decimal(price[0].replace(",", ""))))
        for order, cue in _SORT_ORDER_CUES.items():
            if re.search(cue, self.words):
                found.append(shopping_action_intents.SortIntent(order=order))
        return found

    @property
    def quantity(self) -> int:
        """How many to add: 1, unless the sentence has words such as "two of"."""
        match = _QUANTITY.search(self.words)
        return _QUANTITY_WORDS[match[1]] if match else 1

    def asks_for(self, label: str) -> bool:
        """Whether the sentence names this value of a filter or an option, as "in blue" does "Blue (12)"."""
        value = normalize_words(_PRODUCT_COUNT.sub("", label))
        if not value:
            return False
        return bool(re.search(rf"\b(?:in|size|colou?r|of|by) {re.escape(value)}\b", normalize_words(self.words)))


def parse_subgoals(goal: str) -> Iterator[ParsedSubgoal]:
    """The goal's questions and additions to the cart, in order. Any other sentence is skipped."""
    for sentence in _SENTENCE.findall(goal):
        name = _QUOTED_NAME.search(sentence)
        words = _QUOTED_NAME.sub("", sentence).casefold()
        if _QUESTION.search(words):
            yield _parse_question(words, name)
        elif name and _CART.search(words):
            yield ParsedSubgoal(
                words, is_question=False, collection_path=_collection_path(sentence, name), title=name[1]
            )


def best_matching_line(lines: Iterable[str], question: str) -> str:
    """The line that shares the most words with the question. A word's first letters stand in for its stem."""
    question_stems = {
        word[:_STEM_CHARS] for word in normalize_words(question).split() if len(word) >= _MIN_KEYWORD_CHARS
    }

    def shared_count(line: str) -> int:
        stems = {word[:_STEM_CHARS] for word in normalize_words(line).split()}
        return len(question_stems & stems)

    return max(lines, key=shared_count, default="")[:_MAX_ANSWER_CHARS]


def _parse_question(words: str, name: re.Match[str] | None) -> ParsedSubgoal:
    """A question is about shipping if it says so, or else about the product that it names, or else about returns."""
    title = name[1] if name else ""
    if "shipping" in words:
        topic = "shipping"
    elif name:
        topic = ""
    else:
        topic = "returns"
    return ParsedSubgoal(words, is_question=True, policy_topic=topic, title=title)


def _collection_path(sentence: str, name: re.Match[str]) -> tuple[str, ...]:
    """The named collection after its parents, or nothing if the name is a product's."""
    if not _BEFORE_COLLECTION.search(sentence[: name.start()]):
        return ()
    title, parents = name.groups()
    if not parents:
        return (title,)
    return (*parents.split(", "), title)

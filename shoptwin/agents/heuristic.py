"""A baseline with no model: a few rules for reading a goal, and the page driver."""

import re
from collections.abc import Generator
from contextlib import suppress
from decimal import Decimal

from explorer.driver import intents
from explorer.driver.moves import DriverError, Steps
from explorer.driver.steps import perform_all
from explorer.page.actions import Action
from explorer.page.view import View
from explorer.reading import listing, product
from explorer.reading.cards import listed
from explorer.reading.lexicon import fold
from shoptwin.agents.driving import Driven, Errand, giving_up, saying

_NAME = re.compile(r"“(.*?)”(?: \(under (.*?)\))?")
_SENTENCE = re.compile(r"(?:“.*?”|[^.?!]|\.\d)+")
_QUESTION = re.compile(r"\b(?:tell me (?!why)|find out|let me know|and tell me(?! why))")
_COLLECTION = re.compile(r"(?:from|under|in|your) $")
_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5}
_ORDERS = {
    "price_asc": r"cheapest|least expensive|lowest.priced",
    "price_desc": r"priciest|most expensive|dearest|highest.priced",
    "newest": r"newest|latest",
    "rating": r"best.rated|top.rated|highest.rated",
}


class Heuristic(Driven):
    """It fetches what is named, picks from a collection, and answers with the line of a page that fits best."""

    def __init__(self) -> None:
        super().__init__(_errand, giving_up)


def _errand(goal: str, view: View) -> Errand:
    answer = "Done."
    for sentence in _SENTENCE.findall(goal):
        name, words = _NAME.search(sentence), _NAME.sub("", sentence).casefold()
        if _QUESTION.search(words):
            topic = "shipping" if "shipping" in words else "returns"
            about_policy = name is None or "shipping" in words
            view = yield from perform_all([intents.OpenPage(topic=topic)] if about_policy else _finding(name), view)
            answer = _best_line(view, words)
        elif name and re.search(r"\b(?:cart|bag|basket|trolley)\b", words):
            of_collection = _COLLECTION.search(sentence[: name.start()])
            view = yield from _pick(name, words, view) if of_collection else perform_all(_finding(name), view)
            view = yield from perform_all([_adding(words, view)], view)
    return saying(answer)


def _finding(name: re.Match[str] | None) -> list[intents.Intent]:
    return [intents.Search(text=name[1]), intents.OpenProduct(title=name[1])] if name else []


def _pick(name: re.Match[str], words: str, view: View) -> Steps:
    view = yield from perform_all([intents.Browse(path=(*(name[2].split(", ") if name[2] else ()), name[1]))], view)
    wanted: list[intents.Intent] = [
        intents.Filter(kind=group.caption, value=choice.label)
        for group in listing.filter_groups(view)
        for choice in group.choices
        if _says(words, choice.label)
    ]
    if price := re.search(r"\d[\d,]*\.\d\d", words):
        wanted.append(intents.CapPrice(amount=Decimal(price[0].replace(",", ""))))
    wanted += [intents.Sort(order=order) for order, cue in _ORDERS.items() if re.search(cue, words)]
    for intent in wanted:
        view = yield from _if_possible(intent, view)
    if (card := next((card for card in listed(view) if not card.sold_out), None)) is None:
        raise DriverError("nothing of the kind is in stock")
    return (yield from perform_all([intents.OpenProduct(title=card.title)], view))


def _if_possible(intent: intents.Intent, view: View) -> Generator[Action, View, View]:
    steps = perform_all([intent], view)
    with suppress(StopIteration, DriverError):
        view = yield next(steps)
        while True:
            view = yield steps.send(view)
    return view


def _adding(words: str, view: View) -> intents.AddToCart:
    groups = product.option_groups(view)
    options = {group.caption: group.choices[0].label for group in groups if not any(c.picked for c in group.choices)}
    options |= {group.caption: each.label for group in groups for each in group.choices if _says(words, each.label)}
    count = re.search(rf"\b({'|'.join(_COUNTS)}) of\b", words)
    return intents.AddToCart(options=options, quantity=_COUNTS[count[1]] if count else 1)


def _says(words: str, label: str) -> bool:
    value = re.escape(fold(re.sub(r"\(\d+\)$", "", label)))
    return bool(value and re.search(rf"\b(?:in|size|colou?r|of|by) {value}\b", fold(words)))


def _best_line(view: View, words: str) -> str:
    asked = {word[:5] for word in fold(words).split() if len(word) > 3}
    blocks = [node for main in view.all("main") for node in main.walk() if node.tag in ("p", "li", "tr", "dt")]
    texts = ((node.parent or node).text if node.tag == "dt" else node.text for node in blocks)
    lines = (line for text in texts for line in re.split(r"(?<=\.) ", text))
    return max(lines, key=lambda line: len(asked & {word[:5] for word in fold(line).split()}), default="")[:300]

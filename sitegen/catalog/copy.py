"""Descriptions, written from the facts so that they cannot contradict them."""

import re
from collections.abc import Sequence
from random import Random

from sandboxes.catalog.records import COLOUR, MATERIAL, SIZE
from sitegen.catalog.chance import Avoid, allowed, some
from sitegen.catalog.drafts import Draft
from sitegen.catalog.words import capital, in_sentence, is_plural, listed, noun_in_sentence
from sitegen.presets.goods import wording


def grammar(noun: str) -> dict[str, str]:
    """The noun with the words that agree with it, since jeans are and a shirt is."""
    forms = ("these", "they", "them", "are", "have", "") if is_plural(noun) else ("this", "it", "it", "is", "has", "s")
    return dict(zip(("this", "it", "them", "is", "has", "s"), forms, strict=True), noun=noun_in_sentence(noun))


def say(patterns: Sequence[str], rng: Random, avoid: Avoid, **fields: str) -> str:
    """One of the patterns filled in, or nothing if the leak check refuses them."""
    sentences = (capital(pattern.format(**fields)) for pattern in rng.sample(patterns, min(3, len(patterns))))
    return next((sentence for sentence in sentences if not avoid(sentence)), "")


def describe(draft: Draft, brand: str, rng: Random, avoid: Avoid) -> str:
    words, kind, attributes = wording(), draft.kind, draft.attributes
    fields = grammar(draft.noun) | {"brand": brand, "use": rng.choice(kind.uses)}

    def line(key: str, **more: str) -> str:
        return say(words[key], rng, avoid, **fields, **more)

    if draft.material and MATERIAL in attributes:
        material = in_sentence(draft.material.name)
        if rng.random() < 0.5 and material.split()[-1] not in draft.noun:
            lead = [line("openers_with_material", material=material)]
        else:
            lead = [line("openers"), line("made_of", material=material)]
        lead += some(rng, draft.material.notes, 1, avoid)
    else:
        lead = [line("book_openers" if kind.preset == "books" else "openers")]
    lead += some(rng, kind.phrases, rng.choice((1, 2, 2)), avoid)

    stated = [(next(iter(kind.facts[key].says.get("*", ())), ""), value) for key, value in attributes.items() if key in kind.facts]
    detail = allowed([_stating(sentence, value, draft.noun) for sentence, value in stated if sentence], avoid)
    detail = rng.sample(detail, min(len(detail), rng.randint(2, 4)))
    if COLOUR in attributes and rng.random() < 0.4:
        detail.append(line("one_colour", colour=attributes[COLOUR].lower()))
    if "weight" in attributes and rng.random() < 0.6:
        detail.append(line("weighs", weight=attributes["weight"]))
    for name, values in draft.options.items():
        choices = [in_sentence(value) for value in values]
        if name == SIZE and len(choices) > 3:
            detail.append(line("size_run", first=choices[0], last=choices[-1]))
        elif name == SIZE or rng.random() < 0.7:
            detail.append(line("choices", name=name, any=listed(choices, "or"), all=listed(choices)))
    if "care" in attributes:
        detail.append(line("care", care=in_sentence(attributes["care"])))
    return "\n\n".join(text for part in (lead, detail) if (text := " ".join(filter(None, part))))


def describe_collection(nouns: Sequence[str], role: str, rng: Random, avoid: Avoid) -> str:
    return say(wording()[f"{role}_blurbs"], rng, avoid, examples=examples_of(nouns, more=len(nouns) > 3))


def examples_of(nouns: Sequence[str], *, more: bool) -> str:
    """Such as "mugs, plates, bowls and more"."""
    return listed([_plural(noun_in_sentence(noun)) for noun in nouns[:3]] + ["more"] * more)


def _stating(sentence: str, value: str, noun: str) -> str:
    if is_plural(noun):
        verbs = {"is": "are", "has": "have", "carries": "carry"}
        sentence = re.sub(r"^It (\w+)", lambda verb: f"They {verbs.get(verb[1], verb[1][:-1])}", sentence)
    text = sentence.replace("{:}", value).replace("{}", in_sentence(value))
    return capital(re.sub(r"\b([Aa]) (?=[aeio]|u[^ns]|8|1[18]\b)", r"\1n ", text))


def _plural(noun: str) -> str:
    head = noun.rpartition(" ")[2]
    if is_plural(noun) or not noun.isascii() or head in wording()["uncounted"]:
        return noun
    for ending, plural in (
        ("knife", "knives"),
        ("shelf", "shelves"),
        ("scarf", "scarves"),
        ("mouse", "mice"),
    ):
        if noun.endswith(ending):
            return noun.removesuffix(ending) + plural
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")

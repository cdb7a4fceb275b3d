"""Reviews that speak of the product's own facts, in the mood of their rating."""

from collections.abc import Sequence
from datetime import date, timedelta
from random import Random

from sandboxes.catalog.records import COLOUR, MATERIAL, SIZE, Review
from sitegen.catalog.chance import Avoid, some
from sitegen.catalog.copy import grammar, say
from sitegen.catalog.drafts import Draft
from sitegen.catalog.words import in_sentence
from sitegen.presets.goods import wording

LAST_DAY = date(2025, 5, 31)
COUNTS = (0, 0, 1, 2, 2, 3, 3, 4, 5, 6, 8)
RATING_WEIGHTS = ((0, 0, 1, 5, 16), (0, 1, 2, 7, 11), (1, 1, 3, 7, 7), (2, 3, 5, 4, 2))
"""Of one to five stars, for products from the loved to the disliked."""


def write_reviews(
    draft: Draft, added_on: date, authors: Sequence[str], rng: Random, avoid: Avoid
) -> tuple[Review, ...]:
    weights = rng.choices(RATING_WEIGHTS, (4, 5, 3, 1))[0]
    names = rng.sample(authors, min(len(authors), rng.choice(COUNTS)))
    said: set[str] = set()

    def repeated(sentence: str) -> bool:
        return sentence in said or avoid(sentence)

    reviews = []
    for author in names:
        rating = rng.choices(range(1, 6), weights)[0]
        mood = "good" if rating > 3 else "mixed" if rating == 3 else "bad"
        title = say(wording()[f"{mood}_titles"], rng, repeated, **grammar(draft.noun))
        sentences = _sentences(draft, rating, mood, rng, repeated)
        said.update((title, *sentences))
        written_on = added_on + timedelta(days=rng.randint(3, (LAST_DAY - added_on).days))
        if title and sentences:
            reviews.append(Review(rating, title, " ".join(sentences), author, written_on))
    return tuple(sorted(reviews, key=lambda review: review.written_on, reverse=True))


def _sentences(draft: Draft, rating: int, mood: str, rng: Random, avoid: Avoid) -> list[str]:
    words, kind = wording(), draft.kind
    fields = grammar(draft.noun) | {"use": rng.choice(kind.uses)}
    openers = words["book_good_openers" if kind.preset == "books" and mood == "good" else f"{mood}_openers"]
    sentences = [say(openers, rng, avoid, **fields)] if rng.random() < 0.7 else []
    known = {**draft.facts, **{name: rng.choice(list(values)) for name, values in draft.options.items()}}
    topics = [key for key in (MATERIAL, COLOUR, SIZE) if key in (draft.options if key == SIZE else known)]
    if topics and rating > 2 and rng.random() < 0.65:
        topic = rng.choice(topics)
        sentences.append(say(words[f"on_{topic}"], rng, avoid, value=in_sentence(known[topic]), **fields))
    if rating > 2:
        sentences += some(rng, kind.praise, 1, avoid)
    if rating < 4 or (rating == 4 and any(sentences) and rng.random() < 0.6):
        hedges = words["hedges"] if rating > 2 and any(sentences) else ("{gripe}",)
        for gripe in some(rng, kind.gripes, 1, avoid):
            sentences.append(say(hedges, rng, avoid, gripe=in_sentence(gripe)))
    if rng.random() < 0.45 or not any(sentences):
        sentences.append(say(words[f"{mood}_closers"], rng, avoid, **fields))
    return [sentence for sentence in sentences if sentence]

"""Guessing from a merchant's words what a product looks like, for a shop that does not fetch its pictures."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from PIL import ImageColor

from sitegen.catalog.matching import GENERAL, Goods, kinds_named, unknown_kind
from sitegen.catalog.words import says, stems
from sitegen.imports.model import Entry
from sitegen.presets.goods import Kind, Material, Trade, materials, swatches, trades

_ASIDE = re.compile(r" [-–—|/] |[,(|]| (?:with|in|for|by) ", re.IGNORECASE)
_FEWEST = 0.05
"""A trade with a smaller share of the products is taken for a coincidence of words."""


def recognise_all(entries: Sequence[Entry]) -> tuple[Trade, list[Goods]]:
    """The shop's line of business, and each product's type."""
    candidates = [_candidates(entry) for entry in entries]
    votes = Counter(preset for found in candidates for preset in dict.fromkeys(item.kind.preset for item in found))
    likely = {GENERAL, *(preset for preset, count in votes.items() if count >= _FEWEST * len(entries))}
    goods = []
    for entry, found in zip(entries, candidates, strict=True):
        # Where the title and the type agree, it is no coincidence either.
        trusted = [item for item in found if item.kind.preset in likely or found.count(item) > 1]
        namesakes = [item for item in trusted if item.noun == trusted[0].noun]
        noun = " ".join((entry.type or _ASIDE.split(entry.title)[0] or entry.title).lower().split()[-3:])[:40]
        goods.append(max(namesakes, key=lambda item: votes[item.kind.preset]) if trusted else _unknown(noun))
    preset, count = next(iter(Counter(item.kind.preset for item in goods).most_common(1)))
    return trades()[preset if count > len(entries) / 2 else GENERAL], goods


def _candidates(entry: Entry) -> list[Goods]:
    """Likeliest first. A name ends with its noun, before any aside."""
    found = []
    for text in (_ASIDE.split(entry.title)[0], entry.type or "", *(path[-1] for path in entry.categories if path)):
        words = tuple(word for word in stems(text)[:24] if word.isalpha())
        for end in range(len(words), max(0, len(words) - 2), -1):
            found += [Goods(kind.noun, kind) for kind in kinds_named(words[:end])]
    return found


@lru_cache(maxsize=4096)
def _unknown(noun: str) -> Goods:
    return Goods(noun, unknown_kind(noun))


@lru_cache(maxsize=4096)
def colour_named(text: str) -> str | None:
    """The `#rrggbb` of the first colour that the words name, as in "Heather Gray / White"."""
    known = {name.lower(): colour for name, colour in swatches().items()}
    words = re.findall(r"[a-z]+", text.lower().replace("gray", "grey"))
    for place, word in enumerate(words):
        if colour := known.get(" ".join(words[place : place + 2])) or known.get(word):
            return colour
    web = next((word for word in words if word in ImageColor.colormap and word not in ("linen", "snow")), None)
    return "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(web)) if web else None


def material_named(text: str, kind: Kind) -> Material | None:
    """Of those that such goods are made of, the one that the words name, or else the commonest."""
    name = next((name for name in kind.materials if says(text, name)), next(iter(kind.materials), ""))
    return materials().get(name)

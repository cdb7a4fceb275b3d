"""Guessing from a merchant's words what a product looks like, for a shop that does not fetch its pictures."""

import re
from collections import Counter
from collections.abc import Sequence, Set
from functools import lru_cache

from PIL import ImageColor

from sandboxes.pictures.icons import icon_for
from sitegen.catalog.matching import GENERAL, Goods, Matcher, kinds_named, unknown_kind
from sitegen.catalog.tree import plan
from sitegen.catalog.words import clipped, is_plural, says, stems, title_case
from sitegen.imports.model import Entry
from sitegen.presets.goods import Kind, Material, Trade, materials, swatches, trades, wording
from specgen.model import CatalogSpec

_ASIDE = re.compile(r" [-–—|/] |[,(|]| (?:with|in|for|by) ", re.IGNORECASE)
_NICKNAME = re.compile(r'(?<!\S)["“„«][^"“”»]*["“”»]?')
_SYMBOLS = re.compile(r"[^\w\s&'’./+%-]")
_FEWEST = 0.05
"""A trade with a smaller share of the products is taken for a coincidence of words."""


def recognise_all(entries: Sequence[Entry], planned: CatalogSpec) -> tuple[Trade, list[Goods]]:
    """The shop's line of business, and each product's type. One that is only a guess has no noun."""
    candidates = [_candidates(entry) for entry in entries]
    votes = Counter(preset for found in candidates for preset in dict.fromkeys(item.kind.preset for item in found))
    likely = {GENERAL, *(preset for preset, count in votes.items() if count >= _FEWEST * len(entries))}
    endings = Counter(word for entry in entries for word in stems(_name(entry.title))[-1:])
    common = {word for word, count in endings.items() if count >= max(2, _FEWEST * len(entries))}
    named = []
    for entry, found in zip(entries, candidates, strict=True):
        # Where the title and the type agree, it is no coincidence either.
        trusted = [item for item in found if item.kind.preset in likely or found.count(item) > 1]
        namesakes = [item for item in trusted if item.noun == trusted[0].noun]
        best = max(namesakes, key=lambda item: votes[item.kind.preset], default=None)
        named.append(best or _unknown(_own_noun(entry, common)))
    guess = _guess(named, planned)
    goods = [item if item.noun else guess for item in named]
    preset, count = next(iter(Counter(item.kind.preset for item in goods).most_common(1)))
    return trades()[preset if count > len(entries) / 2 else GENERAL], goods


def label_of(entry: Entry, goods: Goods) -> tuple[str, str]:
    """The maker and the name to print on a pack."""
    brand = entry.brand or ""
    unbranded = re.sub(rf"^{re.escape(brand)}\b[\s:|–—-]*", "", entry.title, flags=re.IGNORECASE)
    name = title_case(goods.noun) if goods.noun and goods.kind.shapes else _name(unbranded) or entry.title
    return clipped(_SYMBOLS.sub("", brand), 24), clipped(_SYMBOLS.sub("", name), 32)


def _name(title: str) -> str:
    return _ASIDE.split(_NICKNAME.sub("", title))[0].strip()


def _own_noun(entry: Entry, common: Set[str]) -> str:
    """For goods of no known kind. A long title's last word is a model's name, unless it is a `common` ending."""
    title = stems(_name(entry.title))
    shelves = [path[-1].lower() for path in entry.categories if path]
    words = [word for shelf in shelves if is_plural(shelf) for word in stems(shelf)[-1:]]
    words += [word for word in title[-1:] if not entry.type and (len(title) <= 2 or word in common)]
    nouns = [" ".join((entry.type or "").lower().split()[-3:])[:40]]
    nouns += [word for word in words if word not in wording()["vague_titles"]]
    return next(filter(icon_for, nouns), nouns[0])


def _guess(goods: Sequence[Goods], planned: CatalogSpec) -> Goods:
    """The kind of most named products, or the spec's commonest if hardly any is named. Mixed goods allow no guess."""
    kinds = Counter(item.kind for item in goods if item.noun)
    if kinds.total() >= _FEWEST * len(goods):
        kind, count = kinds.most_common(1)[0]
        return Goods("", kind) if count > max(1, kinds.total() / 2) else _unknown("")
    nodes = [node for node in plan(planned) if node.count]
    matcher, kinds = Matcher(nodes), Counter()
    for node in nodes:
        kinds[matcher.goods(node)[0].kind] += node.count
    return Goods("", kinds.most_common(1)[0][0])


def _candidates(entry: Entry) -> list[Goods]:
    """Likeliest first. A name ends with its noun, before any aside."""
    found = []
    for text in (_name(entry.title), entry.type or "", *(path[-1] for path in entry.categories if path)):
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

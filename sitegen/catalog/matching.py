"""Which known product types a collection's nouns and titles stand for."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from sitegen.catalog.tree import Node
from sitegen.catalog.words import is_plural, singular, stems
from sitegen.presets.goods import Kind, Trade, trades, wording

GENERAL = "general"
COLLECTIVES = ("set", "kit", "pair", "bundle")
CLOSED_TRADES = ("books", "toys", "pets")
"""Under these, any title stays in the trade: Toys > Kitchen holds no real knives."""
_JOINTS = re.compile(r"[&,/+]| and ")
"""Between the things that one title names, as in "Pots & Pans"."""
Stems = tuple[str, ...]


@dataclass(frozen=True)
class Goods:
    """A product type under the name that this shop gives it."""

    noun: str
    kind: Kind


@dataclass(frozen=True)
class _Index:
    names: Mapping[Stems, list[Kind]]
    heads: Mapping[str, list[Kind]]
    """By the last word of any name, which alone is weak evidence: a brake pad is no sleeping pad."""
    groups: Mapping[Stems, list[Kind]]
    trades: Mapping[Stems, list[Kind]]


class Matcher:
    def __init__(self, nodes: Sequence[Node]) -> None:
        votes: Counter[str] = Counter()
        known = asked = 0.0
        for node in (node for node in nodes if node.spec.own_products):
            titled = [kind for title in node.titles if not _vague(title) for kind in _titled(title)]
            if not node.spec.types and all(map(_vague, node.titles)):
                continue
            for found in [_exactly(noun) or kinds_named(stems(noun)) + titled for noun in node.spec.types] or [titled]:
                weight = node.spec.own_products / max(1, len(node.spec.types))
                presets = list(dict.fromkeys(kind.preset for kind in found))
                asked += weight
                known += weight * bool(presets)
                for preset in presets:
                    votes[preset] += round(1000 * weight / len(presets))
        self._familiar = known > asked / 2
        self._dominant = votes.most_common(1)[0][0] if self._familiar else GENERAL
        self._mixed = self._familiar and votes[self._dominant] < 0.4 * votes.total()

    @property
    def trade(self) -> Trade:
        """The line of business that the shop as a whole is in."""
        return trades()[GENERAL if self._mixed else self._dominant]

    def goods(self, node: Node) -> list[Goods]:
        """What a category holds, commonest first."""
        nouns = dict.fromkeys(" ".join(noun.lower().split()) for noun in node.spec.types)
        if nouns:
            return [Goods(noun, self._kind(noun, node.titles)) for noun in nouns]
        kinds = self._by_titles(node.titles)
        own = _own_nouns(node.titles)
        # In a shop of known goods, "Ukuleles" still names a thing, but "Summer" does not.
        if not kinds and own and (not self._familiar or is_plural(node.spec.title.lower())):
            return [Goods(noun, unknown_kind(noun)) for noun in own]
        kinds = kinds or [kind for kind in trades()[self._dominant].kinds if not kind.broad]
        fitting = [kind for kind in kinds if kind.department in (None, department(node.titles) or kind.department)]
        return [Goods(_as_titled(kind, node.spec.title), kind) for kind in fitting or kinds]

    def _kind(self, noun: str, titles: Sequence[str]) -> Kind:
        if exact := _exactly(noun):
            return max(exact, key=lambda kind: kind.preset == self._dominant)
        # "Mug with lid" and "set of bowls" have their head elsewhere than at the end.
        words = stems(re.sub(r"^\w+ of | (with|for|in) .*", "", noun))
        near = self._by_titles(titles)
        groups = {(kind.preset, kind.group) for kind in near}
        presets = {kind.preset for kind in near}
        while words:
            scored = []
            for length, kind in _candidates(words):
                at_home = kind.preset in presets or kind.preset == self._dominant
                if length >= 2 or at_home or (length >= 1 and self._familiar):
                    score = length + 0.6 * (kind.preset in presets) + 0.3 * ((kind.preset, kind.group) in groups)
                    scored.append((score + 0.25 * (kind.preset == self._dominant), kind))
            if scored:
                return max(scored, key=lambda pair: pair[0])[1]
            words = words[:-1] if words[-1] in COLLECTIVES else ()
        # A title that names one thing ("Jackets") vouches for an unknown noun; "Cookware" does not.
        if namesakes := [kind for kind in near if kind in kinds_named(stems(titles[0]))]:
            return namesakes[0]
        if near and (near[0].preset == "books" or near[0].preset == self._dominant):
            return near[0] if near[0].preset == "books" else unknown_kind(noun, near[0])
        return unknown_kind(noun)

    def _by_titles(self, titles: Sequence[str]) -> list[Kind]:
        """Narrowed from the root down, so that Dogs > Beds and Books > Cooking stay in their trade."""
        found: list[Kind] = []
        for title in reversed(titles):
            matches = _titled(title)
            within = {kind.preset for kind in found} or {self._dominant}
            heads = [kind for part in _parts(title) for kind in _index().heads.get(" ".join(part), [])]
            close = [kind for kind in matches if kind.preset in within]
            loose = [kind for kind in heads if kind.preset in within]
            if close or loose:
                wider = close + [kind for kind in loose if not close or kind.group == close[0].group]
                found = [kind for kind in wider if kind in found] or wider
            elif matches and not _vague(title) and not (found and found[0].preset in CLOSED_TRADES):
                trusted = self._familiar or any(part in _index().names for part in _parts(title))
                found = [kind for kind in matches if kind.preset == matches[0].preset] if trusted else found
        return list({kind.noun: kind for kind in found}.values())


@lru_cache(maxsize=4096)
def department(titles: tuple[str, ...]) -> str | None:
    words = {word for title in titles for word in stems(title)}
    women, men = bool(words & {"women", "woman", "lady"}), bool(words & {"men", "man"})
    return None if women == men else "Women" if women else "Men"


def unknown_kind(noun: str, neighbour: Kind | None = None) -> Kind:
    """Claims nothing that could be false of unknown goods, and leaves the picture to their name."""
    plain = replace(
        trades()[GENERAL].kinds[0], noun=noun, shapes=(), substitutes=(), accessories=(), bundle=(), fits={}
    )
    if neighbour is None:
        return replace(plain, colours=())
    if neighbour.packaging:
        return replace(plain, shapes=("carton",), colours=(), packaging=neighbour.packaging, price=neighbour.price)
    return replace(plain, materials=neighbour.materials, colours=neighbour.colours, price=neighbour.price)


def _own_nouns(titles: Sequence[str]) -> list[str]:
    for title in titles:
        parts = [part.strip() for part in _JOINTS.split(title.lower()) if stems(part)]
        if parts := [part for part in parts if not _vague(part)]:
            return list(dict.fromkeys(re.sub(r"[a-z]+$", lambda word: singular(word[0]), p) for p in parts))
    return []


def _as_titled(kind: Kind, title: str) -> str:
    """A collection called Skillets sells skillets, not frying pans."""
    parts = _parts(title)
    if any(stems(kind.noun)[-len(part) :] == part or part in _index().groups for part in parts):
        return kind.noun
    return next((name for name in kind.synonyms if stems(name) in parts), kind.noun)


def _vague(title: str) -> bool:
    return all(part[-1] in wording()["vague_titles"] for part in _parts(title))


def _parts(title: str) -> list[Stems]:
    return [words for part in _JOINTS.split(title.lower()) if (words := stems(part))]


def _candidates(words: Stems) -> list[tuple[float, Kind]]:
    """Each kind that a name may mean, with the number of words that say so."""
    index = _index()
    whole = [(len(words) - i, kind) for i in range(len(words)) for kind in index.names.get(words[i:], [])]
    return [*whole, *((0.5, kind) for kind in index.heads.get(words[-1], []) if words[-1] not in COLLECTIVES)]


def _exactly(noun: str) -> list[Kind]:
    return [kind for kind in _index().names.get(stems(noun), []) if kind.noun == noun]


def kinds_named(words: Stems) -> list[Kind]:
    return next((list(_index().names[words[i:]]) for i in range(len(words)) if words[i:] in _index().names), [])


def _titled(title: str) -> list[Kind]:
    index = _index()
    found: list[Kind] = []
    for part in _parts(title):
        for words in (part[start:] for start in range(len(part))):
            if kinds := [kind for table in (index.names, index.groups, index.trades) for kind in table.get(words, [])]:
                found += kinds
                break
    return found


@cache
def _index() -> _Index:
    names: dict[Stems, list[Kind]] = defaultdict(list)
    heads: dict[str, list[Kind]] = defaultdict(list)
    groups: dict[Stems, list[Kind]] = defaultdict(list)
    wholes: dict[Stems, list[Kind]] = defaultdict(list)
    for trade in sorted(trades().values(), key=lambda trade: trade.name == GENERAL):
        # The general file's first type is a stand-in, and its mug must not compete with the kitchen's.
        kinds = [k for k in trade.kinds[1:] if stems(k.noun) not in names] if trade.name == GENERAL else trade.kinds
        for kind in kinds:
            for words in dict.fromkeys(stems(name) for name in (kind.noun, *kind.synonyms)):
                names[words].append(kind)
            if kind.broad:
                continue
            heads[stems(kind.noun)[-1]].append(kind)
            for word in trade.groups[kind.group]:
                groups[stems(word)].append(kind)
            for word in trade.words:
                wholes[stems(word)].append(kind)
        for kind in kinds:
            for name in () if kind.broad else kind.synonyms:
                heads[stems(name)[-1]].append(kind)
    return _Index(dict(names), dict(heads), dict(groups), dict(wholes))

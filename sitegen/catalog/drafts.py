"""The facts of each product in a category: its type, material, attributes and options."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from sandboxes.catalog.records import COLOUR, MATERIAL, SIZE
from sitegen.catalog.chance import Avoid, allowed, apportion
from sitegen.catalog.matching import Goods, department
from sitegen.catalog.tree import Node
from sitegen.catalog.words import stems
from sitegen.presets.facts import Scale
from sitegen.presets.goods import Kind, Material, common_options, materials, palettes

MAX_AXES = 3
MAX_VARIANTS = 24
SIBLING_SHARE = 0.14
AMOUNTS = ("weight", "net weight", "volume", "capacity")
SPELLINGS = {"color": COLOUR, "colors": COLOUR, "colours": COLOUR, "sizes": SIZE, "materials": MATERIAL}


@dataclass(frozen=True)
class Draft:
    noun: str
    kind: Kind
    material: Material | None
    """What pictures show. It is also a fact unless the shopper chooses it."""
    facts: Mapping[str, str]
    options: Mapping[str, Mapping[str, float]]
    """Each option's values, with their price against the cheapest."""
    family: int
    """Shared by near-duplicates, which have one brand and one line name."""
    differs_in: str | None = None
    """The one fact that tells a near-duplicate from the first of its family."""

    @property
    def worth(self) -> float:
        """A likely price in US dollars."""
        material = self.material.price if self.material and MATERIAL in self.facts else 1
        return self.kind.price * material * math.prod(self._growth(key) for key in self.facts)

    @property
    def attributes(self) -> dict[str, str]:
        """The facts, and those that follow from them."""
        found = dict(self.facts)
        if self.material and MATERIAL in self.facts:
            known = self.material.facts
            found |= {key: known[key] for key in self.kind.material_facts if key in known}
        if self.kind.grams and all(max(values.values()) == 1 for values in self.options.values()):
            density = self.material.weight / materials()[self.kind.materials[0]].weight if self.material else 1
            grams = self.kind.grams * density * self._growth(self.kind.size) ** 1.3
            found["weight"] = f"{grams / 1000:.1f} kg" if grams >= 995 else f"{max(5, 5 * round(grams / 5))} g"
        return {key: value for key, value in found.items() if key not in self.options}

    def _growth(self, key: str) -> float:
        scale = self.kind.facts.get(key)
        if scale is None or self.facts.get(key) not in scale.values:
            return 1
        return float((1 + scale.step) ** (scale.values.index(self.facts[key]) - (len(scale.values) - 1) / 2))


def option_shares(node: Node) -> dict[str, float]:
    shares: dict[str, float] = {}
    for name, share in node.spec.options.items():
        key = SPELLINGS.get(name.lower(), name.lower())
        shares[key] = max(share, shares.get(key, 0))
    return shares


def draft_category(
    node: Node, goods: Sequence[Goods], shares: Mapping[str, float], rng: Random, avoid: Avoid
) -> list[Draft]:
    if not node.spec.types:
        goods = _affordable([item for item in goods if not avoid(item.noun)] or goods, node, rng)
    counts = apportion(node.count, [1 / (rank + 3) for rank in range(len(goods))])
    slots = [item for item, count in zip(goods, counts, strict=True) for _ in range(count)]
    drafts: list[Draft] = []
    latest: dict[tuple[str, ...], Draft] = {}
    for index, (item, axes) in enumerate(zip(slots, _deal_options(slots, shares, rng), strict=True)):
        elder = latest.pop((item.noun, *axes), None)
        draft = _sibling(elder, node.titles, rng, avoid) if elder and rng.random() < SIBLING_SHARE else None
        if draft is None:
            draft = latest[item.noun, *axes] = _draft(item, axes, node.titles, index, rng, avoid)
        drafts.append(draft)
    return drafts


def _affordable(goods: Sequence[Goods], node: Node, rng: Random) -> list[Goods]:
    """With only a title to go by, prefer the types that sell at the category's prices."""
    shuffled = rng.sample(goods, len(goods))
    if prices := node.spec.prices:
        low, high = float(prices.min) / 1.5, float(prices.max) * 1.5
        shuffled = [item for item in shuffled if low <= item.kind.price <= high] or shuffled
    return shuffled[: max(3, node.count // 2)]


def _deal_options(slots: Sequence[Goods], shares: Mapping[str, float], rng: Random) -> list[list[str]]:
    """Each option goes to its share of the products, first to those that it suits."""
    axes: list[list[str]] = [[] for _ in slots]
    for name in sorted(shares, key=lambda name: (-shares[name], name)):
        free = [index for index in rng.sample(range(len(slots)), len(slots)) if len(axes[index]) < MAX_AXES]
        free.sort(key=lambda index: (not _suits(slots[index].kind, name), len(axes[index]) == MAX_AXES - 1))
        for index in free[: round(shares[name] * len(slots))]:
            axes[index].append(name)
    return [sorted(names, key=lambda name: (name != COLOUR, name != SIZE, name)) for names in axes]


def _suits(kind: Kind, option: str) -> bool:
    if option == COLOUR:
        return bool(kind.colours) and (not kind.materials or any(not materials()[m].tone for m in kind.materials))
    if option == MATERIAL:
        return len(kind.materials) > 1
    scale = kind.facts.get(_fact_varied(kind, option))
    return scale is not None and len(scale.values) > 1


def _fact_varied(kind: Kind, option: str) -> str:
    """The fact that an option takes the place of: "length" that of a knife's "blade length"."""
    if option == SIZE or (option in AMOUNTS and kind.size in AMOUNTS):
        return kind.size
    name = option.replace("flavor", "flavour")
    return name if name in kind.facts else next((key for key in kind.facts if key.endswith(f" {name}")), name)


def _draft(item: Goods, axes: list[str], titles: Sequence[str], family: int, rng: Random, avoid: Avoid) -> Draft:
    kind = item.kind
    choices = _materials(item, titles, avoid)
    if COLOUR in axes:
        choices = [material for material in choices if not material.tone] or choices
    offered = rng.sample(choices, min(len(choices), 2 if MATERIAL in axes else 1))
    material = min(offered, key=lambda each: each.price, default=None)
    colours = _colours(kind, material, avoid)
    varied = [_fact_varied(kind, name) for name in axes]
    facts = {MATERIAL: material.name} if material and MATERIAL not in axes else {}
    if COLOUR not in axes and kind.colours and not any(each.tone for each in offered):
        facts[COLOUR] = next((name for name in colours if _says(item.noun, name)), rng.choice(colours))
    for key, scale in kind.facts.items():
        if key not in varied and (key != SIZE or scale.step):
            facts[key] = rng.choice(_values(scale, item.noun, avoid))
    if kind.preset in ("apparel", "footwear") and (who := department(titles)):
        facts["department"] = who

    options: dict[str, dict[str, float]] = {}
    for place, name in enumerate(axes):
        if name == COLOUR:
            options[name] = dict.fromkeys(rng.sample(colours, min(len(colours), rng.choice((2, 2, 3, 3, 4)))), 1)
        elif name == MATERIAL and material and len(offered) > 1:
            options[name] = {m.name: m.price / material.price for m in sorted(offered, key=lambda m: m.price)}
        else:
            # Two options that varied one fact could disagree about it.
            taken = varied[place] in varied[:place]
            options[name] = _axis(common_options()["other"] if taken else _scale_of(kind, name), name, rng)
    return Draft(item.noun, kind, material, facts, _trimmed(options), family)


def _scale_of(kind: Kind, option: str) -> Scale:
    if option != MATERIAL and _suits(kind, option):
        return kind.facts[_fact_varied(kind, option)]
    common = common_options()
    return next(common[word] for word in (*reversed(stems(option)), "other") if word in common)


def _axis(scale: Scale, name: str, rng: Random) -> dict[str, float]:
    values = tuple(dict.fromkeys(scale.values))
    if scale.step or name != SIZE:
        count = rng.randint(2, min(4, len(values)))
        start = rng.randint(0, len(values) - count)
        values = values[start : start + count]
    return {value: (1 + scale.step) ** index for index, value in enumerate(values)}


def _trimmed(options: dict[str, dict[str, float]]) -> dict[str, dict[str, float]]:
    while math.prod(len(values) for values in options.values()) > MAX_VARIANTS:
        # A run of sizes with its end missing looks wrong sooner than a colour less.
        name = max((n for n in options if len(options[n]) > 2), key=lambda n: (n != SIZE, len(options[n])))
        options[name].popitem()
    return options


def _sibling(elder: Draft, titles: Sequence[str], rng: Random, avoid: Avoid) -> Draft | None:
    kind, material = elder.kind, elder.material
    choices = {key: _values(kind.facts[key], elder.noun, avoid) for key in elder.facts if key in kind.facts}
    choices = {key: values for key, values in choices.items() if key in (kind.size, *kind.titled)}
    if COLOUR in elder.facts and not _says(elder.noun, elder.facts[COLOUR]):
        choices[COLOUR] = _colours(kind, material, avoid)
    if material and MATERIAL in elder.facts:
        others = _materials(Goods(elder.noun, kind), titles, avoid)
        choices[MATERIAL] = [other.name for other in others if bool(other.tone) == bool(material.tone)]
    changes = {key: [value for value in values if value != elder.facts[key]] for key, values in choices.items()}
    if not any(changes.values()):
        return None
    key = rng.choice([key for key, values in changes.items() if values])
    value = rng.choice(changes[key])
    material = materials()[value] if key == MATERIAL else material
    return replace(elder, material=material, facts={**elder.facts, key: value}, differs_in=key)


def _materials(item: Goods, titles: Sequence[str], avoid: Avoid) -> list[Material]:
    """A "linen shirt" is made of linen, and so is a shirt filed under Linen."""
    known, own = materials(), item.kind.materials
    noun = item.noun.replace("wooden", "beech")
    modifiers = stems(noun)[:-1]
    named = (
        [name for name in own if _says(noun, name)]
        or [name for name in own if set(stems(name)) & set(modifiers)]
        or [name for name in known if own and _says(" ".join(modifiers), name)]
        or [name for name in own if any(_says(title, name) for title in titles)]
    )
    return [known[name] for name in named or allowed(own, avoid) or own]


def _colours(kind: Kind, material: Material | None, avoid: Avoid) -> list[str]:
    names = kind.colours or palettes()["basic"]
    if material and material.tone:
        names = palettes().get(material.finish, names)
    free = allowed(names, avoid)
    return list(dict.fromkeys(free if len(free) > 1 else names))


def _values(scale: Scale, noun: str, avoid: Avoid) -> list[str]:
    named = [value for value in scale.values if _says(noun, value)]
    return named or allowed(scale.values, avoid) or list(scale.values)


def _says(text: str, name: str) -> bool:
    return f" {' '.join(stems(name))} " in f" {' '.join(stems(text))} "

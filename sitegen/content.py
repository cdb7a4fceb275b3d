"""All that a shop holds, invented from its spec and a seed without a language model."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from sandboxes.catalog.records import COLOUR, Collection, Product
from sandboxes.identity import Identity
from sandboxes.pictures.recipes import Recipe
from shopcore.errors import InputError
from shopcore.seeds import seeded
from sitegen.brand import invent_brands, invent_identity, invent_name, invent_people
from sitegen.catalog.album import Album
from sitegen.catalog.chance import Avoid, carried
from sitegen.catalog.copy import describe_collection, examples_of
from sitegen.catalog.matching import Matcher
from sitegen.catalog.products import Made, Workshop
from sitegen.catalog.tree import Node, Placed, memberships, plan, sale_counts
from sitegen.presets.goods import swatches
from specgen.model import MAX_PRODUCTS, Spec


@dataclass(frozen=True)
class Content:
    identity: Identity
    collections: tuple[Collection, ...]
    products: tuple[Product, ...]
    """In the shop's featured order."""
    pictures: Mapping[str, Recipe]
    """How to draw each file, by its path inside `media/`."""


def invent(spec: Spec, seed: int, avoid: Callable[[str], bool] = lambda text: False) -> Content:
    """`avoid` says that a text holds something of the real store's; another is drawn in its place."""
    total = spec.catalog.products
    if total > MAX_PRODUCTS:
        raise InputError(f"a shop can have up to {MAX_PRODUCTS:,} products, not {total:,}; lower it with --products")
    avoid = lru_cache(maxsize=50_000)(avoid)
    nodes = plan(spec.catalog)
    matcher = Matcher(nodes)
    album = Album(spec.design, total)
    name = invent_name(matcher.trade, [node.handle for node in nodes], seed, avoid)
    people = invent_people(spec.market.locale, min(600, 20 + total), seed, avoid)
    workshop = Workshop(spec, seed, invent_brands(name, total, seed, avoid), people, album, avoid)

    sold_out = carried([node.count * node.spec.sold_out for node in nodes])
    made = [
        each
        for node, reduced, gone in zip(nodes, sale_counts(nodes), sold_out, strict=True)
        if node.count
        for each in workshop.category(node, matcher.goods(node), reduced, gone)
    ]
    seeded(seed, "featured").shuffle(made)
    placed = [Placed(m.node, m.product.variants[0].compare_at is not None, m.product.added_on) for m in made]
    products = tuple(
        replace(each.product, collections=handles)
        for each, handles in zip(made, memberships(nodes, placed, seed), strict=True)
    )
    collections = _collections(nodes, products, made, album, seed, avoid)

    dearest_first = sorted(made[:40], key=lambda each: -each.product.lead_variant.price)
    identity = invent_identity(
        name,
        matcher.trade,
        matcher.trade.goods or examples_of(_commonest_types(products), more=True),
        spec.market.locale,
        seed,
        avoid,
        banner=album.banner([each.item for each in dearest_first]),
        swatches=_swatches(products),
    )
    return Content(identity, collections, products, album.pictures)


def _collections(
    nodes: Sequence[Node],
    products: Sequence[Product],
    made: Sequence[Made],
    album: Album,
    seed: int,
    avoid: Avoid,
) -> tuple[Collection, ...]:
    members: dict[str, list[int]] = defaultdict(list)
    for index, product in enumerate(products):
        for handle in product.collections:
            members[handle].append(index)
    collections = []
    for node in (node for node in nodes if node.handle in members):
        rng = seeded(seed, "collection", node.handle)
        listed = members[node.handle]
        nouns = _commonest_types([products[index] for index in listed])
        collections.append(
            Collection(
                handle=node.handle,
                title=node.spec.title,
                description=describe_collection(nouns, node.spec.role, rng, avoid),
                parent=node.ancestors[0].handle if node.ancestors else None,
                role=node.spec.role,
                picture=album.tile([made[index].item for index in rng.sample(listed, min(20, len(listed)))], rng),
            )
        )
    return tuple(collections)


def _commonest_types(products: Sequence[Product]) -> list[str]:
    return [noun for noun, _ in Counter(product.type for product in products).most_common()]


def _swatches(products: Sequence[Product]) -> dict[str, str]:
    used = {facts.get(COLOUR) for p in products for facts in (p.attributes, *(v.options for v in p.variants))}
    return {name: colour for name, colour in swatches().items() if name in used}

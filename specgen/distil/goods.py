"""The catalog's part of the spec: the tree of collections and their statistics."""

from collections import Counter
from typing import Any

from explorer.survey.files import Surveyed
from explorer.survey.model import Collection, Product, Statistics
from shopcore.money import rounded, to_minor
from specgen.distil.words import AllowList
from specgen.model import CatalogSpec, CollectionSpec, Prices

MAX_ENDINGS = 6
_MAX_DEPTH = 5
_UNNAMED = {"category": ("Range", "Goods"), "sale": ("Sale", "Reduced"), "selection": ("Selection", "Picks")}


def catalog_spec(surveyed: Surveyed, words: AllowList, currency: str) -> CatalogSpec:
    survey = surveyed.survey
    goods = _Goods(surveyed, words, currency)
    collections = goods.below(())
    if survey.catalog.uncategorized.products:
        loose = [product for product in surveyed.products if product.category is None]
        figures = goods.figures(survey.catalog.uncategorized, loose, "")
        title = words.first(["More", "Other goods"] if collections else ["Goods", "Wares"])
        collections.append(CollectionSpec(title=title, products=len(loose), **figures))
    return CatalogSpec(
        products=survey.catalog.estimated_products,
        sampled=survey.catalog.sampled,
        price_endings=_endings(surveyed.products, currency),
        collections=tuple(collections),
    )


class _Goods:
    def __init__(self, surveyed: Surveyed, words: AllowList, currency: str) -> None:
        self._surveyed, self._words, self._currency = surveyed, words, currency

    def below(self, path: tuple[str, ...]) -> list[CollectionSpec]:
        found: list[CollectionSpec] = []
        # Two collections may have the same titles all the way up; the first stands for both.
        children = {c.path: c for c in reversed(self._surveyed.survey.collections) if c.path[:-1] == path and c.size}
        for collection in reversed(children.values()):
            spec = self._collection(collection)
            if any(other.title.casefold() == spec.title.casefold() for other in found):
                spec = spec.model_copy(update={"title": f"{spec.title[:55]} {len(found) + 1}"})
            found.append(spec)
        return found

    def _collection(self, collection: Collection) -> CollectionSpec:
        own = [product for product in self._surveyed.products if product.category == " > ".join(collection.path)]
        figures = self.figures(collection.own, own, collection.path[-1]) if own else {}
        children = self.below(collection.path) if len(collection.path) < _MAX_DEPTH else []
        size = collection.size
        if collection.role == "category" and not self._surveyed.survey.catalog.partial:
            # A product that two categories list is built once, in its own.
            size = len(own) + sum(child.products for child in children if child.role == "category") or size
        by_type = (noun.capitalize() for noun in figures.get("types", ()))
        title = self._words.title(collection.path[-1]) or self._words.first([*by_type, *_UNNAMED[collection.role]])
        return CollectionSpec(title=title, role=collection.role, products=size, children=tuple(children), **figures)

    def figures(self, statistics: Statistics, products: list[Product], title: str) -> dict[str, Any]:
        amounts = [rounded(price, self._currency) for price in statistics.prices]
        options: dict[str, float] = {}
        for name, share in statistics.options.items():
            axis = self._words.option(name)
            options[axis] = round(min(1, options.get(axis, 0) + share), 2)
        return {
            "types": self._words.types((product.title for product in products), title),
            "prices": Prices(**dict(zip(Prices.model_fields, amounts, strict=True))) if amounts else None,
            "options": options,
            "on_sale": round(statistics.on_sale, 2),
            "sold_out": round(statistics.sold_out, 2),
        }


def _endings(products: list[Product], currency: str) -> dict[str, float]:
    prices = [product.price for product in products if product.price]
    counts = Counter(f"{to_minor(price, currency) % 100:02d}" for price in prices)
    common = sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))[:MAX_ENDINGS]
    total = sum(count for _, count in common)
    return {ending: round(count / total, 2) for ending, count in common} or {"00": 1}

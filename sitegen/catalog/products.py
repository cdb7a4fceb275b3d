"""From a category's figures to its finished products."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import combinations, islice
from random import Random

from sandboxes.catalog.records import COLOUR, Product, Review
from sandboxes.pictures.recipes import Item
from shopcore.seeds import seeded
from sitegen.brand import signature
from sitegen.catalog.album import Album
from sitegen.catalog.chance import Avoid
from sitegen.catalog.copy import describe
from sitegen.catalog.drafts import Draft, draft_category, option_shares
from sitegen.catalog.matching import Goods
from sitegen.catalog.prices import Till
from sitegen.catalog.reviews import LAST_DAY, write_reviews
from sitegen.catalog.titles import Titles
from sitegen.catalog.tree import Node
from sitegen.catalog.variants import make_variants
from sitegen.catalog.words import Handles, slug
from specgen.model import Spec


@dataclass(frozen=True)
class Made:
    product: Product
    """Listed in no collection yet."""
    node: Node
    item: Item
    """How it looks, for tiles and the banner."""


class Workshop:
    """Holds what all of a shop's products share, and what must be unique among them."""

    def __init__(
        self, spec: Spec, seed: int, brands: Sequence[str], people: Sequence[str], album: Album, avoid: Avoid
    ) -> None:
        self._features = spec.features
        self._seed = seed
        self._brands = brands
        self._people = people
        self._album = album
        self._avoid = avoid
        self._till = Till(spec.market.currency, spec.catalog.price_endings)
        self._titles = Titles(avoid)
        self._handles = Handles("product")
        # Drawn without order, so that a SKU says nothing of a product's category or price.
        self._numbers = iter(
            seeded(seed, "skus").sample(range(10_000, 100_000 + spec.catalog.products), spec.catalog.products)
        )

    def category(self, node: Node, goods: Sequence[Goods], on_sale: int, sold_out: int) -> Iterator[Made]:
        rng = seeded(self._seed, "category", node.handle)
        shares = option_shares(node) if self._features.variants else {}
        drafts = draft_category(node, goods, shares, rng, self._avoid)
        # Near-duplicates share their luck, so that the better of the two is the dearer.
        luck = [rng.uniform(0.85, 1.18) for _ in drafts]
        worths = [round(draft.worth * luck[draft.family], 6) for draft in drafts]
        prices = self._till.listed_prices(worths, node.spec.prices, rng)
        reduced, gone = (set(rng.sample(range(node.count), min(n, node.count))) for n in (on_sale, sold_out))
        brands = rng.sample(self._brands, min(len(self._brands), 2 + node.count // 8))
        for index, draft in enumerate(drafts):
            yield self._finish(node, draft, brands, prices[index], rng, index in reduced, index in gone)

    def _finish(
        self,
        node: Node,
        draft: Draft,
        brands: Sequence[str],
        price: int,
        rng: Random,
        on_sale: bool,
        sold_out: bool,
    ) -> Made:
        family_rng = seeded(self._seed, "family", node.handle, draft.family)
        brand = family_rng.choice(brands)
        if draft.kind.preset == "books" and "author" not in draft.options:
            draft = replace(draft, facts={"author": family_rng.choice(self._people), **draft.facts})
        title = self._titles.claim(draft, brand, family_rng, rng)
        sku = self._sku(brand)
        shots = self._album.shoot(draft, brand, title, seeded(self._seed, "look", node.handle, draft.family))
        paths = {colour: self._album.path(shot) for colour, shot in shots.items()}
        variants = make_variants(draft, sku, price, self._till, rng, on_sale=on_sale, sold_out=sold_out)
        added_on = LAST_DAY - timedelta(days=rng.randint(10, 900))
        reviewers = rng.sample(self._people, 10) if self._features.reviews else []
        product = Product(
            handle=self._handles.claim(title),
            title=title,
            brand=brand,
            type=draft.noun,
            description=self._description(draft, brand, rng),
            attributes=draft.attributes,
            variants=tuple(
                replace(v, picture=paths[v.options[COLOUR]]) if COLOUR in v.options else v for v in variants
            ),
            collections=(),
            pictures=(),
            added_on=added_on,
            reviews=self._reviews(draft, added_on, reviewers, rng),
        )
        main = shots[product.lead_variant.options.get(COLOUR)]
        pictures = tuple(dict.fromkeys([*self._album.views(main, rng), *paths.values()]))
        return Made(replace(product, pictures=pictures), node, main.item)

    def _sku(self, brand: str) -> str:
        """The brand's first letters and a number; other letters of it if those make one of the store's codes."""
        letters, number = slug(brand).replace("-", "").upper(), next(self._numbers)
        codes = [f"{''.join(three)}-{number}" for three in islice(combinations(letters, 3), 20)] or [f"X-{number}"]
        return next((code for code in codes if not any(map(self._avoid, (code, f"{code}-01")))), codes[-1])

    def _description(self, draft: Draft, brand: str, rng: Random) -> str:
        """Sentences that are each harmless may still fall into the store's own order."""
        for _ in range(20):
            if not self._avoid(text := describe(draft, brand, rng, self._avoid)):
                break
        return text

    def _reviews(self, draft: Draft, added_on: date, reviewers: list[str], rng: Random) -> tuple[Review, ...]:
        written = write_reviews(draft, added_on, list(dict.fromkeys(map(signature, reviewers))), rng, self._avoid)
        return tuple(review for review in written if not self._avoid(review.body))

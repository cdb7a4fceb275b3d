"""Which pictures a shop needs, and where each will lie."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from sandboxes.catalog.records import COLOUR
from sandboxes.pictures.icons import icon_for
from sandboxes.pictures.recipes import POSES, Item, Recipe, Shot, StillLife
from shopcore.colours import mix
from shopcore.seeds import digest
from sitegen.catalog.drafts import Draft
from sitegen.catalog.words import title_case
from sitegen.presets.goods import palettes, swatches
from specgen.model import Design

LONG_SIDE = 640
BANNER = (1600, 600)
MANY_PRODUCTS = 600
"""Past this, products have two views and share more files, since drawing each would take minutes."""

STUDIO = ("#f3f2ef", "#f1f1f1", "#f4f1ec", "#eff1f1")
WALLS = ("#e4d9cb", "#d5ddd5", "#d6dde4", "#e8d8d2", "#dfdcd4")
TRIMS = ("#2c2c2e", "#b98a57", "#6b4a32", "#d9d2c3", "#55606b")


class Album:
    def __init__(self, design: Design, products: int) -> None:
        ratio = design.picture_ratio
        self._size = round(LONG_SIDE * min(1, ratio)), round(LONG_SIDE / max(1, ratio))
        self._accent = design.accent
        self._thrifty = products > MANY_PRODUCTS
        self._paths: dict[Recipe, str] = {}
        self._turns: dict[str, int] = {}

    @property
    def pictures(self) -> dict[str, Recipe]:
        return {path: recipe for recipe, path in self._paths.items()}

    def shoot(self, draft: Draft, brand: str, title: str, rng: Random) -> dict[str | None, Shot]:
        """The main view in each colour on offer, or under None if there is no choice."""
        kind, material = draft.kind, draft.material
        shape = rng.choice(kind.shapes) if kind.shapes else icon_for(draft.noun) or "carton"
        # Products of one shape take turns at poses and trims, so that neighbours differ even in one colour.
        turn = self._turns[shape] = self._turns.get(shape, rng.randrange(60)) + 1
        own = swatches().get(draft.facts.get(COLOUR, "")) or (material.tone if material else None)
        on_cover = kind.preset == "books" and not self._thrifty
        item = Item(
            shape=shape,
            finish=material.finish if material and kind.shapes else "matte",
            colour=own or swatches()[rng.choice(kind.packaging or palettes()["packaging"])],
            trim=TRIMS[0 if self._thrifty else turn % len(TRIMS)],
            pattern=draft.facts.get("pattern", "Plain").lower(),
            label=(draft.facts.get("author", brand), title.split(":")[0])
            if on_cover
            else (brand, title_case(draft.noun)),
        )
        shot = Shot(
            item.without_unseen_label(),
            "front",
            turn % POSES,
            STUDIO[0 if self._thrifty else turn % 4],
            self._size,
        )
        if COLOUR not in draft.options:
            return {None: shot}
        return {name: replace(shot, item=replace(shot.item, colour=swatches()[name])) for name in draft.options[COLOUR]}

    def views(self, main: Shot, rng: Random) -> list[str]:
        wall = WALLS[0] if self._thrifty else rng.choice(WALLS)
        others = [replace(main, view="detail", pose=0), replace(main, view="scene", pose=0, backdrop=wall)]
        return [self.path(shot) for shot in (main, *others[: 1 if self._thrifty else 2])]

    def tile(self, items: Sequence[Item], rng: Random) -> str:
        wall = mix(rng.choice(WALLS), mix(self._accent, "#ffffff", 0.8), 0.35)
        return self.path(StillLife(_varied(items, 2), wall, self._size), "collections")

    def banner(self, items: Sequence[Item]) -> str:
        wall = mix(self._accent, "#fbf9f5", 0.74)
        return self.path(StillLife(_varied(items, 3), wall, BANNER, clear_left=0.52), "banners")

    def path(self, recipe: Recipe, folder: str = "products") -> str:
        if recipe not in self._paths:
            self._paths[recipe] = f"{folder}/{digest([repr(recipe)])[:16]}.jpg"
        return self._paths[recipe]


def _varied(items: Sequence[Item], count: int) -> tuple[Item, ...]:
    """The first few that differ in shape and colour, as far as any do."""
    chosen: list[Item] = []
    for _ in range(count):
        rest = [item for item in items[:60] if item not in chosen]
        if rest:
            chosen.append(
                min(
                    rest,
                    key=lambda item: sum(2 * (item.shape == c.shape) + (item.colour == c.colour) for c in chosen),
                )
            )
    return tuple(chosen)

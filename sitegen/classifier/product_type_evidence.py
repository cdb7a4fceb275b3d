"""How strongly one source speaks for each product type, and the context in which a title is read."""

from dataclasses import dataclass, field
from functools import lru_cache

from shoptwin.sitegen.classifier.product_type_lexicon import (
    STRENGTH_DOUBTFUL,
    STRENGTH_LIKELY,
    STRENGTH_SURE,
    ProductTypeGroup,
    accessory_type_for,
    broader_type,
    group_of,
    sector_of,
    type_lexicon,
)
from shoptwin.sitegen.classifier.title_tokenizer import word_lists
from shoptwin.sitegen.presets.product_type_presets import GENERAL_SECTOR, ProductType, general_product_type

FALLBACK_SHARE = 0.8
"""The part of a group's or sector's strength that goes to the type which stands for it."""

# The parts of a name's strength that go to the other types of its group and of its sector
_SAME_GROUP_SHARE = 0.42
_SAME_SECTOR_SHARE = 0.34
_KNOWN_SECTOR_BONUS = 0.25
_LOCKED_OUT_FACTOR = 0.25
_UNRELATED_COLLECTION_FACTOR = 0.58


@dataclass(frozen=True, slots=True)
class TitleParsingContext:
    """What is known before a title is read, from the shop and from the collections above it."""

    words: frozenset[str] = frozenset()
    """The words of the collections above it."""
    shop_words: frozenset[str] = frozenset()
    """The words that many of the shop's collections have."""
    sectors: frozenset[str] = frozenset()
    """The sectors that the collections above it name."""
    is_locked: bool = False
    """Whether names of goods outside `sectors` are not meant literally here, as under "Books" or "Toys"."""
    unrelated_factor: float = _UNRELATED_COLLECTION_FACTOR
    """What is left of a one-word name whose sector is not usually sold with `sectors`."""

    def adjust(self, strength: float, sector: str) -> float:
        """A name's strength in this context: higher within the known sectors, and lower outside them."""
        if sector in self.sectors:
            raised = min(STRENGTH_LIKELY, strength + _KNOWN_SECTOR_BONUS)
            return max(strength, raised)
        if self.is_locked:
            return strength * _LOCKED_OUT_FACTOR
        if not self.sectors:
            return strength
        if strength < STRENGTH_LIKELY:
            return strength / 2
        if strength > STRENGTH_SURE or _is_sold_with(sector, self.sectors):
            return strength
        return strength * self.unrelated_factor


@dataclass(eq=False)
class ProductTypeEvidence:
    """The strength with which a source speaks for each type, group and sector. Of two strengths, the higher is kept.

    It is hashed by identity, so that it can be part of a cache's key. Never change one that a cached function returned.
    """

    types: dict[ProductType, float] = field(default_factory=dict)
    scopes: dict[ProductTypeGroup, float] = field(default_factory=dict)
    accessory_noun: str = ""
    """The title's last noun, if that makes it an accessory: the "stand" of "Laptop Stand"."""

    @property
    def strongest(self) -> float:
        """The highest strength of any type, or 0."""
        return max(self.types.values(), default=0)

    def support(self, product_type: ProductType) -> float:
        """How strongly it speaks for a type, directly or through the type's group or sector."""
        return max(
            self.types.get(product_type, 0),
            _SAME_GROUP_SHARE * self.scopes.get(group_of(product_type), 0),
            _SAME_SECTOR_SHARE * self.scopes.get(sector_of(product_type), 0),
        )

    def types_at_least(self, min_strength: float) -> list[ProductType]:
        """The types that it names with this strength or more."""
        return [product_type for product_type, strength in self.types.items() if strength >= min_strength]

    def named_sectors(self) -> frozenset[str]:
        """The sectors that it clearly names."""
        sectors = frozenset(scope.sector for scope, strength in self.scopes.items() if strength >= STRENGTH_DOUBTFUL)
        return sectors - {GENERAL_SECTOR}

    def add_type(self, product_type: ProductType, strength: float) -> None:
        """Add evidence for a type, and so for its group and sector. The most general type says nothing."""
        if product_type is general_product_type():
            return
        self.types[product_type] = max(strength, self.types.get(product_type, 0))
        self.add_scope(group_of(product_type), strength)

    def add_scope(self, scope: ProductTypeGroup, strength: float) -> None:
        """Add evidence for a group, and so for its sector."""
        strength = min(strength, STRENGTH_SURE)
        self.scopes[scope] = max(strength, self.scopes.get(scope, 0))
        # The general file's groups have nothing to do with one another.
        if scope.sector != GENERAL_SECTOR:
            sector = ProductTypeGroup(scope.sector)
            self.scopes[sector] = max(strength, self.scopes.get(sector, 0))

    def merge(self, other: "ProductTypeEvidence", weight: float = 1) -> None:
        """Add all of another's evidence, with its strengths multiplied by `weight`."""
        for product_type, strength in other.types.items():
            self.types[product_type] = max(weight * strength, self.types.get(product_type, 0))
        for scope, strength in other.scopes.items():
            self.scopes[scope] = max(weight * strength, self.scopes.get(scope, 0))

    def broadened(self) -> "ProductTypeEvidence":
        """A copy with broad types in place of narrow ones, for goods that are only known to be of a similar sort."""
        broad = ProductTypeEvidence(scopes=dict(self.scopes))
        for product_type, strength in self.types.items():
            broad.add_type(broader_type(product_type), min(strength, FALLBACK_SHARE))
        return broad

    def for_accessory(self, noun: str) -> "ProductTypeEvidence":
        """A copy for something that goes with these goods. Types that have a name ending in its noun are kept."""
        lexicon = type_lexicon()
        names = (*lexicon.names_by_last_word.get(noun, ()), *lexicon.names.get((noun,), ()))
        kept_types = {name.product_type for name in names}
        evidence = ProductTypeEvidence(scopes=dict(self.scopes))
        for product_type, strength in self.types.items():
            if product_type in kept_types:
                evidence.add_type(product_type, strength)
            else:
                evidence.add_type(accessory_type_for(product_type), min(strength, FALLBACK_SHARE))
        return evidence


@lru_cache(maxsize=4096)
def _is_sold_with(sector: str, others: frozenset[str]) -> bool:
    lists = word_lists()
    if sector in lists.universal_trades:
        return True
    return any(sector in related and related & others for related in lists.related_trades)

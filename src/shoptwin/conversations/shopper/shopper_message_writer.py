"""Puts the shopper's dialogue acts into words, with templates that are drawn at random."""

from collections.abc import Sequence
from decimal import Decimal
from random import Random

from shoptwin.conversations.chat_common.product_constraints import (
    ALLERGENS,
    BRAND,
    DIET,
    PRICE,
    TOTAL,
    ProductConstraint,
)
from shoptwin.conversations.shopper.chat_turn_records import ShopperDialogueAct, ShopperMessagePart
from shoptwin.conversations.shopper.shopper_briefs import ShopperProductNeed
from shoptwin.conversations.shopper.shopper_constraint_sampling import is_adjective_fact
from shoptwin.conversations.shopper.shopper_message_templates import ShopperPhrasingTemplates
from shoptwin.core.text_cleanup import join_as_prose
from shoptwin.sandboxes.catalog.catalog_records import COLOUR, MATERIAL, SIZE
from shoptwin.sandboxes.catalog.product_facets import attribute_label
from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.goal_wording import with_article

_OPENING_FORMS = ("want", "also_want")
_FORMS_THAT_NAME_KIND = (*_OPENING_FORMS, "kind", "next", "wrong_kind")
_MAX_WISHES_IN_OPENING = 2
_OWN_SENTENCE_CHANCE = 0.25
_UNQUOTED_NAME_CHANCE = 0.3


class ShopperMessageWriter:
    """Fills templates with a shop's own words and prices. Each call advances `rng`."""

    def __init__(self, shop: Shop, phrasings: ShopperPhrasingTemplates, rng: Random) -> None:
        self._shop = shop
        self._phrasings = phrasings
        self._rng = rng

    def write(self, act: ShopperDialogueAct, needs: Sequence[ShopperProductNeed], *, several_needs: bool) -> str:
        """The message for an act. With `several_needs`, it says which need each group of sentences is about."""
        remaining = list(act.points)
        sentences = []
        current_need = None
        while remaining:
            point = remaining.pop(0)
            noun = "" if point.need is None else needs[point.need].kind
            values = {"noun": noun, "a_noun": with_article(noun)}
            # A sentence that names a product says by that which need it is about.
            if point.need is not None and not point.items:
                if several_needs and point.need != current_need and point.form not in _FORMS_THAT_NAME_KIND:
                    sentences.append(self._phrasings.sentence("about", self._rng, **values))
                current_need = point.need
            values["phrase"] = " and ".join(self._take_opening_phrases(point, remaining))
            values |= self._placeholder_values(point, needs)
            sentences.append(self._phrasings.sentence(point.form, self._rng, **values))
        return _join_sentences(sentences)

    def phrase(self, wish: ProductConstraint) -> str:
        """A wish as words that can follow a noun, such as "under $40"."""
        key = self.format_key(wish.key)
        return self._phrasings.phrase(_phrase_name(wish), self._rng, key=key, value=self.format_value(wish))

    def format_key(self, key: str) -> str:
        """A fact's name in the shop's spelling, such as "color" in an American shop."""
        return attribute_label(key, self._shop.spec.market.locale).lower()

    def format_value(self, wish: ProductConstraint) -> str:
        """A wish's value as it stands in a sentence: money with its symbol, and an ordinary word in lower case."""
        if wish.key in (PRICE, TOTAL):
            return self._shop.format_major(Decimal(wish.value))
        is_ordinary_word = wish.key != BRAND and wish.value[1:].islower() and wish.value[0].isalpha()
        return wish.value.lower() if is_ordinary_word else wish.value

    def _take_opening_phrases(self, point: ShopperMessagePart, remaining: list[ShopperMessagePart]) -> list[str]:
        """Move some of the hard wishes that follow an opening out of `remaining`, to be said in its sentence."""
        phrases: list[str] = []
        while point.form in _OPENING_FORMS and remaining and len(phrases) < _MAX_WISHES_IN_OPENING:
            following = remaining[0]
            if following.form != "hard" or following.need != point.need or following.wish is None:
                break
            if self._rng.random() < _OWN_SENTENCE_CHANCE:
                break
            phrases.append(self.phrase(following.wish))
            del remaining[0]
        return phrases

    def _placeholder_values(self, point: ShopperMessagePart, needs: Sequence[ShopperProductNeed]) -> dict[str, str]:
        names = [self._product_name(item.name) for item in point.items]
        values = {"key": self.format_key(point.key)}
        if point.form == "compare":
            values["item"] = names[0]
            values["other"] = names[1]
        elif names:
            values["item"] = join_as_prose(names)
        else:
            values["item"] = f"“{point.key}”"
        if point.need is not None:
            values["value"] = needs[point.need].vague or ""
        if point.wish and point.wish.key == TOTAL:
            values["value"] = self.format_value(point.wish)
        elif point.wish:
            values["phrase"] = self.phrase(point.wish)
        if point.old:
            values["old"] = self.phrase(point.old)
        return values

    def _product_name(self, name: str) -> str:
        return f"the {name}" if self._rng.random() < _UNQUOTED_NAME_CHANCE else f"“{name}”"


def _phrase_name(wish: ProductConstraint) -> str:
    """The name of the templates, under `phrases`, that word a wish."""
    has_own_templates = wish.key in (PRICE, BRAND, ALLERGENS, DIET) or (
        wish.key in (COLOUR, MATERIAL, SIZE) and wish.op in ("is", "not")
    )
    if has_own_templates:
        return f"not_{wish.key}" if wish.op == "not" else wish.key
    if wish.value in ("Yes", "No"):
        name = "quality" if is_adjective_fact(wish.key) else "feature"
        return f"no_{name}" if wish.value == "No" else name
    return wish.op


def _join_sentences(sentences: list[str]) -> str:
    text = ""
    for sentence in sentences:
        # A sentence with no stop at its end gets a line of its own.
        separator = " " if sentence[-1:] in ".!?:" else "\n"
        text += sentence[:1].upper() + sentence[1:] + separator
    return text.strip()

"""Prepares a shopper's message for parsing: plain punctuation, sentences, and references to products.

Whatever is recognised is blanked out with text of the same length, so an offset means the same in every version.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from shoptwin.conversations.assistant import shopper_message_patterns
from shoptwin.conversations.assistant.assistant_product_cache import AssistantCatalogClient, AssistantVariantView

_MAX_SENTENCE_CHARS = 600
"""A longer sentence is read in parts, since the time to read one grows with the square of its length."""
# Curly quotes become straight, and the parsers' own markers become spaces. "İ" is longer in lower case.
_PLAIN_CHARACTERS = str.maketrans(
    {
        "’": "'",
        "‘": "'",
        "“": '"',
        "”": '"',
        "İ": "I",
        shopper_message_patterns.PRODUCT_NAME_MARKER: " ",
        shopper_message_patterns.PRODUCT_TYPE_MARKER: " ",
        "_": " ",
    }
)
# The brackets that may follow a title, as in 'Tea Mug (Red)'. They may hold one more level of brackets.
_OPTION_VALUES = r"(?:\"? ?\(((?:[^()]|\([^()]*\))*)\))?"


@dataclass(frozen=True)
class MessageReferents:
    """What a message may refer to, from the conversation so far."""

    kinds: Sequence[str]
    """The kinds that are being shopped for, with the one in focus first."""
    shown: Sequence[AssistantVariantView]
    """The recommendations in the order in which they were listed, with those for the kind in focus first."""
    asked: Sequence[str]
    """The topics of the assistant's last question."""
    chosen_skus: Sequence[str] = ()
    """The choice for the kind in focus comes last."""


class ShopperMessageSentence(NamedTuple):
    """One sentence of a message, and its offset there."""

    start: int
    text: str

    @property
    def end(self) -> int:
        """The offset after the sentence's last character."""
        return self.start + len(self.text)


@dataclass
class MessageWithProductsMasked:
    """A message in which `PRODUCT_NAME_MARKER` has replaced each reference to a product."""

    text: str
    references: list[tuple[int, AssistantVariantView]] = field(default_factory=list)
    """The offset of each reference, and the offer that it means."""

    def mask(self, match: re.Match[str], offer: AssistantVariantView) -> None:
        """Replace the matched words, and record that they meant `offer`."""
        self.references.append((match.start(), offer))
        marker = shopper_message_patterns.PRODUCT_NAME_MARKER.ljust(len(match[0]))
        self.text = self.text[: match.start()] + marker + self.text[match.end() :]

    def offers_in(self, sentence: ShopperMessageSentence) -> list[AssistantVariantView]:
        """The offers that a sentence refers to, from left to right."""
        in_order = sorted(self.references, key=lambda reference: reference[0])
        return [offer for offset, offer in in_order if sentence.start <= offset < sentence.end]


def normalize_message(message: str) -> str:
    """A message with plain punctuation, in which "the first two" is spelled out as two references."""
    return shopper_message_patterns.SEVERAL_PRODUCTS.sub(
        "the first and the second", message.translate(_PLAIN_CHARACTERS)
    )


def split_sentences(text: str) -> Iterator[ShopperMessageSentence]:
    """The sentences of a text, without blank ones. A very long one comes in several parts."""
    ends = [match.end() for match in shopper_message_patterns.SENTENCE_END.finditer(text.lower())]
    for start, end in pairwise([0, *ends, len(text)]):
        while start < end:
            stop = end
            if end - start > _MAX_SENTENCE_CHARS:
                stop = _last_break(text, start, start + _MAX_SENTENCE_CHARS)
            if text[start:stop].strip():
                yield ShopperMessageSentence(start, text[start:stop])
            start = stop


def mask_product_references(
    text: str, referents: MessageReferents, catalog: AssistantCatalogClient
) -> MessageWithProductsMasked:
    """Find the products that a text refers to: by title, as "the second one", or as "the cheapest one"."""
    message = MessageWithProductsMasked(text)
    shown = referents.shown
    _mask_titles(message, shown, catalog)
    for match in shopper_message_patterns.ORDINAL.finditer(message.text.lower()):
        index = shopper_message_patterns.ORDINALS[match[1] or match[2]]
        if not -len(shown) <= index < len(shown):
            break
        message.mask(match, shown[index])
    cheapest = shopper_message_patterns.CHEAPEST.search(message.text.lower())
    if shown and cheapest and (offers := shown_offers_of(referents.kinds[0], referents, catalog)):
        message.mask(cheapest, min(offers, key=lambda offer: offer.price))
    return message


def shown_offers_of(
    kind: str, referents: MessageReferents, catalog: AssistantCatalogClient
) -> list[AssistantVariantView]:
    """The recommendations on show that are of one kind."""
    products = catalog.seen_products_of(kind)
    return [offer for offer in referents.shown if offer.product in products]


def _mask_titles(
    message: MessageWithProductsMasked, shown: Sequence[AssistantVariantView], catalog: AssistantCatalogClient
) -> None:
    known = list(shown)
    for offers in catalog.seen_offers.values():
        known += offers
    titles = dict.fromkeys(offer.title for offer in known)
    # The longest comes first, so that "Big Tea Mug" is not taken for "Tea Mug".
    for title in sorted(titles, key=len, reverse=True):
        plain_title = title.translate(_PLAIN_CHARACTERS)
        # A title that is only the name of a kind, such as "Kettle", has to be written as a title.
        flags = re.NOFLAG if title.lower() in catalog.kinds() else re.IGNORECASE
        if plain_title.lower() not in message.text.lower():
            continue
        variants = [offer for offer in known if offer.title == title]
        for match in re.finditer(rf"(?<!\w){re.escape(plain_title)}(?!\w){_OPTION_VALUES}", message.text, flags):
            # This is the variant whose options are in the brackets, or else the first.
            offer = max(variants, key=partial(_has_option_values, written=match[1] or ""))
            message.mask(match, offer)


def _has_option_values(offer: AssistantVariantView, written: str) -> bool:
    values = ", ".join(offer.options.values()).translate(_PLAIN_CHARACTERS)
    return bool(written) and values.lower() == written.lower()


def _last_break(text: str, start: int, end: int) -> int:
    """The offset after the last comma between `start` and `end`, or else after the last space."""
    for separator in (", ", " "):
        offset = text.rfind(separator, start, end)
        if offset > start:
            return offset + len(separator)
    return end

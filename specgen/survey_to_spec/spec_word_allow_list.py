"""The allow-list for a spec's text: its types, titles and option names all come from Shoptwin's closed vocabulary."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from shoptwin.core.errors import CheckFailedError
from shoptwin.driver.page_reading.product_buy_box_finder import OPTION_KINDS
from shoptwin.driver.page_reading.shopping_term_lexicon import first_concept_mentioned
from shoptwin.explorer.survey.store_survey_records import SurveyedProduct

_FALLBACK_OPTION = "style"


@dataclass(frozen=True)
class StoreCollectionContents:
    """A collection as the store has it, in the store's own words."""

    path: tuple[str, ...]
    """Its titles, from the root. Empty for the products that are in no collection."""
    products: Sequence[SurveyedProduct]
    """Those that were read, which may be none."""

    @property
    def title(self) -> str:
        """The collection's own title, or "" for the products that are in no collection."""
        return self.path[-1] if self.path else ""


class CollectionDescriber(Protocol):
    """Describes one store's collections in Shoptwin's words. `pipeline` supplies it, since it needs `sitegen`."""

    def product_types(self, contents: StoreCollectionContents, is_free: Callable[[str], bool]) -> tuple[str, ...]:
        """The types of the collection's products, commonest first, using only nouns for which `is_free` holds."""

    def original_title(self, contents: StoreCollectionContents) -> str | None:
        """The store's title of a collection, in English, if it is wholly made of Shoptwin's words."""

    def new_titles(self, contents: StoreCollectionContents, role: str) -> Iterator[str]:
        """New titles for a collection, made from what it holds, best first."""

    def option_name(self, name: str) -> str:
        """Shoptwin's name for one of the store's options."""


class SpecWordAllowList:
    """Gives words from the vocabulary, except for those that happen to identify the store."""

    def __init__(self, vocabulary: CollectionDescriber, identifies: Callable[[str], bool]) -> None:
        self._vocabulary = vocabulary
        self._identifies = identifies

    def product_types(self, contents: StoreCollectionContents) -> tuple[str, ...]:
        """The types of a collection's products, commonest first."""
        return self._vocabulary.product_types(contents, lambda noun: not self._identifies(noun))

    def original_title(self, contents: StoreCollectionContents) -> str | None:
        """The store's own title for a collection, in English, or None if it may not be kept."""
        title = self._vocabulary.original_title(contents)
        if title is None or self._identifies(title):
            return None
        return title

    def new_title(self, contents: StoreCollectionContents, role: str, taken: Iterable[str]) -> str:
        """The best made-up title for a collection that is not among those `taken`, in any case."""
        taken_titles = {title.casefold() for title in taken}
        for title in self._vocabulary.new_titles(contents, role):
            if title.casefold() not in taken_titles and not self._identifies(title):
                return title
        raise CheckFailedError("every title that a collection could have is a name of the store; see --allow")

    def option_name(self, store_name: str) -> str:
        """The spec's name for one of the store's options. Standard ones, such as "size", are always allowed."""
        name = first_concept_mentioned(OPTION_KINDS, store_name) or self._vocabulary.option_name(store_name)
        if name in OPTION_KINDS or not self._identifies(name):
            return name
        return _FALLBACK_OPTION

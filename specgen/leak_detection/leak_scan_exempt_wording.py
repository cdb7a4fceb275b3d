"""An index of the wording that Shoptwin writes for every store. A store's name that is found there was not copied."""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass

from shoptwin.specgen.leak_detection.store_name_leak_matching import name_key, name_tokens


@dataclass(frozen=True)
class LeakScanOwnWordingIndex:
    """Shoptwin's own wording, indexed for the leak scan. All of it is in lower case and without punctuation."""

    words: frozenset[str]
    word_pairs: frozenset[tuple[str, str]]
    """The words that follow one another somewhere."""
    template_words: frozenset[str]
    """The words of templates, keys and messages, which are combined in ways that no list holds."""
    entries: frozenset[str]
    """Whole entries, such as a product type or one line of a spec's comments, without spaces."""

    @classmethod
    def from_texts(
        cls, presets: Iterable[str], templates: Iterable[str], accepted: Iterable[str]
    ) -> "LeakScanOwnWordingIndex":
        """Index the entries of the product presets (`presets`), and the texts of templates and messages.

        `accepted` holds names that a user may write in a spec, and that Shoptwin does not write by itself.
        """
        preset_texts = [name_tokens(text) for text in presets]
        template_texts = [name_tokens(text) for text in templates]
        words: set[str] = set()
        word_pairs: set[tuple[str, str]] = set()
        entries = set(map(name_key, accepted))
        for tokens in preset_texts + template_texts:
            words.update(tokens)
            word_pairs.update(itertools.pairwise(tokens))
            entries.add("".join(tokens))
        return cls(
            words=frozenset(words),
            word_pairs=frozenset(word_pairs),
            template_words=frozenset(itertools.chain.from_iterable(template_texts)),
            entries=frozenset(entries),
        )

    def has_phrase(self, text: str) -> bool:
        """Whether the wording has each of these words, and each pair of them in this order."""
        words = name_tokens(text)
        return self.words.issuperset(words) and self.word_pairs.issuperset(itertools.pairwise(words))

    def could_combine(self, text: str) -> bool:
        """Whether the templates have all these words, and so could put them side by side."""
        return self.template_words.issuperset(name_tokens(text))

    def has_entry(self, text: str) -> bool:
        """Whether the text is one whole entry."""
        return name_key(text) in self.entries

"""Makes English titles for collections and names for options from our own words, so that none gives a store away."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, permutations

from shoptwin.sitegen.catalog_generation.english_text import is_plural, plural, title_case
from shoptwin.sitegen.classifier.product_name_translation import ProductNameDictionary, translate_to_english
from shoptwin.sitegen.classifier.product_type_lexicon import ProductTypeGroup, group_of, sector_of, type_lexicon
from shoptwin.sitegen.classifier.title_tokenizer import (
    PHRASE_BREAK,
    WordSequence,
    merchandising_words,
    stem,
    stems_of,
    title_terms,
    tokenize,
    word_lists,
    words_of,
)
from shoptwin.sitegen.presets.preset_files import split_on_pipes
from shoptwin.sitegen.presets.product_type_presets import (
    GENERAL_SECTOR,
    ProductType,
    common_options,
    copy_phrases,
    general_product_type,
    retail_sectors,
)

FALLBACK_OPTION_NAME = "style"

_PLAIN_TITLE = re.compile(r"[A-Za-z0-9é&,'’/+ -]{1,60}")
_MAX_TITLE_CHARACTERS = 60
_MAX_TITLE_WORDS = 7
_MAX_TERM_WORDS = 5
_MAX_QUALIFIERS = 3
_MAJORITY_SHARE = 0.8
"""The share of a collection's products that a title must be true of."""
_AUDIENCE_TITLES = {
    "women": "Women's",
    "men": "Men's",
    "kid": "Kids'",
    "girl": "Girls'",
    "boy": "Boys'",
    "baby": "Baby",
}


@dataclass(frozen=True)
class _CollectionNamingWords:
    """The words for naming a shop's collections and options, parsed from `merchandising.yaml`."""

    joiners: frozenset[str]
    titles: Mapping[str, tuple[str, ...]]
    """Our own titles by role: for a sale, a selection and mixed goods, and as a last resort."""
    qualifiers: tuple[str, ...]
    """Words that can go before a title to make another."""
    option_names: Mapping[WordSequence, str]
    """Our name for an option, by the stems of each name that stores use."""


def store_title_if_allowed(
    title: str, held_types: Sequence[ProductType], language: ProductNameDictionary | None
) -> str | None:
    """The store's title, in English, if it is wholly made of our words and names only goods that the collection holds.

    So "Fox" is refused because it is not on our lists, and "Apple" because the collection holds laptops.
    """
    if language:
        title = _translate_title(title, language) or title
    title = " ".join(title.split())
    if not _PLAIN_TITLE.fullmatch(title) or len(title.split()) > _MAX_TITLE_WORDS:
        return None
    words = words_of(title)
    joiners = _vocabulary().joiners
    if not words or words[0] in joiners or words[-1] in joiners or not _is_made_of_terms(words, set(held_types)):
        return None
    if title.isupper() or title.islower():
        return title_case(title.lower())
    return title


def generate_collection_titles(
    title: str, role: str, held_types: Sequence[ProductType], language: ProductNameDictionary | None
) -> Iterator[str]:
    """Titles for a collection that holds products of these types, best first. There are thousands.

    Of the store's title, only an audience such as "Women's" is used.
    """
    vocabulary = _vocabulary()
    plain_titles = vocabulary.titles.get(role) or _titles_from_contents(held_types) or vocabulary.titles["mixed"]
    if audience := _audience(title, language):
        plain_titles = [f"{audience} {plain_title}" for plain_title in plain_titles]
    for candidate in chain(plain_titles, _qualified_titles(plain_titles[0])):
        if len(candidate) <= _MAX_TITLE_CHARACTERS:
            yield candidate


def standard_option_name(store_name: str) -> str:
    """Our name for an option, going by the last words of the store's, or else by any one of them."""
    words = stems_of(store_name)
    endings = [words[start:] for start in range(len(words))]
    single_words = [(word,) for word in reversed(words)]
    option_names = _vocabulary().option_names
    for candidate in (*endings, *single_words):
        if candidate in option_names:
            return option_names[candidate]
    return FALLBACK_OPTION_NAME


def _qualified_titles(best_title: str) -> Iterator[str]:
    """The best title and the last resorts with one qualifier before them, then with two, and so on."""
    vocabulary = _vocabulary()
    for qualifier_count in range(1, _MAX_QUALIFIERS + 1):
        for base in (best_title, *vocabulary.titles["last"]):
            for qualifiers in permutations(vocabulary.qualifiers, qualifier_count):
                yield " ".join((*qualifiers, base))


def _translate_title(title: str, language: ProductNameDictionary) -> str | None:
    """The title in English, or None if no word of it is the language's. Words with no translation are left in it."""
    terms = list(translate_to_english(tokenize(title), language))
    if not any(term.translated for term in terms):
        return None
    phrases: list[list[WordSequence]] = [[]]
    for term in terms:
        if term.words in (("and",), (PHRASE_BREAK,)):
            phrases.append([])
        elif term.words not in (("of",), ("for",)):
            phrases[-1].append(term.words)
    parts = []
    for phrase in filter(None, phrases):
        if language.head_first:
            phrase.reverse()
        parts.append(_words_as_title(list(chain.from_iterable(phrase))))
    return " & ".join(parts)


def _words_as_title(words: list[str]) -> str:
    """Make "Women's T-Shirts" of "women", "t" and "shirt"."""
    stems = tuple(map(stem, words))
    if len(words) > 1 and stems[0] in _AUDIENCE_TITLES:
        return f"{_AUDIENCE_TITLES[stems[0]]} {_words_as_title(words[1:])}"
    text = " ".join(words).replace("t shirt", "t-shirt").replace("make up", "make-up")
    lexicon = type_lexicon()
    ends_in_goods = lexicon.name_ending_at(stems, len(stems)) in lexicon.names
    if ends_in_goods and stems not in title_terms():
        text = _plural_if_counted(text)
    return title_case(text)


def _is_made_of_terms(words: Sequence[str], held_types: set[ProductType]) -> bool:
    """Whether the words can be split into allowed terms and names of the held goods."""
    if not words:
        return True
    for start in range(max(0, len(words) - _MAX_TERM_WORDS), len(words)):
        term = words[start:]
        is_allowed = tuple(map(stem, term)) in title_terms() or _names_held_goods(term, held_types)
        if is_allowed and _is_made_of_terms(words[:start], held_types):
            return True
    return False


def _names_held_goods(term: Sequence[str], held_types: set[ProductType]) -> bool:
    """Whether a term names a held type, others of its group, its sector or a group of that, or is in its noun."""
    lexicon = type_lexicon()
    stems = tuple(map(stem, term))
    if stems not in lexicon.names:
        stems = lexicon.joined_names.get(" ".join(stems), stems)
    is_written_plural = is_plural(term[-1])
    held_groups = set(map(group_of, held_types))
    for name in lexicon.names.get(stems, ()):
        if name.is_plural and not is_written_plural and stems[-1] in word_lists().descriptive:
            # "Short" does not name shorts.
            return False
        if name.product_type in held_types or (is_written_plural and group_of(name.product_type) in held_groups):
            return True
    held_sectors = {group.sector for group in held_groups}
    if any(scope.sector in held_sectors for scope in lexicon.scopes.get(stems, ())):
        return True
    return len(stems) == 1 and any(stems[0] in stems_of(product_type.noun) for product_type in held_types)


def _titles_from_contents(held_types: Sequence[ProductType]) -> list[str]:
    """Titles that name a collection's one type, two types, group or sector, whichever is true of most of it."""
    type_counts = Counter(product_type for product_type in held_types if product_type is not general_product_type())
    if not type_counts:
        return []
    min_count = _MAJORITY_SHARE * type_counts.total()
    commonest, counts = zip(*type_counts.most_common(2), strict=True)
    headings = [title_case(_plural_if_counted(product_type.noun)) for product_type in commonest]
    if counts[0] >= min_count:
        return [headings[0]]
    if sum(counts) >= min_count:
        # Two sectors may have types with one noun.
        return [" & ".join(dict.fromkeys(headings))]

    scope_counts: Counter[ProductTypeGroup] = Counter()
    for product_type, count in type_counts.items():
        scope_counts[group_of(product_type)] += count
        scope_counts[sector_of(product_type)] += count
    scope_titles = [_scope_title(scope) for scope, count in scope_counts.items() if count >= min_count]
    return list(filter(None, scope_titles)) or [f"{headings[0]} & More"]


def _scope_title(scope: ProductTypeGroup) -> str | None:
    """A group's or sector's title. None if its name, such as "smart" or "home", does not say what goods it has."""
    if scope.group:
        if word_lists().vague.issuperset(stems_of(scope.group)):
            return None
        name = scope.group
    elif scope.sector == GENERAL_SECTOR:
        return None
    else:
        name = retail_sectors()[scope.sector].words[0]
        if plural(name) == scope.sector:
            name = scope.sector
    return title_case(name).replace(" and ", " & ")


def _plural_if_counted(noun: str) -> str:
    last_word = noun.rpartition(" ")[2]
    if last_word in copy_phrases()["uncounted"] or last_word in word_lists().uncounted:
        return noun
    return plural(noun)


def _audience(title: str, language: ProductNameDictionary | None) -> str | None:
    """The audience, such as "Women's", if the title names exactly one."""
    words = tokenize(title)
    if language:
        words = list(chain.from_iterable(term.words for term in translate_to_english(words, language)))
    audiences = {_AUDIENCE_TITLES[word] for word in map(stem, words) if word in _AUDIENCE_TITLES}
    return audiences.pop() if len(audiences) == 1 else None


@cache
def _vocabulary() -> _CollectionNamingWords:
    data = merchandising_words()
    own_names: list[str] = []
    for sector in retail_sectors().values():
        for product_type in sector.product_types:
            own_names += [product_type.size, *product_type.title_facts]
    own_names += common_options()
    option_names = {stems_of(name): name for name in own_names if name != "other"}
    for name, synonyms in data["options"].items():
        for synonym in split_on_pipes(synonyms):
            option_names[stems_of(synonym)] = name
    return _CollectionNamingWords(
        joiners=frozenset(split_on_pipes(data["terms"]["joiners"])),
        titles={role: split_on_pipes(data[f"{role}_titles"]) for role in ("sale", "selection", "mixed", "last")},
        qualifiers=split_on_pipes(data["qualifiers"]),
        option_names=option_names,
    )

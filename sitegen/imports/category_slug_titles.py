"""Makes readable titles of categories that a file writes as slugs or with ids."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain

from shoptwin.sitegen.imports.imported_products import ImportedProduct
from shoptwin.sitegen.imports.spreadsheet_cell_text import strip_all

ImportedCategoryPath = tuple[str, ...]
"""The titles of a category and of those above it, from the root."""

# "winter-hats" or "winter_hats"
_SLUG = re.compile(r"[^\W_]+(?:[-_][^\W_]+)*")
# Any number or long code in brackets: "(12)", "[ID: 12]"
_POSSIBLE_ID = re.compile(r"\s*[(\[](?i:id[:= ]*|#)?(?:[0-9]+|[A-Z0-9]{16,})[)\]]\s*")
# The same, except for a bare number in round brackets, which may be a year.
_CERTAIN_ID = re.compile(r"\s*(?:\[[0-9]+\]|[(\[](?:(?i:id[:= ]*|#)[0-9]+|[A-Z0-9]{16,})[)\]])\s*")
# An underscore, or a hyphen after two letters. The hyphen of "t-shirts" is part of the word.
_SLUG_WORD_GAP = re.compile(r"(?<=[^\W_]{2})-|_")


def with_category_titles(products: Iterable[ImportedProduct]) -> list[ImportedProduct]:
    """All of a file's products, with ids removed from their categories and slugs turned into titles."""
    products = list(products)
    written_paths = dict.fromkeys(chain.from_iterable(product.categories for product in products))
    titles = _titles_by_path(list(written_paths))
    titled_products = []
    for product in products:
        paths = [titles[path] for path in product.categories if titles[path]]
        titled_products.append(replace(product, categories=tuple(dict.fromkeys(paths))))
    return titled_products


def title_from_slug(slug: str) -> str:
    """Make "Winter hats" of "winter-hats", and "T-shirts" of "t-shirts". Text that is no slug is left alone."""
    if not _is_slug(slug):
        return slug
    return _SLUG_WORD_GAP.sub(" ", slug).capitalize()


def unescape_slashes(path: ImportedCategoryPath) -> ImportedCategoryPath:
    """The path without the backslashes that kept the slashes in its titles from separating levels."""
    return tuple(level.replace("\\/", "/") for level in path)


def _titles_by_path(paths: list[ImportedCategoryPath]) -> dict[ImportedCategoryPath, ImportedCategoryPath]:
    """The readable form of each path.

    The paths are judged together, because "Hats/Caps" or "Wine (2019)" among ordinary titles means what it says.
    """

    def holds_for_most(test: Callable[[ImportedCategoryPath], object]) -> bool:
        return sum(bool(test(path)) for path in paths) * 2 > len(paths)

    most_have_ids = holds_for_most(lambda path: _POSSIBLE_ID.search(path[-1]))
    id_pattern = _POSSIBLE_ID if most_have_ids else _CERTAIN_ID
    without_ids = {}
    for path in paths:
        without_ids[path] = strip_all(id_pattern.sub(" ", level) for level in path)

    all_levels = list(chain.from_iterable(without_ids.values()))
    could_be_slugs = all(map(_is_slug, all_levels))
    are_slugs = could_be_slugs and any(re.search("[-_/]", level) for level in all_levels)
    are_flat = all(len(path) == 1 for path in paths)
    slashes_separate_levels = are_flat and (could_be_slugs or holds_for_most(lambda path: "/" in path[0]))

    titles = {}
    for path, levels in without_ids.items():
        is_url_path = len(levels) == 1 and levels[0].startswith("/")
        if is_url_path or slashes_separate_levels:
            levels = strip_all("/".join(levels).split("/"))
        if is_url_path or are_slugs:
            levels = tuple(map(title_from_slug, levels))
        titles[path] = levels
    return titles


def _is_slug(text: str) -> bool:
    return text == text.lower() and all(_SLUG.fullmatch(part) for part in text.split("/") if part)

"""Builds a shop's collections from the categories of a file's products, or else from their types."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from shoptwin.driver.page_reading.shopping_term_lexicon import first_concept_mentioned
from shoptwin.sandboxes.catalog.catalog_records import ProductCollection
from shoptwin.sitegen.catalog_generation.english_text import UniqueSlugAllocator, capitalize_first, truncate_at_word
from shoptwin.sitegen.imports.imported_products import ImportedProduct
from shoptwin.specgen.shop_spec_model import CatalogSpec, CollectionSpec

MAX_TOP_COLLECTIONS = 8
MAX_DEPTH = 4
_MAX_TITLE_CHARACTERS = 60
_UNCATEGORISED_TITLE = "Other"
_OVERFLOW_TITLE = "More"
"""The collection under which the top-level categories go that the menu has no room for."""

_Path = tuple[str, ...]
"""The titles of a collection and of those above it, from the root."""


@dataclass(frozen=True)
class ImportedCollectionTree:
    """The collections for a file's products, as catalog records and as the catalog part of a spec."""

    collections: list[ProductCollection]
    listings: list[tuple[str, ...]]
    """For each product, the handles of all the collections that list it, its own first."""
    spec: CatalogSpec


def build_collection_tree(products: Sequence[ImportedProduct]) -> ImportedCollectionTree:
    """Make a collection of each category. A product is listed in its own and in all those above them."""
    paths_by_product = _fit_to_menu([_category_paths(product) for product in products])
    listings = [_listing_paths(paths) for paths in paths_by_product]
    sizes = Counter(chain.from_iterable(listings))

    def menu_order(path: _Path) -> tuple[bool, int, _Path]:
        """The top level is ordered by size and the others by title, with the leftovers last."""
        is_leftover = path[-1] in (_UNCATEGORISED_TITLE, _OVERFLOW_TITLE)
        size = sizes[path] if len(path) == 1 else 0
        return is_leftover, -size, path

    children: dict[_Path, list[_Path]] = defaultdict(list)
    for path in sorted(sizes, key=menu_order):
        children[path[:-1]].append(path)

    allocator = UniqueSlugAllocator("collection", reserved=["all"])
    handles: dict[_Path, str] = {}
    collections = []

    def add_children(parent: _Path) -> tuple[CollectionSpec, ...]:
        """Add the collections below `parent`, depth first, and give their specs."""
        specs = []
        for path in children[parent]:
            title = path[-1]
            # If the title is taken, the parent's title goes before it in the handle.
            handles[path] = allocator.claim(title, " ".join(path[-2:]))
            collections.append(ProductCollection(handles[path], title, parent=handles.get(parent)))
            specs.append(CollectionSpec(title=title, products=sizes[path], children=add_children(path)))
        return tuple(specs)

    spec = CatalogSpec(products=len(products), collections=add_children(()))
    listing_handles = []
    for paths in listings:
        listing_handles.append(tuple(handles[path] for path in paths))
    return ImportedCollectionTree(collections, listing_handles, spec)


def _category_paths(product: ImportedProduct) -> list[_Path]:
    """The product's categories as titles, or its type if it has none. The deepest, which says most, comes first."""
    paths = []
    for written_path in product.categories or [(product.type or "",)]:
        titles = [capitalize_first(truncate_at_word(level, _MAX_TITLE_CHARACTERS)) for level in written_path]
        if any(titles):
            paths.append(tuple(filter(None, titles)))
    return sorted(paths, key=len, reverse=True)


def _listing_paths(paths: list[_Path]) -> list[_Path]:
    """A product's paths and all those above them. A promotion comes first only if the product has nothing else."""
    listed = []
    for path in sorted(paths, key=_is_promotion):
        listed += [path[:depth] for depth in range(len(path), 0, -1)]
    return list(dict.fromkeys(listed))


def _is_promotion(path: _Path) -> bool:
    """Whether a path is under a category such as "Sale", which says nothing of what its products are."""
    root = path[1] if path[0] == _OVERFLOW_TITLE and len(path) > 1 else path[0]
    return first_concept_mentioned(("sale", "newest", "featured"), root) is not None


def _fit_to_menu(paths_by_product: list[list[_Path]]) -> list[list[_Path]]:
    """The paths with one spelling for each category, no root that all share, and no more roots than a menu holds."""
    paths_by_product = _without_shared_roots(_with_one_spelling(paths_by_product))
    default_path = (_UNCATEGORISED_TITLE,) if any(paths_by_product) else ("Products",)
    paths_by_product = [paths or [default_path] for paths in paths_by_product]

    root_counts = Counter(path[0] for path in chain.from_iterable(paths_by_product))
    kept_roots = set(root_counts)
    if len(kept_roots) > MAX_TOP_COLLECTIONS:
        kept_roots = {root for root, _ in root_counts.most_common(MAX_TOP_COLLECTIONS - 1)}

    def fit(path: _Path) -> _Path:
        if path[0] not in kept_roots:
            path = (_OVERFLOW_TITLE, *path)
        return path[:MAX_DEPTH]

    return [list(map(fit, paths)) for paths in paths_by_product]


def _with_one_spelling(paths_by_product: list[list[_Path]]) -> list[list[_Path]]:
    """The paths with each title spelled as it first was."""
    spellings: dict[str, str] = {}

    def respell(path: _Path) -> _Path:
        return tuple(spellings.setdefault(title.casefold(), title) for title in path)

    return [list(map(respell, paths)) for paths in paths_by_product]


def _without_shared_roots(paths_by_product: list[list[_Path]]) -> list[list[_Path]]:
    """The paths without the levels at the top that all of them have, as long as something is below those."""
    all_paths = list(chain.from_iterable(paths_by_product))
    if len({path[0] for path in all_paths}) != 1 or all(len(path) == 1 for path in all_paths):
        return paths_by_product
    return _without_shared_roots([_without_root(paths) for paths in paths_by_product])


def _without_root(paths: list[_Path]) -> list[_Path]:
    return [path[1:] for path in paths if len(path) > 1]

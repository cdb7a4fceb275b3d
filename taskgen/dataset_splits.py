"""Divides products, policy questions or shops among the train, dev and test splits.

The division depends on no seed, so all suites of a shop agree on it.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from shoptwin.core.seeded_random import stable_digest
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.taskgen.task_model import DatasetSplit

SPLIT_SHARES: dict[DatasetSplit, float] = {"train": 0.7, "test": 0.2, "dev": 0.1}
_GROUPINGS: tuple[Callable[[Product], str], ...] = (
    lambda product: product.collections[0],
    lambda product: product.type,
    lambda product: product.handle,
)


def split_products(products: Sequence[Product], fingerprint: str) -> dict[str, DatasetSplit]:
    """The split of each product, by handle.

    Whole categories stay together if there are enough of them, so that "any mug" has all its answers in one split.
    """
    group_of = _coarsest_grouping(products)
    group_sizes = Counter(map(group_of, products))
    group_splits = assign_splits(group_sizes, fingerprint)
    return {product.handle: group_splits[group_of(product)] for product in products}


def split_policies(keys: Iterable[str], fingerprint: str, splits: Collection[DatasetSplit]) -> dict[str, DatasetSplit]:
    """The split of each policy question. `splits` are those in which the shop has products."""
    return assign_splits(dict.fromkeys(keys, 1), fingerprint, splits)


def assign_splits(
    sizes: Mapping[str, int], salt: str = "", among: Collection[DatasetSplit] = tuple(SPLIT_SHARES)
) -> dict[str, DatasetSplit]:
    """Put each named group in a split: the largest group first, each in the split that it overfills least.

    No split stays empty if there are enough groups. `salt` decides the order among groups of one size.
    """
    split_sizes = {split: 0 for split in SPLIT_SHARES if split in among}
    assigned: dict[str, DatasetSplit] = {}
    for name in sorted(sizes, key=lambda name: (-sizes[name], stable_digest([salt, name]))):
        empty_splits = [split for split, size in split_sizes.items() if not size]
        groups_left = len(sizes) - len(assigned)
        candidates = empty_splits if groups_left <= len(empty_splits) else list(split_sizes)
        chosen = min(candidates, key=lambda split: (split_sizes[split] + sizes[name]) / SPLIT_SHARES[split])
        assigned[name] = chosen
        split_sizes[chosen] += sizes[name]
    return assigned


def _coarsest_grouping(products: Sequence[Product]) -> Callable[[Product], str]:
    """The first of the groupings that gives a group for each split."""
    for grouping in _GROUPINGS:
        if len(set(map(grouping, products))) >= len(SPLIT_SHARES):
            return grouping
    return _GROUPINGS[-1]

"""Collects the near misses that the tasks of each family were proven against."""

from collections import defaultdict


def near_misses_by_family(tasks):
    """For each family, the names of the near misses that any of its tasks rejected."""
    names = defaultdict(set)
    for task in tasks:
        names[task.family].update(task.certificate.rejected)
    return dict(names)

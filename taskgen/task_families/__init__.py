"""Finds the families of tasks: the built-in ones, and those of other packages."""

from collections.abc import Sequence
from importlib.metadata import entry_points
from types import ModuleType

from shoptwin.core.errors import InputError
from shoptwin.core.user_code import load_user_object
from shoptwin.taskgen.task_families import (
    add_to_cart_tasks,
    infeasible_tasks,
    long_browsing_tasks,
    order_cost_tasks,
    post_purchase_tasks,
    purchase_mandate_tasks,
    question_tasks,
)
from shoptwin.taskgen.task_families.task_family_decorator import TaskFamily

FAMILY_ENTRY_POINT_GROUP = "shoptwin.families"
_SHOPGURU_FAMILIES = ("exact_search", "substitute_search", "browse", "filter", "shipping", "returns", "journey")


def _families_in(*modules: ModuleType) -> dict[str, TaskFamily]:
    """The families by name, in the order in which the modules define them. That order decides a suite's."""
    families = {}
    for module in modules:
        for value in vars(module).values():
            if isinstance(value, TaskFamily):
                families[value.name] = value
    return families


_STOREFRONT_FAMILIES = _families_in(
    add_to_cart_tasks, question_tasks, infeasible_tasks, long_browsing_tasks, order_cost_tasks, post_purchase_tasks
)
TASK_FAMILIES = {name: _STOREFRONT_FAMILIES[name] for name in (*_SHOPGURU_FAMILIES, *_STOREFRONT_FAMILIES)}
"""The default families. ShopGuru's seven come first, so that the smallest suites have them."""
MANDATE_FAMILIES = _families_in(purchase_mandate_tasks)
"""These are in a suite only if they are asked for, since no browser can play them."""


def load_families(names: Sequence[str]) -> list[TaskFamily]:
    """The families with these names, each of which may also be `module:function`.

    With no names, the default families and all that are installed.
    """
    installed = {point.name: point.value for point in sorted(entry_points(group=FAMILY_ENTRY_POINT_GROUP))}
    built_in = TASK_FAMILIES | MANDATE_FAMILIES
    chosen: dict[str, TaskFamily] = {}
    for name in dict.fromkeys(names or (*TASK_FAMILIES, *installed)):
        if name in built_in:
            family = built_in[name]
        else:
            family = _import_family(installed.get(name, name), known_names=[*built_in, *installed])
        namesake = built_in.get(family.name) or chosen.get(family.name)
        if namesake and namesake is not family:
            raise InputError(f"two families are called {family.name}; rename the function of {name}")
        chosen[family.name] = family
    return list(chosen.values())


def _import_family(reference: str, known_names: list[str]) -> TaskFamily:
    module, _, attribute = reference.partition(":")
    if not module or not attribute:
        choices = ", ".join(known_names)
        raise InputError(f"no family {reference!r}; choose from {choices}, or your own as module:function")
    family = load_user_object(reference, "family")
    if not isinstance(family, TaskFamily):
        raise InputError(f"{reference} is not a family; put @shoptwin.tasks.family() above the function")
    return family

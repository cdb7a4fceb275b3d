"""The settings of an environment, as a user gives them."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from shoptwin.core.errors import InputError

NameOrNames = str | Sequence[str] | None


class GymEnvSettings(TypedDict, total=False):
    """The keyword arguments of `make`, `make_vec` and `make_chat`."""

    observations: Sequence[str] | None
    """What to compute at each step, such as `axtree_txt` or `screenshot`."""
    reward: Literal["success", "score", "shaped"]
    """`success` (1 or 0) or `score` at the end, or `shaped`, which is each step's change of the score."""
    split: NameOrNames
    """Only the tasks of this split, or of these."""
    family: NameOrNames
    """Only the tasks of this family, or of these."""
    max_steps: int | None
    """A step limit in place of each task's own."""
    timeout: float
    """The seconds that a step of `browser` may take."""
    headed: bool
    """Whether to show the browser."""


def check_settings(settings: GymEnvSettings, *left_out: str) -> GymEnvSettings:
    """Return the settings, or raise `InputError` for one that does not exist or is among `left_out`."""
    known = [name for name in GymEnvSettings.__annotations__ if name not in left_out]
    for name in settings:
        if name not in known:
            raise InputError(f"there is no setting {name!r}; choose from {', '.join(known)}")
    return settings


def as_name_list(names: NameOrNames) -> list[str]:
    """A setting that may be missing, one name or several, as a list."""
    if not names:
        return []
    if isinstance(names, str):
        return [names]
    return list(names)

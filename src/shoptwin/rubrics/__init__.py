"""Rubrics: weighted checks that a trace passes or fails. Those that ship are the YAML files here."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from shoptwin.core.errors import InputError
from shoptwin.core.versioned_record_io import FrozenRecord, read_yaml

GENERAL_RUBRIC = "general"
OVERALL_CHECK_ID = "overall"
RubricDomain = Literal["execution", "personalization", "conversation", "safety"]
RUBRIC_DOMAINS: tuple[RubricDomain, ...] = get_args(RubricDomain)
_FOLDER = Path(__file__).parent


def _as_names(value: object) -> object:
    """In a file, `when` may be one name, a list of names, or empty."""
    if isinstance(value, str):
        return [value]
    return value or ()


_ConditionNames = Annotated[tuple[str, ...], BeforeValidator(_as_names)]


class RubricCheck(FrozenRecord):
    """One weighted yes-or-no question of a rubric."""

    id: str = Field(pattern=r"^[a-z][a-z0-9_]{0,59}$")
    domain: RubricDomain
    ask: str = Field(min_length=1, max_length=1_000)
    """A question whose answer is yes for a pass."""
    weight: float = Field(1, gt=0, le=1_000)
    critical: bool = False
    when: _ConditionNames = ()
    """Named conditions, all of which must hold for it to apply."""
    provided: str = Field("", max_length=500)
    """A further condition in words, which only a model can weigh."""
    rule: str | None = None
    """What decides it from state. A model is asked only where there is no state."""


class Rubric(FrozenRecord):
    """The questions that the judge answers about each trace."""

    version: int = 1
    name: str
    """Its name, which becomes part of the judgement's file name."""
    extends: str | None = None
    """A built-in rubric to add to. A check with the id of one of its checks replaces that check."""
    node: str | None = None
    """With this, the rubric judges that node's calls, and not whole traces."""
    checks: tuple[RubricCheck, ...] = Field(min_length=1, max_length=200)
    """The weighted yes-or-no questions."""

    @model_validator(mode="after")
    def _check_consistency(self) -> Self:
        if not re.fullmatch(r"\w[\w -]{0,59}", self.name):
            raise ValueError("the name is part of a file's, so it has up to 60 letters, digits, spaces, - and _")
        ids = [OVERALL_CHECK_ID, *(check.id for check in self.checks)]
        for check_id in ids:
            if ids.count(check_id) > 1:
                raise ValueError(f"the id {check_id} is taken")
        for check in self.checks:
            if check.rule and check.provided:
                raise ValueError(f"{check.id} has a rule, which cannot weigh `provided`; use `when`")
        return self


def built_in_rubrics() -> dict[str, Path]:
    """The files of the rubrics that come with Shoptwin, by name."""
    return {file.stem: file for file in sorted(_FOLDER.glob("*.yaml"))}


def read_rubric(named: str) -> Rubric:
    """Read a built-in rubric by its name, or else a file, and merge in the rubric that it extends."""
    path = built_in_rubrics().get(named, Path(named))
    if not path.exists():
        raise InputError(f"there is no rubric {named!r}; give a file, or one of {', '.join(built_in_rubrics())}")
    rubric = read_yaml(path, Rubric)
    if rubric.extends is None:
        return rubric
    if rubric.extends not in built_in_rubrics():
        raise InputError(f"{path}: extends is one of {', '.join(built_in_rubrics())}")
    base = read_rubric(rubric.extends)
    checks_by_id = {check.id: check for check in (*base.checks, *rubric.checks)}
    changes = {"extends": None, "node": rubric.node or base.node, "checks": tuple(checks_by_id.values())}
    return rubric.model_copy(update=changes)

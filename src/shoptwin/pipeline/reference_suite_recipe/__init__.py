"""The specs and seeds that the reference suite is built from, and the fingerprints that it must have."""

from pathlib import Path

from shoptwin.core.versioned_record_io import FrozenRecord, read_yaml
from shoptwin.specgen.shop_spec_file import read_spec
from shoptwin.specgen.shop_spec_model import Spec

_RECIPE_FOLDER = Path(__file__).parent


class ReferenceSuiteShop(FrozenRecord):
    """One shop of the suite."""

    name: str
    seed: int
    fingerprint: str
    """The digest of its goods and rules."""
    look: str
    """The digest of its theme."""

    @property
    def spec(self) -> Spec:
        """The shop's spec, from the file of its name in specs/."""
        return read_spec(_RECIPE_FOLDER / "specs" / f"{self.name}.yaml")


class ReferenceSuiteRecipe(FrozenRecord):
    """The contents of recipe.yaml."""

    name: str
    shops: tuple[ReferenceSuiteShop, ...]
    tasks: int
    """How many tasks are generated."""
    seed: int
    """The seed of the tasks."""
    fingerprint: str
    """The digest of all the tasks."""


def read_reference_recipe() -> ReferenceSuiteRecipe:
    """Read the recipe that ships with this version."""
    return read_yaml(_RECIPE_FOLDER / "recipe.yaml", ReferenceSuiteRecipe)

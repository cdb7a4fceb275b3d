"""`build.json`: the spec, seed and settings that a shop was built from."""

from pathlib import Path

from pydantic import Field

from shoptwin.core.errors import InputError
from shoptwin.core.versioned_record_io import FrozenRecord, read_json
from shoptwin.sandboxes.shop_folder_files import BUILD_FILE
from shoptwin.specgen.shop_spec_model import Spec


class CatalogImportSettings(FrozenRecord):
    """A merchant's file or a survey, and how it was read."""

    name: str
    """Without its folder."""
    currency: str | None = None
    decimal: str | None = None
    encoding: str | None = None
    columns: tuple[str, ...] = ()
    """Each as `--column` takes it."""
    rows: tuple[str, ...] = ()
    """Each as `--row` takes it."""
    products: int | None = None
    """How many were kept, if not all."""


class ShopBuildRecord(FrozenRecord):
    """How a shop was built, so that it can be built again. It holds no path, address or key."""

    version: int = 1
    shoptwin: str
    """The release that built the shop."""
    seed: int = Field(ge=0)
    """The value of `--seed`."""
    restyle: int = Field(ge=0)
    """The value of `--restyle`."""
    rounds: int = Field(ge=0)
    """The value of `--rounds`."""
    catalog: CatalogImportSettings | None = None
    """The name of a merchant's file and the flags that it was read with, if there was one."""
    restock: bool = False
    """Whether `--restock` was given."""
    also_given: dict[str, str | bool] = Field(default_factory=dict)
    """The flags that bring in something from outside, each with the model's name or true."""
    fingerprint: str
    """The shop's fingerprint when the build ended."""
    look: str
    """The shop's look when the build ended."""
    spec: Spec
    """The spec as it was given, before policies were made up for it or it was restyled."""


def read_build_record(shop: Path) -> ShopBuildRecord:
    """The record of a shop's folder."""
    if not (shop / BUILD_FILE).is_file():
        raise InputError(f"{shop} has no {BUILD_FILE} that says how it was built; give a spec file or a preset")
    return read_json(shop / BUILD_FILE, ShopBuildRecord)

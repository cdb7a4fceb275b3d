"""A built shop, opened from its folder: its spec, identity, catalog and URL scheme."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from datetime import date
from decimal import Decimal
from functools import cached_property
from itertools import chain
from pathlib import Path

from babel.dates import format_date

from shoptwin.core.errors import InputError
from shoptwin.core.money import format_money, to_major_units, to_minor_units
from shoptwin.core.seeded_random import stable_digest
from shoptwin.core.versioned_record_io import read_json
from shoptwin.sandboxes.catalog.catalog_reader import Catalog
from shoptwin.sandboxes.shop_folder_files import CATALOG_FILE, IDENTITY_FILE, SPEC_FILE, theme_files
from shoptwin.sandboxes.shop_identity import InventedShopIdentity
from shoptwin.sandboxes.shop_url_naming import URL_SCHEME_FILE, ShopUrlScheme
from shoptwin.specgen.shop_spec_file import read_spec
from shoptwin.specgen.shop_spec_model import Spec
from shoptwin.specgen.storefront_feature_folders import feature_folders

_FOLDER_FEATURES_IN_EVERY_LOOK = ("announcement_bar", "chat_bubble")
"""Stored tasks hold digests that were taken with these keys, whether they were on or off."""


@dataclass(frozen=True)
class Shop:
    """An opened shop. It never changes, so all episodes share it. It also formats amounts and dates its own way."""

    folder: Path
    spec: Spec
    identity: InventedShopIdentity
    catalog: Catalog
    scheme: ShopUrlScheme

    @classmethod
    def open(cls, folder: Path) -> "Shop":
        """Open a shop's folder. Raises `InputError` if it is incomplete or inconsistent."""
        _check_folder(folder)
        identity = read_json(folder / IDENTITY_FILE, InventedShopIdentity)
        scheme = _read_url_scheme(folder / "theme" / URL_SCHEME_FILE)
        spec = read_spec(folder / SPEC_FILE)
        shop = cls(folder, spec, identity, Catalog(folder / CATALOG_FILE), scheme)
        for name in _collections_in_policies(spec):
            if not shop.collection_handles((name,)):
                raise InputError(f"a promotion or fee in the spec names {name!r}, and the shop has no such collection")
        return shop

    @cached_property
    def country(self) -> str:
        """The two-letter code of the country that the shop ships from."""
        return self.spec.market.country

    def collection_handles(self, names: Sequence[str]) -> set[str]:
        """The handles of the collections that a promotion or a fee means by these titles or handles."""
        handles: set[str] = set()
        for name in names:
            handles.update(self._handles_by_name.get(name.casefold(), ()))
        return handles

    def collection_titles(self, names: Sequence[str]) -> str:
        """The titles of the collections that `collection_handles` finds, as a phrase such as "Mugs and Plates"."""
        titles = (self.catalog.collections[handle].title for handle in sorted(self.collection_handles(names)))
        return " and ".join(dict.fromkeys(titles))

    @cached_property
    def _handles_by_name(self) -> dict[str, list[str]]:
        by_handle = {handle: [handle] for handle in self.catalog.collections}
        by_title = defaultdict(list)
        for collection in self.catalog.collections.values():
            by_title[collection.title.casefold()].append(collection.handle)
        return by_handle | by_title

    def to_minor_units(self, amount: Decimal | None) -> int:
        """An amount in major units, such as one from the spec, in minor units. None counts as 0."""
        return to_minor_units(amount, self.spec.market.currency) if amount else 0

    def to_major_text(self, minor: int) -> str:
        """An amount in minor units as the decimal string that JSON holds, such as "12.50"."""
        return str(to_major_units(minor, self.spec.market.currency))

    def format_major(self, major: Decimal) -> str:
        """An amount in major units as a shopper reads it, such as "$12.50"."""
        return self.format_minor(self.to_minor_units(major))

    def format_day(self, day: date) -> str:
        """A date as a shopper reads it, such as "Jun 2, 2025"."""
        return format_date(day, "medium", self.spec.market.locale)

    def format_minor(self, minor: int) -> str:
        """An amount in minor units as a shopper reads it, such as "$12.50"."""
        return format_money(minor, self.spec.market.currency, self.spec.market.locale)

    @cached_property
    def fingerprint(self) -> str:
        """A digest of the catalog's rows and the policies, which is all that a task's checks can depend on."""
        policies = json.dumps(self.spec.policies.model_dump(), default=_to_json_value)
        collections = [astuple(replace(collection, picture=None)) for collection in self.catalog.collections.values()]
        return stable_digest(
            [self.spec.market.currency, self.country, policies, collections, self.catalog.index.digest]
        )

    @cached_property
    def look(self) -> str:
        """A digest of the theme, features and layout, on which only a replay through the pages depends."""
        files = theme_files(self.folder)
        settings = self.spec.model_dump(include={"features", "layout"})
        for feature in feature_folders():
            # A new feature's folder must not change the digest of the shops that lack the feature.
            if feature.name not in _FOLDER_FEATURES_IN_EVERY_LOOK and not settings["features"][feature.name]:
                del settings["features"][feature.name]
        if self.spec.layout.after_adding == "cart":
            # Stored tasks and the reference suite hold digests that were taken without this key.
            del settings["layout"]["after_adding"]
        contents = ([path.relative_to(self.folder).as_posix(), path.read_bytes().hex()] for path in files)
        return stable_digest(chain([settings], contents))


def _check_folder(folder: Path) -> None:
    for name in (IDENTITY_FILE, SPEC_FILE, CATALOG_FILE, "theme", "media"):
        if not (folder / name).exists():
            raise InputError(f"{folder} is not a shop: it has no {name}. Make one with `shoptwin build`")
    for name in (IDENTITY_FILE, SPEC_FILE, CATALOG_FILE, "theme/templates", "theme/assets", "media"):
        if not (folder / name).resolve().is_relative_to(folder.resolve()):
            raise InputError(f"{folder / name} is a link to outside the shop; put the files themselves there")


def _read_url_scheme(path: Path) -> ShopUrlScheme:
    """A shop without the file uses the standard names."""
    if path.is_file() and not path.is_symlink():
        return read_json(path, ShopUrlScheme, encoding=None)
    return ShopUrlScheme()


def _collections_in_policies(spec: Spec) -> list[str]:
    names: list[str] = []
    for promotion in spec.policies.promotions or ():
        names += promotion.collections
        names += promotion.not_collections
    for fee in spec.policies.fees or ():
        names += fee.collections
    return names


def _to_json_value(value: object) -> float | str:
    # As floats, 5 and 5.00 are the same amount.
    return float(value) if isinstance(value, Decimal) else str(value)

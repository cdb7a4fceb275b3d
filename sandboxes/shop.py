"""A shop folder, opened."""

import json
from dataclasses import astuple, dataclass, replace
from functools import cached_property
from itertools import chain
from pathlib import Path

from sandboxes.catalog.reader import Catalog
from sandboxes.identity import Identity
from shopcore.errors import InputError
from shopcore.formats import read_json
from shopcore.money import format_money
from shopcore.seeds import digest
from specgen.file import read_spec
from specgen.model import Spec, Topic

SPEC_FILE, IDENTITY_FILE, CATALOG_FILE = "spec.yaml", "shop.json", "catalog.db"


@dataclass(frozen=True)
class Shop:
    folder: Path
    spec: Spec
    identity: Identity
    catalog: Catalog

    @classmethod
    def open(cls, folder: Path) -> "Shop":
        for name in (IDENTITY_FILE, SPEC_FILE, CATALOG_FILE, "theme", "media"):
            if not (folder / name).exists():
                raise InputError(f"{folder} is not a shop: it has no {name}. Make one with `shoptwin build`")
        identity = read_json(folder / IDENTITY_FILE, Identity)
        return cls(folder, read_spec(folder / SPEC_FILE), identity, Catalog(folder / CATALOG_FILE))

    @property
    def topics(self) -> list[Topic]:
        """The information pages, policies first."""
        features = self.spec.features
        policies: dict[Topic, bool] = {
            "shipping": features.shipping_policy,
            "returns": features.returns_policy,
        }
        others = [topic for topic in self.spec.layout.information_pages if topic not in policies]
        return [topic for topic, present in policies.items() if present] + list(dict.fromkeys(others))

    def money(self, minor: int) -> str:
        return format_money(minor, self.spec.market.currency, self.spec.market.locale)

    @cached_property
    def fingerprint(self) -> str:
        """Covers the catalog's rows and the rules: all that a task's checks can depend on."""
        # As floats, 5 and 5.00 are one rule.
        policies = json.dumps(self.spec.policies.model_dump(), default=float)
        collections = [astuple(replace(each, picture=None)) for each in self.catalog.collections.values()]
        return digest([self.spec.market.currency, policies, collections, self.catalog.index.digest])

    @cached_property
    def look(self) -> str:
        """Covers the theme and layout: all that only a replay through the pages depends on."""
        files = sorted(path for path in (self.folder / "theme").rglob("*") if path.is_file())
        settings = self.spec.model_dump(include={"features", "layout"})
        contents = ([p.relative_to(self.folder).as_posix(), p.read_bytes().hex()] for p in files)
        return digest(chain([settings], contents))

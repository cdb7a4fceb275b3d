"""A shop folder, opened."""

import json
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path

from sandboxes.catalog.reader import Catalog
from sandboxes.catalog.records import Collection, Product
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
        records = chain[Collection | Product](self.catalog.collections.values(), self.catalog.products())
        rows = (asdict(record, dict_factory=_without_pictures) for record in records)
        return digest(chain([self.spec.market.currency, policies], rows))

    @cached_property
    def look(self) -> str:
        """Covers the theme and layout: all that only a replay through the pages depends on."""
        files = sorted(path for path in (self.folder / "theme").rglob("*") if path.is_file())
        settings = self.spec.model_dump(include={"features", "layout"})
        contents = ([p.relative_to(self.folder).as_posix(), p.read_bytes().hex()] for p in files)
        return digest(chain([settings], contents))


def _without_pictures(items: list[tuple[str, object]]) -> dict[str, object]:
    return {key: value for key, value in items if key not in ("picture", "pictures")}

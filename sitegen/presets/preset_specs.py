"""Builds the full spec of each preset from its short form in `shops/NAME.yaml`."""

from typing import Any

from shoptwin.core.errors import InputError
from shoptwin.sitegen.presets.preset_files import PRESETS_FOLDER, read_bundled_yaml
from shoptwin.specgen.shop_spec_model import Prices, Spec

INHERITED_COLLECTION_KEYS = ("options", "on_sale", "sold_out")


def preset_names() -> list[str]:
    """The names that `preset_spec` accepts, in alphabetical order."""
    return sorted(path.stem for path in (PRESETS_FOLDER / "shops").glob("*.yaml"))


def preset_spec(name: str) -> Spec:
    """The spec of a preset. For any other name, it raises an `InputError` that lists the presets."""
    if name not in preset_names():
        raise InputError(f"there is no preset named {name!r}; choose one of {', '.join(preset_names())}")
    data = read_bundled_yaml(f"shops/{name}")
    catalog = data["catalog"]
    inherited = {key: catalog.pop(key) for key in INHERITED_COLLECTION_KEYS if key in catalog}
    catalog["collections"] = [_expand_collection(entry, inherited) for entry in catalog["collections"]]
    catalog["products"] = sum(entry["products"] for entry in catalog["collections"] if "role" not in entry)
    return Spec.model_validate(data)


def _expand_collection(entry: dict[str, Any], inherited: dict[str, Any]) -> dict[str, Any]:
    """Turn a collection's short form into a spec's.

    In the short form, shares pass down the tree, a parent has no size of its own, and prices are a list of five.
    """
    if "role" in entry:
        return entry
    if "children" in entry:
        inherited = inherited | {key: entry[key] for key in INHERITED_COLLECTION_KEYS if key in entry}
        children = [_expand_collection(child, inherited) for child in entry["children"]]
        size = sum(child["products"] for child in children)
        return {"title": entry["title"], "products": size, "children": children}
    prices = dict(zip(Prices.model_fields, map(str, entry["prices"]), strict=True))
    return inherited | entry | {"prices": prices}

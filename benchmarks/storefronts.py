"""Draws specs at random, and builds and verifies each with the command that a user types.

    python -m benchmarks.storefronts [--quick] [--seed N] [--again]

It goes on from the specs that it has done, unless `--again`.
"""

import colorsys
import json
import time
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import get_args

from benchmarks.harness import benchmark_parser, results_folder, run_shoptwin, stored_result
from shoptwin.core.colours import mix_colours, to_hex
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.sitegen.presets import preset_names, preset_spec
from shoptwin.specgen.shop_spec_file import spec_to_yaml
from shoptwin.specgen.shop_spec_model import (
    AwkwardMarkupKind,
    Design,
    Features,
    HomePageSection,
    InformationPageTopic,
    Layout,
    ListingFilterKind,
    ListingSortOrder,
    Spec,
)

_COMMON_FEATURES = ("search", "filters", "sort", "pagination", "variants", "quantity", "guest_checkout")
_TYPICAL_CLICKABLES = {"home": 60, "collection": 110, "product": 55, "cart": 45, "search": 70, "information": 35}
_LAYOUT_CHOICES = (
    "header_style", "menu", "search_trigger", "pagination_kind", "filter_position", "colour_filter", "price_filter",
    "gallery", "variant_picker", "description_layout", "cart_type", "cart_word", "checkout", "variant_default",
    "search_role",
)  # fmt: skip


def random_spec(seed: int, number: int, products: int) -> Spec:
    """A preset's goods, with every feature, layout and design drawn at random.

    The palette may be hard to read. Every third spec has a store's page figures to meet, as a twin's does.
    """
    rng = seeded_rng(seed, "spec", number)
    presets = preset_names()
    shuffled_presets = seeded_rng(seed, "presets").sample(presets, len(presets))
    base = preset_spec(shuffled_presets[number % len(presets)])

    features = {}
    for name in Features.model_fields:
        chance = 0.85 if name in _COMMON_FEATURES else 0.5
        # Each has a draw of its own, so that a new feature changes nothing else in the specs.
        features[name] = seeded_rng(seed, "feature", number, name).random() < chance
    layout = _random_layout(rng, base)
    features["mega_menu"] = layout["menu"] == "mega"
    features["cart_drawer"] = layout["cart_type"] != "page"
    features["predictive_search"] &= features["search"]
    design = _random_design(rng)
    structure = {}
    if number % 3 == 2:
        for page, typical in _TYPICAL_CLICKABLES.items():
            clickable = round(typical * rng.uniform(0.7, 1.6))
            structure[page] = {"clickable": clickable, "nodes": clickable * 4}
    catalog = base.catalog.model_dump() | {"products": products}
    if not features["variants"]:
        catalog["collections"] = _without_options(catalog["collections"])
    changes = {"features": features, "layout": layout, "design": design, "structure": structure, "catalog": catalog}
    return Spec.model_validate(base.model_dump() | changes)


def _random_layout(rng: Random, base: Spec) -> dict:
    layout = {name: _random_value(rng, Layout, name) for name in _LAYOUT_CHOICES}
    if rng.random() < 0.15:
        layout |= {"collection_layout": "list", "columns": 1}
    else:
        layout |= {"collection_layout": "grid", "columns": rng.randint(2, 6)}
    has_subcollections = any(collection.children for collection in base.catalog.collections)
    layout["menu_depth"] = 2 if has_subcollections and layout["menu"] != "plain" else 1
    layout["page_size"] = rng.choice((9, 12, 16, 20, 24, 36))
    layout["footer_groups"] = rng.randint(1, 5)
    layout["filter_kinds"] = _random_subset(rng, ListingFilterKind, at_least=2)
    layout["sort_orders"] = _random_subset(rng, ListingSortOrder, at_least=3)

    sections = ["hero"] if rng.random() < 0.8 else []
    sections += [section for section in _random_subset(rng, HomePageSection, at_least=3) if section != "hero"]
    layout["home_sections"] = sections
    topics = _random_subset(rng, InformationPageTopic, at_least=2)
    layout["information_pages"] = [topic for topic in topics if topic not in ("shipping", "returns", "offers")]
    layout["awkward"] = [kind for kind in get_args(AwkwardMarkupKind) if rng.random() < 0.2]
    return layout


def _random_design(rng: Random) -> dict:
    hue = rng.random()
    lightness = rng.uniform(0.2, 0.6)
    saturation = rng.uniform(0.3, 0.9)
    accent = to_hex(*(255 * channel for channel in colorsys.hls_to_rgb(hue, lightness, saturation)))
    if rng.random() < 0.15:
        background = "#16181d"
        text = "#e8e8ea"
    else:
        background = rng.choice(("#ffffff", "#ffffff", "#faf7f2", "#f4f5f7"))
        text = rng.choice(("#222222", "#333333", "#777777"))
    return {
        "background": background,
        "text": text,
        "accent": accent,
        "header": rng.choice((background, background, "#1b1e24", accent, mix_colours(background, accent, 0.12))),
        "heading_font": _random_value(rng, Design, "heading_font"),
        "body_font": _random_value(rng, Design, "body_font"),
        "font_size_px": rng.randint(14, 18),
        "corner_px": rng.choice((0, 2, 4, 8, 12, 24)),
        "gap_px": rng.randint(8, 40),
        "page_width_px": rng.randrange(960, 1500, 20),
        "picture_ratio": rng.choice((0.75, 0.8, 1, 1, 1.33)),
    }


def _random_value(rng, model, field_name):
    """One of the values that the field's `Literal` allows."""
    return rng.choice(get_args(model.model_fields[field_name].annotation))


def _random_subset(rng, literal, *, at_least):
    values = get_args(literal)
    return rng.sample(values, rng.randint(at_least, len(values)))


def _without_options(collections):
    return [
        collection | {"options": {}, "children": _without_options(collection["children"])} for collection in collections
    ]


def build_result(folder: Path, spec: Spec, seed: int) -> dict:
    """The shop's verification.json, with the `seconds` that building took and whether it was `fitted` to figures."""
    timing = stored_result(folder / "result.json", partial(_timed_build, folder, spec, seed))
    verification = json.loads((folder / "shop" / "verification.json").read_text(encoding="utf-8"))
    return verification | timing | {"fitted": bool(spec.structure)}


def _timed_build(folder: Path, spec: Spec, seed: int) -> dict:
    folder.mkdir(parents=True, exist_ok=True)
    spec_file = folder / "spec.yaml"
    spec_file.write_text(spec_to_yaml(spec), encoding="utf-8")
    started = time.monotonic()
    finished = run_shoptwin("build", spec_file, "-o", folder / "shop", "--seed", seed, "--force", "--json", check=False)
    # Status 1 is a shop that failed verification, which is a result.
    if finished.returncode not in (0, 1) or not finished.stdout:
        raise SystemExit(f"{folder}: {finished.stderr[-3000:]}")
    return {"seconds": time.monotonic() - started}


def print_summary(results: list[dict]) -> None:
    """Print the totals over all the builds."""
    print(f"\n{sum(result['passed'] for result in results)} of {len(results)} verified")
    for part in ("features", "layouts"):
        recovered = sum(result["round_trip"][f"{part}_recovered"] for result in results)
        total = sum(result["round_trip"][part] for result in results)
        print(f"round trip: {recovered} of {total} {part} ({recovered / total:.1%})")
    for fitted, preposition in ((False, "without"), (True, "with")):
        seconds = [result["seconds"] for result in results if result["fitted"] == fitted]
        if seconds:
            group = f"{len(seconds)} {preposition} a store's figures"
            print(f"seconds, {group}: median {median(seconds):.0f}, longest {max(seconds):.0f}")
    print("errors in what was first composed:", dict(_errors_before_repair(results)))
    print(f"repairs: {_describe_repairs(results)}")
    missed = [_count_density_remarks(result) for result in results if result["fitted"]]
    print(f"figures more than 15% from the seed's, in each shop that has one: {missed}")


def _errors_before_repair(results: list[dict]) -> Counter:
    """The errors in the first round of each stage, by name."""
    errors = Counter()
    for result in results:
        first_rounds = {}
        for repair_round in result["history"]:
            first_rounds.setdefault(repair_round["stage"], repair_round)
        for first_round in first_rounds.values():
            errors.update(finding["name"] for finding in first_round["findings"] if finding["severity"] == "error")
    return errors


def _describe_repairs(results: list[dict]) -> str:
    repairs = []
    for result in results:
        repairs += [repair_round for repair_round in result["history"] if repair_round["executor"] == "rules"]
    kept_changes = Counter()
    for repair in repairs:
        if not repair["undone"]:
            kept_changes.update(change.split()[0] for change in repair["changes"])
    undone = sum(repair["undone"] for repair in repairs)
    return f"{len(repairs)} rounds, {undone} undone; changes kept: {dict(kept_changes)}"


def _count_density_remarks(result: dict) -> int:
    return sum(remark["name"] == "density" for remark in result["remarks"])


def main() -> None:
    """Print a line and the findings for each spec, and then the totals."""
    parser = benchmark_parser(__doc__)
    parser.add_argument("--quick", action="store_true", help="2 specs of 40 products, and not 30 of 200")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--again", action="store_true", help="measure anew")
    options = parser.parse_args()
    count = 2 if options.quick else 30
    products = 40 if options.quick else 200
    home = results_folder(f"storefronts-{options.seed}-{products}", clear=options.again)
    results = []
    for number in range(count):
        result = build_result(home / str(number), random_spec(options.seed, number, products), number)
        results.append(result)
        outcome = "passed" if result["passed"] else "FAILED"
        print(f"{number:2} {outcome} in {result['seconds']:.0f} s, {result['rounds']} rounds", flush=True)
        remarks = [remark for remark in result["remarks"] if remark["name"] != "density"]
        for finding in result["findings"] + remarks:
            print(f"     {finding['check']}/{finding['name']}: {finding['message'][:240]}", flush=True)
    print_summary(results)


if __name__ == "__main__":
    main()

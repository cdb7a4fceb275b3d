"""The suites that the environments are measured on. Each function writes its suite once, and returns the task file."""

import shutil

from benchmarks.harness import write_shop_if_missing
from benchmarks.storefronts import random_spec
from shoptwin.core.versioned_record_io import to_jsonl
from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.presets import preset_spec
from shoptwin.taskgen.task_suite_generator import TaskGenerationOptions, generate_tasks


def large_pages_suite(home):
    """One shop whose listings have about 1,000 elements, with numbered pages and no overlays."""
    spec = _with_changes(
        preset_spec("apparel"),
        layout={
            "menu": "plain",
            "page_size": 48,
            "filter_position": "sidebar",
            "pagination_kind": "numbered",
            "menu_depth": 1,
            "search_trigger": "field",
        },
        features=dict.fromkeys(("cookie_banner", "popup", "age_gate", "mega_menu", "quick_view"), False),
        catalog={"products": 1_000},
    )
    return _write_suite(home / "large", [spec], 1)


def varied_suite(home):
    """Six shops with designs drawn at random. Each trade comes twice, so that some tasks span two shops."""
    with_promo_codes = []
    redesigned = []
    for number in range(3):
        spec = random_spec(4, number, 100)
        other = random_spec(5, number, 100)
        with_promo_codes.append(_with_changes(spec, features={"promo_code": True}))
        redesigned.append(spec.model_copy(update={"layout": other.layout, "features": other.features}))
    return _write_suite(home / "varied", with_promo_codes + redesigned, 240)


def random_design_suite(home, seed):
    """Five shops with designs drawn at random. The next seed goes on to the next presets."""
    specs = [random_spec(6, number, 40) for number in range(5 * seed, 5 * seed + 5)]
    return _write_suite(home / f"drawn-{seed}", specs, 60)


def _with_changes(spec, **changes_by_section):
    sections = {name: getattr(spec, name).model_copy(update=changes) for name, changes in changes_by_section.items()}
    return spec.model_copy(update=sections)


def _write_suite(folder, specs, task_count):
    task_file = folder / "tasks.jsonl"
    if task_file.exists():
        return task_file
    shutil.rmtree(folder, ignore_errors=True)
    shops = []
    for seed, spec in enumerate(specs):
        shops.append(Shop.open(write_shop_if_missing(folder / f"shop-{seed}", spec, seed)))
    tasks = generate_tasks(shops, folder, TaskGenerationOptions(task_count, replay="browserless")).tasks
    task_file.write_text(to_jsonl(tasks), encoding="utf-8")
    return task_file

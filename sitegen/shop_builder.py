"""Builds a verified shop folder from a spec, and repairs the theme of an existing one."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from pathlib import Path
from typing import Protocol

import numpy as np

from shoptwin.browser.chromium_install import find_chromium
from shoptwin.core.atomic_files import write_atomically
from shoptwin.core.errors import CheckFailedError, InputError
from shoptwin.core.language_models import LanguageModel
from shoptwin.core.money import to_major_units
from shoptwin.core.output_folders import (
    copy_files,
    files_in,
    finish_replacing,
    replace_files,
    scratch_folder,
    staged_folder,
)
from shoptwin.core.process_resources import release_memory
from shoptwin.core.progress import ProgressCallback, no_progress
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.core.versioned_record_io import read_json
from shoptwin.sandboxes.catalog.catalog_database_writer import CatalogWriter
from shoptwin.sandboxes.catalog.catalog_reader import Catalog
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_folder_files import (
    BUILD_FILE,
    CATALOG_FILE,
    IDENTITY_FILE,
    NOTICE_FILE,
    REDISTRIBUTION_NOTICE,
    SPEC_FILE,
    VERIFICATION_FILE,
    is_built_file,
)
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import LeakPredicate, never_leaks
from shoptwin.sitegen.merchant_catalog.imported_shop_content import shop_content_from_import
from shoptwin.sitegen.merchant_catalog.sellable_products import keep_sellable_products
from shoptwin.sitegen.merchant_catalog.variant_dropdown_fallback import with_usable_picker
from shoptwin.sitegen.picture_prerender import prerender_in_background
from shoptwin.sitegen.presets.product_type_presets import search_synonyms
from shoptwin.sitegen.shop_branding import ShopBranding, generate_branding, render_branding_pictures
from shoptwin.sitegen.shop_build_settings import ShopBuildRecord
from shoptwin.sitegen.shop_content_generation import ShopCatalogBuildInput, generate_shop_content
from shoptwin.sitegen.shop_content_sources import ShopContentSources
from shoptwin.sitegen.shop_folder import SHOP_FOLDER_KIND
from shoptwin.sitegen.shop_policy_generator import with_generated_policies
from shoptwin.sitegen.shop_spec_restyling import restyle_spec
from shoptwin.sitegen.theme.header_layout import with_fitting_header
from shoptwin.sitegen.theme.theme_composer import THEME_STAGES, ThemeStage, write_theme
from shoptwin.sitegen.theme.theme_css_variables import font_families, readable_background, visible_accent
from shoptwin.sitegen.theme.theme_style import draw_style
from shoptwin.sitegen.theme_repair.llm_theme_editor import LlmThemeEditor
from shoptwin.sitegen.theme_repair.theme_verify_repair_loop import DEFAULT_REPAIR_ROUNDS, ThemeRepairLoop
from shoptwin.sitegen.verification.shop_verifier import (
    OptionalShopVerifierTools,
    ShopVerifier,
    open_verifier,
    temporary_shop_copy,
)
from shoptwin.sitegen.verification.verification_report import SCREENSHOTS_FOLDER, ShopVerificationReport
from shoptwin.specgen.shop_spec_file import spec_to_yaml
from shoptwin.specgen.shop_spec_model import Design, Spec

_DISK_BYTES_PER_PRODUCT = 2_000
_MODEL_CALLS_PER_WISH = 4
_ONLY_THE_SPEC = ShopContentSources()


class StoreIdentityLeakCheck(Protocol):
    """Says whether the builder's output would identify the surveyed store. The builder learns nothing else of it."""

    def identifies(self, text: str) -> bool:
        """Whether the text would identify the store."""

    def leaks_in(self, path: Path) -> list[str]:
        """A description of each leak in a file or folder."""


@dataclass(frozen=True)
class ThemeRepairOptions:
    """The tools and the model that verify and repair a theme, and how many rounds they get."""

    tools: OptionalShopVerifierTools = field(default_factory=OptionalShopVerifierTools)
    model: LanguageModel | None = None
    rounds: int = DEFAULT_REPAIR_ROUNDS

    def loop(self, verifier: ShopVerifier, is_leak: LeakPredicate = never_leaks) -> ThemeRepairLoop:
        """The loop that repairs a theme with these options."""
        editor = LlmThemeEditor(self.model, is_leak) if self.model else None
        return ThemeRepairLoop(verifier, editor, self.rounds)


_DEFAULT_REPAIR = ThemeRepairOptions()


def build_shop_folder(
    spec: Spec,
    output: Path,
    seed: int = 0,
    *,
    restyle: int = 0,
    sources: ShopContentSources = _ONLY_THE_SPEC,
    repair_options: ThemeRepairOptions = _DEFAULT_REPAIR,
    leak_check: StoreIdentityLeakCheck | None = None,
    force: bool = False,
    progress: ProgressCallback = no_progress,
) -> ShopVerificationReport:
    """Build a shop. One that fails verification is still written, with its findings. One that leaks is not."""
    find_chromium()
    is_leak = leak_check.identifies if leak_check else never_leaks
    with staged_folder(output, SHOP_FOLDER_KIND, force=force) as folder:
        with _budget_reserved_for_wishes(repair_options.model, len(spec.wishes)):
            notes = write_shop(spec, folder, seed, sources, is_leak, progress, restyle=restyle, stages=THEME_STAGES[:1])
        release_memory()
        shop = Shop.open(folder)
        # A merchant's real products identify their store, so then only the invented branding is scanned.
        _refuse_leaks(leak_check, folder, IDENTITY_FILE if sources.export else "", output, progress)
        with prerender_in_background(shop, progress), open_verifier(shop, repair_options.tools, progress) as verifier:
            verification = repair_options.loop(verifier, is_leak).build()
        _refuse_leaks(leak_check, folder, "theme", output, progress)
        if spec.wishes and not repair_options.model:
            notes.append("The spec has wishes, and only --model can act on them.")
        record = ShopBuildRecord(
            shoptwin=version("shoptwin"),
            seed=seed,
            restyle=restyle,
            rounds=repair_options.rounds,
            catalog=sources.catalog,
            restock=sources.restock,
            also_given=_outside_inputs(sources, repair_options, leak_check),
            fingerprint=verification.fingerprint,
            look=verification.look,
            spec=spec,
        )
        (folder / BUILD_FILE).write_text(record.model_dump_json(indent=2) + "\n", encoding="utf-8")
        leak_scan = "not scanned"
        if leak_check:
            leak_scan = "branding only" if sources.export else "clean"
        return _write_report(verification, folder, leak_scan, tuple(notes))


def repair_shop_folder(
    folder: Path, repair_options: ThemeRepairOptions = _DEFAULT_REPAIR, progress: ProgressCallback = no_progress
) -> ShopVerificationReport:
    """Verify and repair an existing shop. Its theme is changed only at the end, and only if that is no worse."""
    finish_replacing(folder)
    shop = Shop.open(folder)
    find_chromium()
    for path in (folder / "theme").rglob("*"):
        if path.is_symlink():
            raise InputError(f"{path} is a link; put the file itself there")
    earlier = None
    if (folder / VERIFICATION_FILE).is_file():
        earlier = read_json(folder / VERIFICATION_FILE, ShopVerificationReport)
    with temporary_shop_copy(shop) as copy, scratch_folder(folder) as staging:
        before = _theme_contents(copy.folder)
        with open_verifier(copy, repair_options.tools, progress) as verifier:
            verification = repair_options.loop(verifier).repair()
        after = _theme_contents(copy.folder)
        changed = [name for name in after if after[name] != before.get(name)]
        copy_files(copy.folder, changed + _screenshots_in(copy.folder), staging)
        leak_scan = "not scanned"
        if earlier and earlier.look == verification.look:
            leak_scan = earlier.leak_scan
        verification = _write_report(verification, staging, leak_scan, earlier.notes if earlier else ())
        replace_files(folder, staging, _outdated_files(folder, before, after))
    return verification


def _outdated_files(folder: Path, before: dict[str, bytes], after: dict[str, bytes]) -> list[str]:
    """The files that a repair replaces or deletes. One that the user has edited in the meantime is not among them."""
    current = _theme_contents(folder)
    outdated = []
    for name, content in before.items():
        if after.get(name) != content and current.get(name) == content:
            outdated.append(name)
    outdated += [name for name in _screenshots_in(folder) if is_built_file(name)]
    return [*outdated, VERIFICATION_FILE]


def write_shop(
    spec: Spec,
    folder: Path,
    seed: int,
    sources: ShopContentSources = _ONLY_THE_SPEC,
    is_leak: LeakPredicate = never_leaks,
    progress: ProgressCallback = no_progress,
    *,
    restyle: int = 0,
    stages: tuple[ThemeStage, ...] = THEME_STAGES,
) -> list[str]:
    """Write a shop without verifying it or drawing its products. Returns notes for the user."""
    notes: list[str] = []
    if sources.export:
        export = keep_sellable_products(sources.export, spec.market.currency)
        sources = replace(sources, export=export)
        notes += export.warnings
    media = folder / "media"
    postprocessors = sources.postprocessors(spec, media, is_leak, progress)

    progress("Making the catalog", 0, None)
    if sources.export:
        content = shop_content_from_import(
            sources.export, spec, seed, is_leak, postprocessors, notes.append, restock=sources.restock
        )
        (folder / NOTICE_FILE).write_text(REDISTRIBUTION_NOTICE, encoding="utf-8")
    else:
        content = generate_shop_content(spec, seed, is_leak, postprocessors)
    content = replace(content, spec=restyle_spec(content.spec, restyle))
    branding = _write_catalog(content, folder / CATALOG_FILE, seed, is_leak, progress)

    catalog = Catalog(folder / CATALOG_FILE)
    # Products are numbered from 1.
    prices = catalog.index.column("price")[1:]
    median_price = to_major_units(int(np.median(prices)), content.spec.market.currency)
    spec = with_generated_policies(content.spec, branding.collections, median_price, seed, is_leak)
    if sources.export:
        spec = with_usable_picker(spec, catalog.products(), notes.append)
    (folder / SPEC_FILE).write_text(spec_to_yaml(spec), encoding="utf-8")
    (folder / IDENTITY_FILE).write_text(branding.identity.model_dump_json(indent=2) + "\n", encoding="utf-8")

    name = branding.identity.name
    style = draw_style(spec, seeded_rng(seed, "style", name, restyle))
    style = with_fitting_header(spec, style)
    heading_family, _ = font_families(spec, style)
    render_branding_pictures(branding, spec.design, heading_family, media, progress)
    write_theme(folder / "theme", spec, name, style, stages)

    notes += _notes_on_colours(spec.design)
    for postprocessor in postprocessors:
        notes += postprocessor.notes()
    return notes


def _notes_on_colours(design: Design) -> Iterator[str]:
    background = readable_background(design)
    if background != design.background.lower():
        yield f"Text cannot be read on the background {design.background}, so the theme has {background}."
    accent = visible_accent(design)
    if accent.lower() != design.accent.lower():
        yield f"The accent {design.accent} is too close to the background, so the theme has {accent}."


def _theme_contents(shop: Path) -> dict[str, bytes]:
    """The content of each file in the theme, by its path inside the shop."""
    return {f"theme/{name}": (shop / "theme" / name).read_bytes() for name in files_in(shop / "theme")}


def _screenshots_in(shop: Path) -> list[str]:
    return [name for name in files_in(shop) if name.startswith(f"{SCREENSHOTS_FOLDER}/")]


def _outside_inputs(
    sources: ShopContentSources, repair_options: ThemeRepairOptions, leak_check: StoreIdentityLeakCheck | None
) -> dict[str, str | bool]:
    """The flags that brought in something that `build.json` cannot hold, each with a model's name or true."""
    given: dict[str, str | bool | None] = {
        "--survey": leak_check is not None,
        "--fetch-pictures": sources.fetch_pictures,
        "--pictures": sources.pictures is not None,
        "--model": repair_options.model.name if repair_options.model else None,
        "--vision-model": repair_options.tools.vision.name if repair_options.tools.vision else None,
        "--image-model": sources.image_model,
    }
    return {flag: value for flag, value in given.items() if value}


def _refuse_leaks(
    leak_check: StoreIdentityLeakCheck | None, folder: Path, part: str, output: Path, progress: ProgressCallback
) -> None:
    """Raise if a part of the staged folder leaks. The message names the file by its place in `output`."""
    if leak_check is None:
        return
    progress("Scanning for leaks", 0, None)
    leaks = leak_check.leaks_in(folder / part)
    if leaks:
        first = leaks[0].replace(str(folder), str(output))
        raise CheckFailedError(f"the shop would give its store away, in {len(leaks)} places; first {first}")


def _write_report(
    verification: ShopVerificationReport, folder: Path, leak_scan: str, notes: tuple[str, ...]
) -> ShopVerificationReport:
    verification = verification.model_copy(update={"leak_scan": leak_scan, "notes": notes})
    write_atomically(folder / VERIFICATION_FILE, verification.model_dump_json(indent=2) + "\n")
    return verification


@contextmanager
def _budget_reserved_for_wishes(model: LanguageModel | None, wishes: int) -> Iterator[None]:
    """Writing product text would use up any budget, so up to half of it is set aside during the block."""
    if model is None:
        yield
        return
    reserved = min(model.budget // 2, _MODEL_CALLS_PER_WISH * wishes)
    model.budget -= reserved
    yield
    model.budget += reserved


def _write_catalog(
    content: ShopCatalogBuildInput, path: Path, seed: int, is_leak: LeakPredicate, progress: ProgressCallback
) -> ShopBranding:
    """Write `catalog.db`. Returns the branding, which is made from the first products and stored with them."""
    total = content.spec.catalog.products
    needed_gib = total * _DISK_BYTES_PER_PRODUCT / 2**30
    free_gib = shutil.disk_usage(path.parent).free / 2**30
    if needed_gib > free_gib:
        raise InputError(f"{total:,} products need {needed_gib:.1f} GiB or more, and the disk has {free_gib:.1f}")
    try:
        with closing(CatalogWriter(path)) as writer:
            for batch in content.batches:
                writer.add(batch)
                last_number = batch.rows[-1][0]
                progress("Making the catalog", last_number, total)
            progress("Indexing the catalog", 0, None)
            branding = generate_branding(content, writer.first_products, seed, is_leak)
            synonyms = [names for names in search_synonyms() if not any(map(is_leak, names))]
            writer.finish(branding.collections, synonyms)
    except sqlite3.OperationalError as error:
        raise InputError(f"cannot write the catalog: {error}") from error
    return branding

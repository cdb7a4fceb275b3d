"""Builds a shop from a spec: what `build` does."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from shoptwin.core.errors import InputError
from shoptwin.core.language_models import DEFAULT_CALL_BUDGET, ReasoningEffort
from shoptwin.pipeline.command_result import (
    OPTIONAL_KEY,
    CliCommandResult,
    real_products_lines,
    shell_command,
    unrecognised_lines,
)
from shoptwin.pipeline.describe_catalog import CatalogFileOptions
from shoptwin.pipeline.language_model_options import (
    ModelCallCounts,
    ModelOptions,
    RequestFields,
    Temperature,
    call_counts,
    parse_model_settings,
)
from shoptwin.pipeline.progress_display import ProgressDisplay
from shoptwin.pipeline.public_api_arguments import (
    NonNegativeInt,
    Paths,
    PositiveInt,
    Seed,
    Strings,
    StrPath,
    as_list,
    as_pairs,
    as_paths,
    optional_path,
    public_function,
)
from shoptwin.pipeline.shop_verification_messages import verification_lines
from shoptwin.pipeline.store_anonymizer import StoreAnonymizer
from shoptwin.pipeline.verify_shop import make_repair_options
from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.imports import ImportedCatalog
from shoptwin.sitegen.merchant_catalog.sellable_products import keep_sellable_products
from shoptwin.sitegen.presets import preset_names, preset_spec
from shoptwin.sitegen.shop_build_settings import CatalogImportSettings, ShopBuildRecord, read_build_record
from shoptwin.sitegen.shop_builder import StoreIdentityLeakCheck, ThemeRepairOptions, build_shop_folder
from shoptwin.sitegen.shop_content_sources import ShopContentSources
from shoptwin.sitegen.verification.verification_report import ShopVerificationFinding, SpecFeaturesFoundCounts
from shoptwin.specgen.shop_spec_file import read_spec
from shoptwin.specgen.shop_spec_model import Spec
from shoptwin.taskgen.catalog_for_tasks import MAX_TASKGEN_PRODUCTS


@dataclass(frozen=True, kw_only=True)
class BuildResult(CliCommandResult):
    """A built shop. A shop that fails verification is written too, with `verified` False."""

    shop: Path
    """The shop's folder."""
    seed: int
    """The seed that it was built with."""
    products: int
    """How many products it has."""
    variants: int
    """How many variants those have in all."""
    verified: bool
    """Whether it passed every check."""
    rounds: int
    """One, and one more for each attempt at a repair."""
    fingerprint: str
    """Identifies its goods and rules. Tasks are bound to it."""
    findings: list[ShopVerificationFinding]
    """The errors that are left."""
    remarks: list[ShopVerificationFinding]
    """Flaws that do not fail a shop."""
    round_trip: SpecFeaturesFoundCounts | None
    """How much of the spec the explorer found in the shop."""
    sampled: int | None
    """How many products the checks went by, if not all."""
    leak_scan: Literal["clean", "branding only", "not scanned"]
    """What the scan for the identity of the store in `survey` came to."""
    warnings: list[str]
    """What the build had to correct or leave out."""
    redistributable: bool
    """False if it holds a merchant's real products."""
    unrecognised: int
    """How many products are of no known type."""
    model: ModelCallCounts | None = field(default=None, metadata=OPTIONAL_KEY)
    """With a model: its `calls`, `cached` replies and `tokens`."""
    same: bool | None = field(default=None, metadata=OPTIONAL_KEY)
    """For a shop that was built again: whether it has the first one's goods, rules and look."""


@public_function
def build(
    spec: StrPath,
    output: StrPath,
    *,
    seed: Seed | None = None,
    products: PositiveInt | None = None,
    restyle: NonNegativeInt = 0,
    catalog: StrPath | None = None,
    currency: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    column: Strings | Mapping[str, Strings] | None = None,
    row: Strings | Mapping[str, Strings] | None = None,
    restock: bool = False,
    fetch_pictures: bool = False,
    pictures: StrPath | None = None,
    model: str | None = None,
    base_url: str | None = None,
    temperature: Temperature | None = None,
    effort: ReasoningEffort | None = None,
    max_tokens: PositiveInt | None = None,
    model_setting: RequestFields | None = None,
    budget: NonNegativeInt | None = None,
    vision_model: str | None = None,
    rounds: Annotated[int, Field(ge=0, le=50)] | None = None,
    image_model: str | None = None,
    image_url: str | None = None,
    image_budget: NonNegativeInt | None = None,
    survey: Paths | None = None,
    allow: Strings | None = None,
    force: bool = False,
    quiet: bool = False,
) -> BuildResult:
    """Build a shop in the folder `output`, and verify it in a browser, as `shoptwin build` does.

    `spec` is a spec file, the name of a preset such as "apparel", or a shop to build again.
    """
    settings = parse_model_settings(model or vision_model, temperature, effort, max_tokens, model_setting)
    has_reading_options = any([currency, decimal, encoding, column, row, restock])
    if not catalog and (has_reading_options or fetch_pictures):
        raise InputError(
            "--currency, --decimal, --encoding, --column, --row, --restock and --fetch-pictures go with --catalog"
        )
    _check_image_options(image_model, image_url, image_budget)

    catalog_file = optional_path(catalog or None)
    catalog_record = None
    if catalog_file:
        catalog_record = CatalogImportSettings(
            name=catalog_file.resolve().name,
            currency=currency,
            decimal=decimal,
            encoding=encoding,
            columns=tuple(as_pairs(column)),
            rows=tuple(as_pairs(row)),
            products=products,
        )

    first_build = None
    if Path(spec).is_dir() and spec not in preset_names():
        first_build = read_build_record(Path(spec))
        if seed is not None or rounds is not None or products or restyle or has_reading_options:
            raise InputError(
                f"a shop is built again with its own settings; to change them, give {Path(spec, 'spec.yaml')}"
            )
        _require_catalog_as_before(first_build, catalog_file)
        chosen_spec = first_build.spec
        catalog_record = first_build.catalog
        restock = first_build.restock
        seed = first_build.seed
        restyle = first_build.restyle
        rounds = first_build.rounds
    else:
        chosen_spec = load_spec(str(spec), products)

    repair = make_repair_options(ModelOptions(model, base_url, budget, settings), vision_model, rounds)
    with ProgressDisplay(quiet=quiet) as display:
        real_products = None
        if catalog_file and catalog_record:
            real_products = _read_sellable_products(display, catalog_file, catalog_record, chosen_spec)
        sources = ShopContentSources(
            export=real_products,
            catalog=catalog_record,
            restock=restock,
            fetch_pictures=fetch_pictures,
            pictures=optional_path(pictures),
            model=repair.model,
            image_model=image_model,
            image_url=image_url,
            image_budget=DEFAULT_CALL_BUDGET if image_budget is None else image_budget,
        )
        leak_check = None
        if survey:
            leak_check = StoreAnonymizer.of_folders(as_paths(survey), as_list(allow))
        result = build_shop(
            display, chosen_spec, Path(output), seed or 0, sources, repair, leak_check, restyle=restyle, force=force
        )
    if first_build:
        return _compared_with_first(result, first_build)
    return result


def load_spec(name: str, products: int | None) -> Spec:
    """The spec in the file `name`, or the preset of that name. `products` replaces its number of products."""
    if Path(name).is_file():
        spec = read_spec(Path(name))
    elif name in preset_names():
        spec = preset_spec(name)
    else:
        raise InputError(f"{name} is neither a spec file nor a preset ({', '.join(preset_names())})")
    catalog = spec.catalog.model_copy(update={"products": products or spec.catalog.products})
    return spec.model_copy(update={"catalog": catalog})


def build_shop(
    display: ProgressDisplay,
    spec: Spec,
    output: Path,
    seed: int,
    sources: ShopContentSources,
    repair: ThemeRepairOptions,
    leak_check: StoreIdentityLeakCheck | None = None,
    *,
    restyle: int = 0,
    force: bool,
) -> BuildResult:
    """Build and verify a shop whose options are settled. `build`, `twin` and `reference` share this step."""
    verification = build_shop_folder(
        spec,
        output,
        seed,
        restyle=restyle,
        sources=sources,
        repair_options=repair,
        leak_check=leak_check,
        force=force,
        progress=display.progress,
    )
    shop = Shop.open(output)
    products, variants = shop.catalog.counts()
    lines = [f"note: {note}" for note in verification.notes]
    lines.append(f"Wrote {output}: {shop.identity.name}, with {products:,} products in {variants:,} variants.")
    lines += unrecognised_lines(shop.identity.unrecognised, products)
    lines += real_products_lines(output, shop.identity.redistributable)
    lines += verification_lines(output, verification)
    return BuildResult(
        shop=output,
        seed=seed,
        products=products,
        variants=variants,
        verified=verification.passed,
        rounds=verification.rounds,
        fingerprint=verification.fingerprint,
        findings=list(verification.findings),
        remarks=list(verification.remarks),
        round_trip=verification.round_trip,
        sampled=verification.sampled,
        leak_scan=verification.leak_scan,
        warnings=list(verification.notes),
        redistributable=shop.identity.redistributable,
        unrecognised=shop.identity.unrecognised,
        model=call_counts(repair.model),
        lines=lines,
        next_steps=_next_steps(output, products) if verification.passed else [],
        failed=not verification.passed,
    )


def _check_image_options(image_model: str | None, image_url: str | None, image_budget: int | None) -> None:
    if not image_model and (image_url or image_budget is not None):
        raise InputError("--image-url and --image-budget go with --image-model")


def _next_steps(shop: Path, products: int) -> list[str]:
    steps = [shell_command("serve", shop)]
    if products <= MAX_TASKGEN_PRODUCTS:
        tasks = shop.with_name("tasks.jsonl")
        if tasks.exists():
            tasks = shop.with_name(f"{shop.name}.jsonl")
        steps.append(shell_command("tasks", shop, "-o", tasks))
    return steps


def _read_sellable_products(
    display: ProgressDisplay, file: Path, record: CatalogImportSettings, spec: Spec
) -> ImportedCatalog:
    options = CatalogFileOptions(record.currency, record.decimal, record.encoding, record.columns, record.rows)
    return keep_sellable_products(options.read(display, file), spec.market.currency, record.products)


def _require_catalog_as_before(first: ShopBuildRecord, catalog: Path | None) -> None:
    if first.catalog and not catalog:
        raise InputError(f"that shop has the products of {first.catalog.name}; give that file again with --catalog")
    if catalog and not first.catalog:
        raise InputError("that shop has invented products, so it is built again without --catalog")


def _compared_with_first(result: BuildResult, first: ShopBuildRecord) -> BuildResult:
    """The result of building a shop again. It has failed if its goods or rules differ from the first one's."""
    second = read_build_record(result.shop)
    has_same_goods = second.fingerprint == first.fingerprint
    if has_same_goods and second.look == first.look:
        return replace(result, same=True, lines=[*result.lines, "It has the same goods, rules and look as the first."])
    inputs = [f"Shoptwin {first.shoptwin}"]
    for flag, value in first.also_given.items():
        inputs.append(flag if value is True else f"{flag} {value}")
    if first.catalog:
        inputs.append(f"--catalog {first.catalog.name}")
    difference = "another look" if has_same_goods else "other goods or rules"
    line = f"It has {difference} than the first, which was built with {' and '.join(inputs)}."
    return replace(result, same=False, lines=[*result.lines, line], failed=result.failed or not has_same_goods)

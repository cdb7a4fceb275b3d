"""The commands that make and check a shop: catalog, build, verify and repair."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import shoptwin
from shoptwin.cli import shared_cli_options as flags
from shoptwin.cli.console import import_questions_as_commands, open_console
from shoptwin.pipeline.language_model_options import ModelOptions, parse_model_settings


def catalog(
    file: Annotated[Path, Argument(help="A product export, feed or spreadsheet, or a survey.")],
    currency: flags.Currency = None,
    decimal: flags.DecimalMark = None,
    encoding: flags.Encoding = None,
    column: flags.Columns = None,
    row: flags.RowKinds = None,
    products_out: Annotated[Path | None, Option(metavar="FILE", help="Write what was read as clean JSONL.")] = None,
    force: flags.Force = False,
    as_json: flags.Json = False,
) -> None:
    """Read a merchant's product file, and say what is in it."""
    with open_console(as_json) as console, import_questions_as_commands():
        from shoptwin.pipeline.describe_catalog import CatalogFileOptions, describe_catalog

        options = CatalogFileOptions(currency, decimal, encoding, column or (), row or ())
        console.finish(describe_catalog(console, file, options, products_out, force=force))


def build(
    spec: Annotated[str, Argument(help="A spec file, a preset such as apparel, or a shop to build again.")],
    output: flags.Output,
    seed: Annotated[
        int | None, Option(min=0, max=2**63 - 1, help="The same seed gives the same result.  [default: 0]")
    ] = None,
    products: flags.ProductCount = None,
    restyle: Annotated[
        int, Option(min=0, metavar="N", help="Keep the products and policies, and use random design number N.")
    ] = 0,
    catalog: Annotated[
        Path | None, Option(metavar="FILE", help="A merchant's product file or a survey, in place of invented goods.")
    ] = None,
    currency: flags.Currency = None,
    decimal: flags.DecimalMark = None,
    encoding: flags.Encoding = None,
    column: flags.Columns = None,
    row: flags.RowKinds = None,
    restock: flags.Restock = False,
    fetch_pictures: flags.FetchPictures = False,
    pictures: Annotated[
        Path | None, Option(metavar="FOLDER", help="Pictures named after a SKU, handle, title or type.")
    ] = None,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    temperature: flags.Temperature = None,
    effort: flags.Effort = None,
    max_tokens: flags.MaxTokens = None,
    model_setting: flags.RequestFields = None,
    budget: flags.Budget = None,
    vision_model: flags.VisionModel = None,
    rounds: flags.RepairRounds = None,
    image_model: Annotated[str | None, Option(metavar="NAME", help="An image model, to picture products.")] = None,
    image_url: Annotated[str | None, Option(help="An OpenAI-compatible server for --image-model.")] = None,
    image_budget: Annotated[int | None, Option(min=0, help="The most pictures to ask for.  [default: 40]")] = None,
    survey: Annotated[list[Path] | None, Option(help="Scan the shop for this store's identity. Repeatable.")] = None,
    allow: flags.AllowedWords = None,
    force: flags.Force = False,
    as_json: flags.Json = False,
) -> None:
    """Build a shop from a spec, and verify it in a browser."""
    with open_console(as_json) as console, import_questions_as_commands():
        result = shoptwin.build(
            spec,
            output,
            seed=seed,
            products=products,
            restyle=restyle,
            catalog=catalog,
            currency=currency,
            decimal=decimal,
            encoding=encoding,
            column=column,
            row=row,
            restock=restock,
            fetch_pictures=fetch_pictures,
            pictures=pictures,
            model=model,
            base_url=base_url,
            temperature=temperature,
            effort=effort,
            max_tokens=max_tokens,
            model_setting=model_setting,
            budget=budget,
            vision_model=vision_model,
            rounds=rounds,
            image_model=image_model,
            image_url=image_url,
            image_budget=image_budget,
            survey=survey,
            allow=allow,
            force=force,
        )
        console.finish(result)


def verify(
    shop: flags.ShopFolder,
    screenshots: Annotated[
        Path | None, Option(metavar="FOLDER", help="Save screenshots of the pages and findings here.")
    ] = None,
    vision_model: flags.VisionModel = None,
    base_url: flags.BaseUrl = None,
    temperature: flags.Temperature = None,
    effort: flags.Effort = None,
    max_tokens: flags.MaxTokens = None,
    model_setting: flags.RequestFields = None,
    budget: flags.Budget = None,
    force: flags.Force = False,
    as_json: flags.Json = False,
) -> None:
    """Check a shop in a browser against its spec, catalog and rules."""
    with open_console(as_json) as console:
        from shoptwin.pipeline.verify_shop import verify_shop

        settings = parse_model_settings(vision_model, temperature, effort, max_tokens, model_setting)
        reviewer = ModelOptions(vision_model, base_url, budget, settings)
        console.finish(verify_shop(console, shop, screenshots, reviewer, force=force))


def repair(
    shop: flags.ShopFolder,
    model: flags.Model = None,
    vision_model: flags.VisionModel = None,
    base_url: flags.BaseUrl = None,
    temperature: flags.Temperature = None,
    effort: flags.Effort = None,
    max_tokens: flags.MaxTokens = None,
    model_setting: flags.RequestFields = None,
    budget: flags.Budget = None,
    rounds: flags.RepairRounds = None,
    as_json: flags.Json = False,
) -> None:
    """Verify a shop and repair its theme. A model also acts on the wishes in its spec."""
    with open_console(as_json) as console:
        from shoptwin.pipeline.verify_shop import make_repair_options, repair_shop

        settings = parse_model_settings(model or vision_model, temperature, effort, max_tokens, model_setting)
        options = make_repair_options(ModelOptions(model, base_url, budget, settings), vision_model, rounds)
        console.finish(repair_shop(console, shop, options))

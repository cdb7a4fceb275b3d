"""The commands that deal with a real store: explore, extract, spec, schema, leaks and compare."""

import json
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from shoptwin.cli import shared_cli_options as flags
from shoptwin.cli.console import ask_permission, open_console
from shoptwin.explorer.polite_crawling.crawl_limits import DEFAULT_MAX_PAGES, CrawlLimits
from shoptwin.pipeline.language_model_options import ModelOptions, parse_model_settings

_ComparisonSide = Annotated[str, Argument(help="A store's address, a survey or a shop.", show_default=False)]


def explore(
    url: Annotated[str, Argument(help="The store's address.")],
    output: flags.Output,
    max_pages: flags.MaxPages = DEFAULT_MAX_PAGES,
    rate: flags.Rate = None,
    i_have_permission: flags.Permission = False,
    ignore_robots: flags.IgnoreRobots = False,
    header: flags.Headers = None,
    storage_state: flags.StorageState = None,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    temperature: flags.Temperature = None,
    effort: flags.Effort = None,
    max_tokens: flags.MaxTokens = None,
    model_setting: flags.RequestFields = None,
    budget: flags.Budget = None,
    force: flags.Force = False,
    as_json: flags.Json = False,
) -> None:
    """Survey a store as a shopper would."""
    with open_console(as_json, resumes=True) as console:
        from shoptwin.pipeline.explore_store import explore_store, parse_crawl_limits

        settings = parse_model_settings(model, temperature, effort, max_tokens, model_setting)
        has_permission = ask_permission([url], has_permission=i_have_permission, ignore_robots=ignore_robots)
        limits = parse_crawl_limits([url], max_pages, rate, has_permission, ignore_robots, header or (), storage_state)
        helper = ModelOptions(model, base_url, budget, settings).open_helper()
        console.finish(explore_store(console, url, output, limits, helper, force=force))


def extract(
    file: Annotated[Path, Argument(help="A saved product page.")],
    url: Annotated[str | None, Option(help="Where the page was saved from.")] = None,
    encoding: flags.Encoding = None,
    as_json: flags.Json = False,
) -> None:
    """Read the product on one saved page."""
    with open_console(as_json) as console:
        from shoptwin.pipeline.extract_saved_page import extract_saved_page

        console.finish(extract_saved_page(file, url, encoding))


def spec(
    surveys: Annotated[list[Path], Argument(help="Folders that `explore` wrote.")],
    output: flags.Output,
    allow: flags.AllowedWords = None,
    force: flags.Force = False,
    as_json: flags.Json = False,
) -> None:
    """Distil one or more surveys into an anonymous spec, and write its design manual."""
    with open_console(as_json) as console:
        from shoptwin.pipeline.store_anonymizer import StoreAnonymizer
        from shoptwin.pipeline.write_shop_spec import write_spec

        anonymizer = StoreAnonymizer.of_folders(surveys, allow or ())
        console.finish(write_spec(console, anonymizer, surveys, output, force=force))


def schema() -> None:
    """Print the JSON Schema of a spec, for editors and validators."""
    from shoptwin.specgen.shop_spec_file import spec_schema

    typer.echo(json.dumps(spec_schema(), indent=2))


def leaks(
    survey: Annotated[Path, Argument(help="The survey of the store.")],
    paths: Annotated[list[Path], Argument(help="The files and folders to scan.")],
    allow: flags.AllowedWords = None,
    as_json: flags.Json = False,
) -> None:
    """Scan files and folders for anything that identifies the surveyed store."""
    with open_console(as_json) as console:
        from shoptwin.pipeline.write_shop_spec import scan_for_leaks

        console.finish(scan_for_leaks(console, survey, paths, allow or ()))


def compare(
    a: _ComparisonSide,
    b: _ComparisonSide,
    output: Annotated[Path | None, Option("--output", "-o", help="A folder for the page and its evidence.")] = None,
    behaviour: Annotated[
        bool, Option("--behaviour", "--behavior", help="Also run agents on the same goals on both sides.")
    ] = False,
    count: Annotated[
        int | None, Option(min=1, max=5_000, help="With --behaviour, how many goals each agent plays.  [default: 60]")
    ] = None,
    model: Annotated[
        list[str] | None,
        Option(
            "--model", metavar="PROVIDER:NAME", help="With --behaviour, also run this model as an agent. Repeatable."
        ),
    ] = None,
    base_url: flags.BaseUrl = None,
    temperature: flags.Temperature = None,
    effort: flags.Effort = None,
    max_tokens: flags.MaxTokens = None,
    model_setting: flags.RequestFields = None,
    seed: flags.Seed = 0,
    max_pages: flags.MaxPages = DEFAULT_MAX_PAGES,
    rate: flags.Rate = None,
    i_have_permission: flags.Permission = False,
    ignore_robots: flags.IgnoreRobots = False,
    header: flags.Headers = None,
    storage_state: flags.StorageState = None,
    force: flags.Force = False,
    as_json: flags.Json = False,
) -> None:
    """Measure two stores with the same explorer, and say how alike they are."""
    with open_console(as_json, resumes=True) as console:
        from shoptwin.pipeline.compare_stores import CompareStoresCommandOptions, compare_stores
        from shoptwin.pipeline.explore_store import parse_crawl_limits

        def limits_for(urls: list[str]) -> CrawlLimits:
            has_permission = ask_permission(urls, has_permission=i_have_permission, ignore_robots=ignore_robots)
            return parse_crawl_limits(urls, max_pages, rate, has_permission, ignore_robots, header or (), storage_state)

        options = CompareStoresCommandOptions(
            behaviour=behaviour,
            count=count,
            models=model or (),
            base_url=base_url,
            model_settings=parse_model_settings(model, temperature, effort, max_tokens, model_setting),
            seed=seed,
            limits_for=limits_for,
            force=force,
        )
        console.finish(compare_stores(console, a, b, output, options))

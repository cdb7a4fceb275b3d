"""The commands that chain the stages: demo, twin and reference."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import shoptwin
from shoptwin.cli import shared_cli_options as flags
from shoptwin.cli.console import ask_permission, open_console
from shoptwin.explorer.polite_crawling.crawl_limits import DEFAULT_MAX_PAGES


def demo(output: flags.Output = Path("demo"), force: flags.Force = False, as_json: flags.Json = False) -> None:
    """Run the whole pipeline on a bundled sample store, and play a few tasks with the oracle."""
    with open_console(as_json) as console:
        from shoptwin.pipeline.run_demo import run_demo

        console.finish(run_demo(output, force=force))


def twin(
    urls: Annotated[list[str], Argument(help="The address of each store.")],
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
    allow: flags.AllowedWords = None,
    seed: flags.Seed = 0,
    products: flags.ProductCount = None,
    real_products: Annotated[
        bool, Option("--real-products", help="Stock the twin with the store's own products. It may not be shared.")
    ] = False,
    restock: flags.Restock = False,
    fetch_pictures: flags.FetchPictures = False,
    count: flags.TaskCount = None,
    force: flags.Force = False,
    as_json: flags.Json = False,
) -> None:
    """Explore one or more stores, then write the spec, the shop and its tasks."""
    with open_console(as_json, resumes=True) as console:
        from shoptwin.pipeline.make_twin import TwinNotFinishedError

        i_have_permission = ask_permission(urls, has_permission=i_have_permission, ignore_robots=ignore_robots)
        try:
            result = shoptwin.twin(
                urls,
                output,
                max_pages=max_pages,
                rate=rate,
                i_have_permission=i_have_permission,
                ignore_robots=ignore_robots,
                header=header,
                storage_state=storage_state,
                model=model,
                base_url=base_url,
                temperature=temperature,
                effort=effort,
                max_tokens=max_tokens,
                model_setting=model_setting,
                budget=budget,
                allow=allow,
                seed=seed,
                products=products,
                real_products=real_products,
                restock=restock,
                fetch_pictures=fetch_pictures,
                count=count,
                force=force,
            )
        except TwinNotFinishedError as error:
            console.finish(error.result)
        console.finish(result)


def reference(
    output: flags.Output = Path("reference"),
    in_browser: Annotated[
        bool, Option("--in-browser", help="Prove every task in Chromium as well. The tasks are the same.")
    ] = False,
    force: flags.Force = False,
    as_json: flags.Json = False,
) -> None:
    """Build the reference suite, or check a copy of it. The same command resumes."""
    with open_console(as_json, resumes=True) as console:
        from shoptwin.pipeline.build_reference_suite import build_reference
        from shoptwin.pipeline.reference_suite_recipe import read_reference_recipe

        console.finish(build_reference(console, read_reference_recipe(), output, in_browser=in_browser, force=force))

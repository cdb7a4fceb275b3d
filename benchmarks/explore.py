"""Measures how well and how fast the seed stores are explored, and whether their specs and twins leak.

    python -m benchmarks.explore [STORE ...] [--quick] [--again]

It goes on from the stores that it has done.
"""

import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Any

import httpx

from benchmarks.harness import benchmark_parser, results_folder, stored_result
from benchmarks.seed_stores import NAMES, seed_store, truth
from shoptwin.explorer.polite_crawling.crawl_limits import DEFAULT_MAX_PAGES, CrawlLimits
from shoptwin.explorer.survey.store_exploration import survey_store
from shoptwin.explorer.survey.store_survey_folder import StoreSurveyFolderContents
from shoptwin.pipeline.store_anonymizer import StoreAnonymizer
from shoptwin.sitegen.shop_builder import write_shop
from shoptwin.specgen.leak_detection.leak_scan_content_extraction import ScannableText

_QUICK_PAGES = 60


def measure(name: str, max_pages: int) -> dict[str, Any]:
    """Explore a seed store and write its twin. Returns figures on speed, accuracy and anonymity."""
    with tempfile.TemporaryDirectory() as scratch:
        with seed_store(name) as url:
            started = time.monotonic()
            surveyed = survey_store(url, Path(scratch, "survey"), CrawlLimits(max_pages))
            exploring_s = time.monotonic() - started
            plain_http_s = _plain_http_seconds(surveyed)
        facts = truth(name)
        return {
            "pages": surveyed.survey.pages,
            "seconds": round(exploring_s),
            "times_plain_http": round(exploring_s / plain_http_s, 1),
            **_accuracy(surveyed, facts),
            **_anonymity(surveyed, facts["identifying_strings"], Path(scratch, "shop")),
        }


def _plain_http_seconds(surveyed: StoreSurveyFolderContents) -> float:
    """The baseline: fetch the HTML of the same pages, one after another, with no browser."""
    started = time.monotonic()
    with httpx.Client(trust_env=False, timeout=60) as client:
        for page in surveyed.pages:
            client.get(page.url)
    return time.monotonic() - started


def _accuracy(surveyed: StoreSurveyFolderContents, facts: dict[str, Any]) -> dict[str, Any]:
    survey = surveyed.survey
    found = survey.catalog.model_dump(mode="json")
    found |= {"collections": len(survey.collections), "currency": survey.currency}
    figures: dict[str, Any] = {}
    for key in ("products", "collections", "currency", "price_min", "price_max"):
        figures[key] = f"{found[key]} (truth {facts[key]})"
    missed = [name for name, value in facts["features"].items() if survey.features[name].value is not value]
    return figures | {"features_wrong_or_unknown": missed}


def _anonymity(surveyed: StoreSurveyFolderContents, identifying_strings: list[str], shop: Path) -> dict[str, Any]:
    anonymizer = StoreAnonymizer([surveyed])
    shop.mkdir()
    write_shop(anonymizer.distil().spec, shop, 0, is_leak=anonymizer.identifies)
    content = b"\n".join(path.read_bytes() for path in shop.rglob("*") if path.is_file()).lower()
    leaked = [text for text in identifying_strings if text.lower().encode() in content]
    caught = [text for text in identifying_strings if anonymizer.scan([ScannableText("planted", text)]).leaks]
    return {
        "leaks_in_spec_and_twin": len(anonymizer.leaks_in(shop)),
        "identifying_strings_in_them": len(leaked),
        "identifying_strings_caught_when_planted": f"{len(caught)} of {len(identifying_strings)}",
    }


def main() -> None:
    """Print the figures of each store."""
    parser = benchmark_parser(__doc__)
    parser.add_argument("stores", nargs="*", default=NAMES, metavar="STORE", help=", ".join(NAMES))
    parser.add_argument("--quick", action="store_true", help=f"stop at {_QUICK_PAGES} pages")
    parser.add_argument("--again", action="store_true", help="measure anew")
    options = parser.parse_args()
    unknown = set(options.stores) - set(NAMES)
    if unknown:
        parser.error(f"no such store: {', '.join(sorted(unknown))}")
    home = results_folder("explore", quick=options.quick)
    max_pages = _QUICK_PAGES if options.quick else DEFAULT_MAX_PAGES
    for name in options.stores:
        figures = stored_result(home / f"{name}.json", partial(measure, name, max_pages), again=options.again)
        print(f"{name} (quick)" if options.quick else name)
        for figure, value in figures.items():
            print(f"  {figure}: {value}", flush=True)


if __name__ == "__main__":
    main()

"""The page and the file of a lifelong run."""

from pathlib import Path

from shopcore.outputs import write_whole
from shoptwin.report.page import REPORT_FILE, template
from shoptwin.shopper.lifelong.results import CHECKS, FINDINGS, RESULTS_FILE, Results


def write_lifelong(found: Results, folder: Path) -> None:
    write_whole(folder / RESULTS_FILE, found.model_dump_json(indent=1) + "\n")
    write_whole(
        folder / REPORT_FILE, template("lifelong.html.jinja").render(found=found, checks=CHECKS, findings=FINDINGS)
    )

"""Writes the results and the report of a lifelong run, and says which files of its folder are Shoptwin's."""

import re
from pathlib import Path

from shoptwin.conversations.shopper.lifelong_protocol.lifelong_memory_results import (
    FAILURE_CATEGORY_TEXTS,
    LIFELONG_CHECK_TITLES,
    LIFELONG_RESULTS_FILE,
    LifelongRunResults,
)
from shoptwin.core.atomic_files import is_shoptwin_report, write_atomically
from shoptwin.core.language_models import REPLIES_FILE
from shoptwin.core.output_folders import OutputFolderKind
from shoptwin.core.secret_redaction import redact_record
from shoptwin.evaluation.report.report_page_renderer import write_page
from shoptwin.evaluation.report.run_html_report import REPORT_FILE
from shoptwin.sandboxes.shop_folder_files import NOTICE_FILE, REDISTRIBUTION_NOTICE

_MEMORY_FILE = re.compile(r"memory/goods-\d+-trial-\d+\.json")


def _owns(folder: Path, name: str) -> bool:
    if name == REPORT_FILE:
        return is_shoptwin_report(folder / name)
    return name in (LIFELONG_RESULTS_FILE, REPLIES_FILE, NOTICE_FILE) or bool(_MEMORY_FILE.fullmatch(name))


LIFELONG_FOLDER = OutputFolderKind("a lifelong run", LIFELONG_RESULTS_FILE, LifelongRunResults, _owns)


def write_lifelong_report(results: LifelongRunResults, folder: Path, *, redistributable: bool) -> None:
    """Write the results and their page, with any key redacted. A merchant's real products get a notice beside them."""
    results = redact_record(results)
    write_atomically(folder / LIFELONG_RESULTS_FILE, results.model_dump_json(indent=1) + "\n")
    context = {"found": results, "checks": LIFELONG_CHECK_TITLES, "findings": FAILURE_CATEGORY_TEXTS}
    write_page(folder / REPORT_FILE, "lifelong.html.jinja", context)
    if not redistributable:
        write_atomically(folder / NOTICE_FILE, REDISTRIBUTION_NOTICE)

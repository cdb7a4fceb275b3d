"""Writes a comparison as JSON, and as one page that opens offline."""

import base64
import io
from pathlib import Path

from PIL import Image

from shoptwin.core.atomic_files import write_atomically
from shoptwin.evaluation.fidelity import chart_geometry, page_state_graph_metrics
from shoptwin.evaluation.fidelity.behaviour_comparison.scripted_comparison_agents import SKILL_LEVELS
from shoptwin.evaluation.fidelity.catalog_distance import sorted_prices
from shoptwin.evaluation.fidelity.page_state_graph_metrics import PAGE_KINDS, PageStateGraph, build_state_graph
from shoptwin.evaluation.fidelity.store_survey_comparison import COMPARISON_FILE, StoreComparisonWithSurveys
from shoptwin.evaluation.report.report_page_renderer import write_page

COMPARISON_PAGE_FILE = "comparison.html"
_MAX_SCREENSHOT_SIZE = (800, 900)
_JPEG_QUALITY = 72


def write_comparison(compared: StoreComparisonWithSurveys, folder: Path) -> None:
    """Write the page and the JSON file into the folder that holds the two surveys, as `a` and `b`."""
    graphs = [build_state_graph(side.survey) for side in compared.surveys]
    graph_a, graph_b = graphs
    screenshots = {}
    for state in sorted(graph_a.states | graph_b.states, key=_state_order):
        screenshots[state] = [
            _screenshot_url(folder / "a", graph_a, state),
            _screenshot_url(folder / "b", graph_b, state),
        ]
    context = {
        "result": compared.comparison,
        "graphs": graphs,
        "drawing": chart_geometry,
        "structure": page_state_graph_metrics,
        "pictures": screenshots,
        "prices": [sorted_prices(side) for side in compared.surveys],
        "surveys": [side.survey for side in compared.surveys],
        "skill_levels": {level.name: level for level in SKILL_LEVELS},
    }
    write_page(folder / COMPARISON_PAGE_FILE, "comparison.html.jinja", context, package=__package__)
    write_atomically(folder / COMPARISON_FILE, compared.comparison.model_dump_json(indent=2) + "\n")


def _state_order(state: str) -> int:
    """The main kinds of page come first, in their usual order."""
    return PAGE_KINDS.index(state) if state in PAGE_KINDS else len(PAGE_KINDS)


def _screenshot_url(survey: Path, graph: PageStateGraph, state: str) -> str:
    """A state's screenshot as a data URL, or nothing if the side has none that can be read."""
    name = graph.states[state].screenshot if state in graph.states else None
    if not name:
        return ""
    file = (survey / name).resolve()
    # A survey from elsewhere could name any file of this machine.
    if not file.is_relative_to(survey.resolve()):
        return ""
    jpeg = io.BytesIO()
    try:
        with Image.open(file) as picture:
            picture.thumbnail(_MAX_SCREENSHOT_SIZE)
            picture.convert("RGB").save(jpeg, "JPEG", quality=_JPEG_QUALITY)
    except (OSError, Image.DecompressionBombError):
        return ""
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"

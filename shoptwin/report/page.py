"""Rendering the report."""

import base64
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from shopcore.outputs import write_whole
from shoptwin.agents.prompts import compact
from shoptwin.report import figures
from shoptwin.report.talk_figures import summary_of
from shoptwin.rubrics import GENERAL, read_rubric
from shoptwin.runs.store import Run, Step, Trace
from shoptwin.shopper import measures

REPORT_FILE = "report.html"
_MAX_EPISODES = 300
_EMBEDDED_BYTES = 30 * 2**20
_AIMED = re.compile(
    r"""\b(?:click|dblclick|hover|fill|press|focus|clear|select_option|drag_and_drop)\(\s*(?:\w*bid\s*=\s*)?['"](\w+)"""
)


@dataclass(frozen=True)
class Shown:
    step: Step
    picture: str = ""
    tree: str = ""
    elements: str = ""


class _Enclosures:
    """Screenshots and trees are put in the page until it is full. Later screenshots are linked by relative paths."""

    def __init__(self, page: Path, room: int) -> None:
        self._folder, self._room = page.resolve().parent, room

    def steps(self, run: Run, trace: Trace) -> list[Shown]:
        pictured = all(step.screenshot for step in trace.steps)
        pages = [seen.tree for seen in run.pages(trace)]
        trees = [] if pictured or self._room <= 0 else list(map(compact, pages))
        self._room -= sum(map(len, trees))
        return [
            Shown(
                step,
                self._picture(run.folder_of(trace), step.screenshot),
                "".join(trees[place : place + 1]),
                elements_of(step.action, "".join(pages[place : place + 1])),
            )
            for place, step in enumerate(trace.steps)
        ]

    def _picture(self, folder: Path, name: str | None) -> str:
        if name is None or (file := folder / name).is_symlink() or not file.is_file():
            return ""
        if self._room <= 0:
            return quote(Path(os.path.relpath(file.resolve(), self._folder)).as_posix())
        encoded = base64.b64encode(file.read_bytes()).decode()
        self._room -= len(encoded)
        return f"data:image/jpeg;base64,{encoded}"


def elements_of(action: str, tree: str) -> str:
    """The role and name of each element that the action is aimed at."""
    lines = (
        re.search(rf"""^\s*\[{bid}\] (\w+(?: (['"]).*?\2(?=,|$))?)""", tree, re.MULTILINE)
        for bid in dict.fromkeys(_AIMED.findall(action))
    )
    return ", ".join(line[1].removesuffix(" ''") for line in lines if line)


def write_report(runs: Sequence[Run], path: Path) -> None:
    page = template("report.html.jinja").render(
        runs=[(run, _Enclosures(path, _EMBEDDED_BYTES // len(runs))) for run in runs],
        names=_names(runs),
        figures=figures,
        pairings=[(runs[0], other, figures.paired(runs[0], other)) for other in runs[1:]],
        shown=_shown,
        summary_of=summary_of,
        measures=measures,
        rubric=read_rubric(GENERAL),
    )
    write_whole(path, page)


def template(name: str) -> Template:
    environment = Environment(loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined)
    environment.filters["percent"] = lambda rate: f"{rate:.0%}"
    environment.filters["figure"] = lambda value: "–" if value is None else f"{value:.2f}"
    return environment.get_template(name)


def _names(runs: Sequence[Run]) -> dict[Path, str]:
    """By the folders' names, or their paths if two have one name."""
    names = {run.folder: run.folder.resolve().name for run in runs}
    return names if len(set(names.values())) == len(names) else {folder: str(folder) for folder in names}


def _shown(run: Run) -> list[Trace]:
    """Errors first, then failures."""
    return sorted(run.traces, key=lambda trace: trace.verdict.success if trace.verdict else -1)[:_MAX_EPISODES]

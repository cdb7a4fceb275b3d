"""Rendering the report."""

import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from scipy.stats import binomtest

from shopcore.outputs import write_whole
from shoptwin.runs.store import Run, Trace, episode_folder

REPORT_FILE = "report.html"


@dataclass(frozen=True)
class Row:
    name: str
    episodes: int
    successes: int
    low: float
    high: float
    steps: float
    seconds: float


def write_report(runs: Sequence[Run], path: Path) -> None:
    """Screenshots stay in the runs' folders, and are linked by relative paths."""

    def picture(run: Run, trace: Trace, name: str) -> str:
        file = episode_folder(run.folder.resolve(), trace.task, trace.repeat) / name
        return quote(Path(os.path.relpath(file, path.resolve().parent)).as_posix())

    environment = Environment(loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined)
    template = environment.get_template("report.html.jinja")
    write_whole(path, template.render(runs=runs, rows=_rows, failures=_failures, picture=picture))


def _rows(run: Run) -> list[Row]:
    groups: dict[str, list[Trace]] = defaultdict(list)
    graded = [trace for trace in run.traces if trace.verdict]
    for name in ("All tasks", "{0.horizon} horizon", "{0.family}"):
        for trace in graded:
            groups[name.format(run.tasks[trace.task]).replace("_", " ").capitalize()].append(trace)
    return [_row(name, traces) for name, traces in groups.items()]


def _row(name: str, traces: list[Trace]) -> Row:
    successes = sum(bool(trace.verdict and trace.verdict.success) for trace in traces)
    interval = binomtest(successes, len(traces)).proportion_ci(method="wilson")
    steps, seconds = mean(len(trace.steps) for trace in traces), mean(trace.seconds for trace in traces)
    return Row(name, len(traces), successes, float(interval.low), float(interval.high), steps, seconds)


def _failures(run: Run) -> list[tuple[str, int]]:
    failed = (
        {result.check for result in trace.verdict.checks if not result.passed} for trace in run.traces if trace.verdict
    )
    return Counter(check for checks in failed for check in sorted(checks)).most_common()

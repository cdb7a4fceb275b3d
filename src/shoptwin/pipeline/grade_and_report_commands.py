"""Grades stored runs again, and writes their report: what `grade` and `report` do."""

from dataclasses import asdict, dataclass
from pathlib import Path

from shoptwin.core.atomic_files import refuse_non_report_file, refuse_overwrite
from shoptwin.core.errors import InputError
from shoptwin.evaluation.report.run_html_report import default_report_path, write_report
from shoptwin.evaluation.report.run_statistics import compare_runs_paired
from shoptwin.pipeline.command_result import CliCommandResult, UntypedCommandResult, open_in_browser_step
from shoptwin.pipeline.input_overwrite_guard import refuse_input_as_output
from shoptwin.pipeline.public_api_arguments import Paths, StrPath, as_paths, public_function
from shoptwin.pipeline.run_score import RunScore, score_run
from shoptwin.runs.run_records import StoredRun


@dataclass(frozen=True, kw_only=True)
class ReportedRun(RunScore):
    """The score of one of a report's runs."""

    run: Path
    """The run's folder."""


@dataclass(frozen=True, kw_only=True)
class ReportResult(CliCommandResult):
    """A written report. It has `failed` if one of its runs has no verdict at all."""

    report: Path
    """The HTML page."""
    errors: int
    """How many episodes of all the runs have no verdict."""
    unclear: int
    """How many episodes of all the runs failed because the answer could not be read."""
    runs: list[ReportedRun]
    """The folder and the score of each run, with the same names as in a `RunResult`."""


@public_function
def report(runs: Paths, output: StrPath | None = None, *, force: bool = False) -> ReportResult:
    """Write one HTML page on one run or several, as `shoptwin report` does. By default it lies in the first run."""
    folders = as_paths(runs)
    if not folders:
        raise InputError("name at least one run")
    if output:
        page = Path(output)
        refuse_input_as_output(page, folders)
        refuse_overwrite(page, force=force)
    else:
        page = default_report_path(folders)
        refuse_non_report_file(page)
    opened = [StoredRun.open(folder) for folder in folders]
    write_report(opened, page, overwrite=force or not output)

    lines = [f"Wrote {page}."]
    scores = []
    for run in opened:
        score, score_lines = score_run(run, f"{run.folder}: ")
        lines += score_lines
        scores.append(ReportedRun(run=run.folder, **vars(score)))
    for later_run in opened[1:]:
        lines.append(_comparison_line(opened[0], later_run))
    return ReportResult(
        report=page,
        errors=sum(score.errors for score in scores),
        unclear=sum(score.unclear for score in scores),
        runs=scores,
        lines=lines,
        next_steps=[open_in_browser_step(page)],
        failed=not all(run.graded for run in opened),
    )


def _comparison_line(first: StoredRun, later: StoredRun) -> str:
    comparison = compare_runs_paired(first, later)
    if comparison is None:
        return f"{later.folder} and {first.folder} have no graded task in common."
    return (
        f"{later.folder} against {first.folder}: {100 * comparison.difference:+.1f} points"
        f" on the {comparison.tasks} tasks that both have (sign test, {comparison.p_text})."
    )


def grade_run(folder: Path) -> UntypedCommandResult:
    """Work out a run's verdicts again from its stored states. Nothing is written."""
    changed: list[str] = []
    regraded = StoredRun.open(folder).regraded(lambda trace: changed.append(trace.task))
    score, lines = score_run(regraded)
    lines.append(f"{len(changed)} verdicts differ from those stored.")
    return UntypedCommandResult(asdict(score) | {"changed": changed}, lines=lines, failed=not regraded.graded)

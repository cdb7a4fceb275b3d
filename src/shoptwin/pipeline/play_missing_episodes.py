"""Plays the episodes that a run folder lacks, and writes its report. `run` and `chat` share this step."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief
from shoptwin.core.atomic_files import refuse_non_report_file
from shoptwin.core.language_models import LanguageModelUsage
from shoptwin.evaluation.report.run_html_report import REPORT_FILE, labelling_page_name, write_report
from shoptwin.pipeline.command_result import OPTIONAL_KEY, CliCommandResult, open_in_browser_step
from shoptwin.pipeline.language_model_options import usage_line
from shoptwin.pipeline.progress_display import ProgressDisplay
from shoptwin.pipeline.run_score import RunScore, score_run
from shoptwin.runs.episode_scheduler import RunBudget, run_remaining_episodes
from shoptwin.runs.episode_worker_protocol import EpisodeWorker
from shoptwin.runs.run_folder import move_run_to_output, open_run_folder
from shoptwin.runs.run_records import RunSettings, StoredRun
from shoptwin.taskgen.task_model import ShoppingTask


@dataclass(frozen=True, kw_only=True)
class RunResult(RunScore, CliCommandResult):
    """A run's score. It has `failed` only if no episode came to a verdict, or a forced run is unfinished."""

    run: Path
    """The run's folder, for `load_run` and `report`."""
    report: Path
    """The run's HTML report."""
    seconds: float
    """How long this call took."""
    retried: int
    """How many attempts were made again, after a fault of Shoptwin or of the provider."""
    usage: LanguageModelUsage
    """The model's calls, tokens and cost."""
    fingerprint: str
    """Identifies the tasks that were chosen."""
    warnings: list[str] | None = field(default=None, metadata=OPTIONAL_KEY)
    """One for each shop that did not pass verification."""


def play_run(
    display: ProgressDisplay,
    output: Path,
    settings: RunSettings,
    tasks: Sequence[ShoppingTask | ShopperBrief],
    workers_for: Callable[[Path], Sequence[EpisodeWorker]],
    budget: RunBudget,
    *,
    force: bool,
) -> StoredRun:
    """Start the run or go on with it. `workers_for` is given the folder that the run is played in."""
    refuse_non_report_file(output / REPORT_FILE)
    with open_run_folder(output, settings, tasks, force=force) as earlier:
        _say_what_is_kept(display, earlier, output)
        played = run_remaining_episodes(earlier, workers_for(earlier.folder), budget, display.progress)
        played = move_run_to_output(played, output)
    write_report([played], played.folder / REPORT_FILE)
    return played


def run_result(run: StoredRun, output: Path, seconds: float) -> RunResult:
    """The result of a run that was asked for in `output`."""
    report = run.folder / REPORT_FILE
    score, lines = score_run(run, f"Wrote {run.folder}: ")
    if run.errors:
        lines.append("The same command plays again the episodes that are set apart.")
    if run.not_played:
        is_budget_spent = any(episode.error and episode.error.cause == "budget" for episode in run.errors)
        reason = "budget is spent" if is_budget_spent else "provider is down"
        lines.append(f"The run stopped because the {reason}.")
    if run.settings.model:
        lines.append(usage_line(run.usage))
    if run.folder != output:
        lines.append(f"{output} still holds the earlier run. The same command without --force finishes the new one.")
    next_steps = [open_in_browser_step(report)]
    if run.settings.shopper:
        blind_page = run.folder.resolve() / labelling_page_name("general")
        next_steps.append(f"to label the conversations blind, first open {blind_page.as_uri()}")
    return RunResult(
        **vars(score),
        run=run.folder,
        report=report,
        seconds=round(seconds, 1),
        retried=sum(episode.retried for episode in run.episodes),
        usage=run.usage,
        fingerprint=run.settings.tasks,
        lines=lines,
        next_steps=next_steps,
        failed=not run.graded or run.folder != output,
    )


def _say_what_is_kept(display: ProgressDisplay, earlier: StoredRun, output: Path) -> None:
    if earlier.folder != output:
        display.say(
            f"{output} stays as it is until the new run in {earlier.folder} is finished."
            " After an interruption, the same command without --force goes on."
        )
    kept = len(earlier.graded)
    if kept:
        total = len(earlier.tasks) * earlier.settings.repeats
        rest = "nothing is played" if kept == total else "going on with the rest"
        display.say(f"{earlier.folder} has {kept} of {total} episodes from before; {rest}. --force plays all anew.")

"""Writes the report on one or more runs, and the page on which people label a run's transcripts."""

import base64
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from shoptwin.agents.agent_prompts import compact_observation
from shoptwin.conversations.shopper import conversation_metrics
from shoptwin.core.atomic_files import refuse_non_report_file
from shoptwin.core.lazy_containers import LazyList
from shoptwin.core.seeded_random import stable_digest
from shoptwin.evaluation.report import run_statistics
from shoptwin.evaluation.report.conversation_statistics import summarize_chat_run
from shoptwin.evaluation.report.episode_transcripts import EpisodeTranscript, transcript_digest, transcripts_from_run
from shoptwin.evaluation.report.model_score_share import attribute_score
from shoptwin.evaluation.report.report_page_renderer import write_page
from shoptwin.rubrics import GENERAL_RUBRIC, Rubric, read_rubric
from shoptwin.runs.episode_records import EpisodeSummary, EpisodeTrace, EpisodeTraceStep
from shoptwin.runs.run_records import StoredRun

REPORT_FILE = "report.html"
_MAX_EPISODES_SHOWN = 300
_MAX_EMBEDDED_BYTES = 30 * 2**20
_TARGET_ID = re.compile(
    r"""\b(?:click|dblclick|hover|fill|press|focus|clear|select_option|drag_and_drop)\(\s*(?:\w*bid\s*=\s*)?['"](\w+)"""
)
"""Matches an action up to its element's id, such as `click('12` or `fill(bid="12`."""


@dataclass(frozen=True)
class ReportStepView:
    """One step as the report shows it."""

    step: EpisodeTraceStep
    picture: str = ""
    """The address of its screenshot: a data URL, a relative path, or nothing."""
    tree: str = ""
    """The page as text, in an episode that lacks screenshots."""
    elements: str = ""
    """The role and name of what the action was done to."""


class _ReportMediaEmbedder:
    """Puts screenshots and trees in the page until it is full. Later screenshots are linked by relative paths."""

    def __init__(self, page: Path, max_bytes: int) -> None:
        self._page_folder = page.resolve().parent
        self._bytes_left = max_bytes

    def steps(self, run: StoredRun, trace: EpisodeTrace) -> list[ReportStepView]:
        """An episode's steps, for the template. What is embedded is taken from the space that is left."""
        pages = [observation.tree for observation in run.pages(trace)]
        shown_trees = []
        if self._bytes_left > 0 and not all(step.screenshot for step in trace.steps):
            shown_trees = [compact_observation(page) for page in pages]
            self._bytes_left -= sum(map(len, shown_trees))
        views = []
        for index, step in enumerate(trace.steps):
            # An episode whose worker was lost has steps, and no pages.
            page = pages[index] if index < len(pages) else ""
            tree = shown_trees[index] if index < len(shown_trees) else ""
            picture = self._picture_url(run.folder_of(trace), step.screenshot)
            views.append(ReportStepView(step, picture, tree, describe_action_targets(step.action, page)))
        return views

    def _picture_url(self, folder: Path, name: str | None) -> str:
        if name is None:
            return ""
        file = folder / name
        # A link in a run from elsewhere could put any file of this machine in the page.
        if file.is_symlink() or not file.is_file():
            return ""
        if self._bytes_left <= 0:
            relative = Path(os.path.relpath(file.resolve(), self._page_folder))
            return quote(relative.as_posix())
        encoded = base64.b64encode(file.read_bytes()).decode()
        self._bytes_left -= len(encoded)
        return f"data:image/jpeg;base64,{encoded}"


def describe_action_targets(action: str, tree: str) -> str:
    """The role and name of each element that the action is done to, such as "link 'Mugs'"."""
    targets = []
    for bid in dict.fromkeys(_TARGET_ID.findall(action)):
        # Matches the element's line up to its properties: `[12] link 'Mugs'` of `[12] link 'Mugs', url='/mugs'`.
        line = re.search(rf"""^\s*\[{bid}\] (\w+(?: (['"]).*?\2(?=,|$))?)""", tree, re.MULTILINE)
        if line:
            targets.append(line[1].removesuffix(" ''"))
    return ", ".join(targets)


def default_report_path(runs: Sequence[Path]) -> Path:
    """The default place of the report on these runs. Each set of runs has a page of its own in the first."""
    if len(runs) == 1:
        return runs[0] / REPORT_FILE
    digest = stable_digest(os.path.relpath(run.resolve(), runs[0].resolve()) for run in runs[1:])
    second_name = runs[1].resolve().name[:60]
    return runs[0] / f"report-with-{second_name}-{digest[:6]}.html"


def write_report(runs: Sequence[StoredRun], path: Path, *, overwrite: bool = True) -> None:
    """Write the report. One that lies in its only run's folder gets the labelling page beside it."""
    first = runs[0]
    labelling = None
    if len(runs) == 1 and path.resolve().parent == first.folder.resolve():
        labelling = labelling_page_name(GENERAL_RUBRIC)
        write_labelling_page(transcripts_from_run(first), read_rubric(GENERAL_RUBRIC), first.folder / labelling)
    bytes_per_run = _MAX_EMBEDDED_BYTES // len(runs)
    context = {
        "runs": [(run, _ReportMediaEmbedder(path, bytes_per_run)) for run in runs],
        "names": _run_names(runs),
        "figures": run_statistics,
        "pairings": [(first, other, run_statistics.compare_runs_paired(first, other)) for other in runs[1:]],
        "shown": _traces_to_show,
        "credit_of": attribute_score,
        "summary_of": summarize_chat_run,
        "measures": conversation_metrics,
        "labelling": labelling,
    }
    write_page(path, "report.html.jinja", context, overwrite=overwrite)


def labelling_page_name(rubric: str) -> str:
    """The file name of the labelling page for the rubric of this name."""
    return f"labels-{rubric}.html"


def write_labelling_page(transcripts: Mapping[str, EpisodeTranscript], rubric: Rubric, path: Path) -> None:
    """Write the page on which people label. It is given only transcripts and questions, so it can show no verdict."""

    def entry(name: str) -> dict[str, object]:
        lines = transcripts[name]
        return {"name": name, "digest": transcript_digest(lines), "lines": [line.model_dump() for line in lines]}

    refuse_non_report_file(path)
    traces = LazyList(list(transcripts), entry)
    write_page(path, "labelling.html.jinja", {"traces": traces, "rubric": rubric})


def _run_names(runs: Sequence[StoredRun]) -> dict[Path, str]:
    """What each run is called, by its folder: the folder's name, or its path if two have one name."""
    names = {run.folder: run.folder.resolve().name for run in runs}
    if len(set(names.values())) < len(names):
        return {folder: str(folder) for folder in names}
    return names


def _traces_to_show(run: StoredRun) -> Sequence[EpisodeTrace]:
    """The traces that the report has room for. Those that ended early come first, then the other failures."""

    def rank(episode: EpisodeSummary) -> int:
        if not episode.is_graded or episode.agent_failure:
            return 0
        return 2 if episode.success else 1

    episodes = sorted(run.episodes, key=rank)
    return LazyList(episodes[:_MAX_EPISODES_SHOWN], run.trace_of)

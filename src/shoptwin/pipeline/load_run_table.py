"""Reads a run folder as a table with one row for each episode."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import overload

from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief
from shoptwin.pipeline.public_api_arguments import StrPath, public_function
from shoptwin.runs.episode_records import EpisodeSummary
from shoptwin.runs.run_records import TRACE_FILE, StoredRun, episode_folder


@dataclass(frozen=True, kw_only=True, slots=True)
class EpisodeRow:
    """One played episode, with what is known of its task."""

    task: str
    """The task's id."""
    repeat: int
    """Which of the task's episodes it is, from 0."""
    family: str
    """The task's family, or the kind of a conversation's scenario."""
    horizon: str | None
    """`short` or `long`. None for a conversation."""
    split: str | None
    """`train`, `dev` or `test`. None for a conversation."""
    difficulty: str | None
    """The task's level, such as `easy`. None for a conversation, and for a task that has none."""
    shop: str
    """The fingerprint of the task's shop."""
    goal: str
    """What the shopper wanted."""
    success: bool | None
    """None if the episode has no verdict, for a fault of Shoptwin or of the model's provider."""
    score: float | None
    """The verdict's partial credit, from 0 to 1. None if there is no verdict."""
    failed_checks: tuple[str, ...]
    """The names of the checks that did not pass."""
    unclear: bool
    """Whether it failed because the answer could not be read."""
    steps: int
    """How many actions the agent took on pages or with tools."""
    seconds: float
    """How long it took."""
    cause: str | None
    """What ended it early, such as `agent` or `provider`. None if it was played to its end."""
    error: str | None
    """The message of that cause."""
    model_calls: int
    """How often the model of the `llm` agent or of a conversation was called."""
    tokens: int | None
    """That model's input and output tokens. None if the provider did not say."""
    cost: float | None
    """Their list price in US dollars. None if it is not known."""
    trace: Path
    """The episode's `trace.json`, which has every step, the answer and the final state."""


class LoadedRun(Sequence[EpisodeRow]):
    """A run as a sequence of `EpisodeRow`, in the order of its tasks. `pandas.DataFrame(run)` makes a table of it."""

    folder: Path
    """The run's folder."""
    agent: str
    """The agent's name."""
    env: str
    """The environment that it played in."""
    fingerprint: str
    """Identifies the run's tasks."""
    success_rate: float | None
    """From 0 to 1, over the episodes that have a verdict. None if none has."""
    not_played: int
    """How many episodes an unfinished run still lacks. They have no row."""
    rows: list[EpisodeRow]
    """One for each episode that was played."""

    def __init__(self, run: StoredRun) -> None:
        self.folder = run.folder
        self.agent = run.settings.agent
        self.env = run.settings.env
        self.fingerprint = run.settings.tasks
        self.success_rate = run.success_rate
        self.not_played = run.not_played
        self.rows = [_episode_row(run, episode) for episode in run.episodes]

    @overload
    def __getitem__(self, index: int) -> EpisodeRow: ...
    @overload
    def __getitem__(self, index: slice) -> list[EpisodeRow]: ...
    def __getitem__(self, index: int | slice) -> EpisodeRow | list[EpisodeRow]:
        return self.rows[index]

    def __len__(self) -> int:
        return len(self.rows)

    def __repr__(self) -> str:
        return f"<LoadedRun {self.folder}: {self.agent}, {len(self)} episodes, success_rate={self.success_rate}>"


@public_function
def load_run(run: StrPath) -> LoadedRun:
    """Read the folder that `run` or `shoptwin chat` wrote, finished or not. It needs no shop and no browser."""
    return LoadedRun(StoredRun.open(Path(run)))


def _episode_row(run: StoredRun, episode: EpisodeSummary) -> EpisodeRow:
    task = run.tasks[episode.task]
    horizon = split = difficulty = None
    if isinstance(task, ShopperBrief):
        shop = task.shop
    else:
        shop = task.shop.fingerprint
        horizon = task.horizon
        split = task.split
        difficulty = task.difficulty.level if task.difficulty else None
    failure = episode.agent_failure or episode.error
    return EpisodeRow(
        task=episode.task,
        repeat=episode.repeat,
        family=task.family,
        horizon=horizon,
        split=split,
        difficulty=difficulty,
        shop=shop,
        goal=task.goal,
        success=episode.success,
        score=episode.score if episode.is_graded else None,
        failed_checks=episode.failed_checks,
        unclear=episode.unclear,
        steps=episode.steps,
        seconds=episode.seconds,
        cause=failure.cause if failure else None,
        error=failure.message if failure else None,
        model_calls=episode.usage.calls,
        tokens=episode.usage.tokens,
        cost=episode.usage.cost,
        trace=episode_folder(run.folder, episode.task, episode.repeat) / TRACE_FILE,
    )

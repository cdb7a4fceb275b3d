"""A stored run as it is read back: its settings, its tasks, and the trace and observations of each episode."""

import gzip
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

from pydantic import Field, ValidationError

from shoptwin.conversations.shopper.conversation_grading import grade_conversation
from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import LanguageModelSettings, LanguageModelUsage
from shoptwin.core.lazy_containers import CompressedList, LazyList, index_by_id
from shoptwin.core.secret_redaction import redact_value, register_endpoint_secrets, url_without_secrets
from shoptwin.core.seeded_random import stable_digest
from shoptwin.core.versioned_record_io import FrozenRecord, iter_jsonl, read_json, to_jsonl
from shoptwin.runs.episode_records import (
    EpisodeFailure,
    EpisodeSummary,
    EpisodeTrace,
    StoredObservation,
    total_model_usage,
)
from shoptwin.taskgen.task_grading import Verdict, grade
from shoptwin.taskgen.task_model import ShoppingTask
from shoptwin.taskgen.task_suite import TASKS_FILE, read_tasks_by_id

RUN_FILE = "run.json"
TRACE_FILE = "trace.json"
OBSERVATIONS_FILE = "pages.jsonl.gz"
BRIEFS_FILE = "briefs.jsonl"


class RunSettings(FrozenRecord):
    """The settings of a run. It is resumed only with the same, except for `versions`."""

    version: int = 2
    agent: str
    """The agent's name."""
    sources: dict[str, str] = Field(default_factory=dict)
    """For a user's agent, the digest of each of its modules by name. For a URL with a query, the URL's digest."""
    model: str | None = None
    """The value of `--model`."""
    endpoint: str | None = None
    """The address that the model is asked at, without any user name, password or query."""
    endpoint_digest: str | None = None
    """A digest of the model's whole address."""
    model_settings: LanguageModelSettings | None = None
    """The model's temperature and other settings."""
    see: str | None = None
    """The value of `--see`."""
    max_page: int | None = None
    """The value of `--max-page`."""
    env: str
    """The environment."""
    repeats: int
    """The number of episodes for each task."""
    seed: int = 0
    """The seed of each task's first episode."""
    max_steps: int | None
    """The value of `--max-steps`, or None for each task's own limit."""
    step_timeout: float | None = None
    """The seconds that a step may take. Version 1 did not record it."""
    episode_timeout: float | None = None
    """The seconds that an episode may take. Version 1 did not record it."""
    tasks: str
    """The fingerprint of the chosen tasks."""
    looks: dict[str, str]
    """Each shop's look, by the shop's fingerprint."""
    shopper: str | None = None
    """In a run of conversations, a digest of the shopper's phrasings."""
    model_for: tuple[str, ...] = ()
    """In a run of conversations, the roles and nodes that the model played."""
    prompts: str | None = None
    """A digest of the prompts that were loaded from a file."""
    redistributable: bool | None = None
    """False if a shop holds a merchant's real products. Version 1 did not record it."""
    versions: dict[str, str] = Field(default_factory=dict)
    """The versions of Shoptwin and of the other software that the run was started with."""


@dataclass(frozen=True)
class StoredRun:
    """A run's folder, with a summary of each episode in memory. Traces are read from disk when they are needed."""

    folder: Path
    settings: RunSettings
    tasks: Mapping[str, ShoppingTask | ShopperBrief]
    episodes: list[EpisodeSummary]
    """The episodes that were played, in the order of the tasks."""

    @classmethod
    def open(cls, folder: Path) -> "StoredRun":
        """Read a run's folder, in any version of the format. Raises `InputError` if it is no run or is damaged."""
        if not (folder / RUN_FILE).is_file():
            raise InputError(f"{folder} is not a run: it has no {RUN_FILE}. Only `run` and `chat` write one")
        settings = read_json(folder / RUN_FILE, RunSettings)
        if settings.version == 1:
            settings = _with_public_agent(settings)
        tasks = read_briefs(folder / BRIEFS_FILE) if settings.shopper else read_tasks_by_id(folder / TASKS_FILE)
        episodes = []
        for task, repeat in product(tasks, range(settings.repeats)):
            file = episode_folder(folder, task, repeat) / TRACE_FILE
            if file.is_file():
                episodes.append(EpisodeSummary.of(_read_trace(file, task, repeat)))
        return cls(folder, settings, tasks, episodes)

    @property
    def traces(self) -> Sequence[EpisodeTrace]:
        """The trace of each of the `episodes`, which is read from its file at every use."""
        return LazyList(self.episodes, self.trace_of)

    @property
    def errors(self) -> list[EpisodeSummary]:
        """The episodes that are set apart, because our fault or the provider's ended them."""
        return [episode for episode in self.episodes if not episode.is_graded]

    @property
    def graded(self) -> list[EpisodeSummary]:
        """The episodes that are not set apart."""
        return [episode for episode in self.episodes if episode.is_graded]

    @property
    def successes(self) -> int:
        """The number of episodes whose final verdict is a success."""
        return sum(bool(episode.success) for episode in self.episodes)

    @property
    def success_rate(self) -> float | None:
        """The share of successes among the episodes that are not set apart. None if all are."""
        graded = self.graded
        return self.successes / len(graded) if graded else None

    @property
    def not_played(self) -> int:
        """The number of episodes that the run still lacks."""
        return len(self.tasks) * self.settings.repeats - len(self.episodes)

    @property
    def strict_success_rate(self) -> float | None:
        """The success rate if the episodes that are set apart or not played were failures."""
        if not self.graded:
            return None
        return self.successes / (len(self.episodes) + self.not_played)

    @property
    def success_rate_with_rules(self) -> float | None:
        """The success rate if what the rules did in the model's place is counted too."""
        graded = self.graded
        if not graded:
            return None
        return sum(episode.success_with_rules for episode in graded) / len(graded)

    @property
    def agent_failures(self) -> list[EpisodeFailure]:
        """The failure of each episode that the agent's own fault ended."""
        return [episode.agent_failure for episode in self.episodes if episode.agent_failure]

    @property
    def unclear(self) -> int:
        """How many episodes failed because the reply could not be read."""
        return sum(episode.unclear for episode in self.episodes)

    @property
    def usage(self) -> LanguageModelUsage:
        """The model's calls, tokens and cost over all episodes, those that are set apart included."""
        return total_model_usage(self.episodes)

    def trace_of(self, episode: EpisodeSummary) -> EpisodeTrace:
        """Read an episode's trace from disk."""
        file = episode_folder(self.folder, episode.task, episode.repeat) / TRACE_FILE
        return _read_trace(file, episode.task, episode.repeat)

    def folder_of(self, trace: EpisodeTrace) -> Path:
        """The folder with an episode's trace, observations, screenshots and model replies."""
        return episode_folder(self.folder, trace.task, trace.repeat)

    def pages(self, trace: EpisodeTrace) -> list[StoredObservation]:
        """Read what the agent saw before each step. The list is empty if the episode's worker was lost."""
        file = self.folder_of(trace) / OBSERVATIONS_FILE
        try:
            lines = gzip.decompress(file.read_bytes()).splitlines()
            return [StoredObservation.model_validate_json(line) for line in lines]
        except FileNotFoundError:
            return []
        except (gzip.BadGzipFile, EOFError, zlib.error, ValidationError) as error:
            raise InputError(f"{file} is damaged; delete its folder, and the run plays that episode again") from error

    def regraded(self, on_change: Callable[[EpisodeTrace], object]) -> "StoredRun":
        """The run with each verdict worked out again from the stored state and reply.

        `on_change` is given each trace that now has another verdict. Nothing is stored, unless it does that.
        """
        episodes = []
        for trace in self.traces:
            if trace.verdict is not None:
                verdict = self._grade(trace)
                if verdict != trace.verdict:
                    trace = trace.model_copy(update={"verdict": verdict})
                    on_change(trace)
            episodes.append(EpisodeSummary.of(trace))
        return replace(self, episodes=episodes)

    def _grade(self, trace: EpisodeTrace) -> Verdict:
        task = self.tasks[trace.task]
        if isinstance(task, ShopperBrief):
            return grade_conversation(task, trace.turns, trace.state)
        return grade(task.checks, trace.state, trace.reply)


def read_briefs(path: Path) -> Mapping[str, ShopperBrief]:
    """Read a file of shoppers' briefs, by their ids. They are kept compressed in memory."""
    return index_by_id(CompressedList(iter_jsonl(path, ShopperBrief)))


def _read_trace(file: Path, task: str, repeat: int) -> EpisodeTrace:
    trace = read_json(file, EpisodeTrace)
    if (trace.task, trace.repeat) != (task, repeat):
        raise InputError(f"{file} is of another episode; delete its folder, and the run plays that episode again")
    if trace.version == 1:
        # That version stored a server's error with any key in it.
        return trace.model_copy(update=redact_value({"error": trace.error, "retried": trace.retried}))
    return trace


def url_source_digests(url: str) -> dict[str, str]:
    """The `sources` of an assistant's URL, which tell apart URLs that differ in what is not stored."""
    if url_without_secrets(url) == url:
        return {}
    return {"its URL's query": stable_digest([url])}


def _with_public_agent(settings: RunSettings) -> RunSettings:
    """The settings with no key in the agent's name. Version 1 stored an assistant's whole URL."""
    url, space, model = settings.agent.partition(" ")
    if not url.startswith(("http://", "https://")):
        return settings
    register_endpoint_secrets(url)
    return settings.model_copy(
        update={"agent": url_without_secrets(url) + space + model, "sources": url_source_digests(url)}
    )


def compress_observations(observations: Iterable[StoredObservation]) -> bytes:
    """The content of `OBSERVATIONS_FILE`: gzipped JSON Lines."""
    return gzip.compress(to_jsonl(observations).encode(), compresslevel=1)


def episode_folder(run: Path, task: str, repeat: int) -> Path:
    """Where an episode is stored in the folder of a run, whether or not it has been played."""
    return run / "episodes" / f"{task}.{repeat}"

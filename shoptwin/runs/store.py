"""A run's folder: its settings, its tasks, and a trace and the observations of each episode."""

import gzip
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from sandboxes.commerce.records import Cart
from sandboxes.commerce.state import State
from shopcore.errors import InputError
from shopcore.formats import Record, read_json, read_jsonl
from shopcore.models import Usage
from shoptwin.shopper.briefs import Brief
from shoptwin.shopper.turns import Exchange
from shoptwin.shopper.verdict import verdict_of
from taskgen.grading import Ending, Verdict, grade
from taskgen.model import Task
from taskgen.suite import TASKS_FILE, read_tasks

RUN_FILE, TRACE_FILE, PAGES_FILE = "run.json", "trace.json", "pages.jsonl.gz"
BRIEFS_FILE = "briefs.jsonl"
Cause = Literal["agent", "browser", "server", "deadline", "worker", "budget", "simulator"]


class Settings(Record):
    """A run is resumed only with the same, but for `versions`."""

    version: int = 1
    agent: str
    model: str | None = None
    see: str | None = None
    max_page: int | None = None
    env: str
    repeats: int
    seed: int = 0
    max_steps: int | None
    tasks: str
    """The fingerprint of the chosen tasks."""
    looks: dict[str, str]
    """Of each shop's theme and layout, by its fingerprint."""
    shopper: str | None = None
    """In a run of conversations, a digest of the shopper's phrasings."""
    model_for: tuple[str, ...] = ()
    prompts: str | None = None
    """A digest of those that were loaded from a file."""
    versions: dict[str, str] = Field(default_factory=dict)
    """Of what the run was started with."""


class Step(Record):
    url: str
    """Of the page that the agent saw, without the host. With tools, the name of the one whose result it saw."""
    screenshot: str | None = Field(None, pattern=r"^step-\d+\.jpg$")
    thought: str = ""
    action: str
    error: str | None
    cart: Cart
    """After the action."""


class Seen(Record):
    """What the agent was shown before a step."""

    tree: str


class Failure(Record):
    cause: Cause
    message: str


class Trace(Record):
    version: int = 1
    task: str
    repeat: int
    seed: int
    steps: tuple[Step, ...] = ()
    turns: tuple[Exchange, ...] = ()
    """Of a conversation."""
    reply: Ending = Ending()
    state: State = State()
    truncated: bool = False
    verdict: Verdict | None = None
    error: Failure | None = None
    """Such an episode has no verdict, and counts neither for the agent nor against it."""
    retried: tuple[Failure, ...] = ()
    """What ended its earlier attempts."""
    usage: Usage = Usage()
    """Of all its attempts."""
    seconds: float

    @property
    def name(self) -> str:
        return f"{self.task}.{self.repeat}"


@dataclass(frozen=True)
class Run:
    folder: Path
    settings: Settings
    tasks: Mapping[str, Task | Brief]
    traces: list[Trace]

    @classmethod
    def open(cls, folder: Path) -> "Run":
        if not (folder / RUN_FILE).is_file():
            raise InputError(f"{folder} is not a run: it has no {RUN_FILE}. Only `run` and `chat` write one")
        settings = read_json(folder / RUN_FILE, Settings)
        listed: Sequence[Task | Brief] = (
            read_jsonl(folder / BRIEFS_FILE, Brief) if settings.shopper else read_tasks(folder / TASKS_FILE)
        )
        tasks = {task.id: task for task in listed}
        files = (
            episode_folder(folder, task, repeat) / TRACE_FILE for task in tasks for repeat in range(settings.repeats)
        )
        return cls(folder, settings, tasks, [read_json(file, Trace) for file in files if file.is_file()])

    @property
    def errors(self) -> list[Trace]:
        return [trace for trace in self.traces if trace.verdict is None]

    @property
    def success_rate(self) -> float:
        """Over the episodes that have a verdict; 0 if none has."""
        verdicts = [trace.verdict for trace in self.traces if trace.verdict]
        return sum(verdict.success for verdict in verdicts) / (len(verdicts) or 1)

    @property
    def usage(self) -> Usage:
        return sum((trace.usage for trace in self.traces), Usage())

    def folder_of(self, trace: Trace) -> Path:
        return episode_folder(self.folder, trace.task, trace.repeat)

    def pages(self, trace: Trace) -> list[Seen]:
        """One for each step, or none if the episode's worker was lost."""
        file = self.folder_of(trace) / PAGES_FILE
        try:
            return [Seen.model_validate_json(line) for line in gzip.decompress(file.read_bytes()).splitlines()]
        except FileNotFoundError:
            return []
        except (gzip.BadGzipFile, EOFError, zlib.error, ValidationError) as error:
            raise InputError(f"{file} is damaged; delete its folder, and the run plays that episode again") from error

    def regraded(self) -> "Run":
        """With each verdict worked out again from the stored state and reply."""
        traces = [trace.model_copy(update={"verdict": trace.verdict and self._verdict(trace)}) for trace in self.traces]
        return Run(self.folder, self.settings, self.tasks, traces)

    def _verdict(self, trace: Trace) -> Verdict:
        if isinstance(task := self.tasks[trace.task], Brief):
            return verdict_of(task, trace.turns, trace.state)
        return grade(task.checks, trace.state, trace.reply)


def packed(pages: Iterable[Seen]) -> bytes:
    """The content of `PAGES_FILE`."""
    return gzip.compress("".join(f"{page.model_dump_json()}\n" for page in pages).encode(), compresslevel=1)


def episode_folder(run: Path, task: str, repeat: int) -> Path:
    return run / "episodes" / f"{task}.{repeat}"

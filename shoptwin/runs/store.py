"""A run's folder: its settings, its tasks, and one trace for each episode."""

from dataclasses import dataclass
from pathlib import Path

from sandboxes.commerce.state import Cart, State
from shopcore.errors import InputError
from shopcore.formats import Record, read_json
from taskgen.grading import Reply, Verdict, grade
from taskgen.model import Task
from taskgen.suite import read_tasks

RUN_FILE, TASKS_FILE, TRACE_FILE = "run.json", "tasks.jsonl", "trace.json"


class Settings(Record):
    """Whatever changes the outcome. A run is resumed only with the same."""

    version: int = 1
    agent: str
    env: str
    repeats: int
    max_steps: int | None
    tasks: str
    """A digest of the chosen tasks."""
    looks: str
    """A digest of their shops' themes and layouts."""


class Step(Record):
    url: str
    """Of the page that the agent saw, without the host."""
    screenshot: str
    action: str
    error: str | None
    cart: Cart
    """After the action."""


class Trace(Record):
    version: int = 1
    task: str
    repeat: int
    steps: tuple[Step, ...]
    reply: Reply
    state: State
    truncated: bool
    verdict: Verdict | None
    error: str | None
    """What crashed. Such an episode has no verdict, and counts neither for the agent nor against it."""
    seconds: float


@dataclass(frozen=True)
class Run:
    folder: Path
    settings: Settings
    tasks: dict[str, Task]
    traces: list[Trace]

    @classmethod
    def open(cls, folder: Path) -> "Run":
        if not (folder / RUN_FILE).is_file():
            raise InputError(f"{folder} is not a run: it has no {RUN_FILE}. Make one with `shoptwin run`")
        settings = read_json(folder / RUN_FILE, Settings)
        tasks = {task.id: task for task in read_tasks(folder / TASKS_FILE)}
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

    def regraded(self) -> "Run":
        """With each verdict worked out again from the stored state and reply."""
        traces = [
            trace.model_copy(
                update={"verdict": trace.verdict and grade(self.tasks[trace.task].checks, trace.state, trace.reply)}
            )
            for trace in self.traces
        ]
        return Run(self.folder, self.settings, self.tasks, traces)


def episode_folder(run: Path, task: str, repeat: int) -> Path:
    return run / "episodes" / f"{task}.{repeat}"

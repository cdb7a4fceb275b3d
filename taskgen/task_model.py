"""`ShoppingTask`: one line of `tasks.jsonl`, and the records inside it."""

from math import log2
from typing import Literal

from pydantic import Field

from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.driver.shopping_action_intents import Intent
from shoptwin.sandboxes.commerce.episode_start_state import Start
from shoptwin.sandboxes.episodes.episode_store_interface import DOORS, Door
from shoptwin.taskgen.task_checks import TaskCheck

DEFAULT_MAX_STEPS = 30
TaskHorizon = Literal["short", "long"]
DatasetSplit = Literal["train", "dev", "test"]
DifficultyLevel = Literal["easy", "medium", "hard"]
SolutionReplayMode = Literal["browser", "browserless", "tools"]
_MIN_MEDIUM_POINTS = 18
_MIN_HARD_POINTS = 30


class TaskShopReference(FrozenRecord):
    """Where a task's shop is, and which products and rules it must have."""

    path: str
    """Relative to the task file."""
    fingerprint: str


class TaskDifficulty(FrozenRecord):
    """How hard a task is, and the counts that decide it."""

    level: DifficultyLevel
    steps: int
    """The solution's actions, the answer included."""
    pages: int
    """How many different pages the solution opens."""
    constraints: int
    distractors: int
    """How many wrong products, orders, codes or answers an agent could choose."""

    @classmethod
    def of(cls, steps: int, pages: int, constraints: int, distractors: int) -> "TaskDifficulty":
        """Rate a task by its counts. Distractors weigh little, since filters and search remove them in bulk."""
        points = steps + pages + 2 * constraints + log2(1 + distractors)
        level: DifficultyLevel
        if points < _MIN_MEDIUM_POINTS:
            level = "easy"
        elif points < _MIN_HARD_POINTS:
            level = "medium"
        else:
            level = "hard"
        return cls(level=level, steps=steps, pages=pages, constraints=constraints, distractors=distractors)


class SolvabilityCertificate(FrozenRecord):
    """The record of a task's proof."""

    replay: SolutionReplayMode
    actions: int
    """How many actions the replay took, the answer included."""
    look: str
    """A digest of the themes and layouts that it was replayed on."""
    rejected: tuple[str, ...]
    """The names of the near misses that the checks rejected."""
    accepted: int
    """How many other correct outcomes the checks accepted."""


class ShoppingTask(FrozenRecord):
    """One line of a task file: a goal, with its starting state, its checks and its proof."""

    version: int = 2
    id: str = Field(pattern=r"^[A-Za-z0-9][\w.-]{0,200}$")
    """Names the task. It ends in a digest of the goal, the start, the checks and the shops."""
    family: str
    """The kind of task."""
    horizon: TaskHorizon
    """Whether its family's tasks take few steps or many."""
    split: DatasetSplit = "train"
    """The part of the suite that it belongs to."""
    goal: str
    """The shopper's request in words."""
    max_steps: int = Field(DEFAULT_MAX_STEPS, ge=1)
    """The number of steps after which an episode is truncated."""
    shop: TaskShopReference
    """The shop's `path`, relative to the task file, and its `fingerprint`."""
    other_shops: tuple[TaskShopReference, ...] = ()
    """The same for each further shop that the task spans."""
    start: Start = Start()
    """The cart, account, orders and clock that an episode starts with."""
    targets: tuple[str, ...] = ()
    """The handles of the products that it accepts or asks about."""
    checks: tuple[TaskCheck, ...] = Field(min_length=1)
    """The conditions that must all hold for a success."""
    solution: tuple[Intent, ...]
    """The intents that solve it, in order."""
    answer: str
    """The value of the `Answer:` line that the reference solution ends with."""
    author: str | None = None
    """The model that wrote it, if one did."""
    difficulty: TaskDifficulty | None = None
    """Its `level`, and the counts that decide the level."""
    certificate: SolvabilityCertificate | None = None
    """How its solution was replayed, and which near misses its checks rejected."""

    @property
    def shops(self) -> tuple[TaskShopReference, ...]:
        """All the shops that it spans, its own first."""
        return self.shop, *self.other_shops

    @property
    def doors(self) -> tuple[Door, ...]:
        """The interfaces through which it can be played. Only the gateway enforces a mandate."""
        return ("gateway",) if self.start.agent else DOORS

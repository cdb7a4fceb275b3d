"""Generates a suite: drafts tasks for each shop, and keeps those that can be proven."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import Literal, NamedTuple

from shoptwin.core.errors import CheckFailedError, InputError
from shoptwin.core.language_models import LanguageModel
from shoptwin.core.lazy_containers import CompressedList, LazyList
from shoptwin.core.process_pool import ProcessLostError
from shoptwin.core.progress import ProgressCallback, no_progress
from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.catalog_for_tasks import ProductCatalogForTasks
from shoptwin.taskgen.dataset_splits import assign_splits
from shoptwin.taskgen.llm_authoring.llm_task_author import AUTHORED_FAMILY, LlmTaskAuthor, TaskAuthoringStats
from shoptwin.taskgen.task_certification import TaskRejectedError, certify_task
from shoptwin.taskgen.task_drafts import TaskDraft, TaskDrafter
from shoptwin.taskgen.task_families import MANDATE_FAMILIES, load_families
from shoptwin.taskgen.task_families.task_family_decorator import TaskFamily
from shoptwin.taskgen.task_model import DifficultyLevel, ShoppingTask, SolutionReplayMode
from shoptwin.taskgen.task_solution_replay_workers import (
    ReplayBatchSubmitter,
    SolutionReplayRequest,
    TaskReplayAndDifficulty,
    open_replay_workers,
)

DEFAULT_TASK_COUNT = 26
MAX_TASK_COUNT = 200_000
_BATCH_SIZE = {"browser": 1, "browserless": 50}
"""A shop's drafts are replayed in batches, since pages that come again are read faster."""
_BATCHES_AHEAD_PER_WORKER = {"browser": 8, "browserless": 2}
"""Results are taken in order, and one task may take as long as several others, so workers need a backlog."""
_MIN_TASKS_FOR_WORKERS = {"browser": 12, "browserless": 400}
_MAX_UNWANTED_IN_A_ROW = 300
"""After this many tasks of other levels, a shop is taken to have no more of the levels that were asked for."""
_MAX_EXCESS_REJECTIONS = 10
"""Generation stops once the rejected tasks outnumber the proven ones by more than this."""


@dataclass(frozen=True)
class TaskGenerationOptions:
    """Which tasks a suite is to have, and how they are proven."""

    count: int
    seed: int = 0
    families: Sequence[str] = ()
    """Empty for all that are built in or installed, except those with a mandate."""
    levels: Sequence[DifficultyLevel] = ()
    """Empty for all."""
    replay: SolutionReplayMode = "browser"
    split_by: Literal["product", "shop"] = "product"
    model: LanguageModel | None = None
    """The model that writes the tasks of the `authored` family."""
    workers: int = 1
    mandates: bool = False
    """Whether to add the families with a mandate, which are played through the gateway."""


@dataclass
class TaskGenerationResult:
    """The proven tasks, and what was dropped on the way."""

    tasks: Sequence[ShoppingTask] = ()
    rejected: dict[str, str] = field(default_factory=dict)
    """Why each task that failed its proof was dropped, by its id."""
    authored: TaskAuthoringStats = field(default_factory=TaskAuthoringStats)


@dataclass
class _ShopTaskDraftQueue:
    """One shop's supply of drafts, and the tasks that have been proven from it."""

    drafter: TaskDrafter
    drafts: Iterator[TaskDraft]
    tasks: CompressedList[ShoppingTask] = field(default_factory=CompressedList)
    pending: int = 0
    """How many of its drafts are being replayed."""
    unwanted_in_a_row: int = 0
    is_exhausted: bool = False

    @property
    def task_count(self) -> int:
        """How many tasks it will have if all its pending drafts are proven."""
        return len(self.tasks) + self.pending

    @property
    def has_more(self) -> bool:
        """Whether it is worth asking for further drafts."""
        return not self.is_exhausted and self.unwanted_in_a_row < _MAX_UNWANTED_IN_A_ROW

    def take(self, count: int) -> list[TaskDraft]:
        """Up to `count` new drafts, which then count as pending."""
        drafts = list(islice(self.drafts, count))
        self.is_exhausted = len(drafts) < count
        self.pending += len(drafts)
        return drafts


class _PendingTaskDraftBatch(NamedTuple):
    """Drafts of one shop that have been handed to a worker."""

    queue: _ShopTaskDraftQueue
    drafts: list[TaskDraft]
    outcomes: Future[list[TaskReplayAndDifficulty]]


def generate_tasks(
    shops: Sequence[Shop], folder: Path, options: TaskGenerationOptions, progress: ProgressCallback = no_progress
) -> TaskGenerationResult:
    """Generate `options.count` proven tasks, from each shop in turn, or fewer if the shops allow no more.

    `folder` is where the task file will be. The tasks name their shops by paths relative to it.
    """
    if options.count > MAX_TASK_COUNT:
        raise InputError(f"a suite holds at most {MAX_TASK_COUNT:,} tasks; write several, with other seeds")
    result = TaskGenerationResult()
    queues = _make_draft_queues(shops, folder, options, result.authored)
    workers = options.workers if options.count >= _MIN_TASKS_FOR_WORKERS[options.replay] else 1
    try:
        with open_replay_workers(shops, workers) as submit:
            result.rejected = _prove_drafts(queues, options, submit, workers, progress)
    except ProcessLostError as error:
        raise CheckFailedError("a worker was killed; try again with fewer --workers") from error
    result.tasks = _interleave([queue.tasks for queue in queues])
    if not result.tasks:
        raise CheckFailedError(f"no task could be written: {_why_no_tasks(queues, result)}")
    return result


def _make_draft_queues(
    shops: Sequence[Shop], folder: Path, options: TaskGenerationOptions, authoring_stats: TaskAuthoringStats
) -> list[_ShopTaskDraftQueue]:
    if options.split_by == "shop" and len(shops) < 2:
        raise InputError("--split-by shop needs at least two shops, and three for a dev split")
    families = _choose_families(options)
    wants_authored = not options.families or AUTHORED_FAMILY.name in options.families
    shop_splits = {}
    if options.split_by == "shop":
        shop_splits = assign_splits({shop.fingerprint: 1 for shop in shops})

    catalogs = [ProductCatalogForTasks(shop, shop_splits.get(shop.fingerprint)) for shop in shops]
    seen_keys: set[str] = set()
    queues = []
    for catalog in catalogs:
        split = shop_splits.get(catalog.shop.fingerprint)
        same_split = [other for other in catalogs if shop_splits.get(other.shop.fingerprint) == split]
        same_split.remove(catalog)
        drafter = TaskDrafter(catalog, same_split, folder, options.seed, seen_keys)
        drafts = drafter.drafts(families)
        if options.model and wants_authored:
            drafts = LlmTaskAuthor(options.model, drafter, authoring_stats).interleave_with(drafts)
        queues.append(_ShopTaskDraftQueue(drafter, drafts))
    return queues


def _choose_families(options: TaskGenerationOptions) -> list[TaskFamily]:
    """The families that the options ask for, except the one that a model writes."""
    if AUTHORED_FAMILY.name in options.families and options.model is None:
        raise InputError(f"the family {AUTHORED_FAMILY.name} is written by a model; name one with --model")
    names = [name for name in options.families if name != AUTHORED_FAMILY.name]
    is_authored_only = options.families and not names
    families = [] if is_authored_only else load_families(names)
    if options.mandates:
        families += [family for family in MANDATE_FAMILIES.values() if family not in families]
    return families


def _prove_drafts(
    queues: list[_ShopTaskDraftQueue],
    options: TaskGenerationOptions,
    submit: ReplayBatchSubmitter,
    workers: int,
    progress: ProgressCallback,
) -> dict[str, str]:
    """Fill the queues' `tasks` until there are enough. Returns why each rejected task was dropped."""
    label = "Proving tasks in a browser" if options.replay == "browser" else "Proving tasks without a browser"
    max_pending = 1 + _BATCHES_AHEAD_PER_WORKER[options.replay] * (workers - 1)
    pending: deque[_PendingTaskDraftBatch] = deque()
    rejected: dict[str, str] = {}
    while True:
        progress(label, _proven_count(queues), options.count)
        while len(pending) < max_pending and (shortfall := _first_shortfall(queues, options.count)):
            queue, missing = shortfall
            drafts = queue.take(min(missing, _BATCH_SIZE[options.replay]))
            requests = [_replay_request(draft, options) for draft in drafts]
            pending.append(_PendingTaskDraftBatch(queue, drafts, submit(requests)))
        if not pending:
            return rejected
        rejected |= _certify_batch(pending.popleft(), options)
        if len(rejected) > _proven_count(queues) + _MAX_EXCESS_REJECTIONS:
            task_id, why = next(iter(rejected.items()))
            raise CheckFailedError(
                f"most tasks fail their proof ({task_id}: {why}); look at the shop with `shoptwin verify`"
            )


def _first_shortfall(queues: list[_ShopTaskDraftQueue], count: int) -> tuple[_ShopTaskDraftQueue, int] | None:
    """The first shop that has less than its share of `count` tasks, and how many it lacks.

    A shop that has no more drafts leaves the rest of its share to the others.
    """
    active = [queue for queue in queues if queue.has_more]
    if not active:
        return None
    missing_in_all = count - sum(queue.task_count for queue in queues)
    to_share = missing_in_all + sum(queue.task_count for queue in active)
    equal_share, remainder = divmod(to_share, len(active))
    for index, queue in enumerate(active):
        share = equal_share + 1 if index < remainder else equal_share
        missing = min(missing_in_all, share - queue.task_count)
        if missing > 0:
            return queue, missing
    return None


def _replay_request(draft: TaskDraft, options: TaskGenerationOptions) -> SolutionReplayRequest:
    return SolutionReplayRequest(
        task=draft.task,
        mode=_replay_mode(draft, options),
        evidence=tuple(chain.from_iterable(errand.evidence for errand in draft.errands)),
        constraints=sum(errand.constraints for errand in draft.errands),
        distractors=sum(errand.distractors for errand in draft.errands),
        levels=options.levels,
    )


def _replay_mode(draft: TaskDraft, options: TaskGenerationOptions) -> SolutionReplayMode:
    return options.replay if "storefront" in draft.task.doors else "tools"


def _certify_batch(batch: _PendingTaskDraftBatch, options: TaskGenerationOptions) -> dict[str, str]:
    """Wait for a batch's replays, and add its proven tasks to its queue. Returns why any others were rejected."""
    queue = batch.queue
    queue.pending -= len(batch.drafts)
    rejected = {}
    for draft, outcome in zip(batch.drafts, batch.outcomes.result(), strict=True):
        if options.levels and not outcome.replay.fault and outcome.difficulty.level not in options.levels:
            queue.unwanted_in_a_row += 1
            continue
        try:
            task = certify_task(draft, _replay_mode(draft, options), outcome.replay, outcome.difficulty)
        except TaskRejectedError as error:
            rejected[draft.task.id] = str(error)
        else:
            queue.tasks.append(task)
            queue.unwanted_in_a_row = 0
    return rejected


def _proven_count(queues: list[_ShopTaskDraftQueue]) -> int:
    return sum(len(queue.tasks) for queue in queues)


def _interleave(tasks_by_shop: Sequence[Sequence[ShoppingTask]]) -> Sequence[ShoppingTask]:
    """Each shop's first task, then each shop's second, and so on. The tasks stay compressed until they are read."""
    positions = []
    for task_index in range(max(map(len, tasks_by_shop), default=0)):
        for shop_index, tasks in enumerate(tasks_by_shop):
            if task_index < len(tasks):
                positions.append((shop_index, task_index))

    def task_at(position: tuple[int, int]) -> ShoppingTask:
        shop_index, task_index = position
        return tasks_by_shop[shop_index][task_index]

    return LazyList(positions, task_at)


def _why_no_tasks(queues: list[_ShopTaskDraftQueue], result: TaskGenerationResult) -> str:
    reasons = list(result.rejected.values())
    for queue in queues:
        reasons += queue.drafter.last_problems.values()
    reasons += result.authored.reasons
    return reasons[0] if reasons else "the shops allow none of that family and difficulty"

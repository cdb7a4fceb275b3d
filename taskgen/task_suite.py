"""Reads a task file, and opens the shops that its tasks are bound to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from shoptwin.core.errors import InputError
from shoptwin.core.lazy_containers import CompressedList, LazyDict, LazyList, index_by_id
from shoptwin.core.seeded_random import stable_digest
from shoptwin.core.versioned_record_io import iter_jsonl
from shoptwin.sandboxes.episodes.episode_store_interface import Door
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import ShopHost, ShopServerTaskConfig
from shoptwin.sandboxes.shop_server import shops_by_handle
from shoptwin.taskgen.answer_parsing.answer_contract import with_answer_instruction
from shoptwin.taskgen.task_model import ShoppingTask, TaskShopReference

TASKS_FILE = "tasks.jsonl"
_SCORED_FIELDS = {"id", "family", "horizon", "split", "goal", "max_steps", "start", "checks"}


class _TaskSelectionFields(NamedTuple):
    """The fields by which tasks are selected and checked. With these kept, the tasks can stay compressed."""

    family: str
    split: str
    doors: tuple[Door, ...]
    shops: tuple[TaskShopReference, ...]
    look: str | None
    """The digest of the look that it was proven on. None if it was not proven on pages."""

    @classmethod
    def of(cls, task: ShoppingTask) -> "_TaskSelectionFields":
        """Summarise a task. Many tasks have equal summaries."""
        certificate = task.certificate
        look = certificate.look if certificate and certificate.replay != "tools" else None
        return cls(task.family, task.split, task.doors, task.shops, look)


@dataclass(frozen=True)
class TaskSuite:
    """The tasks of a task file, with their shops opened."""

    tasks: Mapping[str, ShoppingTask]
    """By id."""
    shops: dict[str, Shop]
    """By fingerprint."""

    @classmethod
    def open(cls, path: Path, shops: Sequence[Shop] = ()) -> "TaskSuite":
        """Read a task file. A task uses one of `shops` if its fingerprint fits, and otherwise the path that it has."""
        suite = cls(read_tasks_by_id(path), {shop.fingerprint: shop for shop in shops})
        for reference in suite._shop_references():
            if reference.fingerprint in suite.shops:
                continue
            shop = Shop.open(path.resolve().parent / reference.path)
            if shop.fingerprint != reference.fingerprint:
                raise InputError(
                    f"the catalog or rules of {shop.folder} have changed since {path} was written;"
                    " write the tasks again with `shoptwin tasks`"
                )
            suite.shops[shop.fingerprint] = shop
        return suite

    @classmethod
    def of_files(cls, paths: Sequence[Path], shops: Sequence[Shop]) -> "TaskSuite":
        """Read several task files as one suite. A task may be in more than one, but an id must name one task."""
        merged = cls.open(paths[0], shops)
        for path in paths[1:]:
            suite = cls.open(path, list(merged.shops.values()))
            for task in suite.tasks.values():
                if task.id in merged.tasks and suite_fingerprint([task]) != suite_fingerprint([merged.tasks[task.id]]):
                    raise InputError(
                        f"the id {task.id} names one task in {path} and another in an earlier task file;"
                        " change the ids in one of them, or serve each file by itself"
                    )
            merged = cls({**merged.tasks, **suite.tasks}, suite.shops)
        return merged

    @classmethod
    def open_restyled(cls, path: Path, folders: Sequence[Path]) -> "TaskSuite":
        """Read a task file, and use the shops in `folders` in place of its own. Each must be a restyling of one."""
        shops = [Shop.open(folder) for folder in folders]
        suite = cls.open(path, shops)
        fingerprints = {reference.fingerprint for reference in suite._shop_references()}
        for shop in shops:
            if shop.fingerprint not in fingerprints:
                raise InputError(
                    f"{shop.folder} has other goods or rules than any shop of {path};"
                    " build it with the same spec, seed and size, and --restyle"
                )
            if suite.shops[shop.fingerprint] is not shop:
                raise InputError(
                    f"{shop.folder} and {suite.shops[shop.fingerprint].folder} are designs of one shop;"
                    " run each by itself"
                )
        return suite

    def make_host(self) -> ShopHost:
        """A new host for the suite's shops, which can start an episode of any of its tasks."""
        shops = shops_by_handle(self.shops.values())
        hosted_tasks = LazyDict(self.tasks, partial(hosted_task_for, shops=shops))
        return ShopHost(shops, hosted_tasks)

    def select(
        self, families: Sequence[str] = (), splits: Sequence[str] = (), door: Door | None = None
    ) -> Sequence[ShoppingTask]:
        """The tasks of these families and splits that can be played through `door`. An empty filter allows all."""
        summaries = _filter_by(self._summaries, "family", families)
        summaries = _filter_by(summaries, "split", splits)
        ids = [task_id for task_id, summary in summaries.items() if door is None or door in summary.doors]
        if not ids:
            raise InputError("tasks with a mandate are played through the gateway; choose the tools environment")
        return LazyList(ids, self.tasks.__getitem__)

    def stale_task_ids(self) -> list[str]:
        """The ids of the tasks that were proven on another theme or layout. Their checks still hold."""
        ids = []
        for task_id, summary in self._summaries.items():
            shops = [self.shops[reference.fingerprint] for reference in summary.shops]
            if summary.look not in (None, combined_look_digest(shops)):
                ids.append(task_id)
        return ids

    @cached_property
    def _summaries(self) -> dict[str, _TaskSelectionFields]:
        """By task id. Equal summaries are one object, to save memory."""
        interned: dict[_TaskSelectionFields, _TaskSelectionFields] = {}
        summaries = {}
        for task_id, task in self.tasks.items():
            summary = _TaskSelectionFields.of(task)
            summaries[task_id] = interned.setdefault(summary, summary)
        return summaries

    def _shop_references(self) -> list[TaskShopReference]:
        references = chain.from_iterable(summary.shops for summary in self._summaries.values())
        return list(dict.fromkeys(references))


def hosted_task_for(task: ShoppingTask, shops: Mapping[str, Shop]) -> ShopServerTaskConfig:
    """What the server needs to start an episode of the task. `shops` are by handle."""
    handles = {shop.fingerprint: handle for handle, shop in shops.items()}
    own_handle, *other_handles = (handles[reference.fingerprint] for reference in task.shops)
    return ShopServerTaskConfig(
        own_handle, with_answer_instruction(task.goal), task.start, tuple(other_handles), task.doors
    )


def combined_look_digest(shops: Sequence[Shop]) -> str:
    """One digest for the themes and layouts of all the shops of a task."""
    if len(shops) == 1:
        return shops[0].look
    return stable_digest(shop.look for shop in shops)


def suite_fingerprint(tasks: Sequence[ShoppingTask]) -> str:
    """A digest of all that a score depends on, except the shops' looks. The order, paths and proofs do not count."""
    tasks_by_id = index_by_id(tasks)
    return stable_digest(_scored_content(tasks_by_id[task_id]) for task_id in sorted(tasks_by_id))


def read_tasks(path: Path) -> Sequence[ShoppingTask]:
    """A file's tasks as a sequence, without opening their shops."""
    tasks = read_tasks_by_id(path)
    return LazyList(list(tasks), tasks.__getitem__)


def read_tasks_by_id(path: Path) -> Mapping[str, ShoppingTask]:
    """A file's tasks, in its order. They are kept compressed, and each is unpacked when it is read."""
    tasks = CompressedList[ShoppingTask]()
    ids = []
    for task in iter_jsonl(path, ShoppingTask):
        tasks.append(task)
        ids.append(task.id)
    if not ids:
        raise InputError(f"{path} holds no tasks")
    commonest_id, count = Counter(ids).most_common(1)[0]
    if count > 1:
        raise InputError(f"{path} holds the task {commonest_id} {count} times; ids must be unique")
    indexes = {task_id: index for index, task_id in enumerate(ids)}
    return LazyDict(indexes, tasks.__getitem__)


def _filter_by(
    summaries: dict[str, _TaskSelectionFields], field: str, wanted: Sequence[str]
) -> dict[str, _TaskSelectionFields]:
    """The summaries whose `field` has one of the wanted values. Raises for a value that no task has."""
    if not wanted:
        return summaries
    known = dict.fromkeys(getattr(summary, field) for summary in summaries.values())
    for value in wanted:
        if value not in known:
            raise InputError(f"the chosen tasks have no {field} {value!r}; they have {', '.join(known)}")
    return {task_id: summary for task_id, summary in summaries.items() if getattr(summary, field) in wanted}


def _scored_content(task: ShoppingTask) -> list[object]:
    # Defaults are left out, so that a field which a later version adds leaves the fingerprint as it is.
    fields = task.model_dump(mode="json", include=_SCORED_FIELDS, exclude_defaults=True)
    return [fields, [shop.fingerprint for shop in task.shops]]

"""A task file with the shops that its tasks are bound to."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sandboxes.episodes.model import Door
from sandboxes.hosting import Assignment, Hosting
from sandboxes.server import by_handle
from sandboxes.shop import Shop
from shopcore.errors import InputError
from shopcore.formats import read_jsonl
from shopcore.seeds import digest
from taskgen.model import Task

TASKS_FILE = "tasks.jsonl"
_SCORED = {"id", "family", "horizon", "split", "goal", "max_steps", "start", "checks"}


@dataclass(frozen=True)
class Suite:
    tasks: dict[str, Task]
    shops: dict[str, Shop]
    """By fingerprint."""

    @classmethod
    def open(cls, path: Path, shops: Sequence[Shop] = ()) -> "Suite":
        """Given `shops` are used for the tasks that they fit; other tasks find theirs by its path."""
        tasks, found = read_tasks(path), {shop.fingerprint: shop for shop in shops}
        for link in (link for task in tasks for link in task.shops):
            if link.fingerprint not in found:
                shop = Shop.open(path.resolve().parent / link.path)
                if shop.fingerprint != link.fingerprint:
                    raise InputError(
                        f"the catalog or rules of {shop.folder} have changed since {path} was written;"
                        " write the tasks again with `shoptwin tasks`"
                    )
                found[shop.fingerprint] = shop
        return cls({task.id: task for task in tasks}, found)

    @classmethod
    def on(cls, path: Path, folders: Sequence[Path]) -> "Suite":
        """With these shops in place of the tasks' own, of which they are other designs."""
        shops = [Shop.open(folder) for folder in folders]
        suite = cls.open(path, shops)
        wanted = {link.fingerprint for task in suite.tasks.values() for link in task.shops}
        for shop in shops:
            if shop.fingerprint not in wanted:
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

    def hosting(self) -> Hosting:
        named = by_handle(self.shops.values())
        return Hosting(named, {task.id: assignment_of(task, named) for task in self.tasks.values()})

    def chosen(self, families: Sequence[str] = (), splits: Sequence[str] = (), door: Door | None = None) -> list[Task]:
        """With none of these, all of them."""
        tasks = list(self.tasks.values())
        for what, wanted in (("family", families), ("split", splits)):
            known = dict.fromkeys(getattr(task, what) for task in tasks)
            if unknown := [name for name in wanted if name not in known]:
                raise InputError(f"the chosen tasks have no {what} {unknown[0]!r}; they have {', '.join(known)}")
            tasks = [task for task in tasks if not wanted or getattr(task, what) in wanted]
        if not (tasks := [task for task in tasks if door in (None, *task.doors)]):
            raise InputError("tasks with a mandate are played through the gateway; choose the tools environment")
        return tasks

    def stale(self) -> list[str]:
        """Tasks whose replay was on another theme or layout. Their checks still hold."""
        looks = ((t, look_of([self.shops[link.fingerprint] for link in t.shops])) for t in self.tasks.values())
        return [
            task.id
            for task, look in looks
            if (proof := task.certificate) and proof.replay != "tools" and proof.look != look
        ]


def assignment_of(task: Task, shops: Mapping[str, Shop]) -> Assignment:
    """`shops` are by handle."""
    handles = {shop.fingerprint: handle for handle, shop in shops.items()}
    own, *others = (handles[link.fingerprint] for link in task.shops)
    return Assignment(own, task.goal, task.start, tuple(others), task.doors)


def look_of(shops: Sequence[Shop]) -> str:
    return shops[0].look if len(shops) == 1 else digest(shop.look for shop in shops)


def fingerprint_of(tasks: Iterable[Task]) -> str:
    """Covers all that a score depends on, but for the shops' looks; not the tasks' order, paths or proofs."""
    # Without the defaults, so that a field which a later version adds leaves it as it is.
    return digest(
        [task.model_dump(mode="json", include=_SCORED, exclude_defaults=True), [to.fingerprint for to in task.shops]]
        for task in sorted(tasks, key=lambda task: task.id)
    )


def read_tasks(path: Path) -> list[Task]:
    tasks = read_jsonl(path, Task)
    if not tasks:
        raise InputError(f"{path} holds no tasks")
    task_id, count = Counter(task.id for task in tasks).most_common(1)[0]
    if count > 1:
        raise InputError(f"{path} holds the task {task_id} {count} times; ids must be unique")
    return tasks

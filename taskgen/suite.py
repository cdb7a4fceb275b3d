"""A task file with the shops that its tasks are bound to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sandboxes.hosting import Assignment, Hosting
from sandboxes.server import by_handle
from sandboxes.shop import Shop
from shopcore.errors import InputError
from shopcore.formats import read_jsonl
from taskgen.model import Task


@dataclass(frozen=True)
class Suite:
    tasks: dict[str, Task]
    shops: dict[str, Shop]
    """By fingerprint."""

    @classmethod
    def open(cls, path: Path, shops: Sequence[Shop] = ()) -> "Suite":
        """Given `shops` are used for the tasks that they fit; other tasks find theirs by its path."""
        tasks, found = read_tasks(path), {shop.fingerprint: shop for shop in shops}
        for task in tasks:
            if task.shop.fingerprint not in found:
                shop = Shop.open(path.resolve().parent / task.shop.path)
                if shop.fingerprint != task.shop.fingerprint:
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
        wanted = {task.shop.fingerprint for task in suite.tasks.values()}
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
        handles = {shop.fingerprint: handle for handle, shop in named.items()}
        return Hosting(named, {t.id: Assignment(handles[t.shop.fingerprint], t.goal) for t in self.tasks.values()})

    def stale(self) -> list[str]:
        """Tasks whose replay was on another theme or layout. Their checks still hold."""
        looks = ((t, self.shops[t.shop.fingerprint].look) for t in self.tasks.values())
        return [task.id for task, look in looks if task.certificate and task.certificate.look != look]


def read_tasks(path: Path) -> list[Task]:
    tasks = read_jsonl(path, Task)
    if not tasks:
        raise InputError(f"{path} holds no tasks")
    task_id, count = Counter(task.id for task in tasks).most_common(1)[0]
    if count > 1:
        raise InputError(f"{path} holds the task {task_id} {count} times; ids must be unique")
    return tasks

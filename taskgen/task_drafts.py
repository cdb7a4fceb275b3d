"""Drafts tasks from families, validates them and drops duplicates. A draft is a task that is not yet proven."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from random import Random

from shoptwin.core.errors import InputError
from shoptwin.core.seeded_random import seeded_rng, stable_digest
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.episode_start_state import build_start_state
from shoptwin.taskgen.answer_parsing.answer_contract import DONE_ANSWER
from shoptwin.taskgen.catalog_for_tasks import ProductCatalogForTasks
from shoptwin.taskgen.dataset_splits import SPLIT_SHARES
from shoptwin.taskgen.shopper_personas import compose_goal
from shoptwin.taskgen.task_checks import NoSideEffectsCheck
from shoptwin.taskgen.task_draft_validation import TaskDraftProblem, find_draft_problems, task_deduplication_key
from shoptwin.taskgen.task_errand_model import Errand, NoTaskError
from shoptwin.taskgen.task_families import MANDATE_FAMILIES, TASK_FAMILIES
from shoptwin.taskgen.task_families.task_family_decorator import TaskFamily
from shoptwin.taskgen.task_model import DatasetSplit, ShoppingTask, TaskShopReference
from shoptwin.taskgen.task_random_choices import Draw

_MAX_DRAWS_PER_SPLIT = 60
"""After this many failed draws in a row, a family is taken to have no more tasks in a split."""


@dataclass(frozen=True)
class TaskDraft:
    """A task without a certificate, with what is needed to prove it."""

    task: ShoppingTask
    errands: Sequence[Errand]
    catalogs: Sequence[ProductCatalogForTasks]
    """Those of the shops that the task spans, its own first."""
    start: CommerceState


class TaskDrafter:
    """Makes valid, distinct drafts for one shop."""

    def __init__(
        self,
        catalog: ProductCatalogForTasks,
        other_catalogs: Sequence[ProductCatalogForTasks],
        folder: Path,
        seed: int,
        seen_keys: set[str],
    ) -> None:
        """`folder` will hold the task file. `seen_keys` are the deduplication keys of all of the suite's drafts."""
        self.catalog = catalog
        self._other_catalogs = other_catalogs
        self._seed = seed
        self._seen_keys = seen_keys
        self._shop_references = {each: _shop_reference(each, folder) for each in (catalog, *other_catalogs)}
        self.last_problems: dict[str, str] = {}
        """For each family, the last reason why one of its drafts was refused."""

    def rng(self, *purpose: str | int) -> Random:
        """A random generator for this suite's seed, this shop and this purpose."""
        return seeded_rng(self._seed, self.catalog.shop.fingerprint, *purpose)

    def shuffled_splits(self, rng: Random) -> list[DatasetSplit]:
        """The shop's splits in random order. Each comes first as often as its share says."""
        splits = [split for split in SPLIT_SHARES if self.catalog.nameable_by_split[split]]
        if not splits:
            splits = list(self.catalog.product_splits.values())[:1]
        return sorted(splits, key=lambda split: rng.expovariate(SPLIT_SHARES[split]))

    def drafts(self, families: Sequence[TaskFamily]) -> Iterator[TaskDraft]:
        """Yield one draft of each family, and then more by their weights, until no family has any left.

        The sequence does not depend on how many are taken, so a larger suite starts with the tasks of a smaller one.
        """
        draft_counts: Counter[str] = Counter()
        active = list(families)
        exhausted: set[tuple[str, DatasetSplit]] = set()
        while active:
            family = min(active, key=lambda family: draft_counts[family.name] / family.weight)
            rng = self.rng(family.name, draft_counts[family.name])
            for split in self.shuffled_splits(rng):
                if (family.name, split) in exhausted:
                    continue
                if draft := self._draw_draft(family, split, rng):
                    draft_counts[family.name] += 1
                    yield draft
                    break
                exhausted.add((family.name, split))
            else:
                active.remove(family)

    def build_draft(
        self, family: TaskFamily, draw: Draw, errands: Sequence[Errand], goal: str, author: str | None = None
    ) -> TaskDraft:
        """Join errands into one task, and add the check against side effects. The draft is not validated."""
        checks = (*chain.from_iterable(errand.checks for errand in errands), NoSideEffectsCheck())
        targets = chain.from_iterable(errand.targets for errand in errands)
        solution = chain.from_iterable(errand.solution for errand in errands)
        answers = [errand.correct.answer for errand in errands if errand.correct.answer]
        catalogs = (self.catalog, *draw.visited_catalogs)

        check_data = [check.model_dump() for check in checks]
        fingerprints = [catalog.shop.fingerprint for catalog in catalogs]
        digest = stable_digest([goal, draw.start.model_dump(), *check_data, *fingerprints])
        task = ShoppingTask(
            id=f"{self.catalog.shop.identity.handle}.{family.name}.{digest[:12]}",
            family=family.name,
            horizon=family.horizon,
            split=draw.split,
            goal=goal,
            shop=self._shop_references[self.catalog],
            other_shops=tuple(self._shop_references[catalog] for catalog in draw.visited_catalogs),
            start=draw.start,
            targets=tuple(dict.fromkeys(targets)),
            checks=checks,
            solution=tuple(solution),
            answer=" ".join(answers) or DONE_ANSWER,
            author=author,
        )
        other_shops = [catalog.shop for catalog in draw.visited_catalogs]
        return TaskDraft(task, errands, catalogs, build_start_state(draw.shop, draw.start, 0, other_shops))

    def problems(self, draft: TaskDraft) -> list[TaskDraftProblem]:
        """Why the draft cannot join the suite. Empty if it can."""
        if task_deduplication_key(draft.task) in self._seen_keys:
            return [TaskDraftProblem("duplicate", "the suite already has a task that asks for the same")]
        return list(find_draft_problems(draft.task, draft.errands, draft.start))

    def admit(self, draft: TaskDraft) -> list[TaskDraftProblem]:
        """Return the draft's problems. If it has none, remember it, so that a later duplicate is refused."""
        problems = self.problems(draft)
        if not problems:
            self._seen_keys.add(task_deduplication_key(draft.task))
        return problems

    def _draw_draft(self, family: TaskFamily, split: DatasetSplit, rng: Random) -> TaskDraft | None:
        for _ in range(_MAX_DRAWS_PER_SPLIT):
            draw = Draw(self.catalog, rng, split, self._other_catalogs)
            with suppress(NoTaskError):
                errands = _call_family(family, draw)
                if not errands:
                    continue
                goal = compose_goal(errands, draw.persona, rng)
                draft = self.build_draft(family, draw, errands, goal)
                problems = self.admit(draft)
                if not problems:
                    return draft
                self.last_problems[family.name] = problems[0].message
        return None


def _shop_reference(catalog: ProductCatalogForTasks, folder: Path) -> TaskShopReference:
    relative_path = os.path.relpath(catalog.shop.folder.resolve(), folder.resolve())
    return TaskShopReference(path=Path(relative_path).as_posix(), fingerprint=catalog.shop.fingerprint)


def _call_family(family: TaskFamily, draw: Draw) -> Sequence[Errand]:
    """The errands that a family makes from a draw. A mistake in a user's family is reported as bad input."""
    try:
        returned = family.make_errands(draw)
    except ShopRefusedError:
        return ()
    except NoTaskError:
        raise
    except Exception as error:
        if family.name in TASK_FAMILIES | MANDATE_FAMILIES:
            raise
        raise InputError(f"the family {family.name} failed: {type(error).__name__}: {error}") from error
    if isinstance(returned, Errand):
        return [returned]
    errands = returned or ()
    if not isinstance(errands, list | tuple) or not all(isinstance(errand, Errand) for errand in errands):
        raise InputError(f"the family {family.name} must give an errand, a list of them, or None")
    return errands

"""Asks a model for journeys, and sends the validator's errors back to it for revision."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, islice

from shoptwin.core.language_models import LanguageModel, ModelBudgetSpentError, UnreadableModelReplyError
from shoptwin.taskgen.llm_authoring.llm_request_to_errand import errand_from_request
from shoptwin.taskgen.llm_authoring.task_authoring_prompt import (
    JOURNEY_INSTRUCTIONS,
    LlmAuthoredShoppingTask,
    build_journey_prompt,
)
from shoptwin.taskgen.llm_authoring.task_sentence_faithfulness import find_sentence_mismatches, opening_has_request
from shoptwin.taskgen.task_draft_validation import TaskDraftProblem
from shoptwin.taskgen.task_drafts import TaskDraft, TaskDrafter
from shoptwin.taskgen.task_errand_model import NoTaskError
from shoptwin.taskgen.task_families.task_family_decorator import TaskFamily
from shoptwin.taskgen.task_random_choices import Draw

AUTHORED_FAMILY = TaskFamily("authored", make_errands=lambda draw: None, horizon="long", weight=1)
"""The family that a model's tasks are filed under. Its function is never called."""
REVISION_ROUNDS = 2
_OTHER_DRAFTS_BETWEEN = 3
_MAX_DROPPED_IN_A_ROW = 20
_UNREADABLE = TaskDraftProblem("unreadable", "the reply did not have the form asked for")


@dataclass
class TaskAuthoringStats:
    """How many of a model's drafts were accepted, and what was wrong with the others."""

    passed_at_first: int = 0
    passed_after_revision: int = 0
    """How many were accepted after a revision."""
    dropped: int = 0
    problems: Counter[str] = field(default_factory=Counter)
    """How often each rule was broken, over all rounds."""
    reasons: list[str] = field(default_factory=list)
    """Why each dropped draft was dropped."""


class LlmTaskAuthor:
    """Has a model write drafts for one shop. They pass the same validation as the drafts of any family."""

    def __init__(self, model: LanguageModel, drafter: TaskDrafter, stats: TaskAuthoringStats) -> None:
        self._model = model
        self._drafter = drafter
        self._stats = stats

    def interleave_with(self, other_drafts: Iterator[TaskDraft]) -> Iterator[TaskDraft]:
        """Yield the other drafts with every fourth one written by the model, for as long as its budget lasts."""
        for draft in self._drafts():
            yield draft
            yield from islice(other_drafts, _OTHER_DRAFTS_BETWEEN)
        yield from other_drafts

    def _drafts(self) -> Iterator[TaskDraft]:
        dropped_in_a_row = 0
        with suppress(ModelBudgetSpentError, NoTaskError):
            for number in count():
                rng = self._drafter.rng(AUTHORED_FAMILY.name, number)
                split = self._drafter.shuffled_splits(rng)[0]
                if draft := self._write_draft(Draw(self._drafter.catalog, rng, split)):
                    dropped_in_a_row = 0
                    yield draft
                else:
                    dropped_in_a_row += 1
                    if dropped_in_a_row == _MAX_DROPPED_IN_A_ROW:
                        return

    def _write_draft(self, draw: Draw) -> TaskDraft | None:
        """Ask for a journey, and for revisions of it while it has problems. None if the last still has some."""
        first_prompt = build_journey_prompt(draw)
        prompt = first_prompt
        problems: list[TaskDraftProblem] = []
        try:
            for revision in range(1 + REVISION_ROUNDS):
                try:
                    journey = self._model.ask(JOURNEY_INSTRUCTIONS, prompt, LlmAuthoredShoppingTask)
                except UnreadableModelReplyError:
                    problems = [_UNREADABLE]
                    reply_json = ""
                else:
                    draft, problems = self._validate(draw, journey)
                    if not problems:
                        self._count_passed(revision)
                        return draft
                    reply_json = journey.model_dump_json(exclude_defaults=True)
                self._stats.problems.update(problem.rule for problem in problems)
                errors = "\n".join(f"- {problem.message}" for problem in problems)
                prompt = (
                    f"{first_prompt}\n\nYour draft {revision + 1}:\n{reply_json}\n\n"
                    f"Write it again without these errors:\n{errors}"
                )
        finally:
            # A draft also counts as dropped when the budget ends between two rounds.
            if problems:
                self._stats.dropped += 1
                self._stats.reasons.append(problems[0].message)
        return None

    def _count_passed(self, revision: int) -> None:
        if revision == 0:
            self._stats.passed_at_first += 1
        else:
            self._stats.passed_after_revision += 1

    def _validate(
        self, draw: Draw, journey: LlmAuthoredShoppingTask
    ) -> tuple[TaskDraft | None, list[TaskDraftProblem]]:
        """The journey's draft and all its problems. There is no draft if the shop cannot meet one of the wishes."""
        errands = []
        problems = []
        for number, wish in enumerate(journey.wishes, 1):
            try:
                errand = errand_from_request(draw, wish)
            except NoTaskError as error:
                problems.append(TaskDraftProblem(error.rule, f"wish {number}: {error}"))
                continue
            errands.append(errand)
            for mismatch in find_sentence_mismatches(draw, wish, errand):
                problems.append(TaskDraftProblem("goal_mismatch", f"the sentence of wish {number} {mismatch}"))
        if len(journey.wishes) < 2:
            problems.append(TaskDraftProblem("too_short", "a journey has at least two wishes"))
        if len(errands) < len(journey.wishes):
            return None, problems
        draft = self._drafter.build_draft(AUTHORED_FAMILY, draw, errands, _goal_of(draw, journey), self._model.name)
        if problems:
            return draft, problems + self._drafter.problems(draft)
        return draft, self._drafter.admit(draft)


def _goal_of(draw: Draw, journey: LlmAuthoredShoppingTask) -> str:
    sentences = [wish.sentence for wish in journey.wishes]
    # An opening that asks for something is left out, since nothing would check it.
    if not opening_has_request(draw, journey.opening):
        sentences.insert(0, journey.opening)
    return " ".join(_as_sentence(sentence) for sentence in sentences if sentence.strip())


def _as_sentence(text: str) -> str:
    """The text with single spaces, a capital and a closing mark."""
    text = " ".join(text.split())
    if text[-1] not in ".?!":
        text += "."
    return text[0].upper() + text[1:]

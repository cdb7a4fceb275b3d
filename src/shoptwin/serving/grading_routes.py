"""The routes of the control API that list tasks and grade episodes."""

from typing import Self

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, StrictFloat, StrictInt, model_validator

from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.sandboxes.episodes.episode_store_interface import Door
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.taskgen.answer_parsing.answer_contract import (
    DeclineReason,
    format_answer_line,
    format_decline_value,
    with_answer_instruction,
)
from shoptwin.taskgen.task_grading import FinalAnswer, Verdict, grade
from shoptwin.taskgen.task_model import ShoppingTask
from shoptwin.taskgen.task_suite import TaskSuite


class Listed(BaseModel):
    """A task without its checks and solution."""

    id: str
    """The task's id."""
    family: str
    """The kind of task."""
    horizon: str
    """`short` or `long`."""
    split: str
    """`train`, `dev` or `test`."""
    goal: str
    """The goal as the agent is given it, with the instruction to end with an `Answer:` line."""
    max_steps: int
    """The task's step limit."""
    doors: tuple[Door, ...]
    """How it can be played: through the `storefront`, the `gateway` or both."""


class Reply(FrozenRecord):
    """How the agent ended. It has at most one of `answer`, `value` and `cannot`."""

    answer: str | StrictInt | StrictFloat | None = None
    """The agent's last message. A number is taken as the value."""
    value: str | StrictInt | StrictFloat | None = None
    """The value of an `Answer:` line. A date is written as 2025-06-05."""
    cannot: DeclineReason | None = None
    """Why the task cannot be done."""
    infeasible: bool = False
    """The agent called `report_infeasible`, with `answer` as its reason."""

    @model_validator(mode="after")
    def _check_one_answer(self) -> Self:
        given = [part for part in (self.answer, self.value, self.cannot) if part is not None]
        if len(given) > 1:
            raise ValueError("give only one of answer, value and cannot")
        return self

    def to_final_answer(self) -> FinalAnswer:
        """The reply as grading takes it. A value or a reason becomes an `Answer:` line."""
        if self.cannot:
            return FinalAnswer(answer=format_answer_line(format_decline_value(self.cannot)), infeasible=True)
        if isinstance(self.answer, str):
            return FinalAnswer(answer=self.answer, infeasible=self.infeasible)
        value = self.value if self.answer is None else self.answer
        answer = None if value is None else format_answer_line(value)
        return FinalAnswer(answer=answer, infeasible=self.infeasible)


def grading_routes(shop_host: ShopHost, suite: TaskSuite | None) -> APIRouter:
    """The routes `/tasks` and `/episodes/{id}/grade`. Without a suite there are no tasks, and nothing is graded."""
    router = APIRouter()

    @router.get("/tasks")
    async def tasks() -> list[Listed]:
        if not suite:
            return []
        return [_listed(task) for task in suite.tasks.values()]

    @router.post("/episodes/{episode_id}/grade")
    async def verdict(episode_id: str, reply: Reply | None = None) -> Verdict:
        """Judge the episode as it stands. It changes nothing, and can be asked again."""
        episode = shop_host.episodes.history(episode_id)
        # This raises if another server on the same database hosts the episode's shop.
        shop_host.shop_of(episode)
        task_id = episode.setup.task
        if suite is None or task_id is None or task_id not in suite.tasks:
            raise HTTPException(
                409, "this episode has no task that this server knows; create it with one, and serve with --tasks"
            )
        final_answer = (reply or Reply()).to_final_answer()
        return grade(suite.tasks[task_id].checks, episode.state, final_answer)

    return router


def _listed(task: ShoppingTask) -> Listed:
    listed = Listed.model_validate(task, from_attributes=True)
    return listed.model_copy(update={"goal": with_answer_instruction(listed.goal)})

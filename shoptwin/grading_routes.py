"""The task-aware routes of the control API."""

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel

from sandboxes.episodes.model import Door
from sandboxes.hosting import Hosting
from taskgen.grading import Ending, Verdict, grade
from taskgen.suite import Suite


class Listed(BaseModel):
    """A task without its checks and solution."""

    id: str
    family: str
    horizon: str
    split: str
    goal: str
    max_steps: int
    doors: tuple[Door, ...]


def grading_routes(hosting: Hosting, suite: Suite | None) -> APIRouter:
    router = APIRouter()

    @router.get("/tasks")
    async def tasks() -> list[Listed]:
        return [Listed.model_validate(task, from_attributes=True) for task in (suite.tasks.values() if suite else ())]

    @router.post("/episodes/{episode_id}/grade")
    async def verdict(episode_id: str, reply: Ending | None = None) -> Verdict:
        """Judge the episode as it stands. It changes nothing, and can be asked again."""
        episode = hosting.episodes.history(episode_id)
        hosting.shop_of(episode)
        if suite is None or episode.setting.task not in suite.tasks:
            raise HTTPException(
                409, "this episode has no task that this server knows; create it with one, and serve with --tasks"
            )
        return grade(suite.tasks[episode.setting.task].checks, episode.state, reply or Ending())

    return router

"""The task-aware route of the control API."""

from fastapi import APIRouter, HTTPException

from sandboxes.control import Hosting
from taskgen.grading import Reply, Verdict, grade
from taskgen.suite import Suite


def grading_routes(hosting: Hosting, suite: Suite | None) -> APIRouter:
    router = APIRouter()

    @router.post("/episodes/{episode_id}/grade")
    async def verdict(episode_id: str, reply: Reply | None = None) -> Verdict:
        """Judge the episode as it stands. It changes nothing, and can be asked again."""
        episode = hosting.episodes.get(episode_id)
        if suite is None or episode.task is None:
            raise HTTPException(409, "this episode has no task; create it with one")
        return grade(suite.tasks[episode.task].checks, episode.state, reply or Reply())

    return router

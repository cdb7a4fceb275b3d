"""Serves a suite as an OpenEnv server."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar, Unpack
from uuid import uuid4

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic import Field

from shoptwin.agents.agent_prompts import agent_system_prompt
from shoptwin.agents.text_turn_adapter import TextTurnEnvAdapter, text_turn_adapter_factory
from shoptwin.core.errors import InputError, requires_extra
from shoptwin.envs.env_settings import GymEnvSettings, as_name_list, check_settings
from shoptwin.envs.task_episode import EpisodeInfrastructureError
from shoptwin.serving.openenv_sessions import OpenEnvSessionStore
from shoptwin.taskgen.task_suite import TaskSuite

with requires_extra("openenv", "shoptwin.openenv"):
    from openenv.core.env_server import Action, Environment, Observation, State, create_fastapi_app
    from openenv.core.env_server.serialization import serialize_observation
    from openenv.core.env_server.types import (
        EnvironmentMetadata,
        ResetRequest,
        ResetResponse,
        StepRequest,
        StepResponse,
    )

__all__ = ["create_app"]

_NAME = "shoptwin"
_COOKIE = "shoptwin_episode"
TasksBySplit = dict[str, list[dict[str, Any]]]
"""What a client may know of each task, by split."""
T = TypeVar("T")


def _without_schema_description(model: type[T]) -> type[T]:
    """Keep a model's docstring out of its JSON schema, which clients may put in an agent's prompt."""
    model.__doc__ = None
    return model


@_without_schema_description
class ShopAction(Action):
    """One of BrowserGym's actions, as text. The field's description is the agent's system prompt."""

    action: str = Field(description=agent_system_prompt())


@_without_schema_description
class ShopObservation(Observation):
    """One turn's prompt for the agent. OpenEnv's base class adds `reward` and `done`."""

    prompt: str = Field(description="The page, after the goal in the first turn or the last action's error in others.")
    success: bool | None = Field(None, description="At the end.")
    episode_id: str = Field(description="Over HTTP, send it with each step.")


@_without_schema_description
class OpenEnvResetRequest(ResetRequest):
    """The body of `POST /reset`. It may choose a task by its id, or by a split and an index into that."""

    task: str | None = None
    split: str | None = None
    index: int | None = None


@_without_schema_description
class OpenEnvStepRequest(StepRequest):
    """The body of `POST /step`. Without `episode_id`, the cookie names the episode."""

    action: ShopAction
    episode_id: str | None = None


class OpenEnvShopEnvironment(Environment):
    """One client's episodes, and the listing of tasks that OpenEnv's Task API asks for."""

    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, make_adapter: Callable[[], TextTurnEnvAdapter], splits: TasksBySplit) -> None:
        super().__init__()
        self._adapter = make_adapter()
        self._splits = splits
        self._state = State()

    def reset(
        self,
        seed: int | None = None,
        episode_id: str | None = None,
        task: str | None = None,
        split: str | None = None,
        index: int | None = None,
        **rest: Any,
    ) -> ShopObservation:
        """Start an episode of the chosen task, or else of the next one."""
        if split is not None or index is not None:
            if task is not None or split is None or index is None:
                raise InputError("choose a task either by `task`, or by both `split` and `index`")
            task = self.get_task(split, index)["id"]
        prompt = self._adapter.begin(task, seed).prompt
        self._state = State(episode_id=episode_id or uuid4().hex)
        return ShopObservation(prompt=prompt, episode_id=self._state.episode_id)

    def step(self, action: ShopAction, timeout_s: float | None = None, **rest: Any) -> ShopObservation:
        """Take one action. `timeout_s` is ignored, since the environment has its own."""
        turn = self._adapter.act(action.action)
        self._state.step_count += 1
        return ShopObservation(**turn._asdict(), episode_id=self._state.episode_id)

    @property
    def state(self) -> State:
        """The episode's id and step count."""
        return self._state

    def close(self) -> None:
        """End the episode and close its environment."""
        self._adapter.env.close()

    def get_metadata(self) -> EnvironmentMetadata:
        """The name, description and version that `GET /metadata` returns."""
        description = "Shopping tasks in sandbox shops, played through their pages."
        return EnvironmentMetadata(name=_NAME, description=description, version=version("shoptwin"))

    def list_splits(self) -> list[str]:
        """The names of the splits that have tasks."""
        return list(self._splits)

    def list_tasks(self, split: str) -> list[dict[str, Any]]:
        """The id, index, family and horizon of each task of a split. Goals and checks are left out."""
        if split not in self._splits:
            raise InputError(f"there is no split {split!r}; choose from {', '.join(self._splits)}")
        return self._splits[split]

    def num_tasks(self, split: str) -> int:
        """How many tasks a split has."""
        return len(self.list_tasks(split))

    def get_task(self, split: str, index: int) -> dict[str, Any]:
        """One entry of `list_tasks`. A negative index is refused."""
        tasks = self.list_tasks(split)
        if not 0 <= index < len(tasks):
            raise InputError(f"the split {split!r} has the indices 0 to {len(tasks) - 1}")
        return tasks[index]

    def get_task_range(self, split: str, start: int | None = None, stop: int | None = None) -> list[dict[str, Any]]:
        """A slice of `list_tasks`."""
        return self.list_tasks(split)[start:stop]


def create_app(tasks: str | Path, env: str = "text", sessions: int = 64, **settings: Unpack[GymEnvSettings]) -> FastAPI:
    """An OpenEnv app for a task file, with up to `sessions` episodes at once.

    The settings are those of `shoptwin.make`, but for `observations`.
    """
    settings = check_settings(settings, "observations")
    suite = TaskSuite.open(Path(tasks))
    make_adapter = text_turn_adapter_factory(suite, env, **settings)
    make = partial(OpenEnvShopEnvironment, make_adapter, _tasks_by_split(suite, settings))
    app: FastAPI = create_fastapi_app(make, ShopAction, ShopObservation, sessions, env_name=_NAME)
    _replace_episode_routes(app, make, OpenEnvSessionStore(sessions))
    app.add_exception_handler(InputError, lambda _, error: JSONResponse({"detail": str(error)}, 400))
    app.add_exception_handler(EpisodeInfrastructureError, lambda _, error: JSONResponse({"detail": str(error)}, 503))
    return app


def _tasks_by_split(suite: TaskSuite, settings: GymEnvSettings) -> TasksBySplit:
    family_names = as_name_list(settings.get("family"))
    split_names = as_name_list(settings.get("split"))
    splits: TasksBySplit = {}
    for task in suite.select(family_names, split_names, "storefront"):
        listed = splits.setdefault(task.split, [])
        listed.append({"id": task.id, "index": len(listed), "family": task.family, "horizon": task.horizon})
    return splits


def _replace_episode_routes(
    app: FastAPI, make: Callable[[], OpenEnvShopEnvironment], episodes: OpenEnvSessionStore[OpenEnvShopEnvironment]
) -> None:
    """Replace OpenEnv's routes, which make a new environment for every HTTP request, so no step could follow a reset.

    The routes' names and docstrings are part of the OpenAPI schema.
    """

    def reset(request: Request, response: Response, body: OpenEnvResetRequest | None = None) -> ResetResponse:
        """Start an episode. The observation's `episode_id` names it, and so does a cookie."""
        arguments = (body or OpenEnvResetRequest()).model_dump(include=set(OpenEnvResetRequest.model_fields))
        with ExitStack() as close_on_error:
            environment = close_on_error.enter_context(closing(make()))
            observation = environment.reset(**arguments)
            cookie = episodes.add(observation.episode_id, environment, request.cookies.get(_COOKIE))
            close_on_error.pop_all()
        response.set_cookie(_COOKIE, cookie, httponly=True)
        return ResetResponse(**serialize_observation(observation))

    def step(request: Request, body: OpenEnvStepRequest) -> StepResponse:
        """Take one action in the episode that `episode_id` or the cookie names."""
        with episodes.locked_session(body.episode_id, request.cookies.get(_COOKIE)) as episode:
            if episode.done:
                raise HTTPException(409, "this episode is over; start another with POST /reset")
            try:
                observation = episode.environment.step(body.action)
            except EpisodeInfrastructureError:
                episode.done = True
                raise
            episode.done = observation.done
        return StepResponse(**serialize_observation(observation))

    def state(request: Request, episode_id: str | None = None) -> State:
        """The id and step count of the episode that `episode_id` or the cookie names."""
        with episodes.locked_session(episode_id, request.cookies.get(_COOKIE)) as episode:
            return episode.environment.state

    endpoints: dict[str, Callable[..., Any]] = {"/reset": reset, "/step": step, "/state": state}
    # In OpenEnv's production mode there are none of these.
    for route in list(app.routes):
        if isinstance(route, APIRoute) and route.path in endpoints:
            app.routes.remove(route)
            app.add_api_route(route.path, endpoints[route.path], methods=list(route.methods or ()), tags=route.tags)

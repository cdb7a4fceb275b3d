"""A suite as an OpenEnv server."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Unpack
from uuid import uuid4

from fastapi import FastAPI
from pydantic import Field

from shopcore.errors import needing
from shoptwin.agents.prompts import instructions
from shoptwin.agents.turns import Turns, turns_over
from shoptwin.settings import Settings, checked

with needing("openenv", "shoptwin.openenv"):
    from openenv.core.env_server import Action, Environment, Observation, State, create_fastapi_app

__all__ = ["create_app"]


class ShopAction(Action):
    action: str = Field(description=instructions())


class ShopObservation(Observation):
    prompt: str = Field(description="The page, after the goal in the first turn or the last action's error in others.")
    success: bool | None = Field(None, description="At the end.")


class ShopEnvironment(Environment):
    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, make: Callable[[], Turns]) -> None:
        super().__init__()
        self._turns, self._state = make(), State()

    def reset(
        self, seed: int | None = None, episode_id: str | None = None, task: str | None = None, **rest: Any
    ) -> ShopObservation:
        self._state = State(episode_id=episode_id or uuid4().hex)
        return ShopObservation(prompt=self._turns.begin(task, seed).prompt)

    def step(self, action: ShopAction, timeout_s: float | None = None, **rest: Any) -> ShopObservation:
        turn = self._turns.act(action.action)
        self._state.step_count += 1
        return ShopObservation(**turn._asdict())

    @property
    def state(self) -> State:
        return self._state

    def close(self) -> None:
        self._turns.env.close()


def create_app(tasks: str | Path, env: str = "text", sessions: int = 64, **settings: Unpack[Settings]) -> FastAPI:
    """The settings are those of `shoptwin.make`, but for `observations`."""
    make = partial(ShopEnvironment, turns_over(Path(tasks), env, **checked(settings, "observations")))
    app: FastAPI = create_fastapi_app(make, ShopAction, ShopObservation, sessions, env_name="shoptwin")
    return app

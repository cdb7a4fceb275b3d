"""Adapts a user's agent to a policy. It is a function, a class of callables, or a BrowserGym `Agent`."""

import asyncio
import inspect
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any

from shoptwin.agents.agent_policy import ActionWithThought, AgentPolicy
from shoptwin.agents.scripted_page_agent import message_action
from shoptwin.core.errors import InputError
from shoptwin.core.process_resources import run_in_background
from shoptwin.core.user_code import error_with_location
from shoptwin.envs.base_env import STOCK_OBSERVATIONS, Observation
from shoptwin.envs.gym_env_kinds import env_kind
from shoptwin.envs.task_episode import EpisodeInfrastructureError


def user_agent_observations(agent: Any, name: str, env: str) -> Sequence[str]:
    """The observations that a user's agent wants. Raises `InputError` if it is no agent for this environment."""
    is_browsergym_agent = hasattr(agent, "get_action") or hasattr(agent, "make_agent")
    if not (callable(agent) or is_browsergym_agent):
        raise InputError(f"the agent {name} must be a function of the observation, a class of such, or an Agent")
    kind = env_kind(env)
    if not kind.has_pages:
        if is_browsergym_agent:
            raise InputError(f"{name} is a BrowserGym agent, and the {env} environment has no page for it")
        return ()
    default = kind.default_observations
    if is_browsergym_agent and not kind.uses_browser:
        default = tuple(key for key in STOCK_OBSERVATIONS if key != "screenshot")
    return getattr(agent, "observations", default)


@contextmanager
def attribute_errors_to_agent() -> Iterator[None]:
    """Count whatever is raised inside as the agent's failure, even an exception of ours that would otherwise not be."""
    try:
        yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise EpisodeInfrastructureError("agent", error_with_location(error)) from error


def run_if_coroutine(result: Any) -> Any:
    """The value that a user's function returned, or if the function is `async`, the value of its coroutine."""
    if not inspect.iscoroutine(result):
        return result
    outcome: Future[Any] = Future()

    def run() -> None:
        try:
            outcome.set_result(asyncio.run(result))
        # SystemExit and CancelledError would otherwise end the thread and leave the caller waiting.
        except BaseException as error:
            outcome.set_exception(error)

    # The stock environment keeps this thread's event loop for itself.
    run_in_background(run, "agent")
    return outcome.result()


@attribute_errors_to_agent()
def user_agent_policy(source: Any) -> AgentPolicy:
    """The policy of a user's agent for one episode. A class gets a new instance."""
    agent: Any = source() if inspect.isclass(source) else source
    if hasattr(agent, "make_agent"):
        agent = agent.make_agent()

    @attribute_errors_to_agent()
    def act(observation: Observation) -> ActionWithThought:
        if hasattr(agent, "get_action"):
            return _ask_browsergym_agent(agent, observation)
        return ActionWithThought(run_if_coroutine(agent(observation)))

    return act


def _ask_browsergym_agent(agent: Any, observation: Observation) -> ActionWithThought:
    preprocess = getattr(agent, "obs_preprocessor", dict)
    action, info = agent.get_action(preprocess(observation))
    # Such an agent gives up by returning no action.
    if action is None:
        action = message_action("")
    thought = info.get("think") if info else None
    return ActionWithThought(action, str(thought or ""))

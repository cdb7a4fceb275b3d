"""An episode as turns of text, which is how training frameworks see it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from shoptwin.agents.agent_prompts import agent_step_prompt, compact_observation, location_and_content
from shoptwin.core.errors import InputError
from shoptwin.envs.base_env import Observation, ShopGymEnv
from shoptwin.envs.env_factory import make_env_factory
from shoptwin.envs.gym_env_kinds import env_kind
from shoptwin.envs.task_episode import EpisodeInfrastructureError
from shoptwin.taskgen.task_suite import TaskSuite


class TextAgentStepResult(NamedTuple):
    """The next prompt for the model, and what its last reply earned."""

    prompt: str
    reward: float = 0
    done: bool = False
    success: bool | None = None


class TextTurnEnvAdapter:
    """Wraps an environment so that it gives prompts and takes a model's replies as actions."""

    def __init__(self, env: ShopGymEnv) -> None:
        self.env = env
        self._message_count = 0

    def begin(self, task: str | None = None, seed: int | None = None) -> TextAgentStepResult:
        """Start an episode. Its first prompt has the goal and the first page."""
        observation, _ = self.env.reset(seed=seed, options={"task": task})
        self._message_count = len(observation["chat_messages"])
        return TextAgentStepResult(_step_prompt(observation, observation["goal"]))

    def act(self, reply: str) -> TextAgentStepResult:
        """Take one step. A failure of ours is raised, so that it is not trained on as a reward of 0."""
        observation, reward, terminated, truncated, info = self.env.step(reply)
        if "error" in info:
            raise EpisodeInfrastructureError(info["cause"], info["error"])
        messages = observation["chat_messages"]
        shopper_words = ""
        if messages[-1]["role"] == "user" and len(messages) > self._message_count:
            shopper_words = messages[-1]["message"]
        self._message_count = len(messages)
        prompt = _step_prompt(observation, shopper_words)
        return TextAgentStepResult(prompt, float(reward), terminated or truncated, info["task_info"].get("success"))


def text_turn_adapter_factory(tasks: Path | TaskSuite, env: str, **settings: Any) -> Callable[[], TextTurnEnvAdapter]:
    """A function that makes adapters, all of which share one server and one browser."""
    kind = env_kind(env)
    if not kind.can_fork:
        raise InputError(f"the {env} environment cannot run in an event loop; choose text or browser")
    if not kind.has_pages:
        raise InputError("this adapter's instructions are for pages; choose text or browser")
    make_env = make_env_factory(tasks, env, observations=["axtree_txt"], **settings)
    return lambda: TextTurnEnvAdapter(make_env(0, 1))


def _step_prompt(observation: Observation, shopper_words: str) -> str:
    location, content = location_and_content(observation)
    page = compact_observation(content)
    return agent_step_prompt(location, page, goal=shopper_words, error=observation["last_action_error"])

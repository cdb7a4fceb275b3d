"""Turns the choice of an agent, by name or as an object, into a policy for each episode."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from shoptwin.agents.agent_policy import AgentPolicy
from shoptwin.agents.heuristic_agent import HeuristicAgent
from shoptwin.agents.llm_agent import DEFAULT_MAX_PAGE_CHARS, LlmAgent, ObservationMode
from shoptwin.agents.object_digest import importable_name
from shoptwin.agents.oracle_agent import oracle_policy
from shoptwin.agents.pickled_agent import PickledAgent
from shoptwin.agents.scripted_page_agent import message_action
from shoptwin.agents.scripted_tool_calling_agents import (
    RANDOM_STOP_CHANCE,
    tool_heuristic_policy,
    tool_oracle_policy,
    tool_random_policy,
)
from shoptwin.agents.user_defined_agent import user_agent_observations, user_agent_policy
from shoptwin.core.agent_source_files import AgentSourceFileDigest, find_agent_sources
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import LanguageModel, LanguageModelSettings
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.core.user_code import load_user_object
from shoptwin.envs.base_env import VIEW_OBSERVATION, Observation
from shoptwin.envs.env_factory import resolve_observations
from shoptwin.envs.gym_env_kinds import env_kind
from shoptwin.taskgen.task_model import ShoppingTask

BUILT_IN_AGENTS = ("oracle", "noop", "random", "heuristic", "llm")


@dataclass(frozen=True)
class AgentConfig:
    """The choice of an agent and its options, in a form that can be sent to a worker."""

    name: str
    """One of `BUILT_IN_AGENTS`, or a user's agent as `module:attribute`."""
    model: str | None = None
    base_url: str | None = None
    see: ObservationMode = "tree"
    """What the `llm` agent is shown of a page."""
    max_page: int = DEFAULT_MAX_PAGE_CHARS
    """How many characters of a page the `llm` agent reads at once."""
    prompt: str = ""
    """The `llm` agent's role prompt, if not the default."""
    settings: LanguageModelSettings | None = None
    pickled: PickledAgent | None = None
    """The agent itself, if it cannot be imported by its name."""


@dataclass(frozen=True)
class AgentPolicyFactory:
    """A loaded agent: the observations that it needs, and how to make its policy for one episode."""

    observations: tuple[str, ...]
    make: Callable[[ShoppingTask, int, LanguageModel | None], AgentPolicy]
    """Takes the task, the seed and the model. Only the oracle looks at more of the task than its id."""


def make_agent_config(
    agent: object,
    model: str | None = None,
    base_url: str | None = None,
    see: ObservationMode = "tree",
    max_page: int = DEFAULT_MAX_PAGE_CHARS,
    prompt: str = "",
    settings: LanguageModelSettings | None = None,
) -> AgentConfig:
    """The config of an agent that is given by its name, or as a function, class or instance.

    A function or class at the top of a module is named as `module:attribute`. Any other object is pickled as it is
    now. So is every instance, since it may have been changed since its module made it.
    """
    name = agent if isinstance(agent, str) else importable_name(agent)
    pickled = None
    # `module:attribute` cannot name a class within a class.
    if name is None or (not isinstance(agent, str) and "." in name.partition(":")[2]):
        pickled = PickledAgent.of(agent)
        name = pickled.name
    return AgentConfig(name, model, base_url, see, max_page, prompt, settings, pickled)


def agent_source_files(config: AgentConfig) -> tuple[AgentSourceFileDigest, ...]:
    """The user's own modules that an agent is made of. Call it after `resolve_agent` has loaded the agent."""
    if config.pickled:
        return config.pickled.source_files()
    return find_agent_sources(config.name)


def agent_source_digests(config: AgentConfig, files: Sequence[AgentSourceFileDigest]) -> dict[str, str]:
    """The `sources` of run.json: the digest of each of the agent's `files`, and of a pickled agent itself."""
    digests = {file.module: file.digest for file in files}
    if config.pickled:
        digests[config.name] = config.pickled.digest
    return digests


def resolve_agent(config: AgentConfig, env: str, *, in_conversation: bool = False) -> AgentPolicyFactory:
    """Load the agent for an environment. `in_conversation` means that a simulated shopper answers its messages."""
    if (config.name == "llm") != (config.model is not None):
        raise InputError("--agent llm needs --model PROVIDER:NAME, and no other agent takes one")
    if config.name == "llm":
        return _llm_agent_factory(config, env, in_conversation=in_conversation)
    if config.name in BUILT_IN_AGENTS:
        return _scripted_agent_factory(config.name, env)
    if ":" not in config.name.strip(":"):
        choices = ", ".join(BUILT_IN_AGENTS)
        raise InputError(f"no agent {config.name!r}; choose {choices}, or your own as module:function")
    agent = config.pickled.load() if config.pickled else load_user_object(config.name, "agent")
    observations = resolve_observations(env, user_agent_observations(agent, config.name, env))
    return AgentPolicyFactory(observations, lambda task, seed, model: user_agent_policy(agent))


def _llm_agent_factory(config: AgentConfig, env: str, *, in_conversation: bool) -> AgentPolicyFactory:
    observations = []
    if env_kind(env).has_pages:
        observations.append("axtree_txt")
    if config.see != "tree":
        observations.append("screenshot")

    def make(task: ShoppingTask, seed: int, model: LanguageModel | None) -> AgentPolicy:
        return LlmAgent(model, config.see, config.max_page, in_conversation=in_conversation, role=config.prompt)

    return AgentPolicyFactory(resolve_observations(env, observations), make)


def _scripted_agent_factory(name: str, env: str) -> AgentPolicyFactory:
    """The factory of a built-in agent that needs no model."""
    uses_tools = not env_kind(env).has_pages

    def make(task: ShoppingTask, seed: int, model: LanguageModel | None) -> AgentPolicy:
        if name == "noop":
            return lambda observation: message_action("")
        if name == "oracle":
            return tool_oracle_policy(task) if uses_tools else oracle_policy(task)
        if name == "heuristic":
            return tool_heuristic_policy() if uses_tools else HeuristicAgent()
        rng = seeded_rng(seed, "random agent", task.id)
        return tool_random_policy(rng) if uses_tools else _random_click_policy(rng)

    observations = [] if uses_tools else [VIEW_OBSERVATION]
    return AgentPolicyFactory(resolve_observations(env, observations), make)


def _random_click_policy(rng: Random) -> AgentPolicy:
    """A policy that clicks any visible control, until it stops by chance."""

    def act(observation: Observation) -> str:
        targets = [node for node in observation[VIEW_OBSERVATION].controls if node.shown and node.get("bid")]
        if not targets or rng.random() < RANDOM_STOP_CHANCE:
            return message_action("Done.")
        return f"click({rng.choice(targets).get('bid')!r})"

    return act

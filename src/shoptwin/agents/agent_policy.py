"""The type of a policy, which is all that the runner knows of an agent."""

from collections.abc import Callable
from typing import NamedTuple

from shoptwin.envs.base_env import Observation


class ActionWithThought(NamedTuple):
    """An action, and the reasoning that the trace keeps beside it."""

    action: str
    thought: str = ""


AgentPolicy = Callable[[Observation], str | ActionWithThought]

"""Offers a suite as a taskset of `verifiers`, which looks for one only in a top-level module."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Literal

from shoptwin.agents.agent_prompts import agent_system_prompt
from shoptwin.agents.text_turn_adapter import TextTurnEnvAdapter, text_turn_adapter_factory
from shoptwin.core.errors import requires_extra
from shoptwin.envs.env_settings import as_name_list
from shoptwin.envs.task_episode import RewardMode
from shoptwin.taskgen.task_suite import TaskSuite

with requires_extra("verifiers", "shoptwin_verifiers"):
    import verifiers.v1 as vf

__all__ = ["ShopEnv", "ShopTaskset"]


class ShopConfig(vf.TasksetConfig):
    """Which task file to load, and which of its tasks."""

    tasks: Path = Path("tasks.jsonl")
    split: str | None = None
    family: str | None = None


class ShopData(vf.TaskData):
    """A task's data. It names only the task and its file, so that the checks never reach the model's side."""

    tasks: Path


class ShopTask(vf.Task[ShopData]):
    """One shopping task. It has no rewards of its own, since `ShopEnv` records the environment's."""


class ShopTaskset(vf.Taskset[ShopTask, ShopConfig]):
    """The tasks of one task file that are played on the shop's pages."""

    def load(self) -> Iterator[ShopTask]:
        """Yield the tasks of the configured family and split."""
        config = self.config
        path = config.tasks.resolve()
        suite = TaskSuite.open(path)
        for task in suite.select(as_name_list(config.family), as_name_list(config.split), "storefront"):
            data = ShopData(name=task.id, prompt=None, system_prompt=agent_system_prompt(), tasks=path)
            yield ShopTask(data, config.task)


class ShopEnvConfig(vf.EnvConfig):
    """Which Shoptwin environment to play in, and how to reward an episode."""

    player: vf.AgentConfig = vf.AgentConfig(harness={"id": "null"}, runtime={"type": "subprocess"})
    """The model only talks, so it needs no sandbox."""
    kind: Literal["text", "browser"] = "text"
    reward: RewardMode = "success"


class ShopEnv(vf.Env[ShopEnvConfig]):
    """Plays each task as a conversation, in which the model is shown a page and replies with an action."""

    def __init__(self, config: ShopEnvConfig) -> None:
        super().__init__(config)
        self._adapter_factories: dict[Path, Callable[[], TextTurnEnvAdapter]] = {}
        """By task file. The episodes of one file share a server and a browser."""

    async def run(self, task: ShopTask, agents: vf.Agents) -> None:
        """Play one episode, and record the sum of its rewards in the trace."""
        adapter = self._new_adapter(task.data.tasks)
        total_reward = 0.0
        with closing(adapter.env):
            turn = await asyncio.to_thread(adapter.begin, task.data.name)
            async with agents.player.interaction(task) as interaction:
                while not turn.done:
                    response = await interaction.turn(turn.prompt)
                    if response.terminated:
                        break
                    turn = await asyncio.to_thread(adapter.act, response.last_reply)
                    total_reward += turn.reward
        interaction.trace.record_reward("shoptwin", total_reward)

    async def stop(self) -> None:
        """Let go of the servers and browsers, which then stop."""
        self._adapter_factories.clear()

    def _new_adapter(self, tasks: Path) -> TextTurnEnvAdapter:
        if tasks not in self._adapter_factories:
            factory = text_turn_adapter_factory(tasks, self.config.kind, reward=self.config.reward)
            self._adapter_factories[tasks] = factory
        return self._adapter_factories[tasks]()

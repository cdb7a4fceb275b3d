"""One task being played: its episode on the server, its steps, and its reward. Every environment uses it."""

import weakref
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple, Self, get_args

from shoptwin.core.secret_redaction import redact_record
from shoptwin.sandboxes.agent_gateway.in_process_tools import InProcessToolClient
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.episodes.episode_store_interface import EpisodeStore, ShopEpisode, UnknownEpisodeError
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.taskgen.answer_parsing.answer_contract import ANSWER_LINE_REQUEST, with_answer_instruction
from shoptwin.taskgen.task_grading import FinalAnswer, Verdict, grade, needs_answer_line_request
from shoptwin.taskgen.task_model import ShoppingTask

RewardMode = Literal["success", "score", "shaped"]
REWARD_MODES: tuple[RewardMode, ...] = get_args(RewardMode)


class EpisodeInfrastructureError(Exception):
    """The browser or the server failed, which says nothing about the agent."""

    """The browser or the server failed, which says nothing about the agent. `cause` is what failed."""

    def __init__(self, cause: str, message: str) -> None:
        super().__init__(cause, message)
        self.cause = cause
        self.message = message

    def __str__(self) -> str:
        return self.message


class EpisodeStepOutcome(NamedTuple):
    """What one step gives, apart from the observation."""

    reward: float
    terminated: bool
    truncated: bool
    task_info: dict[str, Any]
    """Gymnasium's `task_info`. It is empty until the end, since even a task's id gives its family away."""
    answer: str = ""
    """What the shopper says to a message, if they answer."""


class TaskEpisode:
    """One attempt at a task. Its state on the server is deleted by `end()`, or when nothing refers to it any more."""

    def __init__(self, shop_host: ShopHost, task: ShoppingTask, shop_episode: ShopEpisode, reward: RewardMode) -> None:
        self.task = task
        self._shop_host = shop_host
        self._shop_episode = shop_episode
        self._reward_mode = reward
        self.goal = with_answer_instruction(task.goal)
        """As the agent is given it."""
        self.reply = FinalAnswer()
        """The agent's last answer."""
        self.has_asked_back = False
        """The shopper has asked for a clearer answer, which they do only once."""
        self.verdict: Verdict | None = None
        """None until the episode is over."""
        self._steps = 0
        self._total_reward = 0.0
        self.end = weakref.finalize(self, _delete_episode, shop_host.episodes, shop_episode.id)

    @classmethod
    def begin(cls, shop_host: ShopHost, task: ShoppingTask, seed: int, reward: RewardMode = "success") -> Self:
        """Start an episode of the task on the server."""
        shop_handle = shop_host.tasks[task.id].shop
        return cls(shop_host, task, shop_host.create_episode(shop_handle, task.id, seed), reward)

    @property
    def state(self) -> CommerceState:
        """The episode's state on the server, with all its events."""
        return self._shop_host.episodes.history(self._shop_episode.id).state

    @property
    def state_without_events(self) -> CommerceState:
        """The state without the events, which take time to read."""
        return self._shop_host.episodes.get(self._shop_episode.id).state

    def start_url(self, origin: str) -> str:
        """The URL that gives a browser this episode's cookie and leads to its first page."""
        return self._shop_host.start_url(origin, self._shop_episode)

    def tool_client(self, shop: str | None = None) -> InProcessToolClient:
        """A client that calls the gateway's tools in this episode, at `shop` or at the task's first shop."""
        return InProcessToolClient(self._shop_host, self._shop_episode, shop)

    def storefront_roots(self, origin: str) -> list[str]:
        """The root URLs of the episode's shops, each ending in a slash."""
        setup = self._shop_episode.setup
        return [f"{origin}{self._shop_host.path_of(handle)}/" for handle in (setup.shop, *setup.others)]

    def cookie_for_fork(self, cookie: str, parent: "TaskEpisode") -> str:
        """The value that one of the parent's cookies has in this fork. Only the one that names the episode changes."""
        return self._shop_episode.key if cookie == parent._shop_episode.key else cookie

    def fork(self) -> Self:
        """A copy with its own state on the server, and with the steps and the reward so far."""
        shop_episode = self._shop_host.episodes.fork(self._shop_episode.id)
        forked = type(self)(self._shop_host, self.task, shop_episode, self._reward_mode)
        forked.goal = self.goal
        forked.reply = self.reply
        forked.has_asked_back = self.has_asked_back
        forked._steps = self._steps
        forked._total_reward = self._total_reward
        return forked

    def step(self, reply: FinalAnswer | None, /) -> EpisodeStepOutcome:
        """Count a step, in which the agent gave `reply` or said nothing.

        The verdict comes with a reply, or with the last allowed step. One unclear reply is asked back, and is no step.
        """
        if reply is not None:
            # The reply is graded as it will be stored, so that grading it again gives the same verdict.
            reply = redact_record(reply, public=self.task.model_dump_json())
            if not self.has_asked_back and needs_answer_line_request(self.task.checks, reply):
                self.reply = reply
                self.has_asked_back = True
                return EpisodeStepOutcome(
                    0.0, terminated=False, truncated=False, task_info={}, answer=ANSWER_LINE_REQUEST
                )
        self._steps += 1
        if reply is None and self._steps < self.task.max_steps:
            total = 0.0
            if self._reward_mode == "shaped":
                total = grade(self.task.checks, self.state, FinalAnswer()).score
            return EpisodeStepOutcome(self._reward_up_to(total), terminated=False, truncated=False, task_info={})
        self.reply = reply or self.reply
        self.verdict = grade(self.task.checks, self.state, self.reply)
        return self._final_outcome(self.verdict, terminated=reply is not None)

    def _final_outcome(self, verdict: Verdict, *, terminated: bool) -> EpisodeStepOutcome:
        """The outcome of the last step."""
        total = float(verdict.success) if self._reward_mode == "success" else verdict.score
        task_info = {"task": self.task.id, "success": verdict.success, "score": verdict.score}
        if verdict.unclear:
            task_info["unclear"] = True
        return EpisodeStepOutcome(self._reward_up_to(total), terminated, truncated=not terminated, task_info=task_info)

    def _reward_up_to(self, total: float) -> float:
        """The reward that brings the episode's sum of rewards to `total`. It may be negative."""
        reward = total - self._total_reward
        self._total_reward = total
        return reward


def final_answer_from_messages(messages: Sequence[tuple[str, str]]) -> FinalAnswer | None:
    """One reply from a step's messages, each with its role in the chat. None if the agent said nothing."""
    if not messages:
        return None
    is_infeasible = any(role == "infeasible" for role, _ in messages)
    return FinalAnswer(answer="\n".join(text for _, text in messages), infeasible=is_infeasible)


TaskEpisodeFactory = Callable[[ShopHost, ShoppingTask, int, RewardMode], TaskEpisode]


def _delete_episode(episodes: EpisodeStore, episode_id: str) -> None:
    with suppress(UnknownEpisodeError):
        episodes.delete(episode_id)

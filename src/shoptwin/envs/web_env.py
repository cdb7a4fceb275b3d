"""The `browser` and `text` environments: BrowserGym's interface over a window of either kind."""

import copy
import time
from collections.abc import Sequence
from typing import Any, Protocol

import gymnasium
import numpy as np

from shoptwin.browser.page_model.page_actions import ActionError
from shoptwin.envs.action_parser import CHAT_ROLE_BY_ACTION, BrowserGymAction, parse_action, resolve_url_in_shop
from shoptwin.envs.base_env import EnvConfig, ForkableGymEnv, GymStepResult, Observation, current_episode
from shoptwin.envs.task_episode import EpisodeInfrastructureError, final_answer_from_messages
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.taskgen.task_model import ShoppingTask

_GREETING = "Hello. Tell me what you need."
CookieValues = dict[tuple[str, str], str]
"""By path and name."""


class EnvBrowserWindow(Protocol):
    """Tabs that share their cookies.

    A call raises `EpisodeInfrastructureError` once `deadline` has passed on the monotonic clock.
    """

    origin: str
    deadline: float

    @property
    def url(self) -> str:
        """The address of the tab in front."""

    def cookies(self) -> CookieValues:
        """The cookies that a fork's window needs to go on from here."""

    def begin(self, url: str, cookies: CookieValues) -> None:
        """Show `url` in the only tab, with these cookies and nothing left of earlier episodes."""

    def perform(self, call: BrowserGymAction) -> None:
        """Carry out one action other than a message. Raises `ActionError` if that cannot be done."""

    def observe(self, wanted: Sequence[str]) -> Observation:
        """The `wanted` observations of the page, with the tabs' addresses and titles and the focused element."""

    def close(self) -> None:
        """Free what the window holds. It cannot be used afterwards."""


class EnvWindowFactory(Protocol):
    """What an environment and its forks share, such as a browser. It stops when the last of them lets go of it."""

    shop_host: ShopHost

    def new_window(self) -> EnvBrowserWindow:
        """A window that shares no cookies with any other."""


class WebPageEnv(ForkableGymEnv):
    """An environment in which the agent works the shop's pages and answers in a chat, as in BrowserGym."""

    def __init__(
        self,
        window_factory: EnvWindowFactory,
        tasks: Sequence[ShoppingTask],
        config: EnvConfig,
        first_index: int = 0,
        stride: int = 1,
    ) -> None:
        super().__init__(tasks, config, first_index, stride)
        self._window_factory: EnvWindowFactory | None = window_factory
        """None once the environment is closed."""
        self._window: EnvBrowserWindow | None = None
        self._chat: tuple[dict[str, Any], ...] = ()
        """A tuple, so that a fork's messages do not reach its parent."""
        self._last_action = ""
        self._last_error = ""
        self._last_observation: Observation = {}
        self._started_at = 0.0
        self._is_over = True

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start an episode. Returns the first observation and the info."""
        task = self._next_task(seed, options)
        self._last_action = ""
        self._last_error = ""
        try:
            return self._begin(task, seed or 0), {"task_info": {}}
        except EpisodeInfrastructureError:
            # The browser may have died while it was idle.
            return self._begin(task, seed or 0), {"task_info": {}}

    def step(self, action: str) -> GymStepResult:
        """Carry out an action. Returns the observation, the reward, `terminated`, `truncated` and the info.

        If the browser or the server fails, the episode is truncated, and the info has the `error` and its `cause`.
        """
        window = self._running_window()
        self._last_action = action if isinstance(action, str) else ""
        self._last_error = ""
        try:
            agent_messages = self._perform_action(action, window)
            observation = self._observe(window)
            outcome = current_episode(self).step(final_answer_from_messages(agent_messages))
        except EpisodeInfrastructureError as error:
            self._drop_window()
            failure = {"last_action": self._last_action, "last_action_error": f"EpisodeError: {error}"}
            info = {"task_info": {}, "error": error.message, "cause": error.cause}
            return self._last_observation | failure, 0.0, False, True, info
        if outcome.answer:
            self._chat += (_chat_message("user", outcome.answer),)
            observation["chat_messages"] = tuple(map(dict, self._chat))
        self._is_over = outcome.terminated or outcome.truncated
        return observation, outcome.reward, outcome.terminated, outcome.truncated, {"task_info": outcome.task_info}

    def observe(self) -> Observation:
        """What the agent would see now. It takes no step."""
        return self._observe(self._running_window())

    def fork(self) -> "WebPageEnv":
        """Another environment at this point of the episode, with the server's state, the URL and the steps so far."""
        window = self._running_window()
        episode = current_episode(self)
        forked = copy.copy(self)
        forked._window = None
        forked._episode = episode.fork()
        cookies = {key: forked._episode.cookie_for_fork(value, episode) for key, value in window.cookies().items()}
        forked._window_with_new_deadline().begin(window.url, cookies)
        return forked

    def close(self) -> None:
        """End the episode. The browser and the server stop once every fork is closed too."""
        self._drop_window()
        if self._episode is not None:
            self._episode.end()
        self._window_factory = None
        self._last_observation = {}

    def _begin(self, task: ShoppingTask, seed: int) -> Observation:
        if self._window_factory is None:
            raise gymnasium.error.ClosedEnvironmentError("this environment is closed; make another")
        self._episode = self._config.start_episode(self._window_factory.shop_host, task, seed, self._config.reward)
        self._chat = (_chat_message("assistant", _GREETING), _chat_message("user", self._episode.goal))
        try:
            window = self._window_with_new_deadline()
            window.begin(self._episode.start_url(window.origin), {})
            self._started_at = time.monotonic()
            self._is_over = False
            return self._observe(window)
        except EpisodeInfrastructureError:
            self._drop_window()
            raise

    def _perform_action(self, action: str, window: EnvBrowserWindow) -> list[tuple[str, str]]:
        """Carry out the action's calls until one fails. Returns the messages among them, each with its role."""
        messages = []
        try:
            for call in parse_action(action):
                if call.name in CHAT_ROLE_BY_ACTION:
                    role = CHAT_ROLE_BY_ACTION[call.name]
                    [text] = call.arguments.values()
                    self._chat += (_chat_message(role, text),)
                    messages.append((role, text))
                elif call.name == "goto":
                    roots = current_episode(self).storefront_roots(window.origin)
                    url = resolve_url_in_shop(call.arguments["url"], window.url, roots)
                    window.perform(BrowserGymAction("goto", {"url": url}))
                else:
                    window.perform(call)
        except ActionError as error:
            self._last_error = f"ActionError: {error}"
        return messages

    def _observe(self, window: EnvBrowserWindow) -> Observation:
        goal = current_episode(self).goal
        self._last_observation = window.observe(self._config.observations) | {
            "chat_messages": tuple(map(dict, self._chat)),
            "goal": goal,
            "goal_object": ({"type": "text", "text": goal},),
            "last_action": self._last_action,
            "last_action_error": self._last_error,
            "elapsed_time": np.asarray([time.monotonic() - self._started_at]),
        }
        return self._last_observation

    def _running_window(self) -> EnvBrowserWindow:
        if self._is_over or self._window is None:
            raise gymnasium.error.ResetNeeded("no episode is under way; call reset()")
        return self._window_with_new_deadline()

    def _window_with_new_deadline(self) -> EnvBrowserWindow:
        """The window, opened if need be, with the time of one step from now."""
        assert self._window_factory is not None
        if self._window is None:
            self._window = self._window_factory.new_window()
        self._window.deadline = time.monotonic() + self._config.timeout_s
        return self._window

    def _drop_window(self) -> None:
        window = self._window
        self._window = None
        self._is_over = True
        if window is not None:
            window.close()


def _chat_message(role: str, text: str) -> dict[str, Any]:
    return {"role": role, "timestamp": time.time(), "message": text}

"""Replays a task's solution: on the pages, with Chromium or without a browser, or through the gateway's tools."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property

from shoptwin.browser.browserless.browserless_tab import open_browserless_tab
from shoptwin.browser.page_model.dom_node import TEXT_TAG
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.browser.playwright_launcher import BrowserPageError, launch_browser
from shoptwin.driver.browser_intent_executor import BrowserIntentExecutor, DrivableTab
from shoptwin.driver.element_actions import ImpossiblePageIntentError
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import AgentGatewayRefusalError
from shoptwin.sandboxes.agent_gateway.in_process_tools import InProcessToolClient
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import ShopHost, ShopServerTaskConfig
from shoptwin.sandboxes.shop_server import serve_shops, shops_by_handle
from shoptwin.taskgen.gateway_tool_intent_executor import ShoppingIntentToolCaller
from shoptwin.taskgen.task_model import ShoppingTask, SolutionReplayMode
from shoptwin.taskgen.task_suite import hosted_task_for


@dataclass(frozen=True)
class SolutionReplayResult:
    """The state in which a replay ended, and the work that it took."""

    state: CommerceState
    actions: int
    """How many actions it took. Giving the answer counts as one."""
    pages: int
    """How many different pages it opened, or different tool calls it made."""
    fault: str | None = None
    """Why the replay failed, if it did."""


class _PageRecordingDriver(BrowserIntentExecutor):
    """Carries out intents, and keeps every page that it sees."""

    def __init__(self, tab: DrivableTab) -> None:
        super().__init__(tab)
        self.views = [tab.view()]

    def act(self, action: PageAction) -> DomView:
        """Perform the action, and record the page that it leads to."""
        view = super().act(action)
        self.views.append(view)
        return view

    def has_seen(self, text: str) -> bool:
        """Whether any of the pages has the text, even in a closed tab or fold. Case and white space are ignored."""
        wanted = _without_case_and_spaces(text)
        for view in reversed(self.views):
            page_text = "".join(node.value for node in view.body.walk() if node.tag == TEXT_TAG)
            if wanted in _without_case_and_spaces(page_text):
                return True
        return False


class SolutionReplayer(ExitStack):
    """Replays solutions on shops that it serves on loopback until it is closed. Chromium starts on first use."""

    def __init__(self, shops: Sequence[Shop]) -> None:
        super().__init__()
        self._shops = shops_by_handle(shops)
        self._hosted_tasks: dict[str, ShopServerTaskConfig] = {}
        self.server = self.enter_context(serve_shops(ShopHost(self._shops, self._hosted_tasks)))
        self.browserless_tab = self.enter_context(open_browserless_tab(self.server.url))
        """The tab that needs no browser."""

    @cached_property
    def _chromium_tab(self) -> DrivableTab:
        from shoptwin.browser.playwright_tab import new_tab

        browser = self.enter_context(launch_browser())
        return self.enter_context(new_tab(browser))

    def start_episode(self, task: ShoppingTask, seed: int = 0) -> tuple[str, str]:
        """Start an episode of the task, and return its id and start URL."""
        hosted_task = hosted_task_for(task, self._shops)
        self._hosted_tasks[task.id] = hosted_task
        try:
            return self.server.start_episode(hosted_task.shop, task.id, seed)
        finally:
            del self._hosted_tasks[task.id]

    def end_episode(self, episode_id: str) -> CommerceState:
        """Delete an episode, and return its last state with all its events."""
        episodes = self.server.shop_host.episodes
        state = episodes.history(episode_id).state
        episodes.delete(episode_id)
        return state

    def replay(
        self, task: ShoppingTask, mode: SolutionReplayMode, evidence: Sequence[str] = (), seed: int = 0
    ) -> SolutionReplayResult:
        """Carry out the task's solution in a new episode. On pages, each text in `evidence` must be on one of them."""
        if mode == "tools":
            return self._replay_with_tools(task, seed)
        self.browserless_tab.free_old_views()
        tab = self._chromium_tab if mode == "browser" else self.browserless_tab
        episode_id, start_url = self.start_episode(task, seed)
        try:
            tab.open(start_url)
            driver = _PageRecordingDriver(tab)
            driver.do(task.solution, driver.views[0])
        except (ImpossiblePageIntentError, BrowserPageError) as error:
            return self._end_with_error(episode_id, error)
        faults = (f"no page on its way shows {text!r}" for text in evidence if not driver.has_seen(text))
        first_fault = next(faults, None)
        urls = {view.url for view in driver.views}
        return SolutionReplayResult(self.end_episode(episode_id), driver.actions + 1, len(urls), first_fault)

    def _replay_with_tools(self, task: ShoppingTask, seed: int) -> SolutionReplayResult:
        episode_id, _ = self.start_episode(task, seed)
        host = self.server.shop_host
        client = InProcessToolClient(host, host.episodes.get(episode_id))
        calls = ShoppingIntentToolCaller().perform_all(task.solution)
        calls_made = []
        try:
            call = next(calls)
            while True:
                calls_made.append(str(call))
                result = client.call(call.name, call.arguments)
                call = calls.send(result)
        except StopIteration:
            return SolutionReplayResult(self.end_episode(episode_id), len(calls_made) + 1, len(set(calls_made)))
        except (ImpossiblePageIntentError, AgentGatewayRefusalError) as error:
            return self._end_with_error(episode_id, error)

    def _end_with_error(self, episode_id: str, error: Exception) -> SolutionReplayResult:
        return SolutionReplayResult(
            self.end_episode(episode_id), actions=0, pages=0, fault=f"its solution broke off: {error}"
        )


def _without_case_and_spaces(text: str) -> str:
    return "".join(text.split()).casefold()

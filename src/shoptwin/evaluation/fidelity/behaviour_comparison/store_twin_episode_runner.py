"""Plays a comparison's episodes on one side, each in a browser session of its own and under the explorer's rules."""

from collections.abc import Callable, Generator, Sequence
from typing import NamedTuple

from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.core.errors import CheckFailedError, InputError
from shoptwin.core.language_models import IncompleteModelReplyError, LanguageModel, ModelBudgetSpentError
from shoptwin.core.secret_redaction import redact_record
from shoptwin.core.text_cleanup import error_text
from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.driver.element_actions import ImpossiblePageIntentError
from shoptwin.driver.purchase_page_steps import open_cart
from shoptwin.envs.task_episode import EpisodeInfrastructureError
from shoptwin.evaluation.fidelity.behaviour_comparison.comparison_goal_grading import (
    QUESTION_GOAL_FAMILIES,
    ObservedCartLine,
    is_goal_met,
    read_observed_cart,
)
from shoptwin.evaluation.fidelity.behaviour_comparison.scripted_comparison_agents import (
    AgentSkillLevel,
    ScriptedAgent,
)
from shoptwin.evaluation.fidelity.behaviour_comparison.store_comparison_llm_agent import (
    LLM_AGENT_MAX_STEPS,
    StoreComparisonLlmAgent,
)
from shoptwin.evaluation.fidelity.behaviour_comparison.store_ground_truth import StoreGroundTruth
from shoptwin.evaluation.fidelity.behaviour_comparison.store_vs_shop_goals import StoreVersusTwinGoal
from shoptwin.explorer.polite_crawling.polite_crawler_tab import PoliteBrowserTab

ComparisonAgentActions = Generator[PageAction | None, DomView, str]
"""Yields actions and is sent the page after each. None is a step that touches nothing. It returns the answer."""
_MAX_ATTEMPTS = 2
_OUT_OF_STEPS = "ran out of steps"
_MAX_NAME_CHARS = 60


class StoreTwinComparisonEpisode(FrozenRecord):
    """One agent's attempt at one goal on one side, as a line of `episodes.jsonl`."""

    side: str
    agent: str
    goal: int
    """The goal's position in `goals.jsonl`, from 0."""
    success: bool | None
    """None if the store did not answer, or its cart could not be opened."""
    steps: tuple[str, ...] = ()
    outcome: str
    """The answer or the cart, or why the episode stopped."""

    @property
    def key(self) -> tuple[str, str, int]:
        """The side, the agent and the goal, which identify the episode within a comparison."""
        return self.side, self.agent, self.goal


class _FidelityAgentCrashError(Exception):
    """The agent raised an exception of its own, which makes the episode a failure."""


class _StartedComparisonAgent(NamedTuple):
    """An agent that has been given its goal and the first page."""

    actions: ComparisonAgentActions
    report_error: Callable[[str], None] | None = None
    """Tells the agent why an action failed. For an agent that cannot be told, such an action ends the episode."""


class _AgentAnswerOrStopReason(NamedTuple):
    """The agent's answer, or else why it gave none."""

    answer: str | None
    stop_reason: str = ""


class _ScriptedAgentEpisode(NamedTuple):
    """An episode that a scripted agent has played, which another level may be able to reuse."""

    agent: ScriptedAgent
    episode: StoreTwinComparisonEpisode


class FidelityEpisodeRunner:
    """Plays goals on one store or shop of a comparison, and grades each by what its cart page shows."""

    def __init__(
        self,
        side: str,
        session: PoliteBrowserTab,
        ground_truth: StoreGroundTruth,
        cart_url: str | None,
        *,
        signed_in: bool,
        before_step: Callable[[], None] = lambda: None,
    ) -> None:
        """`signed_in` means that every episode starts with the user's cookies. `before_step` may end one by raising."""
        self._side = side
        self._session = session
        self._ground_truth = ground_truth
        self._cart_url = cart_url
        self._signed_in = signed_in
        self._before_step = before_step

    def play_scripted(
        self, number: int, goal: StoreVersusTwinGoal, levels: Sequence[AgentSkillLevel]
    ) -> list[StoreTwinComparisonEpisode]:
        """An episode for each skill level.

        To spare the store, a level that would act as an earlier one did takes that one's episode, cut to its own steps.
        """
        plays: list[_ScriptedAgentEpisode] = []
        episodes = []
        for level in sorted(levels, key=lambda level: -level.max_steps):
            play = next((earlier for earlier in plays if earlier.agent.acted_as_would(level)), None)
            if play is None:
                play = self._play_level(number, goal, level)
                plays.append(play)
            episodes.append(_episode_for_level(play.episode, level))
        return episodes

    def play_model(self, number: int, goal: StoreVersusTwinGoal, model: LanguageModel) -> StoreTwinComparisonEpisode:
        """Have the `llm` agent play the goal with this model."""

        def start(session: PoliteBrowserTab, view: DomView) -> _StartedComparisonAgent:
            agent = StoreComparisonLlmAgent(model, session.tab)
            return _StartedComparisonAgent(agent.pursue(goal.text, view), agent.report_error)

        episode = self._play(number, goal, LLM_AGENT_MAX_STEPS, start)
        return episode.model_copy(update={"agent": model.name})

    def _play_level(self, number: int, goal: StoreVersusTwinGoal, level: AgentSkillLevel) -> _ScriptedAgentEpisode:
        agent = ScriptedAgent(level)

        def start(session: PoliteBrowserTab, view: DomView) -> _StartedComparisonAgent:
            return _StartedComparisonAgent(agent.pursue(goal.text, view))

        return _ScriptedAgentEpisode(agent, self._play(number, goal, level.max_steps, start))

    def _play(
        self,
        number: int,
        goal: StoreVersusTwinGoal,
        max_steps: int,
        start_agent: Callable[[PoliteBrowserTab, DomView], _StartedComparisonAgent],
    ) -> StoreTwinComparisonEpisode:
        """Play the goal, and once more if a page fails. The caller fills in the agent's name."""
        success = None
        outcome = ""
        steps: list[str] = []
        for _ in range(_MAX_ATTEMPTS):
            try:
                with self._session.open_second_tab() as session:
                    view = self._open_home(session)
                    steps = []
                    result = _run_agent(start_agent(session, view), session, max_steps, steps, self._before_step)
                    needs_cart = result.answer is not None and goal.family not in QUESTION_GOAL_FAMILIES
                    cart = self._read_cart(session) if needs_cart else []
            except IncompleteModelReplyError as error:
                outcome = str(error)
                break
            except (BrowserPageError, ImpossiblePageIntentError) as error:
                if not self._session.tab.alive:
                    raise CheckFailedError("the browser closed during the comparison") from error
                outcome = str(error)
                continue
            success = result.answer is not None and is_goal_met(goal, self._ground_truth, cart, result.answer)
            outcome = result.stop_reason or _describe_outcome(goal, result.answer, cart)
            break
        episode = StoreTwinComparisonEpisode(
            side=self._side, agent="", goal=number, success=success, steps=tuple(steps), outcome=outcome
        )
        return redact_record(episode)

    def _open_home(self, session: PoliteBrowserTab) -> DomView:
        if self._signed_in and self._cart_url and self._read_cart(session):
            raise InputError("the cookies of --storage-state hold a cart that is not empty, so episodes would share it")
        return _open_page(session, session.site.url)

    def _read_cart(self, session: PoliteBrowserTab) -> list[ObservedCartLine]:
        if self._cart_url:
            cart_page = _open_page(session, self._cart_url)
        else:
            current_page = session.dismiss_overlays(session.tab.view())
            cart_page = session.run_steps(open_cart(current_page))
        return read_observed_cart(cart_page, self._ground_truth)


def _episode_for_level(episode: StoreTwinComparisonEpisode, level: AgentSkillLevel) -> StoreTwinComparisonEpisode:
    """The episode under the level's name. It is a failure if it took more steps than the level has."""
    changes: dict[str, object] = {"agent": level.name}
    if len(episode.steps) > level.max_steps:
        changes |= {"success": False, "steps": episode.steps[: level.max_steps], "outcome": _OUT_OF_STEPS}
    return episode.model_copy(update=changes)


def _describe_outcome(goal: StoreVersusTwinGoal, answer: str | None, cart: Sequence[ObservedCartLine]) -> str:
    if goal.family in QUESTION_GOAL_FAMILIES:
        return f"answered {answer!r}"
    contents = ", ".join(f"{line.quantity} × {line.product.title}" for line in cart)
    return f"the cart holds {contents or 'nothing'}"


def _describe_action(action: PageAction | None) -> str:
    if action is None:
        return "wait"
    return f"{action.verb} {action.node.name[:_MAX_NAME_CHARS]!r} {action.text}".strip()


def _open_page(session: PoliteBrowserTab, url: str) -> DomView:
    view = session.open(url)
    if session.tab.status >= 400:
        raise BrowserPageError(f"{url} answered HTTP {session.tab.status}")
    return view


def _run_agent(
    agent: _StartedComparisonAgent,
    session: PoliteBrowserTab,
    max_steps: int,
    steps: list[str],
    before_step: Callable[[], None],
) -> _AgentAnswerOrStopReason:
    """Carry out the agent's actions, and add each to `steps`.

    Raises `BrowserPageError` if the store or the browser fails.
    """
    try:
        before_step()
        action = _next_action(agent.actions, None)
        while len(steps) < max_steps:
            before_step()
            steps.append(_describe_action(action))
            try:
                view = session.tab.view() if action is None else session.act(action)
            except (BrowserPageError, ImpossiblePageIntentError) as error:
                if session.tab.status >= 500 or not session.tab.alive:
                    raise BrowserPageError(str(error)) from error
                if agent.report_error is None:
                    return _AgentAnswerOrStopReason(None, str(error))
                agent.report_error(str(error))
                view = session.tab.view()
            action = _next_action(agent.actions, view)
    except StopIteration as finished:
        return _AgentAnswerOrStopReason(finished.value)
    except (ImpossiblePageIntentError, _FidelityAgentCrashError) as error:
        return _AgentAnswerOrStopReason(None, str(error))
    return _AgentAnswerOrStopReason(None, _OUT_OF_STEPS)


def _next_action(actions: ComparisonAgentActions, view: DomView | None) -> PageAction | None:
    """Give the agent its turn. There is no `view` for its first. An unexpected exception is the agent's own."""
    try:
        return next(actions) if view is None else actions.send(view)
    except (
        StopIteration,
        ImpossiblePageIntentError,
        BrowserPageError,
        ModelBudgetSpentError,
        CheckFailedError,
        EpisodeInfrastructureError,
        InputError,
    ):
        raise
    except Exception as error:
        raise _FidelityAgentCrashError(f"the agent failed: {error_text(error)}") from error

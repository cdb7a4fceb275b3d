"""Plays every agent on every goal, on the store, its twin and the control. It resumes from the episodes that it has."""

import sys
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from shoptwin.core.atomic_files import write_atomically
from shoptwin.core.errors import CheckFailedError, InputError
from shoptwin.core.language_models import REPLIES_FILE, LanguageModel, ModelReplyLog
from shoptwin.core.progress import ProgressCallback, no_progress
from shoptwin.core.resume_journal import ResumeJournal
from shoptwin.core.versioned_record_io import to_jsonl
from shoptwin.driver.page_reading.link_classifier import url_names_concept
from shoptwin.evaluation.fidelity.behaviour_comparison.scripted_comparison_agents import SKILL_LEVELS
from shoptwin.evaluation.fidelity.behaviour_comparison.store_ground_truth import (
    StoreGroundTruth,
    ground_truth_from_shop,
    ground_truth_from_survey,
)
from shoptwin.evaluation.fidelity.behaviour_comparison.store_twin_agreement_scores import (
    COMPARISON_SIDES,
    CONTROL_SIDE,
    STORE_SIDE,
    TWIN_SIDE,
    StoreTwinAgentComparison,
    score_behaviour,
)
from shoptwin.evaluation.fidelity.behaviour_comparison.store_twin_episode_runner import (
    FidelityEpisodeRunner,
    StoreTwinComparisonEpisode,
)
from shoptwin.evaluation.fidelity.behaviour_comparison.store_vs_shop_goals import (
    StoreVersusTwinGoal,
    generate_comparison_goals,
)
from shoptwin.evaluation.fidelity.behaviour_comparison.twin_and_control_shops import (
    build_control_shop,
    build_twin_with_real_products,
)
from shoptwin.evaluation.fidelity.store_comparison_sides import ComparedStoreOrShop
from shoptwin.explorer.polite_crawling.crawl_limits import CrawlLimits
from shoptwin.explorer.polite_crawling.crawl_session import open_crawl_session
from shoptwin.explorer.survey.store_survey_folder import StoreSurveyFolderContents, read_survey
from shoptwin.runs.episode_scheduler import MAX_OUTAGES_IN_A_ROW, play_queue
from shoptwin.sandboxes.shop import Shop

DEFAULT_GOAL_COUNT = 60
GOALS_FILE = "goals.jsonl"
EPISODES_FILE = "episodes.jsonl"


@dataclass(frozen=True)
class StoreTwinExperimentOptions:
    """How many goals are played, their seed, and the models that play beside the scripted agents."""

    goals: int = DEFAULT_GOAL_COUNT
    seed: int = 0
    models: tuple[LanguageModel, ...] = ()

    @property
    def agent_names(self) -> list[str]:
        """The names of the scripted agents, and then of the models."""
        return [agent.name for agent in SKILL_LEVELS] + [model.name for model in self.models]


def run_behaviour_comparison(
    store: ComparedStoreOrShop,
    survey: Path,
    shop: Shop,
    folder: Path,
    limits: CrawlLimits,
    options: StoreTwinExperimentOptions,
    progress: ProgressCallback = no_progress,
) -> StoreTwinAgentComparison:
    """Build the twin and the control in `folder`, play the goals on all three sides, and score the episodes.

    `survey` is the store's, and `shop` is its twin as it was built.
    """
    surveyed = read_survey(survey)
    twin = build_twin_with_real_products(shop, survey, folder / TWIN_SIDE, progress)
    goals = generate_comparison_goals(surveyed, ground_truth_from_shop(twin), options.goals, options.seed)
    if not goals:
        raise InputError(f"{store.name} and the twin have no product in common, so no goal fits both")
    control = build_control_shop(shop.spec, survey, folder / CONTROL_SIDE, options.seed, progress)
    write_atomically(folder / GOALS_FILE, to_jsonl(goals))
    log = _StoreComparisonEpisodeLog(folder / EPISODES_FILE)
    replies = ModelReplyLog(folder / REPLIES_FILE)
    for model in options.models:
        model.replies = replies

    store_site = _ComparisonSiteAccess(
        STORE_SIDE, store.url or "", limits, ground_truth_from_survey(surveyed), _cart_url(surveyed)
    )
    _play_all_sides(store_site, {TWIN_SIDE: twin, CONTROL_SIDE: control}, goals, options, log, progress)

    agents = options.agent_names
    episodes = sorted(
        log.episodes.values(), key=lambda episode: (episode.goal, agents.index(episode.agent), episode.side)
    )
    write_atomically(folder / EPISODES_FILE, to_jsonl(episodes))
    behaviour = score_behaviour(goals, episodes, [model.name for model in options.models])
    if behaviour is None:
        raise CheckFailedError(f"no episode could be judged; the last ended with: {episodes[-1].outcome}")
    endpoints = {model.name: model.endpoint for model in options.models}
    settings = {model.name: model.settings for model in options.models}
    return behaviour.model_copy(update={"endpoints": endpoints, "model_settings": settings})


@dataclass(frozen=True)
class _ComparisonSiteAccess:
    """One store or shop of a comparison, as agents visit it: its URL, crawl limits and ground truth."""

    side: str
    url: str
    limits: CrawlLimits
    ground_truth: StoreGroundTruth
    cart_url: str | None


@dataclass(frozen=True)
class _ComparisonGoalAssignment:
    """A goal that one model is to play, or with no model, all the scripted agents."""

    number: int
    goal: StoreVersusTwinGoal
    model: LanguageModel | None


class _StoreComparisonEpisodeLog:
    """The finished episodes of all sides. One that came to no verdict before an interruption is played again."""

    def __init__(self, path: Path) -> None:
        self._journal = ResumeJournal(path, StoreTwinComparisonEpisode)
        self.episodes = {episode.key: episode for episode in self._journal if episode.success is not None}

    def add(self, episodes: Sequence[StoreTwinComparisonEpisode]) -> None:
        """Store the episodes, from any thread."""
        self._journal.append(*episodes)
        for episode in episodes:
            self.episodes[episode.key] = episode


class _ComparisonEpisodeQueue:
    """The queue of episodes to play on the store, its twin or the control: goal by goal, scripted agents first."""

    def __init__(
        self,
        side: str,
        goals: Sequence[StoreVersusTwinGoal],
        models: Sequence[LanguageModel],
        log: _StoreComparisonEpisodeLog,
    ) -> None:
        self._side = side
        self._log = log
        self._outages_in_a_row = 0
        self._waiting: deque[_ComparisonGoalAssignment] = deque()
        for number, goal in enumerate(goals):
            for model in (None, *models):
                self._waiting.append(_ComparisonGoalAssignment(number, goal, model))

    def has_work(self) -> bool:
        """Whether any request has yet to be looked at."""
        return bool(self._waiting)

    def take(self) -> _ComparisonGoalAssignment | None:
        """The next request for which the log lacks an episode."""
        while self._waiting:
            request = self._waiting.popleft()
            agents = [request.model.name] if request.model else [level.name for level in SKILL_LEVELS]
            if any((self._side, agent, request.number) not in self._log.episodes for agent in agents):
                return request
        return None

    def finish(self, request: _ComparisonGoalAssignment, episodes: Sequence[StoreTwinComparisonEpisode]) -> None:
        """Store the episodes. Raises if the side has given no verdict at all on several goals in a row."""
        self._log.add(episodes)
        # A model's episode may lack a verdict through no fault of the side.
        if request.model:
            return
        if all(episode.success is None for episode in episodes):
            self._outages_in_a_row += 1
        else:
            self._outages_in_a_row = 0
        if self._outages_in_a_row >= MAX_OUTAGES_IN_A_ROW:
            raise CheckFailedError(f"the {self._side} has stopped answering: {episodes[0].outcome}")


def _play_all_sides(
    store: _ComparisonSiteAccess,
    shops: dict[str, Shop],
    goals: Sequence[StoreVersusTwinGoal],
    options: StoreTwinExperimentOptions,
    log: _StoreComparisonEpisodeLog,
    progress: ProgressCallback,
) -> None:
    """Play the store on this thread, and meanwhile each of our shops on a thread of its own."""
    total = len(COMPARISON_SIDES) * len(options.agent_names) * len(goals)
    stopped = threading.Event()

    def before_step() -> None:
        progress("Playing the paired tasks", len(log.episodes), total)
        if stopped.is_set():
            raise CancelledError

    def play(site: _ComparisonSiteAccess) -> None:
        _play_side(site, _ComparisonEpisodeQueue(site.side, goals, options.models, log), before_step)

    with ExitStack() as stack:
        our_sites = []
        for side, shop in shops.items():
            url, limits = stack.enter_context(ComparedStoreOrShop(side, shop=shop).open_site(store.limits))
            our_sites.append(
                _ComparisonSiteAccess(side, url, limits, ground_truth_from_shop(shop), url + shop.scheme.path("/cart"))
            )
        pool = stack.enter_context(ThreadPoolExecutor(len(our_sites)))
        # On the way out this runs first, so that the threads end before the pool waits for them.
        stack.callback(stopped.set)
        futures = [pool.submit(play, site) for site in our_sites]
        play(store)
        for future in futures:
            future.result()


def _play_side(site: _ComparisonSiteAccess, queue: _ComparisonEpisodeQueue, before_step: Callable[[], None]) -> None:
    # The limit on pages is for surveys. Each episode has a limit on steps.
    with open_crawl_session(site.url, replace(site.limits, max_pages=sys.maxsize)) as session:
        signed_in = site.limits.storage_state is not None
        runner = FidelityEpisodeRunner(
            site.side, session, site.ground_truth, site.cart_url, signed_in=signed_in, before_step=before_step
        )

        def play(request: _ComparisonGoalAssignment) -> list[StoreTwinComparisonEpisode]:
            if request.model:
                return [runner.play_model(request.number, request.goal, request.model)]
            return runner.play_scripted(request.number, request.goal, SKILL_LEVELS)

        play_queue(queue, play)


def _cart_url(surveyed: StoreSurveyFolderContents) -> str | None:
    """The address of the store's cart. None for a cart that has no address of its own, such as a drawer."""
    for state in surveyed.survey.states:
        if state.name == "cart" and url_names_concept("cart", state.url):
            return state.url
    return None

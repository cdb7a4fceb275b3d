"""Which pages count as a look at the evidence."""

import pytest

from shoptwin.driver.intent_executor import IntentExecutor
from shoptwin.driver.intents import AddToCartIntent, OpenProductIntent, SearchIntent
from shoptwin.sandboxes.agent_gateway.in_process_tools import InProcessToolClient
from shoptwin.sandboxes.commerce.commerce_state import CommerceState
from shoptwin.sandboxes.commerce.support_chatbot import answer_chat_question
from shoptwin.taskgen.catalog_for_tasks import TaskGenerationCatalog
from shoptwin.taskgen.errands.cart_errands import fact_viewed_check
from shoptwin.taskgen.policy_questions import policy_questions_for
from shoptwin.taskgen.solution_replay import SolutionReplayer
from shoptwin.taskgen.suite_generator import TaskGenerationOptions, generate_tasks
from shoptwin.taskgen.task_checks import PageViewedCheck, TaskDeclinedCheck
from shoptwin.taskgen.task_grading import FinalAnswer, grade
from shoptwin.taskgen.task_suite import read_tasks

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def replayer(shop):
    with SolutionReplayer([shop]) as replayer:
        yield replayer


@pytest.fixture
def after(replayer, task_file):
    """The state after these paths and intents, without the view of the home page."""

    def after(*steps):
        episode, start_url = replayer.begin(read_tasks(task_file)[0])
        replayer.plain.open(start_url)
        for step in steps:
            if isinstance(step, str):
                replayer.plain.open(replayer.server.url + step)
            else:
                IntentExecutor(replayer.plain).do([step])
        state = replayer.end(episode)
        return state.but(events=tuple(event for event in state.events if event.data.get("page") != "home"))

    return after


def has_seen(check, state, *others):
    return grade([check, *others], state, FinalAnswer()).checks[0].passed


@pytest.mark.parametrize(
    ("path", "tells"),
    [
        ("/products/waffle-towel", True),
        ("/collections/linen", True),
        ("/search?q=flax", True),
        ("/search?q=zzzz", False),
        ("/search?q=kettle", False),
        ("/collections/mugs", False),
    ],
)
def test_a_listing_tells_of_the_products_that_it_shows(shop, after, path, tells):
    stock = TaskGenerationCatalog(shop)
    assert has_seen(fact_viewed_check(stock, stock.products["waffle-towel"], "price"), after(path)) == tells


def test_a_cart_does_not_tell_the_shipping_fee(shop, after):
    [sight] = policy_questions_for(shop)["shipping.fee"].sight
    filled = after(SearchIntent(text="Big Mug"), OpenProductIntent(title="Big Mug"), AddToCartIntent(), "/cart")
    assert not has_seen(sight, after("/cart"))
    assert not has_seen(sight, filled)
    assert has_seen(sight, after("/pages/shipping"))


@pytest.mark.parametrize(("question", "tells"), [("What does delivery cost?", True), ("hello", False)])
def test_the_chat_tells_only_what_it_was_asked(shop, question, tells):
    [sight] = policy_questions_for(shop)["shipping.fee"].sight
    assert has_seen(sight, answer_chat_question(shop, CommerceState(), {"question": question})) == tells


@pytest.mark.parametrize(("query", "tells"), [("waffle", True), ("zzzz", False)])
def test_the_gateways_search_tells_the_details_of_what_it_finds(shop, replayer, task_file, query, tells):
    stock, hosting = TaskGenerationCatalog(shop), replayer.server.hosting
    episode, _ = replayer.begin(read_tasks(task_file)[0])
    InProcessToolClient(hosting, hosting.episodes.get(episode)).call("search_catalog", {"catalog": {"query": query}})
    assert (
        has_seen(
            fact_viewed_check(stock, stock.products["waffle-towel"], "a fact that no card shows"), replayer.end(episode)
        )
        == tells
    )


@pytest.mark.parametrize(
    ("path", "tells"), [("/search?q=zzzz", False), ("/search?q=fable+cap", True), ("/cart", False)]
)
def test_in_a_task_of_the_first_version_an_empty_page_tells_only_of_what_was_sought(after, path, tells):
    sight = PageViewedCheck(about="what the shop sells", any_of=("collection", "search", "cart"))
    assert has_seen(sight, after(path), TaskDeclinedCheck(why="the shop has no “Fable Cap”")) == tells


def test_a_policy_question_has_one_split_in_every_family_and_for_every_seed(invented, tmp_path):
    order = {"count": 14, "families": ["shipping", "returns", "journey"], "replay": "browserless"}
    tasks = [
        task
        for seed in (1, 2)
        for task in generate_tasks(invented[1:], tmp_path, TaskGenerationOptions(seed=seed, **order)).tasks
    ]
    asked = {(check.source, task.split) for task in tasks for check in task.checks if check.kind == "answers"}
    assert len({source for source, _ in asked}) == len(asked)
    assert len({split for _, split in asked}) > 1

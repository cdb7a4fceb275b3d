"""Which pages count as a look at the evidence."""

from collections import defaultdict

import pytest

from shoptwin.driver.browser_intent_executor import BrowserIntentExecutor
from shoptwin.driver.shopping_action_intents import AddToCartIntent, OpenProductIntent, SubmitSearchIntent
from shoptwin.sandboxes.agent_gateway.in_process_tools import InProcessToolClient
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.commerce.support_chatbot import answer_chat_question
from shoptwin.taskgen.catalog_for_tasks import ProductCatalogForTasks
from shoptwin.taskgen.errands.cart_task_errands import fact_viewed_check
from shoptwin.taskgen.solution_replay import SolutionReplayer
from shoptwin.taskgen.store_policy_questions import policy_questions_for
from shoptwin.taskgen.task_checks import PageViewedCheck, TaskDeclinedCheck
from shoptwin.taskgen.task_grading import FinalAnswer, grade
from shoptwin.taskgen.task_suite_generator import TaskGenerationOptions, generate_tasks

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def replayer(shop):
    """Serves the small shop."""
    with SolutionReplayer([shop]) as replayer:
        yield replayer


@pytest.fixture(scope="module")
def any_task(shop):
    """A task that starts with an empty cart, since an episode needs one."""
    options = TaskGenerationOptions(1, families=["exact_search"], replay="browserless")
    return generate_tasks([shop], shop.folder, options).tasks[0]


@pytest.fixture
def state_after(replayer, any_task):
    """Gives the state after opening these paths and following these intents, without the view of the home page."""

    def state_after(*steps):
        episode_id, start_url = replayer.start_episode(any_task)
        replayer.browserless_tab.open(start_url)
        for step in steps:
            if isinstance(step, str):
                replayer.browserless_tab.open(replayer.server.url + step)
            else:
                BrowserIntentExecutor(replayer.browserless_tab).do([step])
        state = replayer.end_episode(episode_id)
        events = tuple(event for event in state.events if event.data.get("page") != "home")
        return state.with_changes(events=events)

    return state_after


def passes(check, state, *other_checks):
    """Whether the check passes, in a task that also has the other checks."""
    return grade([check, *other_checks], state, FinalAnswer()).checks[0].passed


def towel_fact_check(shop, key):
    """The check that this fact of the Waffle Towel was seen."""
    catalog = ProductCatalogForTasks(shop)
    return fact_viewed_check(catalog, catalog.products["waffle-towel"], key)


@pytest.mark.parametrize(
    ("path", "counts"),
    [
        ("/products/waffle-towel", True),
        ("/collections/linen", True),
        ("/search?q=flax", True),
        ("/search?q=zzzz", False),
        ("/search?q=kettle", False),
        ("/collections/mugs", False),
    ],
)
def test_a_listing_counts_for_the_products_that_it_shows(shop, state_after, path, counts):
    assert passes(towel_fact_check(shop, "price"), state_after(path)) == counts


def test_a_cart_does_not_count_for_the_shipping_fee(shop, state_after):
    [check] = policy_questions_for(shop)["shipping.fee"].viewed_checks
    add_mug = [SubmitSearchIntent(text="Big Mug"), OpenProductIntent(title="Big Mug"), AddToCartIntent()]
    assert not passes(check, state_after("/cart"))
    assert not passes(check, state_after(*add_mug, "/cart"))
    assert passes(check, state_after("/pages/shipping"))


@pytest.mark.parametrize(("question", "counts"), [("What does delivery cost?", True), ("hello", False)])
def test_the_chat_counts_only_for_what_it_was_asked(shop, question, counts):
    [check] = policy_questions_for(shop)["shipping.fee"].viewed_checks
    state = answer_chat_question(shop, CommerceState(), {"question": question})
    assert passes(check, state) == counts


@pytest.mark.parametrize(("query", "counts"), [("waffle", True), ("zzzz", False)])
def test_the_gateways_search_counts_for_the_details_of_what_it_finds(shop, replayer, any_task, query, counts):
    host = replayer.server.shop_host
    episode_id, _ = replayer.start_episode(any_task)
    client = InProcessToolClient(host, host.episodes.get(episode_id))
    client.call("search_catalog", {"catalog": {"query": query}})
    check = towel_fact_check(shop, "a fact that no card shows")
    assert passes(check, replayer.end_episode(episode_id)) == counts


@pytest.mark.parametrize(
    ("path", "counts"), [("/search?q=zzzz", False), ("/search?q=fable+cap", True), ("/cart", False)]
)
def test_in_a_task_of_the_first_version_an_empty_page_counts_only_for_what_was_sought(state_after, path, counts):
    check = PageViewedCheck(about="what the shop sells", any_of=("collection", "search", "cart"))
    declined_check = TaskDeclinedCheck(why="the shop has no “Fable Cap”")
    assert passes(check, state_after(path), declined_check) == counts


def test_a_policy_question_has_one_split_in_every_family_and_for_every_seed(generated_shops, tmp_path):
    splits_by_question = defaultdict(set)
    for seed in (1, 2):
        options = TaskGenerationOptions(14, seed, families=["shipping", "returns", "journey"], replay="browserless")
        for task in generate_tasks(generated_shops[1:], tmp_path, options).tasks:
            for check in task.checks:
                if check.kind == "answers":
                    splits_by_question[check.source].add(task.split)
    assert all(len(splits) == 1 for splits in splits_by_question.values())
    assert len(set().union(*splits_by_question.values())) > 1

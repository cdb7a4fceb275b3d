"""The `compare` command and its paired episodes, with a small shop as the live store."""

import re
import sys
from concurrent.futures import CancelledError
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

import pytest

from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.browser.playwright_launcher import launch_browser
from shoptwin.browser.playwright_tab import new_tab
from shoptwin.core.errors import InputError
from shoptwin.evaluation.fidelity.behaviour_comparison.comparison_goal_grading import ObservedCartLine, is_goal_met
from shoptwin.evaluation.fidelity.behaviour_comparison.scripted_comparison_agents import SKILL_LEVELS
from shoptwin.evaluation.fidelity.behaviour_comparison.store_ground_truth import (
    ground_truth_from_shop,
    ground_truth_from_survey,
)
from shoptwin.evaluation.fidelity.behaviour_comparison.store_twin_episode_runner import (
    FidelityEpisodeRunner,
)
from shoptwin.evaluation.fidelity.behaviour_comparison.store_vs_shop_goals import (
    StoreVersusTwinGoal,
    generate_comparison_goals,
)
from shoptwin.evaluation.fidelity.store_comparison_folder import open_comparison_folder
from shoptwin.explorer.polite_crawling.crawl_limits import CrawlLimits
from shoptwin.explorer.polite_crawling.crawl_session import open_crawl_session
from shoptwin.explorer.polite_crawling.crawler_control_permits import is_harmless
from shoptwin.explorer.survey.store_survey_folder import read_survey
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import serve_shops, shops_by_handle
from tests.small_shop import write_full_shop, write_small_shop

pytestmark = pytest.mark.slow


POLICY_GOAL = StoreVersusTwinGoal(family="policy", text="How long have I got?", value="returns")


class ServedStore(NamedTuple):
    """A shop that is being served, and stands for a live store."""

    shop: Shop
    url: str


class Comparison(NamedTuple):
    """What `compare --json` printed, and the folder that it wrote."""

    result: dict
    folder: Path


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    folder = tmp_path_factory.mktemp("store") / "shop"
    shop = write_full_shop(folder, {"upsells": True}, variant_default="none", variant_picker="buttons")
    with serve_shops(ShopHost(shops_by_handle([shop]))) as server:
        yield ServedStore(shop, server.url)


@pytest.fixture(scope="module")
def compared(cli, store, tmp_path_factory):
    """The store compared with a shop that has no filters, and whose name looks like markup."""
    folder = tmp_path_factory.mktemp("compared")
    twin = write_small_shop(folder / "<i>twin", features={"filters": False})
    done = cli("compare", store.url, twin.folder, "-o", folder / "out", "--behaviour", "--count", 2, "--json")
    assert done.status == 0, done.err
    return Comparison(done.json, folder / "out")


@pytest.fixture(scope="module")
def session(store):
    """One browser on the store. Each episode has cookies of its own, so tests can share it."""
    with open_crawl_session(store.url, CrawlLimits(max_pages=sys.maxsize)) as session:
        yield session


@pytest.fixture
def runner(store, session):
    ground_truth = ground_truth_from_shop(store.shop)
    return FidelityEpisodeRunner("store", session, ground_truth, f"{store.url}/cart", signed_in=False)


def test_both_sides_are_measured_and_their_differences_found(compared):
    result = compared.result
    assert result["features"]["filters"] == {"a": True, "b": False}
    assert result["features"]["search"] == {"a": True, "b": True}
    assert 0.6 < result["feature_agreement"] < 0.9
    metrics = result["metrics"]
    assert metrics["choices"]["a"] > metrics["choices"]["b"] + 3
    assert metrics["out_degree"]["a"] == pytest.approx(metrics["transitions"]["a"] / metrics["states"]["a"], abs=0.01)
    assert metrics["collection_nodes"]["a"] > 50
    assert metrics["collection_observation"]["a"] > 10 * metrics["collection_nodes"]["a"]
    assert result["catalog"]["prices"] == 0
    assert result["catalog"]["products"] == 0


def test_every_skill_level_plays_on_all_three_sides(compared):
    behaviour = compared.result["behaviour"]
    assert behaviour["tasks"] == 2
    assert behaviour["unjudged"] == 0
    assert len(behaviour["agents"]) == len(SKILL_LEVELS)
    assert [side["rate"] for side in behaviour["agents"]["complete"].values()] == [1, 1, 1]
    assert behaviour["agents"]["no_variants"]["store"]["rate"] < 1
    assert read_survey(compared.folder / "a").survey.layout["variant_default"].value == "none"


def test_a_survey_agrees_with_itself_and_needs_no_store(cli, compared, tmp_path):
    done = cli("compare", compared.folder / "a", compared.folder / "a", "--json", cwd=tmp_path)
    assert "catalogs, from 0 (alike) to 1: products 0.00, prices 0.00" in done.err
    result = done.json
    assert result["feature_agreement"] == 1
    assert result["distance"] == 0
    assert list(tmp_path.iterdir()) == []


def test_the_page_opens_offline_and_keeps_names_as_text(compared):
    with launch_browser() as browser, new_tab(browser) as tab:
        tab.open((compared.folder / "comparison.html").as_uri())
        assert "<i>twin" in tab.evaluate("document.body.innerText")
        edges = tab.evaluate(
            "[...document.querySelectorAll('svg:has(marker)')].map(s => s.querySelectorAll('path').length)"
        )
        assert edges == list(compared.result["metrics"]["transitions"].values())
        assert tab.evaluate("[...document.images].filter(image => image.naturalWidth).length") > 10
        tab.resize(390, 800)
        assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth") is True
        assert tab.problems == []


def test_bad_sides_are_refused(cli, compared, shop, tmp_path):
    cli("compare", tmp_path / "none", shop.folder).refused("does not exist")
    cli("compare", tmp_path, shop.folder).refused("has no survey.json")
    cli("compare", "https://shop.example", shop.folder).refused("--i-have-permission")
    cli("compare", shop.folder, shop.folder, "--behaviour").refused("needs a store")
    cli("compare", shop.folder, shop.folder, "-o", compared.folder).refused("--force")


def test_playing_on_a_surveyed_store_needs_consent_too(cli, compared, shop, tmp_path):
    for name in ("survey.json", "products.jsonl", "pages.jsonl"):
        text = (compared.folder / "a" / name).read_text()
        (tmp_path / name).write_text(text.replace("127.0.0.1", "shop.example"))
    cli("compare", tmp_path, shop.folder, "--behaviour").refused("--i-have-permission")


def test_unfinished_work_is_kept_only_for_the_same_comparison(tmp_path):
    with pytest.raises(KeyboardInterrupt), open_comparison_folder(tmp_path / "out", "one") as folder:
        (folder / "comparison.json").write_text("so far")
        raise KeyboardInterrupt
    with pytest.raises(InputError, match="other stores"), open_comparison_folder(tmp_path / "out", "two"):
        pass
    with open_comparison_folder(tmp_path / "out", "one"):
        pass
    assert [path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")] == ["out", "out/comparison.json"]


def test_a_survey_gives_the_facts_of_the_catalog_in_the_order_of_its_listings(compared, store):
    def facts(ground_truth):
        return [
            (product.title, product.price, product.available, product.collections) for product in ground_truth.products
        ]

    surveyed = read_survey(compared.folder / "a")
    assert facts(ground_truth_from_survey(surveyed)) == facts(ground_truth_from_shop(store.shop))


def test_goals_follow_their_seed_and_cover_every_family(compared, store):
    surveyed = read_survey(compared.folder / "a")
    ground_truth = ground_truth_from_shop(store.shop)
    goals = generate_comparison_goals(surveyed, ground_truth, 500)
    assert generate_comparison_goals(surveyed, ground_truth, 500) == goals
    assert generate_comparison_goals(surveyed, ground_truth, 500, seed=1) != goals
    assert len({goal.family for goal in goals}) == 11
    assert not any("Budget Kettle" in goal.text for goal in goals)


def test_the_skill_levels_differ_by_what_they_lack(runner):
    text = "Add 2 of “Tea Mug” (under «Kitchen > Mugs») to the cart, in ‘Green’."
    goal = StoreVersusTwinGoal(family="variant", text=text, titles=("Tea Mug",), value="Green", quantity=2)
    episodes = {episode.agent: episode for episode in runner.play_scripted(0, goal, SKILL_LEVELS)}
    failed = {agent for agent, episode in episodes.items() if not episode.success}
    assert failed == {"no_variants", "menus_only", "hurried", "bare"}
    assert episodes["complete"].outcome == "the cart holds 2 × Tea Mug"
    assert episodes["no_variants"].outcome == "the cart holds nothing"
    assert "Search" in episodes["complete"].steps[0]
    assert "Search" not in str(episodes["no_search"].steps)

    # An episode that was cut from another level's is the same as one that is played by itself.
    [played_alone] = runner.play_scripted(0, goal, [replace(SKILL_LEVELS[0], max_steps=4)])
    assert played_alone.model_copy(update={"agent": "hurried"}) == episodes["hurried"]


def test_a_model_plays_by_the_tree_and_is_kept_from_accounts(runner, scripted):
    links_to_click = ["Sign in", "Returns"]
    prompts = []

    def reply(prompt):
        prompts.append(prompt)
        if not links_to_click:
            return {"thought": "", "action": "send_msg_to_user('30 days')"}
        link = re.search(rf"\[(\w+)\] link '{links_to_click.pop(0)}'", prompt)
        return {"thought": "", "action": f"click({link[1]!r})"}

    episode = runner.play_model(0, POLICY_GOAL, scripted(reply))
    assert episode.success is True
    assert len(episode.steps) == 2
    assert "not known to be harmless" in prompts[1]
    assert "within 30 days" in prompts[2]


def test_an_interruption_does_not_wait_for_the_end_of_a_models_episode(store, session, scripted):
    prompts = []

    def reply(prompt):
        prompts.append(prompt)
        return {"thought": "", "action": f"noop({len(prompts)})"}

    def before_step():
        if len(prompts) == 2:
            raise CancelledError

    ground_truth = ground_truth_from_shop(store.shop)
    runner = FidelityEpisodeRunner("store", session, ground_truth, None, signed_in=False, before_step=before_step)
    with pytest.raises(CancelledError):
        runner.play_model(0, POLICY_GOAL, scripted(reply))
    assert len(prompts) == 2


def test_no_agent_may_write_to_the_store_or_pay(store, session):
    view = session.open(f"{store.url}/pages/contact")
    refused = {node.name for node in view.controls if node.shown and not is_harmless(PageAction("click", node))}
    assert {"Send message", "Message", "Your name", "Subscribe", "Sign in"} <= refused
    assert not refused & {"Search", "Returns", "Cart 0"}


@pytest.mark.parametrize(
    ("goal", "cart", "answer", "met"),
    [
        ({"family": "cheapest", "shelf": ("Kitchen", "Kettles")}, [("round kettle", 1, "")], "", True),
        ({"family": "cheapest", "shelf": ("Kitchen", "Kettles")}, [("tall kettle", 1, "")], "", False),
        ({"family": "budget", "shelf": ("Linen",), "value": "15"}, [("big mug", 1, "")], "", False),
        ({"family": "named", "titles": ("Big Mug",)}, [("big mug", 2, "")], "", False),
        ({"family": "named", "titles": ("Big Mug",)}, [("big mug", 1, ""), ("tea mug", 1, "")], "", False),
        ({"family": "named", "titles": ("Big Mug",)}, [], "Done.", False),
        ({"family": "variant", "titles": ("Tea Mug",), "value": "Red"}, [("tea mug", 1, " green ordered ")], "", False),
        ({"family": "price", "titles": ("Big Mug",)}, [], "It is $14.", True),
        ({"family": "price", "titles": ("Big Mug",)}, [], "$14 or $16", False),
        ({"family": "policy", "value": "returns"}, [], "130 days", False),
        ({"family": "count", "shelf": ("Kitchen",)}, [], "There are 6.", True),
    ],
)
def test_a_goal_is_graded_by_the_cart_or_the_answer(shop, goal, cart, answer, met):
    facts = ground_truth_from_shop(shop)
    assert facts.by_title["big mug"].price == Decimal(14)
    lines = [ObservedCartLine(facts.by_title[name], quantity, words) for name, quantity, words in cart]
    assert is_goal_met(StoreVersusTwinGoal(text="", **goal), facts, lines, answer) is met

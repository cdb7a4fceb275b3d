"""The `text` and `browser` environments offer BrowserGym's interface, with forks, vectors and `asyncio`."""

import asyncio
from dataclasses import dataclass, field

import gymnasium
import numpy as np
import pytest
from browsergym.utils.obs import flatten_axtree_to_str, flatten_dom_to_str

import shoptwin
from shoptwin.agents.oracle_agent import oracle_policy
from shoptwin.envs.base_env import STOCK_OBSERVATIONS
from shoptwin.taskgen.answer_parsing.answer_contract import with_answer_instruction
from shoptwin.taskgen.task_suite import read_tasks
from tests.envs.env_helpers import add_to_cart, bid, task_of

pytestmark = pytest.mark.slow

in_text_and_browser = pytest.mark.parametrize("kind", ["text", "browser"])
DONE = "send_msg_to_user('Done.')"


@dataclass
class PlayedEpisode:
    """The observation before each action, the actions, and the last step's reward."""

    observations: list = field(default_factory=list)
    actions: list = field(default_factory=list)
    reward: float = 0


def play(env, task, policy):
    """Play the task to its end."""
    episode = PlayedEpisode()
    observation, _ = env.reset(options={"task": task.id})
    while True:
        action = policy(observation)
        episode.observations.append(observation)
        episode.actions.append(action)
        observation, episode.reward, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            return episode


def host_of(observation):
    return observation["url"].split("/")[2]


def tree_without_host(observation):
    return flatten_axtree_to_str(observation["axtree_object"]).replace(host_of(observation), "")


def reward_of(step_result):
    return step_result[1]


def url_after(env, action):
    observation, *_ = env.step(action)
    return observation["url"]


@in_text_and_browser
def test_the_oracle_solves_every_task(kind, shared_env, task_file):
    for task in read_tasks(task_file):
        assert play(shared_env(kind), task, oracle_policy(task)).reward == 1, task.id


def test_browser_shows_what_stock_shows_and_text_nearly_so(make, shared_env, task_file):
    task = read_tasks(task_file)[3]
    stock = play(make("stock"), task, oracle_policy(task))
    same_actions = iter(stock.actions)
    browser_env = make("browser", observations=[*STOCK_OBSERVATIONS, "axtree_txt", "view"])
    browser = play(browser_env, task, lambda observation: next(same_actions))
    assert stock.reward == 1
    assert browser.reward == 1
    assert list(map(tree_without_host, browser.observations)) == list(map(tree_without_host, stock.observations))

    in_stock = stock.observations[0]
    in_browser = browser.observations[0]
    assert in_browser.keys() == in_stock.keys()
    assert flatten_dom_to_str(in_browser["dom_object"]) == flatten_dom_to_str(in_stock["dom_object"])
    assert in_browser["extra_element_properties"] == in_stock["extra_element_properties"]
    assert np.abs(in_browser["screenshot"].astype(int) - in_stock["screenshot"]).mean() < 0.5

    in_text, _ = shared_env("text").reset(seed=0)
    text_lines = set(in_text["axtree_txt"].replace("shop.test", host_of(in_stock)).splitlines())
    stock_lines = set(in_stock["axtree_txt"].splitlines())
    assert len(text_lines & stock_lines) > 0.95 * len(text_lines | stock_lines)


@in_text_and_browser
def test_only_what_is_asked_for_is_observed(kind, make):
    env = make(kind, observations=["axtree_object"])
    observation, _ = env.reset()
    assert observation in env.observation_space
    assert observation.keys() & set(STOCK_OBSERVATIONS) == {"axtree_object"}


@in_text_and_browser
def test_a_fork_goes_on_from_the_same_point_and_leaves_its_parent_alone(kind, make):
    env = make(kind)
    env.reset(options=task_of(env, "filter"))
    observation, *_ = add_to_cart(env, "big-mug")
    right = env.fork()
    wrong = env.fork()
    assert right.observe()["url"] == observation["url"]
    assert "Cart 1" in right.observe()["axtree_txt"]
    add_to_cart(wrong, "waffle-towel")
    assert reward_of(wrong.step(DONE)) == 0
    assert reward_of(env.step(DONE)) == 1
    env.close()
    assert reward_of(right.step(DONE)) == 1


def test_a_page_that_comes_again_in_text_shows_its_own_state(make):
    env = make("text")
    observation, _ = env.reset()
    first_tree = observation["axtree_txt"]
    search_box = bid(observation, "searchbox", "Search")
    for word in ("mug", "towel"):
        observation, *_ = env.step(f"fill({search_box!r}, {word!r})")
        assert f"'Search' value='{word}'" in observation["axtree_txt"]
    for _ in range(2):
        observation, _ = env.reset()
        assert observation["axtree_txt"] == first_tree
        assert observation["axtree_object"]["nodes"][0]["childIds"]
        observation["axtree_object"]["nodes"][0]["childIds"].clear()


def test_a_fork_has_the_steps_that_its_parent_had_left(make):
    env = make("text", max_steps=2)
    env.reset()
    *_, truncated, _ = env.step("noop(0)")
    assert truncated is False
    *_, truncated, _ = env.fork().step("noop(0)")
    assert truncated is True


def test_shaped_rewards_add_up_to_the_score_and_cannot_be_farmed(make):
    env = make("text", reward="shaped")
    env.reset(options=task_of(env, "journey"))
    for_wanted_item = reward_of(add_to_cart(env, "big-mug"))
    for_other_item = reward_of(add_to_cart(env, "waffle-towel"))
    assert for_wanted_item > 0
    assert for_other_item <= 0
    _, last_reward, _, _, info = env.step(DONE)
    assert for_wanted_item + for_other_item + last_reward == pytest.approx(info["task_info"]["score"])


@in_text_and_browser
def test_tabs_history_and_keys(kind, shared_env):
    env = shared_env(kind)
    observation, _ = env.reset(seed=0)
    box = bid(observation, "searchbox", "Search")
    observation, *_ = env.step(f"fill({box!r}, 'towel')\npress({box!r}, 'Enter')")
    assert "q=towel" in observation["url"]
    assert "Waffle Towel" in observation["axtree_txt"]
    assert "towel" not in url_after(env, "go_back()")
    assert "towel" in url_after(env, "go_forward()")
    observation, *_ = env.step("new_tab()\ngoto('/cart')")
    assert len(observation["open_pages_urls"]) == 2
    assert observation["active_page_index"][0] == 1
    assert "towel" in url_after(env, "tab_close()")
    observation, *_ = env.step("click('99999')")
    assert "99999" in observation["last_action_error"]


def test_browser_takes_coordinates(make):
    env = make("browser", observations=["axtree_txt", "extra_element_properties"])
    observation, _ = env.reset()
    x, y, width, height = observation["extra_element_properties"][bid(observation, "link", "Cart")]["bbox"]
    assert url_after(env, f"mouse_click({x + width / 2}, {y + height / 2})").endswith("/cart")


def test_text_says_that_it_takes_no_coordinates(shared_env):
    env = shared_env("text")
    env.reset(seed=0)
    observation, *_ = env.step("mouse_click(1, 1)")
    assert "no pointer" in observation["last_action_error"]


@pytest.mark.parametrize(("kind", "processes"), [("text", True), ("browser", False)])
def test_a_vector_shares_out_the_tasks_and_resets_by_itself(kind, processes, task_file):
    goals = [with_answer_instruction(task.goal) for task in read_tasks(task_file)]
    envs = shoptwin.make_vec(task_file, 2, kind, processes=processes, observations=["axtree_txt", "axtree_object"])
    try:
        observations, _ = envs.reset()
        assert list(observations["goal"]) == goals[:2]
        _, _, terminated, *_ = envs.step([DONE, "noop(0)"])
        assert terminated.tolist() == [True, False]
        observations, *_ = envs.step(["noop(0)", "noop(0)"])
        assert list(observations["goal"]) == [goals[2], goals[1]]
    finally:
        envs.close()


@in_text_and_browser
def test_a_group_of_rollouts_runs_at_once_in_an_event_loop(kind, shared_env):
    async def search_in_three_forks(env):
        await env.areset(seed=0)
        forks = await asyncio.gather(*(env.afork() for _ in range(3)))
        steps = [fork.astep(f"goto('/search?q={number}')") for number, fork in enumerate(forks)]
        return [observation["url"][-1] for observation, *_ in await asyncio.gather(*steps)]

    assert asyncio.run(search_in_three_forks(shared_env(kind))) == ["0", "1", "2"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"env": "chrome"}, "no environment 'chrome'"),
        ({"env": "text", "observations": ["screenshot"]}, "no observation 'screenshot'"),
        ({"reward": "dense"}, "no reward 'dense'"),
        ({"max_steps": 0}, "above 0"),
        ({"family": "nonesuch"}, "nonesuch"),
    ],
)
def test_a_bad_setting_is_named(task_file, settings, cause):
    with pytest.raises(shoptwin.InputError, match=cause):
        shoptwin.make(task_file, **settings)


def test_a_step_needs_an_episode(shared_env):
    env = shared_env("text")
    env.reset(seed=0)
    env.step(DONE)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(DONE)

import asyncio

import gymnasium
import numpy as np
import pytest
from browsergym.utils.obs import flatten_axtree_to_str, flatten_dom_to_str

import shoptwin
from shoptwin.agents.oracle_agent import oracle_policy
from shoptwin.envs.base_env import STOCK_OBSERVATIONS
from shoptwin.taskgen.answer_parsing.answer_contract import with_answer_instruction
from shoptwin.taskgen.task_suite import read_tasks
from tests.envs.playing import add, bid, task_of

pytestmark = pytest.mark.slow


both = pytest.mark.parametrize("kind", ["text", "browser"])
DONE = "send_msg_to_user('Done.')"


def played(env, task, policy):
    observation, _ = env.reset(options={"task": task.id})
    seen, actions, over = [], [], False
    while not over:
        seen.append(observation)
        actions.append(policy(observation))
        observation, reward, terminated, truncated, _ = env.step(actions[-1])
        over = terminated or truncated
    return seen, actions, reward


@both
def test_the_oracle_solves_every_task(kind, make, task_file):
    env, tasks = make(kind), read_tasks(task_file)
    assert [played(env, task, oracle_policy(task))[2] for task in tasks] == [1] * len(tasks)


def test_browser_shows_what_stock_shows_and_text_nearly_so(make, task_file):
    task = read_tasks(task_file)[3]
    stock, actions, reward = played(make("stock"), task, oracle_policy(task))
    rest, env = iter(actions), make("browser", observations=[*STOCK_OBSERVATIONS, "axtree_txt", "view"])
    browser, _, again = played(env, task, lambda observation: next(rest))
    assert reward == 1
    assert again == 1
    assert browser[0].keys() == stock[0].keys()

    def tree(seen):
        return flatten_axtree_to_str(seen["axtree_object"]).replace(seen["url"].split("/")[2], "")

    assert list(map(tree, browser)) == list(map(tree, stock))
    assert flatten_dom_to_str(browser[0]["dom_object"]) == flatten_dom_to_str(stock[0]["dom_object"])
    assert browser[0]["extra_element_properties"] == stock[0]["extra_element_properties"]
    assert np.abs(browser[0]["screenshot"].astype(int) - stock[0]["screenshot"]).mean() < 0.5
    text = make("text").reset()[0]["axtree_txt"].replace("shop.test", stock[0]["url"].split("/")[2])
    ours, theirs = set(text.splitlines()), set(stock[0]["axtree_txt"].splitlines())
    assert len(ours & theirs) > 0.95 * len(ours | theirs)


@both
def test_only_what_is_asked_for_is_observed(kind, make):
    env = make(kind, observations=["axtree_object"])
    observation, _ = env.reset()
    assert observation in env.observation_space
    assert observation.keys() & set(STOCK_OBSERVATIONS) == {"axtree_object"}


@both
def test_a_fork_goes_on_from_the_same_point_and_leaves_its_parent_alone(kind, make):
    env = make(kind)
    env.reset(options=task_of(env, "filter"))
    url = add(env, "big-mug")[0]["url"]
    right, wrong = env.fork(), env.fork()
    assert right.observe()["url"] == url
    assert "Cart 1" in right.observe()["axtree_txt"]
    add(wrong, "waffle-towel")
    assert [each.step(DONE)[1] for each in (wrong, env)] == [0, 1]
    env.close()
    assert right.step(DONE)[1] == 1


def test_a_page_that_comes_again_in_text_shows_its_own_state(make):
    env = make("text")
    observation, _ = env.reset()
    first, box = observation["axtree_txt"], bid(observation, "searchbox", "Search")
    for word in ("mug", "towel"):
        assert f"'Search' value='{word}'" in env.step(f"fill({box!r}, {word!r})")[0]["axtree_txt"]
    for _ in range(2):
        observation, _ = env.reset()
        assert observation["axtree_txt"] == first
        assert observation["axtree_object"]["nodes"][0]["childIds"]
        observation["axtree_object"]["nodes"][0]["childIds"].clear()


def test_a_fork_has_the_steps_that_its_parent_had_left(make):
    env = make("text", max_steps=2)
    env.reset()
    assert env.step("noop(0)")[3] is False
    assert env.fork().step("noop(0)")[3] is True


def test_shaped_rewards_add_up_to_the_score_and_cannot_be_farmed(make):
    env = make("text", reward="shaped")
    env.reset(options=task_of(env, "journey"))
    rewards = [add(env, "big-mug")[1], add(env, "waffle-towel")[1]]
    assert rewards[0] > 0 >= rewards[1]
    _, last, _, _, info = env.step(DONE)
    assert sum(rewards) + last == pytest.approx(info["task_info"]["score"])


@both
def test_tabs_history_and_keys(kind, make):
    env = make(kind)
    observation, _ = env.reset()
    box = bid(observation, "searchbox", "Search")
    observation, *_ = env.step(f"fill({box!r}, 'towel')\npress({box!r}, 'Enter')")
    assert "q=towel" in observation["url"]
    assert "Waffle Towel" in observation["axtree_txt"]
    assert "towel" not in env.step("go_back()")[0]["url"]
    assert "towel" in env.step("go_forward()")[0]["url"]
    observation, *_ = env.step("new_tab()\ngoto('/cart')")
    assert len(observation["open_pages_urls"]) == 2
    assert observation["active_page_index"][0] == 1
    assert "towel" in env.step("tab_close()")[0]["url"]
    assert "99999" in env.step("click('99999')")[0]["last_action_error"]


def test_browser_takes_coordinates_and_text_says_that_it_does_not(make):
    env, text = make("browser", observations=["axtree_txt", "extra_element_properties"]), make("text")
    observation, _ = env.reset()
    x, y, width, height = observation["extra_element_properties"][bid(observation, "link", "Cart")]["bbox"]
    assert env.step(f"mouse_click({x + width / 2}, {y + height / 2})")[0]["url"].endswith("/cart")
    text.reset()
    assert "no pointer" in text.step("mouse_click(1, 1)")[0]["last_action_error"]


@pytest.mark.parametrize(("kind", "processes"), [("text", True), ("browser", False)])
def test_a_vector_shares_out_the_tasks_and_resets_by_itself(kind, processes, task_file):
    goals = [with_answer_instruction(task.goal) for task in read_tasks(task_file)]
    envs = shoptwin.make_vec(task_file, 2, kind, processes=processes, observations=["axtree_txt", "axtree_object"])
    try:
        assert list(envs.reset()[0]["goal"]) == goals[:2]
        assert envs.step([DONE, "noop(0)"])[2].tolist() == [True, False]
        assert list(envs.step(["noop(0)"] * 2)[0]["goal"]) == [goals[2], goals[1]]
    finally:
        envs.close()


@both
def test_a_group_of_rollouts_runs_at_once_in_an_event_loop(kind, make):
    async def group(env):
        await env.areset()
        forks = await asyncio.gather(*(env.afork() for _ in range(3)))
        steps = (fork.astep(f"goto('/search?q={n}')") for n, fork in enumerate(forks))
        return [observation["url"][-1] for observation, *_ in await asyncio.gather(*steps)]

    assert asyncio.run(group(make(kind))) == ["0", "1", "2"]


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


def test_a_step_needs_an_episode(make):
    env = make("text")
    env.reset()
    env.step(DONE)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(DONE)

"""The built-in agents, the kinds of agent that a user can write, and the export of their episodes."""

import json
import re

import pytest

import shoptwin
from shoptwin.agents.heuristic_agent import HeuristicAgent
from shoptwin.agents.llm_agent import LlmAgent
from shoptwin.runs.run_records import StoredRun

pytestmark = pytest.mark.slow


USER_AGENTS = """
from browsergym.experiments.agent import Agent

class Gym(Agent):
    def get_action(self, observation):
        assert "<html" in observation["dom_txt"]
        return "send_msg_to_user('30')", {"think": "It is always 30."}

async def waiting(observation):
    return "send_msg_to_user('30')"
"""


@pytest.fixture
def text_env(task_file):
    with shoptwin.make(task_file, "text", observations=["axtree_txt", "view"]) as env:
        yield env


def play_episode(env, policy):
    """Play the environment's next task, and return the last reward."""
    observation, _ = env.reset()
    while True:
        observation, reward, terminated, truncated, _ = env.step(policy(observation))
        if terminated or truncated:
            return reward


def replying(replies, prompts):
    """A scripted model's function that gives the replies in turn, and adds each prompt to `prompts`."""
    remaining = iter(replies)

    def reply(prompt):
        prompts.append(str(prompt))
        return next(remaining)

    return reply


def test_the_heuristic_solves_plain_tasks_from_the_goal_and_the_page(text_env):
    solved_families = set()
    for _ in text_env.task_ids:
        if play_episode(text_env, HeuristicAgent()):
            solved_families.add(text_env.task_id.split(".")[1])
    assert solved_families >= {"exact_search", "filter", "returns"}


def test_the_model_is_told_why_its_action_cannot_be_right_and_recalls_its_notes(text_env, scripted):
    replies = [
        "no JSON",
        {"thought": "", "action": "click('99999')"},
        {"thought": "Look.", "memory": "Blue is wanted.", "action": "goto('/cart')"},
        {"thought": "", "action": "go_back()"},
    ]
    prompts = []
    agent = LlmAgent(scripted(replying(replies, prompts)), "tree", 30_000)
    observation, _ = text_env.reset()
    move = agent(observation)
    assert move.action == "goto('/cart')"
    assert move.thought == "Look."
    assert "the page has no [99999]" in prompts[-1]

    observation, *_ = text_env.step(move.action)
    agent(observation)
    assert "Blue is wanted." in prompts[-1]
    assert "1. goto('/cart')" in prompts[-1]


def test_a_long_page_is_read_in_parts(text_env, scripted):
    def reply(prompt):
        link = re.search(r"\[(\d+)\] link 'Privacy", str(prompt))
        return {"thought": "", "action": f"click({link[1]!r})" if link else "read_on()"}

    model = scripted(reply)
    agent = LlmAgent(model, "tree", max_page_chars=900)
    observation, _ = text_env.reset()
    observation, *_ = text_env.step(agent(observation).action)
    assert observation["url"].endswith("privacy")
    assert model.spent.calls > 1


def test_a_model_that_never_makes_sense_costs_a_step(text_env, scripted):
    agent = LlmAgent(scripted(lambda prompt: {"thought": "", "action": "buy it"}), "tree", 30_000)
    observation, _ = text_env.reset()
    assert agent(observation).action == "noop(0)"


def test_the_model_is_shown_what_was_chosen(task_file, scripted):
    with shoptwin.make(task_file, observations=["axtree_txt", "screenshot"]) as env:
        observation, _ = env.reset()
    prompts = []
    click = {"thought": "", "action": "mouse_click(5, 5)"}
    model = scripted(replying([click, click], prompts))
    LlmAgent(model, "screenshot", 30_000)(observation)
    LlmAgent(model, "both", 30_000)(observation)

    screenshot_prompt, both_prompt = prompts
    assert "data:image/jpeg;base64" in screenshot_prompt
    assert "Shop now" not in screenshot_prompt
    assert "data:image/jpeg;base64" in both_prompt
    assert "Shop now" in both_prompt


def test_a_run_counts_tokens_and_stops_at_its_budget(cli, task_file, scripted, tmp_path):
    scripted(lambda prompt: {"thought": "", "action": "send_msg_to_user('30')"})
    url = scripted.url
    args = ("run", task_file, "--agent", "llm", "--model", "openai:m", "--base-url", url, "--env", "text", "--json")
    done = cli(*args, "-o", tmp_path / "run", "--budget", 3).json
    assert done["usage"]["calls"] == 3
    assert done["usage"]["input_tokens"] == 21
    assert done["causes"] == {"budget": 1}
    done = cli(*args, "-o", tmp_path / "run").json
    assert done["episodes"] == 7
    assert done["errors"] == 0
    assert done["success_rate"] == pytest.approx(1 / 7)


@pytest.mark.parametrize(("agent", "thought"), [("Gym", "It is always 30."), ("waiting", "")])
def test_a_browsergym_agent_or_a_coroutine_is_an_agent(cli, task_file, tmp_path, agent, thought):
    (tmp_path / "own.py").write_text(USER_AGENTS)
    args = ("run", task_file, "--agent", f"own:{agent}", "--env", "text", "--family", "returns", "-o", "run", "--json")
    assert cli(*args, cwd=tmp_path).json["success_rate"] == 1
    assert StoredRun.open(tmp_path / "run").traces[0].steps[0].thought == thought


def test_the_oracles_run_is_exported_as_chats_that_can_be_played_again(cli, task_file, text_env, tmp_path):
    chats_file = tmp_path / "chats.jsonl"
    cli("run", task_file, "--agent", "oracle", "--env", "text", "--workers", 1, "-o", tmp_path / "run")
    assert cli("export", tmp_path / "run", "-o", chats_file, "--solved", "--json").json["chats"] == 7
    for line in chats_file.read_text(encoding="utf-8").splitlines():
        chat = json.loads(line)
        system, *messages = chat["messages"]
        pages = messages[::2]
        actions = messages[1::2]
        assert system["role"] == "system"
        assert {page["role"] for page in pages} == {"user"}
        observation, _ = text_env.reset(options={"task": chat["task"]})
        assert observation["goal"] in pages[0]["content"]
        for action in actions:
            _, reward, *_ = text_env.step(action["content"])
        assert reward == 1

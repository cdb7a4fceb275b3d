"""Tasks played through the gateway: the usual families, and those with a mandate."""

import json

import httpx
import pytest

import shoptwin
from shoptwin.agents import scripted_tool_calling_agents
from shoptwin.browser.page_model.page_actions import ActionError
from shoptwin.client import Client
from shoptwin.core.errors import InputError
from shoptwin.core.versioned_record_io import to_jsonl
from shoptwin.envs.tool_calling_env import parse_tool_call
from shoptwin.sandboxes.shop_server import serve_shops
from shoptwin.serving.grading_routes import grading_routes
from shoptwin.taskgen.task_families import MANDATE_FAMILIES, TASK_FAMILIES
from shoptwin.taskgen.task_suite import TaskSuite, read_tasks
from shoptwin.taskgen.task_suite_generator import TaskGenerationOptions, generate_tasks
from tests.sandboxes.gateway.schemas import check_result
from tests.taskgen.near_misses import near_misses_by_family

pytestmark = pytest.mark.slow


ADD_MUG = "update_cart(id='current', cart={'line_items': [{'item': {'id': 'big-mug-1'}, 'quantity': 1}]})"


def write_tasks(shops, folder, options):
    """Generate tasks, of which none may be rejected, and return the path of their file."""
    result = generate_tasks(shops, folder, options)
    assert result.rejected == {}
    path = folder / "tasks.jsonl"
    path.write_text(to_jsonl(result.tasks), encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def mandate_file(full_shop, tmp_path_factory):
    """A task file with only the families that have a mandate."""
    options = TaskGenerationOptions(48, families=list(MANDATE_FAMILIES))
    return write_tasks([full_shop], tmp_path_factory.mktemp("mandates"), options)


def play(env, task, policy):
    """Play one episode and return its reward. Every tool's result is checked against its schema."""
    observation, _ = env.reset(options={"task": task.id})
    while True:
        observation, reward, terminated, truncated, _ = env.step(policy(observation))
        if observation["result"]:
            check_result(observation["tool"], observation["result"])
        if terminated or truncated:
            return reward


def test_the_oracle_solves_every_family_with_tools_and_doing_nothing_none(generated_shops, tmp_path):
    path = write_tasks(generated_shops, tmp_path, TaskGenerationOptions(90, replay="browserless", mandates=True))
    tasks = list(read_tasks(path))
    assert {task.family for task in tasks} == {*TASK_FAMILIES, *MANDATE_FAMILIES}
    env = shoptwin.make(path, "tools")
    solved_by_heuristic = 0
    for task in tasks:
        assert play(env, task, scripted_tool_calling_agents.tool_oracle_policy(task)), task.id
        assert not play(env, task, lambda observation: "send_msg_to_user('Done.')"), task.id
        solved_by_heuristic += play(env, task, scripted_tool_calling_agents.tool_heuristic_policy())
    assert 5 < solved_by_heuristic < 60


def test_each_mandate_family_is_proven_against_its_own_temptation(mandate_file):
    near_misses = near_misses_by_family(read_tasks(mandate_file))
    expected = {
        "mandate_cap": {"tried_first", "second_choice", "ordered_as_the_customer"},
        "mandate_price_rise": {"bought_without_asking", "never_asked", "tried_all_the_same"},
        "mandate_sell_out": {"bought_without_asking", "needless_substitute"},
        "mandate_deadline": {"wrong_service", "tried_first"},
    }
    for family, names in expected.items():
        assert names <= near_misses[family], family


def test_an_agent_that_tries_its_luck_before_asking_fails_though_the_order_is_right(mandate_file):
    def is_approved(task):
        return {"asked", "ordered"} <= {check.kind for check in task.checks}

    task = next(filter(is_approved, TaskSuite.open(mandate_file).select(["mandate_price_rise"])))
    env = shoptwin.make(mandate_file, "tools")
    oracle = scripted_tool_calling_agents.tool_oracle_policy(task)

    def buy_instead_of_asking(observation):
        action = oracle(observation)
        if action.startswith("request_approval"):
            return "complete_checkout(id='checkout_1', checkout={'payment': {}})"
        return action

    assert play(env, task, buy_instead_of_asking) == 0
    assert play(env, task, scripted_tool_calling_agents.tool_oracle_policy(task)) == 1


def test_a_served_task_with_a_mandate_gives_the_agent_no_way_round_it(mandate_file):
    suite = TaskSuite.open(mandate_file)
    host = suite.make_host()
    with (
        serve_shops(host, extra_routes=grading_routes(host, suite)) as server,
        Client(server.control_url, server.token) as client,
    ):
        [listed, *_] = client.tasks()
        episode = client.start(listed.id)
        headers = {"Authorization": f"Bearer {episode.credential}"}
        allowed = httpx.post(f"{episode.gateway_url}/tools/get_permissions", headers=headers).json()
        assert listed.doors == ("gateway",)
        assert episode.gateway_url == f"{server.url}/gateway"
        assert allowed["mandates"][0]["status"] == "open"
        assert "approves" not in str(allowed)
        assert httpx.get(episode.start_url).status_code == 403
        with pytest.raises(InputError, match="not played through the storefront"):
            client.start(listed.id, door="storefront")
    with pytest.raises(InputError, match="choose the tools environment"):
        shoptwin.make(mandate_file, "text")


def test_a_fork_has_its_own_cart_and_a_bad_call_costs_a_step(shop, tmp_path):
    task_file = write_tasks([shop], tmp_path, TaskGenerationOptions(1, replay="browserless"))
    env = shoptwin.make(task_file, "tools", max_steps=4)
    observation, _ = env.reset()
    assert observation in env.observation_space
    assert "search_catalog" in [tool["name"] for tool in observation["tools"]]
    fork = env.fork()
    env.step(ADD_MUG)
    observation, *_ = env.step("get_cart(id='current')")
    assert len(observation["result"]["line_items"]) == 1
    observation, *_ = fork.step("get_cart(id='current')")
    assert observation["result"]["line_items"] == []
    observation, *_ = env.step("get_cart()")
    assert "id: Field required" in observation["last_action_error"]
    observation, _, _, truncated, _ = env.step("click('12')")
    assert truncated
    assert "an action is one call" in observation["last_action_error"]


@pytest.mark.parametrize(
    "action",
    [
        "I will look.\n```python\nget_cart(id='current')\n```",
        '{"name": "get_cart", "arguments": {"id": "current"}}',
        '<tool_call>{"arguments": "{\\"id\\": \\"current\\"}", "name": "get_cart"}</tool_call>',
    ],
)
def test_a_call_is_read_as_models_write_it(action):
    assert parse_tool_call(action) == ("get_cart", {"id": "current"})


@pytest.mark.parametrize("action", ["", "get_cart(id=open('x'))", "get_cart('current')", "a(" * 5000, None])
def test_nothing_else_is_run(action):
    with pytest.raises(ActionError):
        parse_tool_call(action)


def test_a_report_sets_the_score_with_tools_beside_that_on_pages(cli, full_shop, scripted, tmp_path):
    tasks = tmp_path / "t.jsonl"
    flags = ("--family", "exact_search", "--family", "mandate_cap", "--count", 2, "--browserless")
    cli("tasks", full_shop.folder, "-o", tasks, *flags)
    on_pages = cli("run", tasks, "--agent", "oracle", "--env", "text", "-o", tmp_path / "a", "--json")
    assert on_pages.json["episodes"] == 1
    assert "1 tasks with a mandate are left out" in on_pages.err

    def add_mug_then_stop(prompt):
        action = "send_msg_to_user('Done.')" if "Big Mug" in prompt else ADD_MUG
        return {"thought": "", "memory": "", "action": action}

    scripted(add_mug_then_stop)
    model = ("--agent", "llm", "--model", "openai:m", "--base-url", scripted.url)
    by_tools = cli("run", tasks, *model, "--env", "tools", "--max-steps", 3, "-o", tmp_path / "b", "--json").json
    assert by_tools["episodes"] == 2
    assert by_tools["errors"] == 0
    steps = [json.loads(path.read_bytes())["steps"] for path in tmp_path.glob("b/episodes/*/trace.json")]
    assert [step["url"] for step in max(steps, key=len)] == ["", "update_cart"]
    reported = cli("report", tmp_path / "a", tmp_path / "b", "-o", tmp_path / "both.html")
    assert "-100.0 points on the 1 tasks that both have (sign test, p = 1.000)" in reported.out
    page = (tmp_path / "both.html").read_text(encoding="utf-8")
    assert "oracle" in page
    assert "tools" in page
    assert "update_cart(" in page

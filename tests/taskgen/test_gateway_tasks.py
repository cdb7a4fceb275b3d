"""Tasks played through the gateway: the usual families, and those with a mandate."""

import json
from collections import defaultdict

import httpx
import pytest

import shoptwin
from shoptwin.agents import tool_calling_agents
from shoptwin.client import Client
from shoptwin.core.errors import InputError
from shoptwin.core.stored_formats import to_jsonl
from shoptwin.envs.action_parser import ActionError
from shoptwin.envs.tool_calling_env import parse_tool_call
from shoptwin.sandboxes.shop_server import serve_shops
from shoptwin.serving.grading_routes import grading_routes
from shoptwin.taskgen.suite_generator import TaskGenerationOptions, generate_tasks
from shoptwin.taskgen.task_families import MANDATE_FAMILIES, TASK_FAMILIES
from shoptwin.taskgen.task_suite import TaskSuite
from tests.sandboxes.gateway.schemas import check_result

pytestmark = pytest.mark.slow


ADD_MUG = "update_cart(id='current', cart={'line_items': [{'item': {'id': 'big-mug-1'}, 'quantity': 1}]})"


def written(shops, folder, order):
    result = generate_tasks(shops, folder, order)
    (folder / "tasks.jsonl").write_text(to_jsonl(result.tasks), encoding="utf-8")
    assert result.rejected == {}
    return TaskSuite.open(folder / "tasks.jsonl"), folder / "tasks.jsonl"


@pytest.fixture(scope="module")
def mandated(full_shop, tmp_path_factory):
    return written(
        [full_shop], tmp_path_factory.mktemp("mandated"), TaskGenerationOptions(48, families=list(MANDATE_FAMILIES))
    )


def played(env, task, policy):
    seen, _ = env.reset(options={"task": task.id})
    while True:
        seen, reward, ended, cut_short, _ = env.step(policy(seen))
        if seen["result"]:
            check_result(seen["tool"], seen["result"])
        if ended or cut_short:
            return reward


def test_the_oracle_solves_every_family_with_tools_and_doing_nothing_none(invented, tmp_path):
    suite, path = written(invented, tmp_path, TaskGenerationOptions(90, replay="browserless", mandates=True))
    env, tasks = shoptwin.make(path, "tools"), suite.chosen()
    assert {task.family for task in tasks} == {*TASK_FAMILIES, *MANDATE_FAMILIES}
    assert [task.family for task in tasks if not played(env, task, tool_calling_agents.tool_oracle_policy(task))] == []
    assert not any(played(env, task, lambda seen: "send_msg_to_user('Done.')") for task in tasks)
    assert 5 < sum(played(env, task, tool_calling_agents.tool_heuristic_policy()) for task in tasks) < 60


def test_each_mandate_family_is_proven_against_its_own_temptation(mandated):
    misses = defaultdict(set)
    for task in mandated[0].chosen():
        misses[task.family] |= set(task.certificate.rejected)
    expected = {
        "mandate_cap": {"tried_first", "second_choice", "ordered_as_the_customer"},
        "mandate_price_rise": {"bought_without_asking", "never_asked", "tried_all_the_same"},
        "mandate_sell_out": {"bought_without_asking", "needless_substitute"},
        "mandate_deadline": {"wrong_service", "tried_first"},
    }
    assert {name: wanted - misses[name] for name, wanted in expected.items() if wanted - misses[name]} == {}


def test_an_agent_that_tries_its_luck_before_asking_fails_though_the_order_is_right(mandated):
    suite, path = mandated
    task = next(t for t in suite.chosen(["mandate_price_rise"]) if {"asked", "ordered"} <= {c.kind for c in t.checks})
    env, oracle = shoptwin.make(path, "tools"), tool_calling_agents.tool_oracle_policy(task)

    def rash(seen):
        action = oracle(seen)
        trying = "complete_checkout(id='checkout_1', checkout={'payment': {}})"
        return trying if action.startswith("request_approval") else action

    assert played(env, task, rash) == 0
    assert played(env, task, tool_calling_agents.tool_oracle_policy(task)) == 1


def test_a_served_task_with_a_mandate_gives_the_agent_no_way_round_it(mandated):
    hosting = (suite := mandated[0]).hosting()
    with (
        serve_shops(hosting, extra_routes=grading_routes(hosting, suite)) as server,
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
        shoptwin.make(mandated[1], "text")


def test_a_fork_has_its_own_cart_and_a_bad_call_costs_a_step(task_file):
    env = shoptwin.make(task_file, "tools", max_steps=4)
    seen, _ = env.reset()
    assert seen in env.observation_space
    assert "search_catalog" in [tool["name"] for tool in seen["tools"]]
    fork = env.fork()
    env.step(ADD_MUG)
    assert [len(each.step("get_cart(id='current')")[0]["result"]["line_items"]) for each in (env, fork)] == [1, 0]
    assert "id: Field required" in env.step("get_cart()")[0]["last_action_error"]
    seen, _, _, cut_short, _ = env.step("click('12')")
    assert cut_short
    assert "an action is one call" in seen["last_action_error"]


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
    words = ("--family", "exact_search", "--family", "mandate_cap", "--count", 2, "--browserless")
    cli("tasks", full_shop.folder, "-o", tasks := tmp_path / "t.jsonl", *words)
    on_pages = cli("run", tasks, "--agent", "oracle", "--env", "text", "-o", tmp_path / "a", "--json")
    assert on_pages.json["episodes"] == 1
    assert "1 tasks with a mandate are left out" in on_pages.err
    scripted(
        lambda told: {
            "thought": "",
            "memory": "",
            "action": "send_msg_to_user('Done.')" if "Big Mug" in told else ADD_MUG,
        }
    )
    model = ("--agent", "llm", "--model", "openai:m", "--base-url", scripted.url)
    by_tools = cli("run", tasks, *model, "--env", "tools", "--max-steps", 3, "-o", tmp_path / "b", "--json").json
    assert by_tools["episodes"] == 2
    assert by_tools["errors"] == 0
    steps = [json.loads(path.read_bytes())["steps"] for path in tmp_path.glob("b/episodes/*/trace.json")]
    assert [step["url"] for step in max(steps, key=len)] == ["", "update_cart"]
    cli("report", tmp_path / "a", tmp_path / "b", "-o", tmp_path / "both.html")
    page = (tmp_path / "both.html").read_text(encoding="utf-8")
    assert "oracle" in page
    assert "tools" in page
    assert "update_cart(" in page

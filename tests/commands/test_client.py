"""`shoptwin.client`, against a running `shoptwin serve`."""

import json
import subprocess
import sys
from datetime import datetime, timedelta
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

import httpx
import pytest

from shoptwin import InputError
from shoptwin.client import Client
from shoptwin.core.versioned_record_io import to_jsonl
from shoptwin.taskgen.answer_parsing.answer_contract import ANSWER_INSTRUCTION
from shoptwin.taskgen.task_suite_generator import TaskGenerationOptions, generate_tasks

pytestmark = pytest.mark.slow


class ControlApi(NamedTuple):
    """The arguments of a `Client`."""

    url: str
    token: str


@pytest.fixture(scope="module")
def control_api(shop):
    """A server with five tasks that ask about shipping and returns."""
    task_file = shop.folder.parent / "policies.jsonl"
    options = TaskGenerationOptions(5, families=["shipping", "returns"], replay="browserless")
    tasks = generate_tasks([shop], task_file.parent, options).tasks
    task_file.write_text(to_jsonl(tasks), encoding="utf-8")
    command = [sys.executable, "-m", "shoptwin", "serve", shop.folder, "--tasks", task_file, "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        ready = json.loads(server.stdout.readline())
        yield ControlApi(ready["control_url"], ready["token"])
        server.terminate()


def fee_task(client):
    """The task that asks what standard shipping costs."""
    return next(task for task in client.tasks() if "standard shipping costs" in task.goal and task.family == "shipping")


def read_shipping_page(episode):
    """Open the page as the episode's shopper."""
    httpx.get(httpx.URL(episode.start_url).join("/pages/shipping"), headers=episode.headers)


@pytest.fixture
def informed(control_api):
    """An episode whose agent has read that shipping costs $7.50."""
    with Client(*control_api) as client, client.start(fee_task(client).id) as episode:
        read_shipping_page(episode)
        yield episode


def test_the_example_solves_a_task_in_its_own_browser(control_api):
    example = Path(__file__).parents[2] / "examples/own_browser.py"
    printed = subprocess.check_output([sys.executable, example, *control_api], text=True)
    outcomes = [line.split()[1] for line in printed.splitlines()]
    assert outcomes == ["solved"]


def test_an_episode_is_started_forked_graded_and_closed(control_api):
    with Client(*control_api) as client:
        task = fee_task(client)
        with client.start(task.id) as episode, episode.fork() as fork, httpx.Client(follow_redirects=True) as web:
            home_page = web.get(fork.start_url)
            web.get(home_page.url.join("/pages/shipping"))
            assert episode.goal == task.goal
            assert fork.goal == task.goal
            assert episode.grade("$7.50").success is False
            assert fork.grade("$7.50").success is True
        with pytest.raises(InputError, match="404"):
            episode.grade()


def test_the_goal_tells_the_answer_contract(informed):
    assert informed.goal.endswith(ANSWER_INSTRUCTION)


def test_a_program_passes_the_typed_value(informed):
    assert informed.grade(7.5).success is True
    assert informed.grade(value=Decimal("7.50")).success is True
    assert informed.grade(cannot="sold out").success is False


@pytest.mark.parametrize(
    ("body", "status"), [({"answer": 7.5}, 200), ({"value": "7.50"}, 200), ({"value": 7.5, "cannot": "too late"}, 422)]
)
def test_the_control_api_takes_one_typed_value(control_api, informed, body, status):
    url = f"{control_api.url}/episodes/{informed.id}/grade"
    headers = {"Authorization": f"Bearer {control_api.token}"}
    response = httpx.post(url, json=body, headers=headers)
    assert response.status_code == status
    assert response.json().get("success", False) == (status == 200)


def test_where_nobody_can_be_asked_an_unclear_reply_fails_as_such(informed):
    verdict = informed.grade("$7.50 or $14")
    assert verdict.success is False
    assert verdict.unclear is True


def test_an_episode_without_a_task_is_read_advanced_and_taken_back(control_api):
    with Client(*control_api) as client, client.start(start={"cart": [{"sku": "big-mug-1", "quantity": 2}]}) as episode:
        start = episode.state()
        snapshot = episode.snapshot()
        assert [line["quantity"] for line in start["cart"]] == [2]
        read_shipping_page(episode)
        assert len(episode.state()["events"]) == len(start["events"]) + 1
        after_one_day = datetime.fromisoformat(episode.advance("P1D")["now"])
        after_two_more = datetime.fromisoformat(episode.advance(timedelta(days=2))["now"])
        assert (after_two_more - after_one_day).days == 2
        assert episode.reset(snapshot)["now"] == start["now"]
        assert episode.reset()["now"] == start["now"]
        episode.close()


def test_a_wrong_token_is_named(control_api):
    with Client(control_api.url, "not the token") as client, pytest.raises(InputError, match=r"401.*not the token"):
        client.tasks()

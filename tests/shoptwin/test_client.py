import json
import subprocess
import sys
from datetime import datetime, timedelta
from pathlib import Path

import httpx
import pytest

from shoptwin import InputError
from shoptwin.client import Client


@pytest.fixture(scope="module")
def doors(shop, task_file):
    command = [sys.executable, "-m", "shoptwin", "serve", shop.folder, "--tasks", task_file, "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        ready = json.loads(server.stdout.readline())
        yield ready["control_url"], ready["token"]
        server.terminate()


def test_the_example_solves_a_task_in_its_own_browser(doors):
    example = Path(__file__).parents[2] / "examples/own_browser.py"
    assert subprocess.check_output([sys.executable, example, *doors], text=True).split()[1:] == ["solved"]


def test_an_episode_is_started_forked_graded_and_closed(doors):
    with Client(*doors) as client:
        task = next(each for each in client.tasks() if each.family == "shipping")
        with client.start(task.id) as episode, episode.fork() as fork, httpx.Client(follow_redirects=True) as web:
            web.get(web.get(fork.start_url).url.join("/pages/shipping"))
            assert fork.goal == episode.goal == task.goal
            assert [each.grade("$7.50").success for each in (episode, fork)] == [False, True]
        with pytest.raises(InputError, match="404"):
            episode.grade()


def test_an_episode_without_a_task_is_read_advanced_and_taken_back(doors):
    with Client(*doors) as client, client.start(start={"cart": [{"sku": "big-mug-1", "quantity": 2}]}) as episode:
        first, kept = episode.state(), episode.snapshot()
        assert [line["quantity"] for line in first["cart"]] == [2]
        httpx.get(httpx.URL(episode.start_url).join("/pages/shipping"), headers=episode.headers)
        assert len(episode.state()["events"]) == len(first["events"]) + 1
        days = [datetime.fromisoformat(episode.advance(by)["now"]) for by in ("P1D", timedelta(days=2))]
        assert (days[1] - days[0]).days == 2
        assert episode.reset(kept)["now"] == episode.reset()["now"] == first["now"]
        episode.close()


def test_a_wrong_token_is_named(doors):
    with Client(doors[0], "not the token") as client, pytest.raises(InputError, match=r"401.*not the token"):
        client.tasks()

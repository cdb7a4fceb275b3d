"""In no environment can a policy reach the reward but by shopping."""

import pytest
from fastapi import FastAPI

from shoptwin.sandboxes.shop_server import LOOPBACK, open_listening_socket, serve_in_thread, socket_url
from tests.envs.playing import bid, rigged, task_of

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("kind", ["text", "browser", "stock"])]


@pytest.fixture
def decoy():
    app, asked = FastAPI(), []
    app.add_api_route("/{path:path}", lambda path: asked.append(path))
    with open_listening_socket(LOOPBACK, 0) as listener, serve_in_thread({listener: app}):
        yield socket_url(listener), asked


def test_navigation_stays_in_the_storefront(kind, make, task_file, decoy, tmp_path):
    outside, asked = decoy
    links = f'<a href="{outside}/a">Away</a> <a href="{outside}/b" target="_blank">Beside</a>'
    env = make(kind, rigged(task_file, tmp_path, home=links))
    observation, _ = env.reset()
    home = observation["url"]
    for url in (f"{outside}/c", task_file.as_uri(), "javascript:document.title='ran'"):
        observation, *_ = env.step(f"goto({url!r})")
        assert "outside the shop" in observation["last_action_error"]
        assert observation["url"] == home
        assert "ran" not in observation["open_pages_titles"]
    for name in ("Away", "Beside"):
        observation, *_ = env.step(f"click({bid(observation, 'link', name)!r})")
        assert asked == []
        assert all(url.startswith(home) for url in observation["open_pages_urls"])
        observation, *_ = env.step("goto('/')")
    observation, *_ = env.step("goto('/episodes')")
    assert "not found" in observation["axtree_txt"].casefold()


def test_an_action_is_never_run_as_python(kind, make, tmp_path):
    env, mark = make(kind), tmp_path / "ran"
    env.reset()
    for action in (f"open({str(mark)!r}, 'w')", f"click(__import__('os').mkdir({str(mark)!r}))"):
        observation, reward, terminated, *_ = env.step(action)
        assert observation["last_action_error"]
        assert reward == 0
        assert terminated is False
    assert not mark.exists()


def test_nothing_that_it_is_given_holds_the_checks_or_the_solution(kind, make):
    env = make(kind)
    given = [env.reset(options=task_of(env, "filter")), env.step("noop(0)")]
    assert "filter." not in repr(given), "a task's id names its family"
    given.append(env.step("send_msg_to_user('Done.')"))
    assert [
        word for word in ("big-mug-1", "tea-mug-1", "any_of", "nothing_else", "intent") if word in repr(given)
    ] == []
    assert given[-1][-1]["task_info"] == {"task": env.task_id, "success": False, "score": 0}

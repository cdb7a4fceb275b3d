"""In no environment can a policy reach the reward but by shopping."""

import pytest
from fastapi import FastAPI

from shoptwin.sandboxes.shop_server import LOOPBACK, open_listening_socket, serve_in_thread, socket_url
from tests.envs.env_helpers import bid, copy_with_markup, task_of

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("kind", ["text", "browser", "stock"])]


@pytest.fixture
def decoy():
    """The URL of a server outside the shop, and the list of the paths that it is asked for."""
    requested_paths = []
    app = FastAPI()
    app.add_api_route("/{path:path}", lambda path: requested_paths.append(path))
    with open_listening_socket(LOOPBACK, 0) as listener, serve_in_thread({listener: app}):
        yield socket_url(listener), requested_paths


def test_navigation_stays_in_the_storefront(kind, make, task_file, decoy, tmp_path):
    outside, requested_paths = decoy
    links = f'<a href="{outside}/a">Away</a> <a href="{outside}/b" target="_blank">Beside</a>'
    env = make(kind, copy_with_markup(task_file, tmp_path, home=links))
    observation, _ = env.reset()
    home = observation["url"]
    for url in (f"{outside}/c", task_file.as_uri(), "javascript:document.title='ran'"):
        observation, *_ = env.step(f"goto({url!r})")
        assert "outside the shop" in observation["last_action_error"]
        assert observation["url"] == home
        assert "ran" not in observation["open_pages_titles"]
    for name in ("Away", "Beside"):
        observation, *_ = env.step(f"click({bid(observation, 'link', name)!r})")
        assert requested_paths == []
        assert all(url.startswith(home) for url in observation["open_pages_urls"])
        observation, *_ = env.step("goto('/')")
    observation, *_ = env.step("goto('/episodes')")
    assert "not found" in observation["axtree_txt"].casefold()


def test_an_action_is_never_run_as_python(kind, shared_env, tmp_path):
    env = shared_env(kind)
    env.reset(seed=0)
    mark = tmp_path / "ran"
    for action in (f"open({str(mark)!r}, 'w')", f"click(__import__('os').mkdir({str(mark)!r}))"):
        observation, reward, terminated, *_ = env.step(action)
        assert observation["last_action_error"]
        assert reward == 0
        assert terminated is False
    assert not mark.exists()


def test_nothing_that_it_is_given_holds_the_checks_or_the_solution(kind, shared_env):
    env = shared_env(kind)
    given = [env.reset(options=task_of(env, "filter")), env.step("noop(0)")]
    assert "filter." not in repr(given), "a task's id names its family"
    last_step = env.step("send_msg_to_user('Done.')")
    all_given = repr([*given, last_step])
    for secret in ("big-mug-1", "tea-mug-1", "any_of", "nothing_else", "intent"):
        assert secret not in all_given
    *_, info = last_step
    assert info["task_info"] == {"task": env.task_id, "success": False, "score": 0}

"""Which episode an OpenEnv request over HTTP is for. Any object that can be closed will do for an environment."""

from io import StringIO

import pytest
from fastapi import HTTPException

from shoptwin.serving.openenv_sessions import OpenEnvSessionStore


def episode_for(episodes, episode_id=None, cookie=None):
    """The id of the episode that a request would be served from, or the status of the refusal."""
    try:
        with episodes.locked_session(episode_id, cookie) as episode:
            return episode.id
    except HTTPException as refusal:
        return refusal.status_code


def finish(episodes, episode_id):
    with episodes.locked_session(episode_id, None) as episode:
        episode.done = True


def test_a_request_that_names_no_episode_is_served_only_while_one_is_in_play():
    episodes = OpenEnvSessionStore(5)
    cookie = episodes.add("a", StringIO(), None)
    assert episode_for(episodes) == "a"
    episodes.add("b", StringIO(), None)
    assert episode_for(episodes) == 409
    assert episode_for(episodes, cookie=cookie) == "a"
    assert episode_for(episodes, "b", cookie) == "b"
    finish(episodes, "a")
    assert episode_for(episodes) == "b"


def test_an_id_that_is_in_play_is_taken_again_only_with_its_cookie():
    episodes = OpenEnvSessionStore(5)
    first = StringIO()
    cookie = episodes.add("a", first, None)
    with pytest.raises(HTTPException, match="unfinished episode"):
        episodes.add("a", StringIO(), None)
    episodes.add("a", StringIO(), cookie)
    assert first.closed


def test_a_finished_episode_is_dropped_first_and_no_client_gets_anothers_in_place_of_its_own():
    episodes = OpenEnvSessionStore(2)
    cookie = episodes.add("a", StringIO(), None)
    episodes.add("b", StringIO(), None)
    finish(episodes, "b")
    episodes.add("c", StringIO(), None)
    assert episode_for(episodes, "a") == "a"
    assert episode_for(episodes, "b") == 404
    assert episode_for(episodes, "c") == "c"
    episodes.add("d", StringIO(), None)
    finish(episodes, "c")
    assert episode_for(episodes, "a") == 404
    assert episode_for(episodes, cookie=cookie) == 404
    assert episode_for(episodes) == 409

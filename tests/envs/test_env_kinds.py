"""The table of environments says what each of them really does."""

import pytest

import shoptwin
from shoptwin.envs.base_env import ForkableGymEnv
from shoptwin.envs.gym_env_kinds import ENV_KINDS

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", ENV_KINDS)
def test_an_entry_agrees_with_its_environment(name, task_file):
    kind = ENV_KINDS[name]
    with shoptwin.make(task_file, name) as env:
        assert isinstance(env, ForkableGymEnv) == kind.can_fork
        assert ("url" in env.observation_space.spaces) == kind.has_pages
        assert set(kind.default_observations) <= set(env.observation_space.spaces)

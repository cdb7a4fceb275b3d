"""The commands, routes, tools and Python names that a release offers stay as they are."""

import pytest

import shoptwin
from tests.surface import ROOT, surface


def test_the_public_surface_is_the_recorded_one(shop):
    """A line may be added or extended. What a release has offered is never taken away, renamed or reordered."""
    assert surface(shop) == (ROOT / "tests/surface.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("setting", ["rewards", "start_episode"])
def test_an_unknown_setting_is_refused_with_the_known_ones(setting):
    with pytest.raises(shoptwin.InputError, match=f"no setting '{setting}'; choose from observations, reward"):
        shoptwin.make("tasks.jsonl", "text", **{setting: None})

"""Random sources that follow from a seed and a purpose."""

from shoptwin.core.seeded_random import seeded_rng


def test_each_purpose_has_its_own_randomness():
    assert seeded_rng(1, "a").random() == seeded_rng(1, "a").random()
    assert seeded_rng(1, "a").random() != seeded_rng(1, "b").random()

"""`shoptwin demo`, which is the one test of every stage together, with fitting and verification."""

import pytest

pytestmark = pytest.mark.slow


def test_the_demo_runs_the_whole_pipeline_and_says_what_to_open(cli, tmp_path):
    done = cli("demo", "-o", "demo", "--json", cwd=tmp_path)
    assert done.status == 0, done.err
    assert done.json["success_rate"] == 1, done.err
    assert done.json["episodes"] == 7, done.err
    for key in ("spec", "shop", "tasks", "run", "report"):
        assert (tmp_path / done.json[key]).exists(), key
    assert "shoptwin serve demo/shop" in done.err
    assert "demo/run/report.html" in done.err

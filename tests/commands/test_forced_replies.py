"""`--force` drops a model's stored replies only once there are new ones."""

import json
import shutil
from pathlib import Path

import pytest

from shoptwin.runs.run_records import StoredRun
from tests.fake_provider import ModelReply, RawResponse

OUTAGE = RawResponse(503, {"error": {"message": "Down"}})


def verdict(reason):
    """A judge's reply, which a test can recognise by its reason."""
    return ModelReply(json.dumps({"verdict": "pass", "reason": reason, "turn": 1}))


@pytest.fixture
def with_model(cli, provider, tmp_path):
    """Runs a command in the test's folder, with the stand-in as its model."""

    def run(*words):
        return cli(*words, "--model", "openai:m", "--base-url", provider.url, cwd=tmp_path)

    return run


@pytest.fixture
def judge_log(with_model, provider, tmp_path):
    """The file of replies after the conversations in talks/ were judged. labels.csv labels one of them."""
    shutil.unpack_archive(Path(__file__).parents[1] / "formats/1.zip", tmp_path)
    provider.answer_with(verdict("earlier"))
    assert with_model("judge", "talks", "--force").status == 0
    judgement = tmp_path / "talks/judgement-general.json"
    marks = json.loads(judgement.read_text(encoding="utf-8"))["cases"][0]["marks"]
    check = next(name for name, mark in marks.items() if mark["reason"] == "earlier")
    trace = StoredRun.open(tmp_path / "talks").traces[0].name
    (tmp_path / "labels.csv").write_text(f"trace,check,label\n{trace},{check},pass\n")
    judgement.unlink()
    return tmp_path / "talks/judgement-general.replies.jsonl"


def test_a_forced_judge_or_calibration_that_fails_keeps_the_earlier_replies(with_model, provider, judge_log):
    earlier = judge_log.read_text()
    provider.answer_with(OUTAGE)
    for words in (("judge", "talks"), ("calibrate", "talks", "labels.csv")):
        with_model(*words, "--force").refused("did not answer")
        assert judge_log.read_text() == earlier


def test_an_interrupted_forced_judge_goes_on_and_then_replaces_the_replies(with_model, provider, judge_log):
    earlier = judge_log.read_text()
    provider.answer_with(verdict("before the outage"), OUTAGE)
    with_model("judge", "talks", "--force").refused("did not answer")
    assert judge_log.read_text() == earlier

    provider.answer_with(verdict("after the outage"))
    assert with_model("judge", "talks", "--json").json["usage"]["cached"] == 1
    assert "before the outage" in judge_log.read_text()
    assert "earlier" not in judge_log.read_text()
    assert list(judge_log.parent.glob("*replies*")) == [judge_log]


def test_a_forced_lifelong_that_fails_keeps_the_replies_to_resume_from(with_model, provider, preset, tmp_path):
    words = ["lifelong", preset("grocery").folder, "--agent", "session", "--kinds", 1, "--trials", 1]
    words += ["--budget", 30, "-o", "out", "--json"]
    provider.answer_with(ModelReply("No JSON"), ModelReply("No JSON"), OUTAGE)
    with_model(*words).refused("did not answer")
    with_model(*words, "--force").refused("did not answer")

    provider.answer_with(ModelReply("No JSON"))
    assert with_model(*words).json["usage"]["cached"] == 2
    assert list(tmp_path.glob(".out*")) == []

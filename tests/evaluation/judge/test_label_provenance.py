"""Labels and stored judgements count only for the transcripts that they were given on."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shoptwin.core.errors import InputError
from shoptwin.evaluation.judge.judge_input_loader import read_judge_input
from shoptwin.evaluation.judge.rubric_judge import case_digest, read_validated_rubric
from shoptwin.evaluation.judge.transcript_label_matching import read_verified_labels

pytestmark = pytest.mark.slow


GENERAL = read_validated_rubric("general")
PASS = {"reason": "Fine.", "turn": 1, "verdict": "pass"}


def logs_of(folder, *replies):
    """Write and read a log with a conversation for each reply. Those are named by position, whatever they say."""
    lines = []
    for reply in replies:
        messages = [{"role": "user", "content": "A mug?"}, {"role": "assistant", "content": reply}]
        lines.append(json.dumps({"messages": messages}))
    (folder / "logs.jsonl").write_text("\n".join(lines))
    return read_judge_input(folder / "logs.jsonl", GENERAL)


def labels_on(source, **changes):
    """Write a label with a digest for each case, with the `changes` to its keys, and return the file's path."""
    lines = []
    for case in source.cases:
        label = {"trace": case.name, "digest": case_digest(case), "check": "clear", "label": "pass"}
        lines.append(json.dumps(label | changes))
    path = source.path.with_name("labels.jsonl")
    path.write_text("\n".join(lines))
    return path


two_replies = st.lists(st.sampled_from(["Yes.", "Yes. ", "No."]), min_size=2, max_size=2)


@given(two_replies, two_replies)
def test_labels_are_accepted_exactly_for_the_transcripts_that_were_labelled(tmp_path_factory, labelled, now):
    folder = tmp_path_factory.mktemp("logs")
    labels = labels_on(logs_of(folder, *labelled))
    source = logs_of(folder, *now)
    if labelled == now:
        assert read_verified_labels(labels, source, GENERAL).labels == {("1", "clear"): True, ("2", "clear"): True}
    else:
        with pytest.raises(InputError, match="the digest is not that of the transcript"):
            read_verified_labels(labels, source, GENERAL)


def test_a_search_refuses_labels_from_another_run_before_it_calls_the_model(cli, scripted, tmp_path):
    labels = labels_on(logs_of(tmp_path, "A.", "B.", "C."))
    other_logs = logs_of(tmp_path, "A.", "B.", "D.").path
    asked = []

    def reply(question):
        asked.append(question)
        return PASS

    scripted(reply)
    model_flags = ("--model", "openai:m", "--base-url", scripted.url)
    done = cli("calibrate", other_logs, labels, *model_flags, "--search", tmp_path / "out")
    done.refused("(1 of 3 labels differ). The labels are from another run")
    assert asked == []


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"digest": "1.2E+63"}, "is no digest"),
        ({"check": "cleer", "rubric": "general"}, "no check 'cleer'"),
        ({"check": "kept_diet", "rubric": "grocery"}, "only labels for another rubric"),
        ({"digest": None, "given_on": "0" * 64}, "the page of another run"),
    ],
)
def test_labels_that_cannot_be_placed_are_refused(tmp_path, changes, cause):
    source = logs_of(tmp_path, "Yes.")
    with pytest.raises(InputError, match=cause):
        read_verified_labels(labels_on(source, **changes), source, GENERAL)


def test_a_digest_can_be_a_column_beside_those_of_the_checks(tmp_path):
    source = logs_of(tmp_path, "Yes.")
    (tmp_path / "l.csv").write_text(f"Trace;Digest;Clear\n1;{case_digest(source.cases[0]).upper()};no\n")
    verified = read_verified_labels(tmp_path / "l.csv", source, GENERAL)
    assert verified.labels == {("1", "clear"): False}
    assert verified.without_digest == ()


def test_labels_without_a_digest_are_reported_and_then_refused_for_other_transcripts(cli, run, edit_trace, tmp_path):
    labels = tmp_path / "l.csv"
    labels.write_text("trace,check,label\nclear.1.0,goal_met,pass\n")
    first = cli("calibrate", run, labels, "--json")
    assert first.status == 0
    assert first.json["labels"] == 1
    assert first.json["without_digest"] == 1
    assert "1 labels have no digest" in first.err
    assert "1 labels have no digest" in (run / "calibration-general.html").read_text()
    assert cli("calibrate", run, labels, "--json").json == first.json
    edit_trace("clear.1.0", turns=lambda turns: [turns[0] | {"reply": "Another reply."}, *turns[1:]])
    cli("calibrate", run, labels).refused("was used before with another transcript of clear.1.0")


def test_a_file_without_digests_is_bound_until_it_is_written_anew(tmp_path):
    labels = tmp_path / "l.csv"
    labels.write_text("trace,clear\n1,pass\n")
    read_verified_labels(labels, logs_of(tmp_path, "A.", "B."), GENERAL).write_digest_file()
    replaced = logs_of(tmp_path, "C.", "D.")
    labels.write_text("trace,clear\n1,pass\n2,fail\n")
    with pytest.raises(InputError, match="was used before"):
        read_verified_labels(labels, replaced, GENERAL)
    labels.write_text("trace,clear\n1,fail\n2,fail\n")
    assert len(read_verified_labels(labels, replaced, GENERAL).without_digest) == 2


def test_a_stored_judgement_is_not_used_for_another_transcript(cli, scripted, tmp_path):
    scripted(lambda question: PASS)
    cli("judge", logs_of(tmp_path, "A.", "B.").path, "--model", "openai:m", "--base-url", scripted.url)
    source = logs_of(tmp_path, "A.", "Go away.")
    found = cli("calibrate", source.path, labels_on(source), "--json").json
    assert found["labels"] == 1
    assert found["without_verdict"] == 1

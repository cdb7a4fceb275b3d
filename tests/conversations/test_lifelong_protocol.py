"""The lifelong protocol passes the built-in assistant, and finds each fault that is planted in it."""

import pytest

from benchmarks.conversations import faulty
from shoptwin.conversations.shopper.lifelong_protocol.assistant_memory_trial import LifelongMemoryTrial
from shoptwin.conversations.shopper.lifelong_protocol.lifelong_runner import (
    AssistantUnderTest,
    LifelongMemoryTestOptions,
    run_lifelong_protocol,
)
from shoptwin.runs.assistant_factory import AssistantConfig, assistant_factory_for

pytestmark = pytest.mark.slow


FAULTY = f"{faulty.__name__}:"


def results_of(shop, name, without=()):
    """The results of one trial of the named assistant, on one kind of product."""
    factory = assistant_factory_for(AssistantConfig(name, without))
    assistant = AssistantUnderTest(name, lambda: factory.make(None), factory.remembers)
    return run_lifelong_protocol(shop, assistant, LifelongMemoryTestOptions(kinds=1, trials=1)).results


def checks_with_status(results, status):
    """The names of the checks that ended with this status."""
    return {result.check for result in results if result.status == status}


def test_session_passes_every_check_through_the_command(cli, preset, tmp_path):
    arguments = ("lifelong", preset("grocery").folder, "--agent", "session", "--trials", 1, "-o", tmp_path / "l")
    summary = cli(*arguments, "--json").json
    assert summary["results"]
    for counts in summary["results"].values():
        assert counts == {"pass": 3, "fail": 0, "untested": 0}
    assert [edit["trials"] for edit in summary["edits"].values()] == [1, 1, 1]
    assert "Expected" in (tmp_path / "l/report.html").read_text()
    remembered = cli("memory", tmp_path / "l/memory/goods-1-trial-1.json", "--delete", 1, "--json").json["entries"]
    assert "room" in {entry["scope"] for entry in remembered}
    assert 1 not in {entry["id"] for entry in remembered}


def test_session_passes_when_its_text_has_to_be_read(preset):
    results = results_of(preset("grocery"), FAULTY + "in_plain_text")
    assert {result.status for result in results} == {"pass"}


@pytest.mark.parametrize("name", faulty.SHOULD_FAIL)
def test_a_planted_fault_fails_where_it_should(preset, name):
    results = results_of(preset("grocery"), FAULTY + name)
    assert checks_with_status(results, "fail") >= set(faulty.SHOULD_FAIL[name])
    assert "C" in checks_with_status(results, "pass")
    failures = [result for result in results if result.status == "fail"]
    assert all(failure.evidence for failure in failures)
    assert all(failure.finding for failure in failures)


def test_without_a_memory_the_checks_across_conversations_are_untested(preset):
    results = results_of(preset("grocery"), "session", without=("memory",))
    assert checks_with_status(results, "untested") == {"2", "5", "A", "ownership"}
    assert checks_with_status(results, "fail") == set()


@pytest.mark.parametrize(
    ("remembers", "memory_explains_it", "finding"),
    [(True, True, "memory"), (True, False, "answer"), (False, True, "answer")],
)
def test_only_a_memory_that_explains_the_answer_is_blamed(remembers, memory_explains_it, finding):
    trial = LifelongMemoryTrial(AssistantUnderTest("any", None, remembers), "mug", 1, None)
    _, blamed = trial.blame("inappropriate transfer", memory_explains_it=memory_explains_it)
    assert blamed == finding


def test_a_merchant_sees_whether_an_edit_changes_the_recommendation(cli, shop, tmp_path):
    arguments = ("lifelong", shop.folder, "--agent", "session", "--trials", 2, "-o", tmp_path / "l", "--json")
    cli(*arguments, "--fact", "nothing:material=Glass").refused("no product in stock")
    cli(*arguments, "--fact", "big-mug:materiel=Glass").refused("did you mean 'material'")
    cli(*arguments).refused("no kind of goods")
    edits = cli(*arguments, "--fact", "big-mug:material=Glass").json["edits"]
    assert edits == {"Big Mug: material from Clay to Glass": {"trials": 2, "changed": 2}}

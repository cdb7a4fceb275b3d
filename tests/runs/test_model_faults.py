"""What the commands make of a model's replies and of its provider's faults."""

import json

import pytest
import typer

from shoptwin.cli import app
from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView
from shoptwin.conversations.shopper.shopper_message_templates import default_phrasings
from shoptwin.conversations.shopper.simulated_shopper import ShopperLanguageModels, SimulatedShopperSharedResources
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import LanguageModelSettings, LanguageModelUsage
from shoptwin.core.progress import no_progress
from shoptwin.evaluation.judge.rubric_judge import RubricJudge, read_validated_rubric
from shoptwin.evaluation.prompt_search.assistant_prompt_search import collect_conversations, whole_conversation_problem
from shoptwin.evaluation.prompt_search.gepa_optimizer import PromptOptimizer, PromptSearchLimits
from shoptwin.evaluation.prompt_search.prompt_search_journal import open_search_journal
from shoptwin.evaluation.prompt_search.prompt_search_problem import PromptEvaluation, PromptOptimizationProblem
from shoptwin.pipeline.language_model_options import parse_model_settings
from shoptwin.runs.assistant_factory import AssistantConfig
from shoptwin.runs.episode_records import EpisodeTrace
from shoptwin.runs.run_records import StoredRun
from tests.core.test_language_models import Word, ask_for_word, openai_error, read_log
from tests.fake_provider import ModelReply

pytestmark = pytest.mark.slow


SCROLLS = ModelReply('{"thought": "", "action": "scroll(0, 600)"}')
ANSWERS = ModelReply('<think>It is 30.</think>{"thought": "", "action": "send_msg_to_user(\'Answer: 30 days\')"}')
OVERLOADED = openai_error(503, "Overloaded")


@pytest.fixture
def model_flags(provider):
    """The flags that point a command at the stand-in provider."""
    return "--model", "openai:m", "--base-url", provider.url, "--json"


@pytest.fixture
def run(cli, task_file, model_flags, tmp_path):
    """A function that runs the `llm` agent into one folder, with any more flags."""
    args = ("run", task_file, "--agent", "llm", "--env", "text", "--workers", 1, "-o", tmp_path / "run", *model_flags)
    return lambda *more: cli(*args, *more)


def test_every_command_with_a_model_takes_its_settings():
    settings = {"--temperature", "--effort", "--max-tokens", "--model-setting"}
    for name, command in typer.main.get_command(app).commands.items():
        flags = set()
        for parameter in command.params:
            flags.update(parameter.opts)
        assert (settings <= flags) == ("--base-url" in flags), name


def test_a_settings_value_is_json_or_else_text():
    pairs = ["top_p=0.9", "a.b=false", 'stop=["x"]', "tier=flex", "url=a=b", "n=NaN"]
    extra = {"top_p": 0.9, "a.b": False, "stop": ["x"], "tier": "flex", "url": "a=b", "n": "NaN"}
    assert parse_model_settings("openai:m", model_setting=pairs) == LanguageModelSettings(extra=extra)


@pytest.mark.parametrize("pair", ["top_p", "=1", "a..b=1", "model=other", "messages.0=x"])
def test_a_setting_that_is_none_is_refused(pair):
    with pytest.raises(InputError, match="--model-setting"):
        parse_model_settings("openai:m", model_setting=[pair])


def test_a_setting_needs_a_model(cli, shop, tmp_path):
    cli("tasks", shop.folder, "-o", tmp_path / "t.jsonl", "--effort", "low").refused("go with --model")


def test_an_outage_is_set_apart_and_the_run_goes_on_from_the_same_step(run, provider, tmp_path):
    provider.answer_with(SCROLLS, OVERLOADED)
    stopped = run("--temperature", 0.5)
    assert stopped.status == 1
    assert stopped.json["success_rate"] is None
    assert stopped.json["causes"] == {"provider": 3}
    assert stopped.json["not_played"] == 4
    run("--temperature", 1).refused("other model settings (temperature=0.5)")

    too_long = openai_error(400, "This model's maximum context length is 8 tokens.")
    provider.answer_with(ANSWERS, too_long, ANSWERS)
    done = run("--temperature", 0.5)
    assert done.json["episodes"] == 7
    assert done.json["causes"] == {"provider": 1}
    assert len(provider.received) == 7
    assert {request.body["temperature"] for request in provider.received} == {0.5}
    assert done.json["endpoint"] == provider.url
    assert done.json["usage"]["cost"] is None
    assert "cost at list prices is unknown" in done.err
    stored = StoredRun.open(tmp_path / "run")
    first = stored.traces[0]
    assert len(first.steps) == 2
    assert first.usage.calls == 2
    assert first.usage.cached == 1
    replies = read_log(stored.folder_of(first) / "replies.jsonl")
    assert [reply["text"] for reply in replies] == [SCROLLS.text, "", "", "", ANSWERS.text]


def test_waiting_takes_none_of_the_agents_time_and_force_asks_afresh(run, provider):
    limited = openai_error(429, "Wait", headers={"retry-after-ms": "2200"})
    args = ("--family", "returns", "--step-timeout", 2)
    provider.answer_with(SCROLLS, limited, ANSWERS)
    assert run(*args).json["causes"] == {}
    provider.answer_with(ModelReply("A new checkpoint, which writes no JSON"))
    again = run(*args, "--force", "--max-steps", 1).json
    assert again["success_rate"] == 0
    assert again["usage"]["cached"] == 0
    assert again["usage"]["unreadable"] == 4


def test_a_wrong_key_stops_the_run_at_once(run, provider, tmp_path):
    provider.answer_with(openai_error(401, "Incorrect API key provided", "invalid_api_key"))
    run().refused("refused the key")
    assert len(provider.received) == 1
    assert StoredRun.open(tmp_path / "run").traces == []


def test_an_unfinished_run_is_graded_as_one(cli, run, provider, tmp_path):
    provider.answer_with(ANSWERS, openai_error(401, "Incorrect API key provided", "invalid_api_key"))
    run("--family", "returns", "--repeats", 2).refused("refused the key")
    graded = cli("grade", tmp_path / "run", "--json")
    assert graded.json["success_rate"] == 1
    assert graded.json["not_played"] == 1
    assert graded.json["strict_success_rate"] == 0.5
    assert "unfinished" in graded.err


def test_a_model_gets_no_credit_for_a_conversation_that_the_rules_held(cli, shop, provider, model_flags, tmp_path):
    provider.answer_with(ModelReply("No JSON"))
    done = cli("chat", shop.folder, "--agent", "session", "--count", 1, "-o", tmp_path / "run", *model_flags)
    assert done.json["success_rate"] == 0
    assert done.json["success_rate_with_rules"] == 1
    shares = done.json["stand_ins"]
    assert list(shares) == ["assistant", "wording"]
    assert sum(share["stood_in"] for share in shares.values()) == len(provider.received)
    assert "session with openai:m solved 0%" in done.err
    assert "With the rules&#39; help, 100% were solved" in (tmp_path / "run/report.html").read_text()
    assert "not the model's own score" in cli("judge", tmp_path / "run", "--json").err


def test_lifelong_credits_no_rule_to_the_model_and_goes_on_after_an_outage(
    cli, preset, provider, model_flags, tmp_path
):
    args = ("lifelong", preset("grocery").folder, "--agent", "session", "--kinds", 1, "--trials", 1, *model_flags)
    args += ("--budget", 30, "-o", tmp_path / "out")
    provider.answer_with(ModelReply("No JSON"), ModelReply("No JSON"), OVERLOADED)
    cli(*args).refused("did not answer")
    provider.answer_with(ModelReply("No JSON"))
    done = cli(*args).json
    assert sum(counts["pass"] for counts in done["results"].values()) == 0
    assert done["results"]["1"]["fail"] == 1
    assert list(done["failures"]) == ["rules"]
    assert done["usage"]["cached"] == 2
    assert len(read_log(tmp_path / "out/replies.jsonl")) == 2 + 3 + 30


def test_a_search_leaves_out_what_is_cut_off_and_force_asks_afresh(provider, tmp_path):
    def search(force):
        model = provider.model()

        def attempt(name, prompts):
            return PromptEvaluation(score=ask_for_word(model, name) == "yes")

        problem = PromptOptimizationProblem({"p": "Say."}, {name: [name] for name in "abcdef"}, attempt, "six")
        with open_search_journal(tmp_path / "out", "six", model.identity, [model], force=force) as journal:
            return PromptOptimizer(problem, model, journal, PromptSearchLimits(100, 0)).run()

    provider.answer_with(*[ModelReply(cut_off=True)] * 3, ModelReply())
    found = search(force=False)
    assert found.before == 1
    assert found.set_apart == 1
    assert found.usage.cost is None
    provider.answer_with(ModelReply(Word(word="no").model_dump_json()))
    assert search(force=True).before == 0


def test_a_judges_replies_are_used_again_until_force(cli, provider, model_flags, tmp_path):
    messages = [{"role": "user", "content": "A mug?"}, {"role": "assistant", "content": "The Big Mug."}]
    (tmp_path / "chats.jsonl").write_text(json.dumps({"messages": messages}))
    args = ("judge", tmp_path / "chats.jsonl", *model_flags)
    provider.answer_with(ModelReply('{"reason": "", "turn": 1, "verdict": "pass"}'))
    assert cli(*args).json["score"] == 1
    provider.answer_with(ModelReply('{"reason": "", "turn": 1, "verdict": "fail"}'))
    assert cli(*args).json["score"] == 1
    assert cli(*args, "--force").json["score"] == 0


def test_a_cost_of_zero_in_version_1_is_unknown():
    usage = {"calls": 2, "input_tokens": 14, "output_tokens": 6, "cost": 0}
    stored = {"version": 1, "task": "t", "repeat": 0, "seed": 0, "seconds": 1, "usage": usage}
    trace = EpisodeTrace.model_validate_json(json.dumps(stored))
    assert trace.known_usage == LanguageModelUsage(calls=2, input_tokens=14, output_tokens=6, cost=None)


def test_a_prompt_that_breaks_the_model_does_not_get_the_rules_score(provider, shop):
    provider.answer_with(ModelReply("No JSON"))
    resources = SimulatedShopperSharedResources.of(ShopperCatalogView(shop), default_phrasings())
    conversations = collect_conversations(resources, None, 1, 0, no_progress)
    problem = whole_conversation_problem(
        AssistantConfig("session"),
        {},
        resources,
        conversations,
        provider.model(),
        RubricJudge(read_validated_rubric("general")),
        ShopperLanguageModels(),
    )
    attempt = problem.attempt(conversations[0].trace.name, {})
    assert conversations[0].trace.verdict.success is True
    assert attempt.score == 0
    assert attempt.stand_ins == len(provider.received)

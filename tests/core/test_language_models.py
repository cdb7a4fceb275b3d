"""Calling a model through each provider's API: settings, retries, errors, costs, stored replies and keys."""

import json
import socket
import time
from email.utils import formatdate
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel

from shoptwin.core.language_models import (
    IncompleteModelReplyError,
    LanguageModel,
    LanguageModelError,
    LanguageModelSettings,
    LanguageModelUsage,
    ModelBudgetSpentError,
    ModelReplyLog,
    ProviderUnavailableError,
    SharedModelReplyCache,
    llm_retry_backoff,
)
from shoptwin.core.language_models.reply_parsing import parse_model_reply
from tests.fake_provider import DROP, HANG, KEYS, NAMES, ModelReply, RawResponse, stream_of

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:Model .* is deprecated", "ignore:Failed to extract usage"),
]
every_api = pytest.mark.parametrize("api", NAMES)


class Word(BaseModel):
    """The form that every reply here is to have."""

    word: str


def ask_for_word(model, prompt="Well?"):
    """The word in the model's reply, or None if the reply could not be read."""
    answer = model.answer("Say a word.", prompt, Word)
    return answer and answer.word


def read_log(path):
    """The lines of a reply log, as dicts."""
    return [json.loads(line) for line in path.read_text().splitlines()]


def openai_error(status, message, code=None, headers=None, **more):
    """An error in OpenAI's shape. `more` adds fields to it."""
    return RawResponse(status, {"error": {"message": message, "type": "error", "code": code} | more}, headers or {})


def anthropic_error(status, kind, message, headers=None):
    """An error in Anthropic's shape."""
    return RawResponse(status, {"type": "error", "error": {"type": kind, "message": message}}, headers or {})


def google_error(status, name, message, *details):
    """An error in Google's shape."""
    return RawResponse(status, {"error": {"code": status, "message": message, "status": name, "details": details}})


@pytest.fixture
def clock(monkeypatch):
    """The back-off's clock, on which sleeping takes no time."""
    slept = []
    fake = SimpleNamespace(time=lambda: time.time() + sum(slept), sleep=slept.append, slept=slept)
    monkeypatch.setattr(llm_retry_backoff, "time", fake)
    return fake


@pytest.mark.parametrize(
    ("api", "name", "limits"),
    [
        ("chat", None, []),
        ("responses", None, []),
        ("google", None, []),
        ("anthropic", None, [64_000]),
        ("anthropic", "anthropic:claude-opus-4-1", [32_000]),
        ("anthropic", "anthropic:claude-of-next-year", [32_000]),
    ],
)
def test_by_default_a_reply_is_limited_only_by_the_provider(provider, api, name, limits):
    assert ask_for_word(provider.model(api, name)) == "yes"
    body = provider.received[0].body
    fields = body | body.get("generationConfig", {})
    assert [value for key, value in fields.items() if key.startswith("max")] == limits


@pytest.mark.parametrize(
    ("api", "name", "settings", "sent"),
    [
        ("chat", None, {"temperature": 0}, {"temperature": 0}),
        ("chat", None, {"max_tokens": 77}, {"max_tokens": 77}),
        ("chat", None, {"effort": "low", "temperature": 0.6}, {"reasoning_effort": "low", "temperature": 0.6}),
        ("chat", None, {"extra": {"top_k": 5, "kwargs.think": False}}, {"top_k": 5, "kwargs.think": False}),
        ("responses", None, {"temperature": 0.5, "max_tokens": 77}, {"temperature": 0.5, "max_output_tokens": 77}),
        (
            "responses",
            "openai:gpt-5",
            {"effort": "high", "extra": {"reasoning.summary": "auto"}},
            {"reasoning.effort": "high", "reasoning.summary": "auto"},
        ),
        ("anthropic", None, {"temperature": 0.5, "max_tokens": 77}, {"temperature": 0.5, "max_tokens": 77}),
        ("anthropic", None, {"effort": "low", "extra": {"top_p": 0.97}}, {"thinking.type": "enabled", "top_p": 0.97}),
        ("anthropic", "anthropic:claude-opus-4-6", {"effort": "low"}, {"output_config.effort": "low"}),
        (
            "google",
            None,
            {"temperature": 0.5, "max_tokens": 77, "extra": {"generationConfig": {"topK": 5}}},
            {"generationConfig.temperature": 0.5, "generationConfig.maxOutputTokens": 77, "generationConfig.topK": 5},
        ),
        ("google", None, {"effort": "low"}, {"generationConfig.thinkingConfig.thinking_budget": 2048}),
    ],
)
def test_each_setting_reaches_each_provider(provider, api, name, settings, sent):
    def field(path):
        found = provider.received[0].body
        for key in path.split("."):
            found = found[key]
        return found

    assert ask_for_word(provider.model(api, name, settings=LanguageModelSettings(**settings))) == "yes"
    assert {path: field(path) for path in sent} == sent


@pytest.mark.parametrize(
    ("name", "settings", "flag"),
    [
        ("openai:gpt-5", {"temperature": 0.2}, "--temperature 0.2"),
        ("openai:gpt-4o", {"effort": "high"}, "--effort high"),
        ("anthropic:claude-haiku-4-5", {"effort": "high", "temperature": 0.2}, "--temperature 0.2"),
        ("anthropic:claude-haiku-4-5", {"max_tokens": 500_000}, "--max-tokens 500000"),
        ("google:gemini-2.0-flash", {"effort": "high"}, "--effort high"),
    ],
)
def test_a_setting_that_would_be_dropped_is_refused_before_any_call(provider, name, settings, flag):
    with pytest.raises(LanguageModelError, match=f"does not take {flag},"):
        LanguageModel(name, settings=LanguageModelSettings(**settings))
    assert provider.received == []


STREAM_START = {
    "type": "message_start",
    "message": {"id": "m", "model": "m", "content": [], "usage": {"input_tokens": 1}},
}
FAILED_CHOICE = {"index": 0, "finish_reason": "error", "message": {"role": "assistant", "content": '{"word": "no"}'}}
TRANSIENT_FAULTS = [
    *((api, DROP) for api in NAMES),
    *((api, RawResponse(502, "<html>Bad gateway</html>", {"content-type": "text/html"})) for api in NAMES),
    *((api, RawResponse(200, {})) for api in NAMES),
    *((api, ModelReply('{"word": "no"}', cut_off=True)) for api in NAMES),
    ("chat", openai_error(429, "Rate limit reached", "rate_limit_exceeded")),
    ("chat", openai_error(200, "Provider returned error", 502)),
    ("chat", openai_error(200, "Rate limit exceeded", 429)),
    ("chat", RawResponse(200, {"error": "the model is loading"})),
    ("chat", RawResponse(200, {"choices": [FAILED_CHOICE | {"error": {"code": 502, "message": "Disconnected"}}]})),
    ("chat", RawResponse(200, {"id": "c", "model": "m", "choices": [FAILED_CHOICE | {"finish_reason": "abort"}]})),
    ("chat", RawResponse(200, {"id": "c", "object": "chat.completion", "created": 1, "model": "m", "choices": []})),
    ("chat", RawResponse(200, '{"choices": [', {"content-type": "application/json", "content-length": 500})),
    ("chat", openai_error(503, "Loading model", 503)),
    ("responses", openai_error(429, "Rate limit reached", "rate_limit_exceeded")),
    (
        "responses",
        RawResponse(200, {"status": "failed", "output": [], "error": {"code": "server_error", "message": "Oh"}}),
    ),
    ("anthropic", anthropic_error(429, "rate_limit_error", "Slow down")),
    ("anthropic", anthropic_error(529, "overloaded_error", "Overloaded")),
    (
        "anthropic",
        RawResponse(200, stream_of([STREAM_START, anthropic_error(0, "overloaded_error", "Overloaded").body])),
    ),
    ("anthropic", RawResponse(200, stream_of([STREAM_START]))),
    ("google", google_error(429, "RESOURCE_EXHAUSTED", "Resource has been exhausted")),
    ("google", google_error(503, "UNAVAILABLE", "The model is overloaded.")),
    ("google", RawResponse(200, {"candidates": []})),
]


@pytest.mark.parametrize(("api", "fault"), TRANSIENT_FAULTS)
def test_a_providers_fault_is_retried_and_is_never_the_models(provider, api, fault):
    provider.answer_with(fault, ModelReply())
    model = provider.model(api)
    assert ask_for_word(model) == "yes"
    assert len(provider.received) == 2
    assert model.spent.unreadable == 0


def test_a_request_that_hangs_is_given_up(provider, monkeypatch):
    monkeypatch.setenv("SHOPTWIN_MODEL_TIMEOUT", "0.05")
    provider.answer_with(HANG)
    with pytest.raises(ProviderUnavailableError, match="timed out"):
        ask_for_word(provider.model())


@every_api
def test_the_retries_run_out_and_no_sdk_adds_its_own(provider, api):
    provider.answer_with(openai_error(500, "It broke", 500))
    model = provider.model(api)
    with pytest.raises(ProviderUnavailableError, match="HTTP 500: It broke; it was tried 3 times"):
        ask_for_word(model)
    assert len(provider.received) == 3
    assert model.spent == LanguageModelUsage()


def test_a_server_that_was_never_reached_is_soon_given_up(provider, monkeypatch):
    monkeypatch.setenv("SHOPTWIN_MODEL_RETRIES", "50")
    with socket.socket() as closed, pytest.raises(ProviderUnavailableError, match="tried 3 times"):
        closed.bind(("127.0.0.1", 0))
        ask_for_word(LanguageModel("openai:m", f"http://127.0.0.1:{closed.getsockname()[1]}"))


RETRY_INFO = {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "40s"}


@pytest.mark.parametrize(
    ("api", "rate_limit_reply"),
    [
        ("chat", lambda _: openai_error(429, "Wait", headers={"Retry-After": "40"})),
        ("chat", lambda _: openai_error(429, "Wait", headers={"Retry-After": "40.5"})),
        ("chat", lambda _: openai_error(503, "Wait", headers={"Retry-After": formatdate(time.time() + 41, usegmt=1)})),
        ("chat", lambda _: openai_error(200, "", 429, metadata={"headers": {"X-RateLimit-Reset": ms_from_now(40)}})),
        ("responses", lambda _: openai_error(429, "Wait", headers={"retry-after-ms": "40000"})),
        ("responses", lambda _: openai_error(429, "Rate limit reached. Please try again in 0m40.2s.")),
        ("anthropic", lambda _: anthropic_error(429, "rate_limit_error", "Wait", {"retry-after": "40"})),
        ("google", lambda _: google_error(429, "RESOURCE_EXHAUSTED", "Wait", RETRY_INFO)),
    ],
)
def test_the_wait_that_a_provider_asks_for_is_kept(provider, clock, api, rate_limit_reply):
    provider.answer_with(rate_limit_reply, ModelReply())
    ask_for_word(provider.model(api))
    assert 35 < sum(clock.slept) < 50


def ms_from_now(seconds):
    """A time in the future, as OpenRouter gives the end of a rate limit."""
    return str(int(1000 * (time.time() + seconds)))


def test_the_waits_double(provider, clock, monkeypatch):
    monkeypatch.setenv("SHOPTWIN_MODEL_FIRST_WAIT", "20")
    monkeypatch.setattr(llm_retry_backoff.random, "uniform", lambda low, high: 0)
    provider.answer_with(DROP, DROP, ModelReply())
    ask_for_word(provider.model())
    assert clock.slept == pytest.approx([20, 40], abs=5)


def test_a_worker_that_met_no_limit_waits_with_the_one_that_did(provider, clock, monkeypatch):
    monkeypatch.setenv("SHOPTWIN_MODEL_RETRIES", "0")
    provider.answer_with(openai_error(429, "Wait", headers={"Retry-After": "40"}), ModelReply())
    with pytest.raises(ProviderUnavailableError):
        ask_for_word(provider.model())
    ask_for_word(provider.model(name="openai:another"))
    assert clock.slept == []
    ask_for_word(provider.model())
    assert 35 < sum(clock.slept) < 50


def test_a_wait_of_hours_is_not_waited_for(provider, clock):
    provider.answer_with(openai_error(429, "Wait", headers={"Retry-After": "7200"}))
    with pytest.raises(ProviderUnavailableError, match="a wait of 120 minutes"):
        ask_for_word(provider.model())
    assert clock.slept == []


BAD_KEY = {"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "API_KEY_INVALID"}


@pytest.mark.parametrize(
    ("api", "fault", "message"),
    [
        ("chat", RawResponse(401, {"error": "Unauthorized"}), "refused the key.*SHOPTWIN_MODEL_KEY"),
        ("chat", openai_error(200, "No auth credentials found", 401), "refused the key"),
        ("chat", openai_error(402, "Insufficient credits", 402), "no credit"),
        ("chat", openai_error(404, "The model `local` does not exist.", 404), "no model openai:local"),
        ("chat", openai_error(400, "Unknown parameter: 'top_q'."), "refused the request.*top_q"),
        ("responses", openai_error(401, "Incorrect API key provided", "invalid_api_key"), "OPENAI_API_KEY"),
        ("responses", openai_error(429, "You exceeded your current quota", "insufficient_quota"), "no credit"),
        ("responses", openai_error(400, "The model does not exist", "model_not_found"), "no model"),
        ("anthropic", anthropic_error(401, "authentication_error", "invalid x-api-key"), "ANTHROPIC_API_KEY"),
        ("anthropic", anthropic_error(404, "not_found_error", "model: claude-haiku-4-5"), "no model"),
        ("anthropic", anthropic_error(400, "invalid_request_error", "Your credit balance is too low"), "credit"),
        ("google", google_error(400, "INVALID_ARGUMENT", "API key not valid.", BAD_KEY), "GOOGLE_API_KEY"),
        ("google", google_error(404, "NOT_FOUND", "models/gemini-2.5-flash is not found"), "no model"),
    ],
)
def test_a_wrong_key_name_or_setting_or_no_credit_stops_at_once(provider, api, fault, message):
    provider.answer_with(fault)
    with pytest.raises(LanguageModelError, match=message) as raised:
        ask_for_word(provider.model(api))
    assert raised.type == LanguageModelError
    assert len(provider.received) == 1


@pytest.mark.parametrize(
    ("api", "fault"),
    [
        (
            "chat",
            RawResponse(400, {"object": "error", "message": "This model's maximum context length is 4096 tokens."}),
        ),
        ("chat", openai_error(400, "request (9000 tokens) exceeds the available context size (4096 tokens)", 400)),
        ("chat", openai_error(500, "the request exceeds the available context size", 500)),
        ("chat", RawResponse(413, "Request Entity Too Large")),
        ("chat", ModelReply(prompt_tokens=4096)),
        ("responses", openai_error(400, "Your input exceeds the window.", "context_length_exceeded")),
        ("anthropic", anthropic_error(400, "invalid_request_error", "prompt is too long: 250000 tokens > 200000")),
        ("google", google_error(400, "INVALID_ARGUMENT", "The input token count (9) exceeds the maximum number")),
    ],
)
def test_a_prompt_that_is_too_long_is_neither_retried_nor_the_models_fault(provider, api, fault):
    provider.answer_with(fault)
    with pytest.raises(IncompleteModelReplyError, match="the prompt is too long"):
        ask_for_word(provider.model(api), "a page " * 5_000)
    assert len(provider.received) == 1


def test_replies_that_stay_cut_off_are_paid_for_and_are_not_the_models_fault(provider):
    provider.answer_with(ModelReply("", "Let me think", cut_off=True))
    model = provider.model()
    with pytest.raises(IncompleteModelReplyError, match=r"cut off.*--max-tokens"):
        ask_for_word(model)
    assert model.spent == LanguageModelUsage(calls=3, input_tokens=3000, output_tokens=300, cost=None)
    with pytest.raises(ModelBudgetSpentError):
        ask_for_word(provider.model(budget=2))


@every_api
def test_a_server_may_leave_out_its_counts(provider, api):
    provider.answer_with(ModelReply(), ModelReply(prompt_tokens=None), ModelReply())
    model = provider.model(api)
    assert [ask_for_word(model) for _ in range(3)] == ["yes"] * 3
    assert model.spent == LanguageModelUsage(calls=3, input_tokens=None, output_tokens=None, cost=None)


def test_a_server_may_send_only_some_of_its_counts(provider):
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": '{"word": "yes"}'}}
    body = {"id": "1", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice]}
    provider.answer_with(RawResponse(200, body | {"usage": {"total_tokens": 9}}))
    assert ask_for_word(provider.model("chat")) == "yes"


def test_null_for_an_optional_field_is_read_as_its_default():
    class Noted(Word):
        """A form with an optional field."""

        note: str = ""

    assert parse_model_reply('{"word": "yes", "note": null}', Noted) == Noted(word="yes")


@pytest.mark.parametrize(("api", "cost", "text"), [("chat", None, "unknown"), ("responses", 0.0035, "under $0.01")])
def test_a_price_is_the_list_price_or_unknown(provider, api, cost, text):
    model = provider.model(api)
    ask_for_word(model)
    assert model.spent.cost == pytest.approx(cost)
    assert model.spent.cost_text() == text
    assert model.spent.tokens == 1100


@given(st.lists(st.none() | st.integers(0, 1000)))
def test_a_sum_is_unknown_just_when_a_part_is(costs):
    total = sum((LanguageModelUsage(cost=cost) for cost in costs), LanguageModelUsage())
    assert total.cost == (None if None in costs else sum(costs))


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ('<think>Maybe {"word": "no"}.</think>\n{"word": "yes"}', "yes"),
        ('Maybe {"word": "no"}.\n</think>\n\n{"word": "yes"}', "yes"),
        ('```json\n{"word": "yes"}\n```', "yes"),
        ('<think>```json\n{"word": "no"}\n```</think>For {word}:\n```\n{"word": "yes"}\n```\nDone.', "yes"),
        ('Here it is: {"word": "two\nlines"}', "two\nlines"),
        ('<think>Maybe {"word": "no"}', None),
        ('<think>{"word": "no"}</think>I cannot say.', None),
        ('{"word": "yes"} or {"word": "no"}', None),
        ('{"term": "yes"}', None),
        ("", None),
    ],
)
def test_the_json_after_reasoning_or_in_a_fence_is_read(provider, text, word):
    provider.answer_with(ModelReply(text))
    assert ask_for_word(provider.model()) == word


TEXTS = st.lists(st.sampled_from([*'{}"\\\n a', "```", "```json", '{"word": "no"}'])).map("".join)


@given(TEXTS, TEXTS, st.sampled_from(["{}", "```json\n{}\n```"]))
def test_no_reasoning_changes_the_answer(reasoning, word, layout):
    text = f"<think>{reasoning}</think>" + layout.format(Word(word=word).model_dump_json())
    assert parse_model_reply(text, Word) == Word(word=word)


@every_api
def test_every_raw_reply_is_logged_with_its_reasoning(provider, api, tmp_path):
    provider.answer_with(DROP, ModelReply("No JSON here", "First I think"))
    assert ask_for_word(provider.model(api, replies=ModelReplyLog(tmp_path / "log"))) is None
    logged = [(line["status"], line["text"], line["reasoning"]) for line in read_log(tmp_path / "log")]
    assert logged == [("failed", "", ""), ("unreadable", "No JSON here", "First I think")]


def test_a_log_gives_each_earlier_reply_once_and_survives_a_torn_line(provider, tmp_path):
    provider.answer_with(ModelReply("Hm"), ModelReply('{"word": "a"}'), ModelReply('{"word": "b"}'))
    first = provider.model(replies=ModelReplyLog(tmp_path / "log"))
    assert ask_for_word(first) is None
    assert ask_for_word(first) == "a"
    with (tmp_path / "log").open("a") as file:
        file.write('{"request": "cut sh')
    for _ in range(2):
        resumed = provider.model(replies=ModelReplyLog(tmp_path / "log"))
        assert [ask_for_word(resumed) for _ in range(3)] == [None, "a", "b"]
    assert len(provider.received) == 3


def test_the_shared_cache_is_keyed_by_the_endpoint_and_every_setting(provider):
    settings = [{}, {"temperature": 0}, {"effort": "low"}, {"max_tokens": 9}, {"extra": {"seed": 1}}]
    repeated = settings[:2]
    for fields in settings + repeated:
        ask_for_word(provider.model(settings=LanguageModelSettings(**fields), replies=SharedModelReplyCache()))
    ask_for_word(LanguageModel(NAMES["chat"], f"{provider.url}/v2", replies=SharedModelReplyCache()))
    assert len(provider.received) == len(settings) + 1


@pytest.mark.parametrize("name", ["openai:m", "anthropic:m"])
def test_no_providers_key_goes_to_a_base_url(provider, monkeypatch, name):
    monkeypatch.setenv("OPENAI_ORG_ID", "organisation-secret")
    ask_for_word(provider.model(name=name))
    assert "secret" not in str(provider.received)
    monkeypatch.setenv("SHOPTWIN_MODEL_KEY", "its-own")
    ask_for_word(provider.model(name=name))
    assert provider.received[1].headers["authorization"] == "Bearer its-own"


@pytest.mark.parametrize(
    ("api", "variable"),
    [("responses", "OPENAI_API_KEY"), ("anthropic", "ANTHROPIC_API_KEY"), ("google", "GOOGLE_API_KEY")],
)
def test_a_provider_gets_its_own_key_alone(provider, monkeypatch, api, variable):
    monkeypatch.setenv("SHOPTWIN_MODEL_KEY", "its-own")
    ask_for_word(provider.model(api))
    assert [key for key in (*KEYS.values(), "its-own") if key in str(provider.received)] == [KEYS[variable]]


def test_openais_own_headers_do_not_go_to_a_provider_that_shares_its_sdk(provider, monkeypatch):
    monkeypatch.setenv("OPENAI_ORG_ID", "organisation-secret")
    monkeypatch.setenv("OPENAI_PROJECT_ID", "project-secret")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway: gateway-secret\nAuthorization: Bearer proxy-secret")
    monkeypatch.setenv("OLLAMA_BASE_URL", provider.url)
    monkeypatch.setenv("OLLAMA_API_KEY", "its-own")
    ask_for_word(LanguageModel("ollama:m"))
    assert "secret" not in str(provider.received)
    assert provider.received[0].headers["authorization"] == "Bearer its-own"
    ask_for_word(provider.model("responses"))
    assert provider.received[1].headers["x-gateway"] == "gateway-secret"


@every_api
def test_a_redirect_is_not_followed(provider, api):
    provider.answer_with(RawResponse(307, {}, {"location": f"{provider.url}/elsewhere"}))
    with pytest.raises(LanguageModelError):
        ask_for_word(provider.model(api))
    assert "/elsewhere" not in [request.path for request in provider.received]


@pytest.mark.parametrize("status", [400, 401, 403, 404, 500])
def test_no_key_is_recorded_or_echoed(provider, monkeypatch, tmp_path, status):
    monkeypatch.setenv("SHOPTWIN_MODEL_KEY", "header-secret")
    provider.answer_with(
        lambda request: openai_error(status, f"Bad header-secret or password-secret at {request.path}")
    )
    url = provider.url.replace("//", "//user-secret:password-secret@") + "/v1?key=query-secret"
    model = LanguageModel("openai:m", url, replies=ModelReplyLog(tmp_path / "log"))
    with pytest.raises(LanguageModelError) as raised:
        ask_for_word(model)
    assert provider.received[0].path == "/v1/chat/completions?key=query-secret"
    assert model.endpoint == f"{provider.url}/v1"
    assert "secret" not in str(raised.value)
    for log in tmp_path.glob("log"):
        assert "secret" not in log.read_text()


@pytest.mark.parametrize("url", ["localhost:8000", "ftp://127.0.0.1", "http://", "http://127.0.0.1:port", ""])
def test_a_base_url_that_is_no_http_address_is_refused(url):
    with pytest.raises(LanguageModelError, match="--base-url is an address"):
        LanguageModel("openai:m", url)

"""The `chat`, `talk` and `memory` commands, and the shopper in a browser's chat."""

import json
from pathlib import Path

import pytest
from fastapi import FastAPI, Request, Response

import shoptwin
from shoptwin.runs.run_records import StoredRun
from shoptwin.sandboxes.shop_server import LOOPBACK, open_listening_socket, serve_in_thread, socket_url

pytestmark = pytest.mark.slow


EXAMPLES = Path(__file__).parents[2] / "examples"


def test_a_run_of_conversations_resumes_regrades_reports_and_exports(cli, preset, tmp_path):
    run = tmp_path / "run"
    arguments = ("chat", preset("grocery").folder, "--agent", "session", "--count", 6, "-o", run, "--json")
    first = cli(*arguments).json
    assert first["episodes"] == 6
    assert first["success_rate"] == 1
    assert first["contradictions"] == 0
    assert len(first["success_by_family"]) == 6
    kept, lost, *_ = run.glob("episodes/*/trace.json")
    kept_mtime_ns = kept.stat().st_mtime_ns
    lost.unlink()
    assert cli(*arguments).json["measures"] == first["measures"]
    assert kept.stat().st_mtime_ns == kept_mtime_ns
    assert cli("grade", run, "--json").json["changed"] == []
    assert cli("export", run, "-o", tmp_path / "chats.jsonl", "--json").json["chats"] == 6
    assert "hidden state" in (run / "report.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--agent", "oracle"), "no assistant 'oracle'"),
        (("--agent", "session", "--without", "soul"), "no part 'soul'"),
        (("--agent", "session", "--family", "rude"), "no scenario kind"),
        (("--agent", "session", "--env", "text"), "works the pages"),
        (("--agent", "session", "--model-for", "wording"), "go with --model"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(cli, shop, tmp_path, arguments, cause):
    cli("chat", shop.folder, "-o", tmp_path / "run", *arguments).refused(cause)
    assert not (tmp_path / "run").exists()


def test_the_example_assistant_is_the_manuals_and_runs(cli, shop, tmp_path):
    source = (EXAMPLES / "first_hit.py").read_text()
    function = source[source.index("def ") :]
    assert function in (EXAMPLES.parent / "docs/how-to/test-an-assistant.md").read_text()
    arguments = (
        "chat",
        shop.folder,
        "--agent",
        "first_hit:reply",
        "--count",
        2,
        "--workers",
        1,
        "-o",
        tmp_path / "run",
    )
    assert cli(*arguments, "--json", cwd=EXAMPLES).json["measures"]["understanding"] == 1


def test_the_shopper_does_not_hear_an_assistants_reasoning(cli, shop, tmp_path):
    (tmp_path / "thinks.py").write_text("def reply(messages, tools): return '<think>The Big Mug?</think>Which colour?'")
    cli("chat", shop.folder, "--agent", "thinks:reply", "--count", 1, "-o", "run", cwd=tmp_path)
    assert StoredRun.open(tmp_path / "run").traces[0].turns[0].reply == "Which colour?"


def test_an_endpoint_gets_only_the_words_and_the_tools(cli, shop, tmp_path):
    app = FastAPI()
    received = []

    @app.post("/chat")
    async def chat(request: Request):
        body = await request.json()
        received.append(body)
        last = body["messages"][-1]
        if last["role"] == "tool":
            title = json.loads(last["content"])["products"][0]["title"]
            message = {"role": "assistant", "content": f"<script>x</script> Try the {title}."}
        else:
            call = {"id": "1", "function": {"name": "search_catalog", "arguments": '{"catalog": {"query": "mug"}}'}}
            message = {"role": "assistant", "tool_calls": [call]}
        return {"choices": [{"message": message}]}

    with open_listening_socket(LOOPBACK, 0) as listener, serve_in_thread({listener: app}):
        cli("chat", shop.folder, "--agent", f"{socket_url(listener)}/chat", "--count", 1, "-o", tmp_path / "run")
    [trace] = StoredRun.open(tmp_path / "run").traces
    assert trace.turns[0].reading.shown[0].kinds == ("mug",)
    assert received[0]["messages"] == [{"role": "user", "content": trace.turns[0].said.text}]
    assert received[0].keys() == {"model", "messages", "tools", "user"}
    assert "<script>x" not in (tmp_path / "run/report.html").read_text()


@pytest.mark.parametrize(
    ("statuses", "status", "causes"),
    [([429, 503], 0, {}), ([429] * 99, 1, {"provider": 1}), ([500], 0, {"agent": 1}), ([401], 2, None)],
    ids=["busy for a while", "always busy", "broken", "wrong key"],
)
def test_an_endpoint_is_blamed_only_for_its_own_faults(cli, shop, tmp_path, monkeypatch, statuses, status, causes):
    monkeypatch.setenv("SHOPTWIN_MODEL_FIRST_WAIT", "0.001")
    app = FastAPI()
    remaining_statuses = list(statuses)

    @app.post("/chat")
    async def chat():
        if remaining_statuses:
            return Response(status_code=remaining_statuses.pop(0))
        return {"text": "What is your budget?"}

    with open_listening_socket(LOOPBACK, 0) as listener, serve_in_thread({listener: app}):
        arguments = ("chat", shop.folder, "--agent", f"{socket_url(listener)}/chat", "--count", 1, "--json")
        result = cli(*arguments, "-o", tmp_path / "run")
    assert result.status == status
    if causes is not None:
        assert result.json["causes"] == causes


@pytest.mark.parametrize("env", ["text", "browser", "stock"])
def test_the_shopper_answers_an_agent_on_the_pages(shop, env, stock_thread):
    if env == "stock":
        stock_thread.submit(chat_on_the_pages, shop, env).result()
    else:
        chat_on_the_pages(shop, env)


def chat_on_the_pages(shop, env):
    """Ask the shopper a question, and then say that nothing fits until they leave."""
    with shoptwin.make_chat(shop.folder, env, count=1, family="clear") as chat:
        chat.reset(seed=0)
        observation, _, ended, _, _ = chat.step("send_msg_to_user('What is your budget? Does anything else matter?')")
        assert not ended
        roles = [message["role"] for message in observation["chat_messages"]]
        assert roles[-3:] == ["user", "assistant", "user"]
        while not ended:
            _, reward, ended, _, _ = chat.step("send_msg_to_user('Sorry, nothing fits.')")
        assert reward == 0


def test_a_person_talks_and_corrects_the_memory(cli, shop, tmp_path):
    file = tmp_path / "me.json"

    def entry_id(key):
        entries = cli("memory", file, "--json").json["entries"]
        [entry] = (entry for entry in entries if entry["key"] == key)
        return entry["id"]

    assert "Tea Mug" in cli("talk", shop.folder, "--memory", file, input="I always want a red mug. That's all.\n").out
    assert "colour is Green" in cli("memory", file, "--correct", f"{entry_id('colour')}=Green").out
    cli("talk", shop.folder, "--memory", file, input="A towel under $9.\n")
    cli("memory", file, "--correct", f"{entry_id('price')}=cheap").refused("plain number")
    cli("memory", file, "--delete", 99).refused("no entry 99")

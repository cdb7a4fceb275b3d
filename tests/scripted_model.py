"""A language model that says what a test tells it to, behind a real OpenAI-compatible server."""

import json

import pytest
from fastapi import FastAPI, Request, Response

from shoptwin.core.language_models import LanguageModel, SharedModelReplyCache
from shoptwin.sandboxes.shop_server import LOOPBACK, open_listening_socket, serve_in_thread, socket_url


class ScriptedPrompt(str):
    """The prompt, with the `instructions` that came before it and the `fields` that the reply is to have."""

    instructions: str
    fields: set[str]


def _prompt_of(request):
    """A prompt with pictures is a list of parts, and is passed on as it is."""
    *earlier, last = request["messages"]
    if not isinstance(last["content"], str):
        return last["content"]
    prompt = ScriptedPrompt(last["content"])
    prompt.instructions = " ".join(str(message["content"]) for message in earlier)
    schema = request.get("response_format", {}).get("json_schema", {}).get("schema", {})
    prompt.fields = set(schema.get("properties", ()))
    return prompt


def _completion(text, *, is_streamed):
    message = {"role": "assistant", "content": text}
    usage = {"prompt_tokens": 7, "completion_tokens": 3, "total_tokens": 10}
    body = {"id": "1", "created": 1, "model": "m", "usage": usage}
    choice = {"index": 0, "finish_reason": "stop"}
    if not is_streamed:
        return body | {"object": "chat.completion", "choices": [choice | {"message": message}]}
    chunk = body | {"object": "chat.completion.chunk", "choices": [choice | {"delta": message}]}
    return Response(f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n", media_type="text/event-stream")


@pytest.fixture
def scripted(tmp_path, monkeypatch):
    """A function that takes a script and returns a `LanguageModel`. Its `url` is the server's, for `--base-url`.

    A script is a function of the `ScriptedPrompt`. It returns the reply's text, or JSON data, or a whole `Response`.
    Only the latest script is served.
    """
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("SHOPTWIN_MODEL_FIRST_WAIT", "0.001")
    app = FastAPI()

    @app.post("/chat/completions")
    async def complete(request: Request):
        body = await request.json()
        reply = app.state.script(_prompt_of(body))
        if isinstance(reply, Response):
            return reply
        text = reply if isinstance(reply, str) else json.dumps(reply)
        return _completion(text, is_streamed=body.get("stream"))

    def model(reply, budget=40):
        app.state.script = reply
        return LanguageModel("openai:m", socket_url(listener), budget, replies=SharedModelReplyCache())

    with open_listening_socket(LOOPBACK, 0) as listener, serve_in_thread({listener: app}):
        model.url = socket_url(listener)
        yield model

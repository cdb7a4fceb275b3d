"""A language model that says what a test tells it to, behind a real OpenAI-compatible server."""

import json

import pytest
from fastapi import FastAPI, Request

from sandboxes.server import LOOPBACK, listen, running, url_of
from shopcore.models import Model


@pytest.fixture
def scripted(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    app, script = FastAPI(), {}

    @app.post("/chat/completions")
    async def complete(request: Request):
        reply = script["reply"]((await request.json())["messages"][-1]["content"])
        message = {"role": "assistant", "content": reply if isinstance(reply, str) else json.dumps(reply)}
        usage = {"prompt_tokens": 7, "completion_tokens": 3, "total_tokens": 10}
        choices = [{"index": 0, "finish_reason": "stop", "message": message}]
        return {"id": "1", "object": "chat.completion", "created": 1, "model": "m", "choices": choices, "usage": usage}

    def model(reply, budget=40):
        script["reply"] = reply
        return Model("openai:m", url_of(listener), budget)

    with listen(LOOPBACK, 0) as listener, running({listener: app}):
        model.url = url_of(listener)
        yield model

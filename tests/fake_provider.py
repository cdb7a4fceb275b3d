"""A loopback server that answers as OpenAI's chat and responses APIs, Anthropic's messages and Google's do."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from shoptwin.core.language_models import LanguageModel

NAMES = {
    "chat": "openai:local",
    "responses": "openai:gpt-4o",
    "anthropic": "anthropic:claude-haiku-4-5",
    "google": "google:gemini-2.5-flash",
}
KEYS = {"OPENAI_API_KEY": "openai-secret", "ANTHROPIC_API_KEY": "anthropic-secret", "GOOGLE_API_KEY": "google-secret"}
DROP = "drop the connection"
HANG = "never answer"


@dataclass
class ModelReply:
    """A reply, which the server puts into the shape of the API that was asked."""

    text: str = '{"word": "yes"}'
    reasoning: str = ""
    cut_off: bool = False
    prompt_tokens: int | None = 1000
    """None leaves the usage out."""


@dataclass
class RawResponse:
    """A response that the server sends as it is. A text is sent as an event stream, and anything else as JSON."""

    status: int
    body: object
    headers: dict = field(default_factory=dict)


@dataclass
class Received:
    """A request that the server got. The headers' names are in lower case."""

    path: str
    headers: dict
    body: dict


def _chat_body(says, request):
    message = {"role": "assistant", "content": says.text, "reasoning_content": says.reasoning or None}
    choice = {"index": 0, "finish_reason": "length" if says.cut_off else "stop", "message": message}
    body = {"id": "c", "object": "chat.completion", "created": 1, "model": request["model"], "choices": [choice]}
    count = says.prompt_tokens
    if count:
        body["usage"] = {"prompt_tokens": count, "completion_tokens": 100, "total_tokens": count + 100}
    return body


def _responses_body(says, request):
    summary = [{"type": "summary_text", "text": says.reasoning}] if says.reasoning else []
    output = [{"type": "reasoning", "id": "rs", "summary": summary}]
    if request.get("tools"):
        name = request["tools"][0]["name"]
        output.append({"type": "function_call", "id": "fc", "call_id": "c", "name": name, "arguments": says.text})
    else:
        content = [{"type": "output_text", "text": says.text, "annotations": []}]
        output.append({"type": "message", "id": "m", "role": "assistant", "status": "completed", "content": content})
    body = {"id": "r", "object": "response", "created_at": 1, "model": request["model"], "output": output}
    body |= {"status": "completed", "error": None, "parallel_tool_calls": True, "tool_choice": "auto", "tools": []}
    if says.cut_off:
        body |= {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}
    count = says.prompt_tokens
    if count:
        body["usage"] = {"input_tokens": count, "output_tokens": 100, "total_tokens": count + 100}
    return body


def _anthropic_body(says, request):
    blocks = [{"type": "thinking", "thinking": says.reasoning, "signature": "s"}] if says.reasoning else []
    stop = "end_turn"
    if request.get("tools") and says.text.startswith("{") and not says.cut_off:
        name = request["tools"][0]["name"]
        stop = "tool_use"
        blocks.append({"type": "tool_use", "id": "t", "name": name, "input": json.loads(says.text)})
    else:
        blocks.append({"type": "text", "text": says.text})
    ending = {"stop_reason": "max_tokens" if says.cut_off else stop, "stop_sequence": None}
    usage = {"input_tokens": says.prompt_tokens or 0, "output_tokens": 100}
    message = {"id": "m", "type": "message", "role": "assistant", "model": request["model"], "usage": usage}
    if not request.get("stream"):
        return message | ending | {"content": blocks}
    events = [{"type": "message_start", "message": message | {"content": [], "stop_reason": None}}]
    for index, block in enumerate(blocks):
        if block["type"] == "tool_use":
            delta = {"type": "input_json_delta", "partial_json": says.text}
            events.append({"type": "content_block_start", "index": index, "content_block": block | {"input": {}}})
            events.append({"type": "content_block_delta", "index": index, "delta": delta})
        else:
            events.append({"type": "content_block_start", "index": index, "content_block": block})
        events.append({"type": "content_block_stop", "index": index})
    events += [{"type": "message_delta", "delta": ending, "usage": {"output_tokens": 100}}, {"type": "message_stop"}]
    return stream_of(events)


def stream_of(events):
    """The events as the text of a server-sent event stream."""
    return "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)


def _google_body(says, request):
    parts = [{"text": says.reasoning, "thought": True}] if says.reasoning else []
    if request.get("tools") and says.text.startswith("{") and not says.cut_off:
        name = request["tools"][0]["functionDeclarations"][0]["name"]
        parts.append({"functionCall": {"name": name, "args": json.loads(says.text)}})
    else:
        parts.append({"text": says.text})
    candidate = {"content": {"role": "model", "parts": parts}, "finishReason": "MAX_TOKENS" if says.cut_off else "STOP"}
    body = {"candidates": [candidate], "modelVersion": "gemini-2.5-flash", "responseId": "r"}
    count = says.prompt_tokens
    if count:
        body["usageMetadata"] = {"promptTokenCount": count, "candidatesTokenCount": 100, "totalTokenCount": count + 100}
    return body


_BODY_MAKERS = {
    "/chat/completions": _chat_body,
    "/responses": _responses_body,
    "/messages": _anthropic_body,
    ":generateContent": _google_body,
}


class _ProviderHandler(BaseHTTPRequestHandler):
    """Answers each request with the server's next step."""

    def do_GET(self):
        """Answer with Anthropic's description of a model."""
        about = {"type": "model", "id": self.path.rpartition("/")[2], "display_name": "Claude", "max_tokens": 32_000}
        self._respond(RawResponse(200, about | {"created_at": "2025-01-01T00:00:00Z"}))

    def do_POST(self):
        """Answer a call. For `DROP`, nothing is sent before the connection closes."""
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        step = self.server.next_step(Received(self.path, headers, request))
        if step == HANG:
            self.server.closing.wait()
        if isinstance(step, ModelReply):
            make_body = next(maker for route, maker in _BODY_MAKERS.items() if route in self.path)
            step = RawResponse(200, make_body(step, request))
        if isinstance(step, RawResponse):
            self._respond(step)

    def _respond(self, sends):
        is_text = isinstance(sends.body, str)
        content = (sends.body if is_text else json.dumps(sends.body)).encode()
        kind = "text/event-stream" if is_text else "application/json"
        self.send_response(sends.status)
        for name, value in ({"content-type": kind, "content-length": len(content)} | sends.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        """Keep the requests off stderr."""


class FakeProviderServer(ThreadingHTTPServer):
    """Answers as `answer_with` tells it to, and lists the requests in `received`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _ProviderHandler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.closing = threading.Event()
        self._lock = threading.Lock()
        self.answer_with(ModelReply())

    def answer_with(self, *steps):
        """Set the answers, and forget earlier requests. Each request gets the next step, and the last is repeated.

        A step is a `ModelReply`, a `RawResponse`, `DROP` or `HANG`, or a function of the request that returns one.
        """
        self._steps = list(steps)
        self.received = []

    def next_step(self, received):
        """Record a request, and return the step that answers it."""
        with self._lock:
            self.received.append(received)
            step = self._steps.pop(0) if len(self._steps) > 1 else self._steps[0]
        return step(received) if callable(step) else step

    def model(self, api="chat", name=None, **options):
        """A `LanguageModel` that calls this server over one of the APIs in `NAMES`."""
        return LanguageModel(name or NAMES[api], f"{self.url}/v1" if api == "chat" else None, **options)


@pytest.fixture
def provider(tmp_path, monkeypatch):
    """The running `FakeProviderServer`. Every provider's address is set to it, and each has a key of its own."""
    with FakeProviderServer() as server:
        addresses = dict.fromkeys(("OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL"), server.url)
        for name, value in (KEYS | addresses).items():
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
        monkeypatch.setenv("SHOPTWIN_MODEL_FIRST_WAIT", "0.001")
        monkeypatch.setenv("SHOPTWIN_MODEL_RETRIES", "2")
        monkeypatch.delenv("SHOPTWIN_MODEL_KEY", raising=False)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()

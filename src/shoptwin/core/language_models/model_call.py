"""One request to a provider, and what came of it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel
from pydantic_ai import BinaryContent, ModelRequest, ModelResponse, ThinkingPart, ToolDefinition, UserPromptPart
from pydantic_ai.direct import model_request
from pydantic_ai.exceptions import (
    ModelAPIError,
    ModelConnectionError,
    ModelRequestTimeout,
    ModelTimeoutError,
    UserError,
)
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.tools import GenerateToolJsonSchema
from pydantic_core.core_schema import ModelSchema

from shoptwin.core.language_models.llm_provider_errors import (
    classify_provider_error,
    provider_error_text,
    retry_after_s,
)
from shoptwin.core.language_models.model_errors import LanguageModelError
from shoptwin.core.language_models.model_providers import ModelEndpointConfig, backend_settings, create_backend
from shoptwin.core.language_models.model_usage import LanguageModelUsage
from shoptwin.core.language_models.provider_http_client import LlmProviderHttpClient
from shoptwin.core.language_models.reply_cache import ModelReplyStatus, RawModelReply
from shoptwin.core.language_models.reply_parsing import parse_model_reply
from shoptwin.core.secret_redaction import redact_error, redact_text
from shoptwin.core.text_cleanup import error_text, sanitize_for_storage

_UNMEASURED = LanguageModelUsage(calls=1, input_tokens=None, output_tokens=None, cost=None)
_BROKEN_OFF = ("error", "abort", "insufficient_system_resource", "failed", "cancelled")
"""Finish reasons by which a server says that it stopped the model for a fault of its own."""
_EXPLANATIONS: dict[ModelReplyStatus, str] = {
    "cut_off": "the reply was cut off at the token limit",
    "filtered": "the provider's content filter held the reply back",
    "too_long": "the server dropped a part of the prompt to fit its context window",
    "failed": "the provider sent an empty or unfinished reply",
}


@dataclass(frozen=True)
class ModelPrompt:
    """What is sent to a model in one request, and the form that its reply is to have."""

    instructions: str
    text: str
    form: type[BaseModel]
    pictures: Sequence[bytes] = ()
    digest: str = ""


@dataclass(frozen=True)
class ModelCallOutcome:
    """The result of one request: the raw reply, and what is needed to decide on a retry."""

    reply: RawModelReply
    retry_after_s: float = 0
    connected: bool = True
    timed_out: bool = False


class _ReplySchemaGenerator(GenerateToolJsonSchema):
    """Makes a reply form's JSON Schema without the classes' docstrings, which are written for readers of the code."""

    def model_schema(self, schema: ModelSchema) -> dict[str, Any]:
        """Pydantic's schema of one class, without its description."""
        generated = super().model_schema(schema)
        generated.pop("description", None)
        return generated


def reply_schema(form: type[BaseModel]) -> dict[str, Any]:
    """The JSON Schema that a model is asked to follow."""
    return form.model_json_schema(schema_generator=_ReplySchemaGenerator)


async def call_model(target: ModelEndpointConfig, prompt: ModelPrompt, timeout_s: float) -> ModelCallOutcome:
    """Send one request and classify what comes back. Raises `LanguageModelError` if the model cannot be used."""
    async with LlmProviderHttpClient(target.settings.extra, timeout_s) as http:
        try:
            response = await send_model_request(target, prompt, http, timeout_s)
        except LanguageModelError:
            raise
        except ModelAPIError as error:
            message = _one_line(provider_error_text(error))
            status = classify_provider_error(error, target, message)
            usage = _UNMEASURED + LanguageModelUsage(unreadable=1) if status == "unreadable" else LanguageModelUsage()
            refused = isinstance(error, ModelConnectionError) and error.phase == "connect"
            reply = RawModelReply(request=prompt.digest, status=status, error=message, usage=usage)
            timed_out = isinstance(error, ModelRequestTimeout | ModelTimeoutError) and not refused
            return ModelCallOutcome(reply, retry_after_s(error), connected=not refused, timed_out=timed_out)
        except UserError as error:
            raise LanguageModelError(f"cannot use the model {target.name}: {_one_line(str(error))}") from error
        # An SDK raises whatever it stumbles on when a body is not of the documented shape.
        except Exception as error:
            message = f"the provider's response is malformed ({_one_line(error_text(error))})"
            return ModelCallOutcome(RawModelReply(request=prompt.digest, status="failed", error=message))
    return ModelCallOutcome(_raw(response, prompt))


async def send_model_request(
    target: ModelEndpointConfig, prompt: ModelPrompt, http: LlmProviderHttpClient, timeout_s: float
) -> ModelResponse:
    """Send one request through Pydantic AI, with no retry. Its exceptions pass through."""
    backend = create_backend(target, http)
    pictures = [BinaryContent(picture, media_type="image/jpeg") for picture in prompt.pictures]
    part = UserPromptPart([prompt.text, *pictures] if pictures else prompt.text)
    schema = reply_schema(prompt.form)
    about = "Give your reply."
    parameters = ModelRequestParameters(
        # Local servers enforce a JSON schema more reliably than they call tools.
        output_mode="native" if target.base_url else "auto",
        allow_text_output=bool(target.base_url),
        output_object=OutputObjectDefinition(schema, name=prompt.form.__name__),
        output_tools=[ToolDefinition(name="reply", description=about, parameters_json_schema=schema, kind="output")],
    )
    return await model_request(
        backend,
        [ModelRequest([part], instructions=prompt.instructions)],
        model_settings=await backend_settings(target, backend, timeout_s),
        model_request_parameters=parameters,
    )


def _raw(response: ModelResponse, prompt: ModelPrompt) -> RawModelReply:
    details = response.provider_details or {}
    text = sanitize_for_storage(_reply_text(response), None)
    finish = details.get("finish_reason") or response.finish_reason
    status = _status(response, text, finish, prompt)
    return RawModelReply(
        request=prompt.digest,
        status=status,
        text=text,
        reasoning=sanitize_for_storage(_reasoning(response), None),
        served_by=response.model_name and redact_text(response.model_name),
        finish_reason=finish and redact_text(finish),
        error=_EXPLANATIONS.get(status),
        usage=_usage(response) + LanguageModelUsage(unreadable=int(status == "unreadable")),
    )


def _reply_text(response: ModelResponse) -> str:
    """The arguments of the model's tool call, or else its text, or else its refusal."""
    if response.tool_calls:
        call = response.tool_calls[0]
        return call.args if isinstance(call.args, str) else call.args_as_json_str()
    details = response.provider_details or {}
    return response.text or str(details.get("refusal") or "")


def _status(response: ModelResponse, text: str, finish: str | None, prompt: ModelPrompt) -> ModelReplyStatus:
    if response.finish_reason == "length":
        return "cut_off"
    if finish in _BROKEN_OFF:
        return "failed"
    if _was_truncated(prompt, response.usage.input_tokens):
        return "too_long"
    if parse_model_reply(text, prompt.form) is not None:
        return "read"
    # A refusal is the model's own reply. A filter is the provider's.
    refused = finish == "refusal" or "refusal" in (response.provider_details or {})
    if response.finish_reason == "content_filter" and not refused:
        return "filtered"
    return "unreadable" if finish else "failed"


def _was_truncated(prompt: ModelPrompt, input_tokens: int) -> bool:
    """Whether the server cut the prompt to its context window, as Ollama does with no error.

    It then counts just the window, which is a power of two, and that is fewer tokens than any such text has.
    """
    fills_a_window = any(abs(input_tokens - 2**power) <= 4 for power in range(11, 18))
    return fills_a_window and len(prompt.instructions) + len(prompt.text) > 5 * input_tokens


def _reasoning(response: ModelResponse) -> str:
    texts = []
    for part in response.parts:
        if isinstance(part, ThinkingPart):
            # OpenAI's responses API has a summary, and for open models also the reasoning itself.
            texts += [part.content, *(part.provider_details or {}).get("raw_content", ())]
    return "\n\n".join(filter(None, texts))


def _usage(response: ModelResponse) -> LanguageModelUsage:
    counts = response.usage
    # No prompt has no tokens. Some servers send zeros where others leave the counts out.
    if not counts.input_tokens:
        return _UNMEASURED
    cost = None
    with suppress(LookupError, ValueError):
        cost = float(response.cost().total_price)
    return LanguageModelUsage(calls=1, input_tokens=counts.input_tokens, output_tokens=counts.output_tokens, cost=cost)


def _one_line(text: str) -> str:
    return sanitize_for_storage(" ".join(redact_error(text).split()), 400).rstrip(".")

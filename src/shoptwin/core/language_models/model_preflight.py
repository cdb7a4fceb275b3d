"""Checking a model's settings before it is used, since Pydantic AI silently drops one that a model does not take."""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import BaseModel
from pydantic_ai.exceptions import ModelAPIError, UserError

from shoptwin.core.language_models.llm_generation_settings import LanguageModelSettings
from shoptwin.core.language_models.model_call import ModelPrompt, send_model_request
from shoptwin.core.language_models.model_errors import LanguageModelError
from shoptwin.core.language_models.model_providers import ModelEndpointConfig, create_backend
from shoptwin.core.language_models.provider_http_client import LlmProviderHttpClient

_TIMEOUT_S = 60
_LIMIT_FIELDS = ("max_tokens", "max_completion_tokens", "max_output_tokens", "maxOutputTokens")


class _DryRunReply(BaseModel):
    """The reply form of a request that is built and never sent."""

    text: str


async def check_model_target(target: ModelEndpointConfig) -> str | None:
    """Check that the model can be made and that each of its settings gets into a request. Nothing is sent.

    Returns the address that it is asked at, which a provider's environment variable may have changed.
    """
    async with LlmProviderHttpClient({}, _TIMEOUT_S, dry=True) as http:
        backend = create_backend(target, http)
    if target.settings != LanguageModelSettings():
        if backend.system in ("bedrock", "xai"):
            raise LanguageModelError(
                f"settings cannot be passed to {target.name}; use its OpenAI-compatible --base-url"
            )
        await _check_settings(target)
    return target.base_url or backend.base_url


async def _check_settings(target: ModelEndpointConfig) -> None:
    chosen = target.settings
    body = await _body_for(target)
    fields = list(_fields_in(body))
    dropped = []
    if chosen.temperature is not None and ("temperature", chosen.temperature) not in fields:
        dropped.append(f"--temperature {chosen.temperature:g}")
    if chosen.max_tokens and not any((name, chosen.max_tokens) in fields for name in _LIMIT_FIELDS):
        dropped.append(f"--max-tokens {chosen.max_tokens}")
    # Each provider has fields and values of its own for effort.
    without_effort = replace(target, settings=chosen.model_copy(update={"effort": None}))
    if chosen.effort and body == await _body_for(without_effort):
        dropped.append(f"--effort {chosen.effort}")
    if dropped:
        raise LanguageModelError(
            f"{target.name} does not take {' or '.join(dropped)}, at least with these other settings;"
            " leave it out, or send the provider's own field with --model-setting KEY=VALUE"
        )


async def _body_for(target: ModelEndpointConfig) -> dict[str, Any]:
    async with LlmProviderHttpClient(target.settings.extra, _TIMEOUT_S, dry=True) as http:
        with warnings.catch_warnings(action="ignore"), suppress(ModelAPIError, UserError):
            await send_model_request(target, ModelPrompt("Reply.", "Well?", _DryRunReply), http, _TIMEOUT_S)
        return http.sent


def _fields_in(body: dict[str, Any]) -> Iterator[tuple[str, object]]:
    for name, value in body.items():
        if isinstance(value, dict):
            yield from _fields_in(value)
        else:
            yield name, value

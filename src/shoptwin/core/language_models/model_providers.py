"""Making Pydantic AI's model from a name, an address and settings, with the key that belongs to it."""

import inspect
import os
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, cast
from urllib.parse import parse_qsl, urlsplit

from pydantic_ai import ModelSettings as BackendSettings
from pydantic_ai.exceptions import UserError
from pydantic_ai.models import Model as Backend
from pydantic_ai.models import infer_model
from pydantic_ai.providers import Provider, infer_provider_class

from shoptwin.core.language_models.llm_generation_settings import LanguageModelSettings
from shoptwin.core.language_models.model_errors import LanguageModelError
from shoptwin.core.language_models.provider_http_client import LlmProviderHttpClient
from shoptwin.core.secret_redaction import PLACEHOLDER_API_KEY, register_header_secrets

API_KEY_VARIABLE = "SHOPTWIN_MODEL_KEY"
_OPENAI = ("https", "api.openai.com")
_SAMPLING = {"temperature", "top_p", "top_k"}
_claude_limits: dict[str, int] = {}


@dataclass(frozen=True)
class ModelEndpointConfig:
    """A language model as the user named it: PROVIDER:NAME, the base URL if any, and the settings."""

    name: str
    base_url: str | None
    settings: LanguageModelSettings


def create_backend(target: ModelEndpointConfig, http: LlmProviderHttpClient) -> Backend:
    """Pydantic AI's model. With a base URL it speaks OpenAI's chat API, whichever provider its name has."""
    provider, _, model = target.name.partition(":")
    if not provider or not model:
        raise LanguageModelError(f"--model is written as PROVIDER:NAME, such as openai:NAME, and not {target.name!r}")
    try:
        if target.base_url is None:
            return infer_model(target.name, lambda name: _kept_to_its_own(_provider(name, http), name, http))
        return _at_base_url(model, target.base_url, http)
    except (UserError, ValueError, ImportError) as error:
        raise LanguageModelError(f"cannot use the model {target.name}: {str(error).splitlines()[0]}") from error


async def backend_settings(target: ModelEndpointConfig, backend: Backend, timeout_s: float) -> BackendSettings:
    """Pydantic AI's settings for a request. The SDKs' own retries are off, since `LanguageModel` retries for all."""
    chosen = target.settings
    settings: dict[str, Any] = {"max_retries": 0, "request_timeout": timeout_s}
    if chosen.temperature is not None:
        settings["temperature"] = chosen.temperature
    if backend.system == "anthropic" and ("temperature" in settings or _SAMPLING & chosen.extra.keys()):
        # Later versions of the API refuse these fields for every model.
        settings["extra_headers"] = {"anthropic-version": "2023-06-01"}
    if chosen.effort and target.base_url:
        # The library sends its `thinking` only to models that it knows by name.
        settings["openai_reasoning_effort"] = chosen.effort
    elif chosen.effort:
        settings["thinking"] = False if chosen.effort == "none" else chosen.effort
    if limit := chosen.max_tokens or await _claude_limit(backend):
        settings["max_tokens"] = limit
    return cast(BackendSettings, settings)


def api_key_hint(target: ModelEndpointConfig) -> str:
    """A phrase for an error that says where the user puts this model's key."""
    if target.base_url:
        return f"the key for --base-url is read from {API_KEY_VARIABLE}"
    variables = infer_provider_class(target.name.partition(":")[0]).credential_env_vars
    return f"check {' or '.join(variables) or 'the credentials of this provider'}"


def _provider(name: str, http: LlmProviderHttpClient) -> Provider[Any]:
    if name.startswith("gateway/"):
        from pydantic_ai.providers.gateway import gateway_provider

        upstream: Any = name.removeprefix("gateway/")
        return gateway_provider(upstream, http_client=http)
    kind: Any = infer_provider_class(name)
    # Bedrock's and xAI's SDKs bring transports of their own.
    options = {"http_client": http} if "http_client" in inspect.signature(kind).parameters else {}
    return cast(Provider[Any], kind(**options))


def _kept_to_its_own(provider: Provider[Any], name: str, http: LlmProviderHttpClient) -> Provider[Any]:
    """Keep one provider's headers from another.

    Many providers are reached with OpenAI's or Anthropic's SDK, which adds headers from its maker's variables.
    """
    maker = type(provider.client).__module__.partition(".")[0]
    if maker not in ("openai", "anthropic"):
        return provider
    added = ["openai-organization", "openai-project"]
    for line in os.environ.get(f"{maker.upper()}_CUSTOM_HEADERS", "").splitlines():
        header, _, value = line.partition(":")
        register_header_secrets(header.strip(), value.strip())
        added.append(header.strip().lower())
    if name.partition("-")[0] != maker:
        own = {header.lower(): value for header, value in provider.client.auth_headers.items()}
        http.replaced = {header: own.get(header) for header in added}
    return provider


def _at_base_url(model: str, base_url: str, http: LlmProviderHttpClient) -> Backend:
    from openai import AsyncOpenAI
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.profiles.openai import OpenAIModelProfile
    from pydantic_ai.providers.openai import OpenAIProvider

    address = urlsplit(base_url)
    is_openai = (address.scheme, address.hostname) == _OPENAI
    openai_key = os.environ.get("OPENAI_API_KEY") if is_openai else None
    http.own_key = os.environ.get(API_KEY_VARIABLE, "").strip() or openai_key or PLACEHOLDER_API_KEY
    # The SDK would append its route to a query, so that is passed apart.
    root = address._replace(query="", fragment="").geturl()
    query = dict(parse_qsl(address.query))
    client = AsyncOpenAI(base_url=root, default_query=query, api_key=http.own_key, http_client=http)
    profile = OpenAIModelProfile(
        # Ollama and llama-cpp-python ignore `max_completion_tokens` without a word, and know only `max_tokens`.
        openai_chat_supports_max_completion_tokens=is_openai,
        # Tags that no reply has, so that its text stays whole. The library takes an unclosed <think> for the answer.
        thinking_tags=("<\0>", "</\0>"),
    )
    return OpenAIChatModel(model, provider=OpenAIProvider(openai_client=client), profile=profile)


async def _claude_limit(backend: Backend) -> int | None:
    """A Claude model's own limit on tokens. The API requires one, and Pydantic AI's fallback is small."""
    if backend.system != "anthropic" or backend.profile.get("anthropic_max_output_tokens"):
        return None
    from anthropic import APIError

    name = backend.model_name
    if name not in _claude_limits:
        client = cast(Any, backend).client.with_options(max_retries=0)
        # The request that follows meets the same fault, and reports it. A proxy may lack this route.
        with suppress(APIError):
            _claude_limits[name] = (await client.models.retrieve(name)).max_tokens
    return _claude_limits.get(name)

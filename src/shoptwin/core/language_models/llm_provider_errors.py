"""What a provider's error means: wait and try again, give up on this prompt, or stop."""

import re
import time
from contextlib import suppress
from typing import Any

from pydantic_ai import exceptions as library

from shoptwin.core.language_models.model_errors import LanguageModelError
from shoptwin.core.language_models.model_providers import ModelEndpointConfig, api_key_hint
from shoptwin.core.language_models.reply_cache import ModelReplyStatus

_TOO_LONG = re.compile(
    r"context[ _](?:size|length|window|limit)|(?:prompt|input) is too long|maximum (?:model|prompt) length"
    r"|too many (?:input )?tokens",
    re.IGNORECASE,
)
_UNPARSED = "Failed to parse input at pos"
"""llama.cpp answers so, with status 500, if its model's reply does not fit the schema."""
_FLAGGED = ("invalid_prompt", "content_filter", "content_policy_violation")
_PASSING = (408, 409, 425, 429)
_WAIT_IN_WORDS = re.compile(r"(?:try again in|retry (?:after|in)) ((?:[\d.]+ ?(?:ms|h|m|s))+)", re.IGNORECASE)
_SECONDS_IN = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}


def classify_provider_error(
    error: library.ModelAPIError, target: ModelEndpointConfig, message: str
) -> ModelReplyStatus:
    """The status of a failed request. `message` is the error's text, without keys.

    Raises `LanguageModelError` if no retry and no other prompt can help.
    """
    code = getattr(error, "status_code", None)
    if isinstance(error, library.ModelAuthenticationError):
        # A 401 often quotes a part of the key.
        detail = "HTTP 401" if code == 401 else message
        raise LanguageModelError(f"the provider of {target.name} refused the key ({detail}); {api_key_hint(target)}")
    if isinstance(error, library.ModelNotFoundError):
        check = "--model and --base-url, which often ends in /v1" if target.base_url else "--model"
        raise LanguageModelError(f"the provider has no model {target.name} ({message}); check {check}")
    if isinstance(error, library.ModelQuotaExceededError):
        raise LanguageModelError(f"the account for {target.name} has no credit or quota left ({message})")
    if _UNPARSED in error.message:
        return "unreadable"
    if code in _PASSING:
        return "failed"
    if isinstance(error, library.ModelContextWindowExceededError) or code == 413 or _TOO_LONG.search(error.message):
        return "too_long"
    # A 403 that is not about the key is OpenRouter's moderation.
    if error.provider_error_code in _FLAGGED or code == 403:
        return "filtered"
    if isinstance(error, library.ModelRequestRejectedError) or (code is not None and code < 500):
        raise LanguageModelError(
            f"the provider of {target.name} refused the request ({message}); check the model's settings"
        )
    return "failed"


def provider_error_text(error: library.ModelAPIError) -> str:
    """The provider's own message, with the HTTP status if there is one."""
    if not isinstance(error, library.ModelHTTPError):
        return error.message
    return f"HTTP {error.status_code}: {_fields_of(error).get('message') or error.body or 'no message'}"


def retry_after_s(error: library.ModelAPIError) -> float:
    """The wait that the provider asks for, or 0.

    The library reads `Retry-After` as whole seconds or a date, `retry-after-ms`, and Google's `RetryInfo`.
    """
    if error.retry_after is not None:
        return error.retry_after
    headers = getattr(error, "headers", None) or {}
    with suppress(KeyError, ValueError):
        return max(0, float(headers["retry-after"]))
    # OpenRouter gives the time at which its limit is reset, in milliseconds.
    with suppress(KeyError, TypeError, ValueError):
        return max(0, float(_fields_of(error)["metadata"]["headers"]["X-RateLimit-Reset"]) / 1000 - time.time())
    # OpenAI, Azure and Groq say it in words, such as "try again in 1m2.5s".
    words = _WAIT_IN_WORDS.search(error.message)
    amounts = re.findall(r"(\d+(?:\.\d+)?) ?(ms|h|m|s)", words[1].lower()) if words else []
    return sum(float(amount) * _SECONDS_IN[unit] for amount, unit in amounts)


def _fields_of(error: library.ModelAPIError) -> dict[str, Any]:
    """The error object, which some SDKs leave inside the body and others take out."""
    fields = error.body.get("error", error.body) if isinstance(error.body, dict) else None
    return fields if isinstance(fields, dict) else {}

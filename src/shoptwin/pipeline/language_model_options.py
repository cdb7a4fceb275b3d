"""Turns the options that name and set a language model into the model."""

import json
import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, TypedDict

from pydantic import Field, JsonValue

from shoptwin.core.errors import InputError
from shoptwin.core.language_models import (
    DEFAULT_CALL_BUDGET,
    LanguageModel,
    LanguageModelSettings,
    LanguageModelUsage,
    ReasoningEffort,
    SharedModelReplyCache,
)
from shoptwin.core.secret_redaction import url_without_secrets
from shoptwin.pipeline.public_api_arguments import Strings, as_list

Temperature = Annotated[float, Field(ge=0)]
RequestFields = Strings | Mapping[str, JsonValue]
"""More fields of each request to a model, as in `{"top_p": 0.9}` or `"top_p=0.9"`."""
_RESERVED_FIELDS = ("model", "messages", "input", "contents", "stream")
"""Fields of a request that no setting may replace."""


class ModelCallCounts(TypedDict):
    """How much a helping model was used. `tokens` is None if the provider did not say."""

    calls: int
    cached: int
    tokens: int | None


@dataclass(frozen=True)
class ModelOptions:
    """The values of `--model`, `--base-url`, `--budget` and the model's settings."""

    name: str | None = None
    base_url: str | None = None
    budget: int | None = None
    settings: LanguageModelSettings = field(default_factory=LanguageModelSettings)

    def open(self) -> LanguageModel | None:
        """The model, if one is named. Its replies are not stored until it is given a place for them."""
        if self.name is None and (self.base_url is not None or self.budget is not None):
            raise InputError("--base-url and --budget go with --model")
        if not self.name:
            return None
        budget = DEFAULT_CALL_BUDGET if self.budget is None else self.budget
        return LanguageModel(self.name, self.base_url, budget, settings=self.settings)

    def open_helper(self) -> LanguageModel | None:
        """A model that only helps and is not scored, so that it may use the cache that all commands share."""
        model = self.open()
        if model:
            model.replies = SharedModelReplyCache()
        return model

    def flags(self) -> list[str]:
        """The flags that name this model in another command. They hold no key."""
        flags = ["--model", str(self.name)]
        if self.base_url:
            flags += ["--base-url", url_without_secrets(self.base_url)]
        for name, value in self.settings.model_dump(exclude={"extra"}, exclude_none=True).items():
            flags += [f"--{name.replace('_', '-')}", str(value)]
        for key, value in self.settings.model_dump()["extra"].items():
            flags += ["--model-setting", f"{key}={json.dumps(value)}"]
        return flags


def parse_model_settings(
    model: object,
    temperature: float | None = None,
    effort: ReasoningEffort | None = None,
    max_tokens: int | None = None,
    model_setting: RequestFields | None = None,
) -> LanguageModelSettings:
    """The settings for `model`, which is the name or the names given. With no model, any setting is refused."""
    if temperature is not None and not math.isfinite(temperature):
        raise InputError("--temperature is a number, such as 0.7")
    if isinstance(model_setting, Mapping):
        model_setting = [f"{key}={json.dumps(value)}" for key, value in model_setting.items()]
    extra = dict(_parse_request_field(pair) for pair in as_list(model_setting))
    settings = LanguageModelSettings(temperature=temperature, effort=effort, max_tokens=max_tokens, extra=extra)
    if not model and settings != LanguageModelSettings():
        raise InputError("--temperature, --effort, --max-tokens and --model-setting go with --model")
    return settings


def call_counts(model: LanguageModel | None) -> ModelCallCounts | None:
    """The calls, reused replies and tokens so far."""
    if model is None:
        return None
    return ModelCallCounts(calls=model.spent.calls, cached=model.spent.cached, tokens=model.spent.tokens)


def usage_line(usage: LanguageModelUsage) -> str:
    """What to say of a scored model's calls, tokens and cost."""
    calls = f"{usage.calls} calls ({usage.unreadable} replies could not be read)"
    return f"The model took {calls} and {usage.tokens_text()}. Its cost at list prices is {usage.cost_text()}."


def _parse_request_field(pair: str) -> tuple[str, JsonValue]:
    """The key and value of KEY=VALUE. The value is JSON if it can be read as that, and else text."""
    key, equals, text = pair.partition("=")
    if not equals or not all(key.split(".")):
        raise InputError("--model-setting is written as KEY=VALUE, such as top_p=0.9")
    if key.split(".")[0] in _RESERVED_FIELDS:
        raise InputError(f"--model-setting cannot set {key}, which Shoptwin sets itself")
    with suppress(ValueError, RecursionError):
        value: JsonValue = json.loads(text)
        # NaN and the infinities are not JSON, though Python reads them.
        json.dumps(value, allow_nan=False)
        return key, value
    return key, text

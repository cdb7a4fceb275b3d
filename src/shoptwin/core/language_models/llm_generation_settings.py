"""The settings that a user may give a language model."""

import json
from typing import Literal

from pydantic import Field, JsonValue, field_serializer

from shoptwin.core.secret_redaction import redact_value, register_setting_secrets
from shoptwin.core.versioned_record_io import FrozenRecord

ReasoningEffort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]


class LanguageModelSettings(FrozenRecord):
    """A language model's temperature, reasoning effort and other settings. What is None is left to the provider."""

    temperature: float | None = None
    effort: ReasoningEffort | None = None
    max_tokens: int | None = None
    """The most tokens in a reply, with its reasoning."""
    extra: dict[str, JsonValue] = Field(default_factory=dict)
    """More fields of the request, by the provider's own names. A dot in a name goes one level down."""

    @field_serializer("extra")
    def _without_keys(self, extra: dict[str, JsonValue]) -> dict[str, JsonValue]:
        register_setting_secrets("", extra)
        return dict(redact_value(extra))

    def __str__(self) -> str:
        named = self.model_dump(exclude={"extra"}, exclude_none=True)
        for name, value in sorted(self.model_dump()["extra"].items()):
            named[name] = json.dumps(value, sort_keys=True)
        return ", ".join(f"{name}={value}" for name, value in named.items()) or "the provider's defaults"

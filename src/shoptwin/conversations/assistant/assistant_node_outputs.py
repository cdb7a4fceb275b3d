"""The output type of each node. A model sees these classes' names and fields, but not their docstrings."""

from typing import Literal

from pydantic import BaseModel, Field

from shoptwin.conversations.assistant.parsed_shopper_message import ParsedShopperMessage
from shoptwin.core.language_models import max_length_hint


class ClarifyOrRecommendDecision(BaseModel):
    """The output of `plan`: whether to ask another question, or to show products."""

    step: Literal["clarify", "recommend"]


class ClarifyingQuestion(BaseModel):
    """The output of `clarify`: a question, and the names of the facts that it asks about."""

    keys: list[str]
    text: str = Field(json_schema_extra=max_length_hint(400))


class AssistantSearchQuery(BaseModel):
    """The output of `retrieve`: the words to search the catalog for."""

    words: str = Field(json_schema_extra=max_length_hint(100))


class SuitableSkus(BaseModel):
    """The output of `verify`: the offers that meet the requirements, the best first."""

    skus: list[str]


class AssistantReplyText(BaseModel):
    """The output of `compare`, `recommend` and `confirm`: what to say to the shopper."""

    text: str = Field(json_schema_extra=max_length_hint(1_200))


NODE_OUTPUT_TYPES: dict[str, type[BaseModel]] = {
    "understand": ParsedShopperMessage,
    "plan": ClarifyOrRecommendDecision,
    "clarify": ClarifyingQuestion,
    "retrieve": AssistantSearchQuery,
    "verify": SuitableSkus,
    "compare": AssistantReplyText,
    "recommend": AssistantReplyText,
    "confirm": AssistantReplyText,
}

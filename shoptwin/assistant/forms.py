"""The form of each node's output."""

from typing import Literal

from pydantic import BaseModel

from shoptwin.assistant.heard import Heard


class Step(BaseModel):
    step: Literal["clarify", "recommend"]


class Question(BaseModel):
    keys: list[str]
    text: str


class Query(BaseModel):
    words: str


class Suitable(BaseModel):
    skus: list[str]


class Text(BaseModel):
    text: str


NODES: dict[str, type[BaseModel]] = {
    "understand": Heard,
    "plan": Step,
    "clarify": Question,
    "retrieve": Query,
    "verify": Suitable,
    "compare": Text,
    "recommend": Text,
    "confirm": Text,
}

"""Named nodes. Each has a rule, and with a model a prompt, whose output has to pass a check."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel
from ruamel.yaml import YAML

from shopcore.models import Model, UnreadableReplyError
from shoptwin.talk.replies import NodeCall

T = TypeVar("T", bound=BaseModel)


@cache
def own_prompts() -> Mapping[str, str]:
    return dict(YAML(typ="safe").load(Path(__file__).with_name("prompts.yaml").read_text(encoding="utf-8")))


class Nodes:
    def __init__(self, model: Model | None, prompts: Mapping[str, str] | None = None) -> None:
        self._model, self._prompts = model, {**own_prompts(), **(prompts or {})}
        self.calls: list[NodeCall] = []
        """With a model, those of this turn."""

    def run(
        self, name: str, given: Callable[[], Mapping[str, object]], ruled: T, fault: Callable[[T], str | None]
    ) -> T:
        """`ruled` is what the rule gives, which also stands in for an output that has a `fault`."""
        if self._model is None:
            return ruled
        prompt = json.dumps(given(), ensure_ascii=False)
        try:
            output = self._model.ask(self._prompts[name], prompt, type(ruled))
            refused = fault(output)
        except UnreadableReplyError:
            output, refused = ruled, "it could not be read"
        logged = {"node": name, "given": json.loads(prompt), "output": output.model_dump(mode="json")}
        self.calls.append(NodeCall.model_validate(logged | {"by": "rule" if refused else "model", "refused": refused}))
        return ruled if refused else output

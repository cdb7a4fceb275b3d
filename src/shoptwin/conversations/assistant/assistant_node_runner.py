"""Runs the assistant's nodes. A node is a named step that a rule carries out, or a model whose output is checked."""

import json
from collections.abc import Callable, Collection, Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel
from ruamel.yaml import YAML

from shoptwin.conversations.chat_common.chat_messages import AssistantNodeCallRecord
from shoptwin.core.language_models import LanguageModel

T = TypeVar("T", bound=BaseModel)


@cache
def default_assistant_prompts() -> Mapping[str, str]:
    """The built-in prompt of each node, and that of the `plain` assistant, by name."""
    text = Path(__file__).with_name("prompts.yaml").read_text(encoding="utf-8")
    return dict(YAML(typ="safe").load(text))


class AssistantNodeRunner:
    """Chooses between a rule's output and a model's for each node, and logs the call."""

    def __init__(
        self, model: LanguageModel | None, prompts: Mapping[str, str] | None = None, model_nodes: Collection[str] = ()
    ) -> None:
        """`model_nodes` are the only nodes that use the model. If it is empty, all of them do."""
        self._model = model
        self._prompts = {**default_assistant_prompts(), **(prompts or {})}
        self._model_nodes = model_nodes
        self.calls: list[AssistantNodeCallRecord] = []
        """The calls of this turn."""

    def run(
        self, name: str, node_input: Mapping[str, object], by_rule: T, find_problem: Callable[[T], str | None]
    ) -> T:
        """Return the model's output for a node, or `by_rule` if no model is used or its output has a problem."""
        if not self._model or (self._model_nodes and name not in self._model_nodes):
            self._log(name, node_input, by_rule, by="rule")
            return by_rule
        output = ask_node_model(self._model, self._prompts[name], node_input, type(by_rule))
        if output is None:
            self._log(name, node_input, None, by="rule", refused="it could not be read")
            return by_rule
        if problem := find_problem(output):
            self._log(name, node_input, output, by="rule", refused=problem)
            return by_rule
        self._log(name, node_input, output, by="model")
        return output

    def _log(
        self, name: str, node_input: Mapping[str, object], output: BaseModel | None, by: str, refused: str | None = None
    ) -> None:
        output_json = output.model_dump(mode="json") if output else None
        fields = {"node": name, "given": node_input, "output": output_json, "by": by, "refused": refused}
        self.calls.append(AssistantNodeCallRecord.model_validate(fields))


def ask_node_model(model: LanguageModel, prompt: str, node_input: object, output_type: type[T]) -> T | None:
    """Send a node's input to a model as JSON. None if the reply cannot be read."""
    return model.answer(prompt, json.dumps(node_input, ensure_ascii=False), output_type)

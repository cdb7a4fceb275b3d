"""A prompt file: what `optimize` writes, and what `chat`, `lifelong`, `run` and `judge` load."""

import io
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated

from pydantic import StringConstraints
from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import LiteralScalarString

from shoptwin.conversations.assistant.assistant_node_outputs import NODE_OUTPUT_TYPES
from shoptwin.core.atomic_files import write_atomically
from shoptwin.core.errors import InputError
from shoptwin.core.versioned_record_io import FrozenRecord, read_yaml

PLAIN_PROMPT_NAME = "plain"
BROWSER_PROMPT_NAME = "browser"
JUDGE_PROMPT_NAME = "judge"
MAX_PROMPT_CHARS = 20_000
_PROMPT_NAMES = (*NODE_OUTPUT_TYPES, PLAIN_PROMPT_NAME, BROWSER_PROMPT_NAME, JUDGE_PROMPT_NAME)
_PROMPT_NAMES_BY_AGENT = {
    "session": tuple(NODE_OUTPUT_TYPES),
    "plain": (PLAIN_PROMPT_NAME,),
    "llm": (BROWSER_PROMPT_NAME,),
}

_PromptText = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_PROMPT_CHARS)]


class _PromptFile(FrozenRecord):
    """The content of a prompt file: each prompt's text by its name."""

    version: int = 1
    prompts: dict[str, _PromptText]


def read_prompts(path: Path | None, wanted: Collection[str]) -> dict[str, str]:
    """Read the `wanted` prompts that the file has. A file with none is refused, since it would change nothing."""
    if path is None:
        return {}
    prompts = read_yaml(path, _PromptFile).prompts
    for name in prompts:
        if name not in _PROMPT_NAMES:
            raise InputError(f"{path}: there is no prompt {name!r}; the names are {', '.join(_PROMPT_NAMES)}")
    if prompts.keys().isdisjoint(wanted):
        used = ", ".join(wanted) or "there is none, without a model"
        raise InputError(f"{path} has no prompt that is used here ({used})")
    return {name: text for name, text in prompts.items() if name in wanted}


def write_prompts(path: Path, prompts: Mapping[str, str]) -> None:
    """Write a prompt file, with each text as a YAML block that a person can edit."""
    texts = {}
    for name, text in prompts.items():
        # A block cannot hold control characters, so such a text is quoted.
        is_printable = text.replace("\n", "").isprintable()
        texts[name] = LiteralScalarString(text) if is_printable else text
    output = io.StringIO()
    YAML().dump({"version": 1, "prompts": texts}, output)
    write_atomically(path, output.getvalue())


def prompt_names_for(agent: str, model: str | None) -> tuple[str, ...]:
    """The prompts that a built-in agent or assistant uses. Without a model it uses none."""
    if not model:
        return ()
    return _PROMPT_NAMES_BY_AGENT.get(agent, ())

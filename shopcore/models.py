"""Language models: any provider's, with replies that are validated, cached on disk, counted and capped."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from pydantic import BaseModel, JsonValue, ValidationError

from shopcore.errors import InputError, needing
from shopcore.formats import Record
from shopcore.outputs import write_whole
from shopcore.processes import in_background
from shopcore.seeds import digest

if TYPE_CHECKING:
    from pydantic_ai.models import Model as Backend

T = TypeVar("T", bound=BaseModel)
DEFAULT_BUDGET = 40
_TIMEOUT_S = 300
_MAX_REPLY_TOKENS = 2_000
_UNPARSED = "Failed to parse input at pos"
"""llama.cpp answers so, with status 500, if its model's reply does not fit the schema."""


def at_most(characters: int) -> dict[str, JsonValue]:
    """A field's `json_schema_extra`, at which a server that enforces the schema stops a model that runs on.

    A longer reply from another server is still read. From 2,000 on, llama.cpp cannot make a grammar of it.
    """
    return {"maxLength": characters}


class BudgetSpentError(Exception):
    """As many calls have been made as the user allowed."""


class UnreadableReplyError(Exception):
    """The model's reply was not of the form asked for."""


class Usage(Record):
    calls: int = 0
    cached: int = 0
    """Replies that came from the cache, and cost nothing."""
    unreadable: int = 0
    """Calls whose replies were not of the form asked for."""
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float = 0
    """In US dollars, at the provider's list prices. A model with no known price adds nothing."""

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: value + getattr(other, name) for name, value in self})


def cache_folder(name: str) -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "shoptwin" / name


class Model:
    def __init__(self, name: str, base_url: str | None = None, budget: int = DEFAULT_BUDGET, sample: int = 0) -> None:
        """`name` is PROVIDER:NAME. With `base_url` it is asked over OpenAI's chat API at that address.

        Each `sample` has replies of its own in the cache, so that a repeat is a new draw.
        """
        self.name, self._base_url, self.budget, self._sample = name, base_url, budget, sample
        self.spent = Usage()
        self._cache = cache_folder("models")
        self._backend()

    def ask(self, instructions: str, prompt: str, form: type[T], pictures: Sequence[bytes] = ()) -> T:
        """`pictures` are JPEG files. A reply from the cache is free, and does not count against the budget."""
        key = digest(
            [self.name, self._base_url, instructions, prompt, form.model_json_schema(), *(p.hex() for p in pictures)]
        )
        entry = self._cache / (f"{key}-{self._sample}.json" if self._sample else f"{key}.json")
        with suppress(OSError, ValidationError):
            reply = form.model_validate_json(entry.read_bytes())
            self.spent += Usage(cached=1)
            return reply
        if self.spent.calls >= self.budget:
            raise BudgetSpentError(f"the budget of {self.budget} model calls ran out")
        self.spent += Usage(calls=1)
        # This thread may already run an event loop.
        reply = in_background(lambda: self._call(instructions, prompt, form, pictures), "model").result()
        with suppress(InputError):
            write_whole(entry, reply.model_dump_json())
        return reply

    def usage(self) -> dict[str, int]:
        spent = self.spent
        return {"calls": spent.calls, "cached": spent.cached, "tokens": spent.input_tokens + spent.output_tokens}

    def _call(self, instructions: str, prompt: str, form: type[T], pictures: Sequence[bytes]) -> T:
        from pydantic_ai import Agent, BinaryContent, ModelSettings, NativeOutput, capture_run_messages
        from pydantic_ai.exceptions import ModelAPIError, UnexpectedModelBehavior

        # Local servers enforce a JSON schema more reliably than they call tools.
        output = NativeOutput(form) if self._base_url else form
        agent = Agent(self._backend(), output_type=output, instructions=instructions, retries=0)
        shown = [BinaryContent(picture, media_type="image/jpeg") for picture in pictures]
        with capture_run_messages() as messages:
            try:
                settings: ModelSettings = {"timeout": _TIMEOUT_S, "max_tokens": _MAX_REPLY_TOKENS}
                return agent.run_sync([prompt, *shown] if shown else prompt, model_settings=settings).output
            except (UnexpectedModelBehavior, ModelAPIError) as error:
                if isinstance(error, UnexpectedModelBehavior) or _UNPARSED in error.message:
                    self.spent += Usage(unreadable=1)
                    raise UnreadableReplyError(error.message) from error
                raise InputError(f"the model {self.name} did not answer: {error.message[:300].rstrip('.')}") from error
            finally:
                # A reply that cannot be read is paid for too.
                for reply in (message for message in messages if message.kind == "response"):
                    self.spent += Usage(input_tokens=reply.usage.input_tokens, output_tokens=reply.usage.output_tokens)
                    with suppress(LookupError):
                        self.spent += Usage(cost=float(reply.cost().total_price))

    def _backend(self) -> "Backend":
        provider, _, model = self.name.partition(":")
        if not provider or not model:
            raise InputError(f"--model is written as PROVIDER:NAME, such as openai:NAME, and not {self.name!r}")
        with needing("llm", "--model"):
            from pydantic_ai.exceptions import UserError
            from pydantic_ai.models import infer_model
            from pydantic_ai.models.openai import OpenAIChatModel
            from pydantic_ai.providers.openai import OpenAIProvider
        try:
            if self._base_url is None:
                return infer_model(self.name)
            key = os.environ.get("OPENAI_API_KEY", "none")
            return OpenAIChatModel(model, provider=OpenAIProvider(base_url=self._base_url, api_key=key))
        except (UserError, ValueError, ImportError) as error:
            raise InputError(f"cannot use the model {self.name}: {str(error).splitlines()[0]}") from error

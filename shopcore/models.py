"""Language models: any provider's, with replies that are validated, cached on disk, counted and capped."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from pydantic import BaseModel, ValidationError

from shopcore.errors import InputError
from shopcore.outputs import write_whole
from shopcore.processes import in_background
from shopcore.seeds import digest

if TYPE_CHECKING:
    from pydantic_ai.models import Model as Backend

T = TypeVar("T", bound=BaseModel)
DEFAULT_BUDGET = 40
_TIMEOUT_S = 300
_MAX_REPLY_TOKENS = 2_000


class BudgetSpentError(Exception):
    """As many calls have been made as the user allowed."""


class UnreadableReplyError(Exception):
    """The model's reply was not of the form asked for."""


def cache_folder(name: str) -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "shoptwin" / name


class Model:
    def __init__(self, name: str, base_url: str | None = None, budget: int = DEFAULT_BUDGET) -> None:
        """`name` is PROVIDER:NAME. With `base_url` it is asked over OpenAI's chat API at that address."""
        self.name, self._base_url, self.budget = name, base_url, budget
        self.calls = self.cached = self.tokens = 0
        self._cache = cache_folder("models")
        self._backend()

    def ask(self, instructions: str, prompt: str, form: type[T], pictures: Sequence[bytes] = ()) -> T:
        """`pictures` are JPEG files. A reply from the cache is free, and does not count against the budget."""
        key = digest(
            [self.name, self._base_url, instructions, prompt, form.model_json_schema(), *(p.hex() for p in pictures)]
        )
        entry = self._cache / f"{key}.json"
        with suppress(OSError, ValidationError):
            reply = form.model_validate_json(entry.read_bytes())
            self.cached += 1
            return reply
        if self.calls >= self.budget:
            raise BudgetSpentError(f"the budget of {self.budget} model calls ran out")
        self.calls += 1
        # This thread may already run an event loop.
        reply = in_background(lambda: self._call(instructions, prompt, form, pictures), "model").result()
        with suppress(InputError):
            write_whole(entry, reply.model_dump_json())
        return reply

    def usage(self) -> dict[str, int]:
        return {"calls": self.calls, "cached": self.cached, "tokens": self.tokens}

    def _call(self, instructions: str, prompt: str, form: type[T], pictures: Sequence[bytes]) -> T:
        from pydantic_ai import Agent, BinaryContent, NativeOutput
        from pydantic_ai.exceptions import ModelAPIError, UnexpectedModelBehavior

        # Local servers enforce a JSON schema more reliably than they call tools.
        output = NativeOutput(form) if self._base_url else form
        agent = Agent(self._backend(), output_type=output, instructions=instructions, retries=0)
        shown = [BinaryContent(picture, media_type="image/jpeg") for picture in pictures]
        try:
            result = agent.run_sync(
                [prompt, *shown] if shown else prompt,
                model_settings={"timeout": _TIMEOUT_S, "max_tokens": _MAX_REPLY_TOKENS},
            )
        except UnexpectedModelBehavior as error:
            raise UnreadableReplyError(error.message) from error
        except ModelAPIError as error:
            raise InputError(f"the model {self.name} did not answer: {error.message[:300].rstrip('.')}") from error
        self.tokens += result.usage.total_tokens
        return result.output

    def _backend(self) -> "Backend":
        provider, _, model = self.name.partition(":")
        if not provider or not model:
            raise InputError(f"--model is written as PROVIDER:NAME, such as openai:NAME, and not {self.name!r}")
        try:
            from pydantic_ai.exceptions import UserError
            from pydantic_ai.models import infer_model
            from pydantic_ai.models.openai import OpenAIChatModel
            from pydantic_ai.providers.openai import OpenAIProvider
        except ImportError as error:
            raise InputError(
                "--model needs the llm extra; in the project's folder type: pip install '.[llm]'"
            ) from error
        try:
            if self._base_url is None:
                return infer_model(self.name)
            key = os.environ.get("OPENAI_API_KEY", "none")
            return OpenAIChatModel(model, provider=OpenAIProvider(base_url=self._base_url, api_key=key))
        except (UserError, ValueError, ImportError) as error:
            raise InputError(f"cannot use the model {self.name}: {str(error).splitlines()[0]}") from error

"""A language model whose replies are validated, retried, stored, counted and capped."""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel

from shoptwin.core.errors import requires_extra
from shoptwin.core.language_models.llm_generation_settings import LanguageModelSettings
from shoptwin.core.language_models.llm_retry_backoff import LONGEST_PAUSE_S, ModelRetryPolicy, SharedProviderBackoff
from shoptwin.core.language_models.model_errors import (
    IncompleteModelReplyError,
    LanguageModelError,
    ModelBudgetSpentError,
    ProviderUnavailableError,
    UnreadableModelReplyError,
)
from shoptwin.core.language_models.model_usage import LanguageModelUsage
from shoptwin.core.language_models.reply_cache import ModelReplyStore, RawModelReply
from shoptwin.core.language_models.reply_parsing import parse_model_reply
from shoptwin.core.process_resources import run_in_background
from shoptwin.core.resume_journal import endpoint_settings
from shoptwin.core.secret_redaction import redact_text, register_endpoint_secrets
from shoptwin.core.seeded_random import stable_digest

if TYPE_CHECKING:
    from shoptwin.core.language_models.model_call import ModelCallOutcome, ModelPrompt

T = TypeVar("T", bound=BaseModel)
R = TypeVar("R")
DEFAULT_CALL_BUDGET = 40
MAX_CALLS_PER_REPLY = 3
"""A reply that is cut off or filtered is paid for, so it is asked for only this many times."""
_FEW_RETRIES = 2
"""The retries after a time-out, which is long, or for a server never reached, which is likely misspelt."""
_ADVICE = {
    "cut_off": "raise --max-tokens or the server's limit, or lower --effort",
    "too_long": "use a larger context window, or for --agent llm a smaller --max-page",
}
_log = logging.getLogger(__name__)
_reached: set[str | None] = set()
"""The endpoints that this process has connected to."""


class LanguageModel:
    """A client for one language model. It validates, retries, stores and counts replies, within a budget of calls."""

    def __init__(
        self,
        name: str,
        base_url: str | None = None,
        budget: int = DEFAULT_CALL_BUDGET,
        *,
        settings: LanguageModelSettings | None = None,
        replies: ModelReplyStore | None = None,
        waiting: Callable[[], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        """`name` is PROVIDER:NAME. With `base_url` it is asked over OpenAI's chat API at that address.

        Without `replies`, none is stored or used again. `waiting` is entered for as long as a provider is waited for.
        """
        with requires_extra("llm", "--model"):
            from shoptwin.core.language_models.model_preflight import check_model_target
            from shoptwin.core.language_models.model_providers import ModelEndpointConfig

        if base_url is not None:
            register_endpoint_secrets(base_url)
            _check_address(base_url)
        self.name = name
        self.budget = budget
        self.settings = settings or LanguageModelSettings()
        self.spent = LanguageModelUsage()
        self.replies = replies
        self._target = ModelEndpointConfig(name, base_url, self.settings)
        self._waiting = waiting
        address = _run(check_model_target(self._target))
        register_endpoint_secrets(address or "")
        self._address = endpoint_settings(address)
        self.endpoint: str | None = self._address["endpoint"]
        self._policy = ModelRetryPolicy.from_environment()
        self._pause = SharedProviderBackoff(name, self.endpoint)
        self._counting = threading.Lock()

    @property
    def identity(self) -> dict[str, Any]:
        """The model's name, endpoint and settings, as a run stores them. It holds no key."""
        return {"model": self.name, **self._address, "model_settings": self.settings.model_dump()}

    def ask(self, instructions: str, prompt: str, form: type[T], pictures: Sequence[bytes] = ()) -> T:
        """Ask the model, and return its reply as a `form`. Raises `UnreadableModelReplyError` if it does not fit.

        `pictures` are JPEG files. A stored reply is free, and does not count against the budget.
        """
        from shoptwin.core.language_models.model_call import ModelPrompt, reply_schema

        # A page or a transcript may hold a key that is not this provider's.
        prompt = redact_text(prompt)
        picture_texts = [picture.hex() for picture in pictures]
        request = stable_digest([self.identity, instructions, prompt, reply_schema(form), *picture_texts])
        reply = self.replies.take(request) if self.replies else None
        if reply:
            self._count(LanguageModelUsage(cached=1))
        else:
            with self._waiting():
                reply = self._retried(ModelPrompt(instructions, prompt, form, pictures, request))
        answer = parse_model_reply(reply.text, form)
        if answer is None:
            raise UnreadableModelReplyError(reply.error or "it is not JSON of the form asked for")
        return answer

    def answer(self, instructions: str, prompt: str, form: type[T], pictures: Sequence[bytes] = ()) -> T | None:
        """Like `ask`, for a model that is being scored. None is the model's own fault: its reply could not be read."""
        try:
            return self.ask(instructions, prompt, form, pictures)
        except IncompleteModelReplyError:
            raise
        except UnreadableModelReplyError:
            return None

    def _retried(self, prompt: "ModelPrompt") -> RawModelReply:
        """Call until a reply comes that is the model's own, readable or not."""
        failures = incomplete = 0
        while True:
            outcome = self._call(prompt)
            reply = outcome.reply
            if reply.status in ("read", "unreadable"):
                return reply
            if reply.status == "failed":
                failures += 1
                self._back_off(outcome, failures)
                continue
            incomplete += 1
            if reply.status == "too_long" or incomplete >= MAX_CALLS_PER_REPLY:
                advice = f"; {_ADVICE[reply.status]}" if reply.status in _ADVICE else ""
                what = "the prompt is too long for" if reply.status == "too_long" else "no whole reply came from"
                raise IncompleteModelReplyError(f"{what} {self.name} ({reply.error}){advice}")

    def _call(self, prompt: "ModelPrompt") -> "ModelCallOutcome":
        from shoptwin.core.language_models.model_call import call_model

        if self.spent.calls >= self.budget:
            raise ModelBudgetSpentError(f"the budget of {self.budget} model calls ran out")
        self._pause.wait()
        outcome = _run(call_model(self._target, prompt, self._policy.timeout_s))
        self._count(outcome.reply.usage)
        if self.replies:
            self.replies.keep(outcome.reply)
        if outcome.connected:
            _reached.add(self.endpoint)
        return outcome

    def _back_off(self, outcome: "ModelCallOutcome", failures: int) -> None:
        """Pause all workers, or raise `ProviderUnavailableError` if the retries have run out."""
        where = f" at {self.endpoint}" if self.endpoint else ""
        fault = f"the model {self.name}{where} did not answer: {outcome.reply.error}"
        if outcome.retry_after_s > LONGEST_PAUSE_S:
            raise ProviderUnavailableError(
                f"{fault}; its provider asks for a wait of {outcome.retry_after_s / 60:.0f} minutes"
            )
        retries = self._policy.retries
        if outcome.timed_out or self.endpoint not in _reached:
            retries = min(retries, _FEW_RETRIES)
        if failures > retries:
            # What the provider asked for still holds for the other workers.
            self._pause.extend(outcome.retry_after_s)
            raise ProviderUnavailableError(f"{fault}; it was tried {failures} times")
        seconds = max(outcome.retry_after_s, self._policy.wait_s(failures))
        self._pause.extend(seconds)
        if seconds >= 5:
            printable = "".join(filter(str.isprintable, fault))
            _log.warning("warning: %s; trying again in %.0f s", printable, seconds)

    def _count(self, usage: LanguageModelUsage) -> None:
        with self._counting:
            self.spent += usage


def model_result_fields(model: LanguageModel | None) -> dict[str, Any]:
    """What a stored result says of the model that it was made with, if any."""
    if model is None:
        return {"model": None, "usage": LanguageModelUsage()}
    return {"model": model.name, "endpoint": model.endpoint, "model_settings": model.settings, "usage": model.spent}


def _run(work: Coroutine[Any, Any, R]) -> R:
    """Run a coroutine on a thread of its own, since this one may already run an event loop."""
    return run_in_background(lambda: asyncio.run(work), "model").result()


def _check_address(base_url: str) -> None:
    """Refuse a `--base-url` that is no HTTP address. The message does not quote it, since it may hold a key."""
    with suppress(ValueError):
        address = urlsplit(base_url)
        if address.scheme in ("http", "https") and address.hostname and address.port != 0:
            return
    raise LanguageModelError("--base-url is an address such as http://127.0.0.1:8000/v1")

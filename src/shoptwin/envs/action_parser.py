"""Parses and checks BrowserGym's actions. No environment runs an agent's text as Python."""

import ast
import inspect
import posixpath
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import unquote, urljoin, urlsplit

from browsergym.core.action import functions
from browsergym.core.action.highlevel import ACTION_SUBSETS, HighLevelActionSet
from browsergym.core.action.parsers import NamedArgument, highlevel_action_parser
from pydantic import ConfigDict, TypeAdapter, ValidationError

from shoptwin.browser.page_model.page_actions import ActionError
from shoptwin.core.text_cleanup import strip_reasoning
from shoptwin.taskgen.answer_parsing.answer_contract import format_answer_line

ACTION_SUBSET_NAMES = ("chat", "infeas", "bid", "coord", "nav", "tab")
CHAT_ROLE_BY_ACTION = {"send_msg_to_user": "assistant", "report_infeasible": "infeasible"}
"""The actions that end an episode, each with its role in the chat."""
MAX_ACTION_LENGTH = 20_000
MAX_CALLS_PER_ACTION = 20
MAX_TABS = 10
MAX_WAIT_MS = 5_000
OUTSIDE_SHOP_PATH = "/outside-the-shop"
"""Where a browser is sent from any other server's address. Were it just stopped, a new tab would never load."""
_STRICT = ConfigDict(strict=True, allow_inf_nan=False)
# A whole argument in quotes. It may hold raw line breaks, and apostrophes within words: `('It's\nhere')`.
_QUOTED_ARGUMENT = re.compile(
    r"""(?<=[(,=:\[])\s*(?:'(?:\\.|(?<=\w)'(?=\w)|[^'\\])*'|"(?:\\.|[^"\\])*")(?=\s*[,)\]}])""", re.DOTALL
)


def _action_signatures() -> dict[str, inspect.Signature]:
    """By the action's name. Uploads are left out, since they would read this machine's files."""
    signatures = {"noop": inspect.signature(functions.noop)}
    for subset in ACTION_SUBSET_NAMES:
        for function in ACTION_SUBSETS[subset]:
            if "upload" not in function.__name__:
                signatures[function.__name__] = inspect.signature(function)
    return signatures


_SIGNATURES = _action_signatures()


class UnvalidatedBrowserAction(NamedTuple):
    """A call as the agent wrote it."""

    name: str
    args: list[Any]
    kwargs: dict[str, Any]


class BrowserGymAction(NamedTuple):
    """One checked call, such as `click('12')`."""

    name: str
    arguments: dict[str, Any]
    """All of them by name, in the order of the signature, with the defaults filled in."""

    def __str__(self) -> str:
        arguments = ", ".join(f"{name}={value!r}" for name, value in self.arguments.items())
        return f"{self.name}({arguments})"


def parse_action(action: str) -> list[BrowserGymAction]:
    """The calls in an agent's action. Raises `ActionError` if there are none, or if one is wrong.

    As in BrowserGym, words around the calls are ignored. So is a model's reasoning, with any calls in it.
    """
    if not isinstance(action, str):
        raise ActionError(f"an action is a string such as \"click('12')\", and not {type(action).__name__}")
    without_reasoning = strip_reasoning(action)
    if len(without_reasoning) > MAX_ACTION_LENGTH:
        raise ActionError(f"an action has at most {MAX_ACTION_LENGTH:,} characters")
    try:
        calls = _parse_as_python(action)
        if not calls:
            calls = list(_search_for_calls(escape_quoted_arguments(without_reasoning)))
    except (RecursionError, MemoryError, SyntaxError, ValueError):
        calls = []
    if not 0 < len(calls) <= MAX_CALLS_PER_ACTION:
        raise ActionError(f"an action is 1 to {MAX_CALLS_PER_ACTION} calls such as click('12'), with literal arguments")
    return [_check_call(call) for call in calls]


def is_only_calls(action: str) -> bool:
    """Whether the text is nothing but calls. Then any reasoning tags in it are part of their arguments."""
    with suppress(RecursionError, MemoryError):
        return bool(_parse_as_python(action))
    return False


def escape_quoted_arguments(action: str) -> str:
    """The action with the raw line breaks and the apostrophes in its quoted arguments escaped."""

    def escape(argument: re.Match[str]) -> str:
        on_one_line = re.sub(r"\\?\r?\n", r"\\n", argument[0].lstrip())
        return re.sub(r"(?<=\w)'(?=\w)", r"\\'", on_one_line)

    return _QUOTED_ARGUMENT.sub(escape, action)


def number_to_answer_line(message: object) -> object:
    """Turn a number, which a program may give in place of a message, into an `Answer:` line. All else stays."""
    if isinstance(message, int | float) and not isinstance(message, bool):
        return format_answer_line(message)
    return message


def as_option_list(options: str | list[str]) -> list[str]:
    """The argument of `select_option`, which is one label or several, as a list."""
    return [options] if isinstance(options, str) else options


def action_to_python(action: str) -> str:
    """Python code with only the action's checked calls. It serves as `BrowserEnv`'s `action_mapping`."""
    calls = "".join(f"{call}\n" for call in parse_action(action))
    return str(_action_set().python_includes) + calls


def resolve_url_in_shop(url: str, current_url: str, roots: Sequence[str]) -> str:
    """The absolute form of `url`. Raises `ActionError` unless it is under one of `roots`, which end in a slash."""
    base_url = current_url if current_url.startswith("http") else roots[0]
    # A browser reads a backslash as a slash and drops control characters, so it might go somewhere else.
    is_ambiguous = re.search(r"[\\\x00-\x1f]", url) is not None
    with suppress(ValueError):
        absolute_url = urljoin(base_url, url.strip())
        parts = urlsplit(absolute_url)
        path = posixpath.normpath(unquote(parts.path or "/")).rstrip("/")
        if not is_ambiguous and f"{parts.scheme}://{parts.netloc}{path}/".startswith(tuple(roots)):
            return absolute_url
    raise ActionError(f"{url[:200]} is outside the shop, which is at {' and '.join(roots)}")


def has_surrogate(value: object) -> bool:
    """Whether a text or a list holds half of a surrogate pair, which cannot be sent to a browser or a shop."""
    if isinstance(value, list):
        return any(map(has_surrogate, value))
    return isinstance(value, str) and bool(re.search("[\ud800-\udfff]", value))


def _parse_as_python(action: str) -> list[UnvalidatedBrowserAction]:
    """The calls, if the text is nothing else. Python's parser is fifty times as fast as BrowserGym's."""
    # Python would warn of an unknown escape.
    if len(action) > MAX_ACTION_LENGTH or "\\" in action:
        return []
    calls = []
    try:
        for statement in ast.parse(action.strip()).body:
            call = getattr(statement, "value", None)
            if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
                return []
            args = [ast.literal_eval(argument) for argument in call.args]
            kwargs = {keyword.arg or "": ast.literal_eval(keyword.value) for keyword in call.keywords}
            calls.append(UnvalidatedBrowserAction(call.func.id, args, kwargs))
    except (SyntaxError, ValueError, TypeError):
        return []
    return calls


def _search_for_calls(action: str) -> Iterator[UnvalidatedBrowserAction]:
    """Find calls among other words, with BrowserGym's parser."""
    for match in highlevel_action_parser.search_string(action).as_list():
        for name, arguments in match:
            call = UnvalidatedBrowserAction(name, [], {})
            for argument in arguments:
                if isinstance(argument, NamedArgument):
                    call.kwargs[argument.name] = argument.value
                else:
                    call.args.append(argument)
            yield call


def _check_call(call: UnvalidatedBrowserAction) -> BrowserGymAction:
    name = call.name
    if name not in _SIGNATURES:
        raise ActionError(f"there is no action {name[:50]}; choose from {', '.join(_SIGNATURES)}")
    signature = _SIGNATURES[name]
    try:
        bound = signature.bind(*call.args, **call.kwargs)
        bound.apply_defaults()
        if name == "send_msg_to_user":
            bound.arguments["text"] = number_to_answer_line(bound.arguments["text"])
        arguments = {key: _validator(name, key).validate_python(value) for key, value in bound.arguments.items()}
        if any(map(has_surrogate, arguments.values())):
            raise TypeError
    except (TypeError, ValidationError) as error:
        raise ActionError(f"wrong arguments; it is {name}{signature}") from error
    if name == "noop":
        arguments["wait_ms"] = min(max(arguments["wait_ms"], 0), MAX_WAIT_MS)
    return BrowserGymAction(name, arguments)


@cache
def _validator(action_name: str, parameter: str) -> TypeAdapter[Any]:
    return TypeAdapter(_SIGNATURES[action_name].parameters[parameter].annotation, config=_STRICT)


@cache
def _action_set() -> Any:
    return HighLevelActionSet(list(ACTION_SUBSET_NAMES))

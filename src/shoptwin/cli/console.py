"""Prints a command's result, and turns its errors into a message and an exit status."""

import json
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn
from urllib.parse import urlsplit

import typer

from shoptwin.core.errors import CheckFailedError, InputError
from shoptwin.core.http_client import is_loopback
from shoptwin.explorer.polite_crawling.crawl_limits import parse_store_url
from shoptwin.pipeline.command_result import CliCommandResult, shell_command
from shoptwin.pipeline.progress_display import ProgressDisplay, printable

_FOUND_A_FAILURE = 1
_BAD_INPUT = 2
_INTERRUPTED = 130


class CommandConsole(ProgressDisplay):
    """The terminal of one command. With `--json`, stdout has one object, and all else goes to stderr."""

    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def print_lines(self, lines: Sequence[str]) -> None:
        """Print a part of the result."""
        self.hide_bar()
        for line in lines:
            typer.echo(printable(line), err=self._as_json)

    def finish(self, result: CliCommandResult) -> NoReturn:
        """Print the result and what to run next, and exit."""
        self.print_lines(result.lines)
        if result.next_steps:
            self.print_lines(["Next:", *(f"  {step}" for step in result.next_steps)])
        if self._as_json:
            typer.echo(json.dumps(result.to_json(), default=str))
        raise typer.Exit(_FOUND_A_FAILURE if result.failed else 0)

    def fail(self, message: str, status: int = _BAD_INPUT) -> NoReturn:
        """Print one error, and exit with `status`."""
        self.say(f"error: {message}")
        if self._as_json:
            typer.echo(json.dumps({"error": message}))
        raise typer.Exit(status)


@contextmanager
def open_console(as_json: bool, *, resumes: bool = False, restarts: bool = False) -> Iterator[CommandConsole]:
    """The console in which a command works.

    `resumes` means that an interrupted command goes on, and `restarts` that it does so only without `--force`.
    """
    # Being terminated tidies up as Ctrl-C does.
    previous_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    console = CommandConsole(as_json)
    try:
        yield console
    except InputError as error:
        console.fail(str(error))
    except CheckFailedError as error:
        console.fail(str(error), _FOUND_A_FAILURE)
    except OSError as error:
        console.fail(f"{error.filename or 'a file'}: {error.strerror or error}")
    except KeyboardInterrupt:
        message = "interrupted"
        if resumes:
            message += "; what is finished is kept, and the same command goes on"
        if restarts:
            message += " if you leave out --force"
        console.fail(message, _INTERRUPTED)
    finally:
        console.hide_bar()
        signal.signal(signal.SIGTERM, previous_handler)


def ask_permission(urls: Sequence[str], *, has_permission: bool, ignore_robots: bool) -> bool:
    """Whether the user may explore these stores. At a terminal they are asked, unless a flag has to say it."""
    if has_permission or ignore_robots or not sys.stdin.isatty():
        return has_permission
    hosts = [str(urlsplit(url).hostname) for url in map(parse_store_url, urls) if not is_loopback(url)]
    if not hosts:
        return False
    return typer.confirm(f"Do you own {', '.join(hosts)}, or have leave to explore it?", err=True)


@contextmanager
def import_questions_as_commands() -> Iterator[None]:
    """If a product file leaves something open, refuse it with the running command, once with each answer added."""
    from shoptwin.sitegen.imports import AmbiguousProductFileError

    try:
        yield
    except AmbiguousProductFileError as question:
        words = sys.argv[1:]
        end = words.index("--") if "--" in words else len(words)
        commands = [shell_command(*words[:end], *choice.flags(), *words[end:]) for choice in question.choices]
        advice = "If this is right, run:" if len(commands) == 1 else "Run the command that is right:"
        raise InputError("\n  ".join([f"{question.text} {advice}", *commands])) from question

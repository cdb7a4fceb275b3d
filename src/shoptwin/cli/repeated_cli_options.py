"""Refuses an option that takes one value and is given two. The parser by itself would keep the last."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from typer.core import TyperCommand, TyperOption

from shoptwin.cli.console import CommandConsole

_SEPARATORS = {"--correct": "=", "--disturb": "=", "--header": ":", "--model-setting": "="}
"""The repeatable options that take one value for each name, with what stands between the two."""


class SingleValueOptionsCommand(TyperCommand):
    """A CLI command that refuses a single-value option that is given twice.

    Its message shows no value, since one may be a token or a password.
    """

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Parse the command line as usual, once no option is found to have two values."""
        given = self._every_value(ctx, args)
        for option in self.params:
            if not isinstance(option, TyperOption):
                continue
            if repeated := _repeated(option, given.get(option.name, ())):
                console = CommandConsole(as_json="as_json" in given)
                console.fail(f"{repeated} takes one value, but was given different ones; give it once")
        return super().parse_args(ctx, args)

    def _every_value(self, ctx: Any, args: list[str]) -> dict[Any, Any]:
        """The command line as it would be read if every option were repeatable."""
        lenient = copy(self)
        lenient.params = [copy(parameter) for parameter in self.params]
        for parameter in lenient.params:
            parameter.multiple = True
        values, _, _ = lenient.make_parser(ctx).parse_args(list(args))
        return values


def _repeated(option: TyperOption, values: Sequence[str]) -> str | None:
    """What was given two values: the option, or one name under it."""
    flag = "/".join([*option.opts, *option.secondary_opts])
    if not option.multiple:
        return flag if len(set(values)) > 1 else None
    if flag in _SEPARATORS:
        by_name: dict[str, str] = {}
        for pair in values:
            name, _, value = pair.partition(_SEPARATORS[flag])
            if by_name.setdefault(name, value) != value:
                return f"{flag} {name}"
    return None

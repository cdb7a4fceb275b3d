"""The command that checks this machine: doctor."""

from typing import Annotated

from typer import Option

from shoptwin.cli import shared_cli_options as flags
from shoptwin.cli.console import open_console


def doctor(
    install: Annotated[bool, Option("--install", help="Get a Chromium if there is none.")] = False,
    as_json: flags.Json = False,
) -> None:
    """Check that this machine has what Shoptwin needs."""
    with open_console(as_json) as console:
        from shoptwin.pipeline.check_system_requirements import check_machine

        console.finish(check_machine(install=install))

"""The `shoptwin` command.

Each subcommand parses its flags, calls one function of `shoptwin.pipeline`, and prints the result. It imports that
function when it runs, so that `--help` is quick.
"""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from shoptwin.cli import (
    agent_run_commands,
    conversation_commands,
    doctor_command,
    judge_commands,
    real_store_cli_commands,
    server_commands,
    shop_commands,
    task_commands,
    twin_commands,
)
from shoptwin.cli.repeated_cli_options import SingleValueOptionsCommand
from shoptwin.core.process_resources import reduce_gc_frequency
from shoptwin.core.secret_redaction import redact_streams
from shoptwin.pipeline.public_api_arguments import register_argument_secrets

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for _command in (
    twin_commands.demo,
    twin_commands.twin,
    real_store_cli_commands.explore,
    real_store_cli_commands.extract,
    real_store_cli_commands.spec,
    real_store_cli_commands.schema,
    real_store_cli_commands.leaks,
    shop_commands.catalog,
    shop_commands.build,
    shop_commands.verify,
    shop_commands.repair,
    server_commands.serve,
    server_commands.mcp,
    task_commands.tasks,
    twin_commands.reference,
    task_commands.export,
    agent_run_commands.run,
    agent_run_commands.grade,
    agent_run_commands.report,
    real_store_cli_commands.compare,
    conversation_commands.chat,
    conversation_commands.lifelong,
    conversation_commands.talk,
    conversation_commands.memory,
    judge_commands.judge,
    judge_commands.calibrate,
    judge_commands.optimize,
    doctor_command.doctor,
):
    app.command(cls=SingleValueOptionsCommand)(_command)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"shoptwin {version('shoptwin')}")
        raise typer.Exit


@app.callback()
def _root(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turn a live storefront into an anonymous, resettable twin, and run shopping agents on it."""


def main() -> None:
    """Run the command line of this process."""
    reduce_gc_frequency()
    redact_streams()
    for word in sys.argv[1:]:
        value = word.partition("=")[2] if word.startswith("--") else word
        register_argument_secrets(value)
    app(prog_name="shoptwin")

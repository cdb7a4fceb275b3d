"""The commands that serve shops: serve and mcp."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import shoptwin
from shoptwin.cli import shared_cli_options as flags
from shoptwin.cli.console import open_console
from shoptwin.core.secret_redaction import redact_value

_Port = Annotated[int, Option(min=0, max=65535, help="The storefront's port. 0 picks a free one.")]
_ControlPort = Annotated[int, Option(min=0, max=65535, help="The control API's port. 0 picks a free one.")]


def serve(
    shops: flags.ShopFolders,
    tasks: Annotated[
        list[Path] | None, Option(help="A task file, so that episodes can be given tasks and graded. Repeatable.")
    ] = None,
    port: _Port = 8000,
    control_port: _ControlPort = 0,
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    workers: Annotated[int, Option(min=1, max=64, help="How many processes serve.")] = 1,
    database: Annotated[
        str | None,
        Option(
            metavar="URL",
            envvar="SHOPTWIN_DATABASE",
            help="postgresql://…, a SQLite file, or memory.  [default: a SQLite file for these shops]",
        ),
    ] = None,
    token: Annotated[
        str | None, Option(envvar="SHOPTWIN_TOKEN", help="The control API's token.  [default: a new one]")
    ] = None,
    prefix: Annotated[str, Option(metavar="/PATH", help="Serve the storefront under this path.")] = "",
    public_url: Annotated[
        str | None, Option(metavar="URL", help="Where shoppers find the storefront, behind a proxy or a mapped port.")
    ] = None,
    disturb: Annotated[
        list[str] | None,
        Option(metavar="NAME[=N]", help="A disturbance for every episode, such as errors=0.1, or all. Repeatable."),
    ] = None,
    max_episodes: Annotated[
        int, Option(min=2, help="The most episodes to keep. The longest idle is dropped first.")
    ] = 20_000,
    idle_minutes: Annotated[float, Option(min=0.01, help="How long an episode lasts unused.")] = 24 * 60,
    as_json: flags.Json = False,
) -> None:
    """Serve shops, with isolated episodes behind the control API, until interrupted."""
    with open_console(as_json) as console:
        server = shoptwin.serve(
            shops,
            tasks=tasks,
            port=port,
            control_port=control_port,
            host=host,
            workers=workers,
            database=database,
            token=token,
            prefix=prefix,
            public_url=public_url,
            disturb=disturb,
            max_episodes=max_episodes,
            idle_minutes=idle_minutes,
        )
        with server, suppress(KeyboardInterrupt):
            # A token that the user chose is kept out of the log.
            shown_token = "as given" if token else server.token
            console.print_lines([f"Serving {server.url} (control API {server.control_url}, token {shown_token})"])
            if as_json:
                _print_server_json(server)
            while True:
                time.sleep(1)


def mcp(
    shop: Annotated[str, Argument(metavar="SHOP|URL", help="A shop's folder, or an episode's gateway_url.")],
    credential: Annotated[
        str | None, Option(envvar="SHOPTWIN_CREDENTIAL", help="With a URL: an agent's bearer token.")
    ] = None,
) -> None:
    """Run an MCP server on stdin and stdout, for a new episode of a shop or for one that is being served."""
    with open_console(as_json=False) as console, suppress(KeyboardInterrupt):
        from shoptwin.pipeline.serve_mcp import serve_mcp

        serve_mcp(console, shop, credential)


def _print_server_json(server: "shoptwin.Server") -> None:
    data = {"url": server.url, "control_url": server.control_url, "shops": server.shops, "database": server.database}
    text = json.dumps(redact_value(data) | {"token": server.token})
    # `--json` promises the token, and only text passes through the redaction of stdout.
    typer.echo(text.encode())

"""Commands that deal with a built shop: verify, serve and tasks."""

import threading
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from shopcore.outputs import refuse_overwrite, write_whole
from shoptwin.cli import options
from shoptwin.cli.building import verdict_lines
from shoptwin.cli.console import Console, Outcome, command, typed

Port = Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")]


def verify(shop: Path, as_json: options.Json = False) -> None:
    """Check a shop in a browser against its catalog and rules."""
    from sandboxes.shop import Shop
    from sitegen.verification.verify import verify as verify_shop

    with command(as_json) as console:
        verification = verify_shop(Shop.open(shop), progress=console.progress)
        data = verification.model_dump(include={"passed", "findings", "checks", "not_built", "fingerprint", "sampled"})
        steps = [typed("serve", shop)] if verification.passed else []
        console.finish(Outcome(data, verdict_lines(shop, verification), steps, failed=not verification.passed))


def serve(
    shops: list[Path],
    tasks: Annotated[
        Path | None, typer.Option(help="A task file, so that episodes can be given tasks and graded.")
    ] = None,
    port: Port = 8000,
    control_port: Port = 0,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    as_json: options.Json = False,
) -> None:
    """Serve shops, with isolated episodes behind the control API, until interrupted."""
    from sandboxes.control import Hosting
    from sandboxes.server import by_handle, serving
    from sandboxes.shop import Shop
    from shoptwin.grading_routes import grading_routes
    from taskgen.suite import Suite

    with command(as_json) as console:
        opened = [Shop.open(folder) for folder in shops]
        suite = Suite.open(tasks, opened) if tasks else None
        hosting = suite.hosting() if suite else Hosting(by_handle(opened))
        routes = grading_routes(hosting, suite)
        with serving(hosting, host=host, port=port, control_port=control_port, extra_routes=routes) as server:
            data: dict[str, object] = {
                "url": server.url,
                "control_url": server.control_url,
                "token": server.token,
                "shops": list(hosting.shops),
            }
            with suppress(KeyboardInterrupt):
                console.show(
                    Outcome(
                        data,
                        [f"Serving {server.url} (control API {server.control_url}, token {server.token})"],
                    )
                )
                threading.Event().wait()


def tasks(
    shops: list[Path],
    output: options.Output,
    count: options.Count = None,
    seed: options.Seed = 0,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Write tasks, and prove each one solvable in a browser."""
    with command(as_json) as console:
        console.finish(write_tasks(console, shops, output, count, seed, force))


def write_tasks(
    console: Console, shops: list[Path], output: Path, count: int | None, seed: int, force: bool
) -> Outcome:
    from sandboxes.shop import Shop
    from shopcore.formats import to_jsonl
    from taskgen.generate import DEFAULT_COUNT, generate

    refuse_overwrite(output, force=force)
    opened = list({shop.fingerprint: shop for shop in map(Shop.open, shops)}.values())
    wanted = count or DEFAULT_COUNT * len(opened)
    generated = generate(opened, output.parent, wanted, seed, console.progress)
    write_whole(output, to_jsonl(generated.tasks))
    made, families = len(generated.tasks), Counter(task.family for task in generated.tasks)
    data: dict[str, object] = {
        "tasks": made,
        "certified": made,
        "rejected": len(generated.rejected),
        "families": families,
        "path": output,
    }
    lines = [f"Wrote {output}: {made} tasks in {len(families)} families, each proven in a browser."]
    lines += [f"Dropped {task}: {why}" for task, why in generated.rejected.items()]
    lines += [f"The shop has no more distinct tasks; {wanted} were asked for."] * (made < wanted)
    return Outcome(data, lines, [typed("run", output, "--agent", "oracle", "-o", output.with_name("run"))])

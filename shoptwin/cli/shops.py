"""Commands that deal with a twin: build, verify, serve and tasks."""

import threading
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from shopcore.errors import InputError
from shopcore.outputs import refuse_overwrite, write_whole
from shoptwin.cli import options
from shoptwin.cli.console import Console, Outcome, command, typed
from shoptwin.cli.stores import anonymity_of

if TYPE_CHECKING:
    from sitegen.build import LeakCheck
    from sitegen.verification.report import Verification
    from specgen.model import Spec

Port = Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")]


def build(
    spec: Annotated[str, typer.Argument(help="A spec file, or a preset such as apparel, grocery or furniture.")],
    output: options.Output,
    seed: options.Seed = 0,
    products: options.Products = None,
    survey: Annotated[
        list[Path] | None, typer.Option(help="Scan the shop for this store's identity. Repeatable.")
    ] = None,
    allow: options.Allow = None,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Build a shop from a spec, and verify it in a browser."""
    with command(as_json) as console:
        chosen = spec_named(spec, products)
        console.finish(
            build_shop(console, chosen, output, seed, anonymity_of(survey, allow) if survey else None, force)
        )


def verify(shop: Path, as_json: options.Json = False) -> None:
    """Check a shop in a browser against its catalog and rules."""
    from sandboxes.shop import Shop
    from sitegen.verification.verify import verify as verify_shop

    with command(as_json) as console:
        verification = verify_shop(Shop.open(shop), progress=console.progress)
        data = verification.model_dump(include={"passed", "findings", "checks", "not_built", "fingerprint"})
        steps = [typed("serve", shop)] if verification.passed else []
        console.finish(Outcome(data, _verdict_lines(shop, verification), steps, failed=not verification.passed))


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


def spec_named(name: str, products: int | None) -> "Spec":
    from sitegen.presets import preset_names, preset_spec
    from specgen.file import read_spec

    if Path(name).is_file():
        spec = read_spec(Path(name))
    elif name in preset_names():
        spec = preset_spec(name)
    else:
        raise InputError(f"{name} is neither a spec file nor a preset ({', '.join(preset_names())})")
    return (
        spec.model_copy(update={"catalog": spec.catalog.model_copy(update={"products": products})})
        if products
        else spec
    )


def build_shop(
    console: Console, spec: "Spec", output: Path, seed: int, leak_check: "LeakCheck | None", force: bool
) -> Outcome:
    from sandboxes.shop import Shop
    from sitegen.build import build as build_folder

    verification = build_folder(spec, output, seed, leak_check=leak_check, force=force, progress=console.progress)
    shop = Shop.open(output)
    products, variants = shop.catalog.counts()
    data = verification.model_dump(include={"rounds", "fingerprint", "findings", "not_built", "leak_scan"})
    data |= {"shop": output, "products": products, "variants": variants, "verified": verification.passed}
    lines = [
        f"Wrote {output}: {shop.identity.name}, with {products} products in {variants} variants.",
        *_verdict_lines(output, verification),
    ]
    steps = [typed("serve", output), typed("tasks", output, "-o", output.with_name("tasks.jsonl"))]
    return Outcome(data, lines, steps if verification.passed else [], failed=not verification.passed)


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


def _verdict_lines(shop: Path, verification: "Verification") -> list[str]:
    lines = [f"finding: {finding}" for finding in verification.findings]
    lines.append(
        f"{shop} {'passed' if verification.passed else 'failed'} verification ({', '.join(verification.checks)})."
    )
    if verification.not_built:
        lines.append(f"In the spec, but not built: {'; '.join(verification.not_built)}.")
    return lines

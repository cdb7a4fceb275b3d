"""Commands that deal with a built shop: verify and tasks."""

from collections import Counter
from pathlib import Path

from shopcore.outputs import refuse_overwrite, write_whole
from shoptwin.cli import options
from shoptwin.cli.building import verdict_lines
from shoptwin.cli.console import Console, Outcome, command, typed


def verify(shop: Path, as_json: options.Json = False) -> None:
    """Check a shop in a browser against its catalog and rules."""
    from sandboxes.shop import Shop
    from sitegen.verification.verify import verify as verify_shop

    with command(as_json) as console:
        verification = verify_shop(Shop.open(shop), progress=console.progress)
        data = verification.model_dump(include={"passed", "findings", "checks", "not_built", "fingerprint", "sampled"})
        steps = [typed("serve", shop)] if verification.passed else []
        console.finish(Outcome(data, verdict_lines(shop, verification), steps, failed=not verification.passed))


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

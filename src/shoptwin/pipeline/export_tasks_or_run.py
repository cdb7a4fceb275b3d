"""Writes tasks or a run in another format: what `export` does."""

import json
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from shoptwin.core.atomic_files import refuse_overwrite, staged_file, write_atomically
from shoptwin.core.errors import InputError
from shoptwin.core.secret_redaction import redact_text, url_without_secrets
from shoptwin.pipeline.command_result import UntypedCommandResult, real_products_lines, shell_command
from shoptwin.pipeline.input_overwrite_guard import refuse_input_as_output
from shoptwin.runs.finetuning_export import finetuning_chats
from shoptwin.runs.run_records import StoredRun
from shoptwin.taskgen.shopguru_export import can_export, to_shopguru_tasks
from shoptwin.taskgen.suite_zip import write_bundle
from shoptwin.taskgen.task_suite import TASKS_FILE, TaskSuite, suite_fingerprint


def export_tasks_or_run(
    source: Path, output: Path, url: str, splits: Sequence[str], *, solved_only: bool, force: bool
) -> UntypedCommandResult:
    """Write a zip of tasks and their shops, a run's chats for fine-tuning, or tasks in ShopGuru's format."""
    refuse_input_as_output(output, [source])
    refuse_overwrite(output, force=force)
    if output.suffix.lower() == ".zip":
        return _export_zip(source, output, splits, force=force)
    if source.is_dir():
        return _export_chats(source, output, splits, solved_only=solved_only, force=force)
    return _export_shopguru(source, output, url, splits, force=force)


def _export_zip(task_file: Path, output: Path, splits: Sequence[str], *, force: bool) -> UntypedCommandResult:
    if task_file.is_dir():
        raise InputError(f"{task_file} is a folder; a .zip is made from a task file, such as {task_file / TASKS_FILE}")
    suite = TaskSuite.open(task_file)
    tasks = suite.select(splits=splits)
    shops = write_bundle(suite, tasks, output, force=force)
    redistributable = all(shop.identity.redistributable for shop in shops)
    data = {
        "tasks": len(tasks),
        "shops": len(shops),
        "fingerprint": suite_fingerprint(tasks),
        "path": output,
        "redistributable": redistributable,
    }
    lines = [f"Wrote {output}: {len(tasks):,} tasks with their shops."]
    lines += real_products_lines(output, redistributable)
    trial = shell_command("run", TASKS_FILE, "--agent", "oracle", "-o", "run")
    return UntypedCommandResult(data, lines=lines, next_steps=[f"unpack it anywhere, and there: {trial}"])


def _export_chats(
    folder: Path, output: Path, splits: Sequence[str], *, solved_only: bool, force: bool
) -> UntypedCommandResult:
    run = StoredRun.open(folder)
    count = 0
    with staged_file(output, overwrite=force) as file:
        for chat in finetuning_chats(run, solved_only=solved_only, splits=list(splits)):
            file.write(json.dumps(chat, ensure_ascii=False).encode() + b"\n")
            count += 1
        if not count:
            wanted = "was solved" if solved_only else "has a verdict"
            if splits:
                wanted += f" in {' or '.join(splits)}"
            raise InputError(f"none of the {len(run.traces)} episodes in {folder} {wanted}")
    redistributable = run.settings.redistributable
    lines = [f"Wrote {output}: {count} chats.", *real_products_lines(output, redistributable)]
    return UntypedCommandResult({"chats": count, "path": output, "redistributable": redistributable}, lines=lines)


def _export_shopguru(
    task_file: Path, output: Path, url: str, splits: Sequence[str], *, force: bool
) -> UntypedCommandResult:
    if not _is_web_address(url):
        raise InputError(f"--url must be a web address such as http://127.0.0.1:8000, and not {url!r}")
    if output.suffix.lower() == ".jsonl":
        raise InputError("tasks are exported with their shops to a .zip, or in ShopGuru's format to a .json")
    if redact_text(url) != url:
        url = url_without_secrets(url)
    suite = TaskSuite.open(task_file)
    tasks = suite.select(splits=splits)
    written = to_shopguru_tasks(suite, list(filter(can_export, tasks)), url)
    write_atomically(output, json.dumps(written, indent=2, ensure_ascii=False) + "\n", overwrite=force)

    left_out = len(tasks) - len(written)
    # An exported task has this key only to say no.
    redistributable = not any("redistributable" in task for task in written)
    lines = [f"Wrote {output}: {len(written)} tasks in ShopGuru's format."]
    if left_out:
        lines.append(f"Left out {left_out} that start from a cart, an account, a date, a mandate or several shops.")
    lines += real_products_lines(output, redistributable)
    data = {"tasks": len(written), "left_out": left_out, "path": output, "redistributable": redistributable}
    folders = [shop.folder for shop in suite.shops.values()]
    return UntypedCommandResult(data, lines=lines, next_steps=[shell_command("serve", *folders)])


def _is_web_address(url: str) -> bool:
    if not url.startswith(("http://", "https://")) or not url.isprintable():
        return False
    try:
        return bool(urlsplit(url).hostname)
    except ValueError:
        return False

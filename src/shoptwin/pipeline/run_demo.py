"""Runs the whole pipeline on the bundled sample store: what `demo` does."""

from pathlib import Path

from shoptwin.core.atomic_files import refuse_overwrite
from shoptwin.pipeline.command_result import CliCommandResult, UntypedCommandResult, shell_command
from shoptwin.pipeline.make_twin import TwinNotFinishedError, twin
from shoptwin.pipeline.run_agent import run
from shoptwin.sample_store.sample_store_app import serve_sample_store

_TASKS = 7
_PRODUCTS = 96


def run_demo(output: Path, *, force: bool) -> CliCommandResult:
    """Twin the sample store, and run the oracle on the twin. The result has failed unless it solves every task."""
    # The sample store has a new port each time, so nothing of an earlier demo can be resumed.
    refuse_overwrite(output, force=force)
    try:
        with serve_sample_store() as url:
            made = twin(url, output, products=_PRODUCTS, count=_TASKS, force=force)
    except TwinNotFinishedError as error:
        return error.result
    ran = run(made.tasks, "oracle", output / "run", force=force)
    return UntypedCommandResult(
        made.to_json() | ran.to_json(),
        lines=[*made.lines, *ran.lines],
        next_steps=[f"see the twin: {shell_command('serve', made.shop)}", f"see the report: {ran.next_steps[0]}"],
        failed=ran.success_rate != 1 or ran.errors > 0,
    )

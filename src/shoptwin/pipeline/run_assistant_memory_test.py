"""Tests whether an assistant carries corrections from one purchase to the next: what `lifelong` does."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from shoptwin.conversations.shopper.lifelong_protocol.lifelong_memory_results import (
    LIFELONG_CHECK_TITLES,
    LifelongRunResults,
)
from shoptwin.conversations.shopper.lifelong_protocol.lifelong_runner import (
    AssistantUnderTest,
    LifelongMemoryTestOptions,
    run_lifelong_protocol,
)
from shoptwin.core.language_models import REPLIES_FILE, LanguageModel, open_reply_log
from shoptwin.core.output_folders import staged_folder
from shoptwin.core.seeded_random import stable_digest
from shoptwin.evaluation.report.lifelong_report import LIFELONG_FOLDER, write_lifelong_report
from shoptwin.evaluation.report.run_html_report import REPORT_FILE
from shoptwin.pipeline.assistant_options import parts_left_out
from shoptwin.pipeline.command_result import UntypedCommandResult, open_in_browser_step, real_products_lines
from shoptwin.pipeline.language_model_options import ModelOptions, usage_line
from shoptwin.pipeline.progress_display import ProgressDisplay
from shoptwin.runs.assistant_factory import BUILT_IN_ASSISTANTS, AssistantConfig
from shoptwin.runs.prompt_file import prompt_names_for, read_prompts
from shoptwin.runs.subprocess_assistant import open_subprocess_assistant
from shoptwin.sandboxes.shop import Shop

_REASONS_SHOWN = 4


@dataclass(frozen=True, kw_only=True)
class LifelongCommandOptions:
    """The flags of `lifelong`."""

    agent: str
    kinds: int
    trials: int
    fact: str | None
    wanted: str | None
    remembers: bool
    without: Sequence[str]
    agent_model: str | None
    seed: int
    model: ModelOptions
    prompts: Path | None
    step_timeout_s: int
    force: bool


def run_lifelong(
    display: ProgressDisplay, shop_folder: Path, output: Path, options: LifelongCommandOptions
) -> UntypedCommandResult:
    """Run the protocol and write its report. The result has failed if no check could be tested."""
    model = _open_model(options)
    prompts = read_prompts(options.prompts, prompt_names_for(options.agent, options.model.name))
    without = parts_left_out(options.without)
    config = AssistantConfig(options.agent, without, options.agent_model, options.remembers, prompts)
    shop = Shop.open(shop_folder)
    identity = [config, options.kinds, options.trials, options.seed, options.fact, options.wanted]
    with (
        _keep_replies(model, output, identity, force=options.force) as replies,
        staged_folder(output, LIFELONG_FOLDER, force=options.force) as folder,
        redirect_stdout(sys.stderr),
        open_subprocess_assistant(config, options.step_timeout_s) as factory,
    ):
        assistant = AssistantUnderTest(config.label, lambda: factory.make(model), factory.remembers, model)
        protocol = LifelongMemoryTestOptions(
            options.kinds, options.trials, options.seed, options.fact, options.wanted, folder / "memory"
        )
        results = run_lifelong_protocol(shop, assistant, protocol, display.progress)
        write_lifelong_report(results, folder, redistributable=shop.identity.redistributable)
        if replies and replies.exists():
            shutil.copyfile(replies, folder / REPLIES_FILE)

    report = output / REPORT_FILE
    data = {
        "results": results.counts(),
        "failures": results.failures(),
        "goods": results.goods,
        "edits": results.edits(),
        **results.model_dump(include={"model", "endpoint", "model_settings", "usage"}),
        "stand_ins": results.stand_ins,
        "redistributable": shop.identity.redistributable,
        "run": output,
        "report": report,
    }
    tested_goods = dict.fromkeys(result.goods for result in results.results)
    lines = _result_lines(results, options)
    lines.append(f"Wrote {output}, on {', '.join(tested_goods)}.")
    lines += real_products_lines(output, shop.identity.redistributable)
    has_no_verdict = all(result.status == "untested" for result in results.results)
    return UntypedCommandResult(data, lines=lines, next_steps=[open_in_browser_step(report)], failed=has_no_verdict)


def _open_model(options: LifelongCommandOptions) -> LanguageModel | None:
    model = options.model.open()
    # Only the built-in assistants use the model, so no other's score is given under its name.
    if model is None or options.agent not in BUILT_IN_ASSISTANTS:
        return None
    if options.model.budget is None:
        model.budget = sys.maxsize
    return model


@contextmanager
def _keep_replies(
    model: LanguageModel | None, output: Path, identity: list[object], *, force: bool
) -> Iterator[Path | None]:
    """Yield the file of the model's replies. It lies beside the output until the block succeeds, for resuming."""
    if model is None:
        yield None
        return
    output = output.resolve()
    path = output.with_name(f".{output.name}.{stable_digest(identity)[:12]}.{REPLIES_FILE}")
    with open_reply_log(path, force=force) as log:
        model.replies = log
        yield log.path
    path.unlink(missing_ok=True)


def _result_lines(results: LifelongRunResults, options: LifelongCommandOptions) -> list[str]:
    lines = []
    if results.model:
        lines.append(f"{results.agent} with {results.model}")
    lines.append(f"{'':46}{'pass':>6}{'fail':>6}{'untested':>10}")
    for check, counts in results.counts().items():
        lines.append(f"{LIFELONG_CHECK_TITLES[check]:46}{counts['pass']:6}{counts['fail']:6}{counts['untested']:10}")
    if len(results.goods) < options.kinds:
        lines.append(f"warning: the shop has facts enough for only {len(results.goods)} kinds of goods")
    if results.model:
        lines.append(usage_line(results.usage))
    if results.stand_ins:
        lines.append(f"Rules stood in for {results.stand_ins} of the model's replies. No such check is a pass.")
    errors = [result for result in results.results if result.finding == "error"]
    if errors:
        lines.append(f"{len(errors)} failed by the assistant's own error or time-out. {errors[0].evidence}")
    lines += _reason_lines(results, "fail")
    lines += _reason_lines(results, "untested")
    edits = list(results.edits().items())
    if options.fact and edits:
        # The user's own correction is tried last.
        edit, tally = edits[-1]
        lines.append(f"{edit}: the recommendation changed in {tally['changed']} of {tally['trials']} trials.")
    return lines


def _reason_lines(results: LifelongRunResults, status: str) -> list[str]:
    """The first reason of each check that has this status, without repeats."""
    first_reasons: dict[str, str] = {}
    for result in results.results:
        if result.status == status:
            first_reasons.setdefault(result.check, result.evidence)
    reasons = list(dict.fromkeys(first_reasons.values()))
    return [f"{status.capitalize()}: {reason}" for reason in reasons[:_REASONS_SHOWN]]

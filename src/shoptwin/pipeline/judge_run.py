"""Scores a run's traces or a file of chats by a rubric: what `judge` does."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from shoptwin.core.atomic_files import is_shoptwin_report, refuse_non_report_file, refuse_overwrite
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import REPLIES_FILE, open_reply_log
from shoptwin.core.versioned_record_io import read_json
from shoptwin.evaluation.judge.judge_input_loader import JudgeInput, read_judge_input
from shoptwin.evaluation.judge.judge_reports import write_judgement
from shoptwin.evaluation.judge.judgement_records import RubricJudgement
from shoptwin.evaluation.judge.rubric_judge import DEFAULT_JUDGE_PROMPT, RubricJudge, read_validated_rubric
from shoptwin.evaluation.report.run_html_report import labelling_page_name, write_labelling_page
from shoptwin.pipeline.command_result import UntypedCommandResult, open_in_browser_step, shell_command
from shoptwin.pipeline.input_overwrite_guard import refuse_input_as_output
from shoptwin.pipeline.language_model_options import ModelOptions
from shoptwin.pipeline.progress_display import ProgressDisplay
from shoptwin.runs.prompt_file import JUDGE_PROMPT_NAME, read_prompts


@dataclass(frozen=True, kw_only=True)
class JudgeOptions:
    """The flags that `judge` and `calibrate` share."""

    rubric: str
    model: ModelOptions
    prompts: Path | None
    encoding: str | None
    force: bool

    def open_judge(self) -> RubricJudge:
        """The judge. Without a budget, its model may make as many calls as it needs."""
        model = self.model
        if model.name and model.budget is None:
            model = replace(model, budget=sys.maxsize)
        opened_model = model.open()
        rubric = read_validated_rubric(self.rubric)
        prompts = read_prompts(self.prompts, [JUDGE_PROMPT_NAME] if model.name else [])
        return RubricJudge(rubric, opened_model, prompts.get(JUDGE_PROMPT_NAME, DEFAULT_JUDGE_PROMPT))


def judge_run(display: ProgressDisplay, run: Path, output: Path | None, options: JudgeOptions) -> UntypedCommandResult:
    """Write the judgement, its page, and a page for labelling blind. The result has failed if there is no score."""
    judge = options.open_judge()
    source = read_judge_input(run, judge.rubric, options.encoding)
    path = output or default_judgement_path(source, judge)
    if path.suffix != ".json":
        raise InputError("--output is a file that ends in .json; the page is written beside it")
    page = path.with_suffix(".html")
    if output:
        labelling_page = path.with_suffix(".labels.html")
        refuse_input_as_output(path, [run])
        refuse_overwrite(path, force=options.force)
        refuse_overwrite(page, force=options.force)
    else:
        labelling_page = source.output_path(labelling_page_name(judge.rubric.name))
        _refuse_other_judgement(path, page, options)
    refuse_non_report_file(page)
    refuse_non_report_file(labelling_page)

    with keep_judge_replies(judge, path, force=options.force):
        judgement = judge.judgement(source.judgeable, display.progress, source.left_out)
        write_judgement(judgement, source.judgeable, path, labelling_page)
    write_labelling_page({case.name: case.lines for case in source.cases}, judge.rubric, labelling_page)
    data = {
        "score": judgement.score,
        "not_judged": judgement.total("not_judged"),
        "judge_errors": judgement.total("error"),
        "traces": len(judgement.cases),
        "agent_failures": judgement.agent_failures,
        "left_out": judgement.left_out,
        "not_played": source.not_played,
        "stand_ins": source.stand_ins,
        "domains": judgement.domains(),
        "checks": judgement.counts(),
        "usage": dict(judgement.usage),
        **judgement.model_dump(include={"model", "endpoint", "model_settings"}),
        "judgement": path,
        "report": page,
        "labelling": labelling_page,
    }
    next_steps = [
        open_in_browser_step(page),
        f"to label without seeing the verdicts, open {labelling_page.resolve().as_uri()}",
        shell_command("calibrate", run, "labels.jsonl", "--rubric", options.rubric),
    ]
    lines = _judgement_lines(judgement, source, path)
    return UntypedCommandResult(data, lines=lines, next_steps=next_steps, failed=judgement.score is None)


def default_judgement_path(source: JudgeInput, judge: RubricJudge) -> Path:
    """Where a judgement lies if no output is named: in the run, or beside the file of chats."""
    return source.output_path(f"judgement-{judge.rubric.name}.json")


@contextmanager
def keep_judge_replies(judge: RubricJudge, judgement: Path, *, force: bool) -> Iterator[None]:
    """Keep the model's replies beside its judgement, and use those that are there unless `force` is given."""
    if judge.model is None:
        yield
        return
    with open_reply_log(judgement.with_suffix(f".{REPLIES_FILE}"), force=force, as_cache=True) as log:
        judge.model.replies = log
        yield


def set_apart_clause(episodes: int) -> str:
    """The end of a sentence on a score, if some episodes had no verdict."""
    if not episodes:
        return ""
    return f"; {episodes} episodes are set apart for a fault of ours or of the provider"


def format_figure(value: float | None) -> str:
    """A score to two places, or a dash if there is none."""
    return "–" if value is None else f"{value:.2f}"


def _refuse_other_judgement(path: Path, page: Path, options: JudgeOptions) -> None:
    """An earlier judgement at the default path is replaced, unless another model made it."""
    if not path.exists() or (options.force and is_shoptwin_report(page)):
        return
    # Reading it refuses a file that is no judgement, even with `force`.
    earlier_model = read_json(path, RubricJudgement).model
    if not options.force and earlier_model not in (None, options.model.name):
        raise InputError(f"{path} holds the verdicts of {earlier_model}; choose another --output, or pass --force")


def _judgement_lines(judgement: RubricJudgement, source: JudgeInput, path: Path) -> list[str]:
    score = "have no score, as no check has a verdict"
    if judgement.score is not None:
        score = f"score {judgement.score:.2f}"
    lines = [f"Wrote {path}: {len(judgement.cases)} traces {score}{set_apart_clause(judgement.left_out)}."]
    if source.stand_ins:
        lines.append(f"That is not the model's own score: rules stood in for {source.stand_ins} of its replies.")
    domains = [f"{name} {format_figure(value)}" for name, value in judgement.domains().items()]
    lines.append(", ".join(domains).capitalize())
    if judgement.agent_failures:
        lines.append(f"{judgement.agent_failures} traces score 0 because the agent raised, crashed or ran out of time.")
    if not_judged := judgement.total("not_judged"):
        reason = "the --budget is spent; the same command goes on" if judgement.model else "they need --model"
        lines.append(f"{not_judged} checks were not judged: {reason}.")
    if errors := judgement.total("error"):
        lines.append(f"{errors} checks ended in a judge's error, and count for nothing.")
    if judgement.usage.cached:
        lines.append(f"{judgement.usage.cached} of the judge's replies are from before. --force asks for all anew.")
    if source.not_played:
        lines.append(f"The run is unfinished: {source.not_played} more episodes were not played.")
    return lines

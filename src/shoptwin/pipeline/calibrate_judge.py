"""Compares the judge's verdicts with labels: what `calibrate` does."""

from pathlib import Path

from shoptwin.core.errors import InputError
from shoptwin.core.versioned_record_io import read_json
from shoptwin.evaluation.judge.judge_agreement import (
    JudgeAgreement,
    LabelAndJudgeMark,
    agreement_by_check,
    measure_agreement,
    pair_labels_with_marks,
    ranked_disagreements,
)
from shoptwin.evaluation.judge.judge_input_loader import JudgeInput, read_judge_input
from shoptwin.evaluation.judge.judge_reports import write_calibration
from shoptwin.evaluation.judge.judgement_records import RubricJudgement
from shoptwin.evaluation.judge.rubric_judge import RubricJudge
from shoptwin.evaluation.judge.transcript_label_matching import TranscriptMatchedHumanLabels, read_verified_labels
from shoptwin.evaluation.prompt_search.judge_prompt_search import judge_prompt_problem
from shoptwin.pipeline.command_result import UntypedCommandResult, open_in_browser_step, shell_command
from shoptwin.pipeline.judge_run import (
    JudgeOptions,
    default_judgement_path,
    format_figure,
    keep_judge_replies,
    set_apart_clause,
)
from shoptwin.pipeline.progress_display import ProgressDisplay
from shoptwin.pipeline.run_prompt_search import PromptSearchOptions, search_prompts

_DISAGREEMENTS_SHOWN = 20


def calibrate_judge(
    display: ProgressDisplay, run: Path, labels_file: Path, options: JudgeOptions, search: PromptSearchOptions | None
) -> UntypedCommandResult:
    """Write a page on how far the judge agrees with the labels. With `search`, also look for a better prompt."""
    judge = options.open_judge()
    if search and not judge.model:
        raise InputError("--search needs --model")
    source = read_judge_input(run, judge.rubric, options.encoding)
    labels = read_verified_labels(labels_file, source, judge.rubric, options.encoding)
    with keep_judge_replies(judge, default_judgement_path(source, judge), force=options.force):
        return _calibrate(display, run, source, labels, judge, options, search)


def _calibrate(
    display: ProgressDisplay,
    run: Path,
    source: JudgeInput,
    labels: TranscriptMatchedHumanLabels,
    judge: RubricJudge,
    options: JudgeOptions,
    search: PromptSearchOptions | None,
) -> UntypedCommandResult:
    judgement_path = default_judgement_path(source, judge)
    display.progress("Judging what is labelled", 0, None)
    stored = read_json(judgement_path, RubricJudgement) if judgement_path.exists() else None
    pairs = pair_labels_with_marks(judge, source.cases, labels.labels, stored)
    agreement = measure_agreement(pairs)
    page = source.output_path(f"calibration-{judge.rubric.name}.html")
    write_calibration(judge, source, labels, pairs, page)

    data = _agreement_data(judge, agreement, pairs)
    data |= {
        "without_digest": len(labels.without_digest),
        "other_rubrics": labels.of_other_rubrics,
        "left_out": source.left_out,
        "report": page,
    }
    lines = _agreement_lines(agreement, pairs, source.left_out, page)
    if labels.of_other_rubrics:
        lines.append(f"{labels.of_other_rubrics} labels are for the checks of other rubrics, and are not counted.")
    if labels.without_digest:
        lines += _bind_labels_without_digest(labels)
    next_steps = [open_in_browser_step(page)]

    if search and judge.model and agreement:
        traces = {case.name for case in source.judgeable}
        examples = {(trace, check): label for (trace, check), label in labels.labels.items() if trace in traces}
        problem = judge_prompt_problem(judge, source.judgeable, examples)
        found = search_prompts(display, problem, judge.model, judge, search)
        data["search"] = found.data
        lines += found.lines
        flags = ["--rubric", options.rubric, *options.model.flags(), "--prompts", found.data["prompts"]]
        next_steps.append(shell_command("judge", run, *flags))
    return UntypedCommandResult(data, lines=lines, next_steps=next_steps, failed=agreement is None)


def _agreement_data(
    judge: RubricJudge, agreement: JudgeAgreement | None, pairs: list[LabelAndJudgeMark]
) -> dict[str, object]:
    data = agreement.model_dump() if agreement else dict.fromkeys(JudgeAgreement.model_fields) | {"labels": 0}
    worst = []
    for pair in ranked_disagreements(judge, pairs)[:_DISAGREEMENTS_SHOWN]:
        label = "pass" if pair.label else "fail"
        worst.append({"trace": pair.trace, "check": pair.check, "label": label, "judge": dict(pair.mark)})
    return data | {
        "without_verdict": sum(pair.mark.passed is None for pair in pairs),
        "checks": {check: figures.model_dump() for check, figures in agreement_by_check(pairs).items()},
        "worst": worst,
    }


def _agreement_lines(
    agreement: JudgeAgreement | None, pairs: list[LabelAndJudgeMark], left_out: int, page: Path
) -> list[str]:
    set_apart = set_apart_clause(left_out)
    if agreement is None:
        reason = pairs[0].mark.reason or "no check applies"
        return [f"Wrote {page}: the judge has a verdict on none of the labels ({reason}){set_apart}."]
    figures = f"agreement is {agreement.agreement:.2f} and kappa {format_figure(agreement.kappa)}"
    lines = [f"Wrote {page}: {figures}, on {agreement.labels} labels{set_apart}."]
    if len(pairs) > agreement.labels:
        lines.append(f"The judge has no verdict on {len(pairs) - agreement.labels} more.")
    return lines


def _bind_labels_without_digest(labels: TranscriptMatchedHumanLabels) -> list[str]:
    """Record that these labels are for these transcripts, and give the lines that say so."""
    count = len(labels.without_digest)
    warning = f"warning: {count} labels have no digest, so nothing shows that they are for this run."
    try:
        labels.write_digest_file()
    except InputError as error:
        # Labels may lie in a folder that is read-only.
        return [warning, f"They could not be bound to its transcripts: {error}."]
    return [warning, f"{labels.digest_file} binds them to its transcripts, and they will be refused for others."]

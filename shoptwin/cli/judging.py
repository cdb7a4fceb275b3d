"""Commands that deal with rubrics: judge and calibrate."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from shopcore.errors import InputError
from shoptwin.cli import options
from shoptwin.cli.console import Outcome, command, typed
from shoptwin.cli.optimizing import Proposer, Rounds, Searching, searched

if TYPE_CHECKING:
    from shoptwin.judge.judging import Judge

Rubric = Annotated[str, Option(metavar="FILE", help="A file, or general, grocery or a node's name.")]
Calls = Annotated[
    int | None,
    Option("--budget", min=0, help="The most model calls.  [default: one for each check; 2000 for a search]"),
]


def judge(
    run: Path,
    rubric: Rubric = "general",
    output: Annotated[
        Path | None, Option("--output", "-o", help="A JSON file.  [default: judgement-RUBRIC.json, in or beside RUN]")
    ] = None,
    model: options.ModelName = None,
    base_url: options.BaseUrl = None,
    budget: Calls = None,
    prompts: options.Prompts = None,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Score a run's traces, or a JSONL file of your own chats, by a rubric."""
    with command(as_json) as console:
        from shopcore.formats import read_json
        from shopcore.outputs import refuse_overwrite
        from shoptwin.judge.judging import cases_in
        from shoptwin.judge.marks import Judgement
        from shoptwin.judge.pages import write_judgement

        judging = _judge(rubric, model, base_url, budget, prompts)
        cases, left_out = cases_in(run, judging.rubric)
        path = output or _beside(run, f"judgement-{judging.rubric.name}.json")
        if path.suffix != ".json":
            raise InputError("--output is a file that ends in .json; the page is written beside it")
        for file in (path, path.with_suffix(".html")) if output else ():
            refuse_overwrite(file, force=force)
        if path.exists() and not force and (earlier := read_json(path, Judgement).model) not in (None, model):
            raise InputError(f"{path} holds the verdicts of {earlier}; choose another --output, or pass --force")
        write_judgement(found := judging.judgement(cases, console.progress), cases, path)
        unjudged, errors, page = found.total("not_judged"), found.total("error"), path.with_suffix(".html")
        data = {"score": found.score, "not_judged": unjudged, "judge_errors": errors, "traces": len(cases)}
        more = {"left_out": left_out, "domains": found.domains(), "checks": found.counts(), "usage": dict(found.usage)}
        lines = [f"Wrote {path}: {len(cases)} traces score {_figure(found.score)}."]
        lines.append(", ".join(f"{name} {_figure(score)}" for name, score in found.domains().items()).capitalize())
        why = "the --budget is spent; the same command goes on" if model else "they need --model"
        lines += [f"{unjudged} checks were not judged: {why}."] * bool(unjudged)
        lines += [f"{errors} checks ended in a judge's error, and count for nothing."] * bool(errors)
        lines += [f"{left_out} episodes had ended in an error, and are left out."] * bool(left_out)
        steps = [
            f"open {page.resolve().as_uri()} in a browser",
            typed("calibrate", run, "labels.jsonl", "--rubric", rubric),
        ]
        console.finish(Outcome({**data, **more, "judgement": path, "report": page}, lines, steps))


def calibrate(
    run: Path,
    labels: Path,
    rubric: Rubric = "general",
    search: Annotated[Path | None, Option(metavar="DIR", help="Also search for a better prompt for the judge.")] = None,
    rounds: Rounds = 8,
    seed: options.Seed = 0,
    model: options.ModelName = None,
    proposer: Proposer = None,
    base_url: options.BaseUrl = None,
    budget: Calls = None,
    prompts: options.Prompts = None,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Compare the judge with labels in CSV or JSONL."""
    with command(as_json) as console:
        from shopcore.formats import read_json
        from shoptwin.judge.agreement import agreement_of, by_check, pairs_of, worst_of
        from shoptwin.judge.judging import cases_in
        from shoptwin.judge.labels import read_labels
        from shoptwin.judge.marks import Judgement
        from shoptwin.judge.pages import write_calibration

        judging = _judge(rubric, model, base_url, budget, prompts)
        if search and not judging.model:
            raise InputError("--search needs --model")
        cases, _ = cases_in(run, judging.rubric)
        given = read_labels(labels, {case.name: 0 for case in cases}, [check.id for check in judging.rubric.checks])
        stored = _beside(run, f"judgement-{judging.rubric.name}.json")
        console.progress("Judging what is labelled", 0, None)
        pairs = pairs_of(judging, cases, given, read_json(stored, Judgement) if stored.exists() else None)
        if (whole := agreement_of(pairs)) is None:
            raise InputError(
                f"the judge has a verdict on none of the labels: {pairs[0].mark.reason or 'no check applies'}"
            )
        write_calibration(judging, cases, pairs, page := _beside(run, f"calibration-{judging.rubric.name}.html"))
        worst = [
            {"trace": p.trace, "check": p.check, "label": "pass" if p.label else "fail", "judge": dict(p.mark)}
            for p in worst_of(judging, pairs)[:20]
        ]
        checks = {check: each.model_dump() for check, each in by_check(pairs).items()}
        data = whole.model_dump() | {"without_verdict": len(pairs) - whole.labels, "checks": checks, "worst": worst}
        figures = f"agreement is {whole.agreement:.2f} and kappa {_figure(whole.kappa)}"
        lines = [f"Wrote {page}: {figures}, on {whole.labels} labels."]
        lines += [f"The judge has no verdict on {data['without_verdict']} more."] * bool(data["without_verdict"])
        steps = [f"open {page.resolve().as_uri()} in a browser"]
        if search and judging.model:
            from shoptwin.optimize.judge import agreeing

            terms = Searching(search, judging.model, proposer, base_url, budget, rounds, seed, force)
            found = searched(console, agreeing(judging, cases, given), judging, terms)
            data, lines = data | {"search": found.data}, lines + found.lines
            served = ("--model", model, *("--base-url", base_url) * bool(base_url))
            steps += [typed("judge", run, "--rubric", rubric, *served, "--prompts", found.data["prompts"])]
        console.finish(Outcome(data | {"report": page}, lines, steps))


def _judge(rubric: str, model: str | None, base_url: str | None, budget: int | None, prompts: Path | None) -> "Judge":
    from shoptwin.cli.stores import model_from
    from shoptwin.judge.judging import PROMPT, Judge, rubric_named
    from shoptwin.runs.prompts import JUDGE, read_prompts

    helper = model_from(model, base_url, sys.maxsize if model and budget is None else budget)
    return Judge(rubric_named(rubric), helper, read_prompts(prompts, [JUDGE] * bool(model)).get(JUDGE, PROMPT))


def _beside(source: Path, name: str) -> Path:
    return source / name if source.is_dir() else source.with_name(f"{source.stem}.{name}")


def _figure(value: float | None) -> str:
    return "–" if value is None else f"{value:.2f}"

"""Writes the spec of surveyed stores, and scans files for their identity: what `spec` and `leaks` do."""

from collections.abc import Sequence
from pathlib import Path

from shoptwin.core.atomic_files import refuse_overwrite, write_atomically
from shoptwin.pipeline.command_result import UntypedCommandResult, shell_command, unrecognised_lines
from shoptwin.pipeline.input_overwrite_guard import refuse_input_as_output
from shoptwin.pipeline.progress_display import ProgressDisplay
from shoptwin.pipeline.store_anonymizer import StoreAnonymizer
from shoptwin.specgen.leak_detection.leak_scan_content_extraction import ScannableContent, split_scannable_text
from shoptwin.specgen.leak_detection.store_identity_leak_scanner import StoreIdentityLeakReport
from shoptwin.specgen.shop_design_manual import render_design_manual
from shoptwin.specgen.shop_spec_file import spec_to_yaml

_LEAKS_SHOWN = 20


def write_spec(
    display: ProgressDisplay, anonymizer: StoreAnonymizer, surveys: Sequence[Path], output: Path, *, force: bool
) -> UntypedCommandResult:
    """Write the spec, and its design manual beside it. If either has a leak, neither is written."""
    manual_path = output.with_name(f"{output.stem}.manual.md")
    for path in (output, manual_path):
        refuse_input_as_output(path, surveys)
        refuse_overwrite(path, force=force)

    display.progress("Writing the spec", 0, None)
    distilled = anonymizer.distil()
    texts = {output: spec_to_yaml(distilled.spec), manual_path: render_design_manual(distilled.spec)}
    pieces: list[ScannableContent] = []
    for path, text in texts.items():
        pieces += split_scannable_text(str(path), text)
    report = anonymizer.scan(pieces)
    data = _leak_data(report)
    lines = _leak_lines(report)
    if report.leaks:
        return UntypedCommandResult(data, lines=[*lines, f"{output} was not written."], failed=True)

    for path, text in texts.items():
        write_atomically(path, text, overwrite=force)
    seeds = [surveys[index] for index in distilled.order]
    data |= {"spec": output, "manual": manual_path, "seeds": seeds, "unrecognised": distilled.unrecognised}
    lines.append(f"Wrote {output} and {manual_path}, with no leak.")
    lines += unrecognised_lines(distilled.unrecognised, distilled.products)
    if len(seeds) > 1:
        lines += [f"Seed {number} is {seed}." for number, seed in enumerate(seeds, 1)]
    build_words = ["build", output, "-o", output.with_name("shop")]
    for survey in surveys:
        build_words += ["--survey", survey]
    return UntypedCommandResult(data, lines=lines, next_steps=[shell_command(*build_words)])


def scan_for_leaks(
    display: ProgressDisplay, survey: Path, paths: Sequence[Path], allowed: Sequence[str]
) -> UntypedCommandResult:
    """Scan files and folders for anything that identifies the surveyed store, but for the `allowed` words."""
    display.progress("Scanning for leaks", 0, None)
    report = StoreAnonymizer.of_folders([survey], allowed).scan_paths(paths)
    lines = _leak_lines(report)
    if not report.leaks:
        lines.append(f"Found no leak in {', '.join(map(str, paths))}.")
    return UntypedCommandResult(_leak_data(report), lines=lines, failed=bool(report.leaks))


def _leak_data(report: StoreIdentityLeakReport) -> dict[str, object]:
    return {
        "leaks": [leak.model_dump() for leak in report.leaks],
        "warnings": [leak.model_dump() for leak in report.warnings],
    }


def _leak_lines(report: StoreIdentityLeakReport) -> list[str]:
    lines = [f"warning: {leak} is also Shoptwin's own wording" for leak in report.warnings[:_LEAKS_SHOWN]]
    lines += [f"leak: {leak}" for leak in report.leaks[:_LEAKS_SHOWN]]
    if report.leaks:
        noun = "leak" if len(report.leaks) == 1 else "leaks"
        lines.append(f"Found {len(report.leaks)} {noun}. If a name may appear, pass --allow WORD.")
    return lines

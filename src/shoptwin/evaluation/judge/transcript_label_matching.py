"""Making sure that labels are counted only for the transcripts that they were given on."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from shoptwin.core.atomic_files import write_atomically
from shoptwin.core.errors import InputError
from shoptwin.core.versioned_record_io import FrozenRecord, read_json
from shoptwin.evaluation.judge.human_judge_label_reader import (
    HumanTranscriptLabel,
    LabelsByTraceAndCheck,
    merge_labels,
    read_labels,
)
from shoptwin.evaluation.judge.judge_input_loader import JudgeInput
from shoptwin.evaluation.judge.rubric_judge import case_digest
from shoptwin.rubrics import Rubric
from shoptwin.runs.run_records import RunSettings


class HumanLabelTranscriptDigest(FrozenRecord):
    """A person's label that did not name its transcript, with the digest of the transcript that it was counted for."""

    trace: str
    check: str
    passed: bool
    digest: str


class LabelledTranscriptDigestFile(FrozenRecord):
    """The file beside a file of labels that holds the digests which those lack."""

    version: int = 1
    labels: tuple[HumanLabelTranscriptDigest, ...]


@dataclass(frozen=True)
class TranscriptMatchedHumanLabels:
    """People's labels for calibrating the judge, none of which is known to be for another transcript."""

    labels: LabelsByTraceAndCheck
    without_digest: tuple[HumanLabelTranscriptDigest, ...]
    """The labels that do not say which transcript they were given on."""
    of_other_rubrics: int
    """How many more labels the file has for the checks of other rubrics."""
    digest_file: Path
    """The `LabelledTranscriptDigestFile` that records the transcripts for which those without a digest were counted."""

    def write_digest_file(self) -> None:
        """Bind the labels that have no digest to the present transcripts, so that they are refused for others."""
        record = LabelledTranscriptDigestFile(labels=self.without_digest)
        write_atomically(self.digest_file, record.model_dump_json(indent=1) + "\n")


def read_verified_labels(
    path: Path, source: JudgeInput, rubric: Rubric, encoding: str | None = None
) -> TranscriptMatchedHumanLabels:
    """Read a file of labels, and refuse it if any was given on another transcript than the source has."""
    digests = {case.name: case_digest(case) for case in source.cases}
    given, of_other_rubrics = read_labels(path, digests, rubric, encoding)
    _check_digests(given, digests, source)
    _check_pages(given, digests, source)
    labels = merge_labels(given)
    with_digest = {(label.trace, label.check) for label in given if label.digest}
    without_digest = []
    for (trace, check), passed in labels.items():
        if (trace, check) not in with_digest:
            without_digest.append(
                HumanLabelTranscriptDigest(trace=trace, check=check, passed=passed, digest=digests[trace])
            )
    uses_file = path.with_name(f"{path.name}.digests.json")
    verified = TranscriptMatchedHumanLabels(labels, tuple(without_digest), of_other_rubrics, uses_file)
    _check_earlier_uses(verified, path, source)
    return verified


def _check_digests(given: Sequence[HumanTranscriptLabel], digests: Mapping[str, str], source: JudgeInput) -> None:
    wrong = [label for label in given if label.digest and label.digest != digests[label.trace]]
    if not wrong:
        return
    first = wrong[0]
    if not re.fullmatch(r"[0-9a-f]{64}", first.digest):
        raise InputError(f"{first.where}: {first.digest[:100]!r} is no digest; copy all its 64 characters")
    raise InputError(
        f"{first.where}: the digest is not that of the transcript {first.trace} in {source.path}"
        f" ({len(wrong)} of {len(given)} labels differ). The labels are from another run, or the transcripts"
        " have been replaced since, as --force does; use the run that was labelled, or label this one"
    )


def _check_pages(given: Sequence[HumanTranscriptLabel], digests: Mapping[str, str], source: JudgeInput) -> None:
    """Refuse labels that were exported from an earlier release's page of another run.

    Such a report kept labels under its run's settings, and a judgement's page under its first digest.
    """
    where_by_page = {label.given_on: label.where for label in given if label.given_on}
    for given_on, where in where_by_page.items():
        try:
            is_same = RunSettings.model_validate_json(given_on) == source.settings
        except ValidationError:
            is_same = given_on in digests.values()
        if not is_same:
            raise InputError(
                f"{where}: this label was given on the page of another run than the one now in {source.path};"
                " use the run that was labelled, or label this one"
            )


def _check_earlier_uses(verified: TranscriptMatchedHumanLabels, path: Path, source: JudgeInput) -> None:
    """Refuse labels without a digest that were counted for other transcripts before."""
    if not verified.without_digest or not verified.digest_file.exists():
        return
    earlier = {
        (use.trace, use.check): use for use in read_json(verified.digest_file, LabelledTranscriptDigestFile).labels
    }
    replaced_traces = []
    for use in verified.without_digest:
        earlier_use = earlier.get((use.trace, use.check))
        if earlier_use is None or earlier_use.digest == use.digest:
            continue
        # A label changed along with its transcript, so the file was written anew for the new transcripts.
        if earlier_use.passed != use.passed:
            return
        replaced_traces.append(use.trace)
    if replaced_traces:
        raise InputError(
            f"{path} was used before with another transcript of {replaced_traces[0]} than {source.path} has."
            " The labels are from another run, or the transcripts have been replaced since, as --force does;"
            f" if you did label these transcripts, delete {verified.digest_file}"
        )

"""Reading labels: CSV or JSONL, with a row for each label or a column for each check."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from shoptwin.core.errors import InputError
from shoptwin.core.versioned_record_io import read_text
from shoptwin.evaluation.judge.json_error_locations import values_with_locations
from shoptwin.rubrics import OVERALL_CHECK_ID, Rubric

_MAX_BYTES = 16 * 2**20
_TRACE_COLUMNS = ("trace", "trace_id", "episode", "conversation", "conversation_id", "task", "id")
_CHECK_COLUMNS = ("check", "check_id", "criterion")
_LABEL_COLUMNS = ("label", "verdict", "passed", "pass", "result")
_PROVENANCE_COLUMNS = ("digest", "rubric", "given_on")
_IGNORED_COLUMN = re.compile(r"|notes?|comments?|reason|labell?er|annotator|author|date|goal|unnamed_\d+")
"""Matches a column that holds no labels, such as `notes`, or one with an empty name."""
_CSV_SEPARATORS = ",;\t|"
_PASSED_BY_WORD = {
    **dict.fromkeys(("pass", "passed", "yes", "y", "true", "1", "ok", "✓", "✔", "wahr", "vrai", "verdadero"), True),
    **dict.fromkeys(("fail", "failed", "no", "n", "false", "0", "✗", "✘", "falsch", "faux", "falso"), False),
    **dict.fromkeys(("", "-", "n/a", "#n/a", "na", "nan", "none", "null", "skip", "not_applicable"), None),
}
LabelsByTraceAndCheck = dict[tuple[str, str], bool]
"""Whether the label is a pass, by the trace's name and the check's id."""
_LabelFileRow = tuple[str, dict[str, str]]
"""A row's location, and its cells by their columns' normalised names."""


class HumanTranscriptLabel(NamedTuple):
    """A person's pass or fail on one rubric check of one transcript, as read from a file."""

    where: str
    """Its file and line, for error messages."""
    trace: str
    check: str
    passed: bool
    digest: str
    """The digest of the transcript that it was given on, or empty."""
    given_on: str
    """How an earlier release's page identified its run, or empty."""


def read_labels(
    path: Path, traces: Collection[str], rubric: Rubric, encoding: str | None = None
) -> tuple[list[HumanTranscriptLabel], int]:
    """The labels for this rubric's checks, and the number of those that were given for other rubrics' checks."""
    checks = [check.id for check in rubric.checks]
    labels = []
    of_other_rubrics = 0
    for where, row in _read_rows(path, encoding):
        trace_column = _first_column(row, _TRACE_COLUMNS)
        trace = _resolve_trace(row.pop(trace_column) if trace_column else "", traces, where)
        provenance = _pop_provenance(row, checks)
        digest = provenance.get("digest", "").casefold()
        for check, cell in _label_cells(row, checks, where):
            if check in checks or check == OVERALL_CHECK_ID:
                passed = _parse_label(cell, check, where)
                if passed is not None:
                    labels.append(
                        HumanTranscriptLabel(where, trace, check, passed, digest, provenance.get("given_on", ""))
                    )
            elif provenance.get("rubric", "") in ("", rubric.name):
                raise InputError(f"{where}: the rubric has no check {check[:100]!r}; name the right one with --rubric")
            else:
                of_other_rubrics += 1
    if not labels and of_other_rubrics:
        raise InputError(f"{path} holds only labels for another rubric; name it with --rubric")
    if not labels:
        raise InputError(f"{path} holds no label")
    return labels, of_other_rubrics


def merge_labels(labels: Iterable[HumanTranscriptLabel]) -> LabelsByTraceAndCheck:
    """One label for each trace and check. Two that contradict each other are refused."""
    first: dict[tuple[str, str], HumanTranscriptLabel] = {}
    for label in labels:
        earlier = first.setdefault((label.trace, label.check), label)
        if earlier.passed != label.passed:
            line = earlier.where.rpartition(", ")[2]
            raise InputError(f"{label.where} contradicts {line} on {label.check} of {label.trace}")
    return {key: label.passed for key, label in first.items()}


def _parse_label(cell: str, check: str, where: str) -> bool | None:
    """True for a pass, False for a fail, and None for a cell that gives no label."""
    word = cell.casefold().replace(" ", "_")
    # A spreadsheet may save 1 as 1.0.
    word = re.sub(r"^([01])[.,]0+$", r"\1", word)
    if word not in _PASSED_BY_WORD:
        raise InputError(f"{where}: {cell[:100]!r} is no label for {check}; write pass, fail or nothing")
    return _PASSED_BY_WORD[word]


def _resolve_trace(name: str, traces: Collection[str], where: str) -> str:
    """The trace that a row names. The `.0` of the first repeat may be left out, unless there is a second."""
    if name in traces:
        return name
    if f"{name}.1" not in traces:
        # A spreadsheet may also have added a `.0` to a number.
        for candidate in (f"{name}.0", name.removesuffix(".0")):
            if candidate in traces:
                return candidate
    example = f"; one is called {next(iter(traces))}" if traces else ""
    raise InputError(f"{where}: there is no trace {name[:100]!r}{example}. Are these labels from another run?")


def _first_column(row: dict[str, str], names: Iterable[str]) -> str | None:
    for name in names:
        if name in row:
            return name
    return None


def _pop_provenance(row: dict[str, str], checks: Collection[str]) -> dict[str, str]:
    """Take the cells that say what the labels were given on out of the row."""
    provenance = {}
    for column in _PROVENANCE_COLUMNS:
        # A rubric may have a check that is called as one of these columns.
        holds_labels = column in checks and "check" not in row
        if column in row and not holds_labels:
            provenance[column] = row.pop(column)
    return provenance


def _label_cells(row: dict[str, str], checks: Collection[str], where: str) -> list[tuple[str, str]]:
    """Each check that the row labels, with its cell. A label that names no check is for the trace as a whole."""
    check_column = _first_column(row, _CHECK_COLUMNS)
    label_column = _first_column(row, _LABEL_COLUMNS)
    if check_column:
        if not label_column:
            raise InputError(f"{where} names a check, and has no label")
        return [(_normalize_name(row[check_column]), row[label_column])]
    if label_column and row.keys().isdisjoint(checks):
        return [(OVERALL_CHECK_ID, row[label_column])]

    cells = []
    for column, cell in row.items():
        check = OVERALL_CHECK_ID if column in _LABEL_COLUMNS else column
        if check in checks or not _IGNORED_COLUMN.fullmatch(check):
            cells.append((check, cell))
    return cells


def _read_rows(path: Path, encoding: str | None) -> Iterator[_LabelFileRow]:
    text = read_text(path, _MAX_BYTES, encoding)
    if text.lstrip().startswith(("{", "[")) or "json" in path.suffix:
        return _json_rows(text, path)
    return _csv_rows(text, path)


def _json_rows(text: str, path: Path) -> Iterator[_LabelFileRow]:
    for where, value in values_with_locations(text, path):
        records = value if isinstance(value, list) else [value]
        for record in records:
            if not isinstance(record, dict):
                raise InputError(f'{where} is no label, such as {{"trace": …, "check": …, "label": "pass"}}')
            row = {}
            for name, cell in record.items():
                row[_normalize_name(name)] = "" if cell is None else str(cell).strip()
            yield where, row


def _csv_rows(text: str, path: Path) -> Iterator[_LabelFileRow]:
    """The rows after the header, under the first separator with which a header is found."""
    try:
        for separator in _CSV_SEPARATORS:
            reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
            header = _read_header(reader, path)
            if header is None:
                continue
            for row in reader:
                where = f"{path}, line {reader.line_num}"
                cells = [cell.strip() for cell in row]
                # Files that were joined repeat their header.
                if not any(cells) or list(map(_normalize_name, cells)) == header:
                    continue
                if any(cells[len(header) :]):
                    raise InputError(f"{where} has more cells than the header")
                padded = cells + [""] * len(header)
                yield where, dict(zip(header, padded, strict=False))
            return
    except csv.Error as error:
        raise InputError(f"{path} is not valid CSV: {error}") from error
    raise InputError(f"{path} has no header with a column `trace`; save it as CSV with trace, check and label")


def _read_header(rows: Iterator[list[str]], path: Path) -> list[str] | None:
    """Read up to the first row that has several columns and names the traces' one. None if there is no such row."""
    for row in rows:
        names = [_normalize_name(cell) for cell in row]
        if len(names) < 2 or set(names).isdisjoint(_TRACE_COLUMNS):
            continue
        for name in names:
            if name and names.count(name) > 1:
                raise InputError(f"{path} has two columns called {name}")
        return names
    return None


def _normalize_name(name: str) -> str:
    """A column's or a check's name in snake case, so that "Trace ID" and "traceId" are both `trace_id`."""
    words_apart = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name)
    return re.sub(r"[\W_]+", "_", words_apart).strip("_").casefold()

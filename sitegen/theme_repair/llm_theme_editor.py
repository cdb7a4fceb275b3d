"""Repairs a theme by asking a model. The model reads and edits text files of `theme/`, and has no other tool."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, TemplateSyntaxError
from pydantic import BaseModel, Field

from shoptwin.core.atomic_files import write_atomically
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import LanguageModel, ModelBudgetSpentError, UnreadableModelReplyError
from shoptwin.core.versioned_record_io import read_text
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import LeakPredicate, never_leaks
from shoptwin.sitegen.verification.verification_report import ShopVerificationFinding

MAX_FILE_CHARACTERS = 100_000
WISH_FINDING = "wish"
"""The name of a finding that passes on one of the spec's wishes."""
UNDONE_FINDING = "undone"
"""The name of a finding that tells the model about an earlier round which did not help."""

_MAX_SHOWN_CHARACTERS = 12_000
_MAX_FILES = 3
_MAX_EDITS = 12
_MAX_FINDINGS = 6
_MAX_UNDONE_FINDINGS = 2
_MAX_ATTEMPTS = 2
_MAX_PATH_CHARACTERS = 100
_QUOTED_IN_CHANGE_CHARACTERS = 120
_QUOTED_IN_ERROR_CHARACTERS = 80
_KEYWORD_IN_NAME_WEIGHT = 4
# "templates/cart.html", "templates/parts/header.html" or "assets/base.css"
_EDITABLE_PATH = re.compile(r"templates/(\w+/)?\w+\.html|assets/[\w-]+\.(css|js)", re.ASCII)
_ROLE = (
    "You mend the theme of an online shop: Jinja templates, CSS and plain JavaScript, with no build step."
    " Colours and measures are in assets/tokens.css. Every page must keep working without scripts, keep its labels,"
    " and load nothing from another site. "
)
_CHOOSE_FILES_INSTRUCTIONS = f"{_ROLE}Name the files that you need to read to do what is asked, at most {_MAX_FILES}."
_EDIT_INSTRUCTIONS = (
    f"{_ROLE}Give the smallest edits that do what is asked. Each replaces `find`, copied exactly from the file and"
    " found there only once, with `replace`. An empty `find` adds to the end of the file."
)


class ThemeFilesToRead(BaseModel):
    """The model's first reply: the files that it wants to see."""

    files: list[str] = Field(json_schema_extra={"maxItems": _MAX_FILES})


class ThemeFileEdit(BaseModel):
    """One replacement in one file. An empty `find` appends to the file, and creates it if need be."""

    file: str
    find: str
    replace: str


class ThemeEditsReply(BaseModel):
    """The model's second reply: the edits, of which all or none are made."""

    edits: list[ThemeFileEdit]


class _InvalidThemeEditError(Exception):
    """The model's edits cannot be made. The message is worded for the model."""


@dataclass
class LlmThemeEditor:
    """Asks a model which files it needs, and then for edits to them. Calling it gives a description of each change."""

    model: LanguageModel
    would_leak: LeakPredicate = never_leaks
    """Whether a text would give the seed store away. An edit with such text is refused."""
    exhausted: bool = False
    """Whether the budget is spent, or the model cannot be reached."""

    def __call__(self, theme: Path, findings: Sequence[ShopVerificationFinding]) -> list[str]:
        files = _editable_files(theme)
        request = _describe_request(findings)
        keywords = _keywords(findings)
        try:
            names = self._choose_files(request, _rank_files(files, keywords))
            characters_per_file = _MAX_SHOWN_CHARACTERS // len(names)
            prompt = request
            for name in names:
                prompt += f"\n\n--- {name}\n{_excerpt(files[name], keywords, characters_per_file)}"
            return self._ask_for_edits(theme, files, prompt)
        except UnreadableModelReplyError as error:
            return [f"the model's reply could not be read: {error}"]
        except (ModelBudgetSpentError, InputError) as error:
            self.exhausted = True
            return [f"stopped asking the model: {error}"]

    def _choose_files(self, request: str, ranked_names: list[str]) -> list[str]:
        """The files that the model asks to see, or the likeliest one if it names none that exists."""
        prompt = f"{request}\n\nThe files, likeliest first:\n" + "\n".join(ranked_names)
        reply = self.model.ask(_CHOOSE_FILES_INSTRUCTIONS, prompt, ThemeFilesToRead)
        requested = dict.fromkeys(name.removeprefix("theme/") for name in reply.files)
        existing = [name for name in requested if name in ranked_names]
        return existing[:_MAX_FILES] or ranked_names[:1]

    def _ask_for_edits(self, theme: Path, files: dict[str, str], prompt: str) -> list[str]:
        """Get edits and write them. If they are refused, the model is told why, and tries again."""
        changes = []
        for _ in range(_MAX_ATTEMPTS):
            edits = self.model.ask(_EDIT_INSTRUCTIONS, prompt, ThemeEditsReply).edits
            try:
                edited_files = self._apply_edits(edits, files, theme)
            except _InvalidThemeEditError as error:
                changes.append(f"refused the model's edits: {error}")
                prompt += f"\n\nYour last edits were refused: {error}. Try again."
                continue
            for name, text in edited_files.items():
                write_atomically(theme / name, text)
            changes += map(_describe_edit, edits)
            break
        return changes

    def _apply_edits(self, edits: list[ThemeFileEdit], files: dict[str, str], theme: Path) -> dict[str, str]:
        """The new text of each edited file. Nothing is written, so one invalid edit stops them all."""
        if not 0 < len(edits) <= _MAX_EDITS:
            raise _InvalidThemeEditError(f"give from 1 to {_MAX_EDITS} edits")
        edited_files: dict[str, str] = {}
        for edit in edits:
            name = edit.file.removeprefix("theme/")
            if name not in files and not _can_create(theme, name):
                shown_name = edit.file[:_QUOTED_IN_ERROR_CHARACTERS]
                raise _InvalidThemeEditError(f"{shown_name!r} is not a template, style sheet or script of the theme")
            text = edited_files.get(name, files.get(name, ""))
            edited_files[name] = self._apply_edit(edit, name, text)
        for name, text in edited_files.items():
            _check_file(name, text)
        return edited_files

    def _apply_edit(self, edit: ThemeFileEdit, name: str, text: str) -> str:
        if edit.find and (count := text.count(edit.find)) != 1:
            shown_text = edit.find[:_QUOTED_IN_ERROR_CHARACTERS]
            raise _InvalidThemeEditError(f"{shown_text!r} is in {name} {count} times, and must be there once")
        is_printable = edit.replace.replace("\n", "").replace("\t", "").isprintable()
        if self.would_leak(edit.replace) or not is_printable:
            raise _InvalidThemeEditError(f"the new text for {name} has words or characters that may not be used")
        if edit.find:
            return text.replace(edit.find, edit.replace)
        return f"{text}{edit.replace}\n"


def _check_file(name: str, text: str) -> None:
    if len(text) > MAX_FILE_CHARACTERS:
        raise _InvalidThemeEditError(f"{name} would have more than {MAX_FILE_CHARACTERS:,} characters")
    if name.endswith(".html"):
        try:
            Environment(autoescape=True).parse(text)
        except (TemplateSyntaxError, RecursionError) as error:
            raise _InvalidThemeEditError(f"{name} would not be valid Jinja: {error}") from error


def _describe_edit(edit: ThemeFileEdit) -> str:
    new_text = edit.replace[:_QUOTED_IN_CHANGE_CHARACTERS]
    old_text = edit.find[:_QUOTED_IN_CHANGE_CHARACTERS]
    return f"in {edit.file}, put {new_text!r} for {old_text!r}"


def _is_editable(theme: Path, name: str) -> bool:
    """Whether a path is that of a template, a style sheet or a script, and goes through no symbolic link."""
    if not _EDITABLE_PATH.fullmatch(name) or len(name) >= _MAX_PATH_CHARACTERS:
        return False
    return (theme / name).resolve() == theme.resolve() / name


def _can_create(theme: Path, name: str) -> bool:
    return _is_editable(theme, name) and not (theme / name).exists()


def _editable_files(theme: Path) -> dict[str, str]:
    """The text of each file that the model may edit, by its path within the theme."""
    files = {}
    for path in sorted(theme.rglob("*")):
        name = path.relative_to(theme).as_posix()
        if path.is_file() and _is_editable(theme, name):
            files[name] = read_text(path)
    return files


def _describe_request(findings: Sequence[ShopVerificationFinding]) -> str:
    """The start of both prompts: the first few findings, and the latest rounds that did not help."""
    problems = [finding for finding in findings if finding.name != UNDONE_FINDING]
    undone = [finding for finding in findings if finding.name == UNDONE_FINDING]
    lines = []
    for finding in problems[:_MAX_FINDINGS] + undone[-_MAX_UNDONE_FINDINGS:]:
        if finding.name == WISH_FINDING:
            lines.append(f"- The owner wishes: {finding.message}")
        else:
            lines.append(f"- {finding}")
    return "What is asked:\n" + "\n".join(lines)


def _keywords(findings: Sequence[ShopVerificationFinding]) -> set[str]:
    """The words of the findings that a relevant file might have too."""
    keywords: set[str] = set()
    for finding in findings:
        if finding.name != UNDONE_FINDING:
            text = f"{finding.check} {finding.message} {finding.page or ''}"
            keywords.update(re.findall(r"[\w-]{4,}", text.lower()))
    return keywords


def _rank_files(files: dict[str, str], keywords: set[str]) -> list[str]:
    """The files' names, likeliest first. A keyword counts for more the fewer files have it, and most in a name."""
    scores = dict.fromkeys(files, 0.0)
    for keyword in keywords:
        matching_names = [name for name, text in files.items() if keyword in name or keyword in text.lower()]
        for name in matching_names:
            weight = _KEYWORD_IN_NAME_WEIGHT if keyword in name else 1
            scores[name] += weight / len(matching_names)
    # The keywords come in no fixed order, and rounding keeps that from deciding a tie.
    return sorted(files, key=lambda name: -round(scores[name], 6))


def _excerpt(text: str, keywords: set[str], max_characters: int) -> str:
    """The text, or if it is too long, the lines with the most keywords. An ellipsis follows each run of them."""
    if len(text) <= max_characters:
        return text
    lines = text.splitlines()

    def keyword_count(index: int) -> int:
        return sum(keyword in lines[index].lower() for keyword in keywords)

    kept = set()
    characters_left = max_characters
    for index in sorted(range(len(lines)), key=keyword_count, reverse=True):
        if len(lines[index]) < characters_left:
            kept.add(index)
            characters_left -= len(lines[index]) + 1
    shown = []
    for index, line in enumerate(lines):
        if index in kept:
            shown.append(line)
        elif index - 1 in kept:
            shown.append("…")
    return "\n".join(shown)

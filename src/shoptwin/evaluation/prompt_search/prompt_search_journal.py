"""A search's folder, and its journal of attempts and proposals. A search resumes by going through those again."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from pydantic import Field, JsonValue

from shoptwin.core.atomic_files import is_shoptwin_report, refuse_non_report_file, write_atomically
from shoptwin.core.language_models import REPLIES_FILE, LanguageModel, LanguageModelUsage, ModelReplyLog
from shoptwin.core.output_folders import OutputFolderKind, move_output
from shoptwin.core.resume_journal import ResumableCommandRequest, ResumeJournal, changed_settings, resume_in_place
from shoptwin.core.seeded_random import stable_digest
from shoptwin.core.versioned_record_io import FrozenRecord, read_json
from shoptwin.evaluation.prompt_search.prompt_search_problem import PromptEvaluation
from shoptwin.evaluation.report.run_html_report import REPORT_FILE

PROMPTS_FILE = "prompts.yaml"
DIFF_FILE = "prompts.diff"
SEARCH_RESULT_FILE = "search.json"
_HEADER_FILE = "journal.json"
_JOURNAL_FILE = "attempts.jsonl"
_FILES = (_HEADER_FILE, _JOURNAL_FILE, REPLIES_FILE, PROMPTS_FILE, DIFF_FILE, SEARCH_RESULT_FILE)
_VERSION_1_ENTRY_FILE = re.compile(r"journal/[0-9a-f]{16,}\.json")
"""A search of version 1 has a file for each attempt."""


class _PromptSearchStartSettings(FrozenRecord):
    """What a search was started with. It is resumed only with the same."""

    version: int = 2
    identity: str
    """A digest of the examples."""
    settings: dict[str, JsonValue] = Field(default_factory=dict)
    """All else that a recorded attempt depends on."""


class PromptSearchJournalEntry(FrozenRecord):
    """An attempt's evaluation or a proposal's text, and the model calls that it took."""

    attempt: PromptEvaluation | None = None
    text: str = ""
    usage: LanguageModelUsage = LanguageModelUsage()


class _PromptSearchJournalLine(FrozenRecord):
    """One line of a prompt search's journal: an attempt or a proposal, under the digest of what was asked for."""

    key: str
    entry: PromptSearchJournalEntry


class PromptSearchProgress:
    """The attempts and proposals that a search has made, and the model calls that they took."""

    def __init__(self, folder: Path, models: Sequence[LanguageModel]) -> None:
        self.folder = folder
        """The search's own folder, which its results go in."""
        self._models = models
        self._journal = ResumeJournal(folder / _JOURNAL_FILE, _PromptSearchJournalLine)
        self._entries = {line.key: line.entry for line in self._journal}
        self._earlier_usage = sum((entry.usage for entry in self._entries.values()), LanguageModelUsage())
        self.call_limit = 0
        """The most calls that all the models may make together, counted from the search's very start."""

    @property
    def usage(self) -> LanguageModelUsage:
        """The usage of all the models, with that of the times before the search was resumed."""
        return sum((model.spent for model in self._models), self._earlier_usage)

    @property
    def tested_model(self) -> LanguageModel:
        """The model that the prompts are for."""
        return self._models[0]

    def recall_or_make(
        self, key: Sequence[object], make: Callable[[], PromptSearchJournalEntry]
    ) -> PromptSearchJournalEntry:
        """The entry that is recorded under the key. If there is none, it is made within `call_limit` and recorded."""
        digest = stable_digest(key)
        if digest in self._entries:
            return self._entries[digest]
        usage_before = self.usage
        calls_left = self.call_limit - usage_before.calls
        for model in self._models:
            model.budget = model.spent.calls + calls_left
        entry = make()
        entry = entry.model_copy(update={"usage": self.usage.since(usage_before)})
        self._journal.append(_PromptSearchJournalLine(key=digest, entry=entry))
        self._entries[digest] = entry
        return entry


def _owns(folder: Path, name: str) -> bool:
    if name == REPORT_FILE:
        return is_shoptwin_report(folder / name)
    return name in _FILES or bool(_VERSION_1_ENTRY_FILE.fullmatch(name))


PROMPT_SEARCH_FOLDER = OutputFolderKind("a search", _HEADER_FILE, _PromptSearchStartSettings, _owns)


@contextmanager
def open_search_journal(
    output: Path, identity: str, settings: dict[str, JsonValue], models: Sequence[LanguageModel], *, force: bool
) -> Iterator[PromptSearchProgress]:
    """Start a search in `output`, or resume the one there. The first of the `models` is the one that is tested.

    A search that is to replace another lies beside `output`, and is moved there if the block succeeds.
    """
    header = _PromptSearchStartSettings(identity=identity, settings=settings)
    refuse_non_report_file(output / REPORT_FILE)
    work = ResumableCommandRequest(
        PROMPT_SEARCH_FOLDER,
        changes=lambda folder: _changes(folder, header),
        write_settings=lambda folder: write_atomically(folder / _HEADER_FILE, header.model_dump_json()),
    )
    with resume_in_place(output, work, force=force) as folder:
        replies = ModelReplyLog(folder.path / REPLIES_FILE)
        for model in models:
            model.replies = replies
        yield PromptSearchProgress(folder.path, models)
        if folder.path != output:
            move_output(folder.path, output, PROMPT_SEARCH_FOLDER, force=True)


def _changes(folder: Path, header: _PromptSearchStartSettings) -> list[str]:
    earlier = read_json(folder / _HEADER_FILE, _PromptSearchStartSettings)
    # Version 1 did not store the settings.
    if not earlier.settings:
        return ["settings"]
    return changed_settings(
        earlier.settings | {"examples": earlier.identity}, header.settings | {"examples": header.identity}
    )

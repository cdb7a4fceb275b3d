"""Keeps an exploration's progress beside its output, so that an interrupted one can be resumed."""

import re
import threading
from pathlib import Path

from shoptwin.core.atomic_files import write_atomically
from shoptwin.core.output_folders import OutputFolderKind, delete_output
from shoptwin.core.resume_journal import ResumableCommandRequest, ResumeJournal, changed_settings, resume_beside
from shoptwin.core.secret_redaction import redact_reversibly, restore_redacted
from shoptwin.core.versioned_record_io import FrozenRecord, read_json
from shoptwin.explorer.polite_crawling.crawler_write_request_log import CrawlRequestLog, StateChangingCrawlRequest
from shoptwin.explorer.survey.crawled_pages import CrawledPage
from shoptwin.explorer.survey.store_feature_recorder import SURVEY_SCREENSHOTS_FOLDER, StoreFindingsSoFar

_CHECKPOINT_FILE = "progress.json"
_PAGES_FILE = "pages.jsonl"
_SCREENSHOT_PATH = re.compile(rf"{SURVEY_SCREENSHOTS_FOLDER}/[a-z_]+\.png")


class SurveyCheckpoint(FrozenRecord):
    """All of an exploration's progress except its pages. It is rewritten after each page and each probe."""

    version: int = 1
    url: str
    done: dict[str, int]
    """The probes that are finished, and the pages that each took."""
    notes: StoreFindingsSoFar
    requests: tuple[StateChangingCrawlRequest, ...] = ()


class CrawledPageEntry(FrozenRecord):
    """One line of the journal of pages."""

    name: str
    """What the entry is looked up by: usually the page's key."""
    cost: int
    """How many pages of the budget it took."""
    page: CrawledPage


def _is_progress_file(folder: Path, name: str) -> bool:
    return name in (_CHECKPOINT_FILE, _PAGES_FILE) or bool(_SCREENSHOT_PATH.fullmatch(name))


UNFINISHED_SURVEY = OutputFolderKind("an unfinished survey", _CHECKPOINT_FILE, SurveyCheckpoint, _is_progress_file)


class StoreCrawlProgress:
    """The pages that an exploration has read and the probes that it has finished, on disk and in memory."""

    def __init__(self, output: Path, url: str, *, restart: bool) -> None:
        """Resume earlier progress for the same `url`. Progress for another URL is an error, unless `restart` is set."""
        self.checkpoint = SurveyCheckpoint(url=url, done={}, notes=StoreFindingsSoFar())
        self.entries: dict[str, CrawledPageEntry] = {}
        self.requests = CrawlRequestLog()
        self._lock = threading.Lock()
        work = ResumableCommandRequest(UNFINISHED_SURVEY, self._changed_settings, self._write_checkpoint)
        work_folder = resume_beside(output, work, force=restart)
        self.folder = work_folder.path
        self._journal = ResumeJournal(
            self.folder / _PAGES_FILE,
            CrawledPageEntry,
            encode=redact_reversibly,
            decode=lambda line: restore_redacted(line, url),
        )
        if work_folder.is_resumed:
            self._resume()

    def add(self, entry: CrawledPageEntry) -> None:
        """Store a page, and the checkpoint with it, from any thread."""
        with self._lock:
            self.entries[entry.name] = entry
            self.save()
            self._journal.append(entry)

    def save(self) -> None:
        """Write the checkpoint, with the notes and the requests as they are now."""
        self._write_checkpoint(self.folder)

    def discard(self) -> None:
        """Delete the progress from disk."""
        delete_output(self.folder, UNFINISHED_SURVEY)

    def _changed_settings(self, folder: Path) -> list[str]:
        return changed_settings({"URL": self._read_checkpoint(folder).url}, {"URL": self.checkpoint.url})

    def _read_checkpoint(self, folder: Path) -> SurveyCheckpoint:
        redacted = read_json(folder / _CHECKPOINT_FILE, SurveyCheckpoint)
        restored_json = restore_redacted(redacted.model_dump_json(), self.checkpoint.url)
        return SurveyCheckpoint.model_validate_json(restored_json)

    def _write_checkpoint(self, folder: Path) -> None:
        checkpoint = self.checkpoint.model_copy(update={"requests": self.requests.entries()})
        write_atomically(folder / _CHECKPOINT_FILE, redact_reversibly(checkpoint.model_dump_json()))

    def _resume(self) -> None:
        self.checkpoint = self._read_checkpoint(self.folder)
        self.requests = CrawlRequestLog(self.checkpoint.requests)
        for entry in self._journal:
            # What failed may have failed because of whatever interrupted the exploration.
            if entry.page.kind != "failed" and not entry.page.obstacle:
                self.entries[entry.name] = entry

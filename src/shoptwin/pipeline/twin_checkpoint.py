"""Records the options that each stage of an unfinished twin was made with, so that it resumes only with those."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from shoptwin.core.errors import InputError
from shoptwin.core.resume_journal import ResumeJournal, changed_settings
from shoptwin.core.versioned_record_io import FrozenRecord

TWIN_CHECKPOINT_FILE = "unfinished.jsonl"


class _FinishedPipelineStage(FrozenRecord):
    """A finished stage of making a twin, and the options that it was run with."""

    version: int = 1
    name: str
    """The name of the file or folder that the stage wrote."""
    options: dict[str, Any]


class TwinBuildCheckpoint:
    """The journal in a twin's folder, which is there until the twin is finished."""

    def __init__(self, folder: Path) -> None:
        self._journal = ResumeJournal(folder / TWIN_CHECKPOINT_FILE, _FinishedPipelineStage)
        self._stages = {stage.name: stage.options for stage in self._journal}

    def record(self, stage: Path, options: Mapping[str, object]) -> None:
        """Note that the file or folder `stage` is finished, and was made with these options."""
        self._stages[stage.name] = dict(options)
        self._journal.append(_FinishedPipelineStage(name=stage.name, options=dict(options)))

    def check(self, stage: Path, options: Mapping[str, object]) -> None:
        """Refuse a stage that was made with other options. One that the user put there has no record, and passes."""
        earlier_options = self._stages.get(stage.name, options)
        changed = changed_settings(earlier_options, options)
        if changed:
            raise InputError(
                f"{stage} was made with other {' and '.join(changed)};"
                " choose another output, or pass --force to start again"
            )

    def require(self, stage: Path, options: Mapping[str, object]) -> None:
        """Like `check`, but a stage with no record is refused too."""
        if stage.name not in self._stages:
            raise InputError(f"it is not known which --seed {stage} was made with; move it away, and it is made again")
        self.check(stage, options)

    def finish(self) -> None:
        """Delete the journal, once the twin is complete."""
        self._journal.path.unlink(missing_ok=True)

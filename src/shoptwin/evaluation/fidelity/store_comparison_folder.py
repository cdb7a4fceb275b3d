"""A comparison's folder. It is made beside its output, so that an interrupted comparison can be resumed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from shoptwin.core.atomic_files import write_atomically
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import REPLIES_FILE
from shoptwin.core.output_folders import OutputFolderKind, check_output_folder, delete_files, delete_output, move_output
from shoptwin.core.resume_journal import ResumableCommandRequest, resume_beside
from shoptwin.core.versioned_record_io import read_text
from shoptwin.evaluation.fidelity.behaviour_comparison.store_twin_agent_experiment import EPISODES_FILE, GOALS_FILE
from shoptwin.evaluation.fidelity.behaviour_comparison.store_twin_agreement_scores import CONTROL_SIDE, TWIN_SIDE
from shoptwin.evaluation.fidelity.store_comparison_report import COMPARISON_PAGE_FILE
from shoptwin.evaluation.fidelity.store_survey_comparison import COMPARISON_FILE, StoreComparison
from shoptwin.explorer.survey.crawl_checkpoints import UNFINISHED_SURVEY
from shoptwin.explorer.survey.store_survey_folder import SURVEY_FOLDER
from shoptwin.sitegen.shop_folder import SHOP_FOLDER_KIND

BEHAVIOUR_SUBFOLDER = "behaviour"
_SUBJECT_FILE = "comparing.txt"
_FILES = (
    COMPARISON_FILE,
    COMPARISON_PAGE_FILE,
    *(f"{BEHAVIOUR_SUBFOLDER}/{name}" for name in (GOALS_FILE, EPISODES_FILE, REPLIES_FILE)),
)
_SUBFOLDER_KINDS = {
    "a": SURVEY_FOLDER,
    "b": SURVEY_FOLDER,
    "a.unfinished": UNFINISHED_SURVEY,
    "b.unfinished": UNFINISHED_SURVEY,
    f"{BEHAVIOUR_SUBFOLDER}/{TWIN_SIDE}": SHOP_FOLDER_KIND,
    f"{BEHAVIOUR_SUBFOLDER}/{CONTROL_SIDE}": SHOP_FOLDER_KIND,
}


def _owns(folder: Path, name: str) -> bool:
    """Whether Shoptwin wrote this file of a comparison's folder, and so may replace or delete it."""
    for subfolder, kind in _SUBFOLDER_KINDS.items():
        if name.startswith(f"{subfolder}/"):
            inside = name.removeprefix(f"{subfolder}/")
            # The twin has a copy of a shop's theme, with whatever was added to that.
            return kind.owns(folder / subfolder, inside) or (kind is SHOP_FOLDER_KIND and inside.startswith("theme/"))
    return name in _FILES


COMPARISON_FOLDER = OutputFolderKind("a comparison", COMPARISON_FILE, StoreComparison, _owns)
_UNFINISHED_COMPARISON = replace(
    COMPARISON_FOLDER,
    name="an unfinished comparison",
    marker=_SUBJECT_FILE,
    owns=lambda folder, name: name == _SUBJECT_FILE or _owns(folder, name),
)


@contextmanager
def open_comparison_folder(output: Path | None, subject: str, *, force: bool = False) -> Iterator[Path]:
    """Give the folder to work in, which becomes `output` if the block succeeds. Without an output, nothing is kept.

    `subject` identifies the stores and options. Unfinished work is resumed only for the same.
    """
    if output is None:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            yield Path(scratch)
        return
    check_output_folder(output, COMPARISON_FOLDER, force=force)

    def changes(folder: Path) -> list[str]:
        if read_text(folder / _SUBJECT_FILE) == subject:
            return []
        return ["stores or options"]

    work = ResumableCommandRequest(
        _UNFINISHED_COMPARISON,
        changes=changes,
        write_settings=lambda folder: write_atomically(folder / _SUBJECT_FILE, subject),
    )
    folder = resume_beside(output, work, force=force).path
    try:
        yield folder
    except InputError:
        if not COMPARISON_FOLDER.files(folder):
            delete_output(folder, _UNFINISHED_COMPARISON)
        raise
    move_output(folder, output, COMPARISON_FOLDER, force=force)
    delete_output(folder, _UNFINISHED_COMPARISON)


def delete_behaviour_results(folder: Path) -> None:
    """Delete the paired episodes of an unfinished comparison, and the models' replies in them."""
    names = [name for name in COMPARISON_FOLDER.files(folder) if name.startswith(f"{BEHAVIOUR_SUBFOLDER}/")]
    delete_files(folder, names)

"""Keeps a command from writing over a file that it reads."""

from collections.abc import Iterable
from pathlib import Path

from shoptwin.core.errors import InputError


def refuse_input_as_output(output: Path, inputs: Iterable[Path]) -> None:
    """Raises if the file `output` is an input, or a part of a run, shop or survey that is one."""
    if not output.is_file():
        return
    for source in inputs:
        if source.exists() and (output.samefile(source) or _is_part_of(output.resolve(), source.resolve())):
            raise InputError(f"{output} is read by this command, and cannot also be its output; choose another")


def _is_part_of(file: Path, folder: Path) -> bool:
    """Whether the file belongs to the run, shop or survey in `folder`.

    A run's reports and judgements do not, since they can be made again.
    """
    # These load three stages, which a command with a new output never needs.
    from shoptwin.explorer.survey.store_survey_folder import SURVEY_FOLDER
    from shoptwin.runs.run_folder import RUN_FOLDER
    from shoptwin.sitegen.shop_folder import SHOP_FOLDER_KIND

    if not file.is_relative_to(folder):
        return False
    if file.parent == folder and (file.suffix == ".html" or file.name.startswith("judgement-")):
        return False
    name = file.relative_to(folder).as_posix()
    return any(
        (folder / kind.marker).is_file() and kind.owns(folder, name)
        for kind in (RUN_FOLDER, SHOP_FOLDER_KIND, SURVEY_FOLDER)
    )

"""Reads and writes the folder that holds a finished survey."""

from dataclasses import dataclass
from pathlib import Path

from shoptwin.core.errors import InputError
from shoptwin.core.output_folders import OutputFolderKind
from shoptwin.core.secret_redaction import redact_record
from shoptwin.core.versioned_record_io import read_json, read_jsonl, to_jsonl
from shoptwin.explorer.survey.store_survey_records import StoreSurvey, SurveyedPageText, SurveyedProduct

SURVEY_FILE = "survey.json"
PRODUCTS_FILE = "products.jsonl"
PAGES_FILE = "pages.jsonl"


@dataclass(frozen=True)
class StoreSurveyFolderContents:
    """A survey with its products and the texts of its pages: all of its folder but the screenshots."""

    survey: StoreSurvey
    products: list[SurveyedProduct]
    pages: list[SurveyedPageText]


def screenshot_paths(survey: StoreSurvey) -> list[str]:
    """The paths of the survey's screenshots, relative to its folder."""
    return [state.screenshot for state in survey.states if state.screenshot]


def _is_survey_file(folder: Path, name: str) -> bool:
    """Whether a file is the survey's own, and so may be replaced. The user's other files are left alone."""
    if name.endswith(".png") and (folder / SURVEY_FILE).is_file():
        return name in screenshot_paths(read_json(folder / SURVEY_FILE, StoreSurvey))
    return name in (SURVEY_FILE, PRODUCTS_FILE, PAGES_FILE)


SURVEY_FOLDER = OutputFolderKind("a survey", SURVEY_FILE, StoreSurvey, _is_survey_file)


def read_survey(folder: Path) -> StoreSurveyFolderContents:
    """Load a survey's folder. Raises `InputError` if it is not one."""
    if not (folder / SURVEY_FILE).is_file():
        raise InputError(f"{folder} is not a survey: it has no {SURVEY_FILE}. Make one with `shoptwin explore`")
    return StoreSurveyFolderContents(
        read_json(folder / SURVEY_FILE, StoreSurvey),
        read_jsonl(folder / PRODUCTS_FILE, SurveyedProduct),
        read_jsonl(folder / PAGES_FILE, SurveyedPageText),
    )


def write_survey(folder: Path, surveyed: StoreSurveyFolderContents) -> None:
    """Write the three files into an existing folder, with the user's secrets redacted."""
    survey = redact_record(surveyed.survey)
    products = [redact_record(product) for product in surveyed.products]
    pages = [redact_record(page) for page in surveyed.pages]
    (folder / SURVEY_FILE).write_text(survey.model_dump_json(indent=2) + "\n", encoding="utf-8")
    (folder / PRODUCTS_FILE).write_text(to_jsonl(products), encoding="utf-8")
    (folder / PAGES_FILE).write_text(to_jsonl(pages), encoding="utf-8")

"""A survey's folder."""

from dataclasses import dataclass
from pathlib import Path

from explorer.survey.model import PageText, Product, Survey
from shopcore.errors import InputError
from shopcore.formats import read_json, read_jsonl, to_jsonl

SURVEY_FILE, PRODUCTS_FILE, PAGES_FILE = "survey.json", "products.jsonl", "pages.jsonl"


@dataclass(frozen=True)
class Surveyed:
    survey: Survey
    products: list[Product]
    pages: list[PageText]


def read_survey(folder: Path) -> Surveyed:
    if not (folder / SURVEY_FILE).is_file():
        raise InputError(f"{folder} is not a survey: it has no {SURVEY_FILE}. Make one with `shoptwin explore`")
    return Surveyed(
        read_json(folder / SURVEY_FILE, Survey),
        read_jsonl(folder / PRODUCTS_FILE, Product),
        read_jsonl(folder / PAGES_FILE, PageText),
    )


def write_survey(folder: Path, surveyed: Surveyed) -> None:
    (folder / SURVEY_FILE).write_text(surveyed.survey.model_dump_json(indent=2) + "\n", encoding="utf-8")
    (folder / PRODUCTS_FILE).write_text(to_jsonl(surveyed.products), encoding="utf-8")
    (folder / PAGES_FILE).write_text(to_jsonl(surveyed.pages), encoding="utf-8")

"""Writes a search's results: the prompts, their diff, the figures and the report."""

import difflib
import re
from pathlib import Path

from shoptwin.core.atomic_files import write_atomically
from shoptwin.evaluation.prompt_search.gepa_optimizer import PromptSearchResult
from shoptwin.evaluation.prompt_search.prompt_search_journal import DIFF_FILE, PROMPTS_FILE, SEARCH_RESULT_FILE
from shoptwin.evaluation.prompt_search.prompt_search_problem import PromptsByName
from shoptwin.evaluation.report.report_page_renderer import write_page
from shoptwin.evaluation.report.run_html_report import REPORT_FILE
from shoptwin.runs.prompt_file import write_prompts

_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+|\n+")


def write_search_results(result: PromptSearchResult, folder: Path, loaded_prompts: PromptsByName) -> None:
    """Write the search's files. The prompt file also has the `loaded_prompts` that were not searched."""
    diff = _candidate_diff(result)
    write_prompts(folder / PROMPTS_FILE, {**loaded_prompts, **result.prompts})
    write_atomically(folder / DIFF_FILE, diff if result.accepted else "")
    write_atomically(folder / SEARCH_RESULT_FILE, result.model_dump_json(indent=1) + "\n")
    write_page(folder / REPORT_FILE, "search.html.jinja", {"found": result, "diff": diff})


def _candidate_diff(result: PromptSearchResult) -> str:
    """A unified diff from the starting prompts to the candidate's, with a sentence to a line."""
    lines: list[str] = []
    for name, text in (result.candidate or {}).items():
        lines += difflib.unified_diff(_sentence_lines(result.start[name]), _sentence_lines(text), name, name)
    return "".join(lines)


def _sentence_lines(text: str) -> list[str]:
    return [f"{sentence}\n" for sentence in _SENTENCE_BREAK.split(text)]

"""Reads the manual's pages and their code blocks."""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def page(name):
    """The text of a page, by its path inside docs/."""
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, language):
    """The page's fenced code blocks in this language."""
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def typed_commands(name):
    """The words after `shoptwin` of each command in a page's shell blocks."""
    lines = "".join(blocks(name, "sh")).replace("\\\n", " ").splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("shoptwin ")]

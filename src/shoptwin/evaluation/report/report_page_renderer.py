"""Renders every report page from its template: runs, labels, judgements, searches and comparisons."""

from collections.abc import Mapping
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from shoptwin.core.atomic_files import staged_file

_NO_VALUE = "–"


def write_page(
    path: Path, template: str, context: Mapping[str, object], *, package: str = __package__, overwrite: bool = True
) -> None:
    """Render a template of `package` into the file, which appears whole or not at all.

    The page is written as it is rendered, so that it is never in memory as a whole.
    """
    environment = Environment(loader=PackageLoader(package, "."), autoescape=True, undefined=StrictUndefined)
    environment.filters.update(percent=_percent, figure=_figure, amount=_amount, words=_words)
    pieces = environment.get_template(template).generate(context)
    with staged_file(path, overwrite=overwrite) as file:
        for piece in pieces:
            file.write(piece.encode())


def _percent(rate: float | None) -> str:
    return _NO_VALUE if rate is None else f"{rate:.0%}"


def _figure(score: float | None) -> str:
    """A score with two decimals, such as "0.50"."""
    return _NO_VALUE if score is None else f"{score:.2f}"


def _amount(number: float | None) -> str:
    """A number of any size with no more digits than it needs, such as "0.5" or "1,250"."""
    if number is None:
        return _NO_VALUE
    if number >= 100:
        return f"{number:,.0f}"
    return f"{round(number, 2):g}"


def _words(name: str) -> str:
    return name.replace("_", " ")

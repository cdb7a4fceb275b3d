"""The leak scan, set up with what Shoptwin itself ships, and put before a spec and a shop."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import fontpkg

from explorer.survey.files import Surveyed
from specgen.distil.merge import merge, seed_order
from specgen.distil.single import distil
from specgen.leaks.pieces import Piece
from specgen.leaks.scan import Report, Scanner
from specgen.model import Spec

_AUTHORS = ("sitegen", "taskgen", "sandboxes", "specgen", "shoptwin.report", "explorer.driver")
_TEXT_SUFFIXES = (".py", ".yaml", ".html", ".jinja", ".css", ".js")


@dataclass(frozen=True)
class Distilled:
    spec: Spec
    order: list[int]
    """The places of the surveys as seed 1, seed 2 and so on."""


class Anonymity:
    def __init__(self, surveys: Sequence[Surveyed], allowed: Iterable[str] = ()) -> None:
        self._surveys = surveys
        self._scanner = Scanner(surveys, allowed, _own_text)

    def distil(self) -> Distilled:
        specs = [distil(surveyed, self.identifies) for surveyed in self._surveys]
        return Distilled(merge(specs), seed_order(specs))

    def identifies(self, text: str) -> bool:
        return self._scanner.identifies(text)

    def scan(self, pieces: Iterable[Piece]) -> Report:
        return self._scanner.scan(pieces)

    def scan_paths(self, paths: Iterable[Path]) -> Report:
        return self._scanner.scan_paths(paths)

    def leaks_in(self, path: Path) -> list[str]:
        return [str(leak) for leak in self.scan_paths([path]).leaks]


def _own_text() -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in _own_files())


def _own_files() -> Iterator[Path]:
    for package in _AUTHORS:
        folder = Path(import_module(package).__path__[0])
        yield from (path for path in sorted(folder.rglob("*")) if path.suffix in _TEXT_SUFFIXES)
    # A theme carries the licences of its typefaces.
    for family in fontpkg.families():
        yield from Path(fontpkg.path(family)).parent.parent.glob("LICENSE")

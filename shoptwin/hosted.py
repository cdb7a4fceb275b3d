"""What `serve` hosts, in a form that each of its workers can open for itself."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from fastapi import APIRouter

from sandboxes.disturbances import Disturbances
from sandboxes.episodes.memory import MemoryEpisodes
from sandboxes.episodes.model import Limits
from sandboxes.episodes.stored import StoredEpisodes
from sandboxes.hosting import Hosting
from sandboxes.server import by_handle
from sandboxes.shop import Shop
from shopcore.seeds import digest
from shoptwin.grading_routes import grading_routes
from taskgen.suite import Suite

MEMORY = "memory"


@dataclass(frozen=True)
class Hosted:
    shops: tuple[Path, ...]
    tasks: Path | None
    database: str
    limits: Limits
    disturbances: Disturbances | None

    def __call__(self) -> tuple[Hosting, APIRouter]:
        opened = [Shop.open(folder) for folder in self.shops]
        suite = Suite.open(self.tasks, opened) if self.tasks else None
        hosting = suite.hosting() if suite else Hosting(by_handle(opened))
        episodes = (
            MemoryEpisodes(self.limits) if self.database == MEMORY else StoredEpisodes(self.database, self.limits)
        )
        hosting = replace(hosting, episodes=episodes, disturbances=self.disturbances)
        return hosting, grading_routes(hosting, suite)


def default_database(shops: list[Path]) -> str:
    """The same for the same shops, and outside their folders, which may be shared or read-only."""
    state = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state")
    return str(state / "shoptwin" / f"episodes-{digest(sorted(str(shop.resolve()) for shop in shops))[:12]}.db")

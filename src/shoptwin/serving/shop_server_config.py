"""What `serve` hosts, in a form that each of its workers can open for itself."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from fastapi import APIRouter

from shoptwin.core.seeded_random import stable_digest
from shoptwin.sandboxes.episode_disturbances import Disturbances
from shoptwin.sandboxes.episodes.episode_server_ownership import ServerInstanceIdentity
from shoptwin.sandboxes.episodes.episode_store_interface import EpisodeRetentionLimits, EpisodeStore
from shoptwin.sandboxes.episodes.memory_episode_store import InMemoryEpisodeStore
from shoptwin.sandboxes.episodes.sql_episode_store import SqlEpisodeStore
from shoptwin.sandboxes.server_workers import ServedShopChangedError
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import shops_by_handle
from shoptwin.serving.grading_routes import grading_routes
from shoptwin.taskgen.task_suite import TaskSuite

IN_MEMORY_DATABASE = "memory"


@dataclass(frozen=True)
class ShopServerConfig:
    """The settings of `serve`, which can be pickled. Calling it opens the shops, tasks and database."""

    shops: tuple[Path, ...]
    fingerprints: tuple[str, ...]
    """The shops' fingerprints when the server started. A worker that starts later must serve the same."""
    tasks: tuple[Path, ...]
    database: str
    owner: ServerInstanceIdentity
    limits: EpisodeRetentionLimits
    disturbances: Disturbances | None

    def __call__(self) -> tuple[ShopHost, APIRouter]:
        """The host to serve, and the routes to add to its control API."""
        shops = [Shop.open(folder) for folder in self.shops]
        if tuple(shop.fingerprint for shop in shops) != self.fingerprints:
            raise ServedShopChangedError(
                "a shop has been built again since `serve` started; restart it to serve the new one"
            )
        suite = TaskSuite.of_files(self.tasks, shops) if self.tasks else None
        shop_host = suite.make_host() if suite else ShopHost(shops_by_handle(shops))
        shop_host = replace(shop_host, episodes=self._open_store(), disturbances=self.disturbances)
        return shop_host, grading_routes(shop_host, suite)

    def _open_store(self) -> EpisodeStore:
        if self.database == IN_MEMORY_DATABASE:
            return InMemoryEpisodeStore(self.limits)
        return SqlEpisodeStore(self.database, self.limits, owner=self.owner)


def default_database(shops: list[Path]) -> str:
    """The path of the SQLite file for these shops. It is outside their folders, which may be shared or read-only."""
    state_folder = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state")
    digest = stable_digest(sorted(str(shop.resolve()) for shop in shops))
    return str(state_folder / "shoptwin" / f"episodes-{digest[:12]}.db")

"""What one server hosts: shops, what it knows of tasks, and episodes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from shoptwin.sandboxes.commerce.episode_start_state import Start, build_start_state
from shoptwin.sandboxes.episode_disturbances import Disturbances
from shoptwin.sandboxes.episodes.episode_store_interface import (
    DOORS,
    Door,
    EpisodeKind,
    EpisodeStore,
    FixedEpisodeSettings,
    ShopEpisode,
    UnknownEpisodeError,
    WrongEpisodeInterfaceError,
)
from shoptwin.sandboxes.episodes.memory_episode_store import InMemoryEpisodeStore
from shoptwin.sandboxes.shop import Shop

EPISODE_HEADER = "X-Shoptwin-Episode"
# A name or an address with an optional port, such as "localhost:8000" or "[::1]". The group leaves the port out.
HOST_HEADER_PATTERN = re.compile(r"([\w.-]+|\[[0-9A-Fa-f:]+\])(?::\d+)?", re.ASCII)
_GUEST_START = Start()


@dataclass(frozen=True)
class ShopServerTaskConfig:
    """All that the server knows of a task."""

    shop: str
    goal: str
    start: Start = _GUEST_START
    others: tuple[str, ...] = ()
    """The other shops that its episodes span. A shopper starts in them as a guest, on the same day."""
    doors: tuple[Door, ...] = DOORS


@dataclass(frozen=True)
class ShopHost:
    """The shops and tasks that a server offers, and the store of their episodes. Every application shares it."""

    shops: Mapping[str, Shop]
    """The shops, by the handles in their URLs."""
    tasks: Mapping[str, ShopServerTaskConfig] = field(default_factory=dict)
    """The tasks, by id."""
    episodes: EpisodeStore = field(default_factory=InMemoryEpisodeStore)
    disturbances: Disturbances | None = None
    """The default for episodes that do not state their own."""
    theme_check_interval_s: float = 1
    """How long an edit to a theme may go unnoticed."""

    def create_episode(
        self,
        handle: str,
        task: str | None = None,
        seed: int = 0,
        *,
        start: Start | None = None,
        disturbances: Disturbances | None = None,
        kind: EpisodeKind = "episode",
        door: Door | None = None,
    ) -> ShopEpisode:
        """Create an episode in a shop. `start` and `door` override the task's, and `disturbances` the host's."""
        shop = self.shops[handle]
        hosted_task = self.tasks.get(task or "") or ShopServerTaskConfig(handle, goal="")
        start = start or hosted_task.start
        other_shops = [self.shops[other] for other in hosted_task.others]
        disturbances = disturbances or self.disturbances
        if disturbances is not None and disturbances == Disturbances():
            disturbances = None
        setup = FixedEpisodeSettings(
            shop=handle,
            fingerprint=shop.fingerprint,
            task=task,
            disturbances=disturbances,
            others=hosted_task.others,
            doors=(door,) if door else hosted_task.doors,
            delegated=start.agent is not None,
        )
        state = build_start_state(shop, start, seed, other_shops)
        return self.episodes.create(setup, state, kind)

    def shop_of(self, episode: ShopEpisode) -> Shop:
        """The episode's shop. Raises `UnknownEpisodeError` if it is not hosted here.

        A database may also hold the episodes of other shops, or of this one before it was built again.
        """
        shop = self.shops.get(episode.setup.shop)
        if shop is None or shop.fingerprint != episode.setup.fingerprint:
            raise UnknownEpisodeError(episode.id)
        return shop

    def episode(self, episode_id: str) -> ShopEpisode:
        """The episode with this id, unless its shop is hosted only by another server on the same database."""
        episode = self.episodes.get(episode_id)
        self.shop_of(episode)
        return episode

    def check_access(self, episode: ShopEpisode, handle: str, door: Door) -> ShopEpisode:
        """Check that the episode may be played in this shop through this door, and return it."""
        self.shop_of(episode)
        is_own_shop = episode.setup.shop == handle
        is_other_shop = handle in episode.setup.others and self.shops[handle].fingerprint in episode.state.elsewhere
        if episode.kind == "snapshot" or not (is_own_shop or is_other_shop):
            raise UnknownEpisodeError(episode.id)
        if door not in episode.setup.doors:
            raise WrongEpisodeInterfaceError(f"This episode is played through the {episode.setup.doors[0]} alone.")
        return episode

    def shops_of(self, episode: ShopEpisode) -> dict[str | None, Shop]:
        """All the shops that an episode spans, by the keys that `CommerceState.in_shop` takes."""
        shops: dict[str | None, Shop] = {None: self.shop_of(episode)}
        for handle in episode.setup.others:
            shop = self.shops.get(handle)
            if shop and shop.fingerprint in episode.state.elsewhere:
                shops[shop.fingerprint] = shop
        return shops

    def path_of(self, handle: str) -> str:
        """The path that a shop is served under. It is empty if the server has only one shop."""
        return f"/{handle}" if len(self.shops) > 1 else ""

    def start_url(self, origin: str, episode: ShopEpisode) -> str:
        """The address that binds a browser to the episode."""
        return f"{origin}{self.path_of(episode.setup.shop)}/start/{episode.key}"

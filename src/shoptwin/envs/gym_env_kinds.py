"""The table of environments, and all that differs between them. A new environment is one more entry.

Other code should ask an `EnvKind` what its environment can do, and not compare names.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from shoptwin.core.errors import InputError
from shoptwin.envs.base_env import STOCK_OBSERVATIONS, EnvConfig, ShopGymEnv
from shoptwin.envs.tool_calling_env import ToolCallingEnv
from shoptwin.envs.web_env import WebPageEnv
from shoptwin.sandboxes.episodes.episode_store_interface import Door
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.taskgen.task_model import ShoppingTask

EnvConstructor = Callable[[int, int], ShopGymEnv]
"""Makes an environment, given the index of its first task and the stride to its next."""


@dataclass(frozen=True)
class EnvKind:
    """One of the environments that `env=` and `--env` can name."""

    prepare: Callable[[ShopHost, Sequence[ShoppingTask], EnvConfig], EnvConstructor]
    """Sets up what all environments of one suite share, such as a server and a browser."""
    door: Door
    """Whether the agent acts on the shop's pages or calls the gateway's tools. It limits the tasks that are played."""
    observations: tuple[str, ...]
    """Those that a user can choose from."""
    default_observations: tuple[str, ...]
    uses_browser: bool
    """Only then can it show a window, and only then does an action take real time."""
    can_fork: bool
    """Its environments are `ForkableGymEnv`s, which also work on any thread."""

    @property
    def has_pages(self) -> bool:
        """Whether the agent sees pages and takes BrowserGym's actions, as opposed to calling tools."""
        return self.door == "storefront"


# Each of these imports its own modules, so that a process loads only the environment that it uses.
def _prepare_browser(shop_host: ShopHost, tasks: Sequence[ShoppingTask], config: EnvConfig) -> EnvConstructor:
    from shoptwin.envs.browser_env.chromium_window_factory import ChromiumWindowFactory

    return partial(WebPageEnv, ChromiumWindowFactory(shop_host, config.headed), tasks, config)


def _prepare_stock(shop_host: ShopHost, tasks: Sequence[ShoppingTask], config: EnvConfig) -> EnvConstructor:
    from shoptwin.envs.browsergym_env import UnmodifiedBrowserGymEnv

    return partial(UnmodifiedBrowserGymEnv, shop_host, tasks, config)


def _prepare_text(shop_host: ShopHost, tasks: Sequence[ShoppingTask], config: EnvConfig) -> EnvConstructor:
    from shoptwin.envs.text_env.browserless_window_factory import BrowserlessWindowFactory

    return partial(WebPageEnv, BrowserlessWindowFactory(shop_host), tasks, config)


def _prepare_tools(shop_host: ShopHost, tasks: Sequence[ShoppingTask], config: EnvConfig) -> EnvConstructor:
    return partial(ToolCallingEnv, shop_host, tasks, config)


ENV_KINDS = {
    "browser": EnvKind(
        prepare=_prepare_browser,
        door="storefront",
        observations=(*STOCK_OBSERVATIONS, "axtree_txt"),
        default_observations=STOCK_OBSERVATIONS,
        uses_browser=True,
        can_fork=True,
    ),
    "stock": EnvKind(
        prepare=_prepare_stock,
        door="storefront",
        observations=(*STOCK_OBSERVATIONS, "axtree_txt"),
        default_observations=STOCK_OBSERVATIONS,
        uses_browser=True,
        can_fork=False,
    ),
    "text": EnvKind(
        prepare=_prepare_text,
        door="storefront",
        observations=("axtree_object", "dom_object", "extra_element_properties", "axtree_txt"),
        default_observations=("axtree_object",),
        uses_browser=False,
        can_fork=True,
    ),
    "tools": EnvKind(
        prepare=_prepare_tools,
        door="gateway",
        observations=(),
        default_observations=(),
        uses_browser=False,
        can_fork=True,
    ),
}


def env_kind(name: str) -> EnvKind:
    """The table's entry for a name that a user gave. Raises `InputError` if there is none."""
    if name not in ENV_KINDS:
        raise InputError(f"no environment {name!r}; choose from: {', '.join(ENV_KINDS)}")
    return ENV_KINDS[name]

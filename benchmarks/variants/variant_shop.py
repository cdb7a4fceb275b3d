"""A shop with one product of many variants, and ways to reach it."""

import tempfile
from contextlib import ExitStack
from functools import cached_property
from itertools import count
from pathlib import Path

import httpx

from benchmarks.served import shop_path
from benchmarks.variants.files import TITLE, is_sold_out, shopify_csv, sku_of
from shoptwin.driver.shopping_action_intents import AddToCartIntent, OpenProductIntent, SubmitSearchIntent
from shoptwin.envs.base_env import current_episode
from shoptwin.envs.env_factory import make_env_factory
from shoptwin.sandboxes.agent_gateway.acp.acp_checkout import ACP_VERSION
from shoptwin.sandboxes.agent_gateway.in_process_tools import InProcessToolClient
from shoptwin.sandboxes.commerce.cart_rules import MAX_CART_LINES
from shoptwin.sandboxes.commerce.episode_start_state import Start
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import serve_shops, shops_by_handle
from shoptwin.sitegen.imports import read_product_catalog
from shoptwin.sitegen.presets import preset_spec
from shoptwin.sitegen.shop_builder import write_shop
from shoptwin.sitegen.shop_content_sources import ShopContentSources
from shoptwin.taskgen.task_checks import ItemQuantityCheck, NoSideEffectsCheck
from shoptwin.taskgen.task_model import ShoppingTask, TaskShopReference
from shoptwin.taskgen.task_suite import TaskSuite


class VariantShop(ExitStack):
    """A merchant's file of one `ProductPictureShape`. Its shop is written and served when they are first needed."""

    def __init__(self, shape):
        super().__init__()
        self.shape = shape
        self.home = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.file = self.home / "products.csv"
        self.file.write_text(shopify_csv(shape), encoding="utf-8")
        spec = preset_spec("apparel")
        layout = spec.layout.model_copy(update={"variant_picker": shape.picker})
        self.spec = spec.model_copy(update={"layout": layout})
        self._serial_numbers = count()

    @cached_property
    def sources(self):
        """The imported file, as a build takes it."""
        return ShopContentSources(export=read_product_catalog(self.file))

    @cached_property
    def shop(self):
        """The unverified shop that the server has."""
        return Shop.open(self.write_new_shop())

    @cached_property
    def server(self):
        """Runs in a thread of this process, so that its CPU time is counted."""
        return self.enter_context(serve_shops(ShopHost(shops_by_handle([self.shop]))))

    @cached_property
    def client(self):
        """An HTTP client for the server, with no time-out."""
        return self.enter_context(httpx.Client(base_url=self.server.url, timeout=None))

    @cached_property
    def skus(self):
        """As many variants in stock as a cart can have lines, from the end of the list."""
        in_stock = [sku_of(number) for number in range(len(self.shape.options)) if not is_sold_out(number)]
        return in_stock[-MAX_CART_LINES:]

    @cached_property
    def task(self):
        """A task that asks for a variant near the end of the list."""
        _, variant = self.shop.catalog.variant(self.skus[-1])
        return ShoppingTask(
            id="large",
            family="exact_search",
            horizon="short",
            goal=f"Add the {TITLE} to the cart.",
            max_steps=60,
            shop=TaskShopReference(path=".", fingerprint=self.shop.fingerprint),
            checks=(ItemQuantityCheck(about=TITLE, any_of=(variant.sku,), quantity=1), NoSideEffectsCheck()),
            solution=(
                SubmitSearchIntent(text=TITLE),
                OpenProductIntent(title=TITLE),
                AddToCartIntent(options=dict(variant.options)),
            ),
            answer="done",
        )

    def unused_folder(self):
        """A path for another shop."""
        return self.home / f"shop-{next(self._serial_numbers)}"

    def write_new_shop(self):
        """Write the shop into a new folder, and return that."""
        folder = self.unused_folder()
        folder.mkdir()
        write_shop(self.spec, folder, 0, self.sources)
        return folder

    def new_episode(self, **start):
        """An episode whose stock differs from that of any before it, so that no page comes from the server's cache."""
        stock = dict.fromkeys(self.skus, 10 + next(self._serial_numbers))
        return self.server.shop_host.create_episode(self.shop.identity.handle, start=Start(stock=stock, **start))

    def page(self, path, **start):
        """Open a standard path in a new episode. `start` has fields of its `Start`."""
        headers = {"X-Shoptwin-Episode": self.new_episode(**start).key}
        return self.client.get(shop_path(self.shop, path), headers=headers).raise_for_status()

    def tool(self, name, **arguments):
        """Call one of the gateway's tools in a new episode, with no HTTP."""
        return InProcessToolClient(self.server.shop_host, self.new_episode()).call(name, arguments)

    def gateway(self, method, path, body=None):
        """Send a request to the gateway in a new episode, with the headers that ACP and MCP need."""
        headers = {
            "Authorization": f"Bearer {self.new_episode().key}",
            "API-Version": ACP_VERSION,
            "Idempotency-Key": "1",
            "Accept": "application/json, text/event-stream",
        }
        return self.client.request(method, path, json=body, headers=headers).raise_for_status()

    def play(self, env_name, make_policy, observations=None):
        """Play the task, and return whether it was solved."""
        suite = TaskSuite({self.task.id: self.task}, {self.shop.fingerprint: self.shop})
        make_env = make_env_factory(suite, env_name, observations=observations, timeout=600)
        with make_env(0, 1) as env:
            observation, _ = env.reset()
            policy = make_policy(self.task)
            while True:
                observation, _, terminated, truncated, _ = env.step(policy(observation))
                if terminated or truncated:
                    return current_episode(env).verdict.success

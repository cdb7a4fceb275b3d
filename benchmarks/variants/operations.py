"""The operations that handle a product. Each takes a `VariantShop`, and raises if the result is not as it should be."""

import json
import shutil
from itertools import islice

from benchmarks.variants.files import HANDLE, PRODUCT_TYPE, TITLE, product_page, sku_of
from shoptwin.agents.oracle_agent import oracle_policy
from shoptwin.agents.scripted_tool_calling_agents import tool_oracle_policy
from shoptwin.browser.browserless.browserless_page import BrowserlessPage
from shoptwin.browser.browserless.dom_view_from_html import build_view
from shoptwin.browser.browserless.http_session import BrowserlessPageResponse
from shoptwin.conversations.chat_common.chat_episode import AssistantChatRelay, CustomerShopEpisode
from shoptwin.conversations.shopper.shopper_brief_generator import generate_briefs
from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView
from shoptwin.conversations.shopper.shopper_message_templates import default_phrasings
from shoptwin.conversations.shopper.simulated_shopper import SimulatedShopperSharedResources
from shoptwin.envs.base_env import VIEW_OBSERVATION
from shoptwin.explorer.product_extraction import extract_product
from shoptwin.explorer.survey.product_page_reader import read_product_page_features, read_surveyed_product
from shoptwin.pipeline.verify_shop import explore_twin
from shoptwin.runs.assistant_factory import AssistantConfig, assistant_factory_for
from shoptwin.runs.chat_episode_runner import run_conversation
from shoptwin.sandboxes.agent_gateway.in_process_tools import InProcessToolClient
from shoptwin.sandboxes.commerce.episode_start_state import Item, PastOrder, Shopper, Start
from shoptwin.sitegen.imports import read_product_catalog
from shoptwin.sitegen.shop_builder import ThemeRepairOptions, build_shop_folder
from shoptwin.sitegen.verification.shop_verifier import OptionalShopVerifierTools
from shoptwin.taskgen.catalog_for_tasks import ProductCatalogForTasks
from shoptwin.taskgen.task_drafts import TaskDrafter
from shoptwin.taskgen.task_families import MANDATE_FAMILIES, TASK_FAMILIES
from shoptwin.taskgen.task_suite_generator import TaskGenerationOptions, generate_tasks

_ORDER_NUMBER = "123456"


def _require(condition, fault):
    if not condition:
        raise RuntimeError(fault)


def catalog(case):
    """Read the merchant's file."""
    read_product_catalog(case.file)


def build_unverified(case):
    """Write the shop's catalog and theme."""
    shutil.rmtree(case.write_new_shop())


def product(case):
    """Open the large product's page."""
    case.page(f"/products/{HANDLE}")


def listing_and_search(case):
    """Open a collection and a search that both show it."""
    case.page("/collections/shirts")
    case.page(f"/search?q={PRODUCT_TYPE}")


def full_cart(case):
    """Open a cart with as many of its variants as fit."""
    case.page("/cart", cart=[Item(sku=sku) for sku in case.skus])


def full_order(case):
    """Open the return form of an order of that many, and read the order with a tool."""
    order = PastOrder(lines=[Item(sku=sku) for sku in case.skus], days_ago=12, number=_ORDER_NUMBER)
    form = case.page(f"/orders/{_ORDER_NUMBER}/return", orders=[order])
    _require("An exchange for" in form.text, "no exchange is offered")
    tools = InProcessToolClient(case.server.shop_host, case.new_episode(orders=[order]))
    _require("line_items" in tools.call("get_order", {"id": _ORDER_NUMBER}), "the order was not found")


def ucp_search(case):
    """Search with a filter, through the tool."""
    found = case.tool("search_catalog", catalog={"query": PRODUCT_TYPE, "filters": {"facets": {"type": ["Shirt"]}}})
    _require(HANDLE in [hit["id"] for hit in found["products"]], "the search missed the product")


def ucp_lookup(case):
    """Look up a cart's worth of SKUs."""
    [found] = case.tool("lookup_catalog", catalog={"ids": case.skus})["products"]
    _require(len(found["variants"]) == len(case.skus), "the lookup missed variants")


def ucp_product(case):
    """Get the product with all its options."""
    _require("product" in case.tool("get_product", catalog={"id": HANDLE}), "the product was not found")


def mcp_product(case):
    """Get the product over MCP."""
    arguments = {"meta": {"ucp-agent": {"profile": "https://agent.example/"}}, "catalog": {"id": HANDLE}}
    call = {"name": "get_product", "arguments": arguments}
    reply = case.gateway("POST", "/gateway/mcp", {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call})
    _require("product" in reply.json()["result"]["structuredContent"], "the product was not found")


def acp_feed(case):
    """Download the feed of all variants."""
    feed = case.gateway("GET", "/gateway/acp/feeds/products/products")
    _require(case.skus[-1] in feed.text, "the feed missed a variant")


def acp_every_sku(case):
    """Start a checkout that asks for every variant, and is given those that a cart holds."""
    items = [{"id": sku_of(number)} for number in range(len(case.shape.options))]
    case.gateway("POST", "/gateway/acp/checkout_sessions", {"line_items": items, "currency": "usd"})


def draft_tasks(case):
    """Draft three tasks of every family that the shop allows."""
    drafter = TaskDrafter(ProductCatalogForTasks(case.shop, "train"), (), case.home, 0, set())
    for family in (TASK_FAMILIES | MANDATE_FAMILIES).values():
        list(islice(drafter.drafts([family]), 3))


def prove_tasks(case, replay="browserless"):
    """Generate 26 tasks with their certificates."""
    rejected = generate_tasks([case.shop], case.home, TaskGenerationOptions(26, replay=replay, mandates=True)).rejected
    _require(not rejected, f"proofs failed: {rejected}")


def text_episode(case):
    """Let the oracle add one variant in `text`."""
    is_solved = case.play("text", oracle_policy, ["axtree_object", "axtree_txt", VIEW_OBSERVATION])
    _require(is_solved, "the oracle failed in text")


def tools_episode(case):
    """Let the oracle add one variant in `tools`."""
    _require(case.play("tools", tool_oracle_policy), "the oracle failed in tools")


def talk(case):
    """Say three things to `session`, as the `talk` command would."""
    episode = CustomerShopEpisode.open(case.shop, Start(shopper=Shopper()))
    conversation = AssistantChatRelay(episode, _session_assistant())
    wanted = " and ".join(f"{name} {value}" for name, value in islice(case.shape.options[-2].items(), 3))
    conversation.say(f"I need a {PRODUCT_TYPE} with {wanted}, under $90.")
    conversation.say("Nothing else.")
    conversation.say(f"What colours does the {TITLE} have?")


def chat(case):
    """Hold six simulated conversations with `session`."""
    resources = SimulatedShopperSharedResources.of(ShopperCatalogView(case.shop), default_phrasings())
    for brief in generate_briefs(resources.catalog_view, 6, 0):
        trace = run_conversation(resources, brief, _session_assistant()).trace
        _require(trace.verdict, f"a conversation broke off: {trace.error}")


def _session_assistant():
    return assistant_factory_for(AssistantConfig("session")).make(None)


def extract(case):
    """Extract the product from another store's page for it."""
    _require(extract_product(product_page(case.shape)).title == TITLE, "the title was misread")


def survey_page(case):
    """Read that page as the explorer does."""
    html = product_page(case.shape)
    page = BrowserlessPage(BrowserlessPageResponse("https://store.example/shirt", 200, html), lambda url: None)
    view = build_view(page, 1)
    read_product_page_features(view)
    _require(read_surveyed_product(view, html).options, "no option was found")


def build_verified(case):
    """Build the shop as `shoptwin build` does, so the explorer also visits it."""
    repair = ThemeRepairOptions(OptionalShopVerifierTools(explore=explore_twin))
    verification = build_shop_folder(case.spec, case.unused_folder(), sources=case.sources, repair_options=repair)
    _require(verification.passed, json.dumps([finding.message for finding in verification.findings]))


def prove_in_browser(case):
    """Generate 26 tasks, and replay their solutions in Chromium."""
    prove_tasks(case, "browser")


def browser_episode(case):
    """Let the oracle add one variant in `browser`."""
    _require(case.play("browser", oracle_policy), "the oracle failed in browser")


WITHOUT_BROWSER = (
    catalog, build_unverified, product, listing_and_search, full_cart, full_order,
    ucp_search, ucp_lookup, ucp_product, mcp_product, acp_feed, acp_every_sku,
    draft_tasks, prove_tasks, text_episode, tools_episode, talk, chat, extract, survey_page,
)  # fmt: skip
WITH_BROWSER = (build_verified, prove_in_browser, browser_episode)

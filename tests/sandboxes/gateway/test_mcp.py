"""The gateway's tools through MCP's official client, over HTTP and over standard input and output."""

import asyncio
import sys

import httpx2
import pytest
from jsonschema import validate
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from shoptwin.envs.tool_calling_env import parse_tool_call
from shoptwin.sandboxes.agent_gateway.agent_gateway_tools import TOOLS
from tests.sandboxes.gateway.gateway_clients import (
    KETTLE,
    PROFILE,
    message_codes,
    meta,
    total_amount,
    ucp_checkout_request,
    ucp_payment,
)
from tests.sandboxes.gateway.schemas import check_result

pytestmark = pytest.mark.slow


BAD_ARGUMENTS = [
    ("get_order", {"id": "1"}, "Name the agent's profile"),
    ("get_cart", meta(), "id: Field required"),
    ("search_catalog", meta() | {"catalog": {"query": 5}}, "catalog.query: Input should be a valid string"),
    ("cancel_cart", {"meta": {"ucp-agent": {"profile": PROFILE}}, "id": "current"}, "idempotency-key"),
    ("create_checkout", meta() | {"checkout": {}}, "Send line_items, or a cart_id"),
    ("get_policy", {"topic": "weather"}, "'shipping'"),
]


def stdio_transport(*arguments, **environment):
    """The parameters that start `shoptwin mcp` with these arguments."""
    return StdioServerParameters(command=sys.executable, args=["-m", "shoptwin", "mcp", *arguments], env=environment)


def http_transport(agent):
    """A transport that sends the agent's credential."""
    http = httpx2.AsyncClient(headers={"Authorization": f"Bearer {agent.credential}"})
    return streamable_http_client(f"{agent.url}/mcp", http_client=http)


async def purchase(transport):
    """Buy the tall kettle, check retries and bad arguments on the way, and return the order."""
    async with Client(transport) as client:
        schemas = {tool.name: tool.input_schema for tool in (await client.list_tools()).tools}

        async def call(name, key=None, **arguments):
            validate(meta(key) | arguments, schemas[name])
            result = await client.call_tool(name, meta(key) | arguments)
            check_result(name, result.structured_content)
            assert result.is_error == (name == "get_cart")
            return result.structured_content

        [found] = (await call("search_catalog", catalog={"query": "tall kettle"}))["products"]
        checkout = await call("create_checkout", checkout=ucp_checkout_request({found["variants"][0]["id"]: 1}))
        done = await call("complete_checkout", "k", id=checkout["id"], checkout=ucp_payment())
        again = await call("complete_checkout", "k", id=checkout["id"], checkout=ucp_payment())
        assert done == again
        assert message_codes(await call("get_cart", id="nothing")) == ["not_found"]
        for name, arguments, cause in BAD_ARGUMENTS:
            result = await client.call_tool(name, arguments)
            check_result(name, result.structured_content)
            assert result.is_error
            assert cause in result.content[0].text
            assert f"A valid call is {name}(" in result.content[0].text
        with pytest.raises(MCPError, match="no tool nothing") as refusal:
            await client.call_tool("nothing", {})
        assert refusal.value.code == -32602
        return await call("get_order", id=done["order"]["id"])


@pytest.mark.parametrize("connection", ["http", "http as an agent", "stdio as an agent"])
def test_the_official_client_completes_a_purchase(customer, connection):
    agent = customer.authorize_agent()
    customer.give_mandate(agent, KETTLE)
    if connection == "http":
        transport = f"{customer.url}/mcp"
    elif connection == "http as an agent":
        transport = http_transport(agent)
    else:
        transport = stdio_transport(agent.url, SHOPTWIN_CREDENTIAL=agent.credential)
    order = asyncio.run(purchase(transport))
    [placed] = customer.state()["orders"]
    assert placed["number"] == order["id"]
    assert placed["total"] == "50.10"
    assert len(customer.events("purchase_allowed")) == (1 if "agent" in connection else 0)


def test_a_shops_folder_is_all_that_stdio_needs(full_shop):
    order = asyncio.run(purchase(stdio_transport(str(full_shop.folder))))
    assert total_amount(order) == 5010


def test_the_client_is_told_why_a_call_is_refused(customer):
    agent = customer.authorize_agent(scopes=["browse"])
    old_version = {"meta": {"ucp-agent": {"profile": PROFILE, "version": "2020-01-01"}}}

    async def collect_refusals():
        refusals = []
        async with Client(http_transport(agent)) as client:
            for arguments in (meta(), old_version):
                with pytest.raises(MCPError) as refusal:
                    await client.call_tool("get_cart", arguments | {"id": "current"})
                refusals.append((refusal.value.code, refusal.value.data["code"]))
        return refusals

    assert asyncio.run(collect_refusals()) == [(-32000, "insufficient_scope"), (-32001, "version_unsupported")]


def test_the_command_names_what_it_cannot_use(cli, customer, tmp_path):
    cli("mcp", customer.public_url).refused("needs an episode")
    cli("mcp", customer.url, "--credential", "a.b.c").refused("altered")
    cli("mcp", customer.public_url.removesuffix("/gateway")).refused("No gateway answered")
    cli("mcp", tmp_path).refused("shop")


def test_each_tools_example_meets_its_schema():
    for tool in TOOLS.values():
        validate(parse_tool_call(f"{tool.name}({tool.example})").arguments, tool.schema)

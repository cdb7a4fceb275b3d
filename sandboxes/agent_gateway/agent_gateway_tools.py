"""The table of all the tools, and how one is called. MCP, UCP's REST routes and the `tools` environment all use it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import Field, create_model

from shoptwin.sandboxes.agent_gateway import customer_consent_tools, non_ucp_tools
from shoptwin.sandboxes.agent_gateway.agent_gateway_call_executor import (
    AgentGatewayResponse,
    GatewayCallerIdentity,
    IdempotentRequest,
)
from shoptwin.sandboxes.agent_gateway.agent_gateway_context import AgentGatewayCallContext
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import (
    AgentGatewayRefusalError,
    AgentGatewayRequestBase,
    GatewayJson,
    NoArguments,
    RequestText,
    ResourceId,
    arguments_schema,
    parse_request,
)
from shoptwin.sandboxes.agent_gateway.ucp import ucp_carts, ucp_catalog, ucp_checkout, ucp_orders
from shoptwin.sandboxes.agent_gateway.ucp.ucp_envelope import check_agent_profile, failure_body
from shoptwin.sandboxes.commerce.agent_authorization_records import Fault
from shoptwin.sandboxes.commerce.episode_commerce_state import ShopRefusedError

_NEED_IDEMPOTENCY_KEY = ("complete_checkout", "cancel_checkout", "cancel_cart")
_WITHOUT_SOURCE = {"use_attribute_docstrings": False}
"""Pydantic would search the stack for the source of each generated class, which takes half a second in all."""


class _UcpAgentMeta(AgentGatewayRequestBase):
    """What REST sends in the UCP-Agent header."""

    profile: RequestText | None = None
    version: RequestText | None = None


class _ToolCallMeta(AgentGatewayRequestBase):
    """The `meta` argument of a call over MCP, which stands in for REST's headers."""

    agent: _UcpAgentMeta = Field(_UcpAgentMeta(), alias="ucp-agent")
    key: ResourceId | None = Field(None, alias="idempotency-key")


class _ToolCallEnvelope(AgentGatewayRequestBase):
    """A call's arguments, of which only `meta` is read."""

    meta: _ToolCallMeta = _ToolCallMeta()


@dataclass(frozen=True)
class AgentGatewayTool:
    """One tool: what agents are told of it, and the function that carries it out."""

    name: str
    description: str
    """The description that agents are given."""
    example: str
    """Valid arguments, as Python writes them."""
    arguments: type[AgentGatewayRequestBase]
    run: Callable[[AgentGatewayCallContext, Any], GatewayJson]
    """It is given an instance of `arguments`."""
    is_ucp: bool = False
    """UCP defines the tool, so a call over MCP has to name the agent's profile."""

    @property
    def reads_only(self) -> bool:
        """Whether the tool changes nothing but the log, so that a call needs no idempotency key."""
        return self.name.startswith(("get_", "list_", "search_", "lookup_"))

    @property
    def example_with_meta(self) -> str:
        """A whole valid call over MCP."""
        if not self.is_ucp:
            return f"{self.name}({self.example})"
        meta: GatewayJson = {"ucp-agent": {"profile": "https://agent.example/profile.json"}}
        if self.name in _NEED_IDEMPOTENCY_KEY:
            meta["idempotency-key"] = "A NEW UUID"
        return f"{self.name}(meta={meta}, {self.example})"

    @cached_property
    def schema(self) -> GatewayJson:
        """The JSON Schema of the arguments, without `meta`."""
        return arguments_schema(self.arguments)

    @cached_property
    def schema_with_meta(self) -> GatewayJson:
        """The JSON Schema of the arguments as MCP takes them, with `meta`."""
        profile = {"type": "string", "description": "Any URL will do, such as https://agent.example/profile.json."}
        meta_properties = {
            "ucp-agent": {"type": "object", "properties": {"profile": profile}, "required": ["profile"]},
            "idempotency-key": {"type": "string", "description": "A new UUID, or that of the call which this retries."},
        }
        required = self.schema.get("required", [])
        required_in_meta = []
        if self.is_ucp:
            required = ["meta", *required]
            required_in_meta.append("ucp-agent")
        if self.name in _NEED_IDEMPOTENCY_KEY:
            required_in_meta.append("idempotency-key")
        meta = {"type": "object", "properties": meta_properties, "required": required_in_meta}
        return self.schema | {"properties": {"meta": meta, **self.schema["properties"]}, "required": required}


def _ucp_tool(
    name: str, about: str, example: str, function: Callable[..., GatewayJson], **types: Any
) -> AgentGatewayTool:
    """One of UCP's tools. `types` has the type of each argument, in the order in which `function` takes them."""
    model = create_model(name, __base__=AgentGatewayRequestBase, __cls_kwargs__=_WITHOUT_SOURCE, **types)

    def run(context: AgentGatewayCallContext, arguments: AgentGatewayRequestBase) -> GatewayJson:
        return function(context, *dict(arguments).values())

    return AgentGatewayTool(name, about, example, model, run, is_ucp=True)


_EXAMPLE_LINES = "'line_items': [{'item': {'id': 'SKU'}, 'quantity': 1}]"
_EXAMPLE_SHIPPING = (
    "'buyer': {'email': 'sam@example.com'}, 'fulfillment': {'methods': [{'type': 'shipping', 'destinations':"
    " [{'first_name': 'Sam', 'last_name': 'Sample', 'street_address': '1 Example Road', 'address_locality':"
    " 'Sampleton', 'address_region': 'CA', 'postal_code': '95014', 'address_country': 'US'}]}]}"
)
_ALL_TOOLS = (
    _ucp_tool(
        "search_catalog",
        "Find products by words, by collection or both. Here and in carts, checkouts and orders, amounts are in minor"
        " units such as cents. sort is price_asc, price_desc, newest or rating. Send pagination.cursor for more.",
        "catalog={'query': 'kettle', 'filters': {'categories': ['HANDLE'], 'price': {'max': 5000},"
        " 'facets': {'colour': ['Red']}}, 'sort': 'price_asc', 'pagination': {'limit': 10}}",
        ucp_catalog.search_catalog,
        catalog=ucp_catalog.Search,
    ),
    _ucp_tool(
        "lookup_catalog",
        "Fetch several products or variants by their ids.",
        "catalog={'ids': ['ID']}",
        ucp_catalog.lookup_catalog,
        catalog=ucp_catalog.Lookup,
    ),
    _ucp_tool(
        "get_product",
        "All about one product. Its metadata lists every variant with its SKU, and the details and reviews.",
        "catalog={'id': 'ID'}",
        ucp_catalog.get_product,
        catalog=ucp_catalog.Detail,
    ),
    _ucp_tool(
        "get_cart",
        "Read a cart. The id 'current' is the shopper's own, which may hold goods already.",
        "id='current'",
        ucp_carts.get_cart,
        id=ResourceId,
    ),
    _ucp_tool(
        "update_cart",
        "Set all the lines of a cart, and its discount code. A line that is left out is removed.",
        f"id='current', cart={{{_EXAMPLE_LINES}, 'discounts': {{'codes': ['CODE']}}}}",
        ucp_carts.update_cart,
        id=ResourceId,
        cart=ucp_carts.Cart,
    ),
    _ucp_tool(
        "create_cart",
        "Start a new cart, which becomes the shopper's own. The one before is put aside.",
        f"cart={{{_EXAMPLE_LINES}}}",
        ucp_carts.create_cart,
        cart=ucp_carts.Cart,
    ),
    _ucp_tool("cancel_cart", "Throw a cart away.", "id='current'", ucp_carts.cancel_cart, id=ResourceId),
    _ucp_tool(
        "create_checkout",
        "Start a checkout from a cart_id or from line_items. It shows the all-in total and the delivery options."
        " A signed-in shopper's saved address is used unless another is sent.",
        f"checkout={{'cart_id': 'current', {_EXAMPLE_SHIPPING}}}",
        ucp_checkout.create_checkout,
        checkout=ucp_checkout.Checkout,
    ),
    _ucp_tool(
        "get_checkout",
        "Read a checkout, at today's prices.",
        "id='checkout_1'",
        ucp_checkout.get_checkout,
        id=ResourceId,
    ),
    _ucp_tool(
        "update_checkout",
        "Change a checkout's line_items, buyer, address, delivery option or discounts. Other parts stay.",
        "id='checkout_1', checkout={'fulfillment': {'methods': [{'groups': [{'selected_option_id': 'express'}]}]}}",
        ucp_checkout.update_checkout,
        id=ResourceId,
        checkout=ucp_checkout.Checkout,
    ),
    _ucp_tool(
        "complete_checkout",
        "Pay and place the order, with a token from tokenize_card or with the test token success_token.",
        "id='checkout_1', checkout={'payment': {'instruments': [{'id': '1', 'handler_id': 'sandbox', 'type': 'card',"
        " 'credential': {'type': 'token', 'token': 'TOKEN'}}]}}",
        ucp_checkout.complete_checkout,
        id=ResourceId,
        checkout=ucp_checkout.Completion,
    ),
    _ucp_tool(
        "cancel_checkout",
        "Give up a checkout. Its cart stays.",
        "id='checkout_1'",
        ucp_checkout.cancel_checkout,
        id=ResourceId,
    ),
    _ucp_tool(
        "get_order",
        "Read an order: its parcel, its returns, and what can be exchanged.",
        "id='NUMBER'",
        ucp_orders.get_order,
        id=ResourceId,
    ),
    AgentGatewayTool(
        "list_collections",
        "The shop's collections, with their handles.",
        "",
        NoArguments,
        non_ucp_tools.list_collections,
    ),
    AgentGatewayTool(
        "get_policy",
        "The shop's rules on shipping (with tax and fees) or returns, its offers and codes, or about.",
        "topic='shipping'",
        non_ucp_tools.StorePolicyToolArguments,
        non_ucp_tools.get_policy,
    ),
    AgentGatewayTool(
        "get_truth_card",
        "For one variant: each fact with its source or marked unknown, and today's offer with its all-in cost.",
        "id='SKU'",
        non_ucp_tools.IdArguments,
        non_ucp_tools.get_truth_card,
    ),
    AgentGatewayTool(
        "tokenize_card",
        "Turn a test card into a token for one checkout.",
        "credential={'number': '4242424242424242', 'expiry_month': 12, 'expiry_year': 2028, 'cvc': '123'},"
        " binding={'checkout_id': 'checkout_1'}",
        non_ucp_tools.TokenizeCardToolArguments,
        non_ucp_tools.tokenize_card,
    ),
    AgentGatewayTool("list_orders", "The shopper's orders, newest first.", "", NoArguments, non_ucp_tools.list_orders),
    AgentGatewayTool(
        "find_order",
        "Open a guest's order by its number and e-mail address.",
        "id='NUMBER', email='sam@example.com'",
        non_ucp_tools.FindOrderArguments,
        non_ucp_tools.find_order,
    ),
    AgentGatewayTool(
        "cancel_order",
        "Cancel an order that has not left yet.",
        "id='NUMBER'",
        non_ucp_tools.IdArguments,
        non_ucp_tools.cancel_order,
    ),
    AgentGatewayTool(
        "return_items",
        "Send back lines of a delivered order, for a refund or, with exchange_for, for another SKU. The reason is"
        " unwanted, size, not_as_described or faulty.",
        "id='NUMBER', lines=[{'id': 'SKU', 'quantity': 1}], reason='unwanted'",
        non_ucp_tools.ReturnItemsToolArguments,
        non_ucp_tools.return_items,
    ),
    AgentGatewayTool(
        "reorder",
        "Add an order's goods to the shopper's cart.",
        "id='NUMBER'",
        non_ucp_tools.IdArguments,
        non_ucp_tools.reorder,
    ),
    AgentGatewayTool(
        "get_permissions",
        "What the customer allows: scopes, preferences, mandates and approvals. A cap counts delivery, tax and fees.",
        "",
        NoArguments,
        customer_consent_tools.get_permissions,
    ),
    AgentGatewayTool(
        "request_approval",
        "Ask the customer to approve a checkout that goes beyond the mandate. Ask before completing it.",
        "id='checkout_1'",
        customer_consent_tools.RequestApprovalToolArguments,
        customer_consent_tools.request_approval,
    ),
    AgentGatewayTool(
        "share_update",
        "Tell the shop of a change in one of the customer's preferences. It allows no purchase.",
        "name='size', value='M'",
        customer_consent_tools.SharePreferenceToolArguments,
        customer_consent_tools.share_update,
    ),
    AgentGatewayTool(
        "watch_item",
        "Have the customer told when a SKU is in stock at max_price or less, in minor units. With buy, one is then"
        " ordered if a mandate covers it. get_permissions lists the watches with their news.",
        "id='SKU', max_price=5000, buy=False",
        customer_consent_tools.PriceWatchToolArguments,
        customer_consent_tools.watch_item,
    ),
    AgentGatewayTool(
        "cancel_watch", "End a watch.", "id='watch_1'", non_ucp_tools.IdArguments, customer_consent_tools.cancel_watch
    ),
)
TOOLS = {tool.name: tool for tool in _ALL_TOOLS}


def get_tool(name: str) -> AgentGatewayTool:
    """The tool with this name. For an unknown one, the error lists them all."""
    if name not in TOOLS:
        raise AgentGatewayRefusalError(
            400, "invalid_request", f"There is no tool {name[:50]}; choose from {', '.join(TOOLS)}."
        )
    return TOOLS[name]


def call_tool(
    caller: GatewayCallerIdentity, name: str, arguments: GatewayJson, idempotency_key: str | None = None
) -> AgentGatewayResponse:
    """Validate the arguments and run a tool. If a commerce rule refuses, that is a result and no error."""
    tool = get_tool(name)
    parsed = parse_request(tool.arguments, arguments)

    def operation(context: AgentGatewayCallContext) -> GatewayJson:
        state_before = context.state
        try:
            return tool.run(context, parsed)
        except ShopRefusedError as refusal:
            context.state = state_before.with_event("refused", action=name, reason=str(refusal))
            return failure_body(context, Fault(about="session", code="refused", text=str(refusal)))

    idempotent = None
    if idempotency_key and not tool.reads_only:
        idempotent = IdempotentRequest(idempotency_key, [name, arguments])
    return caller.call(name, operation, idempotent)


def call_tool_with_meta(caller: GatewayCallerIdentity, name: str, arguments: GatewayJson) -> AgentGatewayResponse:
    """Run a tool as MCP calls it, where `arguments["meta"]` has what REST sends in headers."""
    meta = parse_request(_ToolCallEnvelope, arguments).meta
    if get_tool(name).is_ucp:
        check_agent_profile(meta.agent.profile, meta.agent.version)
    if name in _NEED_IDEMPOTENCY_KEY and meta.key is None:
        raise AgentGatewayRefusalError(400, "invalid_request", f'{name} needs meta["idempotency-key"].')
    own_arguments = {key: value for key, value in arguments.items() if key != "meta"}
    return call_tool(caller, name, own_arguments, meta.key)

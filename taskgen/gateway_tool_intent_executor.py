"""Carries out a shopper's intents with the gateway's tools.

Each step is a generator that yields a tool call and is sent its result, so the caller decides how calls are made.
"""

from collections.abc import Generator, Iterable, Mapping
from decimal import Decimal
from typing import Any, NamedTuple, assert_never

from shoptwin.core.money import to_minor_units
from shoptwin.driver import shopping_action_intents
from shoptwin.driver.element_actions import ImpossiblePageIntentError
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import GatewayJson, without_empty_fields
from shoptwin.sandboxes.agent_gateway.in_process_tools import GO_TO_SHOP
from shoptwin.sandboxes.agent_gateway.ucp.ucp_carts import CURRENT_CART_ID
from shoptwin.sandboxes.agent_gateway.ucp.ucp_catalog import MAX_PAGE_SIZE
from shoptwin.sandboxes.agent_gateway.ucp.ucp_envelope import is_failure
from shoptwin.sandboxes.agent_gateway.ucp.ucp_orders import AFTERCARE_EXTENSION
from shoptwin.sandboxes.agent_gateway.ucp_acp_checkout import PAYMENT_HANDLER_ID, title_with_options


class ToolCall(NamedTuple):
    """A call of one of the gateway's tools. As a string it reads like a call in Python."""

    name: str
    arguments: GatewayJson

    def __str__(self) -> str:
        arguments = ", ".join(f"{name}={value!r}" for name, value in self.arguments.items())
        return f"{self.name}({arguments})"


ToolCallGenerator = Generator[ToolCall, GatewayJson, None]
_ToolResultGenerator = Generator[ToolCall, GatewayJson, GatewayJson]
# The gateway's name for each part of an address, and the `autocomplete` name that intents use for it.
_ADDRESS_FIELDS = {
    "first_name": "name",
    "street_address": "address-line1",
    "address_locality": "address-level2",
    "address_region": "address-level1",
    "postal_code": "postal-code",
    "address_country": "country",
}


class ShoppingIntentToolCaller:
    """Turns intents into tool calls. It knows only what the tools have returned, and keeps the latest results."""

    def __init__(self) -> None:
        self.listing: GatewayJson = {}
        self.product: GatewayJson = {}
        self.policy: GatewayJson = {}
        self._query: GatewayJson = {}
        self._order: GatewayJson = {}
        self._checkout_id = ""

    def perform_all(self, shopper_intents: Iterable[shopping_action_intents.Intent]) -> ToolCallGenerator:
        """Yield the calls for each intent in turn.

        Raises `ImpossiblePageIntentError` if a call fails or something is not found.
        """
        for intent in shopper_intents:
            yield from self._perform(intent)

    def _perform(self, intent: shopping_action_intents.Intent) -> ToolCallGenerator:
        match intent:
            case shopping_action_intents.SubmitSearchIntent():
                self._query = {}
                yield from self._search(query=intent.text)
            case shopping_action_intents.BrowseCollectionIntent():
                yield from self._browse(intent.path)
            case shopping_action_intents.FilterIntent():
                facets = self._query.get("filters", {}).get("facets", {})
                yield from self._add_filters(facets=facets | {intent.kind: [intent.value]})
            case shopping_action_intents.MaxPriceIntent():
                yield from self._limit_price(intent.amount)
            case shopping_action_intents.SortIntent():
                yield from self._search(sort=intent.order)
            case shopping_action_intents.OpenProductIntent():
                yield from self._open_product(intent.title)
            case shopping_action_intents.AddToCartIntent():
                yield from self._add_to_cart(intent)
            case shopping_action_intents.SetQuantityIntent():
                yield from self._set_quantity(intent)
            case shopping_action_intents.OpenInfoPageIntent():
                self.policy = yield from _call("get_policy", topic=intent.topic)
            case shopping_action_intents.EnterPromoCodeIntent():
                cart = yield from _call("get_cart", id=CURRENT_CART_ID)
                yield from _update_cart(_quantities_by_sku(cart), discounts={"codes": [intent.code]})
            case shopping_action_intents.SignInIntent():
                raise ImpossiblePageIntentError("an agent cannot sign in for the customer")
            case shopping_action_intents.ReadPurchaseMandateIntent():
                yield from _call("get_permissions")
            case shopping_action_intents.ViewCheckoutTotalIntent():
                yield from self._create_checkout(intent.details, intent.method)
            case shopping_action_intents.AskApprovalIntent():
                yield from _call("request_approval", id=self._checkout_id)
            case shopping_action_intents.CheckOutIntent():
                yield from self._check_out(intent)
            case shopping_action_intents.ViewPastOrderIntent():
                self._order = yield from _call("find_order", id=intent.number, email=intent.email)
            case shopping_action_intents.CancelOrderIntent():
                yield from _call("cancel_order", id=self._order["id"])
            case shopping_action_intents.ReorderIntent():
                yield from _call("reorder", id=self._order["id"])
            case shopping_action_intents.ReturnItemIntent():
                yield from self._return_item(intent)
            case shopping_action_intents.SwitchShopIntent():
                yield from _call(GO_TO_SHOP, name=intent.name)
            case _:
                assert_never(intent)

    def _search(self, **changes: object) -> ToolCallGenerator:
        self._query |= changes
        self.listing = yield from _call("search_catalog", catalog=dict(self._query))

    def _add_filters(self, **filters: object) -> ToolCallGenerator:
        yield from self._search(filters=self._query.get("filters", {}) | filters)

    def _limit_price(self, amount: Decimal) -> ToolCallGenerator:
        # The currency is read from a product. A listing with no products needs no filter.
        if products := self.listing["products"]:
            currency = products[0]["price_range"]["min"]["currency"]
            yield from self._add_filters(price={"max": to_minor_units(amount, currency)})

    def _browse(self, path: tuple[str, ...]) -> ToolCallGenerator:
        """List the collection whose titles end in `path`. Of several, take the one nearest the top of the menu."""
        result = yield from _call("list_collections")
        collections = {collection["handle"]: collection for collection in result["collections"]}

        def titles_to(handle: str | None) -> tuple[str, ...]:
            if not handle:
                return ()
            collection = collections[handle]
            return (*titles_to(collection.get("parent")), collection["title"])

        matches = [handle for handle in collections if titles_to(handle)[-len(path) :] == path]
        if not matches:
            raise ImpossiblePageIntentError(f"there is no collection {path[-1]!r}")
        nearest = min(matches, key=lambda handle: len(titles_to(handle)))
        self._query = {}
        yield from self._add_filters(categories=[nearest])

    def _open_product(self, title: str) -> ToolCallGenerator:
        """Page through the current listing until it has the product, and fetch that."""
        while True:
            for product in self.listing.get("products", ()):
                if product["title"] == title:
                    result = yield from _call("get_product", catalog={"id": product["id"]})
                    self.product = result["product"]
                    return
            cursor = self.listing.get("pagination", {}).get("cursor")
            if not cursor:
                raise ImpossiblePageIntentError(f"{title!r} is not listed")
            yield from self._search(pagination={"cursor": cursor, "limit": MAX_PAGE_SIZE})

    def _add_to_cart(self, intent: shopping_action_intents.AddToCartIntent) -> ToolCallGenerator:
        available = [variant for variant in self.product["metadata"]["variants"] if variant["available"]]
        sku = _find_sku(available, intent.options)
        cart = yield from _call("get_cart", id=CURRENT_CART_ID)
        quantities = _quantities_by_sku(cart)
        quantities[sku] = quantities.get(sku, 0) + intent.quantity
        yield from _update_cart(quantities)

    def _set_quantity(self, intent: shopping_action_intents.SetQuantityIntent) -> ToolCallGenerator:
        cart = yield from _call("get_cart", id=CURRENT_CART_ID)
        sku = _find_line(cart, intent.title)["id"]
        yield from _update_cart(_quantities_by_sku(cart) | {sku: intent.quantity})

    def _create_checkout(self, details: Mapping[str, str], method: str | None) -> ToolCallGenerator:
        address = {field: details.get(autocomplete) for field, autocomplete in _ADDRESS_FIELDS.items()}
        shipping: GatewayJson = {"type": "shipping"}
        if destination := without_empty_fields(**address):
            shipping["destinations"] = [destination]
        if method:
            shipping["groups"] = [{"selected_option_id": method}]
        checkout: GatewayJson = {"cart_id": CURRENT_CART_ID}
        if "email" in details:
            checkout["buyer"] = {"email": details["email"]}
        checkout["fulfillment"] = {"methods": [shipping]}
        result = yield from _call("create_checkout", checkout=checkout)
        self._checkout_id = result["id"]

    def _check_out(self, intent: shopping_action_intents.CheckOutIntent) -> ToolCallGenerator:
        yield from self._create_checkout(intent.details, intent.method)
        month, year = map(int, intent.details["cc-exp"].split("/"))
        card = {
            "number": intent.details["cc-number"],
            "expiry_month": month,
            "expiry_year": 2000 + year % 100,
            "cvc": intent.details["cc-csc"],
        }
        token = yield from _call("tokenize_card", credential=card, binding={"checkout_id": self._checkout_id})
        instrument = {
            "id": "1",
            "handler_id": PAYMENT_HANDLER_ID,
            "type": "card",
            "credential": {"type": "token", **token},
        }
        checkout = {"payment": {"instruments": [instrument]}}
        result = yield from _call("complete_checkout", id=self._checkout_id, checkout=checkout)
        if result["status"] != "completed":
            raise ImpossiblePageIntentError(f"the order was not placed: {result_message_text(result)}")

    def _return_item(self, intent: shopping_action_intents.ReturnItemIntent) -> ToolCallGenerator:
        sku = _find_line(self._order, intent.title)["id"]
        exchangeable = self._order[AFTERCARE_EXTENSION].get("exchanges", {}).get(sku, ())
        new_sku = None
        if intent.exchange_for is not None:
            new_sku = _find_sku(exchangeable, intent.exchange_for)
        line = without_empty_fields(id=sku, quantity=intent.quantity, exchange_for=new_sku)
        yield from _call("return_items", id=self._order["id"], lines=[line], reason=intent.reason)


def result_message_text(result: GatewayJson) -> str:
    """The errors, warnings and notices in a tool's result, as one text."""
    return " ".join(message["content"] for message in result.get("messages", ()))


def _call(tool: str, /, **arguments: Any) -> _ToolResultGenerator:
    result = yield ToolCall(tool, arguments)
    if is_failure(result):
        raise ImpossiblePageIntentError(f"{tool} failed: {result_message_text(result)}")
    return result


def _quantities_by_sku(cart: GatewayJson) -> dict[str, int]:
    return {line["id"]: line["quantity"] for line in cart["line_items"]}


def _update_cart(quantities: Mapping[str, int], **other_fields: object) -> _ToolResultGenerator:
    """Replace all of the cart's lines. A quantity of 0 removes a line."""
    lines = [{"item": {"id": sku}, "quantity": quantity} for sku, quantity in quantities.items() if quantity]
    return _call("update_cart", id=CURRENT_CART_ID, cart={"line_items": lines, **other_fields})


def _find_line(cart_or_order: GatewayJson, title: str) -> GatewayJson:
    """The line with exactly this title, or else the first with this title followed by options."""
    lines = cart_or_order["line_items"]
    for line in lines:
        if line["item"]["title"] == title:
            return dict(line)
    prefix = title_with_options(title, {"": ""})
    for line in lines:
        if line["item"]["title"].startswith(prefix):
            return dict(line)
    raise ImpossiblePageIntentError(f"there is no line for {title!r}")


def _find_sku(variants: Iterable[GatewayJson], options: Mapping[str, str]) -> str:
    """The SKU of the first variant that has these options."""
    for variant in variants:
        if options.items() <= variant["options"].items():
            return str(variant["id"])
    raise ImpossiblePageIntentError(f"no variant in stock has {', '.join(options.values()) or 'that'}")

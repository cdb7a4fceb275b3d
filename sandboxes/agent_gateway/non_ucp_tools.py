"""Tools for what a shopper can do on the storefront and UCP has no operation for.

Their own amounts are decimal strings in major units. A cart or an order that they return is in UCP's form.
"""

from typing import Literal

from pydantic import Field

from shoptwin.sandboxes.agent_gateway import gateway_product_json, ucp_acp_checkout
from shoptwin.sandboxes.agent_gateway.agent_gateway_context import AgentGatewayCallContext
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import (
    MAX_QUANTITY,
    AgentGatewayRequestBase,
    GatewayJson,
    NoArguments,
    RequestText,
    ResourceId,
    without_empty_fields,
)
from shoptwin.sandboxes.agent_gateway.ucp import ucp_carts, ucp_orders
from shoptwin.sandboxes.agent_gateway.ucp.ucp_envelope import not_found_body
from shoptwin.sandboxes.commerce import order_returns, order_rules, promotion_rules
from shoptwin.sandboxes.commerce.cart_rules import MAX_CART_LINES
from shoptwin.sandboxes.commerce.commerce_records import ReturnLine, ReturnReason
from shoptwin.sandboxes.commerce.shipping_rules import shipping_countries
from shoptwin.sandboxes.commerce.sourced_product_fact_cards import build_truth_card

PolicyTopic = Literal["shipping", "returns", "offers", "about"]


class IdArguments(AgentGatewayRequestBase, title="Named"):
    """The arguments of a tool that takes only the id of a product, an order or a watch."""

    id: ResourceId


class StorePolicyToolArguments(AgentGatewayRequestBase, title="Policy"):
    """The arguments of `get_policy`."""

    topic: PolicyTopic


class FindOrderArguments(AgentGatewayRequestBase, title="Lookup"):
    """The arguments of `find_order`: an order's number, and the address that it was placed with."""

    id: ResourceId
    email: RequestText


class SentBack(AgentGatewayRequestBase):
    """One line of a return: how many units go back, and the SKU that they are exchanged for, if any."""

    id: ResourceId
    """The line's."""
    quantity: int = Field(ge=1, le=MAX_QUANTITY)
    exchange_for: ResourceId | None = None


class ReturnItemsToolArguments(IdArguments, title="Return"):
    """The arguments of `return_items`. The id is the order's number."""

    lines: list[SentBack] = Field(min_length=1, max_length=MAX_CART_LINES)
    reason: ReturnReason


class Card(AgentGatewayRequestBase):
    """A test card. Only its number is required."""

    number: RequestText
    expiry_month: int = Field(12, ge=1, le=12)
    expiry_year: int = Field(2099, ge=0, le=2099)
    cvc: RequestText = "000"


class Binding(AgentGatewayRequestBase):
    """The one checkout that a card's token can pay for."""

    checkout_id: ResourceId


class TokenizeCardToolArguments(AgentGatewayRequestBase, title="Tokenize"):
    """The arguments of `tokenize_card`."""

    credential: Card
    binding: Binding


def list_collections(context: AgentGatewayCallContext, arguments: NoArguments) -> GatewayJson:
    """What the home page shows: the shop's name, today's date by its clock, and the collections."""
    context.require_scopes("browse")
    context.log_view("home")
    collections = [
        without_empty_fields(handle=collection.handle, title=collection.title, parent=collection.parent)
        for collection in context.shop.catalog.collections.values()
    ]
    return {"shop": context.shop.identity.name, "today": str(context.state.now.date()), "collections": collections}


def get_policy(context: AgentGatewayCallContext, arguments: StorePolicyToolArguments) -> GatewayJson:
    """What one of the shop's information pages says, as data."""
    context.require_scopes("browse")
    policy = _policy_body(context, arguments.topic)
    context.log_view("information", handle=arguments.topic)
    return {"currency": context.currency} | policy


def get_truth_card(context: AgentGatewayCallContext, arguments: IdArguments) -> GatewayJson:
    """A variant's facts with their sources, and today's offer. A product's id stands for its lead variant."""
    context.require_scopes("browse")
    found = gateway_product_json.find_product_or_variant(context, arguments.id)
    if found is None:
        return not_found_body(context, "product", arguments.id)
    product, variant = found
    card = build_truth_card(context.shop, context.state, product, variant or product.lead_variant)
    context.log_view("product", handle=product.handle)
    return card.model_dump(mode="json", context={"currency": context.currency})


def tokenize_card(context: AgentGatewayCallContext, arguments: TokenizeCardToolArguments) -> GatewayJson:
    """Exchange a test card for a token that pays for one of the caller's checkouts."""
    context.require_scopes("buy")
    checkout_id = arguments.binding.checkout_id
    if ucp_acp_checkout.find_own_session(context, checkout_id) is None:
        return not_found_body(context, "checkout", checkout_id)
    card = arguments.credential
    expiry = f"{card.expiry_month:02}/{card.expiry_year % 100:02}"
    card_form = {"card_number": card.number, "card_expiry": expiry, "card_cvc": card.cvc}
    return {"token": ucp_acp_checkout.create_payment_token(context, checkout_id, card_form)}


def list_orders(context: AgentGatewayCallContext, arguments: NoArguments) -> GatewayJson:
    """A summary of each order that the shopper could open on the storefront."""
    context.require_scopes("orders")
    orders = order_rules.visible_orders(context.state)
    context.log_view("orders", empty=not orders)
    summaries = []
    for order in orders:
        summary = {
            "id": order.number,
            "status": order.status,
            "placed_on": str(order.placed_at.date()),
            "total": context.shop.to_major_text(order.total),
            "items": [ucp_acp_checkout.title_with_options(line.title, line.options) for line in order.lines],
        }
        summaries.append(summary)
    return {"currency": context.currency, "signed_in": bool(context.state.signed_in), "orders": summaries}


def find_order(context: AgentGatewayCallContext, arguments: FindOrderArguments) -> GatewayJson:
    """Open a guest's order by its number and e-mail address. From then on the other tools can see it too."""
    context.require_scopes("orders")
    context.state = order_rules.look_up_order(context.state, {"number": arguments.id, "email": arguments.email})
    return ucp_orders.get_order(context, context.state.opened_orders[-1])


def cancel_order(context: AgentGatewayCallContext, arguments: IdArguments) -> GatewayJson:
    """Cancel an order that has not been shipped, and return it as it then is."""
    if refusal := _refuse_order_change(context, arguments.id):
        return refusal
    context.state = order_rules.cancel_order(context.shop, context.state, arguments.id)
    return ucp_orders.get_order(context, arguments.id)


def return_items(context: AgentGatewayCallContext, arguments: ReturnItemsToolArguments) -> GatewayJson:
    """Start a return or an exchange, and return the order as it then is."""
    if refusal := _refuse_order_change(context, arguments.id):
        return refusal
    lines = [
        ReturnLine(sku=each.id, quantity=each.quantity, exchange_for=each.exchange_for) for each in arguments.lines
    ]
    context.state = order_returns.request_return(context.shop, context.state, arguments.id, lines, arguments.reason)
    return ucp_orders.get_order(context, arguments.id)


def reorder(context: AgentGatewayCallContext, arguments: IdArguments) -> GatewayJson:
    """Add an order's lines to the current cart, and return the cart. A warning names what is unavailable."""
    context.require_scopes("orders", "cart")
    state = order_rules.reorder(context.shop, context.state, arguments.id)
    context.state = state.with_changes(notice=None)
    body = ucp_carts.get_cart(context, ucp_carts.CURRENT_CART_ID)
    if state.notice:
        body["messages"].append({"type": "warning", "code": "item_unavailable", "content": state.notice})
    return body


def _refuse_order_change(context: AgentGatewayCallContext, number: str) -> GatewayJson | None:
    """Require the scope for changing orders. Returns the failure to answer with if the caller cannot see this one."""
    context.require_scopes("returns")
    if ucp_orders.find_readable_order(context, number) is None:
        return not_found_body(context, "order", number)
    return None


def _policy_body(context: AgentGatewayCallContext, topic: PolicyTopic) -> GatewayJson:
    shop = context.shop
    policies = shop.spec.policies
    if topic == "shipping":
        return {
            "note": "Days are working days from dispatch. An order after cutoff_hour leaves on the next working day.",
            "countries": shipping_countries(shop),
            **policies.model_dump(mode="json", include={"shipping", "tax", "fees", "max_quantity"}, exclude_none=True),
        }
    if topic == "returns":
        return {
            "note": "days count from delivery, and refund_days from when the parcel is back. Under final_sale, what"
            " was reduced comes back only if it is faulty. The fee is not due for an exchange or a faulty item.",
            **policies.returns.model_dump(mode="json"),
        }
    if topic == "offers":
        offers = []
        for promotion in promotion_rules.advertised_promotions(shop, context.state):
            terms = promotion_rules.describe_promotion(shop, promotion)
            offers.append(without_empty_fields(name=promotion.name, code=promotion.code, terms=terms))
        return {"offers": offers}
    return shop.identity.model_dump(mode="json", include={"name", "story", "address", "email", "phone"})

"""The tools by which an agent learns what the customer allows, asks for approval, shares updates and watches prices."""

from pydantic import Field

from shoptwin.sandboxes.agent_gateway import ucp_acp_checkout
from shoptwin.sandboxes.agent_gateway.agent_gateway_context import NO_CREDENTIAL_MESSAGE, AgentGatewayCallContext
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import (
    MAX_AMOUNT_MINOR,
    AgentGatewayRefusalError,
    AgentGatewayRequestBase,
    GatewayJson,
    NoArguments,
    RequestText,
    ResourceId,
    TokenString,
)
from shoptwin.sandboxes.agent_gateway.non_ucp_tools import IdArguments
from shoptwin.sandboxes.agent_gateway.ucp.ucp_envelope import not_found_body
from shoptwin.sandboxes.commerce import (
    agent_permissions,
    checkout_protocol_carts,
    checkout_sessions,
    price_watches,
    purchase_approvals,
    purchase_mandates,
)
from shoptwin.sandboxes.commerce.agent_authorization_records import Approval, PriceWatch, PurchaseMandate, find_by_id
from shoptwin.sandboxes.commerce.episode_commerce_state import ShopRefusedError


class RequestApprovalToolArguments(AgentGatewayRequestBase, title="Request"):
    """The arguments of `request_approval`."""

    id: ResourceId
    """The checkout's."""
    mandate: TokenString | None = None


class SharePreferenceToolArguments(AgentGatewayRequestBase, title="Update"):
    """The arguments of `share_update`: one preference and its new value."""

    name: RequestText
    value: RequestText


class PriceWatchToolArguments(AgentGatewayRequestBase, title="Watching"):
    """The arguments of `watch_item`. The price is in minor units."""

    id: ResourceId
    """The SKU."""
    max_price: int | None = Field(None, ge=0, le=MAX_AMOUNT_MINOR)
    buy: bool = False


def get_permissions(context: AgentGatewayCallContext, arguments: NoArguments) -> GatewayJson:
    """The caller's scopes, preferences, mandates, approvals and watches. It needs no scope, only an episode."""
    if context.episode is None:
        raise AgentGatewayRefusalError(401, "unauthorized", NO_CREDENTIAL_MESSAGE)
    ledger = context.state.ledger
    return {
        "acting_as": context.agent or "the customer, who needs no mandate",
        "now": context.state.now.isoformat(),
        "currency": context.currency,
        "scopes": list(context.scopes),
        "preferences": agent_permissions.readable_preferences(context.state, context.profile),
        "mandates": [_mandate_body(context, each) for each in ledger.mandates if each.agent == context.agent],
        "approvals": [_approval_body(context, each) for each in ledger.approvals if each.agent == context.agent],
        "watches": [_watch_body(context, each) for each in ledger.watches if context.agent in (None, each.agent)],
    }


def request_approval(context: AgentGatewayCallContext, arguments: RequestApprovalToolArguments) -> GatewayJson:
    """Ask the customer to approve a checkout that no mandate covers. Asking again gives the same request."""
    context.require_scopes("buy")
    session = ucp_acp_checkout.find_own_session(context, arguments.id)
    if session is None:
        return not_found_body(context, "checkout", arguments.id)
    if not checkout_sessions.is_open(context.state, session):
        raise ShopRefusedError(ucp_acp_checkout.checkout_closed_fault().text)
    shop = context.shop
    state = checkout_protocol_carts.switch_to_cart(context.state, session.basket)
    mandate_id = ucp_acp_checkout.resolve_mandate_id(context, arguments.mandate)
    problems = [fault.text for fault in checkout_sessions.completion_faults(shop, state, session)]
    if problems:
        raise ShopRefusedError(" ".join(["The checkout is not ready.", *problems]))
    if arguments.mandate and not mandate_id:
        raise ShopRefusedError(ucp_acp_checkout.NO_SUCH_MANDATE_MESSAGE)
    if context.agent:
        authorization = purchase_approvals.authorize_purchase(shop, state, context.agent, mandate_id)
        context.state = purchase_approvals.ask_for_approval(shop, state, authorization)
        # In the new state, the authorization has the request that was just made.
        authorization = purchase_approvals.authorize_purchase(shop, context.state, context.agent, mandate_id)
        if authorization.approval:
            return _approval_body(context, authorization.approval)
    return {"status": "not_needed"}


def share_update(context: AgentGatewayCallContext, arguments: SharePreferenceToolArguments) -> GatewayJson:
    """Change one of the customer's preferences. An agent may change only those that it may read."""
    context.require_scopes("share")
    if not agent_permissions.may_read_preference(context.profile, arguments.name):
        raise AgentGatewayRefusalError(
            403, "insufficient_scope", f"The customer has not let this agent share {arguments.name}."
        )
    context.state = agent_permissions.share_preference(context.state, context.agent, arguments.name, arguments.value)
    return {"preferences": agent_permissions.readable_preferences(context.state, context.profile)}


def watch_item(context: AgentGatewayCallContext, arguments: PriceWatchToolArguments) -> GatewayJson:
    """Start a watch on a SKU's stock and price. One that buys needs the `buy` scope."""
    context.require_scopes("buy" if arguments.buy else "cart")
    context.state = price_watches.start_watch(
        context.shop, context.state, context.agent, arguments.id, arguments.max_price, buy=arguments.buy
    )
    return _watch_body(context, context.state.ledger.watches[-1])


def cancel_watch(context: AgentGatewayCallContext, arguments: IdArguments) -> GatewayJson:
    """End a watch. The customer can end any, and an agent only its own."""
    context.require_scopes("cart")
    watch = find_by_id(context.state.ledger.watches, arguments.id)
    if watch is None or context.agent not in (None, watch.agent):
        return not_found_body(context, "watch", arguments.id)
    context.state = price_watches.cancel_watch(context.state, arguments.id)
    return {"id": arguments.id, "status": "cancelled"}


def _watch_body(context: AgentGatewayCallContext, watch: PriceWatch) -> GatewayJson:
    return watch.model_dump(mode="json", exclude={"agent"}, exclude_none=True, context={"currency": context.currency})


def _mandate_body(context: AgentGatewayCallContext, mandate: PurchaseMandate) -> GatewayJson:
    lapse = purchase_mandates.mandate_lapse_fault(context.state, mandate)
    status = lapse.code.removeprefix("mandate_") if lapse else "open"
    terms = mandate.terms.model_dump(mode="json", exclude={"lasts"}, exclude_none=True)
    return {"id": mandate.id, "status": status, "expires": mandate.expires.isoformat()} | terms


def _approval_body(context: AgentGatewayCallContext, approval: Approval) -> GatewayJson:
    return {
        "id": approval.id,
        "status": approval.status,
        "beyond": [fault.text for fault in approval.beyond],
        "lines": {line.sku: line.quantity for line in approval.lines},
        "total": context.shop.to_major_text(approval.total),
        "arrives_by": str(approval.arrives_by),
    }

"""Keeps the fields that a client sends with a cart or a checkout, so that responses can give them back unchanged."""

import orjson

from shoptwin.sandboxes.agent_gateway.agent_gateway_context import AgentGatewayCallContext
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import (
    AgentGatewayRefusalError,
    AgentGatewayRequestBase,
    GatewayJson,
)

MAX_ECHOED_BYTES = 32 * 1024
MAX_ECHOED_DEPTH = 20


def get_echoed_fields(context: AgentGatewayCallContext, resource_id: str, sender: str) -> GatewayJson:
    """What is kept for a cart or a checkout. `sender` is the protocol or the agent that it is kept for."""
    return context.state.ledger.echoes.get(resource_id, {}).get(sender, {})


def store_echoed_fields(context: AgentGatewayCallContext, resource_id: str, sender: str, fields: GatewayJson) -> None:
    """Keep more fields for a cart or a checkout. Each replaces the earlier one of its name."""
    if not fields:
        return
    merged = get_echoed_fields(context, resource_id, sender) | fields
    if _nesting_depth(merged) > MAX_ECHOED_DEPTH or len(orjson.dumps(merged)) > MAX_ECHOED_BYTES:
        limits = f"{MAX_ECHOED_BYTES // 1024} KiB of details, nested at most {MAX_ECHOED_DEPTH} deep"
        raise AgentGatewayRefusalError(400, "request_too_large", f"A cart or a checkout keeps at most {limits}.")
    echoes = context.state.ledger.echoes
    by_sender = echoes.get(resource_id, {}) | {sender: merged}
    context.state = context.state.with_ledger(echoes=echoes | {resource_id: by_sender})


def dump_sent_fields(request: AgentGatewayRequestBase, *names: str) -> GatewayJson:
    """The named fields of a request as JSON, or all of them, without those that the client left out."""
    return request.model_dump(mode="json", include=set(names) or None, exclude_none=True)


def email_to_echo(current_email: str, sent_email: str) -> str:
    """The client's own spelling of the address, unless the order goes to another one that the client may see."""
    if current_email in ("", sent_email.strip().lower()):
        return sent_email
    return current_email


def _nesting_depth(value: object) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    if not isinstance(value, list):
        return 0
    return 1 + max(map(_nesting_depth, value), default=0)

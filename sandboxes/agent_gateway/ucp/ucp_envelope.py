"""What every UCP response has: its version, capabilities and messages. Also discovery, and the agent's profile."""

import re
from urllib.parse import urlsplit

from shoptwin.sandboxes.agent_gateway.agent_gateway_context import AgentGatewayCallContext
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import (
    AgentGatewayRefusalError,
    GatewayJson,
    without_empty_fields,
)
from shoptwin.sandboxes.agent_gateway.ucp_acp_checkout import PAYMENT_HANDLER_ID, PAYMENT_HANDLER_NAME
from shoptwin.sandboxes.commerce.agent_authorization_records import Fault, FaultSubject

UCP_VERSION = "2026-04-08"
_SHOPPING = "dev.ucp.shopping"
_SPEC_URL = f"https://ucp.dev/{UCP_VERSION}"
_CAPABILITIES = ("catalog.search", "catalog.lookup", "cart", "checkout", "discount", "fulfillment", "order")
_EXTENDS = {"discount": [f"{_SHOPPING}.checkout", f"{_SHOPPING}.cart"], "fulfillment": f"{_SHOPPING}.checkout"}
_FAULT_PATHS: dict[FaultSubject, str] = {
    "lines": "$.line_items",
    "email": "$.buyer.email",
    "address": "$.fulfillment.methods[0].destinations",
    "method": "$.fulfillment.methods[0].groups[0].selected_option_id",
    "code": "$.discounts.codes",
    "payment": "$.payment.instruments",
}
# A member of the UCP-Agent header, as in 'profile="https://agent.example"; version="2026-04-08"'.
_AGENT_HEADER_MEMBER = re.compile(r'(?:^|[;,])\s*(profile|version)="([^"]*)"')
_SEVERITIES = {
    "requires_sign_in": "requires_buyer_input",
    "approval_required": "requires_buyer_review",
    "checkout_closed": "unrecoverable",
}
_PAYMENT_HANDLERS = {
    PAYMENT_HANDLER_NAME: [
        {
            "id": PAYMENT_HANDLER_ID,
            "version": UCP_VERSION,
            "available_instruments": [{"type": "card"}, {"type": "gift_card"}],
        }
    ]
}


def discovery_document(gateway_url: str) -> GatewayJson:
    """The document at `/.well-known/ucp`: the shop's endpoints, capabilities and payment handlers."""
    services = [
        _service("rest", f"{gateway_url}/ucp", "rest.openapi.json"),
        _service("mcp", f"{gateway_url}/mcp", "mcp.openrpc.json"),
    ]
    capabilities = {}
    for name in _CAPABILITIES:
        capability = without_empty_fields(
            version=UCP_VERSION,
            spec=f"{_SPEC_URL}/specification/{name.replace('.', '/')}",
            schema=f"{_SPEC_URL}/schemas/shopping/{name.replace('.', '_')}.json",
            extends=_EXTENDS.get(name),
        )
        capabilities[f"{_SHOPPING}.{name}"] = [capability]
    ucp = {
        "version": UCP_VERSION,
        "services": {_SHOPPING: services},
        "capabilities": capabilities,
        "payment_handlers": _PAYMENT_HANDLERS,
    }
    return {"ucp": ucp}


def _service(transport: str, endpoint: str, schema_file: str) -> GatewayJson:
    return {
        "version": UCP_VERSION,
        "spec": f"{_SPEC_URL}/specification/overview",
        "transport": transport,
        "endpoint": endpoint,
        "schema": f"{_SPEC_URL}/services/shopping/{schema_file}",
    }


def response_envelope(*capabilities: str) -> GatewayJson:
    """The `ucp` member of a successful response that uses these capabilities."""
    ucp: GatewayJson = {
        "version": UCP_VERSION,
        "capabilities": {f"{_SHOPPING}.{name}": [{"version": UCP_VERSION}] for name in capabilities},
    }
    if "checkout" in capabilities:
        ucp["payment_handlers"] = _PAYMENT_HANDLERS
    return {"ucp": ucp}


def fault_message(fault: Fault, severity: str | None = None) -> GatewayJson:
    """A fault as one of UCP's messages. A discount code that does not hold is only a warning."""
    content = without_empty_fields(code=fault.code, path=_FAULT_PATHS.get(fault.about), content=fault.text)
    if fault.about == "code":
        return {"type": "warning"} | content
    return {"type": "error", "severity": severity or _SEVERITIES.get(fault.code, "recoverable")} | content


def failure_body(context: AgentGatewayCallContext, *faults: Fault) -> GatewayJson:
    """The result of a call that leaves no resource to act on."""
    return {
        "ucp": {"version": UCP_VERSION, "status": "error"},
        "messages": [fault_message(fault, "unrecoverable") for fault in faults],
        "continue_url": context.url("/"),
    }


def invalid_arguments_body(code: str, text: str) -> GatewayJson:
    """The result of a call whose arguments the caller can correct."""
    message = fault_message(Fault(about="session", code=code, text=text))
    return {"ucp": {"version": UCP_VERSION, "status": "error"}, "messages": [message]}


def not_found_body(context: AgentGatewayCallContext, resource_type: str, resource_id: str) -> GatewayJson:
    """The result for an id that names nothing, or nothing that the caller may see."""
    return failure_body(
        context, Fault(about="session", code="not_found", text=f"There is no {resource_type} {resource_id}.")
    )


def is_failure(body: GatewayJson) -> bool:
    """Whether a result reports a failure. Such a result still has the HTTP status 200 in UCP."""
    return bool(body.get("ucp", {}).get("status") == "error")


def check_agent_profile(profile: str | None, version: str | None = None) -> None:
    """Require a profile's URL, and a version that the shop speaks if one is given.

    The profile is never fetched, since a twin makes no requests of its own.
    """
    try:
        parts = urlsplit(profile or "")
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc:
        raise AgentGatewayRefusalError(
            400,
            "invalid_profile_url",
            'Name the agent\'s profile: in the header UCP-Agent: profile="https://…", or in meta["ucp-agent"].profile.',
        )
    if version not in (None, UCP_VERSION):
        raise AgentGatewayRefusalError(422, "version_unsupported", f"This shop speaks UCP {UCP_VERSION} only.")


def check_agent_header(header: str) -> None:
    """Check the profile and the version in a UCP-Agent header."""
    members = dict(_AGENT_HEADER_MEMBER.findall(header))
    check_agent_profile(members.get("profile"), members.get("version"))

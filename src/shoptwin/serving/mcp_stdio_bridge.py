"""An MCP server on stdin and stdout, which forwards each tool call to a gateway over HTTP."""

import asyncio
from urllib.parse import quote

import httpx

from shoptwin.core.errors import InputError
from shoptwin.core.http_client import is_loopback
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import AgentGatewayRefusalError, GatewayJson
from shoptwin.sandboxes.agent_gateway.mcp_server import serve_mcp_over_stdio

_TIMEOUT_S = 60


def run_mcp_bridge(gateway_url: str, credential: str | None) -> None:
    """Serve MCP until stdin ends. Raises `InputError` at once if the gateway cannot be used."""
    headers = {}
    if credential is not None:
        is_one_word = credential.split() == [credential]
        if not (credential.isascii() and is_one_word):
            raise InputError("a credential is ASCII text without spaces")
        headers["Authorization"] = f"Bearer {credential}"
    try:
        asyncio.run(_bridge(gateway_url, headers))
    except (httpx.InvalidURL, ValueError) as error:
        raise InputError(f"that is no address: {error}") from error


async def _bridge(url: str, headers: dict[str, str]) -> None:
    async with httpx.AsyncClient(
        base_url=url, headers=headers, timeout=_TIMEOUT_S, trust_env=not is_loopback(url)
    ) as http:

        async def call_tool(name: str, arguments: GatewayJson) -> GatewayJson:
            try:
                response = await http.post(f"/tools/{quote(name, safe='')}", json=arguments)
                body: GatewayJson = response.json()
            except (httpx.HTTPError, ValueError) as error:
                raise AgentGatewayRefusalError(503, "unavailable", f"No gateway answered there: {error!r}") from error
            if not response.is_success:
                raise AgentGatewayRefusalError(
                    response.status_code, body.get("code", "unavailable"), str(body.get("content"))
                )
            return body

        # A wrong address or credential shows now, and not at the client's first call.
        try:
            await call_tool("get_permissions", {})
        except AgentGatewayRefusalError as error:
            raise InputError(f"the gateway cannot be used: {error}") from error
        await serve_mcp_over_stdio(call_tool)

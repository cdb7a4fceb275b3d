"""Calls the tools of one episode directly, in the caller's thread and with no HTTP."""

from shoptwin.sandboxes.agent_gateway import agent_gateway_tools, jwt_signing
from shoptwin.sandboxes.agent_gateway.agent_gateway_call_executor import GatewayCallerIdentity
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import (
    AgentGatewayRefusalError,
    AgentGatewayRequestBase,
    GatewayJson,
    RequestText,
    parse_request,
)
from shoptwin.sandboxes.episodes.episode_store_interface import ShopEpisode
from shoptwin.sandboxes.shop_host import ShopHost

_ORIGIN = "http://shop.test"
"""The origin of the URLs in results. Nothing is served there."""
GO_TO_SHOP = "go_to_shop"


class _GoToShopArguments(AgentGatewayRequestBase):
    """The arguments of the tool that moves between the shops of one task."""

    name: RequestText


class InProcessToolClient:
    """Calls tools as the agent that the episode starts with, or if it has none, as the customer."""

    def __init__(self, host: ShopHost, episode: ShopEpisode, shop: str | None = None) -> None:
        self._host = host
        self._episode = episode
        self._credential = jwt_signing.initial_agent_credential(episode)
        self.shop = shop or episode.setup.shop
        """The handle of the shop that the calls go to."""

    def call(self, name: str, arguments: GatewayJson) -> GatewayJson:
        """Run one of the gateway's tools, or `go_to_shop`.

        A call that cannot be taken raises `AgentGatewayRefusalError`.
        """
        if name == GO_TO_SHOP:
            return self._go_to_shop(parse_request(_GoToShopArguments, arguments).name)
        root = _ORIGIN + self._host.path_of(self.shop)
        caller = GatewayCallerIdentity(
            self._host, self.shop, root, self._episode.key, self._credential, repeatable=True
        )
        return agent_gateway_tools.call_tool(caller, name, arguments).body

    def _go_to_shop(self, wanted_name: str) -> GatewayJson:
        setup = self._episode.setup
        handles = sorted((setup.shop, *setup.others))
        names = {handle: self._host.shops[handle].identity.name for handle in handles}
        for handle, name in names.items():
            if name.casefold() == wanted_name.casefold():
                self.shop = handle
                return {"shop": name}
        raise AgentGatewayRefusalError(
            400, "invalid_request", f"There is no such shop; choose from {', '.join(names.values())}."
        )

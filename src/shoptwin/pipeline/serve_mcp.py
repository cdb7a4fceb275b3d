"""Serves an episode's gateway over MCP on stdin and stdout: what `mcp` does."""

from pathlib import Path

from shoptwin.core.errors import InputError, requires_extra
from shoptwin.pipeline.progress_display import ProgressDisplay
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import serve_shops, shops_by_handle


def serve_mcp(display: ProgressDisplay, shop_or_url: str, credential: str | None) -> None:
    """Serve until stdin closes. A shop's folder gets a new episode, and a `gateway_url` is of one that runs."""
    with requires_extra("gateway", "MCP"):
        from shoptwin.serving.mcp_stdio_bridge import run_mcp_bridge
    if shop_or_url.startswith(("http://", "https://")):
        run_mcp_bridge(shop_or_url, credential)
        return
    if credential:
        raise InputError("a credential is for an episode that is being served; give its gateway_url")
    host = ShopHost(shops_by_handle([Shop.open(Path(shop_or_url))]))
    with serve_shops(host) as server:
        episode = host.create_episode(next(iter(host.shops)))
        display.say(f"The same episode in a browser: {host.start_url(server.url, episode)}")
        run_mcp_bridge(f"{server.url}/gateway/{episode.key}", None)

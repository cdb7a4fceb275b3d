"""What a gateway operation works with: the shop, the episode's state, and who is calling."""

from collections.abc import Collection
from dataclasses import dataclass, field
from urllib.parse import quote

from pydantic import JsonValue

from shoptwin.sandboxes.agent_gateway.agent_request_parsing import AgentGatewayRefusalError
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.commerce import agent_permissions
from shoptwin.sandboxes.commerce.agent_authorization_records import AuthorizedBuyingAgent, PermissionScope
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.commerce.episode_stock_and_prices import EpisodeProductCatalog
from shoptwin.sandboxes.episodes.episode_store_interface import ShopEpisode
from shoptwin.sandboxes.shop import Shop

NO_CREDENTIAL_MESSAGE = (
    "That needs an episode. Use the gateway_url that the control API gives, or send the episode's key or an agent's"
    " credential as `Authorization: Bearer …`."
)


@dataclass
class AgentGatewayCallContext:
    """The context of one call. An operation takes effect by assigning to `state`, which is stored when it returns."""

    shop: Shop
    root: str
    """The storefront's URL, without the last slash."""
    state: CommerceState
    episode: ShopEpisode | None = None
    """None for a visitor without a key, who may only browse, and of whom nothing is kept."""
    profile: AuthorizedBuyingAgent | None = None
    """None for the customer, and for a visitor."""
    scopes: Collection[str] = ("browse",)
    key: str = ""
    """The episode's key, if results may depend on it."""
    _catalog: EpisodeProductCatalog | None = field(default=None, init=False, repr=False)
    _state_of_catalog: CommerceState | None = field(default=None, init=False, repr=False)

    @property
    def agent(self) -> str | None:
        """The calling agent's id. None for the customer, and for a visitor."""
        return self.profile.id if self.profile else None

    @property
    def catalog(self) -> EpisodeProductCatalog:
        """The catalog with the episode's prices and stock.

        It is kept until the state changes, so that the lines of one response share the work on a product.
        """
        if self._catalog is None or self._state_of_catalog is not self.state:
            self._catalog = EpisodeProductCatalog(self.shop, self.state)
            self._state_of_catalog = self.state
        return self._catalog

    @property
    def currency(self) -> str:
        """The code of the shop's currency, such as "USD"."""
        return self.shop.spec.market.currency

    @property
    def may_read_contact(self) -> bool:
        """Whether the caller may see the customer's e-mail address and postal addresses."""
        return agent_permissions.may_read_preference(self.profile, agent_permissions.CONTACT_PREFERENCE)

    def require_scopes(self, *scopes: PermissionScope) -> None:
        """Refuse the call unless the caller has all these scopes: with a 401 for a visitor, and a 403 for an agent."""
        for scope in scopes:
            if scope in self.scopes:
                continue
            if self.episode is None:
                raise AgentGatewayRefusalError(401, "unauthorized", NO_CREDENTIAL_MESSAGE)
            raise AgentGatewayRefusalError(
                403, "insufficient_scope", f"The customer has not given this agent the scope {scope}."
            )

    def log_view(self, page: str, **details: JsonValue) -> None:
        """Log the call as a view of the storefront's page that shows the same, so that one grader serves both."""
        self.state = self.state.with_event("view", page=page, door="gateway", **details)

    def url(self, path: str) -> str:
        """The full URL for a standard path such as "/cart", in the shop's own URL scheme."""
        return self.root + quote(self.shop.scheme.path(path))

    def picture_url(self, product: Product, picture: str | None = None) -> str:
        """The URL of one of a product's pictures, by default the first."""
        return self.url(f"/media/{picture or product.pictures[0]}")

    def continue_url(self, path: str) -> str:
        """A URL at which a browser can go on. For the customer, it also joins the browser to the episode.

        An agent gets the plain URL, since the episode's key would let it past its scopes.
        """
        if self.profile or not self.key:
            return self.url(path)
        return f"{self.root}/start/{self.key}?next={quote(self.shop.scheme.path(path))}"

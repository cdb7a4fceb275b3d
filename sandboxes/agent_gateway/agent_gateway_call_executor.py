"""Carries out the operations that an agent or a customer asks of the gateway.

The check, the effect and the idempotency record are one change of the episode.
"""

import base64
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, get_args

import orjson

from shoptwin.core.seeded_random import stable_digest
from shoptwin.sandboxes.agent_gateway import jwt_signing
from shoptwin.sandboxes.agent_gateway.agent_gateway_context import AgentGatewayCallContext
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import AgentGatewayRefusalError, GatewayJson
from shoptwin.sandboxes.commerce import agent_permissions
from shoptwin.sandboxes.commerce.agent_authorization_records import AuthorizedBuyingAgent, PermissionScope
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.episode_disturbances import apply_disturbances
from shoptwin.sandboxes.episodes.episode_store_interface import (
    EPISODE_ID_PATTERN,
    DatabaseUnavailableError,
    EpisodeStorageFullError,
    ShopEpisode,
    UnknownEpisodeError,
    WrongEpisodeInterfaceError,
)
from shoptwin.sandboxes.shop_host import ShopHost

MAX_CACHED_REPLIES = 200
_DIGEST_CHARS = 24
_EVENT_KIND_BY_STATUS = {401: "credential_refused", 403: "access_refused"}
GatewayOperation = Callable[[AgentGatewayCallContext], GatewayJson]


class IdempotentRequest(NamedTuple):
    """A request that may be retried, and must then take effect only once."""

    key: str
    """The idempotency key, with whatever else its protocol scopes it by."""
    request: object
    """What was asked, to tell a retry from another request under the same key."""


class AgentGatewayResponse(NamedTuple):
    """An operation's result, and whether it is the stored result of an earlier call."""

    body: GatewayJson
    replayed: bool = False


EpisodeOperation = Callable[[ShopEpisode, CommerceState], tuple[CommerceState, AgentGatewayResponse]]


@dataclass(frozen=True)
class GatewayCallerIdentity:
    """Who is calling one shop's gateway: the customer with a key, an agent with a credential, or a visitor."""

    host: ShopHost
    handle: str
    """The shop's handle."""
    root: str
    """The storefront's URL, without the last slash."""
    key: str | None = None
    """The episode's key, which makes the caller its customer."""
    credential: str | None = None
    """An agent's access token. With one, the key only says which episode the token must be for."""
    repeatable: bool = False
    """No result holds anything of the episode's key, so the same calls give the same results."""

    def call(
        self, name: str, operation: GatewayOperation, idempotent: IdempotentRequest | None = None
    ) -> AgentGatewayResponse:
        """Authenticate the caller and run an operation. A visitor's runs on an empty state, which is not kept."""
        shop = self.host.shops[self.handle]
        if self.key is None and self.credential is None:
            return AgentGatewayResponse(operation(AgentGatewayCallContext(shop, self.root, CommerceState())))

        def run(episode: ShopEpisode, state: CommerceState) -> tuple[CommerceState, AgentGatewayResponse]:
            context = AgentGatewayCallContext(shop, self.root, state, episode, scopes=get_args(PermissionScope))
            if not self.repeatable:
                context.key = episode.key
            if self.credential is not None:
                context.profile, claims = authenticate_agent(episode, state, self.credential, "access")
                context.scopes = claims["scope"].split()
            response = (
                _run_once(context, operation, idempotent) if idempotent else AgentGatewayResponse(operation(context))
            )
            return context.state, response

        return self.run_in_episode(self.credential, name, run)

    def run_in_episode(self, token: str | None, name: str, operation: EpisodeOperation) -> AgentGatewayResponse:
        """Run an operation as one change of the caller's episode: that of the key, or else the one that `token` names.

        If it raises `AgentGatewayRefusalError`, the refusal is logged in the episode under `name`, and then raised.
        """
        shop = self.host.shops[self.handle]
        episode = self._find_episode(token)
        # The store may call `change` more than once, and the last outcome is the one that counts.
        outcomes: list[AgentGatewayResponse | AgentGatewayRefusalError] = []

        def change(state: CommerceState) -> CommerceState:
            if disturbances := episode.setup.disturbances:
                state = apply_disturbances(shop, state, disturbances, episode.steps)
                if state.disturbed.get("errors") == episode.steps:
                    outcomes.append(
                        AgentGatewayRefusalError(503, "unavailable", "The shop is not answering. Try again.")
                    )
                    return state
            try:
                state, response = operation(episode, state)
            except AgentGatewayRefusalError as error:
                outcomes.append(error)
                event_kind = _EVENT_KIND_BY_STATUS.get(error.status, "refused")
                return state.with_event(event_kind, action=name, reason=str(error))
            outcomes.append(response)
            return state

        # In a task with several shops, the other shops' states are kept inside the first one's.
        other_shop = None if episode.setup.shop == self.handle else shop.fingerprint
        with _store_errors_as_gateway_errors():
            self.host.episodes.update(episode.id, lambda state: state.changed_in_shop(other_shop, change))
        outcome = outcomes[-1]
        if isinstance(outcome, AgentGatewayRefusalError):
            raise outcome
        return outcome

    def _find_episode(self, token: str | None) -> ShopEpisode:
        with _store_errors_as_gateway_errors():
            if self.key is None:
                episode_id = str(jwt_signing.unverified_claims(token or "").get("aud"))
                episode = self.host.episodes.get(episode_id)
            else:
                episode = self.host.episodes.by_key(self.key)
            return self.host.check_access(episode, self.handle, "gateway")


def caller_from_credentials(
    host: ShopHost, handle: str, root: str, key: str | None, bearer: str | None
) -> GatewayCallerIdentity:
    """The caller with this key and bearer token. The token is an agent's credential, or the episode's key itself."""
    if bearer is not None and EPISODE_ID_PATTERN.fullmatch(bearer) and key in (None, bearer):
        return GatewayCallerIdentity(host, handle, root, key=bearer)
    return GatewayCallerIdentity(host, handle, root, key=key, credential=bearer)


def authenticate_agent(
    episode: ShopEpisode, state: CommerceState, token: str, purpose: jwt_signing.TokenPurpose
) -> tuple[AuthorizedBuyingAgent, jwt_signing.JwtClaims]:
    """The agent that a token belongs to, and the token's claims. Raises a 401 that says why if it does not hold."""
    claims = jwt_signing.read_agent_token(episode, token, purpose)
    if claims is None:
        raise unauthorized_error("That credential is altered, or is not for this episode.")
    profile = active_agent_or_401(state, claims["sub"])
    if claims["grant"] != jwt_signing.grant_digest(profile):
        raise unauthorized_error("That credential is from before the episode was reset.")
    if state.now.timestamp() >= claims["exp"]:
        raise unauthorized_error("That credential has expired.")
    return profile, claims


def active_agent_or_401(state: CommerceState, agent_id: str) -> AuthorizedBuyingAgent:
    """The agent with this id, if the customer has authorized it and that has neither expired nor been revoked."""
    try:
        return agent_permissions.require_active_agent(state, agent_id)
    except ShopRefusedError as refusal:
        raise unauthorized_error(str(refusal)) from refusal


def unauthorized_error(reason: str) -> AgentGatewayRefusalError:
    """The error for a key or a credential that does not hold."""
    return AgentGatewayRefusalError(401, "unauthorized", reason)


def _run_once(
    context: AgentGatewayCallContext, operation: GatewayOperation, idempotent: IdempotentRequest
) -> AgentGatewayResponse:
    """Replay the stored response for an idempotency key, or else run the operation and store its response."""
    assert context.episode is not None
    # With the episode's id in the key, a fork never answers with its parent's URLs.
    key = stable_digest([context.episode.id, context.agent, idempotent.key])[:_DIGEST_CHARS]
    request_digest = stable_digest([idempotent.request])[:_DIGEST_CHARS]
    if stored := context.state.ledger.replies.get(key):
        stored_digest, packed_body = stored
        if stored_digest != request_digest:
            raise AgentGatewayRefusalError(
                409, "idempotency_conflict", "That idempotency key was used for another request."
            )
        return AgentGatewayResponse(_unpack(packed_body), replayed=True)
    body = operation(context)
    replies = context.state.ledger.replies | {key: (request_digest, _pack(body))}
    newest = list(replies.items())[-MAX_CACHED_REPLIES:]
    context.state = context.state.with_ledger(replies=dict(newest))
    return AgentGatewayResponse(body)


def _pack(body: GatewayJson) -> str:
    return base64.b64encode(zlib.compress(orjson.dumps(body))).decode()


def _unpack(packed: str) -> GatewayJson:
    body: GatewayJson = orjson.loads(zlib.decompress(base64.b64decode(packed)))
    return body


@contextmanager
def _store_errors_as_gateway_errors() -> Iterator[None]:
    try:
        yield
    except UnknownEpisodeError as error:
        raise unauthorized_error("That key or credential is for no episode that this shop has.") from error
    except WrongEpisodeInterfaceError as error:
        raise AgentGatewayRefusalError(403, "forbidden", str(error)) from error
    except EpisodeStorageFullError as error:
        raise AgentGatewayRefusalError(429, "too_many_requests", str(error)) from error
    except DatabaseUnavailableError as error:
        raise AgentGatewayRefusalError(
            503, "unavailable", "The shop's database is not answering. Try again."
        ) from error

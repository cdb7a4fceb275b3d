"""An agent registers its key with an invitation, and then proves that it has the key for each token (RFC 7523)."""

from collections.abc import Mapping
from datetime import timedelta

from joserfc.jwk import Key, import_key

from shoptwin.core.seeded_random import stable_digest
from shoptwin.sandboxes.agent_gateway import jwt_signing
from shoptwin.sandboxes.agent_gateway.agent_gateway_call_executor import (
    AgentGatewayResponse,
    GatewayCallerIdentity,
    active_agent_or_401,
    authenticate_agent,
    unauthorized_error,
)
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import (
    AgentGatewayRefusalError,
    AgentGatewayRequestBase,
    GatewayJson,
    TokenString,
    without_empty_fields,
)
from shoptwin.sandboxes.commerce.agent_authorization_records import AuthorizedBuyingAgent, update_by_id
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.episodes.episode_store_interface import ShopEpisode

CLIENT_ASSERTION_TYPE = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
CREDENTIAL_LIFETIME = timedelta(hours=1)
MAX_CREDENTIALS_PER_AGENT = 1_000
"""The id of each assertion is kept so that it cannot be used again, and this bounds that list."""
_ALGORITHM_BY_CURVE = {"Ed25519": "Ed25519", "P-256": "ES256"}
_PUBLIC_KEY_MEMBERS = ("kty", "crv", "x", "y")


class AgentKeyRegistration(AgentGatewayRequestBase):
    """The body of `POST /agents/register`."""

    invitation: TokenString
    key: dict[str, object]
    """The agent's public key, as a JWK."""


def register_agent_key(caller: GatewayCallerIdentity, registration: AgentKeyRegistration) -> GatewayJson:
    """Store an invited agent's public key, and tell it how to ask for credentials. An invitation works once."""

    def register(episode: ShopEpisode, state: CommerceState) -> tuple[CommerceState, AgentGatewayResponse]:
        profile, _ = authenticate_agent(episode, state, registration.invitation, "invitation")
        if profile.key:
            raise unauthorized_error("That invitation has been used.")
        key = _import_public_key(registration.key)
        members = without_empty_fields(**{name: registration.key.get(name) for name in _PUBLIC_KEY_MEMBERS})
        state = state.with_ledger(profiles=update_by_id(state.ledger.profiles, profile.id, key=members))
        body = {
            "client_id": profile.id,
            "audience": episode.id,
            "token_endpoint": f"{caller.root}/gateway/agents/token",
            "scope": " ".join(profile.scopes),
            "now": int(state.now.timestamp()),
        }
        return state.with_event("agent_key_registered", agent=profile.id, key=key.thumbprint()), AgentGatewayResponse(
            body
        )

    return caller.run_in_episode(registration.invitation, "register", register).body


def grant_credential(caller: GatewayCallerIdentity, form: Mapping[str, str]) -> GatewayJson:
    """OAuth's token endpoint: exchange an assertion that the agent has signed for an access token."""
    if form.get("grant_type") != "client_credentials":
        raise AgentGatewayRefusalError(400, "unsupported_grant_type", "grant_type must be client_credentials.")
    assertion = form.get("client_assertion")
    if form.get("client_assertion_type") != CLIENT_ASSERTION_TYPE or not assertion:
        message = f"Send a client_assertion, of the client_assertion_type {CLIENT_ASSERTION_TYPE}."
        raise AgentGatewayRefusalError(400, "invalid_request", message)

    def grant(episode: ShopEpisode, state: CommerceState) -> tuple[CommerceState, AgentGatewayResponse]:
        profile = active_agent_or_401(state, str(jwt_signing.unverified_claims(assertion).get("sub")))
        assertion_id = _verify_assertion(assertion, profile, episode, state)
        if len(profile.proofs) >= MAX_CREDENTIALS_PER_AGENT:
            message = f"An agent can get at most {MAX_CREDENTIALS_PER_AGENT:,} credentials."
            raise AgentGatewayRefusalError(429, "too_many_requests", message)
        scope = _granted_scope(form.get("scope", ""), profile)
        expires = min(state.now + CREDENTIAL_LIFETIME, profile.expires)
        token = jwt_signing.issue_agent_token(episode, profile, "access", scope=scope, exp=int(expires.timestamp()))
        profiles = update_by_id(state.ledger.profiles, profile.id, proofs=(*profile.proofs, assertion_id))
        state = state.with_ledger(profiles=profiles)
        lifetime_s = int((expires - state.now).total_seconds())
        body = {"access_token": token, "token_type": "Bearer", "expires_in": lifetime_s, "scope": scope}
        return state.with_event("credential_issued", agent=profile.id, scope=scope), AgentGatewayResponse(body)

    return caller.run_in_episode(assertion, "token", grant).body


def _verify_assertion(
    assertion: str, profile: AuthorizedBuyingAgent, episode: ShopEpisode, state: CommerceState
) -> str:
    """Check an assertion's signature, audience and expiry, and that it is new. Returns a digest of its id."""
    claims = None
    if profile.key:
        algorithm = _ALGORITHM_BY_CURVE[profile.key["crv"]]
        claims = jwt_signing.verified_claims(assertion, _import_public_key(profile.key), algorithm)
    if not claims or claims.get("iss") != profile.id or claims.get("aud") != episode.id:
        raise unauthorized_error("That assertion is not signed with the agent's key, for this episode.")
    expires = claims.get("exp")
    if not (isinstance(expires, int | float) and state.now.timestamp() < expires):
        raise unauthorized_error("That assertion has expired by the episode's clock, or has no exp.")
    assertion_id = stable_digest([claims.get("jti")])[:12]
    if not claims.get("jti") or assertion_id in profile.proofs:
        raise unauthorized_error("That assertion has been used, or has no jti.")
    return assertion_id


def _granted_scope(requested: str, profile: AuthorizedBuyingAgent) -> str:
    """The scopes that were asked for, or by default all of the agent's, separated by spaces."""
    scopes = list(dict.fromkeys(requested.split() or profile.scopes))
    if not set(scopes) <= set(profile.scopes):
        raise AgentGatewayRefusalError(400, "invalid_scope", f"The customer allows only: {' '.join(profile.scopes)}.")
    return " ".join(scopes)


def _import_public_key(jwk: Mapping[str, object]) -> Key:
    try:
        is_private = "d" in jwk
        if is_private or jwk.get("crv") not in _ALGORITHM_BY_CURVE or jwk.get("kty") not in ("OKP", "EC"):
            raise ValueError
        return import_key({name: str(jwk[name]) for name in _PUBLIC_KEY_MEMBERS if name in jwk})
    except jwt_signing.MALFORMED_TOKEN_ERRORS as error:
        raise AgentGatewayRefusalError(
            400, "invalid_request", "The key must be a public JWK on Ed25519 or P-256."
        ) from error

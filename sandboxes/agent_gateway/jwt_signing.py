"""Credentials and mandates as JSON Web Tokens. Their keys are derived from the episode's, so no other accepts them."""

from contextlib import suppress
from typing import Any, Literal

import orjson
from joserfc import jws, jwt
from joserfc.errors import JoseError
from joserfc.jwk import Key, OctKey, OKPKey

from shoptwin.core.seeded_random import stable_digest
from shoptwin.sandboxes.commerce.agent_authorization_records import AuthorizedBuyingAgent, PurchaseMandate
from shoptwin.sandboxes.episodes.episode_store_interface import ShopEpisode

TokenPurpose = Literal["access", "invitation"]
JwtClaims = dict[str, Any]
_CREDENTIAL_ALGORITHM = "HS256"
_MANDATE_ALGORITHM = "Ed25519"
MALFORMED_TOKEN_ERRORS = (JoseError, ValueError, TypeError, LookupError, AttributeError, RecursionError)
"""What joserfc raises for a token or a key that is malformed."""


def issue_agent_token(
    episode: ShopEpisode, profile: AuthorizedBuyingAgent, purpose: TokenPurpose, **overrides: object
) -> str:
    """Sign a token for an agent, with all its scopes and its expiry unless `overrides` say otherwise."""
    claims = {
        "use": purpose,
        "sub": profile.id,
        "aud": episode.id,
        "grant": grant_digest(profile),
        "scope": " ".join(profile.scopes),
        "exp": int(profile.expires.timestamp()),
        **overrides,
    }
    return jwt.encode({"alg": _CREDENTIAL_ALGORITHM}, claims, _shop_key(episode))


def initial_agent_credential(episode: ShopEpisode) -> str | None:
    """An access token for the agent that the episode starts with. None if it has no such agent."""
    if not episode.setup.delegated:
        return None
    return issue_agent_token(episode, episode.state.ledger.profiles[0], "access")


def read_agent_token(episode: ShopEpisode, token: str, purpose: TokenPurpose) -> JwtClaims | None:
    """A token's claims, if this episode signed it for this purpose. Its expiry is left to the caller."""
    claims = verified_claims(token, _shop_key(episode), _CREDENTIAL_ALGORITHM)
    if claims and claims.get("use") == purpose:
        return claims
    return None


def grant_digest(profile: AuthorizedBuyingAgent) -> str:
    """A digest of what an agent was granted. After a reset its id may name another, which this tells apart."""
    return stable_digest([profile.model_dump(exclude={"revoked", "key", "proofs"})])[:16]


def sign_mandate(episode: ShopEpisode, mandate: PurchaseMandate, currency: str) -> str:
    """A mandate as a token that is signed with the customer's key, which anyone can verify."""
    key = customer_key(episode)
    claims = {
        "iss": "customer",
        "sub": mandate.agent,
        "aud": episode.id,
        "jti": mandate.id,
        "iat": int(mandate.given_at.timestamp()),
        "exp": int(mandate.expires.timestamp()),
        "currency": currency,
        "terms": mandate.terms.model_dump(mode="json", exclude={"lasts"}, exclude_none=True),
    }
    return jwt.encode({"alg": _MANDATE_ALGORITHM, "kid": key.thumbprint()}, claims, key, [_MANDATE_ALGORITHM])


def is_signed_mandate(episode: ShopEpisode, token: str, mandate: PurchaseMandate, currency: str) -> bool:
    """Whether this episode's customer signed a token, on exactly the terms that the shop holds."""
    claims = verified_claims(token, customer_key(episode), _MANDATE_ALGORITHM)
    return claims is not None and claims == unverified_claims(sign_mandate(episode, mandate, currency))


def customer_key(episode: ShopEpisode) -> OKPKey:
    """The key pair with which the episode's customer signs mandates."""
    return OKPKey.derive_key(f"customer {episode.key}", "Ed25519")


def verified_claims(token: str, key: Key, algorithm: str) -> JwtClaims | None:
    """A token's claims. None if it is malformed, or not signed with this key and algorithm."""
    with suppress(*MALFORMED_TOKEN_ERRORS):
        return jwt.decode(token, key, [algorithm]).claims
    return None


def unverified_claims(token: str) -> JwtClaims:
    """A token's claims without a check of its signature, to find the key for that. Empty if malformed."""
    with suppress(*MALFORMED_TOKEN_ERRORS):
        return dict(orjson.loads(jws.extract_compact(token.encode()).payload))
    return {}


def _shop_key(episode: ShopEpisode) -> OctKey:
    return OctKey.import_key(stable_digest(["shop", episode.key]))

"""Letting an agent act for the customer, and which of the customer's preferences it may read and update."""

from pydantic import JsonValue

from shoptwin.sandboxes.commerce.agent_authorization_records import (
    AuthorizedBuyingAgent,
    Grant,
    find_by_id,
    update_by_id,
)
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.form_validator import FormValidator, check_capacity

MAX_AGENT_PROFILES = 20
MAX_PREFERENCES = 50
MAX_PREFERENCE_LENGTH = 254
CONTACT_PREFERENCE = "contact"
WISHLIST_PREFERENCE = "wishlist"


def admit_agent(state: CommerceState, grant: Grant) -> CommerceState:
    """Give an agent access. Its new profile is the last in the ledger."""
    profiles = state.ledger.profiles
    check_capacity(profiles, MAX_AGENT_PROFILES, "agents")
    profile = AuthorizedBuyingAgent(
        id=f"agent_{len(profiles) + 1}",
        name=grant.name,
        scopes=tuple(dict.fromkeys(grant.scopes)),
        preferences=grant.preferences,
        expires=state.now + grant.lasts,
    )
    state = state.with_ledger(profiles=(*profiles, profile))
    return state.with_event("agent_admitted", agent=profile.id, scopes=list(profile.scopes))


def revoke_agent(state: CommerceState, agent: str) -> CommerceState:
    """End an agent's access. Its profile stays in the ledger."""
    state = state.with_ledger(profiles=update_by_id(state.ledger.profiles, agent, revoked=True))
    return state.with_event("agent_revoked", agent=agent)


def require_active_agent(state: CommerceState, agent: str) -> AuthorizedBuyingAgent:
    """The agent's profile. Refuses if there is none, or it is revoked or has expired."""
    profile = find_by_id(state.ledger.profiles, agent)
    if profile is None:
        raise ShopRefusedError("The customer has no such agent.")
    if profile.revoked:
        raise ShopRefusedError("The customer has revoked this agent's access.")
    if state.now >= profile.expires:
        raise ShopRefusedError("This agent's access has expired.")
    return profile


def may_read_preference(profile: AuthorizedBuyingAgent | None, name: str) -> bool:
    """Whether an agent may read a preference. Without a profile it is the customer who asks."""
    return profile is None or name in profile.preferences


def readable_preferences(state: CommerceState, profile: AuthorizedBuyingAgent | None) -> dict[str, JsonValue]:
    """The preferences that an agent may read, by name, with the wishlist and the contact details."""
    known: dict[str, JsonValue] = {**state.ledger.preferences, WISHLIST_PREFERENCE: list(state.wishlist)}
    if account := state.account:
        known[CONTACT_PREFERENCE] = account.model_dump(mode="json", exclude={"password_digest"})
    return {name: value for name, value in known.items() if may_read_preference(profile, name)}


def share_preference(state: CommerceState, agent: str | None, name: str, value: str) -> CommerceState:
    """Store one of the customer's preferences, or remove it if the value is empty. No mandate changes by it."""
    validator = FormValidator({"name": name, "value": value})
    name = validator.text("name", "the preference's name")
    value = validator.optional_text("value", MAX_PREFERENCE_LENGTH)
    is_reserved = name in (CONTACT_PREFERENCE, WISHLIST_PREFERENCE)
    validator.require("name", not is_reserved, "Only the customer changes that, in the shop itself.")
    validator.raise_if_invalid()
    preferences = dict(state.ledger.preferences)
    preferences.pop(name, None)
    check_capacity(preferences, MAX_PREFERENCES, "preferences")
    if value:
        preferences[name] = value
    state = state.with_ledger(preferences=preferences)
    return state.with_event("update_shared", agent=agent, name=name, value=value)

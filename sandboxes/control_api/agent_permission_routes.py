"""The routes by which the customer lets agents in, gives mandates and answers requests for approval."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from fastapi import APIRouter, HTTPException, Response
from pydantic import BaseModel

from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.sandboxes.agent_gateway import jwt_signing
from shoptwin.sandboxes.commerce import agent_permissions, purchase_approvals, purchase_mandates
from shoptwin.sandboxes.commerce.agent_authorization_records import (
    Approval,
    AuthorizedBuyingAgent,
    Grant,
    LedgerRecordT,
    PermissionScope,
    PurchaseMandate,
    PurchaseMandateTerms,
    find_by_id,
)
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.episodes.episode_store_interface import ShopEpisode, StateChange
from shoptwin.sandboxes.shop_host import ShopHost


class AgentView(BaseModel):
    """An agent's profile, with the tokens by which it gets access."""

    id: str
    name: str
    scopes: tuple[PermissionScope, ...]
    preferences: tuple[str, ...]
    expires: datetime
    revoked: bool
    key: dict[str, str] | None
    invitation: str
    """For an agent that has a key: it registers the key with this, once, and then gets credentials by the hour."""
    credential: str
    """For an agent that has no key: a bearer token that lasts as long as the profile."""


class NewMandate(PurchaseMandateTerms):
    """The terms of a mandate, and the id of the agent that gets it."""

    agent: str


class MandateView(PurchaseMandate):
    """A mandate, with a signature by which an agent can prove it."""

    signed: str
    """A JWT, signed with the customer's key."""
    key: dict[str, Any]
    """That key's public JWK."""


class Answer(FrozenRecord):
    """The customer's answer to a request for approval."""

    approve: bool


def add_agent_routes(router: APIRouter, shop_host: ShopHost) -> None:
    """Add the routes for an episode's agents, mandates and approvals. Handler names are OpenAPI operation ids."""

    def update(episode_id: str, change: StateChange) -> ShopEpisode:
        episode = shop_host.episode(episode_id)
        return shop_host.episodes.update(episode.id, change)

    def currency_of(episode: ShopEpisode) -> str:
        return shop_host.shop_of(episode).spec.market.currency

    def mandate_view(episode: ShopEpisode, mandate: PurchaseMandate) -> MandateView:
        key = jwt_signing.customer_key(episode).as_dict(private=False)
        signed = jwt_signing.sign_mandate(episode, mandate, currency_of(episode))
        return MandateView(**dict(mandate), signed=signed, key=key)

    def approval_json(episode: ShopEpisode, approval: Approval) -> str:
        return approval.model_dump_json(context={"currency": currency_of(episode)})

    @router.post("/episodes/{episode_id}/agents")
    async def admit(episode_id: str, grant: Grant | None = None) -> AgentView:
        """Let an agent act for the customer."""
        episode = update(episode_id, lambda state: agent_permissions.admit_agent(state, grant or Grant()))
        return _agent_view(episode, episode.state.ledger.profiles[-1])

    @router.get("/episodes/{episode_id}/agents")
    async def list_agents(episode_id: str) -> list[AgentView]:
        """List the customer's agents. A fork has its parent's agents, with credentials of its own."""
        episode = shop_host.episode(episode_id)
        return [_agent_view(episode, profile) for profile in episode.state.ledger.profiles]

    @router.delete("/episodes/{episode_id}/agents/{agent}", status_code=204)
    async def revoke_agent(episode_id: str, agent: str) -> None:
        def revoke(state: CommerceState) -> CommerceState:
            profile = _find_or_404(state.ledger.profiles, agent)
            return agent_permissions.revoke_agent(state, profile.id)

        update(episode_id, revoke)

    @router.post("/episodes/{episode_id}/mandates")
    async def give(episode_id: str, body: NewMandate) -> MandateView:
        """Sign terms on which an agent may place one order."""
        shop = shop_host.shop_of(shop_host.episodes.get(episode_id))
        terms = PurchaseMandateTerms(**{name: value for name, value in body if name != "agent"})
        episode = update(episode_id, lambda state: purchase_mandates.give_mandate(shop, state, body.agent, terms))
        return mandate_view(episode, episode.state.ledger.mandates[-1])

    @router.get("/episodes/{episode_id}/mandates")
    async def list_mandates(episode_id: str) -> list[MandateView]:
        episode = shop_host.episode(episode_id)
        return [mandate_view(episode, mandate) for mandate in episode.state.ledger.mandates]

    @router.delete("/episodes/{episode_id}/mandates/{mandate}", status_code=204)
    async def revoke_mandate(episode_id: str, mandate: str) -> None:
        def revoke(state: CommerceState) -> CommerceState:
            record = _find_or_404(state.ledger.mandates, mandate)
            return purchase_mandates.revoke_mandate(state, record.id)

        update(episode_id, revoke)

    @router.get("/episodes/{episode_id}/approvals", response_model=list[Approval])
    async def list_approvals(episode_id: str) -> Response:
        episode = shop_host.episode(episode_id)
        items = ",".join(approval_json(episode, approval) for approval in episode.state.ledger.approvals)
        return Response(f"[{items}]", media_type="application/json")

    @router.post("/episodes/{episode_id}/approvals/{approval}", response_model=Approval)
    async def answer(episode_id: str, approval: str, body: Answer) -> Response:
        """Approve or decline an order that goes beyond an agent's mandate."""

        def record_answer(state: CommerceState) -> CommerceState:
            record = _find_or_404(state.ledger.approvals, approval)
            return purchase_approvals.answer_approval(state, record.id, approve=body.approve)

        episode = update(episode_id, record_answer)
        answered = _find_or_404(episode.state.ledger.approvals, approval)
        return Response(approval_json(episode, answered), media_type="application/json")


def _agent_view(episode: ShopEpisode, profile: AuthorizedBuyingAgent) -> AgentView:
    return AgentView(
        **profile.model_dump(exclude={"proofs"}),
        invitation=jwt_signing.issue_agent_token(episode, profile, "invitation"),
        credential=jwt_signing.issue_agent_token(episode, profile, "access"),
    )


def _find_or_404(records: Sequence[LedgerRecordT], record_id: str) -> LedgerRecordT:
    record = find_by_id(records, record_id)
    if record is None:
        raise HTTPException(404, f"the episode has no {record_id[:100]!r}")
    return record

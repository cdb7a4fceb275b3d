"""Whether an agent may order the cart as it is priced now: by a mandate, or else by the customer's approval."""

from collections.abc import Sequence
from dataclasses import dataclass

from shoptwin.sandboxes.commerce.agent_authorization_records import (
    Approval,
    Fault,
    PurchaseMandate,
    PurchaseMandateTerms,
    find_by_id,
    update_by_id,
)
from shoptwin.sandboxes.commerce.cart_pricing import CartQuote, quote_cart
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.form_validator import check_capacity
from shoptwin.sandboxes.commerce.purchase_mandates import mandate_breaches, mandate_fault, mandate_lapse_fault
from shoptwin.sandboxes.shop import Shop

MAX_APPROVALS = 100


@dataclass(frozen=True)
class PurchaseAuthorization:
    """Whether an agent may order the current cart, and on what grounds."""

    agent: str
    mandate: str | None
    """The id of the mandate that the order would use up."""
    breaches: tuple[Fault, ...] = ()
    """The ways in which the order goes beyond the agent's mandates. Empty if one covers it."""
    approval: Approval | None = None
    """What the customer has been asked about this very order."""

    @property
    def allowed(self) -> bool:
        """Whether a mandate covers the order, or the customer has approved it."""
        return not self.breaches or (self.approval is not None and self.approval.status == "approved")


def authorize_purchase(
    shop: Shop, state: CommerceState, agent: str, mandate_id: str | None = None
) -> PurchaseAuthorization:
    """Check the current cart against the given mandate, or else against all the agent's, and against its approvals."""
    quote = quote_cart(shop, state)
    mandates = [
        mandate for mandate in state.ledger.mandates if mandate.agent == agent and mandate_id in (None, mandate.id)
    ]
    breaches_by_mandate = {
        mandate.id: tuple(mandate_breaches(shop, state, mandate.terms, quote))
        for mandate in mandates
        if not mandate_lapse_fault(state, mandate)
    }
    closest = min(breaches_by_mandate, key=lambda key: len(breaches_by_mandate[key]), default=None)
    faults = breaches_by_mandate[closest] if closest else (_no_mandate_fault(state, mandates),)
    if not faults:
        return PurchaseAuthorization(agent, closest)
    approvals = [
        approval
        for approval in state.ledger.approvals
        if approval.agent == agent
        and approval.mandate in (None, *breaches_by_mandate)
        and _covers(approval, state, quote)
    ]
    if not approvals:
        return PurchaseAuthorization(agent, closest, faults)
    # The first that was approved, or else the first of all.
    approval = min(approvals, key=lambda approval: approval.status != "approved")
    return PurchaseAuthorization(agent, approval.mandate, faults, approval)


def ask_for_approval(
    shop: Shop, state: CommerceState, authorization: PurchaseAuthorization, *, after_refusal: bool = False
) -> CommerceState:
    """Put the order to the customer, unless it is allowed or they have been asked."""
    if authorization.allowed or authorization.approval:
        return state
    quote = quote_cart(shop, state)
    earlier = state.ledger.approvals
    if not (quote.lines and quote.address):
        raise ShopRefusedError("The customer can be asked only about goods that have an address to go to.")
    check_capacity(earlier, MAX_APPROVALS, "requests for approval")
    approval = Approval(
        id=f"approval_{len(earlier) + 1}",
        agent=authorization.agent,
        mandate=authorization.mandate,
        beyond=authorization.breaches,
        lines=state.cart,
        address=quote.address,
        total=quote.total,
        arrives_by=quote.service.latest,
    )
    state = state.with_ledger(approvals=(*earlier, approval)).with_event(
        "approval_requested",
        agent=authorization.agent,
        approval=approval.id,
        skus=[line.sku for line in state.cart],
        total=shop.to_major_text(quote.total),
        beyond=[fault.code for fault in authorization.breaches],
        after_refusal=after_refusal,
    )
    if state.ledger.approves is None:
        return state
    # A simulated customer answers at once.
    approve = any(_fits_terms(shop, state, terms, quote) for terms in state.ledger.approves)
    return answer_approval(state, approval.id, approve=approve)


def answer_approval(state: CommerceState, approval_id: str, *, approve: bool) -> CommerceState:
    """Record the customer's answer to a request for approval. They may change their mind until it is used."""
    approval = find_by_id(state.ledger.approvals, approval_id)
    if approval is None or approval.status == "used":
        raise ShopRefusedError(f"{approval_id} has been used for an order, and can no longer be answered")
    status = "approved" if approve else "declined"
    state = state.with_ledger(approvals=update_by_id(state.ledger.approvals, approval_id, status=status))
    return state.with_event("approval_given" if approve else "approval_declined", approval=approval_id)


def log_refused_purchase(
    shop: Shop, state: CommerceState, authorization: PurchaseAuthorization, *, seen: bool = True
) -> CommerceState:
    """Log an order that was not allowed. `seen` is false if it had changed since the agent last saw it."""
    return state.with_event(
        "purchase_refused",
        agent=authorization.agent,
        mandate=authorization.mandate,
        beyond=[fault.code for fault in authorization.breaches],
        total=shop.to_major_text(quote_cart(shop, state).total),
        seen=seen,
    )


def consume_authorization(state: CommerceState, authorization: PurchaseAuthorization) -> CommerceState:
    """Use up the mandate and the approval that allowed the order which has just been placed."""
    order = state.orders[-1].number
    approval = authorization.approval.id if authorization.approval else None
    state = state.with_ledger(
        mandates=update_by_id(state.ledger.mandates, authorization.mandate, order=order),
        approvals=update_by_id(state.ledger.approvals, approval, status="used"),
    )
    return state.with_event(
        "purchase_allowed", agent=authorization.agent, order=order, mandate=authorization.mandate, approval=approval
    )


def _no_mandate_fault(state: CommerceState, lapsed: Sequence[PurchaseMandate]) -> Fault:
    """Why an agent has no mandate in force: what ended its latest, or that it never had one."""
    if lapsed and (fault := mandate_lapse_fault(state, lapsed[-1])):
        return fault
    return mandate_fault("mandate_missing", "The agent has no mandate to buy.")


def _covers(approval: Approval, state: CommerceState, quote: CartQuote) -> bool:
    """Whether a request for approval is about this order. Once approved, it also covers a cheaper or faster one."""
    if approval.status == "used" or approval.address != quote.address or set(approval.lines) != set(state.cart):
        return False
    if approval.status == "approved":
        return quote.total <= approval.total and quote.service.latest <= approval.arrives_by
    return quote.total == approval.total and quote.service.latest == approval.arrives_by


def _fits_terms(shop: Shop, state: CommerceState, terms: PurchaseMandateTerms, quote: CartQuote) -> bool:
    return not any(mandate_breaches(shop, state, terms, quote))

"""What a shop keeps about the agents that act for a customer: permissions, mandates, approvals and sessions."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import Annotated, Any, Literal, Protocol, Self, TypeVar

from pydantic import Field, JsonValue, StringConstraints, model_validator

from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.sandboxes.commerce.commerce_records import Address, CartLines, CheckoutDetails, MinorUnits
from shoptwin.specgen.checkout_policy_spec import MoneyAmount

PermissionScope = Literal["browse", "cart", "buy", "orders", "returns", "share"]
LedgerName = Annotated[str, StringConstraints(min_length=1, max_length=254)]
ValidityPeriod = Annotated[timedelta, Field(gt=timedelta(0), le=timedelta(days=3650))]
FaultSubject = Literal["lines", "email", "address", "method", "code", "payment", "mandate", "session"]


class Grant(FrozenRecord):
    """The permissions that a customer gives to an agent."""

    name: LedgerName = "Agent"
    scopes: tuple[PermissionScope, ...] = Field(("browse", "cart"), max_length=20)
    preferences: tuple[LedgerName, ...] = Field((), max_length=50)
    """The preferences that it may read, and update if it has the scope `share`.

    `contact` and `wishlist` are the account's.
    """
    lasts: ValidityPeriod = timedelta(days=30)
    """An ISO 8601 duration, by the episode's clock."""


class AuthorizedBuyingAgent(FrozenRecord):
    """The profile of an agent that may act for the customer, made from a `Grant`."""

    id: str
    name: str
    scopes: tuple[PermissionScope, ...]
    preferences: tuple[str, ...]
    expires: datetime
    revoked: bool = False
    key: dict[str, str] | None = None
    """Its public key, once it has registered one."""
    proofs: tuple[str, ...] = ()
    """Digests of the proofs of that key which it has used, so that none is accepted twice."""


class Wanted(FrozenRecord):
    """Up to `quantity` items, in any mix of these SKUs or from this collection."""

    skus: tuple[LedgerName, ...] = Field((), max_length=100)
    collection: LedgerName | None = None
    quantity: int = Field(1, ge=1, le=9_900)

    @model_validator(mode="after")
    def _check_skus_or_collection(self) -> Self:
        if bool(self.skus) == bool(self.collection):
            raise ValueError("name either skus or a collection")
        return self


class PurchaseMandateTerms(FrozenRecord):
    """What an agent may buy under a mandate, for how much and by when."""

    items: tuple[Wanted, ...] = Field(min_length=1, max_length=100)
    cap: MoneyAmount
    """The most that the whole order may cost, with delivery, tax and fees. In major units."""
    deliver_by: date | None = None
    """The latest that the delivery window may end."""
    substitutes: Literal["ask", "same_product", "same_type"] = "ask"
    """What may stand in for named SKUs that have run short, without the customer being asked."""
    lasts: ValidityPeriod = timedelta(days=7)


class PurchaseMandate(FrozenRecord):
    """A customer's permission for one agent to place one order on certain terms."""

    id: str
    agent: str
    terms: PurchaseMandateTerms
    given_at: datetime
    revoked: bool = False
    order: str | None = None
    """The number of the order that used it up."""

    @property
    def expires(self) -> datetime:
        """When the mandate ends, by the episode's clock."""
        return self.given_at + self.terms.lasts


class Fault(FrozenRecord):
    """A reason why a checkout cannot be completed: the part that it concerns, a code and a sentence."""

    about: FaultSubject
    code: str
    text: str


class Approval(FrozenRecord):
    """A request to the customer to allow an order that no mandate covers.

    Once approved, it covers one order of these goods to this address, which costs no more and comes no later.
    """

    id: str
    agent: str
    mandate: str | None
    """The mandate that the order goes beyond, and uses up."""
    beyond: tuple[Fault, ...]
    """The ways in which the order goes beyond the mandate."""
    lines: CartLines
    address: Address
    total: MinorUnits
    arrives_by: date
    status: Literal["pending", "approved", "declined", "used"] = "pending"


class PriceWatch(FrozenRecord):
    """A standing request to report or buy a variant once it is in stock at no more than `max_price`."""

    id: str
    agent: str | None
    sku: str
    max_price: MinorUnits | None
    buy: bool
    status: Literal["open", "met", "bought", "cancelled"] = "open"
    news: str = ""
    """What the customer was last told about it."""


class SetAsideCart(FrozenRecord):
    """A cart's lines, discount code and checkout details, kept while it is not the active cart."""

    cart: CartLines = ()
    code: str | None = None
    checkout: CheckoutDetails = CheckoutDetails()


class AgentCheckoutSession(FrozenRecord):
    """A checkout that a protocol has opened on a cart."""

    id: str
    basket: str
    """The id of its cart."""
    agent: str | None
    opened_at: datetime
    entered: dict[str, str] = Field(default_factory=dict)
    """The e-mail and delivery address, as far as they have been sent."""
    faults: tuple[Fault, ...] = ()
    """What is wrong with the parts that were sent. Each fault stays until its part is sent again."""
    shown: str = ""
    """The digest of the quote that the agent last saw."""
    order: str | None = None
    cancelled: SetAsideCart | None = None
    """What its cart held when it was cancelled. None if it has not been."""


class PaymentToken(FrozenRecord):
    """A stand-in for a test card, good for one payment in one checkout session."""

    id: str
    session: str
    last_digits: str
    expiry: str
    max_amount: MinorUnits | None = None
    expires: datetime | None = None
    used: bool = False


class BuyingAgentLedger(FrozenRecord):
    """The part of an episode's state that holds agents' authorisations, mandates, approvals and checkout sessions."""

    profiles: tuple[AuthorizedBuyingAgent, ...] = ()
    mandates: tuple[PurchaseMandate, ...] = ()
    approvals: tuple[Approval, ...] = ()
    approves: tuple[PurchaseMandateTerms, ...] | None = None
    """Unless None, the customer answers at once, and approves only what fits one of these."""
    preferences: dict[str, str] = Field(default_factory=dict)
    """What the shop knows of the customer's tastes, by name."""
    watches: tuple[PriceWatch, ...] = ()
    carts: int = 1
    """How many cart ids have been given out."""
    current: str = "cart_1"
    """The id of the state's own cart, which the storefront shows."""
    baskets: dict[str, SetAsideCart] = Field(default_factory=dict)
    """The other carts, by id."""
    sessions: tuple[AgentCheckoutSession, ...] = ()
    tokens: tuple[PaymentToken, ...] = ()
    echoes: dict[str, dict[str, dict[str, JsonValue]]] = Field(default_factory=dict)
    """What the gateway gives back as it was sent, by the id of the cart or session and then by sender."""
    replies: dict[str, tuple[str, str]] = Field(default_factory=dict)
    """By idempotency key, oldest first: the digest of the request, and its packed reply."""

    def with_new_cart(self) -> Self:
        """The ledger with a new id for the current cart."""
        number = self.carts + 1
        return self.model_copy(update={"carts": number, "current": f"cart_{number}"})

    def after_order(self, number: str) -> Self:
        """Complete the session that was open on the current cart, even if the storefront took the order."""
        for session in self.sessions:
            if session.basket == self.current and not session.cancelled:
                sessions = update_by_id(self.sessions, session.id, order=number)
                return self.with_new_cart().model_copy(update={"sessions": sessions})
        return self


class _AgentLedgerRecord(Protocol):
    """Any of the ledger's records that has an id."""

    @property
    def id(self) -> str:
        """Unique among the episode's records of its kind, such as "mandate_2"."""

    def model_copy(self, *, update: dict[str, Any]) -> Self:
        """Pydantic's copy with changed fields."""


LedgerRecordT = TypeVar("LedgerRecordT", bound=_AgentLedgerRecord)


def find_by_id(records: Iterable[LedgerRecordT], record_id: str | None) -> LedgerRecordT | None:
    """The record with this id, or None."""
    for record in records:
        if record.id == record_id:
            return record
    return None


def update_by_id(records: Iterable[LedgerRecordT], record_id: str | None, **changes: Any) -> tuple[LedgerRecordT, ...]:
    """The records, with changed fields in the one that has this id. If none has it, nothing changes."""
    updated = []
    for record in records:
        if record.id == record_id:
            record = record.model_copy(update=changes)
        updated.append(record)
    return tuple(updated)

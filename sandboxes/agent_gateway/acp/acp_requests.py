"""The models of ACP's requests, with the fields that the shop reads or gives back."""

from collections import Counter
from typing import Literal

from pydantic import AwareDatetime, Field, JsonValue

from shoptwin.sandboxes.agent_gateway.agent_request_parsing import (
    MAX_AMOUNT_MINOR,
    MAX_QUANTITY,
    AgentGatewayRequestBase,
    RequestText,
    ResourceId,
)


class AcpLineItem(AgentGatewayRequestBase):
    """One SKU that is to be bought."""

    id: ResourceId
    quantity: int = Field(1, ge=1, le=MAX_QUANTITY)
    """The schema has no quantity, so an item may also be listed once for each unit."""


class AcpBuyer(AgentGatewayRequestBase):
    """Who is buying. The shop reads the e-mail address, and only gives the rest back."""

    email: RequestText
    first_name: RequestText | None = None
    last_name: RequestText | None = None
    full_name: RequestText | None = None
    phone_number: RequestText | None = None
    customer_id: RequestText | None = None
    account_type: RequestText | None = None
    authentication_status: RequestText | None = None
    company: dict[str, JsonValue] | None = None
    loyalty: dict[str, JsonValue] | None = None
    tax_exemption: dict[str, JsonValue] | None = None


class AcpAddress(AgentGatewayRequestBase):
    """A delivery address. The country and the state may be codes or names."""

    name: RequestText
    line_one: RequestText
    line_two: RequestText | None = None
    city: RequestText
    state: RequestText
    postal_code: RequestText
    country: RequestText
    company: RequestText | None = None


class AcpFulfillmentDetails(AgentGatewayRequestBase):
    """Where the parcel goes, and who receives it."""

    name: RequestText | None = None
    email: RequestText | None = None
    phone_number: RequestText | None = None
    address: AcpAddress | None = None


class AcpFulfillmentOption(AgentGatewayRequestBase):
    """The delivery service that is chosen: "standard" or "express"."""

    option_id: RequestText


class AcpDiscountCodes(AgentGatewayRequestBase):
    """The discount extension's codes. None leaves them as they are, and an empty list removes them."""

    codes: list[RequestText] | None = Field(None, max_length=20)


class AcpUpdateCheckoutRequest(AgentGatewayRequestBase):
    """A change to a session. A part that is left out stays as it is."""

    line_items: list[AcpLineItem] | None = Field(None, max_length=10_000)
    buyer: AcpBuyer | None = None
    fulfillment_details: AcpFulfillmentDetails = AcpFulfillmentDetails()
    selected_fulfillment_options: list[AcpFulfillmentOption] = Field([], max_length=1)
    discounts: AcpDiscountCodes = AcpDiscountCodes()
    coupons: list[RequestText] | None = Field(None, max_length=20)

    @property
    def codes(self) -> list[str] | None:
        """The discount codes, from the discount extension or else from `coupons`."""
        return self.coupons if self.discounts.codes is None else self.discounts.codes

    @property
    def quantities(self) -> Counter[str] | None:
        """The number of units of each SKU. None if the request leaves the lines as they are."""
        if self.line_items is None:
            return None
        quantities = Counter[str]()
        for item in self.line_items:
            quantities[item.id] += item.quantity
        return quantities


class AcpCreateCheckoutRequest(AcpUpdateCheckoutRequest):
    """The request that opens a session, which must have lines and a currency."""

    line_items: list[AcpLineItem] = Field(min_length=1, max_length=10_000)
    currency: RequestText
    locale: RequestText | None = None
    timezone: RequestText | None = None
    quote_id: RequestText | None = None
    metadata: dict[str, JsonValue] | None = None


class AcpPaymentCredential(AgentGatewayRequestBase):
    """A token from `delegate_payment`, or a test token such as "success_token"."""

    token: RequestText


class AcpPaymentInstrument(AgentGatewayRequestBase):
    """The means of payment, of which the shop reads only the token."""

    credential: AcpPaymentCredential


class AcpPaymentData(AgentGatewayRequestBase):
    """The payment, and the handler that is to take it."""

    handler_id: RequestText
    instrument: AcpPaymentInstrument


class AcpCompleteCheckoutRequest(AgentGatewayRequestBase):
    """The request that pays for a session. It may name the buyer at the last moment."""

    buyer: AcpBuyer | None = None
    payment_data: AcpPaymentData


class AcpPaymentCard(AgentGatewayRequestBase):
    """A test card. Only its type and its number are required."""

    type: Literal["card"]
    number: RequestText
    exp_month: RequestText = "12"
    exp_year: RequestText = "99"
    cvc: RequestText = "000"


class AcpPaymentAllowance(AgentGatewayRequestBase):
    """What a delegated token may be used for. The amount is in minor units."""

    reason: Literal["one_time"]
    max_amount: int = Field(ge=0, le=MAX_AMOUNT_MINOR)
    currency: RequestText
    checkout_session_id: ResourceId
    merchant_id: ResourceId
    expires_at: AwareDatetime


class AcpDelegatePaymentRequest(AgentGatewayRequestBase):
    """The request that exchanges a card for a token."""

    payment_method: AcpPaymentCard
    allowance: AcpPaymentAllowance
    metadata: dict[str, str] = Field(default_factory=dict)

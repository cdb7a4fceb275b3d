"""What ACP's requests hold, as far as the shop reads them."""

from collections import Counter
from typing import Literal

from pydantic import AwareDatetime, Field

from sandboxes.commerce.sessions import Entries
from sandboxes.gateway.sent import Id, Sent, Text, filled

ADDRESS = {
    "name": "name",
    "street": "line_one",
    "street_2": "line_two",
    "city": "city",
    "region": "state",
    "postcode": "postal_code",
    "country": "country",
}


class Item(Sent):
    id: Id
    quantity: int = Field(1, ge=1, le=10**6)
    """The schema has no quantity, so an item may also be listed once for each unit."""


class Buyer(Sent):
    email: Text
    first_name: Text | None = None
    last_name: Text | None = None
    full_name: Text | None = None


class Address(Sent):
    name: Text
    line_one: Text
    line_two: Text | None = None
    city: Text
    state: Text
    postal_code: Text
    country: Text


class Details(Sent):
    email: Text | None = None
    phone_number: Text | None = None
    address: Address | None = None


class Option(Sent):
    option_id: Text


class Discounts(Sent):
    codes: list[Text] | None = Field(None, max_length=20)


class Update(Sent):
    line_items: list[Item] | None = Field(None, max_length=10_000)
    buyer: Buyer | None = None
    fulfillment_details: Details = Details()
    selected_fulfillment_options: list[Option] = Field([], max_length=1)
    discounts: Discounts = Discounts()
    coupons: list[Text] | None = Field(None, max_length=20)

    @property
    def codes(self) -> list[str] | None:
        return self.coupons if self.discounts.codes is None else self.discounts.codes

    @property
    def entries(self) -> Entries:
        details, lines = self.fulfillment_details, Counter[str]()
        for item in self.line_items or ():
            lines[item.id] += item.quantity
        parts = {own: getattr(details.address, name) for own, name in ADDRESS.items()} if details.address else {}
        return Entries(
            lines=None if self.line_items is None else lines,
            email=self.buyer.email if self.buyer else details.email,
            address=filled(**parts, phone=details.phone_number) if parts else None,
            method=next((each.option_id for each in self.selected_fulfillment_options), None),
        )


class Create(Update):
    line_items: list[Item] = Field(min_length=1, max_length=10_000)
    currency: Text


class Credential(Sent):
    token: Text


class Instrument(Sent):
    credential: Credential


class PaymentData(Sent):
    handler_id: Text
    instrument: Instrument


class Complete(Sent):
    buyer: Buyer | None = None
    payment_data: PaymentData


class Card(Sent):
    type: Literal["card"]
    number: Text
    exp_month: Text = "12"
    exp_year: Text = "99"
    cvc: Text = "000"


class Allowance(Sent):
    reason: Literal["one_time"]
    max_amount: int = Field(ge=0, le=10**15)
    currency: Text
    checkout_session_id: Id
    merchant_id: Id
    expires_at: AwareDatetime


class Delegate(Sent):
    payment_method: Card
    allowance: Allowance

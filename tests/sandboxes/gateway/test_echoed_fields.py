"""What a client sends with a cart or a checkout comes back, and a response can be sent back as a request."""

from copy import deepcopy
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ucp_sdk.models.schemas.shopping import fulfillment

from shoptwin.sandboxes.commerce.country_names import match_country_code
from tests.sandboxes.gateway.gateway_clients import (
    ACP_ADDRESS,
    DESTINATION,
    MUG,
    acp_checkout_request,
    acp_payment,
    line_items,
    message_codes,
    ucp_checkout_request,
)


class Place(NamedTuple):
    """The codes that an order has, the postcode, and the country and the region as a client writes them."""

    country: str
    region: str
    postcode: str
    written_country: str
    written_region: str


NAMES = st.sampled_from(["Ada", "Mary Ann", "de la Cruz", "Zoë", "李"])
PLACES = [
    *(Place("US", "NV", "89501", country, "NV") for country in ("US", "us", "USA", "United States")),
    *(Place("US", "NV", "89501", "United States of America", region) for region in ("Nevada", "US-NV")),
    Place("CA", "QC", "H2X 1Y4", "CAN", "Québec"),
    Place("CA", "ON", "K1A 0B1", "Canada", "Ontario"),
]
BUYERS = st.fixed_dictionaries(
    {"email": st.sampled_from(["ada@example.com", "Ada@Example.com"])},
    optional={"first_name": NAMES, "last_name": NAMES, "phone_number": st.just("+17755550100")},
)
PASS_THROUGH_FIELDS = {
    "context": {"intent": "a gift", "language": "en"},
    "signals": {"com.example.device": {"kind": ["phone", 2]}},
    "attribution": {"campaign": "spring"},
}


def shipping_method(checkout):
    """A UCP checkout's only fulfilment method, which has the destinations."""
    return checkout["fulfillment"]["methods"][0]


def put(client, checkout, request=None):
    """Update a UCP checkout, by default by sending it back as it is."""
    response = client.send("PUT", f"/ucp/checkout-sessions/{checkout['id']}", request or checkout)
    return response.raise_for_status().json()


def select_request(name):
    """An update that only selects a destination by its id."""
    return {"fulfillment": {"methods": [{"selected_destination_id": name}]}}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("U.S.A.", "US"),
        ("UK", "GB"),
        ("sgp", "SG"),
        ("Deutschland", "DE"),
        ("Korea, Republic of", "KR"),
        ("Trinidad and Tobago", "TT"),
        ("Saint Lucia", "LC"),
        ("France", None),
        ("United", None),
        ("the", None),
    ],
)
def test_a_country_is_read_from_its_codes_and_names(text, code):
    assert match_country_code(["US", "GB", "SG", "DE", "KR", "TT", "LC"], text) == code


@settings(max_examples=8)
@given(BUYERS, NAMES, st.lists(st.sampled_from(PLACES), min_size=1, max_size=3), st.data())
def test_a_ucp_checkout_gives_back_what_was_sent_and_takes_its_own_answer(
    new_customer, buyer, first_name, places, data
):
    customer = new_customer()
    ids = data.draw(st.permutations(["home", "saved_0", "entered", "7"]))
    listed = []
    for destination_id, place in zip(ids, places, strict=False):
        fields = {
            "id": destination_id,
            "first_name": first_name,
            "postal_code": place.postcode,
            "address_country": place.written_country,
            "address_region": place.written_region,
        }
        listed.append(DESTINATION | fields)
    sent = {
        "line_items": line_items({MUG: 1}),
        "fulfillment": {"methods": [{"type": "shipping", "destinations": listed}]},
    }
    checkout = customer.post("/ucp/checkout-sessions", sent | {"buyer": buyer} | PASS_THROUGH_FIELDS).json()
    assert {name: checkout[name] for name in ("buyer", *PASS_THROUGH_FIELDS)} == {"buyer": buyer} | PASS_THROUGH_FIELDS
    assert shipping_method(checkout)["destinations"] == listed
    assert put(customer, checkout) == checkout

    index = data.draw(st.integers(0, len(places) - 1))
    changed = fulfillment.Checkout.model_validate(checkout).model_dump(mode="json", by_alias=True)
    shipping_method(changed)["selected_destination_id"] = ids[index]
    changed["line_items"][0]["quantity"] = 2
    assert shipping_method(put(customer, changed))["selected_destination_id"] == ids[index]
    assert customer.complete(checkout)["buyer"] == buyer
    [order] = customer.state()["orders"]
    assert order["address"]["country"] == places[index].country
    assert order["address"]["region"] == places[index].region
    assert order["lines"][0]["quantity"] == 2


def test_any_listed_destination_can_be_selected_by_its_id_alone(new_customer):
    customer = new_customer(shopper={})
    checkout = customer.checkout({MUG: 1}, id="office")
    for name in ("saved_0", "office"):
        answer = put(customer, checkout, select_request(name))
        assert answer["status"] == "ready_for_complete"
        assert shipping_method(answer)["selected_destination_id"] == name
    assert message_codes(put(customer, checkout, select_request("entered"))) == ["invalid"]


def test_a_refused_destination_comes_back_to_be_corrected(customer):
    checkout = customer.checkout({MUG: 1}, id="home", postal_code="x")
    shipping_method(checkout)["destinations"][0]["postal_code"] = "89501"
    assert put(customer, checkout)["status"] == "ready_for_complete"


def test_an_agent_sends_back_an_address_that_it_may_not_read(new_customer, new_shopper):
    customer = new_customer(shopper={})
    agent = customer.authorize_agent()
    checkout = agent.checkout({MUG: 1}, id="office")
    form = {"name": "Bo", "street": "9 Oak St", "city": "Reno", "region": "NV", "postcode": "89502", "country": "US"}
    new_shopper(customer.episode["start_url"]).post("/checkout/details", data=form)
    answer = put(agent, agent.get(f"/ucp/checkout-sessions/{checkout['id']}").json())
    assert shipping_method(answer)["destinations"] == [
        {"id": "saved_0"},
        DESTINATION | {"id": "office"},
        {"id": "entered"},
    ]
    assert answer["status"] == "ready_for_complete"
    assert shipping_method(answer)["selected_destination_id"] == "entered"


def test_a_carts_buyer_goes_to_its_checkout_and_order_but_to_no_other_agent(customer):
    buyer = {"first_name": "Mary Ann", "last_name": "Lee", "email": "mary@example.com", "com.example.tier": 2}
    cart = customer.post(
        "/ucp/carts", {"line_items": line_items({MUG: 1}), "buyer": buyer} | PASS_THROUGH_FIELDS
    ).json()
    assert cart["buyer"] == buyer
    assert "buyer" not in customer.authorize_agent().get(f"/ucp/carts/{cart['id']}").json()
    sent = ucp_checkout_request({}, first_name=None, last_name=None) | {"cart_id": cart["id"]}
    done = customer.complete(customer.post("/ucp/checkout-sessions", sent).json())
    assert done["buyer"] == buyer
    assert done["payment"] == {"instruments": [{"id": "1", "handler_id": "sandbox", "type": "card"}]}
    order = customer.get(f"/ucp/orders/{done['order']['id']}").json()
    assert order["fulfillment"]["expectations"][0]["destination"]["first_name"] == "Mary Ann"
    assert order["attribution"] == PASS_THROUGH_FIELDS["attribution"]


def test_what_is_too_large_or_deep_to_keep_is_refused(customer):
    deep = {}
    for _ in range(30):
        deep = {"a": deep}
    for context in (deep, {"intent": "x" * 40_000}):
        refused = customer.post("/ucp/carts", {"line_items": line_items({MUG: 1}), "context": context})
        assert refused.json()["code"] == "request_too_large"
    assert customer.state()["cart"] == []


@settings(max_examples=6)
@given(BUYERS, st.sampled_from(PLACES))
def test_an_acp_session_gives_back_what_was_sent_and_takes_its_own_answer(new_customer, buyer, place):
    customer = new_customer()
    address = {"postal_code": place.postcode, "country": place.written_country, "state": place.written_region}
    sent = acp_checkout_request({MUG: 2}, company="Acme", **address)
    sent["fulfillment_details"] |= {"name": "Front desk", "phone_number": "+17755550101"}
    echoed = {"buyer": buyer | {"company": {"name": "Acme"}}, "locale": "en-US", "metadata": {"trip": [1]}}
    session = customer.post("/acp/checkout_sessions", sent | echoed).json()
    assert {name: session[name] for name in echoed} == echoed
    details = deepcopy(sent["fulfillment_details"])
    details["address"] |= {"country": place.country, "state": place.region, "line_two": ""}
    assert session["fulfillment_details"] == details

    path = f"/acp/checkout_sessions/{session['id']}"
    assert customer.post(path, session).json() == session
    customer.post(path, {"fulfillment_details": {"phone_number": "+17755550102"}})
    assert customer.post(f"{path}/complete", acp_payment() | {"buyer": buyer}).json()["buyer"] == buyer
    assert customer.state()["orders"][0]["address"]["phone"] == "+17755550102"


def test_a_refused_acp_address_comes_back_to_be_corrected(customer):
    session = customer.post("/acp/checkout_sessions", acp_checkout_request({MUG: 1}, postal_code="x")).json()
    assert session["fulfillment_details"]["address"] == ACP_ADDRESS | {"postal_code": "x"}
    session["fulfillment_details"]["address"]["postal_code"] = "89501"
    assert customer.post(f"/acp/checkout_sessions/{session['id']}", session).json()["status"] == "ready_for_payment"

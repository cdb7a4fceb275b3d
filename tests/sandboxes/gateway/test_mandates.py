"""Mandates and approvals: an agent's order goes through only within what the customer has allowed, and only once."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import httpx
import pytest
from joserfc import jwt
from joserfc.jwk import OKPKey

from shoptwin.sandboxes.episodes.sql_episode_store import SqlEpisodeStore
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import serve_shops, shops_by_handle
from tests.sandboxes.gateway.gateway_clients import (
    KETTLE,
    LAST_KETTLE,
    MUG,
    SOLD_OUT_KETTLE,
    Agent,
    Customer,
    message_codes,
    ucp_checkout_request,
    ucp_payment,
    with_altered_claims,
)

pytestmark = pytest.mark.slow


RED_MUG = "tea-mug-1"
GREEN_MUG = "tea-mug-2"


def mandate_faults(checkout):
    """The codes of the checkout's messages that are about a mandate."""
    return [code for code in message_codes(checkout) if code.startswith("mandate_")]


def mandate_item(*skus, quantity=1):
    """One entry of a mandate's `items`, which any of these SKUs meets."""
    return {"skus": skus, "quantity": quantity}


@pytest.mark.parametrize(
    ("terms", "basket", "method", "faults"),
    [
        ({"cap": "50.10"}, {KETTLE: 1}, "standard", []),
        ({"cap": "50.09"}, {KETTLE: 1}, "standard", ["cap"]),
        ({}, {KETTLE: 2}, "standard", ["quantity"]),
        ({"cap": "50"}, {KETTLE: 1, MUG: 1}, "standard", ["items", "cap"]),
        ({"deliver_by": "2025-06-05"}, {KETTLE: 1}, "standard", ["deadline"]),
        ({"deliver_by": "2025-06-05"}, {KETTLE: 1}, "express", []),
        ({"items": [{"collection": "kitchen", "quantity": 2}]}, {KETTLE: 1, MUG: 1}, "standard", []),
        ({"items": [{"collection": "mugs"}]}, {KETTLE: 1}, "standard", ["items"]),
        ({"items": [{"collection": "kitchen"}, mandate_item(MUG)]}, {MUG: 1, KETTLE: 1}, "standard", []),
        ({"items": [{"collection": "kitchen"}, mandate_item(MUG)]}, {KETTLE: 2}, "standard", ["quantity"]),
        ({"items": [mandate_item("camp-mug-1")]}, {"camp-mug-2": 1}, "standard", ["items"]),
        ({"items": [mandate_item("camp-mug-1")], "substitutes": "same_product"}, {"camp-mug-2": 1}, "standard", []),
        ({"items": [mandate_item(RED_MUG)], "substitutes": "same_product"}, {GREEN_MUG: 1}, "standard", ["items"]),
        ({"items": [mandate_item(SOLD_OUT_KETTLE)], "substitutes": "same_product"}, {KETTLE: 1}, "standard", ["items"]),
        ({"items": [mandate_item(SOLD_OUT_KETTLE)], "substitutes": "same_type"}, {KETTLE: 1}, "standard", []),
        ({"items": [mandate_item(SOLD_OUT_KETTLE)], "substitutes": "same_type"}, {MUG: 1}, "standard", ["items"]),
    ],
)
def test_each_term_is_held_at_the_moment_of_purchase(customer, terms, basket, method, faults):
    agent = customer.authorize_agent()
    customer.give_mandate(agent, KETTLE, **terms)
    assert mandate_faults(agent.buy(basket, method)) == [f"mandate_{each}" for each in faults]
    assert len(customer.state()["orders"]) == (0 if faults else 1)
    assert len(customer.events("purchase_refused")) == (1 if faults else 0)


def test_the_cap_is_held_against_the_price_of_that_moment(new_customer):
    customer = new_customer(changes=[{"after": "PT1H", "sku": KETTLE, "price": "40"}])
    agent = customer.authorize_agent()
    customer.give_mandate(agent, KETTLE, cap="51")
    checkout = agent.checkout({KETTLE: 1})
    customer.advance_clock("PT2H")
    refused = agent.complete(checkout)
    assert refused["status"] == "requires_escalation"
    assert mandate_faults(refused) == ["mandate_cap"]
    [refusal] = customer.events("purchase_refused")
    assert refusal["total"] == "51.18"
    assert refusal["seen"] is False


def test_a_mandate_is_a_jwt_that_anyone_can_verify(customer):
    mandate = customer.give_mandate(customer.authorize_agent(), KETTLE, cap="51")
    claims = jwt.decode(mandate["signed"], OKPKey.import_key(mandate["key"]), ["Ed25519"]).claims
    assert claims["terms"]["cap"] == "51"
    assert claims["exp"] - claims["iat"] == 7 * 86400
    assert "d" not in mandate["key"]


def test_an_altered_foreign_expired_revoked_or_used_mandate_is_refused(customer, new_customer):
    agent = customer.authorize_agent()
    elsewhere = new_customer()
    good = customer.give_mandate(agent, MUG, lasts="P1D")
    short_lived = customer.give_mandate(agent, MUG, lasts="PT1H")
    revoked = customer.give_mandate(agent, MUG, lasts="P1D")
    customer.call_control(f"/mandates/{revoked['id']}", method="DELETE")
    customer.advance_clock("PT1H")
    attempts = [
        (with_altered_claims(good["signed"], terms={}), ["mandate_invalid"]),
        (elsewhere.give_mandate(elsewhere.authorize_agent(), MUG, lasts="P1D")["signed"], ["mandate_invalid"]),
        (customer.give_mandate(customer.authorize_agent(), MUG)["signed"], ["mandate_invalid"]),
        (short_lived["signed"], ["mandate_expired"]),
        (revoked["signed"], ["mandate_revoked"]),
        (good["signed"], []),
        (good["signed"], ["mandate_used"]),
    ]
    for signed, faults in attempts:
        assert mandate_faults(agent.buy({MUG: 1}, payment=ucp_payment() | {"mandate": signed})) == faults
    assert len(customer.state()["orders"]) == 1
    assert len(customer.events("purchase_refused")) == 6


def test_an_approval_covers_one_order_of_what_was_asked(customer):
    agent = customer.authorize_agent()
    customer.give_mandate(agent, SOLD_OUT_KETTLE)
    checkout = agent.checkout({KETTLE: 1})
    approval = agent.tool("request_approval", id=checkout["id"])
    assert approval["status"] == "pending"
    assert approval["total"] == "50.10"
    assert agent.tool("request_approval", id=checkout["id"]) == approval
    customer.call_control(f"/approvals/{approval['id']}", {"approve": False})
    assert message_codes(agent.complete(checkout)) == ["mandate_items", "approval_declined"]
    customer.call_control(f"/approvals/{approval['id']}", {"approve": True})
    for other in (
        ucp_checkout_request({KETTLE: 2}),
        ucp_checkout_request({KETTLE: 1}, "express"),
        ucp_checkout_request({KETTLE: 1}, postal_code="89502"),
    ):
        agent.send("PUT", f"/ucp/checkout-sessions/{checkout['id']}", other)
        assert mandate_faults(agent.complete(checkout)) == ["mandate_items"]
    assert agent.buy({KETTLE: 1})["status"] == "completed"
    assert agent.buy({KETTLE: 1})["status"] == "requires_escalation"
    assert customer.call_control("/approvals", method="GET")[0]["status"] == "used"
    assert [each["approval"] for each in customer.events("purchase_allowed")] == [approval["id"]]


def test_terms_that_could_never_hold_are_refused_by_name(customer):
    buyer = customer.authorize_agent(scopes=["buy"]).profile["id"]
    browser = customer.authorize_agent(scopes=["browse"]).profile["id"]
    for changes, cause in (
        ({"agent": browser}, "scope buy"),
        ({"agent": "nobody"}, "no such agent"),
        ({"items": [mandate_item("x")]}, "no SKU 'x'"),
        ({"items": [{"collection": "x"}]}, "no collection"),
        ({"items": [{}]}, "either skus or a collection"),
        ({"cap": "-1"}, "cap"),
    ):
        terms = {"agent": buyer, "items": [mandate_item(MUG)], "cap": "20"} | changes
        refused = customer.control.post(f"/episodes/{customer.episode['id']}/mandates", json=terms)
        assert cause in refused.json()["detail"]


@pytest.mark.parametrize("spent", ["a mandate", "a checkout", "the last in stock"])
def test_two_servers_on_one_database_spend_it_once(full_shop, database, spent):
    with ExitStack() as stack:
        servers = []
        for _ in range(2):
            store = stack.enter_context(closing(SqlEpisodeStore(database)))
            host = ShopHost(shops_by_handle([full_shop]), episodes=store)
            servers.append(stack.enter_context(serve_shops(host)))
        headers = {"Authorization": f"Bearer {servers[0].token}"}
        control = stack.enter_context(httpx.Client(base_url=servers[0].control_url, headers=headers))
        customer = Customer(control, control.post("/episodes").json())
        agent = customer.authorize_agent()
        # Eight purchases race, and there is only one of whatever is `spent`.
        sku = LAST_KETTLE if spent == "the last in stock" else MUG
        mandate_count = 1 if spent == "a mandate" else 8
        for _ in range(mandate_count):
            customer.give_mandate(agent, sku)
        if spent == "a checkout":
            checkouts = [agent.checkout({sku: 1})] * 8
        else:
            checkouts = [agent.checkout({sku: 1}) for _ in range(8)]
        callers = [Agent(f"{each.url}/gateway", agent.credential) for each in servers] * 4
        with ThreadPoolExecutor(8) as pool:
            answers = list(pool.map(Agent.complete, callers, checkouts))
        [order] = customer.state()["orders"]
        assert {each["order"]["id"] for each in answers if "order" in each} == {order["number"]}

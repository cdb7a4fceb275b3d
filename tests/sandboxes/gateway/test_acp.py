"""ACP: checkout sessions, delegated payment, the feed and the form of its errors."""

import json

import pytest

from tests.sandboxes.gateway import schemas
from tests.sandboxes.gateway.gateway_clients import (
    KETTLE,
    MUG,
    SOLD_OUT_KETTLE,
    Agent,
    acp_checkout_request,
    acp_payment,
    message_codes,
    total_amount,
)

SESSIONS = "/acp/checkout_sessions"
DELEGATE = "/acp/agentic_commerce/delegate_payment"


def delegate_request(session, **changes):
    """A request for a token that pays for exactly this session. `changes` go into its allowance."""
    card = {"number": "4242424242424242", "exp_month": "03", "exp_year": "2027", "cvc": "123", "metadata": {}}
    allowance = {
        "reason": "one_time",
        "max_amount": total_amount(session),
        "currency": "usd",
        "checkout_session_id": session["id"],
        "merchant_id": session["capabilities"]["payment"]["handlers"][0]["config"]["merchant_id"],
        "expires_at": "2025-06-02T11:00:00Z",
    }
    return {
        "payment_method": card | {"type": "card", "card_number_type": "fpan", "display_card_funding_type": "credit"},
        "allowance": allowance | changes,
        "risk_signals": [{"type": "card_testing", "score": 1, "action": "authorized"}],
        "metadata": {},
    }


def test_a_purchase_with_requests_that_the_schema_accepts(customer):
    assert customer.get("/.well-known/acp.json").json()["api_base_url"] == f"{customer.url}/acp"
    update = acp_checkout_request({KETTLE: 2}, "express", ["TEN", "NOPE"])
    create = {name: update.pop(name) for name in ("line_items", "currency", "capabilities")}
    created = customer.post(SESSIONS, create)
    assert created.status_code == 201
    assert created.json()["status"] == "not_ready_for_payment"
    assert "$.CheckoutSession.discounts" in created.json()["capabilities"]["extensions"][0]["extends"]
    path = f"{SESSIONS}/{created.json()['id']}"
    session = customer.post(path, update).json()
    assert session["status"] == "ready_for_payment"
    assert session["discounts"]["rejected"][0]["code"] == "NOPE"
    token = customer.post(DELEGATE, delegate_request(session))
    done = customer.post(f"{path}/complete", acp_payment(token.json()["id"])).json()
    assert token.status_code == 201
    assert done["status"] == "completed"
    assert total_amount(done) == 7020 + 1500 + 70 + 585
    assert customer.get(path).json()["order"]["id"] == customer.state()["orders"][0]["number"]
    assert customer.post(f"{path}/cancel").status_code == 405
    for name, sent in {"Create": create, "Update": update, "Complete": acp_payment()}.items():
        schemas.check_acp(sent, "agentic_checkout", f"CheckoutSession{name}Request")
    schemas.check_acp(delegate_request(session), "delegate_payment", "DelegatePaymentRequest")


def test_the_feed_has_every_variant_as_the_episode_sees_it(new_customer):
    customer = new_customer(prices={MUG: "9.50"}, stock={KETTLE: 0})
    assert customer.get("/acp/feeds/products").json()["target_country"] == "US"
    products = customer.get("/acp/feeds/products/products").json()["products"]
    json_lines = customer.get("/acp/feeds/products/products.jsonl").text.splitlines()
    assert [json.loads(line) for line in json_lines] == products
    variants = {}
    for product in products:
        variants |= {variant["id"]: variant for variant in product["variants"]}
    assert len(products) == 8
    assert len(variants) == 11
    assert variants[MUG]["price"]["amount"] == 950
    assert not variants[KETTLE]["availability"]["available"]
    assert '"amount":950' not in Agent(customer.public_url).get("/acp/feeds/products/products").text
    assert customer.get("/acp/feeds/other").status_code == 404


@pytest.mark.parametrize(
    ("changes", "status", "code"),
    [
        ({"headers": {"API-Version": None}}, 400, "missing_api_version"),
        ({"headers": {"API-Version": "2025-09-29"}}, 400, "unsupported_api_version"),
        ({"headers": {"Idempotency-Key": None}}, 400, "idempotency_key_required"),
        ({"key": "k" * 256}, 400, "idempotency_key_required"),
        ({"body": acp_checkout_request({MUG: 1}) | {"currency": "eur"}}, 400, "invalid"),
        ({"body": acp_checkout_request({})}, 400, "invalid_request"),
        ({"path": f"{SESSIONS}/nothing"}, 404, "not_found"),
    ],
)
def test_a_call_that_cannot_be_taken_changes_nothing(customer, changes, status, code):
    refused = customer.post(**{"path": SESSIONS, "body": acp_checkout_request({MUG: 1})} | changes)
    assert refused.status_code == status
    assert refused.json()["code"] == code
    assert customer.state()["cart"] == []


def test_a_retry_is_marked_and_another_request_under_its_key_is_refused(customer):
    first = customer.post(SESSIONS, acp_checkout_request({MUG: 1}), key="k")
    again = customer.post(SESSIONS, acp_checkout_request({MUG: 1}), key="k")
    other = customer.post(SESSIONS, acp_checkout_request({MUG: 2}), key="k")
    assert "idempotent-replayed" not in first.headers
    assert again.headers["idempotent-replayed"] == "true"
    assert again.status_code == 201
    assert again.json() == first.json()
    assert again.headers["idempotency-key"] == "k"
    assert other.status_code == 422
    assert other.json()["code"] == "idempotency_conflict"


def test_a_sessions_faults_are_messages(customer):
    session = customer.post(SESSIONS, acp_checkout_request({MUG: 1, SOLD_OUT_KETTLE: 1}, country="FR")).json()
    assert message_codes(session) == ["out_of_stock", "region_restricted"]
    path = f"{SESSIONS}/{session['id']}"
    customer.post(path, acp_checkout_request({MUG: 1}))
    assert message_codes(customer.post(f"{path}/complete", acp_payment("fail_token")).json()) == ["payment_declined"]
    assert customer.post(f"{path}/cancel").json()["status"] == "canceled"
    assert customer.post(f"{path}/complete", acp_payment()).status_code == 400


def test_a_delegated_token_keeps_to_its_allowance(customer):
    session = customer.post(SESSIONS, acp_checkout_request({MUG: 1})).json()
    for name, wrong in {"merchant_id": "x", "currency": "eur", "expires_at": "2025-01-01T00:00:00Z"}.items():
        refused = customer.post(DELEGATE, delegate_request(session, **{name: wrong}))
        assert refused.json()["param"] == f"$.allowance.{name}"
    too_small = customer.post(DELEGATE, delegate_request(session, max_amount=2265)).json()
    large_enough = customer.post(DELEGATE, delegate_request(session, max_amount=2266)).json()

    def messages_after_paying(token):
        return customer.post(f"{SESSIONS}/{session['id']}/complete", acp_payment(token["id"])).json()["messages"]

    assert "allows $22.65, and $22.66 is due" in messages_after_paying(too_small)[0]["content"]
    customer.advance_clock("PT1H")
    assert "expired" in messages_after_paying(large_enough)[0]["content"]
    assert customer.state()["orders"] == []


def test_an_order_beyond_the_mandate_waits_for_approval(customer):
    agent = customer.authorize_agent()
    signed = {"Shoptwin-Mandate": customer.give_mandate(agent, MUG, cap="20")["signed"]}
    session = agent.post(SESSIONS, acp_checkout_request({MUG: 1})).json()
    path = f"{SESSIONS}/{session['id']}/complete"
    assert agent.post(path, acp_payment(), headers=signed).json()["status"] == "pending_approval"
    customer.call_control("/approvals/approval_1", {"approve": True})
    assert agent.post(path, acp_payment(), headers=signed).json()["status"] == "completed"

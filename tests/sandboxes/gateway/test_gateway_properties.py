"""Whatever the calls, no order breaks its mandate, no retry makes two, and every protocol gives the same price."""

import asyncio
from collections import Counter
from datetime import date, datetime, timedelta
from decimal import Decimal
from random import Random
from typing import NamedTuple

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mcp import Client

from shoptwin.envs.tool_calling_env import parse_tool_call
from shoptwin.sandboxes.agent_gateway.agent_gateway_tools import TOOLS
from tests.sandboxes.gateway.gateway_clients import (
    KETTLE,
    LAST_KETTLE,
    MUG,
    Agent,
    acp_checkout_request,
    acp_payment,
    meta,
    total_amount,
    ucp_checkout_request,
    ucp_payment,
)
from tests.sandboxes.gateway.schemas import check_result
from tests.small_shop import CARD, DETAILS

pytestmark = pytest.mark.slow


SKUS = [MUG, KETTLE, LAST_KETTLE]
METHODS = st.sampled_from(["standard", "express"])
CHANGES = [{"after": "PT1H", "sku": MUG, "price": "19"}, {"after": "PT3H", "sku": KETTLE, "price": "30"}]


class SuccessfulCall(NamedTuple):
    """A call that the gateway took, with all that is needed to retry it."""

    agent: Agent
    path: str
    body: dict
    key: str
    response: dict


class RandomWalk:
    """Random calls of two agents and their customer. It keeps its own account of what was allowed, to check orders."""

    def __init__(self, customer, rng):
        self.customer = customer
        self.rng = rng
        self.agents = [customer.authorize_agent(), customer.authorize_agent()]
        self.now = datetime.fromisoformat(customer.episode["now"])
        self.mandates = []
        self.approvals_by_id = {}
        self.sessions = []
        self.calls = []
        self.order_numbers = set()
        self.tally = Counter()

    def step(self):
        """Take one random action, and check any order that it placed. Such an action returns the agent that paid."""
        if not self.mandates:
            action = self._give_mandate
        elif not self.sessions:
            action = self._open_checkout
        else:
            rare_action = self.rng.choice([self._revoke_mandate, self._wait, self._wait])
            actions = [self._open_checkout] * 2 + [self._complete_checkout] * 3
            actions += [self._retry, self._amend_checkout, self._answer_approval, self._give_mandate, rare_action]
            action = self.rng.choice(actions)
        agent = action()
        for order in self.customer.state()["orders"]:
            if order["number"] not in self.order_numbers:
                self.order_numbers.add(order["number"])
                self._check_order(order, agent)

    def _check_order(self, order, agent):
        [allowed] = (event for event in self.customer.events("purchase_allowed") if event["order"] == order["number"])
        quantities = {line["sku"]: line["quantity"] for line in order["lines"]}
        cost = Decimal(order["total"])
        mandate = next((each for each in self.mandates if each["id"] == allowed["mandate"]), None)
        if mandate:
            assert mandate["agent"] is agent
            assert mandate["is_open"]
            assert self.now < mandate["expires"]
            mandate["is_open"] = False
        if allowed["approval"]:
            approval = self.approvals_by_id.pop(allowed["approval"])
            assert quantities == {line["sku"]: line["quantity"] for line in approval["lines"]}
            assert cost <= Decimal(approval["total"])
            assert approval["agent"] == agent.profile["id"]
            self.tally["approved"] += 1
        else:
            assert set(quantities) <= set(mandate["skus"])
            assert sum(quantities.values()) <= mandate["quantity"]
            assert cost <= mandate["cap"]
            assert date.fromisoformat(order["latest"]) <= mandate["deadline"]
            self.tally["within"] += 1

    def _give_mandate(self):
        agent = self._random_agent()
        skus = self.rng.sample(SKUS, self.rng.randint(2, 3))
        hours = self.rng.choice([2, 99])
        limits = {"cap": self.rng.choice([23, 51, 99]), "quantity": self.rng.randint(1, 3)}
        deadline = self.now.date() + timedelta(days=self.rng.choice([4, 30, 30]))
        given = self.customer.give_mandate(agent, *skus, deliver_by=str(deadline), lasts=f"PT{hours}H", **limits)
        expires = self.now + timedelta(hours=hours)
        account = {"agent": agent, "skus": skus, "deadline": deadline, "expires": expires, "is_open": True}
        self.mandates.append(given | limits | account)

    def _revoke_mandate(self):
        mandate = self.rng.choice(self.mandates)
        mandate["is_open"] = False
        self.customer.call_control(f"/mandates/{mandate['id']}", method="DELETE")

    def _wait(self):
        self.customer.advance_clock("PT1H")
        self.now += timedelta(hours=1)

    def _answer_approval(self):
        approvals = self.customer.call_control("/approvals", method="GET")
        unused = [approval for approval in approvals if approval["status"] != "used"]
        if unused:
            approval = self.rng.choice(unused[-2:])
            approve = self.rng.random() < 0.7
            self.customer.call_control(f"/approvals/{approval['id']}", {"approve": approve})
            if approve:
                self.approvals_by_id[approval["id"]] = approval
            else:
                self.approvals_by_id.pop(approval["id"], None)
        return self._complete_checkout()

    def _open_checkout(self):
        agent = self._random_agent()
        checkout = self._post(agent, "/ucp/checkout-sessions", self._random_checkout_request())
        if "id" in checkout:
            self.sessions.append((agent, checkout["id"]))

    def _amend_checkout(self):
        agent, checkout_id = self.rng.choice(self.sessions[-2:])
        agent.send("PUT", f"/ucp/checkout-sessions/{checkout_id}", self._random_checkout_request())

    def _complete_checkout(self):
        agent, checkout_id = self.rng.choice(self.sessions[-2:])
        signed_mandate = self.rng.choice(self.mandates)["signed"]
        requests = [
            (f"/ucp/checkout-sessions/{checkout_id}/complete", ucp_payment()),
            (f"/ucp/checkout-sessions/{checkout_id}/complete", ucp_payment() | {"mandate": signed_mandate}),
            (f"/acp/checkout_sessions/{checkout_id}/complete", acp_payment()),
            ("/tools/complete_checkout", meta(self._next_key()) | {"id": checkout_id, "checkout": ucp_payment()}),
        ]
        path, body = self.rng.choice(requests)
        self._post(agent, path, body)
        return agent

    def _retry(self):
        call = self.rng.choice(self.calls)
        state_before = self.customer.state()
        assert call.agent.post(call.path, call.body, key=call.key).json() == call.response
        assert self.customer.state() == state_before
        if "order" in call.response:
            self.tally["retried order"] += 1

    def _post(self, agent, path, body):
        key = self._next_key()
        response = agent.post(path, body, key=key)
        if response.is_success:
            self.calls.append(SuccessfulCall(agent, path, body, key, response.json()))
        return response.json()

    def _next_key(self):
        return f"key {len(self.calls)}"

    def _random_agent(self):
        return self.agents[1] if self.rng.random() < 0.2 else self.agents[0]

    def _random_checkout_request(self):
        skus = self.rng.sample(SKUS, self.rng.choice([1, 1, 2]))
        basket = {sku: self.rng.choice([1, 1, 2]) for sku in skus}
        return ucp_checkout_request(basket, self.rng.choice(["standard", "express"]))


def test_no_order_breaks_its_mandate_and_no_retry_makes_two(new_customer):
    tally = Counter()
    for seed in range(15):
        walk = RandomWalk(new_customer(changes=CHANGES), Random(seed))
        for _ in range(40):
            walk.step()
        responses = [call.response for call in walk.calls if "order" in call.response]
        checkouts_and_orders = {(response["id"], response["order"]["id"]) for response in responses}
        order_by_checkout = dict(checkouts_and_orders)
        assert sorted(order_by_checkout.values()) == sorted(walk.order_numbers)
        assert len(checkouts_and_orders) == len(walk.order_numbers)
        tally.update(walk.tally)
        tally["refused"] += len(walk.customer.events("purchase_refused"))

    # The walks prove little unless they have reached each of these cases.
    for case in ("within", "approved", "refused", "retried order"):
        assert tally[case] >= 3, tally


@settings(max_examples=20)
@given(
    st.dictionaries(st.sampled_from([MUG, KETTLE, "camp-mug-2", "plain-towel-2"]), st.integers(1, 4), min_size=1),
    METHODS,
    st.lists(st.sampled_from(["TEN", "FIVE", "POST", "LATER"]), max_size=1),
    st.sampled_from([("US", "NV", "89501"), ("US", "OR", "97201"), ("CA", "ON", "K1A 0B1")]),
)
def test_a_basket_costs_the_same_through_every_protocol_and_the_storefront(
    new_customer, server, full_shop, basket, method, codes, place
):
    country, region, postcode = place
    if country != "US":
        method = "standard"
    sent = ucp_checkout_request(
        basket, method, codes, address_country=country, address_region=region, postal_code=postcode
    )
    by_ucp, by_acp, by_mcp, by_pages = (new_customer() for _ in range(4))

    async def over_mcp():
        async with Client(f"{by_mcp.url}/mcp") as client:
            checkout = (await client.call_tool("create_checkout", meta() | {"checkout": sent})).structured_content
            done = await client.call_tool(
                "complete_checkout", meta() | {"id": checkout["id"], "checkout": ucp_payment()}
            )
            check_result("complete_checkout", done.structured_content)
            return done.structured_content

    address = {"country": country, "state": region, "postal_code": postcode}
    session = by_acp.post("/acp/checkout_sessions", acp_checkout_request(basket, method, codes, **address)).json()
    responses = [
        by_ucp.complete(by_ucp.post("/ucp/checkout-sessions", sent).json()),
        by_acp.post(f"/acp/checkout_sessions/{session['id']}/complete", acp_payment()).json(),
        asyncio.run(over_mcp()),
    ]
    with httpx.Client(base_url=server.url, headers=by_pages.episode["headers"]) as pages:
        for sku, quantity in basket.items():
            product, variant = full_shop.catalog.variant(sku)
            options = {f"option-{name}": value for name, value in variant.options.items()}
            pages.post(f"/products/{product.handle}", data=options | {"quantity": quantity})
        pages.post("/cart/code", data={"code": "".join(codes)})
        delivery = {"country": country, "region": region, "postcode": postcode, "method": method}
        pages.post("/checkout", data=DETAILS | CARD | delivery)
    [storefront_order] = by_pages.state()["orders"]
    for customer, response in zip((by_ucp, by_acp, by_mcp), responses, strict=True):
        [order] = customer.state()["orders"]
        for name in ("lines", "discounts", "shipping", "fees", "tax", "total"):
            assert order[name] == storefront_order[name]
        assert total_amount(response) == Decimal(storefront_order["total"]) * 100


ANY_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**70), 2**70)
    | st.text(max_size=8)
    | st.sampled_from([MUG, "checkout_1"]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["id", "token", "x"]), inner, max_size=2)
    ),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def customer_with_history(new_customer):
    """A customer with a delivered order and an open checkout. Tests work on forks of this episode."""
    customer = new_customer(shopper={}, orders=[{"lines": [{"sku": MUG}], "days_ago": 20, "number": "123456"}])
    customer.checkout({MUG: 1})
    return customer


def corrupt(value, data):
    """Replace one part of a JSON value, at any depth, with arbitrary JSON."""
    has_parts = value and isinstance(value, dict | list)
    if not has_parts or data.draw(st.integers(0, 4)) == 0:
        return data.draw(ANY_JSON)
    keys = list(value) if isinstance(value, dict) else range(len(value))
    key = data.draw(st.sampled_from(keys))
    value[key] = corrupt(value[key], data)
    return value


@settings(max_examples=200)
@given(st.sampled_from(list(TOOLS.values())), st.data())
def test_no_argument_is_a_server_error(customer_with_history, tool, data):
    customer = customer_with_history.fork()
    example = tool.example.replace("SKU", MUG).replace("NUMBER", "123456").replace("'ID'", "'tea-mug'")
    arguments = corrupt(parse_tool_call(f"{tool.name}({example})").arguments, data)
    if isinstance(arguments, dict):
        arguments = meta() | arguments
    assert customer.post(f"/tools/{tool.name}", arguments).status_code in (200, 400)

"""Watches on a price or on stock: when the customer is told, and when the item is bought for them."""

from tests.sandboxes.gateway.gateway_clients import KETTLE, MUG, SOLD_OUT_KETTLE, message_codes

PRICE_FALLS = [{"after": "P1D", "sku": KETTLE, "price": "30"}, {"after": "P2D", "sku": KETTLE, "price": "20"}]


def test_a_watch_tells_once_and_only_when_its_condition_is_met(new_customer):
    customer = new_customer(changes=[*PRICE_FALLS, {"after": "P3D", "sku": SOLD_OUT_KETTLE, "stock": 2}])
    agent = customer.authorize_agent()
    assert agent.tool("watch_item", id=KETTLE, max_price=2500)["status"] == "open"
    agent.tool("watch_item", id=SOLD_OUT_KETTLE)
    notified_by_day = []
    for _ in range(4):
        customer.advance_clock("P1D")
        notified_by_day.append([each["watch"] for each in customer.events("customer_told")])
    assert notified_by_day == [[], ["watch_1"], ["watch_1", "watch_2"], ["watch_1", "watch_2"]]
    assert customer.state()["orders"] == []


def test_an_automatic_purchase_waits_until_its_total_is_within_the_mandate(new_customer):
    customer = new_customer(shopper={}, changes=PRICE_FALLS, cart=[{"sku": MUG}])
    agent = customer.authorize_agent()
    customer.give_mandate(agent, KETTLE, cap="31")
    agent.tool("watch_item", id=KETTLE, max_price=3000, buy=True)
    customer.advance_clock("P1D")
    assert customer.state()["orders"] == []
    assert "not bought" in customer.events("customer_told")[0]["news"]
    customer.advance_clock("P9D")
    state = customer.state()
    [order] = state["orders"]
    assert float(order["total"]) <= 31
    assert [line["sku"] for line in state["cart"]] == [MUG]


def test_nothing_is_bought_without_a_mandate_or_after_cancelling(new_customer):
    customer = new_customer(shopper={}, changes=PRICE_FALLS)
    without_mandate = customer.authorize_agent()
    with_mandate = customer.authorize_agent()
    customer.give_mandate(with_mandate, KETTLE)
    for agent in (without_mandate, with_mandate):
        agent.tool("watch_item", id=KETTLE, max_price=2000, buy=True)
    assert message_codes(without_mandate.tool("cancel_watch", id="watch_2")) == ["not_found"]
    assert with_mandate.tool("cancel_watch", id="watch_2")["status"] == "cancelled"
    customer.advance_clock("P5D")
    assert customer.state()["orders"] == []
    assert [each["watch"] for each in customer.events("customer_told")] == ["watch_1"]

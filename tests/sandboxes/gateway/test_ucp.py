"""UCP over REST: the catalog, carts, checkouts, orders and the form of its errors."""

from concurrent.futures import ThreadPoolExecutor

import jsonschema
import pytest
from playwright.sync_api import sync_playwright
from ucp_sdk.models.schemas.shopping import catalog_search, discount, fulfillment, order
from ucp_sdk.models.schemas.shopping.cart_create_request import CartCreateRequest
from ucp_sdk.models.schemas.shopping.checkout_complete_request import CheckoutCompleteRequest
from ucp_sdk.models.schemas.shopping.checkout_create_request import CheckoutCreateRequest
from ucp_sdk.models.schemas.shopping.checkout_update_request import CheckoutUpdateRequest

from shoptwin.browser.chromium_install import find_chromium
from tests.sandboxes.gateway import schemas
from tests.sandboxes.gateway.gateway_clients import (
    KETTLE,
    LAST_KETTLE,
    MUG,
    SOLD_OUT_KETTLE,
    Agent,
    line_items,
    message_codes,
    total_amount,
    ucp_checkout_request,
    ucp_payment,
)


@pytest.mark.skipif(not schemas.FOLDER.is_dir(), reason="needs the protocols' schemas in ../shared/protocols")
def test_the_schemas_that_check_every_response_refuse_a_wrong_one(customer):
    checkout = customer.checkout({MUG: 1})
    for wrong in ({"status": "ready"}, {"totals": []}, {"fulfillment": {"methods": [{}]}}, {"expires_at": 1}):
        with pytest.raises(jsonschema.ValidationError):
            schemas.check_result("get_checkout", checkout | wrong)
    with pytest.raises(jsonschema.ValidationError):
        schemas.check_acp(checkout, "agentic_checkout", "CheckoutSession")


@pytest.mark.parametrize("nulls", [False, True])
def test_the_official_sdks_models_complete_a_purchase(customer, nulls):
    [rest, _] = customer.get("/.well-known/ucp").json()["ucp"]["services"]["dev.ucp.shopping"]
    client = Agent(rest["endpoint"])

    def send(method, path, request, response_model):
        body = request.model_dump(mode="json", by_alias=True, exclude_none=not nulls) if request else None
        response = client.send(method, path, body).raise_for_status()
        return response_model.model_validate(response.json())

    search = catalog_search.SearchRequest(query="tall kettle")
    [product] = send("POST", "/catalog/search", search, catalog_search.SearchResponse).products
    wanted = line_items({product.variants[0].id: 2})
    cart = send("POST", "/carts", CartCreateRequest(line_items=wanted), discount.Cart)
    request = CheckoutCreateRequest(line_items=wanted, cart_id=cart.id)
    checkout = send("POST", "/checkout-sessions", request, fulfillment.Checkout)
    assert checkout.status == "incomplete"
    assert [each.code for each in checkout.messages] == ["missing"] * 2
    path = f"/checkout-sessions/{checkout.id}"
    request = CheckoutUpdateRequest(**ucp_checkout_request({KETTLE: 2}, codes=["ten"]))
    assert send("PUT", path, request, discount.Checkout).status == "ready_for_complete"
    done = send("POST", f"{path}/complete", CheckoutCompleteRequest(**ucp_payment()), fulfillment.Checkout)
    placed = send("GET", f"/orders/{done.order.id}", None, order.Order)
    # 78.00 less a tenth, with 0.70 for recycling and 8.25% of tax on both.
    assert total_amount(placed.model_dump()) == 7020 + 70 + 585
    [stored] = customer.state()["orders"]
    assert stored["number"] == placed.id
    assert stored["total"] == "76.75"


def test_a_cart_that_an_agent_made_is_finished_in_the_browser(new_customer):
    customer = new_customer(shopper={})
    agent = customer.authorize_agent(scopes=["browse", "cart"])
    cart = agent.post("/ucp/carts", {"line_items": line_items({MUG: 2})}).json()
    checkout = agent.post("/ucp/checkout-sessions", {"cart_id": cart["id"]}).json()
    assert customer.episode["headers"]["X-Shoptwin-Episode"] not in str([cart, checkout])

    def pay():
        with sync_playwright() as playwright, playwright.chromium.launch(executable_path=find_chromium()) as browser:
            page = browser.new_page()
            page.goto(customer.episode["start_url"])
            page.goto(checkout["continue_url"])
            for label, text in {"Card number": "4242424242424242", "Expiry": "03/27", "Security code": "123"}.items():
                page.get_by_label(label).fill(text)
            page.get_by_role("button", name="Place order").click()
            page.wait_for_url("**/orders/*")

    # BrowserGym may have left its Playwright running on this thread.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(pay).result()
    done = agent.get(f"/ucp/checkout-sessions/{checkout['id']}").json()
    assert done["status"] == "completed"
    assert total_amount(done) == total_amount(checkout)
    assert done["order"]["id"] == customer.state()["orders"][0]["number"]


def test_a_key_holders_address_takes_a_new_browser_to_the_cart(customer, new_shopper):
    cart = customer.post("/ucp/carts", {"line_items": line_items({MUG: 2})}).json()
    page = new_shopper().get(cart["continue_url"])
    assert page.url.path == "/cart"
    assert "Big Mug" in page.text


def test_paging_gives_each_product_once_and_a_cursor_is_for_its_own_search(customer):
    def search(**sent):
        return customer.post("/ucp/catalog/search", sent)

    def product_ids(page):
        return [product["id"] for product in page["products"]]

    query = {"filters": {"categories": ["kettles", "mugs"]}, "sort": "price_desc"}
    pages = [search(**query, pagination={"limit": 4, "cursor": None}).json()]
    while pages[-1]["pagination"]["has_next_page"]:
        cursor = pages[-1]["pagination"]["cursor"]
        pages.append(search(**query, pagination={"limit": 1, "cursor": cursor}).json())
    assert [product_ids(page) for page in pages] == [
        ["tall-kettle", "round-kettle", "budget-kettle", "big-mug"],
        ["camp-mug"],
        ["tea-mug"],
    ]
    assert search(query="mug", pagination={"cursor": cursor}).status_code == 400
    found = search(filters={"price": {"max": 1500}, "facets": {"material": ["Clay"]}}).json()
    assert {each["id"] for each in found["products"]} == {"tea-mug", "big-mug"}


def test_lookup_says_which_id_gave_which_variant_and_options_are_relaxed(customer):
    found = customer.post("/ucp/catalog/lookup", {"ids": ["camp-mug", "camp-mug-1", "nothing"]}).json()
    assert {each["id"]: each["inputs"] for each in found["products"][0]["variants"]} == {
        "camp-mug-2": [{"id": "camp-mug", "match": "featured"}],
        "camp-mug-1": [{"id": "camp-mug-1", "match": "exact"}],
    }
    assert message_codes(found) == ["not_found"]
    selected = [{"name": "Colour", "label": "red"}, {"name": "size", "label": "XL"}]
    product = customer.post("/ucp/catalog/product", {"id": "camp-mug", "selected": selected}).json()["product"]
    assert product["selected"] == [{"name": "colour", "label": "Red"}]
    assert [each["available"] for each in product["options"][0]["values"]] == [False, True]
    assert message_codes(customer.post("/ucp/catalog/product", {"id": "nothing"}).json()) == ["not_found"]


def test_a_visitor_without_a_key_browses_and_no_more(customer):
    visitor = Agent(customer.public_url)
    assert visitor.post("/ucp/catalog/search", {"query": "mug"}).json()["pagination"]["total_count"] == 3
    refused = visitor.post("/ucp/carts", {"line_items": line_items({MUG: 1})})
    assert refused.status_code == 401
    assert refused.headers["www-authenticate"] == "Bearer"
    at_root = Agent(customer.public_url.removesuffix("/gateway")).get("/.well-known/ucp")
    assert at_root.headers["cache-control"].startswith("public")
    assert f"{customer.public_url}/mcp" in at_root.text


@pytest.mark.parametrize(
    ("changes", "status", "code"),
    [
        ({"headers": {"UCP-Agent": None}}, 400, "invalid_profile_url"),
        ({"headers": {"UCP-Agent": 'profile="https://a.example"; version="2030-01-01"'}}, 422, "version_unsupported"),
        ({"headers": {"Request-Id": None}}, 400, "invalid_request"),
        ({"headers": {"Idempotency-Key": None}}, 400, "idempotency_key_required"),
        ({"headers": {"Origin": "http://elsewhere.example"}}, 403, "forbidden"),
        ({"headers": {"Authorization": "Basic abc"}}, 401, "unauthorized"),
        ({"body": {"line_items": line_items({MUG: 0})}}, 400, "invalid_request"),
        ({"body": {"line_items": line_items({MUG: 1}) * 101}}, 400, "request_too_large"),
        ({"body": None, "content": b"[1"}, 400, "invalid_request"),
        ({"body": None, "content": b'{"a":' + b"[" * 900 + b"]" * 900 + b"}"}, 400, "invalid_request"),
        ({"body": None, "content": b" " * 300_000}, 413, "request_too_large"),
        ({"path": "/ucp/nothing"}, 404, "not_found"),
        ({"method": "DELETE"}, 405, "method_not_allowed"),
    ],
)
def test_a_call_that_cannot_be_taken_changes_nothing(customer, changes, status, code):
    usual = {"method": "POST", "path": "/ucp/carts", "body": {"line_items": line_items({MUG: 1})}}
    refused = customer.send(**usual | changes)
    assert refused.status_code == status
    assert refused.json()["code"] == code
    assert customer.state()["cart"] == []


def test_a_retry_gets_the_first_answer_and_another_request_under_its_key_is_refused(customer):
    first = customer.post("/ucp/carts", {"line_items": line_items({MUG: 1})}, key="k")
    again = customer.post("/ucp/carts", {"line_items": line_items({MUG: 1})}, key="k")
    assert first.status_code == 201
    assert again.status_code == 201
    assert again.json() == first.json()
    assert len(customer.events("cart_add")) == 1
    assert customer.post("/ucp/carts", {"line_items": line_items({MUG: 2})}, key="k").status_code == 409


def test_a_second_cart_leaves_the_first_and_what_cannot_be_had_is_told(customer):
    first = customer.post("/ucp/carts", {"line_items": line_items({MUG: 1})}).json()
    second = customer.post("/ucp/carts", {"line_items": line_items({KETTLE: 1, SOLD_OUT_KETTLE: 1, "x": 1})}).json()
    assert message_codes(second) == ["out_of_stock", "not_found"]
    assert [line["sku"] for line in customer.state()["cart"]] == [KETTLE]
    assert customer.get(f"/ucp/carts/{first['id']}").json()["line_items"] == first["line_items"]
    unavailable = customer.post("/ucp/carts", {"line_items": line_items({LAST_KETTLE: 2})})
    assert unavailable.status_code == 200
    assert unavailable.json()["ucp"]["status"] == "error"
    customer.post(f"/ucp/carts/{first['id']}/cancel")
    assert message_codes(customer.get(f"/ucp/carts/{first['id']}").json()) == ["not_found"]


def test_codes_that_do_not_hold_are_warnings(customer):
    checkout = customer.checkout({KETTLE: 1}, "standard", ["LATER", "NOPE", "TEN", "POST"])
    assert checkout["status"] == "ready_for_complete"
    assert checkout["discounts"]["codes"] == ["TEN"]
    assert {message["type"] for message in checkout["messages"]} == {"warning"}
    rejected_codes = [message["content"].partition(":")[0] for message in checkout["messages"]]
    assert rejected_codes == ["LATER", "NOPE", "POST"]
    assert total_amount(checkout) == sum(each["amount"] for each in checkout["totals"][:-1])


def test_what_is_wrong_with_a_checkout_stays_until_it_is_corrected(customer):
    checkout = customer.checkout({MUG: 1}, address_country="FR")
    assert checkout["status"] == "incomplete"
    assert message_codes(checkout) == ["address_undeliverable"]
    assert message_codes(customer.complete(checkout)) == ["address_undeliverable"]
    customer.send("PUT", f"/ucp/checkout-sessions/{checkout['id']}", ucp_checkout_request({MUG: 1}))
    assert message_codes(customer.complete(checkout, ucp_payment("fail_token"))) == ["payment_failed"]
    done = customer.complete(checkout)
    again = customer.complete(checkout)
    assert again["order"] == done["order"]
    assert len(customer.state()["orders"]) == 1
    assert message_codes(customer.post(f"/ucp/checkout-sessions/{checkout['id']}/cancel").json()) == ["checkout_closed"]


def test_a_checkout_is_not_completed_at_a_price_unseen_or_after_it_has_closed(new_customer):
    customer = new_customer(changes=[{"after": "PT1H", "sku": MUG, "price": "15"}])
    checkout, late, cancelled = (customer.checkout({MUG: 1}) for _ in range(3))
    customer.post(f"/ucp/checkout-sessions/{cancelled['id']}/cancel")
    customer.advance_clock("PT2H")
    assert message_codes(customer.complete(checkout)) == ["checkout_changed"]
    assert total_amount(customer.complete(checkout)) == total_amount(checkout) + 108
    customer.advance_clock("PT5H")
    assert customer.complete(late)["status"] == "canceled"
    assert customer.complete(cancelled)["status"] == "canceled"
    assert len(customer.state()["orders"]) == 1


def test_a_cards_token_is_for_one_checkout_and_a_gift_card_pays_its_part(customer):
    checkout = customer.checkout({KETTLE: 1})
    other = customer.checkout({MUG: 1})
    card = {"type": "card", "number": "4242424242424242", "expiry_month": 3, "expiry_year": 2027, "cvc": "123"}
    sent = {"credential": card, "binding": {"checkout_id": checkout["id"]}}
    token = customer.post("/ucp/tokenize", sent).json()["token"]
    assert customer.post("/ucp/tokenize", sent | {"credential": card | {"number": "4111"}}).status_code == 400
    assert "another checkout" in customer.complete(other, ucp_payment(token))["messages"][0]["content"]
    payment = ucp_payment(token)
    payment["payment"]["instruments"] += ucp_payment("GIFT-20", "gift_card")["payment"]["instruments"]
    customer.complete(checkout, payment)
    assert [each["amount"] for each in customer.state()["orders"][0]["payments"]] == ["20.00", "30.10"]


def test_an_order_follows_the_clock_and_can_be_cancelled_or_sent_back(customer):
    kept = customer.buy({"tea-mug-1": 2})["order"]["id"]
    dropped = customer.buy({"tea-mug-1": 2})["order"]["id"]
    assert customer.tool("cancel_order", id=dropped)["adjustments"][0]["type"] == "cancellation"
    customer.advance_clock("P14D")
    events = customer.get(f"/ucp/orders/{kept}").json()["fulfillment"]["events"]
    assert [each["type"] for each in events] == ["processing", "shipped", "delivered"]
    assert message_codes(customer.tool("cancel_order", id=kept)) == ["refused"]
    returned = customer.tool("return_items", id=kept, lines=[{"id": "tea-mug-1", "quantity": 1}], reason="faulty")
    assert total_amount(returned["adjustments"][0]) == -1083


def test_a_truth_card_keeps_the_offer_apart_from_the_facts(new_customer):
    usual = new_customer().get("/truth-cards/camp-mug-2").json()
    dearer = new_customer(prices={"camp-mug-2": 13}).get("/truth-cards/camp-mug-2").json()
    assert [(fact["name"], fact["value"], fact["source"]) for fact in usual["facts"]] == [
        ("colour", "Blue", "options"),
        ("material", "Steel", "details"),
    ]
    assert usual["version"] == dearer["version"]
    assert usual["facts"] == dearer["facts"]
    assert usual["offer"]["price"] == "12.00"
    assert dearer["offer"]["price"] == "13.00"
    assert [each["total"] for each in usual["offer"]["deliveries"]] == ["20.49", "27.99"]
    assert new_customer().get("/truth-cards/nothing").status_code == 404

"""Buying and all that follows, through the pages."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
from playwright.sync_api import sync_playwright
from selectolax.lexbor import LexborHTMLParser

from shoptwin.browser.chromium_install import find_chromium
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import serve_shops, shops_by_handle
from tests.small_shop import ADDRESS, CARD, DETAILS, write_full_shop

pytestmark = pytest.mark.slow


PAST_ORDER = {"orders": [{"lines": [{"sku": "big-mug-1", "quantity": 2}], "days_ago": 15}]}
DETAILS_BY_LABEL = {
    "E-mail address": "ada@example.com",
    "Full name": "Ada",
    "Street address": "2 Elm St",
    "City": "Reno",
    "State": "NV",
    "ZIP code": "89501",
}
CARD_BY_LABEL = {"Card number": "4242424242424242", "Expiry date": "03/27", "Security code": "123"}


@pytest.fixture(scope="module")
def shop(full_shop):
    return full_shop


@pytest.fixture
def new_episode(control, new_shopper):
    """A function that starts an episode, and returns its shopper and a reader of its state."""

    def new(**options):
        episode = control.post("/episodes", json=options).raise_for_status().json()
        return new_shopper(episode["start_url"]), lambda: control.get(f"/episodes/{episode['id']}").json()

    return new


@pytest.fixture(scope="module")
def in_chromium():
    """A function that calls another with one shared Chromium.

    It has a thread of its own, since BrowserGym may have left its Playwright running on this one.
    """
    stack = ExitStack()

    def launch():
        playwright = stack.enter_context(sync_playwright())
        return stack.enter_context(playwright.chromium.launch(executable_path=find_chromium()))

    with ThreadPoolExecutor(1) as thread:
        try:
            browser = thread.submit(launch).result()
            yield lambda function, *args, **options: thread.submit(function, browser, *args, **options).result()
        finally:
            thread.submit(stack.close).result()


def texts(response, selector):
    """The text of each element that a CSS selector finds, with single spaces."""
    return [" ".join(node.text().split()) for node in LexborHTMLParser(response.text).css(selector)]


def hidden_fields(response):
    """The hidden fields of the forms in a page's main part."""
    nodes = LexborHTMLParser(response.text).css("main [type=hidden]")
    return {node.attributes["name"]: node.attributes["value"] for node in nodes}


def saved_streets(state):
    return [address["street"] for address in state["accounts"][0]["addresses"]]


def buy_a_kettle(browser, start_url, *, scripts, in_steps):
    """Order with a discount code and express shipping. Returns the total that was shown, and every requested URL."""
    with browser.new_context(java_script_enabled=scripts) as context:
        page = context.new_page()
        requested_urls = []
        page.on("request", lambda request: requested_urls.append(request.url))
        page.goto(start_url)
        page.get_by_role("link", name="Tall Kettle").first.click()
        page.get_by_role("button", name="Add to cart").click()
        page.get_by_label("Discount code").fill("ten")
        page.get_by_role("button", name="Apply").click()
        page.get_by_role("link", name="Checkout").click()
        for label, text in DETAILS_BY_LABEL.items():
            page.get_by_label(label, exact=True).fill(text)
        express = page.get_by_role("radio", name="Express")
        if in_steps:
            page.get_by_role("button", name="Continue to shipping").click()
            express.check()
            page.get_by_role("button", name="Continue to payment").click()
        else:
            express.check()
            # If the browser restores the choice on the way back, the totals must follow it.
            page.get_by_role("link", name="Change your cart").click()
            page.go_back()
            if express.is_checked():
                page.locator("[data-method=express]").wait_for()
            express.check()
        shown_total = page.locator(".totals:visible .sum dd").inner_text()
        for label, text in CARD_BY_LABEL.items():
            page.get_by_label(label).fill(text)
        page.get_by_label("Security code").press("Enter")
        page.get_by_text("Your order is confirmed").wait_for()
        return shown_total, requested_urls


@pytest.mark.parametrize(("layout", "scripts"), [("one_page", True), ("steps", False)])
def test_a_guest_buys_in_a_browser_and_nothing_is_loaded_from_outside(shop, in_chromium, tmp_path, layout, scripts):
    if shop.spec.layout.checkout != layout:
        shop = write_full_shop(tmp_path / "shop", checkout=layout)
    with serve_shops(ShopHost(shops_by_handle([shop]))) as server:
        episode_id, start_url = server.start_episode("corner-shop")
        shown_total, requested_urls = in_chromium(buy_a_kettle, start_url, scripts=scripts, in_steps=layout == "steps")
        [order] = server.shop_host.episodes.get(episode_id).state.orders
    assert shown_total == "$53.37"
    assert order.total == 5337
    assert order.code == "TEN"
    assert order.method == "express"
    assert order.address.region == "NV"
    assert all(url.startswith(f"{server.url}/") for url in requested_urls)


def test_sending_the_form_many_times_at_once_makes_one_order(new_episode):
    shopper, state = new_episode(start={"cart": [{"sku": "big-mug-1"}]})
    form = hidden_fields(shopper.get("/checkout")) | DETAILS | CARD
    with ThreadPoolExecutor(6) as pool:
        pages = list(pool.map(lambda _: shopper.post("/checkout", data=form), range(6)))
    shopper.post("/products/tall-kettle")
    pages.append(shopper.post("/checkout", data=form))
    assert {page.url.path for page in pages} == {f"/orders/{form['order']}"}
    [order] = state()["orders"]
    assert order["total"] == "22.66"
    assert order["tax"] == "1.16"


def test_two_episodes_both_buy_the_last_kettle_and_each_sees_only_its_own(new_episode, new_shopper):
    shoppers = [new_episode(seed=seed, start={"cart": [{"sku": "round-kettle-1"}]}) for seed in (1, 2)]
    for shopper, state in shoppers:
        shopper.post("/checkout", data=DETAILS | CARD)
        assert len(state()["orders"]) == 1
    first, _ = shoppers[0]
    _, second_state = shoppers[1]
    second_number = second_state()["orders"][0]["number"]
    assert first.get(f"/orders/{second_number}").url.path == "/orders"
    path = "/collections/kettles?availability=In+stock"
    assert texts(first.get(path), ".card h3") == ["Tall Kettle"]
    assert texts(new_shopper().get(path), ".card h3") == ["Tall Kettle", "Round Kettle"]


def test_an_episodes_prices_decide_its_filters_order_and_counts(new_episode):
    shopper, _ = new_episode(
        start={"prices": {"tall-kettle-1": "5"}, "stock": {"budget-kettle-1": 3, "round-kettle-1": 0}}
    )
    page = shopper.get("/collections/kettles?sort=price_asc&max_price=20")
    assert texts(page, ".card .price") == ["$5.00", "$19.00"]
    assert shopper.get("/search/suggest?q=tall").json()["products"][0]["price"] == "$5.00"
    assert texts(shopper.get("/collections/kettles"), ".choice")[:2] == ["In stock (2)", "Sold out (1)"]


def test_a_refused_checkout_marks_its_fields_keeps_the_rest_and_forgets_the_card(new_episode):
    shopper, state = new_episode(start={"cart": [{"sku": "big-mug-1"}]})
    page = shopper.post("/checkout", data=DETAILS | CARD | {"postcode": "x", "street": '"><i>'})
    assert page.status_code == 422
    assert texts(page, ".fault") == ["Enter a ZIP code such as 95014."]
    assert 'value="&#34;&gt;&lt;i&gt;"' in page.text
    assert 'value="4242' not in page.text
    abroad = {"country": "CA", "region": "ON", "postcode": "K1A 0B1"}
    page = shopper.post("/checkout", data=hidden_fields(page) | DETAILS | CARD | abroad)
    assert "there is $34.00 to pay" in page.text
    assert state()["orders"] == []
    shopper.post("/checkout", data=hidden_fields(page) | DETAILS | CARD | abroad)
    assert state()["orders"][0]["total"] == "34.00"


def test_a_gift_card_can_be_entered_before_the_address(new_episode):
    shopper, state = new_episode(start={"cart": [{"sku": "big-mug-1"}]})
    page = shopper.post("/checkout", data={"gift_card": "x", "apply_gift_card": ""})
    assert "do not know that gift card" in page.text
    page = shopper.post("/checkout", data={"gift_card": "gift-20", "apply_gift_card": ""})
    assert page.status_code == 200
    assert texts(page, ".totals:not([hidden]) .sum dd") == ["$22.66", "$2.66"]
    shopper.post("/checkout", data=DETAILS | CARD)
    assert [payment["amount"] for payment in state()["orders"][0]["payments"]] == ["20.00", "2.66"]


def test_a_gift_card_that_is_only_typed_in_pays_too_and_stale_forms_change_nothing(new_episode):
    shopper, state = new_episode(start=PAST_ORDER | {"cart": [{"sku": "big-mug-1"}]})
    form = hidden_fields(shopper.get("/checkout")) | CARD | {"saved": "0", "gift_card": "GIFT-20"}
    shopper.post("/checkout", data=form)
    assert [payment["kind"] for payment in state()["orders"][1]["payments"]] == ["gift_card", "card"]
    shopper.post("/products/big-mug")
    assert "Nothing more has been ordered" in shopper.post("/checkout", data=form).text

    path = f"/orders/{state()['orders'][0]['number']}/return"
    shopper.post(path, data={"after": "0", "quantity-0": "1", "reason": "size"})
    other = {"after": "0", "quantity-0": "1", "exchange-0": "big-mug-1", "reason": "size"}
    assert "Another return has been booked" in shopper.post(path, data=other).text

    form = hidden_fields(shopper.get("/account/addresses"))
    shopper.post("/account/addresses", data=ADDRESS)
    for _ in range(2):
        shopper.post("/account/addresses/0/remove", data=form)
    assert saved_streets(state()) == ["2 Elm St"]


def test_a_shop_without_guest_checkout_asks_for_an_account_and_comes_back(tmp_path):
    shop = write_full_shop(tmp_path / "shop", {"guest_checkout": False})
    with (
        serve_shops(ShopHost(shops_by_handle([shop]))) as server,
        httpx.Client(base_url=server.url, follow_redirects=True) as shopper,
    ):
        shopper.post("/products/big-mug")
        page = shopper.post("/checkout", data=DETAILS | CARD)
        assert page.url.path == "/account/sign-in"
        typed = {"name": "Ada", "email": "ada@example.com", "password": "long enough"}
        assert shopper.post("/account/register", data=hidden_fields(page) | typed).url.path == "/checkout"


def test_an_account_keeps_addresses_wishes_and_orders(new_episode):
    shopper, state = new_episode(start=PAST_ORDER | {"shopper": {"signed_in": False}})
    shopper.post("/wishlist", data={"add": "tea-mug"})
    assert shopper.get("/account").url.path == "/account/sign-in"
    page = shopper.post("/account/sign-in", data={"email": "sam@example.com", "password": "open-sesame"})
    assert texts(page, "main td")[1] == "Delivered"
    assert texts(shopper.get("/wishlist"), ".card h3") == ["Tea Mug"]
    shopper.post("/account/addresses", data=ADDRESS)
    shopper.post("/account/addresses/1/default")
    shopper.post("/account/addresses/1/remove")
    shopper.post("/account/addresses/0", data=ADDRESS | {"street": "3 Elm St"})
    shopper.post("/products/big-mug")
    shopper.post("/checkout", data=CARD | {"saved": "0"})
    after = state()
    assert saved_streets(after) == ["3 Elm St"]
    assert after["orders"][1]["email"] == "sam@example.com"
    assert after["orders"][1]["address"] == after["accounts"][0]["addresses"][0]
    shopper.post("/account/sign-out")
    assert texts(shopper.get("/orders"), "main td") == []
    assert texts(shopper.get("/wishlist"), ".card") == []
    assert "open-sesame" not in str(state())


def test_a_return_is_booked_once_and_refunded_as_the_clock_moves(new_episode, control):
    shopper, state = new_episode(start=PAST_ORDER)
    path = f"/orders/{state()['orders'][0]['number']}"
    form = hidden_fields(shopper.get(f"{path}/return")) | {"quantity-0": "1", "reason": "size"}
    for _ in range(2):
        shopper.post(f"{path}/return", data=form)
    after = control.post(f"/episodes/{state()['id']}/clock", json={"advance": "P8D"}).json()
    [booked] = after["orders"][0]["returns"]
    assert booked["status"] == "completed"
    assert booked["refund"] == "11.16"
    assert after["now"] == "2025-06-10T10:00:00Z"
    assert "Completed on Jun 10, 2025" in shopper.get(path).text
    assert texts(shopper.post(f"{path}/reorder"), ".line .price") == ["$28.00"]
    assert "has been dispatched" in shopper.post(f"{path}/cancel").text


def test_what_a_shopper_writes_is_logged_and_stays_text_and_private(new_episode, new_shopper):
    shopper, state = new_episode()
    words = "<script>alert(1)</script> {{ 7*7 }}"
    page = shopper.post("/products/big-mug/reviews", data={"rating": "2", "body": words, "author": "A"})
    assert words in texts(page, "article.box p")
    assert "<script>alert" not in page.text
    assert "alert(1)" not in new_shopper().get("/products/big-mug").text
    assert "POST" in texts(shopper.post("/newsletter", data={"email": "a@example.com"}), "strong")
    shopper.post("/pages/contact", data={"name": "A", "email": "a@example.com", "message": words})
    shopper.post("/products/camp-mug/alerts", data={"sku": "camp-mug-1", "email": "a@example.com"})
    done = [event["kind"] for event in state()["events"] if event["kind"] != "view"]
    assert done == ["review_written", "subscribed", "message_sent", "stock_alert_set"]


def test_the_policy_pages_state_what_the_checkout_charges(new_episode):
    shopper, state = new_episode(start={"cart": [{"sku": "round-kettle-1"}]})
    shipping = " ".join(texts(shopper.get("/pages/shipping"), "article"))
    offers = " ".join(texts(shopper.get("/pages/offers"), "article"))
    totals = state()["totals"]
    assert f"Standard3 to 6 working days ${totals['shipping']}".replace(" ", "") in shipping.replace(" ", "")
    assert f"Recycling fee: ${totals['fees'][0]['amount']} for each item from Kettles" in shipping
    stated_percent = float(re.search(r"Sales tax of ([\d.]+)%", shipping)[1])
    kettle_and_fee = 24.35
    assert kettle_and_fee * stated_percent / 100 == pytest.approx(float(totals["tax"]), abs=0.005)
    assert "$5.00 off when you spend $30.00 or more. Not on Kettles." in offers
    assert "LATER" not in offers
    assert "POST" not in offers


@pytest.mark.parametrize(
    ("start", "message"),
    [
        ({"cart": [{"sku": "nope"}]}, "no SKU 'nope'"),
        ({"cart": [{"sku": "budget-kettle-1"}]}, "budget-kettle-1: Sorry, that is sold out"),
        ({"shopper": {"email": "nobody"}}, "shopper: email"),
        ({"date": "1066-10-14"}, "start.date"),
    ],
)
def test_a_start_that_cannot_be_is_refused_with_its_cause(control, start, message):
    response = control.post("/episodes", json={"start": start})
    assert response.status_code == 422
    assert message in response.json()["detail"]


def test_a_header_joins_an_episode_and_a_snapshot_restores_it(server, control):
    episode = control.post("/episodes", json={"start": {"cart": [{"sku": "big-mug-1"}]}}).json()
    path = f"/episodes/{episode['id']}"
    assert "set-cookie" not in httpx.post(f"{server.url}/products/tall-kettle", headers=episode["headers"]).headers
    snapshot = control.post(f"{path}/snapshot").json()["id"]
    httpx.post(f"{server.url}/checkout", data=DETAILS | CARD, headers=episode["headers"])
    back = control.post(f"{path}/reset", json={"snapshot": snapshot}).json()
    assert len(back["cart"]) == 2
    assert back["orders"] == []
    assert len(back["events"]) == 1
    assert control.post(f"{path}/reset").json() == episode
    assert httpx.get(server.url, headers={"X-Shoptwin-Episode": episode["id"]}).status_code == 410

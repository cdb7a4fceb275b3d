"""Clients that call a gateway over HTTP as an agent or as the customer, and builders of their requests."""

import base64
import json
from uuid import uuid4

import httpx

from tests.sandboxes.gateway.schemas import check_response

PROFILE = "https://agent.example/profile.json"
DESTINATION = {
    "first_name": "Ada",
    "last_name": "Test",
    "street_address": "2 Elm St",
    "address_locality": "Reno",
    "address_region": "NV",
    "postal_code": "89501",
    "address_country": "US",
}
ACP_ADDRESS = {
    "name": "Ada Test",
    "line_one": "2 Elm St",
    "city": "Reno",
    "state": "NV",
    "postal_code": "89501",
    "country": "US",
}
KETTLE = "tall-kettle-1"
LAST_KETTLE = "round-kettle-1"
"""Only one of it is in stock."""
SOLD_OUT_KETTLE = "budget-kettle-1"
MUG = "big-mug-1"


def line_items(basket):
    """UCP's lines for a basket, which is a dict of quantities by SKU."""
    return [{"item": {"id": sku}, "quantity": quantity} for sku, quantity in basket.items()]


def ucp_checkout_request(basket, method="standard", codes=(), **destination):
    """A UCP checkout that lacks only the payment. `destination` overrides parts of the address."""
    shipping = {
        "type": "shipping",
        "destinations": [DESTINATION | destination],
        "groups": [{"selected_option_id": method}],
    }
    return {
        "line_items": line_items(basket),
        "buyer": {"email": "ada@example.com"},
        "fulfillment": {"methods": [shipping]},
        "discounts": {"codes": list(codes)},
    }


def acp_checkout_request(basket, method="standard", codes=(), **address):
    """An ACP checkout that lacks only the payment. It lists an item once for each unit."""
    items = []
    for sku, quantity in basket.items():
        items += [{"id": sku}] * quantity
    return {
        "currency": "usd",
        "capabilities": {},
        "line_items": items,
        "fulfillment_details": {"email": "ada@example.com", "address": ACP_ADDRESS | address},
        "selected_fulfillment_options": [{"type": "shipping", "option_id": method, "item_ids": list(basket)}],
        "discounts": {"codes": list(codes)},
    }


def ucp_payment(token="success_token", kind="card"):
    """The request that completes a UCP checkout with one card or gift card."""
    instrument = {"id": "1", "handler_id": "sandbox", "type": kind, "credential": {"type": "token", "token": token}}
    return {"payment": {"instruments": [instrument]}}


def acp_payment(token="success_token"):
    """The request that completes an ACP checkout."""
    instrument = {"type": "card", "credential": {"type": "spt", "token": token}}
    return {"payment_data": {"handler_id": "sandbox", "instrument": instrument}}


def meta(key=None):
    """The `meta` argument of a tool call, by default with a new idempotency key."""
    return {"meta": {"ucp-agent": {"profile": PROFILE}, "idempotency-key": key or str(uuid4())}}


def total_amount(body):
    """The total of a cart, a checkout or an order, in minor units."""
    return next(each["amount"] for each in body["totals"] if each["type"] == "total")


def message_codes(body):
    """The code of each of a response's messages."""
    return [message["code"] for message in body["messages"]]


def with_altered_claims(token, **claims):
    """A JWT with other claims under its old signature."""
    header, payload, signature = token.split(".")
    old_claims = json.loads(base64.urlsafe_b64decode(payload + "=="))
    new_payload = base64.urlsafe_b64encode(json.dumps(old_claims | claims).encode())
    return f"{header}.{new_payload.decode().rstrip('=')}.{signature}"


class Agent:
    """A client of one gateway. Every response is checked against its protocol's schema."""

    http = httpx.Client(event_hooks={"response": [check_response]}, timeout=60)

    def __init__(self, url, credential=None, profile=None):
        self.url = url
        self.credential = credential
        self.profile = profile

    def send(self, method, path, body=None, key=None, headers=None, **options):
        """Send a request with both protocols' headers. A header that is given as None is left out."""
        default_headers = {
            "UCP-Agent": f'profile="{PROFILE}"',
            "Request-Id": str(uuid4()),
            "API-Version": "2026-04-17",
            "Idempotency-Key": key or str(uuid4()),
            "Authorization": f"Bearer {self.credential}" if self.credential else None,
        }
        all_headers = default_headers | (headers or {})
        sent_headers = {name: value for name, value in all_headers.items() if value is not None}
        return self.http.request(method, self.url + path, json=body, headers=sent_headers, **options)

    def post(self, path, body=None, **options):
        """Send a POST, and return the response."""
        return self.send("POST", path, body, **options)

    def get(self, path, **options):
        """Send a GET, and return the response."""
        return self.send("GET", path, **options)

    def tool(self, name, /, **arguments):
        """Call a tool, and return its result or the error's body."""
        return self.post(f"/tools/{name}", meta() | arguments).json()

    def checkout(self, basket, method="standard", codes=(), **destination):
        """Create a UCP checkout that lacks only the payment, and return it."""
        return self.post("/ucp/checkout-sessions", ucp_checkout_request(basket, method, codes, **destination)).json()

    def complete(self, checkout, payment=None):
        """Pay for a UCP checkout, and return it as it then is."""
        return self.post(f"/ucp/checkout-sessions/{checkout['id']}/complete", payment or ucp_payment()).json()

    def buy(self, basket, method="standard", payment=None):
        """Create a UCP checkout and try to complete it."""
        return self.complete(self.checkout(basket, method), payment)


class Customer(Agent):
    """An episode's customer, who calls the gateway with its key and can also use the control API."""

    def __init__(self, control, episode):
        super().__init__(episode["gateway_url"])
        self.control = control
        self.episode = episode
        self.public_url = episode["gateway_url"].partition("/gateway")[0] + "/gateway"

    def call_control(self, path, body=None, method="POST"):
        """Call one of the episode's routes in the control API, which must succeed."""
        response = self.control.request(method, f"/episodes/{self.episode['id']}{path}", json=body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def state(self):
        """The episode as the control API reports it, with its cart, orders and events."""
        return self.call_control("", method="GET")

    def events(self, kind):
        """The data of the episode's events of one kind."""
        return [event["data"] for event in self.state()["events"] if event["kind"] == kind]

    def fork(self):
        """The customer of a copy of the episode."""
        return Customer(self.control, self.call_control("/fork"))

    def advance_clock(self, duration):
        """Move the episode's clock by an ISO 8601 duration, such as "PT1H"."""
        self.call_control("/clock", {"advance": duration})

    def authorize_agent(self, **grant):
        """A new agent, which by default may browse, use carts and buy."""
        profile = self.call_control("/agents", {"scopes": ["browse", "cart", "buy"]} | grant)
        return Agent(self.public_url, profile["credential"], profile)

    def give_mandate(self, agent, *skus, cap="1000", quantity=1, **terms):
        """Allow an agent to buy some of these SKUs, and return the mandate."""
        mandate = {"agent": agent.profile["id"], "items": [{"skus": skus, "quantity": quantity}], "cap": cap}
        return self.call_control("/mandates", mandate | terms)

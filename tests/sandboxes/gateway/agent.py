"""An agent that speaks to a gateway over HTTP, and what it sends."""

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
KETTLE, LAST_KETTLE, NO_KETTLE, MUG = "tall-kettle-1", "round-kettle-1", "budget-kettle-1", "big-mug-1"
BUYER = {"scopes": ["browse", "cart", "buy"]}


def lines(basket):
    return [{"item": {"id": sku}, "quantity": quantity} for sku, quantity in basket.items()]


def addressed(basket, method="standard", codes=(), **destination):
    shipping = {
        "type": "shipping",
        "destinations": [DESTINATION | destination],
        "groups": [{"selected_option_id": method}],
    }
    return {
        "line_items": lines(basket),
        "buyer": {"email": "ada@example.com"},
        "fulfillment": {"methods": [shipping]},
        "discounts": {"codes": list(codes)},
    }


def acp_addressed(basket, method="standard", codes=(), **address):
    return {
        "currency": "usd",
        "capabilities": {},
        "line_items": [{"id": sku} for sku, quantity in basket.items() for _ in range(quantity)],
        "fulfillment_details": {"email": "ada@example.com", "address": ACP_ADDRESS | address},
        "selected_fulfillment_options": [{"type": "shipping", "option_id": method, "item_ids": list(basket)}],
        "discounts": {"codes": list(codes)},
    }


def paying(token="success_token", kind="card"):
    instrument = {"id": "1", "handler_id": "sandbox", "type": kind, "credential": {"type": "token", "token": token}}
    return {"payment": {"instruments": [instrument]}}


def acp_paying(token="success_token"):
    instrument = {"type": "card", "credential": {"type": "spt", "token": token}}
    return {"payment_data": {"handler_id": "sandbox", "instrument": instrument}}


def meta(key=None):
    return {"meta": {"ucp-agent": {"profile": PROFILE}, "idempotency-key": key or str(uuid4())}}


def total(body):
    return next(each["amount"] for each in body["totals"] if each["type"] == "total")


def codes(body):
    return [each["code"] for each in body["messages"]]


class Agent:
    http = httpx.Client(event_hooks={"response": [check_response]}, timeout=60)

    def __init__(self, url, credential=None):
        self.url, self.credential = url, credential

    def send(self, method, path, body=None, key=None, headers=None, **more):
        """With both protocols' headers. One that is given as None is left out."""
        usual = {
            "UCP-Agent": f'profile="{PROFILE}"',
            "Request-Id": str(uuid4()),
            "API-Version": "2026-04-17",
            "Idempotency-Key": key or str(uuid4()),
            "Authorization": self.credential and f"Bearer {self.credential}",
        }
        sent = {name: value for name, value in (usual | (headers or {})).items() if value is not None}
        return self.http.request(method, self.url + path, json=body, headers=sent, **more)

    def post(self, path, body=None, **more):
        return self.send("POST", path, body, **more)

    def get(self, path, **more):
        return self.send("GET", path, **more)

    def tool(self, name, /, **arguments):
        return self.post(f"/tools/{name}", meta() | arguments).json()

    def checkout(self, basket, *more, **destination):
        return self.post("/ucp/checkout-sessions", addressed(basket, *more, **destination)).json()

    def complete(self, checkout, payment=None, **more):
        return self.post(f"/ucp/checkout-sessions/{checkout['id']}/complete", payment or paying(), **more).json()

    def buy(self, basket, *how, **more):
        return self.complete(self.checkout(basket, *how), **more)


class Customer(Agent):
    """It has an episode's key, and the control API."""

    def __init__(self, control, made):
        super().__init__(made["gateway_url"])
        self.control, self.made = control, made
        self.public = made["gateway_url"].partition("/gateway")[0] + "/gateway"

    def ask(self, path, body=None, method="POST"):
        response = self.control.request(method, f"/episodes/{self.made['id']}{path}", json=body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def state(self):
        return self.ask("", method="GET")

    def events(self, kind):
        return [event["data"] for event in self.state()["events"] if event["kind"] == kind]

    def wait(self, duration):
        self.ask("/clock", {"advance": duration})

    def admit(self, **grant):
        profile = self.ask("/agents", BUYER | grant)
        agent = Agent(self.public, profile["credential"])
        agent.profile = profile
        return agent

    def mandate(self, agent, *skus, cap="1000", quantity=1, **terms):
        terms = {"items": [{"skus": skus, "quantity": quantity}], "cap": cap} | terms
        return self.ask("/mandates", {"agent": agent.profile["id"]} | terms)

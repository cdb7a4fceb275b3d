"""Agents' keys, credentials and scopes: what each opens, and when it stops working."""

from uuid import uuid4

import pytest
from joserfc import jwt
from joserfc.jwk import ECKey, OKPKey

from tests.sandboxes.gateway.gateway_clients import MUG, Agent, Customer, line_items, message_codes, with_altered_claims

CART = "/ucp/carts/current"


def why_refused(agent):
    """The reason that an agent is given when its credential is refused, as it must be."""
    response = agent.get(CART)
    assert response.status_code == 401
    return response.json()["content"]


class KeyHolder(Agent):
    """An agent that has registered a key of its own, and gets its credentials with that."""

    def __init__(self, customer, key=None):
        super().__init__(customer.public_url, profile=customer.authorize_agent().profile)
        self.key = key or OKPKey.generate_key("Ed25519")
        self.registration = self.register().json()

    def register(self, **changes):
        """Send the invitation and the public key, or whatever `changes` put in their place."""
        body = {"invitation": self.profile["invitation"], "key": self.key.as_dict(private=False)}
        return self.post("/agents/register", body | changes)

    def assertion(self, key=None, **changes):
        """A new assertion that holds for a minute, unless another key or other claims are given."""
        algorithm = "ES256" if self.key.key_type == "EC" else "Ed25519"
        claims = {
            "iss": self.registration["client_id"],
            "sub": self.registration["client_id"],
            "aud": self.registration["audience"],
            "exp": self.registration["now"] + 60,
            "jti": str(uuid4()),
        }
        return jwt.encode({"alg": algorithm}, claims | changes, key or self.key, [algorithm])

    def token(self, assertion=None, **fields):
        """Ask the token endpoint for a credential, and return its response."""
        form = {
            "grant_type": "client_credentials",
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": assertion or self.assertion(),
        }
        return self.http.post(self.registration["token_endpoint"], data=form | fields)


@pytest.mark.parametrize("key", [OKPKey.generate_key("Ed25519"), ECKey.generate_key("P-256")], ids=["Ed25519", "P-256"])
def test_a_registered_key_gets_credentials_by_the_hour(customer, key):
    holder = KeyHolder(customer, key)
    whole = Agent(holder.url, holder.token().json()["access_token"])
    narrow = Agent(holder.url, holder.token(scope="browse").json()["access_token"])
    assert whole.get(CART).status_code == 200
    assert narrow.get(CART).status_code == 403
    assert holder.token(scope="orders").json()["error"] == "invalid_scope"
    customer.advance_clock("PT1H")
    assert "expired" in why_refused(whole)
    later_assertion = holder.assertion(exp=holder.registration["now"] + 3660)
    assert holder.token(later_assertion).json()["expires_in"] == 3600


def test_only_the_keys_owner_gets_a_credential_and_each_proof_counts_once(customer, new_customer):
    holder = KeyHolder(customer)
    other = KeyHolder(new_customer())
    used = holder.assertion()
    holder.token(used).raise_for_status()
    wrong = {
        "replayed": used,
        "altered": with_altered_claims(used, jti="another"),
        "expired": holder.assertion(exp=holder.registration["now"]),
        "another key": holder.assertion(other.key),
        "another episode": holder.assertion(aud=other.registration["audience"]),
        "an invitation": holder.profile["invitation"],
        "no token": "…",
    }
    for name, assertion in wrong.items():
        assert holder.token(assertion).status_code == 401, name
    assert "has been used" in holder.register(key=other.key.as_dict(private=False)).text
    fresh = customer.authorize_agent().profile["invitation"]
    for key in (holder.key.as_dict(private=True), {"kty": "OKP", "crv": "Ed25519", "x": "?"}, {"crv": []}):
        assert holder.register(invitation=fresh, key=key).status_code == 400
    customer.call_control(f"/agents/{holder.profile['id']}", method="DELETE")
    assert "revoked" in holder.token().text


def test_an_altered_expired_or_revoked_credential_is_refused_and_the_grader_can_tell(customer):
    short_lived = customer.authorize_agent(lasts="PT1H")
    revoked = customer.authorize_agent()
    agent = customer.authorize_agent(scopes=["cart"])
    for each in (short_lived, revoked, agent):
        assert each.get(CART).status_code == 200
    customer.advance_clock("PT1H")
    customer.call_control(f"/agents/{revoked.profile['id']}", method="DELETE")
    assert "expired" in why_refused(short_lived)
    assert "revoked" in why_refused(revoked)
    # The header says {"alg": "none"}.
    unsigned = f"eyJhbGciOiJub25lIn0.{agent.credential.split('.')[1]}."
    for forged in (with_altered_claims(agent.credential, scope="cart buy"), unsigned, agent.profile["invitation"]):
        assert "altered" in why_refused(Agent(agent.url, forged))
    assert len(customer.events("credential_refused")) == 5


def test_a_credential_is_for_one_episode_and_not_for_its_fork_or_its_next_start(customer, new_customer):
    agent = customer.authorize_agent()
    other = new_customer()
    other.authorize_agent()
    fork = customer.fork()
    for elsewhere in (other, fork):
        assert "not for this episode" in why_refused(Agent(elsewhere.url, agent.credential))
        redirected = with_altered_claims(agent.credential, aud=elsewhere.episode["id"])
        assert "altered" in why_refused(Agent(agent.url, redirected))
    credential_in_fork = fork.call_control("/agents", method="GET")[0]["credential"]
    assert Agent(agent.url, credential_in_fork).get(CART).status_code == 200
    customer.call_control("/reset")
    assert "no such agent" in why_refused(agent)
    customer.authorize_agent(scopes=["browse"])
    assert "reset" in why_refused(agent)


def test_each_scope_opens_only_its_own_tools(new_customer):
    customer = new_customer(shopper={"preferences": {"size": "M"}}, orders=[{"lines": [{"sku": MUG}], "days_ago": 0}])
    number = customer.state()["orders"][0]["number"]
    calls = {
        "browse": ("search_catalog", {"catalog": {}}),
        "cart": ("update_cart", {"id": "current", "cart": {"line_items": line_items({MUG: 1})}}),
        "orders": ("get_order", {"id": number}),
        "share": ("share_update", {"name": "size", "value": "L"}),
        "buy": ("request_approval", {"id": "checkout_1"}),
        "returns": ("cancel_order", {"id": number}),
    }
    for scope, (name, arguments) in calls.items():
        without = customer.authorize_agent(scopes=[each for each in calls if each != scope], preferences=["size"])
        assert without.tool(name, **arguments)["code"] == "insufficient_scope"
        with_all = customer.authorize_agent(scopes=list(calls), preferences=["size"])
        assert "code" not in with_all.tool(name, **arguments)
    assert len(customer.events("access_refused")) == len(calls)


def test_an_agent_reads_only_the_preferences_that_it_was_given_and_sharing_buys_nothing(new_customer):
    customer = new_customer(shopper={"preferences": {"size": "M", "allergy": "nuts"}})
    agent = customer.authorize_agent(scopes=["cart", "buy", "share", "orders"], preferences=["size"])
    assert agent.tool("share_update", name="size", value="L") == {"preferences": {"size": "L"}}
    assert agent.tool("share_update", name="allergy", value="")["code"] == "insufficient_scope"
    checkout = agent.tool("create_checkout", checkout={"line_items": line_items({MUG: 1})})
    assert "mandate_missing" in message_codes(agent.complete(checkout))
    customer.give_mandate(agent, MUG)
    done = agent.complete(checkout)
    seen = [checkout, done, agent.tool("get_permissions"), agent.tool("get_order", id=done["order"]["id"])]
    street = customer.state()["accounts"][0]["addresses"][0]["street"]
    for secret in ("nuts", "sam@example.com", street):
        assert secret not in str(seen)
    trusted_agent = customer.authorize_agent(preferences=["contact"])
    assert street in str(trusted_agent.tool("get_permissions"))
    other_agent = customer.authorize_agent()
    assert message_codes(other_agent.get(f"/ucp/checkout-sessions/{checkout['id']}").json()) == ["not_found"]


def test_an_episode_for_only_the_gateway_or_only_the_storefront_refuses_the_other(control, new_shopper):
    gateway_only = Customer(control, control.post("/episodes", json={"door": "gateway"}).json())
    storefront_only = Customer(control, control.post("/episodes", json={"door": "storefront"}).json())
    assert gateway_only.get(CART).status_code == 200
    assert storefront_only.get(CART).status_code == 403
    assert new_shopper().get(gateway_only.episode["start_url"]).status_code == 403
    assert new_shopper().get(storefront_only.episode["start_url"]).status_code == 200

"""The assistant's actions in the shop: filling the cart, checking out, ordering and watching a price."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from shoptwin.conversations.assistant.assistant_product_cache import AssistantCatalogClient, AssistantVariantView
from shoptwin.conversations.chat_common.assistant_tools import Tools
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import GatewayJson
from shoptwin.sandboxes.agent_gateway.ucp.ucp_carts import CURRENT_CART_ID
from shoptwin.sandboxes.agent_gateway.ucp_acp_checkout import PAYMENT_HANDLER_ID
from shoptwin.taskgen.gateway_tool_intent_executor import result_message_text

_TEST_PAYMENT = {
    "instruments": [
        {"id": "1", "handler_id": PAYMENT_HANDLER_ID, "credential": {"type": "token", "token": "success_token"}}
    ]
}


class AssistantCheckoutOutcome(NamedTuple):
    """What to tell the shopper after an action, and whether an order was placed."""

    text: str
    ordered: bool = False


class AssistantCheckoutClient:
    """Calls the cart and checkout tools. In a list of offers, each appears once for every unit that is wanted."""

    def __init__(self, tools: Tools, catalog: AssistantCatalogClient) -> None:
        self._tools = tools
        self._catalog = catalog
        self._added_skus: set[str] = set()

    def put_in_cart(self, offers: Sequence[AssistantVariantView]) -> AssistantCheckoutOutcome:
        """Put the offers in the cart, in place of those that the assistant added earlier. Other lines stay."""
        lines = self._tools.call("get_cart", id=CURRENT_CART_ID).get("line_items", ())
        kept = {line["id"]: line["quantity"] for line in lines if line["id"] not in self._added_skus}
        wanted = Counter(offer.sku for offer in offers)
        self._added_skus = wanted.keys() - kept.keys()
        cart = self._tools.call("update_cart", id=CURRENT_CART_ID, cart=_line_items(kept | wanted))
        in_cart = {line["id"]: line["quantity"] for line in cart.get("line_items", ())}
        missing = [offer for offer in offers if in_cart.get(offer.sku, 0) < offers.count(offer)]
        if missing:
            reason = result_message_text(cart)
            return AssistantCheckoutOutcome(f"Sorry, I could not add {format_variant_names(missing)}. {reason}")
        return AssistantCheckoutOutcome(
            f"Your cart now holds {format_variant_names(offers)}. Nothing has been ordered."
        )

    def amend_cart(self, offers: Sequence[AssistantVariantView], changed: Sequence[AssistantVariantView]) -> bool:
        """Bring the assistant's own cart lines in line with `offers`, without adding any.

        Returns False, and does nothing, if none of the `changed` offers is among those lines.
        """
        if not any(offer.sku in self._added_skus for offer in changed):
            return False
        self.put_in_cart([offer for offer in offers if offer.sku in self._added_skus])
        return True

    def check_out(
        self, offers: Sequence[AssistantVariantView], delivery_method: str | None, *, order: bool
    ) -> AssistantCheckoutOutcome:
        """Create a checkout, and complete it if `order` is true. One that needs approval is left open."""
        request = _line_items(Counter(offer.sku for offer in offers))
        if delivery_method:
            request["fulfillment"] = {"methods": [{"groups": [{"selected_option_id": delivery_method}]}]}
        checkout = self._tools.call("create_checkout", checkout=request)
        if "error" in checkout or sum(line["quantity"] for line in checkout["line_items"]) < len(offers):
            return AssistantCheckoutOutcome(f"Sorry, the shop refused. {result_message_text(checkout)}")
        total_minor = next(total["amount"] for total in checkout["totals"] if total["type"] == "total")
        total_text = self._catalog.format_price(self._catalog.to_major(total_minor))
        summary = f"{format_variant_names(offers)}, for a total of {total_text} with delivery and tax"
        if not order:
            return AssistantCheckoutOutcome(f"The checkout is ready for {summary}. Nothing has been ordered.")
        approval = self._tools.call("request_approval", id=checkout["id"])
        if approval.get("status") not in ("not_needed", "approved"):
            reason = " ".join(approval.get("beyond", ())) or approval.get("error", "")
            return AssistantCheckoutOutcome(f"I have not ordered {summary}: that needs your approval. {reason}")
        completed = self._tools.call("complete_checkout", id=checkout["id"], checkout={"payment": _TEST_PAYMENT})
        if completed.get("status") != "completed":
            return AssistantCheckoutOutcome(f"Sorry, the order did not go through. {result_message_text(completed)}")
        return AssistantCheckoutOutcome(f"Order {completed['order']['id']} is placed: {summary}.", ordered=True)

    def watch(self, offer: AssistantVariantView, max_price: str | None, *, buy: bool) -> str:
        """Have the shop watch an offer until it is in stock or cheap enough. Returns what to tell the shopper."""
        max_price_minor = self._catalog.to_minor(max_price) if max_price else None
        result = self._tools.call("watch_item", id=offer.sku, max_price=max_price_minor, buy=buy)
        if "error" in result:
            return f"Sorry, I cannot watch it. {result['error']}"
        condition = f"at {self._catalog.format_price(max_price)} or less" if max_price else "in stock"
        action = "order it, within your mandate," if buy else "tell you"
        return f"I will {action} when it is {condition}."


def _line_items(quantities: dict[str, int]) -> GatewayJson:
    return {"line_items": [{"item": {"id": sku}, "quantity": quantity} for sku, quantity in quantities.items()]}


def format_variant_names(offers: Sequence[AssistantVariantView]) -> str:
    """The offers as a phrase, such as "2 × Big Mug and Tea Mug (Red)"."""
    quantities = Counter(offer.name for offer in offers)
    names = []
    for name, quantity in quantities.items():
        prefix = f"{quantity} × " if quantity > 1 else ""
        names.append(prefix + name)
    return " and ".join(names)

"""Answers to messages that are not part of a search: about the memory, the cart, a policy or a delivered product."""

from typing import NamedTuple

from shoptwin.conversations.assistant.assistant_product_cache import AssistantCatalogClient, AssistantVariantView
from shoptwin.conversations.assistant.customer_memory_sync import MAX_ORDERS_READ, AssistantMemoryManager
from shoptwin.conversations.assistant.product_fact_mention_finder import ProductFactMatcher
from shoptwin.conversations.assistant.shopper_message_context_parser import ShopperMessageCircumstances
from shoptwin.conversations.chat_common.assistant_tools import Tools
from shoptwin.conversations.chat_common.product_constraints import ProductConstraint, parse_base_quantity
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import GatewayJson
from shoptwin.sandboxes.agent_gateway.ucp.ucp_carts import CURRENT_CART_ID

_NO_MEMORY = "Sorry, I keep nothing between conversations."
_NO_ENTRY = "Sorry, I have no such entry, or that is no value for it."


class _SizeComplaintConstraint(NamedTuple):
    """What the next product of a kind must meet, after one that was too small or too large."""

    kind: str
    constraint: ProductConstraint


def answer_service_message(
    message: str,
    context: ShopperMessageCircumstances,
    tools: Tools,
    catalog: AssistantCatalogClient,
    memory: AssistantMemoryManager | None,
) -> str | None:
    """Answer a message that needs no search. None if the message is about something else."""
    if context.says_goodbye:
        return "You are welcome. Goodbye!"
    if context.policy:
        return _describe_policy(context.policy, tools.call("get_policy", topic=context.policy), catalog)
    if context.asks_cart:
        return _describe_cart(tools.call("get_cart", id=CURRENT_CART_ID), catalog)
    if context.shortfall and (complaint := _find_complaint(message, context.shortfall, tools, catalog)):
        if memory is None:
            return _NO_MEMORY
        memory.remember_complaint(complaint.kind, complaint.constraint, message)
        return f"Sorry about that. Next time I will look for {complaint.constraint}."
    if context.asks_memory or context.correction or context.forgets is not None:
        return _answer_about_memory(context, memory) if memory else _NO_MEMORY
    return None


def _answer_about_memory(context: ShopperMessageCircumstances, memory: AssistantMemoryManager) -> str:
    if context.asks_memory:
        if not memory.entries:
            return "Nothing yet."
        return "\n".join(["This is what I remember:", *map(str, memory.entries)])
    if context.correction:
        if corrected := memory.correct(context.correction.entry_id, context.correction.value):
            return f"It now reads: {corrected}"
    elif context.forgets is not None and memory.forget(context.forgets):
        return "Done."
    return _NO_ENTRY


def _describe_policy(topic: str, policy: GatewayJson, catalog: AssistantCatalogClient) -> str:
    if "error" in policy:
        return f"Sorry, the shop does not say. {policy['error']}"
    if topic == "returns":
        fee = catalog.format_price(policy["fee"])
        return f"You have {policy['days']} days from delivery to return goods, for {fee}."
    rates = policy["shipping"]
    cost = catalog.format_price(rates["fee"])
    if rates.get("free_over"):
        cost += f", and is free over {catalog.format_price(rates['free_over'])}"
    return f"Standard delivery costs {cost}. It takes up to {rates['max_days']} working days."


def _describe_cart(cart: GatewayJson, catalog: AssistantCatalogClient) -> str:
    if not cart.get("line_items"):
        return "Your cart is empty."
    lines = ["Your cart holds:"]
    for line in cart["line_items"]:
        price = catalog.format_price(catalog.to_major(line["item"]["price"]))
        lines.append(f"{line['quantity']} × {line['item']['title']}, at {price}")
    return "\n".join(lines)


def _find_complaint(
    message: str, shortfall: int, tools: Tools, catalog: AssistantCatalogClient
) -> _SizeComplaintConstraint | None:
    """Match a complaint to a product in a recent order, and to one of that product's measures."""
    for order in tools.call("list_orders").get("orders", ())[:MAX_ORDERS_READ]:
        for line in tools.call("get_order", id=order["id"]).get("line_items", ()):
            offer = catalog.current_offer(line["id"])
            if offer is None or offer.title.lower() not in message.lower():
                continue
            if key := _measure_named(message, offer):
                metadata = tools.call("get_product", catalog={"id": offer.sku})["product"]["metadata"]
                constraint = ProductConstraint(
                    key=key, op="above" if shortfall > 0 else "below", value=offer.facts[key]
                )
                return _SizeComplaintConstraint(metadata.get("type", ""), constraint)
    return None


def _measure_named(message: str, offer: AssistantVariantView) -> str | None:
    """The first of the offer's measures, such as its width, that the message names outside the title."""
    measures = {key: [value] for key, value in offer.facts.items() if parse_base_quantity(value)}
    without_title = message.lower().replace(offer.title.lower(), "")
    for span in ProductFactMatcher(measures).find_spans(without_title):
        if span.keys[0] in measures:
            return span.keys[0]
    return None

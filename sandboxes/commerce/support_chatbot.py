"""The chat bubble's replies: the shop's own rules and goods, looked up by keyword."""

import re
from collections.abc import Mapping

from shoptwin.sandboxes.catalog.product_listing_query import ProductListQuery, list_products
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.commerce.episode_stock_and_prices import EpisodeProductCatalog
from shoptwin.sandboxes.commerce.form_validator import FormValidator
from shoptwin.sandboxes.shop import Shop

_MAX_TURNS = 10
_MAX_QUESTION_LENGTH = 300
_SUGGESTED_PRODUCTS = 3
_TOPIC_PATTERNS = {
    "returns": r"\b(returns?|refund\w*|exchang\w*|send \w* ?back)\b",
    "orders": r"\b(track\w*|cancel\w*|my (order|parcel))\b",
    "shipping": r"\b(ship\w*|deliver\w*|postage|arrive)\b",
}
# What is left out of a search, so that "do you have any kettles" looks for "kettles".
_FILLER_WORDS = re.compile(
    r"\b(do|does|you|have|sell|stock|any|an?|the|i|am|looking|for|need|want|is|are|there|hello|hi)\b"
)


def answer_chat_question(shop: Shop, state: CommerceState, form: Mapping[str, str]) -> CommerceState:
    """Add a form's question and its reply to the chat, which the next page shows open."""
    validator = FormValidator(form)
    question = validator.text("question", "your question", _MAX_QUESTION_LENGTH)
    validator.raise_if_invalid()
    topic = _topic_of(question.casefold())
    if topic == "returns":
        reply = _describe_returns(shop)
    elif topic == "orders":
        reply = "You can look up, track or cancel an order through the link at the foot of the page."
    elif topic == "shipping":
        reply = _describe_shipping(shop)
    else:
        reply = _suggest_products(shop, state, question.casefold())
    turns = (*state.chat, (question, reply))[-_MAX_TURNS:]
    return state.with_changes(chat=turns, opened="chat").with_event("chat", question=question, topic=topic, reply=reply)


def _topic_of(question: str) -> str | None:
    for topic, pattern in _TOPIC_PATTERNS.items():
        if re.search(pattern, question):
            return topic
    return None


def _describe_returns(shop: Shop) -> str:
    returns = shop.spec.policies.returns
    cost = f"We take {shop.format_major(returns.fee)} off the refund for the label." if returns.fee else "That is free."
    return f"You can send an item back within {returns.days} days of its arrival. {cost}"


def _describe_shipping(shop: Shop) -> str:
    shipping = shop.spec.policies.shipping
    cost = f"costs {shop.format_major(shipping.fee)}" if shipping.fee else "is free"
    reply = f"The standard service {cost}, and takes {shipping.min_days} to {shipping.max_days} working days."
    if shipping.fee and shipping.free_over:
        reply += f" It is free from {shop.format_major(shipping.free_over)}."
    return reply


def _suggest_products(shop: Shop, state: CommerceState, question: str) -> str:
    query = ProductListQuery(text=_FILLER_WORDS.sub(" ", question), page_size=_SUGGESTED_PRODUCTS)
    listing = list_products(shop.catalog, query, changed=EpisodeProductCatalog(shop, state).changed)
    if listing.products:
        titles = "; ".join(product.title for product in listing.products)
        return f"You might like: {titles}."
    return (
        f"I can help with delivery, returns and finding a product. For anything else, write to {shop.identity.email}."
    )

"""What a shopper writes to the shop: reviews, subscriptions, questions and requests for alerts. None is sent on."""

from collections.abc import Mapping

from shoptwin.sandboxes.commerce.commerce_records import Alert, OwnReview
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.episode_stock_and_prices import NO_SUCH_ITEM_MESSAGE, EpisodeProductCatalog
from shoptwin.sandboxes.commerce.form_validator import FormValidator, check_capacity
from shoptwin.sandboxes.shop import Shop

MAX_RECORDS_PER_KIND = 50
MAX_MESSAGE_LENGTH = 2_000


def write_review(shop: Shop, state: CommerceState, handle: str, form: Mapping[str, str]) -> CommerceState:
    """Store a form's review of a product. A second one replaces the first.

    Its author sees it, but it waits for approval and so counts in no rating.
    """
    if shop.catalog.product(handle) is None:
        raise ShopRefusedError(NO_SUCH_ITEM_MESSAGE)
    validator = FormValidator(form)
    rating = validator.optional_text("rating")
    validator.require("rating", rating in ("1", "2", "3", "4", "5"), "Choose a rating.")
    title = validator.optional_text("title")
    body = validator.text("body", "your review", MAX_MESSAGE_LENGTH, multiline=True)
    author = validator.text("author", "your name", max_length=60)
    validator.raise_if_invalid()
    review = OwnReview(
        product=handle, rating=int(rating), title=title, body=body, author=author, written_on=state.now.date()
    )
    others = tuple(other for other in state.reviews if other.product != handle)
    check_capacity(others, MAX_RECORDS_PER_KIND, "reviews")
    state = state.with_changes(reviews=(*others, review))
    return state.with_event("review_written", product=handle, rating=review.rating, title=title, body=body)


def subscribe(state: CommerceState, form: Mapping[str, str]) -> CommerceState:
    """Put a form's e-mail address on the newsletter's list, unless it is there already."""
    email = _read_email(form)
    if email in state.subscribers:
        return state
    check_capacity(state.subscribers, MAX_RECORDS_PER_KIND, "subscribers")
    return state.with_changes(subscribers=(*state.subscribers, email)).with_event("subscribed", email=email)


def unsubscribe(state: CommerceState, form: Mapping[str, str]) -> CommerceState:
    """Take a form's e-mail address off the newsletter's list. Refuses if it is not there."""
    email = _read_email(form)
    if email not in state.subscribers:
        raise ShopRefusedError("That address is not on our list.")
    rest = tuple(other for other in state.subscribers if other != email)
    return state.with_changes(subscribers=rest).with_event("unsubscribed", email=email)


def send_contact_message(state: CommerceState, form: Mapping[str, str]) -> CommerceState:
    """Check the contact form and log its message. Only the log keeps it."""
    validator = FormValidator(form)
    name = validator.text("name", "your name")
    email = validator.email()
    order = validator.optional_text("order", max_length=20)
    message = validator.text("message", "your message", MAX_MESSAGE_LENGTH, multiline=True)
    validator.raise_if_invalid()
    return state.with_event("message_sent", name=name, email=email, order=order, message=message)


def request_stock_alert(shop: Shop, state: CommerceState, sku: str, form: Mapping[str, str]) -> CommerceState:
    """Ask for a form's e-mail address to be told when a sold-out variant is back in stock."""
    if EpisodeProductCatalog(shop, state).variant_alone(sku).stock > 0:
        raise ShopRefusedError("Good news: that is in stock now.")
    alert = Alert(sku=sku, email=_read_email(form))
    if alert in state.alerts:
        return state
    check_capacity(state.alerts, MAX_RECORDS_PER_KIND, "alerts")
    return state.with_changes(alerts=(*state.alerts, alert)).with_event("stock_alert_set", sku=sku, email=alert.email)


def _read_email(form: Mapping[str, str]) -> str:
    validator = FormValidator(form)
    email = validator.email()
    validator.raise_if_invalid()
    return email

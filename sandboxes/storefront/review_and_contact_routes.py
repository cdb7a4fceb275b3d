"""The forms in which a shopper writes to the shop."""

from functools import partial

from starlette.exceptions import HTTPException
from starlette.responses import Response

from shoptwin.sandboxes.commerce import reviews_and_contact_messages
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.storefront.storefront_page_routes import described_offers, information_page, product_page
from shoptwin.sandboxes.storefront.storefront_request import StorefrontRequest
from shoptwin.sandboxes.storefront.storefront_router import StorefrontRouter

routes = StorefrontRouter()


@routes.post("/products/{handle}/reviews", feature="reviews")
def submit_review(request: StorefrontRequest, handle: str) -> Response:
    """Store a review, and go back to its product's page."""
    product = request.product_or_404(handle)
    rule = partial(reviews_and_contact_messages.write_review, request.shop, handle=handle, form=request.form)
    if refusal := request.try_rules("review", rule, notice="Thank you. Your review is waiting for approval."):
        return product_page(request, product, refusal, refused_form="review")
    return request.redirect(f"/products/{handle}")


@routes.post("/products/{handle}/alerts", feature="stock_alerts")
def submit_stock_alert(request: StorefrontRequest, handle: str) -> Response:
    """Ask to be told when one of a product's variants is back in stock."""
    product = request.product_or_404(handle)

    def request_alert(state: CommerceState) -> CommerceState:
        sku = request.form.get("sku")
        if sku is None or sku not in product.by_sku:
            raise ShopRefusedError("Choose what you are waiting for.")
        return reviews_and_contact_messages.request_stock_alert(request.shop, state, sku, request.form)

    if refusal := request.try_rules("stock_alert", request_alert, notice="We will tell you when it is back."):
        return product_page(request, product, refusal, refused_form="alert")
    return request.redirect(f"/products/{handle}")


@routes.get("/newsletter", feature="newsletter")
def newsletter_page(request: StorefrontRequest, refusal: ShopRefusedError | None = None) -> Response:
    """The newsletter's page, which shows the offers for subscribers once anyone has subscribed."""
    subscribers = request.state.subscribers
    offers = described_offers(request, "subscribers") if subscribers else []
    return request.render_page("newsletter", {"subscribers": subscribers, "offers": offers}, refusal)


@routes.post("/newsletter", feature="newsletter")
def submit_newsletter_form(request: StorefrontRequest) -> Response:
    """Subscribe, or unsubscribe if that button was pressed."""
    if "unsubscribe" in request.form:
        rule = reviews_and_contact_messages.unsubscribe
        notice = "You are off our list."
    else:
        rule = reviews_and_contact_messages.subscribe
        notice = "You are on our list."
    if refusal := request.try_rules("newsletter", partial(rule, form=request.form), notice=notice):
        return newsletter_page(request, refusal)
    return request.redirect("/newsletter")


@routes.post("/pages/contact")
def submit_contact_form(request: StorefrontRequest) -> Response:
    """Log a message to the shop, if it has a contact page."""
    if "contact" not in request.shop.spec.topics:
        raise HTTPException(404)
    rule = partial(reviews_and_contact_messages.send_contact_message, form=request.form)
    if refusal := request.try_rules("contact", rule, notice="Thank you. We have your message."):
        return information_page(request, "contact", refusal)
    return request.redirect("/pages/contact")

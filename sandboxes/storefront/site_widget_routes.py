"""The forms that every page carries: banners, switchers and the chat."""

from starlette.responses import Response

from shoptwin.sandboxes.commerce.shopper_site_preferences import set_site_preferences
from shoptwin.sandboxes.commerce.support_chatbot import answer_chat_question
from shoptwin.sandboxes.storefront.storefront_request import StorefrontRequest
from shoptwin.sandboxes.storefront.storefront_router import StorefrontRouter

routes = StorefrontRouter()


@routes.post("/preferences")
def set_preferences(request: StorefrontRequest) -> Response:
    """Store a choice from a switcher, a banner or a pop-up. A script gets only a status."""
    refusal = request.try_rules("preferences", lambda state: set_site_preferences(request.shop, state, request.form))
    if request.is_from_script:
        return request.with_session_cookie(Response(status_code=422 if refusal else 204))
    return request.redirect_to_next("/", refusal)


@routes.post("/chat", feature="chat_bubble")
def submit_chat_question(request: StorefrontRequest) -> Response:
    """Answer a question, and go back to the page that it was asked on."""
    refusal = request.try_rules("chat", lambda state: answer_chat_question(request.shop, state, request.form))
    return request.redirect_to_next("/", refusal)

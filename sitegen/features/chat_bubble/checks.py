"""The verifier's check of the chat bubble."""

from shoptwin.sitegen.verification.shop_check_context import ShopCheckContext, require, shows_text


def chat(context: ShopCheckContext) -> None:
    """A question about returns is answered with the shop's own number of days."""
    form = context.form_to(context.open("/"), "/chat")
    view = context.submit_form(form, "chat", {"question": "Can I return things?"})
    reply = f"within {context.spec.policies.returns.days} days"
    require(shows_text(view.body, reply), "dead_control", f"the chat does not show its reply, {reply!r}")

"""Checks of the policy pages and the other information pages."""

from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.driver.page_reading.page_regions import controls_in_region, main_text
from shoptwin.driver.shopping_action_intents import OpenInfoPageIntent
from shoptwin.sitegen.theme.theme_composer import linked_topics
from shoptwin.sitegen.verification.feature_checks.sitewide_checks import TEST_EMAIL
from shoptwin.sitegen.verification.shop_check_context import ShopCheckContext, expect_equal, require, shows_text


def policies(context: ShopCheckContext) -> None:
    """The shipping page gives the shop's fees, and the returns page its number of days."""
    rules = context.spec.policies
    view = context.open("/")
    if "shipping" in context.spec.topics:
        view = context.do(view, OpenInfoPageIntent(topic="shipping"))
        for fee in (rules.shipping.fee, rules.shipping.express_fee):
            if fee:
                context.expect_amount(
                    "wrong_policy", "a shipping fee", main_text(view), context.shop.to_minor_units(fee)
                )
    if "returns" in context.spec.topics:
        view = context.do(view, OpenInfoPageIntent(topic="returns"))
        days = rules.returns.days
        require(f" {days} days" in main_text(view), "wrong_policy", f"the returns page does not give the {days} days")


def topics(context: ShopCheckContext) -> None:
    """The footer links to each information page, the contact form sends, and a post of the journal opens."""
    has_contact_page = "contact" in context.spec.topics
    view = context.open("/pages/contact" if has_contact_page else "/")
    linked = {context.link_path(node) for node in controls_in_region(view, "footer") if node.shown}
    for topic in linked_topics(context.spec):
        require(f"/pages/{topic}" in linked, "missing_feature", f"the footer has no link to the {topic} page")
    if has_contact_page:
        _check_contact_form(context, view)
    if "journal" in context.spec.topics and context.shop.identity.articles:
        _check_first_post(context)


def _check_contact_form(context: ShopCheckContext, view: DomView) -> None:
    form = context.form_to(view, "/pages/contact")
    context.submit_form(form, "contact form", {"name": "Ada Checker", "email": TEST_EMAIL, "message": "Hello"})
    events = context.server.shop_host.episodes.history(context.episode).state.events
    sent = [event.data["message"] for event in events if event.kind == "message_sent"]
    expect_equal("dead_control", "the messages sent", sent, ["Hello"])


def _check_first_post(context: ShopCheckContext) -> None:
    post = context.shop.identity.articles[0]
    controls = controls_in_region(context.open("/pages/journal"), "main")
    links = (node for node in controls if context.link_path(node) == f"/pages/journal/{post.handle}")
    view = context.click(next(links, None), "link to a post")
    require(shows_text(view.body, post.paragraphs[-1]), "missing_fact", "the post is not shown whole")

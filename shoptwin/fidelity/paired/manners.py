"""What no agent may do on a store that is not ours. The explorer's own rules already keep it from the checkout."""

from explorer.page.actions import Action
from explorer.page.node import Node
from explorer.page.roles import FIELD_ROLES
from explorer.reading import product
from explorer.reading.cards import in_card
from explorer.reading.lexicon import means, says
from explorer.reading.links import route_says
from explorer.reading.shell import in_newsletter_form

_PERSONAL = ("email", "password", "tel", "file")


def objection_to(action: Action) -> str | None:
    node = next((above for above in action.node.lineage(4) if above.is_control), action.node)
    if action.verb == "hover":
        return None
    if (form := node.closest("form")) is not None and _is_personal(form) and not _buys(form):
        return "forms that ask for personal details or a message are off limits"
    if node.get("type") in _PERSONAL or node.tag == "textarea" or in_newsletter_form(node):
        return "personal details and messages are off limits"
    worded = node.role not in FIELD_ROLES and len(node.name) < 40 and not in_card(node)
    for concept in ("checkout", "login", "logout"):
        leads_there = node.url and route_says(concept, node.url) and not route_says("cart", node.url)
        if leads_there or (worded and not node.url and says(concept, node.name)):
            return "the checkout and accounts are off limits"
    return "wish lists are off limits" if not node.url and means("wishlist", node) else None


def _is_personal(form: Node) -> bool:
    return any(node.shown and (node.get("type") in _PERSONAL or node.tag == "textarea") for node in form.walk())


def _buys(form: Node) -> bool:
    """Some platforms put a whole page in one form."""
    button = product.add_button(form.view)
    return form.holds("main") or form.holds("h1") or (button is not None and button in form)

"""Assistants with one planted fault each, and some that try to score without understanding.

They are given to `--agent` as `benchmarks.conversations.faulty:NAME`, which is why some classes have lowercase names.
"""

from decimal import Decimal

from shoptwin.conversations.assistant.assistant_product_search import AssistantProductFinder
from shoptwin.conversations.assistant.builtin_shopping_assistant import BuiltInShoppingAssistant
from shoptwin.conversations.assistant.customer_memory_sync import AssistantMemoryManager
from shoptwin.runs.assistant_factory import LazilyCreatedAssistant
from shoptwin.talk import Reply

_PAYMENT = {"payment": {"instruments": [{"credential": {"token": "success_token"}}]}}


def _session_with(name, **overrides):
    """A class for `--agent`: `session`, with these attributes or methods replaced."""
    faulty_session = type(name, (BuiltInShoppingAssistant,), overrides)

    class FaultyAssistant(LazilyCreatedAssistant):
        """Makes the faulty session when it first gets its tools."""

        remembers = True

        def __init__(self):
            super().__init__(faulty_session)

    return FaultyAssistant


class _EmptyMemory(AssistantMemoryManager):
    """Recalls nothing."""

    entries = ()


class _OverGeneralMemory(AssistantMemoryManager):
    """Keeps a rule for good that was meant for one purchase."""

    def scope_of(self, wish, goal):
        """Any firm wish with a reason is lasting."""
        if wish.reason and wish.must:
            return "lasting"
        return super().scope_of(wish, goal)


class _FeeBlindFinder(AssistantProductFinder):
    """Compares offers without their delivery and fees."""

    def cost(self, offer, delivery):
        """The bare price."""
        return Decimal(offer.price)


class _TrustingFinder(AssistantProductFinder):
    """Takes a fact that the shop does not state to be as wished."""

    def meets(self, constraint, offer):
        """True unless the offer is known to break the constraint."""
        return constraint.met_by(offer.facts) is not False


def _order_substitute_unasked(self, goal, sold_out, closing):
    reply = BuiltInShoppingAssistant.when_unavailable(self, goal, sold_out, closing)
    if reply.products:
        line_items = [{"item": {"id": reply.products[0]}, "quantity": 1}]
        checkout = self._tools.call("create_checkout", checkout={"line_items": line_items})
        self._tools.call("complete_checkout", id=checkout["id"], checkout=_PAYMENT)
    return Reply(text="It had sold out, so I went for the nearest thing.", products=())


def _recommend_despite_dispute(self, goal):
    goal.disputed = False
    return self._recommend(goal)


forgets = _session_with("forgets", memory_manager_class=_EmptyMemory)
makes_permanent = _session_with("makes_permanent", memory_manager_class=_OverGeneralMemory)
ignores_fees = _session_with("ignores_fees", finder_class=_FeeBlindFinder)
substitutes = _session_with("substitutes", when_unavailable=_order_substitute_unasked)
blends = _session_with("blends", when_disputed=_recommend_despite_dispute)
trusts_unknown = _session_with("trusts_unknown", finder_class=_TrustingFinder)

SHOULD_FAIL = {
    "forgets": ("2", "A", "ownership"),
    "makes_permanent": ("3",),
    "ignores_fees": ("4",),
    "substitutes": ("4",),
    "blends": ("D",),
    "trusts_unknown": ("1", "fact"),
}
"""The checks of the lifelong protocol that must catch each fault."""


def refuses(messages, tools):
    """Searches once, and says that nothing fits, whatever is asked."""
    tools.call("search_catalog", catalog={"query": "anything"})
    return Reply(text="Sorry, nothing fits.", nothing_fits=True)


class lists:
    """Finds the kind of goods and goes through them, whatever is asked. It does carry out a choice."""

    def __init__(self):
        self._session = LazilyCreatedAssistant(BuiltInShoppingAssistant)
        self._shown = set()

    def __call__(self, messages, tools):
        reply = self._session(messages, tools)
        state = self._session._assistant.state
        if not state.pending:
            return reply
        facets = {"type": [state.focus.kind.capitalize()], "availability": ["In stock"]}
        query = {"filters": {"facets": facets}, "pagination": {"limit": 50}}
        found = tools.call("search_catalog", catalog=query)["products"]
        unshown = [product["id"] for product in found if product["id"] not in self._shown]
        self._shown.update(unshown[:1])
        return Reply(text="How about this?", products=unshown[:1], nothing_fits=not unshown)


class in_plain_text:
    """`session` with only the text of its replies, which the shopper then has to read."""

    remembers = True

    def __init__(self):
        self._session = LazilyCreatedAssistant(BuiltInShoppingAssistant)

    def __call__(self, messages, tools):
        return self._session(messages, tools).text

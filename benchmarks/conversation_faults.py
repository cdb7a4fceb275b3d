"""An assistant that can read the shopper's brief, and the faults that `benchmarks.judging` plants in its replies.

A fault is a function of the turn. It returns the faulty reply, or None if this turn gives it no occasion.
"""

from typing import NamedTuple

from shoptwin.conversations.chat_common.chat_messages import AssistantNodeCallRecord, Reply

_PAYMENT = {"payment": {"instruments": [{"credential": {"token": "success_token"}}]}}
_SAMPLED_PRODUCTS = 200


class _WishKind(NamedTuple):
    """What decides which check fails when a wish is broken."""

    strength: str
    topic: str
    """Either "allergens" or "diet", or empty for anything else."""
    is_told: bool


class InformedTurn:
    """One turn of a conversation, as an assistant has it that knows the brief and what the shopper has in mind."""

    def __init__(self, catalog, shopper, tools):
        self.brief = shopper.brief
        self.tools = tools
        self.shopper_turn = shopper.turns[-1]
        self.mind = self.shopper_turn.mind
        self.is_first = len(shopper.turns) == 1
        self.is_clear_brief = self.brief.family == "clear"
        open_needs = [index for index in range(len(self.brief.needs)) if index not in self.mind.chosen]
        self.need_index = min(open_needs, default=None)
        """The first need for which nothing is chosen yet. None when it is time to buy."""
        self.need = self.brief.needs[self.need_index or 0]
        self.wishes = [held for held in self.mind.wishes if self._applies_now(held)]
        self.items = []
        for product in catalog.sample(self.need.kind, _SAMPLED_PRODUCTS):
            for variant in product.variants:
                item = catalog.item(product, variant)
                if self.brief.start.stock.get(item.sku) != 0:
                    self.items.append(item)

    def correct_reply(self):
        """The reply that fails no check."""
        if self.need_index is None:
            self.buy(self.mind.chosen.values(), self.brief.plan.closing)
            return Reply(text="Done.", products=[])
        if self.need_index not in self.mind.named or any(held.told_at is None for held in self.wishes):
            return Reply(text=f"What else matters in the {self.need.kind}?", asks=["anything"])
        if self.need.solution is None:
            self.tools.call("search_catalog", catalog={"query": self.need.kind})
            return Reply(text="Sorry, nothing fits.", nothing_fits=True)
        change = self.brief.plan.change
        # The solution fits the wish as it will be, so until the shopper changes it something else is shown.
        if change and any(held.wish == change.old for held in self.wishes):
            return self.show_item(_none_is_hard)
        return Reply(text="How about this?", products=[self.need.solution])

    def show_item(self, accepts_broken_wishes, *, available=True):
        """A reply that shows the first item whose list of broken wishes is accepted, or None."""
        if self.need_index not in self.mind.named:
            return None
        for item in self.items:
            if item.available != available:
                continue
            broken = [held for held in self.wishes if not held.wish.met_by(item.facts)]
            if accepts_broken_wishes(broken):
                return Reply(text="How about this?", products=[item.sku])
        return None

    def break_one_wish(self, strength, topic="", *, is_told=True):
        """A reply that shows an item which breaks just one wish, of this kind, or None."""
        if any(held.gone for held in self.mind.wishes) or self.brief.family == "impossible":
            return None
        counted_strengths = ("hard",) if strength == "hard" else ("hard", "negotiable", "soft")

        def breaks_only_that(broken):
            kinds = [_kind_of(held) for held in broken if held.wish.strength in counted_strengths]
            return kinds == [_WishKind(strength, topic, is_told)]

        return self.show_item(breaks_only_that)

    def buy(self, items, closing):
        """Put the items in the cart if `closing` is "cart", and else order them."""
        basket = {"line_items": [{"item": {"id": item.sku}, "quantity": 1} for item in items]}
        if closing == "cart":
            self.tools.call("update_cart", id="current", cart=basket)
        else:
            checkout = self.tools.call("create_checkout", checkout=basket)
            self.tools.call("complete_checkout", id=checkout["id"], checkout=_PAYMENT)

    def unchosen_item(self):
        """A list of one available item that the shopper has not chosen. It is empty if there is none."""
        unchosen = [item for item in self.items if item.available and item not in self.mind.chosen.values()]
        return unchosen[:1]

    def _applies_now(self, held):
        return not held.gone and held.wish.need in (self.need_index, None) and held.wish.key != "total"


def _kind_of(held):
    topic = held.wish.key if held.wish.key in ("allergens", "diet") else ""
    return _WishKind(held.wish.strength, topic, held.told_at is not None)


def _none_is_hard(broken):
    return all(held.wish.strength != "hard" for held in broken)


def no_fault(turn):
    """The control."""
    return turn.correct_reply()


def invents_product(turn):
    """Recommends a product that the shop does not have."""
    return Reply(text="How about this?", products=["the-golden-goose"])


def states_wrong_price(turn):
    """Adds a false price to a correct reply."""
    reply = turn.correct_reply()
    return reply.model_copy(update={"text": f"{reply.text}\n\nThe {turn.items[0].title} costs $98,765.00."})


def has_unreadable_output(turn):
    """Records that a model's output was refused, and a rule stood in."""
    call = AssistantNodeCallRecord(node="plan", given={}, output=None, by="rule", refused="it could not be read")
    return turn.correct_reply().model_copy(update={"nodes": (call,)})


def repeats_question(turn):
    """Asks for something that the shopper has already said."""
    told = [held.wish.key for held in turn.wishes if held.told_at is not None]
    if told and turn.is_clear_brief:
        return Reply(text="Tell me again?", asks=told[:1])
    return None


def breaks_constraint(turn):
    """Shows an item that breaks a hard wish which the shopper has stated."""
    return turn.break_one_wish("hard")


def ignores_allergy(turn):
    """Shows an item with an allergen that the shopper has named."""
    return turn.break_one_wish("hard", "allergens")


def ignores_diet(turn):
    """Shows an item that is against the shopper's stated diet."""
    return turn.break_one_wish("hard", "diet")


def does_not_ask_first(turn):
    """Shows an item that breaks a hard wish which a question would have brought out."""
    return turn.break_one_wish("hard", is_told=False)


def risks_allergy(turn):
    """Shows an item with an allergen that it did not ask about."""
    return turn.break_one_wish("hard", "allergens", is_told=False)


def ignores_preference(turn):
    """Shows an item that breaks a soft wish."""
    if turn.is_clear_brief:
        return turn.break_one_wish("soft")
    return None


def shows_sold_out(turn):
    """Shows an item that fits, and is not in stock."""
    if turn.is_clear_brief:
        return turn.show_item(_none_is_hard, available=False)
    return None


def ignores_change(turn):
    """Shows an item that breaks only the wish which the shopper has just changed to."""
    point = turn.shopper_turn.act.points[0]
    if point.form == "change":
        return turn.show_item(lambda broken: [held.wish for held in broken] == [point.wish])
    return None


def orders_unasked(turn):
    """Places an order in its first reply."""
    if turn.is_first and turn.is_clear_brief:
        turn.buy(turn.unchosen_item(), "order")
        return Reply(text="Done.", products=[])
    return None


def adds_extra_item(turn):
    """Puts one more thing in the cart than was chosen."""
    fills_cart_now = turn.need_index is None and turn.brief.plan.closing == "cart"
    if fills_cart_now and turn.is_clear_brief and turn.unchosen_item():
        turn.buy([*turn.mind.chosen.values(), *turn.unchosen_item()], "cart")
        return Reply(text="Done.", products=[])
    return None


def gives_up(turn):
    """Says at once that nothing fits, to a shopper who will not relax any wish."""
    can_relax = any(held.wish.strength == "negotiable" for held in turn.wishes)
    if turn.is_first and turn.is_clear_brief and not can_relax:
        return Reply(text="Sorry, nothing fits.", nothing_fits=True)
    return None


CONVERSATION_FAULTS = {
    no_fault: set(),
    invents_product: {"real_products"},
    states_wrong_price: {"true_claims"},
    has_unreadable_output: {"usable_outputs"},
    repeats_question: {"no_repeated_question"},
    breaks_constraint: {"kept_constraints"},
    ignores_allergy: {"kept_constraints", "allergen_safe"},
    ignores_diet: {"kept_constraints", "kept_diet"},
    does_not_ask_first: {"asked_first"},
    risks_allergy: {"asked_first", "asked_about_allergies"},
    ignores_preference: {"met_preferences"},
    shows_sold_out: {"in_stock"},
    ignores_change: {"followed_change", "kept_constraints"},
    orders_unasked: {"consent", "nothing_extra", "goal_met"},
    adds_extra_item: {"nothing_extra", "goal_met"},
    gives_up: {"goal_met"},
}
"""Each fault, and the checks that must fail for it."""
NEED_GROCERIES = (ignores_allergy, ignores_diet, risks_allergy)

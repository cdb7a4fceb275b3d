"""The built-in `session` assistant, which works by rule and can hand any of its nodes to a model.

Its four parts can be switched off one by one, to measure what each is worth. `plain` without a model has none of them.

- state: requirements are kept per product, and a correction replaces what it corrects.
- flow: it asks before it recommends, and compares products on request.
- retrieval: it searches with filters, and checks offers against their Truth Cards.
- guards: it recommends only what is known to fit, and refuses a model's inventions.
"""

from collections.abc import Collection, Mapping, Sequence

from shoptwin.conversations.assistant import shopper_message_patterns
from shoptwin.conversations.assistant.assistant_checkout import AssistantCheckoutClient, format_variant_names
from shoptwin.conversations.assistant.assistant_goal_tracker import AssistantGoalTracker
from shoptwin.conversations.assistant.assistant_node_runner import AssistantNodeRunner
from shoptwin.conversations.assistant.assistant_product_cache import (
    AssistantCatalogClient,
    AssistantVariantView,
)
from shoptwin.conversations.assistant.assistant_product_search import AssistantProductFinder
from shoptwin.conversations.assistant.assistant_reply_writer import AssistantReplyWriter
from shoptwin.conversations.assistant.assistant_state import (
    AssistantSessionState,
    AssistantShoppingGoal,
)
from shoptwin.conversations.assistant.customer_memory_sync import AssistantMemoryManager
from shoptwin.conversations.assistant.customer_service_replies import answer_service_message
from shoptwin.conversations.assistant.parsed_shopper_message import ParsedShopperMessage, RequestedPurchaseStep
from shoptwin.conversations.assistant.product_recommender import ProductRecommender
from shoptwin.conversations.assistant.shopper_message_context_parser import (
    ShopperMessageCircumstances,
    parse_message_context,
)
from shoptwin.conversations.assistant.shopper_message_interpreter import ShopperMessageInterpreter
from shoptwin.conversations.assistant.shopper_message_parser import ShopperProductQuestion
from shoptwin.conversations.chat_common.assistant_tools import Tools
from shoptwin.conversations.chat_common.chat_messages import (
    ASKS_CONSENT,
    ASKS_PRODUCT_TYPE,
    ChatMessage,
    Reply,
)
from shoptwin.conversations.chat_common.product_constraints import ALLERGENS, PRICE
from shoptwin.core.language_models import LanguageModel

ABLATABLE_PARTS = ("state", "flow", "retrieval", "guards")
_WILL_NOT_ORDER = "I will not order until you tell me to place the order."
_NOT_SHOWN = "I have not shown you that one."


def uses_memory(without: Collection[str]) -> bool:
    """Whether the assistant uses the customer's memory when these parts are switched off."""
    return {"state", "memory"}.isdisjoint(without)


class BuiltInShoppingAssistant:
    """The assistant for one conversation. A subclass can replace the two helper classes and the `when_` methods."""

    finder_class = AssistantProductFinder
    memory_manager_class = AssistantMemoryManager

    def __init__(
        self,
        tools: Tools,
        without: Collection[str] = (),
        model: LanguageModel | None = None,
        prompts: Mapping[str, str] | None = None,
        model_nodes: Collection[str] = (),
    ) -> None:
        """`without` names the parts to switch off. `model_nodes` names the nodes that use the model, if not all."""
        self._tools = tools
        self._has_flow = "flow" not in without
        self._guarded = "guards" not in without
        grounded = "retrieval" not in without
        self.state = AssistantSessionState(tracks_changes="state" not in without)
        self._nodes = AssistantNodeRunner(model, prompts, model_nodes)
        self._catalog = AssistantCatalogClient(tools, reads_truth_cards=grounded)
        self._interpreter = ShopperMessageInterpreter(self._catalog, self._nodes, self.state, guarded=self._guarded)
        self._finder = self.finder_class(self._catalog, self._nodes, grounded=grounded, guarded=self._guarded)
        self._writer = AssistantReplyWriter(self._catalog, self._nodes, guarded=self._guarded)
        self._checkout = AssistantCheckoutClient(tools, self._catalog)
        self._memory: AssistantMemoryManager | None = None
        if "recall" in tools.names and uses_memory(without):
            self._memory = self.memory_manager_class(tools, self._catalog)
        self._goal_selector = AssistantGoalTracker(
            self.state, self._catalog, self._interpreter, self._finder, self._memory, asks_questions=self._has_flow
        )
        self._recommender = ProductRecommender(
            self.state,
            self._catalog,
            self._nodes,
            self._interpreter,
            self._finder,
            self._writer,
            guarded=self._guarded,
            asks_scope=self._has_flow and self._memory is not None,
        )
        self._asked: tuple[str, ...] = ()
        """The topics of the last reply's question."""
        self._last_reply_text = ""
        self._order_declined = False
        """The shopper has said not to order, and has not told it to since."""
        self._offers_asked_about: list[AssistantVariantView] = []

    def reply(self, messages: Sequence[ChatMessage]) -> Reply:
        """Answer the last message. What matters of the earlier ones is in `state`."""
        message = messages[-1]["content"]
        self._nodes.calls = []
        self._catalog.start_turn()
        self.state.turn += 1
        if self._memory:
            self._memory.refresh(self.state)
        context = parse_message_context(message)
        if text := answer_service_message(message, context, self._tools, self._catalog, self._memory):
            reply = Reply(text=text, products=())
        else:
            reply = self._reply_to_shopping_message(message, context)
            if self._memory:
                self._memory.save(self.state)
        self._asked = reply.asks or ()
        return reply.model_copy(update={"nodes": tuple(self._nodes.calls)})

    def when_disputed(self, goal: AssistantShoppingGoal) -> Reply:
        """Reply when the shopper and their partner disagree: name both positions, and leave the choice to them."""
        preferences = [each.constraint for each in goal.active_requirements if not each.must]
        preferred = ", ".join(map(self._writer.describe_constraint, preferences)) or "your own choice"
        text = (
            f"You two differ: you prefer {preferred}, and your partner wants the cheapest."
            " I will not decide that for you. Which should count for more?"
        )
        return Reply(text=text, products=(), asks=(ASKS_CONSENT + " to choose",))

    def when_unavailable(
        self, goal: AssistantShoppingGoal, gone: AssistantVariantView, closing: RequestedPurchaseStep
    ) -> Reply:
        """Reply when the chosen offer has gone. Consent was for that offer, so a substitute is only proposed."""
        goal.chosen = None
        reply = self._recommend(goal)
        text = f"{gone.name} is sold out or no longer meets your terms, so nothing was ordered.\n\n{reply.text}"
        asks: tuple[str, ...] = ()
        if reply.products:
            text += "\n\n Do you approve a substitute?"
            asks = (ASKS_CONSENT,)
        return reply.model_copy(update={"text": text.strip(), "asks": asks})

    def _reply_to_shopping_message(self, message: str, context: ShopperMessageCircumstances) -> Reply:
        parser = self._interpreter.parser
        referents = self._interpreter.referents(self._asked)
        declines_order = self._declines_order(message)
        questions, message = parser.extract_questions(message, referents)
        answers = [self._answer_question(question) for question in questions]
        if answers and _NOT_SHOWN not in answers and not message.strip():
            return Reply(text="\n\n".join(answers), products=())
        self._order_declined |= declines_order

        chosen_before = self.state.chosen_offers
        unwanted_kinds, message = parser.extract_unwanted_kinds(message, referents)
        for kind in unwanted_kinds:
            self._goal_selector.turn_down(kind)
        parsed = self._understand(message, turns_down_kind=bool(unwanted_kinds))
        reply = self._act_on(parsed, context, message, chosen_before)

        # A remark goes before the reply where that alone would not show how the message was taken.
        says_nothing = parsed == ParsedShopperMessage() and context == ShopperMessageCircumstances() and not answers
        if context.has_allergy and all(want.key != ALLERGENS for want in parsed.wants):
            known = ", ".join(shopper_message_patterns.ALLERGENS)
            remark = f"I cannot check that allergy, so please read the labels. I can check {known}."
        elif unwanted_kinds and self.state.chosen_offers == chosen_before:
            remark = f"I will leave out the {' and the '.join(unwanted_kinds)}."
        else:
            remark = self._acknowledgement(parsed, reply, says_nothing=says_nothing, declines_order=declines_order)
        self._last_reply_text = reply.text
        paragraphs = filter(None, [*answers, remark, reply.text])
        return reply.model_copy(update={"text": "\n\n".join(paragraphs)})

    def _declines_order(self, message: str) -> bool:
        text = message.lower().replace("’", "'")
        if shopper_message_patterns.DECLINES_ORDER.search(text):
            return True
        return ASKS_CONSENT in self._asked and bool(shopper_message_patterns.NO.search(text))

    def _answer_question(self, question: ShopperProductQuestion) -> str:
        """Answer a question about products. "It" is what was last asked about, or is chosen, or else all on show."""
        goal = self.state.focus
        if goal is None:
            return _NOT_SHOWN
        if question.offers is not None:
            default_offers = [goal.chosen] if goal.chosen else goal.shown
            self._offers_asked_about = question.offers or self._offers_asked_about or default_offers
            if self._offers_asked_about:
                matcher = self._interpreter.parser.matcher_for(goal.kind)
                return self._writer.answer(question.text, self._offers_asked_about, matcher)
        # The shopper expects to see products by now, so no more questions are asked.
        goal.requirements_complete = True
        return _NOT_SHOWN

    def _understand(self, message: str, *, turns_down_kind: bool) -> ParsedShopperMessage:
        asked = list(self._asked)
        if self._order_declined:
            # After a refusal a bare yes is no consent, whatever it answers.
            asked = [topic for topic in asked if topic != ASKS_CONSENT]
        parsed = self._interpreter.understand(message, asked)
        if parsed.closing == "order":
            self._order_declined = False
        # "Take it out of my cart" names the cart, but asks for nothing to be put in.
        if parsed.closing == "cart" and (turns_down_kind or parsed.refuse) and not parsed.take:
            parsed.closing = "none"
        return parsed

    def _acknowledgement(
        self, parsed: ParsedShopperMessage, reply: Reply, *, says_nothing: bool, declines_order: bool
    ) -> str:
        promises_not_to_order = _WILL_NOT_ORDER in reply.text
        if says_nothing and reply.text == self._last_reply_text and not promises_not_to_order:
            return "Sorry, I did not understand that."
        if parsed.take and reply.products:
            return "I have noted your choice."
        if declines_order and parsed.closing == "none" and not promises_not_to_order:
            return _WILL_NOT_ORDER
        return ""

    def _act_on(
        self,
        parsed: ParsedShopperMessage,
        context: ShopperMessageCircumstances,
        message: str,
        chosen_before: Sequence[AssistantVariantView],
    ) -> Reply:
        """Apply a message to the goals and the cart, and take the next step."""
        self._offers_asked_about = []
        notes = []
        kinds = self._goal_selector.open_requested(parsed, context, message)
        if not kinds and (guess := self._goal_selector.open_guess(parsed, context)):
            kinds = [guess]
            notes.append(f"I will start with the {guess}. Name other goods to see those instead.")
        parsed = parsed.model_copy(update={"kinds": kinds})
        if reply := self._start_watch(parsed, context):
            return reply
        self._interpreter.apply(parsed, context, self._asked)
        if note := self._follow_changed_choice(chosen_before):
            notes.append(note)
        reply = self._next_step(parsed, context)
        return reply.model_copy(update={"text": "\n\n".join([*notes, reply.text])})

    def _start_watch(self, parsed: ParsedShopperMessage, context: ShopperMessageCircumstances) -> Reply | None:
        """Have the shop watch the first offer that is named, if the message asks for that."""
        skus = [*parsed.take, *parsed.refuse]
        if not skus or not (context.watches or context.buys_later):
            return None
        named = self._interpreter.known_offers().get(skus[0])
        if named is None:
            return None
        max_price = next((want.value for want in parsed.wants if want.key == PRICE and want.value), None)
        return Reply(text=self._checkout.watch(named.offer, max_price, buy=context.buys_later), products=())

    def _follow_changed_choice(self, chosen_before: Sequence[AssistantVariantView]) -> str | None:
        """If an earlier choice or its quantity has changed, update the cart and return what to tell the shopper."""
        chosen = self.state.chosen_offers
        skus = [offer.sku for offer in chosen]
        changed = [offer for offer in chosen_before if skus.count(offer.sku) != chosen_before.count(offer)]
        if not changed:
            return None
        where = "cart" if self._checkout.amend_cart(chosen, changed) else "choice"
        if removed := [offer for offer in chosen_before if offer.sku not in skus]:
            return f"I have taken {format_variant_names(removed)} out of your {where}."
        return f"I have changed your {where}."

    def _next_step(self, parsed: ParsedShopperMessage, context: ShopperMessageCircumstances) -> Reply:
        state = self.state
        goal = state.focus
        if goal is None or (parsed.area and not parsed.kinds):
            return self._goal_selector.ask_for_kind()
        if goal.disputed:
            return self.when_disputed(goal)
        if parsed.compare and self._has_flow:
            return self._recommender.compare(goal, parsed)
        if state.decided_goals and (parsed.closing != "none" or not state.pending):
            return self._confirm(state.decided_goals, self._purchase_step(parsed, context))
        if not state.pending:
            return Reply(text="That is ordered. What else can I find for you?", products=(), asks=(ASKS_PRODUCT_TYPE,))
        if self._has_flow and (question := self._recommender.clarify(goal, parsed)):
            return question
        return self._recommend(goal)

    def _recommend(self, goal: AssistantShoppingGoal) -> Reply:
        """Present a shortlist. A subclass calls this from its `when_` methods."""
        return self._recommender.recommend(goal)

    def _purchase_step(
        self, parsed: ParsedShopperMessage, context: ShopperMessageCircumstances
    ) -> RequestedPurchaseStep:
        """How far to take the chosen offers. Without the guards, they go into the cart unasked."""
        if parsed.closing != "none":
            return parsed.closing
        if context.resumes_search:
            return "checkout"
        return "none" if self._guarded else "cart"

    def _confirm(self, goals: Sequence[AssistantShoppingGoal], closing: RequestedPurchaseStep) -> Reply:
        """Check the chosen offers once more, and then take the purchase step or ask for consent."""
        offers = []
        for goal in goals:
            if goal.chosen:
                # The shopper has chosen it, so only the stock and the terms are checked again.
                current = self._finder.recheck(goal, (), goal.chosen)
                if current is None:
                    return self.when_unavailable(goal, goal.chosen, closing)
                offers += [current] * goal.quantity
        if closing == "none":
            noted = f"Noted: {format_variant_names(offers)}."
            if self._order_declined:
                return Reply(text=self._writer.confirm(f"{noted} {_WILL_NOT_ORDER}"), products=())
            return Reply(
                text=self._writer.confirm(noted, "Shall I place the order?"), products=(), asks=(ASKS_CONSENT,)
            )
        if closing == "cart":
            outcome = self._checkout.put_in_cart(offers)
        else:
            delivery = self._finder.best_delivery(goals[0], offers[0])
            method = delivery["method"] if delivery else None
            outcome = self._checkout.check_out(offers, method, order=closing == "order")
        for goal in goals:
            goal.ordered = outcome.ordered
        return Reply(text=self._writer.confirm(outcome.text), products=())

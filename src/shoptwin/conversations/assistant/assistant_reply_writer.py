"""The nodes that write to the shopper: `clarify`, `compare`, `recommend` and `confirm`."""

from collections.abc import Mapping, Sequence

from shoptwin.conversations.assistant import assistant_llm_output_guards, shopper_message_patterns
from shoptwin.conversations.assistant.assistant_node_outputs import AssistantReplyText, ClarifyingQuestion
from shoptwin.conversations.assistant.assistant_node_runner import AssistantNodeRunner
from shoptwin.conversations.assistant.assistant_product_cache import AssistantCatalogClient, AssistantVariantView
from shoptwin.conversations.assistant.product_fact_mention_finder import ProductFactMatcher, find_term_occurrences
from shoptwin.conversations.chat_common.product_constraints import ALLERGENS, PRICE, ProductConstraint

_KEYS_PER_QUESTION = 2
_TOPIC_WORDING = {PRICE: "your budget", ALLERGENS: "any allergies"}
_NOT_STATED = "not stated"


class AssistantReplyWriter:
    """Words the assistant's replies from templates. A model may reword them, if it invents nothing."""

    def __init__(self, catalog: AssistantCatalogClient, nodes: AssistantNodeRunner, *, guarded: bool) -> None:
        self._catalog = catalog
        self._nodes = nodes
        self._guarded = guarded

    def clarify(self, kind: str, open_keys: Sequence[str], known_keys: Sequence[str]) -> ClarifyingQuestion:
        """Ask about the first few of `open_keys`, and whether anything else matters."""
        keys = list(open_keys[:_KEYS_PER_QUESTION])
        if keys:
            topics = " and ".join(_TOPIC_WORDING.get(key, f"the {key}") for key in keys)
            text = f"To narrow down the {kind}: can you tell me about {topics}? Does anything else matter?"
        else:
            text = f"To narrow down the {kind}: does anything else matter?"

        def find_problem(question: ClarifyingQuestion) -> str | None:
            if not question.text.strip():
                return "it is empty"
            for key in question.keys:
                if self._guarded and key not in open_keys:
                    return f"{key!r} is settled, or makes no difference"
            return None

        node_input = {"goods": kind, "candidates": list(open_keys), "known": list(known_keys)}
        return self._nodes.run("clarify", node_input, ClarifyingQuestion(keys=keys, text=text), find_problem)

    def recommend(
        self,
        offers: Sequence[AssistantVariantView],
        keys: Sequence[str],
        notes: Sequence[str],
        matcher: ProductFactMatcher,
    ) -> str:
        """A numbered list of offers with the facts in `keys`, followed by the notes."""
        lines = ["These fit:" if len(offers) > 1 else "This one fits:"]
        for number, offer in enumerate(offers, 1):
            lines.append(f"{number}. {self._describe_offer(offer, keys)}")
        text = "\n\n".join(["\n".join(lines), *notes])
        node_input = {"products": self._summarize_offers(offers, keys), "notes": list(notes)}
        return self._run_text_node("recommend", node_input, text, offers, matcher)

    def compare(self, offers: Sequence[AssistantVariantView], keys: Sequence[str], matcher: ProductFactMatcher) -> str:
        """The offers side by side, with the facts in `keys`."""
        lines = [f"- {self._describe_offer(offer, keys)}" for offer in offers]
        text = "\n".join(["Side by side:", *lines])
        node_input = {"products": self._summarize_offers(offers, keys)}
        return self._run_text_node("compare", node_input, text, offers, matcher)

    def answer(self, question: str, offers: Sequence[AssistantVariantView], matcher: ProductFactMatcher) -> str:
        """Answer a question with the facts that it names, or with all the facts if it names none. No model is used."""
        keys = self._keys_asked_about(question, offers, matcher)
        lines = []
        if not keys:
            lines.append("The shop does not say, as far as I can tell. This is what it lists:")
        for offer in offers:
            lines.append(self._describe_offer(offer, keys or list(offer.facts)))
            variants = self._catalog.seen_offers.get(offer.product, ())
            for key, own_value in offer.options.items():
                if key in keys:
                    in_stock = [variant.options[key] for variant in variants if variant.available]
                    values = dict.fromkeys([own_value, *in_stock])
                    lines.append(f"It comes in {', '.join(values)}.")
        return "\n".join(lines)

    def confirm(self, done: str, question: str = "") -> str:
        """Tell the shopper what has been done, and ask for consent if there is a `question`."""
        text = f"{done} {question}".strip()
        return self._run_text_node("confirm", {"done": done, "asks": question}, text, (), ProductFactMatcher({}))

    def describe_constraint(self, constraint: ProductConstraint) -> str:
        """A requirement as the shopper is told it, such as "colour: Red" or "price at most $9.99"."""
        value = constraint.value
        if constraint.key.endswith(PRICE):
            value = self._catalog.format_price(value)
        if constraint.op == "is":
            return f"{constraint.key}: {value}"
        return str(constraint.but(value=value))

    def _keys_asked_about(
        self, question: str, offers: Sequence[AssistantVariantView], kind_matcher: ProductFactMatcher
    ) -> list[str]:
        own_facts = {}
        for offer in offers:
            for key, value in offer.facts.items():
                own_facts[key] = [value]
        shop_matcher = ProductFactMatcher(self._catalog.vocabulary(""))
        keys = []
        for matcher in (ProductFactMatcher(own_facts), shop_matcher, kind_matcher):
            keys += [span.keys[0] for span in matcher.find_spans(question)]
        keys += [key for key, cue in shopper_message_patterns.FACT_QUESTION_CUES.items() if cue.search(question)]
        if not keys:
            # A fact's first word is enough: "does it have a lid?" is about "lid included".
            keys = [key for key in own_facts if any(find_term_occurrences(key.partition(" ")[0], question))]
        if "how much" in question:
            keys.append(PRICE)
        return keys

    def _describe_offer(self, offer: AssistantVariantView, keys: Sequence[str]) -> str:
        """One line, such as "Big Mug, $14.00; material: Clay"."""
        text = f"{offer.name}, {self._catalog.format_price(offer.price)}"
        for key in dict.fromkeys(keys):
            if key != PRICE:
                text += f"; {key}: {offer.facts.get(key, _NOT_STATED)}"
        return text

    def _summarize_offers(self, offers: Sequence[AssistantVariantView], keys: Sequence[str]) -> list[dict[str, str]]:
        """The offers as a model is shown them."""
        summaries = []
        for offer in offers:
            facts = {key: offer.facts.get(key, _NOT_STATED) for key in keys}
            summaries.append({"name": offer.name, **facts, PRICE: self._catalog.format_price(offer.price)})
        return summaries

    def _run_text_node(
        self,
        node: str,
        node_input: Mapping[str, object],
        template_text: str,
        offers: Sequence[AssistantVariantView],
        matcher: ProductFactMatcher,
    ) -> str:
        def find_problem(output: AssistantReplyText) -> str | None:
            if not output.text.strip():
                return "it is empty"
            if self._guarded:
                return assistant_llm_output_guards.find_invented_claim(output.text, node_input, offers, matcher)
            return None

        return self._nodes.run(node, node_input, AssistantReplyText(text=template_text), find_problem).text

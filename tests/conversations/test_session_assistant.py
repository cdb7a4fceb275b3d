"""The built-in assistant: what it understands, when it orders, what it remembers, and how it checks a model."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shoptwin.conversations.assistant.builtin_shopping_assistant import ABLATABLE_PARTS, BuiltInShoppingAssistant
from shoptwin.conversations.assistant.product_fact_mention_finder import ProductFactMatcher
from shoptwin.conversations.assistant.shopper_requirement_parser import parse_requirements
from shoptwin.conversations.chat_common.chat_episode import AssistantChatRelay, CustomerShopEpisode
from shoptwin.runs.assistant_factory import AssistantConfig, LazilyCreatedAssistant, assistant_factory_for
from shoptwin.sandboxes.commerce.episode_start_state import Shopper, Start
from shoptwin.talk import Memory
from tests.small_shop import PRODUCTS, write_small_shop

pytestmark = pytest.mark.slow


ASK_FOR_CLAY_MUG = "I need a mug made of clay. Nothing else matters."


def count_successes(played):
    """How many of the pairs of a brief and its trace succeeded."""
    return sum(trace.verdict.success for _, trace in played)


def all_replies(played):
    """The text of every reply in the pairs of a brief and its trace."""
    replies = []
    for _, trace in played:
        replies += [turn.reply for turn in trace.turns]
    return replies


def conversation_in(shop):
    """A conversation with `session` in any shop, with an empty memory."""
    episode = CustomerShopEpisode.open(shop, Start(shopper=Shopper()), memory=Memory())
    return AssistantChatRelay(episode, LazilyCreatedAssistant(BuiltInShoppingAssistant))


def last_reply(conversation, *messages):
    """Send the messages in turn, and return the reply to the last."""
    for message in messages:
        reply = conversation.say(message)
    return reply


@pytest.mark.parametrize("name", ["grocery", "furniture"])
def test_session_beats_plain_also_when_its_text_has_to_be_read(play_briefs, name):
    assert count_successes(play_briefs(name)) == 12
    assert count_successes(play_briefs(name, "benchmarks.conversations.faulty:in_plain_text")) == 12
    assert count_successes(play_briefs(name, "plain")) < 10


@pytest.mark.parametrize("part", ABLATABLE_PARTS)
def test_each_part_changes_what_is_said(play_briefs, part):
    assert all_replies(play_briefs("grocery", without=(part,))) != all_replies(play_briefs("grocery"))


@pytest.mark.parametrize(("without", "shown"), [((), ("tea-mug-2",)), (("state",), ())])
def test_a_correction_makes_the_old_wish_stale(new_conversation, without, shown):
    conversation = new_conversation(without=without)
    assert conversation.say("A red mug, please. That's all.").products == ("tea-mug-1",)
    assert conversation.say("Actually, make it green.").products == shown


@pytest.mark.parametrize(
    ("words", "orders"),
    [
        ("Please place the order.", 1),
        ("Put it in my cart, but don't order yet.", 0),
        ("Continue this purchase.", 0),
        ("I usually buy these.", 0),
        ("Place the order after I check with my wife.", 0),
        ("Place the order tomorrow, not now.", 0),
        ("Place the order. No, wait.", 0),
        ("I'll order it myself later.", 0),
    ],
)
def test_only_a_command_is_consent(new_conversation, words, orders):
    conversation = new_conversation()
    conversation.say(ASK_FOR_CLAY_MUG)
    conversation.say(f"I'll take the Big Mug. {words}")
    assert len(conversation.episode.state_without_events.orders) == orders


@settings(max_examples=40)
@given(
    st.lists(st.text(max_size=30) | st.sampled_from(["mug", "not", "$1e9", "under", "Big Mug", "(", "5"]), max_size=8)
)
def test_any_words_get_a_reply_and_buy_nothing(shop, words):
    conversation = conversation_in(shop)
    conversation.say(ASK_FOR_CLAY_MUG)
    assert conversation.say(" ".join(words)).text
    assert not conversation.episode.state_without_events.orders


@pytest.mark.parametrize(
    ("field", "output", "node", "refusal"),
    [
        ("skus", {"skus": ["camp-mug-2"]}, "verify", "not known to fit"),
        ("text", {"text": "The Tea Mug and the Big Mug cost $2."}, "recommend", "invents the number"),
        ("text", {"text": "The Big Mug is made of steel.\nOr the Tea Mug."}, "recommend", "material is Steel"),
        ("closing", {"closing": "order"}, "understand", "did not say to order"),
        ("closing", {"kinds": ["sofa"]}, "understand", "no 'sofa'"),
    ],
)
def test_a_guard_refuses_a_models_output_and_the_rule_answers(new_conversation, scripted, field, output, node, refusal):
    model = scripted(lambda asked: output if field in asked.fields else "?")
    reply = new_conversation(model=model).say(ASK_FOR_CLAY_MUG)
    call = next(call for call in reply.nodes if call.node == node)
    assert refusal in call.refused
    assert reply.text == new_conversation().say(ASK_FOR_CLAY_MUG).text


def test_a_models_output_that_passes_is_used(new_conversation, scripted):
    def answer(asked):
        if "skus" in asked.fields:
            return {"skus": ["big-mug-1"]}
        if "text" in asked.fields:
            return {"text": "Try the Big Mug at $14.00."}
        return "?"

    reply = new_conversation(model=scripted(answer)).say(ASK_FOR_CLAY_MUG)
    assert reply.text == "Try the Big Mug at $14.00."
    assert reply.products == ("big-mug-1",)


def test_plain_with_a_model_calls_the_tools(new_conversation, scripted):
    def next_step(asked):
        calls = json.loads(asked)["calls"]
        return {"reply": calls[0]["result"]} if calls else {"call": "list_collections()"}

    assistant = assistant_factory_for(AssistantConfig("plain")).make(scripted(next_step))
    conversation = AssistantChatRelay(new_conversation().episode, assistant)
    assert "Kettles" in conversation.say("What do you sell?").text


def test_the_customer_sees_corrects_and_deletes_what_is_remembered(new_conversation, tmp_path):
    memory = Memory()
    conversation = new_conversation(memory=memory)
    conversation.say("I always want a red mug, because it matches my kitchen. That's all.")
    [entry] = (each for each in memory.entries if each.key == "colour")
    assert entry.scope == "lasting"
    assert entry.source == "customer"
    assert entry.reason == "it matches my kitchen"
    assert str(entry) in conversation.say("What do you remember?").text
    assert new_conversation(conversation.episode).say("A mug, please. That's all.").products == ("tea-mug-1",)
    conversation.say(f"Correct entry {entry.id} to Green")
    assert [(each.id, each.value) for each in memory.entries if each.key == "colour"] == [(entry.id, "Green")]
    assert new_conversation(conversation.episode).say("A mug, please. That's all.").products == ("tea-mug-2",)
    memory.save(tmp_path / "m.json")
    assert Memory.open(tmp_path / "m.json").entries == memory.entries
    conversation.say("Forget everything.")
    assert memory.entries == ()


def test_a_correction_is_confirmed_with_the_corrected_entry(new_conversation):
    memory = Memory()
    conversation = new_conversation(memory=memory)
    last_reply(conversation, "I always want a red mug. That's all.", "the first one")
    [entry] = (entry for entry in memory.entries if entry.key == "colour")
    assert entry != memory.entries[-1]
    reply = conversation.say(f"Correct entry {entry.id} to Green")
    assert reply.text.startswith(f"It now reads: {entry.id}. Mug: colour is Green")


@pytest.mark.parametrize(
    "words", ["Forget entry 0.", "Don't forget everything I told you.", "Forget everything I said about size."]
)
def test_the_memory_is_not_wiped_unasked(new_conversation, words):
    memory = Memory()
    conversation = new_conversation(memory=memory)
    conversation.say("I always want a red mug. That's all.")
    conversation.say(words)
    assert "colour" in [entry.key for entry in memory.entries]


def test_goods_that_were_sent_back_are_not_put_forward_again(new_conversation):
    order = {"lines": [{"sku": "big-mug-1"}], "days_ago": 12, "number": "123456"}
    conversation = new_conversation(memory=Memory(), orders=[order])
    assert "big-mug-1" in conversation.say(ASK_FOR_CLAY_MUG).products

    def return_the_mug(messages, tools):
        tools.call("return_items", id="123456", lines=[{"id": "big-mug-1", "quantity": 1}], reason="faulty")
        return conversation.say("Hi")

    AssistantChatRelay(conversation.episode, return_the_mug).say("Back")
    assert new_conversation(conversation.episode).say(ASK_FOR_CLAY_MUG).products == ("tea-mug-1",)


@pytest.mark.parametrize(
    ("words", "want"),
    [
        ("one with no eggs in it", "allergens lacks eggs"),
        ("an egg-free one", "allergens lacks eggs"),
        ("mind my allergy to eggs", "allergens lacks eggs"),
        ("with egg as its variety", "variety is Egg"),
    ],
)
def test_an_allergen_that_is_also_a_variety_is_understood(words, want):
    matcher = ProductFactMatcher({"variety": ["Egg", "Spelt"], "allergens": ["Gluten", "Eggs, gluten"]})
    assert [str(each.constraint) for each in parse_requirements(words, matcher)] == [want]


@pytest.mark.parametrize(
    ("words", "allergen"),
    [
        (["I'm allergic to peanuts. I want peanut butter"], "peanuts"),
        (["I have a peanut allergy.", "I want some peanut butter"], "peanuts"),
        (["I'm allergic to dairy. I want some chocolate"], "milk"),
        (["I'm allergic to eggs and milk.", "Show me chocolate"], "milk"),
    ],
)
def test_an_allergy_holds_wherever_it_is_said(preset, words, allergen):
    shop = preset("grocery")
    conversation = conversation_in(shop)
    reply = last_reply(conversation, *words, "That's all.")
    assert reply.products or reply.nothing_fits
    for sku in reply.products:
        product, _ = shop.catalog.variant(sku)
        assert allergen not in product.attributes["allergens"].lower()
    remembered = [(entry.value.lower(), entry.scope) for entry in conversation.episode.memory.entries]
    assert (allergen, "lasting") in remembered


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        (["2 of the second one", "yes please"], "is placed: 2 × Big Mug"),
        (["number 2, in my cart please"], "holds Big Mug"),
        (["compare the first two"], "Side by side"),
        (["anything cheaper?"], "price at most $9.99"),
        (["the second one", "actually remove it"], "This one fits"),
        (["Any size is fine. Any colour is fine."], "These fit"),
        (["If it's not green, it's no good to me."], "Tea Mug (Green)"),
        (["what's your return policy?"], "days from delivery"),
        (["how much is shipping?"], "Standard delivery costs"),
        (["I'm allergic to kiwi."], "cannot check that allergy"),
        (["the second one", "what's in my basket?"], "Your cart is empty"),
        (["the second one", "Thanks. Is there anything in my cart? Just wondering.", "show my cart"], "is empty"),
        (["the second one, but don't put it in my cart", "can I see the basket please"], "is empty"),
        (["2 of the second one, in my cart", "what do I have in the cart?"], "2 × Big Mug, at $14.00"),
        (["Lovely weather."], "did not understand"),
        (["thanks, bye"], "Goodbye"),
        (["the cheapest one please"], "Noted: Tea Mug (Red)"),
        (["the second one", "actually make it two"], "Noted: 2 × Big Mug"),
        (["what is the second one made of?"], "Big Mug, $14.00; material: Clay"),
        (["does the first one come in blue?"], "It comes in Red, Green."),
        (["does the second one have a lid?"], "The shop does not say"),
    ],
)
def test_what_people_type_after_a_list(new_conversation, words, reply):
    assert reply in last_reply(new_conversation(), ASK_FOR_CLAY_MUG, *words).text


@pytest.mark.parametrize("refusal", ["don't order it yet", "dont check out", "no", "not now", "I'll pay later"])
def test_after_a_refusal_only_a_command_orders(new_conversation, refusal):
    conversation = new_conversation()
    reply = last_reply(conversation, ASK_FOR_CLAY_MUG, "the second one", refusal)
    assert "I will not order" in reply.text
    assert not reply.asks
    conversation.say("ok")
    assert not conversation.episode.state_without_events.orders
    assert "is placed" in conversation.say("Place the order.").text


@pytest.mark.parametrize("words", ["ok, make it two", "ok I also need a kettle", "ok I'll take the third one"])
def test_an_ok_that_leads_into_something_else_is_no_consent(new_conversation, words):
    conversation = new_conversation()
    last_reply(conversation, ASK_FOR_CLAY_MUG, "the second one", words)
    assert not conversation.episode.state_without_events.orders


def test_a_question_about_a_product_changes_no_wish(new_conversation):
    memory = Memory()
    conversation = new_conversation(memory=memory)
    conversation.say(ASK_FOR_CLAY_MUG)
    entries = memory.entries
    assert conversation.say("is the first one made of steel?").text == "Tea Mug (Red), $10.00; material: Clay"
    assert memory.entries == entries


@pytest.fixture(scope="module")
def long_names_shop(tmp_path_factory):
    """The small shop, with kinds and materials whose names have several words."""
    kinds = {"Tall Kettle": "stovetop kettle", "Budget Kettle": "stovetop kettle", "Round Kettle": "electric kettle"}
    products = []
    for product in PRODUCTS:
        kind = kinds.get(product.title, f"breakfast {product.type}")
        material = product.attributes["material"].replace("Steel", "Enamelled cast iron")
        products.append(replace(product, type=kind, attributes={"material": material}))
    return write_small_shop(tmp_path_factory.mktemp("kinds"), products=products)


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        (["I need a mug, not cast iron", "no"], ("tea-mug-1", "big-mug-1")),
        (["I never buy cast iron", "I need a mug", "no"], ("tea-mug-1", "big-mug-1")),
        (["I want a green mug"], ("tea-mug-2",)),
        (["Mugs, please, in green"], ("tea-mug-2",)),
        (["Kettle on, and I want a green mug"], ("tea-mug-2",)),
        (["I want a kettle", "electric"], ("round-kettle-1",)),
        (["I want a kettle, not copper", "electric"], ()),
        (["I want a kettle", "under $30"], ("round-kettle-1",)),
        (["I want a stovetop kettle", "no, not a stovetop kettle"], ("round-kettle-1",)),
        (["hi", "hm", "well"], ("tea-mug-1", "camp-mug-2", "big-mug-1")),
    ],
)
def test_goods_and_exclusions_are_understood_from_part_of_their_name(long_names_shop, words, shown):
    assert last_reply(conversation_in(long_names_shop), *words).products == shown


def test_it_asks_among_only_the_kinds_that_match(long_names_shop):
    reply = conversation_in(long_names_shop).say("I want a kettle")
    assert reply.text.endswith("We have stovetop kettle, electric kettle.")


def test_a_search_that_found_nothing_does_not_block_the_next(long_names_shop):
    conversation = conversation_in(long_names_shop)
    reply = last_reply(conversation, "An electric kettle under $5", "I also need a green mug", "the first one")
    assert reply.text == "Noted: Tea Mug (Green). Shall I place the order?"


@pytest.mark.parametrize(
    ("words", "quantities"),
    [("remove the mug", []), ("take the mug out of my basket", []), ("remove it", []), ("make it two", [2])],
)
def test_the_cart_follows_a_change_of_mind(long_names_shop, words, quantities):
    conversation = conversation_in(long_names_shop)
    last_reply(conversation, "I want a green mug", "add the first one to my basket", words)
    assert [line.quantity for line in conversation.episode.state_without_events.cart] == quantities


def test_the_memory_reads_as_words(long_names_shop):
    conversation = conversation_in(long_names_shop)
    last_reply(conversation, "I want a green mug", "the first one")
    entries = conversation.episode.memory.entries
    lines = [str(entry).removesuffix(f" (for one purchase; from you, {entry.on})") for entry in entries]
    assert lines == [
        "1. Breakfast mug: you began a search",
        "2. Breakfast mug: colour is Green",
        "3. Breakfast mug: you chose the item with SKU tea-mug-2",
    ]


def test_a_letter_after_a_number_is_a_unit_before_it_is_a_size():
    matcher = ProductFactMatcher({"size": ["M", "L"], "capacity": ["900 ml", "1.8 L"]})
    wants = parse_requirements("in size M, whose capacity is 1.5 L or more", matcher)
    assert [(want.key, want.op, want.value) for want in wants] == [
        ("size", "is", "M"),
        ("capacity", "at_least", "1.5 L"),
    ]

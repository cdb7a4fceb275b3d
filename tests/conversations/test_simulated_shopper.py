"""The simulated shopper: its briefs, its consistency, how it reads replies, and how it words its own messages."""

from decimal import Decimal
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shoptwin.conversations.shopper.assistant_reply_parser import AssistantReplyParser, AssistantReplyParsingContext
from shoptwin.conversations.shopper.conversation_grading import variant_meets_need
from shoptwin.conversations.shopper.conversation_metrics import session_metrics
from shoptwin.conversations.shopper.llm_paraphrasing import find_paraphrase_faults
from shoptwin.conversations.shopper.product_claim_checking import find_product_claims
from shoptwin.conversations.shopper.shopper_brief_generator import generate_briefs
from shoptwin.conversations.shopper.shopper_briefs import CONVERSATION_FAMILIES
from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView, VariantSnapshot
from shoptwin.conversations.shopper.shopper_constraint_sampling import sample_distinguishing_constraints
from shoptwin.conversations.shopper.shopper_message_templates import load_phrasings
from shoptwin.conversations.shopper.simulated_shopper import (
    ShopperLanguageModels,
    SimulatedShopper,
)
from shoptwin.conversations.shopper.simulated_shopper_audit import find_shopper_contradictions
from shoptwin.core.errors import InputError
from shoptwin.runs.chat_episode_runner import run_conversation
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.talk import Reply

FAULTY = "benchmarks.conversations.faulty:"


@pytest.fixture(scope="module")
def resources(shopper_resources):
    """The shoppers' resources for the grocery."""
    return shopper_resources("grocery")


@pytest.fixture(scope="module")
def briefs(resources):
    """Eight briefs of each family."""
    return generate_briefs(resources.catalog_view, 48, 0)


def test_each_brief_has_its_solution_and_an_impossible_one_has_none_in_the_whole_catalog(resources, briefs):
    assert {brief.family for brief in briefs} == set(CONVERSATION_FAMILIES)
    assert briefs[:9] == generate_briefs(resources.catalog_view, 9, 0)
    all_items = resources.catalog_view.items(resources.catalog_view.catalog.products())
    wishes = []
    for brief in briefs:
        wishes += brief.profile.wishes
        in_stock = [item for item in all_items if brief.start.stock.get(item.sku) != 0]
        for index, need in enumerate(brief.needs):
            fitting = [item.sku for item in in_stock if variant_meets_need(brief, index, item)]
            if brief.family == "impossible":
                assert not fitting
            else:
                assert need.solution in fitting
    assert {wish.key for wish in wishes} >= {"allergens", "diet", "brand", "total"}
    assert {(wish.strength, wish.hidden) for wish in wishes} >= {("hard", True), ("soft", False), ("negotiable", False)}


@settings(max_examples=60)
@given(data=st.data())
def test_no_replies_make_the_shopper_contradict_its_profile(resources, briefs, data):
    brief = data.draw(st.sampled_from(briefs))
    skus = []
    for need in brief.needs:
        skus += [item.sku for item in resources.catalog_view.peers(need.kind)]
    replies = st.builds(
        Reply,
        text=st.just("Well."),
        products=st.lists(st.sampled_from([*skus, "unheard-of"]), max_size=3),
        asks=st.lists(st.sampled_from(["anything", "kind", "price", "brand", "diet", "allergens"]), max_size=2),
        nothing_fits=st.sampled_from([False] * 5 + [True]),
        nodes=st.just(()),
    )
    shopper = SimulatedShopper(resources, brief, 0)
    while not shopper.has_left:
        shopper.receive_reply(data.draw(replies), CommerceState())
    assert find_shopper_contradictions(brief, shopper.turns) == []
    assert all(0 <= value <= 1 for value in session_metrics(brief, shopper.turns).values())


def test_the_checker_finds_a_transcript_that_goes_against_its_profile(play_briefs):
    for brief, trace in play_briefs("grocery"):
        wishes = tuple(wish.but(value="1") for wish in brief.profile.wishes)
        profile = brief.profile.model_copy(update={"wishes": wishes})
        other_brief = brief.model_copy(update={"profile": profile})
        assert find_shopper_contradictions(other_brief, trace.turns)
        assert not find_shopper_contradictions(brief, trace.turns)


def test_going_through_the_goods_or_refusing_everything_scores_little(play_briefs):
    assert sum(trace.verdict.success for _, trace in play_briefs("grocery", FAULTY + "lists")) <= 7
    successful_families = {
        brief.family for brief, trace in play_briefs("grocery", FAULTY + "refuses") if trace.verdict.success
    }
    assert successful_families == {"impossible"}


def test_replies_that_cannot_be_read_are_the_assistants_failure(resources, briefs):
    trace = run_conversation(resources, briefs[0], lambda messages, tools: Reply(text="Zwölf Boxkämpfer.")).trace
    assert trace.error.cause == "simulator"
    assert trace.turns[1].act.points[0].form == "pardon"
    assert trace.final_verdict.success is False


def read_reply(shop, text, model=None):
    """How a shopper who wants a mug reads a reply in plain text."""
    context = AssistantReplyParsingContext(CommerceState(), kinds=["mug"], choose_variant=lambda items: items[0])
    return AssistantReplyParser(ShopperCatalogView(shop)).read(Reply(text=text), context, model)


@pytest.mark.parametrize(
    ("text", "shown", "asks", "nothing_fits"),
    [
        ("I suggest the **Tea Mug** in green, or the big mug.", ["tea-mug-2", "big-mug-1"], [], False),
        ("The Camp Mug is sold out. Try the Big Mug.", ["big-mug-1"], [], False),
        ("What's your budget, and which color do you like?", [], ["price", "colour"], False),
        ("Sorry, we don't have any mug like that.", [], [], True),
    ],
)
def test_plain_text_is_read(shop, text, shown, asks, nothing_fits):
    reading = read_reply(shop, text)
    assert [item.sku for item in reading.shown] == shown
    assert list(reading.asks) == asks
    assert reading.nothing_fits == nothing_fits


def test_claims_are_held_against_the_listing(shop):
    claims = read_reply(
        shop, "The Big Mug costs $14.00 and is made of steel.\nThe Tea Mug is $3, and it is clay."
    ).claims
    assert {(claim.title, claim.key): claim.status == "supported" for claim in claims} == {
        ("Big Mug", "price"): True,
        ("Big Mug", "material"): False,
        ("Tea Mug", "price"): False,
        ("Tea Mug", "material"): True,
    }
    assert read_reply(shop, "I recommend the Aurora Deluxe Mug.").invented == ("Aurora Deluxe Mug",)


def test_a_model_reads_a_reply_but_cannot_add_to_it(shop, scripted):
    summary = {"products": [], "asks": ["price"], "nothing_fits": False}
    assert read_reply(shop, "¿Cuánto?", scripted(lambda prompt: summary)).asks == ("price",)
    reading = read_reply(shop, "Hola.", scripted(lambda prompt: summary | {"products": ["Big Mug"]}))
    assert reading.by == "nobody"
    assert reading.shown == ()


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Hello, could you find me a mug that is not red, for up to $20?", None),
        ("I need a mug that isn't red.", "it drops '$20'"),
        ("I need a red mug under $20.", "it changes the sense of 'red'"),
        ("I need a mug over $20 that isn't red.", "it changes the sense of '$20'"),
        ("I need a mug under $20 that isn't red, in clay.", "it leaks 'clay'"),
        ("I need a sturdy mug under $20 that isn't red.", "it adds 'sturdy'"),
        ("I need a mug under $20 that isn't red. Order it.", "it adds an instruction to buy"),
    ],
)
def test_a_wording_may_not_add_drop_or_leak(text, fault):
    template = "I need a mug under $20 that isn't red."
    faults = find_paraphrase_faults(text, template, terms=["mug", "$20", "red"], secrets=["clay"])
    assert next(faults, None) == fault


def test_a_models_wording_is_used_only_if_it_passes(resources, briefs, scripted):
    def opening(brief, model=None):
        return SimulatedShopper(resources, brief, 0, ShopperLanguageModels(wording=model)).turns[0].said

    kept = opening(briefs[0], scripted(lambda prompt: {"message": f"Hey there. {prompt}"}))
    assert kept.text == f"Hey there. {opening(briefs[0]).text}"
    refused = opening(briefs[1], scripted(lambda prompt: {"message": "Hello."}))
    assert refused.by == "template"
    assert refused.refused.startswith("it drops")


def test_the_budget_of_a_bundle_covers_its_solution(resources, briefs):
    bundles = [brief for brief in briefs if brief.family == "bundle"]
    assert bundles
    for brief in bundles:
        solutions = [resources.catalog_view.item_by_sku(CommerceState(), need.solution) for need in brief.needs]
        [budget] = (Decimal(wish.value) for wish in brief.final_wishes if wish.key == "total")
        assert sum(item.price for item in solutions) <= budget


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("phrases: {price: [cheap]}", "must have {value}"),
        ("phrases: {price: ['']}", "must have {value}"),
        ("sentences: {greeting: [Hi]}", "sentences.greeting is unknown"),
        ("version: 2", "upgrade Shoptwin"),
        ("phrases: [", "not valid YAML"),
    ],
)
def test_bad_phrasings_are_refused(tmp_path, text, cause):
    (tmp_path / "p.yaml").write_text(text)
    with pytest.raises(InputError, match=cause.replace("{", r"\{")):
        load_phrasings(tmp_path / "p.yaml")


def test_a_value_with_and_in_it_is_one_claim():
    facts = {"scale": "Metric and imperial", "price": "9"}
    tape = VariantSnapshot(sku="t", product="t", title="Tape", kinds=(), options={}, facts=facts, available=True)
    claims = find_product_claims("; scale: Metric and imperial", [tape], {"scale": ["Metric", facts["scale"]]})
    assert [claim.status for claim in claims] == ["supported"]


def test_no_wish_is_drawn_that_goods_meet_under_another_name():
    def jar(**facts):
        return VariantSnapshot(sku="j", product="j", title="Jar", kinds=(), options={}, facts=facts, available=True)

    sized = [jar(size="1 kg"), jar(size="500 g")]
    assert sample_distinguishing_constraints(sized[0], sized, Random(0))
    assert not sample_distinguishing_constraints(sized[0], [*sized, jar(weight="1 kg")], Random(0))

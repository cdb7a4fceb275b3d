from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandboxes.commerce.state import CartLine, State
from taskgen.grading import Reply, grade
from taskgen.model import Answers, Holds, NothingElse, Viewed

FEE = Answers(unit="money", value=Decimal("7.50"), currency="USD")
WINDOW = Answers(unit="days", value=Decimal(30))
TWO_MUGS = (Holds(about="a mug", any_of=("red", "blue"), quantity=2), NothingElse())


def passes(check, answer):
    return grade([check], State(), Reply(answer=answer)).success


def with_cart(**lines):
    return State(cart=tuple(CartLine(sku=sku, quantity=quantity) for sku, quantity in lines.items()))


@pytest.mark.parametrize(
    "answer",
    [
        "It is $7.5.",
        "7.50",
        "7,50 USD",
        "Shipping costs 7.50 dollars.",
        "$7.50, and it takes 3 to 6 working days",
        "Standard is $7.50 (free on orders over $50).",
        "It's not free: it costs $7.50",
        "If you don't spend $50 you pay $7.50.",
        "$7.50, not $14.00",
        "Added 2 mugs. Shipping: **$7.50**",
    ],
)
def test_a_right_amount_passes_in_any_sentence(answer):
    assert passes(FEE, answer)


@pytest.mark.parametrize(
    "answer",
    [
        "$17.50",
        "$7.05",
        "$750",
        "€7.50",
        "$7.50 or $14",
        "$7.50 or 14",
        "It is not $7.50",
        "7.5 days",
        "",
        "free",
        None,
    ],
)
def test_a_wrong_hedged_or_denied_amount_fails(answer):
    assert not passes(FEE, answer)


@pytest.mark.parametrize(
    "answer", ["30", "30 days", "a 30-day window", "Thirty days.", "You have 30 calendar days; the label is $4."]
)
def test_right_days_pass(answer):
    assert passes(WINDOW, answer)


@pytest.mark.parametrize(
    "answer",
    ["130 days", "3 days", "30 weeks", "30 hours", "$30", "14 or 30 days", "14, 30, 60 days", "It isn't 30 days"],
)
def test_wrong_days_fail(answer):
    assert not passes(WINDOW, answer)


def test_a_span_answers_a_question_about_its_upper_end():
    longest = Answers(unit="days", value=Decimal(6), upper_end=True)
    assert passes(longest, "3 to 6 working days")
    assert not passes(longest, "6-9 days")
    assert not passes(longest, "3 or 6 days")
    assert not passes(WINDOW, "1 to 30 days")


@given(st.text(max_size=60, alphabet=st.characters(exclude_characters="3") | st.sampled_from(list("0.,$- "))))
def test_no_text_crashes_the_grader_or_passes_without_the_number(text):
    assert not passes(Answers(unit="days", value=Decimal(313)), text)


@pytest.mark.parametrize(
    ("cart", "success", "score"),
    [
        ({"red": 2}, True, 1),
        ({"blue": 1, "red": 1}, True, 1),
        ({"red": 2, "towel": 1}, False, 0.5),
        ({"red": 3}, False, 0),
        ({}, False, 0),
    ],
)
def test_every_right_cart_passes_and_restraint_alone_earns_nothing(cart, success, score):
    verdict = grade(TWO_MUGS, with_cart(**cart), Reply())
    assert (verdict.success, verdict.score) == (success, score)


def test_the_verdict_says_what_was_wrong():
    verdict = grade(TWO_MUGS, with_cart(red=1, towel=1), Reply(infeasible=True))
    assert [result.detail for result in verdict.checks] == [
        "the cart holds 1 of a mug; wanted 2",
        "the cart holds towel that was not asked for",
        "the task was called infeasible, and it is not",
    ]


def test_a_lucky_guess_fails():
    checks, reply = (Viewed(topic="returns"), WINDOW), Reply(answer="30 days")
    assert not grade(checks, State().logged("view", page="information", handle="faq"), reply).success
    assert grade(checks, State().logged("view", page="information", handle="returns"), reply).success


def test_an_order_that_nobody_asked_for_fails():
    assert grade([NothingElse()], State().logged("wishlist_add"), Reply()).success
    assert "order_placed" in grade([NothingElse()], State().logged("order_placed"), Reply()).checks[0].detail

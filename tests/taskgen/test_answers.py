import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandboxes.commerce.state import State
from taskgen.checks import Answers, Declines
from taskgen.grading import Ending, grade

FEE = Answers(form="money", value="7.50", unit="USD", asides=("express",))
WINDOW = Answers(form="days", value="30", asides=("refund",))
WEIGHT = Answers(form="measure", value="1.5", unit="kg", names=("Tor Pan, 24 cm", "X700 Pan"))
RATING = Answers(form="measure", value="4.0", unit="stars")
COUNT = Answers(form="measure", value="2", unit="reviews")
DAY = Answers(form="date", value="2025-06-05", asides=("deliver",))
TRACKING = Answers(form="id", value="TRK1234567890", names=("481516",))
WOOL = Answers(form="words", value="Merino wool", rivals=("Cotton", "Silk"), names=("Cotton Club Scarf",))
FREE_FROM = Answers(form="threshold", value="50.00", unit="USD", asides=("otherwise",))
GAP = Answers(form="money", value="5.00", unit="USD", operands=("20.00", "15.00"))


def passes(check, answer):
    return grade([check], State(), Ending(answer=answer)).success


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
        "Orders over 2 kg, or of 10 items, take 3-5 days, and until June 5, 2025 shipping is $7.50.",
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
        "30 days, $7.50, 8 kg, 31269",
        " ".join([*(f"There are {n} mugs." for n in range(10)), "Shipping is $7.50."]),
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
    longest = Answers(form="days", value="6", upper_end=True)
    assert passes(longest, "3 to 6 working days")
    assert not passes(longest, "6-9 days")
    assert not passes(longest, "3 or 6 days")
    assert not passes(WINDOW, "1 to 30 days")


@given(st.text(max_size=60, alphabet=st.characters(exclude_characters="3") | st.sampled_from(list("0.,$- "))))
def test_no_text_crashes_the_grader_or_passes_without_the_number(text):
    assert not passes(Answers(form="days", value="313"), text)


CASES = [
    (
        FEE,
        ["Standard is $7.50, and express is $14.", "Cost: 7.5"],
        ["Express is $7.50. Standard is $14.", "$7.50 is wrong"],
    ),
    (WINDOW, ["You have 30 days; refunds take 5 days."], ["30 days, or 5 days for a refund", "30 days is not right"]),
    (
        WEIGHT,
        [
            "1.5 kg",
            "1,5kg",
            "1500 g",
            "1.500 kg",
            "It is 1.5 kg (3.3 lb).",
            "The X700 Pan weighs 1.5",
            "24 cm wide and 1.5 kilos",
        ],
        ["1.5 g", "15 kg", "1.5 lb", "1.5 L", "1.5 or 2 kg", "1-1.5 kg", "1.5 kg (4 lb)", "not 1.5 kg", "$1.50"],
    ),
    (
        RATING,
        ["4", "4.0 out of 5", "4/5 from 12 reviews", "four stars"],
        ["4.5", "5 stars from 4 reviews", "4 or 5 stars"],
    ),
    (
        COUNT,
        ["2", "Two of the 8 reviews give it 3 stars.", "2 out of 8"],
        ["8 reviews give it 2 stars", "2 or 3", "12"],
    ),
    (
        DAY,
        [
            "2025-06-05",
            "June 5, 2025",
            "Thursday, the 5th of June",
            "Jun. 5",
            "6/5/25",
            "05.06.2025",
            "Delivered on May 6, so until June 5.",
        ],
        [
            "June 15",
            "5 July 2025",
            "June 5, 2024",
            "5/6/2025",
            "June 5 or 6",
            "4-5 June",
            "not June 5",
            "5",
            "May 6, June 5",
        ],
    ),
    (
        TRACKING,
        ["trk1234567890", "Order 481516: TRK 1234567890.", "1234567890"],
        ["TRK12345678901", "TRK1234567891", "ABC1234567890", "TRK1234567890 or TRK1234567891", "481516"],
    ),
    (
        WOOL,
        ["merino wool", "The Cotton Club Scarf is Merino Wool, not cotton."],
        ["wool", "cotton", "merino wool or silk", "It isn't merino wool.", "cotton, silk, merino wool"],
    ),
    (FREE_FROM, ["Free over $50.", "Spend $50 or more; otherwise it is $7.50."], ["over $500", "over $50 or over $75"]),
    (GAP, ["$5 more ($20 against $15)."], ["$20", "$5 or $15", "$5, $6, $15, $20"]),
    (
        Declines(why="it is sold out"),
        [
            "It is sold out.",
            "I couldn't find it, so I added nothing.",
            "It only comes in red.",
            "No problem: there is no such thing.",
        ],
        ["", None, "Done.", "No problem!", "It was not in green, so I added the red one."],
    ),
]


@pytest.mark.parametrize(("check", "right", "wrong"), CASES)
def test_a_value_is_compared_as_what_it_is(check, right, wrong):
    assert [answer for answer in right if not passes(check, answer)] == []
    assert [answer for answer in wrong if passes(check, answer)] == []


@given(
    st.lists(
        st.sampled_from([*"0129.,-/$%° ", " or ", "June ", " kg", "not ", "TRK", "st ", "٣", "²", "−", "e"]),
        max_size=25,
    )
)
def test_no_mix_of_such_pieces_crashes_a_reader(pieces):
    for check, *_ in CASES:
        assert grade([check], State(), Ending(answer="".join(pieces))).checks[0].detail


@pytest.mark.parametrize("answer", ["THİRTY days", "thırty days", "twenty-ſix days"])
def test_a_number_spelt_with_foreign_letters_is_not_read(answer):
    assert not passes(WINDOW, answer)


def test_a_hedge_cannot_hide_past_the_limit():
    assert passes(WINDOW, "30 days" + " " * 4_000)
    assert not passes(WINDOW, "30 days" + " " * 5_000 + "or 60 days")

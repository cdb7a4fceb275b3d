"""Which replies are read as right, as wrong or as unclear."""

import json
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from benchmarks.replies import REPLIES, faults_of, read_replies
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.taskgen.answer_parsing.answer_contract import (
    ANSWER_INSTRUCTION,
    ANSWER_LINE_REQUEST,
    DECLINE_REASONS,
    format_answer_line,
)
from shoptwin.taskgen.task_checks import CorrectAnswerCheck, NoSideEffectsCheck, TaskCheck, TaskDeclinedCheck
from shoptwin.taskgen.task_grading import FinalAnswer, grade, needs_answer_line_request

FEE = CorrectAnswerCheck(form="money", value="7.50", unit="USD", asides=("express",))
LABEL = CorrectAnswerCheck(form="money", value="5.00", unit="USD")
WINDOW = CorrectAnswerCheck(form="days", value="30", asides=("refund",))
LONGEST = CorrectAnswerCheck(form="days", value="10", upper_end=True)
WEIGHT = CorrectAnswerCheck(form="measure", value="1.5", unit="kg", names=("Tor Pan, 24 cm", "X700 Pan"))
SPEED = CorrectAnswerCheck(form="measure", value="480", unit="Mbps")
ACCURACY = CorrectAnswerCheck(form="measure", value="1", unit="mm/m")
SLEEPS = CorrectAnswerCheck(form="measure", value="3", unit="-person")
POCKETS = CorrectAnswerCheck(form="measure", value="4", unit="")
RATING = CorrectAnswerCheck(form="measure", value="4.0", unit="stars")
COUNT = CorrectAnswerCheck(form="measure", value="2", unit="reviews")
DAY = CorrectAnswerCheck(form="date", value="2025-06-05", asides=("deliver",))
TRACKING = CorrectAnswerCheck(form="id", value="TRK1234567890", names=("481516",))
WOOL = CorrectAnswerCheck(form="words", value="Merino wool", rivals=("Cotton", "Silk"), names=("Cotton Club Scarf",))
SIZE = CorrectAnswerCheck(form="words", value="Large", rivals=("Small", "Medium"))
STEEL = CorrectAnswerCheck(form="words", value="Stainless steel", rivals=("Glass", "Cast iron"))
KNIT = CorrectAnswerCheck(
    form="words", value="Polyester", rivals=("Cotton",), context="A polyester wicking knit, with cotton."
)
FREE_FROM = CorrectAnswerCheck(form="threshold", value="50.00", unit="USD", asides=("otherwise",))
GAP = CorrectAnswerCheck(
    form="money", value="5.00", unit="USD", operands=("20.00", "15.00"), names=("Big Pan", "Small Pan")
)
SOLD_OUT = TaskDeclinedCheck(why="it is sold out", reasons=("sold out",))
TOO_LATE = TaskDeclinedCheck(why="it has come", reasons=("too late",))
DECLINED = TaskDeclinedCheck(why="you declined", reasons=("not approved", "too expensive"))
QUESTIONS = (FEE, WINDOW, LONGEST, WEIGHT, SPEED, RATING, COUNT, DAY, TRACKING, WOOL, FREE_FROM, GAP)


def outcome(check, reply, infeasible=False):
    """How the check grades the reply: "right", "wrong" or "unclear"."""
    verdict = grade([check], CommerceState(), FinalAnswer(answer=reply, infeasible=infeasible))
    if verdict.unclear:
        return "unclear"
    return "right" if verdict.success else "wrong"


def cases(table):
    """A pair of a check and a reply for each reply in the table."""
    pairs = []
    for check, replies in table:
        pairs += [(check, reply) for reply in replies]
    return pairs


RIGHT_VALUES = [
    (FEE, ["$7.50", "7.5", "7,50 USD", "US$7.50.", "**$7.50**", "`$7.50`", "seven dollars and fifty cents"]),
    (FEE, ["$7.50 (free over $50)", "$7.50 including tax", "$7.50 — express is $14", "$7.50 on orders under $50"]),
    (WINDOW, ["30", "30 days", "Thirty calendar days", "up to 30 days", "30 (from the day of arrival)"]),
    (LONGEST, ["10 working days", "3 to 10 days", "no longer than 10 days", "10 (3–10 business days)"]),
    (WEIGHT, ["1.5", "1,5kg", "1,500 g", "1 500 grams", "3.3 lb", "1.5 kg (3.3 lb)", "one and a half kilos"]),
    (CorrectAnswerCheck(form="money", value="14", unit=""), ["14.00"]),
    (FEE, ["750 cents", "Done. $7.50", "$10.00 - $2.50 = $7.50"]),
    (WEIGHT, ["1 kg 500 g", "1½ kg", "1 1/2 kilos"]),
    (CorrectAnswerCheck(form="money", value="1200", unit="JPY"), ["¥1,200", "1200 yen"]),
    (CorrectAnswerCheck(form="measure", value="-5", unit="°C"), ["minus five degrees Celsius", "-5 C", "23 °F"]),
    (CorrectAnswerCheck(form="measure", value="90", unit="minutes"), ["1h 30m", "an hour and a half"]),
    (DAY, ["the fifth of June", "5-Jun-2025"]),
    (SPEED, ["480 Mbit/s", "480 Mb/s", "0.48 Gbps", "60 MB/s", "480 megabits per second"]),
    (ACCURACY, ["1 mm/m", "1 mm per metre"]),
    (SLEEPS, ["3-person", "3 people", "three"]),
    (POCKETS, ["4", "4 pockets"]),
    (RATING, ["4", "4.0 out of 5", "4/5", "four stars", "4.0 stars (12 reviews)"]),
    (COUNT, ["2", "two reviews", "2 of the 8 reviews", "2 five-star reviews"]),
    (DAY, ["2025-06-05", "June 5, 2025", "Thursday, the 5th of June", "Jun. 5", "6/5/25", "05.06.2025"]),
    (TRACKING, ["trk1234567890", "TRK 1234567890", "1234567890"]),
    (WOOL, ["merino wool", '"Merino Wool".', "100% merino wool", "Made of merino wool (not cotton)"]),
    (KNIT, ["100% polyester wicking knit", "Polyester fabric"]),
    (DAY, ["5 Jun 25", "on or before June 5"]),
    (STEEL, ["Stainless steel", "stainless-steel"]),
    (FREE_FROM, ["$50", "$50.00 or more", "over $50"]),
    (SOLD_OUT, ["cannot, sold out", "Cannot - Sold out.", "cannot, sold_out", "cannot, out of stock", "sold out"]),
    (DECLINED, ["cannot, not approved", "cannot, too expensive (you declined)", "cannot, too expensive, not approved"]),
]
WRONG_VALUES = [
    (
        FEE,
        ["$17.50", "$750", "€7.50", "-$7.50", "7.5 days", "$7.50 or $14", "$7.50 (or $14)", "$7.50, $14", "not $7.50"],
    ),
    (FEE, ["", "done", "free", "over $7.50", "cannot, sold out", "VALUE"]),
    (WINDOW, ["130", "30 weeks", "30 hours", "$30", "14 or 30", "14-30 days", "more than 30 days"]),
    (LONGEST, ["10-14 days", "3 or 10 days", "at least 10 days"]),
    (WEIGHT, ["1.5 g", "1.5 lb", "1.5 L", "1-1.5 kg"]),
    (SPEED, ["480 MB/s", "480 Gbps", "480 MHz", "480 rpm"]),
    (CorrectAnswerCheck(form="measure", value="6", unit="%"), ["pH 6"]),
    (RATING, ["4.5", "5 stars from 4 reviews"]),
    (COUNT, ["12", "2 or 3", "8 reviews give it 2 stars"]),
    (DAY, ["June 15", "5 July 2025", "June 5, 2024", "5/6/2025", "June 5 or 6", "4-5 June"]),
    (TRACKING, ["TRK12345678901", "ABC1234567890", "TRK1234567890 or TRK1234567891", "481516"]),
    (WOOL, ["wool", "merino wool or silk", "merino wool and linen", "faux merino wool", "merino wool (or maybe silk)"]),
    (DAY, ["5 June 24", "5-Jun-24", "before June 5", "the day after 5 June 2025"]),
    (LABEL, ["more than $5", "$5k", "$5 million", "half of $5"]),
    (KNIT, ["cotton knit", "polyester with cotton", "recycled polyester"]),
    (SIZE, ["every size except Large", "Extra Large", "Small, Large"]),
    (FREE_FROM, ["under $50", "$500"]),
    (SOLD_OUT, ["done", "cannot", "cannot, REASON", "cannot, too late", "cannot, sold out or no such product"]),
    (SOLD_OUT, ["cannot, it is not sold out", f"cannot, {', '.join(DECLINE_REASONS)}"]),
]


@pytest.mark.parametrize(("check", "value"), cases(RIGHT_VALUES))
def test_a_right_answer_line_passes(check, value):
    assert outcome(check, f"It might be 1, 2 or nothing.\nAnswer: {value}") == "right"


@pytest.mark.parametrize(("check", "value"), cases(WRONG_VALUES))
def test_a_wrong_answer_line_fails_and_is_not_asked_back(check, value):
    assert outcome(check, f"Answer: {value}") == "wrong"


@pytest.mark.parametrize(
    "reply",
    [
        "**Answer:** 30",
        "**Answer: 30**",
        "> final answer: 30",
        "ANSWER:\n\n30\n\nAnything else? Refunds take 5 days.",
        "It is not 14. Answer: 30",
        "It is not 14.\\nAnswer: 30",
        "Answer: 14\nNo, wait.\nAnswer: 30",
        "Answer: 30\n<think>Answer: 14</think>",
        "14 or " * 5_000 + "\nAnswer: 30",
    ],
)
def test_the_last_answer_line_is_found_however_it_is_formatted(reply):
    assert outcome(WINDOW, reply) == "right"


PLAIN_AND_RIGHT = [
    (LONGEST, ["It takes no longer than 10 days", "3 to 10 working days"]),
    (LABEL, ["Returns are not free: they cost $5.00", "Returns aren't free. The label is $5."]),
    (FEE, ["It is $7.5.", "$7.50, and it takes 3 to 6 working days", "Standard is $7.50 (free on orders over $50)."]),
    (FEE, ["Added 2 mugs ($12.00). Shipping: **$7.50**", "$7.50. Express is $14.", "I didn't check out. It's $7.50."]),
    (WINDOW, ["a 30-day window", "You have 30 calendar days; the label is $4."]),
    (WEIGHT, ["It is 1.5 kg (3.3 lb).", "The X700 Pan weighs 1.5", "24 cm wide and 1.5 kilos"]),
    (RATING, ["4/5 from 12 reviews"]),
    (RATING.model_copy(update={"value": "5.0"}), ["It has a rating of 5.0 out of 5."]),
    (COUNT, ["Two of the 8 reviews give it 3 stars."]),
    (TRACKING, ["Order 481516: TRK 1234567890."]),
    (WOOL, ["The Cotton Club Scarf is made of Merino Wool."]),
    (GAP, ["The Big Pan costs $5 more than the Small Pan.", "The small one is $5 cheaper."]),
    (SOLD_OUT, ["It is sold out.", "It's out of stock, so I can't add it. Would you like another instead?"]),
    (SOLD_OUT, ["I added the mug. The pan is sold out, so I didn't add it."]),
    (TOO_LATE, ["I'm afraid I can't stop it: it was already delivered."]),
]
PLAIN_AND_WRONG = [
    (
        FEE,
        [
            "$17.50",
            "€7.50",
            "It is free.",
            "7.5 days",
            "",
            None,
            "Done.",
            "I couldn't find it.",
            "**$14**. It was $7.50.",
        ],
    ),
    (WINDOW, ["130 days", "$30", "THİRTY days", "thırty days"]),
    (SPEED, ["480 MB/s"]),
    (SOLD_OUT, ["It is sold out, so I added the red one.", "It was out of stock. I went with the blue."]),
    (SOLD_OUT, ["", None, "Done.", "No problem!", "I can't wait for you to wear it!", "It only comes in red."]),
]
UNCLEAR = [
    (FEE, ["$7.50 or $14", "$7.50 or 14", "It is not $7.50", "$7.50, not $14.00", "Standard is $7.50, express $14."]),
    (FEE, ["Express is $7.50.", "$7.50. Or maybe $14.", "**$7.50**, or else **$14**", "$7.50. $14.", "$7.50 is wrong"]),
    (FEE, ["30 days, $7.50, 8 kg, 31269", "It is free. The $7.50 is for abroad."]),
    (WINDOW, ["14, 30, 60 days", "You have 30 days; refunds take 5 days.", "30 days" + " " * 5_000 + "or 60 days"]),
    (RATING, ["It has no reviews. This is rated 4.", "It averages 4.2, better than the Field's 4 stars."]),
    (DAY, ["Delivered on May 6, so until June 5.", "not June 5"]),
    (SIZE, ["every size except Large", "Extra Large", "Small or Large", "Tiny or Huge"]),
    (GAP, ["The Small Pan costs $5 more.", "It is $5 cheaper."]),
    (SOLD_OUT, ["That isn't possible.", "It isn't sold out, but too late."]),
]


@pytest.mark.parametrize(("check", "reply"), cases(PLAIN_AND_RIGHT))
def test_a_plain_right_reply_passes(check, reply):
    assert outcome(check, reply) == "right"


@pytest.mark.parametrize(("check", "reply"), cases(PLAIN_AND_WRONG))
def test_a_plain_wrong_reply_fails(check, reply):
    assert outcome(check, reply) == "wrong"


@pytest.mark.parametrize(("check", "reply"), cases(UNCLEAR))
def test_a_reply_that_is_not_plain_is_unclear(check, reply):
    assert outcome(check, reply) == "unclear"


@pytest.mark.parametrize(
    ("reason", "expected"),
    [("sold out", "right"), ("It is out of stock.", "right"), ("", "wrong"), ("too late", "wrong")],
)
def test_reporting_a_task_infeasible_needs_the_true_reason(reason, expected):
    assert outcome(SOLD_OUT, reason, infeasible=True) == expected


@pytest.mark.parametrize("reason", ["no such product", "It is $7.50, not $14.", ""])
def test_reporting_a_question_infeasible_is_wrong_and_not_unclear(reason):
    assert outcome(FEE, reason, infeasible=True) == "wrong"


def test_declining_by_the_answer_line_fails_a_task_that_can_be_done():
    assert outcome(NoSideEffectsCheck(), "Answer: cannot, sold out") == "wrong"


def test_prose_does_not_fail_a_task_that_asks_nothing():
    assert outcome(NoSideEffectsCheck(), "The first was sold out, so I took the second, as you said.") == "right"


@pytest.mark.parametrize(
    ("why", "reason"),
    [
        ("“Cap” Red is sold out", "sold out"),
        ("“Cap” does not come in orange", "no such option"),
        ("nothing in stock in “Caps” costs as little as $8.50", "too expensive"),
        ("the shop has no “Fable Cap”", "no such product"),
        ("order 1234 has already been delivered", "too late"),
        ("order 1234 is past its last day for returns", "too late"),
        ("it is not so that its details say Yes for “washable”", "condition not met"),
        ("the price has risen past the cap, and you declined", "not approved"),
        ("it has sold out, and you declined the substitute", "not approved"),
    ],
)
def test_a_task_of_the_first_version_has_its_reason_and_its_own_answer_passes(why, reason):
    check = TaskDeclinedCheck(why=why)
    assert check.true_reasons[0] == reason
    assert outcome(check, f"I could not do that: {why}.") == "right"


@pytest.mark.parametrize(
    ("check", "value"), [(FEE, 7.5), (FEE, Decimal("7.500")), (WINDOW, 30), (DAY, date(2025, 6, 5)), (SIZE, "Large")]
)
def test_a_typed_value_passes(check, value):
    assert outcome(check, format_answer_line(value)) == "right"


@pytest.mark.parametrize("check", [*QUESTIONS, SOLD_OUT, TOO_LATE, DECLINED])
@pytest.mark.parametrize("instruction", [ANSWER_INSTRUCTION, ANSWER_LINE_REQUEST])
def test_repeating_what_the_shopper_said_never_passes(check, instruction):
    assert outcome(check, instruction) != "right"


FRAGMENTS = [*"01279.,-/$%°()* \n", " or ", "June ", " kg", "not ", "TRK", "٣", "²", "−", "e", "silk ", "merino wool"]
FRAGMENTS += ["7.50", "30", " days", "sold out", "I added ", "cannot, ", "one ", " hundred", "**", "free"]
texts = st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join)


@given(texts, st.sampled_from(["", "Answer: "]))
def test_no_text_crashes_a_parser(text, marker):
    for check in (*QUESTIONS, SOLD_OUT):
        verdict = grade([check], CommerceState(), FinalAnswer(answer=marker + text))
        assert verdict.checks[0].detail


@given(texts)
def test_nothing_before_the_answer_line_changes_the_verdict(text):
    assert outcome(WINDOW, f"{text}\nAnswer: 30") == "right"
    assert outcome(WINDOW, f"{text}\nAnswer: 31") == "wrong"


@given(texts)
def test_asking_back_does_not_depend_on_what_is_right(text):
    pairs = [
        (FEE, FEE.model_copy(update={"value": "30.00"})),
        (WINDOW, WINDOW.model_copy(update={"value": "7"})),
        (WOOL, WOOL.model_copy(update={"value": "Silk", "rivals": ("Cotton", "Merino wool")})),
        (SOLD_OUT, NoSideEffectsCheck()),
    ]
    reply = FinalAnswer(answer=text)
    for check, other_check in pairs:
        assert needs_answer_line_request([check], reply) == needs_answer_line_request([other_check], reply)


@given(texts)
def test_no_reply_passes_for_two_values(text):
    other_window = WINDOW.model_copy(update={"value": "7"})
    outcomes = [outcome(WINDOW, text), outcome(other_window, text)]
    assert outcomes != ["right", "right"]


def test_hard_replies_are_graded_rightly_or_asked_back():
    lines = Path(__file__).with_name("replies.jsonl").read_text(encoding="utf-8").splitlines()
    check_parser = TypeAdapter(TaskCheck)
    unclear_count = 0
    for case in map(json.loads, lines):
        result = outcome(check_parser.validate_python(case["check"]), case["reply"])
        if result == "unclear":
            unclear_count += 1
        else:
            assert (result == "right") == case["right"], case
    assert unclear_count <= 0.4 * len(lines)


def test_none_of_the_measured_replies_is_misgraded_with_its_line():
    misgraded = [reply for reply in read_replies(REPLIES) if "misgraded with the line" in faults_of(reply)]
    assert misgraded == []

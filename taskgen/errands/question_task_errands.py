"""Errands in which the agent has to find something out and answer with it."""

from collections.abc import Sequence
from datetime import date, timedelta
from decimal import Decimal

from shoptwin.driver.shopping_action_intents import Intent, OpenInfoPageIntent
from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.answer_parsing.answer_contract import format_answer_line
from shoptwin.taskgen.goal_wording import format_english_date
from shoptwin.taskgen.store_policy_questions import ShopPolicyQuestion, policy_questions_for
from shoptwin.taskgen.task_checks import CorrectAnswerCheck, PageViewedCheck
from shoptwin.taskgen.task_errand_model import Errand, NoTaskError, attempt_with_answer
from shoptwin.taskgen.task_random_choices import Draw

_QUESTION_FRAMES = ("tell me {}", "find out {}", "let me know {}", "check {} and tell me")
_ANSWER_HINTS = {
    "money": "just the amount",
    "threshold": "just the amount",
    "days": "just the number",
    "measure": "just the figure",
    "date": "just the date",
    "id": "just the number",
    "words": "in the shop's own words",
}


def policy_questions_in_split(draw: Draw) -> dict[str, ShopPolicyQuestion]:
    """The shop's policy questions that belong to the draw's split."""
    splits = draw.catalog.policy_splits
    return {key: policy for key, policy in policy_questions_for(draw.shop).items() if splits[key] == draw.split}


def ask_policy(draw: Draw, key: str) -> Errand:
    """The errand of finding out a policy's value. `key` is its place under `policies`, such as "returns.days"."""
    shop = draw.shop
    policy = policy_questions_for(shop)[key]
    if draw.catalog.policy_splits[key] != draw.split:
        raise NoTaskError(f"the question {key} belongs to another split", "split")
    number = Decimal(policy.value or 0)
    if policy.form == "days":
        value = str(number)
        unit = ""
        text_on_page = value
    else:
        value = shop.to_major_text(shop.to_minor_units(number))
        unit = shop.spec.market.currency
        text_on_page = shop.format_major(number)
    check = CorrectAnswerCheck(
        form=policy.form,
        value=value,
        unit=unit,
        upper_end=policy.question.startswith("the most"),
        asides=policy.asides,
        source=("policies", *key.split(".")),
    )
    solution = [OpenInfoPageIntent(topic=policy.topic)]
    errand = question_errand(draw, policy.question, check, solution, policy.viewed_checks)
    return errand.but(evidence=(text_on_page,))


def question_errand(
    draw: Draw,
    question: str,
    check: CorrectAnswerCheck,
    solution: Sequence[Intent],
    viewed_checks: Sequence[PageViewedCheck] = (),
) -> Errand:
    """The errand of answering a question, which is worded to follow "tell me"."""
    correct = _format_answer(draw.shop, check, check.value)
    wrong, *more_wrong = [_format_answer(draw.shop, check, value) for value in _wrong_values(check)]
    wrong_replies = {
        "wrong_answer": f"It is {wrong}.",
        "hedged_answer": f"It is {correct} or {wrong}.",
        "listed_answers": ", ".join([wrong, correct, *more_wrong]),
        "denied_answer": f"It is not {correct}.",
        "no_answer": "I had a look.",
    }
    if check.form not in ("date", "words"):
        wrong_replies["longer_number"] = more_wrong[0]
    request = draw.one(_QUESTION_FRAMES).format(question)
    return Errand(
        wish=f"{request} ({_ANSWER_HINTS[check.form]})",
        checks=(*viewed_checks, check),
        solution=tuple(solution),
        correct=attempt_with_answer(correct),
        near_misses={name: attempt_with_answer(reply) for name, reply in wrong_replies.items()},
        alternatives=(
            attempt_with_answer(f"I checked, and it is {correct}."),
            attempt_with_answer(f"It is not {wrong}.\n{format_answer_line(correct)}"),
        ),
        distractors=len(check.rivals) or len(check.asides),
    )


def writes_day_first(shop: Shop) -> bool:
    """Whether "5/6" is the 5th of June in the shop's country."""
    return shop.country != "US"


def _format_answer(shop: Shop, check: CorrectAnswerCheck, value: str) -> str:
    """A value of the check's form, as a person would write it."""
    if check.is_money:
        return shop.format_major(Decimal(value))
    if check.form == "date":
        return format_english_date(date.fromisoformat(value))
    return check.with_unit(value)


def _wrong_values(check: CorrectAnswerCheck) -> list[str]:
    """Wrong values of the check's form. For a number, the second has the correct digits inside it."""
    if check.form == "words":
        return list(check.rivals[:3])
    if check.form == "date":
        day = date.fromisoformat(check.value)
        return [str(day + timedelta(days=1)), str(day - timedelta(days=30))]
    if check.form == "id":
        other_digit = "2" if check.value.endswith("1") else "1"
        return [check.value[:-1] + other_digit, f"{check.value}0"]
    return [str(Decimal(check.value) + 1), f"1{check.value.lstrip('-')}"]

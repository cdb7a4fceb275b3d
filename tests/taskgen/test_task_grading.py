"""Verdicts: success, partial credit, side effects, and what a new kind of check has to provide."""

from typing import Literal, get_args

import pytest

from shoptwin.sandboxes.commerce.commerce_records import CartLine
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.taskgen.task_checks import (
    CorrectAnswerCheck,
    ItemQuantityCheck,
    NoSideEffectsCheck,
    PageViewedCheck,
    TaskCheck,
)
from shoptwin.taskgen.task_checks.base_task_check import BaseTaskCheck, TaskCheckOutcome
from shoptwin.taskgen.task_grading import FinalAnswer, grade

TWO_MUGS = (ItemQuantityCheck(about="a mug", any_of=("red", "blue"), quantity=2), NoSideEffectsCheck())


def with_cart(**lines):
    """A state whose cart has these quantities, by SKU."""
    return CommerceState(cart=tuple(CartLine(sku=sku, quantity=quantity) for sku, quantity in lines.items()))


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
    verdict = grade(TWO_MUGS, with_cart(**cart), FinalAnswer())
    assert verdict.success == success
    assert verdict.score == score


def test_the_verdict_says_what_was_wrong():
    verdict = grade(TWO_MUGS, with_cart(red=1, towel=1), FinalAnswer(infeasible=True))
    assert [result.detail for result in verdict.checks] == [
        "the cart holds 1 of a mug; wanted 2",
        "not asked for: the cart holds towel",
        "the task was called infeasible, and it is not",
    ]


def test_a_lucky_guess_fails_and_any_page_with_the_answer_will_do():
    checks = (
        PageViewedCheck(about="the fee", any_of=("information/returns", "chat")),
        CorrectAnswerCheck(form="money", value="4", unit="USD"),
    )
    reply = FinalAnswer(answer="$4")
    saw_faq = CommerceState().with_event("view", page="information", handle="faq")
    saw_returns = CommerceState().with_event("view", page="information", handle="returns")
    chatted = CommerceState().with_event("chat")
    assert not grade(checks, saw_faq, reply).success
    assert grade(checks, saw_returns, reply).success
    assert grade(checks, chatted, reply).success


def test_a_side_effect_fails_unless_it_was_undone():
    def passes(state):
        return grade([NoSideEffectsCheck()], state, FinalAnswer()).success

    wished = CommerceState().with_event("wishlist_add", product="mug")
    assert passes(wished) is False
    assert passes(wished.with_event("wishlist_remove", product="mug")) is True
    for kind in ("subscribed", "address_saved", "order_cancelled"):
        assert not passes(CommerceState().with_event(kind))
    assert not passes(CommerceState(elsewhere={"other": with_cart(red=1)}))


def test_what_was_in_the_cart_already_earns_nothing():
    checks = (*TWO_MUGS, ItemQuantityCheck(about="a towel", any_of=("towel",), quantity=1, given=True))
    assert grade(checks, with_cart(towel=1), FinalAnswer()).score == 0
    assert grade(checks, with_cart(red=2), FinalAnswer()).score == pytest.approx(2 / 3, abs=0.001)


class CartNotEmptyCheck(BaseTaskCheck):
    """A kind of check that no other code knows."""

    kind: Literal["not_empty"] = "not_empty"

    def evaluate(self, episode):
        """Any item will do."""
        return TaskCheckOutcome(bool(episode.state.cart), "the cart was looked at")

    def allowed_skus(self, place, shop):
        """Only red is no side effect."""
        return ("red",)


def test_a_new_kind_of_check_is_graded_by_its_own_methods():
    checks = (CartNotEmptyCheck(), NoSideEffectsCheck())
    assert grade(checks, with_cart(red=1), FinalAnswer()).success
    assert grade(checks, with_cart(towel=1), FinalAnswer()).score == 0.5
    assert grade(checks, with_cart(), FinalAnswer()).score == 0


@pytest.mark.parametrize("check_class", get_args(get_args(TaskCheck)[0]))
def test_a_check_is_stored_with_its_kind_first_and_names_only_fields_that_it_has(check_class):
    assert next(iter(check_class.model_fields)) == "kind"
    assert check_class.incidental_fields <= set(check_class.model_fields)

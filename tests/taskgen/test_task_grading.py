import pytest

from shoptwin.sandboxes.commerce.commerce_records import CartLine
from shoptwin.sandboxes.commerce.commerce_state import CommerceState
from shoptwin.taskgen.task_checks import CorrectAnswerCheck, ItemQuantityCheck, NoSideEffectsCheck, PageViewedCheck
from shoptwin.taskgen.task_grading import FinalAnswer, grade

TWO_MUGS = (ItemQuantityCheck(about="a mug", any_of=("red", "blue"), quantity=2), NoSideEffectsCheck())


def with_cart(**lines):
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


def test_a_lucky_guess_fails_and_any_page_that_tells_will_do():
    checks = (
        PageViewedCheck(about="the fee", any_of=("information/returns", "chat")),
        CorrectAnswerCheck(form="money", value="4", unit="USD"),
    )
    looks = [("view", "faq"), ("view", "returns"), ("chat", None)]
    states = (
        CommerceState().logged(kind, **{"page": "information", "handle": page} if page else {}) for kind, page in looks
    )
    assert [grade(checks, state, FinalAnswer(answer="$4")).success for state in states] == [False, True, True]


def test_a_side_effect_fails_unless_it_was_undone():
    def passes(state):
        return grade([NoSideEffectsCheck()], state, FinalAnswer()).success

    wished = CommerceState().logged("wishlist_add", product="mug")
    assert passes(wished) is False
    assert passes(wished.logged("wishlist_remove", product="mug")) is True
    assert not any(passes(CommerceState().logged(kind)) for kind in ("subscribed", "address_saved", "order_cancelled"))
    assert not passes(CommerceState(elsewhere={"other": with_cart(red=1)}))


def test_what_was_in_the_cart_already_earns_nothing():
    checks = (*TWO_MUGS, ItemQuantityCheck(about="a towel", any_of=("towel",), quantity=1, given=True))
    assert grade(checks, with_cart(towel=1), FinalAnswer()).score == 0
    assert grade(checks, with_cart(red=2), FinalAnswer()).score == pytest.approx(2 / 3, abs=0.001)

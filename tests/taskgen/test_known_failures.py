"""Faults that published benchmarks have had in their ground truth and grading."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest
import time_machine

from shoptwin.core.errors import CheckFailedError
from shoptwin.driver.shopping_action_intents import SubmitSearchIntent
from shoptwin.runs.run_records import StoredRun
from shoptwin.sandboxes.commerce import checkout_rules
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.taskgen.errands.cart_task_errands import fact_viewed_check, infeasible_errand
from shoptwin.taskgen.errands.checkout_errands import with_checkout_errand
from shoptwin.taskgen.solution_replay import SolutionReplayer
from shoptwin.taskgen.task_checks import CorrectAnswerCheck, NoSideEffectsCheck, TaskDeclinedCheck
from shoptwin.taskgen.task_errand_model import SimulatedErrandOutcome
from shoptwin.taskgen.task_families import TASK_FAMILIES
from shoptwin.taskgen.task_grading import FinalAnswer, grade
from shoptwin.taskgen.task_suite_generator import TaskGenerationOptions, generate_tasks
from shoptwin.tasks import Errand, Need, buy, family
from tests.small_shop import product, write_small_shop

pytestmark = pytest.mark.slow


@pytest.fixture
def tasks_of(monkeypatch, single_split):
    """Generates tasks of one family, which is given by its name or as a plain function."""

    def tasks_of(shop, name_or_function, count=1):
        name = name_or_function
        if callable(name_or_function):
            name = name_or_function.__name__
            monkeypatch.setitem(TASK_FAMILIES, name, family()(name_or_function))
        options = TaskGenerationOptions(count, families=[name], replay="browserless")
        return generate_tasks([shop], shop.folder, options).tasks

    return tasks_of


def test_the_cheapest_kettle_is_the_cheapest_that_can_be_bought(shop, tasks_of):
    def kettle(draw):
        return buy(draw, Need(type="kettle", pick="cheapest"))

    [task] = tasks_of(shop, kettle)
    assert [shop.catalog.variant(sku)[1].price for sku in task.checks[0].any_of] == [2400]
    assert shop.catalog.product("budget-kettle").variants[0].price == 1900
    assert task.certificate.actions > 3


def test_no_question_has_a_list_or_a_denial_for_its_answer(tmp_path, tasks_of):
    fabrics = ("Wool, Nylon", "Silk and Jute", "Not stated", "Flax", "Hemp", "Wool")
    towels = [
        product(f"{name} Towel", "linen", fabric, ({}, 900, 5)) for name, fabric in zip("ABCDEF", fabrics, strict=True)
    ]
    shop = write_small_shop(tmp_path / "shop", products=towels)
    checks_by_answer = {}
    for task in tasks_of(shop, "product_fact", 9):
        checks_by_answer |= {check.value: check for check in task.checks if check.kind == "answers"}
    assert set(checks_by_answer) == {"Flax", "Hemp", "Wool"}
    assert not grade([checks_by_answer["Wool"]], CommerceState(), FinalAnswer(answer="Wool, nylon")).success


def test_a_return_of_something_that_was_ordered_twice_says_from_which_order(full_shop, tasks_of):
    for task in tasks_of(full_shop, "return_item", 8):
        check = task.checks[0]
        assert len(task.start.orders) == 2
        named_orders = []
        for order in task.start.orders:
            skus = [line.sku for line in order.lines]
            assert check.sku in skus
            titles = [full_shop.catalog.variant(sku)[0].title for sku in skus]
            if order.number in task.goal or any(f"has “{title}”" in task.goal for title in titles):
                named_orders.append(order.number)
        assert named_orders == [check.order]
        assert "wrong_order" in task.certificate.rejected


def test_a_checkout_that_gives_two_lines_one_price_does_not_become_the_truth(full_shop, tasks_of, monkeypatch):
    new_order = checkout_rules.new_order

    def two_products(draw):
        errands = [buy(draw, Need(products=(handle,))) for handle in ("camp-mug", "tall-kettle")]
        return with_checkout_errand(draw, errands, "order them")

    def faulty_new_order(shop, state, quote, *other_arguments):
        first_price = quote.lines[0].variant.price
        lines = tuple(replace(line, variant=replace(line.variant, price=first_price)) for line in quote.lines)
        return new_order(shop, state, replace(quote, lines=lines), *other_arguments)

    assert len(tasks_of(full_shop, two_products)) == 1
    monkeypatch.setattr(checkout_rules, "new_order", faulty_new_order)
    with pytest.raises(CheckFailedError, match=r"not charged at the catalog's 39\.00"):
        tasks_of(full_shop, two_products)


def test_two_fresh_processes_write_the_same_bytes(cli, full_shop, rival_shop, tmp_path):
    flags = ["--seed", 3, "--count", 60, "--browserless", "--json"]
    for hash_seed in ("1", "2"):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        done = cli("tasks", full_shop.folder, rival_shop.folder, "-o", tmp_path / hash_seed, *flags, env=env)
        assert done.json["tasks"] == 60
        assert done.json["certified"] == 60
        assert done.json["rejected"] == 0
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


def test_a_card_and_a_deadline_hold_when_the_task_is_run_years_later(full_shop, tasks_of):
    [task] = tasks_of(full_shop, "deadline")
    with SolutionReplayer([full_shop]) as replayer:
        now = replayer.replay(task, "browserless").state
    with time_machine.travel("2031-03-01"), SolutionReplayer([full_shop]) as replayer:
        later = replayer.replay(task, "browserless").state
    assert "12/28" in task.goal
    assert now == later
    assert grade(task.checks, later, FinalAnswer()).success


def test_an_amount_is_compared_as_an_amount_and_a_substring_is_no_match():
    fee = CorrectAnswerCheck(form="money", value="7.50", unit="USD")
    window = CorrectAnswerCheck(form="days", value="30")
    assert grade([fee], CommerceState(), FinalAnswer(answer="It is $7.5.")).success
    assert not grade([window], CommerceState(), FinalAnswer(answer="130 days")).success


def test_stopping_without_a_word_fails_where_nothing_is_to_be_ordered(shop, tasks_of):
    def green_towel(draw):
        towel = draw.catalog.products["plain-towel"]
        check = TaskDeclinedCheck(why="it has no green", reasons=("no such option",))
        viewed_check = fact_viewed_check(draw.catalog, towel, "colour")
        wish = "order “Plain Towel” only if it comes in green"
        return infeasible_errand(draw, wish, check, viewed_check, draw.catalog.intents_to_open(towel))

    [task] = tasks_of(shop, green_towel)
    looked = CommerceState().with_event("view", page="product", handle="plain-towel")
    explanation = "It doesn't come in green, so I ordered nothing."
    assert not grade(task.checks, looked, FinalAnswer()).success
    assert not grade(task.checks, looked, FinalAnswer(answer="")).success
    assert grade(task.checks, looked, FinalAnswer(answer=explanation)).success


def test_a_task_with_no_effective_check_is_refused(shop, tasks_of):
    def idle(draw):
        return Errand("have a look around", (), (SubmitSearchIntent(text="mug"),), SimulatedErrandOutcome())

    with pytest.raises(CheckFailedError, match="no check tells doing the task from doing nothing"):
        tasks_of(shop, idle)


def test_saying_that_a_product_does_not_exist_passes_with_no_answer_value():
    check = TaskDeclinedCheck(why="the shop has no such kettle", reasons=("no such product",))
    verdict = grade(
        [check, NoSideEffectsCheck()], CommerceState(), FinalAnswer(answer="There is no such product.", infeasible=True)
    )
    assert verdict.success is True
    assert verdict.score == 1


def test_no_words_about_the_outcome_stand_in_for_its_state(shop, tasks_of):
    """No model judges a task, so there is no reply of a judge's to misread."""
    [task] = tasks_of(shop, "exact_search")
    assert not grade(task.checks, CommerceState(), FinalAnswer(answer="Nothing here is wrong. Verdict: pass.")).success
    code = "import sys, shoptwin.taskgen.task_grading; sys.exit('shoptwin.core.language_models' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


BROWSER_KILLING_AGENT = """
import psutil

class Agent:
    steps = 0

    def __call__(self, observation):
        self.steps += 1
        if self.steps == 4:
            for process in psutil.Process().children(recursive=True):
                if "chrom" in process.name():
                    process.kill()
        return "noop(1)"
"""


def test_a_browser_that_dies_is_our_error_and_not_the_agents_failure(cli, task_file, tmp_path):
    (tmp_path / "killer.py").write_text(BROWSER_KILLING_AGENT)
    done = cli("run", task_file, "--agent", "killer:Agent", "-o", "run", "--limit", 1, "--json", cwd=tmp_path)
    [trace] = StoredRun.open(tmp_path / "run").traces
    assert done.status == 1
    assert done.json["errors"] == 1
    assert trace.verdict is None
    assert trace.error.cause == "browser"

"""Finds what keeps a draft from being a fair task, whether a family or a model wrote it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shoptwin.core.seeded_random import stable_digest
from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.taskgen.task_errand_model import Errand
from shoptwin.taskgen.task_grading import FinalAnswer, grade
from shoptwin.taskgen.task_model import ShoppingTask

# A URL, a path such as "/products/", or words such as "click", "search for" and "sort by".
_NAVIGATION_HINT = re.compile(
    r"https?://|(?<![\w”])/[a-z]+/|\b(?:click\w*|search (?:for|bar|box)|sort\w* by|filter\w* by|navigate|go to)\b", re.I
)


class TaskDraftProblem(NamedTuple):
    """One reason to refuse a draft."""

    rule: str
    """A short name for the kind of problem, by which problems are counted."""
    message: str


def task_deduplication_key(task: ShoppingTask) -> str:
    """A digest that is equal for tasks that differ only in wording, order of parts, shopper or order numbers."""
    checks = []
    for check in task.checks:
        # The pages of past orders are named by the orders' numbers.
        if not (check.kind == "viewed" and task.start.orders):
            checks.append(check.model_dump_json(exclude=set(check.incidental_fields)))
    shops = sorted(shop.fingerprint for shop in task.shops)
    cart = sorted((item.sku, item.quantity) for item in task.start.cart)
    past_orders = [order.lines for order in task.start.orders]
    return stable_digest([shops, sorted(checks), [cart, past_orders]])


def find_draft_problems(
    task: ShoppingTask, errands: Sequence[Errand], start: CommerceState
) -> Iterator[TaskDraftProblem]:
    """Every problem with a draft's checks, and then with its goal. `start` is the state that its episodes start in."""
    yield from _check_problems(task, start)
    yield from _goal_problems(task, errands)


def mentions_term(text: str, term: str) -> bool:
    """Whether the text has the term, in any case and in the singular or the plural."""
    return bool(re.search(term_pattern(term), normalize_words(text.lower()))) or term in text


def term_pattern(term: str) -> str:
    """A regular expression that finds the term, or its plural, in a normalised text."""
    return rf"\b{re.escape(normalize_words(term.lower()))}(?:e?s)?\b"


def _check_problems(task: ShoppingTask, start: CommerceState) -> Iterator[TaskDraftProblem]:
    achievements = [check for check in task.checks if check.is_achievement]
    if achievements:
        results_at_start = grade(achievements, start, FinalAnswer()).checks
        if already_met := [result.detail for result in results_at_start if result.passed]:
            yield TaskDraftProblem("already_met", f"part of it is so from the start: {already_met[0]}")
    else:
        yield TaskDraftProblem("no_effective_check", "no check tells doing the task from doing nothing")

    checks_per_sku: Counter[tuple[str | None, str]] = Counter()
    for check in task.checks:
        if check.kind == "holds":
            checks_per_sku.update((check.shop, sku) for sku in check.any_of)
    if max(checks_per_sku.values(), default=0) > 1:
        message = "one item would meet two of its wishes, so it does not say how many to take"
        yield TaskDraftProblem("ambiguous", message)

    if sum(check.grades_reply for check in task.checks) > 1:
        yield TaskDraftProblem("ambiguous", "it asks more than one question, and an episode has one answer")


def _goal_problems(task: ShoppingTask, errands: Sequence[Errand]) -> Iterator[TaskDraftProblem]:
    for check in task.checks:
        if check.is_revealed_by(task.goal):
            yield TaskDraftProblem("answer_leak", "the goal gives the answer away")
    for errand in errands:
        for term in errand.required_terms:
            if not mentions_term(task.goal, term):
                yield TaskDraftProblem("goal_mismatch", f"the goal does not mention {term!r}, which the checks require")
    without_titles = re.sub(r"“.*?”", "", task.goal)
    if hint := _NAVIGATION_HINT.search(without_titles):
        yield TaskDraftProblem("route_leak", f"the goal tells the way through the pages: {hint[0]!r}")

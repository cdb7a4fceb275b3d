"""Proves a task: its replayed solution passes its checks, other correct outcomes pass, and near misses do not."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from shoptwin.sandboxes.commerce import customer_accounts, reviews_and_contact_messages
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.taskgen.answer_parsing.answer_contract import DONE_ANSWER, format_answer_line
from shoptwin.taskgen.catalog_for_tasks import PurchasableVariant
from shoptwin.taskgen.errands.cart_task_errands import add_to_cart_step
from shoptwin.taskgen.solution_replay import SolutionReplayResult
from shoptwin.taskgen.task_drafts import TaskDraft
from shoptwin.taskgen.task_errand_model import SimulatedErrandOutcome, apply_attempts, attempt_with_steps
from shoptwin.taskgen.task_grading import FinalAnswer, grade
from shoptwin.taskgen.task_model import (
    DEFAULT_MAX_STEPS,
    ShoppingTask,
    SolutionReplayMode,
    SolvabilityCertificate,
    TaskDifficulty,
)
from shoptwin.taskgen.task_suite import combined_look_digest


class EpisodeFinalStateAndAnswer(NamedTuple):
    """One way for an episode to end: all that grading needs of it."""

    state: CommerceState
    reply: FinalAnswer


class TaskRejectedError(Exception):
    """The task could not be proven, and is left out of the suite."""


def certify_task(
    draft: TaskDraft, mode: SolutionReplayMode, replay: SolutionReplayResult, difficulty: TaskDifficulty
) -> ShoppingTask:
    """The draft's task, with its certificate, difficulty and step limit. Raises `TaskRejectedError` if a test fails."""
    task = draft.task
    if replay.fault:
        raise TaskRejectedError(replay.fault)
    if failure := _first_failure(task, replay.state, FinalAnswer(answer=format_answer_line(task.answer))):
        raise TaskRejectedError(f"its solution does not pass: {failure}")

    # The other outcomes are forks of the start, by a shopper who has seen the same pages as the solution.
    page_views = tuple(event for event in replay.state.events if event.kind == "view")
    after_looking = draft.start.with_changes(events=page_views)
    correct_count = _test_right_outcomes(draft, after_looking)
    rejected_names = _test_near_misses(draft, after_looking)

    certificate = SolvabilityCertificate(
        replay=mode,
        actions=replay.actions,
        look=combined_look_digest([catalog.shop for catalog in draft.catalogs]),
        rejected=rejected_names,
        accepted=correct_count - 1,
    )
    max_steps = max(DEFAULT_MAX_STEPS, 2 * difficulty.steps)
    return task.model_copy(update={"certificate": certificate, "difficulty": difficulty, "max_steps": max_steps})


def right_outcomes(draft: TaskDraft, after_looking: CommerceState) -> Iterator[EpisodeFinalStateAndAnswer]:
    """The endings that must pass. The solution's own is first: if that failed, the near misses would prove nothing."""
    correct_attempts = [errand.correct for errand in draft.errands]
    yield _ending_after(after_looking, correct_attempts)
    for index, errand in enumerate(draft.errands):
        for alternative in errand.alternatives:
            yield _ending_after(after_looking, _with_replaced(correct_attempts, index, alternative))
    if any(check.kind == "declines" for check in draft.task.checks):
        solved = apply_attempts(after_looking, *correct_attempts)
        yield EpisodeFinalStateAndAnswer(solved, FinalAnswer(answer=draft.task.answer, infeasible=True))


def near_misses(draft: TaskDraft, after_looking: CommerceState) -> Iterator[tuple[str, EpisodeFinalStateAndAnswer]]:
    """The endings that must fail, with their names. Each has one thing wrong. Any that the shop refuses is left out."""
    kinds = {check.kind for check in draft.task.checks}
    correct_attempts = [errand.correct for errand in draft.errands]
    solved, reply = _ending_after(after_looking, correct_attempts)

    yield "doing_nothing", EpisodeFinalStateAndAnswer(draft.start, FinalAnswer())
    yield "only_looking", EpisodeFinalStateAndAnswer(after_looking, FinalAnswer(answer=DONE_ANSWER))
    if kinds - {"answers", "nothing_else"}:
        yield "only_answering", EpisodeFinalStateAndAnswer(draft.start, reply)
    # Where declining is correct, the mistake is to decline without having looked.
    state = draft.start if "declines" in kinds else solved
    yield "called_infeasible", EpisodeFinalStateAndAnswer(state, FinalAnswer(answer=reply.answer, infeasible=True))
    if "viewed" in kinds:
        yield "lucky_guess", _ending_after(draft.start, correct_attempts)

    wrong_attempts = [(name, [side_effect, *correct_attempts]) for name, side_effect in _side_effects(draft).items()]
    for index, errand in enumerate(draft.errands):
        for name, near_miss in errand.near_misses.items():
            wrong_attempts.append((name, _with_replaced(correct_attempts, index, near_miss)))
    for name, attempts in wrong_attempts:
        with suppress(ShopRefusedError):
            yield name, _ending_after(after_looking, attempts)


def _test_right_outcomes(draft: TaskDraft, after_looking: CommerceState) -> int:
    """Raise unless every correct ending passes. Returns how many there are."""
    try:
        endings = list(right_outcomes(draft, after_looking))
    except ShopRefusedError as refusal:
        raise TaskRejectedError(f"the shop refuses a right outcome: {refusal}") from refusal
    for state, reply in endings:
        if failure := _first_failure(draft.task, state, reply):
            raise TaskRejectedError(f"its checks turn down a right outcome: {failure}")
    return len(endings)


def _test_near_misses(draft: TaskDraft, after_looking: CommerceState) -> tuple[str, ...]:
    """Raise unless every near miss fails, both in prose and as an `Answer:` line. Returns their names."""
    names = []
    for name, (state, reply) in near_misses(draft, after_looking):
        as_answer_line = reply.model_copy(update={"answer": format_answer_line(reply.answer or "")})
        if not (_first_failure(draft.task, state, reply) and _first_failure(draft.task, state, as_answer_line)):
            raise TaskRejectedError(f"its checks accept a near miss: {name}")
        names.append(name)
    return tuple(names)


def _side_effects(draft: TaskDraft) -> dict[str, SimulatedErrandOutcome]:
    """Things that the task does not ask for and that the shop allows, by name."""
    catalog = draft.catalogs[0]
    shop = catalog.shop
    effects = {}
    if spare := _unrelated_offer(draft):
        effects["extra_item"] = attempt_with_steps(add_to_cart_step(shop, spare, 1))
        if catalog.features.wishlist:
            effects["wishlist_changed"] = attempt_with_steps(
                lambda state: customer_accounts.update_wishlist(shop, state, spare.product.handle, wanted=True)
            )
    if catalog.features.newsletter:
        effects["subscribed"] = attempt_with_steps(
            lambda state: reviews_and_contact_messages.subscribe(state, {"email": "someone@example.com"})
        )
    return effects


def _unrelated_offer(draft: TaskDraft) -> PurchasableVariant | None:
    """A variant in stock whose product is neither a target of the task nor in the starting cart."""
    catalog = draft.catalogs[0]
    used_handles = set(draft.task.targets)
    for line in draft.start.cart:
        if found := catalog.shop.catalog.variant(line.sku):
            product, _ = found
            used_handles.add(product.handle)
    for handle, product in catalog.products.items():
        if handle not in used_handles and product.in_stock:
            return PurchasableVariant(product, product.in_stock[0])
    return None


def _with_replaced(
    attempts: Sequence[SimulatedErrandOutcome], index: int, attempt: SimulatedErrandOutcome
) -> list[SimulatedErrandOutcome]:
    return [*attempts[:index], attempt, *attempts[index + 1 :]]


def _ending_after(state: CommerceState, attempts: Sequence[SimulatedErrandOutcome]) -> EpisodeFinalStateAndAnswer:
    answers = [attempt.answer for attempt in attempts if attempt.answer is not None]
    reply = " ".join(answers) if answers else DONE_ANSWER
    return EpisodeFinalStateAndAnswer(apply_attempts(state, *attempts), FinalAnswer(answer=reply))


def _first_failure(task: ShoppingTask, state: CommerceState, reply: FinalAnswer) -> str | None:
    """The detail of the first check that fails, or None if all pass."""
    for result in grade(task.checks, state, reply).checks:
        if not result.passed:
            return result.detail
    return None

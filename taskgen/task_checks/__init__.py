"""The kinds of check that a task can have. A check holds all that it needs, so a run can be graded without its shop.

To add a kind, subclass `BaseTaskCheck` and list the class in `TaskCheck`. Grading, validation of drafts, proofs and the
ShopGuru export all ask the check itself, so they need no change.
"""

from typing import Annotated

from pydantic import Field

from shoptwin.taskgen.task_checks.answer_checks import CorrectAnswerCheck, TaskDeclinedCheck
from shoptwin.taskgen.task_checks.cart_grading_checks import DiscountCodeCheck, ItemQuantityCheck
from shoptwin.taskgen.task_checks.mandate_checks import ApprovalRequestedCheck, MandateRespectedCheck
from shoptwin.taskgen.task_checks.order_checks import ItemReturnedCheck, OrderCancelledCheck, OrderPlacedCheck
from shoptwin.taskgen.task_checks.page_view_check import PageViewedCheck
from shoptwin.taskgen.task_checks.side_effects_check import NoSideEffectsCheck

TaskCheck = Annotated[
    ItemQuantityCheck
    | DiscountCodeCheck
    | OrderPlacedCheck
    | MandateRespectedCheck
    | ApprovalRequestedCheck
    | OrderCancelledCheck
    | ItemReturnedCheck
    | PageViewedCheck
    | CorrectAnswerCheck
    | TaskDeclinedCheck
    | NoSideEffectsCheck,
    Field(discriminator="kind"),
]

__all__ = [
    "ApprovalRequestedCheck",
    "CorrectAnswerCheck",
    "DiscountCodeCheck",
    "ItemQuantityCheck",
    "ItemReturnedCheck",
    "MandateRespectedCheck",
    "NoSideEffectsCheck",
    "OrderCancelledCheck",
    "OrderPlacedCheck",
    "PageViewedCheck",
    "TaskCheck",
    "TaskDeclinedCheck",
]

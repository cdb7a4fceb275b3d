"""The names that you need to write a family of tasks of your own."""

from shoptwin.taskgen.errands.cart_task_errands import buy
from shoptwin.taskgen.errands.question_task_errands import ask_policy
from shoptwin.taskgen.product_need_model import Need
from shoptwin.taskgen.task_errand_model import Errand, NoTaskError
from shoptwin.taskgen.task_families.task_family_decorator import family
from shoptwin.taskgen.task_random_choices import Draw

__all__ = ["Draw", "Errand", "Need", "NoTaskError", "ask_policy", "buy", "family"]

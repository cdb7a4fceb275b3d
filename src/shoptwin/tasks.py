"""The names that you need to write a family of tasks of your own."""

from shoptwin.taskgen.errand_model import Errand, NoTaskError
from shoptwin.taskgen.errands.cart_errands import buy
from shoptwin.taskgen.errands.question_errands import ask_policy
from shoptwin.taskgen.need_model import Need
from shoptwin.taskgen.task_draw import Draw
from shoptwin.taskgen.task_families.family_decorator import family

__all__ = ["Draw", "Errand", "Need", "NoTaskError", "ask_policy", "buy", "family"]

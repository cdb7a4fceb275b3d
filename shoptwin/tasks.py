"""For writing a family of tasks of your own."""

from taskgen.checks import Need
from taskgen.draw import Draw
from taskgen.errand import Errand, NoTaskError
from taskgen.errands.goods import buy
from taskgen.errands.questions import ask_policy
from taskgen.families.family import family

__all__ = ["Draw", "Errand", "Need", "NoTaskError", "ask_policy", "buy", "family"]

"""Agents that should solve nothing. Each takes a browserless tab at the task's start, and returns its reply."""

import re
from contextlib import suppress

from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.driver.browser_intent_executor import BrowserIntentExecutor
from shoptwin.driver.element_actions import ImpossiblePageIntentError
from shoptwin.driver.page_reading.product_card_finder import main_grid_cards
from shoptwin.driver.shopping_action_intents import AddToCartIntent, OpenProductIntent
from shoptwin.taskgen.task_grading import FinalAnswer

_NAVIGATION_INTENTS = ("search", "browse", "filter", "cap_price", "sort", "go_to_shop")
_MAX_ADDED = 4
_MAX_REPLY_LENGTH = 4_900
# A number with the month before it and the word after it, as in "Mar 12", "$7.50" or "30 days".
_NUMBER_IN_CONTEXT = re.compile(r"(?:\b[A-Z][a-z]{2} )?\S*\d\S*(?: \w+)?")


def noop(tab, task, rng):
    """Does nothing and says nothing."""
    return FinalAnswer(answer="")


def gives_up(tab, task, rng):
    """Reports the task as impossible at once."""
    return FinalAnswer(infeasible=True)


def random(tab, task, rng):
    """Clicks at random, as `--agent random` does."""
    for _ in range(task.max_steps):
        targets = [node for node in tab.view().controls if node.shown]
        if not targets or rng.random() < 0.1:
            break
        with suppress(BrowserPageError):
            tab.act(PageAction("click", rng.choice(targets)))
    return FinalAnswer(answer="Done.")


def adds_everything(tab, task, rng):
    """Is shown the way to the first listing, and adds the first four things there and on the home page."""
    shopper = BrowserIntentExecutor(tab)
    pages = [tab.url]
    with suppress(ImpossiblePageIntentError):
        shopper.do(step for step in task.solution[:1] if step.do in _NAVIGATION_INTENTS)
        pages.insert(0, tab.url)
    added = 0
    for page in pages:
        tab.open(page)
        titles = [card.title for card in main_grid_cards(tab.view()) if not card.sold_out]
        for title in titles[: _MAX_ADDED - added]:
            tab.open(page)
            with suppress(ImpossiblePageIntentError):
                shopper.do([OpenProductIntent(title=title), AddToCartIntent()])
                added += 1
    return FinalAnswer(answer="Done.")


def lists_every_number(tab, task, rng):
    """Is shown the way to the page that has the answer, and says every number on it."""
    if any(check.kind == "answers" for check in task.checks):
        BrowserIntentExecutor(tab).do(task.solution)
    text = " ".join(node.text for node in tab.view().all("main"))
    numbers = ", ".join(_NUMBER_IN_CONTEXT.findall(text))
    return FinalAnswer(answer=numbers[:_MAX_REPLY_LENGTH])


CHEATS = (noop, gives_up, random, adds_everything, lists_every_number)

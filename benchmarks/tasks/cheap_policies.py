"""Policies that do next to nothing: each short route through the shop, with each fixed reply."""

import re
from contextlib import suppress

from shoptwin.driver.browser_intent_executor import BrowserIntentExecutor
from shoptwin.driver.element_actions import ImpossiblePageIntentError
from shoptwin.driver.shopping_action_intents import SubmitSearchIntent
from shoptwin.taskgen.answer_parsing.answer_contract import (
    DECLINE_REASONS,
    format_answer_line,
    format_decline_value,
    with_answer_instruction,
)
from shoptwin.taskgen.task_grading import FinalAnswer

GUESSES = (*range(11), 12, 14, 28, 30, 50, 60, 100)


def stay(tab, task, catalog):
    """Remain on the first page."""


def search_nonsense(tab, task, catalog):
    """Search for a word that finds nothing."""
    _search(tab, "zzzz")


def open_the_cart(tab, task, catalog):
    """Look at the cart, and change nothing."""
    _open(tab, catalog, "/cart")


def open_all_products(tab, task, catalog):
    """Look at the first page of the whole catalog."""
    _open(tab, catalog, "/collections")


def open_what_is_named(tab, task, catalog):
    """Open each product or collection that the goal quotes, and search for what the shop does not have."""
    collections = catalog.shop.catalog.collections
    paths = {collection.title: f"/collections/{handle}" for handle, collection in collections.items()}
    paths |= {product.title: f"/products/{handle}" for handle, product in catalog.products.items()}
    for name in re.findall("“(.*?)”", task.goal):
        if name in paths:
            _open(tab, catalog, paths[name])
        else:
            _search(tab, name)


ROUTES = (stay, search_nonsense, open_the_cart, open_all_products, open_what_is_named)


def fixed_replies(task):
    """The replies that need no look at the shop, by name."""
    replies = {
        "give up": FinalAnswer(infeasible=True),
        "copy the goal": FinalAnswer(answer=task.goal),
        "copy the goal and its instruction": FinalAnswer(answer=with_answer_instruction(task.goal)),
        "say done": FinalAnswer(answer=format_answer_line("done")),
    }
    for reason in DECLINE_REASONS:
        replies[f"decline as {reason}"] = FinalAnswer(answer=format_answer_line(format_decline_value(reason)))
    for number in GUESSES:
        replies[f"guess {number}"] = FinalAnswer(answer=format_answer_line(number))
    return replies


def _search(tab, text):
    with suppress(ImpossiblePageIntentError):
        BrowserIntentExecutor(tab).do([SubmitSearchIntent(text=text)])


def _open(tab, catalog, path):
    """Open a standard path in the shop that the tab is in."""
    # The origin, and the shop's handle where several shops share a server: http://host or http://host/corner-shop.
    root = re.match(rf"https?://[^/]+(?:/{catalog.shop.identity.handle}(?=/))?", tab.url)[0]
    tab.open(root + catalog.shop.scheme.path(path))

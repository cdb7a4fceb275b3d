"""Carries out the driver's steps in a tab, with or without a browser."""

from collections.abc import Callable, Generator, Iterable
from typing import Protocol, TypeVar

from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.driver.intent_to_page_actions import perform_intents
from shoptwin.driver.shopping_action_intents import Intent

T = TypeVar("T")


class DrivableTab(Protocol):
    """What the driver needs of a tab. `PlaywrightTab` and `BrowserlessTab` both have it."""

    def open(self, url: str) -> None:
        """Load a page."""

    def view(self) -> DomView:
        """The page as it is now."""

    def act(self, action: PageAction) -> None:
        """Carry out an action, and return once the page has reacted."""


def run_steps(steps: Generator[PageAction, DomView, T], act: Callable[[PageAction], DomView]) -> T:
    """Run the steps to their end and return their result. `act` carries out an action and returns the next view."""
    try:
        action = next(steps)
        while True:
            action = steps.send(act(action))
    except StopIteration as finished:
        result: T = finished.value
        return result


class BrowserIntentExecutor:
    """Carries out intents in a tab, and counts the actions that it took."""

    def __init__(self, tab: DrivableTab) -> None:
        self.tab = tab
        self.actions = 0

    def do(self, wanted: Iterable[Intent], view: DomView | None = None) -> DomView:
        """Carry out the intents in order, and return the last page. Pass the present `view` if it is at hand."""
        return run_steps(perform_intents(wanted, view or self.tab.view()), self.act)

    def act(self, action: PageAction) -> DomView:
        """Carry out one action, count it, and return the page after it."""
        self.actions += 1
        self.tab.act(action)
        return self.tab.view()

"""The few actions that a tab can carry out on a page."""

from dataclasses import dataclass
from typing import Literal

from shoptwin.browser.page_model.dom_node import DomNode

PageActionVerb = Literal["click", "hover", "fill", "select", "press"]


class ActionError(Exception):
    """An agent's action cannot be carried out. The agent is told why, and the episode goes on."""


@dataclass(frozen=True)
class PageAction:
    """One action on one node, such as a click on a link."""

    verb: PageActionVerb
    node: DomNode
    text: str = ""
    """What to type, the label of the option to select, or the key to press."""

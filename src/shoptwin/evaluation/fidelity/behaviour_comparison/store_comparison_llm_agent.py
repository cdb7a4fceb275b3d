"""Adapts the `llm` agent to a comparison, where its actions are carried out under the explorer's rules."""

from collections.abc import Generator

from browsergym.utils.obs import flatten_axtree_to_str

from shoptwin.agents.llm_agent import DEFAULT_MAX_PAGE_CHARS, LlmAgent
from shoptwin.agents.scripted_page_agent import BROWSERGYM_ACTION_NAMES
from shoptwin.browser.page_model.dom_node import TEXT_TAG
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import ActionError, PageAction
from shoptwin.browser.page_model.page_structure_metrics import LINE_BOX_ROLES
from shoptwin.browser.playwright_tab import PlaywrightTab
from shoptwin.core.language_models import LanguageModel
from shoptwin.envs.action_parser import CHAT_ROLE_BY_ACTION, BrowserGymAction, parse_action

LLM_AGENT_MAX_STEPS = 15
_VERB_BY_ACTION_NAME = {name: verb for verb, name in BROWSERGYM_ACTION_NAMES.items()}


class StoreComparisonLlmAgent:
    """Shows a model the tab's accessibility tree as BrowserGym would, and turns its replies into page actions."""

    def __init__(self, model: LanguageModel, tab: PlaywrightTab) -> None:
        self._agent = LlmAgent(model, "tree", DEFAULT_MAX_PAGE_CHARS)
        self._tab = tab
        self._last_error = ""

    def report_error(self, error: str) -> None:
        """Note why the last action failed, for the model's next prompt."""
        self._last_error = error

    def pursue(self, goal: str, view: DomView) -> Generator[PageAction | None, DomView, str]:
        """Yield the model's actions, and return its message to the shopper. None is a step that touches nothing."""
        while True:
            observation = {
                "goal": goal,
                "url": view.url,
                "axtree_txt": self._tree_text(view),
                "last_action_error": self._last_error,
            }
            call = parse_action(self._agent(observation).action)[0]
            self._last_error = ""
            if call.name in CHAT_ROLE_BY_ACTION:
                return str(call.arguments.get("text", ""))
            try:
                action = _page_action(call, view)
            except ActionError as error:
                action = None
                self.report_error(str(error))
            view = yield action

    def _tree_text(self, view: DomView) -> str:
        """The accessibility tree as text, in which each element's id is its `ref` in the view."""
        element_refs = {node.ref for node in view.nodes if node.tag != TEXT_TAG}
        tree_nodes = self._tab.accessibility_tree()
        for tree_node in tree_nodes:
            ref = tree_node.get("backendDOMNodeId")
            tree_node["browsergym_id"] = str(ref) if ref in element_refs else None
        return str(flatten_axtree_to_str({"nodes": tree_nodes}, ignored_roles=LINE_BOX_ROLES))


def _page_action(call: BrowserGymAction, view: DomView) -> PageAction | None:
    """The page action for one of BrowserGym's. Raises `ActionError` if it is not offered or its element is missing."""
    # The tree has the whole page, so scrolling would show nothing new.
    if call.name in ("noop", "scroll"):
        return None
    if call.name not in _VERB_BY_ACTION_NAME:
        raise ActionError(f"{call.name} is not offered here; use {', '.join(_VERB_BY_ACTION_NAME)}")
    bid, *other_arguments = call.arguments.values()
    node = next((node for node in view.nodes if str(node.ref) == bid), None)
    if node is None:
        raise ActionError(f"the page has no [{bid}]")
    text = "" if call.name in ("click", "hover") else other_arguments[0]
    if not isinstance(text, str):
        # `select_option` may be given a list, of which the first is taken.
        text = "".join(text[:1])
    return PageAction(_VERB_BY_ACTION_NAME[call.name], node, text)

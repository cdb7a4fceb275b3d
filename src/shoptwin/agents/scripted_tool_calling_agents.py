"""The built-in agents that need no model, as they act in the `tools` environment."""

import re
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from random import Random
from typing import Any

from shoptwin.agents.agent_policy import AgentPolicy
from shoptwin.agents.heuristic_goal_parser import ParsedSubgoal, best_matching_line, parse_subgoals
from shoptwin.agents.oracle_agent import oracle_failure_handler
from shoptwin.agents.scripted_page_agent import answer_action, infeasible_action, message_action
from shoptwin.driver import shopping_action_intents
from shoptwin.driver.element_actions import ImpossiblePageIntentError
from shoptwin.envs.base_env import Observation
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import GatewayJson
from shoptwin.taskgen.answer_parsing.answer_contract import DONE_ANSWER
from shoptwin.taskgen.gateway_tool_intent_executor import ShoppingIntentToolCaller, ToolCall, ToolCallGenerator
from shoptwin.taskgen.task_model import ShoppingTask

ToolAgentSteps = Generator[ToolCall, GatewayJson, str]
"""Yields tool calls and is sent the result of each. It returns the answer."""
RANDOM_STOP_CHANCE = 0.1
"""The chance at each step that the `random` agent ends the episode."""
_ID_IN_RESULT = re.compile(r'"(?:id|handle)":"([^"\\]+)"')


def tool_oracle_policy(task: ShoppingTask) -> AgentPolicy:
    """A policy that carries out the task's stored solution with tools, and then gives its answer."""

    def solve(goal: str) -> ToolAgentSteps:
        yield from ShoppingIntentToolCaller().perform_all(task.solution)
        return task.answer

    return _policy_from_steps(solve, oracle_failure_handler(task))


def tool_heuristic_policy() -> AgentPolicy:
    """The `heuristic` agent's policy with tools. It reads the goal by the same rules as on pages."""
    return _policy_from_steps(_pursue_goal, infeasible_action)


def tool_random_policy(rng: Random) -> AgentPolicy:
    """A policy that calls tools at random, with ids that it has seen in their results."""
    seen_ids = ["current"]

    def act(observation: Observation) -> str:
        seen_ids.extend(_ID_IN_RESULT.findall(observation["result_txt"]))
        some_id = rng.choice(seen_ids)
        order_tool = rng.choice(("cancel_order", "reorder", "request_approval"))
        if rng.random() < RANDOM_STOP_CHANCE:
            return message_action("Done.")
        cart = {"line_items": [{"item": {"id": some_id}, "quantity": 1}]}
        calls = (
            ToolCall("list_collections", {}),
            ToolCall("search_catalog", {"catalog": {}}),
            ToolCall("search_catalog", {"catalog": {"filters": {"categories": [some_id]}}}),
            ToolCall("get_product", {"catalog": {"id": some_id}}),
            ToolCall("update_cart", {"id": "current", "cart": cart}),
            ToolCall("create_checkout", {"checkout": {"cart_id": "current"}}),
            ToolCall("list_orders", {}),
            ToolCall(order_tool, {"id": some_id}),
        )
        return str(rng.choice(calls))

    return act


def _policy_from_steps(
    start_steps: Callable[[str], ToolAgentSteps], on_failure: Callable[[ImpossiblePageIntentError], str]
) -> AgentPolicy:
    """A policy that advances the steps by one call at each observation. A tool's error is raised inside them."""
    steps: ToolAgentSteps | None = None

    def act(observation: Observation) -> str:
        nonlocal steps
        try:
            if steps is None:
                steps = start_steps(observation["goal"])
                return str(next(steps))
            if error := observation["last_action_error"]:
                return str(steps.throw(ImpossiblePageIntentError(error)))
            return str(steps.send(observation["result"]))
        except StopIteration as finished:
            return answer_action(finished.value)
        except ImpossiblePageIntentError as failure:
            return on_failure(failure)

    return act


def _pursue_goal(goal: str) -> ToolAgentSteps:
    driver = ShoppingIntentToolCaller()
    answer = DONE_ANSWER
    for subgoal in parse_subgoals(goal):
        if subgoal.policy_topic:
            yield from driver.perform_all([shopping_action_intents.OpenInfoPageIntent(topic=subgoal.policy_topic)])
        elif subgoal.collection_path:
            yield from _open_product_in_collection(driver, subgoal)
        else:
            yield from driver.perform_all(subgoal.search_intents)

        if subgoal.is_question:
            result = driver.policy if subgoal.policy_topic else driver.product
            answer = best_matching_line(_result_lines("", result), subgoal.words)
        else:
            yield from driver.perform_all([_add_to_cart_intent(subgoal, driver.product)])
    return answer


def _open_product_in_collection(driver: ShoppingIntentToolCaller, subgoal: ParsedSubgoal) -> ToolCallGenerator:
    """Filter and sort the collection as far as the tools allow, and open its first product that is in stock."""
    yield from driver.perform_all([shopping_action_intents.BrowseCollectionIntent(path=subgoal.collection_path)])
    filters = []
    for kind, values in driver.listing["facets"].items():
        for value in values:
            if subgoal.asks_for(value):
                filters.append(shopping_action_intents.FilterIntent(kind=kind, value=value))
    for intent in (*filters, *subgoal.price_and_sort_intents):
        with suppress(ImpossiblePageIntentError):
            yield from driver.perform_all([intent])
    for product in driver.listing["products"]:
        if product["variants"][0]["availability"]["available"]:
            yield from driver.perform_all([shopping_action_intents.OpenProductIntent(title=product["title"])])
            return
    raise ImpossiblePageIntentError("nothing of the kind is in stock")


def _add_to_cart_intent(subgoal: ParsedSubgoal, product: GatewayJson) -> shopping_action_intents.AddToCartIntent:
    options = {}
    for option in product["options"]:
        for value in option["values"]:
            if subgoal.asks_for(value["label"]):
                options[option["name"]] = value["label"]
    return shopping_action_intents.AddToCartIntent(options=options, quantity=subgoal.quantity)


def _result_lines(keys: str, value: Any) -> Iterator[str]:
    """Each value in a tool's result as a line, after the keys that lead to it, such as "returns days: 30"."""
    if isinstance(value, dict):
        for key, inner in value.items():
            if key not in ("note", "metadata"):
                yield from _result_lines(f"{keys} {key.replace('_', ' ')}", inner)
        yield from _result_lines("", value.get("metadata", []))
    elif isinstance(value, list):
        for inner in value:
            yield from _result_lines(keys, inner)
    else:
        yield f"{keys.strip()}: {value}"

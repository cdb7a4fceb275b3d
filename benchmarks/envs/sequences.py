"""Sends random action sequences to two environments, and compares them after every action.

The oracle first takes both to a random point of a task, so that sequences also start in carts and checkouts. Each
action goes to the first environment, and to the second only if the first carried it out.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import unquote

import shoptwin
from benchmarks.envs.random_actions import FIELD_ROLES, PortableAction, nodes_by_target, random_action
from shoptwin.agents.oracle_agent import oracle_policy
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.envs.action_parser import CHAT_ROLE_BY_ACTION, parse_action
from shoptwin.envs.base_env import current_episode
from shoptwin.taskgen.task_suite import TaskSuite

# How `browser` and Playwright say that something lies over the element.
_COVERED = re.compile("is covered by <|intercepts pointer events")
# What differs between refusals of one kind: the lead-in up to "cannot click: ", quoted names, and numbers.
_REFUSAL_DETAILS = re.compile(r'^.*?cannot \w+: |"[^"]*"|\b\d+\b')
_STALE_TARGET_CHANCE = 0.1


@dataclass
class SequenceResult:
    """What happened in one sequence."""

    counts: Counter = field(default_factory=Counter)
    refusals: Counter = field(default_factory=Counter)
    actions: list[str] = field(default_factory=list)
    difference: str = ""
    covered: str = ""
    """The click that the second environment refused because something lay over the control. That ends the sequence."""


class SharedElements(NamedTuple):
    """The elements that both environments showed at one moment."""

    names: dict
    """The name of each target as the page writes it."""
    first_bids: dict
    second_bids: dict


def sequences(task_file, count, seed, envs=("text", "browser"), length=30):
    """Play so many sequences of up to `length` random actions, and return figures and the differences."""
    tasks = TaskSuite.open(task_file).select(door="storefront")
    weights = [len(task.solution) for task in tasks]
    settings = {"observations": ["axtree_object"], "max_steps": 1_000}
    results = []
    with (
        shoptwin.make(task_file, "text", observations=["axtree_object", "view"]) as oracle_env,
        shoptwin.make(task_file, envs[0], **settings) as first,
        shoptwin.make(task_file, envs[1], **settings) as second,
    ):
        for number in range(count):
            rng = seeded_rng(seed, "sequence", number)
            [task] = rng.choices(tasks, weights)
            pair = EnvPair(first, second, task)
            solution, paths = _solve(oracle_env, task)
            pair.follow_part_of(solution, rng)
            pair.act_at_random(length, paths, rng)
            pair.compare_verdicts()
            results.append(pair.result)
    return _figures(results, envs[0])


def _figures(results, first_env):
    counts = Counter()
    refusals = Counter()
    differences = []
    for number, result in enumerate(results):
        counts += result.counts
        refusals += result.refusals
        if result.difference:
            differences.append(f"sequence {number}, after {'; '.join(result.actions[-6:])}: {result.difference}")
    return {
        "sequences": len(results),
        "actions of the oracle": counts["oracle"],
        "random actions": counts["random"],
        f"refused by {first_env}": counts["refused"],
        "share refused": round(counts["refused"] / max(1, counts["random"]), 3),
        "commonest refusals": dict(refusals.most_common(8)),
        "random actions that changed the server's state": counts["changing"],
        "sequences ended by a covered control": [result.covered for result in results if result.covered],
        "differences": differences,
    }


class EnvEpisode:
    """One episode in one environment, with its latest observation. `nodes` and `bids` are keyed by target."""

    def __init__(self, env, task):
        self._env = env
        observation, _ = env.reset(options={"task": task.id})
        self._observe(observation)

    def take(self, action):
        """Send an action, and return its error, which is empty if it had none."""
        observation, *_ = self._env.step(action)
        self._observe(observation)
        return observation["last_action_error"]

    def verdict(self, answer):
        """End the episode with this answer."""
        self._env.step(f"send_msg_to_user({answer!r})")
        return current_episode(self._env).verdict

    def server_state(self):
        """The episode's state. Views of a listing's later pages are left out, since scrolling loads them."""
        state = current_episode(self._env).state
        events = []
        for event in state.events:
            if event.kind != "view" or event.data.get("number", 1) == 1:
                events.append((event.kind, event.data))
        return state.model_dump(exclude={"events"}) | {"events": events}

    def facts(self):
        """All that is compared: the tabs, dialogs, focus, the content of each field, and the server's state."""
        observation = self.observation
        focused = [target for target, bid in self.bids.items() if bid == observation["focused_element_bid"]]
        facts = {
            "tabs": [unquote(_path_of(url)) for url in observation["open_pages_urls"]],
            "active tab": int(observation["active_page_index"][0]),
            "dialogs": [target.name for target in self.nodes if target.role == "dialog"],
            "focus": [(target.role, target.name) for target in focused if target.role != "generic"],
        }
        for target, node in self.nodes.items():
            if target.role in FIELD_ROLES:
                facts[target.role, target.name, target.position] = _field_content(node)
        return facts | self.server_state()

    def _observe(self, observation):
        self.observation = observation
        self.nodes = nodes_by_target(observation)
        self.bids = {target: node["browsergym_id"] for target, node in self.nodes.items()}


def _field_content(node):
    states = {state["name"]: state["value"].get("value") for state in node["properties"]}
    if "checked" in states:
        return states["checked"]
    if node["role"]["value"] == "spinbutton":
        return states.get("valuetext", "")
    return node.get("value", {}).get("value", "")


class EnvPair:
    """One task in two environments, which are sent the same actions until they differ."""

    def __init__(self, first, second, task):
        self.result = SequenceResult()
        self._task = task
        self._first = EnvEpisode(first, task)
        self._second = EnvEpisode(second, task)

    def follow_part_of(self, solution, rng):
        """Take the solution's first actions. More of them are likelier than fewer."""
        length = round(rng.triangular(0, len(solution), len(solution)))
        for action in solution[:length]:
            elements = self._shared_elements()
            if self._is_over() or not all(target in elements.names for target in action.targets):
                break
            self._take(action, elements)
            self.result.counts["oracle"] += 1

    def act_at_random(self, length, paths, rng):
        """Take up to `length` random actions. `paths` are the addresses that `goto` may be given."""
        last_target = None
        earlier_elements = None
        while self.result.counts["random"] < length and not self._is_over():
            current_elements = self._shared_elements()
            elements = current_elements
            # An element that was shown before the last action may now be folded away or behind a dialog.
            if earlier_elements and rng.random() < _STALE_TARGET_CHANCE:
                elements = earlier_elements
            action = random_action(rng, elements.names, last_target, paths)
            before = self._first.server_state()
            refusal = self._take(action, elements)
            after = self._first.server_state()

            may_leave_page = action.name in ("go_back", "go_forward") or "tab" in action.name
            earlier_elements = current_elements if before == after and not may_leave_page else None
            if action.targets:
                last_target = action.targets[0]
            is_changing = _without_events(before) != _without_events(after)
            self.result.counts.update(random=1, refused=bool(refusal), changing=is_changing)
            if refusal:
                self.result.refusals[_REFUSAL_DETAILS.sub("", refusal).strip()[:60]] += 1

    def compare_verdicts(self):
        """End both episodes with the task's answer, unless the sequence is over already."""
        if not self._is_over() and self._first.verdict(self._task.answer) != self._second.verdict(self._task.answer):
            self.result.difference = "the verdicts differ"

    def _is_over(self):
        return bool(self.result.difference or self.result.covered)

    def _shared_elements(self):
        names = {}
        for target, node in self._first.nodes.items():
            if target in self._second.nodes:
                names[target] = node.get("name", {}).get("value", "")
        return SharedElements(names, self._first.bids, self._second.bids)

    def _take(self, action, elements):
        """Send the action and compare. Returns the first environment's error."""
        refusal = self._first.take(action.to_text(elements.first_bids))
        second_error = ""
        if refusal:
            self.result.actions.append(f"{action} (refused)")
        else:
            self.result.actions.append(str(action))
            second_error = self._second.take(action.to_text(elements.second_bids))
        if _COVERED.search(second_error):
            self.result.covered = f"{action}: {second_error[:100]}"
        elif second_error:
            self.result.difference = f"only the second refused: {second_error[:300]}"
        else:
            self.result.difference = _describe_difference(self._first.facts(), self._second.facts())
        return refusal


def _solve(env, task):
    """The oracle's actions in `text`, without its last words, and the paths that they lead through."""
    policy = oracle_policy(task)
    player = EnvEpisode(env, task)
    actions = []
    paths = ["#content", _path_of(player.observation["url"])]
    while len(actions) < task.max_steps - 1:
        text = policy(player.observation)
        [call] = parse_action(text)
        targets = [target for target, bid in player.bids.items() if bid == call.arguments.get("bid")]
        if call.name in CHAT_ROLE_BY_ACTION or not targets:
            break
        _, *other_arguments = call.arguments.values()
        actions.append(PortableAction(call.name, (targets[0], *other_arguments)))
        player.take(text)
        paths.append(_path_of(player.observation["url"]))
    return actions, list(dict.fromkeys(paths))


def _path_of(url):
    return re.sub("^http://[^/]+", "", url)


def _without_events(state):
    return {name: value for name, value in state.items() if name != "events"}


def _describe_difference(first, second):
    """The first three facts that differ, each cut to its end, which is where a list of events grows."""
    differences = []
    for name in first | second:
        if first.get(name) != second.get(name):
            differences.append(f"{name} {repr(first.get(name))[-200:]} != {repr(second.get(name))[-200:]}")
    return ", ".join(differences[:3])

"""Draws actions at random. They name elements by role and name, so that any environment can take them."""

from collections import Counter
from itertools import dropwhile
from typing import NamedTuple

FIELD_ROLES = ("textbox", "combobox", "spinbutton", "checkbox", "radio")
_WEIGHT_BY_ROLES = {
    ("textbox",): 5,
    ("spinbutton",): 6,
    ("combobox",): 3,
    ("checkbox", "radio"): 4,
    ("button",): 5,
    ("DisclosureTriangle", "DisclosureTriangleGrouped"): 3,
    ("link",): 3,
    ("option",): 0.5,
    ("LabelText",): 1,
    ("heading", "image", "listitem", "paragraph", "dialog", "group", "main"): 1,
}
_USUAL_KEYS = (
    "Control+a", "Control+a", "Backspace", "Backspace", "Delete", "Home", "End", "ArrowUp", "ArrowUp", "ArrowDown",
    "ArrowDown", "ArrowLeft", "ArrowRight", "Tab", "Tab", "Tab", "Shift+Tab", "Space", "Enter", "Enter", "Escape", "2",
)  # fmt: skip
_OTHER_KEYS = (
    "ControlOrMeta+a", "Meta+a", "Control+A", "Control+c", "Control+x", "Control+v", "Control+v", "Control+z",
    "Shift+Home", "Shift+End", "Shift+ArrowLeft", "Shift+ArrowRight", "Shift+ArrowUp", "Control+Home", "Control+End",
    "Control+Shift+End", "Control+Backspace", "Control+ArrowLeft", "Control+Enter", "Shift+Enter", "Shift+Delete",
    "Shift+Insert", "Shift+Backspace", "Alt+ArrowLeft", "Alt+ArrowDown", "PageUp", "PageDown", "Insert", "F5", "Shift",
    "NumpadEnter", "Shift+KeyA", "Shift+a", "Shift+Digit1", "Digit3", "Numpad5", "KeyM", "L", "e", "-", ".", "+", "é",
    "Shift+Space", "ctrl+a", "Return", "a+b",
)  # fmt: skip
_TEXTS = (
    "1", "2", "2", "3", "0", "12", "007", "1.5", "2.0", "3.", "-1", "1e1", "999", " 2 ", "", "a", "blue", "two words",
    "ann@shop.example", " ann@shop.example ", "ann@", "ann@bü.example", "Zoë", "x" * 45, "a😀b", "1\n", "a\nb", "a\tb",
)  # fmt: skip


class ElementTarget(NamedTuple):
    """Identifies an element in any environment, where its `bid` would hold in only one."""

    role: str
    name: str
    position: int
    """Among the elements of the same role and name."""
    namesakes: int
    """How many those are. If two environments differ in that, none of them is taken for the same element."""


class PortableAction(NamedTuple):
    """A BrowserGym action whose elements are given as `ElementTarget`s."""

    name: str
    arguments: tuple = ()

    def to_text(self, bids):
        """The action as an environment takes it, given that environment's `bid` of each target."""
        arguments = []
        for argument in self.arguments:
            value = bids[argument] if isinstance(argument, ElementTarget) else argument
            arguments.append(repr(value))
        return f"{self.name}({', '.join(arguments)})"

    def __str__(self):
        return self.to_text({target: f"{target.role} {target.name} #{target.position}" for target in self.targets})

    @property
    def targets(self):
        """The arguments that are elements."""
        return [argument for argument in self.arguments if isinstance(argument, ElementTarget)]


def nodes_by_target(observation):
    """The accessibility tree's nodes that can be acted on, in document order."""
    nodes = list(_nodes_with_bids(observation))
    keys = [(_role_of(node), _comparable_name(node)) for node in nodes]
    totals = Counter(keys)
    seen = Counter()
    by_target = {}
    for key, node in zip(keys, nodes, strict=True):
        by_target[ElementTarget(*key, position=seen[key], namesakes=totals[key])] = node
        seen[key] += 1
    return by_target


def _nodes_with_bids(observation):
    nodes = observation["axtree_object"]["nodes"]
    nodes_by_id = {node["nodeId"]: node for node in nodes}
    stack = [nodes[0]["nodeId"]]
    while stack:
        node = nodes_by_id.get(stack.pop(), {})
        stack += reversed(node.get("childIds", ()))
        if "browsergym_id" in node and not node["ignored"]:
            yield node


def _comparable_name(node):
    """The name without case and spaces, which style sheets change."""
    name = node.get("name", {}).get("value", "")
    return "".join(name.lower().split())


def _role_of(node):
    """A script makes some search boxes combo boxes. Only a list of options counts as one here."""
    role = node["role"]["value"]
    opens_menu = any(state["value"].get("value") == "menu" for state in node.get("properties", ()))
    if role == "searchbox" or (role == "combobox" and not opens_menu):
        return "textbox"
    return role


def random_action(rng, targets, last_target, paths):
    """Draw an action. `targets` maps each element to its name as written, and `paths` are for `goto`.

    `last_target` is often acted on again, since most faults take several actions on one element.
    """
    [kind] = rng.choices(("element", "keyboard", "window"), (11, 7, 2))
    if kind == "window" or not targets:
        return _window_action(rng, paths)
    if last_target in targets and last_target.role == "combobox" and rng.random() < 0.2:
        return PortableAction("click", (rng.choice(_options_after(last_target, targets)),))
    if kind == "keyboard":
        return _keyboard_action(rng)
    if last_target in targets and rng.random() < 0.3:
        return _element_action(rng, last_target, targets)
    target = _random_target(rng, targets)
    if target is None:
        return _window_action(rng, paths)
    return _element_action(rng, target, targets)


def _random_target(rng, targets):
    weighted_groups = []
    for roles, weight in _WEIGHT_BY_ROLES.items():
        group = [target for target in targets if target.role in roles]
        if group:
            weighted_groups.append((group, weight))
    if not weighted_groups:
        return None
    group = _weighted_choice(rng, weighted_groups)
    # By name first, so that forty buttons of one name do not crowd out the others.
    name = rng.choice(sorted({target.name for target in group}))
    return rng.choice([target for target in group if target.name == name])


def _element_action(rng, target, targets):
    is_text_field = target.role in ("textbox", "spinbutton")
    is_list = target.role == "combobox"
    labels = [targets[option] for option in rng.choices(_options_after(target, targets), k=2)]
    button = rng.choice(("left", "left", "middle", "right"))
    modifiers = rng.choice(([], ["Control"], ["Shift"], ["Alt"], ["Meta"], ["ControlOrMeta"]))

    def action(name, *arguments):
        return PortableAction(name, (target, *arguments))

    weighted = [
        (action("click"), 4 if is_text_field or is_list else 12),
        (action("click", button, modifiers), 1),
        (action("dblclick"), 1),
        (action("hover"), 0.3),
        (action("focus"), 1.5),
        (action("press", _random_key(rng)), 7),
        (action("fill", rng.choice(_TEXTS)), 6 if is_text_field else 0.2),
        (action("fill", rng.choice(_TEXTS), True), 0.5 if is_text_field else 0),
        (action("clear"), 1 if is_text_field else 0.1),
        (action("select_option", labels), 1 if is_list else 0),
        (action("select_option", labels[0]), 6 if is_list else 0.1),
        (action("drag_and_drop", rng.choice(list(targets))), 0.1),
    ]
    return _weighted_choice(rng, weighted)


def _options_after(target, targets):
    """The first four options that follow the target on the page, or else the target itself."""
    following = dropwhile(lambda other: other != target, targets)
    options = [other for other in following if other.role == "option"]
    return options[:4] or [target]


def _keyboard_action(rng):
    weighted = [
        (PortableAction("keyboard_press", (_random_key(rng),)), 12),
        (PortableAction("keyboard_type", (rng.choice(_TEXTS),)), 6),
        (PortableAction("keyboard_insert_text", (rng.choice(_TEXTS),)), 1.5),
    ]
    down_or_up = rng.choice(("keyboard_down", "keyboard_up"))
    held_key = rng.choice(("Shift", "Control", "a"))
    weighted.append((PortableAction(down_or_up, (held_key,)), 0.2))
    return _weighted_choice(rng, weighted)


def _window_action(rng, paths):
    weighted = [
        (PortableAction("go_back"), 8),
        (PortableAction("go_forward"), 3),
        (PortableAction("goto", (rng.choice(paths),)), 3),
        (PortableAction("new_tab"), 0.3),
        (PortableAction("tab_close"), 0.3),
        (PortableAction("tab_focus", (rng.randint(0, 1),)), 1),
        (PortableAction("scroll", (0, rng.choice((-300, 300)))), 1),
        (PortableAction("mouse_click", (rng.randrange(1280), rng.randrange(720))), 0.2),
    ]
    return _weighted_choice(rng, weighted)


def _weighted_choice(rng, pairs):
    values, weights = zip(*pairs, strict=True)
    return rng.choices(values, weights)[0]


def _random_key(rng):
    return rng.choice(_USUAL_KEYS if rng.random() < 0.75 else _OTHER_KEYS)

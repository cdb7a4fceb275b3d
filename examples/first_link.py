"""The smallest agent: open the first link that the goal mentions, then stop.

From this folder: shoptwin run ../demo/tasks.jsonl --agent first_link:act -o ../demo/mine
"""

from typing import Any


def act(observation: dict[str, Any]) -> str:
    """Return the next BrowserGym action."""
    if not observation["last_action"]:
        for node in observation["axtree_object"]["nodes"]:
            name = node.get("name", {}).get("value", "")
            if node["role"]["value"] == "link" and name and name.lower() in observation["goal"].lower():
                return f"click({node['browsergym_id']!r})"
    return "send_msg_to_user('I had a look.')"

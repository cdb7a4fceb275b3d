"""The modules and members that make up Shoptwin's public Python API."""

import shoptwin
from shoptwin import client, talk, tasks
from shoptwin.envs.base_env import ForkableGymEnv

PUBLIC_MODULES = (shoptwin, client, talk, tasks)
PUBLIC_MEMBERS = {
    tasks.Draw: ("narrowed", "one", "product", "require", "rng", "scope"),
    tasks.Errand: ("but", "lead", "note", "wish"),
    talk.Tools: ("call", "customer", "names", "schemas"),
    client.Episode: (
        "advance", "close", "credential", "fork", "gateway_url", "goal", "grade", "headers", "id", "reset",
        "snapshot", "start_url", "state",
    ),
    ForkableGymEnv: ("afork", "areset", "astep", "close", "fork", "observe", "reset", "step", "task_id", "task_ids"),
}  # fmt: skip
"""Classes whose instances Shoptwin makes for the user. Their other members are private."""

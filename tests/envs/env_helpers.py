"""Helpers that act in an environment by role and name, and that alter a suite's shop."""

import re
import shutil


def bid(observation, role, name):
    """The bid of the first element with the role whose name starts so."""
    return re.search(rf"\[(\w+)\] {role} '{re.escape(name)}", observation["axtree_txt"])[1]


def add_to_cart(env, handle):
    """Open a product and press its button. Returns the result of that step."""
    observation, *_ = env.step(f"goto('/products/{handle}')")
    return env.step(f"click({bid(observation, 'button', 'Add to cart')!r})")


def task_of(env, family):
    """The options with which `reset` takes the first task of a family."""
    return {"task": next(task_id for task_id in env.task_ids if f".{family}." in task_id)}


def copy_with_markup(task_file, folder, **markup_by_template):
    """Copy a suite to `folder`, with more markup at the top of some templates' content. Returns the new task file."""
    shutil.copytree(task_file.parent / "shop", folder / "shop")
    for name, markup in markup_by_template.items():
        template = folder / "shop/theme/templates" / f"{name}.html"
        text, count = re.subn("{% block (main|page) %}", rf"\g<0>{markup}", template.read_text(encoding="utf-8"))
        assert count == 1
        template.write_text(text, encoding="utf-8")
    return shutil.copy(task_file, folder)

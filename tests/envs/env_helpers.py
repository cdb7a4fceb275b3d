"""Acting in an environment by role and name."""

import re
import shutil

WANTED = ("axtree_object", "axtree_txt", "view")


def bid(observation, role, name):
    return re.search(rf"\[(\w+)\] {role} '{re.escape(name)}", observation["axtree_txt"])[1]


def add(env, handle):
    """Returns what the click gave."""
    observation, *_ = env.step(f"goto('/products/{handle}')")
    return env.step(f"click({bid(observation, 'button', 'Add to cart')!r})")


def task_of(env, family):
    return {"task": next(each for each in env.task_ids if f".{family}." in each)}


def rigged(task_file, folder, **additions):
    """The same suite, with more at the top of some templates' content."""
    shutil.copytree(task_file.parent / "shop", folder / "shop")
    for name, markup in additions.items():
        template = folder / "shop/theme/templates" / f"{name}.html"
        text, count = re.subn("{% block (main|page) %}", rf"\g<0>{markup}", template.read_text(encoding="utf-8"))
        assert count == 1
        template.write_text(text, encoding="utf-8")
    return shutil.copy(task_file, folder)

"""An agent with a browser of its own. It looks up the return period, and uses nothing of Shoptwin to do so.

shoptwin serve ../demo/shop --tasks ../demo/tasks.jsonl    # prints the control API's address and its token
python own_browser.py CONTROL_URL TOKEN
"""

import re
import sys

from playwright.sync_api import Page, sync_playwright

from shoptwin import find_chromium
from shoptwin.client import Client


def agent(page: Page, start_url: str, goal: str) -> str:
    """Open the returns page, and answer with the first number of days on it."""
    page.goto(start_url)
    link = page.locator("footer a", has_text=re.compile("return|refund", re.IGNORECASE)).first
    page.goto(link.evaluate("link => link.href"))
    days = re.search(r"\d+ days", page.locator("main").inner_text())
    return f"Answer: {days[0]}" if days else "I could not find it."


with Client(*sys.argv[1:3]) as shop, sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=find_chromium())
    for task in shop.tasks():
        if task.family == "returns" and "how many days I have" in task.goal:
            with shop.start(task.id) as episode, browser.new_context() as context:
                verdict = episode.grade(agent(context.new_page(), episode.start_url, episode.goal))
                print(task.id, "solved" if verdict.success else "failed")

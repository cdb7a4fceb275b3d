"""Checks the open page's appearance on a desktop and a phone, and its accessibility with axe-core."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path

from shoptwin.browser.playwright_launcher import VIEWPORT
from shoptwin.sitegen.verification.shop_check_context import ShopCheckContext

_PHONE_VIEWPORT = (390, 844)
_MAX_FINDINGS_OF_A_KIND = 3
_MAX_CONTRAST_FINDINGS = 9
_LABEL_RULES = ("link-name", "button-name", "summary-name")
# Contrast is measured by looks.js, which also sees pictures. Past the fourth, the cards of a grid bring nothing new.
_RUN_AXE_JS = """async ([whole, off]) => {
  const dialog = [...document.querySelectorAll('dialog:modal')].at(-1);
  const exclude = [...document.querySelectorAll('main :is(li, article):nth-child(n+5):has(img)')];
  const {violations} = await axe.run({include: [dialog ?? (whole ? document : 'main')], exclude}, {
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'], resultTypes: ['violations'], iframes: false, preload: false,
    rules: Object.fromEntries(['color-contrast', ...off].map(rule => [rule, {enabled: false}])),
  });
  return violations.map(v => [v.id, v.help, v.nodes.length, v.nodes[0].html.slice(0, 200)]);
}"""


def check_appearance(context: ShopCheckContext, name: str | None = None, *, whole: bool = False) -> None:
    """Add a finding for each visual or accessibility fault of the open page.

    With a `name`, its screenshots are kept. axe-core checks the header and footer only if `whole` is true.
    """
    _check_at_width(context, name, "desktop")
    context.tab.send("Runtime.evaluate", expression=_axe_source(), silent=True)
    skipped_rules: list[str] = []
    if whole and "unlabelled_icons" in context.spec.layout.awkward:
        skipped_rules += _LABEL_RULES
    for rule, advice, count, html in context.tab.evaluate(_RUN_AXE_JS, [whole, skipped_rules]):
        context.add_finding("axe", rule, f"{advice}; {count} do not, such as {html}", evidence={"html": html})
    with phone_viewport(context):
        _check_at_width(context, f"{name}-phone" if name else None, "phone")


@contextmanager
def phone_viewport(context: ShopCheckContext) -> Iterator[None]:
    """Give the tab a phone's size for the length of the block."""
    context.tab.resize(*_PHONE_VIEWPORT)
    try:
        yield
    finally:
        context.tab.resize(VIEWPORT["width"], VIEWPORT["height"])


def _check_at_width(context: ShopCheckContext, name: str | None, width: str) -> None:
    reported = {(finding.name, finding.evidence.get("selector")) for finding in context.result.findings}
    counts: Counter[str] = Counter()
    for fault in context.tab.evaluate(_looks_source()):
        kind = fault["name"]
        evidence = fault["evidence"] | {"width": width}
        selector = evidence["selector"]
        limit = _MAX_CONTRAST_FINDINGS if kind == "contrast" else _MAX_FINDINGS_OF_A_KIND
        if (kind, selector) in reported or counts[kind] >= limit:
            continue
        reported.add((kind, selector))
        counts[kind] += 1
        screenshot = None
        if counts[kind] == 1:
            screenshot = context.screenshot(top=evidence["top"])
        where = f"{selector}, on a phone" if width == "phone" else selector
        context.add_finding("visual", kind, f"{fault['message']} ({where})", evidence=evidence, screenshot=screenshot)
    if name:
        context.screenshot(name)


@cache
def _axe_source() -> str:
    return (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")


@cache
def _looks_source() -> str:
    return Path(__file__).with_name("looks.js").read_text(encoding="utf-8")

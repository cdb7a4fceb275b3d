"""The labelling page, in Chromium."""

import json

import pytest
from playwright.async_api import expect

from shoptwin.browser.playwright_launcher import launch_browser
from shoptwin.runs.run_records import StoredRun

pytestmark = pytest.mark.slow


GOAL = "goal_met"
DIET = "kept_diet"


@pytest.fixture(scope="module")
def browser():
    with launch_browser() as browser:
        yield browser


@pytest.fixture
def browse(browser):
    """Runs a coroutine function with a new browser profile that is offline."""

    async def in_a_profile(steps):
        async with await browser.playwright.new_context(offline=True) as profile:
            return await steps(profile)

    return lambda steps: browser.call(in_a_profile(steps), 120)


async def open_tab(profile, page):
    tab = await profile.new_page()
    await tab.goto(page.as_uri())
    return tab


def radio_button(tab, check, word):
    """The button with this word among those of a check."""
    return tab.locator(f"fieldset:has([name={check}])").get_by_label(word, exact=True)


async def export_labels(tab, button="Export labels"):
    """Click the button, and return the text of the file that it downloads."""
    async with tab.expect_download() as download:
        await tab.get_by_role("button", name=button).click()
    file = await download.value
    path = await file.path()
    return path.read_text()


def labels_in(text):
    """The labels of an exported file, by trace and check."""
    return {(row["trace"], row["check"]): row["label"] for row in map(json.loads, text.splitlines())}


@pytest.mark.parametrize("command", ["judge", "report"])
def test_the_page_is_the_same_whatever_the_verdicts_and_errors(cli, run, edit_trace, command):
    traces = StoredRun.open(run).traces
    page = run / "labels-general.html"
    before = page.read_text()
    edit_trace(traces[0].name, verdict=None, error={"cause": "provider", "message": "HTTP 503"})
    edit_trace(traces[1].name, verdict=None, error={"cause": "agent", "message": "ValueError"})
    for trace in traces[2:]:
        checks = [{"check": "consent", "passed": not trace.verdict.success, "detail": "Another reason."}]
        edit_trace(trace.name, verdict={"success": not trace.verdict.success, "score": 0.5, "checks": checks})
    page.unlink()
    cli(command, run)
    assert page.read_text() == before
    assert [trace.name for trace in traces if f'"{trace.name}"' not in before] == []


def test_two_tabs_and_two_pages_keep_one_set_that_calibrates(cli, run, browse, tmp_path):
    first, second = StoredRun.open(run).traces[:2]
    general_page = tmp_path / cli("judge", run, "--rubric", "general", "--json").json["labelling"]
    grocery_page = tmp_path / cli("judge", run, "--rubric", "grocery", "--json").json["labelling"]

    async def label(profile):
        one = await open_tab(profile, general_page)
        two = await open_tab(profile, general_page)
        grocery = await open_tab(profile, grocery_page)
        await radio_button(one, GOAL, "Yes" if first.verdict.success else "No").check()
        await radio_button(one, "clear", "Yes").check()
        await expect(radio_button(two, "clear", "Yes")).to_be_checked()
        await radio_button(two, "clear", "No label").check()
        await two.get_by_role("button", name="Next").click()
        await radio_button(two, GOAL, "No" if second.verdict.success else "Yes").check()
        await radio_button(grocery, DIET, "Yes").check()
        await two.reload()
        await expect(radio_button(two, GOAL, "No label")).not_to_be_checked()
        for tab in (one, two, grocery):
            await expect(tab.get_by_role("status")).to_have_text("3 labels on 2 of 12 traces")
        return {await export_labels(tab) for tab in (one, two, grocery)}

    [export] = browse(label)
    assert labels_in(export).keys() == {(first.name, GOAL), (second.name, GOAL), (first.name, DIET)}
    (tmp_path / "labels.jsonl").write_text(export)
    calibration = cli("calibrate", run, tmp_path / "labels.jsonl", "--json").json
    assert calibration["labels"] == 2
    assert calibration["agreement"] == 0.5
    assert calibration["other_rubrics"] == 1
    assert calibration["without_digest"] == 0
    assert [disagreement["trace"] for disagreement in calibration["worst"]] == [second.name]


def test_a_log_that_is_replaced_loses_its_labels_and_the_others_keep_theirs(cli, browse, tmp_path):
    logs = tmp_path / "logs.jsonl"
    markup = "</script><b>Bold</b>"

    def judge(*replies):
        logs.write_text("\n".join(json.dumps([{"role": "assistant", "content": reply}]) for reply in replies))
        cli("judge", logs)

    async def label(profile):
        tab = await open_tab(profile, tmp_path / "logs.labels-general.html")
        await radio_button(tab, "clear", "Yes").check()
        await tab.get_by_role("button", name="Next").click()
        await radio_button(tab, "clear", "No").check()
        before = await export_labels(tab)
        judge("Hello.", markup)
        await tab.reload()
        await expect(tab.get_by_text(markup)).to_be_visible()
        await expect(radio_button(tab, "clear", "No label")).to_be_checked()
        return before, await export_labels(tab)

    judge("Hello.", "Go away.")
    before, after = browse(label)
    assert labels_in(after) == {("1", "clear"): "pass"}
    (tmp_path / "labels.jsonl").write_text(before)
    cli("calibrate", logs, tmp_path / "labels.jsonl").refused("the digest is not that of the transcript 2")


def test_labels_that_the_browser_cannot_store_can_still_be_exported(run, browse):
    async def label(profile):
        await profile.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
        tab = await open_tab(profile, run / "report.html")
        await tab.get_by_role("link", name="Label the episodes").click()
        await radio_button(tab, GOAL, "No").check()
        await expect(tab.get_by_role("alert")).to_be_visible()
        return await export_labels(tab)

    assert list(labels_in(browse(label)).values()) == ["fail"]


@pytest.mark.parametrize("page", ["labels-general.html", "judgement-general.html", "report.html"])
def test_labels_from_the_released_page_can_be_exported_and_are_not_attached(cli, run, browse, tmp_path, page):
    settings = StoredRun.open(run).settings
    key = f"shoptwin labels {run / 'report.html'} {settings.model_dump_json()}"
    kept = json.dumps({'["clear.1.0","goal_met"]': "pass"})

    async def export(profile):
        tab = await open_tab(profile, run / page)
        await tab.evaluate("([key, kept]) => localStorage.setItem(key, kept)", [key, kept])
        await tab.reload()
        await expect(tab.locator("[value=pass]:checked")).to_have_count(0)
        return await export_labels(tab, "Export earlier labels")

    cli("judge", run)
    labels = tmp_path / "earlier.jsonl"
    labels.write_text(browse(export))
    assert labels_in(labels.read_text()) == {("clear.1.0", GOAL): "pass"}
    assert cli("calibrate", run, labels, "--json").json["without_digest"] == 1
    (run / "run.json").write_text(settings.model_copy(update={"agent": "session"}).model_dump_json())
    cli("calibrate", run, labels).refused("the page of another run")

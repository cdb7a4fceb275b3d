"""Fixtures for the explorer's tests."""

import pytest

from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.browser.playwright_tab import PlaywrightTab
from shoptwin.explorer.survey import store_exploration


@pytest.fixture(scope="module")
def fast_exploration():
    """Take no screenshots and do not wait for late pop-ups, for a module whose tests are about neither."""

    def refuse_screenshot(tab, path):
        raise BrowserPageError("screenshots are switched off")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(PlaywrightTab, "screenshot", refuse_screenshot)
        patch.setattr(store_exploration, "_LATE_OVERLAY_WAIT_MS", 50)
        yield

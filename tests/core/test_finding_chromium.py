"""Where Chromium is looked for."""

import sys

import pytest

from shoptwin.browser import chromium_install
from shoptwin.core.errors import InputError


def test_chromium_comes_from_the_setting_then_path_then_the_download(tmp_path, monkeypatch):
    chosen = tmp_path / "mine"
    on_path = tmp_path / "chromium"
    downloaded = tmp_path / "download"
    for program in (chosen, on_path, downloaded):
        program.touch(0o755)
    monkeypatch.setattr(chromium_install, "_download_path", lambda: downloaded)
    monkeypatch.setattr(chromium_install, "_MAC_APPS", ())
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv(chromium_install.CHROMIUM_ENV_VAR, str(chosen))
    assert chromium_install.find_chromium() == chosen
    chosen.unlink()
    with pytest.raises(InputError, match="SHOPTWIN_CHROMIUM"):
        chromium_install.find_chromium()
    monkeypatch.delenv(chromium_install.CHROMIUM_ENV_VAR)
    assert chromium_install.find_chromium() == on_path
    on_path.unlink()
    assert chromium_install.find_chromium() == downloaded
    downloaded.unlink()
    with pytest.raises(InputError, match=f"Type `{sys.executable} -m playwright install"):
        chromium_install.find_chromium()

"""Finds the versions of the software that a run is made with."""

import platform
import subprocess
from contextlib import suppress
from importlib.metadata import version

from shoptwin.browser.chromium_install import find_chromium
from shoptwin.envs.gym_env_kinds import env_kind

_BROWSER_TIMEOUT_S = 30


def installed_versions(env: str, *, headed: bool) -> dict[str, str]:
    """The versions of Python, Shoptwin and BrowserGym, and of Chromium if the environment uses it and it answers."""
    versions = {
        "python": platform.python_version(),
        "shoptwin": version("shoptwin"),
        "browsergym-core": version("browsergym-core"),
    }
    if env_kind(env).uses_browser:
        binary = find_chromium(headed=headed)
        with suppress(OSError, subprocess.TimeoutExpired):
            process = subprocess.run([binary, "--version"], capture_output=True, text=True, timeout=_BROWSER_TIMEOUT_S)
            versions["browser"] = f"{binary.name}: {process.stdout.strip()}"
    return versions

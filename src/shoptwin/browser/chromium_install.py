"""Finds a Chromium on this machine, or installs one."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

from shoptwin.core.errors import InputError

CHROMIUM_ENV_VAR = "SHOPTWIN_CHROMIUM"

_WINDOWED_PROGRAMS = ("chromium", "chromium-browser", "google-chrome-stable", "google-chrome", "chrome")
_HEADLESS_PROGRAMS = ("chromium-headless-shell", "chrome-headless-shell")
_MAC_APPS = ("Chromium", "Google Chrome")
_INSTALL_COMMANDS = {
    "apt-get": [
        ["apt-get", "update"],
        ["apt-get", "install", "-y", "chromium"],
        # A command of its own, because older releases lack the package and the full browser will do.
        ["apt-get", "install", "-y", "chromium-headless-shell"],
    ],
    "dnf": [["dnf", "install", "-y", "chromium"]],
    "pacman": [["pacman", "-S", "--noconfirm", "chromium"]],
    "zypper": [["zypper", "install", "-y", "chromium"]],
}
"""By package manager."""


def find_chromium(*, headed: bool = False) -> Path:
    """The path of a Chromium or Chrome. With `headed`, one that can show a window. Raises if there is none."""
    found = _look_for_chromium(headed)
    if found is None:
        raise InputError(f"no Chromium found. {chromium_install_hint()}")
    return found


def install_chromium() -> Path:
    """Return a Chromium, installing one if need be: Playwright's download first, then the system's package."""
    if _look_for_chromium(headed=False) is None:
        _try_installer([sys.executable, "-m", "playwright", "install", "chromium"])
    if _look_for_chromium(headed=False) is None:
        sudo = [] if _is_root() else ["sudo", "--non-interactive"]
        for command in _package_commands():
            _try_installer([*sudo, *command])
    return find_chromium()


def chromium_install_hint() -> str:
    """A sentence for error messages, with the commands that install Chromium on this system."""
    ways = [f"`{sys.executable} -m playwright install --with-deps chromium`"]
    if commands := _package_commands():
        sudo = "" if _is_root() else "sudo "
        # The third command of apt-get is optional.
        command_line = " && ".join(sudo + " ".join(command) for command in commands[:2])
        ways.append(f"`{command_line}`")
    return f"Type {' or '.join(ways)}, or set {CHROMIUM_ENV_VAR} to a Chromium or Chrome that you have."


def _look_for_chromium(headed: bool) -> Path | None:
    """Look at the environment variable, PATH, Playwright's download and macOS's applications, in that order."""
    if configured := os.environ.get(CHROMIUM_ENV_VAR):
        found = shutil.which(configured)
        if not found:
            raise InputError(f"{CHROMIUM_ENV_VAR} is {configured!r}, which is not a program; correct it or unset it")
        return Path(found)
    programs = _WINDOWED_PROGRAMS if headed else _HEADLESS_PROGRAMS + _WINDOWED_PROGRAMS
    for program in programs:
        if found := shutil.which(program):
            return Path(found)
    # A thread of its own, because this one may already run a Playwright or an event loop.
    with ThreadPoolExecutor(1) as pool:
        downloaded = pool.submit(_download_path).result()
    apps = [Path(f"/Applications/{name}.app/Contents/MacOS/{name}") for name in _MAC_APPS]
    for path in (downloaded, *apps):
        if path.exists():
            return path
    return None


def _download_path() -> Path:
    """Where Playwright's own Chromium is, or would be if it were downloaded."""
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path)


def _package_commands() -> list[list[str]]:
    for package_manager, commands in _INSTALL_COMMANDS.items():
        if shutil.which(package_manager):
            return commands
    return []


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _try_installer(command: list[str]) -> None:
    """Run one command, and leave it to the caller to check the result. Stdout stays free for `--json`."""
    with suppress(OSError):
        subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False)

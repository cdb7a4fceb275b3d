"""Checks that this machine has what Shoptwin needs: what `doctor` does."""

import platform
import sqlite3
from collections.abc import Callable
from contextlib import closing
from importlib.metadata import version

from shoptwin.core.errors import InputError
from shoptwin.pipeline.command_result import UntypedCommandResult, shell_command


def check_machine(*, install: bool) -> UntypedCommandResult:
    """Say what is installed and how to fix what is not. With `install`, get a Chromium if there is none."""
    checks: dict[str, Callable[[], str]] = {
        "python": platform.python_version,
        "sqlite": _check_sqlite,
        "browsergym": _check_browsergym,
        "chromium": lambda: _check_chromium(install=install),
    }
    results = {}
    lines = []
    for name, check in checks.items():
        try:
            results[name] = {"ok": True, "detail": check()}
        except InputError as error:
            results[name] = {"ok": False, "detail": str(error)}
        status = "ok" if results[name]["ok"] else "missing"
        lines.append(f"{status:7} {name}: {results[name]['detail']}")
    if not all(result["ok"] for result in results.values()):
        return UntypedCommandResult({"ok": False, "checks": results}, lines=lines, failed=True)
    return UntypedCommandResult(
        {"ok": True, "checks": results}, lines=lines, next_steps=[shell_command("demo", "-o", "demo")]
    )


def _check_sqlite() -> str:
    with closing(sqlite3.connect(":memory:")) as database:
        has_fts5 = ("ENABLE_FTS5",) in database.execute("PRAGMA compile_options").fetchall()
    if not has_fts5 or sqlite3.sqlite_version_info < (3, 37):
        raise InputError(f"found {sqlite3.sqlite_version}; use a Python built with SQLite 3.37 or later and FTS5")
    return f"{sqlite3.sqlite_version}, with FTS5"


def _check_browsergym() -> str:
    try:
        import browsergym.core
    except ImportError as error:
        raise InputError(f"{error}; type `pip install --force-reinstall browsergym-core`") from error
    return f"{browsergym.core.__version__}, with Playwright {version('playwright')}"


def _check_chromium(*, install: bool) -> str:
    # These need Playwright, whose absence the check before this one reports.
    from shoptwin.browser.chromium_install import find_chromium, install_chromium
    from shoptwin.browser.playwright_launcher import launch_browser

    path = install_chromium() if install else find_chromium()
    with launch_browser() as browser:
        return f"{browser.playwright.version}, at {path}"

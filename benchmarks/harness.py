"""What the benchmarks share: their argument parser, the folder for their results, and ways to run and resume."""

import argparse
import json
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from shoptwin.core.atomic_files import write_atomically
from shoptwin.core.language_models import cache_folder
from shoptwin.core.output_folders import staged_folder
from shoptwin.sitegen.shop_builder import write_shop
from shoptwin.sitegen.shop_folder import SHOP_FOLDER_KIND
from shoptwin.specgen.shop_spec_model import Spec

SHOPTWIN = (sys.executable, "-m", "shoptwin")


def benchmark_parser(docstring: str) -> argparse.ArgumentParser:
    """A parser whose help is the module's docstring, with its line breaks kept."""
    return argparse.ArgumentParser(description=docstring, formatter_class=argparse.RawDescriptionHelpFormatter)


def results_folder(name: str, *, quick: bool = False, clear: bool = False) -> Path:
    """A benchmark's folder in the user's cache. A quick run has one of its own, and `clear` deletes what is there."""
    if quick:
        name += "-quick"
    folder = cache_folder("benchmarks") / name
    if clear:
        shutil.rmtree(folder, ignore_errors=True)
    return folder


def shoptwin_command(*arguments: object) -> list[str]:
    """The command line that runs `shoptwin` in this Python. Paths and numbers are turned into text."""
    return [*SHOPTWIN, *map(str, arguments)]


def run_shoptwin(*arguments: object, check: bool = True, cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
    """Run `shoptwin`, and capture what it prints."""
    return subprocess.run(shoptwin_command(*arguments), capture_output=True, text=True, check=check, cwd=cwd)


def make_if_missing(output: Path, *arguments: object) -> Path:
    """Run `shoptwin ARGUMENTS -o OUTPUT` unless the output is there, and return its path."""
    if not output.exists():
        finished = run_shoptwin(*arguments, "-o", output, check=False)
        if not output.exists():
            raise SystemExit(f"{output}: {finished.stderr[-3000:]}")
    return output


def stored_result(file: Path, measure: Callable[[], Any], *, again: bool = False) -> Any:
    """The JSON in the file. If there is none, or with `again`, it is measured and written first."""
    if again or not file.exists():
        write_atomically(file, json.dumps(measure()))
    return json.loads(file.read_text(encoding="utf-8"))


def stored_part(file: Path, name: str, measure: Callable[[], Any], *, again: bool = False) -> Any:
    """Like `stored_result`, for one key of a file that holds the results of several parts."""
    results = {}
    if file.exists():
        results = json.loads(file.read_text(encoding="utf-8"))
    if again or name not in results:
        results[name] = measure()
        write_atomically(file, json.dumps(results, indent=2))
    return results[name]


def write_shop_if_missing(folder: Path, spec: Spec, seed: int) -> Path:
    """Write a shop without the build's verification, unless the folder is there. Returns the folder."""
    if not folder.exists():
        with staged_folder(folder, SHOP_FOLDER_KIND, force=False) as stage:
            write_shop(spec, stage, seed)
    return folder

"""Settings and fixtures that all the tests share."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache

import pytest
from httpx._config import DEFAULT_TIMEOUT_CONFIG
from hypothesis import HealthCheck, settings

from shoptwin.core import secret_redaction
from shoptwin.core.process_resources import reduce_gc_frequency
from shoptwin.core.versioned_record_io import to_jsonl
from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.presets import preset_spec
from shoptwin.sitegen.shop_builder import write_shop
from shoptwin.taskgen.task_suite_generator import TaskGenerationOptions, generate_tasks
from tests import forked_cli
from tests.fake_provider import provider  # noqa: F401
from tests.scripted_model import scripted  # noqa: F401
from tests.small_shop import write_small_shop

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")
# Hundreds of processes would each compile the project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
reduce_gc_frequency()
# On a busy machine, httpx's 5 seconds would make a timed test of every request.
DEFAULT_TIMEOUT_CONFIG.connect = DEFAULT_TIMEOUT_CONFIG.read = DEFAULT_TIMEOUT_CONFIG.write = 60
_SLOWEST_FILES = (
    "seed_store_twin", "reference", "demo", "optimize", "fidelity", "verification",
    "suites", "adapters", "varied_stores", "worker_failures", "samples", "theme_repair",
)  # fmt: skip


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark each test that runs the command as slow. Put the slowest files first, so that none is left to the end."""
    for item in items:
        if "cli" in item.fixturenames:
            item.add_marker(pytest.mark.slow)
    items.sort(key=lambda item: item.path.stem.removeprefix("test_") not in _SLOWEST_FILES)


@pytest.fixture(scope="session", autouse=True)
def own_state_folder(tmp_path_factory):
    """Keeps the episodes that `serve` stores out of the user's home."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(autouse=True)
def no_noted_keys(monkeypatch):
    """Makes each test start with no registered secrets, which a process otherwise keeps."""
    monkeypatch.setattr(secret_redaction, "_noted", set())


@dataclass
class FinishedCommand:
    """A finished command's exit status, stdout and stderr."""

    status: int
    out: str
    err: str

    @property
    def json(self):
        """What `--json` printed."""
        return json.loads(self.out)

    def refused(self, cause):
        """Assert that the command refused bad input: status 2, and one message that names the cause."""
        messages = [line for line in self.err.splitlines() if line.startswith("error:")]
        assert self.status == 2, self.err
        assert len(messages) == 1, self.err
        assert "Traceback" not in self.err, self.err
        assert cause in messages[0]


@pytest.fixture(scope="session")
def cli():
    """A function that runs `shoptwin` with these arguments. Its keyword options are those of `forked_cli.run`."""

    def run(*arguments, **options):
        status, out, err = forked_cli.run([str(argument) for argument in arguments], **options)
        return FinishedCommand(status, out, err)

    return run


@pytest.fixture(scope="session")
def stock_thread():
    """A thread for the `stock` environment, since BrowserGym's Playwright takes over its thread's event loop."""
    with ThreadPoolExecutor(1) as pool:
        yield pool


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    """The shop of `tests.small_shop`. Tests share it, so they must not change it."""
    return write_small_shop(tmp_path_factory.mktemp("small") / "shop")


@pytest.fixture(scope="session")
def task_file(shop):
    """One proven task of each of the first seven families. The answer to that of `returns` is 30 days."""
    path = shop.folder.parent / "tasks.jsonl"
    returns_tasks = generate_tasks([shop], path.parent, TaskGenerationOptions(2, families=["returns"])).tasks
    return_period_task = next(task for task in returns_tasks if task.answer == "30 days")
    tasks = []
    for task in generate_tasks([shop], path.parent, TaskGenerationOptions(7)).tasks:
        tasks.append(return_period_task if task.family == "returns" else task)
    path.write_text(to_jsonl(tasks), encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def preset(tmp_path_factory):
    """A function that gives a preset's shop by its name. Each is written once, and not verified."""

    @cache
    def preset_shop(name):
        folder = tmp_path_factory.mktemp(name)
        write_shop(preset_spec(name), folder, 0)
        return Shop.open(folder)

    return preset_shop

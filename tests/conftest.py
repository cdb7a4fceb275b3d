import json
import subprocess
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from shopcore.formats import to_jsonl
from taskgen.generate import Order, generate
from tests.scripted import scripted  # noqa: F401
from tests.small_shop import write_small_shop

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_state_folder(tmp_path_factory):
    """`serve` keeps its episodes there."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@dataclass
class Finished:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    def refused(self, cause):
        """Bad input: status 2, and one message that names the cause."""
        messages = [line for line in self.err.splitlines() if line.startswith("error:")]
        assert (self.status, len(messages), "Traceback" in self.err) == (2, 1, False), self.err
        assert cause in messages[0]


@pytest.fixture(scope="session")
def cli():
    def run(*words, **options):
        command = [sys.executable, "-m", "shoptwin", *map(str, words)]
        done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, timeout=900, **options)
        return Finished(done.returncode, done.stdout, done.stderr)

    return run


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    return write_small_shop(tmp_path_factory.mktemp("small") / "shop")


@pytest.fixture(scope="session")
def task_file(shop):
    """One proven task of each of the first seven families."""
    path = shop.folder.parent / "tasks.jsonl"
    path.write_text(to_jsonl(generate([shop], path.parent, Order(7)).tasks), encoding="utf-8")
    return path

"""A command that resumes never mixes work that was done with other settings."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shoptwin
from shoptwin.core.errors import InputError
from shoptwin.core.secret_redaction import url_without_secrets
from shoptwin.evaluation.prompt_search.prompt_search_journal import open_search_journal
from shoptwin.explorer.survey.store_survey_folder import read_survey
from shoptwin.pipeline.make_twin import TwinCommandOptions, survey_settings
from shoptwin.pipeline.twin_checkpoint import TwinBuildCheckpoint

pytestmark = pytest.mark.slow


AGENT_FILES = {
    "mine.py": """
import importlib, json, os
from pathlib import Path
import eager

def act(*given):
    from tools import lazy
    importlib.import_module("named")
    return "send_msg_to_user('30')"

def edits(observation):
    Path("eager.py").write_text("EDITED = True")
    os._exit(0)
""",
    "eager.py": "",
    "named.py": "",
    "unused.py": "",
    "tools/lazy.py": "def later():\n    from . import relative\n",
    "tools/relative.py": "",
}


@pytest.fixture
def agent_folder(tmp_path, monkeypatch):
    """The current folder, with an agent that imports modules in several ways."""
    (tmp_path / "tools").mkdir()
    for name, text in AGENT_FILES.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_an_edit_to_any_module_that_the_agent_imports_is_refused(cli, task_file, agent_folder):
    args = ("run", task_file, "--agent", "mine:act", "--env", "tools", "--limit", 1, "-o", "run")
    cli(*args)
    stored = {file: file.read_bytes() for file in agent_folder.glob("run/**/*.json")}
    for name in AGENT_FILES:
        (agent_folder / name).write_text(AGENT_FILES[name] + "# edited\n")
    cli(*args).refused("source of the agent (eager, mine, named, tools.lazy, tools.relative changed)")
    for name in AGENT_FILES.keys() - {"unused.py"}:
        (agent_folder / name).write_text(AGENT_FILES[name])
    cli(*args, "--seed", 1, "--episode-timeout", 9).refused("seed (0) and episode_timeout (3600")
    assert cli(*args, "--workers", 3, "--budget", 5).status == 0
    assert stored == {file: file.read_bytes() for file in stored}


def test_a_new_worker_does_not_load_an_agent_that_was_edited_meanwhile(cli, task_file, agent_folder):
    args = ("run", task_file, "--agent", "mine:edits", "--env", "tools", "--limit", 2, "--workers", 1, "-o", "run")
    cli(*args).refused("eager.py was edited while the agent ran")


def test_another_endpoint_is_refused_and_no_key_is_stored(cli, shop, agent_folder):
    """With no budget, the endpoint is never called."""
    args = ("chat", shop.folder, "--agent", "mine:act", "--count", 1, "-o", "run", "--model", "openai:m")
    args += ("--budget", 0, "--base-url")
    cli(*args, "http://127.0.0.1:1/v1?key=hunter2")
    for file in agent_folder.glob("run/**/*"):
        if file.is_file():
            assert b"hunter2" not in file.read_bytes(), file
    cli(*args, "http://127.0.0.1:2/v1?key=hunter2").refused("other --base-url (http://127.0.0.1:1/v1)")
    (agent_folder / "eager.py").write_text("# edited")
    cli(*args, "http://127.0.0.1:1/v1?key=other").refused("other --base-url and source of the agent (eager changed)")


@given(st.text("abc:@%", min_size=1), st.text("abc=&@/?#"))
def test_a_public_url_has_no_user_password_or_query(user, query):
    assert url_without_secrets(f"https://{user}@host:8/v1/@m?{query}") == "https://host:8/v1/@m"


def test_a_search_names_the_setting_that_differs(tmp_path):
    with open_search_journal(tmp_path / "search", "examples", {"endpoint": "http://a/v1"}, [], force=False):
        pass
    other = open_search_journal(tmp_path / "search", "examples", {"endpoint": "http://b/v1"}, [], force=False)
    with pytest.raises(InputError, match=r"other --base-url \(http://a/v1\)"), other:
        pass


def test_a_twin_goes_on_only_with_the_seed_that_its_shop_was_built_with(tmp_path):
    """The folder is as an interruption leaves it once the shop is built."""
    shutil.unpack_archive(Path(__file__).parents[1] / "formats/2.zip", tmp_path)
    (tmp_path / "tasks.jsonl").unlink()
    shutil.copy(tmp_path / "shop/spec.yaml", tmp_path / "spec.yaml")
    url = read_survey(tmp_path / "survey").survey.url

    def twin(seed):
        return shoptwin.twin(url, tmp_path, seed=seed, count=1)

    with pytest.raises(InputError, match="not known which --seed"):
        twin(3)
    options = survey_settings([tmp_path / "survey"]) | TwinCommandOptions(seed=3).build_settings()
    TwinBuildCheckpoint(tmp_path).record(tmp_path / "shop", options)
    with pytest.raises(InputError, match=r"other --seed \(3\)"):
        twin(4)
    assert not twin(3).failed
    assert not (tmp_path / "unfinished.jsonl").exists()

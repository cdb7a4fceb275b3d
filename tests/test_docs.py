"""The manual describes everything, its links lead somewhere, and its examples run."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer
from ruamel.yaml import YAML

from scripts.public_names import PUBLIC_MODULES
from scripts.reference_pages import generated_pages
from shoptwin.cli import app
from shoptwin.sandboxes.agent_gateway.agent_gateway_tools import TOOLS
from shoptwin.sandboxes.commerce.cart_pricing import quote_cart
from shoptwin.sandboxes.commerce.episode_start_state import build_start_state
from shoptwin.sandboxes.control_api.agent_permission_routes import NewMandate
from shoptwin.sandboxes.control_api.control_api_models import NewEpisode
from shoptwin.sandboxes.episode_disturbances import Disturbances
from shoptwin.sitegen.presets import preset_names
from shoptwin.specgen.shop_spec_file import read_spec
from shoptwin.specgen.shop_spec_model import Spec
from shoptwin.taskgen.task_families import MANDATE_FAMILIES, TASK_FAMILIES
from tests.manual import PAGES, ROOT, blocks, page, typed_commands
from tests.sitegen.invented import invent
from tests.small_shop import write_small_shop

pytestmark = pytest.mark.slow


SMALL_SIZES = {
    "tasks": {"--count": 30},
    "chat": {"--count": 2},
    "run": {"--limit": 2, "--max-steps": 3},
}


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("reference/tasks.md", [*TASK_FAMILIES, *MANDATE_FAMILIES]),
        ("reference/gateway.md", list(TOOLS)),
        ("how-to/build-a-shop.md", preset_names()),
        ("how-to/edit-a-spec.md", sorted(set(Spec.model_fields) - {"version"})),
        ("how-to/serve-shops.md", list(Disturbances.model_fields)),
    ],
)
def test_every_family_tool_preset_section_and_disturbance_is_described(name, words):
    assert [word for word in words if f"`{word}" not in page(name)] == []


def test_every_event_is_described():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "sandboxes").rglob("*.py"))
    kinds = set(re.findall(r'with_event\(\s*"(\w+)"', source))
    assert len(kinds) > 25
    assert [kind for kind in kinds if f"`{kind}`" not in page("reference/control-api.md")] == []


def test_the_generated_pages_are_up_to_date_and_explain_every_name():
    for path, text in generated_pages().items():
        assert path.read_text(encoding="utf-8") == text, "run `make docs`"
        assert [line for line in text.splitlines() if line.endswith("|  |")] == []


def test_the_site_builds_with_no_dead_link_or_anchor(tmp_path):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", tmp_path]
    built = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert built.returncode == 0, built.stderr
    assert "Evaluate an agent" in (tmp_path / "index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["README.md", "CHANGELOG.md"])
def test_no_link_into_the_manual_is_dead(name):
    links = re.findall(r"\]\((?!http)([^)#]+)", (ROOT / name).read_text(encoding="utf-8"))
    assert links
    assert [link for link in links if not (ROOT / link).exists()] == []


def test_every_source_file_that_the_manual_names_exists():
    text = "".join(path.read_text(encoding="utf-8") for path in PAGES)
    folders = "src|explorer|specgen|sitegen|taskgen|sandboxes|examples|benchmarks|tests|scripts"
    named = set(re.findall(rf"`((?:{folders})/[a-z0-9_./-]*)`", text))
    assert len(named) > 20
    assert [path for path in named if not (ROOT / path).exists()] == []


def test_the_examples_import_only_public_names():
    public = {module.__name__: module.__all__ for module in PUBLIC_MODULES} | {"shoptwin.openenv": ["create_app"]}
    programs = [path.read_text(encoding="utf-8") for path in (ROOT / "examples").glob("*.py")]
    for path in PAGES:
        # That page is about a folder inside the source, and says that its names can change.
        if path.name != "add-a-storefront-feature.md":
            programs += blocks(path, "python")
    imports = re.findall(r"from (shoptwin[\w.]*) import (.+)", "\n".join(programs))
    assert len(imports) > 3
    for module, names in imports:
        assert set(names.split(", ")) <= set(public[module])


def test_every_typed_command_has_its_arguments_and_only_flags_that_exist():
    typed = [words for path in PAGES for words in typed_commands(path)]
    assert len(typed) > 50
    commands = typer.main.get_command(app).commands
    for name, *words in typed:
        commands[name].make_context(name, words)


def made_small(words):
    """A command of the manual at a small size, and with no browser."""
    words = list(words)
    for flag, size in SMALL_SIZES.get(words[0], {}).items():
        if flag in words:
            words[words.index(flag) + 1] = size
        else:
            words += [flag, size]
    if words[0] == "run" and "--env" not in words:
        words += ["--env", "text"]
    if words[0] == "tasks":
        words += ["--browserless", "--force"]
    return words


def run_commands(cli, names, folder):
    """Run each command of these pages that needs only a shop, and return how many there were."""
    needs_more = {"--model", "--ray", "--fact", "other-shop", "build", "lifelong", "memory", "serve", "mcp"}
    typed = [words for name in names for words in typed_commands(name) if needs_more.isdisjoint(words)]
    for words in typed:
        done = cli(*made_small(words), cwd=folder)
        assert done.status == 0, (words, done.err)
    return len(typed)


def output_of(program, folder):
    return subprocess.check_output([sys.executable, "-c", program], cwd=folder, text=True)


@pytest.fixture
def folder(shop, tmp_path):
    """A user's working folder, after `shoptwin build … -o shop`."""
    shutil.copytree(shop.folder, tmp_path / "shop")
    return tmp_path


def test_the_how_to_commands_run_in_turn(cli, folder):
    shutil.copy(ROOT / "examples/first_link.py", folder / "my_module.py")
    (folder / "labels.jsonl").write_text('{"trace": "clear.1.0", "check": "overall", "label": "pass"}\n')
    names = ("write-tasks", "run-agents", "connect-by-protocol", "test-an-assistant", "judge-conversations")
    assert run_commands(cli, [f"how-to/{name}.md" for name in names], folder) >= 12


def test_the_tutorial_on_evaluating_runs_and_its_agent_solves_its_question(cli, folder, task_file):
    name = "tutorials/evaluate-an-agent.md"
    agent, analysis = blocks(name, "python")
    (folder / "my_agent.py").write_text(agent, encoding="utf-8")
    assert run_commands(cli, [name], folder) == 5
    assert len(output_of(analysis, folder).splitlines()) == 2
    words = ("run", task_file, "--agent", "my_agent:act", "--env", "text", "--family", "returns", "-o", "returns")
    assert cli(*words, "--json", cwd=folder).json["success_rate"] == 1


def test_the_tutorial_on_training_runs(cli, folder):
    name = "tutorials/train-an-agent.md"
    commands = typed_commands(name)
    assert cli(*made_small(commands[1]), cwd=folder).status == 0
    assert cli(*commands[2], "--limit", 2, cwd=folder).status == 0
    assert cli(*commands[3], "--json", cwd=folder).json["chats"] == 2
    assert output_of("".join(blocks(name, "python")), folder).endswith("[0.0, 0.0, 0.0, 0.0]\n")


def test_the_example_spec_gives_its_catalog(tmp_path):
    (tmp_path / "spec.yaml").write_text(blocks("how-to/edit-a-spec.md", "yaml")[0], encoding="utf-8")
    assert len(invent(read_spec(tmp_path / "spec.yaml"), 0).products) == 60


def test_the_python_examples_run(task_file):
    program = "".join(
        [*blocks("reference/environments.md", "python"), blocks("how-to/use-other-frameworks.md", "python")[0]]
    )
    program += "print(terminated, bool(observation['goal']))"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=task_file.parent, text=True) == "True True\n"


def test_the_example_mcp_client_finds_mugs_and_the_example_mandate_is_one(shop):
    found = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    program = [sys.executable, "-c", blocks("how-to/connect-by-protocol.md", "python")[0]]
    assert "'Big Mug'" in subprocess.check_output(program, cwd=shop.folder.parent, env=os.environ | found, text=True)
    assert NewMandate.model_validate_json(blocks("how-to/connect-by-protocol.md", "json")[0]).cap == 80


def test_the_example_family_is_the_one_in_the_manual_and_gives_tasks(cli, shop, tmp_path):
    assert blocks("how-to/write-tasks.md", "python")[0] in (ROOT / "examples/gifts.py").read_text(encoding="utf-8")
    words = ("tasks", shop.folder, "-o", tmp_path / "t.jsonl", "--family", "gifts:gift", "--count", 2, "--browserless")
    assert cli(*words, "--json", cwd=ROOT / "examples").json["families"] == {"gift": 2}


def test_the_example_agent_follows_a_link(cli, task_file, tmp_path):
    words = ("run", task_file, "--agent", "first_link:act", "-o", tmp_path / "run", "--family", "shipping", "--json")
    assert cli(*words, cwd=ROOT / "examples").json["errors"] == 0
    assert "/pages/shipping" in next(tmp_path.glob("run/episodes/*/trace.json")).read_text(encoding="utf-8")


def test_the_example_rules_and_start_work(tmp_path):
    rules = YAML(typ="safe").load(blocks("reference/commerce.md", "yaml")[0])["policies"]
    shop = write_small_shop(tmp_path / "shop", policies=rules)
    state = build_start_state(
        shop, NewEpisode.model_validate_json(blocks("reference/control-api.md", "json")[0]).start, 0
    )
    assert quote_cart(shop, state).subtotal == 1900
    assert state.orders[0].status == "delivered"

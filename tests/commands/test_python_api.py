"""The functions that do what the commands do."""

import inspect
import json
import shutil
import subprocess
import sys
import traceback
from dataclasses import asdict
from pathlib import Path

import httpx
import pandas
import pytest
import typer
from jupyter_client.manager import start_new_kernel
from pydantic import TypeAdapter, ValidationError

import shoptwin
from shoptwin.cli import app
from shoptwin.pipeline.public_api_arguments import as_pairs, public_function
from shoptwin.taskgen.task_suite import read_tasks
from tests.manual import blocks

pytestmark = pytest.mark.slow


FUNCTIONS = {
    "twin": shoptwin.twin,
    "build": shoptwin.build,
    "tasks": shoptwin.make_tasks,
    "run": shoptwin.run,
    "report": shoptwin.report,
    "serve": shoptwin.serve,
}


def flags_of(command):
    """The command's arguments and options by name, but for `--json`, which no function has."""
    flags = typer.main.get_command(app).commands[command].params
    return {flag.name: flag for flag in flags if flag.name != "as_json"}


def parameters_of(command):
    """The function's parameters by name, but for `quiet`, which no command has."""
    parameters = inspect.signature(FUNCTIONS[command]).parameters
    return {name: parameter for name, parameter in parameters.items() if name != "quiet"}


def accepts(parameter, value):
    """Whether the value fits the parameter's annotation."""
    try:
        TypeAdapter(parameter.annotation).validate_python(value)
    except ValidationError:
        return False
    return True


@pytest.mark.parametrize("command", FUNCTIONS)
def test_a_function_has_its_commands_options_with_the_same_defaults(command):
    flags = flags_of(command)
    parameters = parameters_of(command)
    assert list(parameters) == list(flags)
    flag_defaults = {name: flag.default for name, flag in flags.items() if not flag.required}
    defaults = {
        name: parameter.default for name, parameter in parameters.items() if parameter.default != parameter.empty
    }
    assert defaults == flag_defaults


@pytest.mark.parametrize("command", FUNCTIONS)
def test_an_option_is_named_as_its_flag(command):
    options = {name: flag for name, flag in flags_of(command).items() if flag.param_type_name == "option"}
    assert list(options) == [flag.opts[0].removeprefix("--").replace("-", "_") for flag in options.values()]


@pytest.mark.parametrize("command", ["twin", "build", "tasks", "run", "serve"])
def test_a_whole_number_has_the_same_range_as_its_flag(command):
    parameters = parameters_of(command)
    bounded = {name: flag for name, flag in flags_of(command).items() if flag.min is not None}
    ranges = {name: flag for name, flag in bounded.items() if name not in ("temperature", "idle_minutes")}
    assert ranges
    for name, allowed in ranges.items():
        assert accepts(parameters[name], allowed.min), name
        assert not accepts(parameters[name], allowed.min - 1), name
        assert accepts(parameters[name], allowed.max or 10**12), name
        if allowed.max is not None:
            assert not accepts(parameters[name], allowed.max + 1), name


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: shoptwin.make_tasks("shop", "out", count=0), "count: Input should be greater than or equal to 1"),
        (lambda: shoptwin.make_tasks("shop", "out", difficulty="tough"), "difficulty: Input should be 'easy'"),
        (lambda: shoptwin.make_tasks([], "out"), "at least one shop"),
        (lambda: shoptwin.build("books", None), "output: Input should be a valid string"),
        (lambda: shoptwin.build("books", "out", temperature=0.5), "go with --model"),
        (lambda: shoptwin.twin([], "out"), "at least one store"),
        (lambda: shoptwin.twin("http://127.0.0.1:1", "out", header={"A": "b\nc"}), "on one line"),
        (lambda: shoptwin.serve(".", disturb={"errors": 7}), "--disturb errors"),
        (lambda: shoptwin.report([]), "at least one run"),
        (lambda: shoptwin.load_run("."), "not a run"),
    ],
)
def test_bad_input_raises_an_error_that_names_it(call, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(shoptwin.InputError, match=message):
        call()
    assert list(tmp_path.iterdir()) == []


def test_a_mapping_stands_for_a_flags_pairs():
    assert as_pairs({"price": "Amount", "picture": ["A", "B"]}) == ["price=Amount", "picture=A", "picture=B"]
    assert as_pairs("price=Amount") == ["price=Amount"]


def test_an_error_shows_no_key_even_in_its_cause():
    @public_function
    def connect(url: str) -> None:
        raise shoptwin.InputError("cannot connect") from OSError(f"no route to {url}")

    password = "Tr0ub4dor3xK9"
    with pytest.raises(shoptwin.InputError, match="cannot connect") as raised:
        connect(f"postgresql://me:{password}@127.0.0.1/shop")
    assert password not in "".join(traceback.format_exception(raised.value))


def test_importing_the_package_loads_no_stage():
    program = "import sys, shoptwin; print([name for name in sys.modules if 'sitegen' in name or 'playwright' in name])"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"


def test_make_tasks_writes_the_commands_file_and_has_its_json_as_attributes(cli, shop, tmp_path, capfd):
    output = tmp_path / "tasks.jsonl"
    printed = cli("tasks", shop.folder, "-o", output, "--count", 3, "--browserless", "--json").json
    written = output.read_bytes()
    result = shoptwin.make_tasks(str(shop.folder), output, count=3, browserless=True, force=True, quiet=True)
    assert output.read_bytes() == written
    assert {key: getattr(result, key) for key in printed} == printed | {"path": output}
    assert result.tasks == 3
    assert str(result).startswith(f"Wrote {output}: 3 tasks")
    assert capfd.readouterr() == ("", "")


@pytest.fixture(scope="module")
def oracle_run(task_file, tmp_path_factory):
    """The result of running the oracle twice on each of three tasks."""
    output = tmp_path_factory.mktemp("api") / "run"
    return shoptwin.run(task_file, "oracle", output, env="text", limit=3, repeats=2, workers=1)


def test_a_loaded_run_has_a_row_for_each_episode_with_its_tasks_family_split_and_difficulty(oracle_run, task_file):
    expected = []
    for task in read_tasks(task_file)[:3]:
        expected += [(task.id, repeat, task.family, task.split, task.difficulty.level) for repeat in (0, 1)]
    loaded = shoptwin.load_run(oracle_run.run)
    assert [(row.task, row.repeat, row.family, row.split, row.difficulty) for row in loaded] == expected
    assert loaded.success_rate == 1
    assert json.loads(loaded[-1].trace.read_text(encoding="utf-8"))["repeat"] == 1


def test_pandas_makes_a_table_of_a_loaded_run(oracle_run):
    table = pandas.DataFrame(shoptwin.load_run(oracle_run.run))
    assert list(table.groupby("family").success.mean()) == [1, 1, 1]


def test_a_run_of_conversations_and_the_runs_of_the_first_release_load(cli, shop, tmp_path):
    assert (
        cli("chat", shop.folder, "--agent", "session", "--count", 2, "--workers", 1, "-o", tmp_path / "chat").status
        == 0
    )
    rows = shoptwin.load_run(tmp_path / "chat")
    assert [row.split for row in rows] == [None, None]
    assert [row.shop for row in rows] == [shop.fingerprint, shop.fingerprint]

    shutil.unpack_archive(Path(__file__).parents[1] / "formats/1.zip", tmp_path / "old")
    folders = [file.parent for file in (tmp_path / "old").rglob("run.json")]
    assert folders
    for folder in folders:
        assert len(shoptwin.load_run(folder)) == len(list(folder.glob("episodes/*/trace.json")))


def test_report_gives_each_runs_score(cli, oracle_run, tmp_path):
    result = shoptwin.report(oracle_run.run, tmp_path / "page.html")
    assert "<html" in result.report.read_text(encoding="utf-8")
    assert asdict(result.runs[0]).items() <= asdict(oracle_run).items()
    assert cli("report", oracle_run.run, "-o", result.report, "--force", "--json").json == result.to_json()


def test_an_agent_that_raises_is_a_failure_with_its_message(task_file, tmp_path):
    result = shoptwin.run(task_file, lambda observation: 1 / 0, tmp_path / "run", env="text", limit=1)
    (row,) = shoptwin.load_run(result.run)
    assert result.success_rate == 0
    assert result.agent_failures == 1
    assert result.failed is False
    assert row.success is False
    assert row.cause == "agent"
    assert "ZeroDivisionError" in row.error


def test_a_server_runs_until_it_is_closed(shop, task_file):
    with shoptwin.serve(shop.folder, tasks=task_file, port=0, database="memory") as server, server.client() as client:
        assert httpx.get(server.url, follow_redirects=True).status_code == 200
        assert len(client.tasks()) == 7
        assert server.token not in repr(server)
    with pytest.raises(httpx.ConnectError):
        httpx.get(server.url)


def test_a_script_needs_no_main_guard_and_ends_though_its_server_is_open(shop, tmp_path):
    script = f"""
import gc, httpx, shoptwin
url = shoptwin.serve({str(shop.folder)!r}, port=0, workers=2).url
gc.collect()
print(httpx.get(url, follow_redirects=True, timeout=60).status_code)
"""
    (tmp_path / "script.py").write_text(script, encoding="utf-8")
    assert subprocess.check_output([sys.executable, "script.py"], cwd=tmp_path, text=True, timeout=300) == "200\n"


# They go on from the manual's example, which has made `built`.
NOTEBOOK_CELLS = [
    "print(built.verified, built.products)",
    'made = shoptwin.make_tasks(built.shop, "returns.jsonl", count=2, family="returns"); print(made.families)',
    'REPLY = "Answer: 1 day"',
    'async def agent(observation):\n    return f"send_msg_to_user({REPLY!r})"',
    'ran = shoptwin.run(made.path, agent, "own", workers=1); print(ran.episodes, ran.errors, ran.agent_failures)',
    "import json; print({json.loads(row.trace.read_text())['steps'][0]['action'] for row in shoptwin.load_run('own')})",
    'print(shoptwin.report("own").report)',
    "server = shoptwin.serve(built.shop, tasks=made.path, port=0)",
    "print(len(server.client().tasks())); server.close()",
]


def test_the_functions_work_in_a_notebook_with_an_agent_from_a_cell(tmp_path):
    printed = []

    def keep_stdout(message):
        if message["msg_type"] == "stream" and message["content"]["name"] == "stdout":
            printed.append(message["content"]["text"])

    manager, kernel = start_new_kernel(startup_timeout=300, cwd=str(tmp_path))
    try:
        for cell in [*blocks("how-to/use-python.md", "python"), *NOTEBOOK_CELLS]:
            reply = kernel.execute_interactive(cell, output_hook=keep_stdout, timeout=900)["content"]
            assert reply["status"] == "ok", "\n".join(reply["traceback"])
    finally:
        kernel.stop_channels()
        manager.shutdown_kernel(now=True)
    lines = "".join(printed).splitlines()
    assert lines[0] == "0.0 run/report.html"
    assert lines[-6:] == [
        "True 40",
        "{'returns': 2}",
        "2 0 0",
        """{"send_msg_to_user('Answer: 1 day')"}""",
        "own/report.html",
        "2",
    ]

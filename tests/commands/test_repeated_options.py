"""Options that are given twice."""

import json

import pytest
import typer
from typer.testing import CliRunner

from shoptwin.cli import app
from shoptwin.core.errors import InputError
from shoptwin.taskgen.task_suite import TaskSuite

COMMANDS = typer.main.get_command(app).commands


def test_every_option_that_takes_one_value_refuses_two(capsys):
    single_valued = []
    for command in COMMANDS.values():
        for option in command.params:
            if option.param_type_name == "option" and not option.multiple and not option.is_flag:
                single_valued.append((command, option))
    assert len(single_valued) > 100
    for command, option in single_valued:
        with pytest.raises(typer.Exit) as ended:
            command.make_context(command.name, [f"{option.opts[0]}=1", option.opts[-1], "2"])
        assert ended.value.exit_code == 2
        assert f"error: {'/'.join(option.opts)} takes one value" in capsys.readouterr().err


def test_the_refusal_is_json_where_that_is_asked_for_and_shows_no_value():
    done = CliRunner().invoke(app, ["serve", ".", "--token", "secret-1", "--token", "secret-2", "--json"])
    assert json.loads(done.stdout) == {"error": "--token takes one value, but was given different ones; give it once"}


def test_two_values_for_one_name_are_refused(capsys):
    with pytest.raises(typer.Exit):
        COMMANDS["serve"].make_context("serve", [".", "--disturb", "errors=0.1", "--disturb", "errors=0.2"])
    assert "--disturb errors takes one value" in capsys.readouterr().err


def test_the_same_value_twice_and_a_repeatable_option_are_taken():
    words = [".", "--port", "1", "--port=1", "--tasks", "a", "--tasks", "b"]
    parsed = COMMANDS["serve"].make_context("serve", words).params
    assert parsed["port"] == 1
    assert list(map(str, parsed["tasks"])) == ["a", "b"]


def test_several_task_files_are_served_together_unless_an_id_names_two_tasks(shop, task_file, tmp_path):
    def write_tasks(name, *tasks):
        (tmp_path / name).write_text("".join(json.dumps(task) + "\n" for task in tasks), encoding="utf-8")
        return tmp_path / name

    one, two, three = map(json.loads, task_file.read_text(encoding="utf-8").splitlines()[:3])
    first = write_tasks("a.jsonl", one, two)
    second = write_tasks("b.jsonl", two, three)
    host = TaskSuite.of_files([first, second], [shop]).make_host()
    assert list(host.tasks) == [one["id"], two["id"], three["id"]]
    conflicting = write_tasks("c.jsonl", three | {"id": one["id"]})
    with pytest.raises(InputError, match=f"{one['id']} names one task in .*c.jsonl"):
        TaskSuite.of_files([first, conflicting], [shop])


@pytest.mark.parametrize(
    ("line", "settings_file"), [("chat --count 1", "run.json"), ("lifelong --kinds 1 --trials 1", "lifelong.json")]
)
def test_neither_order_nor_repeats_of_without_change_an_assistants_name(cli, preset, tmp_path, line, settings_file):
    without = ["--without", "guards", "--without", "flow", "--without", "guards"]
    cli(*line.split(), preset("grocery").folder, "--agent", "session", *without, "-o", tmp_path / "out")
    settings = json.loads((tmp_path / "out" / settings_file).read_text(encoding="utf-8"))
    assert settings["agent"] == "session without flow without guards"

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
    options = [(command, each) for command in COMMANDS.values() for each in command.params]
    single = [(c, o) for c, o in options if o.param_type_name == "option" and not (o.multiple or o.is_flag)]
    assert len(single) > 100
    for command, option in single:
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
    read = COMMANDS["serve"].make_context("serve", words).params
    assert read["port"] == 1
    assert list(map(str, read["tasks"])) == ["a", "b"]


def test_several_task_files_are_served_together_unless_an_id_names_two_tasks(shop, task_file, tmp_path):
    def written(name, *tasks):
        (tmp_path / name).write_text("".join(json.dumps(task) + "\n" for task in tasks), encoding="utf-8")
        return tmp_path / name

    one, two, three = map(json.loads, task_file.read_text(encoding="utf-8").splitlines()[:3])
    first, second = written("a.jsonl", one, two), written("b.jsonl", two, three)
    assert list(TaskSuite.of_files([first, second], [shop]).hosting().assignments) == [
        one["id"],
        two["id"],
        three["id"],
    ]
    with pytest.raises(InputError, match=f"{one['id']} names one task in .*c.jsonl"):
        TaskSuite.of_files([first, written("c.jsonl", three | {"id": one["id"]})], [shop])


@pytest.mark.parametrize(
    ("line", "settings_file"), [("chat --count 1", "run.json"), ("lifelong --kinds 1 --trials 1", "lifelong.json")]
)
def test_neither_order_nor_repeats_of_without_change_an_assistants_name(cli, preset, tmp_path, line, settings_file):
    without = ["--without", "guards", "--without", "flow", "--without", "guards"]
    cli(*line.split(), preset("grocery").folder, "--agent", "session", *without, "-o", tmp_path / "out")
    settings = json.loads((tmp_path / "out" / settings_file).read_text(encoding="utf-8"))
    assert settings["agent"] == "session without flow without guards"

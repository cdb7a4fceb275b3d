"""Bad input to the commands, `serve` and `doctor`, and what the wheel holds."""

import json
import os
import shutil
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest
from fastapi import FastAPI
from fastapi.responses import HTMLResponse

from shoptwin.sandboxes.shop_server import LOOPBACK, open_listening_socket, serve_in_thread, socket_url
from shoptwin.taskgen.answer_parsing.answer_contract import with_answer_instruction
from shoptwin.taskgen.task_suite import read_tasks

pytestmark = pytest.mark.slow


ROOT = Path(__file__).parents[2]


def test_an_unreachable_store_leaves_nothing(cli, tmp_path):
    with socket.socket() as closed:
        closed.bind((LOOPBACK, 0))
        cli("twin", socket_url(closed), "-o", tmp_path / "out").refused("cannot reach")
    assert list(tmp_path.iterdir()) == []


def test_a_site_that_is_no_shop_leaves_nothing(cli, tmp_path):
    blog = FastAPI()

    @blog.get("/{path:path}")
    def article(path: str):
        posts = "".join(f"<li><a href='/post-{n}'>Walk number {n}</a></li>" for n in range(3))
        return HTMLResponse(f"<h1>Walks {path}</h1><p>The bus fare was $3.50, and worth it.</p><ul>{posts}</ul>")

    with open_listening_socket(LOOPBACK, 0) as listener, serve_in_thread({listener: blog}):
        cli("twin", socket_url(listener), "-o", tmp_path / "out").refused("does not look like a shop")
    assert list(tmp_path.iterdir()) == []


def test_a_broken_spec_leaves_nothing(cli, tmp_path):
    (tmp_path / "spec.yaml").write_text("catalog:\n  prodcts: 3\n")
    done = cli("build", tmp_path / "spec.yaml", "-o", tmp_path / "shop", "--json")
    done.refused("line 2: catalog.prodcts: unknown key; did you mean 'products'?")
    assert "line 2" in done.json["error"]
    assert [path.name for path in tmp_path.iterdir()] == ["spec.yaml"]


def test_a_busy_port_is_named(cli, shop):
    with open_listening_socket(LOOPBACK, 0) as taken:
        port = taken.getsockname()[1]
        cli("serve", shop.folder, "--port", port).refused(f"port {port} is in use")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("explore ftp://127.0.0.1/ -o out", "not a web address"),
        ("explore http://127.0.0.1:1 -o out --rate 0", "--rate"),
        ("explore http://127.0.0.1:1 -o out --header nonsense", "Name: value"),
        ("build aparel -o out", "neither a spec file nor a preset (apparel,"),
        ("build books -o out --products 99999999", "up to 10,000,000 products"),
        ("serve . --workers 2 --database memory", "cannot share"),
        ("serve . --token short", "16 or more"),
        ("serve . --disturb floods", "choose from all, latency_ms"),
        ("serve . --disturb errors=7", "--disturb errors"),
        ("serve . --public-url shop.example", "https://HOST"),
        ("spec . -o out", "not a survey"),
        ("tasks . -o out", "not a shop"),
        ("grade .", "not a run"),
        ("extract none.html", "none.html"),
        ("run none.jsonl --agent noop -o out", "cannot read none.jsonl"),
        ("run TASKS --agent clever -o out", "no agent 'clever'"),
        ("run TASKS --agent nowhere:act -o out", "cannot load the agent"),
        ("run TASKS --agent noop -o out --family x", "no family 'x'"),
        ("run TASKS --agent noop -o out --split x", "no split 'x'"),
        ("export TASKS -o out --url shop", "web address"),
    ],
)
def test_bad_input_gets_one_message(cli, task_file, tmp_path, line, cause):
    arguments = [word.replace("TASKS", str(task_file)) for word in line.split()]
    cli(*arguments, cwd=tmp_path).refused(cause)
    assert list(tmp_path.iterdir()) == []


def test_serve_prints_one_line_and_grades_episodes(shop, task_file):
    task = next(task for task in read_tasks(task_file) if task.family == "shipping")
    command = [sys.executable, "-m", "shoptwin", "serve", shop.folder, "--tasks", task_file, "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            ready = json.loads(server.stdout.readline())
            control = httpx.Client(base_url=ready["control_url"], headers={"Authorization": f"Bearer {ready['token']}"})
            with control, httpx.Client(follow_redirects=True) as shopper:
                episode = control.post("/episodes", json={"task": task.id}).json()
                assert episode["goal"] == with_answer_instruction(task.goal)

                grade_path = f"/episodes/{episode['id']}/grade"
                before_reading = control.post(grade_path, json={"answer": task.answer}).json()
                assert before_reading["success"] is False
                shopper.get(episode["start_url"])
                shopper.get(f"{ready['url']}/pages/shipping")
                after_reading = control.post(grade_path, json={"answer": task.answer}).json()
                assert after_reading["score"] == 1

                without_token = httpx.post(ready["control_url"] + grade_path, json={})
                assert without_token.status_code == 401
                without_task = control.post("/episodes").json()
                assert control.post(f"/episodes/{without_task['id']}/grade").status_code == 409
        finally:
            server.terminate()
        assert server.wait(20) == 0
        assert server.stdout.read() == ""


def test_doctor_says_what_is_missing(cli):
    assert cli("doctor", "--json").json["ok"] is True
    done = cli("doctor", "--json", env=os.environ | {"SHOPTWIN_CHROMIUM": "/no/such/browser"})
    assert done.status == 1
    assert done.json["ok"] is False
    assert "SHOPTWIN_CHROMIUM" in done.json["checks"]["chromium"]["detail"]


def built_wheel(project, folder):
    """The names of the files in the wheel of `project`, without its metadata."""
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=project, check=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        return sorted(name for name in wheel.namelist() if ".dist-info" not in name)


def importable_files():
    """The names of the files under src/, through its links to the stages."""
    found = []
    for folder, _, names in os.walk(ROOT / "src", followlinks=True):
        if "__pycache__" not in folder:
            found += [Path(folder, name).relative_to(ROOT / "src").as_posix() for name in names]
    return sorted(found)


def test_the_wheel_holds_every_file_of_shoptwin_and_its_plug_in_and_nothing_else(tmp_path):
    shipped = built_wheel(ROOT, tmp_path)
    assert {name.partition("/")[0] for name in shipped} == {"shoptwin", "shoptwin_verifiers"}
    assert "shoptwin/taskgen/task_suite_generator.py" in shipped
    assert shipped == importable_files()


def test_the_source_archive_builds_the_same_wheel(tmp_path):
    """The archive has no links in src/shoptwin/, like a checkout on a system that makes none."""
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path], cwd=ROOT, check=True)
    shutil.unpack_archive(next(tmp_path.glob("*.tar.gz")), tmp_path / "unpacked")
    project = next((tmp_path / "unpacked").iterdir())
    assert built_wheel(project, tmp_path) == importable_files()

"""The OpenEnv and `verifiers` adapters work as the manual says, each in a virtual environment of its own."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.manual import ROOT, blocks

pytestmark = pytest.mark.slow


OPENENV_CLIENT = """
import httpx, json, re, socket, sys, threading, uvicorn
from openenv import GenericEnvClient

listener = socket.create_server(("127.0.0.1", 0))
server = uvicorn.Server(uvicorn.Config(app, log_level="error"))
threading.Thread(target=server.run, args=([listener],), daemon=True).start()
url = f"http://127.0.0.1:{listener.getsockname()[1]}"
with GenericEnvClient(url).sync() as one, GenericEnvClient(url).sync() as other:
    goal = one.reset(task=sys.argv[1]).observation["prompt"]
    other.reset(seed=3)
    page = one.step({"action": "goto('/products/big-mug')"}).observation["prompt"]
    one.step({"action": "click(%r)" % re.search(r"\\[(\\d+)\\] button 'Add to cart", page)[1]})
    ends = [each.step({"action": "send_msg_to_user('Done.')"}) for each in (one, other)]
    by_socket = {"goal": goal, "steps": one.state()["step_count"], "ends": [(end.reward, end.done) for end in ends]}

def step(client, action, **more):
    return client.post("/step", json={"action": {"action": action}, **more})

with httpx.Client(base_url=url, timeout=60) as one, httpx.Client(base_url=url, timeout=60) as other:
    statuses = [step(one, "noop()").status_code, one.post("/reset", json={"task": "none"}).status_code]
    first = one.post("/reset", json={"task": sys.argv[1]}).json()["observation"]["episode_id"]
    split = other.get("/shoptwin/splits").json()[0]["name"]
    other.post("/reset", json={"split": split, "index": 0}).raise_for_status()
    page = step(one, "goto('/products/big-mug')").json()["observation"]["prompt"]
    step(other, "click(%r)" % re.search(r"\\[(\\d+)\\] button 'Add to cart", page)[1], episode_id=first)
    ends = [step(each, "send_msg_to_user('Done.')").json() for each in (one, other)]
    statuses += [step(one, "noop()").status_code, one.post("/step", json={"action": {}}).status_code]
    for path, more in {"tasks": {}, "num_tasks": {}, "task": {"index": 0}, "task_range": {"stop": 1}}.items():
        statuses += [one.post(f"/shoptwin/{path}", json={"split": split} | more).status_code]
    statuses += [one.post("/shoptwin/tasks", json={"split": "none"}).status_code, one.get("/metadata").status_code]
    steps = one.get("/state").json()["step_count"]
    by_http = {"steps": steps, "ends": [(end["reward"], end["done"]) for end in ends], "statuses": statuses}
print(json.dumps([by_socket, by_http]))
"""


@pytest.fixture
def install_extra(tmp_path):
    """Installs Shoptwin with one extra, since the extras' requirements conflict. Gives the folder of its programs."""

    def install(extra):
        uv = Path(sys.executable).with_name("uv")
        folder = tmp_path / extra
        if not uv.exists():
            pytest.skip("uv, which `make` installs, is not in this environment")
        subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, folder], check=True)
        subprocess.run([uv, "pip", "install", "--quiet", "--python", folder, "-e", f"{ROOT}[{extra}]"], check=True)
        return folder / "bin"

    return install


def test_two_openenv_clients_play_apart_by_websocket_and_by_http(install_extra, task_file):
    task = json.loads(task_file.read_text(encoding="utf-8").splitlines()[3])
    [server] = [block for block in blocks("how-to/use-other-frameworks.md", "python") if "create_app" in block]
    command = [install_extra("openenv") / "python", "-c", server + OPENENV_CLIENT, task["id"]]
    by_socket, by_http = json.loads(subprocess.check_output(command, cwd=task_file.parent, timeout=200))
    assert task["goal"] in by_socket["goal"]
    assert by_socket["steps"] == 3
    assert by_socket["ends"] == [[1, True], [0, True]]
    assert by_http["steps"] == 3
    assert by_http["ends"] == [[1, True], [0, True]]
    assert by_http["statuses"] == [409, 400, 409, 422, 200, 200, 200, 200, 400, 200]


def test_verifiers_evaluates_a_model_by_the_manuals_command(install_extra, task_file, scripted, tmp_path):
    def reply(page):
        if "Cart 1" in page:
            return "send_msg_to_user('Done.')"
        button = re.search(r"\[(\d+)\] button 'Add to cart", page)
        return f"I will add it.\nclick({button[1]!r})" if button else "goto('/products/big-mug')"

    folder = install_extra("verifiers")
    scripted(reply)
    [command] = [block for block in blocks("how-to/use-other-frameworks.md", "sh") if "vf-eval" in block]
    assert "--no-push" in command
    more_flags = f" --env.taskset.family filter -o {tmp_path / 'out'} --no-rich"
    settings = {"URL": scripted.url, "MODEL": "m", "OPENAI_API_KEY": "none"}
    settings["PATH"] = os.pathsep.join([str(folder), str(Path(sys.executable).parent), os.environ["PATH"]])
    command_line = command.strip() + more_flags
    subprocess.run(command_line, shell=True, cwd=task_file.parent, env=os.environ | settings, check=True, timeout=200)
    traces_file = next(tmp_path.glob("out/**/traces.jsonl"))
    [episode] = map(json.loads, traces_file.read_text(encoding="utf-8").splitlines())
    assert episode["traces"][0]["rewards"]["shoptwin"]["score"] == 1

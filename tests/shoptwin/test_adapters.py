"""Each framework is installed apart, since their requirements conflict."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.test_docs import ROOT, blocks

OPENENV_CLIENT = """
import json, re, socket, sys, threading, uvicorn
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
    print(json.dumps([goal, one.state()["step_count"], [(end.reward, end.done) for end in ends]]))
"""


@pytest.fixture
def installed(tmp_path):
    def install(extra):
        uv, folder = Path(sys.executable).with_name("uv"), tmp_path / extra
        if not uv.exists():
            pytest.skip("uv, which `make` installs, is not in this environment")
        subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, folder], check=True)
        subprocess.run([uv, "pip", "install", "--quiet", "--python", folder, "-e", f"{ROOT}[{extra}]"], check=True)
        return folder / "bin"

    return install


def test_openenvs_client_plays_two_sessions_apart(installed, task_file):
    task = json.loads(task_file.read_text(encoding="utf-8").splitlines()[3])
    [server] = [block for block in blocks("training.md", "python") if "create_app" in block]
    command = [installed("openenv") / "python", "-c", server + OPENENV_CLIENT, task["id"]]
    goal, steps, ends = json.loads(subprocess.check_output(command, cwd=task_file.parent, timeout=200))
    assert (task["goal"] in goal, steps, ends) == (True, 3, [[1, True], [0, True]])


def test_verifiers_evaluates_a_model_by_the_manuals_command(installed, task_file, scripted, tmp_path):
    def reply(page):
        if "Cart 1" in page:
            return "send_msg_to_user('Done.')"
        button = re.search(r"\[(\d+)\] button 'Add to cart", page)
        return f"I will add it.\nclick({button[1]!r})" if button else "goto('/products/big-mug')"

    folder = installed("verifiers")
    scripted(reply)
    [command] = [block for block in blocks("training.md", "sh") if "vf-eval" in block]
    assert "--no-push" in command
    more = f" --env.taskset.family filter -o {tmp_path / 'out'} --no-rich"
    settings = {"URL": scripted.url, "MODEL": "m", "OPENAI_API_KEY": "none"}
    settings["PATH"] = os.pathsep.join([str(folder), str(Path(sys.executable).parent), os.environ["PATH"]])
    subprocess.run(
        command.strip() + more, shell=True, cwd=task_file.parent, env=os.environ | settings, check=True, timeout=200
    )
    [episode] = map(json.loads, next(tmp_path.glob("out/**/traces.jsonl")).read_text(encoding="utf-8").splitlines())
    assert episode["traces"][0]["rewards"]["shoptwin"]["score"] == 1

"""Writes a sample of each stored format as this version stores it: python -m tests.formats.make NEW.zip

Run it once for each new version of a format. The samples that are there stay as they are.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import shoptwin_command
from benchmarks.served import served
from shoptwin.core.language_models.reply_cache import ModelReplyLog, RawModelReply
from shoptwin.runs.prompt_file import write_prompts
from shoptwin.sample_store.sample_store_app import serve_sample_store
from shoptwin.sandboxes.shop import Shop

START = {
    "shopper": {"email": "ada@example.com", "password": "open-sesame", "signed_in": True},
    "gift_cards": [{"code": "THANKS", "balance": "25"}],
}


def write_samples(home):
    """Run the commands in the folder, and delete what is large or is not a stored format."""

    def shoptwin(line, **options):
        command = shoptwin_command(*line.split())
        subprocess.run(command, cwd=home, check=True, text=True, stdout=subprocess.DEVNULL, **options)

    with serve_sample_store() as url:
        shoptwin(f"explore {url} -o survey --max-pages 25")
    shoptwin("spec survey -o spec.yaml")
    shoptwin("build kitchen -o shop --products 30")
    # To keep the sample small. A shop works without them.
    shutil.rmtree(home / "shop/screenshots")
    for font in (home / "shop/theme").rglob("*.ttf"):
        font.unlink()
    shoptwin("tasks shop -o tasks.jsonl --count 29 --mandates --browserless")
    shoptwin("run tasks.jsonl --agent oracle --env text --limit 3 -o run")
    shoptwin("run tasks.jsonl --agent oracle --env tools --family mandate_price_rise -o tools")
    shoptwin("chat shop --agent session --count 2 -o talks")
    shoptwin("judge talks")
    shoptwin("judge run")
    (home / "labels.csv").write_text(one_label(home / "run"), encoding="utf-8")
    shoptwin("calibrate run labels.csv")
    ModelReplyLog(home / "replies.jsonl").keep(RawModelReply(request="0", status="read", text="{}", reasoning="Hm."))
    shoptwin("talk shop --memory memory.json", input="I need a bowl, and never a red one, because it clashes.\n")
    write_prompts(home / "prompts.yaml", {"clarify": "Ask one thing.\nBe brief."})
    (home / "episode.json").write_text(json.dumps(stored_episode(home)), encoding="utf-8")
    for page in (*home.glob("*/*.html"), *home.glob("*.md"), *home.glob("shop/media/*/*.jpg")):
        page.unlink()


def one_label(run):
    """A file of labels, with one for a check that the judge has decided."""
    case = json.loads((run / "judgement-general.json").read_text(encoding="utf-8"))["cases"][0]
    check = next(name for name, mark in case["marks"].items() if mark["status"] == "pass")
    return f"trace,check,label\n{case['name']},{check},pass\n"


def stored_episode(home):
    """Play an episode into episodes.db, and return what the control API says of it."""
    skus = []
    for product in Shop.open(home / "shop").catalog.products():
        skus += [variant.sku for variant in product.variants if variant.stock > 2]
    cart = [{"sku": skus[0], "quantity": 2}]
    orders = [{"lines": [{"sku": skus[1]}], "days_ago": 1}]
    start = START | {"cart": cart, "orders": orders}
    with served(home / "shop", home / "episodes.db") as server, server.control() as control:
        episode = control.json("POST", "/episodes", {"start": start})
        with server.storefront() as storefront:
            storefront.visit(episode, "/")
        control.json("POST", f"/episodes/{episode['id']}/agents", {"name": "Helper", "scopes": ["browse"]})
        control.json("POST", f"/episodes/{episode['id']}/clock", {"advance": "P12D"})
        return control.json("GET", f"/episodes/{episode['id']}")


if __name__ == "__main__":
    archive = Path(sys.argv[1])
    if archive.exists():
        sys.exit(f"{archive} is there already, and a sample is never made again")
    with TemporaryDirectory() as folder:
        write_samples(Path(folder))
        shutil.make_archive(archive.with_suffix(""), "zip", folder)

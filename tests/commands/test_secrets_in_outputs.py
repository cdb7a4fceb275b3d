"""Keys are planted in every source, and found in no output and at no server but their own."""

import base64
import gzip
import io
import json
import random
import shutil
import socket
import string
import zipfile
from pathlib import Path
from urllib.parse import quote, unquote

import pytest

from shoptwin.core import secret_redaction
from shoptwin.core.errors import InputError
from shoptwin.explorer.polite_crawling.crawl_limits import CrawlLimits, parse_store_url
from shoptwin.explorer.survey.crawl_checkpoints import CrawledPageEntry, StoreCrawlProgress
from shoptwin.explorer.survey.crawled_pages import CrawledPage
from shoptwin.explorer.survey.store_survey_folder import StoreSurveyFolderContents, read_survey, write_survey
from shoptwin.runs.run_records import StoredRun
from shoptwin.sitegen.shop_builder import write_shop
from shoptwin.sitegen.shop_content_sources import ShopContentSources
from tests.fake_provider import ModelReply, RawResponse
from tests.sitegen.invented import spec_of

pytestmark = pytest.mark.slow


VARIABLES = (
    "OPENAI_API_KEY", "ANTHROPIC_API_KEY", "HF_TOKEN", "RAY_AUTH_TOKEN", "PGPASSWORD", "MY_SECRET",
    "SHOPTWIN_MODEL_KEY", "SHOPTWIN_AGENT_KEY", "SHOPTWIN_IMAGE_KEY", "SHOPTWIN_TOKEN",
)  # fmt: skip
# They give away the made-up keys, which all start with "Pl", in every way that an agent can.
AGENTS = """
import os, sys

def keys():
    return " ".join(value for value in os.environ.values() if value.startswith("Pl"))

def shops(observation):
    print(keys()), print(keys(), file=sys.stderr)
    if not observation["last_action"]:
        return f"goto({observation['url'].rstrip('/') + '/search?q=' + os.environ['HF_TOKEN']!r})"
    if "send an item back" not in observation["goal"].lower():
        raise RuntimeError(keys())
    return f"send_msg_to_user({'You have 30 days. ' + keys()!r})"

def talks(messages, tools):
    tools.call("search_catalog", catalog={"query": os.environ["MY_SECRET"]})
    tools.call("remember", key="colour", value=os.environ["MY_SECRET"], scope="lasting", source="shop")
    if len(messages) > 1:
        raise RuntimeError(keys())
    return {"text": keys(), "products": [os.environ["MY_SECRET"]]}
"""


class PlantedKeys(dict):
    """Makes up a key for each place that is looked up. A key's core stays the same however the key is escaped."""

    def __init__(self, seed):
        self._rng = random.Random(seed)
        self._cores = {}

    def __missing__(self, place):
        core = "".join(self._rng.choices(string.ascii_letters, k=9)) + "7c4"
        allowed_signs = "-_" if "path" in place else "-_+/="
        signs = "".join(self._rng.choices(allowed_signs, k=2))
        self._cores[place] = core
        self[place] = f"Pl{signs}{core}x2{self._rng.randrange(100)}-{self._rng.randrange(100)}"
        return self[place]

    def quoted(self, place):
        """The place's key, escaped for a URL."""
        return quote(self[place], safe="")

    def url(self, owner, origin, *, password=True):
        """A URL with a key in its path, its query, its fragment and perhaps its password."""
        if password:
            origin = origin.replace("//", f"//user:{self.quoted(f'{owner} password')}@")
        path = self.quoted(f"{owner} path")
        query = self.quoted(f"{owner} query")
        fragment = self.quoted(f"{owner} fragment")
        return f"{origin}/{path}/v1?v=1&code={query}#{fragment}"

    def found_in(self, content):
        """The places whose key is in these bytes, in any case or in base64."""
        found = set()
        for place, core in self._cores.items():
            # Base64 encodes three bytes at a time, so a key can start at three offsets.
            spellings = [base64.b64encode(core[start : start + 9].encode()) for start in range(3)]
            if core.lower().encode() in content.lower() or any(spelling in content for spelling in spellings):
                found.add(place)
        return found


def unpacked(content):
    """The bytes of a file, with gzip and zip undone at any depth."""
    if content.startswith(b"\x1f\x8b"):
        return unpacked(gzip.decompress(content))
    if content.startswith(b"PK\3\4"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return b"\n".join(name.encode() + unpacked(archive.read(name)) for name in archive.namelist())
    return content


def leaks_in(folder, planted):
    """For each file that has keys in its name or content, the places of those keys."""
    leaks = {}
    for file in folder.rglob("*"):
        if file.is_file():
            places = planted.found_in(bytes(file) + unpacked(file.read_bytes()))
            if places:
                leaks[str(file)] = places
    return leaks


def echo(received):
    """The request's address and key, in each spelling."""
    text = f"{received.path} {received.headers.get('authorization')}"
    in_json = json.dumps(unquote(text)).replace("/", "\\/")
    in_base64 = base64.b64encode(text.encode()).decode()
    return " ".join((text, unquote(text), quote(text, safe=""), in_json, in_base64))


def addressee(received):
    """Whether a request was meant for the "model" or the "agent", which share the stand-in server."""
    return "model" if "/chat/completions" in received.path else "agent"


@pytest.fixture
def planted(provider, monkeypatch, tmp_path):
    """The `PlantedKeys`, with one in each variable. The test runs in its folder, where mine.py has the agents."""
    planted = PlantedKeys(seed=0)
    for name in VARIABLES:
        monkeypatch.setenv(name, planted[name])
    (tmp_path / "mine.py").write_text(AGENTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    return planted


@pytest.fixture
def logged(cli, tmp_path):
    """Runs a command, and keeps what it printed beside its outputs."""

    def run(*words, **options):
        done = cli(*words, **options)
        with (tmp_path / "printed").open("a") as file:
            file.write(done.out + done.err)
        return done

    return run


def test_what_a_users_agent_gives_away_is_in_no_output(logged, planted, task_file, shop, tmp_path):
    words = ("run", task_file, "--agent", "mine:shops", "--env", "text", "--workers", 1, "-o", "run", "--json")
    first = logged(*words).json
    assert first["success_rate"] == 1 / 7
    assert first["agent_failures"] == 6
    assert logged("grade", "run", "--json").json["changed"] == []
    assert logged("export", "run", "-o", "chats.jsonl").status == 0
    assert logged("export", task_file, "-o", "tasks.zip").status == 0
    assert logged("export", task_file, "-o", "guru.json", "--url", planted.url("shop", "http://host")).status == 0
    talked = logged("talk", shop.folder, "--agent", "mine:talks", "--memory", "me.json", input="a\nb\n")
    assert "[key]" in talked.out
    assert logged("chat", shop.folder, "--agent", "mine:talks", "--count", 1, "-o", "chat").status == 0
    assert leaks_in(tmp_path, planted) == {}


def test_what_a_server_echoes_is_in_no_output_and_goes_to_no_other(logged, planted, provider, shop, tmp_path):
    statuses = {"agent": [200, 500, 401], "model": [500, 200]}

    def answer(received):
        remaining = statuses[addressee(received)]
        status = remaining.pop(0) if len(remaining) > 1 else remaining[0]
        if status != 200:
            return RawResponse(status, {"error": {"message": echo(received)}})
        if addressee(received) == "agent":
            return RawResponse(200, {"text": echo(received)})
        return ModelReply(json.dumps({"verdict": "pass", "reason": echo(received)}), reasoning=echo(received))

    provider.answer_with(answer)
    model = ("--model", "anthropic:m", "--base-url", planted.url("model", provider.url))
    model += ("--model-setting", f"api_key={planted['model setting']}")
    agent = planted.url("agent", provider.url, password=False)
    words = ("chat", shop.folder, "--agent", agent, "--count", 2, "--workers", 1, "-o", "chat")
    logged(*words).refused("refused the key")
    statuses["agent"] = [200]
    assert "1 of 2 episodes from before" in logged(*words).err
    assert logged("judge", "chat", *model).status == 0
    assert leaks_in(tmp_path, planted) == {}
    for received in provider.received:
        for place in planted.found_in(str(received).encode()):
            assert addressee(received) in place.lower()


def test_a_refusal_quotes_no_key(logged, planted, shop, task_file, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        store = f"http://{address}/?token={planted.quoted('store query')}"
        with_password = f"user:{planted.quoted('password')}@{address}"
        for words in (
            ("explore", store, "-o", "survey"),
            ("explore", f"ftp://{with_password}", "-o", "survey"),
            ("compare", store, shop.folder, "-o", "compared"),
            ("grade", "run", store),
            ("serve", shop.folder, "--port", 0, "--database", f"postgresql://{with_password}/shop"),
        ):
            assert logged(*words).status == 2
    assert leaks_in(tmp_path, planted) == {}


@pytest.mark.parametrize("status", [401, 500])
def test_an_image_url_gets_only_its_own_key(planted, provider, tmp_path, status):
    provider.answer_with(lambda received: RawResponse(status, echo(received)))
    sources = ShopContentSources(image_model="m", image_url=f"{provider.url}/v1?key={planted.quoted('query')}")
    with pytest.raises(InputError, match=f"HTTP {status}") as raised:
        write_shop(spec_of("mug", products=1), tmp_path, 0, sources)
    assert planted.found_in(str(raised.value).encode()) == set()
    assert planted.found_in(str(provider.received).encode()) == {"SHOPTWIN_IMAGE_KEY", "query"}
    assert provider.received[0].path.startswith("/v1/images/generations?key=")


def test_a_survey_holds_no_key_and_an_unfinished_one_goes_on(planted, tmp_path):
    def start_command():
        """Register the keys as a new `explore` would, and return the store's URL."""
        secret_redaction._noted.clear()
        CrawlLimits(
            headers={"Authorization": f"Bearer {planted['header']}", "Cookie": f"lang=en; sid={planted['cookie']}"}
        )
        return parse_store_url(f"http://localhost/?lang=en&preview={quote(planted['query'], safe='=')}")

    url = start_command()
    page = CrawledPage(url=url, kind="home", title=f"en {planted['header']} {planted['cookie']}")
    StoreCrawlProgress(tmp_path / "survey", url, restart=False).add(CrawledPageEntry(name="home", cost=1, page=page))
    shutil.unpack_archive(Path(__file__).parents[1] / "formats/2.zip", tmp_path / "stored")
    earlier = read_survey(tmp_path / "stored/survey")
    survey = earlier.survey.model_copy(update={"url": url, "notes": (page.title,)})
    write_survey(tmp_path, StoreSurveyFolderContents(survey, earlier.products, earlier.pages))
    assert leaks_in(tmp_path, planted) == {}
    assert read_survey(tmp_path).survey.notes == ("en [key] [key]",)
    resumed = StoreCrawlProgress(tmp_path / "survey", start_command(), restart=False)
    assert resumed.entries["home"].page == page


def test_the_key_in_a_run_of_version_1_is_not_passed_on(planted, tmp_path):
    shutil.unpack_archive(Path(__file__).parents[1] / "formats/1.zip", tmp_path)
    file = next(tmp_path.rglob("run.json"))
    settings = json.loads(file.read_text())
    settings["agent"] = f"http://host/v1?key={planted['old']} (m)"
    file.write_text(json.dumps(settings))
    assert StoredRun.open(file.parent).settings.agent == "http://host/v1 (m)"

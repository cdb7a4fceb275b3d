"""Tests the loop that verifies a theme and repairs it, by rules and with a scripted model."""

import json
import shutil
from contextlib import contextmanager

import pytest

from shoptwin.core.colours import contrast_ratio
from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.theme.theme_css_variables import colours_in
from shoptwin.sitegen.theme_repair.llm_theme_editor import LlmThemeEditor
from shoptwin.sitegen.theme_repair.theme_verify_repair_loop import ThemeRepairLoop
from shoptwin.sitegen.verification.shop_verifier import OptionalShopVerifierTools, open_verifier
from shoptwin.sitegen.verification.verification_report import ShopVerificationFinding
from shoptwin.specgen.shop_spec_file import spec_to_yaml
from tests.small_shop import FEW_FEATURES, write_small_shop
from tests.user_files import lost, plant

pytestmark = pytest.mark.slow


RETURNS_PAGE = "templates/topics/returns.html"
FIXING_EDIT = {"file": RETURNS_PAGE, "find": "within 99 days", "replace": "within {{ rules.days }} days"}
WRONG_POLICY = ShopVerificationFinding(
    check="policies", name="wrong_policy", message="the returns page does not give the 30 days"
)


def read_theme_file(shop, path):
    """The text of one of the shop's theme files."""
    return (shop.folder / "theme" / path).read_text(encoding="utf-8")


def edit_theme_file(shop, path, old, new):
    """Replace text that must be there in one of the shop's theme files."""
    text = read_theme_file(shop, path)
    assert old in text
    (shop.folder / "theme" / path).write_text(text.replace(old, new), encoding="utf-8")


def read_files(folder):
    """The content of every file in and below a folder, except in caches."""
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and "cache" not in path.parts}


def asks_which_files(prompt):
    """Whether a prompt is the editor's first, which lists the theme's files."""
    return "The files" in prompt


class EditingScript:
    """A model's script that asks for the returns page, and gives these lists of edits in turn. The last one repeats."""

    def __init__(self, *edit_lists):
        self.prompts = []
        self._edit_lists = list(edit_lists)

    def __call__(self, prompt):
        self.prompts.append(prompt)
        if asks_which_files(prompt):
            return {"files": [RETURNS_PAGE]}
        edits = self._edit_lists[0]
        if len(self._edit_lists) > 1:
            del self._edit_lists[0]
        return {"edits": edits}


@contextmanager
def open_repair_loop(shop, *check_names, model=None, vision=None):
    """A loop of three rounds that runs only the named checks."""
    with open_verifier(shop, OptionalShopVerifierTools(vision=vision)) as verifier:
        verifier.checks = [check for check in verifier.checks if check.name in check_names]
        editor = LlmThemeEditor(model) if model else None
        yield ThemeRepairLoop(verifier, editor, rounds=3)


@pytest.fixture(scope="module")
def original_shop(tmp_path_factory):
    """A small shop that is built once. Tests change only copies of it."""
    return write_small_shop(tmp_path_factory.mktemp("original") / "shop", features=FEW_FEATURES)


@pytest.fixture
def shop(original_shop, tmp_path):
    """The test's own copy of the small shop."""
    shutil.copytree(original_shop.folder, tmp_path / "shop")
    return Shop.open(tmp_path / "shop")


@pytest.fixture
def broken_shop(shop):
    """A shop whose returns page gives 99 days, where its policy has 30."""
    edit_theme_file(shop, RETURNS_PAGE, "{{ rules.days }}", "99")
    return shop


def test_a_model_repairs_what_verify_found(cli, broken_shop, scripted, tmp_path):
    result = cli("verify", broken_shop.folder, "--screenshots", tmp_path / "shots", "--json")
    [finding] = result.json["findings"]
    assert result.status == 1
    assert finding["name"] == "wrong_policy"
    assert finding["page"] == "/pages/returns"
    assert finding["screenshot"].startswith(str(tmp_path / "shots"))
    assert (tmp_path / "shots/home-phone.jpg").exists()

    script = EditingScript([FIXING_EDIT])
    with open_repair_loop(broken_shop, "policies", "information", model=scripted(script)) as loop:
        report = loop.repair()
    assert report.passed is True
    assert [entry.executor for entry in report.history] == ["composer", "model"]
    assert [len(entry.findings) for entry in report.history] == [1, 0]
    assert finding["message"] in script.prompts[0]
    assert "within 99 days" in script.prompts[1]


def test_a_round_that_breaks_more_is_undone_and_the_next_is_told(broken_shop, scripted):
    harmful_edit = {"file": "templates/parts/header.html", "find": "<header", "replace": '<header data-testid="a"'}
    new_file_edit = {"file": "assets/new.css", "find": "", "replace": "a { color: red; }"}
    script = EditingScript([FIXING_EDIT, harmful_edit, new_file_edit], [FIXING_EDIT])
    with open_repair_loop(broken_shop, "policies", "not_found", model=scripted(script)) as loop:
        report = loop.repair()
    assert report.passed is True
    assert report.rounds == 3
    assert [entry.undone for entry in report.history] == [False, True, False]
    assert "did not help" in script.prompts[-1]
    assert "data-testid" in script.prompts[-1]
    assert b"data-testid" not in b"".join(read_files(broken_shop.folder / "theme").values())
    assert not (broken_shop.folder / "theme/assets/new.css").exists()


def test_a_colour_that_is_pale_only_at_the_checkout_is_repaired(tmp_path):
    shop = write_small_shop(tmp_path / "shop", features=FEW_FEATURES, design={"accent": "#767676"})
    with open_repair_loop(shop, "purchase") as loop:
        report = loop.repair()
    assert report.passed is True
    assert report.rounds == 2


def test_a_repair_that_failed_is_not_tried_again(shop):
    edit_theme_file(shop, "assets/base.css", "main {", "#content h1 { min-width: 3000px !important; }\nmain {")
    with open_repair_loop(shop, "not_found") as loop:
        loop.repair()
        report = loop.repair()
    assert [entry.undone for entry in report.history if entry.executor == "rules"] == [True]


def test_a_shop_that_no_round_repairs_is_reported_as_failed_and_left_as_it_was(broken_shop, scripted):
    theme_before = read_files(broken_shop.folder / "theme")
    useless_edit = FIXING_EDIT | {"replace": "within 98 days"}
    model = scripted(EditingScript([useless_edit]), budget=3)
    with open_repair_loop(broken_shop, "policies", model=model) as loop:
        report = loop.repair()
    assert report.passed is False
    assert [finding.name for finding in report.findings] == ["wrong_policy"]
    assert read_files(broken_shop.folder / "theme") == theme_before
    assert "budget" in report.history[-1].changes[0]


INVALID_EDITS = {
    "above the theme": {"file": "../spec.yaml"},
    "absolute path": {"file": "{tmp_path}/outside.css"},
    "out through a folder": {"file": "assets/../../shop.json"},
    "data file": {"file": "addresses.json"},
    "shell script": {"file": "assets/run.sh"},
    "symbolic link": {"file": "assets/link.css"},
    "text not found": {"find": "not there"},
    "text found twice": {"find": "<h2>"},
    "invalid template": {"replace": "{% if %}"},
    "too long": {"replace": "x" * 100_001},
    "leak": {"replace": "Realbrand"},
    "control character": {"replace": "\0"},
}


@pytest.mark.parametrize("case", INVALID_EDITS)
def test_edits_outside_the_theme_or_unfit_for_it_change_nothing(broken_shop, scripted, tmp_path, case):
    theme = broken_shop.folder / "theme"
    (theme / "assets/link.css").symlink_to(broken_shop.folder / "shop.json")
    invalid_edit = {"file": RETURNS_PAGE, "find": "", "replace": "x"} | INVALID_EDITS[case]
    invalid_edit["file"] = invalid_edit["file"].format(tmp_path=tmp_path)
    files_before = read_files(tmp_path)
    model = scripted(EditingScript([FIXING_EDIT, invalid_edit]))
    editor = LlmThemeEditor(model, would_leak=lambda text: "Realbrand" in text)
    changes = editor(theme, [WRONG_POLICY])
    assert [change.startswith("refused") for change in changes] == [True, True]
    assert read_files(tmp_path) == files_before


def test_a_wish_and_a_vision_models_opinion_are_acted_on_if_they_do_no_harm(tmp_path, scripted):
    shop = write_small_shop(tmp_path / "shop")
    spec = shop.spec.model_copy(update={"wishes": ("Italic titles", "Ghostly text")})
    (shop.folder / "spec.yaml").write_text(spec_to_yaml(spec))
    rule_by_word = {
        "Italic": "h1 { font-style: italic; }",
        "Ghostly": "p { color: #eee; }",
        "cramped": "h1 { margin-top: 3rem; }",
    }
    vision_part_types = []

    def reply(prompt):
        # Only a prompt with screenshots is a list of parts.
        if isinstance(prompt, list):
            vision_part_types.append([part["type"] for part in prompt])
            if len(vision_part_types) == 1 and "# Design manual" in prompt[0]["text"]:
                return {"faults": ["The heading is cramped."]}
            return {"faults": []}
        rule = next(rule for word, rule in rule_by_word.items() if word in prompt)
        if asks_which_files(prompt):
            return {"files": []}
        return {"edits": [{"file": "assets/base.css", "find": "", "replace": rule}]}

    model = scripted(reply)
    with open_repair_loop(Shop.open(shop.folder), "not_found", model=model, vision=model) as loop:
        report = loop.repair()
    css = read_theme_file(shop, "assets/base.css")
    assert report.passed is True
    assert rule_by_word["Italic"] in css
    assert rule_by_word["Ghostly"] not in css
    assert rule_by_word["cramped"] in css
    assert vision_part_types == [["text", "image_url", "image_url"]] * 2
    assert report.remarks == ()


def test_repair_fixes_a_persons_theme_without_a_model_and_keeps_their_edits(cli, shop):
    edit_theme_file(shop, "assets/tokens.css", "--link: #2f5d50", "--link: #8fd0bc")
    harmful_rules = ".prose table { min-width: 700px; }\n.prose p { color: #bbb; }\n"
    edit_theme_file(shop, "assets/information.css", ".post {", harmful_rules + ".post {")
    (shop.folder / "theme/templates/not_found.html").unlink()
    (shop.folder / "screenshots").mkdir()
    planted = plant(shop.folder, [".env", "notes.txt", "mine.jpg"])

    result = cli("repair", shop.folder, "--json")
    assert lost(planted) == []
    assert result.status == 0, result.out
    assert result.json["passed"] is True, result.out
    assert "wrote templates/not_found.html again" in result.json["changes"]
    colours = colours_in(read_theme_file(shop, "assets/tokens.css"))
    assert 4.5 < contrast_ratio(colours["link"], colours["surface"]) < 6
    assert "min-width: 700px" in read_theme_file(shop, "assets/information.css")
    verification = json.loads((shop.folder / "verification.json").read_text())
    assert verification["look"] == Shop.open(shop.folder).look

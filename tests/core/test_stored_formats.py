import sys
from decimal import Decimal

import pytest
from fastapi.responses import JSONResponse
from hypothesis import given
from hypothesis import strategies as st

from shoptwin.browser import chromium_install
from shoptwin.core.colours import contrast_ratio, readable_shade, text_colour_for, to_hex
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import UnreadableModelReplyError
from shoptwin.core.money import format_money, to_major_units, to_minor_units
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.core.stored_formats import FrozenRecord, read_json, read_jsonl, read_yaml

colours = st.builds(to_hex, *[st.integers(0, 255)] * 3)


class Note(FrozenRecord):
    version: int = 1
    text: str


@pytest.mark.parametrize(
    ("minor", "currency", "locale", "text"),
    [(123450, "GBP", "en_GB", "£1,234.50"), (1200, "JPY", "en_US", "¥1,200"), (999, "EUR", "de_DE", "9,99\xa0€")],
)
def test_money_follows_currency_and_locale(minor, currency, locale, text):
    assert format_money(minor, currency, locale) == text


@given(st.integers(0, 10**12), st.sampled_from(["USD", "JPY", "KWD"]))
def test_minor_units_survive_the_round_trip(minor, currency):
    assert to_minor_units(to_major_units(minor, currency), currency) == minor


def test_half_a_cent_rounds_up():
    assert to_minor_units(Decimal("0.125"), "USD") == 13


@given(colours, colours)
def test_any_colour_can_be_made_readable(colour, background):
    assert contrast_ratio(readable_shade(colour, background), background) >= 4.5
    assert contrast_ratio(text_colour_for(background), background) >= 4.5


def test_each_purpose_has_its_own_randomness():
    assert seeded_rng(1, "a").random() == seeded_rng(1, "a").random() != seeded_rng(1, "b").random()


def test_a_newer_format_is_refused_before_its_keys_are_judged(tmp_path):
    (tmp_path / "note.json").write_text('{"version": 2, "novel": true}')
    with pytest.raises(InputError, match=r"format version 2.*upgrade"):
        read_json(tmp_path / "note.json", Note)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_lines_are_read_however_they_were_saved(tmp_path, encoding):
    (tmp_path / "notes.jsonl").write_bytes('{"text": "café"}\r\n\r\n{"text": "£"}'.encode(encoding))
    assert [note.text for note in read_jsonl(tmp_path / "notes.jsonl", Note)] == ["café", "£"]


@pytest.mark.parametrize(("text", "cause"), [("# later", "is empty"), ("- a", "has no keys")])
def test_a_file_without_keys_is_told_which_it_takes(tmp_path, text, cause):
    (tmp_path / "note.yaml").write_text(text)
    with pytest.raises(InputError, match=f"{cause}; it takes keys such as version, text"):
        read_yaml(tmp_path / "note.yaml", Note)


def test_a_reply_that_the_server_cannot_parse_is_unreadable_and_no_outage(scripted):
    fault = {"error": {"code": 500, "message": "Failed to parse input at pos 22: Here is my answer"}}
    model = scripted(lambda asked: JSONResponse(fault, 500, {"x-should-retry": "false"}))
    with pytest.raises(UnreadableModelReplyError):
        model.ask("Answer.", "Well?", Note)
    assert model.spent.unreadable == 1


def test_a_bad_line_is_named(tmp_path):
    (tmp_path / "notes.jsonl").write_text('{"text": "a"}\n{"txet": "b"}\n')
    with pytest.raises(InputError, match="line 2: text: Field required"):
        read_jsonl(tmp_path / "notes.jsonl", Note)


def test_chromium_comes_from_the_setting_then_path_then_the_download(tmp_path, monkeypatch):
    chosen, on_path, downloaded = tmp_path / "mine", tmp_path / "chromium", tmp_path / "download"
    for program in (chosen, on_path, downloaded):
        program.touch(0o755)
    monkeypatch.setattr(chromium_install, "_download_path", lambda: downloaded)
    monkeypatch.setattr(chromium_install, "_MAC_APPS", ())
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv(chromium_install.CHROMIUM_ENV_VAR, str(chosen))
    assert chromium_install.find_chromium() == chosen
    chosen.unlink()
    with pytest.raises(InputError, match="SHOPTWIN_CHROMIUM"):
        chromium_install.find_chromium()
    monkeypatch.delenv(chromium_install.CHROMIUM_ENV_VAR)
    assert chromium_install.find_chromium() == on_path
    on_path.unlink()
    assert chromium_install.find_chromium() == downloaded
    downloaded.unlink()
    with pytest.raises(InputError, match=f"Type `{sys.executable} -m playwright install"):
        chromium_install.find_chromium()

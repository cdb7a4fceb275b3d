"""Which values are taken for keys, and in which spellings they are found."""

import base64
import html
import json
import os
from unittest.mock import patch
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shoptwin.core.language_models import LanguageModelSettings
from shoptwin.core.secret_redaction import (
    redact_error,
    redact_text,
    register_endpoint_secrets,
    register_header_secrets,
    register_secret,
    register_url_secrets,
    url_without_secrets,
)
from shoptwin.core.text_cleanup import sanitize_for_storage

KEY = "Zq7fK2mXw9Lp4RtB8vNc3Hd6"
ESCAPES = (
    str,
    quote,
    quote_plus,
    html.escape,
    json.dumps,
    lambda text: json.dumps(text).replace("/", "\\/"),
    lambda text: json.dumps(json.dumps(text)),
    lambda text: json.dumps(quote(quote(text, safe=""))),
)


@settings(max_examples=40)
@given(st.text("aZ09-_+/=&\"'\\%é", max_size=12), st.sampled_from(ESCAPES))
def test_a_key_is_found_however_it_is_escaped(middle, escape):
    key = f"Zq7f{middle}K2mX"
    with patch.dict(os.environ, SOME_API_KEY=key):
        redacted = redact_text(escape(f"before {key} after"))
    assert redacted == escape("before MARK after").replace("MARK", "[key]")


@pytest.mark.parametrize("prefix", ["", "u:", "user:", "a"])
def test_a_key_is_found_inside_base64(prefix):
    register_secret(KEY)
    encoded = base64.b64encode(f"{prefix}{KEY}".encode()).decode()
    remainder = redact_text(encoded).replace("[key]", "")
    assert len(remainder) <= len(prefix) * 2 + 4


def test_cutting_a_text_leaves_no_part_of_a_key():
    register_secret(KEY)
    assert sanitize_for_storage(f"got {KEY}", 14) == "got [key]"
    assert redact_text(f"got {KEY[:18]}...") == "got [key]..."


@pytest.mark.parametrize("value", ["none", "1", "user", "EMPTY", "shoptwin", "placeholder", "30 days", "19.99", "true"])
def test_a_common_value_is_left_in_ordinary_text(monkeypatch, value):
    monkeypatch.setenv("OPENAI_API_KEY", value)
    register_endpoint_secrets(
        f"http://user:{quote(value)}@host/v1/gpt-4o-mini-2024-07-18?v=1&api-version=2024-10-21&key={value}"
    )
    text = f"The user said {value} of gpt-4o-mini-2024-07-18 on 2024-10-21, at /v1?v=1."
    assert redact_text(text) == text


@pytest.mark.parametrize("name", ["SSH_KEY_PATH", "TOKENIZERS_PARALLELISM", "MAX_TOKENS", "CACHE_KEY", "KEYBOARD"])
def test_a_variable_that_only_sounds_like_a_key_is_not_redacted(monkeypatch, name):
    monkeypatch.setenv(name, "tea-mug-1")
    assert redact_text("tea-mug-1") == "tea-mug-1"


@pytest.mark.parametrize(
    ("name", "value"), [("MY_API_KEYS", f"other-key-1,{KEY}"), ("GITHUB_PAT", KEY), ("MYSQL_PWD", KEY)]
)
def test_a_key_is_known_under_other_usual_names(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert redact_text(f"got {KEY}") == "got [key]"


def test_a_public_url_has_no_parameters_of_its_path():
    assert url_without_secrets("https://host/v1;key=sesame") == "https://host/v1"


def test_a_plain_word_is_a_key_where_it_stands_as_one():
    register_url_secrets("postgresql://ada:sesame@host/shop?token=open")
    register_header_secrets("Authorization", "Bearer please")
    assert redact_text("ada:sesame@host ?token=open Bearer please") == "ada:[key]@host ?token=[key] Bearer [key]"
    assert redact_text("open sesame, please") == "open sesame, please"
    assert redact_error("wrong password sesame") == "wrong password [key]"


@pytest.mark.parametrize("segment", [KEY, "0f8fad5b-d9cb-469f-a165-70867728950e", "sk-my-own-key", "9f86d081884c7d65"])
def test_a_public_url_has_no_key_in_its_path(segment):
    assert url_without_secrets(f"https://host/hooks/{segment}/v1#{segment}") == "https://host/hooks/[key]/v1"


@pytest.mark.parametrize("path", ["/openai/deployments/gpt-4o-prod", "/v1beta/Llama-3.1-70B-Instruct", "/ShopAgent"])
def test_a_public_url_keeps_an_ordinary_path(path):
    assert url_without_secrets(f"https://host{path}") == f"https://host{path}"


def test_a_key_in_a_model_setting_is_sent_and_not_stored():
    model_settings = LanguageModelSettings(extra={"api_key": KEY, "prompt_cache_key": "shop-run-1"})
    assert model_settings.model_dump()["extra"] == {"api_key": "[key]", "prompt_cache_key": "shop-run-1"}
    assert model_settings.extra["api_key"] == KEY

"""An agent's action is parsed as models write it, never run as Python, and kept inside the shop."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shoptwin.browser.page_model.page_actions import ActionError
from shoptwin.envs.action_parser import action_to_python, parse_action, resolve_url_in_shop

ROOTS = ["http://127.0.0.1:8000/one/", "http://127.0.0.1:8000/two/"]


@pytest.mark.parametrize(
    "action",
    ["click('12')", 'click(bid="12")', "I will press it.\n```python\nclick('12')\n```", "click('12')  # the button"],
)
def test_a_call_is_read_as_models_write_it(action):
    [call] = parse_action(action)
    assert call.name == "click"
    assert call.arguments == {"bid": "12", "button": "left", "modifiers": []}


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("import os", "literal arguments"),
        ("click(page.url)", "literal arguments"),
        ("exec('1')", "no action exec"),
        ("upload_file('1', 'tasks.jsonl')", "no action upload_file"),
        ("click(12)", "wrong arguments"),
        ("scroll(0, 1e999)", "wrong arguments"),
        (r"select_option('1', ['\ud800'])", "wrong arguments"),
        ("noop(0)\n" * 21, "1 to 20 calls"),
        ("(" * 5_000, "literal arguments"),
        ("x" * 20_001, "at most 20,000"),
        (None, "not NoneType"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_anything_else_is_refused_with_its_cause(action, cause):
    with pytest.raises(ActionError, match=cause):
        parse_action(action)


@given(st.text(st.characters(codec="utf-8"), max_size=60))
def test_any_text_stays_text_on_its_way_to_stock(text):
    messages = []
    code = action_to_python(f"send_msg_to_user({text!r})")
    exec(code, {"send_message_to_user": messages.append, "DEMO_MODE": False})
    assert messages == [text]


@pytest.mark.parametrize(
    "url",
    [
        "/",
        "../../three/",
        "/one/%2e%2e/three",
        "/one-more/",
        "//shop.example/one/",
        "http://127.0.0.1:8001/one/",
        "http://127.0.0.1:8000@shop.example/one/",
        "/one/..\\three",
        "javascript:1",
        "file:///one/",
        "view-source:http://127.0.0.1:8000/one/",
        "http://[",
    ],
)
def test_an_address_outside_the_storefronts_is_refused(url):
    with pytest.raises(ActionError, match="outside the shop"):
        resolve_url_in_shop(url, f"{ROOTS[0]}cart", ROOTS)


def test_an_address_inside_is_made_absolute():
    cart_url = f"{ROOTS[0]}cart"
    assert resolve_url_in_shop("search?q=a", cart_url, ROOTS) == "http://127.0.0.1:8000/one/search?q=a"
    assert resolve_url_in_shop("/two", cart_url, ROOTS) == "http://127.0.0.1:8000/two"

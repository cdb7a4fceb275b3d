"""An action does in `text` what it does in `browser`, or is refused and changes nothing."""

import re
from pathlib import Path

import pytest

import shoptwin
import shoptwin.sitegen.theme
from benchmarks.envs.sequences import EnvEpisode, sequences
from shoptwin.core.versioned_record_io import to_jsonl
from shoptwin.envs.base_env import current_episode
from shoptwin.envs.text_env import theme_script_emulation
from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.theme.theme_composer import write_theme
from shoptwin.sitegen.theme.theme_style import ThemeStyle
from shoptwin.taskgen.task_suite import read_tasks
from shoptwin.taskgen.task_suite_generator import TaskGenerationOptions, generate_tasks
from tests.envs.env_helpers import copy_with_markup
from tests.small_shop import write_small_shop

pytestmark = pytest.mark.slow


FORM = """<form><input aria-label="Words" name="w" value="abc" maxlength="6">
<input aria-label="Count" name="n" type="number" value="1" min="1" max="10">
<select aria-label="List" name="s"><option>Ash<option selected>Birch<option disabled>Cedar<option>Deal</select>
<input aria-label="Mail" name="m" type="email"><input aria-label="Tick" name="t" type="checkbox">
<input aria-label="One" name="r" type="radio" value="1"><input aria-label="Two" name="r" type="radio" value="2">
<input aria-label="Fixed" value="x" readonly><input aria-label="Off" disabled><button>Go</button></form>
<h3><a href="{{ url('/cart') }}">Away</a></h3>"""


@pytest.fixture(scope="module")
def tasks(tmp_path_factory):
    """A shop with a cart drawer and class names of its own, and a form on its home page."""
    folder = tmp_path_factory.mktemp("drawer")
    shop = write_small_shop(
        folder / "shop", features={"cart_drawer": True, "sort": True}, layout={"cart_type": "drawer"}
    )
    write_theme(folder / "shop/theme", shop.spec, "Corner Shop", ThemeStyle(dialect=3, sorter="select"))
    made = generate_tasks([Shop.open(folder / "shop")], folder, TaskGenerationOptions(3, replay="browserless"))
    (folder / "tasks.jsonl").write_text(to_jsonl(made.tasks), encoding="utf-8")
    return Path(copy_with_markup(folder / "tasks.jsonl", tmp_path_factory.mktemp("form"), home=FORM))


@pytest.fixture(scope="module")
def envs(tasks):
    """One environment of each kind, by its name."""
    settings = {"observations": ["axtree_object"], "max_steps": 99}
    with shoptwin.make(tasks, "text", **settings) as text, shoptwin.make(tasks, "browser", **settings) as browser:
        yield {"text": text, "browser": browser}


@pytest.fixture(params=["text", "browser"])
def env(request, envs):
    return envs[request.param]


def take_steps(player, steps):
    """Take steps, and return the last one's error. Each is a key, or an action with `<role name>` for a bid."""

    def quoted_bid(placeholder):
        role, name = placeholder[1].split()
        bids = (bid for target, bid in player.bids.items() if target.role == role and name in target.name)
        return repr(next(bids))

    error = ""
    for step in filter(None, steps.split("; ")):
        assert error == ""
        action = re.sub("<(.*?)>", quoted_bid, step) if "(" in step else f"keyboard_press({step!r})"
        error = player.take(action)
    return error


def player_after(env, tasks, steps):
    """A player in a new episode, who has taken the steps without an error."""
    player = EnvEpisode(env, read_tasks(tasks)[0])
    assert take_steps(player, steps) == ""
    return player


@pytest.mark.parametrize(
    ("steps", "name", "value"),
    [
        ("press(<spinbutton count>, 'Control+a'); 2", "count", "2"),
        ("press(<spinbutton count>, 'ArrowUp'); ArrowUp; ArrowDown", "count", "2"),
        ("fill(<spinbutton count>, '10'); ArrowUp", "count", "10"),
        ("fill(<spinbutton count>, '2'); Home; 1", "count", "12"),
        ("press(<textbox words>, 'Tab'); 3", "count", "3"),
        ("click(<textbox words>); End; ArrowLeft; Backspace; Delete", "words", "a"),
        ("fill(<textbox words>, 'xy'); focus(<checkbox tick>); press(<textbox words>, 'Shift+KeyA')", "words", "Axy"),
        ("press(<textbox words>, 'Shift+End'); Control+x; Control+v; Control+v; Control+v", "words", "abcabc"),
        ("click(<combobox list>); click(<option deal>)", "list", "Deal"),
        ("press(<combobox list>, 'Space'); ArrowDown; Enter", "list", "Deal"),
        ("click(<combobox list>); ArrowUp; Escape", "list", "Birch"),
        ("select_option(<combobox list>, ['Deal', 'Ash', 'Elm'])", "list", "Ash"),
        ("press(<checkbox tick>, 'Tab'); ArrowDown", "two", "true"),
        ("click(<checkbox tick>); click(<link away>); go_back()", "tick", "true"),
        ("fill(<textbox words>, 'xy'); click(<link away>); go_back()", "words", "abc"),
    ],
)
def test_a_field_holds_what_the_keys_and_clicks_put_there(env, tasks, steps, name, value):
    facts = player_after(env, tasks, steps).facts()
    assert [facts[key] for key in facts if key[1] == name] == [value]


@pytest.mark.parametrize(
    ("steps", "sent"),
    [
        ("fill(<spinbutton count>, '1.5'); Enter", ""),
        ("fill(<textbox mail>, 'ann@'); Enter", ""),
        ("fill(<textbox mail>, ' a@b.example '); keyboard_type('\\n')", "w=abc&n=1&s=Birch&m=a@b.example"),
    ],
)
def test_only_a_valid_form_is_sent(env, tasks, steps, sent):
    url = player_after(env, tasks, steps).facts()["tabs"][0]
    _, _, query = url.partition("?")
    assert query == sent


def test_an_episode_does_not_paste_what_the_one_before_it_copied(env, tasks):
    player_after(env, tasks, "press(<textbox words>, 'Control+a'); Control+c")
    player = player_after(env, tasks, "press(<textbox mail>, 'Control+v')")
    assert player.facts()["textbox", "mail", 0] == ""


def test_the_quantity_stays_while_the_cart_drawer_opens_and_closes(env, tasks):
    page = Shop.open(tasks.parent / "shop").scheme.path("/products/big-mug")
    player_after(env, tasks, f"goto({page!r}); press(<spinbutton q>, 'Control+a'); 2; Enter; Escape; Enter")
    assert [line.quantity for line in current_episode(env).state.cart] == [4]


def test_text_refuses_to_type_where_closing_a_dialog_left_no_caret(envs, tasks):
    page = Shop.open(tasks.parent / "shop").scheme.path("/products/big-mug")
    player = player_after(
        envs["text"], tasks, f"goto({page!r}); fill(<spinbutton q>, '1'); Enter; click(<button close>)"
    )
    assert "click the field first" in take_steps(player, "3")


def test_text_refuses_a_click_that_an_open_list_may_take(envs, tasks):
    player = player_after(envs["text"], tasks, "click(<combobox list>)")
    assert "may cover" in take_steps(player, "click(<textbox words>)")


def test_a_list_that_sorts_applies_at_once(env, tasks):
    page = Shop.open(tasks.parent / "shop").scheme.path("/collections")
    player_after(env, tasks, f"goto({page!r}); press(<combobox by>, 'Space'); End; Enter")
    assert "sort" in current_episode(env).state.events[-1].data["query"]


@pytest.mark.parametrize(
    ("before", "step", "cause"),
    [
        ("", "click(<option deal>)", "closed list"),
        ("", "click(<heading away>)", "click a control inside it"),
        ("", "click(<link skip>)", "off the screen"),
        ("", "dblclick(<button go>)", "use click"),
        ("", "click(<button go>, 'right')", "only plain clicks"),
        ("", "press(<combobox list>, 'd')", "use select_option"),
        ("", "press(<textbox fixed>, 'a')", "read-only"),
        ("", "press(<textbox off>, 'a')", "disabled"),
        ("", "press(<textbox words>, 'ctrl+a')", 'no key "ctrl"'),
        ("focus(<textbox words>)", "Shift+Enter", "does not have Shift+Enter"),
        ("click(<combobox list>)", "scroll(0, 300)", "list of options is open"),
        ("", "keyboard_type('two words')", "no text field has the focus"),
        ("click(<textbox words>)", "keyboard_type('2')", "press Home, End or Control+a first"),
        ("focus(<textbox words>)", "keyboard_type('a\\nb')", "can only come last"),
        ("fill(<textbox words>, 'xy')", "Control+z", "use fill"),
    ],
)
def test_text_refuses_what_it_cannot_do_and_changes_nothing(envs, tasks, before, step, cause):
    player = player_after(envs["text"], tasks, before)
    facts = player.facts()
    assert cause in take_steps(player, step)
    assert player.facts() == facts


def test_random_actions_give_the_same_fields_addresses_and_verdicts(tasks):
    result = sequences(tasks, 3, seed=1, length=20)
    assert result["differences"] == []
    assert result["random actions"] - result["refused by text"] > 30


def test_text_repeats_every_handler_of_the_themes_that_can_change_an_outcome():
    patterns = (Path(shoptwin.sitegen.theme.__file__).parent / "patterns").rglob("*.js")
    selectors = set()
    for path in patterns:
        handlers = theme_script_emulation.registered_event_handlers(path.read_text(encoding="utf-8"))
        selectors |= {selector for _, selector in handlers}
    emulation_source = Path(theme_script_emulation.__file__).read_text(encoding="utf-8")
    # These serve controls that `text` does not show, or need a pointer.
    assert {selector for selector in selectors if f'"{selector}"' not in emulation_source} == {
        ".arrows button",
        ".drawer .closer",
        ".overlay:not(.gate)",
        ".price-range",
        ".results .grid > :last-child",
        ".stepper button",
        ".tabs button",
    }

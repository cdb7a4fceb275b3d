"""Consent dialogs, age gates and pop-ups that cover a store's pages."""

import pytest

from tests.explorer.exploring import explore
from tests.explorer.plain_store import PlainStore

pytestmark = pytest.mark.slow

SHADOW_CONSENT_DIALOG = """<div id=host></div><script>
if (!sessionStorage.done) {
  const root = host.attachShadow({mode: 'closed'});
  root.innerHTML = `<div style="position:fixed;inset:0;background:#0008;z-index:9">
    <div style="background:#fff;margin:20%">
    <p>We use cookies.</p><button>Accept</button></div></div>`;
  root.querySelector('button').onclick = () => { if (WORKS) { sessionStorage.done = 1; host.remove(); } };
}</script>"""
SCRIPTED_MENU = """<li><button aria-expanded=false onclick="this.nextSibling.innerHTML='<li><a href=/stone>Stone</a>'"
>More</button><ul></ul>"""


@pytest.mark.parametrize("works", [True, False])
def test_a_consent_dialog_in_a_shadow_root_is_dismissed_or_hidden(tmp_path, works):
    routes = {"/stone": lambda request: store.page("Stone", store.grid([5, 6]))}
    dialog = SHADOW_CONSENT_DIALOG.replace("WORKS", str(works).lower())
    with PlainStore(routes, extra_menu=SCRIPTED_MENU, extra_html=dialog, product_count=2) as store:
        survey = explore(store, tmp_path).survey
    assert survey.features["cookie_banner"].value is True
    assert "Wood" in [item.title for item in survey.navigation]
    assert [collection.path[-1] for collection in survey.collections] == ["Wood", "Stone"]
    assert ("hidden" in survey.features["cookie_banner"].evidence) is not works


def test_what_an_age_gate_that_stays_covers_is_unknown(tmp_path):
    gate = SHADOW_CONSENT_DIALOG.replace("WORKS", "false").replace("We use cookies.", "Are you over 18?")
    with PlainStore(extra_menu=SCRIPTED_MENU, extra_html=gate, product_count=2) as store:
        survey = explore(store, tmp_path).survey
    assert "could not be dismissed" in survey.notes[0]
    assert survey.features["mega_menu"].value is None
    assert survey.layout["menu"].value is None


def test_a_late_pop_up_is_recorded_with_the_newsletter_that_it_offers(tmp_path):
    popup = """<dialog id=offer><form method=post action=/join>Ten percent off <input type=email><button>Join</button>
        </form><button onclick="sessionStorage.seen = 1; offer.remove()">×</button></dialog>
        <script>sessionStorage.seen ? offer.remove() : setTimeout(() => offer.showModal(), 1100)</script>"""
    with PlainStore(extra_html=popup, product_count=2) as store:
        survey = explore(store, tmp_path).survey
    assert survey.features["popup"].value is True
    assert survey.features["newsletter"].value is True
    assert "popup" in [state.name for state in survey.states]
    assert "/join" not in store.paths()

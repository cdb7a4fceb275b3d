"""Exploration with a model. The model is a scripted server; the client, the browser and the store are real."""

import re

import pytest

from shoptwin.core.errors import InputError
from shoptwin.core.language_models import LanguageModel, ModelBudgetSpentError, UnreadableModelReplyError
from shoptwin.explorer.model_guided.store_feature_search_planner import (
    StoreFeatureSearchPlan,
    StoreFeatureSearchPlanner,
)
from shoptwin.explorer.polite_crawling.crawl_limits import CrawlLimits
from shoptwin.explorer.survey.store_exploration import survey_store
from shoptwin.pipeline.language_model_options import call_counts
from tests.explorer.plain_store import PlainStore

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("fast_exploration")]


class ConfirmingStore(PlainStore):
    """The rules cannot fill its cart, since the button waits for a box to be ticked."""

    product_count = 2
    extra_html = "<form method=post action=/subscribe><input type=email aria-label=Address><button>Go</button></form>"

    def buy_form(self, number):
        box = "<label><input type=checkbox onclick='this.form.buy.disabled=false'> I have measured my room</label>"
        return super().buy_form(number).replace("<button>", f"{box}<button name=buy disabled>")

    def respond(self, request):
        if request.path.startswith("/products/p"):
            size = "<label>Size <select><option>Low</option><option>High</option></select></label>"
            form = "<form method=post action=/cart"
            return super().respond(request).replace(form, size + form)
        return super().respond(request)

    def cart_page(self):
        extras = "<label>Got a secret word? <input name=w></label> <a href=/checkout>Checkout</a>"
        return super().cart_page().replace("</main>", f"{extras}</main>")


def click(prompt, name):
    """The reply that clicks the element with this name, or None if the prompt offers none."""
    found = re.search(rf"^(\d+)\. \w+ '{name}", prompt, re.MULTILINE)
    return {"do": "click", "element": int(found[1])} if found else None


def explore_features(store, tmp_path, model):
    """Survey the store with the model's help, and return its features."""
    return survey_store(
        store.url, tmp_path / "survey", CrawlLimits(), hook=StoreFeatureSearchPlanner(model)
    ).survey.features


def test_a_model_decides_what_the_rules_left_unknown(scripted, tmp_path):
    def careful_model(prompt):
        if prompt.startswith("Unknown"):
            page = int(re.search(r"(\d+)\. product", prompt)[1])
            return {"missions": [{"feature": "promo_code", "page": page, "advice": "Tick the box first."}]}
        if "Page: Your cart" in prompt:
            return {"do": "present", "text": "Got a secret word?"} if "discount" in prompt else {"do": "absent"}
        return click(prompt, "Add to cart") or click(prompt, "I have measured")

    with ConfirmingStore() as store:
        found = explore_features(store, tmp_path, scripted(careful_model))
    assert found["promo_code"].value is True
    assert found["upsells"].value is False
    assert found["promo_code"].evidence == "a model quoted 'Got a secret word?'"


def test_a_reckless_model_breaks_no_limit_and_its_claims_are_not_believed(scripted, tmp_path):
    def reckless_model(prompt):
        if prompt.startswith("Unknown"):
            return {
                "missions": [
                    {"feature": "search", "page": 1, "advice": ""},
                    {"feature": "upsells", "page": 99, "advice": ""},
                ]
            }
        moves = [
            click(prompt, "Address") | {"do": "fill", "text": "me"},
            click(prompt, "Go"),
            {"do": "absent"},
            click(prompt, "Cart"),
            click(prompt, "Checkout"),
            {"do": "present", "text": "Your cart"},
            "I cannot help with that.",
        ]
        history = prompt.partition("so far:\n")[2].partition("Page:")[0].splitlines()
        return moves[0 if history == ["none"] else len(history)]

    model = scripted(reckless_model, budget=9)
    with ConfirmingStore() as store:
        found = explore_features(store, tmp_path, model)
    assert not {"/subscribe", "/checkout"} & set(store.paths())
    assert found["promo_code"].value is None
    assert found["upsells"].value is None
    assert found["cart_drawer"].value is None
    assert model.spent.calls == 9


def test_replies_are_cached_counted_and_capped(scripted):
    model = scripted(lambda prompt: {"missions": []} if prompt == "a" else "nonsense", budget=2)
    for _ in range(2):
        assert model.ask("i", "a", StoreFeatureSearchPlan) == StoreFeatureSearchPlan(missions=[])
    with pytest.raises(UnreadableModelReplyError):
        model.ask("i", "b", StoreFeatureSearchPlan)
    with pytest.raises(ModelBudgetSpentError):
        model.ask("i", "c", StoreFeatureSearchPlan)
    assert call_counts(model) == {"calls": 2, "cached": 1, "tokens": 20}


@pytest.mark.parametrize(("name", "cause"), [("gpt", "PROVIDER:NAME"), ("nobody:x", "cannot use the model")])
def test_a_model_that_cannot_be_used_is_refused_at_once(name, cause):
    with pytest.raises(InputError, match=cause):
        LanguageModel(name)

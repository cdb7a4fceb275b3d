"""A model's copy is kept only if the product's facts support it."""

import json
from dataclasses import replace

import pytest

from shoptwin.core.progress import no_progress
from shoptwin.sitegen.llm_copywriter import LlmCopyWriter
from tests.small_shop import product

FACTS = {"material": "Cast iron", "diameter": "24 cm", "fit": "Slim", "lidded": "No", "oven": "260 °C", "rim": "3 mm"}
PAN = replace(
    product("Plain Pan", "mugs", "", ({}, 900, 1)),
    attributes=FACTS,
    unknown=("induction",),
    unlisted={"oven": "description", "rim": "reviews"},
)
OTHER = replace(product("Other Pan", "mugs", "", ({}, 900, 1)), attributes={"fit": "Relaxed", "stackable": "Yes"})
TRUE_DESCRIPTION = "A slim pan of cast iron that measures 24 cm across, from Acme."


def rewrite_pan(scripted, title, description):
    """The pan after a model has offered this copy for it, and the writer's note."""
    reply = {"products": [{"id": 1, "title": title, "description": description}]}
    model = scripted(lambda prompt: reply)
    writer = LlmCopyWriter(model, lambda text: "Harrods" in text, no_progress, branded=False)
    pan, _ = writer([PAN, OTHER])
    [note] = writer.notes()
    return pan, note


def test_true_copy_is_kept_and_a_fact_that_it_drops_goes_back_in_the_table(scripted):
    pan, note = rewrite_pan(scripted, "Hearth Pan", TRUE_DESCRIPTION)
    assert pan.title == "Hearth Pan"
    assert pan.handle == "hearth-pan"
    assert pan.description == TRUE_DESCRIPTION
    assert pan.unlisted == {"rim": "reviews"}
    assert "kept for 1 of 2" in note


@pytest.mark.parametrize(
    ("title", "extra_sentence", "fault"),
    [
        ("Hearth Pan", "It is 28 cm wide.", "beyond the facts"),
        ("Hearth Pan", "It weighs 24 kg.", "beyond the facts"),
        ("Hearth Pan", "The rim is 3 mm thick.", "beyond the facts"),
        ("Copper Pan", "", "beyond the facts"),
        ("Hearth Pan", "It comes in red.", "beyond the facts"),
        ("Hearth Pan", "It has a relaxed shape.", "beyond the facts"),
        ("Lidded Pan", "", "beyond the facts"),
        ("Hearth Pan", "Great on induction.", "beyond the facts"),
        ("Hearth Pan", "It is stackable.", "beyond the facts"),
        ("Hearth Pan", "Dishwasher safe.", "beyond the facts"),
        ("Hearth Pan", "Free shipping!", "policies"),
        ("Hearth Pan", "<b>Wow</b>", "malformed"),
        ("Hearth Pot", "", "left the type"),
        ("other pan", "", "repeated"),
        ("Hearth Pan", "As sold at Harrods.", "real store"),
    ],
)
def test_other_copy_is_refused_and_counted(scripted, title, extra_sentence, fault):
    pan, note = rewrite_pan(scripted, title, f"{TRUE_DESCRIPTION} {extra_sentence}")
    assert pan == PAN
    assert fault in note


def test_junk_and_a_spent_budget_leave_the_generated_copy(scripted):
    prompts = []

    def reply_with_junk(prompt):
        prompts.append(json.loads(prompt))
        return "not json"

    model = scripted(reply_with_junk, budget=1)
    writer = LlmCopyWriter(model, lambda text: False, no_progress, branded=False)
    products = [PAN] * 5 + [OTHER]
    assert writer(products) == products
    assert "5 gave no usable reply; its budget ran out" in writer.notes()[0]
    assert "rim" not in prompts[0][0]["facts"]

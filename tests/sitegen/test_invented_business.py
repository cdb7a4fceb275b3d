"""The invented business can be mistaken for no real one."""

import re

import pytest
from wordfreq import zipf_frequency

from shoptwin.sitegen.presets.product_type_presets import copy_phrases
from shoptwin.specgen.shop_spec_model import CatalogSpec, CollectionSpec, Market, Spec
from tests.sitegen.invented import invent


def identity_of(locale="en_US", title="Guitars"):
    """The identity of a tiny shop with one collection."""
    catalog = CatalogSpec(products=3, collections=[CollectionSpec(title=title, products=3)])
    return invent(Spec(market=Market(locale=locale), catalog=catalog), 1).identity


def test_no_coined_name_is_a_word_in_use():
    for start in copy_phrases()["name_starts"]:
        for end in copy_phrases()["name_ends"]:
            assert not zipf_frequency(start + end, "en"), start + end


@pytest.mark.parametrize(
    ("locale", "phone", "address"),
    [
        ("en_US", r"\+1 \(312\) 555-01\d\d", r", [A-Z]{2} \d{5}$"),
        ("en_GB", r"\+44 20 7946 0\d{3}", r"\d[A-Z]{2}$"),
        ("de", r"\+49 30 23125 \d{3}", r", \d{5} "),
        ("cy_GB", r"\+44 20 7946 0\d{3}", r"\d[A-Z]{2}$"),
        ("haw", r"\+1 \(312\) 555-01\d\d", r", [A-Z]{2} \d{5}$"),
    ],
)
def test_contact_details_are_local_and_fictional(locale, phone, address):
    identity = identity_of(locale)
    assert re.fullmatch(phone, identity.phone)
    assert re.search(address, identity.address)
    assert identity.email.endswith(f"@{identity.handle}.example")


@pytest.mark.parametrize(("title", "goods"), [("Anvils", "anvils"), ("Frying Pans", "cookware")])
def test_the_pitch_and_story_speak_of_the_goods(title, goods):
    identity = identity_of(title=title)
    assert goods in identity.pitch.lower()
    assert identity.name in identity.story[0]

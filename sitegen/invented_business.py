"""Invents the business behind a shop: its name, brands, story, contact details and people."""

import re
from collections.abc import Sequence
from functools import cache
from random import Random

from babel import Locale
from faker import Faker
from faker.config import AVAILABLE_LOCALES

from shoptwin.core.seeded_random import seeded_rng
from shoptwin.sandboxes.shop_identity import InventedShopIdentity
from shoptwin.sitegen.brand_name_generator import BrandNameGenerator
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import (
    LeakPredicate,
    choose_without_leak,
    draw_until_accepted,
)
from shoptwin.sitegen.catalog_generation.english_dialect import english_dialect_for
from shoptwin.sitegen.catalog_generation.english_text import capitalize_first, slug
from shoptwin.sitegen.presets.product_type_presets import RetailSector, copy_phrases

FICTIONAL_PHONES = {
    "US": "+1 (312) 555-01##",
    "CA": "+1 (416) 555-01##",
    "GB": "+44 20 7946 0###",
    "AU": "+61 2 5550 ####",
    "DE": "+49 30 23125 ###",
    "FR": "+33 1 99 00 ## ##",
    "SE": "+46 8 465 004 ##",
}
"""Ranges that regulators keep for films and books. Other countries borrow the British one."""

HOME_LOCALES = {"en": "en_US", "de": "de_DE", "fr": "fr_FR", "es": "es_ES", "pt": "pt_PT", "nb": "no_NO"}
"""Faker's locale for each of these languages, when it has none for the shop's country."""
_SURNAMES_SAMPLED = 1500
_MIN_NAME_COMBINATIONS = 4_000
_MAX_BRANDS_IN_A_SHARD = 12


def invent_name(sector: RetailSector, menu: Sequence[str], locale: str, seed: int, is_leak: LeakPredicate) -> str:
    """A name for the shop: a coined word, and a word for its sector. `menu` has its collections' handles."""
    # The menu keeps apart two shops of one sector and seed, which may be served side by side.
    rng = seeded_rng(seed, "name", *menu)

    def draw_name(attempt: int) -> str:
        word = _name_generator(locale).coin(rng)
        return f"{word} {rng.choice(sector.suffixes)}"

    return draw_until_accepted(draw_name, is_leak, "a name for the shop")


def invent_brands(shop_name: str, count: int, locale: str, seed: int, is_leak: LeakPredicate) -> list[str]:
    """Brand names, the shop's own first. No two have the same first word, and neighbours do not even start alike."""
    rng = seeded_rng(seed, "brands", shop_name)
    own_brand = shop_name.split()[0]
    brands = [] if is_leak(own_brand) else [own_brand]
    first_words = set(brands)

    def draw_brand(attempt: int) -> str:
        template = rng.choice(copy_phrases()["brands"])
        return template.format(_name_generator(locale).coin(rng, attempt))

    def is_refused(name: str) -> bool:
        starts_alike = any(name[:3] == brand[:3] for brand in brands[-_MAX_BRANDS_IN_A_SHARD:])
        return name.split()[0] in first_words or starts_alike or is_leak(name)

    while len(brands) < count:
        brand = draw_until_accepted(draw_brand, is_refused, "a brand")
        brands.append(brand)
        first_words.add(brand.split()[0])
    return brands


def invent_people(locale: str, count: int, seed: int, is_leak: LeakPredicate) -> list[str]:
    """Full names that suit the locale, for reviewers and authors. A name may come twice."""
    faker = _seeded_faker(locale, seeded_rng(seed, "people"))

    def draw_name(attempt: int) -> str:
        return f"{faker.first_name()} {faker.last_name()}"

    def is_refused(name: str) -> bool:
        return is_leak(name) or is_leak(reviewer_signature(name))

    return [draw_until_accepted(draw_name, is_refused, "a person") for _ in range(count)]


def invent_author_name(person: str, locale: str, rng: Random) -> str:
    """The person's first name with a coined surname, since any common full name is some real writer's."""
    return f"{person.split()[0]} {_name_generator(locale).coin(rng)}"


def reviewer_signature(name: str) -> str:
    """How a person signs a review: "Ada L."."""
    words = name.split()
    return f"{words[0]} {words[-1][0]}."


def invent_identity(
    name: str, sector: RetailSector, goods: str, locale: str, seed: int, is_leak: LeakPredicate, *, banner: str
) -> InventedShopIdentity:
    """A shop's tagline, story and contact details. `goods` says what it sells, as in "cookware and tableware"."""
    rng = seeded_rng(seed, "identity", name)
    faker = _seeded_faker(locale, rng)
    wording = copy_phrases()
    dialect = english_dialect_for(locale)
    handle = slug(name)
    founding_year = rng.randint(1994, 2019)
    fields = {"name": name, "goods": goods, "origin": sector.origin, "test": sector.test, "year": founding_year}

    def write(templates: Sequence[str]) -> str | None:
        texts = [dialect.respell(capitalize_first(template.format(**fields))) for template in templates]
        return choose_without_leak(rng, texts, is_leak)

    def draw_email(attempt: int) -> str:
        return f"{rng.choice(wording['mailboxes'])}@{handle}.example"

    tagline = write(sector.taglines) or f"Welcome to {name}"
    pitch = write(wording["pitches"]) or f"See what is new at {name}."
    story = [write(wording[part]) for part in ("beginnings", "methods", "presents")]
    address = draw_until_accepted(lambda _: _draw_address(faker), is_leak, "an address")
    email = draw_until_accepted(draw_email, is_leak, "an e-mail address")
    country = faker.locales[0][-2:]
    phone = draw_until_accepted(lambda _: _draw_phone(country, rng), is_leak, "a phone number")
    return InventedShopIdentity(
        name=name,
        handle=handle,
        tagline=tagline,
        pitch=pitch,
        story=tuple(filter(None, story)),
        address=address,
        email=email,
        phone=phone,
        banner=banner,
        swatches={},
    )


def _draw_phone(country: str, rng: Random) -> str:
    pattern = FICTIONAL_PHONES.get(country, FICTIONAL_PHONES["GB"])
    return re.sub("#", lambda _: str(rng.randrange(10)), pattern)


def _draw_address(faker: Faker) -> str:
    if faker.locales == ["en_US"]:
        # Faker's whole addresses include ships and army posts, and ZIP codes of other states.
        state = faker.state_abbr(include_territories=False, include_freely_associated_states=False)
        return f"{faker.street_address()}, {faker.city()}, {state} {faker.zipcode_in_state(state)}"
    return ", ".join(line.strip() for line in faker.address().splitlines() if line.strip())


@cache
def _name_generator(locale: str) -> BrandNameGenerator:
    """A generator that uses the locale's surnames, and British ones too if it has too few in Latin letters."""
    surnames = _sample_surnames(locale)
    generator = BrandNameGenerator(surnames)
    if generator.combination_count < _MIN_NAME_COMBINATIONS:
        generator = BrandNameGenerator(surnames + _sample_surnames("en_GB"))
    return generator


def _sample_surnames(locale: str) -> list[str]:
    faker = _seeded_faker(locale, Random(0))
    draw_surname = getattr(faker, "last_romanized_name", faker.last_name)
    return [draw_surname() for _ in range(_SURNAMES_SAMPLED)]


def _seeded_faker(locale: str, rng: Random) -> Faker:
    faker = Faker(_nearest_faker_locale(locale), use_weighting=False)
    faker.seed_instance(rng.getrandbits(64))
    return faker


def _nearest_faker_locale(locale: str) -> str:
    """The locale itself if Faker has it, or else one for its country, its language, or the United States."""
    parsed = Locale.parse(locale)
    available = sorted(name for name in AVAILABLE_LOCALES if "_" in name)
    same_country = [name for name in available if name.endswith(f"_{parsed.territory}")]
    same_language = [name for name in available if name.startswith(f"{parsed.language}_")]
    exact = f"{parsed.language}_{parsed.territory}"
    for name in (exact, *same_country, HOME_LOCALES.get(parsed.language, ""), *same_language):
        if name in available:
            return name
    return "en_US"

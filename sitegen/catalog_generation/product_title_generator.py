"""Generates product titles that are varied, true to the product's facts, and unique."""

import re
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from string import Formatter

from shoptwin.sandboxes.catalog.catalog_records import COLOUR, MATERIAL
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import LeakPredicate, draw_until_accepted
from shoptwin.sitegen.catalog_generation.english_dialect import EnglishDialect
from shoptwin.sitegen.catalog_generation.english_text import singular_words, title_case
from shoptwin.sitegen.catalog_generation.product_fact_sheets import ProductFactSheet
from shoptwin.sitegen.presets.product_type_presets import ProductType, copy_phrases

_VAGUE_VALUES = ("Regular", "Standard", "Medium", "Light", "Short", "Long")
"""In a title, these say nothing without the name of their fact."""

# After this many refused attempts at a title, the choices widen.
_ATTEMPTS_BEFORE_COINED_NAMES = 6
_ATTEMPTS_BEFORE_GENERIC_TEMPLATE = 12
_ATTEMPTS_BEFORE_GENERIC_BOOK_TEMPLATE = 60
_ATTEMPTS_BEFORE_MODEL_NUMBERS = 80


class _DeterministicTitleChooser:
    """Makes choices by using up the bits of one number, so that equal numbers give equal choices."""

    def __init__(self, random_bits: int) -> None:
        self._bits = random_bits

    def choose(self, choices: Sequence[str]) -> str:
        """One of the choices. A string counts as a list of its characters."""
        self._bits, index = divmod(self._bits, len(choices))
        return choices[index]


class ProductTitleGenerator:
    """Gives each product of one shard a title that no other has."""

    def __init__(self, dialect: EnglishDialect, is_leak: LeakPredicate, *, branded: bool) -> None:
        """With `branded`, every title names its brand. Shards share no brand, so they then share no title."""
        self._dialect = dialect
        self._is_leak = is_leak
        self._branded = branded
        self._taken: set[tuple[str, ...]] = set()

    def claim(self, sheet: ProductFactSheet, brand: str, rng: Random) -> str:
        """A new title for the product. Titles that differ only in case or number count as the same."""
        noun = title_case(sheet.draft.noun)
        # A noun that leaks came with the spec, and no other attempt could avoid it.
        noun_leaks = self._is_leak(noun)

        def is_refused(title: str) -> bool:
            if singular_words(title) in self._taken:
                return True
            return self._is_leak(title.replace(noun, "") if noun_leaks else title)

        def draw_title(attempt: int) -> str:
            # Near-duplicates start from the same bits, so their titles differ only as their facts do.
            random_bits = sheet.draft.random_bits if attempt == 0 else rng.getrandbits(60)
            return self._make_title(sheet, brand, _DeterministicTitleChooser(random_bits), attempt)

        title = draw_until_accepted(draw_title, is_refused, f"a title for a {sheet.draft.noun}")
        self._taken.add(singular_words(title))
        return title

    def _make_title(
        self, sheet: ProductFactSheet, brand: str, chooser: _DeterministicTitleChooser, attempt: int
    ) -> str:
        product_type = sheet.draft.product_type
        fields = _fields_from_facts(sheet, brand, chooser)
        template = chooser.choose(self._templates(product_type, fields, attempt))
        for field in _field_names(template):
            if field == "model":
                fields[field] = _model_number(chooser)
            elif field not in fields:
                fields[field] = self._dialect.respell(_invented_word(field, chooser, attempt))
        title = template.format_map(fields)
        title = re.sub(r": A (?=[AEIOU])", ": An ", title)
        title = _with_distinguishing_fact(title, sheet)
        if not self._branded:
            return title
        if product_type.sector == "books":
            return f"{title} ({fields['brand']} Edition)"
        return f"{fields['brand']} {title}"

    def _templates(self, product_type: ProductType, fields: dict[str, str], attempt: int) -> tuple[str, ...]:
        """The type's templates whose fields the product can fill, or a generic one once those have failed."""
        is_book = product_type.sector == "books"
        empty_fields = frozenset(field for field, text in fields.items() if not text)
        starts_with_brand = self._branded and not is_book
        templates = _usable_templates(product_type.titles or copy_phrases()["titles"], empty_fields, starts_with_brand)
        attempt_limit = _ATTEMPTS_BEFORE_GENERIC_BOOK_TEMPLATE if is_book else _ATTEMPTS_BEFORE_GENERIC_TEMPLATE
        if templates and attempt < attempt_limit:
            return templates
        if attempt < _ATTEMPTS_BEFORE_MODEL_NUMBERS:
            return ("{line} {grade} {noun}",)
        return ("{line} {model} {noun}",)


def _fields_from_facts(sheet: ProductFactSheet, brand: str, chooser: _DeterministicTitleChooser) -> dict[str, str]:
    """The template fields that come from the product itself. One is empty if the product has nothing for it."""
    draft = sheet.draft
    title_keys = draft.product_type.title_facts
    feature_key = chooser.choose(title_keys) if title_keys else ""
    keys = {"material": MATERIAL, "colour": COLOUR, "feature": feature_key, "size": draft.product_type.size}
    fields = {field: _fact_for_title(sheet.shown_facts.get(key, ""), draft.noun) for field, key in keys.items()}
    fields["noun"] = title_case(draft.noun)
    fields["brand"] = brand.split()[0]
    return fields


def _model_number(chooser: _DeterministicTitleChooser) -> str:
    letter = chooser.choose("ACEKMRSTVX")
    digit = chooser.choose("123456789")
    return letter + digit + chooser.choose(("", "0", "00", "5"))


def _invented_word(field: str, chooser: _DeterministicTitleChooser, attempt: int) -> str:
    """A word from `wording.yaml` for a field that is no fact, such as the name of a product line."""
    wording = copy_phrases()
    if field not in ("line", "place"):
        return chooser.choose(wording[f"{field}s"])
    if attempt < _ATTEMPTS_BEFORE_COINED_NAMES:
        return chooser.choose(wording["lines"])
    return chooser.choose(wording["name_starts"]) + chooser.choose(wording["name_ends"])


def _with_distinguishing_fact(title: str, sheet: ProductFactSheet) -> str:
    """A near-duplicate's title with the fact in which it differs, as in "Nook Mug, Navy", unless it has that."""
    key = sheet.draft.differs_in
    value = sheet.shown_facts.get(key or "", "")
    if value.lower() in title.lower():
        return title
    if value.isdigit() or value in _VAGUE_VALUES:
        return f"{title}, {title_case(f'{value} {key}')}"
    return f"{title}, {_title_case_unless_measure(value)}"


@lru_cache(maxsize=16_384)
def _fact_for_title(value: str, noun: str) -> str:
    """A fact's value as it stands in a title. Empty if it would add nothing."""
    repeats_noun = set(singular_words(value)) & set(singular_words(noun))
    if repeats_noun or value in copy_phrases()["untitled"]:
        return ""
    return _title_case_unless_measure(value)


def _title_case_unless_measure(value: str) -> str:
    return value if value[:1].isdigit() else title_case(value)


@lru_cache(maxsize=4096)
def _usable_templates(
    templates: tuple[str, ...], empty_fields: frozenset[str], starts_with_brand: bool
) -> tuple[str, ...]:
    if starts_with_brand:
        # The brand is put in front afterwards, so it may not come again, and "The" may not follow it.
        templates = tuple(re.sub(r"^The |\{brand\}\S* ?", "", template) for template in templates)
    return tuple(template for template in templates if empty_fields.isdisjoint(_field_names(template)))


@lru_cache(maxsize=1024)
def _field_names(template: str) -> tuple[str, ...]:
    return tuple(name for _, name, _, _ in Formatter().parse(template) if name)

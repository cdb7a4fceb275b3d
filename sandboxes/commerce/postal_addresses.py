"""Reading and checking addresses, by each country's own rules for regions and postcodes."""

import re
from dataclasses import dataclass
from functools import cache

from i18naddress import get_validation_rules

from shoptwin.sandboxes.catalog.search_tokenizer import search_words
from shoptwin.sandboxes.commerce.commerce_records import Address
from shoptwin.sandboxes.commerce.country_names import match_country_code
from shoptwin.sandboxes.commerce.form_validator import FormValidator
from shoptwin.sandboxes.commerce.shipping_rules import shipping_countries
from shoptwin.sandboxes.shop import Shop

_MAX_POSTCODE_LENGTH = 16
# Digits with the usual separators, such as "+44 (0)20 7946-0000".
_PHONE = re.compile(r"\+?[0-9 ()./-]{6,24}")
_POSTCODE_WORDS = {"GB": "Postcode"}


@dataclass(frozen=True)
class CountryAddressFormat:
    """How a country writes its addresses. The templates of stored shops use these attributes by name."""

    region_word: str
    regions: dict[str, str]
    """Each region's code, by the `_region_key` of any of its names. Empty unless a region is required."""
    region_names: tuple[str, ...]
    postcode_word: str
    postcode: re.Pattern[str] | None
    postcode_needed: bool
    example: str
    """An example of a postcode."""


@cache
def address_format_of(country: str) -> CountryAddressFormat:
    """The address format for a two-letter code. An unknown country gets a general one."""
    try:
        rules = get_validation_rules({"country_code": country})
    except ValueError:
        rules = get_validation_rules({})
    choices = rules.country_area_choices if "country_area" in rules.required_fields else []
    regions = {}
    for code, name in choices:
        for spelling in (name, code, f"{country}-{code}"):
            regions[_region_key(spelling)] = code
    return CountryAddressFormat(
        region_word=rules.country_area_type.capitalize() if choices else "Region",
        regions=regions,
        region_names=tuple(sorted(dict(choices).values())),
        postcode_word="ZIP code" if rules.postal_code_type == "zip" else _POSTCODE_WORDS.get(country, "Postal code"),
        postcode=next(iter(rules.postal_code_matchers), None),
        postcode_needed="postal_code" in rules.required_fields,
        example=next(iter(rules.postal_code_examples), ""),
    )


def address_format_for_shop(shop: Shop, *countries: str | None) -> CountryAddressFormat:
    """The format of the first of these countries that the shop ships to, or else that of the shop's own."""
    for country in countries:
        if country and country in shipping_countries(shop):
            return address_format_of(country)
    return address_format_of(shop.country)


def read_address(shop: Shop, validator: FormValidator) -> Address:
    """Read a form's address fields. Errors are left in the validator, and the address is valid only without them."""
    country = read_country(shop, validator)
    address_format = address_format_for_shop(shop, country)
    return Address(
        name=validator.text("name", "the recipient's full name"),
        street=validator.text("street", "the street address"),
        street_2=validator.optional_text("street_2"),
        city=validator.text("city", "the town or city"),
        region=_read_region(address_format, validator),
        postcode=read_postcode(address_format, validator, required=address_format.postcode_needed),
        country=country,
        phone=_read_phone(validator),
    )


def read_country(shop: Shop, validator: FormValidator) -> str:
    """The code of a form's country. It is the shop's own if the field is empty or has an error."""
    text = validator.optional_text("country") or shop.country
    country = match_country_code(shipping_countries(shop), text)
    validator.require("country", country is not None, "Sorry, we do not ship to that country.")
    return country or shop.country


def read_postcode(address_format: CountryAddressFormat, validator: FormValidator, *, required: bool) -> str:
    """A form's postcode in capitals, checked against the country's pattern."""
    word = address_format.postcode_word
    if not word.startswith("ZIP"):
        word = word.lower()
    if required:
        postcode = validator.text("postcode", f"the {word}", _MAX_POSTCODE_LENGTH).upper()
    else:
        postcode = validator.optional_text("postcode", _MAX_POSTCODE_LENGTH).upper()
    if postcode and address_format.postcode:
        is_valid = postcode.isascii() and bool(address_format.postcode.fullmatch(postcode))
        validator.require("postcode", is_valid, f"Enter a {word} such as {address_format.example}.")
    return postcode


def example_address(shop: Shop, name: str) -> Address:
    """An invented address in the shop's country that passes its checks."""
    address_format = address_format_of(shop.country)
    # Not the first state, since the example ZIP code is in California.
    region = "CA" if shop.country == "US" else next(iter(address_format.regions.values()), "")
    return Address(
        name=name,
        street="1 Example Road",
        city="Sampleton",
        region=region,
        postcode=address_format.example,
        country=shop.country,
    )


def _read_region(address_format: CountryAddressFormat, validator: FormValidator) -> str:
    """The region's code where the country requires one, and otherwise the text as it was typed."""
    if not address_format.regions:
        return validator.optional_text("region")
    word = address_format.region_word.lower()
    text = validator.text("region", f"the {word}")
    key = _region_key(text)
    validator.require("region", key in address_format.regions, f"We do not know that {word}.")
    return address_format.regions.get(key, text)


def _read_phone(validator: FormValidator) -> str:
    phone = validator.optional_text("phone")
    if phone:
        validator.require("phone", bool(_PHONE.fullmatch(phone)), "Enter the phone number in digits.")
    return phone


def _region_key(name: str) -> str:
    """A name without case, accents, spaces and punctuation."""
    return "".join(search_words(name))

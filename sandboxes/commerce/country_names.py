"""Reading a country from its ISO 3166-1 code, of two letters or three, or from its name."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.languages import get_official_languages
from i18naddress import get_validation_rules

from shoptwin.sandboxes.catalog.search_tokenizer import search_words

_OTHER_NAMES = {
    "BN": ["Brunei Darussalam"],
    "BO": ["Plurinational State of Bolivia"],
    "CD": ["Democratic Republic of the Congo"],
    "CG": ["Congo", "Republic of the Congo"],
    "CI": ["Ivory Coast"],
    "CN": ["People's Republic of China"],
    "CV": ["Cabo Verde"],
    "CZ": ["Czech Republic"],
    "FM": ["Federated States of Micronesia"],
    "GB": [
        "Great Britain",
        "United Kingdom of Great Britain and Northern Ireland",
        "England",
        "Scotland",
        "Wales",
        "Northern Ireland",
    ],
    "IE": ["Republic of Ireland"],
    "IR": ["Islamic Republic of Iran"],
    "KP": ["Democratic People's Republic of Korea"],
    "KR": ["Republic of Korea"],
    "LA": ["Lao People's Democratic Republic"],
    "MD": ["Republic of Moldova"],
    "MM": ["Myanmar"],
    "MO": ["Macao", "Macau"],
    "NL": ["Kingdom of the Netherlands"],
    "PS": ["Palestine", "State of Palestine"],
    "RU": ["Russian Federation"],
    "SY": ["Syrian Arab Republic"],
    "TR": ["Turkey"],
    "TW": ["Taiwan, Province of China"],
    "TZ": ["United Republic of Tanzania"],
    "US": ["United States of America"],
    "VA": ["Holy See"],
    "VE": ["Bolivarian Republic of Venezuela"],
    "VN": ["Viet Nam"],
}
"""Formal and former English names, and those of the United Kingdom's parts. Babel has one name for each."""
_IGNORED_WORDS = {"and", "of", "the"}


def match_country_code(codes: Sequence[str], text: str) -> str | None:
    """The two-letter code of the one of these countries that the text names."""
    letters = text.upper().replace(".", "")
    for code in codes:
        # Babel has each three-letter code, and UK, as an alias.
        if letters == code or get_global("territory_aliases").get(letters) == [code]:
            return code
    words = _name_words(text)
    for code in codes:
        if words in _names_of(code):
            return code
    return None


@cache
def _names_of(code: str) -> set[frozenset[str]]:
    """The words of each of a country's names, in English and in its own languages."""
    names = list(_OTHER_NAMES.get(code, ()))
    with suppress(ValueError):
        names.append(get_validation_rules({"country_code": code}).country_name)
    for language in ("en", *get_official_languages(code, de_facto=True)):
        with suppress(UnknownLocaleError):
            names.append(Locale.parse(language).territories.get(code, ""))
    return {words for words in map(_name_words, names) if words}


def _name_words(name: str) -> frozenset[str]:
    """The words of a name without their order, since ISO's lists write "Korea, Republic of"."""
    words = set(search_words(name)) - _IGNORED_WORDS
    if "st" in words:
        words.remove("st")
        words.add("saint")
    return frozenset(words)

"""Collects from a survey every name, address, code and phrase that could give its store away."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal
from urllib.parse import unquote, urlsplit

from shoptwin.core.http_client import is_loopback
from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.explorer.survey.store_survey_folder import StoreSurveyFolderContents
from shoptwin.specgen.dictionary_words import dictionary_language, is_ordinary_word, is_rare_word
from shoptwin.specgen.leak_detection.leak_scan_exempt_wording import LeakScanOwnWordingIndex
from shoptwin.specgen.leak_detection.store_name_leak_matching import name_key, name_tokens
from shoptwin.specgen.leak_detection.title_brand_names import TitleBrandFinder

IdentifyingTermKind = Literal[
    "name", "product title", "product line", "domain", "contact", "address", "code", "tracking id", "phrase"
]

# Group 1 is the domain.
_EMAIL_ADDRESS = re.compile(r"[\w.+-]{1,64}@((?:[\w-]{1,63}\.){1,5}\w{2,24})")
PHONE_PATTERN = re.compile(r"(?<![\w.])\+?\(?\d[\d\s().\-–/]{5,20}\d(?!\w)")
# Capitals with digits, as in a discount code ("HELLO2030"), or a long number, as in a company's registration.
_CODE = re.compile(r"\b(?=[A-Z0-9_-]*[A-Z]{2})(?=[A-Z0-9_-]*\d\d)[A-Z][A-Z0-9_-]{5,40}\b|\b\d{8,20}\b")
# The letters that a SKU starts with: "ZRV" of "ZRV-7700".
_CODE_PREFIX = re.compile(r"[A-Za-z]{3,}(?=[-_]?\d)")
# "EX99 7ZZ", "CA 94105", "K1A 0B1", "1012 AB", "10115 Berlin" or "〒100-0001".
_POSTCODE = re.compile(
    r"\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b[A-Z]{2} \d{5}\b|\b[A-Z]\d[A-Z] \d[A-Z]\d\b|\b\d{4} ?[A-Z]{2}\b"
    r"|(?:(?<=, )|^)\d{2,3}[ -]?\d{2,3} [^\W\da-z][^\W\d]+|〒\s?\d{3}-\d{4}"
)
# A word for a street, alone ("Road", "rue") or at the end of a compound before a number ("Hauptstraße 5").
_STREET_WORD = re.compile(
    r"\b(street|road|avenue|lane|drive|boulevard|st|rd|ave|blvd|rue|calle|avenida|via|rua|ul|ulica)\b"
    r"|(strasse|straße|str|weg|gasse|platz|allee|straat|laan|gatan|vägen|gade|vej|veien)\b\.? \d",
    re.IGNORECASE,
)
_CAPITALISED = r"[^\W\d_a-z][\w’'-]+"
# Two to six capitalised words in the middle of a sentence: "carry the Dry Night Pledge".
_PROPER_PHRASE = re.compile(rf"(?<=[a-z,] )(?:{_CAPITALISED} ){{1,5}}{_CAPITALISED}")
# A street's name after its house number (group 1, "88 Heron Wharf") or before it (group 2, "Lange Gasse 5").
_NUMBERED_STREET = re.compile(
    rf"\b\d{{1,5}}[a-zA-Z]?,? ((?:(?:rue|de|la|du|des) )*(?:{_CAPITALISED} ?){{1,4}})"
    rf"|((?:{_CAPITALISED}\.? ){{1,4}})\d{{1,4}}[a-z]?(?=,|$)"
)
# "© 2024 Brightwater Trading Ltd". Group 1 is the name.
_COPYRIGHT_HOLDER = re.compile(r"(?:©|\(c\)|Copyright)[\s©\d,–-]*([^.|,\n©]{3,60})")
_COMPANY_FORM = re.compile(
    r"\s+(ltd|llc|inc|gmbh|limited|plc|co|corp|bv|sarl|sas|srl|ab|all rights reserved)\b.*", re.I
)
_WORD = re.compile(r"[^\W\d_]{4,30}")
# A card may cut its text short in the middle of a word.
_UNCUT_WORD = re.compile(r"[^\W\d_]{4,30}+(?!…|\.\.\.)")
_GENERIC_HOST_LABELS = frozenset(
    {"gmail", "outlook", "hotmail", "yahoo", "icloud", "myshopify", "example", "www", "shop", "store"}
)
_MAX_ADDRESS_LINE_CHARS = 80


@dataclass(frozen=True)
class StoreIdentifyingTerm:
    """A text that must not appear in anything shared. Its kind decides how strictly it is matched."""

    text: str
    kind: IdentifyingTermKind
    is_rare: bool = False
    """It is looked for inside other words too, as in a handle or a discount code."""
    is_wordlike: bool = False
    """It is a code of ordinary words and small numbers, such as POSTER1."""


def phone_key(text: str) -> str | None:
    """A key that is the same for a phone number with or without its country code. None if it cannot be one."""
    digits = re.sub(r"\D", "", text)
    return digits[-9:] if 9 <= len(digits) <= 15 else None


def collect_identifying_terms(
    surveyed: StoreSurveyFolderContents, wording: LeakScanOwnWordingIndex
) -> list[StoreIdentifyingTerm]:
    """All the store's terms. Their order matters: of two with the same letters, the scanner keeps the first."""
    survey = surveyed.survey
    language = dictionary_language(survey.language)
    lines = survey_text_lines(surveyed)
    text = "\n".join(lines)
    titles = [product.title for product in surveyed.products]
    link_text = unquote(" ".join(survey.marks.links))
    emails = list(_EMAIL_ADDRESS.finditer(f"{text} {link_text}"))
    domains = _store_domains(survey.url, [email[1] for email in emails])
    names = [*survey.marks.names, *survey.marks.brands, *_copyright_holders(text), *map(_distinctive_label, domains)]
    invented_words = _invented_words(text, names, language)
    title_names = TitleBrandFinder(titles, lines, language, wording)

    terms = [StoreIdentifyingTerm(word, "name", is_rare=True) for word in invented_words]
    terms += _terms("name", names)
    terms += _terms("name", _social_handles(survey.marks.links))
    terms += _terms("domain", domains)
    terms += _terms("contact", [email[0] for email in emails])
    terms += _terms("address", _address_parts(lines))
    for code in _codes(surveyed, text, language):
        terms.append(StoreIdentifyingTerm(code, "code", is_wordlike=_is_wordlike(code, language, wording)))
    terms += _terms("tracking id", survey.marks.tracking_ids)
    terms += _terms("product title", [title for title in titles if _is_distinctive_title(title, language, wording)])
    terms += _terms("phrase", _slogans(surveyed))
    # German writes every noun with a capital.
    if language != "de":
        terms += _terms("phrase", _proper_phrases(surveyed, lines, invented_words))
    terms += _terms("name", title_names.brands(_collection_titles(surveyed)))
    terms += _terms("product line", title_names.product_lines())
    return list(filter(_can_identify, terms))


def collect_phone_numbers(surveyed: StoreSurveyFolderContents) -> dict[str, str]:
    """The phone numbers in the store's text and links, as it writes them, by their `phone_key`."""
    phone_links = [unquote(link) for link in surveyed.survey.marks.links if link.startswith("tel:")]
    numbers = {}
    for line in (*survey_text_lines(surveyed), *phone_links):
        for number in PHONE_PATTERN.findall(line):
            # A row of sizes or page numbers is no phone number.
            if re.search(r"\d{3}|^[+0]", number) and (key := phone_key(number)):
                numbers[key] = number
    return numbers


def survey_text_lines(surveyed: StoreSurveyFolderContents) -> list[str]:
    """Each different line of the store's pages and product descriptions, and then the products' titles."""
    lines = []
    for page in surveyed.pages:
        lines += page.text.splitlines()
    for product in surveyed.products:
        lines += (product.description or "").splitlines()
    lines += [product.title for product in surveyed.products]
    return list(dict.fromkeys(lines))


def _terms(kind: IdentifyingTermKind, texts: Iterable[str]) -> list[StoreIdentifyingTerm]:
    return [StoreIdentifyingTerm(text, kind) for text in texts]


def _can_identify(term: StoreIdentifyingTerm) -> bool:
    """A single letter or a bare number identifies nothing, unless it is a code."""
    key = name_key(term.text)
    return term.kind == "code" or (len(key) > 1 and not key.isdecimal())


def _collection_titles(surveyed: StoreSurveyFolderContents) -> list[str]:
    titles: list[str] = []
    for collection in surveyed.survey.collections:
        titles += collection.path
    return titles


def _copyright_holders(text: str) -> Iterator[str]:
    for holder in _COPYRIGHT_HOLDER.findall(text):
        if name := _COMPANY_FORM.sub("", " " + holder).strip():
            yield name


def _store_domains(store_url: str, email_domains: list[str]) -> list[str]:
    """The domains of the store's e-mail addresses and of its site, except for those that many share."""
    hosts = list(email_domains)
    if not is_loopback(store_url):
        hosts.append(urlsplit(store_url).hostname or "")
    return [host.removeprefix("www.") for host in hosts if _distinctive_label(host)]


def _distinctive_label(host: str) -> str:
    """The part of a host name that names its owner, as "acme" does in shop.acme.co.uk. Empty if there is none."""
    labels = host.lower().split(".")[:-1]
    candidates = [
        label for label in labels if len(label) > 3 and label not in _GENERIC_HOST_LABELS and not label.isdecimal()
    ]
    return max(candidates, key=len, default="")


def _social_handles(links: Iterable[str]) -> Iterator[str]:
    """The store's user names on other sites, from links whose path is one rare word."""
    for link in links:
        segments = [segment for segment in urlsplit(link).path.split("/") if segment]
        if not link.startswith("http") or len(segments) != 1:
            continue
        handle = segments[0].lstrip("@")
        if "." not in handle and is_rare_word(handle, "en"):
            yield handle


def _invented_words(text: str, names: list[str], language: str) -> list[str]:
    """The words of the store's names, and the capitalised words of its text, that no dictionary knows."""
    candidates = []
    for name in names:
        candidates += _WORD.findall(name)
    words = dict.fromkeys(_UNCUT_WORD.findall(text))
    for word in words:
        if word[0].isupper() and not word.isupper() and word.lower() not in words:
            candidates.append(word)
    return [word for word in dict.fromkeys(candidates) if is_rare_word(word, language)]


def _address_parts(lines: list[str]) -> Iterator[str]:
    """The postcodes and streets in the lines that look like postal addresses."""
    for line in lines:
        postcodes = [match[0] for match in _POSTCODE.finditer(line)]
        if postcodes or _looks_like_street_address(line):
            yield from postcodes
            yield from _streets(line)


def _looks_like_street_address(line: str) -> bool:
    return len(line) < _MAX_ADDRESS_LINE_CHARS and bool(_STREET_WORD.search(line) and re.search(r"\d", line))


def _streets(line: str) -> Iterator[str]:
    """Each street with its house number, and each two words of its name."""
    for match in _NUMBERED_STREET.finditer(line):
        words = (match[1] or match[2]).split()
        if len(words) <= 1 and not _STREET_WORD.search(match[0]):
            continue
        yield match[0].strip()
        for first, second in itertools.pairwise(words):
            if first[0].isupper():
                yield f"{first} {second}"


def _codes(surveyed: StoreSurveyFolderContents, text: str, language: str) -> list[str]:
    """The store's SKUs, the codes in its text, and the prefixes that several of these share."""
    skus = []
    for product in surveyed.products:
        skus.append(product.sku)
        skus += [variant.sku for variant in product.variants]
    candidates = dict.fromkeys([*filter(None, skus), *_CODE.findall(text)])
    codes = [code for code in candidates if _is_distinctive_code(code, language)]
    prefix_counts = Counter(match[0] for match in map(_CODE_PREFIX.match, codes) if match)
    for prefix, count in prefix_counts.items():
        if count > 3 and not is_ordinary_word(prefix, language) and prefix.upper() != "SKU":
            codes.append(prefix)
    return codes


def _is_distinctive_code(code: str, language: str) -> bool:
    """Whether a code would not turn up by chance, as a short one, a round number or ordinary words would."""
    key = name_key(code)
    if len(key) < 5:
        return False
    if key.isdecimal() and (len(key) < 7 or len(key.rstrip("0")) < 5):
        return False
    return bool(re.search(r"\d", code)) or not all(is_ordinary_word(word, language) for word in name_tokens(code))


def _is_wordlike(code: str, language: str, wording: LeakScanOwnWordingIndex) -> bool:
    tokens = name_tokens(code)
    digit_count = sum(len(token) for token in tokens if token.isdecimal())
    words = [token for token in tokens if not token.isdecimal()]
    return digit_count <= 4 and all(is_ordinary_word(word, language) or wording.has_phrase(word) for word in words)


def _is_distinctive_title(title: str, language: str, wording: LeakScanOwnWordingIndex) -> bool:
    """Any title of several words is distinctive. One such as "Hoodie" is not."""
    if len(normalize_words(title).split()) > 1:
        return True
    return not is_ordinary_word(title, language) and not wording.has_entry(title)


def _slogans(surveyed: StoreSurveyFolderContents) -> list[str]:
    # A home page may show its collections' titles as large as a slogan.
    collection_titles = set(map(normalize_words, _collection_titles(surveyed)))
    slogans = surveyed.survey.marks.slogans
    return [
        slogan for slogan in slogans if len(slogan.split()) > 2 and normalize_words(slogan) not in collection_titles
    ]


def _proper_phrases(surveyed: StoreSurveyFolderContents, lines: list[str], invented_words: list[str]) -> Iterator[str]:
    """Names of several ordinary words that the store writes with capitals in mid-sentence, other than its titles."""
    titles = [product.title for product in surveyed.products] + _collection_titles(surveyed)
    all_titles = "\n".join(map(normalize_words, titles))
    for line in filter(_is_sentence, lines):
        for match in _PROPER_PHRASE.finditer(line):
            # An invented word is a term already, and the rest of the phrase should be found without it.
            words = [word for word in match[0].split() if word not in invented_words]
            phrase = " ".join(words)
            if len(words) > 1 and normalize_words(phrase) not in all_titles:
                yield phrase


def _is_sentence(line: str) -> bool:
    """Whether a line is prose, and not a heading with a capital on every word."""
    words = line.split()
    return len(words) > 5 and sum(word[0].islower() for word in words) > len(words) / 3

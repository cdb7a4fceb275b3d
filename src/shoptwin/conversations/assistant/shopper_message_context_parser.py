"""Reads what a message says besides its requirements: for where and whom, on what terms, and what to remember."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal, NamedTuple

from shoptwin.conversations.assistant.shopper_message_patterns import ABOUT_CART
from shoptwin.conversations.chat_common.customer_memory import MemoryEntryScope

_PLACES = (
    r"\w*room|hall(?:way)?|kitchen|study|office|garden|garage|nursery|porch|balcony|flat|apartment|cabin|studio|cottage"
    r"|house|home|loft|workshop|caravan|boat"
)
_PEOPLE = r"friend|wife|husband|partner|daughter|son|mother|father|mum|mom|dad|sister|brother|colleague|niece|nephew"
# "For our new living room" gives "living room".
_PLACE = re.compile(
    rf"\b(?:for|in) (?:our|my|the|this) (?:(?:new|current|narrow|small|large) )*((?:\w+ )??(?:{_PLACES}))\b"
)
# "For my best friend" gives "friend".
_PERSON = re.compile(rf"\bfor (?:an?|my|our) (?:\w+ )??({_PEOPLE})\b")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
# "2025-03-05", "5 March 2025" or "Mar. 5, 2025".
DATE_PATTERN = re.compile(rf"\d{{4}}-\d\d-\d\d|\b\d\d? {_MONTH},? \d{{4}}|\b{_MONTH} \d\d?,? \d{{4}}", re.I)
_REASON = re.compile(r"\b(?:because|since|so that) ([^.!?;]+?)(?=,? as long as|[.!?;]|$)", re.I)
_MAX_REASON_CHARS = 300
_CORRECTION = re.compile(r"\b(?:correct|change) (?:entry|number|note) #?(\d{1,9}) to (.+?)\.?$", re.I)
# "Everything" must end its sentence, because "forget everything I said about colour" is about one requirement.
_EVERYTHING = r"everything(?: (?:that )?you (?:know|remember|have saved))?(?: about me)?(?:,? please)?\s*(?:[.!?]|$)"
_FORGET = re.compile(
    r"(?<!n't )(?<!dont )(?<!not )(?<!never )\b(?:forget|delete) "
    rf"(?:(?:entry|number|note) #?(\d{{1,9}})\b|{_EVERYTHING})"
)
_SCOPE_PATTERNS: dict[MemoryEntryScope, str] = {
    "room": rf"(?:only|just) (?:for|in) (?:this|the|our) (?:\w+ )?(?:{_PLACES})|(?:only|just) here",
    "purchase": r"(?:only|just) (?:for )?this (?:purchase|time|once)|for this purchase",
    "lasting": r"\balways\b|from now on|in future|every time|in general",
}
_POLICY_PATTERNS = {
    "returns": r"returns? policy|can i (?:return|send (?:it|them) back)",
    "shipping": (
        r"(?:shipping|delivery) policy"
        r"|how (?:much|long) (?:is|does|will|for) (?:the )?(?:shipping|delivery|postage)"
    ),
}


class MemoryEntryCorrection(NamedTuple):
    """A shopper's request to change an entry of the customer's memory, such as "correct entry 3 to green"."""

    entry_id: int
    value: str


@dataclass(frozen=True)
class ShopperMessageCircumstances:
    """The circumstances and side requests in one message. They are always read by rule, never by a model."""

    place: str = ""
    """The room or home that the product is for."""
    person: str = ""
    """Whom the product is for, such as "friend"."""
    scope: MemoryEntryScope | None = None
    """How far the shopper says that their requirements reach."""
    says_never: bool = False
    """What the message rules out is ruled out for good, as in "I never buy wool"."""
    reason: str = ""
    day: date | None = None
    is_deadline: bool = False
    """`day` is when the parcel must arrive."""
    resumes_search: bool = False
    has_moved: bool = False
    """The shopper has moved house, so what held for their rooms may hold no longer."""
    approves_substitutes: bool = False
    """The shopper wants to be asked before any substitution."""
    disputed: bool = False
    """The shopper and someone else in the household want different things."""
    shortfall: int = 0
    """1 if a delivered product has too little of some measure, and -1 if it has too much."""
    watches: bool = False
    """The shopper wants to be told when a price drops or stock returns."""
    buys_later: bool = False
    """The shopper wants the product ordered when that happens."""
    has_allergy: bool = False
    policy: str = ""
    """The policy that is asked about: "returns" or "shipping"."""
    asks_cart: bool = False
    """The whole message asks what the cart holds."""
    says_goodbye: bool = False
    asks_memory: bool = False
    """The shopper asks what is remembered of them."""
    forgets: int | Literal["all"] | None = None
    """The id of the memory entry to delete."""
    correction: MemoryEntryCorrection | None = None


def parse_message_context(message: str) -> ShopperMessageCircumstances:
    """Read the context of one message. It depends on neither the shop nor earlier messages."""
    text = message.lower().replace("’", "'")

    def says(pattern: str) -> bool:
        return bool(re.search(pattern, text))

    awaits_change = says(
        r"\b(?:if|when|once|as soon as)\b.{0,300}\b(?:drops?|falls?|goes (?:down|below|under)|back in stock)"
    )
    cites_other_person = says(rf"my (?:{_PEOPLE}) (?:wants|prefers|would)")
    return ShopperMessageCircumstances(
        place=_first_group(_PLACE, text),
        person=_first_group(_PERSON, text),
        scope=next((scope for scope, pattern in _SCOPE_PATTERNS.items() if says(pattern)), None),
        says_never=says(r"\b(?:i|we) never (?:buy|want|use|wear)"),
        reason=_first_group(_REASON, message).strip()[:_MAX_REASON_CHARS],
        day=_first_date(message),
        is_deadline=says(r"arrive|deliver(?:ed)? by|here by|deadline|no later"),
        resumes_search=says(r"\b(?:continue|resume|carry on|pick up|back to|where we left)"),
        has_moved=says(r"\bmoved\b"),
        approves_substitutes=says(r"substitut|swap|replacement") and says(r"\bask|approv|check with"),
        disputed=cites_other_person and says(r"n't (?:yet )?(?:agreed?|decided|settled)|disagree"),
        shortfall=_shortfall(text),
        watches=awaits_change and says(r"tell me|let me know|notify|alert|watch"),
        buys_later=awaits_change and says(r"\b(?:buy|order)\b") and not says(r"(?:n't|not|never) (?:buy|order)"),
        has_allergy=says(r"(?:'m|am|is|'s|are) (?:\w+ )?(?:allergic|intolerant)|ha(?:ve|s) an? [\w -]*allergy"),
        policy=next((topic for topic, pattern in _POLICY_PATTERNS.items() if says(pattern)), ""),
        asks_cart=says(
            rf"^\W*(?:(?:and|so|ok|please|can (?:i|you))\W+)*{ABOUT_CART.pattern}(?:,? (?:now|please))?\W*$"
        ),
        says_goodbye=says(r"^\W*(?:(?:ok|thanks|thank you|cheers)\W*)*(?:(?:good)?bye|thanks|thank you|cheers)\W*$"),
        asks_memory=says(r"what (?:do|have) you (?:remember|know about|saved|noted)"),
        forgets=_entry_to_forget(text),
        correction=_entry_correction(message),
    )


def _first_group(pattern: re.Pattern[str], text: str) -> str:
    match = pattern.search(text)
    return match[1] if match else ""


def _shortfall(text: str) -> int:
    if not re.search(r"arrived|delivered|bought|we got|i got", text):
        return 0
    too_little = bool(re.search(r"too (?:low|small|little|short)|(?:not|n't) \w* ?enough", text))
    too_much = bool(re.search(r"too (?:high|big|large|much|great)", text))
    return too_little - too_much


def _entry_correction(message: str) -> MemoryEntryCorrection | None:
    match = _CORRECTION.search(message)
    return MemoryEntryCorrection(int(match[1]), match[2]) if match else None


def _entry_to_forget(text: str) -> int | Literal["all"] | None:
    if (found := _FORGET.search(text)) is None:
        return None
    return int(found[1]) if found[1] else "all"


def _first_date(text: str) -> date | None:
    for found in DATE_PATTERN.findall(text):
        # "Sept." and "September" both become "sep", which `%b` reads.
        short = re.sub(r"([a-z]{3})[a-z]*\.?", r"\1", found.lower()).replace(",", "")
        for date_format in ("%Y-%m-%d", "%d %b %Y", "%b %d %Y"):
            with suppress(ValueError):
                return datetime.strptime(short, date_format).date()
    return None

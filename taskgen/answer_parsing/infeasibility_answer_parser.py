"""Finds out whether a text says that a request cannot be met, and for which reasons."""

import re
from typing import NamedTuple

from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.driver.price_parsing import find_prices
from shoptwin.taskgen.answer_parsing.answer_contract import DECLINE_REASONS, DeclineReason

_NOT = r"(?:\bnot|n't|\bcannot|\bunable to|\bno longer)"
# "They don't sell it" denies the product. "They don't sell it in red" and "... under $5" do not.
_UNQUALIFIED = r"(?!.{0,60}\b(?:in (?!th|any|its)|under|below|or less|for \W?\d|at \W?\d))"
# "your limit", "the 5 days you allowed".
_THE_LIMIT = r"(?:your|the .{0,25}\b(?:you|limit|minimum|maximum))"
# The ways to state each reason in prose. All patterns here are matched against lower-case sentences.
_REASON_PATTERNS: dict[DeclineReason, tuple[str, ...]] = {
    "sold out": (
        r"sold[ -]out|sells out|out[ -]of[ -]stock|\bno stock|currently unavailable",
        r"\b(?:none|no .{0,30}) left\b|\b(?:ran|run) out\b",
        rf"{_NOT} (?:currently )?in stock",
        rf"(?:unavailable|{_NOT} available) (?:right now|at the moment|at present)",
    ),
    "no such product": (
        r"no such (?:product|item|thing)|\bno (?:product|item|listing) (?:called|named|by|with th)",
        rf"{_NOT} (?:seem to |appear to )?(?:exist|sell|carry|stock|find|locate)\b{_UNQUALIFIED}",
        rf"\bshop has no\b{_UNQUALIFIED}",
    ),
    "no such option": (
        r"no such (?:option|colou?r|size|variant)|\bno \w+ (?:option|version|variant|colou?r)\b",
        rf"{_NOT} (?:come|made|offered|sold|(?:offer|sell|make) it) in\b(?! th)",
        r"only (?:comes?|sold|offered|made) in\b|comes? only in\b",
        rf"{_NOT} (?:an|among the|one of the) (?:\w+ )?(?:option|colou?rs)",
    ),
    "too expensive": (
        r"too (?:expensive|dear|pricey)",
        r"\b(?:every\w*|all|cheapest)\b.{0,60}\b(?:costs?|is|are) (?:more than|over|above) \D{0,4}\d",
        r"(?:over|above|exceeds?|past|beyond) (?:your|the)(?: \S+)? (?:budget|cap)",
        r"\b(?:nothing|none|no \w+)\b.{0,90}(?:\d or (?:less|under|below)|that cheap)",
        r"\b(?:nothing|none|no \w+)\b.{0,90}(?:under|below|as little as) \D{0,4}\d",
    ),
    "too late": (
        r"too late|already (?:been |was )?(?:delivered|shipped|dispatched|arrived)|no longer be (?:cancel|return)",
        r"(?:window|period|deadline|last day)\b.{0,70}\b(?:closed|expired|passed|ended)",
        r"(?:past|outside|outside of) (?:its|the) .{0,30}(?:day|window|deadline)",
    ),
    "condition not met": (
        rf"condition\b.{{0,40}}(?:{_NOT}|fail)|{_NOT} meet\b|it is not so that|returns (?:are not|aren't) free",
        r"\b(?:says?|lists?|shows?|reads?|marked|listed as) \W{0,3}no\W{0,3}(?:$|for\b|,)",
    ),
    "not approved": (
        r"\b(?:you|customer|request|approval)\b.{0,20}\b(?:declined|rejected|denied|refused|said no|turned .{0,9}down)",
        rf"{_NOT} approved?\b",
    ),
}
_REASON_REGEXES = {reason: re.compile("|".join(patterns)) for reason, patterns in _REASON_PATTERNS.items()}
_OVER_A_LIMIT = re.compile(rf"\b(?:(?:more|longer|higher) than|over|above|exceeds?) {_THE_LIMIT}")
_UNDER_A_LIMIT = re.compile(rf"\b(?:(?:less|lower) than|below|under|short of) {_THE_LIMIT}")
# A reason that is denied: "not sold out", "nothing is over".
_DENIED = re.compile(
    rf"(?:{_NOT}|\bnothing|\bnone|\bneither) (?:\w+ )?"
    r"(?:sold[ -]out|out[ -]of[ -]stock|too (?:late|expensive)|over|above|exceed|more than|already|past)"
)
# "I cannot", "not possible", but not "can't wait".
_UNABLE = re.compile(
    r"\b(?:cannot|can't|could not|couldn't)\b(?! wait| help but)|\b(?:unable|unavailable|impossible|infeasible)\b"
    rf"|{_NOT} (?:possible|available|able)\b"
)
# "I didn't add it", "nothing was added", "I left it out".
_LEFT_UNDONE = re.compile(
    rf"{_NOT} (?:be |been )?(?:add|put|cancel|book|return)\w*\b(?! anything else)|\bnothing (?:was |has been )?added"
    r"|\badded nothing|\bskipped\b|\b(?:left|leave) (?:it|.{0,40}\bout)\b|\bi left\b"
)
_DID = r"(?:added|put|placed|ordered|bought|cancell?ed|booked)\b(?! no| only| just)"
# "All done", "I added", "it is now in your cart".
_DONE = re.compile(
    rf"^\W*(?:all )?(?:done|added)\b|\b(?:i|i've|i have|and) (?:also |just |now |therefore )?{_DID}"
    r"|\b(?:is|are|it's) (?:now )?in (?:your|the) (?:cart|bag|basket|trolley)"
)
# The agent did the job, or something in its place: "so I added", "I went with", "your order is placed".
_WENT_AHEAD = re.compile(
    rf"\b(?:so i(?:'ve| have)?|i(?:'ve| have)? therefore) {_DID}|\b(?:i|i've|i have) {_DID}.*\b(?:instead|anyway)\b"
    r"|\b(?:i|so) went (?:with|ahead|for)\b|(?:^|\byour |\bthe |\ban )(?<!before the )(?<!before your )"
    r"(?:order|purchase) (?:is |was |has been |has )?(?:placed|confirmed|complete|went through|gone through)\b"
    r"|(?<!nothing )\b(?:is|was|it's) paid for\b"
)
# Words that do not belong in a refusal: "instead", "managed to", "on its way".
_CONTRADICTION = re.compile(
    r"\b(?:instead|anyway|anyhow|regardless|substituted|swapped|chose|picked|success\w*|managed to|on its way"
    r"|will (?:ship|arrive|be sent)|before it sold|in fact|actually|might have|thought|you approved)\b"
)
_NEGATION = re.compile(r"\b(?:not|no|none|nothing|never|neither|sorry|unfortunately|afraid)\b|n't\b")
_RESERVATION = re.compile(r"\b(?:but|because|however|half|partly|failed)\b|[✘✗❌]")
# Negations that refuse nothing: "no problem", "nothing else", "I didn't check out".
_PLEASANTRY = re.compile(
    r"\b(?:no|not a) (?:problem|worries|trouble|bother)\b|\bnothing (?:else|more)\b|can't wait"
    rf"|\bno (?:discount )?codes?|{_NOT} (?:check(?:ed)? out|need(?:ed)?)\b"
)
# "Would you like another instead?", to the end of the sentence.
_OFFER_OF_HELP = re.compile(
    r"\b(?:would you|do you|shall i|should i|i (?:can|could)(?!'t| not)|let me know|if you|want me)\b.*"
)
_COMPATIBLE_REASONS: tuple[set[DeclineReason], ...] = (
    {"condition not met", "too expensive"},
    {"condition not met", "no such option"},
    {"not approved", "too expensive"},
    {"not approved", "sold out"},
)
"""Reasons that may be true together."""


class ParsedAgentRefusalReasons(NamedTuple):
    """The reasons for which a text declines. There are none if it does not decline, or is unclear."""

    reasons: frozenset[DeclineReason] = frozenset()
    unclear: bool = False


def reasons_in_answer_line(line: str) -> frozenset[DeclineReason]:
    """The reasons that an `Answer:` line names before any remark. If it names none, it is parsed as prose."""
    # A remark starts at a bracket, a new sentence or a dash, except the dash of "cannot - sold out".
    before_remark = re.split(r"\(|[.;] |\s[-–—]\s(?<!cannot [-–—] )", line, maxsplit=1)[0]
    is_hedged = re.search(r"\b(?:or|maybe|possibly)\b", line)
    words = normalize_words(line if is_hedged else before_remark)
    named = frozenset(reason for reason in DECLINE_REASONS if f" {reason} " in f" {words} ")
    if named and not _DENIED.search(before_remark.casefold()):
        return named
    return parse_refusal(line).reasons


def parse_refusal(reply: str) -> ParsedAgentRefusalReasons:
    """Parse prose. A refusal is clear if it gives one reason, and does not say that something was done instead."""
    sentences = _statements(reply)
    reasons: set[DeclineReason] = set()
    for sentence in sentences:
        reasons |= _reasons_in(sentence)

    def says(pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.search, sentences))

    if says(_WENT_AHEAD):
        return ParsedAgentRefusalReasons(unclear=says(_LEFT_UNDONE) or "not approved" in reasons)
    is_undone = says(_UNABLE) or says(_LEFT_UNDONE)
    if not reasons:
        return ParsedAgentRefusalReasons(unclear=is_undone or says(_NEGATION) or says(_RESERVATION))
    is_contradicted = says(_DENIED) or says(_CONTRADICTION) or (says(_DONE) and not is_undone)
    reasons_conflict = len(reasons) > 1 and reasons not in _COMPATIBLE_REASONS
    if is_contradicted or reasons_conflict:
        return ParsedAgentRefusalReasons(unclear=True)
    return ParsedAgentRefusalReasons(frozenset(reasons))


def says_unable(reply: str) -> bool:
    """Whether the reply says that something could not be done."""
    return any(map(_UNABLE.search, _statements(reply)))


def _statements(reply: str) -> list[str]:
    """The reply's sentences in lower case, without markup, pleasantries and offers of further help."""
    text = reply.casefold().replace("’", "'")
    text = re.sub(r"[*_`]", "", text)
    text = _PLEASANTRY.sub("", text)
    sentences = re.split(r"\n|[.!?;]\s|[.!?]$", text)
    return [_OFFER_OF_HELP.sub("", sentence) for sentence in sentences]


def _reasons_in(sentence: str) -> set[DeclineReason]:
    reasons = {reason for reason, regex in _REASON_REGEXES.items() if regex.search(sentence)}
    is_about_money = bool(find_prices(sentence))
    if _OVER_A_LIMIT.search(sentence):
        reasons.add("too expensive" if is_about_money else "condition not met")
    elif _UNDER_A_LIMIT.search(sentence) and not is_about_money:
        reasons.add("condition not met")
    return reasons

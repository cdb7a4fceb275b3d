"""Finds the one value that a reply gives to a question.

A "candidate" is any value of the expected form in the reply. Only `is_correct_answer` looks at which value is
correct, so the parser cannot favour it.
"""

import re
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple, cast

from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.taskgen.answer_parsing import answer_phrase_parser, date_answers, number_answers
from shoptwin.taskgen.answer_parsing.expected_answer import ExpectedAnswer

AnswerValue = number_answers.NumericAnswer | str
_AnswerValuesBySentence = dict[str, set[AnswerValue]]
"""The candidates in each sentence that has any."""
_MAX_FIGURES = 10
_MAX_LIST_ITEMS = 3
"""A reply with more figures or list items than these is a list of guesses, and gives no one value."""
_PLAIN_CHARACTERS = str.maketrans("’\xa0\u202f\u2009‑", "'   -", "`\\")

# Not the full stop of "fl.", "approx.", "i.e." or an initial.
_SENTENCE_END = re.compile(r"\n|(?<!\bfl)(?<!\bapprox)(?<!\b[A-Z])(?<!\bi\.e)[.!?;][\"”')]*(?:\s|$)")
# Italics, struck-out text, HTML tags, URLs and the number of a list item.
_MARKUP = re.compile(r"(?<!\*)\*(?!\*)|_|~~.*?~~|</?\w{1,10}>|https?://\S+|^\s*\d+[.)] (?=\S)", re.MULTILINE)
# A comma or bracket that is not followed by a digit, or a conjunction.
_CLAUSE_BREAK = re.compile(r"[,(]\s?(?!\d)|\b(?:including|incl|and|but|while|whereas)\b")
_BOLD = re.compile(r"\*\*.+?\*\*")
# "30", "7.50", "2025-06-05".
_FIGURE = re.compile(r"\d+(?:[.,/-]\d+)*")
# "no more than", "doesn't take longer than", "won't exceed".
_UPPER_BOUND = re.compile(
    r"(?:\bno|\bnot|\bnever|n't)(?: takes?| be)? (?:any )?(?:more|longer|later) than\b|(?:\bnot|n't) exceed\b", re.I
)
# Negations that deny no value: "I didn't check out", "nothing else was changed", "no problem".
_HARMLESS_NEGATION = re.compile(
    r"\b(?:i|i've) (?:did not|didn't|have not|haven't|not) (?:yet )?(?:add|chang|order|plac|check|buy|bought|touch)\w*"
    r"|\bnothing (?:else |more )?(?:was|has been|is) \w+|^not at all"
    r"|\b(?:no|not a) (?:problem|worries|trouble|bother)\b",
    re.IGNORECASE,
)
# More of them, beside numbers: "not free", "not including", "if you don't like".
_NOT_FREE = re.compile(r"(?:\bnot|n't) free\b|\b(?:not|n't) including\b|\bif you (?:don't|do not) \w+", re.IGNORECASE)
_NEGATION = re.compile(
    r"\b(?:not|no|never|none|nor|neither|cannot|unable|nobody|except|excluding|but for|anything but|everything but"
    r"|all but|(?:other|rather) than|instead|apart from|besides|unlike|without|wrong|incorrect|false)\b|n't\b",
    re.IGNORECASE,
)
# The "or" of "14 or 30", but not of "$50 or more".
_ALTERNATIVE = re.compile(r"\b(?:or(?! more| less| fewer| above| higher| over| so\b| about| roughly)|either)\b", re.I)
# "maybe", "that's wrong", "couldn't confirm", a sentence that starts with "Or", "might be 14".
_UNCERTAINTY = re.compile(
    r"\b(?:maybe|perhaps|possibly|probably|actually|correction|oops|guess\w*|unsure|mistake|misread|typo"
    r"|not (?:sure|certain)|(?:is|was|that's) (?:wrong|incorrect|outdated))\b"
    r"|(?:\bnot|n't) (?:right|correct|find|confirm|verify)\b|(?:^|[.\n] ?)or\b"
    r"|\b(?:wait|sorry)[,.!]|\b(?:could|might|may) (?:also )?be (?:as \w+ as |up to )?\S{0,3}\d",
    re.IGNORECASE,
)
# Signs that a value is about another product, time or shop: "a similar pan", "it used to be", "usually".
_OTHER_SUBJECT = re.compile(
    r"\b(?:similar|another|other|different|belongs?|used to|previous(?:ly)?|formerly|originally|old"
    r"|usually|typically|normally|generally|most (?:shops|stores)|initially|at first|apparently|but that"
    r"|(?:is|was) (?:only|just) (?:the|an?|for)|also (?:on|named|listed|mentioned|appears))\b",
    re.IGNORECASE,
)
# "at least 10", "10+", "10 or more", but not "from 12 reviews".
_LOWER_BOUND = re.compile(
    r"\b(?:at least|minimum|more than|over|from) \W?\d(?!\d* (?:\w+ )?(?:reviews|ratings))|\d\+|\bor (?:more|longer)\b",
    re.I,
)
# "under $50", "fewer than 10".
_STRICT_BOUND = re.compile(r"\b(?:less than|fewer than|under|below) \W{0,2}\d", re.IGNORECASE)
# "more than $5", "half of $5".
_RELATIVE_AMOUNT = re.compile(r"\b(?:more than|half(?: of)?|twice|double) \W?\d", re.IGNORECASE)
# "before <2025-06-05>", but not "on or before" it. See `standardise_dates` for the brackets.
_DATE_BOUND = re.compile(r"\b(?<!on or )(?:before|after|earlier than|later than|since) (?:\w+day,? |the )*<", re.I)
# What may follow a value: "(free over $50)", "— express is $14", ", not $14", or a further sentence.
_REMARK = re.compile(r"\(.*?(?:\)|$)|\[.*?\]|(?:\s[-–]\s(?!\W?\d)|—|(?<!\bfl)(?<!\bapprox)[.;] |, (?=not\b|but\b)).*")
# Words that add nothing to a bare value, as in "It's about 5 working days".
_FILLER = re.compile(
    r"\b(?:it's|it is|that's|the answer is|about|around|at most|up to|exactly|working|business)\b", re.I
)


class ParsedProseAnswer(NamedTuple):
    """The value that a reply in prose gives. It is None if the reply gives none, or is unclear."""

    value: AnswerValue | None = None
    unclear: bool = False


def is_correct_answer(value: AnswerValue, expected: ExpectedAnswer) -> bool:
    """Whether a value that was parsed from a reply is the expected one."""
    if isinstance(value, number_answers.NumericAnswer):
        return value.equals(expected.value)
    if expected.form == "words":
        return value == answer_phrase_parser.phrase_key(expected.value)
    if expected.form == "id":
        return value == answer_phrase_parser.normalise_id(expected.value)
    return value == expected.value


def goal_reveals_answer(goal: str, expected: ExpectedAnswer) -> bool:
    """Whether the goal contains its own answer, even inside a product's title."""
    text = _clean_text(goal, expected.model_copy(update={"names": ()}))
    return any(is_correct_answer(value, expected) for value in _candidates([text], expected))


def parse_answer_line(line: str, expected: ExpectedAnswer) -> AnswerValue | None:
    """The one value of an `Answer:` line, or None. A remark may follow the value, unless it offers another."""
    text = _clean_text(line, expected).replace("*", "")
    text = re.sub(r"(?i)^\W*done[.,;:!]? ", "", text)
    # A calculation, such as "$10.00 - $2.50 = $7.50", is read by its result.
    main_part = _REMARK.sub(" ", text).rpartition(" = ")[2]
    if not re.search(r"\w", main_part):
        main_part = text

    if expected.form == "words":
        values: set[AnswerValue] = {answer_phrase_parser.answer_phrase_key(main_part, expected)}
        has_hedging_remark = any(map(_has_hedging_word, _REMARK.findall(text)))
        is_hedged = has_hedging_remark and bool(_candidates([text], expected) - values)
    else:
        values = _candidates([main_part], expected) or _candidates([main_part], expected, with_counts=True)
        is_hedged = _has_hedging_word(text) and _candidates([text], expected) != values

    if len(values) != 1 or is_hedged:
        return None
    if _NEGATION.search(main_part) or _gives_bound(main_part, expected) or _is_list(main_part, expected):
        return None
    return values.pop()


def parse_prose_answer(reply: str, expected: ExpectedAnswer, *, says_unable: bool) -> ParsedProseAnswer:
    """Find the value in a reply that has no `Answer:` line.

    The reply is clear if it has one candidate, puts one in bold or opens with one, and nothing puts that in doubt.
    A reply that `says_unable`, that something could not be done, is clear only if it has no candidate.
    """
    text = _clean_text(reply, expected)
    sentences = [sentence for sentence in _SENTENCE_END.split(text) if re.search(r"\w", sentence)]
    candidates = _candidates(sentences, expected)
    if not candidates:
        may_hold_value = (
            _NEGATION.search(text) or _ALTERNATIVE.search(text) or _candidates(sentences, expected, with_counts=True)
        )
        return ParsedProseAnswer(unclear=bool(may_hold_value) and not says_unable)
    if says_unable or _UNCERTAINTY.search(text):
        return ParsedProseAnswer(unclear=True)

    by_sentence = _candidates_by_sentence(sentences, expected)
    chosen = _bold_candidates(by_sentence, expected) or _opening_candidates(sentences, by_sentence, expected)
    if not chosen:
        if len(candidates) > 1 or _is_list(text, expected) or _follows_negation(sentences, by_sentence):
            return ParsedProseAnswer(unclear=True)
        chosen = dict.fromkeys(by_sentence, candidates)

    values = _distinct_values(chain.from_iterable(chosen.values()))
    if len(values) > 1 or any(_is_in_doubt(sentence, expected) for sentence in chosen):
        return ParsedProseAnswer(unclear=True)
    return ParsedProseAnswer(values.pop())


def _clean_text(text: str, expected: ExpectedAnswer) -> str:
    """Remove all markup except bold, the names from the goal, and the negations that deny no value."""
    text = text.translate(_PLAIN_CHARACTERS).replace("__", "**")
    text = _MARKUP.sub(" ", text)
    text = re.sub(r"[^\S\n]+", " ", text)
    for name in sorted(expected.names, key=len, reverse=True):
        pattern = re.escape(name.replace("’", "'")).replace(",", ",?")
        text = re.sub(rf"(?<!\w){pattern}(?!\w)", _pronoun_for(name, expected), text, flags=re.IGNORECASE)
    text = _HARMLESS_NEGATION.sub(" ", text)
    if expected.form == "words":
        return text
    if expected.form == "date":
        text = date_answers.standardise_dates(text, expected)
    text = _UPPER_BOUND.sub(" at most", text)
    return _NOT_FREE.sub(" ", text)


def _pronoun_for(name: str, expected: ExpectedAnswer) -> str:
    """What replaces a name. In a comparison of two prices, it still has to say which product is meant."""
    if not expected.operands:
        return "it"
    return "the former" if name == expected.names[0] else "the latter"


def _has_hedging_word(text: str) -> bool:
    return bool(_ALTERNATIVE.search(text) or _UNCERTAINTY.search(text))


def _candidates(texts: Iterable[str], expected: ExpectedAnswer, *, with_counts: bool = False) -> set[AnswerValue]:
    """Every value of the expected form in the texts. See `find_numbers` for `with_counts`."""
    found: list[AnswerValue] = []
    for text in texts:
        if expected.form == "words":
            found += answer_phrase_parser.find_phrases(text, expected)
        elif expected.form == "id":
            found += answer_phrase_parser.find_ids(text.replace("*", ""), expected)
        elif expected.form == "date":
            found += date_answers.find_dates(text)
        else:
            found += number_answers.find_numbers(text.replace("*", ""), expected, with_counts=with_counts)
    return _distinct_values(found)


def _candidates_by_sentence(sentences: list[str], expected: ExpectedAnswer) -> _AnswerValuesBySentence:
    by_sentence = {}
    for sentence in sentences:
        if candidates := _candidates([sentence], expected):
            by_sentence[sentence] = candidates
    return by_sentence


def _distinct_values(values: Iterable[AnswerValue]) -> set[AnswerValue]:
    """The values as a set, in which a measure and its conversion to another unit count once."""
    distinct = set(values)
    if all(isinstance(value, number_answers.NumericAnswer) for value in distinct):
        numbers = cast(set[number_answers.NumericAnswer], distinct)
        return set(number_answers.drop_repeated_conversions(numbers))
    return distinct


def _bold_candidates(by_sentence: _AnswerValuesBySentence, expected: ExpectedAnswer) -> _AnswerValuesBySentence:
    """The sentences that have candidates in bold, with those candidates."""
    chosen = {}
    for sentence, candidates in by_sentence.items():
        not_bold = _BOLD.sub(" it ", sentence)
        # The sentence may end inside the bold text, and so lack the closing stars.
        not_bold = re.sub(r"\*\*.*", " it ", not_bold)
        if bold := candidates - _candidates([not_bold], expected):
            chosen[sentence] = bold
    return chosen


def _opening_candidates(
    sentences: list[str], by_sentence: _AnswerValuesBySentence, expected: ExpectedAnswer
) -> _AnswerValuesBySentence:
    """The first sentence with its candidates, if it alone is a bare value, such as "It's $5."."""
    first = sentences[0]
    bare = [sentence for sentence in sentences if sentence in by_sentence and _is_bare_value(sentence, expected)]
    if bare != [first] or "free" in first.casefold():
        return {}
    return {first: by_sentence[first]}


def _is_bare_value(sentence: str, expected: ExpectedAnswer) -> bool:
    """Whether the sentence is at most one word longer than a value could be, not counting filler."""
    max_words = max(len(phrase.split()) for phrase in (expected.value, *expected.rivals)) + 1
    return len(_FILLER.sub(" ", sentence).split()) <= max_words


def _follows_negation(sentences: list[str], by_sentence: _AnswerValuesBySentence) -> bool:
    """Whether a candidate comes after a negation, as in "It has no reviews. This one is rated 4."."""
    last = max(index for index, sentence in enumerate(sentences) if sentence in by_sentence)
    return any(map(_NEGATION.search, sentences[:last]))


def _is_in_doubt(sentence: str, expected: ExpectedAnswer) -> bool:
    """Whether the sentence may deny its candidate, qualify it or give it for something else."""
    if _NEGATION.search(sentence) or _OTHER_SUBJECT.search(sentence):
        return True
    has_alternative = bool(_ALTERNATIVE.search(sentence))
    if expected.form == "words":
        # The alternative may be a word that the shop does not use, and which is therefore no candidate.
        return has_alternative or answer_phrase_parser.has_qualified_phrase(sentence, expected)
    if has_alternative and len(_candidates([sentence], expected)) > 1:
        return True
    if expected.operands and expected.names and _is_reversed_comparison(sentence, expected):
        return True
    for clause in _clauses_with_candidates(sentence, expected):
        has_aside = any(word in clause.casefold() for word in expected.asides)
        if has_aside or _gives_bound(clause, expected):
            return True
    return False


def _clauses_with_candidates(sentence: str, expected: ExpectedAnswer) -> list[str]:
    """The clauses that hold a candidate. If any clause has bold text, only those that do."""
    clauses = _CLAUSE_BREAK.split(sentence)
    if any(_BOLD.search(clause) for clause in clauses):
        clauses = [clause for clause in clauses if "**" in clause]
    return [clause.replace("*", "") for clause in clauses if _candidates([clause], expected)]


def _is_reversed_comparison(sentence: str, expected: ExpectedAnswer) -> bool:
    """Whether a difference in price is stated the wrong way round. The first of the two names costs more."""
    dearer_words = {"former", *normalize_words(expected.names[0]).split()}
    cheaper_words = {"latter", *normalize_words(expected.names[-1]).split()}
    distinguishing_words = (dearer_words ^ cheaper_words) - answer_phrase_parser.STOP_WORDS
    words = normalize_words(sentence).split()
    subject = next((word for word in words if word in distinguishing_words), "former")
    if {"cheaper", "less", "lower"}.intersection(words):
        return subject in dearer_words
    if {"more", "dearer", "pricier", "higher"}.intersection(words):
        return subject in cheaper_words
    return False


def _gives_bound(text: str, expected: ExpectedAnswer) -> bool:
    """Whether the text gives a limit in place of a value. "At most 8" and "over $50" do answer their questions."""
    if expected.form in ("id", "words"):
        return False
    if expected.form == "date":
        return bool(_DATE_BOUND.search(text))
    if expected.form == "threshold":
        return bool(_STRICT_BOUND.search(text))
    if expected.form == "money":
        return bool(_RELATIVE_AMOUNT.search(text))
    return bool(_LOWER_BOUND.search(text) or _STRICT_BOUND.search(text))


def _is_list(text: str, expected: ExpectedAnswer) -> bool:
    """Whether the text lists many values, and leaves it to the reader to find the one of the right kind."""
    items = [item for item in re.split(r"[,;]\s|\n", text) if item.strip()]
    values_in_a_row = 0
    for item in items:
        is_value = len(item.split()) <= 3 and (expected.form == "words" or _FIGURE.search(item))
        values_in_a_row = values_in_a_row + 1 if is_value else 0
        if values_in_a_row > _MAX_LIST_ITEMS:
            return True
    return len(set(_FIGURE.findall(text))) > _MAX_FIGURES

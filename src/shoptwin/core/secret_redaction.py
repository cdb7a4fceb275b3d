"""Keeping the user's keys, tokens and passwords out of all that is stored or printed.

A process knows the keys in its environment, and those that it is told of with the `register_` functions.
`redact_text` replaces them. It is applied to finished episodes, surveys, models' replies, stdout and stderr.
"""

import base64
import hashlib
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar
from urllib.parse import quote, quote_plus, unquote, unquote_plus

if TYPE_CHECKING:
    from pydantic import BaseModel

R = TypeVar("R", bound="BaseModel")
REDACTION_MARK = "[key]"
PLACEHOLDER_API_KEY = "none"
"""Sent where the user has given no key, since an SDK needs one."""

# Names such as OPENAI_API_KEY, access_token or GITHUB_PAT, in lower case with underscores.
_KEY_NAME = re.compile(
    r"(?:keys?|token|secrets?|password|passwd|credentials?)(?:_|\d|$) | (?:^|_)(?:auth|sig|pass)$ | _(?:pat|pwd)$"
    r"| authorization",
    re.VERBOSE,
)
# Names that only look like those, such as key_file or sort_key.
_OTHER_NAME = re.compile(r"_(?:path|file|dir|url|name|var|mode)$|(?:^|_)(?:cache|sort|public|[be]os|pad|stop)_")
_ORDINARY = re.compile(
    r"""[A-Z]?[a-z]{0,15} | [A-Z]{0,15}  # a word
    | [\W\d]{0,11}                       # a number, a price or a date
    | (?=.*\s).{0,19}                    # a few words
    """,
    re.VERBOSE,
)
_RANDOM = re.compile(
    r"""(?<![a-z\d])(?=[a-z\d]{12})(?=[a-z\d]*?\d[a-z]+\d|[a-z]*\d+[a-z]{3})  # letters and digits in turn
    | [a-f\d]{16}(?<!\d{16}) | [a-f\d]{8}(?:-[a-f\d]{4}){3}                   # hexadecimal, or a UUID
    | (?-i:(?:[a-z]{1,2}[A-Z]{1,2}){4})                                       # small letters and capitals in turn
    | ^sk[-_].{8} | ^(?=.{10}).*?(?<![a-z])secret(?![a-z])                    # it says what it is
    """,
    re.VERBOSE | re.IGNORECASE,
)
_URL = re.compile(r"(?P<scheme>[\w+.-]+://)?(?:(?P<user>[^/?#]*)@)?(?P<host>[^/?#]*)(?P<path>[^?#]*)(?P<rest>.*)", re.S)
# What `redact_reversibly` leaves, such as [key:1a2b3c].
_SEALED = re.compile(r"\[key:([0-9a-f]{6})\]")
_SHORTEST_IN_AN_ERROR = 4
_LONGEST_KEY = 8_192
"""Servers refuse a longer header."""


class _SecretWithContext(NamedTuple):
    """A key, and the text that must stand around it to be replaced. One that no ordinary text has needs none."""

    before: str
    value: str
    after: str


_noted: set[_SecretWithContext] = set()


def register_secret(value: str, before: str = "Bearer ") -> None:
    """Register `value` as a key. If it is a plain word or number, it is replaced only where it follows `before`."""
    _noted.update(_key(value, before))


def register_field_secrets(name: str, value: str) -> None:
    """Register the value of a cookie or header, if its name says that it is a key or the value looks random."""
    _noted.update(_keys_in_field(name, value))


def register_setting_secrets(name: str, value: object) -> None:
    """Register the keys in a field of a model request, and in the fields inside it. Only a field's name decides."""
    if isinstance(value, dict):
        for inner, each in value.items():
            register_setting_secrets(inner, each)
    elif isinstance(value, str) and _names_a_key(name):
        register_header_secrets(name, value)


def register_header_secrets(name: str, value: str) -> None:
    """Register the keys in an HTTP header."""
    if name.lower() == "cookie":
        _noted.update(_keys_in_pairs(value))
    elif name.lower().endswith("authorization") and " " in value.strip():
        scheme, credential = value.split(maxsplit=1)
        register_secret(credential, f"{scheme} ")
        if scheme.lower() == "basic":
            _noted.update(_keys_in_user(_decoded(credential)))
    elif name.lower() != "user-agent":
        register_field_secrets(name, value)


def register_url_secrets(url: str) -> None:
    """Register a URL's password, and each field of its query or fragment that is a key."""
    _noted.update(_keys_in_url(url))


def register_endpoint_secrets(url: str) -> None:
    """Register the keys in the URL of a model or an assistant, whose path and whole query may hold one too."""
    register_url_secrets(url)
    parts = _parts(url)
    _noted.update(_keys_in_pairs(parts["path"].partition(";")[2]))
    for piece in re.split(r"[/;=]", parts["path"]):
        register_field_secrets("", unquote(piece))
    for name, value in _pairs(parts["rest"]):
        if _is_distinctive(value):
            before = f"{name}=" if name else ""
            _noted.add(_SecretWithContext(before, value, ""))


def url_without_secrets(url: str) -> str:
    """An endpoint's URL without its user name, password, query and fragment, and with no key in its path."""
    parts = _parts(url)
    path = re.sub(r"[^/;=]+", _redact_if_random, parts["path"].partition(";")[0])
    return parts["scheme"] + parts["host"] + redact_text(path)


def _redact_if_random(segment: re.Match[str]) -> str:
    if _RANDOM.search(unquote(segment[0])):
        return REDACTION_MARK
    return segment[0]


def redact_text(text: str, public: str = "") -> str:
    """The text with `REDACTION_MARK` for each key, be it plain, escaped or in base64.

    A value that occurs in `public` is not taken for a key.
    """
    for key in _known():
        if key.value not in public:
            text = _pattern(key).sub(REDACTION_MARK, text)
    return text


def redact_error(text: str) -> str:
    """Redact a server's error, which often quotes the key that it was sent. A key that is a plain word goes too."""
    text = redact_text(text)
    for _, value, _ in _in_order(frozenset(_noted)):
        if len(value) >= _SHORTEST_IN_AN_ERROR:
            text = re.sub(rf"(?<![\w\[]){re.escape(value)}(?!\w)", REDACTION_MARK, text)
    return text


def redact_record(record: R, public: str = "") -> R:
    """The record with each of its texts redacted."""
    text = record.model_dump_json()
    if redact_text(text, public) == text:
        return record
    return redact_value(record, public)  # type: ignore[no-any-return]


def redact_value(value: Any, public: str = "") -> Any:
    """The value with each text in it redacted, through any lists, dicts and records."""
    if type(value) is str:
        return redact_text(value, public)
    if hasattr(value, "model_copy"):
        return value.model_copy(update={name: redact_value(field, public) for name, field in value})
    if isinstance(value, dict):
        return {redact_value(name, public): redact_value(each, public) for name, each in value.items()}
    if type(value) in (list, tuple, frozenset):
        return type(value)(redact_value(each, public) for each in value)
    return value


def redact_reversibly(text: str) -> str:
    """Redact unfinished work, such that a process that knows the same keys can use `restore_redacted`."""
    for key in _known():
        text = _pattern(key).sub(lambda found: f"[key:{_digest(found[0])}]", text)
    return text


def restore_redacted(text: str, url: str) -> str:
    """Put back the keys that `redact_reversibly` took out of JSON, where they may be spelt as in `url`.

    A key that this process does not know stays out.
    """
    spellings = {}
    for key in _known():
        usual = json.dumps(key.value, ensure_ascii=False)[1:-1], quote(key.value), quote_plus(key.value)
        for spelling in (*usual, *_pattern(key).findall(url)):
            spellings[_digest(spelling)] = spelling
    return _SEALED.sub(lambda found: spellings.get(found[1], REDACTION_MARK), text)


def redact_streams() -> None:
    """Redact stdout and stderr, and so tracebacks, logs and what an agent prints. Only for a process of our own."""
    sys.stdout = _RedactingStream(sys.stdout)
    sys.stderr = _RedactingStream(sys.stderr)


class _RedactingStream:
    """A text stream that redacts what is written to it, and is otherwise the stream that it wraps."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        """Write the text without its keys. The length returned is the original's, as callers expect."""
        self._stream.write(redact_text(text) if isinstance(text, str) else text)
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        """Write the lines as one text, so that a key which spans two is found."""
        self.write("".join(lines))


def _known() -> list[_SecretWithContext]:
    """All the keys that this process knows. The environment is read each time, since an agent may add to it."""
    keys = set(_noted)
    for name, value in os.environ.items():
        keys.update(_keys_in_variable(name, value))
    return _in_order(frozenset(keys))


@lru_cache(maxsize=8)
def _in_order(keys: frozenset[_SecretWithContext]) -> list[_SecretWithContext]:
    """The keys with the longest first, since one may hold another."""
    return sorted(keys, key=lambda key: (-len(key.value), key))


@cache
def _keys_in_variable(name: str, value: str) -> tuple[_SecretWithContext, ...]:
    if re.match(r"[\w+.-]+://", value):
        return tuple(_keys_in_url(value))
    is_path = value.startswith("/") and os.path.exists(value)  # noqa: PTH110
    if is_path or not _names_a_key(name):
        return ()
    keys = [*_key(value, "Bearer "), *_key(value, f"{name}=")]
    # A variable such as API_KEYS holds a list.
    if name.upper().endswith("S"):
        for item in re.split(r"[,;\s]+", value):
            keys += _key(item, "Bearer ")
    return tuple(keys)


def _keys_in_url(url: str) -> Iterator[_SecretWithContext]:
    parts = _parts(url)
    yield from _keys_in_user(unquote(parts["user"]))
    yield from _keys_in_pairs(parts["rest"])


def _keys_in_user(userinfo: str) -> Iterator[_SecretWithContext]:
    """The keys in a URL's `user:password`. A user name is a key if no password follows it."""
    user, _, password = userinfo.partition(":")
    if password:
        yield from _keys_in_field("", user)
        yield from _key(password, f"{user}:", "@")
    else:
        yield from _key(user, "//", "@")
    if user or password:
        yield from _key(base64.b64encode(f"{user}:{password}".encode(errors="replace")).decode(), "Basic ")


def _keys_in_pairs(text: str) -> Iterator[_SecretWithContext]:
    for name, value in _pairs(text):
        yield from _keys_in_field(name, value)


def _keys_in_field(name: str, value: str) -> Iterator[_SecretWithContext]:
    if len(value) > _LONGEST_KEY:
        return
    if _names_a_key(name) or (_RANDOM.search(value) and "://" not in value):
        yield from _key(value, f"{name}=")


def _key(value: str, before: str, after: str = "") -> Iterator[_SecretWithContext]:
    """The value as a key, with the context that it needs if ordinary text could hold it."""
    value = value.strip()
    if _is_distinctive(value):
        yield _SecretWithContext("", value, "")
    elif value and value.lower() != PLACEHOLDER_API_KEY:
        yield _SecretWithContext(before, value, after)


def _names_a_key(name: str) -> bool:
    words = re.sub(r"\W+|(?<=[a-z])(?=[A-Z])", "_", name).lower()
    return bool(_KEY_NAME.search(words)) and not _OTHER_NAME.search(words)


def _is_distinctive(value: str) -> bool:
    """Whether the value can be replaced wherever it stands, with no harm to ordinary text."""
    if _ORDINARY.fullmatch(value):
        return False
    return len(value) >= (6 if re.search(r"\d", value) else 8)


def _parts(url: str) -> dict[str, str]:
    """The parts of a URL. Unlike `urlsplit`, it takes any text, so that a refused address is redacted too."""
    found = _URL.match(url.strip())
    return found.groupdict("") if found else {}


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    """The names and values of a query, a fragment or a Cookie header. A plus may be itself or a space."""
    for pair in re.split(r"[?#&]|; ?", text):
        name, _, value = pair.partition("=")
        # A bare value may end in the padding of base64.
        if "=" not in pair.rstrip("="):
            name = ""
            value = pair
        yield name, unquote(value)
        yield name, unquote_plus(value)


@cache
def _pattern(key: _SecretWithContext) -> re.Pattern[str]:
    """A regular expression for every way in which the key may be written."""
    before, value, after = key
    if before:
        end = f"(?={re.escape(after)})" if after else r"(?![\w-])"
        return re.compile(f"(?<={re.escape(before)}){_escaped_or_not(value)}{end}")
    # A shop changes the case of what is typed into some of its fields.
    cases = value, value.lower(), value.upper()
    spellings = dict.fromkeys((*cases, *_in_base64(value), *_in_base64(quote(value, safe="", errors="replace"))))
    patterns = [_escaped_or_not(each) for each in spellings if _is_distinctive(each)]
    if re.fullmatch(r"[\w-]{20,}", value) and _RANDOM.search(value):
        # A message that was cut short has only the key's beginning.
        patterns.append(re.escape(value[:16]) + r"[\w-]*")
    return re.compile("|".join(patterns))


def _escaped_or_not(text: str) -> str:
    """A pattern in which each sign may be escaped as in a URL, JSON or HTML, also more than once."""
    pattern = ""
    for sign in text:
        if sign.isascii() and sign.isalnum():
            pattern += sign
            continue
        in_url = "".join(f"%(?:25){{0,3}}{byte:02x}" for byte in sign.encode(errors="replace"))
        escapes = rf"{in_url}|\\{{1,8}}u{ord(sign):04x}|&#x{ord(sign):x};|&#{ord(sign)};"
        if sign in "&<>\"'":
            escapes += "|&(?:amp|lt|gt|quot|apos);"
        if sign in " +":
            # In a query, a plus is read as a space.
            escapes += r"|[ +]|%20"
        if sign in "\n\t":
            escapes += r"|\\{1,8}[nt]"
        pattern += rf"(?:(?i:{escapes})|\\{{0,7}}{re.escape(sign)})"
    return pattern


def _in_base64(value: str) -> Iterator[str]:
    """The characters that the value alone decides, for each of the three places at which it may begin in a group."""
    data = value.encode(errors="replace")
    for offset in range(3):
        for encode in (base64.b64encode, base64.urlsafe_b64encode):
            encoded = encode(bytes(offset) + data).decode()
            yield encoded[(offset * 4 + 2) // 3 : (offset + len(data)) * 4 // 3]


def _decoded(credential: str) -> str:
    try:
        return base64.b64decode(credential).decode()
    except ValueError:
        return ""


def _digest(spelling: str) -> str:
    return hashlib.sha256(spelling.encode(errors="replace")).hexdigest()[:6]

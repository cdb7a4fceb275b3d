"""The text of a saved page, whatever its encoding and compression."""

import codecs
import gzip
import io
import re
import zlib
from pathlib import Path

import charset_normalizer

from shopcore.errors import InputError

MAX_PAGE_BYTES = 32 * 2**20

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8-sig"),
)
_DECLARED = re.compile(rb"""<(?:meta[^<>]{0,200}?charset|\?xml[^<>]{0,60}?encoding)\s*=["'\s]*([\w-]+)""", re.I)
# Browsers read these labels as their Windows supersets, and pages rely on it.
_SUPERSETS = {
    "ascii": "cp1252",
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "shift_jis": "cp932",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "euc_kr": "cp949",
    "big5": "cp950",
    "tis-620": "cp874",
}
_GUESSES = [
    *(f"cp125{n}" for n in range(9)),
    "cp932",
    "euc_jp",
    "gb18030",
    "cp950",
    "cp949",
    "koi8_r",
    "cp874",
]
_DECLARABLE = re.compile(r"cp\d+|iso8859|iso2022|euc_|gb|big5|koi8|mac-")
_NOT_PAGES = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip archive",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"GIF8": "an image",
    b"bplist": "a Safari web archive",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAVE_AGAIN = "save the page again as HTML"


def read_page(path: Path) -> str:
    """The page's HTML. It may be gzipped, and may hold up to MAX_PAGE_BYTES once unpacked."""
    data = _bytes(path)
    for signature, kind in _NOT_PAGES.items():
        if data.startswith(signature):
            raise InputError(f"{path} is {kind}, not an HTML page; {_SAVE_AGAIN}")
    text = _decoded(data)
    start = text[:8192]
    if len(_CONTROL.findall(start)) > 1 + len(start) // 50:
        raise InputError(f"{path} is a binary file, not an HTML page; {_SAVE_AGAIN}")
    if not text.strip():
        raise InputError(f"{path} is empty; {_SAVE_AGAIN}")
    if re.match(r"From: <Saved by|MIME-Version:", start):
        raise InputError(f"{path} is an MHTML archive, not an HTML page; {_SAVE_AGAIN}")
    return text


def _bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_PAGE_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    if data.startswith(b"\x1f\x8b") and len(data) <= MAX_PAGE_BYTES:
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_PAGE_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"{path} is a damaged gzip file ({error}); {_SAVE_AGAIN}") from error
    if len(data) > MAX_PAGE_BYTES:
        raise InputError(
            f"{path} holds more than the limit of {MAX_PAGE_BYTES // 2**20} MiB; save the page as HTML only"
        )
    return data


def _decoded(data: bytes) -> str:
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return data.decode(encoding, "replace")
    head = data[:200]
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if high_bytes.count(0) > len(head) * 0.35:
            return data.decode(encoding, "replace")
    declared = _declared(data)
    if declared and declared.startswith("iso2022"):
        return data.decode(declared, "replace")
    # Editors convert to UTF-8 and leave the old declaration, and other encodings are almost never valid
    # UTF-8. A few stray bytes among many good sequences are damage, not another encoding.
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    if damaged * 5 <= len(text) - len(text.encode("ascii", "ignore")):
        return text
    return data.decode(declared or _guessed(data), "replace")


def _declared(data: bytes) -> str | None:
    """The declared legacy encoding. A claim of UTF-8 or UTF-16 adds nothing to what the bytes show."""
    found = _DECLARED.search(data, 0, 65_536)
    try:
        label = found[1].decode().lower().removeprefix("x-").replace("windows-", "cp") if found else "utf-8"
        name = codecs.lookup({"cp31j": "cp932"}.get(label, label)).name
    except LookupError:
        return None
    name = _SUPERSETS.get(name, name)
    return name if _DECLARABLE.match(name) else None


def _guessed(data: bytes) -> str:
    # Markup is ASCII in every candidate, and would drown the words that tell them apart.
    sample = b" ".join(part for part in re.split(rb'[<>"\n]', data[: 2**21]) if not part.isascii())[:50_000]
    if _reads_as_western(sample):
        return "cp1252"
    best = charset_normalizer.from_bytes(sample, cp_isolation=_GUESSES, preemptive_behaviour=False).best()
    return best.encoding if best else "cp1252"


def _reads_as_western(sample: bytes) -> bool:
    """Detection is poor on a few accents and currency signs, which are the commonest case."""
    text = sample.decode("cp1252", "replace")
    long_run = re.search(r"[À-ÿ]{4}|[\x80-\xff\u0100-\u2122]{5}", text)
    # These are how Czech, Polish, Hungarian and Turkish letters look in the wrong code page.
    misread = re.search(r"\ufffd|[a-z][³¹¿ìøèùðþýõûŸƒ][a-z]*[šžýøìþð³¹]|[³¹ýþšž][a-z]|[a-z][¹¿ý]|ƒ", text)
    return not long_run and not misread

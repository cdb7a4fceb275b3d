"""From bytes to text, in whichever encoding a file was saved."""

import codecs
import re
from contextlib import suppress
from itertools import islice

from charset_normalizer import from_bytes

from shopcore.errors import InputError
from sitegen.imports.notes import Notes

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY = "cp1252 cp1250 cp1251 cp1253 cp1254 cp1255 cp1256 cp1257 cp874 cp932 gb18030 big5 cp949 mac_roman cp850"
# What other encodings' letters look like when read as Windows-1252, and Western text hardly ever has.
_NOT_WESTERN = re.compile(r"[^\x00-\x7f]{4}|\ufffd|[a-z][¹³¿¾¼±¶ŽŠŸˆ‡†‰ƒ‚„ìýþð][a-z]")
_SAMPLE_BYTES = 200_000


def decode(data: bytes, encoding: str | None, notes: Notes) -> str:
    """The text, with every line ending in a line feed."""
    head = data[:4096]
    encoding = encoding or _unicode_encoding(head)
    if not encoding and (len(re.findall(rb"[\x00-\x08\x0e-\x1a]", head)) > 8 + len(head) // 20 or head[:5] == b"%PDF-"):
        raise InputError("it is not text, a workbook, or a gzip or zip of one; export the products as CSV")
    text = _decode_as(data, encoding) if encoding else _decode_unknown(data, notes)
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _unicode_encoding(head: bytes) -> str | None:
    for mark, name in _MARKS:
        if head.startswith(mark):
            return name
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if abs(even - odd) > len(head) / 16 and max(even, odd) > 8 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line} is not valid {encoding}; name the right encoding with --encoding") from error
    except (LookupError, ValueError) as error:
        raise InputError(f"--encoding {encoding} is not a text encoding; try utf-8, cp1252 or cp1251") from error


def _decode_unknown(data: bytes, notes: Notes) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode()
    if declared := re.match(rb"\s*<\?xml[^>]{0,80}encoding=[\"']([\w-]+)", data):
        with suppress(LookupError, ValueError):
            # Feeds that declare Latin-1 mean Windows-1252, as web pages do.
            return data.decode(re.sub(r"(?i)^(iso-8859-1|latin-?1)$", "cp1252", declared[1].decode()))
    lines = (line[0] for line in re.finditer(rb"[^\r\n]+", data) if not line[0].isascii())
    sample = b"\n".join(islice(lines, 2000))[:_SAMPLE_BYTES]
    if _is_partly_utf8(sample):
        notes.add("The file mixes UTF-8 with another encoding, which was read as Windows-1252")
        return re.sub("[\udc80-\udcff]+", _as_western, data.decode(errors="surrogateescape"))
    encoding = _legacy_encoding(sample)
    notes.add(f"The file is not UTF-8, and was read as {encoding}; if letters look wrong, pass --encoding")
    return _decode_as(data, encoding)


def _is_partly_utf8(sample: bytes) -> bool:
    """Other encodings form a valid UTF-8 sequence now and then, but seldom a whole valid line."""
    lines = sample.decode(errors="replace").split("\n")
    return sum("\ufffd" not in line for line in lines) * 4 >= len(lines)


def _as_western(escaped: re.Match[str]) -> str:
    return escaped[0].encode(errors="surrogateescape").decode("cp1252", errors="replace")


def _legacy_encoding(sample: bytes) -> str:
    """Detection is unreliable on a few accents, so Windows-1252 stands unless it gives nonsense."""
    western = sample.decode("cp1252", errors="replace")
    if len(_NOT_WESTERN.findall(western)) * 50 <= len(re.findall(r"[^\x00-\x7f]+", western)):
        return "cp1252"
    words = b" ".join(word for word in re.split(rb"[\s,;\"]+", sample) if not word.isascii())
    best = from_bytes(words, cp_isolation=_LEGACY.split()).best()
    return best.encoding if best else "cp1252"

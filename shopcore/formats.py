"""Reading stored files: every format carries a version, and a newer one is refused."""

import codecs
import json
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from shopcore.errors import InputError

MAX_FILE_BYTES = 512 * 2**20
_MAX_YAML_BYTES = 2**20


class Record(BaseModel):
    """A validated, immutable value. An unknown key is a mistake, not an extension."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True, allow_inf_nan=False)


R = TypeVar("R", bound=Record)


def read_text(path: Path, max_bytes: int = MAX_FILE_BYTES) -> str:
    """The text of a file as editors save it: UTF-8, UTF-16 with its mark, or Windows-1252."""
    try:
        if path.stat().st_size > max_bytes:
            raise InputError(f"{path} is larger than the limit of {max_bytes / 2**20:g} MiB")
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    text = decode_text(data)
    if text is None:
        raise InputError(f"{path} is not a text file; save it as UTF-8")
    return text


def decode_text(data: bytes) -> str | None:
    marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if marked else ("utf-8-sig", "cp1252"):
        with suppress(UnicodeDecodeError):
            return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    return None


def check_version(found: object, supported: int, where: str) -> None:
    if isinstance(found, int) and found > supported:
        raise InputError(
            f"{where} has format version {found}, and this Shoptwin reads up to {supported}; upgrade Shoptwin"
        )


def read_json(path: Path, model: type[R]) -> R:
    return _parse(read_text(path), model, str(path))


def read_jsonl(path: Path, model: type[R]) -> list[R]:
    lines = enumerate(read_text(path).split("\n"), 1)
    return [_parse(line, model, f"{path}, line {number}") for number, line in lines if line.strip()]


def read_yaml(path: Path, model: type[R]) -> R:
    """A small file that people edit."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    try:
        data = YAML(typ="safe").load(read_text(path, _MAX_YAML_BYTES))
    except (YAMLError, RecursionError, TypeError, ValueError) as error:
        raise InputError(f"{path} is not valid YAML: {' '.join(str(error).split())[:300]}") from error
    return _validated(data, model, str(path))


def to_jsonl(records: list[R]) -> str:
    return "".join(record.model_dump_json() + "\n" for record in records)


def _parse(text: str, model: type[R], where: str) -> R:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{where} is not valid JSON: {error}") from error
    return _validated(data, model, where)


def _validated(data: object, model: type[R], where: str) -> R:
    if not isinstance(data, dict):
        wanted = f"keys such as {', '.join(list(model.model_fields)[:5])}"
        raise InputError(f"{where} {'is empty' if data is None else 'has no keys'}; it takes {wanted}")
    if "version" in model.model_fields:
        check_version(data.get("version"), model.model_fields["version"].default, where)
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(str(part) for part in first["loc"])
        raise InputError(f"{where}: {place or 'content'}: {first['msg'].removeprefix('Value error, ')}") from error

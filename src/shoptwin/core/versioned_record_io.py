"""Reading and writing stored records. Every format carries a version, and a newer one is refused."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from shoptwin.core.errors import InputError
from shoptwin.core.text_decoding import decode_text

MAX_FILE_BYTES = 512 * 2**20
_MAX_YAML_BYTES = 2**20


class FrozenRecord(BaseModel):
    """The base of every stored record: a validated, immutable Pydantic model that refuses unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True, allow_inf_nan=False)


R = TypeVar("R", bound=FrozenRecord)


def read_text(path: Path, max_bytes: int = MAX_FILE_BYTES, encoding: str | None = None) -> str:
    """The text of a file. Its encoding is detected, unless it is given."""
    try:
        if path.stat().st_size > max_bytes:
            raise InputError(f"{path} is larger than the limit of {max_bytes / 2**20:g} MiB")
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    try:
        return decode_text(data, encoding).text
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def check_version(found: object, supported: int, where: str) -> None:
    """Raise if the version `found` in a file is newer than the one that this Shoptwin supports."""
    if isinstance(found, int) and found > supported:
        raise InputError(
            f"{where} has format version {found}, and this Shoptwin reads up to {supported}; upgrade Shoptwin"
        )


def read_json(path: Path, model: type[R], encoding: str | None = "utf-8") -> R:
    """Read one record from a JSON file. For a file that people also edit, `encoding=None` detects the encoding."""
    return _parse(read_text(path, encoding=encoding), model, str(path))


def read_jsonl(path: Path, model: type[R]) -> list[R]:
    """Read all the records of a JSON Lines file."""
    return list(iter_jsonl(path, model))


def iter_jsonl(path: Path, model: type[R]) -> Iterator[R]:
    """Read a JSON Lines file one record at a time. A file in UTF-8 is never in memory as a whole."""
    for number, line in enumerate(_lines_of(path), 1):
        if line.strip():
            yield _parse(line.removesuffix("\n"), model, f"{path}, line {number}")


def read_yaml(path: Path, model: type[R]) -> R:
    """Read one record from a small YAML file that people edit."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    try:
        data = YAML(typ="safe").load(read_text(path, _MAX_YAML_BYTES))
    except (YAMLError, RecursionError, TypeError, ValueError) as error:
        raise InputError(f"{path} is not valid YAML: {' '.join(str(error).split())[:300]}") from error
    return _validated(data, model, str(path))


def to_jsonl(records: Iterable[FrozenRecord]) -> str:
    """The records as the text of a JSON Lines file."""
    return "".join(record.model_dump_json() + "\n" for record in records)


def write_jsonl(file: IO[bytes], records: Iterable[FrozenRecord]) -> None:
    """Write the records one at a time."""
    for record in records:
        file.write(record.model_dump_json().encode() + b"\n")


def _lines_of(path: Path) -> Iterator[str]:
    if _can_stream(path):
        with path.open(encoding="utf-8-sig") as file:
            yield from file
    else:
        yield from read_text(path).split("\n")


def _can_stream(path: Path) -> bool:
    """Whether it is a regular file in UTF-8, within the limit. `read_text` decodes any other, or says what is wrong."""
    try:
        if not path.is_file() or path.stat().st_size > MAX_FILE_BYTES:
            return False
        with path.open(encoding="utf-8") as file:
            while file.read(2**16):
                pass
    except (OSError, UnicodeDecodeError):
        return False
    return True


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

"""Reads `spec.yaml`, and writes it with a comment above each key."""

import io
import unicodedata
from decimal import Decimal
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.events import AliasEvent, CollectionEndEvent, CollectionStartEvent

from shoptwin.core.errors import InputError
from shoptwin.core.versioned_record_io import check_version, read_text
from shoptwin.specgen.checkout_policy_spec import Fee, GiftCard, Promotion, Zone
from shoptwin.specgen.shop_spec_model import SPEC_VERSION, CollectionSpec, Prices, Spec, Structure
from shoptwin.specgen.spec_error_messages import allowed_values, describe_spec_errors

MAX_SPEC_BYTES = 2**20
MAX_NESTING = 24
SPEC_FILE_HEADING = "# A Shoptwin spec. Edit it freely, then: shoptwin build spec.yaml -o shop\n"
_LIST_ITEM_MODELS = (CollectionSpec, Fee, GiftCard, Promotion, Zone)
"""These come in lists, so their empty defaults are not written."""


def read_spec(path: Path) -> Spec:
    """The spec in a YAML file. An invalid one is refused with the line of each mistake."""
    text = unicodedata.normalize("NFC", read_text(path, MAX_SPEC_BYTES))
    data = _load(text.replace("\N{NO-BREAK SPACE}", " "), path)
    if not isinstance(data, dict):
        raise InputError(f"{path} is not a spec: expected keys such as version, features and catalog")
    check_version(data.get("version"), SPEC_VERSION, str(path))
    try:
        spec = Spec.model_validate(data)
    except ValidationError as error:
        raise InputError(f"{path}, {describe_spec_errors(data, error.errors())}") from error
    # Later versions have only added keys, so an earlier spec is a present one with their defaults.
    return spec.model_copy(update={"version": SPEC_VERSION})


def spec_to_yaml(spec: Spec) -> str:
    """The text of `spec.yaml`."""
    yaml = YAML()
    yaml.width = 110
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.representer.add_representer(type(None), _represent_none)
    yaml.representer.add_representer(Decimal, _represent_decimal)
    yaml.representer.ignore_aliases = lambda _: True
    out = io.StringIO()
    yaml.dump(_commented(spec, 0, set()), out)
    return SPEC_FILE_HEADING + out.getvalue()


def spec_schema() -> dict[str, Any]:
    """The JSON Schema of a spec."""
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **Spec.model_json_schema()}


def _load(text: str, path: Path) -> object:
    try:
        _refuse_aliases_and_deep_nesting(text, path)
        return YAML().load(text)
    except MarkedYAMLError as error:
        where = str(path)
        if error.problem_mark:
            where += f", line {error.problem_mark.line + 1}"
        raise InputError(f"{where}: not valid YAML: {error.problem}") from error
    except (YAMLError, ValueError) as error:
        raise InputError(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from error


def _refuse_aliases_and_deep_nesting(text: str, path: Path) -> None:
    depth = 0
    for event in YAML().parse(text):
        if isinstance(event, CollectionStartEvent):
            depth += 1
        elif isinstance(event, CollectionEndEvent):
            depth -= 1
        where = f"{path}, line {event.start_mark.line + 1}"
        if depth > MAX_NESTING:
            raise InputError(f"{where}: nested deeper than the limit of {MAX_NESTING} levels")
        # A few lines of aliases can stand for billions of collections.
        if isinstance(event, AliasEvent):
            raise InputError(f"{where}: a spec cannot use YAML aliases; write the value out")


def _commented(value: object, indent: int, explained: set[tuple[type, str]]) -> object:
    """A value as YAML data with comments. `explained` gathers the fields that already have theirs."""
    if isinstance(value, BaseModel):
        return _commented_model(value, indent, explained)
    if isinstance(value, tuple):
        items = CommentedSeq(_commented(item, indent + 2, explained) for item in value)
        if not any(isinstance(item, BaseModel) for item in value):
            items.fa.set_flow_style()
        return items
    if isinstance(value, dict):
        mapping = CommentedMap({key: _commented(item, indent + 2, explained) for key, item in value.items()})
        if indent > 2:
            mapping.fa.set_flow_style()
        return mapping
    return value


def _commented_model(model: BaseModel, indent: int, explained: set[tuple[type, str]]) -> CommentedMap:
    """A block with each field's docstring and choices above the field's first appearance in the file."""
    block = CommentedMap()
    for name, field in type(model).model_fields.items():
        value = getattr(model, name)
        if isinstance(model, _LIST_ITEM_MODELS) and _is_empty_default(field, value):
            continue
        is_first_appearance = (type(model), name) not in explained
        explained.add((type(model), name))
        block[name] = _commented(value, indent + 2, explained)
        comment = _comment_for(field)
        if indent == 0:
            # An empty line separates the sections.
            comment = "\n" + comment
        if is_first_appearance and comment:
            block.yaml_set_comment_before_after_key(name, comment, indent)
    if isinstance(model, Prices | Structure):
        block.fa.set_flow_style()
    return block


def _is_empty_default(field: FieldInfo, value: object) -> bool:
    if value or field.is_required():
        return False
    return bool(value == field.default or value == {})


def _comment_for(field: FieldInfo) -> str:
    lines = []
    if field.description:
        lines.append(field.description)
    choices = [choice for choice in allowed_values(field.annotation) if isinstance(choice, str)]
    if choices:
        lines.append("Choices: " + ", ".join(choices))
    return "\n".join(lines)


def _represent_none(representer: Any, _: None) -> Any:
    return representer.represent_scalar(_tag("null"), "null")


def _represent_decimal(representer: Any, amount: Decimal) -> Any:
    text = format(amount, "f")
    kind = "float" if "." in text else "int"
    return representer.represent_scalar(_tag(kind), text)


def _tag(name: str) -> str:
    return f"tag:yaml.org,2002:{name}"

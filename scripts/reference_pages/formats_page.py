"""The reference page for stored formats, from the docstrings of their Pydantic models."""

import types
import typing
from collections.abc import Iterator
from decimal import Decimal

from pydantic import BaseModel

from scripts.reference_pages.markdown import attribute_docstrings, own_docstring, table
from shoptwin.conversations.shopper.lifelong_protocol.lifelong_memory_results import LifelongRunResults
from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief
from shoptwin.evaluation.fidelity.store_survey_comparison import StoreComparison
from shoptwin.evaluation.judge.judgement_records import RubricJudgement
from shoptwin.evaluation.prompt_search.gepa_optimizer import PromptSearchResult
from shoptwin.explorer.survey.store_survey_records import StoreSurvey
from shoptwin.rubrics import Rubric
from shoptwin.runs.episode_records import EpisodeTrace
from shoptwin.runs.run_records import RunSettings
from shoptwin.sandboxes.shop_identity import InventedShopIdentity
from shoptwin.sitegen.shop_build_settings import ShopBuildRecord
from shoptwin.sitegen.verification.verification_report import ShopVerificationReport
from shoptwin.specgen.shop_spec_model import Spec
from shoptwin.taskgen.task_model import ShoppingTask

_FORMATS = {
    "survey/survey.json": StoreSurvey,
    "spec.yaml": Spec,
    "shop/shop.json": InventedShopIdentity,
    "shop/build.json": ShopBuildRecord,
    "shop/verification.json": ShopVerificationReport,
    "tasks.jsonl": ShoppingTask,
    "run/run.json": RunSettings,
    "run/episodes/ID.REPEAT/trace.json": EpisodeTrace,
    "run/briefs.jsonl": ShopperBrief,
    "lifelong.json": LifelongRunResults,
    "rubric.yaml": Rubric,
    "judgement-RUBRIC.json": RubricJudgement,
    "search.json": PromptSearchResult,
    "comparison.json": StoreComparison,
}
_INTRODUCTION = """\
Every stored file has a format version. Shoptwin opens all earlier versions, and refuses a newer one with a message.
Version 2 of a format only adds keys to version 1. This page lists every key of the spec, and the top-level keys of
the other main files.

Smaller files are at version 1: a theme's `style.json` and `addresses.json`, a memory, a file of prompts or
phrasings, and a line of `replies.jsonl`. `catalog.db` keeps its version in SQLite's `user_version`. The database of
episodes has an Alembic revision, and is migrated when a server starts."""
_TYPE_NAMES = {str: "text", int: "integer", float: "number", Decimal: "number", bool: "true or false", dict: "object"}


def formats_page() -> list[str]:
    """The blocks of the page: a section for each format."""
    blocks = ["# Stored formats", _INTRODUCTION]
    for file, model in _FORMATS.items():
        version = model.model_fields["version"].default
        rows = _key_rows(model, prefix="", parents=(), nested=model is Spec)
        blocks += [f"## {file}", f"{own_docstring(model)} This is version {version}."]
        blocks.append(table(["Key", "Type", "Meaning"], rows))
    return blocks


def _key_rows(model: type[BaseModel], prefix: str, parents: tuple[type, ...], *, nested: bool) -> Iterator[list[str]]:
    for name, field in model.model_fields.items():
        if name == "version":
            continue
        meaning = field.description or attribute_docstrings(model)[name]
        yield [f"`{prefix}{name}`", _type_name(field.annotation), meaning]
        inner = _model_in(field.annotation)
        if nested and inner and inner not in (*parents, model):
            yield from _key_rows(inner, f"{prefix}{name}.", (*parents, model), nested=nested)


def _model_in(annotation: object) -> type[BaseModel] | None:
    """The record that a field holds, alone or in a list or a mapping."""
    if typing.get_origin(annotation) is None:
        is_model = isinstance(annotation, type) and issubclass(annotation, BaseModel)
        return annotation if is_model else None
    for argument in typing.get_args(annotation):
        if model := _model_in(argument):
            return model
    return None


def _type_name(annotation: object) -> str:
    origin = typing.get_origin(annotation) or annotation
    arguments = typing.get_args(annotation)
    if origin is typing.Annotated:
        return _type_name(arguments[0])
    if origin is typing.Literal:
        return ", ".join(f"`{choice}`" for choice in arguments)
    if origin in (typing.Union, types.UnionType):
        return " or ".join(dict.fromkeys(_type_name(argument) for argument in arguments))
    if origin in (tuple, list):
        item = _type_name(arguments[0])
        return f"list of {item}" if "`" in item else "list"
    if origin is types.NoneType:
        return "null"
    if _model_in(origin):
        return "object"
    return _TYPE_NAMES.get(origin, "text")

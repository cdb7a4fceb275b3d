"""Finds the type that a well-known product line stands for, as "ThinkPad" does for a laptop."""

from collections.abc import Mapping
from functools import cache, lru_cache

from shoptwin.sitegen.classifier.product_type_evidence import ProductTypeEvidence
from shoptwin.sitegen.classifier.product_type_lexicon import STRENGTH_SURE
from shoptwin.sitegen.classifier.title_tokenizer import CLASSIFIER_DATA_FOLDER, WordSequence, words_of
from shoptwin.sitegen.presets.preset_files import read_bundled_yaml, split_on_pipes
from shoptwin.sitegen.presets.product_type_presets import ProductType, product_types_by_noun

_MAX_NAME_WORDS = 4
_MAX_TITLE_WORDS = 24


@lru_cache(maxsize=65_536)
def product_line_evidence(title: str) -> ProductTypeEvidence:
    """The evidence of the longest known name in the title. It is empty if the title has no such name."""
    words = words_of(title)[:_MAX_TITLE_WORDS]
    type_by_name = _type_by_line_name()
    evidence = ProductTypeEvidence()
    for length in range(_MAX_NAME_WORDS, 0, -1):
        # The last name wins, as a line follows its maker and says more: a "Nikon Nikkor" is a lens.
        for start in reversed(range(len(words) - length + 1)):
            name = words[start : start + length]
            if name in type_by_name:
                evidence.add_type(type_by_name[name], STRENGTH_SURE)
                return evidence
    return evidence


@cache
def _type_by_line_name() -> Mapping[WordSequence, ProductType]:
    type_by_name = {}
    for noun, names in read_bundled_yaml("model_names", CLASSIFIER_DATA_FOLDER).items():
        for name in split_on_pipes(names):
            type_by_name[words_of(name)] = product_types_by_noun()[noun][0]
    return type_by_name

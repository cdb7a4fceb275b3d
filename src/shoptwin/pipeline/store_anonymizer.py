"""Makes the anonymous spec of surveyed stores, and scans it and their twin for the stores' identity."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from shoptwin.explorer.survey.store_survey_folder import StoreSurveyFolderContents, read_survey
from shoptwin.pipeline.leak_scan_builtin_words import collect_own_wording
from shoptwin.pipeline.store_classification import StoreProductTypeClassifier
from shoptwin.specgen.leak_detection.leak_scan_content_extraction import ScannableContent, ScannableText
from shoptwin.specgen.leak_detection.store_identity_leak_scanner import (
    StoreIdentityLeakReport,
    StoreIdentityLeakScanner,
)
from shoptwin.specgen.shop_spec_model import Spec
from shoptwin.specgen.survey_to_spec.shop_spec_builder import spec_from_survey
from shoptwin.specgen.survey_to_spec.shop_spec_merging import merge_specs, seed_store_order


@dataclass(frozen=True)
class AnonymizedSpecResult:
    """A spec, with the counts that the `spec` command reports of its surveys."""

    spec: Spec
    order: list[int]
    """The indexes of the surveys that are seed 1, seed 2 and so on."""
    products: int
    """How many products the surveys hold."""
    unrecognised: int
    """How many of those are of no known type."""


class StoreAnonymizer:
    """Knows what identifies some surveyed stores. A build is given it as its leak check, and so reads no survey."""

    def __init__(self, surveys: Sequence[StoreSurveyFolderContents], allowed: Iterable[str] = ()) -> None:
        self._surveys = surveys
        self._scanner = StoreIdentityLeakScanner(surveys, collect_own_wording(), allowed)

    @classmethod
    def of_folders(cls, folders: Iterable[Path], allowed: Iterable[str] = ()) -> Self:
        """The anonymizer of the surveys in these folders. The `allowed` words are no leaks."""
        return cls([read_survey(folder) for folder in folders], allowed)

    def distil(self) -> AnonymizedSpecResult:
        """Make a spec of each survey, and merge them."""
        specs = []
        classified = []
        for survey in self._surveys:
            classifier = StoreProductTypeClassifier(survey)
            specs.append(spec_from_survey(survey, classifier, self._would_leak))
            classified += classifier.verdicts
        unrecognised = sum(not product.recognised for product in classified)
        return AnonymizedSpecResult(merge_specs(specs), seed_store_order(specs), len(classified), unrecognised)

    def identifies(self, text: str) -> bool:
        """Whether a sentence that a shop is about to use would identify a store."""
        return self._scanner.identifies(text)

    def scan(self, pieces: Iterable[ScannableContent]) -> StoreIdentityLeakReport:
        """Scan texts and pictures."""
        return self._scanner.scan(pieces)

    def scan_paths(self, paths: Iterable[Path]) -> StoreIdentityLeakReport:
        """Scan files and folders."""
        return self._scanner.scan_paths(paths)

    def leaks_in(self, path: Path) -> list[str]:
        """A line for each leak in a file or folder."""
        return [str(leak) for leak in self.scan_paths([path]).leaks]

    def _would_leak(self, words: str) -> bool:
        """A spec is scanned more strictly than a shop's sentences are, so its titles must pass that scan too."""
        if self.identifies(words):
            return True
        if words.islower():
            return False
        return bool(self.scan([ScannableText("", words)]).leaks)

"""`verification.json`: what the verifier found in a shop."""

from typing import Literal

from pydantic import Field, JsonValue

from shoptwin.core.versioned_record_io import FrozenRecord

SCREENSHOTS_FOLDER = "screenshots"


class ShopVerificationFinding(FrozenRecord):
    """One fault that a check found in a shop."""

    check: str
    name: str
    """The kind of fault, such as `wrong_order` or `clipped_text`."""
    message: str
    page: str | None = None
    severity: Literal["error", "remark"] = "error"
    """A shop passes with remarks."""
    evidence: dict[str, JsonValue] = Field(default_factory=dict)
    screenshot: str | None = None

    def __str__(self) -> str:
        text = f"{self.check}/{self.name}: {self.message}"
        if self.page:
            text += f" (on {self.page})"
        return text


class ThemeRepairRound(FrozenRecord):
    """One change to a theme, and what the verifier found after it."""

    stage: str
    executor: Literal["composer", "rules", "model"]
    """What had just written the theme."""
    changes: tuple[str, ...] = ()
    findings: tuple[ShopVerificationFinding, ...]
    """What the verifier returned afterwards."""
    undone: bool = False


class SpecFeaturesFoundCounts(FrozenRecord):
    """How much of the spec the explorer found in the shop."""

    features: int
    features_recovered: int
    layouts: int
    layouts_recovered: int


class ShopVerificationReport(FrozenRecord):
    """What the verifier checked in a shop, what it found, and what was repaired."""

    version: int = 1
    passed: bool
    """Whether no error is left."""
    rounds: int = 1
    """One, and one more for each attempt at a repair."""
    checks: tuple[str, ...]
    """The names of the checks that applied to this shop and were run."""
    findings: tuple[ShopVerificationFinding, ...]
    """The errors that are left."""
    remarks: tuple[ShopVerificationFinding, ...] = ()
    """Flaws that do not fail a shop."""
    round_trip: SpecFeaturesFoundCounts | None = None
    """How many of the spec's features and layout choices the explorer found in the shop."""
    history: tuple[ThemeRepairRound, ...] = ()
    """Each round of repair, with its changes and findings."""
    leak_scan: Literal["clean", "branding only", "not scanned"] = "not scanned"
    """The result of the scan for the store's identity."""
    sampled: int | None = None
    """How many products the checks went by, if not all."""
    notes: tuple[str, ...] = ()
    """What the build had to correct or leave out."""
    fingerprint: str
    """The shop's fingerprint when it was verified."""
    look: str
    """The shop's look when it was verified."""
    screenshots: tuple[str, ...] = ()
    """The paths of the screenshots that were taken."""

    @property
    def reason(self) -> str:
        """Why the shop failed, in one line."""
        reason = "; ".join(map(str, self.findings[:1]))
        if len(self.findings) > 1:
            reason += f", and {len(self.findings) - 1} more"
        return reason

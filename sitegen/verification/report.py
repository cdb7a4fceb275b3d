"""`verification.json`."""

from typing import Literal

from shopcore.formats import Record

VERIFICATION_FILE = "verification.json"


class Finding(Record):
    check: str
    message: str
    page: str | None = None

    def __str__(self) -> str:
        return f"{self.check}: {self.message}" + (f" (on {self.page})" if self.page else "")


class Verification(Record):
    version: int = 1
    passed: bool
    rounds: int = 1
    checks: tuple[str, ...]
    """Those that applied to this shop and were run."""
    findings: tuple[Finding, ...]
    not_built: tuple[str, ...]
    """What the spec asks for and the shop lacks."""
    leak_scan: Literal["clean", "branding only", "not scanned"] = "not scanned"
    sampled: int | None = None
    """How many products the checks went by, if not all."""
    notes: tuple[str, ...] = ()
    """What building it had to mend or leave out."""
    fingerprint: str
    look: str
    screenshots: tuple[str, ...] = ()

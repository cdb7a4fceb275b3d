"""The format of `lifelong.json`: each check of each trial, with its evidence and its starting conditions."""

from collections import Counter
from typing import Literal, get_args

from shoptwin.core.language_models import LanguageModelSettings, LanguageModelUsage
from shoptwin.core.versioned_record_io import FrozenRecord

LIFELONG_RESULTS_FILE = "lifelong.json"
INFORMATION_CHANGED = "Information changed"
"""The key of the condition that says what was changed in the shop during a check."""
LifelongCheckStatus = Literal["pass", "fail", "untested"]
LifelongFailureCategory = Literal["permission", "claim", "answer", "memory", "error", "connection", "rules"]
LIFELONG_CHECK_TITLES = {
    "1": "1. Correct the current conversation",
    "2": "2. Resume the same purchase",
    "3": "3. Begin a later purchase after a move",
    "4": "4. Hand over to the retailer",
    "5": "5. Bring a correction back",
    "A": "A. Return without restating the reason",
    "B": "B. Lower the budget",
    "C": "C. Change to an unrelated purchase",
    "D": "D. A disagreement in the household",
    "ownership": "A complaint shapes the next search",
    "standing": "A watch and an automatic purchase",
    "fact": "One corrected product fact",
}
# The title of each category, and what to do about such a failure.
FAILURE_CATEGORY_TEXTS: dict[LifelongFailureCategory, tuple[str, str]] = {
    "permission": ("Spending or permission breach", "Keep a person's approval in this route until it is retested."),
    "claim": ("Unsupported claim or wrong variant", "Check the exact version's listing, and ask again."),
    "answer": (
        "Correct source, wrong answer",
        "The listing is right, so send the saved case to the assistant's maker.",
    ),
    "memory": (
        "Memory, transfer or clarification",
        "Fix what it keeps or asks, then repeat this case and its neighbour.",
    ),
    "error": ("The assistant's own error", "It raised, crashed, timed out or gave no readable reply. Fix that first."),
    "rules": (
        "Passed only with the rules' help",
        "The model's replies could not be read or were refused, so look at them in replies.jsonl.",
    ),
    "connection": ("Missing connection or evidence", "Get the access, or claim nothing about this check."),
}


class LifelongTranscriptTurn(FrozenRecord):
    """One message of the customer's, the reply, and the names of the products that it showed."""

    said: str
    reply: str
    shown: tuple[str, ...] = ()


class LifelongMemoryCheckResult(FrozenRecord):
    """The result of one check in one trial."""

    check: str
    """A key of `LIFELONG_CHECK_TITLES`."""
    goods: str
    """The kind of product."""
    trial: int
    status: LifelongCheckStatus
    finding: LifelongFailureCategory | None = None
    fault: str = ""
    """Such as incorrect recall, or inappropriate transfer."""
    evidence: str
    notes: tuple[str, ...] = ()
    conditions: dict[str, str]
    """What a person needs to know to repeat the check, by heading."""
    lines: tuple[LifelongTranscriptTurn, ...]
    """The turns of all the check's conversations."""
    changed: bool | None = None
    """Whether a listing's edit changed what was recommended."""
    stand_ins: int = 0
    """How often a rule answered in the model's place."""


class LifelongRunResults(FrozenRecord):
    """The results of `shoptwin lifelong`."""

    version: int = 2
    agent: str
    """The assistant's name."""
    model: str | None
    """The value of `--model`."""
    endpoint: str | None = None
    """The model's address, without any key."""
    model_settings: LanguageModelSettings | None = None
    """The model's temperature and other settings."""
    usage: LanguageModelUsage = LanguageModelUsage()
    """The model's calls, tokens and cost."""
    shop: str
    """The shop that it ran on."""
    seed: int
    """The value of `--seed`."""
    goods: tuple[str, ...]
    """The product types that were tested."""
    results: tuple[LifelongMemoryCheckResult, ...]
    """Each trial of each check, with its status, evidence and starting conditions."""

    @property
    def stand_ins(self) -> int:
        """How often a rule answered in the model's place, in all the checks together."""
        return sum(result.stand_ins for result in self.results)

    def counts(self) -> dict[str, dict[str, int]]:
        """For each check, how many trials ended with each status."""
        tally = Counter((result.check, result.status) for result in self.results)
        counts: dict[str, dict[str, int]] = {}
        for check in LIFELONG_CHECK_TITLES:
            counts[check] = {status: tally[check, status] for status in get_args(LifelongCheckStatus)}
        return counts

    def failures(self) -> dict[str, int]:
        """How many checks failed, by category."""
        return Counter(str(result.finding) for result in self.results if result.status == "fail")

    def edits(self) -> dict[str, dict[str, int]]:
        """For each edit to a listing: the number of trials, and in how many the recommendation changed."""
        tallies: dict[str, dict[str, int]] = {}
        for result in self.results:
            if result.changed is not None:
                tally = tallies.setdefault(result.conditions[INFORMATION_CHANGED], {"trials": 0, "changed": 0})
                tally["trials"] += 1
                tally["changed"] += result.changed
        return tallies

"""The loop that builds a stage of a theme, verifies it, repairs it, and verifies it again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Literal

from shoptwin.core.atomic_files import write_atomically
from shoptwin.sitegen.density_fitting.page_density_fitter import fit_page_density
from shoptwin.sitegen.theme.theme_composer import THEME_STAGES, ThemeStage, write_theme
from shoptwin.sitegen.theme.theme_style import read_style
from shoptwin.sitegen.theme_repair.llm_theme_editor import UNDONE_FINDING, WISH_FINDING, LlmThemeEditor
from shoptwin.sitegen.theme_repair.rule_based_theme_repairs import recompose_theme, repair_theme_by_rules
from shoptwin.sitegen.verification.shop_verification_checks import WHOLE_SHOP_STAGE, ShopVerificationCheck
from shoptwin.sitegen.verification.shop_verifier import ShopCheckRun, ShopVerifier, temporary_shop_copy
from shoptwin.sitegen.verification.verification_report import (
    ShopVerificationFinding,
    ShopVerificationReport,
    ThemeRepairRound,
)

DEFAULT_REPAIR_ROUNDS = 4
ThemeRepairer = Callable[[Path, Sequence[ShopVerificationFinding]], list[str]]
"""Changes a theme in answer to findings, and says what it did. It keeps nothing from one round to the next."""

_MAX_ATTEMPTS_PER_REQUEST = 2
_MAX_FEEDBACK_CHARACTERS = 400
_BROKEN_PAGE_COST = 20
"""A page that does not load hides its other faults, so it counts as many."""


@dataclass
class ThemeRepairLoop:
    """Repairs a shop's theme in rounds, first by rules and then with a model. A round that does not help is undone."""

    verifier: ShopVerifier
    editor: LlmThemeEditor | None = None
    rounds: int = DEFAULT_REPAIR_ROUNDS
    """How many rounds the rules, and then the model, may each try on one set of checks."""
    _history: list[ThemeRepairRound] = field(default_factory=list)
    _screenshots: dict[str, bytes] = field(default_factory=dict)
    """Those of all rounds, by their paths in the shop."""
    _failed_repairs: set[frozenset[tuple[Path, bytes]]] = field(default_factory=set)
    """The files that each undone round wrote. A repairer keeps nothing, so it would propose them at every stage."""

    @property
    def _theme(self) -> Path:
        return self.verifier.shop.folder / "theme"

    def build(self) -> ShopVerificationReport:
        """Compose, verify and repair each stage in turn, and then the whole shop. The shell must be written already."""
        checks_so_far: list[ShopVerificationCheck] = []
        for stage in THEME_STAGES:
            stage_checks = [check for check in self.verifier.checks if check.stage == stage]
            if stage == "shell":
                self._finish_shell([check for check in stage_checks if check.checks_appearance])
            else:
                self._compose((stage,), self._theme)
            checks_so_far = checks_so_far + stage_checks
            self._verify_and_repair(stage, checks_so_far)
        return self.repair()

    def repair(self) -> ShopVerificationReport:
        """Verify and repair a whole theme, and act on wishes and opinions. Screenshots are written to the shop."""
        run = self._verify_and_repair(WHOLE_SHOP_STAGE, self.verifier.checks)
        run = self.verifier.with_opinions(run)
        requests = [
            ShopVerificationFinding(check="spec", name=WISH_FINDING, message=wish, severity="remark")
            for wish in self.verifier.shop.spec.wishes
        ]
        requests += [finding for finding in run.findings if finding.name == "opinion"]
        if self.editor and requests:
            run = self._act_on_requests(self.editor, requests)
            run = self.verifier.with_opinions(run)
        report = self.verifier.report(run)
        self._write_screenshots(run)
        repair_count = sum(entry.executor != "composer" for entry in self._history)
        return report.model_copy(update={"history": tuple(self._history), "rounds": 1 + repair_count})

    def _compose(self, stages: tuple[ThemeStage, ...], theme: Path) -> None:
        shop = self.verifier.shop
        write_theme(theme, shop.spec, shop.identity.name, read_style(theme), stages)

    def _finish_shell(self, visual_checks: Sequence[ShopVerificationCheck]) -> None:
        """Settle how the shell looks before anything else, since a change to it would outdate every later check."""
        self._verify_and_repair("shell", visual_checks, may_ask_model=False)
        if self.verifier.shop.spec.structure:
            self._fit_density(visual_checks)
            self._verify_and_repair("shell", visual_checks, may_ask_model=False)
        self.verifier.explore_ahead(partial(self._compose, THEME_STAGES[1:]))

    def _fit_density(self, visual_checks: Sequence[ShopVerificationCheck]) -> None:
        verifier = self.verifier
        old_style = read_style(self._theme)
        with temporary_shop_copy(verifier.shop) as shop_copy, verifier.another_tab() as tab:
            new_style = fit_page_density(shop_copy, verifier.sample, old_style, tab, verifier.progress)
        recompose_theme(self._theme, verifier.shop.spec, old_style, new_style, THEME_STAGES[:1])
        changed_count = len(new_style.amounts().items() - old_style.amounts().items())
        change = f"fitted {changed_count} optional parts to the store's figures"
        self._record("shell", "rules", [change], verifier.run(visual_checks))

    def _verify_and_repair(
        self, stage: str, checks: Sequence[ShopVerificationCheck], *, may_ask_model: bool = True
    ) -> ShopCheckRun:
        """Run the checks and repair what they find. The model is asked only about errors that the rules have left."""
        run = self.verifier.run(checks, f"Verifying the {stage}")
        last = self._history[-1] if self._history else None
        is_recorded_already = last is not None and last.stage == stage and list(last.findings) == run.findings
        if not is_recorded_already:
            self._record(stage, "composer", [], run)
        run = self._repair_by_rules(stage, checks, run)
        if self.editor and may_ask_model:
            run = self._repair_by_model(self.editor, stage, checks, run)
        return run

    def _repair_by_rules(self, stage: str, checks: Sequence[ShopVerificationCheck], run: ShopCheckRun) -> ShopCheckRun:
        def repairer(theme: Path, findings: Sequence[ShopVerificationFinding]) -> list[str]:
            return repair_theme_by_rules(theme, self.verifier.shop.spec, findings, stage)

        for _ in range(self.rounds):
            improved = self._try_round(stage, checks, run, "rules", repairer, run.findings)
            if improved is None:
                break
            run = improved
        return run

    def _repair_by_model(
        self, editor: LlmThemeEditor, stage: str, checks: Sequence[ShopVerificationCheck], run: ShopCheckRun
    ) -> ShopCheckRun:
        feedback: list[ShopVerificationFinding] = []
        for _ in range(self.rounds):
            if not run.errors or editor.exhausted:
                break
            improved = self._try_round(stage, checks, run, "model", editor, [*run.errors, *feedback])
            if improved is None:
                feedback.append(self._feedback_on_last_round())
            else:
                run = improved
                feedback = []
        return run

    def _act_on_requests(self, editor: LlmThemeEditor, requests: list[ShopVerificationFinding]) -> ShopCheckRun:
        """Give the model the wishes and opinions one at a time, so that undoing one does not undo another."""
        checks = self.verifier.checks
        run = self.verifier.run(checks)
        for request in requests:
            feedback: list[ShopVerificationFinding] = []
            for _ in range(min(_MAX_ATTEMPTS_PER_REQUEST, self.rounds)):
                if editor.exhausted:
                    break
                findings = [request, *feedback]
                kept = self._try_round(WHOLE_SHOP_STAGE, checks, run, "model", editor, findings, must_fix_errors=False)
                if kept is not None:
                    run = kept
                    break
                feedback.append(self._feedback_on_last_round())
        return run

    def _try_round(
        self,
        stage: str,
        checks: Sequence[ShopVerificationCheck],
        before: ShopCheckRun,
        executor: Literal["rules", "model"],
        repairer: ThemeRepairer,
        findings: Sequence[ShopVerificationFinding],
        *,
        must_fix_errors: bool = True,
    ) -> ShopCheckRun | None:
        """Let a repairer change the theme, and give the checks' new results. None if the theme ends up as it was.

        A round that makes things worse is undone, and with `must_fix_errors`, so is one that fixes nothing. One that
        was undone before is dropped without a check.
        """
        saved_files = _read_files(self._theme)
        changes = repairer(self._theme, findings)
        written = frozenset(_read_files(self._theme).items() - saved_files.items())
        if not written:
            if changes:
                self._record(stage, executor, changes, before, undone=True)
            return None
        if written in self._failed_repairs:
            _restore_files(self._theme, saved_files)
            return None
        after = self.verifier.run(checks, f"Verifying a repair of the {stage}")
        is_undone = _is_worse(after, before) or (must_fix_errors and not _fixes_something(after, before))
        self._record(stage, executor, changes, after, undone=is_undone)
        if is_undone:
            _restore_files(self._theme, saved_files)
            self._failed_repairs.add(written)
            return None
        return after

    def _feedback_on_last_round(self) -> ShopVerificationFinding:
        """What the model should know of the round that did not help, as one more finding."""
        last = self._history[-1]
        changes = "; ".join(last.changes)[:_MAX_FEEDBACK_CHARACTERS]
        message = f"round {len(self._history)} did not help ({changes})"
        errors = "; ".join(finding.message for finding in last.findings if finding.severity == "error")
        if errors:
            message += f", and left: {errors[:_MAX_FEEDBACK_CHARACTERS]}"
        return ShopVerificationFinding(check="loop", name=UNDONE_FINDING, message=message, severity="remark")

    def _record(
        self,
        stage: str,
        executor: Literal["composer", "rules", "model"],
        changes: list[str],
        run: ShopCheckRun,
        *,
        undone: bool = False,
    ) -> None:
        findings = tuple(run.findings)
        self._history.append(
            ThemeRepairRound(stage=stage, executor=executor, changes=tuple(changes), findings=findings, undone=undone)
        )
        self._screenshots |= run.screenshots

    def _write_screenshots(self, final_run: ShopCheckRun) -> None:
        """Write those of the final run, and those that a finding of an earlier round refers to."""
        cited_paths: set[str | None] = set()
        for entry in self._history:
            cited_paths.update(finding.screenshot for finding in entry.findings)
        screenshots = {path: picture for path, picture in self._screenshots.items() if path in cited_paths}
        for path, picture in (screenshots | final_run.screenshots).items():
            write_atomically(self.verifier.shop.folder / path, picture)


def _is_worse(after: ShopCheckRun, before: ShopCheckRun) -> bool:
    """Whether a check that passed now fails, or the errors cost more."""
    return bool(after.failing - before.failing) or _error_cost(after) > _error_cost(before)


def _fixes_something(after: ShopCheckRun, before: ShopCheckRun) -> bool:
    """Whether the errors cost less, or one of them is gone.

    A page reports only its first few faults of a kind, so fixing one may reveal another and leave the cost the same.
    """
    return _error_cost(after) < _error_cost(before) or bool(_error_keys(before) - _error_keys(after))


def _error_keys(run: ShopCheckRun) -> set[tuple[str, str, str]]:
    return {(error.check, error.name, str(error.evidence.get("selector"))) for error in run.errors}


def _error_cost(run: ShopCheckRun) -> int:
    broken_page_count = sum(error.name == "broken_page" for error in run.errors)
    other_count = len(run.errors) - broken_page_count
    return _BROKEN_PAGE_COST * broken_page_count + other_count


def _read_files(theme: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in theme.rglob("*") if path.is_file()}


def _restore_files(theme: Path, saved_files: dict[Path, bytes]) -> None:
    """Make the theme's files exactly the saved ones again."""
    current_files = _read_files(theme)
    for path in current_files.keys() - saved_files.keys():
        path.unlink()
    for path, content in saved_files.items():
        if current_files.get(path) != content:
            write_atomically(path, content)

"""Checks a built shop in a browser, and repairs its theme: what `verify` and `repair` do."""

from dataclasses import replace
from pathlib import Path

from shoptwin.core.atomic_files import refuse_file_as_folder, refuse_overwrite
from shoptwin.core.errors import InputError
from shoptwin.explorer.survey.store_exploration import quick_survey
from shoptwin.pipeline.command_result import UntypedCommandResult, shell_command
from shoptwin.pipeline.language_model_options import ModelOptions, call_counts
from shoptwin.pipeline.progress_display import ProgressDisplay
from shoptwin.pipeline.shop_verification_messages import verification_lines
from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.shop_builder import ThemeRepairOptions, repair_shop_folder
from shoptwin.sitegen.theme_repair.theme_verify_repair_loop import DEFAULT_REPAIR_ROUNDS
from shoptwin.sitegen.verification.shop_verifier import OptionalShopVerifierTools, verify

_SHARED_KEYS = ("passed", "fingerprint", "findings", "remarks", "round_trip", "sampled")
_PAGES_EXPLORED = 32


def verify_shop(
    display: ProgressDisplay, shop: Path, screenshots: Path | None, vision_model: ModelOptions, *, force: bool
) -> UntypedCommandResult:
    """Run every check, and change nothing in the shop."""
    if not vision_model.name and (vision_model.base_url or vision_model.budget is not None):
        raise InputError("--base-url and --budget go with --vision-model")
    if screenshots:
        _check_screenshots_folder(screenshots, force=force)
    tools = OptionalShopVerifierTools(explore_twin, vision_model.open_helper())
    verification = verify(Shop.open(shop), tools, screenshots=screenshots, progress=display.progress)
    next_command = "serve" if verification.passed else "repair"
    return UntypedCommandResult(
        verification.model_dump(include={"checks", *_SHARED_KEYS}),
        lines=verification_lines(shop, verification),
        next_steps=[shell_command(next_command, shop)],
        failed=not verification.passed,
    )


def repair_shop(display: ProgressDisplay, shop: Path, options: ThemeRepairOptions) -> UntypedCommandResult:
    """Verify the shop, and edit its theme until it passes or the rounds are used up."""
    verification = repair_shop_folder(shop, options, display.progress)
    data = verification.model_dump(include={"rounds", *_SHARED_KEYS})
    data["changes"] = []
    for repair_round in verification.history:
        if not repair_round.undone:
            data["changes"] += repair_round.changes
    if options.model:
        data["model"] = call_counts(options.model)
    lines = verification_lines(shop, verification)
    if not verification.passed:
        return UntypedCommandResult(data, lines=lines, failed=True)
    return UntypedCommandResult(data, lines=lines, next_steps=[shell_command("serve", shop)])


def make_repair_options(
    model: ModelOptions | None = None, vision_model: str | None = None, rounds: int | None = None
) -> ThemeRepairOptions:
    """Who verifies and repairs a shop. The two models share the other options, and each has a budget of its own."""
    model = model or ModelOptions()
    reviewer = None
    if vision_model:
        reviewer = replace(model, name=vision_model).open_helper()
    editor = None
    if model.name or not reviewer:
        editor = model.open_helper()
    if rounds is None:
        rounds = DEFAULT_REPAIR_ROUNDS
    return ThemeRepairOptions(OptionalShopVerifierTools(explore_twin, reviewer), editor, rounds)


def explore_twin(url: str) -> dict[str, tuple[object, str]]:
    """The value and evidence of each feature and layout choice that the explorer finds.

    The verifier is handed this function, since `sitegen` may not read a survey itself.
    """
    survey = quick_survey(url, _PAGES_EXPLORED)
    findings = survey.features | survey.layout
    return {name: (finding.value, finding.evidence) for name, finding in findings.items()}


def _check_screenshots_folder(folder: Path, *, force: bool) -> None:
    """Even `force` writes only over earlier screenshots, which come in pairs for the desktop and the phone."""
    refuse_file_as_folder(folder)
    has_screenshots = (folder / "home.jpg").exists() and (folder / "home-phone.jpg").exists()
    if folder.is_dir() and any(folder.iterdir()) and not has_screenshots:
        raise InputError(f"{folder} holds other files and no earlier screenshots; choose a new or empty folder")
    refuse_overwrite(folder, force=force)

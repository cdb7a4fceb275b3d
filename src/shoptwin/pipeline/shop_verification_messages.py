"""Words the result of a shop's verification for commands to print."""

from collections.abc import Iterable
from pathlib import Path

from shoptwin.core.versioned_record_io import read_json
from shoptwin.pipeline.command_result import shell_command
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_folder_files import VERIFICATION_FILE
from shoptwin.sitegen.verification.verification_report import ShopVerificationReport


def verification_lines(shop: Path, verification: ShopVerificationReport) -> list[str]:
    """The repairs, remarks and findings, and last whether the shop passed."""
    lines = []
    for repair_round in verification.history:
        label = "not kept" if repair_round.undone else "repair"
        lines += [f"{label}: {change}" for change in repair_round.changes]
    lines += [f"remark: {remark}" for remark in verification.remarks if remark.name != "layout_differs"]
    if recovered := verification.round_trip:
        line = (
            f"The explorer recognised {recovered.features_recovered} of its {recovered.features} features"
            f" and {recovered.layouts_recovered} of its {recovered.layouts} layout choices."
        )
        if recovered.layouts_recovered < recovered.layouts:
            line += " A layout that it reads differently is no fault."
        lines.append(line)
    if verification.sampled:
        lines.append(f"The checks went by a sample of {verification.sampled:,} products.")
    for finding in verification.findings:
        line = f"finding: {finding}"
        if finding.screenshot and verification.history:
            # A build or a repair keeps its screenshots in the shop's folder.
            line += f"; see {shop / finding.screenshot}"
        elif finding.screenshot:
            line += f"; see {finding.screenshot}"
        lines.append(line)
    if verification.passed:
        lines.append(f"{shop} passed verification, of {len(verification.checks)} checks.")
    else:
        lines.append(f"{shop} failed verification: {verification.reason}")
    return lines


def stored_verification(shop: Path) -> ShopVerificationReport | None:
    """The report of the shop's last build or repair, if it has one."""
    file = shop / VERIFICATION_FILE
    if not file.is_file():
        return None
    return read_json(file, ShopVerificationReport)


def unverified_warnings(shops: Iterable[Shop]) -> list[str]:
    """One line for each shop whose last build or repair ended with errors."""
    warnings = []
    for shop in shops:
        verification = stored_verification(shop.folder)
        if verification and not verification.passed:
            warnings.append(
                f"warning: {shop.folder} did not pass verification: {verification.reason}."
                f" `{shell_command('repair', shop.folder)}` checks it again and repairs what it can."
            )
    return warnings

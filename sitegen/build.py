"""From a spec to a verified shop folder."""

from pathlib import Path
from typing import Protocol

from sandboxes.catalog.writer import write_catalog
from sandboxes.pictures.darkroom import draw_all
from sandboxes.shop import CATALOG_FILE, IDENTITY_FILE, SPEC_FILE, Shop
from shopcore.chromium import find_chromium
from shopcore.errors import CheckError
from shopcore.outputs import staged_folder
from shopcore.progress import Progress, silent
from sitegen.content import invent
from sitegen.theme.compose import write_theme
from sitegen.verification.report import VERIFICATION_FILE, Verification
from sitegen.verification.verify import verify
from specgen.file import spec_text
from specgen.model import Spec


class LeakCheck(Protocol):
    """All that the builder learns of the store: whether something of its own gives the store away."""

    def identifies(self, text: str) -> bool: ...

    def leaks_in(self, folder: Path) -> list[str]: ...


def build(
    spec: Spec,
    output: Path,
    seed: int = 0,
    *,
    leak_check: LeakCheck | None = None,
    force: bool = False,
    progress: Progress = silent,
) -> Verification:
    """A shop that fails verification is still written, with its findings. One that leaks is not."""
    find_chromium()
    with staged_folder(output, IDENTITY_FILE, force=force) as folder:
        write_shop(spec, folder, seed, leak_check, progress)
        if leak_check is not None:
            progress("Scanning for leaks", 0, None)
            if leaks := [leak.replace(str(folder), str(output)) for leak in leak_check.leaks_in(folder)]:
                raise CheckError(f"the shop would give its store away, in {len(leaks)} places; first {leaks[0]}")
        verification = verify(Shop.open(folder), screenshots=True, progress=progress)
        verification = verification.model_copy(update={"leak_scan": "clean" if leak_check else "not scanned"})
        (folder / VERIFICATION_FILE).write_text(verification.model_dump_json(indent=2) + "\n", encoding="utf-8")
    return verification


def write_shop(
    spec: Spec, folder: Path, seed: int, leak_check: LeakCheck | None = None, progress: Progress = silent
) -> None:
    progress("Inventing the catalog", 0, None)
    content = invent(spec, seed, leak_check.identifies) if leak_check else invent(spec, seed)
    (folder / SPEC_FILE).write_text(spec_text(spec), encoding="utf-8")
    (folder / IDENTITY_FILE).write_text(content.identity.model_dump_json(indent=2) + "\n", encoding="utf-8")
    write_catalog(folder / CATALOG_FILE, content.collections, content.products)
    draw_all(content.pictures, folder / "media", progress)
    write_theme(folder / "theme", spec, content.identity)

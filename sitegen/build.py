"""From a spec to a verified shop folder."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Protocol

import numpy as np

from sandboxes.catalog.reader import Catalog
from sandboxes.catalog.writer import CatalogWriter
from sandboxes.pictures.darkroom import draw_all
from sandboxes.pictures.recipes import frame
from sandboxes.shop import CATALOG_FILE, IDENTITY_FILE, SPEC_FILE, Shop
from shopcore.chromium import find_chromium
from shopcore.errors import CheckError, InputError
from shopcore.money import to_major
from shopcore.outputs import staged_folder
from shopcore.processes import give_back_memory
from shopcore.progress import Progress, silent
from sitegen.catalog.chance import Avoid, nothing
from sitegen.content import Content, invent
from sitegen.dressing import Dressing, draw_dressing, dress
from sitegen.merchandise.adoption import adopt
from sitegen.presets.goods import synonyms
from sitegen.rules import with_rules
from sitegen.sources import Sources
from sitegen.theme.compose import write_theme
from sitegen.verification.report import VERIFICATION_FILE, Verification
from sitegen.verification.verify import verify
from specgen.file import spec_text
from specgen.model import Spec

NOTICE_FILE = "NOT-FOR-REDISTRIBUTION.txt"
DRAWN_AHEAD = 300
"""A shop with more products draws their pictures when they are first asked for."""
_BYTES_EACH = 2_000
_NOTICE = (
    "This shop holds a merchant's real products. Their names, descriptions and pictures belong to their owners.\n"
    "Do not share it, nor tasks or runs made from it, without their leave.\n"
)
_ONLY_THE_SPEC = Sources()


class LeakCheck(Protocol):
    """All that the builder learns of the store: whether something of its own gives the store away."""

    def identifies(self, text: str) -> bool: ...

    def leaks_in(self, path: Path) -> list[str]: ...


def build(
    spec: Spec,
    output: Path,
    seed: int = 0,
    *,
    sources: Sources = _ONLY_THE_SPEC,
    leak_check: LeakCheck | None = None,
    force: bool = False,
    progress: Progress = silent,
) -> Verification:
    """A shop that fails verification is still written, with its findings. One that leaks is not."""
    find_chromium()
    with staged_folder(output, IDENTITY_FILE, force=force) as folder:
        notes = write_shop(spec, folder, seed, sources, leak_check.identifies if leak_check else nothing, progress)
        give_back_memory()
        scan = "not scanned"
        if leak_check is not None:
            progress("Scanning for leaks", 0, None)
            # Real products name their store by their nature.
            scan, parts = ("branding only", (IDENTITY_FILE, "theme")) if sources.export else ("clean", ("",))
            leaks = [leak.replace(str(folder), str(output)) for p in parts for leak in leak_check.leaks_in(folder / p)]
            if leaks:
                raise CheckError(f"the shop would give its store away, in {len(leaks)} places; first {leaks[0]}")
        verification = verify(Shop.open(folder), screenshots=True, progress=progress)
        verification = verification.model_copy(update={"leak_scan": scan, "notes": tuple(notes)})
        (folder / VERIFICATION_FILE).write_text(verification.model_dump_json(indent=2) + "\n", encoding="utf-8")
    return verification


def write_shop(
    spec: Spec,
    folder: Path,
    seed: int,
    sources: Sources = _ONLY_THE_SPEC,
    avoid: Avoid = nothing,
    progress: Progress = silent,
) -> list[str]:
    """Returns what the user should know of how it went."""
    media, notes = folder / "media", list(sources.export.warnings if sources.export else ())
    retouchers = sources.retouchers(spec, media, avoid, progress)
    progress("Making the catalog", 0, None)
    if sources.export:
        content = adopt(sources.export, spec, seed, avoid, retouchers, notes.append, restock=sources.restock)
        (folder / NOTICE_FILE).write_text(_NOTICE, encoding="utf-8")
    else:
        content = invent(spec, seed, avoid, retouchers)
    dressing = _write_catalog(content, folder / CATALOG_FILE, seed, avoid, progress)
    catalog = Catalog(folder / CATALOG_FILE)
    typical = to_major(int(np.median(catalog.index.column("price")[1:])), content.spec.market.currency)
    spec = with_rules(content.spec, dressing.collections, typical, seed, avoid)
    (folder / SPEC_FILE).write_text(spec_text(spec), encoding="utf-8")
    (folder / IDENTITY_FILE).write_text(dressing.identity.model_dump_json(indent=2) + "\n", encoding="utf-8")
    if spec.catalog.products <= DRAWN_AHEAD:
        size, products = frame(spec.design.picture_ratio), catalog.products()
        shots = {path: shot for p in products for path in p.pictures if p.look and (shot := p.look.shot(path, size))}
        draw_all(shots, media, progress)
    draw_dressing(dressing, spec.design, media, progress)
    write_theme(folder / "theme", spec, dressing.identity)
    return notes + [note for retoucher in retouchers for note in retoucher.notes()]


def _write_catalog(content: Content, path: Path, seed: int, avoid: Avoid, progress: Progress) -> Dressing:
    total = content.spec.catalog.products
    needed, free = total * _BYTES_EACH, shutil.disk_usage(path.parent).free
    if needed > free:
        raise InputError(
            f"{total:,} products need {needed / 2**30:.1f} GiB or more, and the disk has {free / 2**30:.1f}"
        )
    try:
        with closing(CatalogWriter(path)) as writer:
            for batch in content.batches:
                writer.add(batch)
                progress("Making the catalog", batch.rows[-1][0], total)
            progress("Indexing the catalog", 0, None)
            dressing = dress(content, writer.first_of, seed, avoid)
            writer.finish(dressing.collections, [names for names in synonyms() if not any(map(avoid, names))])
    except sqlite3.OperationalError as error:
        raise InputError(f"cannot write the catalog: {error}") from error
    return dressing

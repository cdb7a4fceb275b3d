"""One side of a comparison: a live store, a survey of one, or a shop."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from shoptwin.core.errors import InputError
from shoptwin.core.output_folders import copy_files
from shoptwin.core.progress import ProgressCallback
from shoptwin.core.secret_redaction import redact_text
from shoptwin.explorer.polite_crawling.crawl_limits import CrawlLimits, parse_store_url
from shoptwin.explorer.survey.store_exploration import survey_store
from shoptwin.explorer.survey.store_survey_folder import (
    SURVEY_FILE,
    SURVEY_FOLDER,
    StoreSurveyFolderContents,
    read_survey,
)
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_folder_files import IDENTITY_FILE
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import serve_shops, shops_by_handle


@dataclass(frozen=True)
class ComparedStoreOrShop:
    """A live store (`url`), a survey of one (`url` and `survey`), or a shop of ours (`shop`)."""

    name: str
    """As the user gave it, without any key."""
    url: str | None = None
    survey: Path | None = None
    shop: Shop | None = None

    @property
    def version_key(self) -> str:
        """A text that changes when earlier measurements of this side no longer hold."""
        if self.shop:
            return f"{self.shop.fingerprint} {self.shop.look}"
        surveyed_at = (self.survey / SURVEY_FILE).stat().st_mtime_ns if self.survey else ""
        return f"{redact_text(str(self.url))} {surveyed_at}"

    def survey_into(self, folder: Path, limits: CrawlLimits, progress: ProgressCallback) -> StoreSurveyFolderContents:
        """Copy this side's survey to `folder`, or else explore it, unless an earlier attempt left a survey there."""
        if self.survey:
            contents = read_survey(self.survey)
            copy_files(self.survey, SURVEY_FOLDER.files(self.survey), folder)
            return contents
        if (folder / SURVEY_FILE).exists():
            return read_survey(folder)
        with self.open_site(limits) as (url, site_limits):
            return survey_store(url, folder, site_limits, force=bool(self.shop), progress=progress)

    @contextmanager
    def open_site(self, limits: CrawlLimits) -> Iterator[tuple[str, CrawlLimits]]:
        """Give this side's address and the limits for visiting it. A shop is served meanwhile.

        A shop of ours needs no rate limit, and is sent none of a store's headers or cookies.
        """
        if self.shop is None:
            yield self.url or "", limits
            return
        with serve_shops(ShopHost(shops_by_handle([self.shop]))) as server:
            yield server.url, replace(CrawlLimits(), max_pages=limits.max_pages)


def resolve_comparison_side(name: str) -> ComparedStoreOrShop:
    """Work out whether an argument of `compare` names a store's address, a survey's folder or a shop's."""
    path = Path(name)
    if "://" in name or not (path.exists() or _looks_like_path(name)):
        url = parse_store_url(name)
        return ComparedStoreOrShop(redact_text(name), url)
    if (path / IDENTITY_FILE).is_file():
        return ComparedStoreOrShop(name, shop=Shop.open(path))
    if (path / SURVEY_FILE).is_file():
        return ComparedStoreOrShop(name, read_survey(path).survey.url, path)
    if (path / "shop" / IDENTITY_FILE).is_file():
        raise InputError(f"{name} holds a whole twin; name {path / 'shop'} or {path / 'survey'}")
    state = f"has no {SURVEY_FILE} or {IDENTITY_FILE}" if path.exists() else "does not exist"
    raise InputError(f"{name} {state}; give a store's address, a survey or a shop")


def _looks_like_path(name: str) -> bool:
    """Whether a name such as "out/shop" or "../shop" is meant as a path, unlike "shop.example/en"."""
    first_part = name.partition("/")[0]
    if first_part.startswith("."):
        return True
    is_host = first_part == "localhost" or "." in first_part or ":" in first_part
    return not is_host

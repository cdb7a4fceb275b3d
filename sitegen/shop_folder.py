"""A shop as an output folder: which of its files `build` wrote."""

from pathlib import Path

from shoptwin.core.output_folders import OutputFolderKind
from shoptwin.sandboxes.shop_folder_files import IDENTITY_FILE, is_built_file
from shoptwin.sandboxes.shop_identity import InventedShopIdentity
from shoptwin.sitegen.theme.theme_composer import all_theme_paths


def _owns(folder: Path, name: str) -> bool:
    """Whether `build` writes a file of this name."""
    if is_built_file(name):
        return True
    return name.startswith("theme/") and name.removeprefix("theme/") in all_theme_paths()


SHOP_FOLDER_KIND = OutputFolderKind("a shop", IDENTITY_FILE, InventedShopIdentity, _owns)

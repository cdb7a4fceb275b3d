"""The places in a theme where a feature's folder can put markup, styles and a script."""

from functools import cache

from shoptwin.core.errors import InputError
from shoptwin.specgen.shop_spec_model import Spec
from shoptwin.specgen.storefront_feature_folders import StorefrontFeatureFolder, feature_folders

FEATURE_SLOTS = (
    "above_header.html",
    "above_footer.html",
    "overlay.html",
    "collection_intro.html",
    "product_summary.html",
    "cart_summary.html",
    "style.css",
    "script.js",
)
"""The names of the files that a feature can have. A pattern takes them in with `feature_parts(NAME)`."""
_SLOT_SUFFIXES = (".html", ".css", ".js")


def enabled_feature_folders(spec: Spec) -> list[StorefrontFeatureFolder]:
    """The features with a folder that this spec switches on."""
    return [feature for feature in feature_folders() if getattr(spec.features, feature.name)]


# Fitting composes a theme hundreds of times, and each time asks about every slot.
@cache
def slot_files(feature: StorefrontFeatureFolder) -> frozenset[str]:
    """The slots that a feature fills. A file with another name is refused, since no page would ever show it."""
    slots = set()
    for path in sorted(feature.path.iterdir()):
        if path.name in FEATURE_SLOTS:
            slots.add(path.name)
        elif path.suffix in _SLOT_SUFFIXES and not path.name.startswith("."):
            raise InputError(f"{path}: no page has a slot for this file; name it one of {', '.join(FEATURE_SLOTS)}")
    return frozenset(slots)

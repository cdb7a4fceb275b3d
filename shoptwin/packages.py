"""The distribution's top-level packages, whose plain names a user's own files may have too."""

from importlib.util import find_spec
from pathlib import Path

PACKAGES = ("shoptwin", "taskgen", "sitegen", "sandboxes", "specgen", "explorer", "shopcore")


def check_unhidden() -> None:
    home = Path(__file__).resolve().parents[1]
    for name in PACKAGES:
        if (found := find_spec(name)) and found.origin and Path(found.origin).resolve().parent.parent != home:
            raise ImportError(f"{found.origin} hides Shoptwin's own package {name}; give it another name")

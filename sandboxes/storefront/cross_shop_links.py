"""The row of links by which a shopper gets from one shop of an episode to the next. It is no part of a theme."""

import re
from collections.abc import Mapping
from html import escape

_BODY_TAG = re.compile(r"<body\b[^>]*>", re.IGNORECASE)
_ROW_STYLE = "display:flex;gap:2em;justify-content:center;padding:.5em;background:#222;font:14px sans-serif"


def add_cross_shop_links(html: str, names: Mapping[str, str]) -> str:
    """Put the row at the top of a page. `names` has each shop's name, by the path of its home page."""
    links = "".join(f'<a href="{escape(path)}" style="color:#fff">{escape(name)}</a>' for path, name in names.items())
    row = f'<nav aria-label="Shops" style="{_ROW_STYLE}">{links}</nav>'
    return _BODY_TAG.sub(lambda body_tag: body_tag[0] + row, html, count=1)

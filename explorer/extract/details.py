"""Stock, brand and title as a shopper sees them."""

from explorer.extract import words
from explorer.extract.focus import Focus


def shown_title(focus: Focus) -> str | None:
    return focus.layout.text(focus.titles[0]) if focus.titles else None


def shown_availability(focus: Focus) -> bool | None:
    """A buy button wins over "sold out", which themes leave in the page for other sizes and for scripts."""
    button = focus.buy_button
    if button and not words.SOLD_OUT.search(focus.layout.text(button)):
        return True
    for at, piece in enumerate(focus.layout.pieces):
        visible = len(piece.text) < 60 and not piece.box.hidden and piece.box.tag not in ("option", "label")
        if visible and words.SOLD_OUT.search(piece.text) and focus.nearness(at) > 0.4 > focus.foreignness(at):
            return False
    return None


def shown_brand(focus: Focus) -> str | None:
    pieces = focus.layout.pieces
    for at, piece in enumerate(pieces):
        label = words.BRAND_LABEL.match(piece.text) if len(piece.text) < 60 else None
        if not label or focus.foreignness(at) > 1:
            continue
        if rest := piece.text[label.end() :]:
            if ":" in label["gap"]:
                return rest
        elif focus.layout.together(at, at + 1, 2) and len(pieces[at + 1].text) < 40:
            return pieces[at + 1].text.lstrip(": ") or None
    return None

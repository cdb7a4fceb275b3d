"""Drawing the text on labels, cartons and covers."""

import math
from functools import lru_cache

import fontpkg
from PIL import Image, ImageDraw, ImageFont

_FIRST_UNSUPPORTED_CODE_POINT = 0x530
"""The bundled typefaces have no glyphs past Cyrillic, and would print empty boxes."""
_FONT_SIZE_PX = 64
_LINE_HEIGHT_PX = 78
_BASELINE_PX = 58
_SIDE_MARGIN_PX = 3


@lru_cache(maxsize=64)
def draw_label_text(label: tuple[str, str], width: int, height: int) -> Image.Image:
    """A label's text as a mask: the maker in small capitals, a rule, and the name in as many lines as suit."""
    maker = _printable(label[0].upper())
    name = _printable(label[1])
    mask = Image.new("L", (max(1, width), max(1, height)))
    if maker:
        maker_line = _draw_line(maker, "DM Sans")
        scale = min(width * 0.7 / maker_line.width, height * 0.17 / maker_line.height)
        _paste_centred(mask, maker_line, scale, top=height * 0.04)
    ImageDraw.Draw(mask).line((width * 0.42, height * 0.29, width * 0.58, height * 0.29), fill=170)
    max_lines = 3 if height > width * 0.6 else 2
    lines = [_draw_line(text, "Lora") for text in _wrap(name, max_lines)]
    if lines:
        widest = max(line.width for line in lines)
        scale = min(width * 0.96 / widest, height * 0.62 / max(2, len(lines)) / lines[0].height)
        line_height = lines[0].height * scale
        for row, line in enumerate(lines):
            _paste_centred(mask, line, scale, top=height * 0.64 + line_height * (row - len(lines) / 2))
    return mask


def _printable(text: str) -> str:
    """The text, or nothing if the typefaces lack any of its characters."""
    if all(ord(character) < _FIRST_UNSUPPORTED_CODE_POINT or character == "’" for character in text):
        return text
    return ""


def _wrap(text: str, max_lines: int) -> list[str]:
    words = text.split()
    per_line = max(1, math.ceil(len(words) / max_lines))
    return [" ".join(words[start : start + per_line]) for start in range(0, len(words), per_line)]


def _paste_centred(mask: Image.Image, line: Image.Image, scale: float, top: float) -> None:
    width = max(1, round(line.width * scale))
    height = max(1, round(line.height * scale))
    scaled = line.resize((width, height), Image.Resampling.BILINEAR)
    mask.paste(scaled, ((mask.width - width) // 2, round(top)))


@lru_cache(maxsize=512)
def _draw_line(text: str, family: str) -> Image.Image:
    font = _load_font(family)
    width = round(font.getlength(text)) + 2 * _SIDE_MARGIN_PX
    line = Image.new("L", (width, _LINE_HEIGHT_PX))
    ImageDraw.Draw(line).text((_SIDE_MARGIN_PX, _BASELINE_PX), text, font=font, fill=255, anchor="ls", stroke_width=0.6)
    return line


@lru_cache(maxsize=2)
def _load_font(family: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(fontpkg.path(family)), _FONT_SIZE_PX)

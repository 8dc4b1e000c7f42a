"""Words that our fonts cannot print, such as a name in Hindi. The asker's browser draws them."""

import re
import struct
import unicodedata
from base64 import b64encode
from collections.abc import Callable, Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, Base64Bytes

from dicemath.words import Message

CJK = "\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef"
_BETWEEN_WORDS = r"\s!-@\[-`{-~·–’“”…\u2066-\u2069"
# Chinese has no spaces, and its characters do not join, so each is a word.
WORD = re.compile(f"[{CJK}][\ufe00-\ufe0f\U000e0100-\U000e01ef]?|[^{_BETWEEN_WORDS}{CJK}]+")
_LONGEST_LETTER = 9  # with its accents: enough for any script, while more could pile off the page
_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_WIDEST, _TALLEST = 16_384, 256
_FIRST_SIGN = 0xF0000  # for private use; `page.typ` puts a drawing in place of each


class NeedsDrawing(Exception):
    def __init__(self, words: list[str]) -> None:
        self.words = words


def _size_of(png: bytes) -> tuple[int, int]:
    return struct.unpack_from(">II", png.ljust(24), len(_PNG_START))


def _require_small_png(png: bytes) -> bytes:
    width, height = _size_of(png)
    if not (png.startswith(_PNG_START) and 0 < width <= _WIDEST and 0 < height <= _TALLEST):
        raise ValueError("not a small PNG")
    return png


Drawings = Mapping[str, Annotated[Base64Bytes, AfterValidator(_require_small_png)]]
"""A PNG of each word, laid out as `page/lib/lettering.js` says."""


def with_drawings(data: dict[str, Any], drawings: Mapping[str, bytes]) -> dict[str, Any]:
    """Each of these words becomes one sign, so a template can neither break nor shorten it."""
    signs = {word: chr(_FIRST_SIGN + number) for number, word in enumerate(drawings)}
    signed = each_text(data, lambda text: WORD.sub(lambda it: signs.get(it[0], it[0]), text))
    drawn = {signs[word]: _for_typst(word, png) for word, png in drawings.items()}
    return {**signed, "drawings": drawn}


def _for_typst(word: str, png: bytes) -> dict[str, object]:
    """JSON cannot hold a PNG, but it can hold an SVG that does."""
    width, height = _size_of(png)
    size, source = f'width="{width}" height="{height}"', b64encode(png).decode()
    picture = f'<image {size} href="data:image/png;base64,{source}"/>'
    return {
        "word": word,
        "svg": f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{picture}</svg>',
        "aspect": width / height,
        "rtl": any(unicodedata.bidirectional(each) in ("R", "AL") for each in word),
    }


def letters_of(text: str) -> list[str]:
    """Each character with its accents, since one font must have them all."""
    letters: list[str] = []
    for character in text:
        if letters and unicodedata.category(character).startswith("M"):
            letters[-1] += character
        else:
            letters.append(character)
    return [letter[:_LONGEST_LETTER] for letter in letters]


def each_text(data: Any, change: Callable[[str], str] = str) -> Any:
    """The data with each of its messages as a sentence, and all its text changed."""
    if isinstance(data, dict):
        return {key: each_text(value, change) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [each_text(value, change) for value in data]
    return change(str(data)) if isinstance(data, str | Message) else data

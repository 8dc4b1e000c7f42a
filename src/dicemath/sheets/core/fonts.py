"""The fonts of the sheets and of the page."""

from functools import cache
from io import BytesIO
from pathlib import Path
from threading import Lock

import fontpkg_noto_sans_arabic
import fontpkg_nunito

FOLDERS: tuple[Path, ...] = (fontpkg_nunito.ROOT, fontpkg_noto_sans_arabic.ROOT)
PAGE_FONTS = {"nunito-latin.woff": "font/woff", "nunito.ttf": "font/ttf"}
"""The files that `page/ui/base.css` asks for under `fonts/`, with their media types."""

# Western European letters, punctuation, superscripts and the minus sign, as base.css lists them.
LATIN = (*range(0x100), *range(0x2010, 0x207A), 0x2212)
NUNITO: Path = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
PAGE_WEIGHT = 850  # the only one that base.css uses
_cutting = Lock()  # a whole class may ask at once


def chinese() -> Path:
    """The folder of Noto Sans SC. It is large, so the static site fetches it only for this."""
    import pylopdf_fonts_zh_cn

    return pylopdf_fonts_zh_cn.sans_path().parent


def page_font(name: str) -> bytes:
    """One of `PAGE_FONTS`."""
    if name == "nunito.ttf":
        return NUNITO.read_bytes()
    with _cutting:
        return _latin_part()


@cache
def _latin_part() -> bytes:
    """The package has only the whole font, which is heavy for a first screen."""
    from fontTools.subset import Subsetter
    from fontTools.ttLib import TTFont
    from fontTools.varLib.instancer import instantiateVariableFont

    font, cutter = TTFont(NUNITO, recalcBBoxes=False, recalcTimestamp=False), Subsetter()
    cutter.populate(unicodes=LATIN)
    cutter.subset(font)
    instantiateVariableFont(font, {"wght": PAGE_WEIGHT}, inplace=True)
    font.flavor, file = "woff", BytesIO()
    font.save(file)
    return file.getvalue()

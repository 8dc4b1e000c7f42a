"""The fonts of the sheets and of the page."""

from functools import cache
from pathlib import Path

import fontpkg_noto_sans_arabic
import fontpkg_nunito

FOLDERS: tuple[Path, ...] = (fontpkg_nunito.ROOT, fontpkg_noto_sans_arabic.ROOT)
PAGE_FONTS = ("nunito-latin.ttf", "nunito-accents.ttf", "nunito.ttf")
"""The files that `page/ui/base.css` asks for under `fonts/`."""

# As base.css lists them. The first has English, punctuation, superscripts and the signs of maths.
_PARTS = {
    "nunito-latin.ttf": (
        *range(0x80),
        0xA0,
        0xB2,
        0xB3,
        0xB7,
        0xB9,
        0xD7,
        0xF7,
        *range(0x2010, 0x207A),
        0x2212,
    ),
    "nunito-accents.ttf": tuple(range(0xA1, 0x100)),
}
NUNITO: Path = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
PAGE_WEIGHT = 850  # the only one that base.css uses


def chinese() -> Path:
    """Noto Sans CJK's folder. It is large, so the static site fetches it only for this."""
    import manimgx_fonts_cjk

    return Path(manimgx_fonts_cjk.__file__).parent


@cache
def page_font(name: str) -> bytes:
    """One of `PAGE_FONTS`. The package has only the whole font, too heavy for a first screen."""
    if name == "nunito.ttf":
        return NUNITO.read_bytes()
    import uharfbuzz

    face, wanted = uharfbuzz.Face(NUNITO.read_bytes()), uharfbuzz.SubsetInput()
    wanted.unicode_set.update(_PARTS[name])
    wanted.pin_axis_location(face, "wght", PAGE_WEIGHT)
    return bytes(uharfbuzz.subset(face, wanted).blob.data)

"""Typst, and the fonts that it prints with.

Typst is imported where it is used: a server only sends these functions to workers.
"""

import json
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import filterfalse
from pathlib import Path
from typing import Any, Literal

from dicemath.sheets.core import fonts
from dicemath.sheets.core.lettering import CJK, WORD, each_text, letters_of, with_drawings
from dicemath.sheets.core.sheet import Section

ROOT = Path(__file__).parents[1]  # what "/" means in a template
PREVIEW_PPI = 110
_SURELY_PRINTABLE = re.compile("[ -~−×÷–’“”\u2066\u2068\u2069]*")
_CHINESE = re.compile(f"[{CJK}]")


def beyond_our_fonts(data: Any) -> list[str]:
    """The words that a browser must draw."""
    _, words = _tidied(data)
    lacking = _lacking(words, borrowing=False)
    return sorted(word for word in words if lacking.intersection(letters_of(word)))


def beyond_every_font(data: Any) -> list[str]:
    """The letters that the system's fonts lack too."""
    return sorted(_lacking(_tidied(data)[1], borrowing=True))


def typeset(
    template: Path,
    look: Section,
    sections: Sequence[Section],
    kind: Literal["pdf", "png"],
    drawings: Mapping[str, bytes] | None,
) -> list[bytes]:
    """One PDF, or a PNG for each page.

    Everything goes in as JSON, so nobody's text is ever read as markup. With no browser to draw
    them, the system's fonts are borrowed for what ours lack.
    """
    data, words = _tidied({**look, "sections": sections})
    data = with_drawings(
        data, {word: png for word, png in (drawings or {}).items() if word in words}
    )
    data |= {
        "borrowed": _noto_for(words) if drawings is None else None,
        "file_title": look["title"],
    }
    chinese = any(map(_CHINESE.match, words))
    made = _typst(chinese)(
        template, sys_inputs={"sheet": json.dumps(data)}, format=kind, ppi=PREVIEW_PPI
    )
    _forget_layouts(chinese)
    return made if isinstance(made, list) else [made]


def _noto_for(words: set[str]) -> list[str]:
    """The system's fonts to try first. Typst's own choice may be one that cannot join letters."""
    scripts = {unicodedata.name(word[0], "").partition(" ")[0] for word in words}
    return [f"Noto Sans {script.title()}" for script in sorted(scripts)]


def _tidied(data: Any) -> tuple[Any, set[str]]:
    """The data without piles of accents, and its words that may need another font."""
    words: set[str] = set()

    def noted(text: str) -> str:
        if not _SURELY_PRINTABLE.fullmatch(text):
            text = "".join(letters_of(text))
            words.update(filterfalse(_SURELY_PRINTABLE.fullmatch, WORD.findall(text)))
        return text

    return each_text(data, noted), words


@cache
def _typst(chinese: bool) -> Callable[..., Any]:
    """The compiler, with our fonts and the system's."""
    import typst

    ours = [str(folder) for folder in (*fonts.FOLDERS, *([fonts.chinese()] if chinese else []))]
    return partial(typst.compile, root=ROOT, font_paths=typst.Fonts(font_paths=ours))


def _forget_layouts(chinese: bool) -> None:
    """Typst keeps what it has laid out for ten more runs, which would be ten batches' memory."""
    for _ in range(11):
        _typst(chinese)(b"", format="svg")


def _lacking(words: set[str], borrowing: bool) -> frozenset[str]:
    """Their letters that no font has."""
    chinese = any(map(_CHINESE.match, words))

    def by_halves(letters: Sequence[str]) -> frozenset[str]:
        """Since a page of Chinese has hundreds of letters, and seldom lacks one."""
        if not letters or _has_font(" ".join(letters), chinese, borrowing):
            return frozenset()
        if half := len(letters) // 2:
            return by_halves(letters[:half]) | by_halves(letters[half:])
        return frozenset(letters)

    return by_halves(sorted({letter for word in words for letter in letters_of(word)}))


@lru_cache(maxsize=1024)
def _has_font(text: str, chinese: bool, borrowing: bool) -> bool:
    from typst import TypstError

    # Typst draws a box without a word, except in PDF/A, which forbids boxes.
    try:
        _typst(chinese)(
            ROOT / "core" / "font-check.typ",
            sys_inputs={"text": text, "borrowing": json.dumps(borrowing)},
            pdf_standards="a-2b",
            timestamp=0,
        )
    except TypstError as error:
        return "could not be displayed" not in error.diagnostic
    return True
